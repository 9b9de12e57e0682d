"""What is about the game rather than in it. The narrator adds what an undo took back."""

from heroclix_solo.chronicle.wording import YOURS, word
from heroclix_solo.engine.events import Obsolete
from heroclix_solo.engine.history import Noted, Preferred, Redone, Undone
from heroclix_solo.engine.text import one_line

word(Obsolete, "", YOURS, undo="a move made in an earlier version")
word(Undone, "", YOURS, undo="an undo")
word(Redone, "", YOURS, undo="a redo")
word(
    Noted,
    lambda e, n: f"Noted: {one_line(e.text)}" if e.text else "A note is removed",
    YOURS,
    undo="a note",
)
word(
    Preferred,
    "The {own_dice:player|app} rolls the dice, and the {own_cards:player|app} turns the cards",
    YOURS,
    undo="a change of settings",
)
