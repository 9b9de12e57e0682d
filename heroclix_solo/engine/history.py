"""Every step of a game, with undo and redo. It is kept outside the state.

The steps form a tree, since a new move after an undo starts another branch. The *line of play* is
the path from the game's beginning to the latest step that stands. The *journal* is every step in
the order in which it was saved, with the undos, redos and notes among them.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from typing import cast

from attrs import define, frozen

from heroclix_solo.engine import api
from heroclix_solo.engine.api import State
from heroclix_solo.engine.campaign.events.rounds import RoundEnded
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.records import record

CHECKPOINT = 150  # A state is kept once in this many events, so an undo replays no more.


@record
class Undone(Event):
    pass


@record
class Redone(Event):
    pass


@record
class Noted(Event):
    """The player's note. A later one with the same id replaces it, and an empty one removes it.

    It stands after its step. With none, or once that is undone, it stands with its battle, or
    else with its round.
    """

    id: int
    text: str
    round: int = 0
    battle: str = ""  # The battle's key, such as "3/t1" for its round and attacker.
    step: int | None = None  # The serial of the step that it follows.


@record
class Preferred(Event):
    own_dice: bool = False
    own_cards: bool = False


# These are about the game rather than in it, so undo passes over them.
Aside = Undone | Redone | Noted | Preferred


def kind_of(event: type) -> str:
    """Return an event's name in saves and in JSON: `CardDrawn` is "card_drawn"."""
    return _snake_case(event.__name__)


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@record
class Step:
    """One input from the player, and all that follows by itself."""

    move: str  # It is empty for what happens by itself as a game opens, which cannot be undone.
    events: tuple[Event, ...]
    back: int = 0  # It replaces this many steps, as the player's own dice or an overruling do.
    stands: str = ""  # This is the game's status after it, which the list of saves shows.


@define(eq=False, repr=False)
class Node:
    """A step in the tree. The root's only event is the game's beginning."""

    serial: int  # The step's place in the journal, counted from 1.
    step: Step
    parent: "Node | None" = None  # The step that this one builds on.
    before: "Node | None" = None  # Where an undo returns: the parent, unless steps were replaced.
    start: int = 0  # The offset of its first event.
    state: State | None = None  # The state after it, which only a checkpoint keeps.
    round_ends: tuple[Campaign, ...] = ()  # The state as each round in it ended.

    @property
    def end(self) -> int:
        """The offset after its last event."""
        return self.start + len(self.step.events)

    def spots(self) -> "list[Spot]":
        return [Spot(self, index) for index in range(len(self.step.events))]


@frozen
class Spot:
    """One event, and its place in the history."""

    node: Node
    index: int

    @property
    def event(self) -> Event:
        return self.node.step.events[self.index]

    @property
    def offset(self) -> int:
        return self.node.start + self.index


class History:
    """Its methods answer for the line of play, unless they say otherwise."""

    def __init__(self, start: Event) -> None:
        self.start = start
        self.state = api.begin(start)
        self.head = Node(0, Step("", (start,)), state=self.state)  # The latest step that stands.
        self.events = [start]  # An event's place in this list is its offset.
        self.journal: list[Step] = []
        self.notes: dict[int, Noted] = {}
        self.preferred = Preferred()
        self.undone: list[Node] = []  # A redo takes the last of them.
        self._line = {0: self.head}  # The line of play by serial, oldest first.
        self._nodes: list[Node] = []  # Every step that ever stood, but the root.

    @property
    def can_undo(self) -> bool:
        return bool(self.head.step.move)

    def line(self) -> list[Node]:
        """Return the steps, oldest first."""
        return list(self._line.values())

    def backwards(self, node: Node | None = None) -> Iterator[Node]:
        """Yield the steps from the latest one, or from this one, back to the root."""
        node = node or self.head
        while node:
            yield node
            node = node.parent

    def latest(self) -> Iterator[Spot]:
        """Yield the events, newest first."""
        for node in self.backwards():
            yield from reversed(node.spots())

    def since(self, kind: type[Event]) -> list[Event]:
        """Return the events from the latest one of this kind on, or all if there is none."""
        offsets = (spot.offset for spot in self.latest() if isinstance(spot.event, kind))
        return self.events[next(offsets, 0) :]

    def spot(self, offset: int) -> Spot:
        line = self.line()
        node = line[bisect_right(line, offset, key=lambda node: node.end)]
        return Spot(node, offset - node.start)

    def end_of(self, serial: int) -> int | None:
        """Return the offset after a step, or None if the step no longer stands."""
        return self._line[serial].end if serial in self._line else None

    def steps_from(self, spot: Spot) -> int:
        """Count the steps that going back to this event would replace, its own among them."""
        for count, node in enumerate(self.backwards(), 1):
            if node is spot.node:
                return count
        raise Refused("That has been undone. Choose something that still stands.")

    def shared_with(self, node: Node) -> int:
        """Count the `events` that also lead to this step, which may have been undone."""
        off_line = self._off_line(node)
        return off_line[0].start if off_line else node.end

    def events_to(self, node: Node) -> list[Event]:
        """Return `events` as they were when this was the latest step."""
        off_line = [event for each in self._off_line(node) for event in each.step.events]
        return self.events[: self.shared_with(node)] + off_line

    def abandoned(self) -> list[tuple[int, Node]]:
        """Return each undone or replaced step, with the offset at which it left the line."""
        return [(self.shared_with(n), n) for n in self._nodes if n.serial not in self._line]

    def round_ends(self) -> dict[int, Campaign]:
        """Return the campaign as each round ended, by the round's number."""
        return {end.round: end for node in self._line.values() for end in node.round_ends}

    def state_after(self, node: Node) -> State:
        """Replay the events from the last checkpoint up to the end of this step."""
        if node is self.head:
            return self.state
        events: list[Event] = []
        while node.state is None:
            assert node.parent, "the root keeps its state"
            events = [*node.step.events, *events]
            node = node.parent
        return api.after(node.state, events)

    def state_before(self, node: Node, index: int) -> State:
        """Return the state just before one of the step's events."""
        if node.parent is None:
            return self.state_after(node)
        return api.after(self.state_after(node.parent), node.step.events[:index])

    def record(self, step: Step) -> None:
        """Add a step to the journal. An impossible one raises `LookupError` or `ValueError`."""
        match step.events:
            case (Undone(),) if self.head.before and self.can_undo:
                self.undone.append(self.head)
                self._move_to(self.head.before, self.state_after(self.head.before))
            case (Redone(),) if self.undone:
                node = self.undone.pop()
                self._move_to(node, self.state_after(node))
            case (Noted() as note,):
                self.notes[note.id] = note
            case (Preferred() as preferred,):
                self.preferred = preferred
            case _:
                self._advance(step)
        self.journal.append(step)

    def _advance(self, step: Step) -> None:
        parent = self.head
        for _ in range(step.back):
            if parent.parent is None:
                raise ValueError("a step goes back past the start")
            parent = parent.parent
        node = Node(len(self.journal) + 1, step, parent, self.head, parent.end)
        state = self.state_after(parent)
        for event in step.events:
            state = api.apply(state, event)
            if isinstance(event, RoundEnded):
                node.round_ends += (cast(Campaign, state),)
        if node.end // CHECKPOINT > node.start // CHECKPOINT:
            node.state = state
        self._nodes.append(node)
        self.undone.clear()
        self._move_to(node, state)

    def _off_line(self, node: Node) -> list[Node]:
        """Return the steps that lead from the line of play to this one, oldest first."""
        steps = []
        while node.parent and node.serial not in self._line:
            steps.append(node)
            node = node.parent
        return steps[::-1]

    def _move_to(self, node: Node, state: State) -> None:
        """Cut the line of play back to where it meets this step's branch, and follow that."""
        shared = self.shared_with(node)
        while len(self.events) > shared:
            _, last = self._line.popitem()
            del self.events[last.start :]
        for each in self._off_line(node):
            self._line[each.serial] = each
            self.events += each.step.events
        self.head, self.state = node, state
