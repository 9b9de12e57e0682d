"""`check`: how a file reads. Its kind is told by its content."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import define

from heroclix_solo.engine import api
from heroclix_solo.engine.figures import Entry, lowered
from heroclix_solo.engine.powers import suggested_role
from heroclix_solo.engine.staff import faction_of
from heroclix_solo.engine.text import counted
from heroclix_solo.files.city import read_city
from heroclix_solo.files.entry_tables import read_figures
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.kinds import GLANCE, own_kind
from heroclix_solo.files.lists.reading import describe, total_of
from heroclix_solo.files.lists.team_list import read_list_file
from heroclix_solo.files.rules import built_in_rules, load_rules
from heroclix_solo.files.saves.listing import as_utf8
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.files.tables.reading import kind_of, read_collection_file
from heroclix_solo.game.figures import owned_figures

_FIGURE_FIELDS = "name rank points copies leadership staff costs feats set number tags role powers"


@define
class Checked:
    """What is printed: the `fields` as JSON, or else the `lines`, and the warnings with either."""

    fields: dict[str, Any]
    lines: list[str]
    warnings: Sequence[str] = ()


def command(path: Path, folder: Path, as_json: bool) -> None:
    checked = check(path, folder)
    if as_json:
        print(json.dumps(checked.fields | {"warnings": checked.warnings}))
    else:
        print(*checked.lines, *(f"Warning: {warning}" for warning in checked.warnings), sep="\n")


def check(path: Path, folder: Path) -> Checked:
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
            return _collection(read_figures(path), ())
        case "rules":
            return _rules(path)
    if kind_of(path) == "list":
        return _list(path, folder)
    imported = read_collection_file(path)
    if not imported.entries:
        raise BadFile(path, f"holds no figures. {' '.join(imported.problems[:1])}")
    return _collection(imported.entries, imported.problems)


def _figures(
    kind: str, title: str | None, total: int | None, entries: Sequence[Entry]
) -> dict[str, Any]:
    factions = built_in_rules().factions
    figures = [
        {field: getattr(entry, field) for field in _FIGURE_FIELDS.split()}
        | {"staff": faction_of(entry, factions), "tags": lowered(entry.tags)}
        | {"role": entry.role or suggested_role(entry.powers)}
        for entry in entries
    ]
    return {"kind": kind, "title": title, "total": total, "figures": figures}


def _list(path: Path, folder: Path) -> Checked:
    notices: list[str] = []
    reading = read_list_file(path, owned_figures(folder, notices))
    lines = [f"{line.number:>4}  {line.text}  →  {line.taken_for}" for line in reading.lines]
    total = "an unknown total" if reading.total is None else counted(reading.total, "point")
    lines.append(f"A team list of {counted(reading.cards, 'card')} and {total}.")
    fields = _figures("list", reading.title, reading.total, reading.entries)
    return Checked(fields, lines, [*notices, *reading.warnings])


def _collection(entries: Sequence[Entry], warnings: Sequence[str]) -> Checked:
    figures = counted(sum(entry.copies for entry in entries), "figure")
    lines = [*map(describe, entries), f"A collection of {figures}."]
    return Checked(_figures("collection", None, total_of(entries), entries), lines, warnings)


def _rules(path: Path) -> Checked:
    warnings: list[str] = []
    missions = [mission.name for mission in load_rules(path, warnings).missions.values()]
    line = f"A rule file with no mistakes. Its missions: {', '.join(missions)}."
    return Checked({"kind": "rules", "missions": missions}, [line], warnings)


def _city(path: Path) -> Checked:
    warnings: list[str] = []
    city = read_city(path, warnings)
    sites = [site.name for site in city.sites]
    line = f"A map of {city.name}, with {counted(len(sites), 'site')}: {', '.join(sites)}."
    return Checked({"kind": "city", "title": city.name, "sites": sites}, [line], warnings)


def _save(path: Path) -> Checked:
    loaded = read_save(path)
    header, history = loaded.header, loaded.history
    stands = api.status(history.state)
    events = sum(len(step.events) for step in history.journal)
    fields = {"kind": "save", "game": header.game, "title": header.title, "stands": stands}
    line = f"A saved {header.game}, {header.title}: {stands}, after {counted(events, 'event')}."
    torn = "The last move was only half saved. The game opens at the move before it."
    return Checked(
        fields | {"steps": len(history.journal), "events": events},
        [line],
        [torn] if loaded.torn else [],
    )
