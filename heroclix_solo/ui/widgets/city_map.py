"""The city in half blocks, with its territories, routes and named markers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from attrs import frozen
from rich.cells import cell_len
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from heroclix_solo.engine.campaign.city import City
from heroclix_solo.engine.campaign.geography import nearest_sites, raster
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.ui.theme import FLASH, band_style, colour_of
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.text import clickable, forms, styled

LEAST_ROWS = 9  # in which a city can be recognised


@frozen
class Marker:
    id: str
    site: int
    side: str | None
    names: tuple[str, ...]  # the first that finds room is shown


@frozen
class Territory:
    site: int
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


def location_markers(campaign: Campaign) -> Iterator[Marker]:
    for place in campaign.locations.values():
        if campaign.is_headquarters(place) and place.owner:
            team = forms(campaign.teams[place.owner].name)[1:]
            names = (*(f"{name} HQ" for name in team), "HQ")
        else:
            names = (place.name, place.name.split()[0], place.name[:4])
        yield Marker(place.id, place.site, place.holder, names)


def campaign_view(campaign: Campaign) -> MapView:
    return MapView(campaign.city, tuple(location_markers(campaign)))


class CityMap(Fitted):
    DEFAULT_CSS = "CityMap { height: 1fr; }"

    view: reactive[MapView | None] = reactive(None)
    selected: reactive[str | None] = reactive(None)  # a marker's id

    class Picked(Message):
        def __init__(self, marker: str) -> None:
            super().__init__()
            self.marker = marker

    def action_pick(self, marker: str) -> None:
        self.post_message(self.Picked(marker))

    def lines(self, width: int, height: int) -> Sequence[Content]:
        if self.view is None or height < LEAST_ROWS:
            return []
        lines = list(_land(self.view.city, self.view.territories, self.view.routes, width, height))
        cells = raster(self.view.city, width, height).cells
        taken: set[tuple[int, int]] = set()
        for marker in self.view.markers:
            chosen = marker.id == self.selected
            if found := _room_for(marker, *cells[marker.site], width, height, taken):
                name, x, y = found
                label = (
                    styled(f"▶{name}◀", FLASH)
                    if chosen
                    else styled(f" {name} ", band_style(marker.side))
                )
                lines[y] = _over(lines[y], clickable(label, f"pick({marker.id!r})"), x)
        return lines


def _room_for(
    marker: Marker, column: int, row: int, width: int, height: int, taken: set[tuple[int, int]]
) -> tuple[str, int, int] | None:
    """A name and a place near its site that no other label has. It is then taken."""
    for downs in ((0, 1, -1), (2, -2, 3, -3)):
        for name in marker.names:
            length = cell_len(name) + 2
            if length > max(6, width * 2 // 5):
                continue
            x = max(0, min(column - length // 2, width - length))
            for y in (row + down for down in downs):
                cells = {(x + step, y) for step in range(length)}
                if 0 <= y < height and not cells & taken:
                    taken |= cells
                    return name, x, y
    return None


def _over(line: Content, label: Content, x: int) -> Content:
    """What is under a label is single cells, but an earlier label may hold wide letters."""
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
    picture = raster(city, width, height)
    tints = {t.site: colour_of(t.side, "bright" if t.bright else "turf") for t in territories}
    nearest = nearest_sites(city, width, height, tuple(tints))
    pixels = [
        [
            ("$land" if site is None else tints[site]) if land else ""
            for land, site in zip(*line, strict=True)
        ]
        for line in zip(picture.land, nearest, strict=True)
    ]
    for route in routes:
        (x0, y0), (x1, y1) = picture.pixels[route.start], picture.pixels[route.end]
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(steps + 1):
            x, y = x0 + round((x1 - x0) * step / steps), y0 + round((y1 - y0) * step / steps)
            pixels[y][x] = colour_of(route.side)
    return [
        Content.assemble(
            *(
                _cells(*pair, len(list(run)))
                for pair, run in groupby(zip(tops, bottoms, strict=True))
            )
        )
        for tops, bottoms in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def _cells(top: str, bottom: str, count: int) -> tuple[str, str]:
    """The land is always the glyph, so it shows on a terminal without colours too."""
    if top and bottom:
        return ("█" * count, top) if top == bottom else ("▀" * count, f"{top} on {bottom}")
    return ("▀" if top else "▄" if bottom else " ") * count, top or bottom
