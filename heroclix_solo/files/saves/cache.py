"""A long save, once checked, as JSON in a hidden file beside it. It opens several times as fast.

The cache's first line says how much of the save it covers, and holds a checksum of that part and
one of the rest of the cache. Unless both fit, the save is read in full, so deleting or damaging the
cache changes nothing.

The rest is a JSON list. Each distinct record is an object in it, written once, and is referred to
afterwards by its place in the list. The last item is the game: its header, first event and steps.
"""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

import attrs

from heroclix_solo import __version__
from heroclix_solo.engine.history import History
from heroclix_solo.engine.records import RECORDS, record_name
from heroclix_solo.files.atomic import CannotWrite, write_whole
from heroclix_solo.files.saves.framing import Header
from heroclix_solo.files.saves.upgrades import FORMAT

WORTH_CACHING = 128 * 2**10  # bytes of a save
# These keys mark a record's class and a reference. No key in a save holds a control character.
_CLASS, _REFERENCE = "\t", "\n"


def cache_path(save: Path) -> Path:
    return save.with_name(f".{save.name}.cache")


def write_cache(save: Path, header: Header, history: History, end: int, checksum: int) -> None:
    """Cache the history of the save's first `end` bytes, which have this checksum."""
    places: dict[str, int] = {}  # by a record's JSON
    places_by_id: dict[int, int] = {}

    def reference(record: Any) -> dict[str, int]:
        if id(record) not in places_by_id:
            text = encode(_table(record))
            places_by_id[id(record)] = places.setdefault(text, len(places))
        return {_REFERENCE: places_by_id[id(record)]}

    encode = json.JSONEncoder(default=reference, separators=(",", ":")).encode
    with suppress(CannotWrite, TypeError):  # Without a cache, the save only opens more slowly.
        game = encode([header, history.start, *history.journal])
        body = f"[{','.join([*places, game])}]".encode()
        write_whole(cache_path(save), _label(end, checksum, body) + body)


def read_cache(save: Path, data: bytes) -> tuple[Header, History, int] | None:
    """Return the game that the start of the save's data holds, and how many bytes that is."""
    records: list[Any] = []

    def build(table: dict[str, Any]) -> Any:
        if _REFERENCE in table:
            return records[table[_REFERENCE]]
        name = table.pop(_CLASS, None)
        table = {key: _frozen(value) for key, value in table.items()}
        if name is None:
            return table
        records.append(RECORDS[name](**table))
        return None

    with suppress(OSError, ValueError, LookupError, TypeError, StopIteration, RecursionError):
        with cache_path(save).open("rb") as file:
            label, body = file.readline(100), file.read(2 * len(data))
        end = int(label.partition(b" ")[0])
        if label == _label(end, crc32(memoryview(data)[:end]), body):
            header, start, *steps = json.loads(body, object_hook=build)[-1]
            history = History(start)
            for step in steps:
                history.record(step)
            return header, history, end
    return None


def _label(end: int, checksum: int, body: bytes) -> bytes:
    return f"{end} {checksum} {crc32(body)} {__version__} {FORMAT}\n".encode()


def _table(record: Any) -> dict[str, Any]:
    table = attrs.asdict(record, recurse=False, filter=lambda field, value: value != field.default)
    return {_CLASS: record_name(type(record)), **table}


def _frozen(value: Any) -> Any:
    """Records hold tuples where JSON has lists. Equal strings are shared, to save memory."""
    if type(value) is list:
        return tuple(map(_frozen, value))
    return sys.intern(value) if type(value) is str else value
