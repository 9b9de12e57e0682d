"""What the game asks, with its choices."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message

from heroclix_solo.engine.battle.dicing import in_percent
from heroclix_solo.engine.budget import Budget, Pick
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.prompts import Choice, Menu, Move, Prompt, gives
from heroclix_solo.engine.text import counted
from heroclix_solo.game.autoplay import is_for_rival
from heroclix_solo.game.session import Game
from heroclix_solo.ui.theme import ACCENT, BAD, FAINT, GOOD, MUTED, side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.text import bare, clickable, joined, styled

if TYPE_CHECKING:
    from heroclix_solo.engine.campaign.missions import Outlook

Answer = Choice | Menu  # a menu opens as a list of its own

SHOP = ("Figure", "Rank", "Cost", "Set")
METER = 24  # cells


class Listing(NamedTuple):
    items: list[Item[Answer]]
    titles: Sequence[str] = ()


def choice_item(choice: Choice, label: str = "") -> Item[Answer]:
    label = label or choice.label
    note = choice.barred or choice.detail
    return Item(choice, f"{label}…" if choice.takes else label, (), note, bool(choice.barred))


def menu_item(menu: Menu) -> Item[Answer] | None:
    """It opens the list, unless that would only repeat it. None if the menu is empty."""
    first = next(iter(menu.choices()), None)
    if first is None:
        return None
    return choice_item(first) if first.label == menu.title else Item(menu, f"{menu.title}…")


def listed(game: Game, choices: Iterable[Choice]) -> Listing:
    """Figures for sale make a table, dearest first. What cannot be chosen comes last."""
    items, sold, groups = [], [], dict[str, list[Choice]]()
    missions = cache(partial(_missions, game))
    for choice in choices:
        if choice.group:
            groups.setdefault(choice.group, []).append(choice)
        elif choice.move[0] == "attack":
            items.append(_mission_item(game, choice, missions()[choice.move]))
        elif offer := _offer(game, choice):
            sold.append((offer, choice))
        elif choice.takes != "figures":  # ids are for line mode
            items.append(choice_item(choice))
    items += [_group_item(title, members) for title, members in groups.items()]
    sold.sort(key=lambda each: (-(each[0].points or 0), each[0].entry.name))
    alike = Counter((offer.entry.name, offer.entry.rank, offer.points) for offer, _ in sold)
    for offer, choice in sold:
        name, cells = offer_cells(offer)
        # A narrow table leaves the set out, and nothing else would tell these apart.
        twin = alike[offer.entry.name, offer.entry.rank, offer.points] > 1
        note = choice.barred or choice.detail or (offer.entry.set if twin else "")
        items.append(Item(choice, name, cells, note, bool(choice.barred)))
    items.sort(key=lambda item: item.barred)
    return Listing(items, SHOP if sold else ())


def _missions(game: Game) -> "dict[Move, Outlook]":
    from heroclix_solo.engine.campaign.missions import outlook

    assert game.campaign and game.prompt and game.prompt.team
    return {each.move: each for each in outlook(game.campaign, game.prompt.team)}


def _mission_item(game: Game, choice: Choice, mission: "Outlook") -> Item[Answer]:
    assert game.campaign
    if len(mission.points) > 2:
        return choice_item(choice)
    name = styled(mission.name, side_style(mission.defender))
    foe = bare(game.campaign.teams[mission.defender].name)
    odds = "" if choice.barred else f"{in_percent(mission.chance)}%"
    note = joined(" · ", [foe, choice.barred or ", ".join(mission.prizes)]).plain
    named = game.campaign.turf and mission.scenario not in mission.prizes
    return Item(choice, name, (odds, mission.scenario if named else ""), note, bool(choice.barred))


def _offer(game: Game, choice: Choice) -> Offer | None:
    campaign, catalogue = game.campaign, game.catalogue
    if not choice.subject.startswith("c"):  # asking would read the collection
        return None
    if campaign:
        catalogue = catalogue.seen_with(campaign.added, campaign.rules.factions)
    return catalogue.offers.get(choice.subject)


def offer_cells(offer: Offer) -> tuple[str, Sequence[str]]:
    """Its name, and the other columns of a shop."""
    entry, cost = offer.entry, "?" if offer.points is None else str(offer.points)
    return f"{entry.name} ★" if entry.leadership else entry.name, (
        entry.rank or "",
        cost,
        entry.set,
    )


def _group_item(title: str, choices: list[Choice]) -> Item[Answer]:
    barred = all(choice.barred for choice in choices)
    menu = Menu(choices[0].move[0], title, lambda: (evolve(each, group="") for each in choices))
    return Item(menu, f"{title}…", (), (choices[0].barred or "") if barred else "", barred)


def prompt_listing(game: Game, prompt: Prompt) -> Listing:
    if prompt.shape == "text":
        suggested = Choice(" ".join(prompt.default), prompt.default[-1], gives())
        typed = next(iter(prompt.menus[0].choices()))
        return Listing([choice_item(suggested), choice_item(typed, "Type another name")])
    menus = [menu for menu in prompt.menus if menu.listed]
    items, titles = listed(game, (c for m in menus if not m.folded for c in m.choices()))
    default = next(
        (item for item in items if item.cells and _id(item.value) == " ".join(prompt.default)), None
    )
    if default and titles:  # it heads the table, so that the other moves above it stay in view
        items.remove(default)
        items.insert(
            sum(not (item.cells or item.barred) for item in items),
            evolve(default, note="suggested"),
        )
    items += filter(None, (menu_item(menu) for menu in menus if menu.folded))
    return Listing(sorted(items, key=lambda item: item.barred), titles)


class PromptPanel(Vertical):
    """The question, and below it a list to choose from or figures to tick."""

    DEFAULT_CSS = """
    PromptPanel {
        height: auto;
        max-height: 100%;
        &.-listing #question { dock: top; }
    }
    """

    class Answered(Message):
        def __init__(self, answer: Answer) -> None:
            super().__init__()
            self.answer = answer

    def __init__(self) -> None:
        super().__init__()
        self.choices = ChoiceList[Answer | Pick]()
        self._question = Words(id="question")
        self._prompt: Prompt | None = None
        self._ticked: list[str] = []

    def compose(self) -> ComposeResult:
        yield self._question
        yield self.choices

    def show(self, game: Game, listing: Listing | None = None, text: str = "") -> None:
        """With the prompt's own choices and words, unless others are given."""
        old, prompt = self._prompt, game.prompt
        self._prompt = prompt
        if prompt and prompt.budget and listing is None:
            self._ticked = self._ticked if prompt is old else list(prompt.budget.proposal)
            self._show_budget(prompt, prompt.budget, None if prompt is old else 0)
            return
        if listing is None and prompt and prompt.shape in ("one", "text"):
            listing = prompt_listing(game, prompt)
        items, titles = listing or Listing([])
        # The cursor stays where it was if the same is asked again, as when buying staff.
        again = old and prompt and (old.kind, old.team) == (prompt.kind, prompt.team)
        here = self.choices.current
        wanted = [_id(here.value) if again and here else None, prompt and " ".join(prompt.default)]
        ids = [None if item.barred else _id(item.value) for item in items]
        cursor = next((ids.index(each) for each in wanted if each and each in ids), 0)
        self._question.update(self._words(game, text, bool(items)))
        self._list(items, cursor, titles)

    def _words(self, game: Game, text: str, has_list: bool) -> Content:
        prompt, space = game.prompt, clickable(styled("Space ▸ ", ACCENT), "screen.go_on")
        if text or prompt is None:
            return styled(text, "bold")
        if prompt.roll and game.waits_for_own_hands:
            return Content.assemble(("Type the dice ▸ ", ACCENT), (prompt.text, "bold"))
        if not has_list:
            return space + styled(prompt.text, "bold")
        rival = is_for_rival(game.state, prompt)
        again = space + styled("lets the app decide again.", MUTED) if rival else None
        return joined("\n", [styled(prompt.text, side_style(prompt.team)), again])

    def _list(
        self, items: Sequence[Item[Answer | Pick]], cursor: int | None, titles: Sequence[str] = ()
    ) -> None:
        if items or self.choices.items:
            self.choices.show(items, cursor, titles)
        self.choices.display = bool(items)
        self.set_class(bool(items), "-listing")
        self.screen.set_focus(self.choices if items else None)

    def _show_budget(self, prompt: Prompt, budget: Budget, cursor: int | None) -> None:
        verb, ticked = prompt.default[0], self._ticked
        fault = budget.fault(ticked)
        label = f"{verb.capitalize()} {counted(len(ticked), 'figure') if ticked else 'nobody'}"
        items: list[Item[Answer | Pick]] = [
            choice_item(Choice(" ".join([verb, *ticked]), label, gives(), barred=fault))
        ]
        for pick in sorted(budget.picks, key=lambda pick: bool(pick.barred)):
            mark = " - " if pick.barred else "[x]" if pick.id in ticked else "[ ]"
            note = pick.barred or ("must come" if pick.required else pick.note)
            items.append(
                Item(pick, f"{mark} {pick.label}", [str(pick.cost)], note, bool(pick.barred))
            )
        limit = budget.ceiling or budget.floor
        used, whole = (budget.total(ticked), limit) if limit else (len(ticked), budget.most or 1)
        full, style = min(METER, round(METER * used / whole)), BAD if fault else GOOD
        total = f" {used} of {whole}{'+' if budget.floor else ''}"
        meter = Content.assemble(("█" * full, style), ("░" * (METER - full), FAINT), (total, style))
        self._question.update(joined("\n", [styled(prompt.text, side_style(prompt.team)), meter]))
        self._list(items, cursor)

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        event.stop()
        pick, prompt = event.value, self._prompt
        if not isinstance(pick, Pick):
            self.post_message(self.Answered(pick))
        elif prompt and prompt.budget and not pick.required:
            if pick.id in self._ticked:
                self._ticked.remove(pick.id)
            else:
                self._ticked.append(pick.id)
            self._show_budget(prompt, prompt.budget, None)


def _id(value: Answer | Pick) -> str:
    return value.title if isinstance(value, Menu) else value.id
