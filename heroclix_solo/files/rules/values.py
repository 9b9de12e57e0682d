"""Turning what TOML parsed into the engine's records, and noting every mistake on the way.

A rule file's keys are the fields of records such as `Mission`, so each field's type says how its
value is read: see `read`. The functions here share these parameters:

- `raw` is a value as TOML gave it, which may be of any type.
- `where` is where it stands in the file. A mistake is noted there, not raised, so that the player
  hears of them all at once. What a function returns after a mistake is never used.
- `old` is the built-in value that the file changes, or None for something new.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from types import FunctionType, NoneType
from typing import Any, Literal, get_args, get_origin

import attrs

from heroclix_solo.data import shipped
from heroclix_solo.engine.campaign.house import HOUSE_RULES
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.settings import Number
from heroclix_solo.engine.text import LONGEST_NAME, identity, listing, one_line
from heroclix_solo.files.rules.mistakes import KeyPath, nearest

LONGEST_TEXT = 1000
MOST_ITEMS = 200

# A function of `raw`, `where` and `old`, for a value that its type alone cannot read.
Reader = Callable[[Any, KeyPath, Any], Any]

# Text under these keys is a name, which is short and never empty.
_NAMES = ("name", "rule", "prize", "alarm", "sets")
# The least and the most that each whole number may be, by its key.
_RANGES = shipped("rule-limits.toml") | {
    key: (each.low, each.high) for key, each in HOUSE_RULES.items() if isinstance(each, Number)
}


def read(kind: Any, raw: Any, where: KeyPath, old: Any = None) -> Any:
    """Read a value of a `kind`, which is either a field's type or a `Reader`."""
    if isinstance(kind, FunctionType | partial):
        return kind(raw, where, old)
    if NoneType in get_args(kind):  # as in `int | None`
        return optional(get_args(kind)[0], raw, where, old)
    if get_origin(kind) is Literal:
        return one_of(get_args(kind), raw, where)
    if get_origin(kind) is tuple:  # as in `tuple[str, ...]`
        return several(get_args(kind)[0], raw, where)
    if attrs.has(kind):
        return record(kind, raw, where, old)
    if kind is bool:
        return raw if isinstance(raw, bool) else where.must_be("true or false, without quotes", raw)
    if kind is str:
        return name(raw, where) if where.name in _NAMES else text(raw, where)
    return number(raw, where, *_RANGES[where.name])


def number(raw: object, where: KeyPath, low: int, high: int) -> Any:
    """Read a whole number. It may stand in quotes, and a roll may be written "10+"."""
    value = raw.removesuffix("+") if isinstance(raw, str) and where.name == "roll" else raw
    if isinstance(value, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", value):
        value = int(value)
    if type(value) is int and low <= value <= high:  # `isinstance` would let `true` through.
        return value
    return where.must_be(f"a whole number from {low} to {high:,}", raw)


def text(raw: object, where: KeyPath, longest: int = LONGEST_TEXT) -> str:
    if not isinstance(raw, str):
        where.must_be("text in quotes", raw)
        return "?"
    if len(one_line(raw)) > longest:
        where.note(f"is too long. Keep it to {longest:,} characters.")
    return one_line(raw)


def name(raw: object, where: KeyPath, old: object = None) -> Any:
    return text(raw, where, LONGEST_NAME) or where.must_be("a name of one letter or more", raw)


def one_of(words: Iterable[str], raw: object, where: KeyPath) -> Any:
    for word in words:
        if isinstance(raw, str) and identity(raw) == identity(word):
            return word
    return where.must_be(listing((f'"{word}"' for word in words), "or"), raw)


def optional(kind: Any, raw: object, where: KeyPath, old: object) -> Any:
    """TOML has no null, so `false` or "none" takes away a value that the built-in rules give."""
    return None if raw is False or raw == "none" else read(kind, raw, where, old)


def several(kind: Any, raw: object, where: KeyPath, blank: object = None) -> tuple[Any, ...]:
    """Read a list, or one item that stands by itself. `blank` has the defaults of an item."""
    items = raw if isinstance(raw, list | tuple) else [raw]
    if len(items) > MOST_ITEMS:
        where.note(f"has too many entries. Keep it to {MOST_ITEMS}.")
        return ()
    return tuple(read(kind, item, where / at, blank) for at, item in enumerate(items, 1))


def entries(raw: object, where: KeyPath) -> dict[str, Any]:
    """Return a table's keys with their raw values, or none if `raw` is not a usable table."""
    if not isinstance(raw, dict):
        cure = "with one pair of brackets round its heading" if isinstance(raw, list) else "of keys"
        where.must_be(f"a table {cure}", raw)
    elif len(raw) > MOST_ITEMS:
        where.note(f"has too many entries. Keep it to {MOST_ITEMS}.")
    else:
        return raw
    return {}


def kinds_of(cls: Any, *without: str) -> dict[str, Any]:
    """Return the type of each of a record's fields, by its name."""
    return {field.name: field.type for field in attrs.fields(cls) if field.name not in without}


def record(cls: Any, raw: object, where: KeyPath, old: Any) -> Any:
    """Return the old record with the file's changes, a new record, or None after a mistake."""
    needed = (
        () if old else [each.name for each in attrs.fields(cls) if each.default is attrs.NOTHING]
    )
    given = fields(kinds_of(cls), raw, where, vars(old) if old else {}, needed)
    if where.is_faulty():
        return None
    return evolve(old, **given) if old else cls(**given)


def fields(
    kinds: Mapping[str, Any],
    raw: object,
    where: KeyPath,
    old: Mapping[str, Any],
    needed: Iterable[str] = (),
) -> dict[str, Any]:
    """Read a table that may have the keys of `kinds`, and must have the `needed` ones.

    The result leaves out any value with a mistake in it.
    """
    given, found = entries(raw, where), {}
    missing = [key for key in needed if key not in given and isinstance(raw, dict)]
    for key, item in given.items():
        here = where / key
        if key in kinds:
            value = read(kinds[key], item, here, old.get(key))
            if not here.is_faulty():
                found[key] = value
        elif key == "preset":
            here.note("is not a key here. Move it to the top of the file, above every heading.")
        elif key in HOUSE_RULES:
            here.note("is not a key here. Move it under the heading [house].")
        elif not where.too_many and (meant := nearest(key, kinds)):
            here.note(f"is not a key here. Did you mean {meant}?")
            missing = [each for each in missing if each != meant]  # A typo is one mistake.
        else:
            here.note(f"is not a key here. Use {listing(kinds, 'or')}.")
    for key in missing:
        (where / key).note("is missing. Add it.")
    return found


def keyed(
    reader: Reader, raw: object, where: KeyPath, known: Mapping[str, Any], needs: list[str]
) -> dict[str, Any]:
    """Return the known missions or scenarios with the file's changes, and then its new ones.

    A table with all the keys that a new one `needs` is new. Any other may be a typo.
    """
    changed, noun = {}, where.name.removesuffix("s")
    for key, table in entries(raw, where).items():
        here = where / key
        is_complete = isinstance(table, dict) and set(needs) <= table.keys()
        if key not in known and not is_complete and (meant := nearest(key, known)):
            cure = f"Did you mean {meant}? If new, add {listing(needs)}."
            here.note(f"is not a built-in {noun}. {cure}")
        elif not re.fullmatch(r"[\w-]{1,40}", key):
            cure = "Use up to 40 letters, digits and _, as in old_docks."
            here.note(f"cannot be a {noun}'s key. {cure}")
        elif made := reader(table, here, known.get(key)):
            changed[key] = made
    # No two may have the same name.
    keys_by_name = {identity(each.name): key for key, each in known.items() if key not in changed}
    for key, each in changed.items():
        first = keys_by_name.setdefault(identity(each.name), key)
        if first != key:
            (where / key / "name").note(f"is also the name of {where.name}.{first}. Rename one.")
    return {**known, **changed}
