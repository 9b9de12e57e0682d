"""What a battle is given, and what it gives back."""

from collections.abc import Container, Iterable
from typing import Literal

from heroclix_solo.engine.battle.charts import Difficulty, Options, Part, Scenario, Temperament
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.records import record

FEWEST_FORCES, MOST_FORCES = 2, 8
MOST_FIGURES = 1000

How = Literal[
    "last_standing", "together", "points", "time", "lasted", "objective", "stalemate", "entered",
    "diced", "walkover", "marked", "mission_points",
]  # fmt: skip


@record
class Reinforcements:
    """2d6 for each absent member, at the start of the force's own turns."""

    roll: int = 10  # this or more brings it in
    turns: tuple[int, ...] = ()  # empty for every turn
    most: int | None = None  # members rolled for, named first


@record
class Force:
    id: str
    name: str
    figures: tuple[Figure, ...]
    reserves: tuple[Figure, ...] = ()  # a list's sideline, or a team's absent members
    extras: int = 0  # points of feats and equipment with no bearer
    reinforcements: Reinforcements | None = None
    reinforce_event: bool = True
    wins_after: int | None = None
    bystander: bool = False  # the battle does not wait for it to fall or to finish its turns
    side: str = ""  # the same for allies; empty for a side of its own
    build: int | None = None  # None shares the battle's
    leader: str | None = None  # the figure that holds its team's title
    commander: Temperament | None = None  # None is the player
    difficulty: Difficulty = "normal"
    grudge: str | None = None  # the force that an avenger has a score to settle with
    may_withdraw: bool = True
    counts_tokens: bool = False  # for the player's force; the app always counts its own

    @property
    def everyone(self) -> tuple[Figure, ...]:
        return (*self.figures, *self.reserves)

    @property
    def points(self) -> int:
        return self.extras + sum((figure.points or 0) + figure.feats for figure in self.figures)


def sides_of(forces: Iterable[Force]) -> dict[str, list[Force]]:
    sides: dict[str, list[Force]] = {}
    for force in forces:
        sides.setdefault(force.side or force.id, []).append(force)
    return sides


@record
class BattleSetup:
    forces: tuple[Force, ...]  # the first one's side attacks
    build: int
    options: Options = Options()
    key: str = ""  # tells this battle's dice from those of others in the same game
    title: str = ""
    turn_limit: int | None = None
    friendly: bool = True  # a quick battle: time may be called, and anyone may reinforce
    stalemates: bool = False
    wins_together: str | None = None  # the force that wins if the last ones fall together
    wins_on_time: str | None = None  # None leaves it to victory points
    objective: str = ""
    objective_turns: int = 0
    scenario: Scenario | None = None
    place: str = ""  # the site's name
    table_map: str = ""
    weather: Dice = ()  # rolled beforehand
    may_call_time: bool = False  # though it is not friendly

    @property
    def sides(self) -> dict[str, list[Force]]:
        return sides_of(self.forces)

    def side(self, force: str) -> str:
        return {each.id: each.side for each in self.forces}[force] or force

    def allies(self, force: str) -> list[Force]:
        """The forces of its side, itself included."""
        return self.sides[self.side(force)]

    @property
    def parts(self) -> tuple[Part, Part]:
        scenario = self.scenario
        return (scenario.attacker, scenario.defender) if scenario else (_NO_PART, _NO_PART)

    def part(self, force: str) -> Part:
        attacker, defender = self.parts
        return attacker if self.side(force) == self.side(self.forces[0].id) else defender

    @property
    def has_other_ways_to_win(self) -> bool:
        """Return whether a side can win without beating every enemy, and before time is up."""
        parts = any(part.objective or part.marked or part.wins_after for part in self.parts)
        return parts or bool(self.objective) or any(force.wins_after for force in self.forces)

    def wins_after(self, force: str) -> int | None:
        """The turns that it wins by lasting, as the scenario or else the mission has it."""
        return self.part(force).wins_after or {f.id: f.wins_after for f in self.forces}[force]


_NO_PART = Part()


@record
class Verdict:
    winner: str | None  # the first force of the winning side; None is a tie
    how: How


@record
class BattleOutcome:
    """The same whether the battle was played, entered or diced out."""

    winner: str | None
    how: How
    ko: tuple[str, ...] = ()
    retreated: tuple[str, ...] = ()
    rescued: tuple[str, ...] = ()  # KO'd at some time, whatever their end
    arrived: tuple[str, ...] = ()  # not in a starting force
    turns: int = 0
    allies: tuple[str, ...] = ()  # the forces that share the win

    @property
    def winners(self) -> tuple[str, ...]:
        return (self.winner, *self.allies) if self.winner else ()

    def among(self, forces: Container[str], figures: Container[str]) -> "BattleOutcome":
        """The outcome, which must name only these for an event to make sense."""
        named = (*self.ko, *self.retreated, *self.rescued, *self.arrived)
        strangers = [figure for figure in named if figure not in figures]
        strangers += [force for force in self.winners if force not in forces]
        if strangers:
            raise KeyError(strangers[0])
        return self
