"""Frozen records, tuned for the two hot paths: start-up and replaying a long save."""

from typing import TYPE_CHECKING, Annotated

import attrs

Signed = Annotated[int, "signed"]  # a save refuses any other number that is below zero

if TYPE_CHECKING:
    # The type checker sees attrs itself, and so checks every field name.
    from attrs import evolve
    from attrs import frozen as record
else:

    def record(cls):
        # Without slots `evolve` can copy the dict. Sharing three methods, rather than compiling
        # them for each of some 150 classes, takes a tenth off every start.
        cls = attrs.frozen(cls, slots=False, eq=False, repr=False)
        cls.__eq__, cls.__hash__, cls.__repr__ = _equal, _hash, _repr
        return cls

    def _equal(self, other):
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def _hash(self):
        return hash(frozenset(self.__dict__.items()))

    def _repr(self):
        fields = (f"{f.name}={getattr(self, f.name)!r}" for f in attrs.fields(type(self)))
        return f"{type(self).__name__}({', '.join(fields)})"

    def evolve(old, /, **changes):
        new = object.__new__(type(old))
        new.__dict__.update(old.__dict__, **changes)
        return new


__all__ = ["Signed", "evolve", "record"]
