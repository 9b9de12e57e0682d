"""Turning a GeoJSON file into the small, flat city that a save keeps, with its sites."""

from collections import Counter
from functools import cache
from math import atan2, hypot, tau
from pathlib import Path

from heroclix_solo.engine.city.city import City, Site
from heroclix_solo.engine.city.geography import Point, area, farthest
from heroclix_solo.engine.text import unused
from heroclix_solo.files.city.geojson import parse
from heroclix_solo.files.city.outline import columns_of, holds, painted, shrunk, simplified
from heroclix_solo.files.city.projection import Box, Plan, Rings, bounds, project
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.text_file import MEGABYTE, read_text

__all__ = ["city_from", "namings", "new_york", "read_city"]

LARGEST = 30 * MEGABYTE
FEWEST_SITES, MOST_SITES = 24, 100
_CANDIDATES = 300, 5000
_COMPASS = ("East", "Southeast", "South", "Southwest", "West", "Northwest", "North", "Northeast")
_NEW_YORK = Path(__file__).parents[2] / "data" / "new-york.geojson"


@cache
def new_york() -> City:
    return city_from(_NEW_YORK.read_text(encoding="utf-8"), _NEW_YORK)


def read_city(path: Path, named_by: str | None = None) -> City:
    """`named_by` is the property that names the districts and points, if not the likeliest."""
    return city_from(read_text(path, [], LARGEST), path, named_by)


def namings(path: Path) -> dict[str, list[str]]:
    """The properties that could name them, the likeliest first, each with a few of its values."""
    return parse(read_text(path, [], LARGEST), path).namings


def city_from(text: str, path: Path, named_by: str | None = None) -> City:
    """The city in a GeoJSON text. The path names it in messages, and if it has no other name."""
    drawing = parse(text, path, named_by)
    plan = project(drawing)
    land = simplified([rings for _, rings in plan.districts]) if plan else ()
    if not plan or not land:
        raise BadFile(path, "has only polygons too thin to stand on. Draw the land as an area.")
    return City(drawing.name, plan.width, plan.height, land, _sites(plan, land), drawing.credit)


def _sites(plan: Plan, land: tuple[Rings, ...]) -> tuple[Site, ...]:
    """The map's own points, and more spread over the land if they are too few."""
    sites = _not_too_many(list(dict.fromkeys(plan.points)))
    if len(sites) < FEWEST_SITES:
        inland = _inland(land)
        picks = farthest(inland, FEWEST_SITES - len(sites), [(site.x, site.y) for site in sites])
        sites += [Site("", *inland[at]) for at in picks]
    return _named(sites, plan)


def _not_too_many(sites: list[Site]) -> list[Site]:
    """Of a map of every bus stop, keeps a spread. Named points come before the others."""
    if len(sites) <= MOST_SITES:
        return sites
    kept: list[Site] = []
    for named in (True, False):
        group = [site for site in sites if bool(site.name) == named]
        group = group[:: len(group) // _CANDIDATES[1] + 1]
        points, taken = ([(site.x, site.y) for site in each] for each in (group, kept))
        kept += [group[at] for at in sorted(farthest(points, MOST_SITES - len(kept), taken))]
    return kept


def _inland(land: tuple[Rings, ...]) -> list[Point]:
    """Points on the land, and clear of the shore unless the land is all shore."""
    for pixel in (25, 11, 5, 3, 1):
        lines = painted(land, 1 / pixel)
        if area(inner := shrunk(lines)) >= _CANDIDATES[0]:
            lines = inner
            break
    points = [
        (x * pixel + pixel // 2, y * pixel + pixel // 2)
        for y, line in sorted(lines.items())
        for x in columns_of(line)
    ]
    points = points[:: len(points) // _CANDIDATES[1] + 1] or [(land[0][0][0], land[0][0][1])]
    return points * (FEWEST_SITES // len(points) + 1)


def _named(sites: list[Site], plan: Plan) -> tuple[Site, ...]:
    """Names the nameless for the district that they stand in, and makes every name differ."""
    districts = [(name, bounds(rings[:1]), rings) for name, rings in plan.districts if name]
    # Where one district lies over another, the smaller says more.
    districts.sort(key=lambda each: (each[1][2] - each[1][0]) * (each[1][3] - each[1][1]))

    def home(site: Site) -> tuple[str, Box]:
        for name, box, rings in districts:
            near = box[0] <= site.x <= box[2] and box[1] <= site.y <= box[3]
            if near and holds(rings, site.x, site.y):
                return name, box
        return "", (0, 0, plan.width, plan.height)

    homes = [home(site) for site in sites]
    sharing = Counter(name for name, _ in homes)
    given = {site.name for site in sites}
    named: list[Site] = []
    for site, (district, box) in zip(sites, homes, strict=True):
        taken = {other.name for other in named}
        if not site.name:
            taken |= given
        alone = [district] if district and sharing[district] == 1 else []
        options = [site.name] if site.name else alone + _quarters(site, district, box)
        name = next((option for option in options if option not in taken), options[0])
        named.append(Site(unused(name, taken), site.x, site.y, district))
    return tuple(named)


def _quarters(site: Site, district: str, box: Box) -> list[str]:
    """Names for where a site lies in its district, plainest first."""
    across = (2 * site.x - box[0] - box[2]) / max(box[2] - box[0], 1)
    down = (2 * site.y - box[1] - box[3]) / max(box[3] - box[1], 1)
    way = _COMPASS[round(atan2(down, across) / tau * 8) % 8]
    plain = f"{way} {district or 'Side'}"
    if hypot(across, down) < 0.25:
        return [f"Central {district}" if district else "Downtown", f"Inner {plain}"]
    finer = "Inner" if hypot(across, down) < 0.7 else "Outer"
    return [plain, f"{finer} {plain}", f"{'Upper' if down < 0 else 'Lower'} {plain}"]
