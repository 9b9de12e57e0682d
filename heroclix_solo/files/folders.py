"""Where games are kept, and file names that suit every system."""

import os
import re
import sys
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from platformdirs import user_data_path

from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.backups import backup_folder
from heroclix_solo.files.errors import BadFile

APP = "heroclix-solo"
VARIABLE = "HEROCLIX_SOLO_SAVES"
LONGEST_STEM = 60
LONGEST_STEM_BYTES = 150  # a name has 255 bytes, and locks and drafts add to the stem
# Windows keeps most of these for devices, whatever the extension.
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d|collection")


def given_path(given: str | Path, within: Path = Path()) -> Path:
    """Reads a path that the player gave as an argument, or typed, pasted or dropped.

    It may start with ~ or file://, or be quoted or escaped. One that no file can have is refused.
    """
    text = str(given)
    bare = text.strip()
    if len(bare) > 1 and bare[0] == bare[-1] and bare[0] in "'\"":
        bare = bare[1:-1]
    if bare.startswith("file://"):
        bare = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(bare.removeprefix("file://")))
    if not bare:
        raise Problem("No file or folder was named. Type its path.")
    unescaped = re.sub(r"\\(\W)", r"\1", bare.replace("'\\''", "'"))
    try:
        readings = (within / _from_home(each) for each in (text, bare, unescaped))
        path = next(filter(os.path.exists, readings), within / _from_home(bare))
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            path.stat()  # any other error means that no file can have this path
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", "it has a character that this system does not allow")
        raise BadFile(bare[:80], f"is no path that can be used ({cause}). Type another.") from None
    if bare.startswith("~") and _from_home(bare) == bare and not os.path.lexists(path):
        cure = f"For a folder in your own, write ~/{bare[1:80]}"
        raise BadFile(bare[:80], f"is in no user's home folder. {cure}")
    return path


def _from_home(text: str) -> str:
    """Expands ~ or ~user, but only to a folder that exists: Windows makes one up for any name."""
    user = re.match(r"~[^/\\]*", text)
    home = os.path.expanduser(user[0]) if user else ""  # noqa: PTH111 (it never raises)
    return home + text[user.end() :] if user and os.path.isdir(home) else text  # noqa: PTH112


def saves_folder(chosen: Path | None = None) -> Path:
    """The manual's page on files lists these places, in this order."""
    if given := chosen or os.environ.get(VARIABLE):
        return given_path(given)
    checkout = Path(__file__).resolve().parents[2]
    if (checkout / "pyproject.toml").is_file() and (checkout / "saves").is_dir():
        return checkout / "saves"
    return user_data_path(APP, appauthor=False)


def file_stem(title: str) -> str:
    """Turns a title into a name that every system allows, such as "red-v-blue"."""
    encoding = sys.getfilesystemencoding()  # under a Latin-1 locale, few letters can name a file
    title = unicodedata.normalize("NFKC", title).lower().encode(encoding, "ignore").decode(encoding)
    words = re.findall(r"[^\W_]+", title)
    short = "-".join(words)[:LONGEST_STEM].encode()[:LONGEST_STEM_BYTES]
    stem = short.decode(errors="ignore").strip("-") or "game"
    return f"{stem}-game" if _RESERVED.fullmatch(stem) else stem


def free_path(folder: Path, title: str, suffix: str = ".toml") -> Path:
    """Returns a path named for the title, which has no file and no other game's backups."""
    stem = file_stem(title)
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    taken = os.path.exists  # unlike `Path.exists`, it never raises
    return next(p for p in paths if not taken(p) and not taken(backup_folder(p)))
