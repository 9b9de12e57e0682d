"""Columns that are as wide as what they hold, for every table."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from textual.content import Content
from textual.reactive import reactive

from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.text import cut_short, reworded, shortened, styled

Cell = Content | str
GUTTER = 2
LEAST = 10  # a column of text is dropped before it gets narrower
LEAST_NAME = 9  # to make room for a short column
LEAST_ROWS = 3  # of a table that is cut
_NUMBER = re.compile(r"[-+−]?[\d,/?]*[%+]?")


class Columns:
    """Numbers go to the right, and a column that holds nothing is left out.

    If room is short the widest column gives way, then the last. The column of `names` is
    shortened as names are, and the others are cut between words.
    """

    def __init__(self, rows: Iterable[Sequence[Cell]], titles: Sequence[str] = (), names: int = 0):
        held: list[set[str]] = [set() for _ in titles]
        for row in rows:
            held += [set() for _ in row[len(held) :]]
            for texts, cell in zip(held, row, strict=False):
                texts.add(str(cell))
        self._titles, self._names = [*titles, *[""] * (len(held) - len(titles))], names
        self._numeric = [all(map(_NUMBER.fullmatch, texts)) for texts in held]
        self._wanted = [
            max(map(cell_len, (*texts, title))) if any(texts) else 0
            for texts, title in zip(held, self._titles, strict=True)
        ]
        self._widths: dict[int, list[int]] = {}

    @property
    def width(self) -> int:
        """With nothing cut."""
        return _total(self._wanted)

    def head(self, width: int) -> Content:
        return self.line([styled(title, MUTED) for title in self._titles], width)

    def line(self, cells: Sequence[Cell], width: int) -> Content:
        if width not in self._widths:
            self._widths[width] = self._fitted(width)
        parts = []
        for at, (cell, room) in enumerate(zip(cells, self._widths[width], strict=False)):
            if room:
                text = cell if isinstance(cell, Content) else Content(cell)
                text = reworded(
                    text, (shortened if at == self._names else cut_short)(text.plain, room)
                )
                gap = Content.blank(room - text.cell_length)
                parts.append(gap + text if self._numeric[at] else text + gap)
        return Content(" " * GUTTER).join(parts)

    def _fitted(self, room: int) -> list[int]:
        widths = [min(each, room) for each in self._wanted]
        while _total(widths) > room:
            # The names tell the rows apart, so they count for half their width.
            weights = [each / 2 if at == self._names else each for at, each in enumerate(widths)]
            if max(weights) > LEAST or len(widths) <= self._names + 1:
                widths[weights.index(max(weights))] -= 1
            elif widths[-1] < LEAST and widths[self._names] > LEAST_NAME:
                widths[self._names] -= 1
            else:
                widths = [min(each, room) for each in self._wanted[: len(widths) - 1]]
        return widths


def _total(widths: Sequence[int]) -> int:
    return max(0, sum(each + GUTTER for each in widths if each) - GUTTER)


class Table(Fitted):
    """A short table to read. Rows that do not fit are counted in its last line."""

    rows: reactive[Sequence[Sequence[Cell]]] = reactive((), always_update=True, layout=True)

    def __init__(self, *titles: str, names: int = 0, id: str | None = None, classes: str = ""):
        super().__init__(id=id, classes=classes)
        self._titles, self._names = titles, names

    def lines(self, width: int, height: int) -> Sequence[Content]:
        shown, total = self.rows[:height], len(self.rows) + (1 if self._titles else 0)
        columns = Columns(shown, self._titles, self._names)
        lines = [columns.line(row, width) for row in shown]
        if self._titles and lines:
            lines.insert(0, columns.head(width))
        if total > height and height < LEAST_ROWS:
            return []
        if total > height:
            lines[height - 1 :] = [styled(f"and {total - height + 1:,} more", MUTED)]
        return lines
