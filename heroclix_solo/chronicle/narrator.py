"""The voice of a game in play. It reads the history, and keeps no record of its own."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import as_sentence
from heroclix_solo.chronicle.sentences import Sentence, sentences, turn_summary
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.chronicle.topics import wording_of
from heroclix_solo.chronicle.wording import PLAYER, Reasons, Scene
from heroclix_solo.engine import api
from heroclix_solo.engine.battle.events.turns import TurnBegan
from heroclix_solo.engine.campaign.events.rounds import Corrected, Overruled
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.events import Event, Rolled
from heroclix_solo.engine.history import Aside, History, Node, Redone, Undone


class TurnLine(NamedTuple):
    number: int
    force: str
    text: str


class Why(NamedTuple):
    what: str
    lines: tuple[str, ...]
    source: str


class Narrator:
    def __init__(self, history: History) -> None:
        self.history = history
        self.timeline = Timeline(history)

    @property
    def names(self) -> Names:
        return self.timeline.names_at(self.history.head)

    def sentence(self, event: Event) -> str:
        """Tells one event, or returns "" for bookkeeping. An undo or a redo is the latest one."""
        if isinstance(event, Undone):
            undone = self.history.undone
            return as_sentence(f"Undid: {self._summary(undone[-1]) if undone else 'a move'}")
        if isinstance(event, Redone):
            return as_sentence(f"Redid: {self._summary(self.history.head)}")
        return as_sentence(wording_of(event, self.names).sentence)

    def tell(self, events: Sequence[Event]) -> list[Sentence]:
        """Tells a run of events. Those that belong together share a sentence."""
        if len(events) == 1 and isinstance(events[0], Aside):
            return [Sentence(self.sentence(events[0]))]
        return list(sentences(events, self.names))

    def _summary(self, node: Node) -> str:
        """Names the player's own part of a step in a few words, as in "the KO of Kingpin"."""
        step, names = node.step, self.timeline.names_at(node)
        if step.back and isinstance(last := step.events[-1], Overruled):
            return f"overruling {names.team(last.team)}"
        if step.back and any(isinstance(event, Rolled) for event in step.events):
            _, *dice = step.move.split()
            return f"your own dice, {'+'.join(dice)}"
        for event in step.events:
            wording = wording_of(event, names)
            if words := wording.sentence if wording.undo is None else wording.undo:
                return words
        return "going on"

    def why(self, node: Node, index: int, built_in: Rules | None = None) -> Why:
        """Explains one of a step's events. A rival's decision is explained with what it led to."""
        events, names = node.step.events, self.timeline.names_at(node)
        told = (each for each in sentences(events, names) if index in (each.index, each.decision))
        sentence = next(told, Sentence("The game moves on.", index=index))
        index = sentence.index
        state = self.history.state_before(node, index)
        if isinstance(state, Campaign):
            names = names.in_round(state.round)

        def reasons(event: Event) -> Reasons:
            why = wording_of(event, names).why
            return why(Scene(state, built_in)) if callable(why) else why

        if _is_a_correction(events, index):
            lines, source = ["You made this change as the referee. Undo takes it back."], PLAYER
        else:
            lines, source = reasons(events[index])
        if sentence.decision is not None:
            rivals_reason, _ = reasons(events[sentence.decision])
            lines = rivals_reason + lines
        what = as_sentence(wording_of(events[index], names).sentence) or sentence.text
        return Why(what, tuple(filter(None, lines)), source)

    def recent_turns(self, count: int) -> list[TurnLine]:
        """Sums up the battle's last turns, oldest first. The last may still be under way."""
        timeline, events = self.timeline, self.history.events
        timeline.sync()
        if api.battle_of(self.history.state) is None:
            return []
        joined = timeline.battle_start(len(events))
        starts = [at for at in timeline.offsets[TurnBegan][-count:] if at > joined]
        lines = []
        for start, end in pairwise([*starts, len(events)]):
            began = events[start]
            assert isinstance(began, TurnBegan)
            text = turn_summary(events[start:end], timeline.names.after(*timeline.swaps(start)))
            lines.append(TurnLine(timeline.turn_at(start), began.force, text))
        return lines


def _is_a_correction(events: Sequence[Event], index: int) -> bool:
    """A `Corrected` comes before the referee's changes, and says how many there are."""
    return any(
        isinstance(event, Corrected) and at < index <= at + event.count
        for at, event in enumerate(events)
    )
