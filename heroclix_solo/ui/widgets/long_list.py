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

from heroclix_solo.ui.messages import Pointed
from heroclix_solo.ui.theme import ACCENT


class LongList(ScrollView, can_focus=True):
    """`line` gives the text of a row, from its index and the width.

    A row may have several lines. The list scrolls by rows, so it never has to measure those that
    are out of view.
    """

    BINDINGS = [
        Binding("enter", "choose", "Choose"),
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "move(-999_999_999)", show=False),
        Binding("end", "move(999_999_999)", show=False),
    ]
    COMPONENT_CLASSES = {"long-list--cursor"}
    DEFAULT_CSS = """
    LongList {
        overflow: hidden auto;
        text-wrap: nowrap;
        & > .long-list--cursor { background: $cursor; text-style: bold; }
    }
    """

    count = reactive(0, always_update=True)
    cursor = reactive(0)

    class Highlighted(Message):
        """The cursor has moved."""

    class Chosen(Message):
        """Enter was pressed, or the row at the cursor was clicked."""

    def __init__(self, line: Callable[[int, int], Content]) -> None:
        super().__init__()
        self._line = line
        self._drawn: dict[int, list[Content]] = {}  # the lines of wrapped rows, by their index
        self._page: list[tuple[int, Content]] = []  # each line in view, with its row

    @property
    def top(self) -> int:
        """This is the index of the first row in view."""
        return self.scroll_offset.y

    def _lines(self, at: int) -> list[Content]:
        if at not in self._drawn:
            width = max(10, self.size.width - 3)  # with room for the cursor and the scrollbar
            self._drawn[at] = self._line(at, width).split("\n", allow_blank=True)
        return self._drawn[at]

    def _top_for(self, last: int) -> int:
        """Return the first row of a page that ends with this one."""
        room = self.size.height
        for row in range(last, -1, -1):
            room -= len(self._lines(row))
            if room < 0:
                return min(row + 1, last)
        return 0

    def watch_count(self) -> None:
        self.set_reactive(LongList.cursor, self.validate_cursor(self.cursor))
        self.on_resize()

    def validate_cursor(self, cursor: int) -> int:
        return max(0, min(cursor, self.count - 1))

    def watch_cursor(self) -> None:
        self.scroll_to_row(self.top)
        self.post_message(self.Highlighted())

    def on_resize(self) -> None:
        self._drawn.clear()
        self.refresh()
        self.virtual_size = Size(0, self._top_for(self.count - 1) + self.size.height)
        self.scroll_to_row(self.top)

    def scroll_to_row(self, top: int) -> None:
        """Put this row at the top, or as near to it as keeps the cursor in view."""
        if self.count and self.size.height:
            top = max(min(top, self.cursor), self._top_for(self.cursor))
            self.scroll_to(y=top, animate=False, force=True, immediate=True)

    def render_lines(self, crop: Region) -> list[Strip]:
        page: list[tuple[int, Content]] = []
        height, below, above = self.size.height, self.top, min(self.top, self.count)
        while len(page) < height and below < self.count:
            page += [(below, line) for line in self._lines(below)]
            below += 1
        while len(page) < height and above > 0:  # at the end, earlier lines fill the page
            above -= 1
            page = [*((above, line) for line in self._lines(above)), *page][-height:]
        self._page = page
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        width, style = self.scrollable_content_region.width, self.visual_style
        if y >= len(self._page) or not self._page[y][1]:
            return Strip.blank(width, style.rich_style)
        at, line = self._page[y]
        here = at == self.cursor and (self.has_focus or not self.has_class("-cursor-with-focus"))
        if here:
            style = self.get_visual_style("long-list--cursor")
        text = Content.assemble(("▌ " if here else "  ", ACCENT), line)
        return Visual.to_strips(self, text, width, 1, style, pad=True)[0]

    def action_move(self, rows: int) -> None:
        self.cursor += rows

    def action_page(self, pages: int) -> None:
        """The last row may be only partly in view, so it is shown again."""
        self.cursor += pages * max(1, len(dict(self._page)) - 1)

    def action_choose(self) -> None:
        if self.count:
            self.post_message(self.Chosen())

    def on_click(self, event: events.Click) -> None:
        clicked = event.get_content_offset(self)
        if clicked is None or clicked.y >= len(self._page):
            return
        at, _ = self._page[clicked.y]
        if at == self.cursor:
            self.action_choose()
        else:
            self.cursor = at
            self.post_message(Pointed())
