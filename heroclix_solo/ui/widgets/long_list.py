"""A list of any length. Only the lines in view are ever drawn."""

from collections.abc import Callable

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from heroclix_solo.ui.theme import ACCENT


class LongList(ScrollView, can_focus=True):
    """`line` gives the text of a row, from its index and the width."""

    BINDINGS = [
        Binding("enter", "choose", "Choose"),
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "move(-999_999_999)", show=False),
        Binding("end", "move(999_999_999)", show=False),
    ]
    COMPONENT_CLASSES = {"long-list--cursor", "long-list--hover"}
    DEFAULT_CSS = """
    LongList {
        overflow: hidden auto;
        text-wrap: nowrap;
        & > .long-list--cursor { background: $cursor; text-style: bold; }
        & > .long-list--hover { background: $surface; }
    }
    """

    count = reactive(0, always_update=True)
    cursor = reactive(0)
    hovered: reactive[int | None] = reactive(None)

    class Highlighted(Message):
        """The cursor has moved."""

    class Chosen(Message):
        """Enter, or a click on the row at the cursor."""

    def __init__(self, line: Callable[[int, int], Content], *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._line = line

    def watch_count(self) -> None:
        self.virtual_size = Size(0, self.count)
        self.cursor = self.cursor

    def validate_cursor(self, cursor: int) -> int:
        return max(0, min(cursor, self.count - 1))

    def watch_cursor(self) -> None:
        self.on_resize()
        self.post_message(self.Highlighted())

    def on_resize(self) -> None:
        self.scroll_to_region(
            Region(0, self.cursor, 1, 1), animate=False, force=True, immediate=True
        )

    def render_line(self, y: int) -> Strip:
        at, width, style = (
            y + self.scroll_offset.y,
            self.scrollable_content_region.width,
            self.visual_style,
        )
        if at >= self.count:
            return Strip.blank(width, style.rich_style)
        if at in (self.cursor, self.hovered):
            style = self.get_visual_style(
                f"long-list--{'cursor' if at == self.cursor else 'hover'}"
            )
        text = Content.assemble(
            ("▌ " if at == self.cursor else "  ", ACCENT), self._line(at, width - 2)
        )
        return Visual.to_strips(self, text, width, 1, style, pad=True)[0]

    def action_move(self, rows: int) -> None:
        self.cursor += rows

    def action_page(self, pages: int) -> None:
        self.cursor += pages * self.size.height

    def action_choose(self) -> None:
        if self.count:
            self.post_message(self.Chosen())

    def _row_at(self, event: events.MouseEvent) -> int | None:
        at = event.get_content_offset(self)
        return None if at is None else at.y + self.scroll_offset.y

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = self._row_at(event)

    def on_leave(self) -> None:
        self.hovered = None

    def on_click(self, event: events.Click) -> None:
        if (at := self._row_at(event)) == self.cursor:
            self.action_choose()
        elif at is not None:
            self.cursor = at
