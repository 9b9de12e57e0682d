"""The draft: leaders [2.4], staff options [2.6], names [2.8] and first staff [2.9]."""

from collections.abc import Iterator

from heroclix_solo.engine.builder.themes import force_name, main_theme, themes_of
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.recruiting import (
    add_menu,
    best_fit,
    draft_menu,
    honorary_menus,
    marking_menu,
)
from heroclix_solo.engine.campaign.state import SIDEKICK, Campaign, Phase
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.dice import next_to_roll
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import (
    Choice,
    Menu,
    Move,
    Prompt,
    Roll,
    auto,
    choosing,
    gives,
    rolling,
    single,
)
from heroclix_solo.engine.text import (
    LONGEST_NAME,
    counted,
    identity,
    possessive,
    unused,
    valid_name,
)


def order_prompt(campaign: Campaign, rank: dict[str, int], then: Phase) -> Prompt:
    """Puts the teams in order of `rank`, highest first. 2d6 breaks ties, and ties roll again."""
    totals = {team: (rank[team], *campaign.roll_off.get(team, ())) for team in rank}
    roller = next_to_roll(totals, rank)
    if roller is None:
        return auto(ev.PhaseBegan(then, tuple(sorted(rank, key=totals.__getitem__, reverse=True))))
    draft, name = then == "leaders", campaign.teams[roller].name

    watched = any(team.runner is None for team in campaign.standing)
    return rolling(
        "order",
        f"Roll for {possessive(name)} place in the {'draft' if draft else 'order of missions'}.",
        Roll(f"{campaign.round}/order/{roller}/{len(totals[roller])}"),
        lambda dice: [ev.OrderRolled(dice, roller, draft)],
        # The book's draft opens with this roll [2.4]. A sized one opens with its rosters.
        pause=draft and watched and not campaign.house.size,
    )


def leader_prompt(market: Market) -> Prompt:
    team = market.team
    if team.leader:
        return auto(ev.TeamFinished(team.id))
    text = f"{team.name} picks a leader, with {team.rp} RP."
    pick = draft_menu(market, "Leaders", lambda offer: offer.entry.leadership)
    if leaders := [o for o in market.offers if o.entry.leadership and not market.why_not(o)]:
        best = best_fit(market, team.rp, leading=True) or _suggested(leaders, team.rp)
        default: Move = ("recruit", best.id)
        return choosing("leader", text, pick, add_menu(market), default=default, team=team.id)
    wait = Choice("done", "Start with no leader", gives(ev.TeamFinished(team.id)))
    menus = (add_menu(market), *honorary_menus(market), single(wait), pick, marking_menu(market))
    default = wait.move
    if supers := _supers(market):
        default = ("honorary", (best_fit(market, team.rp) or _suggested(supers, team.rp)).id)
    return choosing("leader", f"{text} None is to be had.", *menus, default=default, team=team.id)


def _supers(market: Market) -> list[Offer]:
    return [offer for offer in market.offers if not offer.staff and not market.why_not(offer)]


def _suggested(offers: list[Offer], rp: int) -> Offer:
    """The one nearest to half the RP, which leaves the rest for staff."""
    return min(offers, key=lambda offer: abs((offer.points or 0) - rp // 2))


def staff_on_offer(market: Market) -> dict[str, list[Offer]]:
    """Every faction, with its figures that are owned and free."""
    found: dict[str, list[Offer]] = {f.name: [] for f in market.campaign.rules.factions}
    for offer in market.offers:
        if offer.staff and not market.why_not_free(offer):
            found.setdefault(offer.staff, []).append(offer)
    return found


def at_odds(market: Market, faction: str) -> bool:
    """Say whether the faction goes against the team's grain, as Hydra does for heroes."""
    own = main_theme([member.figure for member in market.team.active]).side
    sides = {theme.side for theme in themes_of(faction)}
    return bool(own and sides and own not in sides)


def staff_move(faction: str) -> Move:
    return ("staff", identity(faction).replace(" ", "-"))


def staff_menu(market: Market, *then: Event) -> Menu:
    team = market.team

    def choices() -> Iterator[Choice]:
        taken = {other.staff: other.name for other in market.campaign.standing}
        for faction, offers in staff_on_offer(market).items():
            if market.campaign.house.size and not offers:
                continue
            owned = sum(map(market.copies_left, offers))
            cheapest = min((offer.points or 0 for offer in offers), default=0)
            yield Choice(
                " ".join(staff_move(faction)),
                faction,
                gives(ev.StaffChosen(team.id, faction), *then),
                barred=f"taken by {taken[faction]}" if faction in taken else None,
                detail=f"{counted(owned, 'figure')}, from {cheapest} RP" if owned else "none owned",
                subject=faction,
            )

    return Menu("staff", "Choose a staff option", choices)


def staff_prompt(market: Market) -> Prompt:
    team, finished = market.team, ev.TeamFinished(market.team.id)
    supers = _supers(market)
    if team.staff == SIDEKICK:
        return _sidekick(market, supers)
    if team.staff:  # by a pasted roster
        return auto(finished)
    sidekick = Choice(
        "sidekick",
        SIDEKICK,
        gives(ev.StaffChosen(team.id, SIDEKICK)),
        barred=None if supers else f"no super is free at {team.rp} RP or less",
        detail="one more super now, and no staff ever",
    )
    when = "later" if market.campaign.turf else "at a later Upkeep"
    later = Choice("later", f"Choose {when}", gives(ev.StaffChosen(team.id), finished))
    options = staff_menu(market, finished)
    affordable = {
        faction: sum(market.copies_left(o) for o in offers if (o.points or 0) <= team.rp)
        for faction, offers in staff_on_offer(market).items()
    }
    stocked = [choice for choice in options.legal() if affordable[choice.subject]]
    stocked = [choice for choice in stocked if not at_odds(market, choice.subject)] or stocked
    best = max(stocked, key=lambda choice: affordable[choice.subject], default=later)
    text = f"{team.name} picks a staff option: free, exclusive and for good."
    # A founding draft sells supers to every team, so a sidekick is nothing to give up staff for.
    extra = () if market.campaign.house.size else (sidekick,)
    menus = (options, *extra, later, add_menu(market))
    return choosing("staff", text, *menus, default=best.move, team=team.id)


def _sidekick(market: Market, supers: list[Offer]) -> Prompt:
    team, finished = market.team, ev.TeamFinished(market.team.id)
    if not supers:
        return auto(ev.StaffChosen(team.id), finished)
    pick = draft_menu(market, "Sidekicks", lambda offer: not offer.staff, finished)
    best = max(supers, key=lambda offer: offer.points or 0)
    text = f"{team.name} buys its sidekick, with {team.rp} RP."
    default = ("recruit", best.id)
    return choosing("sidekick", text, pick, add_menu(market), default=default, team=team.id)


def founding_prompt(market: Market) -> Prompt:
    team = market.team
    if not team.named:
        return _naming(market)
    if team.staff in (None, SIDEKICK):
        return auto(ev.TeamFinished(team.id))
    done = Choice("done", "Done buying staff", gives(ev.TeamFinished(team.id)))
    buy = draft_menu(market, "Staff", lambda offer: bool(offer.staff))
    text = f"{team.name} may buy {team.staff} staff, with {team.rp} RP."
    return choosing("hire", text, done, buy, add_menu(market), team=team.id)


def _naming(market: Market) -> Prompt:
    team = market.team
    others = [other.name for other in market.campaign.teams.values() if other.id != team.id]

    def name(words: Move) -> list[Event]:
        chosen = valid_name(" ".join(words))
        if unused(chosen, others) != chosen:
            raise Refused(f"There is already a team called {chosen}. Choose another name.")
        return [ev.TeamNamed(team.id, chosen)]

    leader = team.members[team.leader].figure.name if team.leader else None
    suggestion = f"Team {leader}" if leader else team.name
    if len(team.active) > 1:
        figures = [member.figure for member in team.active]
        suggestion = force_name(figures, main_theme(figures).side, others, team.points)
    suggestion = unused(suggestion[: LONGEST_NAME - 2], others)
    text = f"Name the team that {leader} leads." if leader else f"Name {team.name}."
    menu = single(Choice("name", "Name the team", name, takes="text"))
    return Prompt("name", "text", text, (menu,), ("name", suggestion), team.id)
