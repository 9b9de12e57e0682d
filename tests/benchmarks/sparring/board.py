"""The map: 16×24 squares, with walls that block movement and sight, and scattered cover.

A square is a number. An area is an integer with one bit set for each of its squares, so `&` and
`|` intersect and join areas. That makes a search for a path quick enough for thousands of battles.
"""

import random
from functools import cache

WIDTH, LENGTH = 16, 24
ROW = WIDTH + 1  # A spare column keeps a step off one edge from landing on the other.
FAR = 99  # This is the distance to a square that no path reaches.
WALLS, COVER = 4, 20  # Each half of a map has so many.


def square(x, y):
    return y * ROW + x


def position(at):
    y, x = divmod(at, ROW)
    return x, y


def area(places):
    return sum(1 << at for at in set(places))


def squares(region):
    while region:
        lowest = region & -region
        yield lowest.bit_length() - 1
        region ^= lowest


def is_in(at, region):
    return bool(region >> at & 1)


def preferring(region, *wishes):
    """Narrow an area by each wish in turn, passing over a wish that none of it meets."""
    for wish in wishes:
        region = region & wish or region
    return region


def rectangle(columns, rows):
    return area(square(x, y) for x in columns for y in rows)


WHOLE = rectangle(range(WIDTH), range(LENGTH))
CENTRE = rectangle(range(6, 10), range(10, 14))
EDGES = {
    "north": rectangle(range(WIDTH), [0]),
    "south": rectangle(range(WIDTH), [LENGTH - 1]),
    "west": rectangle([0], range(LENGTH)),
    "east": rectangle([WIDTH - 1], range(LENGTH)),
}
RIM = EDGES["north"] | EDGES["south"] | EDGES["west"] | EDGES["east"]
STARTING_AREAS = {
    "north": rectangle(range(4, 12), [0, 1]),
    "south": rectangle(range(4, 12), [LENGTH - 2, LENGTH - 1]),
}
MIDLINE = rectangle(range(WIDTH), [LENGTH // 2 - 1, LENGTH // 2])


def around(region):
    """Return the area together with every square that is next to it."""
    wide = region | region << 1 | region >> 1
    return (wide | wide << ROW | wide >> ROW) & WHOLE


@cache
def beside(at):
    return around(1 << at)


@cache
def within(at, steps):
    """Return the squares in this range, whatever stands between."""
    return around(within(at, steps - 1)) if steps else 1 << at


@cache
def between(one, other):
    """Return the squares that a line of fire crosses, which are the same in both directions."""
    (x, y), (to_x, to_y) = position(min(one, other)), position(max(one, other))
    steps = max(abs(to_x - x), abs(to_y - y))
    return area(
        square(x + round((to_x - x) * step / steps), y + round((to_y - y) * step / steps))
        for step in range(1, steps)
    )


def opposite(at):
    x, y = position(at)
    return square(WIDTH - 1 - x, LENGTH - 1 - y)


def mirrored(region):
    return region | area(map(opposite, squares(region)))


class Board:
    """A map that is the same from both ends. No two walls touch, so every square can be reached."""

    def __init__(self, number):
        rng = random.Random(f"board {number}")
        kept_clear = around(CENTRE) | MIDLINE | around(sum(STARTING_AREAS.values()))
        self.walls = 0
        for _ in range(WALLS):
            wall = _any_wall(rng)
            while wall & (kept_clear | around(self.walls)):
                wall = _any_wall(rng)
            self.walls |= mirrored(wall)
        self.open = WHOLE & ~self.walls
        northern = [at for at in squares(self.open) if position(at)[1] < LENGTH // 2]
        self.cover = mirrored(area(rng.sample(northern, COVER)))
        self.distances = cache(self._distances)
        self.in_sight = cache(self._in_sight)

    def _distances(self, goal):
        """List each square's steps to the nearest square of the goal, going round the walls."""
        steps, count = [FAR] * (ROW * LENGTH), 0
        reached = ring = goal & self.open
        while ring:
            for at in squares(ring):
                steps[at] = count
            ring = around(ring) & self.open & ~reached
            reached |= ring
            count += 1
        return bytes(steps)

    def _in_sight(self, at, reach):
        """Return the squares in this range that no wall hides."""
        near = squares(within(at, reach) & self.open)
        return area(other for other in near if not between(at, other) & self.walls)

    def nearest(self, region, goal):
        """Return those squares of an area that are the fewest steps from the goal."""
        reached = goal & self.open
        while region and reached and not reached & region:
            reached = around(reached) & self.open
        return reached & region

    def farthest(self, region, danger):
        """Return those squares of an area that are the most steps from a danger."""
        reached = danger
        while reached and region & ~reached:
            region &= ~reached
            reached = around(reached) & self.open
        return region


def _any_wall(rng):
    x, y, length = rng.randrange(1, WIDTH - 5), rng.randrange(2, LENGTH // 2), rng.randint(3, 5)
    if rng.random() < 0.6:
        return rectangle(range(x, x + length), [y])
    return rectangle([x + rng.randint(0, 4)], range(y, y + length))


@cache
def board(number):
    return Board(number)
