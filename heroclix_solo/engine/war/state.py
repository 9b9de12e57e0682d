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

SIDES = ("s1", "s2")  # a side's force has its id, in every game
ENEMY = {"s1": "s2", "s2": "s1"}

Ending = Literal["last_battle", "more_games", "drawn"]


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
    build: int  # of each fresh force, before any survivor joins it
    forces: dict[str, Force]  # the fresh ones, by side
    scenario: str | None = None  # its key
    attacker: str = "s1"
    table_map: str = ""
    tied_to: str | None = None  # where its survivors go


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
    luck: int  # behind the next force that is built
    limited: bool = True  # survivors may not make one side much the larger
    declared: bool = False  # the plan is settled
    phase: int = 0
    opened: str | None = None  # the game in hand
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
        return self.games[self.opened or ""]

    @property
    def phases(self) -> int:
        return max(game.phase for game in self.games.values())

    @property
    def ready(self) -> list[PlannedGame]:
        """The games that are left in the earliest phase that has any."""
        left = [game for game in self.games.values() if game.id not in self.results]
        return [game for game in left if game.phase == left[0].phase]

    def place(self, game: PlannedGame) -> str:
        return self.city.sites[game.site].name

    def onward(self, game: PlannedGame) -> str:
        """Where its survivors go. Empty for the last game."""
        return self.place(self.games[game.tied_to]) if game.tied_to else ""

    def scenario(self, game: PlannedGame) -> Scenario | None:
        return {each.key: each for each in self.charts.scenarios}.get(game.scenario or "")

    def title(self, game: PlannedGame) -> str:
        scenario = self.scenario(game)
        return f"{scenario.name if scenario else 'Battle'} at {self.place(game)}"

    def feeders(self, game: PlannedGame) -> list[PlannedGame]:
        return [each for each in self.games.values() if each.tied_to == game.id]

    def arrivals(self, game: PlannedGame, side: str) -> list[Figure]:
        """The side's survivors who have reached this game so far."""
        return [figure for each in self.feeders(game) for figure in self.survivors(each, side)]

    def army(self, game: PlannedGame, side: str) -> list[Figure]:
        """Its fresh force and the survivors, whether they fight or wait."""
        return [*game.forces[side].figures, *self.arrivals(game, side)]

    def survivors(self, game: PlannedGame, side: str) -> list[Figure]:
        result = self.results.get(game.id)
        return [f for f in self.army(game, side) if f.id in result.survivors] if result else []

    def fallen(self, game: PlannedGame, side: str) -> list[Figure]:
        result = self.results.get(game.id)
        return [f for f in self.army(game, side) if f.id not in result.survivors] if result else []

    def points(self, game: PlannedGame, side: str) -> int:
        """Of those who take the field. A reserve counts until it is named."""
        waiting = self.reserve if game.id == self.opened else ()
        arrived = sum(f.cost for f in self.arrivals(game, side) if f.id not in waiting)
        return game.forces[side].points + arrived

    def won_by(self, game: PlannedGame) -> str | None:
        return self.results[game.id].outcome.winner if game.id in self.results else None

    def wins(self, side: str) -> int:
        return sum(result.outcome.winner == side for result in self.results.values())

    def with_force(self, game_id: str, force: Force) -> "War":
        game = self.games[game_id]
        game = evolve(game, forces=game.forces | {force.id: force})
        return evolve(self, games=self.games | {game_id: game})

    def renamed(self, subject: str, name: str) -> "War":
        """Rename the war itself, or else a side and the forces that bear its name."""
        if subject == "war":
            return evolve(self, name=name)
        side = self.sides[subject]
        war = evolve(self, sides=self.sides | {side.id: evolve(side, name=name)})
        for game, force in self.planned():
            if force.id == side.id and force.name == side.name:
                war = war.with_force(game.id, evolve(force, name=name))
        return war

    def planned(self) -> Iterator[tuple[PlannedGame, Force]]:
        return ((game, force) for game in self.games.values() for force in game.forces.values())
