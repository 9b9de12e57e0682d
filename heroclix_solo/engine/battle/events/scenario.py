"""What a scenario brings about. No event holds a secret before it is out."""

from heroclix_solo.engine.battle.events.turns import GaveUp, InBattle, InTurn, Mark
from heroclix_solo.engine.battle.state import Battle, Edge
from heroclix_solo.engine.records import Signed, evolve, record


@record
class FigureMarked(InBattle):
    force: str
    figure: str

    announced = True

    def apply(self, battle: Battle) -> Battle:
        return battle.with_fighters(evolve(battle.fighters[self.figure], marked=True))


@record
class EdgeNamed(InTurn):
    figure: str
    edge: Edge

    def apply(self, battle: Battle) -> Battle:
        return battle.with_fighters(evolve(battle.fighters[self.figure], edge=self.edge))


@record
class CardReturned(InBattle):
    figure: str

    announced = True

    def apply(self, battle: Battle) -> Battle:
        fighter = battle.found(self.figure, "ko").back_on("deck")
        return battle.with_fighters(evolve(fighter, recycled=True))


@record
class ObjectiveScored(Mark):
    force: str
    deed: str
    count: int  # its side's, afterwards
    needed: int
    amount: Signed = 1  # -1 takes a wrong report back

    def apply(self, battle: Battle) -> Battle:
        old = battle.tallies[self.force]
        return battle.with_tally(self.force, evolve(old, objectives=old.objectives + self.amount))


@record
class SearchBegan(Mark):
    force: str
    marker: int

    announced = False
    is_routine = True

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, searching=(battle.forces[self.force].id, self.marker))


@record
class MarkerSearched(Mark):
    force: str
    marker: int
    real: bool = False

    def apply(self, battle: Battle) -> Battle:
        searched = (*battle.searched, self.marker)
        return evolve(battle, searching=None, searched=searched, discovered=self.real)


@record
class ClockChecked(InBattle):
    """After each turn that might have been the secret one."""

    force: str
    turns: int
    alarm: str = ""  # what happened, if it was

    announced = True

    def apply(self, battle: Battle) -> Battle:
        tally = evolve(battle.tallies[self.force], clock=self.turns, lasted=bool(self.alarm))
        return battle.with_tally(self.force, tally)


@record
class ForceRouted(InBattle):
    """Its marked figure has fallen, and the other sides fight on."""

    force: str

    announced = True

    def apply(self, battle: Battle) -> Battle:
        return GaveUp(self.force).apply(battle)


ScenarioEvent = (
    FigureMarked | EdgeNamed | CardReturned | ObjectiveScored | SearchBegan | MarkerSearched
    | ClockChecked | ForceRouted
)  # fmt: skip
