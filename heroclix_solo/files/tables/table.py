"""A table as it was read, what its columns hold, and the figures that came of it."""

import csv
import io
from collections.abc import Iterable
from typing import Literal

from heroclix_solo.engine.cells import inert, unguarded
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.powers import names_of
from heroclix_solo.engine.records import record
from heroclix_solo.engine.text import counted, one_line
from heroclix_solo.files.errors import BadContent
from heroclix_solo.files.text_file import composed

Use = Literal["feat", "other", "sideline", "wanted"]  # of a row that is no figure in play

MOST_ROWS = 100_000
MOST_COLUMNS = 256
MOST_CELLS = 2_500_000

HEADER = (  # of an export
    "Name", "Points", "Rank", "Copies", "Leadership", "Staff", "Tags", "Side", "Set", "Number",
    "Person", "Role", "Powers",
)  # fmt: skip
# These are the fields that a column can hold, each with its heading.
FIELDS = {heading.lower(): heading for heading in HEADER} | {
    "feats": "Feat points",
    "R": "Rookie points",
    "E": "Experienced points",
    "V": "Veteran points",
    "U": "Unique points",
    "use": "Type or status",
}
# These say why a row gave no figure.
ABOVE = "A title or note above the figures"
TOTAL = "A total"
LATER = "later"  # under Leadership: the dial has it, but not on its first click
SEVERAL_COLUMNS = {"points", "tags", "powers", "use"}  # any other field has one column at most


@record
class TableRow:
    number: int  # as the player's editor or spreadsheet numbers it
    cells: tuple[str, ...]
    sheet: str = ""  # only when several sheets were read

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))

    @property
    def place(self) -> str:
        return f"{self.sheet}, row {self.number}" if self.sheet else f"Row {self.number}"


@record
class Outcome:
    """What became of one row."""

    row: TableRow
    why: str = ""  # empty when it gave figures
    entries: tuple[Entry, ...] = ()
    unread: bool = False  # false for a title, a total and the like
    use: Use | None = None
    feat_points: int = 0  # of a row that is a feat or equipment


@record
class FigureTable:
    header: tuple[str, ...]  # empty when there is none
    rows: tuple[TableRow, ...]  # below the header; none is empty, and all are equally wide
    left_out: tuple[Outcome, ...] = ()  # the header, and whatever else is no row of figures
    warnings: tuple[str, ...] = ()
    source: str = "The pasted text"  # or the file's path

    def __attrs_post_init__(self) -> None:
        check_size(len(self.rows), spare_rows=0)

    @property
    def width(self) -> int:
        return len(self.rows[0].cells) if self.rows else len(self.header)

    @property
    def headings(self) -> tuple[str, ...]:
        """These label every column, even one that has no heading."""
        given = self.header or ("",) * self.width
        return tuple(text or f"Column {at}" for at, text in enumerate(given, 1))


@record
class ColumnMapping:
    """It gives each column a key of `FIELDS`, or None if the column is ignored."""

    fields: tuple[str | None, ...]

    def columns(self, field: str | None) -> list[int]:
        return [at for at, held in enumerate(self.fields) if held == field]

    def with_field(self, column: int, field: str | None) -> "ColumnMapping":
        """Moves the field to this column, or adds the column if the field may have several."""
        fields = [None if f == field and f not in SEVERAL_COLUMNS else f for f in self.fields]
        fields[column] = field
        return ColumnMapping(tuple(fields))


@record
class Import:
    """What came of reading a whole table."""

    entries: tuple[Entry, ...]  # in the file's order; repeated rows are not yet added up
    outcomes: tuple[Outcome, ...]  # of every row that is not empty
    warnings: tuple[str, ...]

    @property
    def unread(self) -> tuple[Outcome, ...]:
        return tuple(outcome for outcome in self.outcomes if outcome.unread)

    @property
    def problems(self) -> list[str]:
        """These are the warnings and the unread rows, for where no preview shows them."""
        unread = (f"{each.row.place.capitalize()} was not read: {each.why}" for each in self.unread)
        cards = sum(each.use in ("feat", "other") for each in self.outcomes)
        no_figures = f"Left out as equipment, maps or cards: {counted(cards, 'row')}."
        return [*self.warnings, no_figures, *unread] if cards else [*self.warnings, *unread]


def check_size(rows: int, columns: int = 0, cells: int = 0, spare_rows: int = 100) -> None:
    """Refuses what is past a limit. Spare rows allow for a header that has yet to be found."""
    cells = max(cells, rows * columns)
    if rows > MOST_ROWS + spare_rows or columns > MOST_COLUMNS or cells > MOST_CELLS:
        limits = f"{MOST_ROWS:,} rows, {MOST_COLUMNS} columns and {MOST_CELLS:,} cells"
        cure = "Delete any stray cell far from the figures, or split the table."
        raise BadContent(f"is too large: the limits are {limits}. {cure}")


def clean_cells(cells: Iterable[str]) -> tuple[str, ...]:
    """Tidies each cell, and drops the empty ones at the row's end."""
    cleaned = [clean_cell(cell) if cell else "" for cell in cells]
    while cleaned and not cleaned[-1]:
        cleaned.pop()
    return tuple(cleaned)


def clean_cell(cell: str) -> str:
    if cell.startswith('="') and cell.endswith('"'):  # how exports keep the zeros of 001
        cell = cell[2:-1]
    return unguarded(one_line(composed(cell)))


def leadership_cell(has_it: bool, is_late: bool) -> str:
    if not has_it:
        return ""
    return LATER if is_late else "yes"


def cells_of(entry: Entry) -> tuple[str, ...]:
    """Returns the entry as a row under `HEADER`."""
    return (
        entry.name,
        " or ".join(map(str, entry.costs)),  # a spreadsheet would make a date of 10/5
        entry.rank or "",
        str(entry.copies),
        leadership_cell(entry.leadership, entry.late_leadership),
        "no" if entry.staff == "" else entry.staff or "",
        "; ".join(entry.tags),
        entry.side or "",
        entry.set,
        entry.number,
        entry.person,
        entry.role or "",
        names_of(entry.powers),
    )


def write_csv(entries: Iterable[Entry]) -> str:
    """The text should be encoded as "utf-8-sig", since Excel needs the mark to show accents."""
    text = io.StringIO()
    # Every cell is quoted, so a spreadsheet that splits at semicolons cannot start a formula.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerow(HEADER)
    writer.writerows(map(inert, cells_of(entry)) for entry in entries)
    return text.getvalue()
