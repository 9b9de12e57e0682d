"""The folder of saved games: renaming, copying, deleting and restoring. See also `listing`."""

import os
from contextlib import suppress
from pathlib import Path

from heroclix_solo.engine.events import Event
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import valid_name
from heroclix_solo.files.atomic import CannotWrite, patiently, remove, write_whole
from heroclix_solo.files.backups import back_up, backed_up, backup_folder
from heroclix_solo.files.folders import free_path, note_played
from heroclix_solo.files.saves.cache import cache_path
from heroclix_solo.files.saves.framing import branched, save_text
from heroclix_solo.files.saves.listing import glance
from heroclix_solo.files.saves.reading import Loaded, read_save
from heroclix_solo.files.saves.writing import SaveFile, locked


def copy_save(source: Path, folder: Path, title: str) -> Path:
    loaded = read_save(source)
    copy = _write_as(title, folder, loaded, branched(loaded.history.start))
    _date_as(copy, source, earlier=2)  # so that Continue still opens the original
    return copy


def _date_as(path: Path, source: Path, earlier: int = 0) -> None:
    """A save's time is when it was last played."""
    with suppress(OSError):
        played = source.stat().st_mtime - earlier
        os.utime(path, (played, played))


def _write_as(title: str, folder: Path, loaded: Loaded, start: Event) -> Path:
    header = evolve(loaded.header, title=valid_name(title))
    text = save_text(header, start, loaded.history.journal)
    save = SaveFile.create(free_path(folder, header.title), text)
    save.close()
    return save.path


def rename_save(path: Path, title: str) -> Path:
    """The old file goes only once the new one is whole. If it will not go, the new one does."""
    with locked(path):
        loaded = read_save(path)
        if loaded.torn:
            back_up(path, "before-repair")
        renamed = _write_as(title, path.parent, loaded, loaded.history.start)
        _date_as(renamed, path)
        try:
            _remove(path)
        except CannotWrite:
            with suppress(CannotWrite):
                remove(renamed)
            raise
        with suppress(OSError):  # they are then listed as a deleted game's
            patiently(lambda: backup_folder(path).rename(backup_folder(renamed)))
    note_played(path.parent, renamed, in_place_of=path)
    return renamed


def delete_save(path: Path) -> None:
    """A last copy stays among its backups."""
    with locked(path), backed_up(path, "deleted"):
        _remove(path)


def _remove(path: Path) -> None:
    remove(path)
    with suppress(OSError):
        cache_path(path).unlink()


def restore_save(path: Path, backup: Path) -> None:
    """What the file held becomes a backup in its turn. A deleted game can be restored too."""
    loaded, now = read_save(backup), glance(path)
    header = loaded.header if now.problem else evolve(loaded.header, title=now.title)
    with locked(path), backed_up(path, "before-restoring"):
        write_whole(path, save_text(header, loaded.history.start, loaded.history.journal))
