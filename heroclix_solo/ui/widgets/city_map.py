"""The city in half blocks, with its territories, routes and named markers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from attrs import frozen
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from heroclix_solo.engine.campaign import turf
from heroclix_solo.engine.campaign.captives import Place, held_in
from heroclix_solo.engine.campaign.state import Campaign, Location
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.city.geography import raster, site_pixels
from heroclix_solo.ui.theme import FAINT, FLASH, band_style, colour_of
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.labels import Label, Land, placed, short_names
from heroclix_solo.ui.widgets.text import bare, clickable, initials, styled

LEAST_ROWS = 11  # in which a city can be recognised
LOCATION, CAPTIVE = "⌂", "#"


@frozen
class Marker:
    id: str
    site: int
    side: str | None
    names: tuple[str, ...]  # the ways to write it, of which one is shown
    bright: bool = True
    holder: str = ""  # by name, for where its colour does not show


@frozen
class Territory:
    sites: tuple[int, ...]
    side: str | None
    bright: bool = False  # it stands out from the rest


@frozen
class Route:
    start: int
    end: int
    side: str | None


@frozen
class MapView:
    city: City
    markers: tuple[Marker, ...] = ()
    territories: tuple[Territory, ...] = ()
    routes: tuple[Route, ...] = ()


def campaign_view(campaign: Campaign, open_to_attack: Collection[str] = ()) -> MapView:
    """Return what the map shows. With turf, one marker stands for all of a neighbourhood."""

    def marker(place: Place, names: Sequence[str], signs: str, bright: bool) -> Marker:
        holder = campaign.teams[place.holder].name if place.holder else ""
        signs += f" {CAPTIVE}" if held_in(campaign, place) else ""
        signed = tuple(name + signs for name in names)
        return Marker(place.id, place.site, place.holder, signed, bright, holder)

    markers = []
    if not campaign.turf:
        named = {place: _name(campaign, place) for place in campaign.locations.values()}
        ways = short_names(list(named.values()))
        for place, name in named.items():
            is_home = campaign.is_headquarters(place)
            markers.append(marker(place, ways[name], " HQ" if is_home else "", True))
        return MapView(campaign.city, tuple(markers))
    ways = short_names([area.name for area in campaign.turf])
    for area in campaign.turf:
        inside = f" {LOCATION}" if campaign.locations_in(area) else ""
        signs = " HQ" if turf.is_home(campaign, area) else inside
        markers.append(marker(area, ways[area.name], signs, area.id in open_to_attack))
    land = (Territory(area.sites, area.holder, area.id in open_to_attack) for area in campaign.turf)
    return MapView(campaign.city, tuple(markers), tuple(land))


def _name(campaign: Campaign, place: Location) -> str:
    """A Headquarters goes by its team's name."""
    if campaign.is_headquarters(place) and place.owner:
        return bare(campaign.teams[place.owner].name)
    return place.name


class Picture(NamedTuple):
    lines: list[Content]
    labels: list[tuple[Marker, Label]]


class CityMap(Fitted):
    DEFAULT_CSS = "CityMap { height: 1fr; }"

    view: reactive[MapView | None] = reactive(None)
    selected: reactive[str | None] = reactive(None, repaint=False, init=False)  # a marker's id

    @dataclass
    class Picked(Message):
        marker: str

    def action_pick(self, marker: str) -> None:
        self.post_message(self.Picked(marker))

    def watch_selected(self, before: str | None, now: str | None) -> None:
        """Only the rows of the two labels are painted again."""
        for marker, label in self._picture(*self.size).labels:
            if marker.id in (before, now):
                self.refresh(Region(0, label.y, self.size.width, 1))

    def lines(self, width: int, height: int) -> Sequence[Content]:
        picture = self._picture(width, height)
        lines = list(picture.lines)
        for marker, label in picture.labels:
            if marker.id == self.selected:
                lines[label.y] = _with_label(lines[label.y], marker, label, selected=True)
        return lines

    def _picture(self, width: int, height: int) -> Picture:
        if self.view is None or height < LEAST_ROWS:
            return Picture([], [])
        return _drawn(self.view, width, height, self.app.no_color)


@lru_cache(maxsize=16)
def _drawn(view: MapView, width: int, height: int, no_colour: bool) -> Picture:
    """Draw the map with nothing selected. With no colours, a label says whose its place is."""
    named = []
    for marker in view.markers:
        whose = f" ({initials(bare(marker.holder))})" if no_colour and marker.holder else ""
        named.append((marker.site, tuple(name + whose for name in marker.names)))
    areas = tuple(each.sites for each in view.territories)
    places = _labels(view.city, tuple(named), areas, width, height)
    labels = [(view.markers[at], label) for at, label in places.items()]
    lines = _land(view, width, height)
    for marker, label in labels:
        lines[label.y] = _with_label(lines[label.y], marker, label, selected=False)
    return Picture(lines, labels)


@lru_cache(maxsize=16)
def _labels(
    city: City,
    named: tuple[tuple[int, tuple[str, ...]], ...],
    areas: tuple[tuple[int, ...], ...],
    width: int,
    height: int,
) -> dict[int, Label]:
    """Place a label for each site and its names. An area is the sites of one territory."""
    area_of = {site: area for area in areas for site in area}
    lands: dict[tuple[int, ...], Land] = {}
    for y, line in enumerate(site_pixels(city, width, height)[::2] if areas else ()):
        for x, site in enumerate(line):
            if site in area_of:
                lands.setdefault(area_of[site], set()).add((x, y))
    points = raster(city, width, height).cells
    wanted = [(names, lands.get(area_of.get(site, ()), {points[site]})) for site, names in named]
    return placed(wanted, width, height)


def _with_label(line: Content, marker: Marker, label: Label, selected: bool) -> Content:
    """Write the marker's label over the line, which may hold wide letters."""
    name, x, _ = label
    if selected:
        text = styled(f"▶{name}◀", FLASH)
    elif marker.bright:
        text = styled(f" {name} ", band_style(marker.side))
    else:
        text, x = styled(name, f"auto on {colour_of(marker.side, 'turf')}"), x + 1
    after = line[len(line.truncate(x + text.cell_length)) :]
    return line.truncate(x, pad=True) + clickable(text, f"pick({marker.id!r})") + after


def _land(view: MapView, width: int, height: int) -> list[Content]:
    """Draw the land, its territories and the routes. A cell is two pixels, one above the other."""
    picture = raster(view.city, width, height)
    pixels = [["$land" if dry else "" for dry in line] for line in picture.land]
    territory_at: dict[int | None, Territory] = {
        site: each for each in view.territories for site in each.sites
    }
    sites = site_pixels(view.city, width, height) if view.territories else []
    held = [[territory_at.get(site) for site in line] for line in sites]
    for y, line in enumerate(held):
        above = held[max(0, y - 1)]
        for x, here in enumerate(line):
            if here is None:
                continue
            if (line[max(0, x - 1)] or here) is here and (above[x] or here) is here:
                pixels[y][x] = colour_of(here.side, "bright" if here.bright else "turf")
            else:
                pixels[y][x] = ""  # a border, as another territory is to its left or above it
    for route in view.routes:
        (x0, y0), (x1, y1) = picture.pixels[route.start], picture.pixels[route.end]
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(steps + 1):
            x, y = x0 + round((x1 - x0) * step / steps), y0 + round((y1 - y0) * step / steps)
            pixels[y][x] = colour_of(route.side) if route.side else FAINT
    lines = []
    for tops, bottoms in zip(pixels[::2], pixels[1::2], strict=True):
        runs = groupby(zip(tops, bottoms, strict=True))
        lines.append(Content.assemble(*(_cells(*pair, len(list(run))) for pair, run in runs)))
    return lines


def _cells(top: str, bottom: str, count: int) -> tuple[str, str]:
    """Return a run of like cells. Land is the glyph, so that it shows without colours too."""
    if top and bottom:
        return ("█" * count, top) if top == bottom else ("▀" * count, f"{top} on {bottom}")
    return ("▀" if top else "▄" if bottom else " ") * count, top or bottom
