"""The muster, the turns and the end, and what every battle event shares."""

from abc import abstractmethod
from typing import Literal

from heroclix_solo.engine.battle.charts import Charts, Effect
from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup, How, Verdict
from heroclix_solo.engine.battle.state import Battle, Turn
from heroclix_solo.engine.events import Attempt, Event, Rolled
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.records import evolve, record

Cause = Literal["roll", "event", "stalemate", "correction"]
WhyNobody = Literal["declined", "denied", "nobody", "nobody_ko", "spent"]


@record
class BattleBegan(Event):
    """The first event of a quick battle."""

    setup: BattleSetup
    charts: Charts

    def begin(self) -> Battle:
        return Battle.begin(self.setup, self.charts)


class InBattle(Event):
    """An event that changes a battle, whether it is a quick one or part of a longer game."""

    @abstractmethod
    def apply(self, battle: Battle) -> Battle: ...


class InTurn(InBattle):
    """A step of a turn's own sequence, which is played again when a roll is replaced."""

    within_turn = True


class Mark(InTurn):
    """Something that the player reports from the table, at any prompt."""

    survives_reroll = True
    announced = True


@record
class WeatherRolled(Rolled, InBattle):
    """It has one die for each of the two rolls. A pick counts as the same result twice."""

    names: tuple[str, ...]
    picked: bool = False

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, weather=self.dice)


@record
class FirstRolled(Rolled, InBattle):
    """A force rolls to go first, in a battle with no muster."""

    force: str

    def apply(self, battle: Battle) -> Battle:
        totals = (*battle.roll_off.get(self.force, ()), self.total)
        return evolve(battle, roll_off=battle.roll_off | {self.force: totals})


@record
class TurnBegan(InBattle):
    force: str
    muster: bool = False

    def apply(self, battle: Battle) -> Battle:
        if battle.turn:
            raise ValueError("a turn cannot begin inside another")
        at = battle.rotation.index(self.force)
        before, after = battle.rotation[:at], battle.rotation[at + 1 :]
        # A card sends only its own force to the back. Otherwise the whole order goes round.
        others = before + after if self.muster and not battle.fixed else after + before
        return evolve(
            battle,
            turn=Turn(self.force, self.muster),
            rotation=(*others, self.force),
            beaten_earlier=battle.beaten,
        )


@record
class CardDrawn(InBattle):
    force: str
    figure: str

    def apply(self, battle: Battle) -> Battle:
        if not battle.fighters[self.figure].force == self.force == battle.current.force:
            raise ValueError("a card is turned in its own force's turn")
        turn = evolve(battle.current, placed=(*battle.current.placed, self.figure))
        battle = battle.with_fighters(evolve(battle.found(self.figure, "deck"), state="map"))
        return evolve(battle, turn=turn, top=None, held=None)


@record
class NextCardSeen(InBattle):
    """The save holds only its force, unless the player turned a real card and so knows it."""

    force: str
    held: str | None = None

    is_routine = True

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, top=self.force, held=self.held)


@record
class ReinforcementsCalled(InTurn):
    force: str
    figures: tuple[str, ...]

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(evolve(battle.current, called=self.figures))


@record
class ReinforcementRolled(Attempt, InTurn):
    force: str
    figure: str
    needed: int

    def apply(self, battle: Battle) -> Battle:
        called = tuple(other for other in battle.current.called or () if other != self.figure)
        arriving = self.figure if self.succeeded else None
        turn = evolve(battle.current, called=called, arriving=arriving, mustering=False)
        return battle.with_turn(turn)


@record
class FigureArrived(InTurn):
    force: str
    figure: Figure
    cause: Cause

    @property
    def survives_reroll(self) -> bool:
        return self.cause in ("stalemate", "correction")

    def apply(self, battle: Battle) -> Battle:
        if self.cause == "event":
            tally = evolve(battle.tallies[self.force], reinforced=True)
            battle = battle.with_tally(self.force, tally)
        return _settled(battle.joined_by(self.figure, self.force), self.cause)


@record
class NobodyCame(InTurn):
    force: str
    cause: Cause
    why: WhyNobody
    rally: bool = False  # The doubles are a Rally instead.

    def apply(self, battle: Battle) -> Battle:
        if self.rally:
            battle = battle.with_turn(evolve(battle.current, rallied=True))
        return _settled(battle, self.cause)


def _settled(battle: Battle, cause: Cause) -> Battle:
    """Close the reinforcement roll or the Combat Event that offered an arrival."""
    if cause == "roll":
        return battle.with_turn(evolve(battle.current, arriving=None))
    if cause == "event":
        return battle.with_turn(evolve(battle.current, effect="none"))
    return battle


@record
class DiceRolled(Rolled, InTurn):
    """A force rolls its Deployment Dice."""

    force: str
    event: str = ""
    effect: Effect = "none"

    def apply(self, battle: Battle) -> Battle:
        if battle.current.force != self.force or battle.current.dice:
            raise ValueError("a force rolls once, in its own turn")
        turn = evolve(battle.current, dice=self.dice, event=self.event, effect=self.effect)
        turns = battle.turns | {self.force: battle.turns[self.force] + 1}
        in_muster = any(not battle.fighters[figure].recycled for figure in turn.placed)
        return evolve(
            battle,
            turn=evolve(turn, mustering=False),
            turns=turns,
            muster_turns=turns if in_muster else battle.muster_turns,
            movers=(*(force for force in battle.movers if force != self.force), self.force),
        )


@record
class FigureRescued(InTurn):
    force: str
    figure: str

    def apply(self, battle: Battle) -> Battle:
        new = evolve(battle.found(self.figure, "ko").fresh(), state="map", rescued=True)
        return _settled(battle.with_fighters(new), "event")


@record
class OrderGiven(InTurn):
    force: str
    order: int
    name: str
    higher: int  # the higher of the two dice
    leaders: int = 0

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(evolve(battle.current, order=self.order, leaders=self.leaders))


@record
class LeadershipRolled(Attempt, InTurn):
    force: str
    needed: int
    sure_action: bool = False  # The edition always gives the action, so the die is for a token.

    @property
    def extra_action(self) -> bool:
        return self.sure_action or self.succeeded

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(evolve(battle.current, leadership_die=self.total))


@record
class LeadershipSwitched(Mark):
    figure: str
    showing: bool

    def apply(self, battle: Battle) -> Battle:
        return battle.with_leadership(self.figure, self.showing)


@record
class TurnEnded(InBattle):
    force: str
    skipped: bool = False  # its cards arrived after its last allowed turn

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, turn=None)


@record
class GaveUp(InBattle):
    force: str

    def apply(self, battle: Battle) -> Battle:
        left = battle.of(self.force, "map", "deck")
        battle = battle.with_fighters(*(each.off_the_map("retreated") for each in left))
        if battle.top == self.force:
            battle = evolve(battle, top=None, held=None)
        may_add = tuple(force for force in battle.may_add if force != self.force)
        return evolve(battle, beaten=battle.beaten | {self.force}, may_add=may_add)


@record
class ForceBeaten(InBattle):
    force: str

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, beaten=battle.beaten | {self.force})


@record
class RotationChanged(Mark):
    rotation: tuple[str, ...]

    def apply(self, battle: Battle) -> Battle:
        if sorted(self.rotation) != sorted(battle.forces):
            raise ValueError("the order must name each force once")
        return evolve(battle, rotation=self.rotation, fixed=True)


@record
class StalemateDeclared(InBattle):
    may_add: tuple[str, ...] = ()

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, stalemated=True, may_add=self.may_add)


@record
class StalemateAnswered(InBattle):
    force: str

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, may_add=tuple(f for f in battle.may_add if f != self.force))


@record
class TimeCalled(InBattle):
    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, time_called=True, turn=None, may_add=())


@record
class WinnerDeclared(InBattle):
    """The player ends the battle, with a second stalemate or by entering its result."""

    how: How
    winner: str | None = None

    def apply(self, battle: Battle) -> Battle:
        if self.how == "entered":
            battle = _all_on_the_map(battle)
        return _declared(battle, Verdict(self.winner, self.how))


@record
class DicedOut(InBattle):
    winner: str
    chance: int  # the winner's, in percent

    def apply(self, battle: Battle) -> Battle:
        return _declared(_all_on_the_map(battle), Verdict(self.winner, "diced"))


@record
class DicingAsked(InBattle):
    def apply(self, battle: Battle) -> Battle:
        return _declared(battle, Verdict(None, "diced"))


def _all_on_the_map(battle: Battle) -> Battle:
    """Turn every card, so that each figure can be given its end."""
    return battle.with_fighters(*(evolve(each, state="map") for each in battle.deck))


def _declared(battle: Battle, verdict: Verdict) -> Battle:
    return evolve(battle, declared=verdict, turn=None, may_add=())


@record
class BattleEnded(InBattle):
    outcome: BattleOutcome

    def apply(self, battle: Battle) -> Battle:
        outcome = self.outcome.among(battle.forces, battle.fighters)
        return evolve(battle, outcome=outcome, turn=None)
