"""A list that is written in lines, as people really write them.

`lines` strips each line's decoration, and `items` says what it is by itself, with the words in
`labels` and the engine's `notation`. `context` lets the neighbouring lines correct that, and
`warnings` marks what may still be wrong.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import cast

from heroclix_solo.engine.figures import MOST_COPIES, MOST_POINTS, Entry
from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.piece import Habits, Owned
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import LONGEST_NAME, counted, identity, listing, one_line
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.lists.context import extras_in, figures_in, points_in, settle
from heroclix_solo.files.lists.items import Item, items_of
from heroclix_solo.files.lists.lines import BareLine, bare_lines
from heroclix_solo.files.lists.reading import (
    MOST_LINES,
    Kind,
    Line,
    ListReading,
    describe,
)
from heroclix_solo.files.lists.warnings import add_warnings

_TEAM_LIMITS = (MOST_LINES, 60_000)  # lines and characters
_COLLECTION_LIMITS = (10_000, 400_000)
_MOST_WARNINGS = 20
_SHOWN_AS: dict[str, Kind] = {"theme": "note", "points": "total", "build": "total"}


def read_lines(
    text: str, source: str, team: bool = True, owned: Owned | None = None
) -> ListReading:
    """A team's list, or else a collection's, which may be far longer."""
    most, longest = _TEAM_LIMITS if team else _COLLECTION_LIMITS
    if text.strip().count("\n") >= most or len(text) > longest:
        cure = "Keep only the force." if team else "Split it, or save it as a table."
        limits = f"{most:,} lines and {longest:,} characters"
        raise BadFile(source, f"is too long: the limits are {limits}. {cure}")
    lines = bare_lines(text, source)
    habits = _habits([line for line in lines[:100] if len(line.text) < 500], owned or {})
    items = _settled(lines, habits, team)
    totals = [item.points for item in items if item.kind == "total"]
    if team and totals and points_in(items) not in totals:
        others = _other_readings(lines, habits)
        items = next((other for other in others if points_in(other) == totals[-1]), items)
    for item in items:
        _check(item, source)
    add_warnings(items, adds_up=points_in(items) in totals)
    return _reading(items, totals)


def _habits(lines: list[BareLine], owned: Owned) -> Habits:
    pieces = [item.piece for item in figures_in(items_of(lines, Habits(owned)))]
    priced = [piece for piece in pieces if piece.priced]
    sure = [p for p in priced if (p.entry.points or 0) >= names.SURE_COST or p.entry.copies > 1]
    # Lines such as "40 Brainiac 5" could go either way, so the plain ones decide.
    first = sum(piece.cost_first for piece in priced) > sum(not p.cost_first for p in sure)
    uncoded = (piece.text.lstrip("0123456789 ") for piece in pieces if not piece.entry.number)
    prefixed = sum(map(names.opens_with_initials, uncoded))
    # A line with a round hundred may be the title, which says nothing of the others.
    places = {p.set_place for p in priced if p.set_place and (p.entry.points or 0) % 100}
    return Habits(
        owned,
        points_first=first,
        unpriced=not sure and 2 * len(priced) < len(pieces),
        set_place=places.pop() if len(places) == 1 else 0,
        set_prefixes=prefixed > 1 and 2 * prefixed > len(pieces),
    )


def _settled(lines: list[BareLine], habits: Habits, team: bool) -> list[Item]:
    items = items_of(lines, habits)
    settle(items, team)
    for item in items:
        if item.is_figure and habits.owned:
            item.piece.entry = _completed(item.entry, item.piece.priced, habits.owned)
    return items


def _completed(entry: Entry, priced: bool, owned: Owned) -> Entry:
    """With the cost and the role that the collection has, if all that may be meant agree."""
    meant = [
        other
        for other in owned.get(identity(entry.name), ())
        if entry.rank in (None, other.rank) and entry.points in (None, *other.costs)
    ]
    costs, roles = {other.costs for other in meant}, {other.role for other in meant}
    if len(costs) == 1 and not priced:
        entry = evolve(entry, costs=costs.pop())
    return evolve(entry, role=roles.pop()) if len(roles) == 1 and not entry.role else entry


def _other_readings(lines: list[BareLine], habits: Habits) -> Iterator[list[Item]]:
    """What else the numbers may mean, for the stated total to choose among."""
    yield _settled(lines, evolve(habits, line_totals=True), True)
    items = _settled(lines, habits, True)
    for item in figures_in(items)[:50]:  # in "100/60", the lower cost
        entry = item.entry
        for cost in entry.costs[1:]:
            item.piece.entry = evolve(entry, costs=(cost,))
            yield items
        item.piece.entry = entry
    for item in figures_in(items):  # each cost includes the feats
        if (item.entry.points or 0) > item.entry.feats > 0:
            item.piece.price((item.entry.points or 0) - item.entry.feats)
    yield items


def _check(item: Item, source: str) -> None:
    if not item.is_figure:
        return
    entry, number = item.entry, item.line.number
    if entry.copies > MOST_COPIES:
        raise BadFile(source, f"has too many copies. Write {MOST_COPIES} at most.", number)
    if max(entry.points or 0, entry.feats) > MOST_POINTS:
        raise BadFile(source, f"has too high a cost. Write {MOST_POINTS:,} at most.", number)
    if len(entry.name) > LONGEST_NAME:
        item.become("unread", f"The name is too long. Keep it to {LONGEST_NAME} characters")
    elif not entry.copies:
        item.become("note", "No copies, so no card")


def _reading(items: list[Item], totals: list[int]) -> ListReading:
    titles = [item for item in items if item.kind == "title" and item.says]
    for later in titles[1:]:
        later.become("heading", "A heading")
    figures, points = figures_in(items), points_in(items)
    unknown = [item for item in figures if not item.entry.costs]
    # Of several totals, some may be the sums of parts.
    stated = points if points in totals else totals[-1] if totals else None
    if len(unknown) < len(figures):
        if stated not in (None, points):
            last = [item for item in items if item.kind == "total"][-1]
            last.warning = f"The list says {stated} points, but its figures come to {points}."
        for _, on_line in groupby(unknown, lambda item: item.line.number):
            first, *rest = on_line
            named = listing(item.entry.name for item in (first, *rest[:3]))
            first.warning = first.warning or f"No cost is given for {named}. It scores nothing."
    lines = tuple(_line(list(group)) for _, group in groupby(items, lambda item: item.line.number))
    warnings = [f"Line {line.number}: {line.warning}" for line in lines if line.warning]
    return ListReading(
        title=one_line(titles[0].says[:LONGEST_NAME]) if titles else None,
        entries=tuple(item.entry for item in figures),
        sideline=tuple(item.entry for item in items if item.kind == "sideline"),
        extras=extras_in(items),
        warnings=tuple(warnings[:_MOST_WARNINGS]),
        lines=lines,
        stated_total=stated,
        build=next((i.points for i in items if i.kind in ("build", "title") and i.points), None),
    )


def _line(items: list[Item]) -> Line:
    main = next((item for item in items if item.is_figure), items[0])
    # A figure's own description has its feats.
    told = [item for item in items if not (main.is_figure and item.kind == "feat" and item.says)]
    readings = Counter(map(_taken_for, told))
    return Line(
        main.line.number,
        main.line.raw,
        _SHOWN_AS.get(main.kind) or cast(Kind, main.kind),
        "; ".join(text if n == 1 else f"{text} (×{n})" for text, n in readings.items()),
        tuple(item.entry for item in items if item.is_figure),
        any(i.kind in ("figure", "cost") or (i.kind == "feat" and i.points > 0) for i in items),
        next((item.warning for item in items if item.warning), ""),
    )


def _taken_for(item: Item) -> str:
    match item.kind:
        case "figure":
            return describe(item.entry)
        case "sideline":
            return f"Sideline: {describe(item.entry)}"
        case "feat":
            bearer = f" for {item.says}" if item.says else ""
            return f"A feat or equipment{bearer}: {counted(item.points, 'point')}, no card"
        case "title":
            return "The title"
        case "total":
            return f"The stated total, {item.points}"
        case "build":
            return f"The build total, {item.points}"
    return item.says
