"""Tables of figures, as people keep them: CSV, TSV, XLSX, ODS and pasted text."""

from pathlib import Path
from typing import Literal

from heroclix_solo.files.dials import holds_units, stored_units
from heroclix_solo.files.entry_tables import read_figures
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.kinds import own_kind
from heroclix_solo.files.lists.reader import read_lines
from heroclix_solo.files.tables.columns import guess_mapping, needs_columns
from heroclix_solo.files.tables.delimited import delimited_table
from heroclix_solo.files.tables.rows import read_entries
from heroclix_solo.files.tables.table import (
    FIELDS,
    HEADER,
    Import,
    Mapping,
    Outcome,
    Row,
    Table,
    cells_of,
    check_size,
    write_csv,
)
from heroclix_solo.files.tables.values import use_in
from heroclix_solo.files.text_file import LARGEST_FILE, read_bytes, text_of, tidy

__all__ = [
    "FIELDS",
    "Import",
    "Mapping",
    "Outcome",
    "Row",
    "Table",
    "guess_mapping",
    "kind_of",
    "read_collection_file",
    "read_entries",
    "read_table_file",
    "read_table_text",
    "table_in",
    "workbook_or_text",
    "write_csv",
]

_LONGEST_USUAL_LIST = 1_000  # lines
_FIGURE_TYPES = ("", "character", "bystander", "vehicle")  # of HCUnits
_NO_FIGURES = {
    "save": "a saved game, and no list of figures. Go on with it by “open”.",
    "rules": "a rule file, and no list of figures. Load it with --rules.",
    "city": "a map, and no list of figures. Load it with --city.",
    "json": "JSON, but not HCUnits' own. Copy the figures as text, or export them as CSV.",
}


def read_collection_file(path: Path) -> Import:
    table = read_table_file(path)
    return read_entries(table, guess_mapping(table))


def read_table_file(path: Path) -> Table:
    content = workbook_or_text(path)
    table = content if isinstance(content, Table) else read_table_text(content, str(path))
    if not table.rows:
        if unread := next((each for each in table.left_out if each.unread), None):
            raise BadFile(path, f"holds no figures. {unread.why}", unread.number)
        raise BadFile(path, "holds no figures. Give each a row, with its name and points.")
    return table


def read_table_text(text: str, source: str = "The pasted text") -> Table:
    """A pasted table, or a plain list laid out as one."""
    if len(text) > LARGEST_FILE:
        raise BadFile(source, "is too long. Split it, and import each part.")
    text = tidy(text)
    return _text_table(text, source) or _list_as_table(text, source)


def kind_of(path: Path) -> Literal["list", "collection"]:
    content = workbook_or_text(path)
    if isinstance(content, Table) or content.count("\n") > _LONGEST_USUAL_LIST:
        return "collection"
    return "collection" if table_in(content, str(path)) else "list"


def table_in(text: str, source: str = "The list") -> Table | None:
    """None if the text reads better line by line."""
    table = _text_table(text, source)
    return table if table and needs_columns(table) else None


def workbook_or_text(path: Path) -> Table | str:
    """Told apart by content, whatever the file is called."""
    data = read_bytes(path)
    if data.startswith(b"PK\x03\x04"):
        from heroclix_solo.files.tables.spreadsheets import read_workbook

        return read_workbook(data, str(path))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        cure = "Save it as XLSX, ODS or CSV, with no password."
        raise BadFile(path, f"is an old Office file, or is locked with a password. {cure}")
    text = text_of(data, path)
    kind = own_kind(text)
    if kind == "collection":
        rows = (Row(n, cells_of(entry)) for n, entry in enumerate(read_figures(path), 1))
        return Table(str(path), HEADER, tuple(rows))
    if kind:
        raise BadFile(path, f"is {_NO_FIGURES[kind]}")
    return text


def _text_table(text: str, source: str) -> Table | None:
    if not holds_units(text):
        return None if "[dial]" in text else delimited_table(text, source)
    rows = []
    for number, (entry, kind, costs) in enumerate(stored_units(text, source), 1):
        name, _, *cells = cells_of(entry)
        use = kind if use_in(kind) else "map"
        rows.append(Row(number, (name, costs, *cells, "" if kind in _FIGURE_TYPES else use)))
    check_size(source, len(rows))
    return Table(source, (*HEADER, "Type"), tuple(rows))


def _list_as_table(text: str, source: str) -> Table:
    rows: list[Row] = []
    left_out = []
    for line in read_lines(text, source, team=False).lines:
        rows += (Row(line.number, cells_of(entry)) for entry in line.entries)
        if not line.entries:
            row = Row(line.number, (line.text,))
            left_out.append(Outcome(row, line.taken_for, unread=line.kind == "unread"))
    return Table(source, HEADER, tuple(rows), tuple(left_out))
