"""Writing one chapter: its headings, its lines, and the notes and undone moves among them."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from heroclix_solo.chronicle.fights import Fight
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import prose
from heroclix_solo.chronicle.sentences import CORRECTION, Sentence, sentences, turn_summary
from heroclix_solo.chronicle.story.accounts import account, happenings, headline
from heroclix_solo.chronicle.story.epilogue import Epilogue
from heroclix_solo.chronicle.story.passages import Passage
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.battle.events.turns import (
    BattleEnded,
    DiceRolled,
    DicingAsked,
    ForceBeaten,
    OrderGiven,
    TimeCalled,
    TurnBegan,
    WinnerDeclared,
)
from heroclix_solo.engine.campaign.events.missions import BattleSettled
from heroclix_solo.engine.campaign.events.teams import LeaderNamed, PointsChanged
from heroclix_solo.engine.events import Event, Rolled
from heroclix_solo.engine.history import Node, kind_of

# Each of these ends a turn's part of the story, whether or not the turn itself has ended.
_AFTER_TURN = frozenset({
    TurnBegan, BattleEnded, WinnerDeclared, DicingAsked, TimeCalled, ForceBeaten,
    BattleSettled,
})  # fmt: skip


def battle_heading(fight: Fight) -> Passage:
    numbered = enumerate(fight.events, fight.start)
    ends = (at for at, event in numbered if isinstance(event, (BattleEnded, BattleSettled)))
    mission = fight.chosen.mission if fight.chosen else None
    own_line = fight.own_line
    return Passage(
        "battle",
        headline(fight),
        account(fight),
        fight.start,
        battle=fight.key,
        team=fight.winners[0] if fight.winners else None,
        kind="battle",
        topic="battles",
        setting=frozenset(filter(None, (*fight.teams, fight.prize, mission))),
        spots=(fight.start, *ends),
        says=own_line.text if own_line else "",
        own_line=own_line,
        minor=not fight.is_players,
    )


def _line(sentence: Sentence, events: Sequence[Event], names: Names) -> Passage:
    """`events` are those that the sentence's indexes refer to."""
    own = events[sentence.index : sentence.end]
    topic = "decisions" if sentence.reason else ""
    if sentence.text.startswith(CORRECTION):
        topic = "corrections"
    return Passage(
        "line",
        sentence.text,
        sentence.reason,
        sentence.index,
        len(own),
        team=sentence.team,
        kind=kind_of(type(own[0])),
        dice=sentence.dice,
        topic=topic,
        events=own,
        names=names,
        routine=own[0].is_routine,
        spots=range(sentence.index, sentence.end),
        decision=sentence.decision,
        says=sentence.says,
    )


def undone_lines(at: int, node: Node, names: Names) -> Iterator[Passage]:
    """Tells a step that was undone. Its lines stand before the offset `at`."""
    for sentence in sentences(node.step.events, names):
        line = _line(sentence, node.step.events, names)
        if line.kind == "card_drawn":
            # The card may be back in the deck, so nothing may give its figure away.
            line.text = f"A card is turned for {names.team(line.team)}."
            line.events, line.spots = (), ()
        yield evolve(line, role="undone", at=at, length=0, decision=None, node=node)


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

    def write(self, asides: Sequence[Passage], whole: bool) -> None:
        """Unless it is to be `whole`, each battle has its heading and no more than its first line.

        An aside stands before the event at its offset. A battle's note follows its heading.
        """
        waiting = sorted(asides, key=lambda line: (line.at, bool(line.battle)))
        told: dict[int, Sentence] = {}
        stretches = {self.start: self.end} if whole else self._gaps
        for start, end in stretches.items():
            # A battle's first event is told too, as its heading needs the decision behind it.
            run = self.events[start : min(end + 1, self.end)]
            told |= {each.index: each for each in sentences(run, self.names, start)}
        for at, event in enumerate(self.events[self.start : self.end], self.start):
            while waiting and waiting[0].at <= at and not waiting[0].battle:
                self._add(waiting.pop(0))
            self._open = [(heading, until) for heading, until in self._open if at < until]
            self.names = self.names.after(event)
            if fight := self._battles.get(at):
                heading = battle_heading(fight)
                heading.decision = told[at].decision
                self.open(heading, at + len(fight.events))
                while waiting and waiting[0].at <= at:
                    self._add(waiting.pop(0))
            elif at in self._gaps:
                self._open_gap(at, self._gaps[at])
            elif whole and isinstance(event, TurnBegan):
                self._open_turn(at, event.force)
            if at in told:
                self._add(_line(told[at], self.events, self.names))
        for line in waiting:
            self._add(line)

    def add_epilogue(self, ending: Epilogue) -> None:
        self._open.clear()
        at, text = self.end - 1, ending.text
        self.open(
            Passage("round", f"Epilogue · {ending.title}", text, at, kind="epilogue"), self.end
        )
        for honour in ending.honours:
            text = f"{honour.title}: {honour.holder}"
            self._add(Passage("honour", text, honour.why, at, team=honour.team, kind="honour"))

    def open(self, heading: Passage, until: int) -> None:
        self._add(heading)
        self._open.append((heading, until))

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

    def _open_gap(self, start: int, end: int) -> None:
        """A stretch between battles gets a heading if it has news, or any business to fold."""
        events = self.events[start:end]
        news = prose(happenings(events, self.names, self.timeline.players))
        business = (
            event for event in events if isinstance(event, (Rolled, PointsChanged, LeaderNamed))
        )
        if news or any(not event.is_routine for event in business):
            text = news or "Between battles"
            self.open(Passage("group", text, at=start, kind="meanwhile", routine=not news), end)

    def _open_turn(self, start: int, force: str) -> None:
        end = start + 1
        while end < self.end and type(self.events[end]) not in _AFTER_TURN:
            end += 1
        number = self.timeline.turn_at(start)
        title = f"Turn {number} · {self.names.team(force)}"
        summary = turn_summary(self.events[start:end], self.names)
        rolls = [
            at for at in range(start, end) if type(self.events[at]) in (DiceRolled, OrderGiven)
        ]
        heading = Passage("turn", title, summary, start, turn=number, team=force, kind="turn")
        heading.spots = (start, *rolls)
        self.open(heading, end)
