"""Guessing which column holds what, by its heading and by its cells."""

import re
from collections.abc import Callable

from heroclix_solo.engine.figures import RANK_WORDS, RANKS
from heroclix_solo.engine.text import identity
from heroclix_solo.files.tables.header import holds_no_names, meaning
from heroclix_solo.files.tables.table import SEVERAL_COLUMNS, Mapping, Table
from heroclix_solo.files.tables.values import (
    copies_in,
    costs_in,
    is_number,
    names_leadership,
    use_in,
)

_SAMPLE = 200
_MOST_OF_A_RANK = 4  # copies; no dial with a rank costs so little


def guess_mapping(table: Table) -> Mapping:
    step = max(1, len(table.rows) // _SAMPLE)
    sample = table.rows[::step]
    columns = [[row.cells[at] for row in sample if row.cells[at]] for at in range(table.width)]
    fields: list[str | None] = [None] * table.width
    claims = [
        (m[1], not columns[at], at, m[0]) for at, h in enumerate(table.header) if (m := meaning(h))
    ]
    best: dict[str, int] = {}
    for doubt, _, at, field in sorted(claims):
        if field in best and (field not in SEVERAL_COLUMNS or doubt > best[field]):
            continue
        if field == "U" and doubt and "V" not in best:
            continue  # by itself, Unique is a column of yes and no
        if _fits(field, doubt, columns[at], table.header[at]):
            fields[at], best[field] = field, doubt
    # A single rank's column of ticks is no checklist, and the rows without a tick are owned too.
    if sum(field in RANKS for field in fields) == 1:
        fields = [
            None if field in RANKS and _share(cells, _is_cost) <= 0.5 else field
            for field, cells in zip(fields, columns, strict=True)
        ]
    _guess_from_content(table, columns, fields)
    return Mapping(tuple(fields))


def needs_columns(table: Table) -> bool:
    """Whether its columns say more than its lines would. "Batman, V, 116" reads well as a line."""
    if table.header:
        return True
    fields = guess_mapping(table).fields
    if "name" not in fields or "points" not in fields:
        return False
    unused = [at for at, field in enumerate(fields) if at and not field]
    filled = sum(any(row.cells[at] for at in unused) for row in table.rows)
    return 2 * filled > len(table.rows) and (
        len(table.rows) > 2 or bool(small_numbers(table, unused))
    )


def small_numbers(table: Table, columns: list[int]) -> list[int]:
    """Those of the columns that might count copies, or might as well hold a range."""
    cells = {at: [row.cells[at] for row in table.rows[:_SAMPLE] if row.cells[at]] for at in columns}
    return [at for at in columns if _share(cells[at], is_number) > 0.5 and _mean(cells[at]) < 6]


def _share(cells: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells) if cells else 0


def _is_rank(cell: str) -> bool:
    return identity(cell) in RANK_WORDS


def _is_cost(cell: str) -> bool:
    return is_number(cell) and max(costs_in(cell)) > _MOST_OF_A_RANK


def _is_tally(cell: str) -> bool:
    try:
        return (copies_in(cell) or 0) <= _MOST_OF_A_RANK
    except ValueError:
        return False


def tallies_ranks(table: Table, mapping: Mapping) -> bool:
    """Whether the ranks' columns count the copies owned, as a checklist's do, and give no costs."""
    columns = [at for rank in RANKS for at in mapping.columns(rank)]
    cells = [row.cells[at] for row in table.rows[:_SAMPLE] for at in columns if row.cells[at]]
    return _share(cells, _is_tally) > 0.5


def _fits(field: str, doubt: int, cells: list[str], heading: str) -> bool:
    """Whether the cells bear out a heading that could mean something else."""
    if field == "use":
        return bool(use_in(heading)) or any(map(use_in, cells))
    if field == "rank" and doubt == 1:
        return any(map(_is_rank, cells))
    # As a rarity, beside C for common, R is rare and U is uncommon.
    if field == "rank" and (doubt or any(identity(cell) in ("c", "common") for cell in cells)):
        return any(RANK_WORDS.get(identity(cell)) in ("E", "V") for cell in cells)
    if field == "leadership" and "lead" not in heading.casefold() and doubt > 1:
        return _leaders(cells) > 0
    if field == "name":
        return _share(cells, is_number) < 1 or not doubt
    if field in RANKS:
        return not cells or max(_share(cells, _is_cost), _share(cells, _is_tally)) > 0.5
    if field in ("points", "copies") and doubt > 1:
        prices = any(re.search(r"\d[.,]\d\d$", cell) for cell in cells)
        return not prices and _share(cells, lambda c: is_number(c) and max(costs_in(c))) > 0.5
    return True


def _guess_from_content(table: Table, columns: list[list[str]], fields: list[str | None]) -> None:
    by_heading = any(fields)
    free = [at for at, cells in enumerate(columns) if cells and not fields[at]]
    numeric = [at for at in free if _share(columns[at], is_number) >= 0.5]
    ranks = [at for at in free if _share(columns[at], _is_rank) > 0.6]
    wordy = [at for at in free if at not in numeric and at not in ranks]

    def give(field: str, candidates: list[int], merit: Callable[[list[str]], float]) -> None:
        candidates = [at for at in candidates if not fields[at]]
        if candidates and field not in fields:
            fields[max(candidates, key=lambda at: merit(columns[at]))] = field

    names = [at for at in wordy if not (table.header and holds_no_names(table.header[at]))]
    give("name", names, lambda cells: len({c for c in cells if re.search(r"[^\W\d]{3}\D*$", c)}))
    give("leadership", [at for at in wordy if _leaders(columns[at])], _leaders)
    if by_heading:
        # Only a column with no heading of its own may be taken for the costs.
        give("points", [at for at in numeric if not table.header[at]], _mean)
        return
    give("rank", ranks, len)
    give("number", [at for at in numeric if any(re.match(r"0\d", c) for c in columns[at])], len)
    serial = [str(n) for n in range(1, len(table.rows) + 1)]
    numeric = [at for at in numeric if len(serial) < 3 or columns[at] != serial]
    give("points", [at for at in numeric if _mean(columns[at]) > 4], _mean)
    if table.header:  # in another language; with none, a small number may as well be a range
        give("copies", small_numbers(table, numeric), len)


def _leaders(cells: list[str]) -> int:
    return sum(map(names_leadership, cells))


def _mean(cells: list[str]) -> float:
    costs = [costs_in(cell)[0] for cell in cells if is_number(cell)]
    return sum(costs) / len(costs)
