"""A war as it stands."""

from collections.abc import Iterator
from typing import Literal

from heroclix_solo.engine.battle.charts import Charts, Difficulty, Options, Scenario, Temperament
from heroclix_solo.engine.battle.setup import BattleOutcome, Force
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.figures import Alignment, Figure
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.staff import Faction

SIDES = ("s1", "s2")  # In every game, a side's force has the side's id.
ENEMY = {"s1": "s2", "s2": "s1"}

Ending = Literal["last_battle", "more_games", "drawn"]


def number_in(id_: str) -> int:
    """Return the number of a game's or a figure's id, which is 3 for "g3"."""
    return int(id_[1:])


@record
class WarSide:
    id: str
    name: str
    alignment: Alignment | None = None
    commander: Temperament | None = None  # None is the player
    difficulty: Difficulty = "normal"


@record
class PlannedGame:
    """One battle, as it is planned."""

    id: str
    phase: int  # from 1
    site: int
    build: int  # the points of each fresh force, before any survivor joins it
    forces: dict[str, Force]  # the fresh ones, by side
    scenario: str | None = None  # its key
    attacker: str = "s1"
    table_map: str = ""
    tied_to: str | None = None  # the game that its survivors go to

    def with_force(self, force: Force) -> "PlannedGame":
        return evolve(self, forces=self.forces | {force.id: force})


@record
class GameResult:
    outcome: BattleOutcome
    survivors: tuple[str, ...]  # of both sides, with any reserve that never came in


@record
class War:
    name: str
    sides: dict[str, WarSide]
    games: dict[str, PlannedGame]  # in order of phase
    results: dict[str, GameResult]  # by game
    charts: Charts
    options: Options
    factions: tuple[Faction, ...]
    city: City
    luck: int  # the seed of the next force that is built
    limited: bool = True  # survivors may not make one side much the larger
    declared: bool = False  # the plan is settled
    phase: int = 0
    opened: str | None = None  # the game that is being played
    reserve: tuple[str, ...] = ()  # survivors who wait, in that game
    battle: Battle | None = None
    diced: bool = False  # it never came to the table, so there is no result to correct
    ending: Ending | None = None
    winner: str | None = None

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def game(self) -> PlannedGame:
        """This is the game that is being played."""
        return self.games[self.opened or ""]

    @property
    def phases(self) -> int:
        return max(game.phase for game in self.games.values())

    @property
    def ready(self) -> list[PlannedGame]:
        """These are the games that are left in the earliest phase that has any."""
        left = [game for game in self.games.values() if game.id not in self.results]
        return [game for game in left if game.phase == left[0].phase]

    def place(self, game: PlannedGame) -> str:
        return self.city.sites[game.site].name

    def onward(self, game: PlannedGame) -> str:
        """Name the place that the game's survivors go to, or nothing for the last game."""
        return self.place(self.games[game.tied_to]) if game.tied_to else ""

    def scenario(self, game: PlannedGame) -> Scenario | None:
        return next((each for each in self.charts.scenarios if each.key == game.scenario), None)

    def title(self, game: PlannedGame) -> str:
        scenario = self.scenario(game)
        return f"{scenario.name if scenario else 'Battle'} at {self.place(game)}"

    def feeders(self, game: PlannedGame) -> list[PlannedGame]:
        return [each for each in self.games.values() if each.tied_to == game.id]

    def arrivals(self, game: PlannedGame, side: str) -> list[Figure]:
        """List the side's survivors who have reached this game so far."""
        return [figure for each in self.feeders(game) for figure in self.survivors(each, side)]

    def army(self, game: PlannedGame, side: str) -> list[Figure]:
        """List the side's fresh force and its survivors, whether they fight or wait."""
        return [*game.forces[side].figures, *self.arrivals(game, side)]

    def survivors(self, game: PlannedGame, side: str) -> list[Figure]:
        result = self.results.get(game.id)
        return [f for f in self.army(game, side) if f.id in result.survivors] if result else []

    def fallen(self, game: PlannedGame, side: str) -> list[Figure]:
        result = self.results.get(game.id)
        return [f for f in self.army(game, side) if f.id not in result.survivors] if result else []

    def points(self, game: PlannedGame, side: str) -> int:
        """Count the side's points on the field. A survivor counts until it is put in reserve."""
        waiting = self.reserve if game.id == self.opened else ()
        arrived = sum(f.cost for f in self.arrivals(game, side) if f.id not in waiting)
        return game.forces[side].points + arrived

    def won_by(self, game: PlannedGame) -> str | None:
        return self.results[game.id].outcome.winner if game.id in self.results else None

    def wins(self, side: str) -> int:
        return sum(result.outcome.winner == side for result in self.results.values())

    def with_game(self, game: PlannedGame) -> "War":
        return evolve(self, games=self.games | {game.id: game})

    def renamed(self, subject: str, name: str) -> "War":
        """Rename the war itself, or else a side and the forces that bear its name."""
        if subject == "war":
            return evolve(self, name=name)
        side = self.sides[subject]
        war = evolve(self, sides=self.sides | {side.id: evolve(side, name=name)})
        for game, force in self.planned():
            if force.id == side.id and force.name == side.name:
                war = war.with_game(game.with_force(evolve(force, name=name)))
        return war

    def planned(self) -> Iterator[tuple[PlannedGame, Force]]:
        return ((game, force) for game in self.games.values() for force in game.forces.values())
