"""Events to and from TOML tables, strictly: 2.9 is no whole number, and `true` is not 1.

The conversion goes by the fields' types, so a new event needs no code here. A field that has its
default is never written.
"""

import sys
from collections.abc import Callable
from types import NoneType
from typing import Any, Literal, NoReturn, get_args, get_origin

import attrs
from cattrs import Converter, ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from heroclix_solo.engine.events import Event, Rolled
from heroclix_solo.engine.history import kind_of
from heroclix_solo.engine.records import RECORDS, Signed
from heroclix_solo.engine.standard_powers import POWERS, PowerKey
from heroclix_solo.engine.text import printable
from heroclix_solo.files.saves.upgrades import Table

Hook = Callable[[Any, Any], Any]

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
    return _CONVERTER.unstructure(value)


def from_plain(value: Any, kind: Any) -> Any:
    """Build a value of this type. Raise `ValueError` with what is wrong."""
    return _CONVERTER.structure(value, kind)


def _record_writer(cls: Any) -> Callable[[Any], Table]:
    write = make_dict_unstructure_fn(cls, _CONVERTER, _cattrs_omit_if_default=True)
    # TOML has no null.
    return lambda record: {key: value for key, value in write(record).items() if value is not None}


def _record_reader(cls: Any) -> Hook:
    read = make_dict_structure_fn(cls, _CONVERTER)
    required = (field for field in attrs.fields(cls) if field.default is attrs.NOTHING)
    # A None is not written, so a field that may be None and has no default is None when missing.
    nulls = {field.name: None for field in required if NoneType in get_args(field.type)}

    def hook(table: Any, _: Any) -> Any:
        try:
            return read(nulls | _checked(table, dict, "a table"), cls)
        except ForbiddenExtraKeysError as error:
            extra = min(error.extra_fields)[:40]
            raise ValueError(f"“{extra}” does not belong in {kind_of(cls)}") from None
        except KeyError as error:
            extra = min(table.keys() - attrs.fields_dict(cls).keys(), default="")[:40]
            misspelt = f", and “{extra}” does not belong" if extra else ""
            raise ValueError(f"{kind_of(cls)} lacks “{error.args[0]}”{misspelt}") from None

    return hook


def _collection_reader(kind: Any) -> Hook:
    """Read a tuple, a set or a dict. cattrs by itself would take "abc" for a list of three."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is tuple and parts[-1] is not Ellipsis:
        return lambda value, _: tuple(
            from_plain(*pair) for pair in zip(_checked(value, list, "a list"), parts, strict=True)
        )
    item = parts[1] if origin is dict else parts[0]
    read = _CONVERTER.get_structure_hook(item)
    if origin is dict:
        return lambda value, _: {
            _text(key, str): read(each, item)
            for key, each in _checked(value, dict, "a table").items()
        }
    return lambda value, _: origin([read(each, item) for each in _checked(value, list, "a list")])


def _literal(value: Any, kind: Any) -> Any:
    return value if value in get_args(kind) else _wrong(value, "allowed here")


def _power(value: Any, _: Any) -> Any:
    return value if _text(value, str) in POWERS else _wrong(value, "a standard power")


def _text(value: Any, _: Any) -> str:
    return sys.intern(printable(value)) if type(value) is str else _wrong(value, "text")


def _number(value: Any, kind: Any) -> Any:
    least = 1 - LARGEST_NUMBER if kind == Signed else 0
    sensible = type(value) is int and least <= value < LARGEST_NUMBER
    return value if sensible else _wrong(value, "a whole number of a sensible size")


def _made_with(*origins: object) -> Callable[[Any], bool]:
    """Return a test for types such as `tuple[int, ...]`, whose origin is `tuple`."""
    return lambda kind: get_origin(kind) in origins


def _checked(value: Any, kind: type, name: str) -> Any:
    return value if type(value) is kind else _wrong(value, name)


def _wrong(value: Any, wanted: str) -> NoReturn:
    raise ValueError(f"{repr(value)[:40]} is not {wanted}")


_CONVERTER = Converter(
    detailed_validation=False,
    forbid_extra_keys=True,
    unstruct_collection_overrides={tuple: list, frozenset: sorted},
)
_CONVERTER.register_structure_hook(str, _text)
_CONVERTER.register_structure_hook(int, _number)
_CONVERTER.register_structure_hook(bool, lambda value, _: _checked(value, bool, "true or false"))
_CONVERTER.register_structure_hook_func(lambda kind: kind == Signed, _number)
_CONVERTER.register_structure_hook_func(lambda kind: kind == PowerKey, _power)
_CONVERTER.register_structure_hook_func(_made_with(Literal), _literal)
_CONVERTER.register_structure_hook_factory(_made_with(tuple, frozenset, dict), _collection_reader)
_CONVERTER.register_structure_hook_factory(attrs.has, _record_reader)
_CONVERTER.register_unstructure_hook_factory(attrs.has, _record_writer)
