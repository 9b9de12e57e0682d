"""Edges, scars and favours, which are all traits, and the history of one figure. All are ours."""

from collections.abc import Iterable

from heroclix_solo.engine.records import Signed, record
from heroclix_solo.engine.text import identity

MOST_EDGES, MOST_SCARS = 2, 1


@record
class Trait:
    """A small rule that the player applies at the table. The rows are data."""

    name: str
    text: str
    worth: Signed = 0  # the percentage that it adds to its figure's or force's points, for the odds
    habit: str = ""  # how a force that the app commands uses it
    once: bool = False  # it works once a battle, and is then ticked off

    @property
    def key(self) -> str:
        """A move names the trait by this word."""
        return identity(self.name)

    @property
    def label(self) -> str:
        """This is the name with the worth, which tells an edge from a scar: "Bad knee (−6%)"."""
        return f"{self.name} ({'−' if self.worth < 0 else '+'}{abs(self.worth)}%)"

    @property
    def rule(self) -> str:
        return f"Once a battle: {self.text}" if self.once else self.text


@record
class History:
    """What a figure's battles have made of it."""

    experience: int = 0
    edges: tuple[Trait, ...] = ()
    scars: tuple[Trait, ...] = ()
    grudge: str = ""  # the label of the last foe that KO'd it, which outlasts a change of team

    @property
    def traits(self) -> tuple[Trait, ...]:
        return (*self.edges, *self.scars)


def with_worth(points: int, traits: Iterable[Trait]) -> int:
    """Return what these points count for in the odds, with these traits."""
    return round(points * max(1, 100 + sum(trait.worth for trait in traits)) / 100)
