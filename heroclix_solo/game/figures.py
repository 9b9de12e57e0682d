"""Where a game's figures come from, and the files that its moves keep in step."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.events import RoleSet
from heroclix_solo.engine.campaign.events import FigureAdded, MemberChanged
from heroclix_solo.engine.catalogue import Catalogue, Traveller, including
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.notation.piece import Owned
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import listing
from heroclix_solo.files.collection import (
    collection_path,
    load_collection,
    merged,
    practice_collection,
    remember,
    replace_entry,
    save_collection,
)
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import file_stem
from heroclix_solo.files.lists.reading import by_name
from heroclix_solo.files.travellers import read_travellers
from heroclix_solo.game import chance

MOST_NAMED = 5
COLLECTION, PRACTICE = "collection", "practice"
PRACTICE_NOTE = (
    "This is the practice collection. Many of its costs and Leadership marks are made up."
)


def default_source(folder: Path) -> str:
    """The player's collection, or the practice one until there is something in it."""
    return COLLECTION if load_collection(collection_path(folder)) else PRACTICE


def owned_figures(folder: Path, notices: list[str]) -> Owned:
    """The player's collection by name. Outside a game, every team list is read against it."""
    try:
        return by_name(load_collection(collection_path(folder)))
    except BadFile as error:
        notices.append(f"{error} Until then, lists are read without your collection.")
        return {}


def read_figures(source: str, folder: Path, notices: list[str]) -> Sequence[Entry]:
    """`source` is "collection", "practice" or a file, which is read afresh each time."""
    if source == PRACTICE:
        return practice_collection()
    if source == COLLECTION:
        return load_collection(collection_path(folder))
    from heroclix_solo.files.tables.reading import read_collection_file

    imported = read_collection_file(Path(source))
    notices += imported.problems
    return _figures_of(imported.entries, source)


def _figures_of(entries: Sequence[Entry], source: str) -> tuple[Entry, ...]:
    if not entries:
        raise BadFile(source, "holds no figures. Give each one a row, with a name and a cost.")
    return merged((), entries)


def _own_file(source: str, folder: Path, notices: list[str]) -> Sequence[Entry]:
    """A copy is kept, and stands in for the file or the rows that can no longer be read."""
    from heroclix_solo.files.tables.reading import read_collection_file

    name = f"{file_stem(Path(source).stem)}-{chance.number('', source) % 16**6:06x}.toml"
    copy, kept = folder / "collections" / name, tuple[Entry, ...]()
    with suppress(BadFile):
        kept = load_collection(copy)
    try:
        imported = read_collection_file(Path(source))
        found = _figures_of(imported.entries, source)
    except BadFile as error:
        if not kept:
            raise
        notices.append(f"{error} The copy kept from before is used instead.")
        return kept
    if kept and imported.unread:
        keys = {entry.key for entry in found}
        missing = [entry for entry in kept if entry.key not in keys]
        notices += (f"{Path(source).name}: {each}" for each in imported.problems[-MOST_NAMED:])
        if missing:
            names = listing(entry.name for entry in missing[:MOST_NAMED])
            notices.append(f"Kept from before, until every row can be read: {names}.")
        found = (*found, *missing)
    with suppress(BadFile):
        save_collection(copy, found)
    return found


def catalogue_for(source: str, folder: Path, notices: list[str]) -> Catalogue:
    """A game never fails to open for want of its figures."""

    def entries() -> Sequence[Entry]:
        try:
            if source in (COLLECTION, PRACTICE):
                return read_figures(source, folder, notices)
            return _own_file(source, folder, notices)
        except BadFile as error:
            notices.append(f"{error} Until then, add figures as you need them.")
            return ()

    def travellers() -> Sequence[Traveller]:
        problems: list[str] = []
        found = list(read_travellers(folder, problems))
        notices.extend(problem for problem in problems if problem not in told)
        told.update(problems)
        return found

    told: set[str] = set()
    return Catalogue(entries, travellers)


def teach_collection(folder: Path, events: Sequence[Event], state: api.State) -> None:
    """What the player says of a figure during a game is remembered for the next."""
    if added := [event.entry for event in events if isinstance(event, FigureAdded)]:
        join_collection(folder, added)
    battle, path = api.battle_of(state), collection_path(folder)
    for event in events:
        if isinstance(event, RoleSet) and battle:
            remember(path, battle.fighters[event.figure].figure, role=event.role)
        elif isinstance(event, MemberChanged) and event.why == "tag":
            for entry in load_collection(path):
                if entry.key == event.source:
                    replace_entry(path, entry, evolve(entry, tags=event.figure.tags))


def join_collection(folder: Path, added: Iterable[Entry]) -> None:
    """A figure typed in during a game joins the player's collection."""
    path = collection_path(folder)
    save_collection(path, including(load_collection(path), added))
