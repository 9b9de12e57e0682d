"""What a battle is given, and what it gives back."""

from collections.abc import Container, Iterable
from typing import Literal

from heroclix_solo.engine.battle.charts import Difficulty, Options, Part, Scenario, Temperament
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.records import record
from heroclix_solo.engine.traits import Trait

FEWEST_FORCES, MOST_FORCES = 2, 8
MOST_FIGURES = 1000
_PLAIN = Scenario()

How = Literal[
    "last_standing", "together", "points", "time", "lasted", "objective", "stalemate", "entered",
    "diced", "walkover", "marked", "mission_points", "rout", "objectives",
]  # fmt: skip


@record
class Reinforcements:
    """When a force rolls 2d6 for its absent members, which it does as its turn starts."""

    roll: int = 10  # this or more brings it in
    turns: tuple[int, ...] = ()  # empty for every turn
    most: int | None = None  # it rolls for so many at most, whom it names first


@record
class Force:
    """The figures that one commander brings, and the rules that apply to them alone."""

    id: str
    name: str
    figures: tuple[Figure, ...]
    reserves: tuple[Figure, ...] = ()  # a list's sideline, or a team's absent members
    extras: int = 0  # points of feats and equipment with no bearer
    reinforcements: Reinforcements | None = None
    reinforce_event: bool = True  # False makes that Combat Event do nothing
    bystander: bool = False  # a peacekeeper: the battle ends without waiting for it
    side: str = ""  # the same for allies; empty for a side of its own
    build: int | None = None  # None shares the battle's
    leader: str | None = None  # the figure that holds its team's title
    commander: Temperament | None = None  # None is the player
    difficulty: Difficulty = "normal"
    grudge: str | None = None  # the force that an avenger has a score to settle with
    may_withdraw: bool = True
    forfeit: str = ""  # what giving up before any KO would cost it, as a warning
    defends_headquarters: bool = False  # so it is never routed
    counts_tokens: bool = False  # for the player's force; the app always counts its own
    favour: Trait | None = None

    @property
    def everyone(self) -> tuple[Figure, ...]:
        return (*self.figures, *self.reserves)

    @property
    def points(self) -> int:
        return self.extras + sum((figure.points or 0) + figure.feats for figure in self.figures)


def sides_of(forces: Iterable[Force]) -> dict[str, list[Force]]:
    """Group the forces by side, each under the id of its first force."""
    sides: dict[str, list[Force]] = {}
    for force in forces:
        sides.setdefault(force.side or force.id, []).append(force)
    return {allies[0].id: allies for allies in sides.values()}


@record
class Threat:
    """How much the enemy has grown against the player. `threat.py` has the rules."""

    percent: int
    player: str  # the force whose Threat it is
    counts: bool = True  # False for a battle whose result is not remembered
    grudge: str = ""  # the name of an enemy leader who beat the player, and is back


@record
class BattleSetup:
    """All that is settled before the first card."""

    forces: tuple[Force, ...]  # the first one's side attacks
    build: int  # the build total, which sets the actions
    options: Options = Options()
    key: str = ""  # tells this battle's dice from those of others in the same game
    title: str = ""
    turn_limit: int | None = None
    quick: bool = True  # it is no part of a campaign or a war, so its figures end with it
    stalemates: bool = False  # a stalemate may be declared [3.51]
    wins_together: str | None = None  # the force that wins if the last ones fall together
    wins_on_time: str | None = None  # None leaves it to victory points
    scenario: Scenario | None = None
    place: str = ""  # the site's name
    table_map: str = ""
    weather: Dice = ()  # the weather dice, if they were rolled beforehand
    may_call_time: bool = False  # a quick battle always allows that
    threat: Threat | None = None

    @property
    def sides(self) -> dict[str, list[Force]]:
        return sides_of(self.forces)

    @property
    def is_evening(self) -> bool:
        """Return whether the battle is played by the rules that fit it into an evening."""
        return self.options.length == "evening"

    @property
    def size(self) -> str:
        """The size in words. A quick battle of two gives their real points, if known."""
        costs = [figure.points for force in self.forces for figure in force.figures]
        if len(self.forces) > 2 or None in costs or not self.quick:
            return f"{self.build} points"
        return " v ".join(f"{force.points:,}" for force in self.forces) + " points"

    def allies(self, force: str) -> list[Force]:
        """Return the forces of this force's side, itself included."""
        own = {each.id: each for each in self.forces}[force]
        return [each for each in self.forces if each.side == own.side] if own.side else [own]

    def side(self, force: str) -> str:
        """Return the id of this force's side, which is that of the side's first force."""
        return self.allies(force)[0].id

    @property
    def terms(self) -> Scenario:
        """Return the scenario, or a plain one for a battle that has none."""
        return self.scenario or _PLAIN

    def part(self, force: str) -> Part:
        """Return the part that the scenario gives this force."""
        first = self.allies(force)[0]
        if first.bystander:
            return self.terms.peacekeeper
        return self.terms.attacker if first is self.forces[0] else self.terms.defender


@record
class Verdict:
    winner: str | None  # the first force of the winning side; None is a tie
    how: How


@record
class Strike:
    """One KO, and who struck the blow, if that was entered or drawn."""

    figure: str
    striker: str | None = None
    turn: int = 0


@record
class Deed:
    """Something that was done towards the scenario's objective."""

    force: str
    figure: str | None  # None if the report named only the force
    text: str  # in the past tense, such as "carried a marker off"


@record
class BattleOutcome:
    """How a battle ended, in one shape whether it was played, entered or diced out."""

    winner: str | None
    how: How
    ko: tuple[str, ...] = ()
    retreated: tuple[str, ...] = ()
    rescued: tuple[str, ...] = ()  # KO'd at some time, whatever their end
    arrived: tuple[str, ...] = ()  # not in a starting force
    turns: int = 0
    allies: tuple[str, ...] = ()  # the forces that share the win
    strikes: tuple[Strike, ...] = ()  # each KO whose striker is known, even if a rescue followed
    deeds: tuple[Deed, ...] = ()  # each deed whose figure is known
    best: str | None = None  # the battle's best figure

    @property
    def winners(self) -> tuple[str, ...]:
        return (self.winner, *self.allies) if self.winner else ()

    def among(self, forces: Container[str], figures: Container[str]) -> "BattleOutcome":
        """Return the outcome, or raise `KeyError` if it names a force or figure outside these."""
        named = [*self.ko, *self.retreated, *self.rescued, *self.arrived, self.best]
        named += [each for strike in self.strikes for each in (strike.figure, strike.striker)]
        named += [deed.figure for deed in self.deeds]
        strangers = [figure for figure in named if figure and figure not in figures]
        strangers += [force for force in self.winners if force not in forces]
        if strangers:
            raise KeyError(strangers[0])
        return self
