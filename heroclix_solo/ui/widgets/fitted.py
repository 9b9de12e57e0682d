"""Text that is laid out for the room that it gets."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widgets import Static

from heroclix_solo.ui.widgets.text import hanging

ENDLESS = 10_000  # lines


class Fitted(Static):
    """Give it `lines`. With `height: auto`, it is as tall as they would be with room to spare."""

    DEFAULT_CSS = """
    Fitted {
        text-wrap: nowrap;
        text-overflow: clip;
        link-color: initial;
        link-style: none;
    }
    """

    def lines(self, width: int, height: int) -> Sequence[Content]:
        raise NotImplementedError

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width, ENDLESS))

    def render(self) -> Content:
        return Content("\n").join(self.lines(*self.size))


Note = tuple[Content, Content]  # a bullet or a heading, and the text beside it


class Notes(Fitted):
    """As many whole notes as fit: the first ones, or with `latest` the last."""

    notes: reactive[Sequence[Note]] = reactive((), layout=True, always_update=True)

    def __init__(self, *, latest: bool = False, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self._latest = latest

    def lines(self, width: int, height: int) -> Sequence[Content]:
        kept: list[Content] = []
        for head, text in reversed(self.notes) if self._latest else self.notes:
            more = hanging(head, text, width)
            if kept and len(kept) + len(more) > height:
                break
            kept = more + kept if self._latest else kept + more
        return kept
