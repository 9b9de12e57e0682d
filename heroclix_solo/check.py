"""`check`: how a file reads. Its kind is told by its content."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import define

from heroclix_solo.engine import api
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.staff import faction_of
from heroclix_solo.engine.text import counted
from heroclix_solo.files.city import read_city
from heroclix_solo.files.entry_tables import read_figures
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.kinds import GLANCE, own_kind
from heroclix_solo.files.lists.reading import describe, points_of
from heroclix_solo.files.lists.team_list import read_list_file
from heroclix_solo.files.rules import built_in_rules, load_rules
from heroclix_solo.files.saves.listing import as_utf8
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.files.tables.reading import kind_of, read_collection_file
from heroclix_solo.game.figures import owned_figures

_OF_A_FIGURE = "name rank points copies leadership staff costs feats set number tags role"


@define
class Report:
    fields: dict[str, Any]
    lines: list[str]
    warnings: Sequence[str] = ()


def command(path: Path, folder: Path, as_json: bool) -> None:
    report = check(path, folder)
    if as_json:
        print(json.dumps(report.fields | {"warnings": list(report.warnings)}))
    else:
        print(*report.lines, *(f"Warning: {warning}" for warning in report.warnings), sep="\n")


def check(path: Path, folder: Path) -> Report:
    head = b""
    with suppress(OSError):  # the reader that is chosen will say what is wrong
        if path.is_file():
            with path.open("rb") as file:
                head = file.read(GLANCE)
    text = "" if head.startswith(b"PK\x03\x04") else as_utf8(head).decode(errors="replace")
    match own_kind(text):
        case "save":
            return _save(path)
        case "city":
            return _city(path)
        case "collection":
            return _entries(read_figures(path), ())
        case "rules":
            return _rules(path)
    return _list(path, folder) if kind_of(path) == "list" else _collection(path)


def _figures(
    kind: str, title: str | None, total: int | None, entries: Sequence[Entry]
) -> dict[str, Any]:
    factions = built_in_rules().factions
    figures = [
        {field: getattr(entry, field) for field in _OF_A_FIGURE.split()}
        | {"staff": faction_of(entry, factions), "costs": [*entry.costs], "tags": [*entry.tags]}
        for entry in entries
    ]
    return {"kind": kind, "title": title, "total": total, "figures": figures}


def _list(path: Path, folder: Path) -> Report:
    notices: list[str] = []
    reading = read_list_file(path, owned_figures(folder, notices))
    lines = [
        f"{line.number:>4}  {line.text.strip()}  →  {line.taken_for}" for line in reading.lines
    ]
    total = "an unknown total" if reading.total is None else counted(reading.total, "point")
    lines.append(f"A team list of {counted(reading.cards, 'card')} and {total}.")
    fields = _figures("list", reading.title, reading.total, reading.entries)
    return Report(fields, lines, [*notices, *reading.warnings])


def _collection(path: Path) -> Report:
    imported = read_collection_file(path)
    if not imported.entries:
        cause = next(iter(imported.problems), "Give each one a row, with its name and points.")
        raise BadFile(path, f"holds no figures. {cause}")
    return _entries(imported.entries, imported.problems)


def _entries(entries: Sequence[Entry], warnings: Sequence[str]) -> Report:
    known = bool(entries) and all(entry.costs for entry in entries)
    total = points_of(entries) if known else None
    figures = counted(sum(entry.copies for entry in entries), "figure")
    lines = [*map(describe, entries), f"A collection of {figures}."]
    return Report(_figures("collection", None, total, entries), lines, warnings)


def _rules(path: Path) -> Report:
    warnings: list[str] = []
    missions = [mission.name for mission in load_rules(path, warnings).missions.values()]
    line = f"A rule file with no mistakes. Its missions: {', '.join(missions)}."
    return Report({"kind": "rules", "missions": missions}, [line], warnings)


def _city(path: Path) -> Report:
    warnings: list[str] = []
    city = read_city(path, warnings)
    sites = [site.name for site in city.sites]
    line = f"A map of {city.name}, with {counted(len(sites), 'site')}: {', '.join(sites)}."
    return Report({"kind": "city", "title": city.name, "sites": sites}, [line], warnings)


def _save(path: Path) -> Report:
    loaded = read_save(path)
    header, history = loaded.header, loaded.history
    stands, events = api.status(history.state), sum(len(s.events) for s in history.journal)
    fields = {"kind": "save", "game": header.game, "title": header.title, "stands": stands}
    line = f"A saved {header.game}, {header.title}: {stands}, after {counted(events, 'event')}."
    torn = "The last move was only half saved. The game opens at the move before it."
    return Report(
        fields | {"steps": len(history.journal), "events": events},
        [line],
        [torn] if loaded.torn else [],
    )
