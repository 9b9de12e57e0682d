"""A save that is open for play: it is locked against a second window, and appended to."""

import os
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

from filelock import FileLock, Timeout

from heroclix_solo.engine.history import History, Step
from heroclix_solo.files.atomic import CannotWrite, must_be_new, patiently, sync, write_whole
from heroclix_solo.files.backups import backed_up
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.cache import WORTH_CACHING, write_cache
from heroclix_solo.files.saves.framing import Header, step_text
from heroclix_solo.files.saves.listing import glance
from heroclix_solo.files.saves.reading import LARGEST, Loaded, read_save

# Before each move, a save of up to this many bytes is read again to see if it has been changed.
# A longer one is read again only if its times have moved.
LONG = 2**19


class SaveChanged(CannotWrite):
    """Another program has written to the open save."""

    def __init__(self, path: Path) -> None:
        cure = "Reopen it as it now is, or save this game as a copy."
        message = f"was changed by another program, such as a sync or an editor. {cure}"
        BadFile.__init__(self, path, message)


class SaveFile:
    """It holds the save's lock until `close`. The system frees the lock if the process dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # The file is known by its size and checksum, as it was last read or written here.
        self._size = self._checksum = 0
        self._stamp: tuple[int, ...] = ()
        self._replacement: bytes | None = None  # The file must become this before the next step.
        self._half_written = False  # A failed write may have left part of a step at the end.
        self._cache_is_behind = False
        real = path.resolve()
        self._lock = FileLock(real.with_name(f".{real.name}.lock"), thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise BadFile(path, "is open in another window. Close it there first.") from None
        except (OSError, NotImplementedError):
            pass  # In a read-only folder the game opens, and its first move says what is wrong.

    @classmethod
    def create(cls, path: Path, text: str) -> "SaveFile":
        must_be_new(path)
        save = cls(path)
        try:
            must_be_new(path)  # Another window may have made it just before the lock was taken.
            save._write_whole(text.encode())
        except BadFile:
            save.close()
            raise
        return save

    @classmethod
    def open(cls, path: Path) -> tuple["SaveFile", Loaded]:
        if not os.path.isfile(path) or glance(path).problem:  # noqa: PTH113 (it never raises)
            read_save(path)  # This names what is wrong, before a lock file is made for nothing.
        save = cls(path)
        try:
            return save, save.read()
        except BadFile:
            save.close()
            raise

    def read(self) -> Loaded:
        """Read the file as it now is. Later steps are appended to that."""
        loaded = read_save(self.path, for_play=True)
        self._size, self._checksum = loaded.size, loaded.checksum
        self._replacement = loaded.replacement
        self._cache_is_behind = False
        if loaded.torn:
            with suppress(CannotWrite, OSError):  # The next move tries again, and reports it.
                self._replace("before-repair")
        return loaded

    def append(self, step: Step) -> None:
        """Add a step, and return only once it is on the disk."""
        data = step_text(step).encode()
        try:
            self._replace("before-rewriting")
            self._check_room(self._size + len(data))
            with patiently(lambda: self.path.open("r+b", buffering=0)) as file:
                self._check_unchanged(file)
                self._write_at_end(file, data)
        except OSError as error:
            raise CannotWrite(self.path, error) from error
        self._size += len(data)
        self._checksum = crc32(data, self._checksum)
        self._cache_is_behind = True

    def cache(self, header: Header, history: History) -> None:
        """Bring the cache up to date, so that today's moves need not be parsed next time."""
        if self._cache_is_behind and self._size > WORTH_CACHING:
            write_cache(self.path, header, history, self._size, self._checksum)

    def close(self) -> None:
        self._lock.release()

    def _write_at_end(self, file: BinaryIO, data: bytes) -> None:
        self._half_written = True
        try:
            file.seek(self._size)
            while data:
                data = data[file.write(data) :]
            file.truncate()
            sync(file.fileno())
        except OSError:
            file.truncate(self._size)
            self._half_written = False
            raise
        self._half_written, self._stamp = False, _stamp(file)

    def _write_whole(self, data: bytes) -> None:
        self._check_room(len(data))
        write_whole(self.path, data)
        self._size, self._checksum, self._replacement = len(data), crc32(data), None

    def _replace(self, occasion: str) -> None:
        """Back the file up and write it afresh, if it cannot be appended to as it is."""
        if self._replacement is not None:
            with self.path.open("rb") as file:
                self._check_unchanged(file)
            with backed_up(self.path, occasion):
                self._write_whole(self._replacement)

    def _check_room(self, size: int) -> None:
        """Refuse to write a save that would be too big to open again."""
        if size > LARGEST:
            cure = "It still opens. Export its log, and go on in a new game or a branch."
            raise BadFile(self.path, f"is full: a save holds {LARGEST // 2**20} MB. {cure}")

    def _check_unchanged(self, file: BinaryIO) -> None:
        if self._size > LONG and _stamp(file) == self._stamp:
            return
        data = file.read()
        if crc32(data[: self._size] if self._half_written else data) != self._checksum:
            raise SaveChanged(self.path)


def locked(path: Path) -> closing[SaveFile]:
    """Keep every other window from the save, for the length of a `with` block."""
    return closing(SaveFile(path))


def _stamp(file: BinaryIO) -> tuple[int, ...]:
    status = os.fstat(file.fileno())
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
