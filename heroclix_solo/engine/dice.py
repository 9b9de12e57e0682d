"""Dice tables, and rolling off for an order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from heroclix_solo.engine.records import record

Dice = tuple[int, ...]


@record
class ChartRow:
    """A table's row: the results from `low` to `high`."""

    low: int
    high: int


R = TypeVar("R", bound=ChartRow)


def look_up(table: Iterable[R], result: int) -> R:
    return next(row for row in table if row.low <= result <= row.high)


def gaps(name: str, table: Sequence[ChartRow], low: int, high: int) -> Iterator[str]:
    """Yield a complaint for each result that has no row."""
    for result in range(low, high + 1):
        if not any(row.low <= result <= row.high for row in table):
            yield f"a {result} has no row in {name}"


def next_to_roll(
    totals: Mapping[str, Dice], contenders: Iterable[str], first_only: bool = False
) -> str | None:
    """Say who rolls next in a roll-off where ties roll again, or None once it is settled.

    `totals` holds everyone's rolls so far. With `first_only`, only a tie for first place matters.
    Two contenders are tied while their rolls are the same so far. With A (7, 4), B (7,) and C (9,),
    B rolls next, since it has yet to answer A's second roll.
    """
    rolled = {who: totals.get(who, ()) for who in contenders}
    for who, own in rolled.items():
        # Only as many of the others' rolls count as this contender has made.
        others = [theirs[: len(own)] for other, theirs in rolled.items() if other != who]
        tied = own in others
        beaten = first_only and any(theirs > own for theirs in others)
        # Someone who tied with this contender earlier has yet to roll as many times.
        must_wait = any(theirs != own and own[: len(theirs)] == theirs for theirs in others)
        if tied and not beaten and not must_wait:
            return who
    return None
