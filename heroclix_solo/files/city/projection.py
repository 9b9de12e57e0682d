"""From longitudes and latitudes, or projected coordinates, to the city's grid.

A ring is flat, as x, y, x, y..., so `ring[0::2]` are its xs and `ring[1::2]` its ys. A polygon's
first ring is its outline, and any others are holes.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby
from math import cos, radians
from typing import NamedTuple

from heroclix_solo.engine.city.city import SPAN, Site
from heroclix_solo.engine.records import record
from heroclix_solo.files.city.geojson import Drawing, Shape

Rings = tuple[tuple[int, ...], ...]

_MAINLAND = 0.95  # the largest polygons are the mainland, up to this share of all the land


class Bounds(NamedTuple):
    least_x: float
    least_y: float
    most_x: float
    most_y: float

    @property
    def width(self) -> float:
        return self.most_x - self.least_x

    @property
    def height(self) -> float:
        return self.most_y - self.least_y

    def meets(self, other: "Bounds") -> bool:
        across = self.least_x <= other.most_x and other.least_x <= self.most_x
        return across and self.least_y <= other.most_y and other.least_y <= self.most_y


@record
class GridDrawing:
    """A drawing on the grid, still with all its detail. North is at the top, where y is 0."""

    width: int
    height: int
    districts: list[tuple[str, Rings]]  # each with its name
    points: list[Site]


def ring_area(ring: Sequence[float]) -> float:
    """Returns the area by the shoelace formula. It is positive if the ring runs clockwise."""
    sides = range(0, len(ring), 2)  # Each runs from the corner before to the corner at that index.
    return sum((ring[at] + ring[at - 2]) * (ring[at + 1] - ring[at - 1]) for at in sides) / 2


def bounds(rings: Sequence[Sequence[float]]) -> Bounds:
    xs, ys = [ring[0::2] for ring in rings], [ring[1::2] for ring in rings]
    return Bounds(min(map(min, xs)), min(map(min, ys)), max(map(max, xs)), max(map(max, ys)))


def _outlines(shapes: Iterable[Shape]) -> list[Sequence[float]]:
    return [shape.rings[0] for shape in shapes]


def project(drawing: Drawing) -> GridDrawing | None:
    """Scales the drawing so that its longer side spans the grid, or returns None if it has none."""
    in_degrees = _settle_degrees(drawing)
    near = _surroundings(drawing.polygons)
    polygons = [shape for shape in drawing.polygons if near.meets(bounds(shape.rings))]
    near_points = [shape for shape in drawing.points if near.meets(bounds(shape.rings))]
    west, south, east, north = bounds(_outlines(polygons + near_points))
    # A degree of longitude shrinks away from the equator.
    squeeze = cos(radians((south + north) / 2)) if in_degrees else 1
    longer = max((east - west) * squeeze, north - south)
    if longer < 1e-9:
        return None
    y_scale = SPAN / longer
    x_scale = y_scale * squeeze
    width = max(1, round((east - west) * x_scale))
    height = max(1, round((north - south) * y_scale))

    def on_grid(ring: Sequence[float]) -> tuple[int, ...]:
        """A stray point goes to the edge, and corners that fall together become one."""
        xs = [min(max(round((x - west) * x_scale), 0), width) for x in ring[0::2]]
        ys = [min(max(round((north - y) * y_scale), 0), height) for y in ring[1::2]]
        points = [point for point, _ in groupby(zip(xs, ys, strict=True))]
        if len(points) > 1 and points[0] == points[-1]:
            points.pop()
        return tuple(chain.from_iterable(points))

    districts = [(shape.name, tuple(map(on_grid, shape.rings))) for shape in polygons]
    points = [Site(each.name, x, y) for each in drawing.points for x, y in map(on_grid, each.rings)]
    return GridDrawing(width, height, districts, points)


def _settle_degrees(drawing: Drawing) -> bool:
    """Tells whether the coordinates are degrees, and if so mends their order in place.

    The numbers tell better than a `crs` does, since files often omit it or keep a stale one.
    """
    rings = [ring for shape in drawing.polygons + drawing.points for ring in shape.rings]
    west, south, east, north = bounds(_outlines(drawing.polygons))
    farthest_x, farthest_y = max(-west, east), max(-south, north)
    # No latitude is beyond 90, so such a small map has its latitudes first.
    if farthest_x <= 90 < farthest_y <= 180 and north - south < 10:
        for ring in rings:
            ring[0::2], ring[1::2] = ring[1::2], ring[0::2]
        return True
    if farthest_x > 720 or farthest_y > 90:
        return False
    # A map that seems to go round the world, with nothing in the middle, is on the date line.
    if east - west > 340 and all(abs(x) > 150 for ring in rings for x in ring[0::2]):
        for ring in rings:
            for at in range(0, len(ring), 2):
                ring[at] %= 360
    return True


def _surroundings(polygons: list[Shape]) -> Bounds:
    """Returns the room round the mainland. Far islands beyond it would only shrink the map."""
    sized = [(abs(ring_area(ring)), ring) for ring in _outlines(polygons)]
    area_left = _MAINLAND * sum(size for size, _ in sized)
    mainland = []
    for size, ring in sorted(sized, key=lambda each: -each[0]):
        mainland.append(ring)
        area_left -= size
        if area_left < 0:
            break
    west, south, east, north = bounds(mainland)
    margin = max(east - west, north - south)
    return Bounds(west - margin, south - margin, east + margin, north + margin)
