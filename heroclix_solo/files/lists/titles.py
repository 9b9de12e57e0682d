"""Telling a force's title from its first figure: Storm Front is a title, and Black Widow is not."""

import re

from heroclix_solo.engine.notation import names
from heroclix_solo.files.lists.findings import Finding, most, points_in, those
from heroclix_solo.files.lists.labels import TITLE_WORD

_NO_THEME = re.compile(r"(?i)\d|\b(?:non|no|not|un)\b|unthemed")
_COST_IN_WORDS = re.compile(r"(?i)\d ?p(?:oin)?ts?\b")
# A title may be hiding figures if it has a cost, a series or a sentence's verb.
_UNLIKE_A_TITLE = re.compile(
    r"(?<!\d)\d{2,3}(?<!00)(?!\d)|[a-z], [A-Z]|/.*/|\b(?:I|we|was|were|had|has|from|plus|then) "
)
_TAKEN_FOR_A_TITLE = "It was taken for the title. If it is a figure, end it with [figure]."
_MAY_BE_A_TITLE = "It gets a card. If it is the force's name, put Title: before it."


def find_title(findings: list[Finding]) -> None:
    """Where no line is labelled as the title, it may be the first "figure", or else the theme."""
    figures = those(findings, "figure")
    if not figures or those(findings, "title"):
        return
    first, *rest = figures
    opening = those(findings, "theme", "figure")[0]
    line = first.line
    has_own_line = rest and line is not rest[0].line
    if has_own_line and not line.tag and (line.heading or not first.marked):
        weigh = _weigh_priced if first.priced else _weigh_bare
        weigh(first, rest, findings)
    is_theme = opening.kind == "theme" and not _NO_THEME.search(opening.line.text)
    if is_theme and first.kind == "figure":
        opening.become("title", opening.line.text.rstrip(":"))


def _weigh_bare(first: Finding, rest: list[Finding], findings: list[Finding]) -> None:
    """A first line with no cost is the title if it is set off, or is unlike the others."""
    title = first.line.text.rstrip(":")
    is_person = names.PERSON.search(first.name)
    unlike_the_rest = (
        (most(each.priced for each in rest) and not is_person)
        or names.is_group(first.name)
        or (len(rest) > 2 and not first.entry.set and all(each.entry.number for each in rest))
    )
    # One word among other bare names, such as Hulk, raises no doubt.
    is_usual = " " not in first.name and any(each.is_bare for each in rest)
    set_off = _says_it_is_a_title(first, rest) or _stands_apart(first, rest, findings)
    if set_off or (unlike_the_rest and not first.line.bullet):
        first.become("title", title)
        if _UNLIKE_A_TITLE.search(title):
            first.warning = _TAKEN_FOR_A_TITLE
    elif first.line.bullet:
        pass
    elif first.is_phrase and not any(each.is_phrase for each in rest):
        first.become("title", title)
        first.warning = _TAKEN_FOR_A_TITLE
    elif len(rest) > 1 and not (is_person or is_usual or any(each.priced for each in rest)):
        first.warning = _MAY_BE_A_TITLE


def _weigh_priced(first: Finding, rest: list[Finding], findings: list[Finding]) -> None:
    """A line like "Avengers (300 points)" is the title if the figures come to about that."""
    text, points = first.line.text, first.cost
    below = points_in(findings) - points
    stated = {each.points for each in those(findings, "total", "points", "build")}
    if points + below in stated:
        return
    is_round = points >= 100 and points % 50 == 0
    is_build_total = is_round and points >= 200 and 0.75 * points <= below <= points
    fits = len(rest) > 1 and (is_build_total or points == below)
    confirmed = (
        names.is_group(first.name)
        or below in stated
        or (points == below and points % 100 >= 85)  # a force comes to just under its build total
        or (_COST_IN_WORDS.search(text) and not _COST_IN_WORDS.search(rest[0].line.text))
    )
    # The points stay in the title if they are within it, as in "My 300 pt team".
    keeps_points = first.cost_first or TITLE_WORD.search(text.partition(first.name)[2])
    title = text.rstrip(":") if keeps_points else first.name
    is_year = points > 1900
    if (fits and confirmed) or (_says_it_is_a_title(first, rest) and (fits or is_round or is_year)):
        first.become("title", title)
    elif fits and _stands_apart(first, rest, findings):
        first.become("title", title)
        first.warning = _TAKEN_FOR_A_TITLE
    elif fits and points >= 300 and points % 100 == 0:
        first.warning = _MAY_BE_A_TITLE


def _says_it_is_a_title(first: Finding, rest: list[Finding]) -> bool:
    line = first.line
    only_heading = line.heading and not rest[0].line.heading
    return only_heading or line.text.endswith(":") or bool(TITLE_WORD.search(line.text))


def _stands_apart(first: Finding, rest: list[Finding], findings: list[Finding]) -> bool:
    following = findings[findings.index(first) + 1]
    divided = following.kind in ("heading", "theme", "build", "points") or following.line.after_gap
    return divided or all(each.line.is_under(first.line) for each in rest)
