"""Block letters, five pixels high, that can be read from across a table."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from textual.content import Content
from textual.reactive import reactive

from heroclix_solo.ui.theme import band_style, side_style
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.text import bare, centred, forms, shortened, styled

BLOCK = 3  # rows in a line of the smallest block letters

# Under each character are its five rows of pixels.
_DRAWN = """
A    B    C    D    E    F    G     H    I  J    K    L    M
.#.  ##.  .##  ##.  ###  ###  .###  #.#  #  ..#  #.#  #..  #...#
#.#  #.#  #..  #.#  #..  #..  #...  #.#  #  ..#  #.#  #..  ##.##
###  ##.  #..  #.#  ##.  ##.  #.##  ###  #  ..#  ##.  #..  #.#.#
#.#  #.#  #..  #.#  #..  #..  #..#  #.#  #  #.#  #.#  #..  #...#
#.#  ##.  .##  ##.  ###  #..  .##.  #.#  #  .#.  #.#  ###  #...#

N     O    P    Q     R    S    T    U    V    W      X    Y    Z
#..#  .#.  ##.  .##.  ##.  .##  ###  #.#  #.#  #...#  #.#  #.#  ###
##.#  #.#  #.#  #..#  #.#  #..  .#.  #.#  #.#  #...#  #.#  #.#  ..#
#.##  #.#  ##.  #..#  ##.  .#.  .#.  #.#  #.#  #.#.#  .#.  .#.  .#.
#..#  #.#  #..  #.#.  #.#  ..#  .#.  #.#  #.#  ##.##  #.#  .#.  #..
#..#  .#.  #..  .#.#  #.#  ##.  .#.  ###  .#.  #...#  #.#  .#.  ###

0    1    2    3    4    5    6    7    8    9
###  .#.  ###  ###  #.#  ###  ###  ###  ###  ###
#.#  ##.  ..#  ..#  #.#  #..  #..  ..#  #.#  #.#
#.#  .#.  ###  ###  ###  ###  ###  ..#  ###  ###
#.#  .#.  #..  ..#  ..#  ..#  #.#  ..#  #.#  ..#
###  ###  ###  ###  ..#  ###  ###  ..#  ###  ###

-   .  ,  '  ’  !  :  ?    &     (   )   [   ]   /    +
..  .  .  #  #  #  .  ##.  .#..  .#  #.  ##  ##  ..#  ...
..  .  .  #  #  #  #  ..#  #.#.  #.  .#  #.  .#  ..#  .#.
##  .  .  .  .  #  .  .#.  .#..  #.  .#  #.  .#  .#.  ###
..  .  #  .  .  .  #  ...  #.#.  #.  .#  #.  .#  #..  .#.
..  #  #  .  .  #  .  .#.  .#.#  .#  #.  ##  ##  #..  ...
"""
_FONT = {" ": ["."] * 5}
for _block in _DRAWN.strip().split("\n\n"):
    for _character, *_pixels in zip(*map(str.split, _block.splitlines()), strict=True):
        _FONT[_character] = _pixels
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def lettering(text: str, scale: int = 1) -> tuple[str, ...]:
    """Return the rows of one line of block letters, or none if the font lacks a character.

    A row of the terminal holds two rows of pixels, so there are three rows, or five at scale 2.
    """
    letters = [
        c for c in unicodedata.normalize("NFKD", text.upper()) if not unicodedata.combining(c)
    ]
    if not letters or any(letter not in _FONT for letter in letters):
        return ()
    rows = [".".join(_FONT[letter][y] for letter in letters) for y in range(5)]
    lines = ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]
    if len(lines) % 2:
        lines.insert(0, "." * len(lines[0]))
    return tuple(
        "".join(_HALVES[top + bottom] for top, bottom in zip(*lines[y : y + 2], strict=True))
        for y in range(0, len(lines), 2)
    )


@lru_cache(256)
def big_rows(text: str, width: int, height: int) -> Sequence[str]:
    """Return the text in the largest block letters that fit, or no rows if none do."""
    for scale in (3, 2, 1):
        if 5 * scale > 2 * height:
            continue
        lines: list[str] = []
        for word in text.split():
            longer = lettering(f"{lines[-1]} {word}", scale) if lines else ()
            if longer and len(longer[0]) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        drawn = [lettering(line, scale) for line in lines]
        rows: list[str] = []
        for line in drawn:
            if rows and scale > 1:  # the smallest letters leave a gap of their own
                rows.append("")
            rows += line
        if all(drawn) and len(rows) <= height and all(len(row) <= width for row in rows):
            return rows
    return []


def big(text: str, style: str, width: int, height: int) -> list[Content]:
    """Return the text in block letters where they fit, and in bold where they do not."""
    rows = [Content(row) for row in big_rows(text, width, height)] or Content(text).wrap(width)
    return [row.stylize(f"bold {style}") for row in rows[:height]]


class BigText(Fitted):
    """Its text is as large as its height allows."""

    DEFAULT_CSS = "BigText { height: 3; content-align: left middle; }"

    text = reactive("")

    def __init__(self, text: str = "", *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.text = text

    def lines(self, width: int, height: int) -> Sequence[Content]:
        rows = big(self.text, "", width, height)
        return [row.pad_left((width - row.cell_length) // 2) for row in rows]


class Banner(Fitted):
    """It shows a name between two bars of its side's colour, or between stars for a victory."""

    DEFAULT_CSS = "Banner { height: 3; content-align: center middle; }"

    text = ""
    side: str | None = None
    victory = False

    def show(self, text: str, side: str | None, victory: bool = False) -> None:
        self.text, self.side, self.victory = text, side, victory
        self.refresh()

    def lines(self, width: int, height: int) -> Sequence[Content]:
        return banner(self.text, self.side, width, height, self.victory)


def banner(
    text: str, side: str | None, width: int, height: int, victory: bool = False
) -> list[Content]:
    """Return a name in block letters between bars, or where they do not fit, on a band."""
    for wording in _wordings(text, victory):
        if rows := big_rows(wording, width - 4, height):
            return _between_bars(rows, side, width, victory)
    plain = [shortened(text, width) if y == height // 2 else "" for y in range(height)]
    return [styled(centred(row, width), band_style(side)) for row in plain]


def _wordings(text: str, victory: bool) -> Iterator[str]:
    """Yield the ways to write a name, from the best to the shortest."""
    name = bare(text)
    yield f"Victory: {name}" if victory else text
    yield name
    words = name.split()
    while len(words) > 2:
        words.pop()
        if words[-1].istitle() and words[-1][-1].isalnum():  # it may not end in "of" or ","
            yield " ".join(words)
    yield from forms(text)


def _between_bars(
    rows: Sequence[str], side: str | None, width: int, victory: bool
) -> list[Content]:
    inner = max(map(len, rows)) + 4
    fills = ["★" if victory else "█"] * len(rows)
    if width - inner < 6:  # a bar so thin would read as a letter
        fills = [" "] * len(rows)
    elif not victory and not rows[0].strip(" ▄"):
        fills[0] = "▄"  # the smallest letters start half way down their first row
    return [
        styled(row.center(inner).center(width, fill), side_style(side))
        for row, fill in zip(rows, fills, strict=True)
    ]
