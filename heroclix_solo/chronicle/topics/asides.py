"""What is about the game rather than in it. The narrator adds what an undo took back."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.wording import YOURS, word
from heroclix_solo.engine.history import Noted, Preferred, Redone, Undone
from heroclix_solo.engine.text import one_line


def _preferred(e: Preferred, n: Names) -> str:
    dice = "The player" if e.own_dice else "The app"
    return (
        f"{dice} rolls the dice, and {'the player' if e.own_cards else 'the app'} turns the cards"
    )


def _noted(e: Noted, n: Names) -> str:
    return f"Noted: {one_line(e.text)}" if e.text else "A note is removed"


word(Undone, "", YOURS, undo="an undo")
word(Redone, "", YOURS, undo="a redo")
word(Noted, _noted, YOURS, undo="a note")
word(Preferred, _preferred, YOURS, undo="a change of settings")
