"""Dials as HCRealms posts them and HCUnits stores them, and the role that a dial shows."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from heroclix_solo.engine.figures import RANK_WORDS, Entry, Role
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity, one_line
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.text_file import bare_json

POSTED = re.compile(r"(?i)\[(?:dial|click|slot)[\]=]|Range ?:|Keywords? ?:")
_SLOTS = ("speed", "attack", "defense", "damage")
# The powers that bear on a role, by their slot and their colour on a posted dial.
_COLOURS = {
    "speed": {"red": "flurry", "green": "charge", "gray": "runningshot"},
    "attack": {"red": "bladesclawsfangs", "gray": "telekinesis"},
    "defense": {"yellow": "defend", "blue": "barrier"},
    "damage": {
        "red": "rangedcombatexpert",
        "orange": "battlefury",
        "yellow": "support",
        "green": "enhancement",
        "blue": "probabilitycontrol",
        "purple": "closecombatexpert",
        "pink": "empower",
        "brown": "perplex",
        "gray": "leadership",
    },
}
_CLOSE = {"charge", "flurry", "bladesclawsfangs", "closecombatexpert", "battlefury"}
_RANGED = {"runningshot", "rangedcombatexpert"}
_HELPING = {
    "telekinesis",
    "probabilitycontrol",
    "perplex",
    "enhancement",
    "empower",
    "defend",
    "barrier",
}
_SHOOTING_RANGE = 4

Click = tuple[set[str], int]  # its powers, and its damage


def with_posted_dial(entry: Entry, post: str) -> Entry:
    """The entry, with what the lines below its name say."""
    clicks: list[Click] = []
    for click in post.lower().replace("grey", "gray").split("[click]")[1:]:
        slots = re.findall(r"\[slot(?:=(\w{1,20}))?\](\d{0,2})", click)
        if len(slots) == len(_SLOTS):
            colours = zip(_SLOTS, (colour for colour, _ in slots), strict=True)
            powers = {_COLOURS[slot].get(colour, "") for slot, colour in colours}
            clicks.append((powers, int(slots[-1][1] or 0)))
    reach = re.search(r"(?im)^Range ?: *(\d{1,2})", post)
    keywords = re.search(r"(?im)^Keywords? ?:(.*)", post)
    tags = re.split("[,;]", keywords[1]) if keywords else []
    return _with_dial(entry, int(reach[1]) if reach else None, clicks, tags)


def _with_dial(
    entry: Entry, reach: int | None, clicks: list[Click], keywords: Sequence[str]
) -> Entry:
    tags = (one_line(word).lower() for word in (*entry.tags, *keywords))
    return evolve(
        entry,
        tags=tuple(dict.fromkeys(tag for tag in tags if tag not in ("", "none"))),
        leadership=entry.leadership or any("leadership" in powers for powers, _ in clicks),
        role=entry.role or _role(reach, *(clicks[0] if clicks else (set(), 0))),
    )


def _role(reach: int | None, powers: set[str], damage: int) -> Role | None:
    """By the first click, on which a figure takes the field."""
    if "support" in powers or (powers & _HELPING and damage < 2):
        return "support"
    if reach is None:
        return None
    prefers_close = bool(powers & _CLOSE) and not powers & _RANGED
    return "shooter" if reach >= _SHOOTING_RANGE and not prefers_close else "brawler"


def holds_units(text: str) -> bool:
    keyed = re.search(r'"(?:unit_id|point_values)"\s*:', text)
    return bool(keyed) and bare_json(text).lstrip().startswith(("[", "{"))


def stored_units(text: str, source: str) -> Iterator[tuple[Entry, str, str]]:
    """Each unit, with its type, and its costs as they stand, for a table to check."""
    try:
        units = list(_units(json.loads(bare_json(text), strict=False)))
    except (ValueError, RecursionError) as error:
        cause = (
            f"is damaged JSON ({getattr(error, 'msg', 'it cannot be read')}). Copy it again, whole."
        )
        raise BadFile(source, cause, getattr(error, "lineno", None)) from None
    for unit in units:
        kinds = [_text(unit, "rarity"), *(set(_texts(unit, "properties")) - {"unique"})]
        rank = next((RANK_WORDS[kind] for kind in kinds if kind in RANK_WORDS), None)
        entry = Entry(
            _text(unit, "name"),
            rank=rank,
            set=_text(unit, "set_id"),
            number=_text(unit, "collector_number"),
        )
        clicks = [
            (
                {identity(_text(click, f"{slot}_power")) for slot in _SLOTS},
                _number(click, "damage_value") or 0,
            )
            for click in _list(unit, "dial")
            if isinstance(click, dict)
        ]
        entry = _with_dial(entry, _number(unit, "unit_range"), clicks, _texts(unit, "keywords"))
        yield entry, _text(unit, "type"), " or ".join(_texts(unit, "point_values"))


def _units(found: Any) -> Iterator[dict[str, Any]]:
    if isinstance(found, dict) and ("unit_id" in found or "point_values" in found):
        yield found
    elif isinstance(found, dict | list):
        for part in found.values() if isinstance(found, dict) else found:
            yield from _units(part)


def _text(table: dict[str, Any], key: str) -> str:
    return "" if table.get(key) is None else one_line(str(table[key]))


def _number(table: dict[str, Any], key: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,2}", text := _text(table, key)) else None


def _list(table: dict[str, Any], key: str) -> list[Any]:
    value = table.get(key)
    return value if isinstance(value, list) else [] if value is None else [value]


def _texts(table: dict[str, Any], key: str) -> list[str]:
    return [one_line(str(value)) for value in _list(table, key)]
