"""Records: the frozen attrs classes that states and events are made of."""

from typing import TYPE_CHECKING, Annotated

import attrs

Signed = Annotated[int, "signed"]  # A save refuses any other number that is below zero.
RECORDS: dict[str, type] = {}  # Saves and their caches find a record's class by its name here.


def record_name(cls: type) -> str:
    return f"{cls.__module__.removeprefix('heroclix_solo.engine.')}.{cls.__name__}"


if TYPE_CHECKING:
    # The type checker sees attrs itself, and so checks every field's name.
    from attrs import evolve
    from attrs import frozen as record
else:

    def record(cls):
        """Make a frozen attrs class, and list it in `RECORDS`.

        All records share three methods. To have attrs compile them for each of some 200 classes
        would add 0.09 s to every start.
        """
        RECORDS[record_name(cls)] = cls
        cls.__eq__, cls.__repr__ = _equal, _repr
        cls.__hash__ = vars(cls).get("__hash__", _hash)
        return attrs.frozen(cls, slots=False, eq=False, repr=False)

    def _equal(self, other):
        return type(self) is type(other) and vars(self) == vars(other)

    def _hash(self):
        return hash(frozenset(vars(self).items()))

    def _repr(self):
        fields = (f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({', '.join(fields)})"

    def evolve(old, /, **changes):
        """Copy a record with some fields changed, as `attrs.evolve` does.

        Opening a save makes several copies for each event, and this way replays it three times as
        fast: 40,000 events take 0.24 s of CPU rather than 0.75 s.
        """
        new = object.__new__(type(old))
        object.__setattr__(new, "__dict__", vars(old) | changes)
        return new


__all__ = ["RECORDS", "Signed", "evolve", "record", "record_name"]
