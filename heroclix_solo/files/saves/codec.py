"""Events to and from TOML tables, strictly: 2.9 is no whole number, and `true` is not 1.

The conversion goes by the fields' types, so a new event needs no code here. A field that has its
default is never written.
"""

import sys
from collections.abc import Callable
from functools import cache, partial
from types import NoneType
from typing import Any, Literal, NoReturn, get_args, get_origin

import attrs

from heroclix_solo.engine.events import Event, Rolled
from heroclix_solo.engine.history import kind_of
from heroclix_solo.engine.records import RECORDS, Signed
from heroclix_solo.engine.standard_powers import POWERS, PowerKey
from heroclix_solo.engine.text import printable
from heroclix_solo.files.saves.upgrades import Table

Reader = Callable[[Any], Any]  # It builds one type from what TOML has, or raises `ValueError`.

LARGEST_NUMBER = 10**9
EVENTS: dict[str, Any] = {
    kind_of(each): each for each in RECORDS.values() if issubclass(each, Event) and each != Rolled
}
_FACES = frozenset(range(1, 7))


def as_table(event: Event) -> Table:
    return {"kind": kind_of(type(event)), **plain(event)}


def as_event(table: Any) -> Event:
    """Build the event that a table holds. Raise `ValueError` with what is wrong."""
    kind = table.pop("kind", None) if type(table) is dict else None
    if type(kind) is not str or kind not in EVENTS:
        raise ValueError(f"“{str(kind)[:40]}” is no kind of event")
    event: Event = from_plain(table, EVENTS[kind])
    if isinstance(event, Rolled) and not (event.dice and _FACES.issuperset(event.dice)):
        raise ValueError(f"{list(event.dice)} is no roll of six-sided dice")
    return event


def plain(value: Any) -> Any:
    """Return a record as the dicts, lists, strings and numbers that TOML can hold."""
    if isinstance(value, tuple | list):
        return [plain(each) for each in value]
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, frozenset):
        return sorted(map(plain, value))
    if isinstance(value, str | int):
        return value
    return plain(attrs.asdict(value, recurse=False, filter=_is_written))


def _is_written(field: Any, value: Any) -> bool:
    """A default is left out, and so is None, as TOML has no null."""
    default = field.default.factory() if hasattr(field.default, "factory") else field.default
    return value is not None and value != default


def from_plain(value: Any, kind: Any) -> Any:
    """Build a value of this type. Raise `ValueError` with what is wrong."""
    return _reader(kind)(value)


@cache
def _reader(kind: Any) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if kind in _SIMPLE:
        return _SIMPLE[kind]
    if origin is Literal:
        return lambda value: value if value in parts else _wrong(value, "allowed here")
    if origin in (tuple, frozenset):
        return _list_reader(origin, parts)
    if origin is dict:
        read = _reader(parts[1])
        return lambda value: {_text(key): read(each) for key, each in _table(value).items()}
    if NoneType in parts:
        read = _reader(parts[0])
        return lambda value: None if value is None else read(value)
    return _record_reader(kind)


def _list_reader(origin: Any, parts: tuple[Any, ...]) -> Reader:
    """A list has any number of one type, unless it is a tuple that names a type for each place."""
    if origin is frozenset or parts[-1] is Ellipsis:
        read = _reader(parts[0])
        return lambda value: origin(map(read, _list(value)))
    return lambda value: tuple(from_plain(*pair) for pair in zip(_list(value), parts, strict=True))


def _record_reader(cls: Any) -> Reader:
    readers = {field.name: _reader(field.type) for field in attrs.fields(cls)}
    required = [field for field in attrs.fields(cls) if field.default is attrs.NOTHING]
    # A None is not written, so a field that may be None and has no default is None when missing.
    nulls = {field.name: None for field in required if NoneType in get_args(field.type)}

    def read(value: Any) -> Any:
        table = nulls | _table(value)
        extra = min(table.keys() - readers.keys(), default=None)
        for field in required:
            if field.name not in table:
                misspelt = f", and “{extra[:40]}” does not belong" if extra else ""
                raise ValueError(f"{kind_of(cls)} lacks “{field.name}”{misspelt}")
        if extra is not None:
            raise ValueError(f"“{extra[:40]}” does not belong in {kind_of(cls)}")
        return cls(**{name: readers[name](each) for name, each in table.items()})

    return read


def _power(value: Any) -> Any:
    return value if _text(value) in POWERS else _wrong(value, "a standard power")


def _text(value: Any) -> str:
    return sys.intern(printable(value)) if type(value) is str else _wrong(value, "text")


def _number(value: Any, least: int = 0) -> Any:
    sensible = type(value) is int and least <= value < LARGEST_NUMBER
    return value if sensible else _wrong(value, "a whole number of a sensible size")


def _flag(value: Any) -> Any:
    return value if type(value) is bool else _wrong(value, "true or false")


def _list(value: Any) -> list[Any]:
    return value if type(value) is list else _wrong(value, "a list")


def _table(value: Any) -> Table:
    return value if type(value) is dict else _wrong(value, "a table")


def _wrong(value: Any, wanted: str) -> NoReturn:
    raise ValueError(f"{repr(value)[:40]} is not {wanted}")


_SIMPLE: dict[Any, Reader] = {
    str: _text,
    int: _number,
    bool: _flag,
    Signed: partial(_number, least=1 - LARGEST_NUMBER),
    PowerKey: _power,
}
