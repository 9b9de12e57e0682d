"""What a screen asks of the app, which alone knows every screen."""

from typing import TYPE_CHECKING

from attrs import define
from textual.message import Message

if TYPE_CHECKING:
    from heroclix_solo.engine.history import Step
    from heroclix_solo.game.session import Game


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
