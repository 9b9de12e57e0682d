"""What screens and widgets tell the app, which alone knows every screen."""

from typing import Literal

from attrs import define
from textual.message import Message

from heroclix_solo.engine.history import Step
from heroclix_solo.game.session import Game

Tab = Literal["battle", "map", "teams", "log"]


class Request(Message):
    """This is the base of a message whose fields are declared with attrs."""

    def __attrs_pre_init__(self) -> None:
        super().__init__()


@define(eq=False)
class Play(Request):
    """Leave whatever is open for this game. One that is `resumed` begins with a recap."""

    game: Game
    resumed: bool = False


@define(eq=False)
class Moved(Request):
    """The game has changed, so another screen may be due."""

    step: Step
    start: int  # the offset in the history of the step's first event


@define(eq=False)
class Show(Request):
    """Show another view of the game. With no tab, it is the one where the prompt is answered."""

    tab: Tab | None = None
    subject: str = ""  # the team to show first


class Pointed(Message):
    """A click has only moved a cursor, so a second click in the same place is to count."""
