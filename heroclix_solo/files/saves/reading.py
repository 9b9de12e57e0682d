"""Reading a save, without changing it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

import tomli
from attrs import define

from heroclix_solo.engine import api
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import History, Step
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.cache import WORTH_CACHING, read_cache, write_cache
from heroclix_solo.files.saves.codec import as_event, reader
from heroclix_solo.files.saves.framing import HEADER_END, STEP_END, STEP_START, Header
from heroclix_solo.files.saves.listing import as_utf8, check_format
from heroclix_solo.files.saves.upgrades import FORMAT, Table, upgraded
from heroclix_solo.files.text_file import read_bytes

LARGEST = 128 * 2**20
LARGEST_STEP = 4 * 2**20
RUN = 64 * 2**10  # bytes parsed at a time, which keeps a long save's memory low
CURE = "The file is untouched. Mend it, or restore a backup (b in Saved games)."
NONSENSE = (ValueError, LookupError, StopIteration, TypeError, AttributeError)

EventReader = Callable[[Any], Event]


@define
class Loaded:
    header: Header
    history: History
    whole: bytes | None  # what the file should hold, if it holds anything else
    size: int
    torn: bool
    checksum: int
    format: int


def read_save(path: Path, caching: bool = False) -> Loaded:
    """With `caching`, a long one leaves a cache for the next time."""
    raw = read_bytes(path, LARGEST)
    data = as_utf8(raw)
    saved_format = check_format(path, data)
    header, history, end = read_cache(path, data) or _beginning(path, data)
    read_event, cached = _event_reader(history.state), end
    for begin, run in _runs(data, end):
        end = begin + len(run)
        _replay(path, data, begin, run, history, read_event, saved_format)
    tail = data[end:]
    if (opened := STEP_START.search(tail)) and STEP_START.search(tail, opened.end()):
        raise BadFile(path, f"a step has lost its [step.end] line. {CURE}", _line(data, end) + 2)
    check_state(path, history.state)
    if caching and end - cached > WORTH_CACHING:
        write_cache(path, header, history, end, crc32(memoryview(data)[:end]))
    torn = bool(re.search(rb"(?m)^[ \t\r]*+[^#\s]", tail))
    whole = data[:end] + b"\n" if torn else (None if data is raw else data)
    return Loaded(header, history, whole, len(raw), torn, crc32(raw), saved_format)


def _beginning(path: Path, data: bytes) -> tuple[Header, History, int]:
    end = HEADER_END.search(data)
    if end is None:
        raise BadFile(path, f"its header is cut short: there is no [start.end] line. {CURE}")
    table = _parse(path, data, 0, data[: end.end()])
    try:
        saved_format = reader(int)(table.pop("format", 0))
        if not 1 <= saved_format <= FORMAT:
            raise ValueError(f"its format should be {FORMAT}")
        start = table.pop("start")
        del start["end"]
        (start,) = upgraded([start], saved_format)
        return reader(Header)(table), History(as_event(start)), end.end()
    except NONSENSE as error:
        raise _senseless(path, error, None) from error


def _runs(data: bytes, begin: int) -> Iterator[tuple[int, bytes]]:
    """Runs of whole steps, each with its offset."""
    while True:
        end = STEP_END.search(data, begin + RUN)
        end = end or next(reversed(list(STEP_END.finditer(data, begin))), None)
        if end is None:
            return
        yield begin, data[begin : end.end()]
        begin = end.end()


def _replay(
    path: Path,
    data: bytes,
    begin: int,
    run: bytes,
    history: History,
    read_event: EventReader,
    saved_format: int,
) -> None:
    document = _parse(path, data, begin, run)
    tables = document.pop("step", None)
    if document or not isinstance(tables, list):
        raise BadFile(path, f"something stands outside any step. {CURE}", _line(data, begin))
    for number, table in enumerate(tables):
        try:
            history.record(_step(table, read_event, saved_format))
        except NONSENSE as error:
            starts = [found.start() for found in STEP_START.finditer(run)] or [0]
            at = begin + starts[min(number, len(starts) - 1)]
            raise _senseless(path, error, _line(data, at)) from error


def _event_reader(first: api.State) -> EventReader:
    """Most events repeat an earlier one. Reading each once saves time and memory."""
    sides = set(api.sides(first))
    seen: dict[str, Event] = {}

    def read(table: Any) -> Event:
        key = repr(table)
        if key not in seen:
            seen[key] = event = as_event(table)
            if strangers := event.sides_named() - sides:
                raise KeyError(min(strangers))
        return seen[key]

    return read


def _step(table: Table, read_event: EventReader, saved_format: int) -> Step:
    if type(table) is not dict or table.get("end") != {} or not table.get("events"):
        raise ValueError("a step needs its events and its [step.end] line")
    text, back = reader(str), reader(int)(table.get("back", 0))
    events = tuple(map(read_event, upgraded(table["events"], saved_format)))
    return Step(text(table.get("move")), events, back, text(table.get("stands", "")))


def _parse(path: Path, data: bytes, begin: int, part: bytes) -> Table:
    line = 1
    try:
        if len(part) > LARGEST_STEP:
            raise ValueError("a step is far too long")
        text = part.decode() + "\n"
        # rtoml is four times as fast. tomli has the last word, and says better what is wrong.
        with suppress(ValueError, ImportError):
            import rtoml

            return rtoml.loads(text)
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        line, cause = error.lineno, error.msg
    except UnicodeDecodeError as error:
        line, cause = _line(part, error.start), "it is not UTF-8 text"
    except (RecursionError, ValueError) as error:
        cause = str(error)
    raise BadFile(path, f"is damaged ({cause}). {CURE}", _line(data, begin) + line - 1)


def check_state(path: Path, state: api.State) -> None:
    """Play must be able to go on from it. Opening checks only the last, so going back must ask."""
    try:
        if fault := next(api.faults(state), None):
            raise ValueError(fault)
        api.prompt(state, Catalogue())
    except NONSENSE as error:
        raise _senseless(path, error, None) from error


def _senseless(path: Path, error: Exception, line: int | None) -> BadFile:
    cause = f"it names {error}, which is not there" if isinstance(error, KeyError) else str(error)
    return BadFile(path, f"makes no sense ({cause or 'a table lacks a row'}). {CURE}", line)


def _line(data: bytes, offset: int) -> int:
    return data.count(b"\n", 0, offset) + 1
