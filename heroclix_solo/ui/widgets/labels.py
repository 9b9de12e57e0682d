"""Shortening the names on a map, and finding room for them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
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


Land = Sequence[tuple[int, int]]  # the cells that a label stands for


class Label(NamedTuple):
    text: str
    x: int  # where its padding starts
    y: int


class Sheet:
    """The cells of a map, as labels take them. A row is an integer, with a bit for each cell."""

    def __init__(self, width: int, height: int, lands: Sequence[Land]) -> None:
        self._width, self._taken = width, [0] * height
        self._held = self._rows(cell for land in lands for cell in land)
        # The more labels there are, the less room each may take.
        self._widest = min(width * 0.6, width * height / (2.5 * max(1, len(lands))))

    def _rows(self, cells: Iterable[tuple[int, int]]) -> list[int]:
        rows = [0] * len(self._taken)
        for x, y in cells:
            rows[y] |= 1 << x
        return rows

    def place(self, names: Sequence[str], land: Land) -> Label | None:
        """Take the best room on or near the land, for one of the names."""
        fitting = [name for name in names if cell_len(name) <= self._widest]
        options = (
            option
            for name in fitting or [min(names, key=cell_len)]
            for option in self._options(name, land)
        )
        best = min(options, key=itemgetter(0), default=None)
        if best is None:
            return None
        _, label = best
        self._taken[label.y] |= _span(label.x, cell_len(label.text) + PADDING)
        return label

    def _options(self, name: str, land: Land) -> Iterator[tuple[float, Label]]:
        """Yield ever cheaper places for the name, with their costs."""
        own, length, cheapest = self._rows(land), cell_len(name) + PADDING, float("inf")
        column, row = (median_low(each) for each in zip(*land, strict=True))
        left = max(0, min(column - length // 2, self._width - length))
        # A wider map can afford whole names, but no name earns more than a third of its width.
        gain = min(cell_len(name), self._width / 3) * self._width / ROOMY
        for distance, right, down in _STEPS:
            x, y = left + right, row + down
            if distance >= cheapest:
                return
            inside = 0 <= x <= self._width - length and 0 <= y < len(own)
            if not inside or self._taken[y] & (span := _span(x, length)):
                continue
            cost = distance + TRESPASS * (span & self._held[y] & ~own[y]).bit_count()
            if not span & own[y]:
                cost += ADRIFT
            if cost < cheapest:
                cheapest = cost
                yield cost - gain, Label(name, x, y)


def _span(x: int, length: int) -> int:
    return ((1 << length) - 1) << x
