"""Whole saves: copying, branching, renaming, deleting and restoring them."""

import os
from contextlib import suppress
from pathlib import Path

from heroclix_solo.engine.campaign.events.base import CampaignBegan
from heroclix_solo.engine.campaign.events.rounds import RoundEnded
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import History, Step
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import valid_name
from heroclix_solo.files.atomic import CannotWrite, patiently, remove, write_whole
from heroclix_solo.files.backups import back_up, backed_up, backup_folder
from heroclix_solo.files.folders import free_path
from heroclix_solo.files.played import note_played
from heroclix_solo.files.saves.cache import cache_path
from heroclix_solo.files.saves.framing import Header, save_text
from heroclix_solo.files.saves.listing import glance
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.files.saves.writing import SaveFile, locked


def copy_save(source: Path, folder: Path, title: str) -> Path:
    loaded = read_save(source)
    start, steps = _with_new_id(loaded.history.start), loaded.history.journal
    copy = write_new(folder, evolve(loaded.header, title=valid_name(title)), start, steps)
    _date_as(copy, source)
    return copy


def branch_save(header: Header, history: History, round_number: int, folder: Path) -> Path:
    """Write a new save that goes on from the end of a past round, with its notes so far."""
    ended, stands = RoundEnded(round_number), f"round {round_number} · over"
    if ended not in history.events:
        raise Refused(f"Round {round_number} has not ended. Choose an earlier round.")
    end = history.events.index(ended) + 1
    _root, *nodes = (node for node in history.line() if node.start < end)
    steps = [Step(node.step.move, node.step.events[: end - node.start]) for node in nodes]
    serials = {node.serial: new for new, node in enumerate(nodes, 1)}
    for note in history.notes.values():
        if note.text and note.round <= round_number:
            steps.append(Step("note", (evolve(note, step=serials.get(note.step or 0)),)))
    steps.append(Step("settings", (history.preferred,), stands=stands))
    header = evolve(header, title=f"{header.title}, from round {round_number}")
    return write_new(folder, header, _with_new_id(history.start), steps)


def rename_save(path: Path, folder: Path, title: str) -> Path:
    """Write the save under its new name, and then remove the old file, or failing that, the new."""
    with locked(path):
        loaded = read_save(path)
        if loaded.torn:
            back_up(path, "before-repair")
        header = evolve(loaded.header, title=valid_name(title))
        renamed = write_new(path.parent, header, loaded.history.start, loaded.history.journal)
        _date_as(renamed, path)
        try:
            _remove(path)
        except CannotWrite:
            with suppress(CannotWrite):
                remove(renamed)
            raise
        with suppress(OSError):  # Backups that stay behind are listed as a deleted game's.
            patiently(lambda: backup_folder(path).rename(backup_folder(renamed)))
    note_played(folder, renamed, in_place_of=path)
    return renamed


def delete_save(path: Path) -> None:
    """Remove a save. A last copy stays among its backups."""
    with locked(path), backed_up(path, "deleted"):
        _remove(path)


def restore_save(path: Path, backup: Path) -> None:
    """Put a backup in a save's place, even a deleted one's. What was there is backed up."""
    loaded, now = read_save(backup), glance(path)
    header = loaded.header if now.problem else evolve(loaded.header, title=now.title)
    with locked(path), backed_up(path, "before-restoring"):
        write_whole(path, save_text(header, loaded.history.start, loaded.history.journal))


def write_new(folder: Path, header: Header, start: Event, steps: list[Step]) -> Path:
    path = free_path(folder, header.title)
    SaveFile.create(path, save_text(header, start, steps)).close()
    return path


def _with_new_id(start: Event) -> Event:
    """A copy of a campaign goes its own way, so its travellers need ids of their own."""
    return evolve(start, uid=os.urandom(6).hex()) if isinstance(start, CampaignBegan) else start


def _date_as(path: Path, source: Path) -> None:
    """Give a new file the time of its source, which Saved games shows as when it was played."""
    with suppress(OSError):
        played = source.stat().st_mtime
        os.utime(path, (played, played))


def _remove(path: Path) -> None:
    remove(path)
    with suppress(OSError):
        cache_path(path).unlink()
