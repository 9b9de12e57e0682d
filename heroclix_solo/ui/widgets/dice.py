"""Dice with pips."""

from collections.abc import Sequence

from textual.content import Content

from heroclix_solo.ui.theme import FAINT, side_style
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.text import styled

# Each face is three rows of three places.
_PIPS = ("    ●    ", "●       ●", "●   ●   ●", "● ●   ● ●", "● ● ● ● ●", "● ●● ●● ●")


def die(face: int | None, edge: str) -> list[Content]:
    """Return the lines of a die. With no face, it is one that is yet to be rolled."""
    pips = _PIPS[face - 1] if face else "    ?    "
    rows = (
        Content.assemble(("│ ", edge), (" ".join(pips[y : y + 3]), "bold"), (" │", edge))
        for y in (0, 3, 6)
    )
    return [styled("╭───────╮", edge), *rows, styled("╰───────╯", edge)]


def dice_rows(faces: Sequence[int], side: str | None) -> list[Content]:
    """Return dice side by side, in a side's colour. With no faces, two wait to be rolled."""
    dice = [die(face, side_style(side)) for face in faces] or [die(None, FAINT)] * 2
    return [Content("").join(row) for row in zip(*dice, strict=True)]


class Dice(Words):
    DEFAULT_CSS = "Dice { width: 19; height: 5; }"
