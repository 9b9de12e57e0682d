"""Entries and forces as tables, for the collection and for the forces that are kept."""

from pathlib import Path
from typing import Any

from heroclix_solo.engine.figures import MOST_COPIES, MOST_POINTS, RANKS, ROLES, Entry, Roster
from heroclix_solo.engine.text import LONGEST_NAME, one_line
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.text_file import MEGABYTE, read_bytes

COLLECTION_FILE = "collection.toml"
FORMAT = 1
LARGEST = 40 * MEGABYTE
CURE = "Correct it in a text editor, or put back an earlier copy."

_PLAIN = vars(Entry(""))


def _is_points(value: object) -> bool:
    return type(value) is int and 0 <= value <= MOST_POINTS


def _is_text(value: object) -> bool:
    return type(value) is str


_VALID: dict[str, Any] = {
    "name": lambda value: _is_text(value) and 0 < len(one_line(value)) <= LONGEST_NAME,
    "costs": lambda value: type(value) is list and all(map(_is_points, value)),
    "rank": lambda value: _is_text(value) and value in RANKS,
    "copies": lambda value: type(value) is int and 0 <= value <= MOST_COPIES,
    "leadership": lambda value: type(value) is bool,
    "staff": _is_text,
    "tags": lambda value: type(value) is list and all(map(_is_text, value)),
    "side": lambda value: value in ("hero", "villain"),
    "set": _is_text,
    "number": _is_text,
    "person": _is_text,
    "feats": _is_points,
    "role": lambda value: value in ROLES,
    "late_leadership": lambda value: type(value) is bool,
    "former_keys": lambda value: type(value) is list and all(map(_is_text, value)),
}


def as_table(entry: Entry) -> dict[str, Any]:
    return {key: value for key, value in vars(entry).items() if value != _PLAIN[key]}


def roster_table(roster: Roster) -> dict[str, Any]:
    return {
        "name": roster.name,
        "extras": roster.extras,
        "figure": [as_table(entry) for entry in roster.entries],
        "sideline": [as_table(entry) for entry in roster.sideline],
    }


def as_toml(document: dict[str, Any]) -> str:
    import tomli_w

    return tomli_w.dumps({"format": FORMAT, **document})


def read_document(path: Path, keys: set[str]) -> dict[str, Any]:
    import tomli

    try:
        document = tomli.loads(read_bytes(path, LARGEST).decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise BadFile(path, f"is damaged ({error}). {CURE}") from error
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise BadFile(path, f"is damaged (it has no format number). {CURE}")
    if version > FORMAT:
        raise BadFile(path, "was written by a newer version. Update Heroclix Solo to open it.")
    if unknown := document.keys() - keys - {"format"}:
        raise BadFile(path, f"is damaged (“{min(unknown)[:40]}” means nothing here). {CURE}")
    return document


def read_figures(path: Path) -> tuple[Entry, ...]:
    return _entries(read_document(path, {"figure"}).get("figure", []), path)


def roster_from(table: dict[str, Any], path: Path) -> Roster:
    name, extras = table.get("name"), table.get("extras", 0)
    if not isinstance(name, str) or not _is_points(extras):
        raise BadFile(path, f"is damaged (its name or extra points are wrong). {CURE}")
    entries, sideline = (_entries(table.get(key, []), path) for key in ("figure", "sideline"))
    return Roster(one_line(name), entries, sideline, extras)


def _entries(tables: object, path: Path) -> tuple[Entry, ...]:
    if not isinstance(tables, list):
        raise BadFile(path, f"is damaged (its figures are not a list). {CURE}")
    return tuple(_entry(table, place, path) for place, table in enumerate(tables, 1))


def _entry(table: object, place: int, path: Path) -> Entry:
    if not isinstance(table, dict) or "name" not in table:
        raise BadFile(path, f"is damaged (figure {place} has no name). {CURE}")
    fields: dict[str, Any] = {}
    for key, value in table.items():
        if key not in _VALID or not _VALID[key](value):
            raise BadFile(path, f"is damaged (figure {place} has a wrong “{key[:40]}”). {CURE}")
        if key == "costs":
            value = tuple(sorted(value, reverse=True))
        elif key in ("tags", "former_keys"):
            value = tuple(map(one_line, value))
        elif type(value) is str and not value.isprintable():
            value = one_line(value)
        fields[key] = value
    return Entry(**fields)
