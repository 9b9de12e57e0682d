"""An index of the history's events by type, and the names that they have brought.

An offset is an event's position in `history.events`, which holds only the events that still stand.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from typing import TypeVar, cast

from heroclix_solo.chronicle.names import NAMING, Names
from heroclix_solo.engine.battle.events.changes import Swapped
from heroclix_solo.engine.battle.events.turns import BattleEnded, DiceRolled
from heroclix_solo.engine.builder.themes import team_in_prose
from heroclix_solo.engine.campaign.events.missions import BattleJoined
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import History, Node
from heroclix_solo.engine.war.events import GameJoined
from heroclix_solo.engine.war.state import War

E = TypeVar("E", bound=Event)


class Timeline:
    def __init__(self, history: History) -> None:
        self.history = history
        self._head = history.head  # The last step that has been indexed.
        self._indexed = 0  # How many events have been.
        self.names = Names()
        self.offsets: dict[type[Event], list[int]] = defaultdict(list)
        self.sync()

    def sync(self) -> None:
        """Indexes the new events. If a name has been taken back, it starts again."""
        start = min(self._indexed, self.history.shared_with(self._head))
        if start < self._indexed:
            if self._has_named_since(start):
                start, self.names = 0, Names()
            for offsets in self.offsets.values():
                del offsets[bisect_left(offsets, start) :]
        for offset, event in enumerate(self.history.events[start:], start):
            self.offsets[type(event)].append(offset)
            self.names.learn(event)
        self._head, self._indexed = self.history.head, len(self.history.events)

    def _has_named_since(self, offset: int) -> bool:
        return any(self.last_of(kind, self._indexed) >= offset for kind in NAMING)

    @property
    def players(self) -> list[str]:
        """These are the ids of the teams, sides or forces that the player runs."""
        state = self.history.state
        if isinstance(state, Campaign):
            return [team.id for team in state.teams.values() if not team.runner]
        sides = state.sides if isinstance(state, War) else state.forces
        return [key for key, side in sides.items() if not side.commander]

    def names_at(self, node: Node) -> Names:
        """Returns the latest names or, for an undone step, the names that it knew."""
        self.sync()
        if self.history.end_of(node.serial) is not None:
            return self.names.after(*self.swaps(len(self.history.events)))
        names, events = self.names, self.history.events_to(node)
        shared = self.history.shared_with(node)
        if self._has_named_since(shared) or NAMING.intersection(map(type, events[shared:])):
            names = Names()
            for event in events:
                names.learn(event)
        return names.after(*self.swaps(shared), *events[shared:])

    def swaps(self, offset: int) -> list[Swapped]:
        """Returns the swaps of the battle that is under way at this offset."""
        last_end = self.last_of(BattleEnded, offset)
        return [swap for at, swap in self.each(Swapped) if last_end < at < offset]

    def log_names(self) -> Names:
        """Returns the names for the log, in which a war's forces go by their sides' names."""
        names, state = copy(self.names), self.history.state
        if isinstance(state, War):
            names.teams = {side.id: side.name for side in state.sides.values()}
        return names

    def prose_names(self, chapter: int) -> Names:
        """Returns the log's names as a chapter's sentences need them, as in "the Avengers"."""
        names = self.log_names().in_round(chapter)
        names.teams = {team: team_in_prose(name) for team, name in names.teams.items()}
        return names

    def battle_start(self, offset: int) -> int:
        """Returns the offset of the battle that was last joined before this one."""
        return max(self.last_of(BattleJoined, offset), self.last_of(GameJoined, offset))

    def turn_at(self, offset: int) -> int:
        """Returns the number of the turn that begins here. A turn with no dice does not count."""
        rolled = self.count_before(DiceRolled, offset)
        return rolled - self.count_before(DiceRolled, self.battle_start(offset)) + 1

    def each(self, kind: type[E], since: int = 0) -> Iterator[tuple[int, E]]:
        """Yields each such event from this offset on, with its own offset."""
        offsets = self.offsets[kind][self.count_before(kind, since) :]
        return ((at, cast(E, self.history.events[at])) for at in offsets)

    def count_before(self, kind: type[Event], offset: int) -> int:
        return bisect_left(self.offsets[kind], offset)

    def last_of(self, kind: type[Event], offset: int) -> int:
        """Returns the offset of the last such event before this offset, or 0 if there is none."""
        earlier = self.count_before(kind, offset)
        return self.offsets[kind][earlier - 1] if earlier else 0

    def next_of(self, kind: type[Event], offset: int) -> int:
        """Returns the offset of the first such event from here on, or else that of the end."""
        offsets, earlier = self.offsets[kind], self.count_before(kind, offset)
        return offsets[earlier] if earlier < len(offsets) else len(self.history.events)
