"""Keeping a city's coastline within a budget of points, so that its save stays small.

Thinning each polygon would not do: a portal's map may be thousands of tracts, none of which
can be dropped. So a detailed map is painted as pixels, and the coast of the whole is traced.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import chain

from heroclix_solo.engine.city.geography import Lines, Point, fill, grown
from heroclix_solo.files.city.projection import Rings, ring_area

MOST_POINTS = 1500
_MOST_POLYGONS = 100
_PIXEL = 2  # grid squares
_LONGEST_COAST = 25_000  # pixel edges


def simplified(polygons: Sequence[Rings]) -> tuple[Rings, ...]:
    points = sum(len(ring) for polygon in polygons for ring in polygon) // 2
    if points <= MOST_POINTS and len(polygons) <= _MOST_POLYGONS:
        kept = (tuple(ring for ring in polygon if len(ring) >= 6) for polygon in polygons)
        return tuple(polygon for polygon in kept if fill(polygon, 1))
    right = max(max(polygon[0][0::2]) for polygon in polygons)
    bottom = max(max(polygon[0][1::2]) for polygon in polygons)
    rings = [
        [(min(x * _PIXEL, right), min(y * _PIXEL, bottom)) for x, y in ring]
        for ring in _traced(_smoothed(painted(polygons, 1 / _PIXEL, specks=True)))
    ]
    return _nested([tuple(chain.from_iterable(ring)) for ring in _thinned(rings)])


def painted(polygons: Iterable[Rings], scale: float, specks: bool = False) -> Lines:
    """The pixels of all the polygons. With `specks`, one too small to cover a pixel gets one."""
    land: Lines = {}
    for polygon in polygons:
        lines = fill(polygon, scale)
        if specks and not lines:
            lines = {int(polygon[0][1] * scale): 1 << int(polygon[0][0] * scale)}
        for y, line in lines.items():
            land[y] = land.get(y, 0) | line
    return land


def shrunk(land: Lines) -> Lines:
    """Without the pixels that touch water."""
    upright = ((y, line & land.get(y - 1, 0) & land.get(y + 1, 0)) for y, line in land.items())
    return {y: inner for y, line in upright if (inner := line & line << 1 & line >> 1)}


def columns_of(line: int) -> Iterator[int]:
    while line:
        yield (line & -line).bit_length() - 1
        line &= line - 1


def holds(polygon: Iterable[Sequence[int]], x: float, y: float) -> bool:
    inside = False
    for ring in polygon:
        for at in range(0, len(ring), 2):
            x1, y1, x2, y2 = ring[at - 2], ring[at - 1], ring[at], ring[at + 1]
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                inside = not inside
    return inside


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
    """For each line, its pixels with water to the north, east, south and west: ways 0 to 3."""
    for y, line in land.items():
        neighbours = land.get(y - 1, 0), line >> 1, land.get(y + 1, 0), line << 1
        for way, beside in enumerate(neighbours):
            yield y, way, line & ~beside


def _traced(land: Lines) -> Iterator[list[Point]]:
    """Each coast's corners, with the land on the right: outlines clockwise, holes the other way."""
    starts, steps = ((0, 0), (1, 0), (1, 1), (0, 1)), ((1, 0), (0, 1), (-1, 0), (0, -1))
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
    """Visvalingam's method: drops the corner that cuts off least land, until few are left."""
    points = [point for ring in rings for point in ring]
    spans = []
    before: list[int] = []
    after: list[int] = []
    for ring in rings:
        span = range(len(before), len(before) + len(ring))
        spans.append(span)
        before += [span[-1], *span[:-1]]
        after += [*span[1:], span[0]]

    def weight(at: int) -> int:
        (ax, ay), (bx, by), (cx, cy) = points[before[at]], points[at], points[after[at]]
        return abs((bx - ax) * (cy - ay) - (cx - ax) * (by - ay))

    weights = {at: weight(at) for at in range(len(points))}
    queue = [(least, at) for at, least in weights.items()]
    heapify(queue)
    while queue and (len(weights) > MOST_POINTS or queue[0][0] <= _PIXEL**2):
        least, at = heappop(queue)
        if weights.get(at) == least:
            del weights[at]
            after[before[at]], before[after[at]] = after[at], before[at]
            for neighbour in {before[at], after[at]} - {at}:
                weights[neighbour] = weight(neighbour)
                heappush(queue, (weights[neighbour], neighbour))
    left = ([points[at] for at in span if at in weights] for span in spans)
    return [ring for ring in left if len(ring) >= 3]


def _nested(rings: list[tuple[int, ...]]) -> tuple[Rings, ...]:
    """Gives each hole to the smallest outline round it."""
    polygons = [[ring] for ring in sorted(rings, key=ring_area) if ring_area(ring) > 0]
    for hole in (ring for ring in rings if ring_area(ring) < 0):
        for polygon in polygons:
            if ring_area(polygon[0]) > -ring_area(hole) and holds(polygon[:1], *hole[:2]):
                polygon.append(hole)
                break
    return tuple(map(tuple, reversed(polygons)))
