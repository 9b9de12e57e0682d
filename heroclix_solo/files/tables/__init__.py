"""Tables of figures, as people keep them: CSV, TSV, XLSX, ODS and pasted text."""

from pathlib import Path
from typing import Literal

from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.list_text import read_lines
from heroclix_solo.files.kinds import own_kind
from heroclix_solo.files.tables.columns import guess_mapping, needs_columns
from heroclix_solo.files.tables.delimited import delimited_table
from heroclix_solo.files.tables.export import HEADER, cells_of, write_csv
from heroclix_solo.files.tables.rows import read_entries
from heroclix_solo.files.tables.table import FIELDS, Import, Mapping, Outcome, Row, Table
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
    "workbook_or_text",
    "write_csv",
]

_LONGEST_USUAL_LIST = 1_000  # lines
_NO_FIGURES = {
    "save": "a saved game, and no list of figures. Go on with it by “open”.",
    "rules": "a rule file, and no list of figures. Load it with --rules.",
    "city": "a map, and no list of figures. Load it with --city.",
    "json": "JSON, which is not read. Copy the figures as text, or export them as CSV.",
}


def read_collection_file(path: Path) -> Import:
    table = read_table_file(path)
    return read_entries(table, guess_mapping(table))


def read_table_file(path: Path) -> Table:
    content = workbook_or_text(path)
    table = content if isinstance(content, Table) else read_table_text(content, str(path))
    if not table.rows:
        raise BadFile(path, "holds no figures. Give each a row, with its name and points.")
    return table


def read_table_text(text: str, source: str = "The pasted text") -> Table:
    """A pasted table, or a plain list laid out as one."""
    if len(text) > LARGEST_FILE:
        raise BadFile(source, "is too long. Split it, and import each part.")
    text = tidy(text)
    return delimited_table(text, source) or _list_as_table(text, source)


def kind_of(path: Path) -> Literal["list", "collection"]:
    content = workbook_or_text(path)
    if isinstance(content, Table) or content.count("\n") > _LONGEST_USUAL_LIST:
        return "collection"
    table = delimited_table(content, str(path))
    return "collection" if table and needs_columns(table) else "list"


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
        from heroclix_solo.files.collection import load_collection

        rows = (Row(n, cells_of(entry)) for n, entry in enumerate(load_collection(path), 1))
        return Table(str(path), HEADER, tuple(rows))
    if kind:
        raise BadFile(path, f"is {_NO_FIGURES[kind]}")
    return text


def _list_as_table(text: str, source: str) -> Table:
    rows: list[Row] = []
    left_out = []
    for line in read_lines(text, source, team=False).lines:
        rows += (Row(line.number, cells_of(entry)) for entry in line.entries)
        if not line.entries:
            row = Row(line.number, (line.text,))
            left_out.append(Outcome(row, line.taken_for, unread=line.kind == "unread"))
    return Table(source, HEADER, tuple(rows), tuple(left_out))
