"""Team lists: reading one from text or a file, and writing one that reads back the same."""

from contextlib import suppress
from pathlib import Path

from heroclix_solo.engine.battle.setup import MOST_FIGURES
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import MOST_POINTS, Entry, Roster
from heroclix_solo.engine.notation.piece import Owned
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.list_text import read_lines
from heroclix_solo.files.list_text.reading import Line, ListReading, by_name, describe, points_of
from heroclix_solo.files.tables import Table, table_in, workbook_or_text
from heroclix_solo.files.team_lists.from_table import read_table
from heroclix_solo.files.text_file import MEGABYTE, tidy

__all__ = [
    "Line",
    "ListReading",
    "Owned",
    "by_name",
    "describe",
    "points_of",
    "read_list",
    "read_list_file",
    "write_list",
]


def read_list(text: str, source: str = "The list", owned: Owned | None = None) -> ListReading:
    """Raises `BadFile` only past a limit. Text with no figures gives a reading with none.

    A name that is `owned` is sure to be a figure, and brings its role and any missing cost.
    """
    if len(text) > MEGABYTE:
        raise BadFile(source, "is too long for a team list (over 1 MB). Keep only the force.")
    text = tidy(text)
    if table := table_in(text, source):
        return _within_limits(read_table(table), source)
    return _within_limits(read_lines(text, source, owned=owned), source)


def read_list_file(path: Path, owned: Owned | None = None) -> ListReading:
    """Unlike `read_list`, refuses a file with no figures."""
    content = workbook_or_text(path)
    if isinstance(content, Table):
        reading = _within_limits(read_table(content), str(path))
    else:
        reading = read_list(content, str(path), owned)
    if not reading.entries:
        if unread := next((line for line in reading.lines if line.kind == "unread"), None):
            raise BadFile(path, unread.taken_for, unread.number)
        raise BadFile(path, "holds no figures. Write one on each line, such as “V Batman 116”.")
    return reading


def _within_limits(reading: ListReading, source: str) -> ListReading:
    if reading.cards + len(reading.sideline) > MOST_FIGURES:
        raise BadFile(source, f"has too many figures for a force. Keep to {MOST_FIGURES:,}.")
    if reading.extras > MOST_POINTS:
        raise BadFile(source, f"its feats cost over {MOST_POINTS:,} points. Correct their costs.")
    return reading


def write_list(roster: Roster) -> str:
    """Names stand plain where they can, and in quotation marks where they would be misread."""
    awkward = {
        e for e in roster.entries + roster.sideline if not _reads_back(Roster("A", (e,)), set())
    }
    if not _reads_back(roster, awkward):
        awkward = {*roster.entries, *roster.sideline}
    return _text(roster, awkward)


def _reads_back(roster: Roster, quoted: set[Entry]) -> bool:
    with suppress(Problem):
        return read_list(_text(roster, quoted)).roster(roster.name) == roster
    return False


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
        "Leadership" if entry.leadership else "",
        f"({entry.role})" if entry.role else "",
        *(f"[{key}: {_value(value)}]" for key, value in details if value),
        "" if entry.staff is None else f"[staff: {_value(entry.staff)}]",
        f"+ feats {entry.feats}" if entry.feats else "",
    ]
    return " ".join(filter(None, parts))


def _value(text: str) -> str:
    plain = text.isascii() and text.replace(" ", "").isalpha()
    return text if plain or text.isdecimal() else _quoted(text)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
