"""Action tokens, and the plans of the forces that the app commands."""

from heroclix_solo.engine.battle.charts import Difficulty, Temperament
from heroclix_solo.engine.battle.events.turns import InBattle, InTurn, Mark
from heroclix_solo.engine.battle.state import MOST_TOKENS, Battle, Plan, Relief
from heroclix_solo.engine.records import evolve, record


def _counted_afresh(battle: Battle, force: str) -> Battle:
    battle = battle.with_fighters(*(evolve(fighter, tokens=0) for fighter in battle.of(force)))
    if battle.turn and battle.turn.force == force and battle.turn.order:
        # The player has already taken this turn's tokens off, on the table.
        return battle.with_turn(evolve(battle.turn, relieved=("event", "order")))
    return battle


@record
class CommandChanged(Mark):
    force: str
    commander: Temperament | None = None
    difficulty: Difficulty = "normal"

    def apply(self, battle: Battle) -> Battle:
        if battle.forces[self.force].commander and self.commander is None:
            battle = _counted_afresh(battle, self.force)
        if battle.turn and battle.turn.force == self.force and self.commander is None:
            battle = battle.with_turn(evolve(battle.turn, plan=None))
        force = evolve(battle.forces[self.force], commander=self.commander)
        return battle.with_force(evolve(force, difficulty=self.difficulty))


@record
class CountingSwitched(Mark):
    force: str
    counts_tokens: bool

    def apply(self, battle: Battle) -> Battle:
        if not battle.counts_tokens(self.force):
            battle = _counted_afresh(battle, self.force)
        force = battle.forces[self.force]
        return battle.with_force(evolve(force, counts_tokens=self.counts_tokens))


@record
class TokensCorrected(Mark):
    figure: str
    tokens: int  # before this turn's action

    def apply(self, battle: Battle) -> Battle:
        if self.tokens > MOST_TOKENS:
            raise ValueError(f"a figure has {MOST_TOKENS} tokens at most")
        return battle.with_fighters(evolve(battle.found(self.figure, "map"), tokens=self.tokens))


@record
class TokensShed(InTurn):
    """A Combat Event or an Order takes one token off each of these figures."""

    force: str
    cause: Relief
    figures: tuple[str, ...] = ()

    def apply(self, battle: Battle) -> Battle:
        fighters = (battle.fighters[each] for each in self.figures)
        battle = battle.with_fighters(*(evolve(f, tokens=max(0, f.tokens - 1)) for f in fighters))
        turn = battle.current
        return battle.with_turn(evolve(turn, relieved=(*turn.relieved, self.cause)))


@record
class TokensTaken(InBattle):
    """As a turn ends: those who acted take one, and the rest lose theirs."""

    force: str
    figures: tuple[str, ...] = ()

    is_routine = True

    def apply(self, battle: Battle) -> Battle:
        fighters = (
            evolve(f, tokens=min(f.tokens + 1, MOST_TOKENS) if f.figure.id in self.figures else 0)
            for f in battle.of(self.force, "map")
        )
        return battle.with_fighters(*fighters)


@record
class Acted(Mark):
    figure: str

    announced = False
    is_routine = True

    def apply(self, battle: Battle) -> Battle:
        turn = battle.current
        if battle.found(self.figure, "map").force != turn.force or self.figure in turn.acted:
            raise ValueError("a figure acts once, in its own force's turn")
        return battle.with_turn(evolve(turn, acted=(*turn.acted, self.figure)))


@record
class Skipped(Mark):
    """It did not act after all."""

    figure: str

    is_routine = True

    def apply(self, battle: Battle) -> Battle:
        turn = battle.current
        figure = battle.fighters[self.figure].figure.id
        acted = tuple(each for each in turn.acted if each != figure)
        return battle.with_turn(evolve(turn, acted=acted))


@record
class PlanMade(InTurn):
    force: str
    plan: Plan
    mended: bool = False

    @property
    def is_routine(self) -> bool:
        return self.mended

    def apply(self, battle: Battle) -> Battle:
        if battle.current.force != self.force:
            raise ValueError("a plan is made in its own force's turn")
        if strangers := set(self.plan.marks) - battle.fighters.keys():
            raise KeyError(min(strangers))
        battle = battle.with_tally(self.force, evolve(battle.tallies[self.force], plan=self.plan))
        return battle.with_turn(evolve(battle.current, plan=self.plan))


@record
class PickAsked(Mark):
    options: int  # 0 for yes or no

    announced = False
    is_routine = True

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, picking=self.options)


@record
class Picked(Mark):
    options: int
    pick: int  # from 1; for yes or no, 1 is yes

    is_routine = True

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, picking=None, picks=battle.picks + 1)
