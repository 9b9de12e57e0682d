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
_MEMBERS = {"featurecollection": "features", "geometrycollection": "geometries"}
_LINES = ("linestring", "multilinestring")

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
    """Turns a geometry's coordinates into "shapes" as soon as it is parsed, or None if wrong.

    Left as lists, those of a large file would take a gigabyte.
    """
    if (kind := _kind(table)) in _DEPTHS:
        coordinates, table["shapes"] = table.pop("coordinates", None), None
        with suppress(TypeError, ValueError, LookupError, OverflowError):
            table["shapes"] = _shapes(coordinates, _DEPTHS[kind])
    return table


def _shapes(coordinates: Any, depth: int) -> list[list["array[float]"]]:
    if coordinates in (None, [], [None, None]):  # as portals write a missing geometry
        return []
    if depth in (_DEPTHS["multipoint"], _DEPTHS["multipolygon"]):
        return [shape for part in coordinates for shape in _shapes(part, depth - 1)]
    rings = [_ring(ring) for ring in (coordinates if depth else [[coordinates]])]
    return [[ring for ring in rings if ring]] if rings and rings[0] else []


def _ring(positions: Any) -> "array[float]":
    ring = array("d", [float(value) for x, y, *_ in positions for value in (x, y)])
    sound = all(type(position) is list for position in positions) and isfinite(sum(ring))
    if not sound or max(map(abs, ring), default=0) > _FARTHEST:
        raise ValueError
    return ring


def _geometries(
    item: Any, properties: dict[str, Any], number: int
) -> Iterator[tuple[dict[str, Any], dict[str, Any], int]]:
    """Yields each geometry, with its feature's properties and number."""
    if isinstance(item, list):
        for at, member in enumerate(item, 1):
            yield from _geometries(member, properties, number or at)
    elif isinstance(item, dict):
        kind = _kind(item)
        if kind in _DEPTHS or ("coordinates" in item and kind not in (*_LINES, "feature")):
            yield item, properties, number
        elif kind in _MEMBERS:
            yield from _geometries(item.get(_MEMBERS[kind]), properties, number)
        elif kind == "feature" or "geometry" in item:
            own = item.get("properties")
            yield from _geometries(item.get("geometry"), own if type(own) is dict else {}, number)


def _text_values(tables: Iterable[dict[str, Any]]) -> dict[str, list[str]]:
    """Returns each property's different values that have a letter in them. A code is no name."""
    found: dict[str, dict[str, None]] = {}
    for table in tables:
        for key, value in table.items():
            if isinstance(value, str) and any(map(str.isalpha, value[:LONGEST_NAME])):
                found.setdefault(key, {})[one_line(value[:LONGEST_NAME])] = None
    return {key: list(values) for key, values in found.items()}


def _name_keys(values: dict[str, list[str]]) -> list[str]:
    """Returns the properties that name a feature: the plain ones, then the most varied."""
    plain = [key for word in _PLAIN_KEYS for key in values if identity(key) == word]
    portal = [key for key in values if _PORTAL_KEY.search(key.lower()) and key not in plain]
    if not plain and not portal:  # whatever it is called, its values look like names
        for key, texts in values.items():
            if 2 * len(list(filter(_LIKE_A_NAME.fullmatch, texts))) > max(2, len(texts)):
                portal.append(key)
    return (plain + sorted(portal, key=lambda key: -len(values[key])))[:_MOST_NAME_KEYS]


def _first_text(table: dict[str, Any], keys: Iterable[str]) -> str:
    texts = (one_line(value[:1000]) for key in keys if isinstance(value := table.get(key), str))
    return next(filter(None, texts), "")


def _numbered(properties: dict[str, Any]) -> str:
    """A point may be called 42. A district's number is only a code, and would name no site."""
    named = (value for key, value in properties.items() if identity(key) in _PLAIN_KEYS)
    number = next((value for value in named if type(value) in (int, float)), "")
    return str(number).removesuffix(".0")[:LONGEST_NAME]


def _as_words(label: str) -> str:
    return one_line(re.sub(r"[_-]|\d{5,}", " ", label))


def _why_no_shape(geometry: dict[str, Any], where: str) -> str:
    kind, cure = (
        str(geometry.get("type"))[:40],
        "Redraw it or remove it, for example at geojson.io.",
    )
    if _kind(geometry) in _DEPTHS:
        return f"the coordinates of {where} do not make a {kind}. {cure}"
    return f"{where} is of type “{kind}”, which GeoJSON does not have. {cure}"


def _why_no_land(top: dict[str, Any]) -> str:
    if top.get("type") == "Topology":
        return "is TopoJSON. Open it at geojson.io, and save it as GeoJSON."
    if "spatialReference" in top:
        return "is Esri JSON. Download the map as GeoJSON instead."
    return "has no polygons, and points and lines make no land. Draw an area at geojson.io."
