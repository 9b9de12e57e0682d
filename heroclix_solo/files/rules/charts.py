"""Reading dice tables. A file's table replaces the built-in one whole."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar, get_args

from heroclix_solo.engine.battle.charts import (
    TEMPERAMENTS,
    Clears,
    CombatEvent,
    Effect,
    Order,
    Pushing,
    Tactic,
    TacticKind,
    Weather,
)
from heroclix_solo.engine.campaign.rules import Fate, FateKind, PermitKind, Result
from heroclix_solo.engine.dice import Row
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import listing
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.mistakes import Spot
from heroclix_solo.files.rules.values import WRONG, Reader, number, one_of, optional

Described = TypeVar("Described", Order, CombatEvent)

REWARD: dict[str, Reader] = {
    "rp": number(0, values.MOST_RP),
    "permit": optional(one_of(*get_args(PermitKind))),
    "count": number(1, 20),
}

_SPAN = re.compile(r"([0-9]{1,3})(?: ?(?:[-‐‑–—−]|to) ?([0-9]{1,3})|(\+))?")


def check_reward(reward: dict[str, Any], spot: Spot) -> None:
    if reward.get("count", 1) > 1 and not reward.get("permit") and not spot.is_faulty():
        (spot / "count").note('counts the figures on a permit. Add permit = "staff" or "super".')


def _rolls(low: int, high: int) -> Reader:
    """The results that a row covers: 4, "2-3", "10+", "6, 7" or [6, 7]."""

    def span(part: object) -> range:
        if type(part) is int:
            return range(part, part + 1)
        if isinstance(part, str) and (match := _SPAN.fullmatch(" ".join(part.split()))):
            return range(int(match[1]), int(high if match[3] else match[2] or match[1]) + 1)
        return range(0)

    def read(raw: object, spot: Spot) -> Any:
        parts = raw.split(",") if isinstance(raw, str) else raw if isinstance(raw, list) else [raw]
        spans = [span(part) for part in parts]
        if spans and all(each and low <= each[0] and each[-1] <= high for each in spans):
            return {result for each in spans for result in each}
        example = f'"{low}-{low + 1}"'
        return values.wrong(spot, f"from {low} to {high}: a number, or a range like {example}", raw)

    return read


def _chart(
    make: Callable[..., Row], low: int, high: int, needs: Iterable[str], **readers: Reader
) -> Reader:
    readers = {"roll": _rolls(low, high), **readers}

    def read_row(raw: object, spot: Spot) -> Any:
        row = values.fields(raw, spot, readers, ("roll", *needs))
        check_reward(row, spot)
        return row

    def read(raw: object, spot: Spot) -> Any:
        if not isinstance(raw, list):
            heading = spot.key[-1]
            cure = "The setting of that name goes under [house]."
            if isinstance(raw, dict) or heading in ("orders", "ko_table"):
                cure = "Use two pairs of brackets."
            spot.note(f"must be rows, each headed [[{heading}]]. {cure}")
            return WRONG
        rows = values.several(read_row)(raw, spot)
        if rows is WRONG or any("roll" not in row for row in rows):
            return WRONG
        _check_cover([row["roll"] for row in rows], range(low, high + 1), spot)
        if spot.is_faulty():
            return WRONG
        blank = {"text": ""} if "text" in readers else {}
        made = (make(*run, **(blank | row)) for row in rows for run in _runs(row.pop("roll")))
        return tuple(sorted(made, key=lambda row: row.low))

    return read


def _check_cover(rolls: list[set[int]], results: range, spot: Spot) -> None:
    for at, own in enumerate(rolls, 1):
        for earlier, theirs in enumerate(rolls[: at - 1], 1):
            if both := own & theirs:
                (spot / at / "roll").note(
                    f"overlaps row {earlier} on {_listed(both)}. Give each result to one row."
                )
                break
    if gap := set(results).difference(*rolls):
        spot.note(
            f"has a gap: no row for {_listed(gap)}. Add one, or widen a roll. "
            f"Your chart replaces the built-in one, so it must cover {results[0]} to {results[-1]}."
        )


def _runs(results: set[int]) -> list[tuple[int, int]]:
    starts = sorted(result for result in results if result - 1 not in results)
    ends = sorted(result for result in results if result + 1 not in results)
    return list(zip(starts, ends, strict=True))


def _listed(results: set[int]) -> str:
    return listing(str(low) if low == high else f"{low}-{high}" for low, high in _runs(results))


_NAMED: dict[str, Reader] = {"name": values.name, "text": values.text}

_CLEARS = one_of(*get_args(Clears))


def _tactics(raw: object, spot: Spot) -> Any:
    weights: dict[str, Reader] = dict.fromkeys(TEMPERAMENTS, number(0, 100))
    readers = {"name": values.name, "kind": one_of(*get_args(TacticKind)), **weights}
    if not isinstance(raw, list):
        spot.note("must be rows, each headed [[tactics]]. Use two pairs of brackets.")
        return WRONG
    read_row = partial(values.fields, readers=readers, required=("name", "kind"))
    rows = values.several(read_row)(raw, spot)
    return WRONG if spot.is_faulty() else tuple(Tactic(**row) for row in rows)


def as_built_in(rows: Iterable[Described], known: Iterable[Described]) -> tuple[Described, ...]:
    """A row in the very words of a built-in one means the same, though it leaves out the keys.

    So a chart that was copied out before those keys existed still binds the opponent.
    """
    same = {row.text: row for row in known}
    unsaid = {"clears": "none", "pushing": "any", "modern_text": ""}

    def filled(row: Described) -> Described:
        keys = (key for key, blank in unsaid.items() if getattr(row, key, None) == blank)
        return evolve(row, **{key: getattr(same.get(row.text, row), key) for key in keys})

    return tuple(map(filled, rows))


CHARTS: dict[str, Reader] = {
    "combat_events": _chart(
        CombatEvent, 1, 6, ["name"], **_NAMED, effect=one_of(*get_args(Effect)), clears=_CLEARS
    ),
    "orders": _chart(
        Order, 1, 9, ["name"], **_NAMED,
        extra_actions=number(0, 20),
        most_actions=optional(number(0, 99)),
        sequence=one_of("any", "cheapest", "costliest"),
        pushing=one_of(*get_args(Pushing)),
        clears=_CLEARS,
        modern_text=values.text,
    ),
    "weather": _chart(Weather, 1, 6, ["name"], **_NAMED),
    "tactics": _tactics,
    "ko_table": _chart(Fate, 2, 12, ["fate"], fate=one_of(*get_args(FateKind))),
    "standard_results": _chart(Result, 2, 12, [], to=one_of("winner", "losers"), **REWARD),
}  # fmt: skip
