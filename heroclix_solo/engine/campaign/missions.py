"""Choosing a mission [3.13]: the targets, and why some are barred."""

from collections.abc import Iterable, Iterator
from itertools import permutations, product

from attrs import evolve

from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign import forces, leaders, turf
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.stakes import (
    Budgets,
    Target,
    forecast,
    in_brief,
    odds,
    odds_explained,
    undefended,
)
from heroclix_solo.engine.campaign.state import Campaign, Location, Neighbourhood, Team
from heroclix_solo.engine.campaign.upkeep import between_battles, housekeeping
from heroclix_solo.engine.city.city import Site
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Move, Prompt, choosing, gives
from heroclix_solo.engine.records import record
from heroclix_solo.engine.text import possessive

STREETS_BETWEEN = 7  # sites between two Headquarters, over which their open missions rotate
TURF_TRUCE = 2  # rounds before a Headquarters can be attacked


@record
class Outlook:
    """A mission as the player weighs it. With hired help, the points are estimates."""

    move: Move
    barred: str | None
    points: tuple[int, ...]  # each side's, the team's own first
    chance: float
    scenario: str  # the scenario's name, or else the mission's
    name: str  # the place's name, or else the mission's
    defender: str
    prizes: tuple[str, ...]


def targets(campaign: Campaign, team: Team) -> Iterator[Target]:
    """Yield the two-sided open missions, then the locations, then the three-sided missions.

    With turf, the neighbourhoods stand for the first of those missions and for the locations, and
    there are no three-sided ones.
    """
    rules, teams = campaign.rules, campaign.teams
    budgets: Budgets = {}

    def target(key: str, defender: Team, location: Location | None = None) -> Target:
        return Target(key, campaign.mission(key), team, defender, location, budgets=budgets)

    others = [other for other in campaign.standing if other.id != team.id]
    open_ = [key for key, m in rules.missions.items() if m.place == "open" and rules.in_play(key)]
    two_sided = [key for key in open_ if not rules.missions[key].peacekeeper]
    street = two_sided.pop(0) if campaign.turf and two_sided else None
    for area in campaign.turf:
        inside = next((at for at in campaign.locations_in(area) if rules.in_play(at.kind)), None)
        key = inside.kind if inside else street
        if key and area.holder and area.holder != team.id:
            fight = target(key, teams[area.holder], inside)
            yield evolve(fight, area=area, scenario=campaign.scenario(area.scenario))
    yield from (target(key, other) for key in two_sided for other in others)
    if campaign.turf:
        return
    for location in campaign.locations.values():
        if location.holder and location.holder != team.id:
            yield target(location.kind, teams[location.holder], location)
    for key, (defender, keeper) in product(open_, permutations(others, 2)):
        if key not in two_sided:
            yield evolve(target(key, defender), peacekeeper=keeper)


def under_way(campaign: Campaign) -> Target:
    """Return the mission that was chosen. For a showdown, only its first two sides are given."""
    engaged = campaign.engaged
    attacker, defender, *third = (campaign.teams[each] for each in engaged.teams)
    mission = campaign.mission(engaged.mission)
    location = campaign.locations.get(engaged.location or "")
    keeper = third[0] if mission.peacekeeper else None
    area = campaign.neighbourhood(engaged.neighbourhood) if engaged.neighbourhood else None
    scenario = campaign.scenario(engaged.scenario)
    return Target(engaged.mission, mission, attacker, defender, location, keeper, area, scenario)


def why_barred(campaign: Campaign, target: Target) -> str | None:
    """Return why the target cannot be attacked. With turf, a team is never left with no fight."""
    reason = _usual_bar(campaign, target)
    if reason and target.area and _as_a_last_resort(campaign, target):
        others = targets(campaign, target.attacker)
        if all(_usual_bar(campaign, other) for other in others):
            return None
    return reason


def _as_a_last_resort(campaign: Campaign, target: Target) -> bool:
    """A team with no other fight needs no leader, and can reach all turf but a Headquarters."""
    team, defender = target.attacker, target.defender
    if turf.attacks_this_round(campaign, defender.id) >= turf.MOST_ATTACKS:
        return False
    if not (campaign.house.hired_help or any(m.can_fight(campaign.round) for m in team.active)):
        return False
    if not target.is_siege:
        return True
    near = target.area is not None and not turf.short_of_a_siege(campaign, target.area, team.id)
    return near and campaign.round > _safe_until(campaign, defender)


def _safe_until(campaign: Campaign, team: Team) -> int:
    """Return the last round in which the team's Headquarters cannot be attacked."""
    return max(campaign.house.safe_rounds, team.safe_until, TURF_TRUCE if campaign.turf else 0)


def _usual_bar(campaign: Campaign, target: Target) -> str | None:
    mission, location, team = target.mission, target.location, target.attacker
    if target.area and not turf.footholds(campaign, target.area, team.id):
        return f"it does not touch {possessive(team.name)} turf"
    if campaign.turf and turf.attacks_this_round(campaign, target.defender.id) >= turf.MOST_ATTACKS:
        return f"{target.defender.name} has been attacked twice this round"
    if location:
        safe = _safe_until(campaign, target.defender)
        if not campaign.rules.in_play(target.key):
            return "the house rules leave it out"
        if location.owner == team.id:
            return "a lender cannot attack what it has lent"
        if team.leader is None:
            return "a team with no leader attacks no location"
        if target.is_siege and campaign.round <= safe:
            return f"safe through round {safe}"
        if (
            target.is_siege
            and target.area
            and turf.short_of_a_siege(campaign, target.area, team.id)
        ):
            return "it takes two neighbourhoods beside it"
        return forces.why_cannot_field(campaign, mission, "attacker", team)
    if target.key in campaign.tried:
        return "the call was refused"
    bars = (forces.why_cannot_field(campaign, mission, r, t) for r, t in target.sides.items())
    return next(filter(None, bars), None)


def outlook(campaign: Campaign, team: str) -> Iterator[Outlook]:
    """Yield every mission that the team could be offered, the barred ones too."""
    for target in targets(campaign, campaign.teams[team]):
        points, chance = odds(campaign, target, team)
        yield Outlook(
            target.move,
            why_barred(campaign, target),
            tuple(points),
            chance,
            (target.scenario or target.mission).name,
            (target.ground and target.ground.name) or target.mission.name,
            target.defender.id,
            tuple(in_brief(campaign, target)),
        )


def _label(campaign: Campaign, target: Target) -> str:
    ground, location, defender = target.ground, target.location, target.defender.name
    if ground is None:
        keeper = f", with {target.peacekeeper.name} between" if target.peacekeeper else ""
        return f"{target.mission.name}, against {defender}{keeper}"
    if location and not ground.name:
        return campaign.label(location)
    if target.is_siege:
        return f"{ground.name}, {possessive(defender)} {target.mission.name}"
    inside = f" ({location.name})" if location and target.area else ""
    return f"{ground.name}{inside}, held by {defender}"


def _site(campaign: Campaign, target: Target) -> Site:
    """A battle on nobody's ground takes its turn among the sites between the two Headquarters."""
    sites = campaign.city.sites
    if target.ground:
        return sites[target.ground.site]
    homes = [sites[campaign.home_of(team.id).site] for team in (target.attacker, target.defender)]
    built_on = {location.site for location in campaign.locations.values()}
    streets = [sites[at] for at in campaign.city.landmarks if at not in built_on] or list(sites)
    streets.sort(key=lambda site: sum((site.x - h.x) ** 2 + (site.y - h.y) ** 2 for h in homes))
    between = streets[:STREETS_BETWEEN]
    # Two teams may each attack the other in one round, and the two battles get different sites.
    number = 2 * campaign.round + (1 if target.attacker.id < target.defender.id else 0)
    return between[number % len(between)]


def _attack(campaign: Campaign, target: Target) -> list[Event]:
    team, mission = target.attacker.id, target.mission
    location = target.location.id if target.location else None
    keeper = target.peacekeeper.id if target.peacekeeper else None
    uneven = target.scenario and target.scenario.ratio != 1
    chosen = ev.MissionChosen(
        team, target.key, mission.name, mission.rule, target.defender.id, location, keeper,
        neighbourhood=target.area.id if target.area else None,
        scenario=target.scenario.key if target.scenario else "",
        place=_site(campaign, target).name,
        ceilings=tuple(map(target.ceiling, target.sides)) if uneven else (),
    )  # fmt: skip
    if undefended(campaign, target):
        return [chosen, ev.BattleSettled(BattleOutcome(team, "walkover"))]
    return [chosen]


def _attack_menu(campaign: Campaign, team: Team) -> Menu:
    def choice(target: Target, explained: bool) -> Choice:
        barred = why_barred(campaign, target)
        return Choice(
            " ".join(target.move),
            _label(campaign, target),
            lambda _: _attack(campaign, target),
            barred=barred,
            explain=None if barred else lambda: odds_explained(campaign, target, team.id),
            detail=forecast(campaign, target, team.id) if explained and not barred else "",
            subject=target.ground.id if target.ground else target.key,
            group=target.mission.name if target.peacekeeper else "",
        )

    def find(move: Move) -> Iterable[Choice]:
        return (choice(t, False) for t in targets(campaign, team) if t.move == move)

    return Menu(
        "attack", "Attack", lambda: (choice(t, True) for t in targets(campaign, team)), find
    )


def _claims(campaign: Campaign, team: Team) -> Iterator[Choice]:
    """Offer the places that nobody holds, which are taken without a battle."""

    def claim(place: Location | Neighbourhood, *events: Event) -> Choice:
        act, label = gives(*events, ev.TeamFinished(team.id)), f"Claim {place.name}"
        detail = "It stands empty. Claiming it spends the mission."
        return Choice(f"claim {place.id}", label, act, detail=detail)

    for area in campaign.turf:
        if area.holder is None and turf.footholds(campaign, area, team.id):
            yield claim(area, *turf.taking(campaign, area, team.id, "claimed"))
    for place in () if campaign.turf else campaign.locations.values():
        if place.owner is None and campaign.rules.in_play(place.kind):
            yield claim(place, ev.LocationTaken(place.id, "claimed", team.id))


def _countdown(campaign: Campaign) -> str:
    left = campaign.house.showdown - campaign.round
    if not campaign.house.showdown or left < 0:
        return ""
    when = f"round {campaign.house.showdown}" if left else "this round"
    return f" The showdown follows {when}."


def mission_prompt(market: Market) -> Prompt:
    campaign, team = market.campaign, market.team
    skip = Choice("pass", "Pass", gives(ev.MissionPassed(team.id)))
    # The default is the first legal street fight, and with turf failing that a location.
    usual = sorted(targets(campaign, team), key=lambda target: target.location is not None)
    defaults = (
        target.move
        for target in usual
        if (target.area or not (target.location or target.peacekeeper))
        and not why_barred(campaign, target)
    )
    return choosing(
        "mission",
        f"Choose a mission for {team.name}.{_countdown(campaign)}{leaders.warning(campaign, team)}",
        _attack_menu(campaign, team),
        Menu("claim", "Claim a location", lambda: _claims(campaign, team)),
        skip,
        *between_battles(market),
        *(housekeeping(market) if campaign.turf else []),
        default=next(defaults, skip.move),
        team=team.id,
    )
