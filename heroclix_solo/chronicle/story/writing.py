"""Writing one chapter: its headings, its lines, and the notes and undone moves among them."""

from collections.abc import Iterator, Sequence

from heroclix_solo.chronicle.fights import Fight
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import prose
from heroclix_solo.chronicle.sentences import CORRECTION, Sentence, sentences, turn_summary
from heroclix_solo.chronicle.story.accounts import account, happenings, headline
from heroclix_solo.chronicle.story.epilogue import Epilogue
from heroclix_solo.chronicle.story.passages import Passage, subjects
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.battle import events as b
from heroclix_solo.engine.campaign.events.missions import BattleSettled
from heroclix_solo.engine.campaign.events.teams import PointsChanged
from heroclix_solo.engine.events import Rolled
from heroclix_solo.engine.history import Node, kind_of

# Each of these ends a turn's part of the story, whether or not the turn itself has ended.
_AFTER_TURN = frozenset({
    b.TurnBegan, b.BattleEnded, b.WinnerDeclared, b.DicingAsked, b.TimeCalled, b.ForceBeaten,
    BattleSettled,
})  # fmt: skip
MOST_EXPLAINED = 4  # Why explains at most this many of a line's events.


def battle_heading(fight: Fight) -> Passage:
    numbered = enumerate(fight.events, fight.start)
    ends = (at for at, event in numbered if isinstance(event, (b.BattleEnded, BattleSettled)))
    mission = fight.chosen.mission if fight.chosen else None
    return Passage(
        "battle",
        headline(fight),
        account(fight),
        fight.start,
        battle=fight.key,
        team=fight.winners[0] if fight.winners else None,
        kind="battle",
        about=frozenset({"battles"}),
        setting=frozenset(filter(None, (*fight.teams, fight.prize, mission))),
        spots=(fight.start, *ends),
    )


def undone_lines(at: int, node: Node, names: Names) -> Iterator[Passage]:
    for sentence in sentences(node.step.events, names):
        events = node.step.events[sentence.index : sentence.end]
        line = Passage("undone", sentence.text, sentence.reason, at, team=sentence.team)
        line.kind = kind_of(type(events[0]))
        if isinstance(events[0], b.CardDrawn):
            # The card may be back in the deck, so nothing may give its figure away.
            line.text = f"A card is turned for {names.team(sentence.team)}."
            line.about = frozenset({events[0].force})
        else:
            line.about, line.dice = subjects(events, names), sentence.dice
            line.spots, line.node = (sentence.index,), node
        yield line


class ChapterWriter:
    """It goes through a chapter's events, and puts each line under the headings that are open."""

    def __init__(self, timeline: Timeline, start: int, end: int, number: int) -> None:
        self.timeline, self.start, self.end, self.number = timeline, start, end, number
        self.events = timeline.history.events
        self.names = timeline.prose_names(number).after(*timeline.swaps(start))
        self.lines: list[Passage] = []
        self._open: list[tuple[Passage, int]] = []  # Each heading has the offset where it closes.
        self._battles: dict[int, Fight] = {}  # These are by the offsets where they start.
        self._gaps: dict[int, int] = {}  # The start and the end of each stretch between battles.

    def plan_battles(self, fights: Sequence[Fight]) -> None:
        self._battles = {fight.start: fight for fight in fights}
        gap_starts = [self.start, *(fight.start + len(fight.events) for fight in fights)]
        self._gaps = dict(zip(gap_starts, [*self._battles, self.end], strict=True))

    def write(self, asides: Sequence[Passage]) -> None:
        """An aside stands before the offset `at`, unless it is a note that names its battle."""
        waiting = sorted((line for line in asides if not line.battle), key=lambda line: line.at)
        battle_notes = [line for line in asides if line.battle]
        events = self.events[self.start : self.end]
        told = {each.index: each for each in sentences(events, self.names, self.start)}
        for at, event in enumerate(events, self.start):
            while waiting and waiting[0].at <= at:
                self._add(waiting.pop(0))
            self._close_headings(at)
            self.names = self.names.after(event)
            if fight := self._battles.get(at):
                heading = battle_heading(fight)
                heading.decision = told[at].decision if at in told else None
                self.open(heading, at + len(fight.events))
                for note in [note for note in battle_notes if note.battle == fight.key]:
                    battle_notes.remove(note)
                    self._add(note)
            elif at in self._gaps:
                self._open_gap(at, self._gaps[at])
            elif isinstance(event, b.TurnBegan):
                self._open_turn(at, event.force)
            if at in told:
                self._add(self._line(told[at]))
        for line in waiting:
            self._add(line)
        self._close_headings(self.end)
        for note in battle_notes:  # Its battle has been undone.
            note.battle = ""
            self._add(note)

    def add_epilogue(self, ending: Epilogue) -> None:
        self._open.clear()
        at, text = self.end - 1, "\n".join(ending.paragraphs)
        self.open(
            Passage("round", f"Epilogue · {ending.title}", text, at, kind="epilogue"), self.end
        )
        for honour in ending.honours:
            text = f"{honour.title}: {honour.holder}"
            self._add(Passage("honour", text, honour.why, at, team=honour.team, kind="honour"))

    def open(self, heading: Passage, until: int) -> None:
        self._add(heading)
        self._open.append((heading, until))

    def _close_headings(self, at: int) -> None:
        self._open = [(heading, until) for heading, until in self._open if at < until]

    def _add(self, line: Passage) -> None:
        line.round = self.number
        if self._open:
            parent, _ = self._open[-1]
            line.parent = parent
            line.depth = 0 if parent.role == "round" else parent.depth + 1
            line.battle = line.battle or parent.battle
            line.turn = line.turn or parent.turn
            line.setting = line.setting or parent.setting
        self.lines.append(line)

    def _line(self, sentence: Sentence) -> Passage:
        events = self.events[sentence.index : sentence.end]
        about = subjects(events, self.names)
        if sentence.reason:
            about |= {"decisions"}
        if sentence.text.startswith(CORRECTION):
            about |= {"corrections"}
        return Passage(
            "line",
            sentence.text,
            sentence.reason,
            sentence.index,
            len(events),
            team=sentence.team,
            kind=kind_of(type(events[0])),
            dice=sentence.dice,
            about=about,
            routine=events[0].is_routine,
            spots=tuple(range(sentence.index, sentence.end))[:MOST_EXPLAINED],
            decision=sentence.decision,
            says=sentence.says,
        )

    def _open_gap(self, start: int, end: int) -> None:
        """A stretch between battles gets a heading if it has news, or dice or sums to fold."""
        events = self.events[start:end]
        news = prose(happenings(events, self.names))
        sums = (event for event in events if isinstance(event, (Rolled, PointsChanged)))
        if news or any(not event.is_routine for event in sums):
            text = news or "Rolls and RP"
            self.open(Passage("group", text, at=start, kind="meanwhile", routine=not news), end)

    def _open_turn(self, start: int, force: str) -> None:
        end = start + 1
        while end < self.end and type(self.events[end]) not in _AFTER_TURN:
            end += 1
        number = self.timeline.turn_at(start)
        title = f"Turn {number} · {self.names.team(force)}"
        summary = turn_summary(self.events[start:end], self.names)
        rolls = [
            at for at in range(start, end) if type(self.events[at]) in (b.DiceRolled, b.OrderGiven)
        ]
        heading = Passage("turn", title, summary, start, turn=number, team=force, kind="turn")
        heading.spots = (start, *rolls)[:MOST_EXPLAINED]
        self.open(heading, end)
