"""The engine's choices as the items of a list."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from attrs import evolve

from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.budget import Candidate
from heroclix_solo.engine.campaign.missions import Attack
from heroclix_solo.engine.campaign.stakes import Target, in_brief, percent
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.prompts import Choice, Menu, Prompt, gives
from heroclix_solo.engine.text import counted
from heroclix_solo.game.session import Game
from heroclix_solo.ui.theme import side_style
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.forces import letters, starred
from heroclix_solo.ui.widgets.labels import short_names
from heroclix_solo.ui.widgets.text import bare, joined, styled

T = TypeVar("T")


class More(NamedTuple):
    """The menus that a list leaves out. They share one row, which opens a list of them."""

    title: str
    menus: Sequence[Menu]


Answer = Choice | Menu | More

SHOP = ("Figure", "Rank", "Cost", "Set")
SUGGESTED = "suggested"
MISSIONS = ("attack", "claim", "pass")  # Beside these verbs, all others share one row.
LONGEST_PLACE = 28  # letters of a neighbourhood's name, in a list of missions
MOST_BARRED = 8  # figures that cannot be had; more than these are folded into one row


class Listing(NamedTuple):
    items: list[Item[Answer]]
    titles: Sequence[str] = ()


def choice_item(choice: Choice, label: str = "") -> Item[Answer]:
    label = label or choice.label
    note = choice.barred or choice.detail
    return Item(choice, f"{label}…" if choice.takes else label, (), note, bool(choice.barred))


def figure_item(battle: Battle, value: T, figure: str, note: str = "") -> Item[T]:
    """Return a figure's row in a list, which its letter chooses."""
    fighter, key = battle.fighters[figure], letters(battle).get(figure, "")
    name = styled(starred(fighter), side_style(fighter.force))
    return Item(value, name, [battle.name(fighter.force)], note, key=key)


def menu_item(menu: Menu) -> Item[Answer] | None:
    """Return a row that opens the menu, or is its only choice. An empty menu gives None."""
    first = next(iter(menu.choices()), None)
    if first is None:
        return None
    return choice_item(first) if first.label == menu.title else Item(menu, f"{menu.title}…")


def listed(game: Game, choices: Iterable[Choice]) -> Listing:
    """Return the choices as rows, with those that cannot be chosen last."""
    items, for_sale = [], []
    groups: dict[str, list[Choice]] = {}
    offers = cache(game.offers)  # The collection is read only if a choice is one of its figures.
    for choice in choices:
        if choice.group:
            groups.setdefault(choice.group, []).append(choice)
        elif isinstance(choice, Attack):
            items.append(_mission_item(choice, choice.target))
        # Only the ids of the collection's figures start with "c".
        elif choice.subject.startswith("c") and (offer := offers().get(choice.subject)):
            for_sale.append((offer, choice))
        elif choice.takes != "figures":  # that takes figures' ids, and is meant for line mode
            items.append(choice_item(choice))
    items += [_group_item(title, members) for title, members in groups.items()]
    items += _shop(for_sale)
    items.sort(key=lambda item: item.barred)
    return Listing(items, SHOP if for_sale else ())


def _shop(for_sale: list[tuple[Offer, Choice]]) -> Iterator[Item[Answer]]:
    """Yield a row of a table for each figure, dearest first."""
    for_sale.sort(key=lambda each: (-(each[0].points or 0), each[0].entry.name))
    alike = Counter((offer.entry.name, offer.entry.rank, offer.points) for offer, _ in for_sale)
    for offer, choice in for_sale:
        # A narrow table leaves the set out, and nothing else would tell twins apart.
        twin = alike[offer.entry.name, offer.entry.rank, offer.points] > 1
        note = choice.barred or choice.detail or (offer.entry.set if twin else "")
        yield Item(choice, *offer_cells(offer), note, bool(choice.barred))


def _mission_item(choice: Choice, target: Target) -> Item[Answer]:
    place = target.ground.name if target.ground else ""
    if target.area and len(place) > LONGEST_PLACE:
        ways = short_names([area.name for area in target.campaign.turf])[place]
        place = next((way for way in ways if len(way) <= LONGEST_PLACE), place)
    name = styled(place or target.mission.name, side_style(target.defender.id))
    odds = "" if choice.barred else percent(target.chance(target.attacker.id))
    prizes, scenario = list(in_brief(target)), (target.scenario or target.mission).name
    if not target.campaign.turf or scenario in prizes:
        scenario = ""
    stakes = choice.barred or ", ".join(prizes)
    note = joined(" · ", [scenario, bare(target.defender.name), stakes]).plain
    return Item(choice, name, (odds,), note, bool(choice.barred))


def offer_cells(offer: Offer) -> tuple[str, Sequence[str]]:
    """Return the figure's name, and the other columns of a shop."""
    entry, cost = offer.entry, "?" if offer.points is None else str(offer.points)
    name = f"{entry.name} ★" if entry.leadership else entry.name
    return name, (entry.rank or "", cost, entry.set)


def _group_item(title: str, choices: list[Choice]) -> Item[Answer]:
    """Return one row for several choices that differ only in their teams."""
    if len(choices) == 1:
        return choice_item(choices[0], f"{title}: {choices[0].label}")
    barred = all(choice.barred for choice in choices)
    menu = Menu(choices[0].move[0], title, lambda: (evolve(each, group="") for each in choices))
    return Item(menu, f"{title}…", (), (choices[0].barred or "") if barred else "", barred)


def prompt_listing(game: Game, prompt: Prompt) -> Listing:
    """Return all that the prompt offers, with one row for each folded menu."""
    default = " ".join(prompt.default)
    if prompt.shape == "text":
        suggested = Choice(default, prompt.default[-1], gives())
        typed = next(iter(prompt.menus[0].choices()))
        return Listing([choice_item(suggested), choice_item(typed, "Type another name")])
    menus = [menu for menu in prompt.menus if menu.listed]
    business = [m for m in menus if prompt.kind == "mission" and m.verb not in MISSIONS]
    menus = [menu for menu in menus if menu not in business]
    items, titles = listed(game, (c for menu in menus if not menu.folded for c in menu.choices()))
    if titles:
        # The suggested figure heads the shop, so that the other moves above it stay in view.
        for item in items:
            if item.cells and id_of(item.value) == default:
                item.note = SUGGESTED
        items.sort(key=lambda item: bool(item.cells) and item.note != SUGGESTED)
    items += filter(None, (menu_item(menu) for menu in menus if menu.folded))
    if business and game.campaign and prompt.team:
        # A permit lapses, so the row tells of any.
        permits = sum(permit.count for permit in game.campaign.teams[prompt.team].permits)
        label = f"More… {counted(permits, 'permit')} to recruit" if permits else "More…"
        items.append(Item(More("Other business", business), label))
    return Listing(sorted(items, key=lambda item: item.barred), titles)


def folded_listing(game: Game, prompt: Prompt) -> Listing:
    """Return the prompt's listing. In a shop, one row stands for the many who cannot be had."""
    items, titles = prompt_listing(game, prompt)
    can_be_had = [item for item in items if not item.barred]
    if not titles or len(items) - len(can_be_had) <= MOST_BARRED:
        return Listing(items, titles)

    def barred() -> Iterator[Choice]:
        menus = (menu for menu in prompt.menus if menu.listed and not menu.folded)
        return (choice for menu in menus for choice in menu.choices() if choice.barred)

    rest = Menu("", "Who cannot be had, and why", barred)
    return Listing([*can_be_had, Item(rest, f"{rest.title}…")], titles)


def id_of(value: Answer | Candidate) -> str:
    return value.title if isinstance(value, Menu | More) else value.id
