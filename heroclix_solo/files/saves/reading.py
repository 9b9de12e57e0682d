"""Reading a save, without changing it."""

import re
from pathlib import Path
from typing import Any
from zlib import crc32

import tomli
from attrs import define

from heroclix_solo.engine import api
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import History, Step
from heroclix_solo.files.errors import BadContent, BadFile, blamed_on
from heroclix_solo.files.saves.cache import WORTH_CACHING, read_cache, write_cache
from heroclix_solo.files.saves.codec import as_event, from_plain
from heroclix_solo.files.saves.framing import HEADER_END, STEP_END, STEP_START, Header, save_text
from heroclix_solo.files.saves.listing import as_utf8, check_format
from heroclix_solo.files.saves.upgrades import FORMAT, Table, upgraded
from heroclix_solo.files.text_file import read_bytes

LARGEST = 512 * 2**20  # bytes
CURE = "The file is untouched. Mend it, or restore a backup (b in Saved games)."
# The engine and the upgrades raise one of these when a table does not fit the game.
NONSENSE = (ValueError, LookupError, StopIteration, TypeError, AttributeError)


@define
class Loaded:
    header: Header
    history: History
    torn: bool  # The last step was only half written, and is left out.
    size: int
    checksum: int
    replacement: bytes | None = None  # The file must become this before it is appended to.


def read_save(path: Path, for_play: bool = False) -> Loaded:
    """Reading for play also caches a long save, and works out the `replacement` if one is due."""
    raw = read_bytes(path, LARGEST)
    data = as_utf8(raw)
    reader = _Reader(data, check_format(path, data))
    with blamed_on(path):
        header, history, start = read_cache(path, data) or reader.beginning()
        end = reader.replay(history, start)
    check_state(path, history.state)
    torn = bool(re.search(rb"(?m)^[ \t\r]*+[^#\s]", data[end:]))  # Comments may follow the end.
    loaded = Loaded(header, history, torn, len(raw), crc32(raw))
    if for_play:
        if end - start > WORTH_CACHING:
            write_cache(path, header, history, end, crc32(data[:end]))
        if reader.format < FORMAT:
            loaded.replacement = save_text(header, history.start, history.journal).encode()
        elif torn or data != raw:
            loaded.replacement = data[:end] + b"\n"
    return loaded


def check_state(path: Path, state: api.State) -> None:
    """Raise `BadFile` unless play can go on from this state.

    Opening a save checks only its last state, so whatever goes back to an earlier one asks again.
    """
    try:
        if fault := next(api.faults(state), None):
            raise ValueError(fault)
        api.prompt(state, Catalogue())
    except NONSENSE as error:
        raise BadFile(path, _senseless(error)) from error


class _Reader:
    """It parses one step at a time, which keeps memory low and gives each error its line."""

    def __init__(self, data: bytes, saved_format: int) -> None:
        self.data, self.format = data, saved_format
        # Most events repeat an earlier one, so each is built once, and found again by its table.
        self._events: dict[str, Event] = {}

    def beginning(self) -> tuple[Header, History, int]:
        """Return the header, a history of the first event, and the offset at which they end."""
        closing = HEADER_END.search(self.data)
        if closing is None:
            raise BadContent(f"its header is cut short: there is no [start.end] line. {CURE}")
        table = self._parse(0, closing.end())
        try:
            if not 1 <= from_plain(table.pop("format", 0), int) <= FORMAT:
                raise ValueError(f"its format should be {FORMAT}")
            start = table.pop("start")
            del start["end"]
            (start,) = upgraded([start], self.format)
            return from_plain(table, Header), History(as_event(start)), closing.end()
        except NONSENSE as error:
            raise BadContent(_senseless(error)) from error

    def replay(self, history: History, start: int) -> int:
        """Record every whole step from this offset on, and return where the last of them ends."""
        for closing in STEP_END.finditer(self.data, start):
            document = self._parse(start, closing.end())
            try:
                history.record(self._step(document, history))
            except NONSENSE as error:
                raise BadContent(_senseless(error), self._line_of_step(start)) from error
            start = closing.end()
        if len(STEP_START.findall(self.data, start)) > 1:
            raise BadContent(
                f"a step has lost its [step.end] line. {CURE}", self._line_of_step(start)
            )
        return start

    def _step(self, document: Table, history: History) -> Step:
        match document:
            case {"step": [{"end": {}, "events": [_, *_]} as table]} if len(document) == 1:
                tables = upgraded(table["events"], self.format)
                return Step(
                    from_plain(table.get("move"), str),
                    tuple(self._event(each, history) for each in tables),
                    from_plain(table.get("back", 0), int),
                    from_plain(table.get("stands", ""), str),
                )
        raise ValueError("a step is a [[step]] line, its events and a [step.end] line, and no more")

    def _event(self, table: Any, history: History) -> Event:
        key = repr(table)
        if key not in self._events:
            self._events[key] = event = as_event(table)
            if strangers := event.sides_named().difference(api.sides(history.state)):
                raise KeyError(min(strangers))
        return self._events[key]

    def _parse(self, start: int, end: int) -> Table:
        try:
            return tomli.loads(self.data[start:end].decode() + "\n")
        except tomli.TOMLDecodeError as error:
            line, cause = self._line(start) + error.lineno - 1, error.msg
        except UnicodeDecodeError as error:
            line, cause = self._line(start + error.start), "it is not UTF-8 text"
        except (RecursionError, ValueError) as error:
            line, cause = self._line_of_step(start), str(error)
        raise BadContent(f"is damaged ({cause}). {CURE}", line)

    def _line(self, offset: int) -> int:
        return self.data.count(b"\n", 0, offset) + 1

    def _line_of_step(self, start: int) -> int:
        """A step's text starts where the one before it ended, so its [[step]] is two lines on."""
        return self._line(start) + 2


def _senseless(error: Exception) -> str:
    cause = f"it names {error}, which is not there" if isinstance(error, KeyError) else str(error)
    return f"makes no sense ({cause or 'a table lacks a row'}). {CURE}"
