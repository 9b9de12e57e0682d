"""Entries as a table, and as CSV."""

import csv
import io
from collections.abc import Iterable

from heroclix_solo.engine.cells import inert
from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.tables.table import FIELDS

HEADER = tuple(FIELDS.values())[:12]


def cells_of(entry: Entry) -> tuple[str, ...]:
    return (
        entry.name,
        " or ".join(map(str, entry.costs)),  # a spreadsheet would make a date of 10/5
        entry.rank or "",
        str(entry.copies),
        "yes" if entry.leadership else "",
        "no" if entry.staff == "" else entry.staff or "",
        "; ".join(entry.tags),
        entry.side or "",
        entry.set,
        entry.number,
        entry.person,
        entry.role or "",
    )


def write_csv(entries: Iterable[Entry]) -> str:
    """Write it out as bytes in "utf-8-sig": Excel needs the mark to show accents."""
    text = io.StringIO()
    # Every cell is quoted, so a spreadsheet that splits at semicolons cannot start a formula.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(HEADER)
    writer.writerows(map(inert, cells_of(entry)) for entry in entries)
    return text.getvalue()
