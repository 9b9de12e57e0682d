"""Columns that are as wide as what they hold, for every table."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import zip_longest

from rich.cells import cell_len
from textual.content import Content
from textual.reactive import reactive

from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.text import cut_short, reworded, shortened, styled

Cell = Content | str
GUTTER = 2
LEAST = 10  # cells; a column of text is dropped before it gets narrower
LEAST_NAME = 9  # cells; names shrink to this, to keep a short last column
LEAST_ROWS = 3  # a table that would be cut to fewer is not shown
_NUMBER = re.compile(r"[-+−]?[\d,/?]*[%+]?")


class Columns:
    """It sets numbers to the right, and leaves out a column that holds nothing.

    If room is short, the widest column gets narrower, and then the last is dropped. The first
    column is shortened as names are, and the others are cut between words.
    """

    def __init__(self, rows: Iterable[Sequence[Cell]], titles: Sequence[str] = ()):
        self._titles = titles
        self._numeric: list[bool] = []
        self._wanted: list[int] = []  # each column's width with nothing cut
        for title, *cells in zip_longest(titles, *rows, fillvalue=""):
            texts = set(map(str, cells))
            self._numeric.append(all(map(_NUMBER.fullmatch, texts)))
            self._wanted.append(max(map(cell_len, [str(title), *texts])) if any(texts) else 0)
        self._widths = cache(self._fitted)

    @property
    def width(self) -> int:
        """This is the width of a line with nothing cut."""
        return _total(self._wanted)

    def head(self, width: int) -> Content:
        return self.line([styled(title, MUTED) for title in self._titles], width)

    def line(self, cells: Sequence[Cell], width: int) -> Content:
        parts: list[Cell] = []
        for at, (cell, room) in enumerate(zip(cells, self._widths(width), strict=False)):
            if not room:
                continue
            text = cell
            if cell_len(str(cell)) > room:
                shorten = cut_short if at else shortened
                text = reworded(Content.assemble(cell), shorten(str(cell), room))
            gap = " " * (room - cell_len(str(text)))
            parts += [gap, text] if self._numeric[at] else [text, gap]
            parts.append(" " * GUTTER)
        return Content.assemble(*parts[:-1])

    def _fitted(self, room: int) -> list[int]:
        """Return the width of each column that is kept, so that together they fit."""
        widths = [min(each, room) for each in self._wanted]
        while _total(widths) > room:
            # The names tell the rows apart, so they count for half their width.
            weights = [widths[0] / 2, *widths[1:]]
            if max(weights) > LEAST or len(widths) == 1:
                widths[weights.index(max(weights))] -= 1
            elif widths[-1] < LEAST and widths[0] > LEAST_NAME:
                widths[0] -= 1
            else:
                widths = [min(each, room) for each in self._wanted[: len(widths) - 1]]
        return widths


def _total(widths: Sequence[int]) -> int:
    return max(0, sum(each + GUTTER for each in widths if each) - GUTTER)


class Table(Fitted):
    """It shows a few rows to read. Those that do not fit are counted in its last line."""

    rows: reactive[Sequence[Sequence[Cell]]] = reactive((), always_update=True, layout=True)

    def __init__(self, *titles: str, id: str | None = None) -> None:
        super().__init__(id=id)
        self._titles = titles

    def lines(self, width: int, height: int) -> Sequence[Content]:
        columns = Columns(self.rows, self._titles)
        lines = [columns.line(row, width) for row in self.rows]
        if self._titles and lines:
            lines.insert(0, columns.head(width))
        if len(lines) <= height:
            return lines
        if height < LEAST_ROWS:
            return []
        return [*lines[: height - 1], styled(f"and {len(lines) - height + 1:,} more", MUTED)]
