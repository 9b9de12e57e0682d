"""The game as a story, in chapters: a campaign's rounds, a war's phases or a battle's turns.

Chapter 0 is what comes before the first of those. A chapter is written only when it is read.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from statistics import multimode

from attrs import evolve

from heroclix_solo.chronicle.fights import fights
from heroclix_solo.chronicle.phrases import spelled
from heroclix_solo.chronicle.story.epilogue import Epilogue, epilogue
from heroclix_solo.chronicle.story.passages import Passage
from heroclix_solo.chronicle.story.writing import ChapterWriter, battle_heading, undone_lines
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine import api
from heroclix_solo.engine.battle.events.turns import TurnBegan
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.events.rounds import RoundBegan
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.history import History, Noted, Spot
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war.events import WarPhaseBegan
from heroclix_solo.engine.war.state import War

MOST_EXPLAINED = 4  # Why explains at most this many of a line's events.
_OPENS_A_CHAPTER = {Battle: TurnBegan, Campaign: RoundBegan, War: WarPhaseBegan}
_BEFORE_CHAPTERS = {Battle: "The battle", Campaign: "The draft", War: "The plan"}


def _most_turf(campaign: Campaign | None) -> str | None:
    """Returns the team that alone has the most, while the campaign goes on."""
    if campaign is None or campaign.over:
        return None
    leaders = multimode(area.holder for area in campaign.turf if area.holder)
    return leaders[0] if len(leaders) == 1 else None


class Story:
    def __init__(
        self, history: History, full: bool = False, timeline: Timeline | None = None
    ) -> None:
        """The `full` history has the undone moves too. A narrator's `timeline` saves making one."""
        self.history, self.full = history, full
        self.timeline = timeline or Timeline(history)
        self.quick = isinstance(history.state, Battle)  # The whole game is one battle.
        self.chapter_word = api.game_kind(history.state).chapter_word
        self.sync()

    def sync(self) -> None:
        """Forgets what has been written. Call it after the history or `full` has changed."""
        history = self.history
        self.timeline.sync()
        self.names = self.timeline.log_names()
        self.fights = fights(self.timeline)
        self._round_ends = history.round_ends()
        self._starts = [0, *self.timeline.offsets[_OPENS_A_CHAPTER[type(history.state)]]]
        self._ends = [*self._starts[1:], len(history.events)]
        self._written: dict[int, list[Passage]] = {}
        self._outlines: dict[int, list[Passage]] = {}
        # The notes and the undone moves are not among the events, so each chapter is given its own.
        self.asides: dict[int, list[Passage]] = defaultdict(list)
        for note in history.notes.values():
            if note.text:
                self._place_note(note)
        if self.full:
            for at, node in history.abandoned():
                lines = undone_lines(at, node, self.timeline.names_at(node))
                self.asides[bisect_left(self._ends, at)] += lines

    def _place_note(self, note: Noted) -> None:
        """A note stands at its moment. With none, it stands under its battle or its chapter."""
        at = None if note.step is None else self.history.end_of(note.step)
        if at is None and note.round >= len(self):
            at = len(self.history.events)  # Its whole chapter has been undone.
        line = Passage("note", note.text, kind="note", topic="notes", note=note)
        # A battle's heading quotes the player's own line, so the note need not be shown as well.
        line.routine = note.step is None and any(note is fight.own_line for fight in self.fights)
        if at is None:
            starts = {fight.key: fight.start for fight in self.fights}
            line.at = starts.get(note.battle, self._starts[note.round])
            line.battle = note.battle if note.battle in starts else ""
            self.asides[note.round].append(line)
        else:
            line.at = at
            self.asides[bisect_left(self._ends, at)].append(line)

    def __len__(self) -> int:
        return len(self._starts)

    def __iter__(self) -> Iterator[Passage]:
        return (line for number in range(len(self)) for line in self.chapter(number))

    @property
    def whose(self) -> str:
        """This says which team is the player's."""
        players, names = self.timeline.players, self.timeline.prose_names(len(self))
        if len(players) in (0, len(names.teams)):
            return f"The {'player' if players else 'app'} runs every side"
        return f"This is the story of {listing(map(names.team, players))}, run by the player"

    def title(self, number: int) -> str:
        if number:
            return f"{self.chapter_word.capitalize()} {number}"
        return _BEFORE_CHAPTERS[type(self.history.state)]

    def heading(self, number: int) -> Passage:
        """Writes a chapter's heading alone. A quick battle has one only, which is its account."""
        if self.quick:
            return evolve(battle_heading(self.fights[0]), role="round")
        start, title, lead = self._starts[number], self.title(number), self._new_lead(number)
        return Passage("round", title, lead, start, round=number, kind="round", spots=(start,))

    def _new_lead(self, number: int) -> str:
        """Says who had the most turf as the round ended, if that is news."""
        leader = _most_turf(self._round_ends.get(number))
        if leader is None or leader == _most_turf(self._round_ends.get(number - 1)):
            return ""
        held = spelled(len(self._round_ends[number].turf_of(leader)), "neighbourhood")
        return f"By its end {self.timeline.prose_names(number).team(leader)} led, with {held}."

    def is_written(self, number: int) -> bool:
        return number in self._written

    def chapter(self, number: int) -> list[Passage]:
        if number not in self._written:
            self._written[number] = self._write(number, whole=True)
        return self._written[number]

    def outline(self, number: int) -> list[Passage]:
        """Returns as much of a chapter as shows while its battles are folded, or more."""
        if self.quick or self.asides[number]:
            return self.chapter(number)
        if number not in self._outlines:
            self._outlines[number] = self._write(number, whole=False)
        return self._outlines[number]

    def _write(self, number: int, whole: bool) -> list[Passage]:
        start, end = self._starts[number], self._ends[number]
        writer = ChapterWriter(self.timeline, start, end, 0 if self.quick else number)
        if number == 0 or not self.quick:
            writer.open(self.heading(number), end + 1)
        if not self.quick:
            writer.plan_battles([fight for fight in self.fights if fight.round == number])
        writer.write(self.asides[number], whole)
        if number == len(self) - 1 and (ending := self.epilogue()):
            writer.add_epilogue(ending)
        return writer.lines

    def note(self, note: Noted) -> Passage | None:
        """Returns the passage of a note, unless the note has been deleted."""
        lines = (line for asides in self.asides.values() for line in asides)
        return next((line for line in lines if line.note == note), None)

    def spots(self, line: Passage) -> list[Spot]:
        """Returns the events that explain a line."""
        spots = line.spots[:MOST_EXPLAINED]
        return [Spot(line.node, at) if line.node else self.history.spot(at) for at in spots]

    def last_battle(self) -> Passage | None:
        """Returns the heading of the latest battle, whose detail is its account."""
        return battle_heading(self.fights[-1]) if self.fights else None

    def epilogue(self) -> Epilogue | None:
        """It is None until a campaign or a war is over."""
        return epilogue(self.timeline, self.fights)
