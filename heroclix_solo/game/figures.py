"""Where a game's figures come from, and the files that its moves keep in step."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import cast

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.events import PowersSet, RoleSet
from heroclix_solo.engine.campaign.events.members import MemberChanged
from heroclix_solo.engine.campaign.events.rounds import FigureAdded
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Catalogue, Traveller
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.notation.habits import Owned
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, listing
from heroclix_solo.files.collection import (
    collection_path,
    load_collection,
    merged,
    practice_collection,
    read_any_file,
    remember,
    replace_entry,
    save_collection,
)
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import file_stem
from heroclix_solo.files.tables.table import Import, cells_of
from heroclix_solo.files.text_file import read_bytes
from heroclix_solo.files.travellers import read_travellers
from heroclix_solo.game import chance

MOST_NAMED = 5
ALIKE = 0.75  # the share of two names that must agree for one to be a correction of the other
COLLECTION, PRACTICE = "collection", "practice"
ACCEPT_FILE = "Accept the collection file"
PRACTICE_NOTE = "The practice collection's powers, and many costs and leaders, are made up."


def default_source(folder: Path) -> str:
    """Returns the player's collection, or the practice one until there is something in that."""
    return COLLECTION if load_collection(collection_path(folder)) else PRACTICE


def owned_figures(folder: Path, notices: list[str]) -> Owned:
    """Returns the collection by name. Outside a game, every team list is read against it."""
    from heroclix_solo.files.lists.reading import by_name  # A game's start needs no list reader.

    try:
        return by_name(load_collection(collection_path(folder)))
    except BadFile as error:
        notices.append(f"{error} Until then, lists are read without your collection.")
        return {}


def read_figures(source: str, folder: Path, notices: list[str]) -> Sequence[Entry]:
    """Returns the figures of a source: COLLECTION, PRACTICE, or a file that is read afresh."""
    if source == PRACTICE:
        return practice_collection()
    if source == COLLECTION:
        return load_collection(collection_path(folder))
    imported = read_any_file(Path(source))
    notices += imported.problems
    return _figures_of(imported, source)


def _figures_of(imported: Import, source: str) -> tuple[Entry, ...]:
    if not imported.entries:
        raise BadFile(source, "holds no figures. Give each one a row, with a name and a cost.")
    return merged((), imported.entries)


def _kept_copy(source: str, folder: Path) -> tuple[Path, Sequence[Entry]]:
    """Returns where the copy of a file given with --collection is, and what it holds."""
    digest = chance.number("", source) % 16**6  # it keeps apart two files of one name
    copy = folder / "collections" / f"{file_stem(Path(source).stem)}-{digest:06x}.toml"
    with suppress(BadFile):  # a damaged copy is reported when it is to be replaced
        return copy, load_collection(copy)
    return copy, ()


def accept_file(source: str, folder: Path) -> str:
    """Replaces the kept copy with the file as it now is, and returns a notice of that."""
    if source in (COLLECTION, PRACTICE):
        raise Refused("This game has no file given with --collection, so there is none to accept.")
    path = Path(source)
    copy, kept = _kept_copy(source, folder)
    found, _ = _matched_up(_figures_of(read_any_file(path), source), kept)
    save_collection(copy, found)
    return f"{path.name} is accepted as it now is, with {counted(len(found), 'figure')}."


def _own_file(source: str, folder: Path, notices: list[str]) -> Sequence[Entry]:
    """Reads a file given with --collection. A copy is kept, to stand in for what goes missing."""
    path = Path(source)
    copy, kept = _kept_copy(source, folder)
    try:
        imported = read_any_file(path)
        found, missing = _matched_up(_figures_of(imported, source), kept)
        last = next(entry for entry in found if entry.key == imported.entries[-1].key)
        stops_in_last_row = _is_shortened(last, kept) and not _ends_a_line(path)
    except BadFile as error:
        if not kept:
            raise
        notices.append(f"{error} The copy kept from before is used instead.")
        return kept

    # A figure that has gone may have been removed on purpose, or lost by accident.
    names = listing(entry.name for entry in missing[:MOST_NAMED])
    if len(missing) > MOST_NAMED:
        names += f" ({len(missing):,} in all)"
    if kept and imported.unread:
        notices += (f"{path.name}: {each}" for each in imported.problems[-MOST_NAMED:])
    if stops_in_last_row or (missing and kept[-1] in missing):
        lacking = names if missing else f"the end of the row for {last.name}"
        notices.append(
            f"{path.name} may have been cut short, for it lacks {lacking}. The copy kept from "
            f"before is used instead. If the file is right, press m and choose “{ACCEPT_FILE}”, "
            "or in line mode type accept-collection."
        )
        return kept
    if missing and imported.unread:
        notices.append(f"Kept from before, until every row can be read: {names}.")
        return (*found, *missing)
    if missing:
        notices.append(f"{path.name} no longer has {names}.")
    try:
        save_collection(copy, found)
    except BadFile as error:
        notices.append(str(error))
    return found


def _is_shortened(entry: Entry, kept: Sequence[Entry]) -> bool:
    """Tells whether the entry's row differs from what it was only by what a cut takes away."""
    was = next((each for each in kept if each.key == entry.key), None)
    was = was or next((each for each in kept if each.key in entry.former_keys), None)
    if was is None or cells_of(was) == cells_of(entry):
        return False
    blanks = cells_of(Entry(""))
    for now, before, blank in zip(cells_of(entry), cells_of(was), blanks, strict=True):
        beginnings = (rf"\b{word}" for word in re.findall(r"\w+", now))
        if now != blank and not all(re.search(each, before) for each in beginnings):
            return False
    return True


def _ends_a_line(path: Path) -> bool:
    return read_bytes(path).rstrip(b"\0").endswith((b"\n", b"\r"))  # UTF-16 adds a zero


def _matched_up(now: Sequence[Entry], before: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Returns a file's entries, each linked to what it was before, and those that are missing.

    A new row is taken for an edit of a missing one with the same costs and much the same name.
    """
    old = {entry.key: entry for entry in before}
    keys = {entry.key for entry in now}
    missing = [entry for entry in before if entry.key not in keys]
    linked = []
    for entry in now:
        was = old.get(entry.key)
        if was is None:
            alike = {each.name: each for each in missing if each.costs == entry.costs}
            if closest := get_close_matches(entry.name, alike, n=1, cutoff=ALIKE):
                was = alike[closest[0]]
                missing.remove(was)
        linked.append(entry.in_place_of(was) if was else entry)
    return linked, missing


def catalogue_for(source: str, folder: Path, notices: list[str]) -> Catalogue:
    """Returns a game's catalogue. What cannot be read is only a notice, so the game still opens."""

    is_file = source not in (COLLECTION, PRACTICE)
    read = _own_file if is_file else read_figures

    @cache
    def entries() -> Sequence[Entry]:
        try:
            return read(source, folder, notices)
        except BadFile as error:
            notices.append(f"{error} Until then, add figures as you need them.")
            return ()

    def travellers() -> Sequence[Traveller]:
        problems: list[str] = []
        found = list(read_travellers(folder, problems))
        notices.extend(problem for problem in problems if problem not in told)
        told.update(problems)
        return found

    told: set[str] = set()  # travellers are read again and again, but a problem is told once
    if is_file:  # It is read at once, so that its copy is kept and a cut is told as the game opens.
        entries()
    return Catalogue(entries, travellers)


def teach_collection(folder: Path, events: Sequence[Event], state: api.State) -> None:
    """Stores in the collection what the player has said of a figure during a game.

    A role, powers and tags are stored as they stand in `state`, so an undo puts the old ones back.
    """
    battle, path = api.battle_of(state), collection_path(folder)
    for event in events:
        if isinstance(event, FigureAdded):
            save_collection(path, merged(load_collection(path), [event.entry]))
        elif isinstance(event, RoleSet | PowersSet) and battle:
            figure = battle.fighters[event.figure].figure
            field = "role" if isinstance(event, RoleSet) else "powers"
            remember(path, figure, **{field: getattr(figure, field)})
        elif isinstance(event, MemberChanged) and event.why == "tag":
            tags = cast(Campaign, state).member(event.figure.id).figure.tags
            for entry in load_collection(path):
                if event.source in (entry.key, *entry.former_keys):
                    replace_entry(path, entry, evolve(entry, tags=tags))
