"""What is remembered between evenings. Losing or damaging the file only forgets it."""

import json
from contextlib import suppress
from pathlib import Path

from attrs import Factory, define

from heroclix_solo.engine.figures import Roster
from heroclix_solo.files.atomic import CannotWrite, write_whole
from heroclix_solo.files.entry_tables import roster_from, roster_table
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
    try:
        kept = json.loads(read_bytes(folder / FILE_NAME, 4 * MEGABYTE))
        return Memory(
            list(map(roster_from, kept["recent"])),
            {key: value for key, value in kept["options"].items() if isinstance(value, Option)},
            {seed: [list(map(str, won)) for won in wins] for seed, wins in kept["series"].items()},
        )
    except (BadFile, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Memory()


def keep(folder: Path, memory: Memory) -> None:
    document = {
        "recent": list(map(roster_table, memory.recent[:FORCES])),
        "options": memory.options,
        "series": dict(list(memory.series.items())[-SERIES:]),
    }
    with suppress(CannotWrite):
        write_whole(folder / FILE_NAME, json.dumps(document, indent=1))


def remember_options(folder: Path, options: dict[str, Option]) -> None:
    memory = recall(folder)
    memory.options |= options
    keep(folder, memory)
