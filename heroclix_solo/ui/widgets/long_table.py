"""A table of any length, which a search narrows. A line under it tells of the row at the cursor."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.engine.text import matcher
from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.columns import Columns
from heroclix_solo.ui.widgets.containers import Vertical
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.long_list import LongList
from heroclix_solo.ui.widgets.text import styled

T = TypeVar("T")


class Row(NamedTuple, Generic[T]):
    value: T
    texts: tuple[str, ...]
    styles: tuple[str, ...]  # one for each text; they are applied only to the rows in view
    words: str  # what a search reads


class LongTable(Vertical, Generic[T]):
    DEFAULT_CSS = """
    LongTable {
        .head { height: 1; padding-left: 2; text-wrap: nowrap; }
        LongList { height: 1fr; scrollbar-gutter: stable; }
        .foot { height: 3; padding: 0 1; }
    }
    """

    def __init__(self, about: Callable[[T], str], no_match: str) -> None:
        """`about` gives the line under the table, and `no_match` is said when a search fails."""
        super().__init__()
        self._about, self._no_match = about, no_match
        self._all: Sequence[Row[T]] = ()
        self.rows: Sequence[Row[T]] = ()  # those that match
        self.sought, self._columns = "", Columns(())
        self.list = LongList(self._line)
        self._head, self._foot = Words(classes="head"), Words(classes="foot ruled")

    def compose(self) -> ComposeResult:
        yield from (self._head, self.list, self._foot)

    @property
    def current(self) -> T | None:
        return self.rows[self.list.cursor].value if self.rows else None

    def _line(self, at: int, width: int) -> Content:
        row = self.rows[at]
        return self._columns.line(list(map(styled, row.texts, row.styles)), width)

    def fill(self, rows: Sequence[Row[T]], titles: Sequence[str]) -> None:
        self._all = rows
        self._columns = Columns((row.texts for row in rows), titles)
        self.search(self.sought)

    def search(self, text: str) -> None:
        self.sought, fits = text, matcher(text)
        self.rows = [row for row in self._all if fits(row.words)]
        self.list.count = len(self.rows)
        # A message bubbles no further than its sender, which by default is whoever called this.
        self.list.post_message(LongList.Highlighted().set_sender(self.list))

    def on_resize(self) -> None:
        head = self._columns.head(max(1, self.size.width - 3))
        nothing = styled(self._no_match if self.sought else "None so far.", MUTED)
        self._head.update(head if self.rows else nothing)
        self._foot.update("" if self.current is None else self._about(self.current))

    on_long_list_highlighted = on_resize
