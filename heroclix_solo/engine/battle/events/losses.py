"""KOs and retreats, and the corrections to them."""

from heroclix_solo.engine.battle.events.turns import Mark
from heroclix_solo.engine.battle.setup import Strike
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.records import evolve, record


@record
class KnockedOut(Mark):
    figure: str
    scored_by: str | None = None
    points: int = 0
    struck_by: str | None = None

    def apply(self, battle: Battle) -> Battle:
        fallen = battle.found(self.figure, "map").off_the_map("ko", self.scored_by)
        strike = Strike(self.figure, self.struck_by, battle.turn_number)
        return evolve(battle.with_fighters(fallen), strikes=(*battle.strikes, strike))


@record
class ScoreMoved(Mark):
    """The points for a figure's latest KO go to another force, or to nobody."""

    figure: str
    scored_by: str | None = None

    def apply(self, battle: Battle) -> Battle:
        fighter = battle.fighters[self.figure]
        if fighter.state == "ko":
            return battle.with_fighters(evolve(fighter, scored_by=self.scored_by))
        *earlier, (_, points) = fighter.falls
        return battle.with_fighters(evolve(fighter, falls=(*earlier, (self.scored_by, points))))


@record
class Retreated(Mark):
    figure: str
    scored_by: str | None = None  # Only in an evening's battle does a retreat score.

    def apply(self, battle: Battle) -> Battle:
        gone = battle.found(self.figure, "map").off_the_map("retreated", self.scored_by)
        return battle.with_fighters(gone)


@record
class MarkLifted(Mark):
    """A KO or a retreat was marked by mistake, and the figure is back on the map."""

    figure: str
    spared: bool = False  # It stands, though its side lost a result that was only entered.

    def apply(self, battle: Battle) -> Battle:
        fighter = battle.fighters[self.figure]
        if fighter.state == "ko":
            wrong = battle.last_strike(self.figure)
            strikes = tuple(each for each in battle.strikes if each is not wrong)
            battle = evolve(battle, strikes=strikes)
        fighter = evolve(fighter, state="map", scored_by=None, spared=self.spared)
        return evolve(battle.with_fighters(fighter), beaten=battle.beaten - {fighter.force})
