"""CSV, TSV, Markdown and columns lined up with spaces. The separator is found from the text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from heroclix_solo.engine.records import evolve
from heroclix_solo.files.errors import BadContent
from heroclix_solo.files.tables.headings import as_table, header_place, meaning
from heroclix_solo.files.tables.table import FigureTable, Outcome, TableRow, check_size, clean_cells
from heroclix_solo.files.tables.values import is_number

LONGEST_ROW = 100_000
_SEPARATORS = "\t;,|"
_SAMPLE = 30_000  # characters, by which the separator is chosen
_WRAPPING = re.compile(r'(?im)\A"?sep=.?"?$|^```\w*$')  # Excel's hint, and Markdown's fences
_MARKDOWN = re.compile(r"(?m)^[-|:+= ]+$|^ {0,9}\||\*\*")  # rules, a row's first bar, and bold
_GAP = re.compile(r"(?<=\S)  +")


def delimited_table(text: str) -> FigureTable | None:
    """Returns None if the text is no table."""
    text = _WRAPPING.sub("", text)
    separator = _separator(text[:_SAMPLE])
    if separator is None:
        if not _is_aligned(text[:_SAMPLE]):
            return None
        text, separator = _GAP.sub("\t", text), "\t"
    check_size(text.strip().count("\n"), cells=text.count(separator))
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_ROW:
            raise BadContent(f"is over {LONGEST_ROW:,} characters long. Shorten it.", number)
    try:
        table = as_table(list(_rows(text, separator)))
    except csv.Error as error:
        cure = "Look for a quotation mark that is never closed."
        raise BadContent(f"has a cell that is too long. {cure}") from error
    if not table.header or separator == "|":
        return table
    header_line = lines[table.left_out[-1].row.number - 1]
    return _without_long_rows(table, header_line.count(separator) + 1)


def _without_long_rows(table: FigureTable, width: int) -> FigureTable:
    """Sets aside rows with a cell and a number too many, as "Galactus,1,800,1" has."""
    if table.width <= width:
        return table
    numbers = {row: sum(map(is_number, row.cells)) for row in table.rows}
    # A row may have as many numbers as the header calls for, or as any row that fits has.
    allowed = [sum(meaning(heading).field in ("points", "copies") for heading in table.header)]
    allowed += [numbers[row] for row in table.rows if not any(row.cells[width:])]
    if len(numbers) > 2:  # if four rows in five are long, the last column only lacks its heading
        allowed.append(sorted(numbers.values())[len(numbers) // 5])
    most = max(allowed)
    why = "It has more cells than the header. Write 1,800 as 1800, and two costs as 125/80."
    unread = [Outcome(row, why, unread=True) for row in table.rows if numbers[row] > most]
    rows = tuple(row for row in table.rows if numbers[row] <= most)
    return evolve(table, rows=rows, left_out=(*table.left_out, *unread))


def _rows(text: str, separator: str) -> Iterator[TableRow]:
    """Yields the rows that are not empty, each with the number of its first line."""
    if separator == "|":
        text = _MARKDOWN.sub("", text)
    lines = text.splitlines(keepends=True)
    start = 0
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    for cells in reader:
        spanned = lines[start : reader.line_num]
        rows = [cells]
        # A stray quotation mark swallows the rows below it, so they are taken apart again.
        if len(spanned) > 1 and not _is_well_quoted(spanned, separator):
            rows = [line.replace('"', "").split(separator) for line in spanned]
        for number, cleaned in enumerate(map(clean_cells, rows), start + 1):
            if cleaned:
                yield TableRow(number, cleaned)
        start = reader.line_num


def _is_well_quoted(lines: list[str], separator: str) -> bool:
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _separator(sample: str) -> str | None:
    """Returns the one that gives the widest header, or else the first that gives regular rows."""
    header_widths, regular = {}, None
    for separator in _SEPARATORS:
        rows = list(_rows(sample, separator))[:200] if separator in sample else []
        if (at := header_place(rows)) is not None:
            header_widths[separator] = len(rows[at].cells)
        elif not regular and _is_regular(rows):
            regular = separator
    return max(header_widths, key=header_widths.__getitem__, default=regular)


def _is_aligned(sample: str) -> bool:
    """Looks for a header, and rows as wide as it. An empty cell would shift those after it."""
    whole_lines = sample.rpartition("\n")[0]
    rows = list(_rows(_GAP.sub("\t", whole_lines), "\t"))
    at = header_place(rows)
    return at is not None and len({len(row.cells) for row in rows[at:]} - {1}) == 1


def _is_regular(rows: list[TableRow]) -> bool:
    """With no header to go by, a table has a column of plain numbers nearly all the way down."""
    numbers = Counter(
        at
        for row in rows
        if len(row.cells) > 1 and '"' not in row.text
        for at, cell in enumerate(row.cells)
        if is_number(cell) and not cell[-1].isalpha() and not cell.endswith(".")
    )
    most = max(numbers.values(), default=0)
    # In a short table, a title and a total may make up more than a fifth of the rows.
    return most > 0 and most >= min(0.8 * len(rows), max(2, len(rows) - 2))
