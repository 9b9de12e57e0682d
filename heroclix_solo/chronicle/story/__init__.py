"""The game as a story, in chapters: the rounds of a campaign, or the turns of a quick battle.

A chapter is written when it is first read, and kept until its events or its notes change.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.story.headlines import battle_headline
from heroclix_solo.chronicle.story.lines import Line
from heroclix_solo.chronicle.story.rounds import round_heading
from heroclix_solo.chronicle.story.undone import undone_lines
from heroclix_solo.chronicle.story.writing import Writer
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.battle.events import DiceRolled, TurnBegan
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.events import RoundBegan
from heroclix_solo.engine.history import History, Node, Noted

Insert = tuple[int, Noted | Node]  # what stands before an offset; 0 for a note with no step


class Story:
    def __init__(self, history: History, full: bool = False) -> None:
        """The `full` history has the undone moves too."""
        self.history, self.full = history, full
        self.annals = Timeline(history)
        self.quick = isinstance(history.state, Battle)
        self._written: dict[int, tuple[int, object, list[Line]]] = {}  # the end, and the inserts
        self._lay_out()

    @property
    def names(self) -> Names:
        return self.annals.names

    def __len__(self) -> int:
        return len(self._starts)

    def __iter__(self) -> Iterator[Line]:
        return (line for number in range(len(self)) for line in self.chapter(number))

    def sync(self) -> None:
        """Call it after the history has changed, or `full` has."""
        cut = self.annals.sync()
        self._written = {n: kept for n, kept in self._written.items() if kept[0] <= cut}
        if self.quick:
            self._written.pop(0, None)  # its headline tells of the whole battle
        self._lay_out()

    def chapter(self, number: int) -> list[Line]:
        start, end = self._starts[number], self._ends[number]
        inserts = self._inserts.get(number, [])
        mark = [(at, each.serial if isinstance(each, Node) else each) for at, each in inserts]
        kept = self._written.get(number)
        if kept is None or kept[:2] != (end, mark):
            kept = self._written[number] = (end, mark, self._write(number, start, end, inserts))
        return kept[2]

    def chapter_at(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def headline(self, number: int, battle: str) -> str:
        return next(line.text for line in self.chapter(number) if line.battle == battle)

    def note(self, number: int) -> Line | None:
        for chapter, inserts in self._inserts.items():
            if any(isinstance(each, Noted) and each.id == number for _, each in inserts):
                return next(n for n in self.chapter(chapter) if n.note and n.note.id == number)
        return None

    def spots(self, line: Line) -> list[tuple[Node, int]]:
        """The events that explain a line."""
        if line.node:
            return [(line.node, index) for index in line.spots]
        return [(spot.node, spot.index) for spot in map(self.history.spot, line.spots)]

    def _lay_out(self) -> None:
        annals = self.annals
        self._starts = [0, *annals.offsets[TurnBegan if self.quick else RoundBegan]]
        self._ends = [*self._starts[1:], len(self.history.events)]
        self._inserts: dict[int, list[Insert]] = {}
        for note in (note for note in self.history.notes.values() if note.text):
            at = None if note.step is None else self.history.end_of(note.step)
            if at is None and note.round >= len(self):
                at = len(self.history.events)  # its round has been undone
            number = note.round if at is None else bisect_left(self._ends, at)
            self._inserts.setdefault(number, []).append((at or 0, note))
        for at, node in self.history.abandoned() if self.full else ():
            self._inserts.setdefault(bisect_left(self._ends, at), []).append((at, node))

    def _write(self, number: int, start: int, end: int, inserts: list[Insert]) -> list[Line]:
        events, state = self.history.events[start:end], self.history.state
        lines = [line for at, each in inserts for line in self._inserted(at, each, start)]
        if isinstance(state, Battle):
            rolled = self.annals.count_before(DiceRolled, start)
            heading = None if number else self._quick_heading(state)
            return Writer(events, start, self.names, 0, rolled).write(heading, lines)
        names, ends = self.names.in_round(number), self.history.round_ends()
        text, summary = round_heading(number, events, names, ends.get(number - 1), ends.get(number))
        heading = Line("round", text, summary, start, kind="round", spots=(start,))
        return Writer(events, start, names, number).write(heading, lines)

    def _quick_heading(self, battle: Battle) -> Line:
        text, detail, winner = battle_headline(battle, self.names)
        line = Line("round", text, detail, team=winner, kind="battle", spots=(0,))
        line.about = frozenset({"battles", *battle.forces})
        return line

    def _inserted(self, at: int, each: Noted | Node, start: int) -> Iterator[Line]:
        if isinstance(each, Node):
            yield from undone_lines(at, each, self.annals.names_at(each))
            return
        line = Line("note", each.text, at=at or start, kind="note", note=each)
        line.about, line.battle = frozenset({"notes"}), "" if at else each.battle
        yield line
