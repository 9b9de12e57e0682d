"""Entries and forces as tables, for the collection and for the forces that are kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

import attrs
import tomli
import tomli_w

from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import MOST_COPIES, MOST_POINTS, Entry, Roster
from heroclix_solo.engine.text import one_line, valid_name
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.codec import from_plain, plain
from heroclix_solo.files.text_file import MEGABYTE, read_bytes

COLLECTION_FILE = "collection.toml"
FORMAT = 2  # Format 1 lacks only powers, and so reads as it stands.
LARGEST = 40 * MEGABYTE

_TYPES = {field.name: field.type for field in attrs.fields(Entry)}


def roster_table(roster: Roster) -> dict[str, Any]:
    return {
        "name": roster.name,
        "extras": roster.extras,
        "figure": plain(roster.entries),
        "sideline": plain(roster.sideline),
    }


def as_toml(document: dict[str, Any]) -> str:
    return tomli_w.dumps({"format": FORMAT, **document})


@contextmanager
def reading_document(path: Path, keys: set[str]) -> Iterator[dict[str, Any]]:
    """Yield a TOML file of this format, whose top level may hold only those keys.

    A `ValueError` from within the block is reported as damage to the file.
    """
    try:
        document = tomli.loads(read_bytes(path, LARGEST).decode("utf-8-sig"))
        version = document.pop("format", None)
        if type(version) is not int or version < 1:
            raise ValueError("it has no format number")
        if version > FORMAT:
            raise BadFile(path, "was written by a newer version. Update Heroclix Solo to open it.")
        if unknown := document.keys() - keys:
            raise ValueError(f"“{min(unknown)[:40]}” means nothing here")
        yield document
    except (ValueError, RecursionError) as error:
        cure = "Correct it in a text editor, or put back an earlier copy."
        raise BadFile(path, f"is damaged ({error}). {cure}") from error


def read_figures(path: Path) -> tuple[Entry, ...]:
    """One key may ask for a collection several times, so it is parsed only when it has changed."""
    return _parsed_figures(path, crc32(read_bytes(path, LARGEST)))


@lru_cache(maxsize=1)
def _parsed_figures(path: Path, checksum: int) -> tuple[Entry, ...]:
    with reading_document(path, {"figure"}) as document:
        return _entries(document, "figure")


def roster_from(table: dict[str, Any]) -> Roster:
    """Raises `ValueError` with what is wrong."""
    name, extras = from_plain(table.get("name"), str), _field("feats", table.get("extras", 0))
    return Roster(one_line(name), _entries(table, "figure"), _entries(table, "sideline"), extras)


def _entries(document: dict[str, Any], key: str) -> tuple[Entry, ...]:
    tables = document.get(key, [])
    if not isinstance(tables, list):
        raise ValueError("its figures are not a list")
    return tuple(_entry(table, place) for place, table in enumerate(tables, 1))


def _entry(table: object, place: int) -> Entry:
    if not isinstance(table, dict) or "name" not in table:
        raise ValueError(f"figure {place} has no name")
    try:
        fields = {}
        for key, value in table.items():
            fields[key] = _text_field(key, value) if isinstance(value, str) else _field(key, value)
    except (KeyError, ValueError, Refused):
        raise ValueError(f"figure {place} has a wrong “{key[:40]}”") from None
    return Entry(**fields)


@lru_cache
def _text_field(key: str, text: str) -> Any:
    """Most figures share their rank, set and side with others, so these are read once."""
    return _field(key, text)


def _field(key: str, raw: object) -> Any:
    """Read a field of an `Entry`. The codec checks its type, and this checks its limits."""
    value = from_plain(raw, _TYPES[key])
    if key == "name":
        return valid_name(value)
    if key == "tags":
        return tuple(map(one_line, value))
    if key == "costs":  # Each has the limit of any other points.
        return tuple(sorted((_field("feats", cost) for cost in value), reverse=True))
    if type(value) is int and value > (MOST_COPIES if key == "copies" else MOST_POINTS):
        raise ValueError(f"{value} is too large")
    return one_line(value) if isinstance(value, str) else value
