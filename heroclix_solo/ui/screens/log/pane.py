"""What the log's pages share."""

from dataclasses import dataclass

from textual.content import Content
from textual.message import Message

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.story import Story
from heroclix_solo.ui.theme import side_style
from heroclix_solo.ui.widgets.containers import Vertical

NO_MATCH = "Nothing matches. Esc shows it all again."


class Pane(Vertical):
    TITLE = ""

    @dataclass
    class Read(Message):
        """This asks the log to turn to the story, at a chapter."""

        chapter: int

    def __init__(self, story: Story) -> None:
        super().__init__(id=self.TITLE.lower())
        self.story = story

    def show(self) -> None:
        """Fills the page. It is called when the page is turned to, and when the game changes."""
        raise NotImplementedError

    def search(self, text: str) -> None:
        """Narrows the page to what matches, if the page can be searched."""

    @property
    def typed(self) -> str:
        """This is what the player is searching for."""
        return ""

    @property
    def status(self) -> str:
        return ""

    @property
    def chapter(self) -> int | None:
        """This is the round or phase under the cursor, if there is one."""
        return None


def coloured(text: str, names: Names, style: str = "") -> Content:
    """Returns the text with each team's name in its colour."""
    pieces = names.split(text)
    return Content.assemble(
        *((piece, side_style(team) if team else style) for piece, team in pieces)
    )
