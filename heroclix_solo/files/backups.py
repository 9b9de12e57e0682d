"""A bounded number of earlier copies of a file, in a folder beside it."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from heroclix_solo.files.atomic import CannotWrite, patiently, write_whole

BACKUPS = "backups"
KEPT = 10


def backup_folder(path: Path) -> Path:
    return path.parent / BACKUPS / path.name


def backups_of(path: Path) -> list[Path]:
    """Newest first. Each is named for its serial number and its occasion."""
    found = (p for p in backup_folder(path).glob("*") if re.match(r"\d+-", p.name))
    return sorted(found, key=_serial, reverse=True)


def back_up(path: Path, occasion: str, content: str | None = None) -> Path:
    """Copy the file as it stands, or else this content, and drop the oldest beyond `KEPT`."""
    copy = _copy(path, occasion, content)
    _prune(path)
    return copy


@contextmanager
def backed_up(path: Path, occasion: str) -> Iterator[None]:
    """Around a step that replaces or removes the file. It starts only once the copy is whole.

    If the step fails, the backups too are left as they were.
    """
    copy = _copy(path, occasion) if os.path.exists(path) else None  # noqa: PTH110 (never raises)
    try:
        yield
    except CannotWrite:
        if copy:
            with suppress(OSError):
                copy.unlink()
        raise
    _prune(path)


def _copy(path: Path, occasion: str, content: str | None = None) -> Path:
    try:
        older = backups_of(path)
        serial = _serial(older[0]) + 1 if older else 1
        copy = backup_folder(path) / f"{serial:04}-{occasion}{path.suffix}"
        write_whole(copy, content or patiently(path.read_bytes))
    except OSError as error:
        raise CannotWrite(path, error) from error
    return copy


def _prune(path: Path) -> None:
    with suppress(OSError):
        for stale in backups_of(path)[KEPT:]:
            stale.unlink()


def occasion_of(backup: Path) -> str:
    return backup.stem.partition("-")[2].replace("-", " ")


def _serial(backup: Path) -> int:
    return int(backup.name.partition("-")[0])
