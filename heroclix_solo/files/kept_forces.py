"""Forces that the player keeps to pick again, one file each."""

from pathlib import Path

from heroclix_solo.engine.figures import Roster
from heroclix_solo.files.atomic import remove, write_whole
from heroclix_solo.files.entry_tables import as_toml, reading_document, roster_from, roster_table
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import free_path

FORCES = "forces"


def keep_force(folder: Path, roster: Roster) -> None:
    """Replaces a kept force of the same name, whatever its case."""
    path = next(iter(_files_of(folder, roster.name)), free_path(folder / FORCES, roster.name))
    write_whole(path, as_toml(roster_table(roster)))


def kept_forces(folder: Path, notices: list[str]) -> list[Roster]:
    """Returns them in order of name. A damaged file is a notice, and hides no other."""
    return sorted(_by_path(folder, notices).values(), key=lambda force: force.name.casefold())


def forget_force(folder: Path, name: str) -> None:
    for path in _files_of(folder, name):
        remove(path)


def _files_of(folder: Path, name: str) -> list[Path]:
    """Goes by content, since the player may have renamed or copied a force's file."""
    forces = _by_path(folder, notices=[]).items()
    return [path for path, force in forces if force.name.casefold() == name.casefold()]


def _by_path(folder: Path, notices: list[str]) -> dict[Path, Roster]:
    forces = {}
    for path in sorted((folder / FORCES).glob("[!.]*.toml")):
        try:
            with reading_document(path, {"name", "extras", "figure", "sideline"}) as document:
                forces[path] = roster_from(document)
        except BadFile as problem:
            notices.append(problem.told())
    return forces
