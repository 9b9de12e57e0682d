"""What can happen in a war outside its battles, each with its bookkeeping."""

from abc import abstractmethod

from heroclix_solo.engine.battle.charts import Charts, Options
from heroclix_solo.engine.battle.forces import numbered
from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.staff import Faction
from heroclix_solo.engine.war.state import Ending, GameResult, PlannedGame, War, WarSide, number_in


class InWar(Event):
    @abstractmethod
    def apply(self, war: War) -> War: ...


@record
class WarBegan(Event):
    """The first event, with the plan as it is first offered."""

    name: str
    sides: tuple[WarSide, ...]
    games: tuple[PlannedGame, ...]
    charts: Charts
    options: Options
    factions: tuple[Faction, ...]
    city: City
    luck: int

    is_routine = True

    def begin(self) -> War:
        sides, games = {side.id: side for side in self.sides}, {g.id: g for g in self.games}
        return War(
            self.name,
            sides,
            games,
            {},
            self.charts,
            self.options,
            self.factions,
            self.city,
            self.luck,
        )


@record
class PlanChanged(InWar):
    games: tuple[PlannedGame, ...] = ()  # new, or in place of those with their ids
    dropped: tuple[str, ...] = ()

    is_routine = True

    def apply(self, war: War) -> War:
        if war.declared:
            raise ValueError("the plan is settled")
        games = war.games | {game.id: game for game in self.games}
        kept = (game for game in games.values() if game.id not in self.dropped)
        ordered = sorted(kept, key=lambda game: (game.phase, number_in(game.id)))
        return evolve(war, games={game.id: game for game in ordered}, luck=war.luck + 1)


@record
class SideChanged(InWar):
    side: WarSide

    is_routine = True

    def apply(self, war: War) -> War:
        return evolve(war, sides=war.sides | {self.side.id: self.side})


@record
class LimitSwitched(InWar):
    limited: bool

    def apply(self, war: War) -> War:
        return evolve(war, limited=self.limited)


@record
class WarDeclared(InWar):
    games: int
    phases: int

    is_routine = True

    def apply(self, war: War) -> War:
        """Number namesakes across the whole plan, so that each keeps one label all war."""
        everyone = [figure for _, force in war.planned() for figure in force.everyone]
        labelled = {figure.id: figure for figure in numbered(everyone)}
        for game, planned in war.planned():
            figures = tuple(labelled[figure.id] for figure in planned.figures)
            reserves = tuple(labelled[figure.id] for figure in planned.reserves)
            force = evolve(planned, figures=figures, reserves=reserves)
            war = war.with_game(war.games[game.id].with_force(force))
        return evolve(war, declared=True)


@record
class WarPhaseBegan(InWar):
    phase: int

    is_routine = True

    def apply(self, war: War) -> War:
        return evolve(war, phase=self.phase)


@record
class GameOpened(InWar):
    game: str
    place: str
    forces: tuple[str, str]  # their names, by side

    is_routine = True

    def apply(self, war: War) -> War:
        if war.opened or war.games[self.game] not in war.ready:
            raise ValueError(f"it is not the time for {self.game}")
        return evolve(war, opened=self.game)


@record
class HeldInReserve(InWar):
    force: str
    figures: tuple[str, ...]

    def apply(self, war: War) -> War:
        arrived = {figure.id for figure in war.arrivals(war.game, self.force)}
        if not arrived.issuperset(self.figures):
            raise ValueError("only a survivor can wait in reserve")
        return evolve(war, reserve=war.reserve + self.figures)


@record
class GameJoined(InWar):
    game: str
    setup: BattleSetup
    diced: bool = False

    def apply(self, war: War) -> War:
        if self.game != war.opened or war.battle:
            raise ValueError(f"{self.game} is not the game in hand")
        if {force.id for force in self.setup.forces} != war.sides.keys():
            raise ValueError("a game takes one force of each side")
        return evolve(war, battle=Battle.begin(self.setup, war.charts), diced=self.diced)


@record
class GameEnded(InWar):
    game: str
    outcome: BattleOutcome
    survivors: tuple[str, ...]
    bound_for: str = ""  # the tied game's place

    def apply(self, war: War) -> War:
        if self.game != war.opened or not war.battle or war.battle.outcome != self.outcome:
            raise ValueError(f"{self.game} is not the game in hand")
        result = GameResult(self.outcome, self.survivors)
        return evolve(war, results=war.results | {self.game: result})


@record
class GameClosed(InWar):
    is_routine = True

    def apply(self, war: War) -> War:
        return evolve(war, opened=None, reserve=(), battle=None)


@record
class WarEnded(InWar):
    ending: Ending
    winner: str | None = None
    name: str = ""  # the winning side's

    def apply(self, war: War) -> War:
        return evolve(war, ending=self.ending, winner=self.winner)
