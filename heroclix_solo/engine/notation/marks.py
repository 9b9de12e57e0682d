"""What stands around a figure's name: its set, rank, copies, role and details."""

import re
from itertools import groupby
from typing import Any

from heroclix_solo.engine.figures import RANK_WORDS, ROLES
from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.habits import Habits, SetPlace
from heroclix_solo.engine.notation.tokens import (
    NAMING,
    NUMERIC,
    Token,
    has,
    of_kind,
    text_under,
    unquoted,
)
from heroclix_solo.engine.powers import known_powers, read_powers
from heroclix_solo.engine.text import identity, one_line

# Words that need no "[role: ...]" around them, with the detail that each gives.
DETAIL_WORDS: dict[str, str] = {
    **dict.fromkeys(ROLES, "role"),
    **dict.fromkeys(("fire", "cold"), "tag"),
    **dict.fromkeys(("hero", "villain"), "side"),
}
_NUMBER_IN_CODE = re.compile(r"(?i)(?<= )\S+$|\d{1,3}(?:[a-z]{1,2}|\.\d)?$|$")
_NUMBER_IN_ASIDE = re.compile(r"(?i)(?:(?<=#)\d{1,3}|\b\d{3})[a-z]?$|$")


def mark_set_title(tokens: list[Token], habits: Habits) -> SetPlace | None:
    """Of two names with a dash between them, one is a set's. None means that there are not two."""
    runs = (list(run) for _, run in groupby(tokens, lambda token: token.kind == "break"))
    parts = [run for run in runs if has(run, *NAMING)]
    if len(parts) < 2 or has(parts[0], "rank"):
        return None
    left, right = of_kind(parts[0], "word"), of_kind(parts[1], "word")
    first, second = text_under(left), text_under(right)
    if not (first and second[:1].isupper()) or second.lower() in DETAIL_WORDS:
        return None
    if has(tokens[tokens.index(left[0]) : tokens.index(right[0])], *NUMERIC):
        return None  # what follows the cost is a remark
    place = habits.set_place
    if names.is_set_title(first) != names.is_set_title(second):
        place = "first" if names.is_set_title(first) else "second"
    elif has(parts[0] + parts[1], "code"):  # which shows where the name is
        return None
    if place == "first":  # the title becomes one aside, as if it stood in brackets
        for word in left:
            word.kind = "break"
        left[0].kind, left[0].value = "aside", first
    return place


def mark_set_prefix(tokens: list[Token], habits: Habits) -> None:
    """The first word may be a set's abbreviation: "HoT Thor", "CT V Thor"."""
    words = of_kind(tokens, *NAMING)
    if len(words) < 2 or words[0].kind != "word":
        return
    prefix = words[0]
    before_rank = prefix.after.kind in ("rank", "rarity")
    if words[1].before is not (prefix.after if before_rank else prefix):
        return
    rest = " ".join(word.value for word in words[1:4])
    name = f"{prefix.value} {rest}"
    likely = before_rank or habits.set_prefixes or identity(rest) in habits.owned
    if names.opens_with_a_set(name) or (likely and names.opens_with_initials(name)):
        prefix.kind = "aside"


def is_remark(token: Token) -> bool:
    """An aside is a set's title, unless it opens in lower case, as "(my favourite)" does."""
    lower_case = token.kind == "aside" and re.match(r"[a-z]+(?:[ :!]|$)", token.value)
    return bool(lower_case) and token.value not in DETAIL_WORDS


def fields_of(marks: list[Token]) -> dict[str, Any]:
    """Fields of an `Entry`. The first mark of each kind counts, but a named detail overrules."""
    fields: dict[str, Any] = {}
    for mark in marks:
        kind, word = mark.kind, mark.value.casefold()
        if kind == "detail":
            key, _, given = mark.value[1:-1].partition(":")
            _set_detail(fields, key.lower(), one_line(unquoted(given.strip())))
        elif kind == "aside" and word in DETAIL_WORDS:
            _set_detail(fields, DETAIL_WORDS[word], word)
        elif kind in ("leadership", "aside") and re.search("(?<!no )leadership", word):
            fields |= {"leadership": True, "late_leadership": word == "leadership later"}
        elif kind == "rank":
            fields.setdefault("rank", RANK_WORDS[word.rstrip(".")])
        elif kind == "copies":
            fields.setdefault("copies", mark.amount)
        elif kind in ("code", "aside") and not is_remark(mark):
            fields = _set_and_number(mark) | fields
    return fields


def unknown_powers(marks: list[Token]) -> list[str]:
    """A complaint for each name in a "[powers: ...]" that is no standard power."""
    details = (mark.value[1:-1].partition(":") for mark in of_kind(marks, "detail"))
    named = ", ".join(given for key, _, given in details if key.lower().startswith("power"))
    return read_powers(named)[1]


def _set_and_number(mark: Token) -> dict[str, str]:
    # Where there is no number, each pattern matches the empty end of the text.
    pattern = _NUMBER_IN_CODE if mark.kind == "code" else _NUMBER_IN_ASIDE
    number = pattern.findall(mark.value)[0]
    title = mark.value.removesuffix(number).rstrip("#-_ ")
    parts = {"set": one_line(title), "number": number.lstrip("#")}
    return {key: part for key, part in parts.items() if part}


def _set_detail(fields: dict[str, Any], key: str, value: str) -> None:
    if key == "tag":
        fields["tags"] = (*fields.get("tags", ()), value)
    elif key in ("power", "powers"):
        fields["powers"] = known_powers([*fields.get("powers", ()), *read_powers(value)[0]])
        if "leadership" in fields["powers"]:
            fields["leadership"] = True
    else:
        fields[key] = value.lower() if key in ("side", "role") else value
