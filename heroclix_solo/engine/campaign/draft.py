"""Setting the teams up: the deal [2.2], RP [2.3], leaders [2.4], staff [2.6] and names [2.8]."""

from collections.abc import Iterator
from itertools import cycle

from heroclix_solo.engine.builder.themes import force_name, main_theme, themes_of
from heroclix_solo.engine.campaign.events.places import LocationTaken
from heroclix_solo.engine.campaign.events.rounds import (
    HouseRuleChanged,
    OrderRolled,
    PhaseBegan,
    TeamFinished,
)
from heroclix_solo.engine.campaign.events.teams import (
    PointsChanged,
    StaffChosen,
    TeamDropped,
    TeamNamed,
)
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.recruiting import (
    add_menu,
    best_fit,
    draft_menu,
    honorary_menus,
    marking_menu,
)
from heroclix_solo.engine.campaign.state import FEWEST_TEAMS, SIDEKICK, Campaign, Phase
from heroclix_solo.engine.catalogue import Catalogue, Offer
from heroclix_solo.engine.dice import Dice, next_to_roll
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import (
    LUCK,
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
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import (
    LONGEST_NAME,
    counted,
    identity,
    possessive,
    unused,
    valid_name,
)


def opening_prompt(campaign: Campaign, catalogue: Catalogue) -> Prompt:
    """Check that there are leaders enough, then deal the locations and the first RP."""
    everyone = tuple(campaign.teams)
    if not campaign.order:
        checked = PhaseBegan("opening", everyone)
        return _too_few_leaders(campaign, catalogue, checked) or auto(checked)
    # With turf, the locations are dealt later, along with their neighbourhoods.
    places = () if campaign.house.turf else campaign.locations.values()
    free = [place.id for place in places if place.owner is None]

    def dealt(luck: Dice) -> list[Event]:
        # Each location and each team draws a number, which shuffles them.
        draw = dict(zip([*free, *everyone], luck, strict=True))
        teams = cycle(sorted(everyone, key=draw.__getitem__))
        places = sorted(free, key=draw.__getitem__)
        return [
            *(LocationTaken(place, "dealt", next(teams)) for place in places),
            *(PointsChanged(team, campaign.purse, "start") for team in everyone),
            PhaseBegan("rosters" if campaign.house.size else "draft_order", everyone),
        ]

    roll = Roll("deal", len(free) + len(everyone), LUCK)
    return rolling("deal", "Deal the locations.", roll, dealt)


def _too_few_leaders(campaign: Campaign, catalogue: Catalogue, go_on: Event) -> Prompt | None:
    """Offer the ways out, if not every team could afford a leader."""
    teams, rp = len(campaign.teams), campaign.purse
    last = list(campaign.teams.values())[-1]
    market = Market(campaign, last, catalogue)
    cheapest: dict[str, int] = {}  # by identity
    for offer in market.joinable(offer for offer in market.offers if offer.entry.leadership):
        cheapest[offer.identity] = min(offer.cost, cheapest.get(offer.identity, offer.cost))
    costs = sorted(cheapest.values())
    affordable = sum(cost <= rp for cost in costs)
    if affordable >= teams:
        return None
    enough = costs[teams - 1] if len(costs) >= teams else rp
    house = evolve(campaign.house, starting_rp=enough)
    more = Choice(
        "more-rp",
        f"Start every team with {enough} RP" if enough > rp else "More RP for every team",
        gives(HouseRuleChanged("Starting RP", str(enough), house)),
        barred=None if enough > rp else "there are too few leaders at any price",
    )
    fewer = Choice(
        "fewer-teams",
        "Play with one team fewer",
        gives(TeamDropped(last.id)),
        barred=None if teams > FEWEST_TEAMS else "a campaign takes two teams",
    )
    honorary = Choice("honorary", "Go on, with honorary leaders where needed", gives(go_on))
    text = f"{teams} teams need a leader each, and {rp} RP buys {counted(affordable, 'leader')}."
    menus = (add_menu(market), more, fewer, honorary, marking_menu(market))
    return choosing("shortage", text, *menus, default=honorary.move)


def order_prompt(campaign: Campaign, rank: dict[str, int], then: Phase) -> Prompt:
    """Put the teams in order of `rank`, highest first. 2d6 breaks ties, and ties roll again."""
    totals = {team: (rank[team], *campaign.roll_off.get(team, ())) for team in rank}
    roller = next_to_roll(totals, rank)
    if roller is None:
        return auto(PhaseBegan(then, tuple(sorted(rank, key=totals.__getitem__, reverse=True))))
    draft, name = then == "leaders", campaign.teams[roller].name

    watched = any(team.runner is None for team in campaign.standing)
    return rolling(
        "order",
        f"Roll for {possessive(name)} place in the {'draft' if draft else 'order of missions'}.",
        Roll(f"{campaign.round}/order/{roller}/{len(totals[roller])}"),
        lambda dice: [OrderRolled(dice, roller, draft)],
        # The book's draft opens with this roll [2.4]. A sized one opens with its rosters.
        pause=draft and watched and not campaign.house.size,
    )


def leader_prompt(market: Market) -> Prompt:
    team, finished = market.team, TeamFinished(market.team.id)
    if team.leader:
        return auto(finished)
    text = f"{team.name} picks a leader, with {team.rp} RP."
    pick = draft_menu(market, "Leaders", lambda offer: offer.entry.leadership)
    if leaders := [o for o in market.offers if o.entry.leadership and not market.why_not(o)]:
        default: Move = ("recruit", _suggested(market, leaders, leading=True).id)
        return choosing("leader", text, pick, add_menu(market), default=default, team=team.id)
    wait = Choice("done", "Start with no leader", gives(finished))
    menus = (add_menu(market), *honorary_menus(market), single(wait), pick, marking_menu(market))
    supers = _supers(market)
    default = ("honorary", _suggested(market, supers).id) if supers else wait.move
    return choosing("leader", f"{text} None is to be had.", *menus, default=default, team=team.id)


def _supers(market: Market) -> list[Offer]:
    """List the supers that the team could buy now."""
    return [offer for offer in market.offers if not offer.staff and not market.why_not(offer)]


def _suggested(market: Market, offers: list[Offer], leading: bool = False) -> Offer:
    """Suggest the best fit, or else the offer nearest to half the RP, to leave some for staff."""
    rp = market.team.rp
    return best_fit(market, rp, leading) or min(offers, key=lambda offer: abs(offer.cost - rp // 2))


def staff_on_offer(market: Market) -> dict[str, list[Offer]]:
    """Return every faction, with its figures that are owned and free."""
    found: dict[str, list[Offer]] = {f.name: [] for f in market.campaign.rules.factions}
    for offer in market.offers:
        if offer.staff and not market.why_not_free(offer):
            found.setdefault(offer.staff, []).append(offer)
    return found


def at_odds(market: Market, faction: str) -> bool:
    """Say whether the faction goes against the team's grain, as Hydra does for heroes."""
    own = main_theme(market.team.figures).side
    sides = {theme.side for theme in themes_of(faction)}
    return bool(own and sides and own not in sides)


def staff_move(faction: str) -> Move:
    return ("staff", identity(faction).replace(" ", "-"))


def staff_menu(market: Market, *then: Event) -> Menu:
    team = market.team

    def choices() -> Iterator[Choice]:
        taken = {other.staff: other.name for other in market.campaign.standing}
        for faction, offers in staff_on_offer(market).items():
            # By the book, any option may be taken [2.6], even with none of its figures owned.
            if market.campaign.house.size and not offers:
                continue
            owned = sum(map(market.copies_left, offers))
            cheapest = min((offer.cost for offer in offers), default=0)
            yield Choice(
                " ".join(staff_move(faction)),
                faction,
                gives(StaffChosen(team.id, faction), *then),
                barred=f"taken by {taken[faction]}" if faction in taken else None,
                detail=f"{counted(owned, 'figure')}, from {cheapest} RP" if owned else "none owned",
                subject=faction,
            )

    return Menu("staff", "Choose a staff option", choices)


def staff_prompt(market: Market) -> Prompt:
    team, finished = market.team, TeamFinished(market.team.id)
    supers = _supers(market)
    if team.staff == SIDEKICK:
        return _sidekick(market, supers)
    if team.staff:  # A pasted roster has settled it.
        return auto(finished)
    sidekick = Choice(
        "sidekick",
        SIDEKICK,
        gives(StaffChosen(team.id, SIDEKICK)),
        barred=None if supers else f"no super is free at {team.rp} RP or less",
        detail="one more super now, and no staff ever",
    )
    when = "later" if market.campaign.turf else "at a later Upkeep"
    later = Choice("later", f"Choose {when}", gives(StaffChosen(team.id), finished))
    options = staff_menu(market, finished)
    # The default is the option of which it can afford the most figures.
    affordable = {
        faction: sum(market.copies_left(o) for o in offers if o.cost <= team.rp)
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
    team, finished = market.team, TeamFinished(market.team.id)
    if not supers:
        return auto(StaffChosen(team.id), finished)
    pick = draft_menu(market, "Sidekicks", lambda offer: not offer.staff, finished)
    best = max(supers, key=lambda offer: offer.cost)
    text = f"{team.name} buys its sidekick, with {team.rp} RP."
    default = ("recruit", best.id)
    return choosing("sidekick", text, pick, add_menu(market), default=default, team=team.id)


def founding_prompt(market: Market) -> Prompt:
    """Have the team named [2.8], and then let it buy its first staff [2.9]."""
    team = market.team
    if not team.named:
        return _naming(market)
    if team.staff in (None, SIDEKICK):
        return auto(TeamFinished(team.id))
    done = Choice("done", "Done buying staff", gives(TeamFinished(team.id)))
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
        return [TeamNamed(team.id, chosen)]

    leader = team.members[team.leader].figure.name if team.leader else None
    suggestion = f"Team {leader}" if leader else team.name
    if len(team.active) > 1:
        suggestion = force_name(team.figures, main_theme(team.figures).side, others, team.points)
    suggestion = unused(suggestion[: LONGEST_NAME - 2], others)  # Leave room for a number.
    text = f"Name the team that {leader} leads." if leader else f"Name {team.name}."
    menu = single(Choice("name", "Name the team", name, takes="text"))
    return Prompt("name", "text", text, (menu,), ("name", suggestion), team.id)
