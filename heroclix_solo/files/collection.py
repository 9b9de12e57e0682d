"""The player's one collection, kept beside the saves."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from heroclix_solo.data import DATA
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import MOST_COPIES, Entry, Figure, distinct_tags
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity
from heroclix_solo.files.atomic import write_whole
from heroclix_solo.files.backups import backed_up
from heroclix_solo.files.entry_tables import (
    COLLECTION_FILE,
    LARGEST,
    as_toml,
    read_figures,
)
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.codec import plain
from heroclix_solo.files.tables.table import Import
from heroclix_solo.files.text_file import read_bytes


def collection_path(folder: Path) -> Path:
    return folder / COLLECTION_FILE


def load_collection(path: Path) -> tuple[Entry, ...]:
    return read_figures(path) if path.exists() else ()


def save_collection(
    path: Path, entries: Iterable[Entry], occasion: str = "before-a-change"
) -> None:
    """Backs up the old file and replaces it. A damaged or newer one is refused and left alone."""
    entries = tuple(entries)
    content = as_toml({"figure": plain(entries)}).encode()
    if len(content) > LARGEST:
        raise BadFile(path, "would be too big to open again. Import fewer figures.")
    if load_collection(path) != entries:  # a needless backup would push out a useful one
        with backed_up(path, occasion):
            write_whole(path, content)


def replace_entry(path: Path, old: Entry | None, new: Entry | None) -> list[Entry]:
    """Adds, edits or deletes one figure, and returns the whole collection."""
    entries = list(load_collection(path))  # afresh, as a game or another window may have changed it
    at = len(entries)
    if old:
        keys = [entry.key for entry in entries]
        if old.key not in keys:
            cure = "Open the collection again."
            raise Problem(f"{old.name} was renamed or deleted in another window. {cure}")
        at = keys.index(old.key)
        stored = entries.pop(at)
        if new:  # only the edited fields are applied, so that changes made elsewhere stay
            changes = {key: value for key, value in vars(new).items() if value != getattr(old, key)}
            new = evolve(stored, **changes).in_place_of(stored)
    if new:
        if _miniature(new) in map(_miniature, entries):
            cure = "Give that one more copies, or give this one another rank or set."
            raise Problem(f"You already have {new.name}. {cure}")
        entries.insert(at, new)
    save_collection(path, entries, "before-a-change" if new else "before-a-deletion")
    return entries


def remember(path: Path, figure: Figure, **learned: Any) -> None:
    """Gives a figure in play its role or its powers in the collection too, if it is there."""

    def is_meant(entry: Entry) -> bool:
        same = identity(entry.name) == identity(figure.name) and figure.rank in (None, entry.rank)
        return same and (figure.points in (None, *entry.costs) or not entry.costs)

    entries = (
        evolve(each, **learned) if is_meant(each) else each for each in load_collection(path)
    )
    save_collection(path, entries, "before-a-change-in-battle")


def restore_collection(path: Path, backup: Path) -> None:
    """Replaces the collection, even a damaged one, which becomes a backup in its turn."""
    load_collection(backup)  # a damaged backup is refused
    content = read_bytes(backup, LARGEST)
    with backed_up(path, "before-restoring"):
        write_whole(path, content)


def import_entries(path: Path, entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Merges the entries into the collection, and returns the whole of it."""
    whole = merged(load_collection(path), entries)
    save_collection(path, whole, "before-an-import")
    return whole


def merged(old: Iterable[Entry], new: Iterable[Entry]) -> tuple[Entry, ...]:
    """Returns the collection after an import. Old figures keep their places."""
    result = list(old)
    arrivals = _added_up(new)
    places = {_miniature(entry): at for at, entry in enumerate(result)}
    # A figure that was given a person after its import is still the one that its file means.
    for at, entry in enumerate(result):
        if entry.person and _miniature(entry) not in arrivals:
            places.setdefault(_miniature(evolve(entry, person="")), at)
    for key, entry in arrivals.items():
        if key in places:
            result[places[key]] = _joined(result[places[key]], entry)
        else:
            result.append(entry)
    return tuple(result)


def practice_collection() -> tuple[Entry, ...]:
    return read_any_file(DATA / "practice.csv").entries


def read_any_file(path: Path) -> Import:
    """Reads the figures in a spreadsheet, a list or any other file that can be imported."""
    # The readers take half as long to load as Textual does, and most starts need none of them.
    from heroclix_solo.files.tables.reading import read_collection_file

    return read_collection_file(path)


def _miniature(entry: Entry) -> str:
    """Returns the entry's key without the zeros of a number like 001, which spreadsheets drop."""
    return evolve(entry, number=re.sub(r"(?<!\d)0+(?=\d)", "", entry.number)).key


def _added_up(entries: Iterable[Entry]) -> dict[str, Entry]:
    """Makes one entry of the rows that mean one miniature, with their copies added up."""
    found: dict[str, Entry] = {}
    for entry in entries:
        key = _miniature(entry)
        if first := found.get(key):
            copies = min(first.copies + entry.copies, MOST_COPIES)
            found[key] = evolve(_joined(first, entry), copies=copies)
        else:
            found[key] = evolve(entry, feats=0)
    return found


def _joined(old: Entry, new: Entry) -> Entry:
    """What the new entry leaves unsaid stays as it was."""
    return evolve(
        old.widened_by(new),
        late_leadership=old.late_leadership or new.late_leadership,
        staff=old.staff if new.staff is None else new.staff,
        tags=distinct_tags(old.tags + new.tags),
        side=new.side or old.side,
        role=new.role or old.role,
        powers=new.powers or old.powers,
    )
