"""Writing and removing files, so that a crash leaves the old state or the new one."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from heroclix_solo.files.errors import BadFile

T = TypeVar("T")

# Windows bars a file while a virus scanner, a sync or a spreadsheet holds it, mostly for a moment.
FILES_ARE_HELD = sys.platform == "win32"
PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds


class CannotWrite(BadFile):
    def __init__(self, path: Path, error: OSError) -> None:
        super().__init__(path, f"cannot be written ({error.strerror or error}). {_cure(error)}")


def _cure(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "Make room, or use another folder."
    if FILES_ARE_HELD and isinstance(error, PermissionError):
        return "Another program may be holding it, or it is read-only. Close that, and try again."
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return "Check that you may write there, or use another folder."
    return "Check its folder and its drive, or use another folder."


def patiently(action: Callable[[], T]) -> T:
    """Runs the action, and on Windows tries again for a moment if the file is held."""
    for pause in PAUSES if FILES_ARE_HELD else ():
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def sync(descriptor: int) -> None:
    """Returns once the file is on the drive."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, fsync reaches only the drive's cache
        import fcntl  # Windows has no such module

        with suppress(OSError):  # network drives have no such thing
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def must_be_new(path: Path) -> None:
    if os.path.lexists(path):
        raise BadFile(path, "already exists, and is left alone. Choose another name.")


def write_whole(path: Path, content: str | bytes) -> None:
    """Replaces the file in one step. The caller must know that it may be replaced."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe must not be replaced
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise CannotWrite(path, error) from error


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{os.getpid()}-{path.name[:50]}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            sync(file.fileno())
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    # The new name must reach the disk too. Windows cannot open a folder, and has no need to.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)


def remove(path: Path) -> None:
    try:
        patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise CannotWrite(path, error) from error
