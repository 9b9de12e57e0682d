"""A mission that a team could choose, with its odds and its stakes."""

from collections.abc import Iterator
from functools import cached_property

from attrs import frozen

from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.dicing import chances, in_percent, might
from heroclix_solo.engine.budget import Budget
from heroclix_solo.engine.campaign import captives, favours, forces, pressure, turf
from heroclix_solo.engine.campaign.events.missions import MissionChosen
from heroclix_solo.engine.campaign.matching import Matching
from heroclix_solo.engine.campaign.rules import Mission, Role
from heroclix_solo.engine.campaign.state import Campaign, Location, Neighbourhood, Team
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.prompts import Move
from heroclix_solo.engine.text import counted, listing


@frozen(slots=False)
class Target:
    """A mission against one team, at one moment of a campaign."""

    campaign: Campaign
    catalogue: Catalogue
    key: str  # the mission's
    attacker: Team
    defender: Team
    location: Location | None = None
    peacekeeper: Team | None = None
    area: Neighbourhood | None = None

    @cached_property
    def mission(self) -> Mission:
        return self.campaign.mission(self.key)

    @cached_property
    def scenario(self) -> Scenario | None:
        return self.campaign.scenario(self.area.scenario) if self.area else None

    @property
    def ratio(self) -> float:
        """The scenario means the attacker to have this many times the defender's points."""
        return self.scenario.ratio if self.scenario else 1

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
        # After the mission's key come the defender and any peacekeeper.
        return ("attack", self.key.replace("_", "-").replace(" ", "-"), *self.teams[1:])

    @property
    def undefended(self) -> bool:
        return bool(forces.why_cannot_field(self.campaign, self.mission, "defender", self.defender))

    @property
    def results(self) -> int:
        """The winner rolls this many Standard Results."""
        return self.campaign.results_due(self.key)

    @property
    def threat(self) -> int | None:
        """This is the percentage that scales a rival's ceiling, if it faces the player alone."""
        player = pressure.facing_the_app([self.attacker], [self.defender])
        if player is None or self.peacekeeper:
            return None
        return pressure.threat_of(self.campaign, player)

    def ceiling(self, role: Role) -> int:
        """Return the side's limit. The smaller side of an uneven scenario has less than usual."""
        share = min(1, self.ratio if role == "attacker" else 1 / self.ratio)
        if self.threat and self.sides[role].runner:
            share *= self.threat / 100
        return max(1, round(forces.ceiling(self.mission, role) * share))

    @property
    def chosen(self) -> MissionChosen:
        """This is the event that would begin the mission, but for the name of its site."""
        as_written = self.ratio == 1 and self.threat is None
        return MissionChosen(
            self.attacker.id,
            self.key,
            self.mission.name,
            self.mission.rule,
            self.defender.id,
            location=self.location.id if self.location else None,
            peacekeeper=self.peacekeeper.id if self.peacekeeper else None,
            neighbourhood=self.area.id if self.area else None,
            scenario=self.scenario.key if self.scenario else "",
            ceilings=() if as_written else tuple(map(self.ceiling, self.sides)),
            threat=self.threat,
        )

    @cached_property
    def _matching(self) -> Matching:
        return Matching(self.chosen.apply(self.campaign), self.catalogue)

    @property
    def budgets(self) -> list[Budget]:
        """These are the figures that each side would choose from, with any hired help."""
        return list(self._matching.budgets.values())

    def points(self) -> list[int]:
        """Return the points of each side's strongest force."""
        return [budget.strength for budget in self.budgets]

    def _might(self, team: str, force: Budget) -> int:
        members = self._matching.campaign.teams[team].members
        figures = [members[each].figure for each in force.proposal]
        return might(figures, favours.best(self.campaign, team))

    def chance(self, team: str, force: Budget | None = None) -> float:
        """Return the team's chance if the battle is diced out, with that force or its strongest."""
        if self.undefended:
            return float(team == self.attacker.id)
        fielded = self._matching.budgets | ({team: force} if force else {})
        points = [self._might(each, fielded[each]) for each in self.teams]
        if self.scenario:  # An uneven scenario is an even fight at its own ratio.
            points[0] *= self.scenario.defender.share
            points[1] *= self.scenario.attacker.share
        return chances(points)[self.teams.index(team)]


def percent(chance: float) -> str:
    return f"{in_percent(chance)}%"


def stakes(target: Target) -> str:
    """Say what the attacker stands to win."""
    campaign, location = target.campaign, target.location
    prizes = [f"freeing {name}" for name in _captives(target)]
    if target.results and not target.undefended:
        prizes.append(counted(target.results, "Standard Result"))
    if target.is_siege:
        owned = [each.name for each in campaign.owned_by(target.defender.id)]
        prizes += ["all their turf", "half their RP"] if campaign.turf else owned
        return listing([*prizes, f"the end of {target.defender.name}"])
    if location:
        frozen = len(campaign.frozen_in(location.id))
        prizes.append(f"{location.name}, with {frozen} frozen inside" if frozen else location.name)
    elif target.area:
        prizes.append(target.area.name)
    if target.area and target.area.favour:
        prizes.append(f"the favour {target.area.favour.name}")
    return listing([*prizes, *_borough(target)] or ["nothing but glory"])


def in_brief(target: Target) -> Iterator[str]:
    """Yield the stakes for a list of missions, whose rows already name the place."""
    held = captives.held_in(target.campaign, target.ground) if target.ground else []
    if freed := _captives(target):
        yield f"frees {listing(freed)}"
    elif held:
        yield f"holds {listing(member.figure.label for _, member in held)}"
    if target.is_siege:
        yield "ends the team"
    elif target.area and target.location:
        yield target.location.name
    yield from _borough(target)
    if target.area and target.area.favour:  # It is last, or what followed would read as favours.
        yield f"favour: {target.area.favour.name}"
    if target.results and not target.area:
        yield f"{counted(target.results, 'roll')} for RP"


def _captives(target: Target) -> list[str]:
    held = captives.freed_by_winning(target.campaign, target.ground, target.attacker.id)
    return [member.figure.label for member in held]


def _borough(target: Target) -> Iterator[str]:
    """Yield the borough that a win would make whole, or would break up."""
    area = target.area
    if area and turf.completes(target.campaign, area, target.attacker.id):
        yield f"all of {in_prose(area.borough)}"
    elif area and turf.completes(target.campaign, area, target.defender.id):
        yield f"their hold on {in_prose(area.borough)}"


def forecast(target: Target, team: str) -> str:
    """Give the odds for one of the sides, and the stakes."""
    points = target.points()
    own = points.pop(target.teams.index(team))
    fight = f"{own} against {listing(map(str, points))}, {percent(target.chance(team))} to win"
    if target.undefended:
        fight = "Undefended"
    if target.scenario:
        fight = f"{target.scenario.name}: {fight}"
    risk = " Lose, and they take turf beside it." if target.area and target.is_siege else ""
    return f"{fight}. At stake: {stakes(target)}.{risk}"


def odds_explained(target: Target, team: str) -> Iterator[str]:
    """Say how `forecast` comes to its chance."""
    yield forecast(target, team)
    if target.undefended:
        yield "The defender can field nobody, so the attack wins without a battle."
        return
    helped = ", with any help that it would hire" if target.campaign.house.hired_help else ""
    yield f"Each side counts the strongest force that it may field here{helped}."
    if target.threat:
        yield f"The rival's ceiling is {target.threat}% of the usual, as it faces you."
    if target.ratio != 1:
        yield f"The scenario is uneven, so the defender's points count {target.ratio:g} times."
    yield (
        "The chance is that of dicing the battle out. It goes by the cube of each side's points, "
        "so twice the points wins eight times in nine."
    )
