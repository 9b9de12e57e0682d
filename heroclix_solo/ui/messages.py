"""What screens and widgets tell the app, which alone knows every screen."""

from dataclasses import dataclass
from typing import Literal

from textual.message import Message

from heroclix_solo.engine.history import Step
from heroclix_solo.game.session import Game

Tab = Literal["battle", "map", "teams", "log"]


@dataclass
class Play(Message):
    """Leave whatever is open for this game. One that is `resumed` begins with a recap."""

    game: Game
    resumed: bool = False


@dataclass
class Moved(Message):
    """The game has changed, so another screen may be due."""

    step: Step
    start: int  # the offset in the history of the step's first event


@dataclass
class Show(Message):
    """Show another view of the game. With no tab, it is the one where the prompt is answered."""

    tab: Tab | None = None
    subject: str = ""  # the team to show first


class Pointed(Message):
    """A click has only moved a cursor, so a second click in the same place is to count."""
