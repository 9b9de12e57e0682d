"""Finding the polygons and points of a GeoJSON file, and their names."""

import json
import re
from array import array
from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import isfinite
from pathlib import Path
from typing import Any

from heroclix_solo.engine.records import record
from heroclix_solo.engine.text import identity, one_line
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.text_file import bare_json

LONGEST_NAME = 60
_FARTHEST = 1e12  # beyond any projection's coordinates, and far from overflowing

# How many lists deep the positions of a geometry lie.
_DEPTHS = {"point": 0, "multipoint": 1, "polygon": 2, "multipolygon": 3}
# The key under which each kind of collection holds its members.
_MEMBERS = {"featurecollection": "features", "geometrycollection": "geometries"}
_LINE_KINDS = ("linestring", "multilinestring")

# Properties that may hold a name: the plain ones in order, and then whatever portals call them.
_PLAIN_KEYS = ("name", "title", "label", "nom", "nombre", "nome", "naam", "namn", "navn", "nazwa")
_PORTAL_KEY = re.compile(
    r"name|^nom|nm$|neigh|hood|district|boro|community|ward|quart|barrio|bezirk|suburb|station"
)
_MOST_NAME_KEYS = 40
_LIKE_A_NAME = re.compile(r"(?![a-z])[^\W\d_](?:[^\W\d_]|[ .,'’&/-]){3,}")


@record
class Shape:
    """A polygon, or a point as one ring of one position. A ring is flat: x, y, x, y..."""

    name: str
    rings: list["array[float]"]


@record
class Drawing:
    name: str
    credit: str
    polygons: list[Shape]
    points: list[Shape]
    namings: dict[str, list[str]]  # each property that holds text, and its first few values


def parse(text: str, path: Path, named_by: str | None = None) -> Drawing:
    """Returns the map's polygons and points, each with the name that its feature gives it."""
    try:
        root = json.loads(bare_json(text), object_hook=_compact, strict=False)
        found = list(_geometries(root, {}, 0))
    except json.JSONDecodeError as error:
        cure = "Save it again as GeoJSON, for example from geojson.io."
        raise BadFile(path, f"is not GeoJSON ({error.msg}). {cure}", error.lineno) from None
    except (RecursionError, ValueError):
        cure = "is nested too deep, or has too long a number. Save it again as GeoJSON."
        raise BadFile(path, cure) from None

    values = _text_values(properties for _, properties, _ in found)
    keys = [named_by, *_name_keys(values)] if named_by else _name_keys(values)

    polygons: list[Shape] = []
    points: list[Shape] = []
    for geometry, properties, number in found:
        name = _first_text(properties, keys)[:LONGEST_NAME].strip()
        if _kind(geometry) not in _DEPTHS or geometry["shapes"] is None:
            where = f"feature {number or 1} ({name})" if name else f"feature {number or 1}"
            raise BadFile(path, _why_no_shape(geometry, where))
        if "point" in _kind(geometry):
            points += (Shape(name or _numbered(properties), rings) for rings in geometry["shapes"])
        else:
            polygons += (Shape(name, rings) for rings in geometry["shapes"])

    top = root if isinstance(root, dict) else {}
    if not polygons:
        raise BadFile(path, _why_no_land(top))
    credit = _first_text(top, ("credit", "attribution", "copyright"))[:200]
    namings = {key: values[key][:4] for key in (*keys, *values) if key in values}
    return Drawing(_title(top, polygons, path), credit, polygons, points, namings)


def _title(top: dict[str, Any], polygons: list[Shape], path: Path) -> str:
    """Returns the map's own name, or else the one name of all its land, or else its file's."""
    title = _first_text(top, _PLAIN_KEYS)
    if "_" in title:  # it is the id of a portal's layer
        title = "" if re.search(r"\d|[A-Z]{3}", title) else _as_words(title)
    names = {shape.name for shape in polygons}
    if not title and len(names) == 1:
        title = names.pop()
    title = (title or _as_words(path.stem) or "The City")[:LONGEST_NAME]
    return title.title() if title.islower() else title  # data sets often name a city "berlin"


def _kind(table: dict[str, Any]) -> str:
    kind = table.get("type")
    return identity(kind[:40]) if isinstance(kind, str) else ""


def _compact(table: dict[str, Any]) -> dict[str, Any]:
    """Replaces a geometry's "coordinates" with "shapes", which are None if they make no sense.

    The parser calls this on each object as it is read. Left as lists, the coordinates of a large
    file would take a gigabyte.
    """
    kind = _kind(table)
    if kind in _DEPTHS:
        coordinates = table.pop("coordinates", None)
        table["shapes"] = None
        with suppress(TypeError, ValueError, LookupError, OverflowError):
            table["shapes"] = _shapes(coordinates, _DEPTHS[kind])
    return table


def _shapes(coordinates: Any, depth: int) -> list[list["array[float]"]]:
    """Returns the rings of each polygon or point in the coordinates."""
    if coordinates in (None, [], [None, None]):  # Portals write a missing geometry in these ways.
        return []
    if depth in (_DEPTHS["multipoint"], _DEPTHS["multipolygon"]):
        return [shape for part in coordinates for shape in _shapes(part, depth - 1)]
    if depth == _DEPTHS["point"]:
        return [[_ring([coordinates])]]
    rings = [_ring(ring) for ring in coordinates]
    has_outline = rings and rings[0]
    return [[ring for ring in rings if ring]] if has_outline else []


def _ring(positions: Any) -> "array[float]":
    """Flattens the positions. It raises an error unless each is a list of usable numbers."""
    ring = array("d", [float(value) for x, y, *_ in positions for value in (x, y)])
    is_sound = all(type(position) is list for position in positions) and isfinite(sum(ring))
    if not is_sound or max(map(abs, ring), default=0) > _FARTHEST:
        raise ValueError
    return ring


def _geometries(
    item: Any, properties: dict[str, Any], number: int
) -> Iterator[tuple[dict[str, Any], dict[str, Any], int]]:
    """Yields each geometry, with its feature's properties and its place in the outermost list.

    `properties` and `number` are those found so far on the way down to the `item`.
    """
    if isinstance(item, list):
        for at, member in enumerate(item, 1):
            yield from _geometries(member, properties, number or at)
    elif isinstance(item, dict):
        kind = _kind(item)
        if kind in _DEPTHS or ("coordinates" in item and kind not in (*_LINE_KINDS, "feature")):
            yield item, properties, number
        elif kind in _MEMBERS:
            yield from _geometries(item.get(_MEMBERS[kind]), properties, number)
        elif kind == "feature" or "geometry" in item:
            own = item.get("properties")
            yield from _geometries(item.get("geometry"), own if type(own) is dict else {}, number)


def _text_values(tables: Iterable[dict[str, Any]]) -> dict[str, list[str]]:
    """Returns each property's different values that have a letter in them. A code is no name."""
    found: dict[str, dict[str, None]] = {}  # Each inner dict is a set that keeps its order.
    for table in tables:
        for key, value in table.items():
            if isinstance(value, str) and any(map(str.isalpha, value[:LONGEST_NAME])):
                found.setdefault(key, {})[one_line(value[:LONGEST_NAME])] = None
    return {key: list(values) for key, values in found.items()}


def _name_keys(values: dict[str, list[str]]) -> list[str]:
    """Returns the properties that name a feature: the plain ones, then the most varied."""
    plain = [key for word in _PLAIN_KEYS for key in values if identity(key) == word]
    portal = [key for key in values if _PORTAL_KEY.search(key.lower()) and key not in plain]
    if not plain and not portal:
        # Then any property will do, if at least two of its values, and most, look like names.
        for key, texts in values.items():
            names = [text for text in texts if _LIKE_A_NAME.fullmatch(text)]
            if len(names) > max(1, len(texts) / 2):
                portal.append(key)
    return (plain + sorted(portal, key=lambda key: -len(values[key])))[:_MOST_NAME_KEYS]


def _first_text(table: dict[str, Any], keys: Iterable[str]) -> str:
    """Returns the text under the first of the keys that has any."""
    for key in keys:
        value = table.get(key)
        if isinstance(value, str) and (text := one_line(value[:1000])):
            return text
    return ""


def _numbered(properties: dict[str, Any]) -> str:
    """Returns a name that is a number. A point may be called 42, but a district's is a code."""
    named = (value for key, value in properties.items() if identity(key) in _PLAIN_KEYS)
    number = next((value for value in named if type(value) in (int, float)), "")
    return str(number).removesuffix(".0")[:LONGEST_NAME]


def _as_words(label: str) -> str:
    return one_line(re.sub(r"[_-]|\d{5,}", " ", label))


def _why_no_shape(geometry: dict[str, Any], where: str) -> str:
    kind = str(geometry.get("type"))[:40]
    cure = "Redraw it or remove it, for example at geojson.io."
    if _kind(geometry) in _DEPTHS:
        return f"the coordinates of {where} do not make a {kind}. {cure}"
    return f"{where} is of type “{kind}”, which GeoJSON does not have. {cure}"


def _why_no_land(top: dict[str, Any]) -> str:
    if top.get("type") == "Topology":
        return "is TopoJSON. Open it at geojson.io, and save it as GeoJSON."
    if "spatialReference" in top:
        return "is Esri JSON. Download the map as GeoJSON instead."
    return "has no polygons, and points and lines make no land. Draw an area at geojson.io."
