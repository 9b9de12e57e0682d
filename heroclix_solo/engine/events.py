"""What every event shares."""

from typing import ClassVar

from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.records import record


class Event:
    """Something that happened. Events record outcomes, so loading a save runs no rule."""

    within_turn: ClassVar[bool] = False  # the turn's rolls can still be replaced after it
    survives_reroll: ClassVar[bool] = False  # it stands when an earlier roll is replaced
    announced: ClassVar[bool] = False  # said aloud, since the screen may hardly change

    @property
    def is_routine(self) -> bool:
        """Told only in the full history."""
        return False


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
