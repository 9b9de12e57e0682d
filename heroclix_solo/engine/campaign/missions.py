"""Choosing a mission [3.13]: the targets, and why some are barred."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import permutations, product
from math import dist

from attrs import define

from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.campaign import forces, leaders, pressure, showdown, turf
from heroclix_solo.engine.campaign.events.missions import (
    BattleSettled,
    MissionPassed,
)
from heroclix_solo.engine.campaign.events.rounds import TeamFinished
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.stakes import Target, forecast, odds_explained
from heroclix_solo.engine.campaign.state import Campaign, Location, Neighbourhood, Team
from heroclix_solo.engine.campaign.upkeep import between_battles, housekeeping
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.city.city import Site
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Move, Prompt, choosing, gives
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import possessive

STREETS_BETWEEN = 7  # sites between two Headquarters, over which their open missions rotate
TURF_TRUCE = 2  # rounds before a Headquarters can be attacked


def targets(campaign: Campaign, team: Team, catalogue: Catalogue) -> Iterator[Target]:
    """Yield the two-sided open missions, then the locations, then the three-sided missions.

    With turf, the neighbourhoods stand for the first of those missions and for the locations, and
    there are no three-sided ones.
    """
    rules, teams = campaign.rules, campaign.teams
    others, target = campaign.opponents(team), partial(Target, campaign, catalogue)
    open_ = [key for key, m in rules.missions.items() if m.place == "open" and rules.in_play(key)]
    two_sided = [key for key in open_ if not rules.missions[key].peacekeeper]
    street = two_sided.pop(0) if campaign.turf and two_sided else None
    for area in campaign.turf:
        inside = next((at for at in campaign.locations_in(area) if rules.in_play(at.kind)), None)
        key = inside.kind if inside else street
        if key and area.holder and area.holder != team.id:
            yield target(key, team, teams[area.holder], inside, area=area)
    yield from (target(key, team, other) for key in two_sided for other in others)
    if campaign.turf:
        return
    for location in campaign.locations.values():
        if location.holder and location.holder != team.id:
            yield target(location.kind, team, teams[location.holder], location)
    for key, (defender, keeper) in product(open_, permutations(others, 2)):
        if key not in two_sided:
            yield target(key, team, defender, peacekeeper=keeper)


def under_way(campaign: Campaign, catalogue: Catalogue) -> Target:
    """Return the mission that was chosen. Its forces must not have been matched yet."""
    engaged = campaign.engaged
    attacker, defender, *third = (campaign.teams[each] for each in engaged.teams)
    location = campaign.locations.get(engaged.location or "")
    area = campaign.neighbourhood(engaged.neighbourhood) if engaged.neighbourhood else None
    keeper = third[0] if third else None
    return Target(campaign, catalogue, engaged.mission, attacker, defender, location, keeper, area)


def why_barred(target: Target) -> str | None:
    """Return why the target cannot be attacked. With turf, a team is never left with no fight."""
    reason = _usual_bar(target)
    others = targets(target.campaign, target.attacker, target.catalogue)
    if reason and _allowed_as_last_resort(target) and all(map(_usual_bar, others)):
        return None
    return reason


def _allowed_as_last_resort(target: Target) -> bool:
    """Say whether a team with no other fight may attack this turf, from afar or with no leader."""
    campaign = target.campaign
    has_fighters = any(member.can_fight(campaign.round) for member in target.attacker.active)
    can_field = has_fighters or campaign.house.hired_help
    return bool(target.area) and can_field and not _why_protected(target)


def _why_protected(target: Target) -> str | None:
    """Return the reason against the attack that holds even as a last resort, if there is one."""
    campaign, defender, area = target.campaign, target.defender, target.area
    if campaign.turf and turf.attacks_this_round(campaign, defender.id) >= turf.MOST_ATTACKS:
        return f"{defender.name} has been attacked twice this round"
    safe = max(campaign.house.safe_rounds, defender.safe_until, TURF_TRUCE if area else 0)
    if target.is_siege and campaign.round <= safe:
        return f"safe through round {safe}"
    if target.is_siege and area and turf.short_of_a_siege(campaign, area, target.attacker.id):
        return "it takes two neighbourhoods beside it"
    return None


def _usual_bar(target: Target) -> str | None:
    campaign, mission, team = target.campaign, target.mission, target.attacker
    if target.area and not turf.footholds(campaign, target.area, team.id):
        return f"it does not touch {possessive(team.name)} turf"
    if reason := _why_protected(target):
        return reason
    if target.location:
        if not campaign.rules.in_play(target.key):
            return "the house rules leave it out"
        if target.location.owner == team.id:
            return "a lender cannot attack what it has lent"
        if team.leader is None:
            return "a team with no leader attacks no location"
        return forces.why_cannot_field(campaign, mission, "attacker", team)
    if target.key in campaign.tried:
        return "the call was refused"
    bars = (forces.why_cannot_field(campaign, mission, *side) for side in target.sides.items())
    return next(filter(None, bars), None)


def _label(target: Target) -> str:
    ground, location, defender = target.ground, target.location, target.defender.name
    if ground is None:
        keeper = f", with {target.peacekeeper.name} between" if target.peacekeeper else ""
        return f"{target.mission.name}, against {defender}{keeper}"
    if location and not ground.name:
        return target.campaign.label(location)
    if target.is_siege:
        return f"{ground.name}, {possessive(defender)} {target.mission.name}"
    inside = f" ({location.name})" if location and target.area else ""
    return f"{ground.name}{inside}, held by {defender}"


def _site(target: Target) -> Site:
    """A battle on nobody's ground takes its turn among the sites between the two Headquarters."""
    campaign = target.campaign
    sites = campaign.city.sites
    if target.ground:
        return sites[target.ground.site]
    homes = [sites[campaign.home_of(team.id).site] for team in (target.attacker, target.defender)]
    built_on = {location.site for location in campaign.locations.values()}
    streets = [sites[at] for at in campaign.city.landmarks if at not in built_on] or list(sites)
    streets.sort(key=lambda site: sum(dist(site.point, home.point) ** 2 for home in homes))
    between = streets[:STREETS_BETWEEN]
    # Two teams may each attack the other in one round, and the two battles get different sites.
    number = 2 * campaign.round + (1 if target.attacker.id < target.defender.id else 0)
    return between[number % len(between)]


def _attack(target: Target) -> list[Event]:
    chosen = evolve(target.chosen, place=_site(target).name)
    if target.undefended:
        return [chosen, BattleSettled(BattleOutcome(chosen.team, "walkover"))]
    return [chosen]


@define(kw_only=True)
class Attack(Choice):
    """It keeps its target, so that a screen can show the odds without working them out again."""

    target: Target


def _attack_menu(options: list[Target]) -> Menu:
    def choice(target: Target) -> Choice:
        barred = why_barred(target)
        return Attack(
            " ".join(target.move),
            _label(target),
            lambda _: _attack(target),
            barred=barred,
            explain=None if barred else lambda: odds_explained(target, target.attacker.id),
            detail="" if barred else forecast(target, target.attacker.id),
            subject=target.ground.id if target.ground else target.key,
            group=target.mission.name if target.peacekeeper else "",
            target=target,
        )

    def find(move: Move) -> Iterable[Choice]:
        return (choice(target) for target in options if target.move == move)

    return Menu("attack", "Attack", lambda: map(choice, options), find)


def claimable(campaign: Campaign, team: Team) -> list[Location | Neighbourhood]:
    """List the places that nobody holds, and that the team may take without a battle."""
    if campaign.turf:
        empty = (area for area in campaign.turf if area.holder is None)
        return [area for area in empty if turf.footholds(campaign, area, team.id)]
    places = campaign.locations.values()
    return [each for each in places if each.owner is None and campaign.rules.in_play(each.kind)]


def _claims(campaign: Campaign, team: Team) -> Iterator[Choice]:
    for place in claimable(campaign, team):
        yield Choice(
            f"claim {place.id}",
            f"Claim {place.name}",
            gives(*turf.taking(campaign, place, team.id, "claimed"), TeamFinished(team.id)),
            detail="It stands empty. Claiming it spends the mission.",
        )


def _passing(campaign: Campaign, team: Team, could_attack: bool) -> Choice:
    """With turf, a team that could attack pays for passing."""
    passed = MissionPassed(team.id)
    if not could_attack:
        return Choice("pass", "Pass", gives(passed))
    act = gives(passed, *pressure.forfeiting(campaign, team.id, "passed"))
    return Choice("pass", "Pass", act, warning=pressure.forfeit_warning(campaign, team))


def mission_prompt(market: Market) -> Prompt:
    campaign, team = market.campaign, market.team
    options = list(targets(campaign, team, market.collection))
    # The default is the first legal street fight, and with turf failing that a location.
    usual = sorted(options, key=lambda target: target.location is not None)
    defaults = (
        target.move
        for target in usual
        if (target.area or not (target.location or target.peacekeeper)) and not why_barred(target)
    )
    attack = next(defaults, None)
    text = f"Choose a mission for {team.name}. {showdown.outlook(campaign, team)}".strip()
    return choosing(
        "mission",
        text + leaders.warning(campaign, team),
        _attack_menu(options),
        Menu("claim", "Claim a location", lambda: _claims(campaign, team)),
        _passing(campaign, team, could_attack=attack is not None),
        *between_battles(market),
        *(housekeeping(market) if campaign.turf else []),
        default=attack or ("pass",),
        team=team.id,
    )
