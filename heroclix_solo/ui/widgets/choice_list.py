"""A list to choose from, in columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Generic, TypeVar

from attrs import define
from rich.segment import Segment
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from heroclix_solo.ui.theme import ACCENT, MUTED
from heroclix_solo.ui.widgets.columns import GUTTER, Cell, Columns
from heroclix_solo.ui.widgets.rows import Lines
from heroclix_solo.ui.widgets.text import hanging, styled

T = TypeVar("T", covariant=True)
MARGIN = 2  # for the cursor
MOST_SHOWN = 400  # items, as more would be slow to lay out


@define
class Item(Generic[T]):
    """This is one row of a list. Choosing it gives its `value`."""

    value: T
    label: Cell
    cells: Sequence[Cell] = ()  # further columns
    note: str = ""  # it stands beside the row if all the notes fit there, or else below it
    barred: bool = False  # it cannot be chosen, and its note says why
    key: str = ""  # a letter that chooses it
    bullet: Cell = ""


class ChoiceList(OptionList, Generic[T]):
    BINDINGS = [Binding("enter", "select", "Choose")]
    COMPONENT_CLASSES = {"choice-list--cursor"}
    DEFAULT_CSS = """
    ChoiceList {
        & > .choice-list--cursor { color: $primary; }
    }
    """

    # A move of the cursor paints only the two items that change.
    highlighted: reactive[int | None] = reactive(None, repaint=False)

    @dataclass
    class Chosen(Message):
        choices: "ChoiceList[Any]"
        value: Any

    def __init__(
        self,
        items: Sequence[Item[T]] = (),
        titles: Sequence[str] = (),
        cursor: int = 0,
        *,
        id: str | None = None,
    ) -> None:
        super().__init__(id=id, markup=False, compact=True)
        self.auto_links = False
        self.show(items, cursor, titles)

    @property
    def current(self) -> Item[T] | None:
        return None if self.highlighted is None else self.items[self.highlighted]

    def show(
        self, items: Sequence[Item[T]], cursor: int | None = None, titles: Sequence[str] = ()
    ) -> None:
        """Show these items under the columns' titles. With no `cursor`, it stays where it is."""
        cursor = (self.highlighted or 0) if cursor is None else cursor
        if len(items) > MOST_SHOWN:
            more = f"{len(items) - MOST_SHOWN:,} more, which a search finds"
            items = [*items[:MOST_SHOWN], Item(items[-1].value, more, barred=True)]
        self.items, self._titles = items, titles
        self._fitted = cache(self._laid_out)  # a layout asks for the same width several times
        # The titles stand on the top border. A class for that would have the list styled afresh.
        self.styles.border_top = ("blank", "transparent") if titles else None
        texts = (Lines(self.app, partial(self._item_lines, at)) for at in range(len(items)))
        self.set_options(map(Option, texts))
        self.highlighted = min(cursor, len(items) - 1) if items else None
        self._show_titles()
        self.refresh(layout=self.styles.is_auto_height)

    def watch_highlighted(self, before: int | None, now: int | None) -> None:  # type: ignore[override]
        super().watch_highlighted(now)
        top = 0
        for at, lines in enumerate(self._fitted(self.size.width)[1] if self.size else ()):
            if at in (before, now):
                self.refresh_lines(top, len(lines))
            top += len(lines)

    def _item_lines(self, at: int) -> list[Content]:
        """This is called for every item, and `size` would look the list up on its screen."""
        return self._fitted(self.container_size.width)[1][at]

    def _show_titles(self) -> None:
        if self.size:
            self.border_title = self._fitted(self.size.width)[0]

    def _laid_out(self, width: int) -> tuple[Content | str, list[list[Content]]]:
        """Return the line of titles, and each item's text, for a list of this width."""
        key_width = 3 if any(item.key for item in self.items) else 0
        width -= 1  # for a scrollbar
        room = width - MARGIN - key_width
        # An item with no cells, such as "Done", may run across the columns of the others.
        table = Columns(([i.label, *i.cells] for i in self.items if any(i.cells)), self._titles)
        texts, notes = [], []
        for item in self.items:
            if any(item.cells):
                text = table.line([item.label, *item.cells], room)
            else:
                text = Content.assemble(item.label)
            texts.append(styled(text.plain, MUTED) if item.barred else text)
            in_last_column = text.plain.rstrip().endswith(f"  {item.note}")
            notes.append("" if in_last_column else item.note)

        notes_from = GUTTER + (
            table.width or Columns([i.label] for i in self.items if i.note).width
        )
        notes_beside = notes_from + max(map(len, notes), default=0) <= room
        prompts = []
        for item, text, note in zip(self.items, texts, notes, strict=True):
            head = Content.assemble(" " * MARGIN, (item.key.ljust(key_width), ACCENT), item.bullet)
            if note and notes_beside:
                text = text.pad_right(max(GUTTER, notes_from - text.cell_length))
                text += styled(note, MUTED)
            lines = hanging(head, text, width)
            if note and not notes_beside:
                lines += hanging(Content.blank(head.cell_length + 2), styled(note, MUTED), width)
            prompts.append(lines)
        # The titles stand on the top border, which indents them by one cell itself.
        titles = table.head(room).pad_left(MARGIN + key_width - 1) if self._titles else ""
        return titles, prompts

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(map(len, self._fitted(width)[1]))

    def on_resize(self) -> None:
        self._show_titles()
        self.scroll_y = 0  # it may have scrolled for a smaller size
        self.call_later(self.scroll_to_highlight)

    def render_line(self, y: int) -> Strip:
        """Add a bar beside the cursor, so that it shows without colours too."""
        line = super().render_line(y)
        style = next((segment.style for segment in line), None)
        if style and self.highlighted is not None and style.meta.get("option") == self.highlighted:
            bar = style + self.get_component_rich_style("choice-list--cursor", partial=True)
            return Strip([Segment("▌", bar), *line.crop(1)], line.cell_length)
        return line

    def on_key(self, event: events.Key) -> None:
        keys = [item.key for item in self.items]
        # Capitals are letters of their own in a long list, and otherwise Caps Lock.
        letter = event.key if event.key in keys else event.key.lower()
        if letter in keys:
            event.stop()
            self.highlighted = keys.index(letter)
            self.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.current and not self.current.barred:
            self.post_message(self.Chosen(self, self.current.value))
