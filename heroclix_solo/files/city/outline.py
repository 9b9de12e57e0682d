"""Keeping a city's coastline within a budget of points, so that its save stays small.

Thinning each polygon would not do: a portal's map may be thousands of tracts, none of which
can be dropped. So a detailed map is painted as pixels, and the coast of the whole is traced.
A line of pixels is one integer, whose bit x is set where column x is land.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise

from heroclix_solo.engine.city.geography import Lines, Point, fill, grown, has
from heroclix_solo.files.city.projection import Rings, bounds, ring_area

MOST_POINTS = 1500
_MOST_POLYGONS = 100
_PIXEL = 2  # A pixel is this many grid squares wide.
_LONGEST_COAST = 25_000  # It is measured in the edges of pixels.


def simplified(polygons: Sequence[Rings]) -> tuple[Rings, ...]:
    """Returns the coast of a detailed map. A plain map only loses its shapes with no area."""
    points = sum(len(ring) for polygon in polygons for ring in polygon) // 2
    if points <= MOST_POINTS and len(polygons) <= _MOST_POLYGONS:
        # A ring needs three corners, which are six numbers.
        kept = (tuple(ring for ring in polygon if len(ring) >= 6) for polygon in polygons)
        return tuple(polygon for polygon in kept if fill(polygon, 1))
    pixels = _smoothed(painted(polygons, 1 / _PIXEL, specks=True))
    # The traced corners go back from pixels to the grid, and stay inside it.
    _, _, right, bottom = map(int, bounds([polygon[0] for polygon in polygons]))
    rings = [
        [(min(x * _PIXEL, right), min(y * _PIXEL, bottom)) for x, y in ring]
        for ring in _traced(pixels)
    ]
    return _nested([tuple(chain.from_iterable(ring)) for ring in _thinned(rings)])


def painted(polygons: Iterable[Rings], scale: float, specks: bool = False) -> Lines:
    """Returns the polygons' pixels. With `specks`, one too small to cover a pixel gets one."""
    land: Lines = {}
    for polygon in polygons:
        lines = fill(polygon, scale)
        if specks and not lines:
            x, y, *_ = polygon[0]
            lines = {int(y * scale): 1 << int(x * scale)}
        for y, line in lines.items():
            land[y] = land.get(y, 0) | line
    return land


def shrunk(land: Lines) -> Lines:
    """Returns the land without the pixels that touch water."""
    inland = {}
    for y, line in land.items():
        column = line & land.get(y - 1, 0) & land.get(y + 1, 0)  # These have land above and below.
        if inner := column & (column << 1) & (column >> 1):
            inland[y] = inner
    return inland


def columns_of(line: int) -> Iterator[int]:
    """Yields the x of each pixel of land in a line."""
    return (x for x in range(line.bit_length()) if (line >> x) & 1)


def holds(polygon: Rings, x: int, y: int) -> bool:
    """Says whether the point is inside the polygon."""
    return has(_filled(polygon), x, y)


@lru_cache(maxsize=16)
def _filled(polygon: Rings) -> Lines:
    return fill(polygon, 1)


def _smoothed(land: Lines) -> Lines:
    """Fills ever wider gaps, such as the streets between blocks, until the coast is short."""
    smooth, gap = land, 1
    while sum(shore.bit_count() for *_, shore in _shores(smooth)) > _LONGEST_COAST:
        # Growing closes the gaps, and shrinking puts the outer coast back where it was.
        # Meanwhile the land is moved to the right, to have room to grow on the left.
        smooth = {y: line << gap for y, line in land.items()}
        for step in [grown] * gap + [shrunk] * gap:
            smooth = step(smooth)
        smooth = {y: line >> gap for y, line in smooth.items()}
        gap *= 2
    return smooth


def _shores(land: Lines) -> Iterator[tuple[int, int, int]]:
    """Yields a line's y, a side, and the line's pixels that have water on that side.

    The sides 0 to 3 are north, east, south and west.
    """
    for y, line in land.items():
        neighbours = land.get(y - 1, 0), line >> 1, land.get(y + 1, 0), line << 1
        for side, beside in enumerate(neighbours):
            yield y, side, line & ~beside


def _traced(land: Lines) -> Iterator[list[Point]]:
    """Walks each coast with the land on the right, so outlines run clockwise and holes do not."""
    # For each side of a pixel, the corner where its edge starts and the step along that edge:
    starts = ((0, 0), (1, 0), (1, 1), (0, 1))
    steps = ((1, 0), (0, 1), (-1, 0), (0, -1))
    edges = {
        (x + starts[side][0], y + starts[side][1], side)
        for y, side, shore in _shores(land)
        for x in columns_of(shore)
    }
    for x, y, side in sorted(edges):
        ring = []
        while (x, y, side) in edges:
            edges.remove((x, y, side))
            x, y = x + steps[side][0], y + steps[side][1]
            ring.append((x, y))
            # Turning right first keeps apart two lands that meet only at a corner.
            turns = ((side + turn) % 4 for turn in (1, 0, 3))
            side = next((turn for turn in turns if (x, y, turn) in edges), side)
        if ring:
            yield ring


def _thinned(rings: list[list[Point]]) -> list[list[Point]]:
    """Drops ever larger corners, until the coast has few enough."""
    smallest = _PIXEL**2
    while True:
        thinner = (_without_slight_corners(ring, smallest) for ring in rings)
        rings = [ring for ring in thinner if len(ring) >= 3]
        if sum(map(len, rings)) <= MOST_POINTS:
            return rings
        smallest *= 2


def _without_slight_corners(ring: list[Point], smallest: int) -> list[Point]:
    """Keeps the corners that are larger than `smallest`.

    A corner's size is twice the area of the triangle that it makes with its neighbours.
    """
    kept = [ring[0]]
    for corner, following in pairwise([*ring[1:], ring[0]]):
        if 2 * abs(ring_area((*kept[-1], *corner, *following))) > smallest:
            kept.append(corner)
    return kept


def _nested(rings: list[tuple[int, ...]]) -> tuple[Rings, ...]:
    """Makes polygons of the rings, largest first. A hole goes to the smallest outline round it."""
    # An outline has a positive area, and a hole a negative one.
    polygons = {ring: [ring] for ring in sorted(rings, key=ring_area) if ring_area(ring) > 0}
    for hole in (ring for ring in rings if ring_area(ring) < 0):
        for outline, polygon in polygons.items():
            if ring_area(outline) > -ring_area(hole) and holds((outline,), hole[0], hole[1]):
                polygon.append(hole)
                break
    return tuple(map(tuple, reversed(polygons.values())))
