"""Changes in mid-battle, and what a scenario brings about. None holds a secret before it is out."""

from heroclix_solo.engine.battle.events.turns import GaveUp, InBattle, InTurn, Mark
from heroclix_solo.engine.battle.state import Battle, Edge
from heroclix_solo.engine.figures import Figure, Role
from heroclix_solo.engine.records import Signed, evolve, record
from heroclix_solo.engine.standard_powers import PowerKey


@record
class BroughtIn(Mark):
    """A figure enters with no card, from the sideline or as a guest."""

    force: str
    figure: Figure

    def apply(self, battle: Battle) -> Battle:
        guest = all(figure.id != self.figure.id for figure in battle.absent(self.force))
        battle = battle.joined_by(self.figure, self.force, guest)
        return evolve(battle, beaten=battle.beaten - {self.force})


@record
class Swapped(Mark):
    """The newcomer takes the old figure's id, and so its letter and its tokens."""

    figure: Figure
    was: str
    sideline: str | None = None  # its place there, which the old figure takes

    def apply(self, battle: Battle) -> Battle:
        old = battle.found(self.figure.id, "map")
        if self.sideline:
            bench = battle.bench | {self.sideline: evolve(old.figure, id=self.sideline)}
            battle = evolve(battle, bench=bench)
        new = evolve(
            old, figure=self.figure, showing=self.figure.starts_with_leadership, replaced=old.worth
        )
        return battle.with_fighters(new)


@record
class Returned(Mark):
    """A KO'd figure comes back by its own power. Whoever scored it keeps the points."""

    figure: str

    def apply(self, battle: Battle) -> Battle:
        fighter = battle.found(self.figure, "ko").back_on("map")
        return evolve(battle.with_fighters(fighter), beaten=battle.beaten - {fighter.force})


@record
class PointsScored(Mark):
    force: str
    amount: Signed
    mission: bool = False  # mission points, rather than victory points

    def apply(self, battle: Battle) -> Battle:
        old = battle.tallies[self.force]
        if self.mission:
            return battle.with_tally(self.force, evolve(old, mission=old.mission + self.amount))
        return battle.with_tally(self.force, evolve(old, points=old.points + self.amount))


@record
class Renamed(Mark):
    """The subject is a force or a figure, or in a campaign a team, a location or the campaign."""

    subject: str
    name: str
    was: str

    def of(self, figure: Figure) -> Figure:
        """Return the figure, renamed if it is the subject. Thug 2 becomes Lefty, with no number."""
        if figure.id != self.subject or figure.name == self.name:
            return figure
        return evolve(figure, name=self.name, copy=0)

    def apply(self, battle: Battle) -> Battle:
        if self.subject in battle.forces:
            return battle.with_force(evolve(battle.forces[self.subject], name=self.name))
        if self.subject in battle.fighters:
            return battle.corrected(self.of(battle.fighters[self.subject].figure))
        for force in battle.forces.values():
            battle = battle.with_force(evolve(force, reserves=tuple(map(self.of, force.reserves))))
        return battle


@record
class CostCorrected(Mark):
    figure: str
    points: int

    def apply(self, battle: Battle) -> Battle:
        figure = battle.fighters[self.figure].figure
        return battle.corrected(evolve(figure, points=self.points, feats=0))


@record
class LeadershipCorrected(Mark):
    """This says whether a figure has the power at all. `LeadershipSwitched` is for its dial."""

    figure: str
    leadership: bool

    def apply(self, battle: Battle) -> Battle:
        figure = battle.fighters[self.figure].figure
        battle = battle.corrected(evolve(figure, leadership=self.leadership))
        return battle.with_leadership(self.figure, self.leadership)


@record
class BuildCorrected(Mark):
    force: str
    build: int

    def apply(self, battle: Battle) -> Battle:
        return battle.with_force(evolve(battle.forces[self.force], build=self.build))


@record
class RoleSet(Mark):
    """A figure is given a role, and so are its copies in the same force."""

    figure: str
    role: Role | None = None

    def apply(self, battle: Battle) -> Battle:
        for figure in _with_copies(battle, self.figure):
            battle = battle.corrected(evolve(figure, role=self.role))
        return battle


@record
class PowersSet(Mark):
    """A figure is given its powers, and so are its copies in the same force."""

    figure: str
    powers: tuple[PowerKey, ...] = ()

    def apply(self, battle: Battle) -> Battle:
        for figure in _with_copies(battle, self.figure):
            battle = battle.corrected(evolve(figure, powers=self.powers))
        return battle

    def of(self, figure: Figure, battle: Battle) -> Figure:
        """Return a figure of a campaign or a war, with the powers if they are meant for it."""
        named = battle.fighters[self.figure].figure
        if (figure.name, figure.points) == (named.name, named.points):
            return evolve(figure, powers=self.powers)
        return figure


def _with_copies(battle: Battle, figure: str) -> list[Figure]:
    named = battle.fighters[figure]
    kind = named.figure.name, named.figure.points
    figures = (fighter.figure for fighter in battle.of(named.force))
    return [each for each in figures if (each.name, each.points) == kind]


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
class ClockChecked(InBattle):
    """The secret clock is looked at, after a turn in which it could have run out."""

    force: str
    turns: int
    alarm: str = ""  # what happened, if it did run out

    announced = True

    def apply(self, battle: Battle) -> Battle:
        tally = evolve(battle.tallies[self.force], clock=self.turns, lasted=bool(self.alarm))
        return battle.with_tally(self.force, tally)


@record
class ForceRouted(InBattle):
    """A force leaves, and the other sides fight on."""

    force: str
    by_losses: bool = False  # Otherwise its marked figure has fallen.

    announced = True

    def apply(self, battle: Battle) -> Battle:
        return GaveUp(self.force).apply(battle)
