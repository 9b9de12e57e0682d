"""JSON as a table: each object in a list is a row, and its keys are the headings."""

import json
import re
from collections.abc import Iterator
from typing import Any

from heroclix_solo.engine.figures import RANK_WORDS
from heroclix_solo.engine.text import identity
from heroclix_solo.files.dials import SLOTS, Dial
from heroclix_solo.files.errors import BadContent
from heroclix_solo.files.tables.table import (
    ABOVE,
    FigureTable,
    Outcome,
    TableRow,
    check_size,
    clean_cell,
    leadership_cell,
)
from heroclix_solo.files.tables.values import use_in
from heroclix_solo.files.text_file import bare_json

_OPENS_AN_OBJECT = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:')
_TYPES_OF_FIGURE = ("character", "bystander", "vehicle")  # as HCUnits names them


def json_table(text: str) -> FigureTable | None:
    """Returns None if the text is not JSON."""
    text = bare_json(text)
    if not _OPENS_AN_OBJECT.match(text):
        return None
    try:
        document = json.loads(text, strict=False)
        objects = list(_objects(document))
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it cannot be read")
        line = getattr(error, "lineno", None)
        raise BadContent(f"is damaged JSON ({cause}). Copy it again, whole.", line) from None
    if not objects:
        raise BadContent("is JSON with no list of figures. Export them as CSV, or as text.")
    header = tuple(dict.fromkeys(key for cells in objects for key in cells))
    check_size(len(objects), len(header))
    rows = tuple(
        TableRow(number, tuple(cells.get(key, "") for key in header))
        for number, cells in enumerate(objects, 1)
    )
    above = []
    if isinstance(document, dict) and "name" in document and not _is_unit(document):  # a team's
        above.append(Outcome(TableRow(0, (_text(document["name"]),)), ABOVE))
    return FigureTable(header, rows, tuple(above))


def _objects(value: Any, section: str = "") -> Iterator[dict[str, str]]:
    """Yields each row's cells by heading. Its section is its list's key, such as "sideline"."""
    if isinstance(value, dict) and not _is_unit(value):
        for key, part in value.items():
            yield from _objects(part, key)
    else:
        for each in _tables_in(value):
            cells = {key: _text(part) for key, part in each.items()}
            if _is_unit(each):
                cells |= _unit_cells(each)
            yield cells | {"section": section if use_in(section) else ""}


def _is_unit(value: dict[str, Any]) -> bool:
    return "unit_id" in value or "point_values" in value


def _unit_cells(unit: dict[str, Any]) -> dict[str, str]:
    """Returns the cells that have to be worked out from a unit of HCUnits."""
    kind, properties = _text(unit.get("type")), _text(unit.get("properties")).split("; ")
    is_token = kind == "bystander" and not _text(unit.get("point_values", "?"))
    is_unknown = kind and kind not in _TYPES_OF_FIGURE and not use_in(kind)
    if is_token or is_unknown or "team_up" in properties:
        kind = "other card"
    # As a property, "unique" is a rule of play. Only as a rarity is it a rank.
    words = [_text(unit.get("rarity")), *(word for word in properties if word != "unique")]
    dial = _dial_of(unit)
    return {
        "type": kind,
        "rank": next((word for word in words if word in RANK_WORDS), ""),
        "rarity": "",
        "leadership": leadership_cell(dial.has_leadership, dial.has_late_leadership),
        "role": dial.role or "",
        "powers": ", ".join(dial.starting_powers),
    }


def _dial_of(unit: dict[str, Any]) -> Dial:
    clicks = _tables_in(unit.get("dial"))
    powers = [
        {slot: identity(_text(click.get(f"{slot}_power"))) for slot in SLOTS} for click in clicks
    ]
    specials = [
        (_text(special.get("type")), _text(special.get("powers", special.get("description"))))
        for special in _tables_in(unit.get("special_powers"))
    ]
    damage = _small_number(clicks[0].get("damage_value")) if clicks else None
    return Dial(powers, specials, _small_number(unit.get("unit_range")), damage or 0)


def _tables_in(value: Any) -> list[dict[str, Any]]:
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, dict)]


def _small_number(value: Any) -> int | None:
    return int(value) if re.fullmatch("[0-9]{1,2}", str(value)) else None


def _text(value: Any) -> str:
    """Returns a value as one cell. An object within a row, such as equipment, gives its cost."""
    if isinstance(value, dict):
        return _text(value.get("point_value"))
    if isinstance(value, list):
        return "; ".join(filter(None, map(_text, value)))
    return "" if value is None else clean_cell(str(value))
