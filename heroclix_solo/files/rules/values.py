"""Reading a rule file's values by the types of the fields that they are for.

A value that is wrong is noted at its `Spot` and left out, so that reading goes on.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from types import FunctionType, NoneType
from typing import Any, Literal, get_args, get_origin

import attrs

from heroclix_solo.engine.battle.charts import TEMPERAMENTS
from heroclix_solo.engine.campaign.house import SETTINGS
from heroclix_solo.engine.figures import MOST_POINTS
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import LONGEST_NAME, identity, listing, one_line
from heroclix_solo.files.rules.mistakes import Spot, nearest

LONGEST_TEXT = 1000
MOST_ITEMS = 200

# It takes what TOML gave, where that stands, and the value that it is laid over.
Reader = Callable[[Any, Spot, Any], Any]

_NAMES = ("name", "rule", "prize", "alarm", "sets")  # which are short, and never empty
_RANGES = {
    **{key: (setting.low, setting.high) for key, setting in SETTINGS.items()},
    **dict.fromkeys(("points", "at_least"), (1, MOST_POINTS)),
    **dict.fromkeys(("turns", "turn_limit", "wins_after", "wins_by"), (1, 999)),
    **dict.fromkeys(("most", "objective_count"), (1, 99)),
    **dict.fromkeys(("extra_actions", "modern_extra_actions"), (-20, 20)),
    "markers": (0, 20),
    **dict.fromkeys(("marked_share", *TEMPERAMENTS), (0, 100)),
    "roll": (2, 12),
    "rp": (0, 99_999),
    "count": (1, 20),
    "results": (0, 10),
    "objective_turns": (0, 999),
    "most_actions": (0, 99),
    "share": (1, 100),
}


def read(kind: Any, raw: Any, spot: Spot, old: Any = None) -> Any:
    """`kind` is a field's type, or a `Reader` for one that is written in its own way."""
    options = get_args(kind)
    if isinstance(kind, FunctionType | partial):
        return kind(raw, spot, old)
    if NoneType in options:
        return optional(options[0], raw, spot, old)
    if get_origin(kind) is Literal:
        return one_of(options, raw, spot)
    if get_origin(kind) is tuple:
        return several(options[0], raw, spot)
    if attrs.has(kind):
        return record(kind, raw, spot, old)
    if kind is bool:
        return raw if isinstance(raw, bool) else spot.must_be("true or false, without quotes", raw)
    if kind is str:
        return name(raw, spot) if spot.name in _NAMES else text(raw, spot)
    return number(raw, spot, *_RANGES[spot.name])


def number(raw: object, spot: Spot, low: int, high: int) -> Any:
    """It may stand in quotes, and what a roll must reach may be written "10+"."""
    value = raw.removesuffix("+") if isinstance(raw, str) and spot.name == "roll" else raw
    if isinstance(value, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", value):
        value = int(value)
    if type(value) is int and low <= value <= high:
        return value
    return spot.must_be(f"a whole number from {low} to {high:,}", raw)


def text(raw: object, spot: Spot, longest: int = LONGEST_TEXT) -> str:
    if not isinstance(raw, str):
        spot.must_be("text in quotes", raw)
    elif len(one_line(raw)) > longest:
        spot.note(f"is too long. Keep it to {longest:,} characters.")
    return one_line(raw) if isinstance(raw, str) else "?"


def name(raw: object, spot: Spot, old: object = None) -> Any:
    return text(raw, spot, LONGEST_NAME) or spot.must_be("a name of one letter or more", raw)


def one_of(words: Iterable[str], raw: object, spot: Spot) -> Any:
    for word in words:
        if isinstance(raw, str) and identity(raw) == identity(word):
            return word
    return spot.must_be(listing((f'"{word}"' for word in words), "or"), raw)


def optional(kind: Any, raw: object, spot: Spot, old: object) -> Any:
    """TOML has no null, so `false` or "none" takes away a value that the built-in rules give."""
    return None if raw is False or raw == "none" else read(kind, raw, spot, old)


def several(kind: Any, raw: object, spot: Spot, blank: object = None) -> tuple[Any, ...]:
    """A list. One item may stand by itself. Each is laid over the `blank` one."""
    items = raw if isinstance(raw, list | tuple) else [raw]
    if len(items) > MOST_ITEMS:
        spot.note(f"has too many entries. Keep it to {MOST_ITEMS}.")
        return ()
    return tuple(read(kind, item, spot / at, blank) for at, item in enumerate(items, 1))


def entries(raw: object, spot: Spot) -> dict[str, Any]:
    if not isinstance(raw, dict):
        cure = "with one pair of brackets round its heading" if isinstance(raw, list) else "of keys"
        spot.must_be(f"a table {cure}", raw)
    elif len(raw) > MOST_ITEMS:
        spot.note(f"has too many entries. Keep it to {MOST_ITEMS}.")
    else:
        return raw
    return {}


def kinds_of(cls: Any, *without: str) -> dict[str, Any]:
    return {field.name: field.type for field in attrs.fields(cls) if field.name not in without}


def record(cls: Any, raw: object, spot: Spot, old: Any, **own: Reader) -> Any:
    """The old record with the file's changes, or a new one. None if there is a mistake in it."""
    needed = () if old else [f.name for f in attrs.fields(cls) if f.default is attrs.NOTHING]
    given = fields(kinds_of(cls) | own, raw, spot, vars(old) if old else {}, needed)
    if spot.is_faulty():
        return None
    return evolve(old, **given) if old else cls(**given)


def fields(
    kinds: Mapping[str, Any],
    raw: object,
    spot: Spot,
    old: Mapping[str, Any],
    needed: Iterable[str] = (),
) -> dict[str, Any]:
    """The values of a table with known keys, leaving out those that are wrong."""
    given, found, meant = entries(raw, spot), {}, set()
    for key, item in given.items():
        if key in kinds:
            found[key] = read(kinds[key], item, spot / key, old.get(key))
        elif not spot.full:
            meant.add(_unknown(key, spot / key, kinds))
    for key in needed:
        if given is raw and key not in given and key not in meant:
            (spot / key).note("is missing. Add it.")
    return {key: value for key, value in found.items() if not (spot / key).is_faulty()}


def _unknown(key: str, spot: Spot, known: Iterable[str]) -> str | None:
    """Notes a key that does not belong, and returns the one that was probably meant."""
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


def keyed(
    reader: Reader, raw: object, spot: Spot, known: Mapping[str, Any], needs: list[str]
) -> dict[str, Any]:
    """The known missions or scenarios with the file's changes, and then the file's new ones."""
    changed, noun = {}, spot.name.removesuffix("s")
    for key, table in entries(raw, spot).items():
        here, whole = spot / key, isinstance(table, dict) and set(needs) <= table.keys()
        if key not in known and not whole and (meant := nearest(key, known)):
            cure = f"Did you mean {meant}? If new, add {listing(needs)}."
            here.note(f"is not a built-in {noun}. {cure}")
        elif not re.fullmatch(r"[\w-]{1,40}", key):
            cure = "Use up to 40 letters, digits and _, as in old_docks."
            here.note(f"cannot be a {noun}'s key. {cure}")
        elif made := reader(table, here, known.get(key)):
            changed[key] = made
    names = {identity(each.name): key for key, each in known.items() if key not in changed}
    for key, each in changed.items():
        if (first := names.setdefault(identity(each.name), key)) != key:
            (spot / key / "name").note(f"is also the name of {spot.name}.{first}. Rename one.")
    return {**known, **changed}
