"""Picking a city's sites, and naming those that its map leaves nameless."""

from collections import Counter
from math import atan2, hypot, tau

from heroclix_solo.engine.city.city import Site
from heroclix_solo.engine.city.geography import area, farthest
from heroclix_solo.engine.text import unused
from heroclix_solo.files.city.outline import columns_of, holds, painted, shrunk
from heroclix_solo.files.city.projection import Bounds, GridDrawing, Rings, bounds

FEWEST_SITES, MOST_SITES = 24, 100
_FEWEST_CANDIDATES, _MOST_CANDIDATES = 300, 5000  # the points from which a spread is picked
_COMPASS = ("East", "Southeast", "South", "Southwest", "West", "Northwest", "North", "Northeast")


def sites_of(grid: GridDrawing, land: tuple[Rings, ...]) -> tuple[Site, ...]:
    """Returns the map's own points, with more spread over the land if they are too few."""
    sites = list(dict.fromkeys(grid.points))
    if len(sites) > MOST_SITES:  # it may show every bus stop; named points are kept first
        named = _with_spread([], [site for site in sites if site.name], MOST_SITES)
        sites = _with_spread(named, [site for site in sites if not site.name], MOST_SITES)
    elif len(sites) < FEWEST_SITES:
        sites = _with_spread(sites, _inland(land), FEWEST_SITES)
    return _named(sites, grid)


def _with_spread(sites: list[Site], candidates: list[Site], count: int) -> list[Site]:
    """Adds the candidates that lie farthest apart, until there are `count` sites."""
    # If there are too many to compare, every second one will do, or every third and so on.
    candidates = candidates[:: len(candidates) // _MOST_CANDIDATES + 1]
    points, taken = [each.point for each in candidates], [each.point for each in sites]
    return sites + [candidates[at] for at in farthest(points, count - len(sites), taken)]


def _inland(land: tuple[Rings, ...]) -> list[Site]:
    """Returns nameless sites on the land, clear of the shore unless the land is all shore."""
    for pixel in (25, 11, 5, 3, 1):  # The pixels get finer, until there are enough of them.
        lines = painted(land, 1 / pixel)
        if area(shrunk(lines)) >= _FEWEST_CANDIDATES:
            lines = shrunk(lines)
            break
    points = [
        Site("", x * pixel + pixel // 2, y * pixel + pixel // 2)
        for y, line in sorted(lines.items())
        for x in columns_of(line)
    ]
    corner_x, corner_y, *_ = land[0][0]
    points = points or [Site("", corner_x, corner_y)]
    return points * (FEWEST_SITES // len(points) + 1)  # on a speck of land, sites share points


def _named(sites: list[Site], grid: GridDrawing) -> tuple[Site, ...]:
    """Names the nameless for the district that they stand in, and makes every name differ."""
    districts = [(name, bounds([rings[0]]), rings) for name, rings in grid.districts if name]

    def district_of(site: Site) -> tuple[str, Bounds]:
        """Returns the name and bounds of the smallest district that the site stands in."""
        spot = Bounds(site.x, site.y, site.x, site.y)
        around = [
            (name, box)
            for name, box, rings in districts
            if box.meets(spot) and holds(rings, site.x, site.y)
        ]
        whole_map = ("", Bounds(0, 0, grid.width, grid.height))
        return min(around, key=lambda each: each[1].width * each[1].height, default=whole_map)

    homes = [district_of(site) for site in sites]
    sites_in = Counter(name for name, _ in homes)
    named: list[Site] = []
    for site, (district, box) in zip(sites, homes, strict=True):
        taken = {other.name for other in named}
        name = site.name
        if not name:
            taken |= {other.name for other in sites}
            options = _compass_names(site, district, box)
            if district and sites_in[district] == 1:
                options.insert(0, district)
            name = next((option for option in options if option not in taken), options[0])
        named.append(Site(unused(name, taken), site.x, site.y, district))
    return tuple(named)


def _compass_names(site: Site, district: str, box: Bounds) -> list[str]:
    """Returns names for where a site lies in its district, the plainest first."""
    # Each of these is 0 in the district's middle, and -1 or 1 at its edges.
    across = (2 * site.x - box.least_x - box.most_x) / max(box.width, 1)
    down = (2 * site.y - box.least_y - box.most_y) / max(box.height, 1)
    way = _COMPASS[round(atan2(down, across) / tau * 8) % 8]
    plain = f"{way} {district or 'Side'}"
    if hypot(across, down) < 0.25:
        return [f"Central {district}" if district else "Downtown", f"Inner {plain}"]
    finer = "Inner" if hypot(across, down) < 0.7 else "Outer"
    return [plain, f"{finer} {plain}", f"{'Upper' if down < 0 else 'Lower'} {plain}"]
