"""Plain text, and text that is laid out for the room that it gets."""

from collections.abc import Sequence

from rich.style import Style
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widgets import Static

from heroclix_solo.ui.widgets.containers import VerticalScroll
from heroclix_solo.ui.widgets.rows import Lines
from heroclix_solo.ui.widgets.text import hanging, rule

ENDLESS = 10_000  # a height, in lines, at which nothing has to be left out


class Words(Static):
    """Its text is never read as markup, and what can be clicked in it keeps its own style."""

    def __init__(self, *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes, markup=False)
        self.auto_links = False  # Textual would copy every line in search of links.

    def on_enter(self) -> None:
        self.auto_links = True  # The link under the mouse stands out.

    @property
    def link_style(self) -> Style:
        return Style.null()


class Fitted(Words):
    """A subclass says in `lines` what it shows in the width and the height that it is given.

    With `height: auto` it is as tall as those lines would be with room to spare. Whatever changes
    their number must then be declared as `reactive(..., layout=True)`.
    """

    def lines(self, width: int, height: int) -> Sequence[Content]:
        raise NotImplementedError

    def height_at(self, width: int) -> int:
        return len(self.lines(width, ENDLESS))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.height_at(width)

    def render(self) -> Lines:
        return Lines(self.app, lambda: self.lines(*self.size))


class ScrollBox(VerticalScroll, can_focus=False):
    """It is as tall as its text, which scrolls if there is no room for that."""

    DEFAULT_CSS = "ScrollBox { height: auto; max-height: 100%; }"

    def watch_show_vertical_scrollbar(self, scrolls: bool) -> None:
        self.border_subtitle = Content("[ and ] scroll" if scrolls else "")


Note = tuple[Content, Content]  # a bullet or a heading, and the text beside it


class Notes(Fitted):
    """It shows as many whole notes as fit: the first ones, or with `latest` the last."""

    notes: reactive[Sequence[Note]] = reactive((), always_update=True, layout=True)

    def __init__(
        self, *, latest: bool = False, title: str = "", id: str | None = None, classes: str = ""
    ) -> None:
        """The title stands over them on a rule, if any of them fits."""
        super().__init__(id=id, classes=classes)
        self._latest, self._title = latest, title

    def lines(self, width: int, height: int) -> Sequence[Content]:
        return fitting(self.notes, width, height, self._title, self._latest)


def fitting(
    notes: Sequence[Note], width: int, height: int, title: str, latest: bool = False
) -> list[Content]:
    """Return the lines of the notes that fit whole, under their title."""
    head = [rule(title, width)] if title else []
    kept: list[Content] = []
    for bullet, text in reversed(notes) if latest else notes:
        more = hanging(bullet, text, width)
        if (kept or head) and len(head + kept + more) > height:
            break
        kept = more + kept if latest else kept + more
    return head + kept if kept else []
