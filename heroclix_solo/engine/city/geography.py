"""Spreading locations over a city, and fitting the city to a terminal.

A cell of the terminal is two square pixels, one above the other. While a picture is worked out,
each of its lines is one integer, whose bit `x` is the pixel `x` from the left.
"""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from math import ceil, dist, inf

from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.records import record

Point = tuple[int, int]
Polygon = Iterable[Sequence[int]]  # an outline and its holes, each as x, y, x, y...
Pixels = tuple[tuple[int | None, ...], ...]  # by y and x: a site, or None on water
Lines = dict[int, int]  # by y: one bit for each pixel of land. An empty line may be missing.

_ISLET = 12  # Land of fewer pixels than this is an islet.
_SURVEY = 64, 32  # Borders are found on a picture of this many columns and rows.
_CROSSROADS = 3  # A site that touches this many others is no dead end.
_BORDER = 2  # Sites that meet along fewer pixels than this only share a corner.


@record
class Raster:
    """A city in half blocks. The cell (column, row) shows `land[2 * row]` over the next line."""

    land: tuple[tuple[bool, ...], ...]  # [y][x]
    cells: tuple[Point, ...]  # each site's column and row
    pixels: tuple[Point, ...]  # each site's x and y


def spread(
    city: City, count: int, taken: Iterable[int] = (), preferred: Container[int] = ()
) -> tuple[int, ...]:
    """Choose sites that are far from each other and from those taken.

    Those in `preferred` come first. No site is used again while another is free.
    """
    sites, uses = range(len(city.sites)), Counter(taken)
    chosen: list[int] = []
    while sites and len(chosen) < count:
        fewest = min(uses[site] for site in sites)
        free = [site for site in sites if uses[site] == fewest]
        free = [site for site in free if site in preferred] or free
        used = [site for site in sites if uses[site] > fewest]
        picks = farthest_sites(city, free, count - len(chosen), used)
        uses.update(picks)
        chosen += picks
    return tuple(chosen)


def farthest_sites(
    city: City, among: Sequence[int], count: int, avoid: Iterable[int] = ()
) -> list[int]:
    """Choose up to `count` of these sites, far from each other and from `avoid`."""
    points = [site.point for site in city.sites]
    picks = farthest([points[site] for site in among], count, [points[site] for site in avoid])
    return [among[at] for at in picks]


def central_site(city: City, among: Sequence[int]) -> int:
    """Return whichever of these sites is nearest to all the others."""
    points = [city.sites[site].point for site in among]
    return min(among, key=lambda site: sum(dist(city.sites[site].point, p) for p in points))


def farthest(points: Sequence[Point], count: int, avoid: Iterable[Point] = ()) -> list[int]:
    """Choose up to `count` points, by index. Each is the farthest from `avoid` and those before."""
    room = dict.fromkeys(range(len(points)), inf)  # from each point to the nearest that is taken

    def keep_from(taken: Point) -> None:
        for at, distance in room.items():
            room[at] = min(distance, dist(points[at], taken))

    for point in avoid:
        keep_from(point)
    chosen: list[int] = []
    while room and len(chosen) < count:
        best = max(room, key=room.__getitem__)
        chosen.append(best)
        del room[best]
        keep_from(points[best])
    return chosen


@lru_cache(maxsize=8)
def raster(city: City, columns: int, rows: int) -> Raster:
    """Draw the city, fitted and centred in that many cells."""
    width, height = max(columns, 1), 2 * max(rows, 1)
    scale, left, top = _fitting(city, width, height)
    lines = _with_rivers(_landmasses(city, scale, left, top))
    land = tuple(tuple(has(lines, x, y) for x in range(width)) for y in range(height))
    pixels = tuple(
        (_within(left + site.x * scale, width), _within(top + site.y * scale, height))
        for site in city.sites
    )
    return Raster(land, tuple((x, y // 2) for x, y in pixels), pixels)


@lru_cache(maxsize=8)
def site_pixels(city: City, columns: int, rows: int) -> Pixels:
    """Give each pixel of land to the nearest site in its polygon, or else the nearest of all."""
    picture = raster(city, columns, rows)
    scale, left, top = _fitting(city, len(picture.land[0]), len(picture.land))
    spots = [(left + site.x * scale - 0.5, top + site.y * scale - 0.5) for site in city.sites]
    exact = [(fill(polygon, scale, left, top), sites) for polygon, sites in _settled(city)]
    # A grown copy of each comes next, so that a pixel of the shore stays with its own bank.
    regions = [*exact, *((grown(lines), sites) for lines, sites in exact)]

    def nearest(x: int, y: int) -> int:
        own = (sites for lines, sites in regions if has(lines, x, y))
        return min(next(own, range(len(spots))), key=lambda site: dist(spots[site], (x, y)))

    return tuple(
        tuple(nearest(x, y) if is_land else None for x, is_land in enumerate(line))
        for y, line in enumerate(picture.land)
    )


@lru_cache(maxsize=4)
def _settled(city: City) -> list[tuple[Polygon, Sequence[int]]]:
    """List the polygons that have sites in them, each with those sites."""
    found: list[tuple[Polygon, Sequence[int]]] = []
    for polygon in city.land:
        lines = fill(polygon, 1)
        if inside := [at for at, s in enumerate(city.sites) if has(lines, s.x, s.y)]:
            found.append((polygon, inside))
    return found


@lru_cache(maxsize=4)
def touching(city: City) -> frozenset[tuple[int, int]]:
    """Find the pairs of sites, both ways round, that share a border or face each other on water."""
    pixels = site_pixels(city, *_SURVEY)
    lines = (*pixels, *zip(*pixels, strict=True))
    border = Counter(frozenset(pair) for line in lines for pair in pairwise(line))
    points = [site.point for site in city.sites]

    def facing(a: Point, b: Point) -> bool:
        """Say whether no site is in the circle between them. Such pairs connect the whole city."""
        return all((x - a[0]) * (x - b[0]) + (y - a[1]) * (y - b[1]) >= 0 for x, y in points)

    pairs = [
        (a, b)
        for a, b in combinations(range(len(points)), 2)
        if border[frozenset((a, b))] >= _BORDER or facing(points[a], points[b])
    ]
    return frozenset(pairs) | {(b, a) for a, b in pairs}


def crossroads(city: City) -> set[int]:
    """Find the landmarks that are no dead end."""
    ways = Counter(site for site, _ in touching(city))
    return {site for site in city.landmarks if ways[site] >= _CROSSROADS}


def _fitting(city: City, width: int, height: int) -> tuple[float, float, float]:
    """Return the scale, left and top that centre the city in that many pixels."""
    scale = min(width / max(city.width, 1), height / max(city.height, 1))
    return scale, (width - city.width * scale) / 2, (height - city.height * scale) / 2


def fill(polygon: Polygon, scale: float, left: float = 0, top: float = 0) -> Lines:
    """Find the pixels whose centres are inside a polygon.

    Each edge flips every pixel to its left, so those inside are flipped an odd number of times.
    """
    lines: Lines = {}
    for ring in polygon:
        xs = [x * scale + left - 0.5 for x in ring[0::2]]
        ys = [y * scale + top - 0.5 for y in ring[1::2]]
        below = list(map(ceil, ys))  # the first line at or below each corner
        for at in range(len(below)):
            if below[at - 1] == below[at]:
                continue
            a, b = (at - 1, at) if below[at - 1] < below[at] else (at, at - 1)
            slope = (xs[b] - xs[a]) / (ys[b] - ys[a])
            for y in range(below[a], below[b]):
                crossing = max(0, ceil(xs[a] + (y - ys[a]) * slope))
                lines[y] = lines.get(y, 0) ^ ((1 << crossing) - 1)
    return {y: line for y, line in lines.items() if line}


def has(lines: Lines, x: int, y: int) -> bool:
    """Say whether this pixel is set."""
    return bool(lines.get(y, 0) >> x & 1)


def area(lines: Lines) -> int:
    return sum(map(int.bit_count, lines.values()))


def grown(land: Lines) -> Lines:
    """Add every pixel that touches the land, even at a corner."""
    wider: Lines = {}
    for y, line in land.items():
        for near in (y - 1, y, y + 1):
            wider[near] = wider.get(near, 0) | line | line << 1 | line >> 1
    return wider


def _within(position: float, size: int) -> int:
    return max(0, min(int(position), size - 1))


def _landmasses(city: City, scale: float, left: float, top: float) -> list[Lines]:
    """Draw the polygons, joining those that overlap or share a corner, as districts do."""
    masses: list[tuple[Lines, Lines, set[Point]]] = []  # the pixels, first sample and corners
    for polygon in city.land:
        # Each pixel is sampled twice, so that a narrow spit stays in one piece.
        # Only the first tells an overlap, as the two may fall on opposite banks.
        sample = fill(polygon, scale, left - 0.2, top - 0.2)
        lines = _union(sample, fill(polygon, scale, left + 0.2, top + 0.2))
        corners = {point for ring in polygon for point in zip(ring[0::2], ring[1::2], strict=True)}
        apart = []
        for mass in masses:
            their_lines, their_sample, their_corners = mass
            if corners.isdisjoint(their_corners) and not _overlap(sample, their_sample):
                apart.append(mass)
            else:
                lines, sample = _union(lines, their_lines), _union(sample, their_sample)
                corners |= their_corners
        masses = [*apart, (lines, sample, corners)]
    return [lines for lines, _, _ in masses]


def _with_rivers(masses: list[Lines]) -> Lines:
    """Join the landmasses, with water between them however narrow. The larger bank gives way."""
    land: Lines = {}
    banks: Lines = {}
    # An islet is not worth a bite out of the mainland, so it comes last and gives way itself.
    for mass in sorted(masses, key=lambda mass: (area(mass) < _ISLET, area(mass))):
        kept = {y: line & ~banks.get(y, 0) for y, line in mass.items()}
        land, banks = _union(land, kept), _union(banks, grown(kept))
    # A lone pixel of water is a creek or a sliver between districts, and looks like a fault.
    return {
        y: line | (line << 1 & line >> 1 & land.get(y - 1, 0) & land.get(y + 1, 0))
        for y, line in land.items()
    }


def _union(one: Lines, other: Lines) -> Lines:
    return one | {y: line | one.get(y, 0) for y, line in other.items()}


def _overlap(one: Lines, other: Lines) -> bool:
    return any(line & other.get(y, 0) for y, line in one.items())
