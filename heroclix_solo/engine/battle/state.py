"""A battle as it stands."""

from collections.abc import Callable
from typing import Literal

from attrs import Factory

from heroclix_solo.engine.battle.charts import Charts, Effect, TacticKind
from heroclix_solo.engine.battle.setup import (
    BattleOutcome,
    BattleSetup,
    Deed,
    Force,
    Strike,
    Verdict,
)
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.records import evolve, record

Where = Literal["deck", "map", "ko", "retreated"]
Edge = Literal["north", "east", "south", "west"]
Relief = Literal["event", "order"]  # what takes tokens off as a turn starts

MOST_TOKENS = 2


@record
class Fighter:
    """A figure in this battle, and what has become of it."""

    figure: Figure
    force: str
    state: Where
    showing: bool  # its dial shows Leadership
    starter: bool = True  # it is in the starting force
    scored_by: str | None = None  # the force that scores its KO
    rescued: bool = False  # the Rescue event has brought it back
    guest: bool = False  # brought in, and on none of the force's lists
    replaced: int | None = None  # the highest cost of those that it was swapped in for
    falls: tuple[tuple[str | None, int], ...] = ()  # KOs that it came back from: scorer, points
    marked: bool = False  # its side is out if it falls
    edge: Edge | None = None  # where the scenario has it enter
    spared: bool = False  # it lost an entered result, and the player says that it still stood
    recycled: bool = False  # it has come back as a card
    carrying: bool = False  # it has one of the scenario's prizes
    dropped: bool = False  # it had one when it last left the map
    tokens: int = 0  # before this turn's action

    @property
    def worth(self) -> int:
        """Return the victory points that its KO scores."""
        return max(self.figure.cost, self.replaced or 0)

    def off_the_map(self, state: Where, scored_by: str | None = None) -> "Fighter":
        """Return the fighter KO'd or retreated. It drops any prize that it has."""
        return evolve(self, state=state, scored_by=scored_by, carrying=False, dropped=self.carrying)

    def back_on(self, state: Where) -> "Fighter":
        """Return the fighter back from a KO, whose scorer keeps the points."""
        falls = (*self.falls, (self.scored_by, self.worth))
        return evolve(self.fresh(), state=state, falls=falls)

    def fresh(self) -> "Fighter":
        """Return the fighter with a fresh dial and no tokens."""
        return evolve(self, scored_by=None, showing=self.figure.starts_with_leadership, tokens=0)


@record
class Plan:
    """What the app means to do with a turn. Its lines follow from this, in `lines.py`."""

    tactic: str
    kind: TacticKind
    reason: str
    marks: tuple[str, ...] = ()  # the foe that it goes for, and a second one in a pincer
    mark_reason: str = ""
    streak: int = 1  # turns running with a Tactic of this kind


@record
class Turn:
    """The turn under way. Its fields fill up in the order of `flow.prompt`."""

    force: str
    mustering: bool  # cards have been turned, and nothing rolled yet
    placed: tuple[str, ...] = ()  # the figures whose cards came up
    called: tuple[str, ...] | None = None  # absent members still to roll for
    arriving: str | None = None  # the absent member that made its roll, and may come in
    dice: Dice = ()  # the Deployment Dice
    event: str = ""  # the Combat Event's name
    effect: Effect = "none"  # what is left of that event to resolve
    rallied: bool = False  # the event brought nobody, and became a Rally
    ending: bool = False  # the player has ended it, and is asked whether it scored
    leaders: int | None = None  # counted once, so that a KO in mid-turn leaves the Order alone
    order: int | None = None
    leadership_die: int | None = None
    relieved: tuple[Relief, ...] = ()
    acted: tuple[str, ...] = ()
    plan: Plan | None = None


@record
class Progress:
    """What a force has achieved, besides KOs."""

    points: int = 0  # victory points given by hand
    mission: int = 0  # mission points
    objectives: int = 0  # reports of the scenario's objective
    reported: int = 0  # which of its own turns had the latest report
    reinforced: bool = False  # the Reinforce event has brought it a figure
    clock: int = 0  # its turns when the secret clock was last looked at
    lasted: bool = False  # the secret clock had then run out
    plan: Plan | None = None  # the latest plan that the app made for it


@record
class Battle:
    """Forces and figures are named by their ids throughout."""

    setup: BattleSetup
    charts: Charts
    forces: dict[str, Force]
    fighters: dict[str, Fighter]  # in list order, then in order of arrival
    turns: dict[str, int]  # how many each force has rolled for
    rotation: tuple[str, ...]  # whoever has waited longest comes first
    roll_off: dict[str, Dice]  # each force's totals in the roll to go first
    fixed: bool = False  # the player has set the order, so the muster no longer moves it
    movers: tuple[str, ...] = ()  # each force that has moved, the latest last
    turn: Turn | None = None
    top: str | None = None  # the force of the next card
    held: str | None = None  # a real card that came up before its force's turn
    weather: Dice = ()
    beaten: frozenset[str] = frozenset()
    beaten_earlier: frozenset[str] = frozenset()  # those that were out before the latest turn
    stalemated: bool = False
    may_add: tuple[str, ...] = ()  # forces still to answer a stalemate
    time_called: bool = False
    declared: Verdict | None = None  # an end that the player or the dice have named
    outcome: BattleOutcome | None = None  # set once the result is confirmed
    tallies: dict[str, Progress] = Factory(dict)
    bench: dict[str, Figure] = Factory(dict)  # swapped-out figures, by their sideline id
    muster_turns: dict[str, int] = Factory(dict)  # each force's turns up to the deck's last card
    strikes: tuple[Strike, ...] = ()  # every KO that stands or was come back from, in order
    deeds: tuple[Deed, ...] = ()
    best: str | None = None  # the player's pick as the battle's best figure
    # A force, a marker and perhaps the figure that searches it, until the app answers.
    searching: tuple[str, int, str | None] | None = None
    searched: tuple[int, ...] = ()
    discovered: bool = False  # the real marker has been found
    picking: int | None = None  # how many options there are, until the app picks one
    picks: int = 0
    used: frozenset[tuple[str, str]] = frozenset()  # each trait ticked off: its owner, and its key

    @staticmethod
    def begin(setup: BattleSetup, charts: Charts) -> "Battle":
        def start(force: str) -> Where:
            whole = setup.part(force).arrives == "whole"
            return "deck" if setup.options.mustering and not whole else "map"

        forces = {force.id: force for force in setup.forces}
        fighters = {
            figure.id: Fighter(figure, force.id, start(force.id), figure.starts_with_leadership)
            for force in setup.forces
            for figure in force.figures
        }
        turns, tallies = dict.fromkeys(forces, 0), dict.fromkeys(forces, Progress())
        return Battle(setup, charts, forces, fighters, turns, tuple(forces), {}, tallies=tallies)

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def has_begun(self) -> bool:
        """Return whether any force has rolled for a turn."""
        return bool(self.movers)

    @property
    def awaits_dicing(self) -> bool:
        return self.declared == Verdict(None, "diced")

    @property
    def title(self) -> str:
        sides = self.setup.sides.values()
        return " v ".join(" & ".join(self.name(force.id) for force in side) for side in sides)

    @property
    def winners(self) -> tuple[str, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def current(self) -> Turn:
        if self.turn is None:
            raise LookupError("no turn is under way")
        return self.turn

    @property
    def turn_number(self) -> int:
        """Count the turns of all forces, including one that is not yet rolled for."""
        return sum(self.turns.values()) + bool(self.turn and not self.turn.dice)

    def of(self, force: str | None = None, *states: Where) -> list[Fighter]:
        """Return one force's fighters, or everyone's for None, that are in any of these states."""
        return [
            fighter
            for fighter in self.fighters.values()
            if force in (None, fighter.force) and (not states or fighter.state in states)
        ]

    def labels(self, *states: Where) -> dict[str, str]:
        return {f.figure.id: f.figure.label for f in self.of(None, *states)}

    @property
    def names(self) -> dict[str, str]:
        return {force.id: force.name for force in self.forces.values()}

    def found(self, figure: str, state: Where) -> Fighter:
        """Return the fighter, or raise `ValueError` if it is not in this state."""
        if self.fighters[figure].state != state:
            raise ValueError(f"{figure} is “{self.fighters[figure].state}”, not “{state}”")
        return self.fighters[figure]

    @property
    def deck(self) -> list[Fighter]:
        return self.of(None, "deck")

    @property
    def is_mustering(self) -> bool:
        """Return whether the deck holds any card that has not been turned before."""
        return any(not fighter.recycled for fighter in self.deck)

    def absent(self, force: str) -> list[Figure]:
        """Return the force's reserves that have not come into the battle."""
        reserves = self.forces[force].reserves
        return [self.bench.get(f.id, f) for f in reserves if f.id not in self.fighters]

    def victory_points(self, force: str) -> int:
        points = self.tallies[force].points
        for fighter in self.fighters.values():
            if fighter.scored_by == force:
                points += fighter.worth
            points += sum(worth for scorer, worth in fighter.falls if scorer == force)
        return max(0, points)

    def last_strike(self, figure: str) -> Strike | None:
        """Return the figure's latest KO, even if it has come back since."""
        return next((each for each in reversed(self.strikes) if each.figure == figure), None)

    def struck_by(self, figure: str) -> str | None:
        strike = self.last_strike(figure)
        return strike.striker if strike else None

    def mission_points(self, force: str) -> int:
        return self.tallies[force].mission

    def objectives(self, force: str) -> int:
        return self.tallies[force].objectives

    def side_total(self, force: str, count: Callable[[str], int]) -> int:
        return sum(map(count, self.allies(force)))

    def lasted(self, force: str) -> int:
        """Return the number of turns that every force left on this side has had."""
        left = [each for each in self.allies(force) if each not in self.beaten] or [force]
        return min(self.turns[each] for each in left)

    def marked(self, force: str) -> Fighter | None:
        """Return the marked figure of this force's side, if it has one."""
        marked = (fighter for fighter in self.fighters.values() if fighter.marked)
        return next((f for f in marked if f.force in self.allies(force)), None)

    def counts_tokens(self, force: str) -> bool:
        """The tokens of a force that the app commands stay on the table."""
        return self.forces[force].counts_tokens and not self.forces[force].commander

    def name(self, force: str) -> str:
        return self.forces[force].name

    def build(self, force: str) -> int:
        return self.forces[force].build or self.setup.build

    def allies(self, force: str) -> list[str]:
        """Return the ids of the forces on this force's side, itself included."""
        return [each.id for each in self.setup.allies(force)]

    def place(self, purpose: str, force: str = "") -> str:
        """Return the text that, with the seed, fixes a roll.

        It counts the force's own turns, so that a change in the order of turns gives no new dice.
        """
        turn = 0
        if force:
            rolled = self.turn and self.turn.dice
            turn = self.turns[force] if rolled else self.turns[force] + 1
        return f"{self.setup.key}/{force}/{turn}/{purpose}"

    def with_turn(self, turn: Turn) -> "Battle":
        return evolve(self, turn=turn)

    def with_fighters(self, *changed: Fighter) -> "Battle":
        return evolve(self, fighters=self.fighters | {f.figure.id: f for f in changed})

    def with_force(self, force: Force) -> "Battle":
        return evolve(self, forces=self.forces | {force.id: force})

    def with_tally(self, force: str, tally: Progress) -> "Battle":
        return evolve(self, tallies=self.tallies | {force: tally})

    def joined_by(self, figure: Figure, force: str, guest: bool = False) -> "Battle":
        if figure.id in self.fighters:
            raise ValueError(f"{figure.label} is in the battle already")
        fighter = Fighter(
            figure, self.forces[force].id, "map", figure.starts_with_leadership, starter=False
        )
        return self.with_fighters(evolve(fighter, guest=guest))

    def with_leadership(self, figure: str, leadership: bool) -> "Battle":
        """Set whether a dial shows Leadership. In the figure's own turn that corrects the Order."""
        fighter, turn, battle = self.fighters[figure], self.turn, self
        counted = fighter.state == "map" and fighter.showing != leadership
        if counted and turn and turn.force == fighter.force and turn.leaders is not None:
            leaders = max(0, turn.leaders + (1 if leadership else -1))
            battle = battle.with_turn(evolve(turn, leaders=leaders, order=None))
        return battle.with_fighters(evolve(fighter, showing=leadership))

    def corrected(self, figure: Figure) -> "Battle":
        """Replace a figure. The force's list, which a rematch starts from, gets the change too.

        A figure that was swapped in is on no list.
        """
        fighter = self.fighters[figure.id]
        battle = self.with_fighters(evolve(fighter, figure=figure))
        if fighter.replaced is not None or figure.id in self.bench:
            return battle

        def mended(figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
            return tuple(figure if each.id == figure.id else each for each in figures)

        force = self.forces[fighter.force]
        return battle.with_force(
            evolve(force, figures=mended(force.figures), reserves=mended(force.reserves))
        )
