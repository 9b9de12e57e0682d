"""What every event shares."""

from typing import ClassVar

from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.records import record


class Event:
    """Something that happened. Events record outcomes, so loading a save runs no rule."""

    within_turn: ClassVar[bool] = False  # the turn's rolls can still be replaced after it
    announced: ClassVar[bool] = False  # said aloud, since the screen may hardly change
    side_fields: ClassVar[frozenset[str]] = frozenset(
        {"force", "team", "scored_by", "winner", "conqueror", "previous"}
    )

    @property
    def survives_reroll(self) -> bool:
        """It stands when an earlier roll is replaced, though it is `within_turn`."""
        return False

    @property
    def is_routine(self) -> bool:
        """Told only in the full history."""
        return False

    def sides_named(self) -> set[str]:
        """The forces or teams that it names. `apply` does not look every one of them up."""
        return {value for key, value in vars(self).items() if key in self.side_fields} - {None}


@record
class Obsolete(Event):
    """It holds the place of a step in an old save whose events today's rules have no use for."""

    within_turn = True


@record
class Rolled(Event):
    """An answer to a roll of real dice, which the player may replace with their own."""

    dice: Dice

    @property
    def total(self) -> int:
        return sum(self.dice)


class Attempt(Rolled):
    """A roll with a number to reach."""

    needed: int

    @property
    def succeeded(self) -> bool:
        return self.total >= self.needed
