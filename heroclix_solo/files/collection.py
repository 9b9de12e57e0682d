"""The player's one collection, kept beside the saves."""

import re
from collections.abc import Iterable
from pathlib import Path

from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import MOST_COPIES, Entry, Figure, Role
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity
from heroclix_solo.files.atomic import write_whole
from heroclix_solo.files.backups import backed_up
from heroclix_solo.files.entry_tables import (
    COLLECTION_FILE,
    LARGEST,
    as_table,
    as_toml,
    read_figures,
)
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.text_file import read_bytes


def collection_path(folder: Path) -> Path:
    return folder / COLLECTION_FILE


def load_collection(path: Path) -> tuple[Entry, ...]:
    return read_figures(path) if path.exists() else ()


def save_collection(path: Path, entries: Iterable[Entry]) -> None:
    """Back up the old file and replace it. A damaged or newer one is refused and left alone."""
    entries = tuple(entries)
    content = as_toml({"figure": [as_table(entry) for entry in entries]}).encode()
    if len(content) > LARGEST:
        raise BadFile(path, "would be too big to open again. Import fewer figures.")
    if path.exists() and load_collection(path) == entries:
        return  # a needless backup would push out a useful one
    with backed_up(path, "before-a-change"):
        write_whole(path, content)


def replace_entry(path: Path, old: Entry | None, new: Entry | None) -> list[Entry]:
    """With no `old` it adds, and with no `new` it deletes. It returns the whole collection."""
    entries = list(load_collection(path))  # afresh, as a game or another window may have changed it
    keys = [_miniature(entry) for entry in entries]
    at = len(entries)
    if old and _miniature(old) in keys:
        at = entries.index(old) if old in entries else keys.index(_miniature(old))
        if new:  # what was changed elsewhere meanwhile stays
            changes = {key: value for key, value in vars(new).items() if value != getattr(old, key)}
            new = evolve(entries[at], **changes)
    elif old and new:
        raise Problem(
            f"{old.name} was renamed or deleted in another window. Open the collection again."
        )
    if new and _miniature(new) in keys and keys[at : at + 1] != [_miniature(new)]:
        cure = "Give that one more copies, or give this one another rank or set."
        raise Problem(f"You already have {new.name}. {cure}")
    entries[at : at + 1] = [new] if new else []
    save_collection(path, entries)
    return entries


def remember(path: Path, figure: Figure, *, role: Role | None) -> bool:
    """Gives a figure in play its role in the collection too. False if it is not there."""

    def is_meant(entry: Entry) -> bool:
        same = identity(entry.name) == identity(figure.name) and figure.rank in (None, entry.rank)
        return same and (figure.points in (None, *entry.costs) or not entry.costs)

    entries = load_collection(path)
    if found := any(map(is_meant, entries)):
        save_collection(path, (evolve(e, role=role) if is_meant(e) else e for e in entries))
    return found


def restore_collection(path: Path, backup: Path) -> None:
    """It replaces a damaged collection too, which becomes a backup in its turn."""
    load_collection(backup)
    content = read_bytes(backup, LARGEST)
    with backed_up(path, "before-restoring"):
        write_whole(path, content)


def import_entries(path: Path, entries: Iterable[Entry]) -> tuple[tuple[Entry, ...], int, int]:
    """The whole collection, and how many of its figures were added and updated."""
    old = load_collection(path)
    new = merged(old, entries)
    save_collection(path, new)
    return new, len(new) - len(old), sum(was != now for was, now in zip(old, new, strict=False))


def merged(old: Iterable[Entry], new: Iterable[Entry]) -> tuple[Entry, ...]:
    """The collection after an import, which adds and updates but never takes away."""
    result = list(old)
    # Telling two people apart changes an entry's key, and its file must still find it.
    places = {
        _miniature(evolve(entry, person="")): at for at, entry in enumerate(result) if entry.person
    }
    places |= {_miniature(entry): at for at, entry in enumerate(result)}
    arrivals = _added_up(new)
    for key, entry in arrivals.items():
        at = places.get(key)
        if at is None or (_miniature(result[at]) != key and _miniature(result[at]) in arrivals):
            result.append(entry)
        else:
            kept = result[at]
            result[at] = _joined(
                kept, entry, entry.costs or kept.costs, max(kept.copies, entry.copies)
            )
    return tuple(result)


def practice_collection() -> tuple[Entry, ...]:
    from heroclix_solo.files.tables.reading import read_collection_file

    return read_collection_file(Path(__file__).parent.parent / "data" / "practice.csv").entries


def _miniature(entry: Entry) -> str:
    """The entry's key, but blind to the zeros of 001, which a spreadsheet drops."""
    if "0" not in entry.number:
        return entry.key
    return evolve(entry, number=re.sub(r"(?<!\d)0+(?=\d)", "", entry.number)).key


def _added_up(entries: Iterable[Entry]) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for entry in entries:
        key = _miniature(entry)
        if first := found.get(key):
            costs = tuple(sorted({*first.costs, *entry.costs}, reverse=True))
            found[key] = _joined(first, entry, costs, min(first.copies + entry.copies, MOST_COPIES))
        else:
            found[key] = evolve(entry, feats=0) if entry.feats else entry
    return found


def _joined(old: Entry, new: Entry, costs: tuple[int, ...], copies: int) -> Entry:
    """What the new entry leaves unsaid stays as it was."""
    return evolve(
        old,
        costs=costs,
        copies=copies,
        leadership=old.leadership or new.leadership,
        late_leadership=old.late_leadership or new.late_leadership,
        staff=old.staff if new.staff is None else new.staff,
        tags=tuple(dict.fromkeys(old.tags + new.tags)),
        side=new.side or old.side,
        role=new.role or old.role,
    )
