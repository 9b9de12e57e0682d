"""A war at a glance: its bracket, and its games on the city map."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from textual.content import Content
from textual.reactive import reactive

from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.war.state import SIDES, PlannedGame, War
from heroclix_solo.ui.theme import ACCENT, MUTED, colour_of, side_style
from heroclix_solo.ui.widgets.city_map import MapView, Marker, Route
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.labels import short_names
from heroclix_solo.ui.widgets.text import (
    ends,
    hanging,
    joined,
    rule,
    shortened,
    styled,
)

# How much the bracket says of a game. Each level adds to the one before.
HEADINGS, FORCES, SELECTED_ARMIES, ALL_ARMIES = range(4)


def war_view(war: War) -> MapView:
    """Return what the map shows. A game and the road from it have the colour of its winner."""
    markers, routes = [], []
    ways = short_names([war.place(game) for game in war.games.values()])
    for game in reversed(war.games.values()):
        names, winner = tuple(ways[war.place(game)]), war.won_by(game)
        markers.append(Marker(game.id, game.site, winner, names, game in war.ready or bool(winner)))
        if game.tied_to:
            routes.append(Route(game.site, war.games[game.tied_to].site, winner))
    return MapView(war.city, tuple(markers), routes=tuple(routes))


def roll_call(figures: Iterable[Figure]) -> str:
    return ", ".join(figure.label for figure in figures) or "nobody"


class Bracket(Fitted):
    """It says as much of each game as its height allows."""

    DEFAULT_CSS = "Bracket { height: 1fr; }"

    war: reactive[War | None] = reactive(None)
    selected: reactive[str | None] = reactive(None)

    def lines(self, width: int, height: int) -> Sequence[Content]:
        lines: list[Content] = []
        for detail in (ALL_ARMIES, SELECTED_ARMIES, FORCES, HEADINGS):
            lines = list(self._phases(self.war, width, detail)) if self.war else []
            if len(lines) <= height:
                return lines
        return lines[-height:] if height > 2 else []

    def _phases(self, war: War, width: int, detail: int) -> Iterator[Content]:
        for phase, games in groupby(war.games.values(), key=lambda game: game.phase):
            yield rule("The last battle" if phase == war.phases else f"Phase {phase}", width)
            for game in games:
                coming = game.id not in war.results
                has_forces = coming and detail >= FORCES
                yield self._heading(war, game, width, has_forces)
                if has_forces:
                    yield _forces(war, game, width)
                selected = coming and game.id == self.selected
                if detail >= (SELECTED_ARMIES if selected else ALL_ARMIES):
                    yield from _armies(war, game, width)

    def _heading(self, war: War, game: PlannedGame, width: int, has_forces: bool) -> Content:
        winner, chosen = war.won_by(game), game.id == self.selected
        if winner:
            state = styled(f"{shortened(war.sides[winner].name, 12)} won", side_style(winner))
        elif game.id in war.results:
            state = styled("a tie", MUTED)
        elif has_forces:
            onward = war.onward(game)
            state = styled(onward and f"→ {shortened(onward, width // 2 - 3)}", MUTED)
        else:
            state = joined(" v ", (styled(str(war.points(game, s)), side_style(s)) for s in SIDES))
        place = shortened(war.place(game), width - state.cell_length - 3)
        name = styled(f"▶ {place}", ACCENT) if chosen else styled(f"  {place}", "bold")
        return ends(name, state, width)


def _forces(war: War, game: PlannedGame, width: int) -> Content:
    def force(side: str) -> Content:
        points = f" {war.points(game, side)}"
        name, room = game.forces[side].name, (width - 5) // 2 - len(points)
        if len(name) > room:
            name = shortened(name.partition("'s ")[0], room)  # "Zemo's Gang" becomes "Zemo"
        return styled(name, colour_of(side)) + points

    return Content("  ") + joined(" v ", map(force, SIDES))


def _armies(war: War, game: PlannedGame, width: int) -> Iterator[Content]:
    """Yield the lines that say who is to fight in a game, or who came out of it."""
    for side in SIDES:
        figures = war.survivors(game, side) if game.id in war.results else war.army(game, side)
        if game.id == war.opened and game.id not in war.results:
            figures = [figure for figure in figures if figure.id not in war.reserve]
        yield from hanging(
            styled("  ▪ ", side_style(side)), styled(roll_call(figures), MUTED), width
        )
