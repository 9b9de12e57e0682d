"""What a screen asks of the app, which alone knows every screen."""

from typing import TYPE_CHECKING, Literal

from attrs import define
from textual.message import Message

if TYPE_CHECKING:
    from heroclix_solo.engine.history import Step
    from heroclix_solo.game.session import Game

Tab = Literal["battle", "map", "teams", "log"]


class Request(Message):
    def __attrs_pre_init__(self) -> None:
        super().__init__()


@define(eq=False)
class Play(Request):
    """Leave whatever is open for this game. One that is `resumed` catches the player up."""

    game: "Game"
    resumed: bool = False


@define(eq=False)
class Moved(Request):
    """The game has changed, so another screen may be due."""

    step: "Step"
    start: int  # where its events begin among the history's


@define(eq=False)
class Show(Request):
    """Another view of the game. With no tab, the one on which the prompt is answered."""

    tab: Tab | None = None
    subject: str = ""  # a team to begin with
