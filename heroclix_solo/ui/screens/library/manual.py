"""The manual: its contents, and its pages."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.reactive import reactive

from heroclix_solo.ui.commands import (
    key,
)
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.screens.library.markdown import Document, link_style
from heroclix_solo.ui.theme import FLASH
from heroclix_solo.ui.widgets.containers import VerticalScroll
from heroclix_solo.ui.widgets.fitted import Fitted

FOLDER = Path(__file__).parents[3] / "manual"
ORDER = (
    "first-battle", "scenarios", "threat", "opponent", "powers", "first-campaign", "turf",
    "histories", "war", "keys", "lists", "log", "rivals", "house-rules", "rulings", "files",
    "command-line", "changes",
)  # fmt: skip
CONTENTS = ""

# Laying a page out is slow enough to feel, and every repaint asks for it.
_document = lru_cache(maxsize=8)(Document)


def read_pages(folder: Path) -> dict[str, str]:
    """Return each page's text by its name, in reading order, with the contents first."""
    found = {path.stem: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.md"))}
    pages = {name: found[name] for name in (*ORDER, *found) if name in found}
    rows = (f"| [{_title(text)}]({name}.md) | {_topics(text)} |" for name, text in pages.items())
    return {CONTENTS: "\n".join(["# Contents", "", "| Page | Covers |", "|-|-|", *rows]), **pages}


def _title(text: str) -> str:
    return text.partition("\n")[0].removeprefix("# ")


def _topics(text: str) -> str:
    """Return a page's first few headings, or else its first sentence."""
    text = re.sub(r"(?s)```.*?```", "", text)
    opening = re.search(r"(?m)^\w[^.:|]*", text)
    topics = " · ".join(re.findall(r"(?m)^## +(.*)", text)[:4])
    return " ".join((topics or (opening[0] if opening else "")).split())


class PageView(Fitted):
    """It shows a page, with one of its links marked."""

    source = reactive("", layout=True)
    link = reactive("")  # its target

    @property
    def document(self) -> Document:
        return _document(self.source, self.size.width or 77)  # it has no width until it is laid out

    def lines(self, width: int, height: int) -> Sequence[Content]:
        lines, marked = list(_document(self.source, width).lines), link_style(self.link)
        for y, line in enumerate(lines):
            for start, end, style in line.spans:
                if style == marked:
                    lines[y] = lines[y].stylize(FLASH, start, end)
        return lines


class ManualScreen(Page):
    BINDINGS = [
        key("space,pagedown", "scroll_pages(1)", "More"),
        key("right", "turn(1)", "Next page", "The next page"),
        key("c", "contents", "Contents", "The contents"),
        key("enter", "follow", "Follow", "Follow the link"),
        key("tab", "link(1)", "Link", "The next link"),
        key("backspace", "return", "Back", "Where you were"),
        key("escape,q", "dismiss", "Close"),
        key("left", "turn(-1)"),
        key("shift+tab", "link(-1)"),
        key("up", "move(-1)"),
        key("down", "move(1)"),
        key("pageup", "scroll_pages(-1)"),
        key("home", "scroll_pages(-9999)"),
        key("end", "scroll_pages(9999)"),
    ]
    DEFAULT_CSS = """
    ManualScreen {
        VerticalScroll { padding: 1 0 0 1; align-horizontal: center; scrollbar-gutter: stable; }
        PageView { width: 1fr; max-width: 100; margin-right: 1; }
    }
    """

    def __init__(self, page: str = "") -> None:
        """`page` may name a heading too, as in "keys#in-a-battle"."""
        super().__init__()
        self._pages = read_pages(FOLDER)
        name, _, self._anchor = page.partition("#")
        self.page = name if name in self._pages else CONTENTS
        self._visited: list[tuple[str, str, int]] = []  # each with its link and top line
        self._text = PageView()
        self._window = VerticalScroll(self._text, can_focus=False)

    def body(self) -> ComposeResult:
        yield self._window

    def on_mount(self) -> None:
        self._go(self.page, anchor=self._anchor)

    def _go(self, page: str, link: str = "", top: int = 0, anchor: str = "") -> None:
        """Show a page with this link marked, from the heading `anchor` or else from line `top`."""

        def scroll() -> None:
            y = self._text.document.anchors.get(anchor, top)
            self._window.scroll_to(y=y, animate=False, immediate=True)

        number = list(self._pages).index(page)
        self.page, self._text.source = page, self._pages[page]
        self._text.link = link
        if page == CONTENTS and not link:
            self.action_link(1)
        self.title = f"Manual · {_title(self._pages[page])}"
        self.sub_title = f"page {number} of {len(self._pages) - 1}" if number else ""
        self.call_after_refresh(scroll)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "follow": bool(self._text.link),
            "link": "](" in self._text.source,
            "return": bool(self._visited),
            "contents": self.page != CONTENTS,
            "help": self.page != CONTENTS,
        }.get(action, True)

    def action_open(self, target: str) -> None:
        file, _, anchor = target.partition("#")
        page = file.removesuffix(".md") or self.page
        if page in self._pages:
            self._visited.append((self.page, target, self._window.scroll_offset.y))
            self._go(page, anchor=anchor)
        else:
            self.say(f"That is outside the manual: {target}")

    def action_follow(self) -> None:
        self.action_open(self._text.link)

    def action_return(self) -> None:
        self._go(*self._visited.pop())

    def action_contents(self) -> None:
        self._go(CONTENTS, f"{self.page}.md")

    async def action_help(self) -> None:
        self.action_contents()

    def action_turn(self, by: int) -> None:
        names = list(self._pages)
        self._go(names[(names.index(self.page) + by) % len(names)])

    def action_move(self, by: int) -> None:
        if self.page == CONTENTS:
            self.action_link(by)
        else:
            self._window.scroll_relative(y=by, animate=False, immediate=True)

    def action_scroll_pages(self, by: int) -> None:
        lines = by * max(1, self._window.size.height - 2)
        self._window.scroll_relative(y=lines, animate=False, immediate=True)

    def action_link(self, by: int) -> None:
        """Mark the next link or the one before. At first, that is the first or the last."""
        text, links = self._text, list(self._text.document.links)
        if text.link:
            text.link = links[(links.index(text.link) + by) % len(links)]
        else:
            text.link = links[0 if by > 0 else -1]
        self._window.scroll_to_region(
            Region(0, text.document.links[text.link], 1, 3), animate=False
        )
        self.refresh_bindings()
