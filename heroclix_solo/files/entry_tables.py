"""Entries and forces as tables, for the collection and for the forces that are kept."""

from collections.abc import Container
from pathlib import Path
from typing import Any

import tomli
import tomli_w

from heroclix_solo.engine.figures import MOST_COPIES, MOST_POINTS, RANKS, ROLES, Entry, Roster
from heroclix_solo.engine.powers import POWERS
from heroclix_solo.engine.text import LONGEST_NAME, one_line
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.text_file import MEGABYTE, read_bytes

COLLECTION_FILE = "collection.toml"
FORMAT = 2  # Format 1 lacks only powers, and so reads as it stands.
LARGEST = 40 * MEGABYTE

_DEFAULTS = vars(Entry(""))
_POINTS = range(MOST_POINTS + 1)
_LISTS = ("costs", "tags", "former_keys", "powers")
# The type of each field of an `Entry`, or of each item of a list. Those not named here hold text.
_TYPES = {"costs": int, "copies": int, "feats": int, "leadership": bool, "late_leadership": bool}
_ALLOWED: dict[str, Container[Any]] = {
    "costs": _POINTS,
    "feats": _POINTS,
    "copies": range(MOST_COPIES + 1),
    "rank": RANKS,
    "side": ("hero", "villain"),
    "role": ROLES,
    "powers": POWERS,
}


def as_table(entry: Entry) -> dict[str, Any]:
    """Fields that have their default value are left out."""
    return {key: value for key, value in vars(entry).items() if value != _DEFAULTS[key]}


def roster_table(roster: Roster) -> dict[str, Any]:
    return {
        "name": roster.name,
        "extras": roster.extras,
        "figure": [as_table(entry) for entry in roster.entries],
        "sideline": [as_table(entry) for entry in roster.sideline],
    }


def as_toml(document: dict[str, Any]) -> str:
    return tomli_w.dumps({"format": FORMAT, **document})


def read_document(path: Path, keys: set[str]) -> dict[str, Any]:
    """Read a TOML file of this format, whose top level may hold only those keys."""
    try:
        document = tomli.loads(read_bytes(path, LARGEST).decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise _damaged(path, error) from error
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise _damaged(path, "it has no format number")
    if version > FORMAT:
        raise BadFile(path, "was written by a newer version. Update Heroclix Solo to open it.")
    if unknown := document.keys() - keys - {"format"}:
        raise _damaged(path, f"“{min(unknown)[:40]}” means nothing here")
    return document


def read_figures(path: Path) -> tuple[Entry, ...]:
    return _entries(read_document(path, {"figure"}).get("figure", []), path)


def roster_from(table: dict[str, Any], path: Path) -> Roster:
    name, extras = table.get("name"), table.get("extras", 0)
    if not isinstance(name, str) or not _is_valid("feats", extras):
        raise _damaged(path, "its name or extra points are wrong")
    entries, sideline = (_entries(table.get(key, []), path) for key in ("figure", "sideline"))
    return Roster(one_line(name), entries, sideline, extras)


def _entries(tables: object, path: Path) -> tuple[Entry, ...]:
    if not isinstance(tables, list):
        raise _damaged(path, "its figures are not a list")
    return tuple(_entry(table, place, path) for place, table in enumerate(tables, 1))


def _entry(table: object, place: int, path: Path) -> Entry:
    if not isinstance(table, dict) or "name" not in table:
        raise _damaged(path, f"figure {place} has no name")
    fields: dict[str, Any] = {}
    for key, value in table.items():
        is_list = isinstance(value, list)
        items = value if is_list else [value]
        if is_list != (key in _LISTS) or not all(_is_valid(key, item) for item in items):
            raise _damaged(path, f"figure {place} has a wrong “{key[:40]}”")
        if key == "costs":
            value = tuple(sorted(value, reverse=True))
        elif is_list:
            value = tuple(map(one_line, items))
        elif isinstance(value, str) and not value.isprintable():
            value = one_line(value)
        fields[key] = value
    return Entry(**fields)


def _is_valid(key: str, value: Any) -> bool:
    if key == "name":
        return isinstance(value, str) and 0 < len(one_line(value)) <= LONGEST_NAME
    if key not in _DEFAULTS or type(value) is not _TYPES.get(key, str):
        return False
    return key not in _ALLOWED or value in _ALLOWED[key]


def _damaged(path: Path, cause: object) -> BadFile:
    cure = "Correct it in a text editor, or put back an earlier copy."
    return BadFile(path, f"is damaged ({cause}). {cure}")
