"""What a team list was read as."""

from collections.abc import Iterable, Sequence
from typing import Literal

from heroclix_solo.engine.figures import RANKS, Entry, Roster
from heroclix_solo.engine.notation.habits import Owned
from heroclix_solo.engine.notation.names import is_equipment
from heroclix_solo.engine.powers import names_of
from heroclix_solo.engine.records import record
from heroclix_solo.engine.text import counted, identity

LineKind = Literal[
    "figure", "sideline", "feat", "cost", "title", "total", "heading", "note", "unread"
]

MOST_LINES = 5_000


@record
class Line:
    number: int
    text: str
    kind: LineKind
    taken_for: str  # in the player's words
    entries: tuple[Entry, ...] = ()  # the very objects in the reading's entries or sideline
    counted: bool = False  # whether it gave the force a card, a cost or a feat
    warning: str = ""  # why that may be wrong


@record
class ListReading:
    title: str | None
    entries: tuple[Entry, ...]
    sideline: tuple[Entry, ...]
    extras: int  # points of feats and equipment with no bearer
    warnings: tuple[str, ...]
    lines: tuple[Line, ...]  # every line that is not blank

    @property
    def cards(self) -> int:
        return sum(entry.copies for entry in self.entries)

    @property
    def known_points(self) -> int:
        return self.extras + points_of(self.entries)

    @property
    def total(self) -> int | None:
        return total_of(self.entries, self.extras)

    def roster(self, name: str) -> Roster:
        return Roster(name, self.entries, self.sideline, self.extras)


def by_name(collection: Iterable[Entry]) -> Owned:
    """Index a collection for the reader. Equipment that has strayed into it stays equipment."""
    found: dict[str, list[Entry]] = {}
    for entry in collection:
        if not is_equipment(entry.name):
            found.setdefault(identity(entry.name), []).append(entry)
    return found


def points_of(entries: Iterable[Entry]) -> int:
    """The points of every copy, with its feats. An unknown cost counts for nothing."""
    return sum(((entry.points or 0) + entry.feats) * entry.copies for entry in entries)


def total_of(entries: Sequence[Entry], extras: int = 0) -> int | None:
    """Unlike `points_of`, this is None as long as any figure's cost is unknown."""
    is_known = entries and all(entry.costs for entry in entries)
    return extras + points_of(entries) if is_known else None


def describe(entry: Entry) -> str:
    """Put an entry into words, such as "2 × Thug, Rookie, 6 points each"."""
    name = entry.name
    cost = "cost unknown" if entry.points is None else counted(entry.points, "point")
    if entry.feats:
        cost += f" + {entry.feats} in feats"
    if entry.copies > 1:
        name = f"{entry.copies} × {name}"
        cost += " each" if entry.costs else ""
    rank = entry.rank and RANKS[entry.rank]
    powers = names_of(key for key in entry.powers if key != "leadership")
    return ", ".join(filter(None, [name, rank, cost, leadership_of(entry), entry.role, powers]))


def leadership_of(entry: Entry) -> str:
    if not entry.leadership:
        return ""
    return "Leadership later" if entry.late_leadership else "Leadership"
