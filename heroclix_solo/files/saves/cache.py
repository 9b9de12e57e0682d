"""A long save's steps, once checked, as JSON in a hidden file beside it. It opens twice as fast.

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
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import History, Step
from heroclix_solo.engine.records import RECORDS, record_name
from heroclix_solo.files.atomic import CannotWrite, write_whole

WORTH_CACHING = 128 * 2**10  # bytes of steps that the cache does not hold yet
_KIND = "\0"  # no key in a save holds a control character


def cache_path(save: Path) -> Path:
    return save.with_name(f".{save.name}.cache")


def write_cache(save: Path, history: History, end: int, checksum: int) -> None:
    """The history is that of the save's first `end` bytes, which have this checksum."""
    events = {id(event): event for step in history.journal for event in step.events}
    numbers = {key: number for number, key in enumerate(events)}
    steps = [
        (s.move, [numbers[id(e)] for e in s.events], s.back, s.stands) for s in history.journal
    ]
    with suppress(CannotWrite, TypeError):
        body = json.dumps(
            [[*events.values()], steps], default=_table, separators=(",", ":")
        ).encode()
        write_whole(cache_path(save), _label(end, checksum, body) + body)


def read_cache(save: Path, data: bytes, start: Event) -> tuple[History, int] | None:
    """The history of the start of the save's data, and how many bytes that is."""
    with suppress(OSError, ValueError, LookupError, TypeError, StopIteration, RecursionError):
        with cache_path(save).open("rb") as file:
            label, body = file.readline(100), file.read(2 * len(data))
        end = int(label.partition(b" ")[0])
        if label == _label(end, crc32(memoryview(data)[:end]), body):
            events, steps = json.loads(body, object_hook=_built)
            history = History(start)
            for move, numbers, back, stands in steps:
                told = tuple(events[number] for number in numbers)
                history.record(Step(sys.intern(move), told, back, sys.intern(stands)))
            return history, end
    return None


def _label(end: int, checksum: int, body: bytes) -> bytes:
    return f"{end} {checksum} {crc32(body)} {__version__}\n".encode()


def _table(record: Any) -> dict[str, Any]:
    kind = type(record)
    table = {f.name: v for f in attrs.fields(kind) if (v := getattr(record, f.name)) != f.default}
    return {_KIND: record_name(kind), **table}


def _built(table: dict[str, Any]) -> Any:
    kind = table.pop(_KIND, None)
    for key, value in table.items():
        if type(value) is str:
            table[key] = sys.intern(value)
        elif type(value) is list:
            table[key] = _tuple(value)
    return RECORDS[kind](**table) if kind else table


def _tuple(items: list[Any]) -> tuple[Any, ...]:
    return tuple([_tuple(item) if type(item) is list else item for item in items])
