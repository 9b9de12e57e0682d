"""Reading a list that is written in lines, as people really write them.

1. `lines` strips each line of its markup, bullet and numbering.
2. `first_look` finds what each line says by itself, with `labels` and the engine's `notation`.
3. `context` and `titles` let the neighbouring lines correct those findings.
4. `warnings` marks what may still be wrong.
"""

import re
from collections import Counter
from itertools import groupby
from typing import cast

from heroclix_solo.engine.figures import MOST_COPIES, MOST_POINTS
from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.habits import Habits, Owned
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import LONGEST_NAME, counted, identity, one_line
from heroclix_solo.files.errors import MOST_WARNINGS, BadContent
from heroclix_solo.files.lists.context import settle
from heroclix_solo.files.lists.findings import Finding, extras_in, most, points_in, those
from heroclix_solo.files.lists.first_look import first_look
from heroclix_solo.files.lists.lines import BareLine, bare_lines
from heroclix_solo.files.lists.reading import MOST_LINES, Line, LineKind, ListReading, describe
from heroclix_solo.files.lists.warnings import add_warnings

_TEAM_LIMITS = (MOST_LINES, 60_000)  # lines and characters
_COLLECTION_LIMITS = (10_000, 400_000)
# A line of XML, of a script or of a style sheet: <row>, "name": "Thor", {name: 'Thor'}, or a
# bracket that opens or closes a block.
_CODE = re.compile(r"""</?[a-z?!][^<>]*+>|["']: *["'\[{\d]|\{ *\w+:|: ["'].*,$|[\[{]$|^[\]}]""")
_SHOWN_AS: dict[str, LineKind] = {"theme": "note", "remark": "note", "build": "total"}


def read_lines(text: str, owned: Owned, team: bool = True) -> ListReading:
    """Read a team's list, or else a collection's, which may be far longer."""
    most_lines, longest = _TEAM_LIMITS if team else _COLLECTION_LIMITS
    if text.strip().count("\n") >= most_lines or len(text) > longest:
        cure = "Keep only the force." if team else "Split it, or save it as a table."
        limits = f"{most_lines:,} lines and {longest:,} characters"
        raise BadContent(f"is too long: the limits are {limits}. {cure}")
    lines = bare_lines(text)
    if len(lines) > 1 and most(_CODE.search(line.text) for line in lines):
        cure = "Save the figures as CSV or plain JSON, or copy them as text."
        raise BadContent(f"is mostly XML or program code, and no list of figures. {cure}")
    habits = _habits(lines, owned)
    findings = _settled(lines, habits, team)
    if team and those(findings, "total") and not _adds_up(findings):
        # The total may show that the 18 of "3x Thug 18" is the cost of all three.
        shared = _settled(lines, evolve(habits, line_totals=True), team)
        findings = shared if _adds_up(shared) else findings
    for figure in those(findings, "figure", "sideline"):
        _check_limits(figure)
    add_warnings(findings, _adds_up(findings), team)
    return reading_of(findings)


def _habits(lines: list[BareLine], owned: Owned) -> Habits:
    """Learn the writer's habits from a trial reading of the first lines."""
    sample = [line for line in lines[:100] if len(line.text) < 500]
    figures = those(first_look(sample, Habits(owned)), "figure")
    priced = [each for each in figures if each.priced]
    # A line such as "40 Brainiac 5" could go either way, so the lines with a sure cost decide.
    sure = [each for each in priced if each.cost >= names.SURE_COST or each.entry.copies > 1]
    costs_first = sum(each.cost_first for each in priced)
    costs_last = sum(not each.cost_first for each in sure)
    uncoded = (each.text.lstrip("0123456789 ") for each in figures if not each.entry.number)
    prefixed = sum(map(names.opens_with_initials, uncoded))
    # A line with a round hundred may be the title, which says nothing of the others.
    places = {each.set_place for each in priced if each.cost % 100} & {"first", "second"}
    set_place = places.pop() if len(places) == 1 else None
    return Habits(
        owned,
        points_first=costs_first > costs_last,
        unpriced=not sure and most(not each.priced for each in figures),
        set_prefixes=prefixed > max(1, len(figures) / 2),
        set_place=set_place or "unclear",
    )


def _settled(lines: list[BareLine], habits: Habits, team: bool) -> list[Finding]:
    findings = first_look(lines, habits)
    settle(findings, team)
    complete(findings, habits.owned)
    return findings


def complete(findings: list[Finding], owned: Owned) -> None:
    """Give each figure what the collection knows of it, if all that it might mean agree."""
    for figure in those(findings, "figure", "sideline"):
        entry = figure.entry
        namesakes = owned.get(identity(entry.name), ())
        meant = [
            other
            for other in namesakes
            if entry.rank in (None, other.rank) and entry.points in (None, *other.costs)
        ]
        if namesakes and not names.is_plain(entry.name):  # "Wasp!" is the collection's Wasp
            figure.change_entry(name=namesakes[0].name)
        wanted = ["role", "powers"]
        if not figure.priced:
            wanted.append("costs")
        if entry.leadership:
            wanted.append("late_leadership")
        for field in wanted:
            values = {getattr(other, field) for other in meant}
            if len(values) == 1 and not getattr(entry, field):
                figure.change_entry(**{field: values.pop()})
        if "leadership" in figure.entry.powers:
            figure.change_entry(leadership=True)


def _adds_up(findings: list[Finding]) -> bool:
    """Any of the stated totals will do, since the others may be the sums of parts."""
    return points_in(findings) in (total.points for total in those(findings, "total"))


def _check_limits(figure: Finding) -> None:
    entry, number = figure.entry, figure.line.number
    if entry.copies > MOST_COPIES:
        raise BadContent(f"has too many copies. Write {MOST_COPIES} at most.", number)
    if max(figure.cost, entry.feats) > MOST_POINTS:
        raise BadContent(f"has too high a cost. Write {MOST_POINTS:,} at most.", number)
    if len(entry.name) > LONGEST_NAME:
        figure.become("unread", f"The name is too long. Keep it to {LONGEST_NAME} characters")
    elif not entry.copies:
        figure.become("note", "No copies, so no card")


def reading_of(findings: list[Finding]) -> ListReading:
    titles, totals = those(findings, "title"), those(findings, "total")
    for later in titles[1:]:
        later.become("heading")
    points = points_in(findings)
    if totals and points and not _adds_up(findings):
        last = totals[-1]
        last.warning = f"The list says {last.points} points, but its figures come to {points}."
    by_line = groupby(findings, lambda each: each.line)
    lines = tuple(_line(list(found)) for _, found in by_line)
    warnings = [f"Line {line.number}: {line.warning}" for line in lines if line.warning]
    title = one_line(titles[0].says[:LONGEST_NAME]) if titles else ""
    return ListReading(
        title=title or None,
        entries=tuple(each.entry for each in those(findings, "figure")),
        sideline=tuple(each.entry for each in those(findings, "sideline")),
        extras=extras_in(findings),
        warnings=tuple(warnings[:MOST_WARNINGS]),
        lines=lines,
    )


def _line(found: list[Finding]) -> Line:
    """Sum up the findings of one line for the player."""
    figures = those(found, "figure", "sideline")
    main = (figures or found)[0]
    # A figure's own description has the feats that it bears.
    told = Counter(_taken_for(each) for each in found if not (figures and each.bearer))
    warnings = (each.says if each.kind == "unread" else each.warning for each in found)
    return Line(
        main.line.number,
        main.line.raw,
        _SHOWN_AS.get(main.kind) or cast(LineKind, main.kind),
        "; ".join(text if times == 1 else f"{text} (×{times})" for text, times in told.items()),
        entries=tuple(each.entry for each in figures),
        counted=bool(those(found, "figure", "cost", "feat")),
        warning=next(filter(None, warnings), ""),
    )


def _taken_for(found: Finding) -> str:
    bearer = f" for {found.bearer}" if found.bearer else ""
    descriptions = {
        "figure": describe(found.entry),
        "sideline": f"Sideline: {describe(found.entry)}",
        "feat": f"A feat or equipment{bearer}: {counted(found.points, 'point')}, no card",
        "title": "The title",
        "total": f"The stated total, {found.points}",
        "build": f"The build total, {found.points}",
        "theme": "The theme: no card",
        "heading": found.says or "A heading",
        "remark": "A remark",
    }
    return descriptions.get(found.kind, found.says or "A note")
