"""From a file or pasted text to a table. A file is told by its content, whatever it is called."""

from pathlib import Path
from typing import Literal

from heroclix_solo.engine.records import evolve
from heroclix_solo.files.entry_tables import read_figures
from heroclix_solo.files.errors import MOST_WARNINGS, BadContent, blamed_on
from heroclix_solo.files.kinds import own_kind
from heroclix_solo.files.lists.reader import read_lines
from heroclix_solo.files.tables.columns import guess_mapping, needs_columns
from heroclix_solo.files.tables.delimited import delimited_table
from heroclix_solo.files.tables.headings import LIKELY, SURE, Meaning, meaning
from heroclix_solo.files.tables.objects import json_table
from heroclix_solo.files.tables.rows import read_entries
from heroclix_solo.files.tables.spreadsheets import read_workbook
from heroclix_solo.files.tables.table import (
    HEADER,
    FigureTable,
    Import,
    Outcome,
    TableRow,
    cells_of,
)
from heroclix_solo.files.tables.values import is_number
from heroclix_solo.files.text_file import LARGEST_FILE, decoded, read_bytes, tidy

_MOST_LINES_OF_A_TEAM = 1_000
_ZIP_SIGNATURE = b"PK\x03\x04"  # XLSX and ODS files are ZIP archives
_OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_DOCUMENT_SIGNATURES = (b"%PDF-", b"{\\rtf")
_NO_FIGURES = {
    "save": "is a saved game, and no list of figures. Go on with it by “open”.",
    "rules": "is a rule file, and no list of figures. Load it with --rules.",
    "city": "is a map, and no list of figures. Load it with --city.",
}


def read_collection_file(path: Path) -> Import:
    table = read_table_file(path)
    return read_entries(table, guess_mapping(table))


def read_table_file(path: Path) -> FigureTable:
    warnings: list[str] = []
    with blamed_on(path):
        table = _as_collection(workbook_or_text(path, warnings))
    return evolve(table, warnings=(*warnings, *table.warnings), source=str(path))


def read_table_text(text: str) -> FigureTable:
    with blamed_on("The pasted text"):
        if len(text) > LARGEST_FILE:
            raise BadContent("is too long. Split it, and import each part.")
        return _as_collection(tidy(text))


def _as_collection(content: FigureTable | str) -> FigureTable:
    """Returns a table, or a plain list laid out as one. One with no rows is refused."""
    if isinstance(content, str):
        content = _text_table(content) or _list_as_table(content)
    if content.rows:
        return content
    for each in content.left_out:
        if each.unread:
            raise BadContent(f"holds no figures. {each.why}", each.row.number)
    raise BadContent("holds no figures. Give each a row, with its name and points.")


def kind_of(path: Path) -> Literal["list", "collection"]:
    with blamed_on(path):
        content = workbook_or_text(path, warnings=[])  # its reader will give them
        if isinstance(content, FigureTable) or content.count("\n") > _MOST_LINES_OF_A_TEAM:
            return "collection"
        return "collection" if table_in(content) else "list"


def table_in(text: str) -> FigureTable | None:
    """Returns None if the text reads better line by line."""
    table = _text_table(text)
    return table if table and needs_columns(table) else None


def workbook_or_text(path: Path, warnings: list[str]) -> FigureTable | str:
    """Returns the table of a workbook or of a kept collection, and the text of any other file."""
    data = read_bytes(path)
    if data.startswith(_ZIP_SIGNATURE):
        return read_workbook(data)
    if data.startswith(_OLD_OFFICE_SIGNATURE):
        cure = "Save it as XLSX, ODS or CSV, with no password."
        raise BadContent(f"is an old Office file, or is locked with a password. {cure}")
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise BadContent("is not plain text. Copy its figures, or save it as text or CSV.")
    text = decoded(data, path, warnings)
    kind = own_kind(text)
    if kind == "collection":
        entries = enumerate(read_figures(path), 1)
        return FigureTable(HEADER, tuple(TableRow(n, cells_of(entry)) for n, entry in entries))
    if kind:
        raise BadContent(_NO_FIGURES[kind])
    return text


def _text_table(text: str) -> FigureTable | None:
    if "[dial]" in text:  # a forum's post, which is read line by line
        return None
    if _is_column_of_costs(text):
        raise BadContent("has costs but no names. Add a column of names, headed Name.")
    return json_table(text) or delimited_table(text)


def _is_column_of_costs(text: str) -> bool:
    heading, _, below = text.strip().partition("\n")
    if meaning(heading) not in (Meaning("points", SURE), Meaning("points", LIKELY)):
        return False
    cells = (line.strip('",;\t ') for line in below.split("\n"))
    return not any(map(str.isdigit, heading)) and all(map(is_number, filter(None, cells)))


def _list_as_table(text: str) -> FigureTable:
    rows: list[TableRow] = []
    left_out = []
    warnings: list[str] = []
    for line in read_lines(text, owned={}, team=False).lines:
        rows += (TableRow(line.number, cells_of(entry)) for entry in line.entries)
        if not line.entries:
            row = TableRow(line.number, (line.text,))
            left_out.append(Outcome(row, line.taken_for, unread=line.kind == "unread"))
        elif line.warning and len(warnings) < MOST_WARNINGS:
            warnings.append(f"Line {line.number}: {line.warning}")
    return FigureTable(HEADER, tuple(rows), tuple(left_out), tuple(warnings))
