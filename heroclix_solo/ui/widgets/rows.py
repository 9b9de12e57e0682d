"""Rows of text that are cheap to change, for the screens that a battle repaints at every key."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from textual.content import Content, Span
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

REMEMBERED = 500  # rows; the forces take turns, so most rows come round again


class Rows(Widget):
    """It is as tall as its rows. While their number stays the same, nothing is laid out again.

    Only the rows that have changed are painted.
    """

    DEFAULT_CSS = "Rows { height: 0; }"

    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[Content] = ()
        self._strip = lru_cache(REMEMBERED)(self._rendered)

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
        width, rows = self.size.width, padded(self._rows, crop.bottom)[crop.y : crop.bottom]
        strips = (self._strip(row.plain, tuple(row.spans), width) for row in rows)
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def _rendered(self, text: str, spans: tuple[Span, ...], width: int) -> Strip:
        row = Content(re.sub(r"[\t\n]", " ", text), list(spans)).truncate(width, pad=True)
        parts = row.render(self.visual_style, "", self.app.stylesheet.parse_style)
        strip = Strip([Segment(words, style.rich_style) for words, style in parts])
        for line_filter in self.get_line_filters():  # NO_COLOR is one of them.
            strip = strip.apply_filter(line_filter, self.background_colors[1])
        return strip

    def notify_style_update(self) -> None:
        """Another theme gives the same rows other colours."""
        super().notify_style_update()
        self._strip.cache_clear()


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
