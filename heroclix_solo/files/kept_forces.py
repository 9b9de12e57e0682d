"""Forces that the player keeps to pick again, one file each."""

import hashlib
import re
from pathlib import Path

from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.text import one_line
from heroclix_solo.files.atomic import remove, write_whole
from heroclix_solo.files.entry_tables import as_toml, read_document, roster_from, roster_table
from heroclix_solo.files.errors import BadFile


def keep_force(folder: Path, roster: Roster) -> None:
    """Replaces a kept force of the same name, whatever its case."""
    path = next(iter(_files_of(folder, roster.name)), _path(folder, roster.name))
    if path.exists() and isinstance(problem := _read(path), BadFile):
        raise problem
    write_whole(path, as_toml(roster_table(roster)))


def kept_forces(folder: Path) -> list[Roster]:
    """By name. A damaged file hides no other: `unreadable_forces` tells of it."""
    found = (force for force in _all(folder).values() if isinstance(force, Roster))
    return sorted(found, key=lambda force: force.name.casefold())


def unreadable_forces(folder: Path) -> list[str]:
    return [problem.told() for problem in _all(folder).values() if isinstance(problem, BadFile)]


def forget_force(folder: Path, name: str) -> None:
    for path in _files_of(folder, name):
        remove(path)


def _path(folder: Path, name: str) -> Path:
    # The digest keeps "A/B" apart from "A:B", and "CON" from Windows's device of that name.
    key = one_line(name).casefold()
    readable = "-".join(re.findall("[a-z0-9]+", key))[:40] or "force"
    return folder / "forces" / f"{readable}-{hashlib.sha256(key.encode()).hexdigest()[:10]}.toml"


def _files_of(folder: Path, name: str) -> list[Path]:
    """Found by content, since the player may have renamed or copied the file."""
    key = one_line(name).casefold()
    forces = _all(folder).items()
    return [path for path, f in forces if isinstance(f, Roster) and f.name.casefold() == key]


def _all(folder: Path) -> dict[Path, Roster | BadFile]:
    return {path: _read(path) for path in sorted((folder / "forces").glob("[!.]*.toml"))}


def _read(path: Path) -> Roster | BadFile:
    try:
        return roster_from(read_document(path, {"name", "extras", "figure", "sideline"}), path)
    except BadFile as problem:
        return problem
