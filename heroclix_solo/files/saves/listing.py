"""Which files are saves, and where each game stands, found without reading any of them whole."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import tomli
from attrs import define

from heroclix_solo.engine.text import one_line
from heroclix_solo.files.backups import BACKUPS, backups_of
from heroclix_solo.files.entry_tables import COLLECTION_FILE
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.played import played_games
from heroclix_solo.files.saves.upgrades import FORMAT

HEAD, TAIL = 4096, 128 * 2**10  # A listing reads this many bytes of a save's two ends.
DELETED = "deleted"  # This is where a deleted game stands.


@define
class SavedGame:
    """A save, as Continue and Saved games show it."""

    path: Path
    title: str
    game: str = ""  # Its kind: "battle", "campaign" or "war".
    stands: str = ""
    modified: float = 0
    problem: str = ""  # Why it cannot be opened.


def save_paths(folder: Path) -> list[Path]:
    """Return the saves, the last played first. Only those never played here go by their times."""
    played = filter(os.path.isfile, played_games(folder))
    return list(dict.fromkeys([*played, *_newest_first(folder)]))


def _newest_first(folder: Path) -> list[Path]:
    """Return the files that may be saves."""
    times = {}
    for path in folder.glob("*.toml"):
        is_litter = path.name.startswith("._")  # macOS leaves such files about.
        with suppress(OSError):  # A file that has just gone hides no other.
            if path.name != COLLECTION_FILE and not is_litter and path.is_file():
                times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


def glance(path: Path) -> SavedGame:
    """Describe a save from its two ends only, so a long game lists as fast as a short one."""
    listing = SavedGame(path, one_line(path.stem))
    try:
        with path.open("rb") as file:
            start = file.read(HEAD)
            file.seek(max(0, file.seek(0, os.SEEK_END) - TAIL))
            # The first bytes tell the encoding, for the tail as for the head.
            head, tail = as_utf8(start), as_utf8(start[:4] + file.read())
        listing.modified = path.stat().st_mtime
        check_format(path, head)
    except OSError as error:
        listing.problem = f"It cannot be read ({error.strerror})."
    except BadFile as error:
        listing.problem = error.told("It")
    else:
        header, whole_steps = head.partition(b"[start]")[0], tail.rpartition(b"[step.end]")[0]
        listing.title = _last_value(header, "title") or listing.title
        listing.game = _last_value(header, "game")
        listing.stands = _last_value(whole_steps, "stands") or "not begun"
    return listing


def deleted_games(folder: Path) -> Iterator[SavedGame]:
    """Yield the games that are left only as backups."""
    backed_up = (folder / kept.name for kept in (folder / BACKUPS).glob("*.toml"))
    for path in sorted({*backed_up, *played_games(folder)}):
        if path.name != COLLECTION_FILE and not path.exists() and (backups := backups_of(path)):
            last = glance(backups[0])
            title = one_line(path.stem) if last.problem else last.title
            yield SavedGame(path, title, last.game, DELETED, last.modified)


def latest(folder: Path) -> SavedGame | None:
    """Return the game that Continue opens: the last that was played, or else the only one."""
    for game in map(glance, played_games(folder)):
        if not game.problem:
            return game
    sound = (game for game in map(glance, _newest_first(folder)) if not game.problem)
    first, second = next(sound, None), next(sound, None)
    return None if second else first


def _last_value(data: bytes, key: str) -> str:
    """Return the value on the last line that sets this key, or nothing if none can be read."""
    lines = re.findall(rb"(?m)^%s ?=[^\r\n]*" % key.encode(), data)
    with suppress(IndexError, ValueError):
        return one_line(str(tomli.loads(lines[-1].decode())[key]))
    return ""


def looks_like_save(data: bytes) -> bool:
    """Look for a save's `game` line or its [start] table. A damaged one may have lost either."""
    signs = rb"""(?m)^[ \t]*(game\s*=\s*["'](battle|campaign|war)|\[start\]\s+kind\b)"""
    return bool(re.search(signs, data[:HEAD]))


def as_utf8(data: bytes) -> bytes:
    """Undo what an editor may have done: a byte-order mark, UTF-16, or lines that end in CR."""
    if (encoding := json.detect_encoding(data)) != "utf-8":
        # A byte that is not UTF-8 is left for the reader to name.
        data = data[3:] if encoding == "utf-8-sig" else data.decode(encoding, "replace").encode()
    return data if b"\n" in data[:HEAD] else data.replace(b"\r", b"\n")


def check_format(path: Path, data: bytes) -> int:
    """Return the save's format. Raise `BadFile` if it is too new, or no save at all."""
    found = re.search(rb"(?m)^\s*format\s*=\s*(\d{1,9})", data[:HEAD])
    if found and int(found[1]) > FORMAT:
        raise BadFile(
            path,
            f"was saved by a newer version (format {int(found[1])}). Update Heroclix Solo to "
            "open it. The file is untouched.",
        )
    if not looks_like_save(data):
        raise BadFile(path, "is not a saved game. Choose a .toml file from the saves folder.")
    if not found:
        cure = f"Put back its first line, such as format = {FORMAT}, or restore a backup."
        raise BadFile(path, f"has no format number. The file is untouched. {cure}")
    return int(found[1])
