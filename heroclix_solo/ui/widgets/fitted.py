"""Text that is laid out for the room that it gets."""

from collections.abc import Sequence
from functools import cached_property

from rich.style import Style
from textual.cache import LRUCache
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.style import Style as VisualStyle
from textual.visual import RenderOptions, Visual, VisualType
from textual.widgets import Static

from heroclix_solo.ui.widgets.text import hanging, rule

ENDLESS, REMEMBERED = 10_000, 128  # lines


class Words(Static):
    """Text that is never markup, and in which what can be clicked keeps its own style."""

    def __init__(self, *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes, markup=False)

    def update(self, content: VisualType = "", *, layout: bool = True) -> None:
        """Most moves leave most words as they were, and those need no new layout."""
        new, old = (Content(x) if isinstance(x, str) else x for x in (content, self.content))
        if not (isinstance(new, Content) and isinstance(old, Content) and new.is_same(old)):
            super().update(content, layout=layout)

    @property
    def link_style(self) -> Style:
        return Style.null()


class _Lines(Visual):
    """Lines that are each rendered once, since a move leaves most of them as they were."""

    def __init__(self, lines: Sequence[Content], rendered: LRUCache[object, list[Strip]]) -> None:
        self._lines, self._rendered = lines, rendered

    def render_strips(
        self, width: int, height: int | None, style: VisualStyle, options: RenderOptions
    ) -> list[Strip]:
        strips = []
        for line in self._lines[:height]:
            key = (line.plain, *line.spans, width, style)
            if key not in self._rendered:
                self._rendered[key] = line.render_strips(width, 1, style, options)
            strips += self._rendered[key]
        return strips

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return max((line.cell_length for line in self._lines), default=0)

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._lines)


class Fitted(Words):
    """Give it `lines`. With `height: auto`, it is as tall as they would be with room to spare."""

    DEFAULT_CSS = """
    Fitted {
        text-wrap: nowrap;
        text-overflow: clip;
    }
    """

    def lines(self, width: int, height: int) -> Sequence[Content]:
        raise NotImplementedError

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width, ENDLESS))

    @cached_property
    def _rendered(self) -> LRUCache[object, list[Strip]]:
        return LRUCache(REMEMBERED)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(
            self, lambda _: self._rendered.clear(), immediate=True
        )

    def render(self) -> Visual:
        return _Lines(self.lines(*self.size), self._rendered)


Note = tuple[Content, Content]  # a bullet or a heading, and the text beside it


class Notes(Fitted):
    """As many whole notes as fit: the first ones, or with `latest` the last."""

    notes: reactive[Sequence[Note]] = reactive((), layout=True, always_update=True)

    def __init__(
        self, *, latest: bool = False, title: str = "", id: str | None = None, classes: str = ""
    ) -> None:
        """The title stands over them on a rule, if any of them fits."""
        super().__init__(id=id, classes=classes)
        self._latest, self._title = latest, title

    def lines(self, width: int, height: int) -> Sequence[Content]:
        title = [rule(self._title, width)] if self._title else []
        kept: list[Content] = []
        for head, text in reversed(self.notes) if self._latest else self.notes:
            more = hanging(head, text, width)
            if (kept or title) and len(title + kept + more) > height:
                break
            kept = more + kept if self._latest else kept + more
        return title + kept if kept else []
