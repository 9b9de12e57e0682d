"""The story as a long list, whose rows wrap and fold."""

import asyncio
import re
from bisect import bisect_left

from textual import work
from textual.content import Content

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.search import Query, shown
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.story.passages import HEADINGS, Passage
from heroclix_solo.ui.commands import (
    key,
)
from heroclix_solo.ui.screens.log.pane import coloured
from heroclix_solo.ui.theme import ACCENT, BAD, FAINT, MUTED, WARNING, colour_of
from heroclix_solo.ui.widgets.long_list import LongList
from heroclix_solo.ui.widgets.text import hanging, joined, styled

# Earlier rounds start closed. A closed round needs only its heading, so a long log opens quickly.
OPEN_ROUNDS = 12
_NOTE = f"italic {WARNING}"


class StoryList(LongList):
    BINDINGS = [
        key("enter,space", "choose", "Open", "Open or close a round, a battle or a turn"),
        key("right", "fold(True)"),
        key("left", "fold(False)"),
        key("left_square_bracket", "chapter(-1)", "", "Go to the previous round"),
        key("right_square_bracket", "chapter(1)", "", "Go to the next round"),
        key("x,delete", "screen.delete_note", "Delete", "Delete the note at the cursor"),
        key("o", "screen.overrule", "Overrule", "Overrule the rival's decision at the cursor"),
        key("f", "screen.filter", "Filter", "Filter by team, figure, location or kind"),
        key("h", "screen.history", "", "Show the full history, with undone and routine moves"),
    ]
    DEFAULT_CSS = "StoryList > .long-list--cursor { text-style: none; }"

    def __init__(self, story: Story) -> None:
        super().__init__(self._draw)
        self.story = story
        self.wanted = Query()
        self.rows: list[Passage] = []
        self.found = 0  # How many lines match the query.
        self._folds: dict[tuple[str, int, int], bool] = {}  # What the player has opened or closed.
        self._unfolded: set[int] = set()  # The chapters in which anything has been opened.

    @property
    def current(self) -> Passage | None:
        return self.rows[self.cursor] if self.rows else None

    def is_open(self, line: Passage) -> bool:
        if line.role == "round":
            usually = self._starts_open(line.round)
        else:
            usually = line.role == "group" and self.story.full
        return self.wanted.picks_lines or self._folds.get(line.key, usually)

    def _starts_open(self, chapter: int) -> bool:
        is_sought = self.wanted.narrows and self.story.is_written(chapter)
        return self.story.quick or is_sought or chapter >= len(self.story) - OPEN_ROUNDS

    def _lines_of(self, chapter: int) -> list[Passage]:
        if not self._starts_open(chapter) and not self.story.asides[chapter]:
            heading = self.story.heading(chapter)
            if not self._folds.get(heading.key):
                return [heading]
        if self.wanted.narrows or chapter in self._unfolded:
            return self.story.chapter(chapter)
        return self.story.outline(chapter)

    @property
    def unsearched(self) -> list[int]:
        """These are the chapters that the query has yet to look through."""
        chapters = range(len(self.story)) if self.wanted.narrows else ()
        return [chapter for chapter in chapters if not self.story.is_written(chapter)]

    @work(exclusive=True)
    async def _search_the_rest(self) -> None:
        """Writes the early chapters one at a time, so that keys are answered in between."""
        while chapters := self.unsearched:
            self.story.chapter(chapters[-1])
            await asyncio.sleep(0.001)
        self.fill(self.current)

    def fill(self, at: Passage | None = None) -> None:
        """Lists the story afresh, with the cursor at the end or as near to a passage as can be."""
        rows_above = self.cursor - self.top
        lines = [line for chapter in range(len(self.story)) for line in self._lines_of(chapter)]
        self.rows, self.found = shown(lines, self.wanted, self.story.full, self.is_open)
        self.count = len(self.rows)
        if at:
            same = (index for index, line in enumerate(self.rows) if line.key == at.key)
            self.cursor = next(same, bisect_left(self.rows, at.at, key=lambda line: line.at))
        else:
            self.cursor = self.count - 1
        self.scroll_to_row(self.cursor - rows_above if at else 0)
        self.post_message(self.Highlighted())
        if self.unsearched:
            self._search_the_rest()

    def ask(self, query: Query) -> None:
        """The cursor goes to the latest match. When nothing is asked, it stays on its line."""
        stay = None if query.narrows else self.current
        for heading in stay.headings if stay else ():
            self._folds[heading.key] = True
            self._unfolded.add(heading.round)
        self.wanted = query
        self.fill(stay)

    def fold(self, heading: Passage, opened: bool) -> None:
        if heading.role not in HEADINGS or self.wanted.picks_lines:
            return
        self._folds[heading.key] = opened
        self._unfolded.add(heading.round)
        self.fill(heading)
        if opened and self.cursor - self.top > self.size.height // 4:
            self.scroll_to_row(self.cursor)  # This brings what has opened into view.

    def action_fold(self, opened: bool) -> None:
        """To close a line, or what is closed already, is to close the heading above it."""
        if line := self.current:
            can_close = line.role in HEADINGS and self.is_open(line)
            if not opened and not can_close and line.parent in self.rows:
                line = line.parent
            self.fold(line, opened)

    def action_chapter(self, way: int) -> None:
        self.action_move(way)
        while 0 < self.cursor < self.count - 1 and self.rows[self.cursor].parent:
            self.action_move(way)
        self.scroll_to_row(self.cursor)

    def _draw(self, at: int, width: int) -> Content:
        row = self.rows[at]
        indent = Content.blank(2 * min(row.depth, width // 16))
        mark, text = _worded(row, self.is_open(row), self.story.names, self.story.full)
        if words := self.wanted.text.split():
            found = re.compile("|".join(map(re.escape, words)), re.IGNORECASE)
            text = text.highlight_regex(found, style="reverse")
        lines = hanging(indent + mark, text, width)
        if row.role == "round":
            lines[0] = (lines[0].rstrip() + styled(" " + "─" * width, FAINT)).truncate(width)
        is_account = row.role == "battle" and not (row.minor or self.wanted.picks_lines)
        has_gap = at > 0 and (row.role == "round" or is_account)
        return Content("\n").join([Content(), *lines] if has_gap else lines)


def _worded(row: Passage, opened: bool, names: Names, full: bool) -> tuple[Content, Content]:
    """Returns a row's mark, and its text."""
    fold = styled("▾ " if opened else "▸ ", colour_of(row.team))
    match row.role:
        case "round" | "battle":
            style = MUTED if row.minor else "bold"
            title = (
                styled(row.text, ACCENT)
                if row.role == "round"
                else coloured(row.text, names, style)
            )
            own_line = styled(f"“{row.says.expandtabs(4)}”" if row.says else "", _NOTE)
            return fold, joined("\n", [title, own_line, row.detail])
        case "turn":
            deeds = "" if opened else row.detail
            return fold, joined("  ", [coloured(row.text, names, "bold"), deeds])
        case "group":
            return fold, styled(row.text, MUTED if row.routine else "")
        case "honour":
            text = Content.assemble((row.text, "bold"), f" – {row.detail}")
            return styled("★ ", colour_of(row.team)), text
        case "note":
            return styled("✎ ", ACCENT), styled(row.text.expandtabs(4), _NOTE)
        case "undone":
            return styled("× ", BAD), styled(f"Undone: {row.text}", MUTED)
        case "line":
            words = row.detail if full else row.says
            quote = styled(f"“{words}”", MUTED) if words else ""
            text = joined(" ", [styled(row.text, MUTED if row.routine else ""), quote])
            return styled("· ", colour_of(row.team)), text
