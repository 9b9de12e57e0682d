"""What is true of every campaign. A correction or a save that breaks one is refused."""

from collections import Counter
from collections.abc import Iterator

from heroclix_solo.engine.battle import invariants as battle_invariants
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import (
    FEWEST_TEAMS,
    MOST_LEADERSHIP,
    MOST_TEAMS,
    SIDEKICK,
    Campaign,
    Engagement,
    Question,
    Team,
)
from heroclix_solo.engine.dice import gaps
from heroclix_solo.engine.traits import MOST_EDGES, MOST_SCARS


def faults(campaign: Campaign) -> Iterator[str]:
    """Yield what is wrong. Later checks lean on earlier ones, so only the first is reliable."""
    yield from _rule_faults(campaign.rules)
    if not FEWEST_TEAMS <= len(campaign.teams) <= MOST_TEAMS:
        yield "a campaign takes two to eight teams"
    if odd := [each for each in (*campaign.teams, *campaign.locations) if not each.isalnum()]:
        yield f"“{odd[0][:40]}” cannot be an id"
    if any(len(ring) % 2 for polygon in campaign.city.land for ring in polygon):
        yield "the map's outline has lost a number"
    yield from _holding_faults(campaign)
    yield from _turf_faults(campaign)
    if any(campaign.teams[team].disbanded for team in (*campaign.waiting, *campaign.shoppers)):
        yield "a disbanded team would be waited for"
    if campaign.question:
        yield from _question_faults(campaign, campaign.question)
    if campaign.engagement:
        yield from _mission_faults(campaign, campaign.engagement)
    elif campaign.battle:
        yield "a battle would belong to no mission"


def _rule_faults(rules: Rules) -> Iterator[str]:
    yield from battle_invariants.chart_faults(rules.charts)
    yield from gaps("the KO table", rules.ko_table, 2, 12)
    yield from gaps("the Standard Results", rules.results, 2, 12)
    if sum(mission.place == "headquarters" for mission in rules.missions.values()) != 1:
        yield "the rules must have exactly one Headquarters mission"
    for mission in rules.missions.values():
        sides = filter(None, (mission.attacker, mission.defender, mission.peacekeeper))
        if any(bool(side.points) == bool(side.at_least) for side in sides):
            yield f"each side at {mission.name} needs one limit on its points"
        if mission.peacekeeper and mission.place != "open":
            yield f"{mission.name} is held, so it cannot have a peacekeeper"


def _question_faults(campaign: Campaign, question: Question) -> Iterator[str]:
    location, team = campaign.locations[question.location], campaign.teams[question.team]
    if location.holder != team.id:
        yield f"{team.name} would use a location that it does not hold"
    if question.kind == "benefit":
        benefit = campaign.mission_at(location).benefits[question.benefit]
        if benefit.kind == "revive" and question.subject not in team.members:
            yield f"{team.name} would revive a stranger"


def _mission_faults(campaign: Campaign, engaged: Engagement) -> Iterator[str]:
    mission, teams = campaign.current_mission, set(engaged.teams)
    due = 3 if mission.peacekeeper else 2
    if engaged.mission == SHOWDOWN:
        due = len(teams)
    if not len(teams) == len(engaged.sides) == due:
        yield f"{mission.name} would have the wrong teams"
    if engaged.outcome:
        members = {each for team in teams for each in campaign.teams[team].members}
        if not members.issuperset(filter(None, (*engaged.to_roll, engaged.to_scar))):
            yield "a KO roll would be made for a stranger"
    elif battle := campaign.battle:
        yield from battle_invariants.faults(battle)
        if battle.forces.keys() != teams:
            yield "the battle would not be between the mission's teams"
        for force in battle.forces.values():
            there = (*(f.figure for f in battle.of(force.id) if not f.guest), *force.reserves)
            if any(figure.id not in campaign.teams[force.id].members for figure in there):
                yield f"a stranger would fight for {force.name}"
    else:
        for side in engaged.sides:
            team = campaign.teams[side.team]
            strangers = set(side.figures) - team.members.keys()
            if strangers or not (team.active or campaign.house.hired_help):
                yield f"{team.name} would field members that it does not have"


def _holding_faults(campaign: Campaign) -> Iterator[str]:
    """Check who has which supers, locations and staff options."""
    supers = [member for _, member in campaign.members() if not member.figure.staff]
    serving = Counter(member.identity for member in supers)
    for member in supers:
        if serving[member.identity] > 1:
            yield f"{member.figure.name} would serve twice"
        if member.identity in campaign.gone:
            yield f"{member.figure.name} is gone for good"
    for location in campaign.locations.values():
        if location.kind not in campaign.rules.missions:
            yield f"the rules have no mission for {location.name or 'a Headquarters'}"
            return
        if campaign.mission_at(location).place == "open":
            yield f"{location.name} stands on the map, so its mission cannot be an open one"
        if not 0 <= location.site < len(campaign.city.sites):
            yield f"{campaign.label(location)} is not on the map"
        if any(campaign.teams[t].disbanded for t in (location.owner, location.borrower) if t):
            yield f"a disbanded team would hold {campaign.label(location)}"
    options = Counter(team.staff for team in campaign.standing)
    for staff, teams in options.items():
        if teams > 1 and staff not in (None, SIDEKICK):
            yield f"two teams would have the {staff} staff option"
    for team in campaign.teams.values():
        yield from _team_faults(campaign, team)


def _turf_faults(campaign: Campaign) -> Iterator[str]:
    sites = sorted(site for area in campaign.turf for site in area.sites)
    if campaign.turf and sites != list(range(len(campaign.city.sites))):
        yield "the neighbourhoods would not cover the map"
    known = {area.id for area in campaign.turf}
    for area in campaign.turf:
        if not area.sites or not known.issuperset(area.neighbours):
            yield f"{area.name} is not on the map"
        if area.holder and campaign.teams[area.holder].disbanded:
            yield f"a disbanded team would hold {area.name}"


def _team_faults(campaign: Campaign, team: Team) -> Iterator[str]:
    if team.leadership_places > MOST_LEADERSHIP:
        yield f"{team.name} would have three figures with Leadership"
    if team.leader not in (None, *team.members):
        yield f"{team.name} would be led by a stranger"
    if team.disbanded and (team.members or team.rp):
        yield f"{team.name} has disbanded"
    homes = sum(map(campaign.is_headquarters, campaign.held_by(team.id)))
    if not team.disbanded and homes != 1:
        yield f"{team.name} must have exactly one Headquarters"
    for member in team.members.values():
        if member.figure.hired and not campaign.engagement:
            yield f"{member.figure.label} would be hired for no battle"
        if member.figure.cost < 0:
            yield f"{member.figure.label} would cost less than nothing"
        history = member.figure.history
        if len(history.edges) > MOST_EDGES or len(history.scars) > MOST_SCARS:
            yield f"{member.figure.label} would have more than two edges or one scar"
        if member.held_at and member.figure.hired:
            yield f"{member.figure.label} would be held, though it is only hired"
        if member.frozen and member.held_at not in campaign.locations:
            yield f"{member.figure.label} would be frozen nowhere"
