"""Keeping a city's coastline within a budget of points, so that its save stays small.

Thinning each polygon would not do: a portal's map may be thousands of tracts, none of which
can be dropped. So a detailed map is painted as pixels, and the coast of the whole is traced.
A line of pixels is one integer, whose bit x is set where column x is land.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

from heroclix_solo.engine.city.geography import Lines, Point, fill, grown
from heroclix_solo.files.city.projection import Rings, bounds, ring_area

MOST_POINTS = 1500
_MOST_POLYGONS = 100
_PIXEL = 2  # grid squares
_LONGEST_COAST = 25_000  # pixel edges


def simplified(polygons: Sequence[Rings]) -> tuple[Rings, ...]:
    """Returns the coast of a detailed map. A plain map only loses its shapes with no area."""
    points = sum(len(ring) for polygon in polygons for ring in polygon) // 2
    if points <= MOST_POINTS and len(polygons) <= _MOST_POLYGONS:
        kept = (tuple(ring for ring in polygon if len(ring) >= 6) for polygon in polygons)
        return tuple(polygon for polygon in kept if fill(polygon, 1))
    _, _, right, bottom = map(int, bounds([polygon[0] for polygon in polygons]))
    rings = [
        [(min(x * _PIXEL, right), min(y * _PIXEL, bottom)) for x, y in ring]
        for ring in _traced(_smoothed(painted(polygons, 1 / _PIXEL, specks=True)))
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
    upright = ((y, line & land.get(y - 1, 0) & land.get(y + 1, 0)) for y, line in land.items())
    return {y: inner for y, line in upright if (inner := line & line << 1 & line >> 1)}


def columns_of(line: int) -> Iterator[int]:
    return (x for x in range(line.bit_length()) if line >> x & 1)


def holds(polygon: Rings, x: int, y: int) -> bool:
    return bool(fill(polygon, 1).get(y, 0) >> x & 1)


def _smoothed(land: Lines) -> Lines:
    """Fills ever wider gaps, such as the streets between blocks, until the coast is short."""
    smooth, gap = land, 1
    while sum(shore.bit_count() for *_, shore in _shores(smooth)) > _LONGEST_COAST:
        smooth = {y: line << gap for y, line in land.items()}  # room to grow on the left
        for step in [grown] * gap + [shrunk] * gap:
            smooth = step(smooth)
        smooth, gap = {y: line >> gap for y, line in smooth.items()}, gap * 2
    return smooth


def _shores(land: Lines) -> Iterator[tuple[int, int, int]]:
    """Yields each line's pixels with water to the north, east, south and west: ways 0 to 3."""
    for y, line in land.items():
        neighbours = land.get(y - 1, 0), line >> 1, land.get(y + 1, 0), line << 1
        for way, beside in enumerate(neighbours):
            yield y, way, line & ~beside


def _traced(land: Lines) -> Iterator[list[Point]]:
    """Walks each coast with the land on the right, so outlines run clockwise and holes do not."""
    starts = ((0, 0), (1, 0), (1, 1), (0, 1))  # for each way, the pixel's corner where it begins
    steps = ((1, 0), (0, 1), (-1, 0), (0, -1))
    edges = {
        (x + starts[way][0], y + starts[way][1], way)
        for y, way, shore in _shores(land)
        for x in columns_of(shore)
    }
    for x, y, way in sorted(edges):
        ring = []
        while (x, y, way) in edges:
            edges.remove((x, y, way))
            x, y = x + steps[way][0], y + steps[way][1]
            ring.append((x, y))
            # Turning right first keeps apart two lands that meet only at a corner.
            turns = ((way + turn) % 4 for turn in (1, 0, 3))
            way = next((turn for turn in turns if (x, y, turn) in edges), way)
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
    """A corner is measured by twice the area of the triangle that it makes with its neighbours."""
    kept = [ring[0]]
    for corner, following in pairwise([*ring[1:], ring[0]]):
        if 2 * abs(ring_area((*kept[-1], *corner, *following))) > smallest:
            kept.append(corner)
    return kept


def _nested(rings: list[tuple[int, ...]]) -> tuple[Rings, ...]:
    """Makes polygons of the rings, largest first. A hole goes to the smallest outline round it."""
    polygons = {ring: [ring] for ring in sorted(rings, key=ring_area) if ring_area(ring) > 0}
    for hole in (ring for ring in rings if ring_area(ring) < 0):
        for outline, polygon in polygons.items():
            if ring_area(outline) > -ring_area(hole) and holds((outline,), hole[0], hole[1]):
                polygon.append(hole)
                break
    return tuple(map(tuple, reversed(polygons.values())))
