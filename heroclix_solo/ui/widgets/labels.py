"""Shortening the names on a map, and finding room for them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from operator import itemgetter
from statistics import median_low
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

SHORTEST = 6  # cells, below which the first words of a name no longer tell it
CUT_AT = 8  # cells, for a word that is too long by itself
PADDING = 2  # cells, for the marks on both sides of the label that is selected
# A map with no named points has sites such as "Inner Southeast Pankow".
_BEARING = re.compile(r"((Inn|Out|Upp|Low)er )?(Central|East|West|(North|South)(east|west)?) ")
_WORD = re.compile(r"[^\s,/–-]+")

# Of the places for a label, the cheapest is taken. A column away from its land's middle costs 1.
ROW = 3  # the cost of a row away
TRESPASS = 1.2  # the cost of each cell of another's land that it covers
ADRIFT = 12  # the cost of covering none of its own
ROOMY = 56  # On a map this wide, each letter that is kept takes 1 off the cost.
_STEPS = sorted((abs(x) + ROW * abs(y), x, y) for x, y in product(range(-16, 17), range(-8, 9)))


def short_names(names: Sequence[str]) -> dict[str, list[str]]:
    """Return the ways to write each name, longest first. None could be taken for another name."""
    ways = {name: dict.fromkeys(_shorter(name, names)) for name in names}
    uses = Counter(way for name in ways for way in {name, *ways[name]})
    found = {}
    for name, shorter in ways.items():
        found[name] = [name, *(way for way in shorter if uses[way] == 1 and way != name)]
    return found


def _shorter(name: str, names: Sequence[str]) -> Iterator[str]:
    """Drop a name's last words, or else cut it. A bearing becomes initials."""
    found = _BEARING.match(name)
    bearing = "".join(re.findall(r"[A-Z]|e(?=ast)|w(?=est)", found[0])).upper() if found else ""
    rest = name[found.end() :] if found else name
    words = list(_WORD.finditer(rest))
    # A name never stops at a small word, such as "of" or "San".
    starts = (rest[: word.end()] for word in reversed(words[:-1]) if cell_len(word[0]) > 3)
    ways = [rest, *(start for start in starts if cell_len(start) >= SHORTEST)]
    if cell_len(ways[-1]) > CUT_AT + 4:
        ways.append(f"{set_cell_size(rest, CUT_AT).rstrip()}…")
    if len(words) > 2 and any(other != name and ways[-1].rstrip("…") in other for other in names):
        ways.append(f"{words[0][0]}…{words[-1][0]}")  # Only its end tells it from the other.
    for way in ways:
        yield f"{bearing} {way}".strip()
        yield way


Land = set[tuple[int, int]]  # the cells that a label stands for


class Label(NamedTuple):
    text: str
    x: int  # where its padding starts
    y: int

    def cells(self) -> Land:
        return set(product(range(self.x, self.x + cell_len(self.text) + PADDING), [self.y]))


def placed(
    wanted: Sequence[tuple[Sequence[str], Land]], width: int, height: int
) -> dict[int, Label]:
    """Give each land a label with one of its names, by its index. No two labels touch."""
    free = set(product(range(width), range(height)))
    held = {cell for _, land in wanted for cell in land}
    # The more labels there are, the less room each may take.
    widest = min(width * 0.6, width * height / (2.5 * max(1, len(wanted))))

    def options(name: str, land: Land) -> Iterator[tuple[float, Label]]:
        """Yield ever cheaper places for the name, with their costs."""
        length, cheapest = cell_len(name) + PADDING, float("inf")
        column, row = (median_low(each) for each in zip(*land, strict=True))
        left = max(0, min(column - length // 2, width - length))
        # A wider map can afford whole names, but no name earns more than a third of its width.
        gain = min(cell_len(name), width / 3) * width / ROOMY
        for distance, right, down in _STEPS:
            if distance >= cheapest:
                return
            label = Label(name, left + right, row + down)
            cells = label.cells()
            own = len(cells & land)
            cost = distance + TRESPASS * (len(cells & held) - own) + (0 if own else ADRIFT)
            if cost < cheapest and cells <= free:
                cheapest = cost
                yield cost - gain, label

    labels = {}
    # The smallest land has least room, and so the first choice.
    for at, (names, land) in sorted(enumerate(wanted), key=lambda each: len(each[1][1])):
        fitting = [name for name in names if cell_len(name) <= widest] or [min(names, key=cell_len)]
        if found := [option for name in fitting for option in options(name, land)]:
            _, labels[at] = min(found, key=itemgetter(0))
            free -= {(x + step, y) for x, y in labels[at].cells() for step in (-1, 0, 1)}
    return labels
