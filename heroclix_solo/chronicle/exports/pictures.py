"""The map and the chart, as SVG. A team's colour comes from the page's class for its id."""

from collections.abc import Container, Iterable, Iterator, Sequence
from html import escape
from math import ceil, dist

from heroclix_solo.chronicle.standings import Snapshot
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.city.city import City, Site
from heroclix_solo.engine.war.state import War

Point = tuple[float, float]

COLOURS = 8  # The page has so many.
MARGIN = 40  # This is the space around a map.
# The chart is small enough for its type to be read on a phone. Its margins hold the axes' labels.
WIDTH, HEIGHT = 480, 395
LEFT, RIGHT, TOP, BOTTOM = 42, 24, 14, 44
MOST_ROUND_LABELS = 13


def colour(team: str | None) -> str:
    """Returns the CSS class that gives a team's or a force's colour."""
    if not team:
        return "nobody"
    number = int(team.lstrip("st"))  # An id is such as "t1" or "s1".
    return f"c{(number - 1) % COLOURS}"


def shared_land(city: City, with_cells: bool) -> str:
    """Defines the outline and the ground around each site once, for every map on the page."""
    rings = (ring for polygon in city.land for ring in polygon)
    path = "".join(f"M{' '.join(map(str, ring))}Z" for ring in rings)
    points: list[Point] = [(site.x, site.y) for site in city.sites] if with_cells else []
    cells = (
        f'<polygon id="site-{at}" points="{_points(_nearest_to(point, points, city))}"/>'
        for at, point in enumerate(points)
    )
    return (
        '<svg width="0" height="0" class="defs" aria-hidden="true"><defs>'
        f'<path id="land" d="{path}" fill-rule="evenodd" clip-rule="evenodd"/>'
        f'<clipPath id="shore"><use href="#land"/></clipPath>{"".join(cells)}</defs></svg>'
    )


def _map(city: City, label: str, ground: Iterable[str], marks: Iterable[str]) -> str:
    box = f"{-MARGIN} {-MARGIN} {city.width + 2 * MARGIN} {city.height + 2 * MARGIN}"
    return (
        f'<svg class="map" viewBox="{box}" role="img" aria-label="{escape(label)}">'
        f'<use href="#land" class="land"/><g clip-path="url(#shore)">{"".join(ground)}</g>'
        f'<use href="#land" class="coast"/>{"".join(marks)}</svg>'
    )


def _pin(site: Site, team: str | None, number: int = 0) -> str:
    shape = f'circle cx="{site.x}" cy="{site.y}" r="{31 if number else 22}"'
    label = f'<text x="{site.x}" y="{site.y + 13}">{number}</text>' if number else ""
    return f'<{shape} class="pin {colour(team)}"/>{label}'


def _ground(campaign: Campaign, taken: Container[str]) -> Iterator[str]:
    """Draws the neighbourhoods, or with no turf, what lies nearest to each location."""
    city = campaign.city
    for area in campaign.turf:
        cells = "".join(f'<use href="#site-{site}"/>' for site in area.sites)
        yield f'<g class="{_turf(area.holder, area.id in taken)}">{cells}</g>'
    places = () if campaign.turf else campaign.locations.values()
    held = {(city.sites[p.site].x, city.sites[p.site].y): p for p in places if p.holder}
    for point, place in held.items():
        cell = _points(_nearest_to(point, held, city))
        yield f'<polygon class="{_turf(place.holder, place.id in taken)}" points="{cell}"/>'


def city_map(campaign: Campaign, label: str, taken: Container[str]) -> str:
    """Each location has a pin, and the places that have just been `taken` stand out."""
    pins = (_pin(campaign.city.sites[p.site], p.holder) for p in campaign.locations.values())
    return _map(campaign.city, label, _ground(campaign, taken), pins)


def war_map(war: War, phase: int) -> str:
    """Draws each game in its winner's colour as the phase ended, with a route to its tied game."""
    sites, ground, pins = war.city.sites, [], []
    points: list[Point] = [(sites[game.site].x, sites[game.site].y) for game in war.games.values()]
    for number, (game, point) in enumerate(zip(war.games.values(), points, strict=True), 1):
        winner = war.won_by(game) if game.phase <= phase else None
        cell, taken = _points(_nearest_to(point, points, war.city)), game.phase == phase
        ground.append(f'<polygon class="{_turf(winner, taken)}" points="{cell}"/>')
        pins.append(_pin(sites[game.site], winner, number))
        if game.tied_to:
            to = sites[war.games[game.tied_to].site]
            pins.insert(0, f'<path class="route" d="M{_points([point])} {to.x},{to.y}"/>')
    return _map(war.city, f"The war after phase {phase}", ground, pins)


def _turf(holder: str | None, taken: bool) -> str:
    return f"turf {colour(holder)}{' taken' if taken else ''}"


def _nearest_to(own: Point, sites: Iterable[Point], city: City) -> list[Point]:
    """Returns the corners of the part of the city that is nearer to this site than to any other.

    It starts with the whole map, and for each other site cuts off the side that is nearer to that.
    """
    cell: list[Point] = [(0, 0), (city.width, 0), (city.width, city.height), (0, city.height)]
    for other in sites:
        # A corner's margin is below zero when the corner is nearer to the other site.
        margins = [dist(corner, other) ** 2 - dist(corner, own) ** 2 for corner in cell]
        kept: list[Point] = []
        for at, (x, y) in enumerate(cell):
            last_x, last_y = cell[at - 1]
            last_margin, margin = margins[at - 1], margins[at]
            if (last_margin < 0) != (margin < 0):  # The cut crosses this edge.
                share = last_margin / (last_margin - margin)
                kept.append((last_x + (x - last_x) * share, last_y + (y - last_y) * share))
            if margin >= 0:
                kept.append((x, y))
        cell = kept
    return cell


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def strength_chart(snapshots: Sequence[Snapshot]) -> str:
    teams = list(snapshots[-1].campaign.teams)
    highest = max(each.strength(team) for each in snapshots for team in teams)
    step = 50 * max(1, ceil(highest / 300))  # The axis has six steps at most.
    top, last = step * max(1, ceil(highest / step)), max(1, len(snapshots) - 1)

    def x(at: int) -> float:
        return LEFT + (WIDTH - LEFT - RIGHT) * at / last

    def y(points: int) -> float:
        return HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * points / top

    out = [f'<svg class="chart" viewBox="0 0 {WIDTH} {HEIGHT}" role="img"']
    out.append(' aria-label="The roster points of each team, by round">')
    for points in range(0, top + 1, step):
        out.append(f'<path class="grid" d="M{LEFT} {y(points):.0f}H{WIDTH - RIGHT}"/>')
        out.append(f'<text class="up" x="{LEFT - 7}" y="{y(points) + 5:.0f}">{points}</text>')
    for at in range(0, len(snapshots), ceil(len(snapshots) / MOST_ROUND_LABELS)):
        out.append(f'<text x="{x(at):.0f}" y="{HEIGHT - 24}">{snapshots[at].round}</text>')
    out.append(f'<text x="{x(0) / 2 + x(last) / 2:.0f}" y="{HEIGHT - 4}">round</text>')
    for team in teams:
        line = [(x(at), y(each.strength(team))) for at, each in enumerate(snapshots)]
        out.append(f'<polyline class="{colour(team)}" points="{_points(line)}"/>')
        end_x, end_y = line[-1]
        out.append(f'<circle class="pin {colour(team)}" cx="{end_x:.0f}" cy="{end_y:.0f}" r="4"/>')
    return "".join(out) + "</svg>"


def chart_key(team: str) -> str:
    """Draws a sample of the team's line, which has a dash of its own as well as a colour."""
    sample = f'<polyline class="{colour(team)}" points="1,5 35,5"/>'
    return f'<svg class="chart key" viewBox="0 0 36 10" aria-hidden="true">{sample}</svg>'
