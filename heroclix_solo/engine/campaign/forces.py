"""Who may fight in a mission, short-handed teams included, and the battle that they make."""

from collections.abc import Container
from math import ceil, inf

from heroclix_solo.engine.battle.charts import Part, Scenario
from heroclix_solo.engine.battle.setup import BattleSetup, Force
from heroclix_solo.engine.budget import Budget, Candidate
from heroclix_solo.engine.builder.pool import FEWEST
from heroclix_solo.engine.campaign import pressure
from heroclix_solo.engine.campaign.rules import Mission, Role, SideRules
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Campaign, Member, Side, Team
from heroclix_solo.engine.figures import Figure, lowered
from heroclix_solo.engine.records import evolve


def side_rules(mission: Mission, role: Role) -> SideRules:
    if role == "peacekeeper" and mission.peacekeeper:
        return mission.peacekeeper
    return mission.attacker if role == "attacker" else mission.defender


def cost_in(mission: Mission, figure: Figure) -> tuple[int, str]:
    """Return what a figure counts toward a force here, and why if that is not its cost."""
    cost, notes = figure.cost, []
    for tag, percent in mission.costs:
        if tag in lowered(figure.tags):
            cost = ceil(cost * percent / 100)
            notes.append(f"{tag}: {rate(percent)}")
    return cost, ", ".join(notes)


def rate(percent: int) -> str:
    return {200: "double", 50: "half"}.get(percent, f"{percent}%")


def able(campaign: Campaign, rules: SideRules, member: Member) -> bool:
    """Say whether the member may be fielded on a side with these rules."""
    return member.can_fight(campaign.round) or (rules.wounded_fight and not member.held_at)


def why_cannot_field(campaign: Campaign, mission: Mission, role: Role, team: Team) -> str | None:
    """Return why the team could not take that side in the mission, or None if it could."""
    rules = side_rules(mission, role)
    # A defender has no say in the fight, unlike a side that is called to a three-sided one.
    defending = role == "defender" and mission.peacekeeper is None
    if campaign.house.hired_help and (defending or rules.leader != "required"):
        return None
    members = team.members.values()
    fit = {m.id: cost_in(mission, m.figure)[0] for m in members if able(campaign, rules, m)}
    if defending:
        return None if fit else f"{team.name} has nobody fit"
    affordable = {each for each, cost in fit.items() if cost <= (rules.points or inf)}
    if rules.leader != "required":
        allowed = affordable - {team.leader} if rules.leader == "barred" else affordable
        within = f" within {rules.points} points" if rules.points else ""
        return None if allowed else f"{team.name} has nobody fit{within}"
    if team.leader is None:
        return f"{team.name} has no leader"
    if team.leader not in fit:
        return f"the leader of {team.name} is wounded"
    if team.leader not in affordable:
        return f"the leader of {team.name} costs more than {rules.points}"
    return None


def budget(
    campaign: Campaign, mission: Mission, role: Role, team: Team, most: int | None = None
) -> Budget:
    """Return the figures that the side may choose from. `most` replaces the mission's ceiling."""
    rules = side_rules(mission, role)
    most = rules.points and (most or rules.points)
    picks, fit = [], []
    for member in team.members.values():
        figure = member.figure
        cost, note = cost_in(mission, figure)
        note = ", ".join(filter(None, [note, *(trait.label for trait in figure.history.traits)]))
        pick = Candidate(figure.id, figure.label, cost, figure.cost, note)
        picks.append(pick)
        if not able(campaign, rules, member):
            pick.barred = (
                member.condition(campaign.round) if member.held_at else "sits out this round"
            )
            continue
        fit.append(pick)
        if figure.hired:
            pick.required, pick.note = True, "hired"
        elif figure.id == team.leader and rules.leader == "required":
            pick.required = True
        elif figure.id == team.leader and rules.leader == "barred":
            pick.barred = "the leader stays away"
        elif most is not None and cost > most:
            pick.barred = f"costs more than {most}"
    if fit and all(pick.barred for pick in fit):
        # Every force fields someone: the leader alone, or else the cheapest.
        alone = min(fit, key=lambda pick: (pick.id != team.leader, pick.cost))
        alone.barred, alone.required = None, True
    hired = sum(member.figure.cost for member in team.members.values() if member.figure.hired)
    made = Budget(tuple(picks), most, rules.at_least and rules.at_least + hired)
    if most and campaign.house.hired_help:
        # A force has three figures, or else as many as fit under its ceiling.
        counts = range(min(FEWEST, len(made.open)), 1, -1)
        made.fewest = next((count for count in counts if made.least(count) <= most), 1)
    return made


def side_budget(campaign: Campaign, side: Side) -> Budget:
    """Return the `budget` of one side in the mission under way."""
    mission = campaign.current_mission
    if side.wounded_fight:
        rules = evolve(side_rules(mission, side.role), wounded_fight=True)
        # The budget reads only this side's rules, whichever role it has.
        mission = evolve(mission, attacker=rules, defender=rules)
    return budget(campaign, mission, side.role, campaign.teams[side.team], side.ceiling)


def ceiling(mission: Mission, role: Role) -> int:
    return side_rules(mission, role).points or build_total(mission)


def build_total(mission: Mission) -> int:
    sides = (mission.attacker, mission.defender, mission.peacekeeper)
    return max(side.points or 0 for side in sides if side)


def battle_key(campaign: Campaign) -> str:
    """Name the battle for its dice. It omits the target, so another gives no new dice."""
    return f"{campaign.round}/{campaign.engaged.attacker}"


def where(campaign: Campaign) -> str:
    """Name the place of the mission under way."""
    engaged = campaign.engaged
    if engaged.location in campaign.locations:
        return campaign.label(campaign.locations[engaged.location])
    name = campaign.current_mission.name
    if engaged.neighbourhood:
        return engaged.place
    return f"{name} at {engaged.place}" if engaged.mission == SHOWDOWN else name


def battle_setup(campaign: Campaign) -> BattleSetup:
    engaged = campaign.engaged
    mission = campaign.current_mission
    keeper = engaged.sides[2].team if mission.peacekeeper else None
    final = engaged.mission == SHOWDOWN
    return BattleSetup(
        tuple(_force(campaign, mission, side) for side in engaged.sides),
        build_total(mission),
        campaign.house.options,
        key=battle_key(campaign),
        title=where(campaign),
        turn_limit=mission.turn_limit,
        quick=False,
        stalemates=not (keeper or final),
        wins_together=keeper or engaged.attacker,
        wins_on_time=engaged.defender if final else keeper,
        scenario=_scenario(mission, campaign.scenario(engaged.scenario)),
        place=engaged.place,
        threat=pressure.in_battle(campaign),
    )


def _scenario(mission: Mission, drawn: Scenario | None) -> Scenario:
    """Return the mission's scenario, unless one was drawn for the battle.

    A rule file may give the mission other ways to win, and those hold where the drawn one has none.
    """

    def with_own(part: Part, own: Part) -> Part:
        if not part.objective:
            part = evolve(part, objective=own.objective, objective_turns=own.objective_turns)
        return evolve(part, wins_after=part.wins_after or own.wins_after)

    if drawn is None:
        return mission.scenario
    return evolve(
        drawn,
        attacker=with_own(drawn.attacker, mission.scenario.attacker),
        defender=with_own(drawn.defender, mission.scenario.defender),
    )


def _force(campaign: Campaign, mission: Mission, side: Side) -> Force:
    team, rules = campaign.teams[side.team], side_rules(mission, side.role)
    absent = tuple(
        member.figure
        for each, member in team.members.items()
        if each not in side.figures and member.can_fight(campaign.round)
    )
    engaged = campaign.engaged
    final = engaged.mission == SHOWDOWN
    at_home = side.role == "defender" and (final or mission.place == "headquarters")
    may_forfeit = side.role == "attacker" and not final
    return Force(
        team.id,
        team.name,
        tuple(team.members[each].figure for each in side.figures),
        absent,
        reinforcements=rules.reinforcements,
        reinforce_event=rules.reinforce_event,
        bystander=side.role == "peacekeeper",
        side="allies" if len(engaged.allies(team.id)) > 1 else "",
        build=side.ceiling if final else None,
        leader=team.leader if team.leader in side.figures else None,
        commander=team.runner if campaign.house.opponent else None,
        difficulty=campaign.house.difficulty,
        grudge=grudge(team, set(engaged.teams).difference(engaged.allies(team.id))),
        may_withdraw=not (at_home or final),
        forfeit=pressure.forfeit_warning(campaign, team) if may_forfeit else "",
        defends_headquarters=at_home,
        favour=side.favour,
    )


def grudge(team: Team, among: Container[str]) -> str | None:
    """Return whichever of those teams has attacked this one most, and then most lately."""
    attackers = [who for who, _ in reversed(team.attacked_by) if who in among]
    return max(attackers, key=attackers.count, default=None)


def rulings(campaign: Campaign, side: Side) -> list[str]:
    """Say where a chosen force departs from its mission as written. Each departure is ours."""
    team = campaign.teams[side.team]
    rules = side_rules(campaign.current_mission, side.role)
    allowed = side_budget(campaign, side)
    total, led = allowed.total(side.figures), team.leader in side.figures
    lines = []
    if led and rules.leader == "barred":
        lines.append(f"The leader of {team.name} defends alone, as no other member is fit.")
    elif allowed.floor and total < allowed.floor:
        lines.append(f"{team.name} cannot field {allowed.floor} points, so all who may come do.")
    if not led and rules.leader == "required":
        lines.append(f"{team.name} has no fit leader, and fights without one.")
    if allowed.ceiling and total > allowed.ceiling:
        lines.append(f"{team.name} is over {allowed.ceiling} points, as someone must fight.")
    if not all(team.members[figure].can_fight(campaign.round) for figure in side.figures):
        lines.append(f"The wounded of {team.name} fight too.")
    return lines
