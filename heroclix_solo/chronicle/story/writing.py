"""Writing one chapter: its headings, its lines, and the notes and undone moves among them."""

from collections.abc import Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.sentences import CORRECTION, Told, told, turn_text
from heroclix_solo.chronicle.story.headlines import mission_headline
from heroclix_solo.chronicle.story.lines import Line, subjects
from heroclix_solo.engine.battle import events as b
from heroclix_solo.engine.campaign import events as c
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import kind_of

# These end a turn's part of the story, whether or not the turn itself has ended.
_AFTER_TURN = frozenset({
    b.TurnBegan, b.BattleEnded, b.WinnerDeclared, b.DicingAsked, b.TimeCalled, b.ForceBeaten,
    c.BattleSettled,
})  # fmt: skip
_OPENING = frozenset({b.TurnBegan, c.MissionChosen, c.Recruited})
_HIRING = (c.Recruited, c.PointsChanged, c.Decided)
FEWEST_GROUPED = 3  # staff who are hired together
MOST_EXPLAINED = 4


class Writer:
    """`events` begin at the offset `start`, after `rolled` turns of their battle."""

    def __init__(
        self, events: Sequence[Event], start: int, names: Names, number: int, rolled: int = 0
    ) -> None:
        self.events, self.start, self.names = events, start, names
        self.round, self.rolled = number, rolled
        self.lines: list[Line] = []
        self._open: list[tuple[Line, int]] = []  # headings, each with the index after its end

    def write(self, heading: Line | None, inserts: Sequence[Line]) -> list[Line]:
        """An insert stands before the offset `at`, unless it names a battle of this chapter."""
        if heading:
            self._head(heading, len(self.events) + 1)
        placed = sorted((line for line in inserts if not line.battle), key=lambda line: line.at)
        self._pinned = [line for line in inserts if line.battle]
        lines = {each.index: each for each in told(self.events, self.names)}
        for index, event in enumerate(self.events):
            while placed and placed[0].at <= self.start + index:
                self._add(placed.pop(0))
            while self._open and self._open[-1][1] <= index:
                self._open.pop()
            if type(event) in _OPENING:
                self._begin(index, event, lines.get(index))
            if index in lines:
                self._tell(lines[index])
        for line in placed:
            self._add(line)
        del self._open[bool(heading) :]
        for line in self._pinned:  # their battle has been undone
            self._add(line)
        return self.lines

    def _add(self, line: Line) -> None:
        line.round, line.battle = self.round, line.battle if line.role == "battle" else ""
        if self._open:
            parent = line.parent = self._open[-1][0]
            line.depth = parent.depth + (parent.role != "round")
            line.battle = line.battle or parent.battle
            line.turn, line.setting = line.turn or parent.turn, line.setting or parent.setting
        if line.role not in ("turn", "group"):  # these only repeat their lines
            line.words = f"{line.text} {line.detail}".casefold()
        self.lines.append(line)

    def _head(self, line: Line, end: int) -> None:
        self._add(line)
        self._open.append((line, end))

    def _tell(self, each: Told) -> None:
        group, at = self.events[each.index : each.end], self.start + each.index
        about = subjects(group, self.names)
        if each.reason:
            about.add("decisions")
        if each.text.startswith(CORRECTION):
            about.add("corrections")
        line = Line("line", each.text, each.reason, at, team=each.team, dice=each.dice)
        line.kind, line.about = kind_of(type(group[0])), frozenset(about)
        line.routine, line.length = group[0].is_routine, len(group)
        line.spots = tuple(range(at, at + min(len(group), MOST_EXPLAINED)))
        line.decision = None if each.decision is None else self.start + each.decision
        self._add(line)

    def _begin(self, index: int, event: Event, own: Told | None) -> None:
        if isinstance(event, c.MissionChosen):
            self._battle(index, event, own)
        elif isinstance(event, b.TurnBegan):
            self._turn(index, event)
        elif isinstance(event, c.Recruited) and own and not own.text.startswith(CORRECTION):
            self._hiring(index, event.team)

    def _hiring(self, index: int, team: str) -> None:
        if self._open and self._open[-1][0].role == "group":
            return
        hired, paid, end = [], 0, index
        for event in self.events[index:]:
            if not isinstance(event, _HIRING) or event.team != team:
                break
            if isinstance(event, c.Recruited):
                if not event.figure.staff:
                    break
                hired.append(event.figure.id)
            elif isinstance(event, c.PointsChanged) and event.why == "recruit":
                paid -= event.amount
            end += 1
        if len(hired) >= FEWEST_GROUPED:
            text = f"{self.names.force(hired)} join {self.names.team(team)}, for {paid} RP."
            at = self.start + index
            self._head(Line("group", text, at=at, team=team, kind="hiring", spots=(at,)), end)

    def _until(self, index: int, kinds: frozenset[type[Event]]) -> int:
        events, end = self.events, index + 1
        while end < len(events) and type(events[end]) not in kinds:
            end += 1
        return end

    def _battle(self, index: int, chosen: c.MissionChosen, own: Told | None) -> None:
        end = self._until(index, frozenset({c.MissionEnded}))
        events, at = self.events[index:end], self.start + index
        answers = (e for e in events[1:] if isinstance(e, (c.CallAnswered, c.MissionChosen)))
        for answer in answers if chosen.peacekeeper else ():
            if isinstance(answer, c.MissionChosen) or not answer.accepted:
                return  # it was called off
        text, detail, winner = mission_headline(chosen, events, self.names)
        sides = (chosen.team, chosen.defender, chosen.peacekeeper, chosen.location, chosen.mission)
        line = Line("battle", text, detail, at, battle=f"{self.round}/{chosen.team}", team=winner)
        line.kind, line.setting = "battle", frozenset(filter(None, sides))
        line.about = frozenset({"battles"})
        line.spots = (at, *(n for n, e in enumerate(events, at) if type(e) is c.BattleSettled))
        line.decision = self.start + own.decision if own and own.decision is not None else None
        self._head(line, end)
        self.rolled = 0
        for note in [note for note in self._pinned if note.battle == line.battle]:
            self._pinned.remove(note)
            self._add(note)

    def _turn(self, index: int, began: b.TurnBegan) -> None:
        end = self._until(index, _AFTER_TURN)
        events, at, number = self.events[index:end], self.start + index, self.rolled + 1
        rolls = [n for n, e in enumerate(events, at) if type(e) in (b.DiceRolled, b.OrderGiven)]
        self.rolled += bool(rolls)
        title = f"Turn {number} · {self.names.team(began.force)}"
        line = Line("turn", title, turn_text(events, self.names), at, turn=number, kind="turn")
        line.team, line.spots = began.force, (at, *rolls[:2])
        self._head(line, end)
