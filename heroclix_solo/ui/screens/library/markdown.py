"""Markdown as lines of `Content`.

Textual's own widget takes up to a second to show a page of the manual.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node
from rich.cells import cell_len
from textual.content import Content
from textual.style import Style

from heroclix_solo.ui.theme import ACCENT, FAINT, side_style
from heroclix_solo.ui.widgets.columns import GUTTER
from heroclix_solo.ui.widgets.text import styled

SHADED = "on $footer-background"
MARKS = {"strong": "bold", "em": "italic"}


def link_style(number: int) -> Style:
    return Style.from_meta({"@click": f"screen.open({number})"})


class Document:
    """It lays a text out for one width, and notes its links and headings on the way."""

    def __init__(self, text: str, width: int) -> None:
        self.links: list[str] = []  # the targets, in reading order
        self.anchors: dict[str, int] = {}  # each heading's line
        self.lines: list[Content] = []
        for node in Node(MarkdownIt().enable("table").parse(text)).children:
            if node.type == "heading":
                words = re.sub(r"[^\w\- ]", "", node.children[0].content.lower())
                self.anchors.setdefault(words.replace(" ", "-"), len(self.lines))
            if block := self._block(node, width):
                self.lines += [*block, Content()]

    def _block(self, node: Node, width: int) -> list[Content]:
        width = max(width, 8)
        match node.type:
            case "heading":
                block = self._inline(node).stylize_before(ACCENT).wrap(width)
                return [*block, styled("─" * width, FAINT)] if node.tag == "h1" else block
            case "paragraph":
                return self._inline(node).wrap(width)
            case "fence" | "code_block":
                code = Content(node.content.rstrip().expandtabs(4)).wrap(width - 2)
                return [line.pad_left(1).truncate(width, pad=True).stylize(SHADED) for line in code]
            case "bullet_list" | "ordered_list":
                return list(self._items(node, width))
            case "table":
                return list(self._table(node, width))
        return [line.pad_left(2) for each in node.children for line in self._block(each, width - 2)]

    def _items(self, node: Node, width: int) -> Iterator[Content]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            mark = "• " if node.type == "bullet_list" else f"{number}. "
            block = [ln for child in item.children for ln in self._block(child, width - len(mark))]
            for at, line in enumerate(block):
                yield styled(" " * len(mark) if at else mark, ACCENT) + line

    def _inline(self, node: Node) -> Content:
        match node.type:
            case "text":
                return Content(node.content)
            case "code_inline":
                return styled(node.content, side_style("s1"))
            case "softbreak" | "hardbreak":
                return Content(" " if node.type == "softbreak" else "\n")
        text = Content("").join(map(self._inline, node.children))
        if node.type == "link":
            self.links.append(str(node.attrs["href"]))
            return text.stylize(f"{ACCENT} underline").stylize(link_style(len(self.links) - 1))
        return text.stylize(MARKS[node.type]) if node.type in MARKS else text

    def _table(self, node: Node, width: int) -> Iterator[Content]:
        rows = [[*map(self._inline, tr.children)] for part in node.children for tr in part.children]
        widths = _widths(list(zip(*rows, strict=True)), width - GUTTER * (len(rows[0]) - 1))
        for number, row in enumerate(rows):
            cells = (cell.wrap(room) for cell, room in zip(row, widths, strict=True))
            for parts in zip_longest(*cells, fillvalue=Content()):
                padded = (p.truncate(room, pad=True) for p, room in zip(parts, widths, strict=True))
                line = Content(" " * GUTTER).join(padded)
                yield line if number % 2 else line.stylize(SHADED if number else "bold")
            if not number:
                yield styled("─" * line.cell_length, FAINT)


def _widths(columns: Sequence[Sequence[Content]], room: int) -> list[int]:
    """Return the columns' widths. The widest gives way, and words are broken only at need."""
    widths = [max(1, *(cell.cell_length for cell in column)) for column in columns]
    words = [
        max((cell_len(word) for cell in column for word in cell.plain.split()), default=1)
        for column in columns
    ]
    while sum(widths) > room and max(widths) > 2:
        loose = [at for at, width in enumerate(widths) if width > words[at]]
        widths[max(loose or range(len(widths)), key=widths.__getitem__)] -= 1
    return widths
