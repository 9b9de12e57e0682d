"""A save that is open for play: locked against a second copy, and appended to."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

from filelock import FileLock, Timeout

from heroclix_solo.engine.history import History, Step
from heroclix_solo.files.atomic import CannotWrite, patiently, sync, write_whole
from heroclix_solo.files.backups import backed_up
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.cache import WORTH_CACHING, write_cache
from heroclix_solo.files.saves.framing import Header, save_text, step_text
from heroclix_solo.files.saves.listing import glance
from heroclix_solo.files.saves.reading import Loaded, read_save
from heroclix_solo.files.saves.upgrades import FORMAT

LONG = 2**19  # bytes
TORN = (
    "The last move was only half saved, so it was set aside in a backup. "
    "The game goes on from the move before it."
)


class SaveChanged(CannotWrite):
    """Another program has written to the open save."""

    def __init__(self, path: Path) -> None:
        cure = "Reopen it as it now is, or save this game as a copy."
        message = f"was changed by another program, such as a sync or an editor. {cure}"
        BadFile.__init__(self, path, message)


def lock(path: Path) -> FileLock:
    """The system holds the lock, and so frees it when a process dies."""
    real = path.resolve()
    held = FileLock(real.with_name(f".{real.name}.lock"), thread_local=False)
    try:
        held.acquire(blocking=False)
    except Timeout:
        raise BadFile(path, "is open in another window. Close it there first.") from None
    except (OSError, NotImplementedError):
        pass  # A read-only folder: the game opens, and its first move says that it cannot be saved.
    return held


@contextmanager
def locked(path: Path) -> Iterator[None]:
    held = lock(path)
    try:
        yield
    finally:
        held.release()


def _must_be_new(path: Path) -> None:
    if os.path.lexists(path):
        raise BadFile(path, "already exists. Choose another name, or open that game.")


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class SaveFile:
    def __init__(
        self,
        path: Path,
        held: FileLock,
        size: int,
        mended: bytes | None = None,
        checksum: int | None = None,
    ) -> None:
        self.path, self._held = path, held
        self._expect(size, mended, checksum)

    def _expect(self, size: int, mended: bytes | None, checksum: int | None) -> None:
        self._size, self._checksum = size, checksum
        self._mended = mended  # a repair that could not be written yet
        self._outdated: Loaded | None = None  # The file is still in an older format.
        self._stamp: tuple[int, ...] = ()
        self._failed = False  # part of a step may have been left at the end
        self._appended = False

    @classmethod
    def create(cls, path: Path, text: str) -> "SaveFile":
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CannotWrite(path, error) from error
        _must_be_new(path)
        held, data = lock(path), text.encode()
        try:
            _must_be_new(path)  # another window may have made it just before the lock was taken
            write_whole(path, data)
        except BadFile:
            held.release()
            raise
        return cls(path, held, len(data), None, crc32(data))

    @classmethod
    def open(cls, path: Path) -> tuple["SaveFile", Loaded]:
        if not os.path.isfile(path) or glance(path).problem:  # noqa: PTH113 (it never raises)
            read_save(path)  # names what is wrong, before a lock file is made for nothing
        save = cls(path, lock(path), 0)
        try:
            return save, save.read()
        except BadFile:
            save.close()
            raise

    def read(self) -> Loaded:
        """The file as it now is, which is what later steps are appended to."""
        loaded = read_save(self.path, caching=True)
        if loaded.size > LONG:
            gc.freeze()  # or each full collection would pause the game to look through its history
        self._expect(loaded.size, loaded.whole, loaded.checksum)
        with suppress(CannotWrite, OSError):
            self._repair()
        self._outdated = loaded if loaded.format < FORMAT else None
        return loaded

    def append(self, step: Step) -> None:
        """Returns once the step is on the disk."""
        data = step_text(step).encode()
        try:
            self._upgrade()
            self._repair()
            with patiently(lambda: self.path.open("r+b", buffering=0)) as file:
                self._check_unchanged(file)
                self._failed = True
                try:
                    file.seek(self._size)
                    rest = memoryview(data)
                    while rest:
                        rest = rest[file.write(rest) :]
                    file.truncate()
                    sync(file.fileno())
                    self._stamp = _stamp(os.fstat(file.fileno()))
                except OSError:
                    file.truncate(self._size)
                    self._failed = False
                    raise
        except OSError as error:
            raise CannotWrite(self.path, error) from error
        self._size, self._failed, self._appended = self._size + len(data), False, True
        if self._checksum is not None:
            self._checksum = crc32(data, self._checksum)

    def cache(self, header: Header, history: History) -> None:
        """So that the moves made since it was opened need not be parsed next time."""
        if self._appended and self._size > WORTH_CACHING and self._checksum is not None:
            write_cache(self.path, header, history, self._size, self._checksum)
            self._appended = False

    def close(self) -> None:
        self._held.release()

    def _check_unchanged(self, file: BinaryIO) -> None:
        status = os.fstat(file.fileno())
        if self._size > LONG and _stamp(status) == self._stamp:
            return  # a short one is always compared, since a file's times can be coarse
        fits = status.st_size == self._size or (self._failed and status.st_size > self._size)
        if not fits or self._checksum not in (None, crc32(file.read()[: self._size])):
            raise SaveChanged(self.path)

    def _upgrade(self) -> None:
        if old := self._outdated:
            text = save_text(old.header, old.history.start, old.history.journal)
            self._replace(text.encode(), "before-upgrading")

    def _repair(self) -> None:
        if self._mended is not None:
            self._replace(self._mended, "before-repair")

    def _replace(self, data: bytes, occasion: str) -> None:
        with self.path.open("rb") as file:
            self._check_unchanged(file)
        with backed_up(self.path, occasion):
            write_whole(self.path, data)
        self._expect(len(data), None, crc32(data))
