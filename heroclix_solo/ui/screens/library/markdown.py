"""Markdown as lines of `Content`. Rich lays it out, and its colours are then changed for ours.

Textual's own widget takes up to a second to show a page of the manual.
"""

import re

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Markdown, TableElement
from rich.padding import Padding
from rich.segment import Segment
from rich.table import Table
from rich.theme import Theme
from textual.content import Content
from textual.style import Style

from heroclix_solo.ui.widgets.text import styled

HEADING = "bold magenta"
THEME = Theme({
    "markdown.h1": "bold underline yellow",
    "markdown.h2": HEADING,
    "markdown.h3": HEADING,
    "markdown.code": "bold cyan",
    "markdown.code_block": "none",
    "markdown.link_url": "bold underline yellow",
    "markdown.item.bullet": "bold yellow",
    "markdown.item.number": "bold yellow",
    "markdown.table.header": "bold",
    "markdown.table.border": "blue",
})  # fmt: skip
OUR_COLOURS = {
    "magenta": "$primary",
    "yellow": "$primary",
    "cyan": "$side-0",
    "blue": "$faint",
    "black": "$footer-background",
}


class _ShadedCode(CodeBlock):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.rstrip()
        yield Padding(self.text, (0, 1), style="on black")


class _StripedTable(TableElement):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            assert isinstance(table, Table)
            table.show_edge, table.row_styles = False, ["", "on black"]
            for column in table.columns:
                column.overflow = "fold"  # Rich would cut a long word short.
            yield table


class _Markdown(Markdown):
    elements = Markdown.elements | {"fence": _ShadedCode, "table_open": _StripedTable}


def link_style(target: str) -> Style:
    return Style.from_meta({"@click": f"screen.open({target!r})"})


class Document:
    """It lays a text out for one width, and notes its links and headings on the way."""

    def __init__(self, text: str, width: int) -> None:
        self.links: dict[str, int] = {}  # the first line that links to each target
        self.anchors: dict[str, int] = {}  # each heading's line
        self.lines: list[Content] = []
        for segments in Console(width=width, theme=THEME).render_lines(_Markdown(text), pad=False):
            line = Content("").join(map(self._piece, segments))
            if any(str(segment.style) == HEADING for segment in segments):
                words = re.sub(r"[^\w\- ]", "", line.plain.strip().lower())
                self.anchors.setdefault(words.replace(" ", "-"), len(self.lines))
            self.lines.append(line)

    def _piece(self, segment: Segment) -> Content:
        if not segment.style:
            return Content(segment.text)
        words = str(segment.style.clear_meta_and_links()).split()
        piece = styled(segment.text, " ".join(OUR_COLOURS.get(word, word) for word in words))
        if target := segment.style.link:
            self.links.setdefault(target, len(self.lines))
            return piece.stylize(link_style(target))
        return piece
