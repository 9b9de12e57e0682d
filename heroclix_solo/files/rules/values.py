"""Readers for the kinds of value in a rule file.

A reader takes what TOML gave and where it stands. It returns the value, or notes a mistake and
returns `WRONG`, so that reading goes on.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from heroclix_solo.engine.campaign.house import SETTINGS
from heroclix_solo.engine.text import LONGEST_NAME, identity, listing, one_line
from heroclix_solo.files.rules.mistakes import Spot, nearest

LONGEST_TEXT = 1000
MOST_ITEMS = 200
MOST_RP = 99_999

Reader = Callable[[object, Spot], Any]
WRONG: Any = object()


def wrong(spot: Spot, wanted: str, raw: object) -> Any:
    spot.note(f"must be {wanted}, not {described(raw)}.")
    return WRONG


def described(raw: object) -> str:
    if isinstance(raw, bool):
        return str(raw).lower()
    if isinstance(raw, str):
        return f"“{raw[:40]}”"
    if isinstance(raw, int | float):
        return "so large a number" if abs(raw) > 10**15 else str(raw)
    return "a list" if isinstance(raw, list) else "a table" if isinstance(raw, dict) else "a date"


def number(low: int, high: int) -> Reader:
    def read(raw: object, spot: Spot) -> Any:
        value = raw
        if isinstance(raw, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", raw):
            value = int(raw.strip())
        if type(value) is int and low <= value <= high:
            return value
        return wrong(spot, f"a whole number from {low} to {high:,}", raw)

    return read


turns = number(1, 999)


def target(raw: object, spot: Spot) -> Any:
    """What 2d6 must reach: 10, or "10+"."""
    return number(2, 12)(raw.removesuffix("+") if isinstance(raw, str) else raw, spot)


def switch(raw: object, spot: Spot) -> Any:
    return raw if isinstance(raw, bool) else wrong(spot, "true or false, without quotes", raw)


def text(raw: object, spot: Spot, longest: int = LONGEST_TEXT) -> Any:
    if not isinstance(raw, str):
        return wrong(spot, "text in quotes", raw)
    if len(clean := one_line(raw)) > longest:
        spot.note(f"is too long. Keep it to {longest:,} characters.")
        return WRONG
    return clean


def name(raw: object, spot: Spot) -> Any:
    return text(raw, spot, LONGEST_NAME) or wrong(spot, "a name of one letter or more", raw)


def one_of(*words: str) -> Reader:
    def read(raw: object, spot: Spot) -> Any:
        for word in words:
            if isinstance(raw, str) and identity(raw) == identity(word):
                return word
        return wrong(spot, listing((f'"{word}"' for word in words), "or"), raw)

    return read


def optional(reader: Reader) -> Reader:
    """TOML has no null, so `false` or "none" takes away a value that the built-in rules give."""
    return lambda raw, spot: None if raw is False or raw == "none" else reader(raw, spot)


def several(reader: Reader) -> Reader:
    """A list. One item may stand by itself."""

    def read(raw: object, spot: Spot) -> Any:
        items = raw if isinstance(raw, list) else [raw]
        if len(items) > MOST_ITEMS:
            spot.note(f"has too many entries. Keep it to {MOST_ITEMS}.")
            return WRONG
        values = tuple(reader(item, spot / at) for at, item in enumerate(items, 1))
        return WRONG if any(value is WRONG for value in values) else values

    return read


def entries(raw: object, spot: Spot) -> dict[str, object]:
    """A table whose keys are the player's own."""
    if not isinstance(raw, dict):
        cure = "with one pair of brackets round its heading" if isinstance(raw, list) else "of keys"
        wrong(spot, f"a table {cure}", raw)
    elif len(raw) > MOST_ITEMS:
        spot.note(f"has too many entries. Keep it to {MOST_ITEMS}.")
    else:
        return raw
    return {}


def can_be_new(
    noun: str, key: str, table: object, spot: Spot, known: Iterable[str], needs: Sequence[str]
) -> bool:
    """Whether a table under an unknown key is a new mission or scenario, rather than a slip."""
    whole = isinstance(table, dict) and all(each in table for each in needs)
    if not spot.full and not whole and (meant := nearest(key, known)):
        spot.note(f"is not a built-in {noun}. Did you mean {meant}? If new, add {listing(needs)}.")
    elif not re.fullmatch(r"[\w-]{1,40}", key):
        spot.note(f"cannot be a {noun}'s key. Use up to 40 letters, digits and _, as in old_docks.")
    else:
        return True
    return False


def fields(
    raw: object, spot: Spot, readers: Mapping[str, Reader], required: Iterable[str] = ()
) -> dict[str, Any]:
    """The values of a table with known keys, leaving out those that are wrong."""
    given, found, meant = entries(raw, spot), {}, set()
    for key, item in given.items():
        if key not in readers:
            meant.add(_unknown(key, spot / key, readers))
        elif (value := readers[key](item, spot / key)) is not WRONG:
            found[key] = value
    for key in required:
        if given is raw and key not in given and key not in meant:
            (spot / key).note("is missing. Add it.")
    return found


def _unknown(key: str, spot: Spot, known: Iterable[str]) -> str | None:
    """Notes a key that does not belong, and returns the one that was probably meant."""
    if spot.full:
        return None
    meant = None
    if key == "preset":
        cure = "Move it to the top of the file, above every heading."
    elif key in SETTINGS:
        cure = "Move it under the heading [house]."
    elif meant := nearest(key, known):
        cure = f"Did you mean {meant}?"
    else:
        cure = f"Use {listing(known, 'or')}."
    spot.note(f"is not a key here. {cure}")
    return meant
