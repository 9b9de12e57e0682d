"""The file of Tonight's battles. Each has one entry, so none can be counted twice.

It is changed under a lock, since another window may be playing too. A spare copy stands in if the
file is damaged or missing, and the player is told.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from heroclix_solo.engine.battle.threat import Result
from heroclix_solo.engine.records import record
from heroclix_solo.files.atomic import CannotWrite, write_whole
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import free_path
from heroclix_solo.files.saves.codec import from_plain, plain
from heroclix_solo.files.text_file import read_bytes

FILE_NAME, SPARE_NAME = "record.json", "record-spare.json"
PATIENCE = 5  # seconds to wait for another window's lock


@record
class Fought:
    threat: int  # at which it was fought
    leader: str  # the enemy's
    save: str  # the name of the file that gave the result, since a copy may give another
    result: Result | None = None  # None if it was undone, or does not count


Battles = dict[str, Fought]  # by each battle's seed, in the order in which they first ended


def read_battles(folder: Path, notices: list[str]) -> Battles:
    try:
        return _read(folder / FILE_NAME)
    except BadFile:
        if not any(os.path.lexists(folder / name) for name in (FILE_NAME, SPARE_NAME)):
            return {}
    battles: Battles = {}
    try:
        with changing_battles(folder, notices) as battles:
            pass  # Reading for a change has mended the files.
    except CannotWrite as error:
        notices.append(error.told())
    return battles


@contextmanager
def changing_battles(folder: Path, notices: list[str]) -> Iterator[Battles]:
    """Yield the battles, and write them as they stand when the block ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f".{FILE_NAME}.lock", timeout=PATIENCE):
            battles = _read_or_recover(folder, notices)
            yield battles
            text = json.dumps({seed: plain(each) for seed, each in battles.items()}, indent=1)
            write_whole(folder / FILE_NAME, text)
            write_whole(folder / SPARE_NAME, text)
    except OSError as error:  # The lock's timeout is one too.
        raise CannotWrite(folder / FILE_NAME, error) from error


def _read(path: Path) -> Battles:
    try:
        tables = json.loads(read_bytes(path))
        return {seed: from_plain(table, Fought) for seed, table in tables.items()}
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise BadFile(path, "is damaged.") from None


def _read_or_recover(folder: Path, notices: list[str]) -> Battles:
    """Read the file, or else its spare. One that cannot be read is kept under another name."""
    troubles = []
    for path in (folder / FILE_NAME, folder / SPARE_NAME):
        try:
            battles = _read(path)
        except BadFile:
            if os.path.lexists(path):
                kept = path.rename(free_path(folder, "record-damaged", ".json"))
                troubles.append(f"{path.name} could not be read, and is kept as {kept.name}.")
            continue
        if path.name == SPARE_NAME:
            cause = troubles[0] if troubles else f"{FILE_NAME} was missing."
            notices.append(f"{cause} Your record is restored from {SPARE_NAME}.")
        return battles
    if troubles:
        cure = "Your record starts again. Open a finished battle to count it once more."
        notices.append(" ".join([*troubles, cure]))
    return {}
