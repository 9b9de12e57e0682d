"""Changing a list's text so that it reads as wanted, and keeping as much of it as can be."""

from collections.abc import Iterable
from contextlib import suppress

from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.engine.notation.habits import Owned
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.lists.lines import TAG
from heroclix_solo.files.lists.reading import Line, LineKind, ListReading
from heroclix_solo.files.lists.team_list import read_list, write_list
from heroclix_solo.files.tables.reading import table_in

# What the player can say that a line is, in the order in which one key goes through them.
USES: dict[str, LineKind] = {
    "figure": "figure",
    "equipment": "feat",
    "sideline": "sideline",
    "remark": "note",
}


def next_use(line: Line) -> str:
    """A figure that is in doubt is first confirmed."""
    uses, kinds = list(USES), list(USES.values())
    if line.kind not in kinds or (
        line.kind == "figure" and line.warning and not TAG.search(line.text)
    ):
        return uses[0]
    return uses[(kinds.index(line.kind) + 1) % len(uses)]


def taken_as(text: str, line: Line, use: str, owned: Owned) -> str:
    """The text with that line ending in `[use]`, or in no tag if it then reads so by itself."""
    if table_in(text):
        raise Problem("That is a table. Change its cells, or give it a Type column.")
    plain = TAG.sub("", text.split("\n")[line.number - 1]).rstrip()
    untagged = _spliced(text, line.number, plain, 1)
    for now in read_list(untagged, owned).lines:
        if (now.number, now.kind, now.warning) == (line.number, USES[use], ""):
            return untagged
    return _spliced(text, line.number, f"{plain} [{use}]", 1)


def corrected(
    text: str,
    reading: ListReading,
    line: Line,
    old: Entry | None,
    new: Entry,
    owned: Owned,
) -> str:
    """`old` is one of the line's entries, or None if the line gave none."""
    was = _roster(reading)
    if old is None:
        above = {id(e) for each in reading.lines if each.number < line.number for e in each.entries}
        at = sum(id(entry) in above for entry in was.entries)
        wanted = evolve(was, entries=(*was.entries[:at], new, *was.entries[at:]))
    else:
        entries, sideline = (
            tuple(new if entry is old else entry for entry in part)
            for part in (was.entries, was.sideline)
        )
        wanted = evolve(was, entries=entries, sideline=sideline)
    # Its feats may have lines of their own, which stay.
    ways = (_written(each) for each in (new, evolve(new, feats=0)))
    return _reading_as(wanted, (_spliced(text, line.number, way, 1) for way in ways), owned)


def with_figure(text: str, reading: ListReading, entry: Entry, owned: Owned) -> str:
    was = _roster(reading)
    last = max((line.number for line in reading.lines if line.counted), default=0)
    at_the_end = f"{text.rstrip()}\n{_written(entry)}\n".lstrip()
    ways = [_spliced(text, last + 1, _written(entry)), at_the_end] if last else [at_the_end]
    return _reading_as(evolve(was, entries=(*was.entries, entry)), ways, owned)


def with_title(text: str, reading: ListReading, name: str, owned: Owned) -> str:
    title = write_list(Roster(name, ())).strip()
    old = next((line for line in reading.lines if line.kind == "title"), None)
    way = _spliced(text, old.number, title, 1) if old else _spliced(text, 1, title)
    return _reading_as(reading.roster(name), [way], owned)


def _roster(reading: ListReading) -> Roster:
    return reading.roster(reading.title or "")


def _written(entry: Entry) -> str:
    return write_list(Roster("", (entry,))).strip()


def _spliced(text: str, number: int, line: str, replacing: int = 0) -> str:
    lines = text.split("\n")
    lines[number - 1 : number - 1 + replacing] = [line]
    return "\n".join(lines)


def _reading_as(wanted: Roster, ways: Iterable[str], owned: Owned) -> str:
    """The first text that reads as wanted, or else the whole force written afresh."""
    for way in ways:
        with suppress(Problem):
            if _roster(read_list(way, owned)) == wanted:
                return way
    return write_list(wanted)
