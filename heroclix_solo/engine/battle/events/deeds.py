"""What figures do for a scenario's prize, and the credit that they are given."""

from heroclix_solo.engine.battle.events.turns import InTurn, Mark
from heroclix_solo.engine.battle.setup import Deed
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.records import Signed, evolve, record
from heroclix_solo.engine.traits import Trait

FOUND = "found the real marker"


@record
class ObjectiveScored(Mark):
    force: str
    deed: str
    count: int  # the reports that its side now has
    needed: int
    amount: Signed = 1  # -1 takes a wrong report back
    figure: str | None = None

    def apply(self, battle: Battle) -> Battle:
        deeds, turn = list(battle.deeds), 0
        if self.amount > 0:
            deeds.append(Deed(self.force, self.figure, self.deed))
            turn = battle.turns[self.force]
        else:
            own = [at for at, deed in enumerate(deeds) if deed.force == self.force]
            del deeds[own[-1]]
        if self.figure:
            battle = battle.with_fighters(evolve(battle.fighters[self.figure], carrying=False))
        old = battle.tallies[self.force]
        tally = evolve(old, objectives=old.objectives + self.amount, reported=turn)
        return evolve(battle.with_tally(self.force, tally), deeds=tuple(deeds))


@record
class SearchBegan(Mark):
    force: str
    marker: int
    figure: str | None = None

    announced = False
    is_routine = True

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, searching=(battle.forces[self.force].id, self.marker, self.figure))


@record
class MarkerSearched(Mark):
    """Whoever finds the real marker carries it."""

    force: str
    marker: int
    real: bool = False
    figure: str | None = None

    def apply(self, battle: Battle) -> Battle:
        if self.real and self.figure:
            battle = PrizeGrabbed(self.figure).apply(battle)
            battle = evolve(battle, deeds=(*battle.deeds, Deed(self.force, self.figure, FOUND)))
        searched = (*battle.searched, self.marker)
        return evolve(battle, searching=None, searched=searched, discovered=self.real)


@record
class PrizeGrabbed(Mark):
    figure: str
    taken_from: str | None = None  # its last carrier, if no drop was reported

    def apply(self, battle: Battle) -> Battle:
        if self.taken_from:
            battle = PrizeDropped(self.taken_from).apply(battle)
        return battle.with_fighters(evolve(battle.found(self.figure, "map"), carrying=True))


@record
class PrizeDropped(Mark):
    figure: str

    def apply(self, battle: Battle) -> Battle:
        return battle.with_fighters(evolve(battle.fighters[self.figure], carrying=False))


@record
class TurnEnding(InTurn):
    """The player has ended a turn that may have scored, and is asked whether it did."""

    force: str

    is_routine = True

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(evolve(battle.current, ending=True))


@record
class StrikerNamed(Mark):
    """The player says who struck a figure's latest KO, or that nobody did."""

    figure: str
    striker: str | None = None

    def apply(self, battle: Battle) -> Battle:
        latest = battle.last_strike(self.figure)
        if latest is None:
            raise ValueError(f"{self.figure} has not been KO'd")
        named = evolve(latest, striker=self.striker)
        strikes = tuple(named if each is latest else each for each in battle.strikes)
        return evolve(battle, strikes=strikes)


@record
class BestPicked(Mark):
    figure: str

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, best=battle.fighters[self.figure].figure.id)


@record
class TraitUsed(Mark):
    """An edge or a favour that works once a battle is ticked off."""

    owner: str  # a figure or a force
    trait: Trait

    def apply(self, battle: Battle) -> Battle:
        return evolve(battle, used=battle.used | {(self.owner, self.trait.key)})
