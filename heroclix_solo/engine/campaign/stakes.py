"""A mission that a team could choose, with its odds and its stakes."""

from collections.abc import Iterator

from attrs import define, field

from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.dicing import chances, in_percent
from heroclix_solo.engine.budget import Budget
from heroclix_solo.engine.campaign import forces, hiring, turf
from heroclix_solo.engine.campaign.rules import Mission, Role
from heroclix_solo.engine.campaign.state import Campaign, Location, Neighbourhood, Team
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.prompts import Move
from heroclix_solo.engine.text import counted, listing

Budgets = dict[tuple[str, Role, str, int], Budget]  # by mission, role, team and ceiling


@define
class Target:
    key: str
    mission: Mission
    attacker: Team
    defender: Team
    location: Location | None = None
    peacekeeper: Team | None = None
    area: Neighbourhood | None = None
    scenario: Scenario | None = None
    # Shared by the targets of one moment, so that each force is proposed only once.
    budgets: Budgets = field(factory=dict, eq=False, repr=False)

    @property
    def sides(self) -> dict[Role, Team]:
        sides: dict[Role, Team] = {"attacker": self.attacker, "defender": self.defender}
        return sides | {"peacekeeper": self.peacekeeper} if self.peacekeeper else sides

    @property
    def teams(self) -> list[str]:
        return [team.id for team in self.sides.values()]

    @property
    def ground(self) -> Neighbourhood | Location | None:
        return self.area or self.location

    @property
    def is_siege(self) -> bool:
        return self.mission.place == "headquarters"

    @property
    def move(self) -> Move:
        if self.ground:
            return ("attack", self.ground.id)
        keeper = [self.peacekeeper.id] if self.peacekeeper else []
        return ("attack", self.key.replace("_", "-").replace(" ", "-"), self.defender.id, *keeper)

    def ceiling(self, role: Role) -> int:
        """Where a scenario's sides are uneven, the smaller has less than the mission gives."""
        most = forces.ceiling(self.mission, role)
        ratio = self.scenario.ratio if self.scenario else 1
        return round(most * min(1, ratio if role == "attacker" else 1 / ratio))

    def budget(self, campaign: Campaign, role: Role) -> Budget:
        team, most = self.sides[role], self.ceiling(role)
        key = (self.key, role, team.id, most)
        if key not in self.budgets:
            self.budgets[key] = forces.budget(campaign, self.mission, role, team, most)
        return self.budgets[key]


def undefended(campaign: Campaign, target: Target) -> bool:
    return bool(forces.why_cannot_field(campaign, target.mission, "defender", target.defender))


def proposed_points(campaign: Campaign, mission: Mission, role: Role, team: Team) -> int:
    return forces.budget(campaign, mission, role, team).strength


def expected_points(campaign: Campaign, target: Target) -> list[int]:
    """Of each side's strongest force, with about the help that it would be given."""
    budgets = [(target.budget(campaign, role), target.ceiling(role)) for role in target.sides]
    if not campaign.house.hired_help:
        return [budget.strength for budget, _ in budgets]
    return hiring.with_help(campaign, target.teams, budgets, target.scenario)


def side_chances(target: Target, points: list[int]) -> list[float]:
    """A scenario with uneven sides is an even fight at its ratio."""
    ratio = target.scenario.ratio if target.scenario else 1
    return chances([points[0], round(points[1] * ratio), *points[2:]])


def odds(campaign: Campaign, target: Target, team: str) -> tuple[list[int], float]:
    """Each side's proposed points, this team's first, and its chance if those are diced out."""
    points, at = expected_points(campaign, target), target.teams.index(team)
    chance = 1.0 if undefended(campaign, target) else side_chances(target, points)[at]
    return [points.pop(at), *points], chance


def percent(chance: float) -> str:
    return f"{in_percent(chance)}%"


def results_due(campaign: Campaign, mission: Mission) -> int:
    return max(mission.results, campaign.house.standard_results == "every_battle")


def stakes(campaign: Campaign, target: Target) -> str:
    """What the attacker stands to win."""
    prizes = list(_borough(campaign, target))
    if target.is_siege:
        held = (each for each in campaign.locations.values() if each.owner == target.defender.id)
        prizes = [each.name for each in held if each is not target.location]
        if campaign.turf:
            prizes = ["all their turf", "half their RP"]
        prizes.append(f"the end of {target.defender.name}")
    elif target.location:
        frozen = len(campaign.frozen_in(target.location.id))
        prizes.insert(
            0, target.location.name + (f", with {frozen} frozen inside" if frozen else "")
        )
    elif target.area:
        prizes.insert(0, target.area.name)
    if (results := results_due(campaign, target.mission)) and not undefended(campaign, target):
        prizes.insert(0, counted(results, "Standard Result"))
    return listing(prizes) if prizes else "nothing but glory"


def in_brief(campaign: Campaign, target: Target) -> Iterator[str]:
    """The stakes, without the place itself."""
    if target.is_siege:
        yield "ends the team"
    elif target.area and target.location:
        yield target.location.name
    yield from _borough(campaign, target)
    if (results := results_due(campaign, target.mission)) and not campaign.turf:
        yield f"{counted(results, 'roll')} for RP"


def _borough(campaign: Campaign, target: Target) -> Iterator[str]:
    if target.area and turf.completes(campaign, target.area, target.attacker.id):
        yield f"all of {in_prose(target.area.borough)}"
    elif target.area and turf.completes(campaign, target.area, target.defender.id):
        yield f"their hold on {in_prose(target.area.borough)}"


def forecast(campaign: Campaign, target: Target, team: str) -> str:
    """The odds and the stakes, for one of the sides."""
    (own, *theirs), chance = odds(campaign, target, team)
    versus = f"{own} against {' and '.join(map(str, theirs))}, {percent(chance)} to win"
    fight = "Undefended" if undefended(campaign, target) else versus
    if target.scenario:
        fight = f"{target.scenario.name}: {fight}"
    risk = " Lose, and they take turf beside it." if target.area and target.is_siege else ""
    return f"{fight}. At stake: {stakes(campaign, target)}.{risk}"


def odds_explained(campaign: Campaign, target: Target, team: str) -> Iterator[str]:
    """Say how `forecast` comes to its chance."""
    yield forecast(campaign, target, team)
    if undefended(campaign, target):
        yield "The defender can field nobody, so the attack wins without a battle."
        return
    helped = ", with about the help that it would hire" if campaign.house.hired_help else ""
    yield f"Each side counts the strongest force that it may field here{helped}."
    if target.scenario and target.scenario.ratio != 1:
        ratio = target.scenario.ratio
        yield f"The scenario is uneven, so the defender's points count {ratio:g} times."
    yield (
        "The chance is that of dicing the battle out. It goes by the cube of each side's points, "
        "so twice the points wins eight times in nine."
    )
