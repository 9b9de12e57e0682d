"""Guessing which column of a table holds what: by its heading if it can, or else by its cells."""

import re
from collections.abc import Callable, Iterable
from statistics import fmean

from heroclix_solo.engine.figures import RANK_WORDS, RANKS
from heroclix_solo.engine.powers import read_powers
from heroclix_solo.engine.text import identity
from heroclix_solo.files.tables.headings import LIKELY, SURE, meaning
from heroclix_solo.files.tables.table import SEVERAL_COLUMNS, ColumnMapping, FigureTable
from heroclix_solo.files.tables.values import (
    copies_in,
    costs_in,
    is_number,
    names_leadership,
    use_in,
)

# A column with such a heading holds words, but never the figures' names.
_NOT_NAMES = re.compile(
    r"(?i)\b(notes?|comments?|remarks?|team|faction|affiliation|universe|condition|location|box"
    r"|shelf|owner|player)\b"
)
_SAMPLED_ROWS = 200
_LARGEST_TALLY = 4  # no dial with a rank costs so little, so up to this a number counts copies


class Column:
    """A column's heading, a sample of its filled cells, and the field that it is taken for."""

    def __init__(self, table: FigureTable, at: int) -> None:
        self.heading = table.header[at] if table.header else ""
        self.meant, self.doubt = meaning(self.heading)
        sample = table.rows[:: max(1, len(table.rows) // _SAMPLED_ROWS)]
        self.cells = [row.cells[at] for row in sample if row.cells[at]]
        self.field: str | None = None

    def count(self, test: Callable[[str], object]) -> int:
        return sum(bool(test(cell)) for cell in self.cells)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * self.count(test) > len(self.cells)

    def mean(self) -> float:
        return fmean(costs_in(cell)[0] for cell in self.cells if is_number(cell))

    def holds_small_numbers(self) -> bool:
        """Such a column might count copies, or might as well give each figure's range."""
        return self.mostly(is_number) and self.mean() < 6

    def bears_out_heading(self) -> bool:
        """Checks the cells against a heading that could mean something else."""
        ranks = {RANK_WORDS.get(identity(cell)) for cell in self.cells} - {None}
        match self.meant:
            case "use":
                return any(map(use_in, [self.heading, *self.cells]))
            case "rank" if self.doubt == LIKELY:
                return bool(ranks)
            case "rank" if self.doubt != SURE or {"c", "common"} & set(map(identity, self.cells)):
                return bool(ranks & {"E", "V"})  # as rarities, R is rare and U is uncommon
            case "leadership" if self.doubt > LIKELY and "lead" not in self.heading.casefold():
                return self.count(names_leadership) > 0
            case "powers" if self.doubt != SURE:
                return any(read_powers(cell)[0] for cell in self.cells)
            case "name":
                return self.doubt == SURE or not self.cells or not all(map(is_number, self.cells))
            case "R" | "E" | "V" | "U":
                return not self.cells or self.mostly(_is_cost) or self.mostly(_is_tally)
            case "points" | "copies" if self.doubt > LIKELY:
                prices = self.count(re.compile(r"\d[.,]\d\d$").search)
                return not prices and self.mostly(lambda c: is_number(c) and max(costs_in(c)))
        return True


def guess_mapping(table: FigureTable) -> ColumnMapping:
    columns = [Column(table, at) for at in range(table.width)]
    _guess_from_headings(columns)
    _guess_from_cells(columns, table)
    return ColumnMapping(tuple(column.field for column in columns))


def _guess_from_headings(columns: list[Column]) -> None:
    """Where two headings mean one field, the surer takes it, or else one with something in it."""
    taken: dict[str, int] = {}  # each field, with the doubt of the heading that took it
    for column in sorted(columns, key=lambda each: (each.doubt, not each.cells)):
        field, doubt = column.meant, column.doubt
        if field in taken and (field not in SEVERAL_COLUMNS or doubt > taken[field]):
            continue
        if field == "U" and doubt != SURE and "V" not in taken:
            continue  # by itself, Unique is a column of yes and no
        if field and column.bears_out_heading():
            column.field, taken[field] = field, doubt
    # A single rank's column of ticks is no checklist: the rows without a tick are owned too.
    of_ranks = [column for column in columns if column.field in RANKS]
    if len(of_ranks) == 1 and not of_ranks[0].mostly(_is_cost):
        of_ranks[0].field = None


def _guess_from_cells(columns: list[Column], table: FigureTable) -> None:
    """Gives each field that still has no column to the free column that suits it best."""

    def give(field: str, candidates: Iterable[Column], merit: Callable[[Column], float]) -> None:
        free = [column for column in candidates if not column.field]
        if free and all(column.field != field for column in columns):
            max(free, key=merit).field = field

    has_known_headings = any(column.field for column in columns)
    filled = [column for column in columns if column.cells]
    numbers = [each for each in filled if 2 * each.count(is_number) >= len(each.cells)]
    ranks = [each for each in filled if each.count(_is_rank) > 0.6 * len(each.cells)]
    words = [each for each in filled if each not in numbers + ranks]

    give("name", filter(_may_hold_names, words), _different_names)
    give("leadership", filter(_leaders, words), _leaders)
    if has_known_headings:
        give("points", (each for each in numbers if not each.heading), Column.mean)
        return
    give("rank", ranks, _filled_cells)
    give(
        "number", (each for each in numbers if each.count(re.compile(r"0\d").match)), _filled_cells
    )
    if len(table.rows) > 2:
        serial = [str(number + 1) for number in range(len(table.rows))]
        numbers = [each for each in numbers if each.cells != serial]
    give("points", (each for each in numbers if each.mean() > _LARGEST_TALLY), Column.mean)
    if table.header:  # it is in another language
        give("copies", filter(Column.holds_small_numbers, numbers), _filled_cells)


def needs_columns(table: FigureTable) -> bool:
    """Tells whether its columns say more than its lines would. "Batman, V, 116" reads as a line."""
    if table.header:
        return True
    mapping = guess_mapping(table)
    unused = [at for at in mapping.columns(None) if at > 0]
    rows_with_more = sum(any(row.cells[at] for at in unused) for row in table.rows)
    if not {"name", "points"} <= {*mapping.fields} or 2 * rows_with_more <= len(table.rows):
        return False
    return len(table.rows) > 2 or any(Column(table, at).holds_small_numbers() for at in unused)


def tallies_ranks(table: FigureTable, mapping: ColumnMapping) -> bool:
    """Tells whether the ranks' columns count the copies owned, as a checklist's do."""
    columns = [Column(table, at) for rank in RANKS for at in mapping.columns(rank)]
    return 2 * sum(each.count(_is_tally) for each in columns) > sum(map(_filled_cells, columns))


def _may_hold_names(column: Column) -> bool:
    return column.meant == "name" or not (column.meant or _NOT_NAMES.search(column.heading))


def _different_names(column: Column) -> int:
    """A name has three letters together, and no digit after them."""
    return len({cell for cell in column.cells if re.search(r"[^\W\d]{3}\D*$", cell)})


def _leaders(column: Column) -> int:
    return column.count(names_leadership)


def _filled_cells(column: Column) -> int:
    return len(column.cells)


def _is_rank(cell: str) -> bool:
    return identity(cell) in RANK_WORDS


def _is_cost(cell: str) -> bool:
    return is_number(cell) and max(costs_in(cell)) > _LARGEST_TALLY


def _is_tally(cell: str) -> bool:
    try:
        return (copies_in(cell) or 0) <= _LARGEST_TALLY
    except ValueError:
        return False
