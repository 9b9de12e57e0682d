"""The city in half blocks, with its territories, routes and named markers."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from attrs import frozen
from rich.cells import cell_len
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from heroclix_solo.engine.campaign.state import Campaign, Location, Neighbourhood
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.city.geography import raster, site_pixels
from heroclix_solo.ui.theme import FAINT, FLASH, MUTED, band_style, colour_of
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.text import bare, clickable, forms, initials, styled

LEAST_ROWS = 11  # in which a city can be recognised
LOCATION, CONQUEST = "◆", "⚑"


@frozen
class Marker:
    id: str
    site: int
    side: str | None
    names: tuple[str, ...]  # the first that finds room is shown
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

    def marker(place: Location | Neighbourhood, names: tuple[str, ...], bright: bool) -> Marker:
        holder = campaign.teams[place.holder].name if place.holder else ""
        return Marker(place.id, place.site, place.holder, names, bright, holder)

    if not campaign.turf:
        markers = (marker(p, _names(campaign, p), True) for p in campaign.locations.values())
        return MapView(campaign.city, tuple(markers))
    labels = (marker(a, _area_names(campaign, a), a.id in open_to_attack) for a in campaign.turf)
    turf = (Territory(area.sites, area.holder, area.id in open_to_attack) for area in campaign.turf)
    return MapView(campaign.city, tuple(labels), tuple(turf))


def _area_names(campaign: Campaign, area: Neighbourhood) -> tuple[str, ...]:
    """Return a neighbourhood's labels, longest first, each with a sign of what stands in it."""
    place, last = next(iter(campaign.locations_in(area)), None), campaign.last_conquest
    flag = f" {CONQUEST}" if last and last.neighbourhood == area.id else ""
    names = [name + flag for name in (*forms(area.name), initials(area.name))]
    if place is None:
        return tuple(names)
    if campaign.is_headquarters(place):
        return (*(f"{name} HQ" for name in names), "HQ")
    return (f"{names[0]}: {place.name}", *(f"{name} {LOCATION}" for name in names))


def _names(campaign: Campaign, place: Location) -> tuple[str, ...]:
    if campaign.is_headquarters(place) and place.owner:
        return (*(f"{name} HQ" for name in forms(campaign.teams[place.owner].name)[1:]), "HQ")
    return place.name, place.name.split()[0], place.name[:4]


class CityMap(Fitted):
    DEFAULT_CSS = "CityMap { height: 1fr; }"

    view: reactive[MapView | None] = reactive(None)
    selected: reactive[str | None] = reactive(None)  # a marker's id

    @dataclass
    class Picked(Message):
        marker: str

    def action_pick(self, marker: str) -> None:
        self.post_message(self.Picked(marker))

    def lines(self, width: int, height: int) -> Sequence[Content]:
        if self.view is None or height < LEAST_ROWS:
            return []
        lines = list(_land(self.view.city, self.view.territories, self.view.routes, width, height))
        cells = raster(self.view.city, width, height).cells
        taken: set[tuple[int, int]] = set()
        for marker in sorted(self.view.markers, key=lambda marker: not marker.bright):
            whose = initials(bare(marker.holder)) if self.app.no_color else ""
            names = [f"{name} ({whose})" if whose else name for name in marker.names]
            if found := _room_for(names, *cells[marker.site], width, height, taken):
                name, x, y = found
                quiet = f"auto on {colour_of(marker.side, 'turf')}"
                label = (
                    styled(f" {name} ", band_style(marker.side))
                    if marker.bright
                    else styled(name, quiet)
                )
                if marker.id == self.selected:
                    label = styled(f"▶{name}◀", FLASH)
                lines[y] = _over(
                    lines[y],
                    clickable(label, f"pick({marker.id!r})"),
                    x if label.plain != name else x + 1,
                )
        crowded = height < (30 if self.view.routes else 16)  # they would stray from their land
        for district, column, row in () if crowded else _districts(self.view.city, cells):
            if found := _room_for([district.upper()], column, row, width, height, taken):
                name, x, y = found
                lines[y] = _over(
                    lines[y],
                    styled(name, MUTED if self.view.territories else f"{MUTED} on $land"),
                    x + 1,
                )
        return lines


def _districts(city: City, cells: Sequence[tuple[int, int]]) -> Iterator[tuple[str, int, int]]:
    """Yield each district's name, with the column and the row in the middle of its sites."""
    for district in dict.fromkeys(site.district for site in city.sites if site.district):
        own = [
            cell for cell, site in zip(cells, city.sites, strict=True) if site.district == district
        ]
        yield district, sum(x for x, _ in own) // len(own), sum(y for _, y in own) // len(own)


def _room_for(
    names: Sequence[str],
    column: int,
    row: int,
    width: int,
    height: int,
    taken: set[tuple[int, int]],
) -> tuple[str, int, int] | None:
    """Find a name and a place near its site that no other label has, and add it to `taken`."""
    for downs in ((0, 1, -1), (2, -2, 3, -3)):
        for name in names:
            length = cell_len(name) + 2
            if length > max(6, width // 2):
                continue
            x = max(0, min(column - length // 2, width - length))
            for y in (row + down for down in downs):
                cells = {(x + step, y) for step in range(length)}
                if 0 <= y < height and not cells & taken:
                    taken |= cells
                    return name, x, y
    return None


def _over(line: Content, label: Content, x: int) -> Content:
    """Write the label over the line, from this cell. The line may hold wide letters."""
    before = line.truncate(x, pad=True)
    return before + label + line[len(line.truncate(x + label.cell_length)) :]


@lru_cache(maxsize=16)
def _land(
    city: City,
    territories: tuple[Territory, ...],
    routes: tuple[Route, ...],
    width: int,
    height: int,
) -> list[Content]:
    """Draw the land, its territories and the routes. A cell is two pixels, one above the other."""
    picture = raster(city, width, height)
    pixels = [["$land" if dry else "" for dry in line] for line in picture.land]
    territory_at: dict[int | None, Territory] = {
        site: each for each in territories for site in each.sites
    }
    sites = site_pixels(city, width, height) if territories else []
    held = [[territory_at.get(site) for site in line] for line in sites]
    for y, line in enumerate(held):
        for x, here in enumerate(line):
            if here:
                before = (line[max(0, x - 1)], held[max(0, y - 1)][x])
                border = any(other and other is not here for other in before)
                pixels[y][x] = (
                    "" if border else colour_of(here.side, "bright" if here.bright else "turf")
                )
    for route in routes:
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
