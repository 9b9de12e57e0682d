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

# What the player can say that a line is, with the kind of line that it then is.
USES: dict[str, LineKind] = {
    "figure": "figure",
    "equipment": "feat",
    "sideline": "sideline",
    "remark": "note",
}
_USE_AFTER = {"figure": "equipment", "feat": "sideline", "sideline": "remark"}


def next_use(line: Line) -> str:
    """The use that follows the line's present one. A figure that is in doubt is first confirmed."""
    is_doubted_figure = line.kind == "figure" and line.warning and not TAG.search(line.text)
    return "figure" if is_doubted_figure else _USE_AFTER.get(line.kind, "figure")


def taken_as(text: str, line: Line, use: str, owned: Owned) -> str:
    """The text with that line ending in `[use]`, or in no tag if it then reads so by itself."""
    if table_in(text):
        raise Problem("That is a table. Change its cells, or give it a Type column.")
    plain = TAG.sub("", text.split("\n")[line.number - 1]).rstrip()
    untagged = _replaced(text, line, plain)
    for now in read_list(untagged, owned).lines:
        if (now.number, now.kind, now.warning) == (line.number, USES[use], ""):
            return untagged
    return _replaced(text, line, f"{plain} [{use}]")


def corrected(
    text: str, reading: ListReading, line: Line, old: Entry | None, new: Entry, owned: Owned
) -> str:
    """The text with `new` for `old`, which is one of the line's entries, or None if it has none."""
    wanted = _roster(reading)
    if old is None:
        above = (each for each in reading.lines if each.number < line.number)
        at = sum(len(each.entries) for each in above if each.kind == "figure")
        wanted = evolve(wanted, entries=(*wanted.entries[:at], new, *wanted.entries[at:]))
    else:
        entries, sideline = (
            tuple(new if entry is old else entry for entry in part)
            for part in (wanted.entries, wanted.sideline)
        )
        wanted = evolve(wanted, entries=entries, sideline=sideline)
    # Its feats may have lines of their own, which stay. Then its line must leave them out.
    attempts = (_replaced(text, line, _written(each)) for each in (new, evolve(new, feats=0)))
    return _first_that_reads_as(wanted, attempts, owned)


def with_figure(text: str, reading: ListReading, entry: Entry, owned: Owned) -> str:
    """The text with one more figure, below the last line of the force and so above any total."""
    lines = text.rstrip().splitlines()
    last = max((line.number for line in reading.lines if line.counted), default=len(lines))
    lines.insert(last, _written(entry))
    wanted = evolve(_roster(reading), entries=(*reading.entries, entry))
    return _first_that_reads_as(wanted, ["\n".join(lines) + "\n"], owned)


def with_title(text: str, reading: ListReading, name: str, owned: Owned) -> str:
    title = write_list(Roster(name, ())).strip()
    attempts = [_replaced(text, line, title) for line in reading.lines if line.kind == "title"]
    return _first_that_reads_as(reading.roster(name), attempts or [f"{title}\n{text}"], owned)


def _roster(reading: ListReading) -> Roster:
    return reading.roster(reading.title or "")


def _written(entry: Entry) -> str:
    return write_list(Roster("", (entry,))).strip()


def _replaced(text: str, old: Line, new: str) -> str:
    lines = text.split("\n")
    lines[old.number - 1] = new
    return "\n".join(lines)


def _first_that_reads_as(wanted: Roster, attempts: Iterable[str], owned: Owned) -> str:
    """If none of the texts reads as wanted, the whole force is written afresh."""
    for text in attempts:
        with suppress(Problem):  # past a limit, which the box that shows the list will say
            if _roster(read_list(text, owned)) == wanted:
                return text
    return write_list(wanted)
