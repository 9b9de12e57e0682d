"""The order in which games were played, which Continue goes by.

It is written down because files' times are lost when a folder is copied. The list also finds the
games that are saved outside the saves folder.
"""

import os
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from platformdirs import user_state_path

from heroclix_solo.files.atomic import CannotWrite, remove, write_whole
from heroclix_solo.files.folders import APP

FILE_NAME = "played.txt"
_unwritten: dict[Path, list[Path]] = {}  # by saves folder, the lists that could be written nowhere


def played_games(folder: Path) -> list[Path]:
    """Returns the saves that were played from this folder, the latest first. Some may be gone."""
    if folder in _unwritten:
        return _unwritten[folder]
    for note in (_spare_note(folder), folder / FILE_NAME):
        with suppress(OSError, ValueError):  # there is no such note
            return [folder / os.fsdecode(line) for line in note.read_bytes().splitlines()]
    return []


def note_played(folder: Path, save: Path, in_place_of: Path | None = None) -> bool:
    """Puts the save first, or else where it stood under its old name.

    Returns False if that will be forgotten when the app ends.
    """
    before = played_games(folder)
    save = _as_listed(folder, save)
    if in_place_of:
        games = [save if each == _as_listed(folder, in_place_of) else each for each in before]
    else:
        games = [save, *(each for each in before if each != save)]
    if games == before:
        return folder not in _unwritten
    # A bare name still holds when the folder is copied to another place.
    text = b"\n".join(os.fsencode(each.name if each.parent == folder else each) for each in games)
    _unwritten.pop(folder, None)
    try:
        write_whole(folder / FILE_NAME, text)
        remove(_spare_note(folder))
    except CannotWrite:
        try:
            write_whole(_spare_note(folder), text)
        except CannotWrite:
            _unwritten[folder] = games
    return folder not in _unwritten


def _as_listed(folder: Path, save: Path) -> Path:
    return folder / save.name if save.parent.resolve() == folder.resolve() else save.absolute()


def _spare_note(folder: Path) -> Path:
    """The list goes here while the saves folder is full or read-only."""
    name = f"played-{crc32(os.fsencode(folder.resolve())):08x}.txt"
    return user_state_path(APP, appauthor=False) / name
