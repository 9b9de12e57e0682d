"""Earlier copies of a file, kept in a folder beside it.

A backup is named for its serial number and its occasion, as in "0012-after-round-3.toml". The
latest few of each kind of occasion are kept, so that many small changes never push out the copy
from before a deletion or an import.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from heroclix_solo.files.atomic import CannotWrite, patiently, write_whole

BACKUPS = "backups"
KEPT = 10  # of each kind


def backup_folder(path: Path) -> Path:
    return path.parent / BACKUPS / path.name


def backups_of(path: Path) -> list[Path]:
    """Returns the file's backups, the newest first."""
    found = (each for each in backup_folder(path).glob("*") if re.match(r"\d+-", each.name))
    return sorted(found, key=_serial, reverse=True)


def back_up(path: Path, occasion: str, content: str | None = None) -> None:
    """Keeps the file as it stands, or else this content."""
    _copy(path, occasion, content)
    _prune(path)


@contextmanager
def backed_up(path: Path, occasion: str) -> Iterator[None]:
    """Wraps a step that replaces or removes the file, which starts only once the copy is whole.

    If the step fails, the backups too are left as they were.
    """
    copy = _copy(path, occasion) if path.exists() else None
    try:
        yield
    except CannotWrite:
        if copy:
            with suppress(OSError):  # a spare backup does no harm
                copy.unlink()
        raise
    _prune(path)


def _copy(path: Path, occasion: str, content: str | None = None) -> Path:
    try:
        serial = max(map(_serial, backups_of(path)), default=0) + 1
        copy = backup_folder(path) / f"{serial:04}-{occasion}{path.suffix}"
        write_whole(copy, content or patiently(path.read_bytes))
    except OSError as error:
        raise CannotWrite(path, error) from error
    return copy


def _prune(path: Path) -> None:
    seen: Counter[str] = Counter()
    with suppress(OSError):  # the next backup tries again
        for backup in backups_of(path):
            kind = occasion_of(backup).rstrip("0123456789")
            seen[kind] += 1
            if seen[kind] > KEPT:
                backup.unlink()


def occasion_of(backup: Path) -> str:
    return backup.stem.partition("-")[2].replace("-", " ")


def _serial(backup: Path) -> int:
    return int(backup.name.partition("-")[0])
