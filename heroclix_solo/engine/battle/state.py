"""A battle as it stands."""

from typing import Literal

from heroclix_solo.engine.battle.charts import Charts, Effect
from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup, Force, Verdict
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.records import evolve, record

Where = Literal["deck", "map", "ko", "retreated"]


@record
class Fighter:
    figure: Figure
    force: str
    state: Where
    showing: bool  # its dial shows Leadership
    starter: bool = True
    scored_by: str | None = None
    rescued: bool = False


@record
class Turn:
    force: str
    mustering: bool  # cards have been turned, and nothing rolled yet
    placed: tuple[str, ...] = ()
    called: tuple[str, ...] | None = None  # absent members still to roll for
    arriving: str | None = None  # made its roll, and may come in
    dice: Dice = ()
    event: str = ""  # the Combat Event's name
    effect: Effect = "none"  # what is left of it to resolve
    leaders: int | None = None  # counted once, so that a KO in mid-turn leaves the Order alone
    order: int | None = None
    leadership_die: int | None = None
    extra_action: bool = False


@record
class Battle:
    setup: BattleSetup
    charts: Charts
    forces: dict[str, Force]
    fighters: dict[str, Fighter]  # in list order, then in order of arrival
    turns: dict[str, int]  # rolled for, by force
    rotation: tuple[str, ...]  # whoever has waited longest comes first
    roll_off: dict[str, Dice]
    fixed: bool = False  # the player has set the order, so the muster no longer moves it
    trail: tuple[str, ...] = ()  # whose the latest turns were
    movers: tuple[str, ...] = ()  # each force that has moved, the latest last
    turn: Turn | None = None
    top: str | None = None  # the force of the next card
    held: str | None = None  # a real card that came up before its force's turn
    weather: Dice = ()
    beaten: frozenset[str] = frozenset()
    stalemated: bool = False
    may_add: tuple[str, ...] = ()  # forces still to answer a stalemate
    time_called: bool = False
    declared: Verdict | None = None
    outcome: BattleOutcome | None = None

    @staticmethod
    def begin(setup: BattleSetup, charts: Charts) -> "Battle":
        where: Where = "deck" if setup.options.mustering else "map"
        forces = {force.id: force for force in setup.forces}
        fighters = {
            figure.id: Fighter(figure, force.id, where, figure.leadership)
            for force in setup.forces
            for figure in force.figures
        }
        return Battle(setup, charts, forces, fighters, dict.fromkeys(forces, 0), tuple(forces), {})

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def title(self) -> str:
        return " v ".join(force.name for force in self.forces.values())

    @property
    def current(self) -> Turn:
        if self.turn is None:
            raise LookupError("no turn is under way")
        return self.turn

    @property
    def turn_number(self) -> int:
        return sum(self.turns.values()) + bool(self.turn and not self.turn.dice)

    def of(self, force: str | None = None, *states: Where) -> list[Fighter]:
        """One force's fighters, or everyone's, in any of these states."""
        return [
            fighter
            for fighter in self.fighters.values()
            if force in (None, fighter.force) and (not states or fighter.state in states)
        ]

    def found(self, figure: str, state: Where) -> Fighter:
        """The fighter, which must be in this state for an event to make sense."""
        if self.fighters[figure].state != state:
            raise ValueError(f"{figure} is “{self.fighters[figure].state}”, not “{state}”")
        return self.fighters[figure]

    @property
    def deck(self) -> list[Fighter]:
        return self.of(None, "deck")

    def absent(self, force: str) -> list[Figure]:
        return [figure for figure in self.forces[force].reserves if figure.id not in self.fighters]

    def victory_points(self, force: str) -> int:
        return sum(f.figure.cost for f in self.fighters.values() if f.scored_by == force)

    def name(self, force: str) -> str:
        return self.forces[force].name

    def build(self, force: str) -> int:
        return self.forces[force].build or self.setup.build

    def allies(self, force: str) -> list[str]:
        """The forces of its side, itself included."""
        return [each.id for each in self.setup.allies(force)]

    def place(self, purpose: str, force: str = "") -> str:
        """Where a roll falls: by the force's own turn, so a change of order gives no new dice."""
        turn = self.turns[force] + (not (self.turn and self.turn.dice)) if force else 0
        return f"{self.setup.key}/{force}/{turn}/{purpose}"

    def with_turn(self, turn: Turn) -> "Battle":
        return evolve(self, turn=turn)

    def with_fighters(self, *changed: Fighter) -> "Battle":
        return evolve(self, fighters=self.fighters | {f.figure.id: f for f in changed})
