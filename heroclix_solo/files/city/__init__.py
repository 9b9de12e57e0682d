"""Turning a GeoJSON file into the small, flat city that a save keeps.

`geojson` finds the shapes, `projection` puts them on the city's grid, `outline` simplifies the
coast, and `sites` picks and names the places where battles are fought.
"""

from functools import cache
from pathlib import Path

from heroclix_solo.data import DATA
from heroclix_solo.engine.city.city import City
from heroclix_solo.files.city.geojson import parse
from heroclix_solo.files.city.outline import simplified
from heroclix_solo.files.city.projection import project
from heroclix_solo.files.city.sites import sites_of
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.text_file import MEGABYTE, read_text

LARGEST = 30 * MEGABYTE
_NEW_YORK = DATA / "new-york.geojson"


@cache
def new_york() -> City:
    return city_from(_NEW_YORK.read_text(encoding="utf-8"), _NEW_YORK)


def read_city(path: Path, warnings: list[str], named_by: str | None = None) -> City:
    """Reads a map. Its places are named by the property `named_by`, or else by the likeliest."""
    return city_from(read_text(path, warnings, LARGEST), path, named_by)


def namings(path: Path) -> dict[str, list[str]]:
    """Returns the properties that could give names, the likeliest first, with sample values."""
    return parse(read_text(path, [], LARGEST), path).namings


def city_from(text: str, path: Path, named_by: str | None = None) -> City:
    """Reads a GeoJSON text. The path is for messages, and names a city that has no other name."""
    drawing = parse(text, path, named_by)
    grid = project(drawing)
    land = simplified([rings for _, rings in grid.districts]) if grid else ()
    if not grid or not land:
        raise BadFile(path, "has only polygons too thin to stand on. Draw the land as an area.")
    return City(drawing.name, grid.width, grid.height, land, sites_of(grid, land), drawing.credit)
