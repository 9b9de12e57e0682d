"""What is remembered between evenings. Losing or damaging the file only forgets it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import Factory, define

from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.text import one_line
from heroclix_solo.files.atomic import CannotWrite, write_whole
from heroclix_solo.files.entry_tables import as_table, entries_from, is_points
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.text_file import MEGABYTE, read_bytes

FILE_NAME = "memory.json"
FORCES, SERIES = 12, 20  # how many are kept

Option = str | int | bool | None


@define
class Memory:
    recent: list[Roster] = Factory(list)  # the latest first
    options: dict[str, Option] = Factory(dict)
    # By a rematch's seed: for each battle before it, the ids of the forces that won.
    series: dict[str, list[list[str]]] = Factory(dict)


def recall(folder: Path) -> Memory:
    path = folder / FILE_NAME
    try:
        kept = json.loads(read_bytes(path, 4 * MEGABYTE))
        return Memory(
            [_roster(table, path) for table in kept["recent"]],
            {key: value for key, value in kept["options"].items() if isinstance(value, Option)},
            {seed: [list(map(str, won)) for won in wins] for seed, wins in kept["series"].items()},
        )
    except (BadFile, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Memory()


def keep(folder: Path, memory: Memory) -> None:
    document = {
        "recent": [
            {
                "name": roster.name,
                "entries": list(map(as_table, roster.entries)),
                "sideline": list(map(as_table, roster.sideline)),
                "extras": roster.extras,
            }
            for roster in memory.recent[:FORCES]
        ],
        "options": memory.options,
        "series": dict(list(memory.series.items())[-SERIES:]),
    }
    with suppress(CannotWrite):
        write_whole(folder / FILE_NAME, json.dumps(document, indent=1))


def remember_options(folder: Path, options: dict[str, Option]) -> None:
    memory = recall(folder)
    memory.options |= options
    keep(folder, memory)


def _roster(table: dict[str, Any], path: Path) -> Roster:
    if not is_points(table["extras"]):
        raise ValueError("extras")
    entries, sideline = (entries_from(table[key], path) for key in ("entries", "sideline"))
    return Roster(one_line(table["name"]), entries, sideline, table["extras"])
