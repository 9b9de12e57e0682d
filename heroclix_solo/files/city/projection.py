"""From longitudes and latitudes, or projected coordinates, to the city's grid."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby
from math import cos, radians
from operator import mul

from heroclix_solo.engine.city.city import SPAN, Site
from heroclix_solo.engine.records import record
from heroclix_solo.files.city.geojson import Drawing, Shape

Box = tuple[float, float, float, float]  # least x, least y, most x, most y
Rings = tuple[tuple[int, ...], ...]

_MAINLAND = 0.95  # of the area


@record
class Plan:
    """The drawing on the grid, with all its detail."""

    width: int
    height: int
    districts: list[tuple[str, Rings]]  # each with its name
    points: list[Site]


def ring_area(ring: Sequence[float]) -> float:
    """Positive for a ring that runs clockwise on the grid."""
    xs, ys = [x - ring[0] for x in ring[0::2]], [y - ring[1] for y in ring[1::2]]
    return float(sum(map(mul, xs, ys[1:])) - sum(map(mul, ys, xs[1:]))) / 2


def bounds(rings: Iterable[Sequence[float]]) -> Box:
    boxes = [(min(r[0::2]), min(r[1::2]), max(r[0::2]), max(r[1::2])) for r in rings]
    west, south, east, north = zip(*boxes, strict=True)
    return min(west), min(south), max(east), max(north)


def project(drawing: Drawing) -> Plan | None:
    """None if the land has no extent."""
    in_degrees = _settle_degrees(drawing)
    reach = _reach(drawing.polygons)
    polygons = [shape for shape in drawing.polygons if _meets(shape, reach)]
    framed = polygons + [shape for shape in drawing.points if _meets(shape, reach)]
    west, south, east, north = bounds(shape.rings[0] for shape in framed)
    # A degree of longitude shrinks away from the equator.
    squeeze = cos(radians((south + north) / 2)) if in_degrees else 1
    longer = max((east - west) * squeeze, north - south)
    if longer < 1e-9:
        return None
    across, down = SPAN / longer * squeeze, SPAN / longer
    width, height = max(1, round((east - west) * across)), max(1, round((north - south) * down))

    def on_grid(ring: Sequence[float]) -> tuple[int, ...]:
        xs = [round((x - west) * across) for x in ring[0::2]]
        ys = [round((north - y) * down) for y in ring[1::2]]
        if min(*xs, *ys) < 0 or max(xs) > width or max(ys) > height:  # a stray goes to the edge
            xs, ys = [min(max(x, 0), width) for x in xs], [min(max(y, 0), height) for y in ys]
        points = [point for point, _ in groupby(zip(xs, ys, strict=True))]
        if len(points) > 1 and points[0] == points[-1]:
            points.pop()
        return tuple(chain.from_iterable(points))

    districts = [(shape.name, tuple(map(on_grid, shape.rings))) for shape in polygons]
    points = [Site(each.name, x, y) for each in drawing.points for x, y in map(on_grid, each.rings)]
    return Plan(width, height, districts, points)


def _settle_degrees(drawing: Drawing) -> bool:
    """Whether the coordinates are degrees. If so, puts them in one unbroken east-north order.

    The numbers tell better than a `crs` does, since files often omit it or keep a stale one.
    """
    rings = [ring for shape in drawing.polygons + drawing.points for ring in shape.rings]
    west, south, east, north = bounds(shape.rings[0] for shape in drawing.polygons)
    wide, high = max(-west, east), max(-south, north)
    if wide <= 90 < high <= 180 and north - south < 10:  # a city with its latitude first
        for ring in rings:
            ring[0::2], ring[1::2] = ring[1::2], ring[0::2]
        return True
    if wide > 720 or high > 90:
        return False
    if east - west > 340 and all(abs(x) > 150 for ring in rings for x in ring[0::2]):
        for ring in rings:  # it lies across the date line
            for at in range(0, len(ring), 2):
                ring[at] %= 360
    return True


def _reach(polygons: list[Shape]) -> Box:
    """Room round the mainland. Specks beyond it, such as far islands, would shrink the map."""
    areas = [abs(ring_area(shape.rings[0])) for shape in polygons]
    wanted, mainland = sum(areas) * _MAINLAND, []
    for at in sorted(range(len(polygons)), key=lambda at: -areas[at]):
        mainland.append(polygons[at].rings[0])
        if (wanted := wanted - areas[at]) < 0:
            break
    west, south, east, north = bounds(mainland)
    margin = max(east - west, north - south)
    return west - margin, south - margin, east + margin, north + margin


def _meets(shape: Shape, box: Box) -> bool:
    west, south, east, north = bounds(shape.rings[:1])
    return east >= box[0] and north >= box[1] and west <= box[2] and south <= box[3]
