"""Shortening the names on a map, and finding room for them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

SHORTEST = 6  # cells, below which the first words of a name no longer tell it
CUT_AT = 8  # cells, for a word that is too long by itself
PADDING = 2  # cells, for the marks on both sides of the label that is selected
# A map with no named points has sites such as "Inner Southeast Pankow".
_BEARING = re.compile(r"((Inn|Out|Upp|Low)er )?(Central|East|West|(North|South)(east|west)?) ")
_WORD = re.compile(r"[^\s,/–-]+")

# A label's cost is counted in columns from its place. A row away costs this many,
ROW = 3
TRESPASS = 1.2  # and a cell that covers another's land this many.
ROOMY = 56  # On a map this wide, each letter that is kept takes one off the cost.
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


class Label(NamedTuple):
    text: str
    x: int  # where its padding starts
    y: int


class Sheet:
    """The cells of a map, as they are taken by labels. A row is an integer, with a bit a cell."""

    def __init__(self, width: int, height: int, labels: int) -> None:
        self._width, self._taken = width, [0] * height
        # The more labels there are, the less room each may take.
        self._widest = min(width * 0.6, width * height / (2.5 * max(1, labels)))

    def place(self, names: Sequence[str], x: int, y: int, foreign: Sequence[int]) -> Label | None:
        """Take the best room near a cell for one of the names. `foreign` is the land of others."""
        fitting = [name for name in names if cell_len(name) <= self._widest]
        options = (
            option
            for name in fitting or [min(names, key=cell_len)]
            for option in self._options(name, x, y, foreign)
        )
        best = min(options, key=itemgetter(0), default=None)
        if best is None:
            return None
        _, label = best
        self._taken[label.y] |= _span(label.x, cell_len(label.text) + PADDING)
        return label

    def _options(
        self, name: str, column: int, row: int, foreign: Sequence[int]
    ) -> Iterator[tuple[float, Label]]:
        """Yield ever cheaper places for the name, with their costs."""
        length, cheapest = cell_len(name) + PADDING, float("inf")
        # A wider map can afford whole names, but no name earns more than a third of its width.
        gain = min(cell_len(name), self._width / 3) * self._width / ROOMY
        left = max(0, min(column - length // 2, self._width - length))
        for distance, right, down in _STEPS:
            x, y = left + right, row + down
            if distance >= cheapest:
                return
            inside = 0 <= x <= self._width - length and 0 <= y < len(self._taken)
            if inside and not self._taken[y] & _span(x, length):
                cost = distance + TRESPASS * (foreign[y] & _span(x, length)).bit_count()
                if cost < cheapest:
                    cheapest = cost
                    yield cost - gain, Label(name, x, y)


def _span(x: int, length: int) -> int:
    return ((1 << length) - 1) << x
