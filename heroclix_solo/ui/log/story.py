"""The Story tab."""

from collections.abc import Sequence

from heroclix_solo.chronicle.search import Query
from heroclix_solo.chronicle.standings import Snapshot, snapshots
from heroclix_solo.chronicle.story.passages import HEADINGS
from heroclix_solo.chronicle.story.passages import Passage as Line
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.kit.bars import Hint
from heroclix_solo.ui.kit.ink import Block, Span, beside, indented, prose, tall
from heroclix_solo.ui.kit.palette import Palette
from heroclix_solo.ui.log import filters, going_back, notes
from heroclix_solo.ui.log.pane import NO_MATCH, PAGES, STEPS, Log, Pane
from heroclix_solo.ui.log.pictures import map_column
from heroclix_solo.ui.log.reading import Reading
from heroclix_solo.ui.log.story_rows import story_block
from heroclix_solo.ui.log.why import why_line
from heroclix_solo.ui.play.forces import stacked_panels

WIDE = 116  # columns: from here on, the round's map or the battle's forces stand beside the story
WIDEST_TEXT = 100


class StoryPane(Pane):
    title = "Story"
    searchable = True

    def __init__(self, log: Log) -> None:
        super().__init__(log)
        self.reading = Reading(log.story)
        self._snapshots: dict[int, Snapshot] = {}
        self._page = 1

    def sync(self) -> None:
        """A reader at the end stays at the end."""
        reading = self.reading
        self._snapshots = {}
        reading.start(reading.current if reading.cursor < len(reading.rows) - 1 else None)

    def ask(self, query: Query) -> None:
        """The cursor goes to the latest match, or stays put when nothing is asked."""
        reading, self.typed = self.reading, query.text
        if reading.current and not query.narrows:
            reading.reveal(reading.current)
        reading.query = query
        if query.narrows or not reading.rows:
            reading.start()

    def search(self, text: str) -> None:
        self.ask(evolve(self.reading.query, text=text))

    def turn_to(self, number: int) -> None:
        self.reading.start(self.log.story.chapter(number)[0])
        self.reading.top = self.reading.cursor

    def where(self) -> tuple[int | None, str]:
        line = self.reading.current
        return (line.round, line.battle) if line and not self.log.story.quick else (None, "")

    def status(self) -> str:
        reading, story = self.reading, self.log.story
        if reading.query.narrows:
            return counted(reading.found, "line") + ("…" if reading.unread else "")
        place = self.where()[0]
        parts = ["full history"] * story.full + [f"round {place} of {len(story) - 1}"] * bool(place)
        return " · ".join(parts)

    def paint(self, palette: Palette, width: int, height: int) -> Block:
        reading = self.reading
        chosen = filters.described(reading.query, self.log.story.names)
        head: Block = [[Span(" Only: ", palette.dim), Span(chosen, palette.bold)]] * bool(chosen)
        wide = width >= WIDE
        text_width = min(WIDEST_TEXT, width - 40) if wide else width
        height, self._page = max(1, height - len(head)), max(1, height // 3)
        if reading.rows:
            block = story_block(palette, reading, text_width, height)
        else:
            nothing = "Searching…" if reading.unread else NO_MATCH
            block = [[], *indented(prose(nothing, width - 2, palette.dim), 2)]
        if not wide:
            return head + block
        side = self._side(palette, width - text_width - 3, height)
        edge = [[Span("│ ", palette.faint)]] * height
        return head + beside(
            (tall(block, height), text_width), (edge, 2), (side, width - text_width - 2)
        )

    def _side(self, palette: Palette, width: int, height: int) -> Block:
        state = self.log.desk.game.state
        if isinstance(state, Battle):
            return stacked_panels(palette, state, width, height)
        self._snapshots = self._snapshots or {s.round: s for s in snapshots(self.log.story.annals)}
        number = self.where()[0]
        snapshot = self._snapshots[max(self._snapshots) if number is None else number]
        return map_column(palette, snapshot, width, height)

    def hints(self) -> Sequence[Hint]:
        line, reading = self.reading.current, self.reading
        own: list[Hint] = []
        if line and line.note:
            own = [("enter", "Edit"), ("x", "Delete")]
        elif line and reading.query.pointed:
            own = [("enter", "Go there")]
        elif line and line.role in HEADINGS:
            own = [("enter", "Close" if reading.is_open(line) else "Open")]
        overrule = [("o", "Overrule")] * bool(line and line.decision is not None)
        return [*own, *overrule, ("slash", "Search"), ("f", "Filter"), ("w", "Why")]

    def key(self, key: str) -> bool:
        reading, line = self.reading, self.reading.current
        if key in STEPS or key in PAGES:
            reading.move_by(STEPS.get(key) or PAGES[key] * self._page)
        elif key == "escape" and reading.query.narrows:
            self.ask(Query())
        elif key == "f":
            filters.choose(self.log, reading.query, self._filtered, self._switch_history)
        elif key == "h":
            self._switch_history()
        else:
            return line is not None and self._key_on(line, key)
        return True

    def _key_on(self, line: Line, key: str) -> bool:
        reading, log = self.reading, self.log
        if key in ("enter", "space"):
            self._choose(line)
        elif key == "right":
            self._fold(line, True)
        elif key == "left":
            own = line.role in HEADINGS and reading.is_open(line)
            around = line.parent if line.parent in reading.rows else None
            self._fold(line if own else around or line, False)
        elif key in ("left_square_bracket", "right_square_bracket"):
            self._next_chapter(1 if key.startswith("right") else -1)
        elif key == "w":
            self._why(line)
        elif key == "o":
            going_back.overrule(log, line)
        elif key in ("x", "delete") and line.note:
            notes.delete_note(log, line.note)
        else:
            return False
        return True

    def click(self, kind: str, number: int) -> None:
        again = number == self.reading.cursor
        if kind == "row":
            self.reading.move_to(number)
        line = self.reading.current
        if kind == "row" and line and (again or line.role in ("battle", "turn", "group")):
            self._choose(line)

    def _choose(self, line: Line) -> None:
        if line.note:
            notes.write_note(self.log, line.note)
        elif self.reading.query.pointed:
            self.ask(Query())
        elif line.role in HEADINGS:
            self._fold(line, not self.reading.is_open(line))
        else:
            self._why(line)

    def _why(self, line: Line) -> None:
        self.log.desk.open(why_line(self.log.desk.game, self.log.story, line))

    def _fold(self, line: Line, opened: bool) -> None:
        reading = self.reading
        reading.fold(line, opened)
        if opened and reading.cursor - reading.top > self._page:
            reading.top = reading.cursor - 1  # so that what has opened is in view

    def _next_chapter(self, way: int) -> None:
        reading = self.reading
        reading.move_by(way)
        while 0 < reading.cursor < len(reading.rows) - 1 and reading.rows[reading.cursor].parent:
            reading.move_by(way)
        reading.top = reading.cursor

    def _filtered(self, query: Query) -> None:
        self.ask(query)
        self.log.redraw()

    def _switch_history(self) -> None:
        story = self.log.story
        story.full = not story.full
        story.sync()
        self.sync()
        self.log.redraw()
