"""The reader's place in the story: the rows in view, the folds and the cursor.

A long story is gone through from its end, a slice of time at a go, so the latest rows show at once.
"""

from bisect import bisect_left
from itertools import chain
from math import inf
from time import perf_counter

from heroclix_solo.chronicle.search import Query, shown
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.story.passages import HEADINGS
from heroclix_solo.chronicle.story.passages import Passage as Line

SLICE = 0.02  # seconds
PAGE = 60  # rows that are sure to fill a screen


class Reading:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.query = Query()
        self.rows: list[Line] = []
        self.cursor = self.top = 0
        self.found = 0  # lines that match so far
        self.unread = 0  # chapters before the first row that are still to be gone through
        self._parts: dict[int, list[Line]] = {}  # by chapter, from the last
        self._folds: dict[tuple[str, int, int], bool] = {}

    @property
    def current(self) -> Line | None:
        return self.rows[self.cursor] if self.rows else None

    def is_open(self, line: Line) -> bool:
        return self.query.pointed or self._folds.get(line.key, line.role == "round")

    def start(self, at: Line | None = None) -> None:
        """Afresh, with the cursor at the end, or as near to a line as it can be."""
        above = self.cursor - self.top
        self.rows, self._parts, self.unread = [], {}, len(self.story)
        self.cursor = self.top = self.found = 0
        self.read_to(0, perf_counter() + SLICE, PAGE)
        if at:
            self.read_to(self.story.chapter_at(max(0, at.at - 1)))
            key = at.key
            same = (n for n, line in enumerate(self.rows) if line.at == at.at and line.key == key)
            near = bisect_left(self.rows, at.at, key=lambda line: line.at)
            self.move_to(next(same, near))
            self.top = max(0, self.cursor - above)

    def read_on(self) -> None:
        self.read_to(0, perf_counter() + SLICE)

    def read_to(self, chapter: int, deadline: float = inf, enough: float = inf) -> None:
        before, added = len(self.rows), 0
        while self.unread > chapter:
            self.unread -= 1
            self._parts[self.unread], found = self._shown(self.unread)
            self.found += found
            added += len(self._parts[self.unread])
            if added >= enough or perf_counter() > deadline:
                break
        self._join()
        self.top += added if before else 0
        self.cursor = max(0, self.cursor + added if before else added - 1)

    def move_to(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.rows) - 1))

    def move_by(self, rows: int) -> None:
        if self.cursor + rows < 0:
            self.read_to(0)
        self.move_to(self.cursor + rows)

    def fold(self, heading: Line, opened: bool) -> None:
        if heading.role in HEADINGS and not self.query.pointed:
            self._folds[heading.key] = opened
            chapter = self.story.chapter_at(heading.at)
            self._parts[chapter], _ = self._shown(chapter)
            self._join()
            self.cursor = self.rows.index(heading)

    def reveal(self, line: Line) -> None:
        """Drop the query, and show the line among its neighbours."""
        parent = line.parent
        while parent:
            self._folds[parent.key], parent = True, parent.parent
        self.query = Query()
        self.start(line)

    def _shown(self, chapter: int) -> tuple[list[Line], int]:
        return shown(self.story.chapter(chapter), self.query, self.story.full, self.is_open)

    def _join(self) -> None:
        self.rows = list(chain.from_iterable(reversed(self._parts.values())))
