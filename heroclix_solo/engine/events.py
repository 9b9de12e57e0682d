"""What every event shares."""

from typing import ClassVar

from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.records import record

_SIDE_FIELDS = {"force", "team", "scored_by", "winner", "conqueror", "previous"}


class Event:
    """Something that happened. Events record outcomes, so loading a save runs no rule."""

    # It is part of a turn, so the turn's rolls can still be replaced after it.
    within_turn: ClassVar[bool] = False
    # A notice tells of it, since the screen may hardly change.
    announced: ClassVar[bool] = False

    @property
    def survives_reroll(self) -> bool:
        """Whether it stands when an earlier roll is replaced, though it is `within_turn`."""
        return False

    @property
    def is_routine(self) -> bool:
        """Whether only the full log tells of it."""
        return False

    def sides_named(self) -> set[str]:
        """Return the forces or teams that it names, so that a save can check that they exist."""
        return {value for key, value in vars(self).items() if key in _SIDE_FIELDS} - {None}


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
