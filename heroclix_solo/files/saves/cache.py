"""A long save, once checked, as JSON in a hidden file beside it. It opens several times as fast.

The cache counts only while its checksum fits both itself and the start of the save. Otherwise the
save is read in full, so deleting or damaging it changes nothing.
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
# A record is written once, with its kind, and after that stands as its number.
_KIND, _NUMBER = "\t", "\n"  # no key in a save holds a control character


def cache_path(save: Path) -> Path:
    return save.with_name(f".{save.name}.cache")


def write_cache(save: Path, header: Header, history: History, end: int, checksum: int) -> None:
    """The history is that of the save's first `end` bytes, which have this checksum."""
    tables: dict[str, int] = {}
    numbers: dict[int, int] = {}

    def numbered(record: Any) -> dict[str, int]:
        if id(record) not in numbers:
            numbers[id(record)] = tables.setdefault(encode(_table(record)), len(tables))
        return {_NUMBER: numbers[id(record)]}

    encode = json.JSONEncoder(default=numbered, separators=(",", ":")).encode
    with suppress(CannotWrite, TypeError):
        game = encode([header, history.start, *history.journal])
        body = f"[{','.join([*tables, game])}]".encode()
        write_whole(cache_path(save), _label(end, checksum, body) + body)


def read_cache(save: Path, data: bytes) -> tuple[Header, History, int] | None:
    """What the start of the save's data holds, and how many bytes that is."""
    records: list[Any] = []

    def built(table: dict[str, Any]) -> Any:
        if _NUMBER in table:
            return records[table[_NUMBER]]
        kind = table.pop(_KIND, None)
        table = {key: _frozen(value) for key, value in table.items()}
        if kind:
            records.append(RECORDS[kind](**table))
        return None if kind else table

    with suppress(OSError, ValueError, LookupError, TypeError, StopIteration, RecursionError):
        with cache_path(save).open("rb") as file:
            label, body = file.readline(100), file.read(2 * len(data))
        end = int(label.partition(b" ")[0])
        if label == _label(end, crc32(memoryview(data)[:end]), body):
            header, start, *steps = json.loads(body, object_hook=built)[-1]
            history = History(start)
            for step in steps:
                history.record(step)
            return header, history, end
    return None


def _label(end: int, checksum: int, body: bytes) -> bytes:
    return f"{end} {checksum} {crc32(body)} {__version__} {FORMAT}\n".encode()


def _table(record: Any) -> dict[str, Any]:
    kind = type(record)
    table = {f.name: v for f in attrs.fields(kind) if (v := getattr(record, f.name)) != f.default}
    return {_KIND: record_name(kind), **table}


def _frozen(value: Any) -> Any:
    if type(value) is list:
        return tuple(map(_frozen, value))
    return sys.intern(value) if type(value) is str else value
