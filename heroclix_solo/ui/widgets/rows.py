"""Rows of text that are cheap to paint again, as a row is turned into colours only once."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.app import App
from textual.content import Content, Span
from textual.css.styles import RulesMap
from textual.geometry import Region
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widget import Widget

REMEMBERED = 300  # rows or styles; most come round again within a few keys


@lru_cache(REMEMBERED)
def _shared(style: Style) -> RichStyle:
    """Like styles share one object, which works out its escape codes once."""
    return style.rich_style


@lru_cache(REMEMBERED)
def _painted(app: App[Any], text: str, spans: tuple[Span, ...], width: int, base: Style) -> Strip:
    """Each theme has its own `base` colours, so no row is remembered from another theme."""
    row = Content(re.sub(r"[\t\n]", " ", text), list(spans)).truncate(width, pad=True)
    parts = row.render(base, "", app.stylesheet.parse_style)
    return Strip([Segment(words, _shared(style)) for words, style in parts])


class Lines(Visual):
    """A widget or an option can show this. It asks for its lines only when they are needed."""

    def __init__(self, app: App[Any], lines: Callable[[], Sequence[Content]]) -> None:
        self._app, self._lines = app, lines

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._lines())

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        lines = self._lines()[:height]
        return [_painted(self._app, line.plain, tuple(line.spans), width, style) for line in lines]


class Rows(Widget):
    """It is as tall as its rows. While their number stays the same, nothing is laid out again.

    Only the rows that have changed are painted.
    """

    DEFAULT_CSS = "Rows { height: 0; }"

    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[Content] = ()

    def show(self, rows: Sequence[Content]) -> None:
        before, self._rows = self._rows, rows
        if len(rows) != len(before):
            self.styles.height = len(rows)
            self.refresh()
            return
        width = self.size.width
        changed = [
            Region(0, y, width, 1) for y, row in enumerate(rows) if not row.is_same(before[y])
        ]
        if changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The widget has no border or padding, so its rows go to the screen as they are."""
        app, style, width = self.app, self.visual_style, self.size.width
        rows = padded(self._rows, crop.bottom)[crop.y : crop.bottom]
        strips = [_painted(app, row.plain, tuple(row.spans), width, style) for row in rows]
        background = self.background_colors[1]
        for line_filter in self.get_line_filters():  # NO_COLOR is one of them.
            strips = [strip.apply_filter(line_filter, background) for strip in strips]
        return [strip.crop(crop.x, crop.right) for strip in strips]


def beside(*blocks: tuple[Sequence[Content], int]) -> list[Content]:
    """Set blocks of rows side by side. Each comes with the width that it is to take."""
    height = max(len(rows) for rows, _ in blocks)
    columns = [
        [row.truncate(width, pad=True) for row in padded(rows, height)] for rows, width in blocks
    ]
    return [Content("").join(parts) for parts in zip(*columns, strict=True)]


def padded(rows: Sequence[Content], height: int) -> list[Content]:
    """Add blank rows below these, until there are so many."""
    return [*rows, *[Content()] * (height - len(rows))]
