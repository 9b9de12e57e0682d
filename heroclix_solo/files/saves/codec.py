"""Events to and from TOML tables, strictly: 2.9 is no whole number, and `true` is not 1.

It goes by the fields' types, so a new event needs no code here. A default is never written, so a
field that is added with one leaves old saves readable.
"""

import sys
from collections.abc import Callable
from functools import cache
from types import NoneType
from typing import TYPE_CHECKING, Any, Literal, NoReturn, get_args, get_origin

import attrs

from heroclix_solo.engine.events import Event, Rolled
from heroclix_solo.engine.history import kind_of
from heroclix_solo.engine.records import RECORDS, Signed
from heroclix_solo.engine.text import printable
from heroclix_solo.files.saves.upgrades import Table

if TYPE_CHECKING:
    from cattrs import Converter

Hook = Callable[[Any, Any], Any]

LARGEST_NUMBER = 10**9
EVENTS: dict[str, Any] = {
    kind_of(each): each for each in RECORDS.values() if issubclass(each, Event) and each != Rolled
}
_FACES = frozenset(range(1, 7))


@cache
def _converter() -> "Converter":
    """A game that opens from its cache starts sooner without cattrs."""
    from cattrs import Converter

    converter = Converter(
        detailed_validation=False,
        forbid_extra_keys=True,
        unstruct_collection_overrides={tuple: list, frozenset: sorted},
    )
    converter.register_structure_hook(str, _text)
    converter.register_structure_hook(int, _number)
    converter.register_structure_hook(bool, lambda value, _: _checked(value, bool, "true or false"))
    converter.register_structure_hook_func(lambda kind: kind == Signed, _signed)
    converter.register_structure_hook_factory(_one_of(Literal), _literal_reader)
    converter.register_structure_hook_factory(_one_of(tuple, frozenset, dict), _collection_reader)
    converter.register_structure_hook_factory(attrs.has, _record_reader)
    converter.register_unstructure_hook_factory(attrs.has, _record_writer)
    return converter


def as_table(event: Event) -> Table:
    return {"kind": kind_of(type(event)), **plain(event)}


def as_event(table: Any) -> Event:
    """Raises `ValueError` with what is wrong."""
    kind = table.pop("kind", None) if type(table) is dict else None
    if type(kind) is not str or kind not in EVENTS:
        raise ValueError(f"“{str(kind)[:40]}” is no kind of event")
    event: Event = _converter().structure(table, EVENTS[kind])
    if isinstance(event, Rolled) and not (event.dice and _FACES.issuperset(event.dice)):
        raise ValueError(f"{list(event.dice)} is no roll of six-sided dice")
    return event


def plain(value: Any) -> Any:
    return _converter().unstructure(value)


def reader(kind: Any) -> Callable[[Any], Any]:
    return lambda value: _converter().structure(value, kind)


def _record_writer(cls: Any) -> Callable[[Any], Table]:
    from cattrs.gen import make_dict_unstructure_fn

    write = make_dict_unstructure_fn(cls, _converter(), _cattrs_omit_if_default=True)
    # TOML has no null.
    return lambda record: {key: value for key, value in write(record).items() if value is not None}


def _record_reader(cls: Any) -> Hook:
    from cattrs import ForbiddenExtraKeysError
    from cattrs.gen import make_dict_structure_fn

    read = make_dict_structure_fn(cls, _converter())
    required = (field for field in attrs.fields(cls) if field.default is attrs.NOTHING)
    nulls = {field.name: None for field in required if NoneType in get_args(field.type)}

    def hook(table: Any, _: Any) -> Any:
        try:
            return read(nulls | _checked(table, dict, "a table"), cls)
        except ForbiddenExtraKeysError as error:
            extra = min(error.extra_fields)[:40]
            raise ValueError(f"“{extra}” does not belong in {kind_of(cls)}") from None
        except KeyError as error:
            read_as = min(table.keys() - attrs.fields_dict(cls).keys(), default=None)
            misspelt = f", and “{read_as[:40]}” does not belong" if read_as else ""
            raise ValueError(f"{kind_of(cls)} lacks “{error.args[0]}”{misspelt}") from None

    return hook


def _collection_reader(kind: Any) -> Hook:
    """cattrs by itself would take "abc" for a list of three."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is tuple and parts[-1] is not Ellipsis:
        return lambda value, _: tuple(
            _converter().structure(*pair)
            for pair in zip(_checked(value, list, "a list"), parts, strict=True)
        )
    item = parts[1] if origin is dict else parts[0]
    read = _converter().get_structure_hook(item)
    if origin is dict:
        return lambda value, _: {
            _text(key, str): read(each, item)
            for key, each in _checked(value, dict, "a table").items()
        }
    return lambda value, _: origin([read(each, item) for each in _checked(value, list, "a list")])


def _literal_reader(kind: Any) -> Hook:
    allowed = get_args(kind)
    return lambda value, _: (
        allowed[allowed.index(value)] if value in allowed else _wrong(value, "allowed here")
    )


def _text(value: Any, _: Any) -> str:
    return sys.intern(printable(value)) if type(value) is str else _wrong(value, "text")


def _number(value: Any, _: Any, least: int = 0) -> Any:
    sensible = type(value) is int and least <= value < LARGEST_NUMBER
    return value if sensible else _wrong(value, "a whole number of a sensible size")


def _signed(value: Any, kind: Any) -> Any:
    return _number(value, kind, 1 - LARGEST_NUMBER)


def _one_of(*origins: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) in origins


def _checked(value: Any, kind: type, name: str) -> Any:
    return value if type(value) is kind else _wrong(value, name)


def _wrong(value: Any, wanted: str) -> NoReturn:
    raise ValueError(f"{repr(value)[:40]} is not {wanted}")
