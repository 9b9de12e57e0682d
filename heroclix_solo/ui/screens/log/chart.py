"""Each team's roster points by round, as lines of box characters."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from textual.content import Content
from textual.events import Click
from textual.reactive import reactive

from heroclix_solo.chronicle.standings import Snapshot, axis_step, strengths_of
from heroclix_solo.ui.theme import MUTED, band_style, side_style
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.text import styled

Glyph = tuple[str, str]  # A character, and its style.

MARGIN = 6  # The labels of the upright axis take so many columns.
NUMBERED_FROM = 7  # With fewer columns to a round, only the cursor's round has team numbers.


class Chart(Fitted):
    snapshots: reactive[Sequence[Snapshot]] = reactive((), always_update=True)
    cursor = reactive(0)  # This is the round that is marked.

    def _columns(self, width: int) -> list[int]:
        """Returns the column of each round, counted from the upright axis."""
        step = (width - MARGIN - 3) / max(1, len(self.snapshots) - 1)
        return [round(number * step) for number in range(len(self.snapshots))]

    async def on_click(self, event: Click) -> None:
        gaps = [abs(event.x - MARGIN - x) for x in self._columns(self.size.width)]
        await self.run_action(f"focused.step({gaps.index(min(gaps)) - self.cursor})")

    def lines(self, width: int, height: int) -> Sequence[Content]:
        if not self.snapshots or width < 2 * MARGIN:
            return []
        xs, columns = self._columns(width), width - MARGIN - 2
        strengths = {
            team: strengths_of(team, self.snapshots) for team in self.snapshots[-1].campaign.teams
        }
        least, most = min(map(min, strengths.values())), max(map(max, strengths.values()))
        # Rows are few, so the axis spans only what the teams reach, in steps of equal height.
        room = max(2, height - 4)
        step = axis_step(most - least, room // 2)
        low = least // step * step
        steps = max(1, ceil((most - low) / step))
        step_rows = max(1, room // steps)

        def row_of(points: float) -> int:
            return round((steps - (points - low) / step) * step_rows)

        paths = {team: [*map(row_of, _by_column(own, xs))] for team, own in strengths.items()}
        grid = [[(" ", MUTED)] * columns for _ in range(steps * step_rows + 1)]
        for row in grid:
            row[xs[self.cursor]] = ("┊", MUTED)
        _draw_paths(grid, paths)
        for x in xs:
            if x == xs[self.cursor] or columns >= NUMBERED_FROM * (len(xs) - 1):
                _draw_numbers(grid, paths, x, marked=x == xs[self.cursor])

        lines = [styled("Roster points, by round", MUTED)]
        for y, row in enumerate(grid):
            axis = "│" if y % step_rows else f"{low + (steps - y // step_rows) * step} ┤"
            lines.append(Content.assemble((axis.rjust(MARGIN), MUTED), *row))
        lines.append(styled("└".rjust(MARGIN) + "─" * columns, MUTED))
        return [*lines, styled(_round_labels(xs), MUTED)]


def _by_column(strengths: list[int], xs: list[int]) -> Iterator[float]:
    """Yields a team's points in each column, on straight lines from round to round."""
    yield strengths[0]
    for (left, before), (right, after) in pairwise(zip(xs, strengths, strict=False)):
        for x in range(left + 1, right + 1):
            yield before + (after - before) * (x - left) / (right - left)


def _draw_paths(grid: list[list[Glyph]], paths: dict[str, list[int]]) -> None:
    """A path has the team's row in each column. Paths that run together take turns."""
    cells: dict[tuple[int, int], list[Glyph]] = defaultdict(list)
    for team, path in paths.items():
        for x, (was, now) in enumerate(pairwise([path[0], *path])):
            strokes = dict.fromkeys(range(min(was, now), max(was, now)), "│")
            if now == was:
                strokes[now] = "─"
            else:
                strokes[was], strokes[now] = "╯╭" if now < was else "╮╰"
            for y, stroke in strokes.items():
                cells[x, y].append((stroke, side_style(team)))
    for (x, y), glyphs in cells.items():
        bends = [glyph for glyph in glyphs if glyph[0] != "─"] or glyphs
        grid[y][x] = bends[x % len(bends)]


def _draw_numbers(
    grid: list[list[Glyph]], paths: dict[str, list[int]], x: int, marked: bool
) -> None:
    """Puts each team's number on its path. Teams on one row stand side by side, as in "1/3"."""
    labels: dict[int, list[Glyph]] = defaultdict(list)
    for team, path in paths.items():
        if x < len(path):  # A fallen team's path has ended.
            style = band_style(team) if marked else side_style(team)
            labels[path[x]] += [("/", MUTED), (team.removeprefix("t"), style)]
    for y, (_first_slash, *label) in labels.items():
        left = max(0, min(x, len(grid[y]) - len(label)))
        grid[y][left : left + len(label)] = label


def _round_labels(xs: list[int]) -> str:
    """Numbers the rounds under their columns, as many of them as fit apart."""
    text = ""
    for number, x in enumerate(xs):
        if MARGIN + x >= len(text) + 2:
            text = text.ljust(MARGIN + x) + str(number)
    return text
