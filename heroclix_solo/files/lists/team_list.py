"""Team lists: reading one from text or a file, and writing one that reads back the same."""

import re
from contextlib import suppress
from pathlib import Path

from heroclix_solo.engine.battle.setup import MOST_FIGURES
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import MOST_POINTS, Entry, Roster
from heroclix_solo.engine.notation.names import is_equipment
from heroclix_solo.engine.notation.piece import Owned
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import LONGEST_NAME
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.lists.labels import label_of
from heroclix_solo.files.lists.reader import read_lines
from heroclix_solo.files.lists.reading import (
    MOST_LINES,
    Kind,
    Line,
    ListReading,
    describe,
    points_of,
)
from heroclix_solo.files.tables.columns import guess_mapping
from heroclix_solo.files.tables.reading import table_in, workbook_or_text
from heroclix_solo.files.tables.rows import read_entries
from heroclix_solo.files.tables.table import ABOVE, TOTAL, Table
from heroclix_solo.files.tables.values import costs_in, is_number
from heroclix_solo.files.text_file import MEGABYTE, tidy


def read_list(text: str, owned: Owned, source: str = "The list") -> ListReading:
    """Raises `BadFile` only past a limit. Text with no figures gives a reading with none.

    A name that is `owned` is sure to be a figure, and brings its role and any missing cost.
    """
    if len(text) > MEGABYTE:
        raise BadFile(source, "is too long for a team list (over 1 MB). Keep only the force.")
    text = tidy(text)
    table = table_in(text, source)
    return _limited(_read_table(table) if table else read_lines(text, source, owned=owned), source)


def read_list_file(path: Path, owned: Owned) -> ListReading:
    """Unlike `read_list`, refuses a file with no figures."""
    warnings: list[str] = []
    content = workbook_or_text(path, warnings)
    if isinstance(content, Table):
        reading = _limited(_read_table(content), str(path))
    else:
        reading = read_list(content, owned, str(path))
    if not reading.entries:
        if unread := next((line for line in reading.lines if line.kind == "unread"), None):
            raise BadFile(path, unread.taken_for, unread.number)
        raise BadFile(path, "holds no figures. Write one on each line, such as “V Batman 116”.")
    return evolve(reading, warnings=(*warnings, *reading.warnings))


def _limited(reading: ListReading, source: str) -> ListReading:
    if reading.cards + len(reading.sideline) > MOST_FIGURES:
        raise BadFile(source, f"has too many figures for a force. Keep to {MOST_FIGURES:,}.")
    if reading.extras > MOST_POINTS:
        raise BadFile(source, f"its feats cost over {MOST_POINTS:,} points. Correct their costs.")
    return reading


def _read_table(table: Table) -> ListReading:
    if len(table.rows) > MOST_LINES:
        cure = "Import it as a collection, and pick a force from that."
        raise BadFile(table.source, f"has over {MOST_LINES:,} rows. {cure}")
    mapping = guess_mapping(table)
    found = read_entries(table, mapping)
    lines: list[Line] = []
    title, stated, extras, sidelined = "", None, 0, False
    for outcome in found.outcomes:
        text, entries = outcome.text, outcome.entries
        section, rest = label_of(text) or ("", "")
        kind: Kind = "unread" if outcome.unread else "note"
        said, described = outcome.why, "; ".join(map(describe, entries))
        if not lines and said == ABOVE and sum(map(bool, outcome.row.cells)) == 1:
            kind, said = "title", "The title"
            title = rest if section == "title" else text.strip("#* ")
        elif section in ("main", "sideline") and not rest:
            kind, said, sidelined = "heading", "A heading", section == "sideline"
        elif entries and (sidelined or outcome.use == "sideline"):
            kind, said = "sideline", f"Sideline: {described}"
        elif outcome.use == "feat" or (entries and is_equipment(entries[0].name)):
            kind, said = "feat", "A feat or equipment: no card"
            extras += outcome.feat_points + points_of(entries[:1])
        elif entries:
            kind, said = "figure", described
        elif said == TOTAL:
            kind, cells = "total", [outcome.row.cells[at] for at in mapping.columns("points")]
            if not re.search("(?i)build|remaining|left|unspent|average", text):
                stated = next((costs_in(cell)[0] for cell in cells if is_number(cell)), None)
        given = entries if kind in ("figure", "sideline") else ()
        counts, warning = kind in ("figure", "feat"), said if kind == "unread" else ""
        lines.append(Line(outcome.number, text, kind, said, given, counts, warning))
    figures = tuple(e for line in lines if line.kind == "figure" for e in line.entries)
    sideline = tuple(e for line in lines if line.kind == "sideline" for e in line.entries)
    warnings = [*(f"{o.row.place}: {o.why}" for o in found.unread[:20]), *found.warnings]
    total = extras + points_of(figures)
    # A spreadsheet's sum of the column counts each row once.
    if stated not in (None, total, extras + sum(entry.points or 0 for entry in figures)):
        warnings.append(f"The list says {stated} points, but its figures come to {total}.")
    name = title[:LONGEST_NAME] or None
    return ListReading(name, figures, sideline, extras, tuple(warnings), tuple(lines), stated)


def write_list(roster: Roster) -> str:
    """Names stand plain where they can, and in quotation marks where they would be in doubt."""
    everyone = {*roster.entries, *roster.sideline}
    awkward = {e for e in everyone if not _reads_back(Roster("A", (e,)), set(), sure=True)}
    return _text(roster, awkward if _reads_back(roster, awkward) else everyone)


def _reads_back(roster: Roster, quoted: set[Entry], sure: bool = False) -> bool:
    with suppress(Problem):
        reading = read_list(_text(roster, quoted), owned={})
        return reading.roster(roster.name) == roster and not (sure and reading.warnings)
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
