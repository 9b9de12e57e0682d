"""Events that are about the game rather than in it. The narrator adds what an undo took back."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.wording import YOURS, Wording, tells
from heroclix_solo.engine.history import Preferred


@tells
def _preferred(event: Preferred, names: Names) -> Wording:
    roller = "player" if event.own_dice else "app"
    dealer = "player" if event.own_cards else "app"
    sentence = f"The {roller} rolls the dice, and the {dealer} turns the cards"
    return Wording(sentence, YOURS, undo="a change of settings")
