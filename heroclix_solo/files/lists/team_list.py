"""Team lists: reading one from text or a file, and writing one that reads back the same."""

import re
from pathlib import Path

from heroclix_solo.engine.battle.setup import MOST_FIGURES
from heroclix_solo.engine.figures import MOST_POINTS, Entry, Roster
from heroclix_solo.engine.notation.habits import Owned
from heroclix_solo.engine.powers import powers_detail
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.errors import BadContent, BadFile, blamed_on
from heroclix_solo.files.lists.reader import read_lines
from heroclix_solo.files.lists.reading import ListReading, leadership_of
from heroclix_solo.files.lists.table_rows import read_rows
from heroclix_solo.files.tables.reading import table_in, workbook_or_text
from heroclix_solo.files.tables.table import FigureTable
from heroclix_solo.files.text_file import MEGABYTE, tidy


def read_list(text: str, owned: Owned, source: str = "The list") -> ListReading:
    """Read a list against the collection. Text with no figures gives a reading with none.

    A name that is `owned` is sure to be a figure, and brings its role, powers and any missing cost.
    """
    with blamed_on(source):
        return _read(tidy(text), owned)


def read_list_file(path: Path, owned: Owned) -> ListReading:
    """Unlike `read_list`, this reads workbooks too, and refuses a file with no figures."""
    warnings: list[str] = []
    with blamed_on(path):
        reading = _read(workbook_or_text(path, warnings), owned)
    if reading.entries:
        return evolve(reading, warnings=(*warnings, *reading.warnings))
    for line in reading.lines:
        if line.warning:
            raise BadFile(path, f"holds no figures. {line.warning}", line.number)
    raise BadFile(path, "holds no figures. Write one on each line, such as “V Batman 116”.")


def _read(content: FigureTable | str, owned: Owned) -> ListReading:
    if isinstance(content, str):
        if len(content) > MEGABYTE:
            raise BadContent("is too long for a team list (over 1 MB). Keep only the force.")
        content = table_in(content) or content
    reading = read_lines(content, owned) if isinstance(content, str) else read_rows(content, owned)
    if reading.cards + len(reading.sideline) > MOST_FIGURES:
        raise BadContent(f"has too many figures for a force. Keep to {MOST_FIGURES:,}.")
    if reading.extras > MOST_POINTS:
        raise BadContent(f"its feats cost over {MOST_POINTS:,} points. Correct their costs.")
    return reading


def write_list(roster: Roster) -> str:
    """Names stand plain where they can, and in quotation marks where they would be in doubt."""
    everyone = {*roster.entries, *roster.sideline}
    # Each is tried beside a costly figure, where a cheap one might be taken for equipment.
    costly = Entry("Thor", (MOST_POINTS,))
    doubtful = {entry for entry in everyone if not _reads_back(Roster("A", (costly, entry)), set())}
    return _text(roster, doubtful if _reads_back(roster, doubtful) else everyone)


def _reads_back(roster: Roster, quoted: set[Entry]) -> bool:
    """Whether the text reads as the same force, with no doubt of any figure that has a cost."""
    try:
        reading = read_list(_text(roster, quoted), owned={})
    except BadFile:
        return False
    doubted = any(line.warning and "No cost" not in line.warning for line in reading.lines)
    return reading.roster(roster.name) == roster and not doubted


def _text(roster: Roster, quoted: set[Entry]) -> str:
    lines = [f"Title: {_value(roster.name)}"] if roster.name else []
    lines += (_line(entry, entry in quoted) for entry in roster.entries)
    if roster.extras:
        lines.append(f"Feats: {roster.extras}")
    if roster.sideline:
        lines += ("", "Sideline:", *(_line(entry, entry in quoted) for entry in roster.sideline))
    return "\n".join(lines) + "\n"


def _line(entry: Entry, quoted: bool) -> str:
    details = [("set", entry.set), ("number", entry.number), ("person", entry.person)]
    details += [("side", entry.side or ""), *(("tag", tag) for tag in entry.tags)]
    parts = [
        f"{entry.copies}x" if entry.copies != 1 else "",
        entry.rank or "",
        _quoted(entry.name) if quoted else entry.name,
        "/".join(map(str, entry.costs)) or "?",
        f"({leadership_of(entry)})" if entry.late_leadership else leadership_of(entry),
        f"({entry.role})" if entry.role else "",
        powers_detail(entry.powers),
        *(f"[{key}: {_value(value)}]" for key, value in details if value),
        "" if entry.staff is None else f"[staff: {_value(entry.staff)}]",
        f"+ feats {entry.feats}" if entry.feats else "",
    ]
    return " ".join(filter(None, parts))


def _value(text: str) -> str:
    """A title or a detail needs quotation marks unless it is plain words or a number."""
    return text if re.fullmatch("[A-Za-z ]+|[0-9]+", text) else _quoted(text)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
