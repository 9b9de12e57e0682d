"""What a column's heading means, and which row of a table is its header."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from heroclix_solo.files.tables.table import ABOVE, FigureTable, Outcome, TableRow, check_size
from heroclix_solo.files.tables.values import WORDS, is_number

# How far a heading may be trusted. A loose one has a known word among others, as in "My points".
SURE, LIKELY, POSSIBLE, LOOSE = range(4)


class Meaning(NamedTuple):
    field: str = ""  # empty for a heading that is not known
    doubt: int = LOOSE


_MEANINGS = {
    heading: Meaning(field, doubt)
    for field, groups in WORDS["headings"].items()
    for doubt, group in enumerate(groups.values())
    for heading in group
}
# Only these fields are looked for in a loose heading. In "Set points", the earlier one wins.
_LOOSE_FIELDS = ("copies", "leadership", "points", "rank", "set", "name")
# Such a word changes a heading's sense: "Real name" is not the name, nor "Hit points" the cost.
_MISLEADING = re.compile(
    r"\b(total|sum|real|secret|price|paid|market|usd|eur|team|player|owner|want\w*|trade|need\w*"
    r"|attack|defen[cs]e|speed|damage|range|victory|hit|click)\b"
)
_ROWS_SEARCHED = 50  # for a header


@lru_cache(maxsize=1024)
def meaning(heading: str) -> Meaning:
    if len(heading) > 50 or re.search("[$€£]", heading):
        return Meaning()
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading)  # as in "PointValue"
    plain = unicodedata.normalize("NFKD", spaced).casefold()
    words = re.findall("[a-z]+", re.sub(r"(?<=.)\(.*|[\u0300-\u036f]", "", plain))
    joined = "".join(words)
    if "#" in heading and joined in ("", "set", "figure", "fig", "collector", "unit"):
        return Meaning("number", SURE)
    if joined in _MEANINGS or len(words) > 4 or _MISLEADING.search(" ".join(words)):
        return _MEANINGS.get(joined, Meaning())
    named = {_MEANINGS[word].field for word in words if word in _MEANINGS}
    return Meaning(next((field for field in _LOOSE_FIELDS if field in named), ""))


def is_header(cells: Sequence[str]) -> bool:
    found = [meant for meant in map(meaning, cells) if meant.field]
    if not found or any(is_number(cell) or '"' in cell for cell in cells):
        return False
    fields = {field for field, _ in found}
    # A rank's letter proves nothing, since rows of figures have such cells too.
    sure = {field for field, doubt in found if doubt < LOOSE and len(field) > 1}
    return len(sure) > 1 or {"name", "points"} <= fields or ("name" in sure and len(fields) > 2)


def header_place(rows: Sequence[TableRow]) -> int | None:
    return next((at for at, row in enumerate(rows[:_ROWS_SEARCHED]) if is_header(row.cells)), None)


def as_table(rows: Sequence[TableRow]) -> FigureTable:
    """Makes a table of rows that are not empty. The header and what is above it are set apart."""
    width = max((len(row.cells) for row in rows), default=0)
    check_size(len(rows), width)
    rows = [TableRow(row.number, row.cells + ("",) * (width - len(row.cells))) for row in rows]
    at = header_place(rows)
    if at is None:
        at = _place_of_unknown_header(rows)
    if at is not None:
        left_out = (*(Outcome(row, ABOVE) for row in rows[:at]), Outcome(rows[at], "The header"))
        return FigureTable(*_stacked(rows[at].cells, rows[at + 1 :]), left_out)
    has_title = len(rows) > 1 and not any(rows[0].cells[1:]) and any(rows[1].cells[1:])
    if has_title:
        return FigureTable((), tuple(rows[1:]), (Outcome(rows[0], ABOVE),))
    return FigureTable((), tuple(rows))


def _place_of_unknown_header(rows: Sequence[TableRow]) -> int | None:
    """A header in words that are not known still has text above a column of numbers."""
    for at, row in enumerate(rows[:_ROWS_SEARCHED]):
        if any(map(is_number, row.cells)):
            above = rows[at - 1].cells if at else ()
            pairs = zip(above, row.cells, strict=False)
            heads_numbers = any(len(heading) > 1 and is_number(cell) for heading, cell in pairs)
            return at - 1 if heads_numbers and sum(map(bool, above)) > 1 else None
    # With no number at all, a first row that says "Name" or "Figure" will do.
    meanings = map(meaning, rows[0].cells if rows else ())
    return 0 if any(field == "name" and doubt <= LIKELY for field, doubt in meanings) else None


def _stacked(
    header: tuple[str, ...], rows: Sequence[TableRow]
) -> tuple[tuple[str, ...], tuple[TableRow, ...]]:
    """Puts blocks that stand side by side under the same headings one below another."""
    first_heading = next(filter(None, header))
    starts = [at for at, heading in enumerate(header) if heading == first_heading]
    if len(starts) > 1:
        block = tuple(takewhile(bool, header[starts[0] : starts[1]]))
        width = len(block)
        if width > 1 and all(header[at : at + width] == block for at in starts):
            parts = (
                TableRow(row.number, row.cells[at : at + width]) for at in starts for row in rows
            )
            return block, tuple(row for row in parts if any(row.cells))
    return header, tuple(rows)
