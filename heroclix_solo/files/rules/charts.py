"""Reading dice tables. A file's table replaces the built-in one whole."""

import re
from functools import partial
from typing import Any

from heroclix_solo.engine.battle.charts import CombatEvent, Order, Tactic, Weather
from heroclix_solo.engine.campaign.house import HOUSE_RULES
from heroclix_solo.engine.campaign.rules import Fate, StandardResult
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.traits import Trait
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.mistakes import KeyPath

_SPAN = re.compile(r"([0-9]{1,3})(?: ?(?:[-‐‑–—−]|to) ?([0-9]{1,3})|(\+))?")

# Release 1 had none of these keys, and its rule files rely on the words of a row instead.
_IMPLIED = ("clears", "pushing", "modern_text", "modern_pushing", "modern_extra_actions")


def check_permit(reward: dict[str, Any], where: KeyPath) -> None:
    if reward.get("count", 1) > 1 and not reward.get("permit") and not where.is_faulty():
        (where / "count").note('counts the figures on a permit. Add permit = "staff" or "super".')


def _chart(cls: Any, results: range, raw: object, where: KeyPath, old: tuple[Any, ...]) -> Any:
    """Read a chart with rows of `cls`, which must cover each of the `results` exactly once."""
    kinds = {"roll": partial(_rolls, results)} | values.kinds_of(cls, "low", "high")
    needed = [key for key in ("roll", "name", "fate") if key in kinds]
    rows = _rows(lambda row, at, _: values.fields(kinds, row, at, {}, needed), raw, where)
    for at, row in enumerate(rows, 1):
        check_permit(row, where / at)
    # Rows that could not be read have been noted, and gaps would only repeat that.
    unreadable = not rows and raw != []
    if unreadable or any("roll" not in row for row in rows):
        return None
    _check_cover([row["roll"] for row in rows], results, where)
    if where.is_faulty():
        return None
    if "text" in kinds:
        rows = tuple(_as_built_in({"text": ""} | row, old) for row in rows)
    # A row for the results 1, 2 and 6 becomes two rows, one for each unbroken run.
    made = [cls(*run, **row) for row in rows for run in _runs(row.pop("roll"))]
    return tuple(sorted(made, key=lambda row: row.low))


def _rows(kind: Any, raw: object, where: KeyPath, old: object = None) -> tuple[Any, ...]:
    if isinstance(raw, list):
        return values.several(kind, raw, where)
    cure = "Use two pairs of brackets."
    if where.name in HOUSE_RULES and not isinstance(raw, dict):
        cure = "The setting of that name goes under [house]."
    where.note(f"must be rows, each headed [[{where.name}]]. {cure}")
    return ()


def _rolls(results: range, raw: object, where: KeyPath, old: object) -> Any:
    """Return the results that a row covers, from 4, "2-3", "10+", "6, 7" or [6, 7]."""
    low, high = results[0], results[-1]

    def span(part: object) -> range:
        """Return the results that one part covers, which are none if it cannot be read."""
        if type(part) is int:
            return range(part, part + 1)
        if isinstance(part, str) and (match := _SPAN.fullmatch(" ".join(part.split()))):
            first, last, and_up = match.groups()
            return range(int(first), (high if and_up else int(last or first)) + 1)
        return range(0)

    if isinstance(raw, str):
        raw_parts: Any = raw.split(",")
    else:
        raw_parts = raw if isinstance(raw, list) else [raw]
    spans = [span(part) for part in raw_parts]
    if spans and all(each and low <= each[0] and each[-1] <= high for each in spans):
        return {result for each in spans for result in each}
    return where.must_be(f'from {low} to {high}: a number, or a range like "{low}-{low + 1}"', raw)


def _check_cover(rolls: list[set[int]], results: range, where: KeyPath) -> None:
    """Note any result that has two rows, or none."""
    for at, own in enumerate(rolls, 1):
        for earlier, theirs in enumerate(rolls[: at - 1], 1):
            if both := own & theirs:
                (where / at / "roll").note(
                    f"overlaps row {earlier} on {_listed(both)}. Give each result to one row."
                )
                break
    if gap := set(results).difference(*rolls):
        where.note(
            f"has a gap: no row for {_listed(gap)}. Add one, or widen a roll. "
            f"Your chart replaces the built-in one, so it must cover {results[0]} to {results[-1]}."
        )


def _runs(results: set[int]) -> list[tuple[int, int]]:
    """Return each unbroken run as its lowest and highest number: 1, 2, 6 gives 1-2 and 6-6."""
    starts = sorted(result for result in results if result - 1 not in results)
    ends = sorted(result for result in results if result + 1 not in results)
    return list(zip(starts, ends, strict=True))


def _listed(results: set[int]) -> str:
    return listing(str(low) if low == high else f"{low}-{high}" for low, high in _runs(results))


def _as_built_in(row: dict[str, Any], known: tuple[Any, ...]) -> dict[str, Any]:
    """If the row has a built-in row's text and no implied key, copy those keys from that row."""
    same: dict[str, Any] = next((vars(each) for each in known if each.text == row["text"]), {})
    if any(key in row for key in _IMPLIED):
        return row
    return row | {key: same[key] for key in _IMPLIED if key in same}


def _traits(raw: object, where: KeyPath, old: object) -> tuple[Trait, ...]:
    """Read edges, scars or favours. A move names one, so no two may share a name."""
    rows, first = _rows(Trait, raw, where), dict[str, int]()
    for at, row in enumerate(rows, 1):
        if row and first.setdefault(row.key, at) != at:
            (where / at / "name").note(f"is also the name of row {first[row.key]}. Rename one.")
    return rows


CHARTS: dict[str, values.Reader] = {
    "combat_events": partial(_chart, CombatEvent, range(1, 7)),
    "orders": partial(_chart, Order, range(1, 10)),
    "weather": partial(_chart, Weather, range(1, 7)),
    "tactics": partial(_rows, Tactic),
    "ko_table": partial(_chart, Fate, range(2, 13)),
    "history_ko_table": partial(_chart, Fate, range(2, 13)),
    **dict.fromkeys(("edges", "scars", "favours"), _traits),
    "standard_results": partial(_chart, StandardResult, range(2, 13)),
}
