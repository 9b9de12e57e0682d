"""Every step that deletes, renames or replaces a player's file, with each write failing in turn."""

import errno
import os
import shutil
import sys
import types
from itertools import count
from pathlib import Path

import pytest

from heroclix_solo.engine.figures import Roster
from heroclix_solo.files import atomic, collection, kept_forces
from heroclix_solo.files.atomic import CannotWrite, write_whole
from heroclix_solo.files.backups import KEPT, back_up, backups_of
from heroclix_solo.files.saves import shelf
from heroclix_solo.files.saves.listing import save_paths
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game.session import Game
from tests.support import battle, entries

pytestmark = pytest.mark.usefixtures("quick_disk")
SAVE, OWNED = "red-v-blue.toml", "collection.toml"


class Disk:
    """Fails one operation, or that and every later write. A write that fails is half made."""

    def __init__(self, patch, failing, stays_full):
        self.failing, self.stays_full, self.done = failing, stays_full, 0
        for name in ("fsync", "replace", "rename", "unlink", "mkdir"):
            patch.setattr(os, name, self.guarded(getattr(os, name), name != "unlink"))
        path_open = Path.open

        def opened(path, mode="r", *more, **named):
            if mode in ("r", "rb"):
                return path_open(path, mode, *more, **named)
            return HalfWriting(self, self.guarded(path_open)(path, mode, *more, **named))

        patch.setattr(Path, "open", opened)

    def operate(self, needs_room=True):
        self.done += 1
        still_full = self.stays_full and needs_room and self.done > self.failing
        if self.done == self.failing or still_full:
            raise OSError(errno.ENOSPC, "No space left on device")

    def guarded(self, function, needs_room=True):
        return lambda *args, **named: self.operate(needs_room) or function(*args, **named)


class HalfWriting:
    def __init__(self, disk, file):
        self.disk, self.file = disk, file

    def __getattr__(self, name):
        return getattr(self.file, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()

    def write(self, data):
        half = self.file.write(data[: len(data) // 2])
        self.disk.operate()
        return half + self.file.write(data[half:])


@pytest.fixture
def shelved(tmp_path, quick_disk):
    """A game and a collection, each with as many backups as are kept, and a force."""
    folder = tmp_path / "before"
    table = battle("Ace 30, Imp 9", "Zed 40", folder=folder, own_hands=False)
    for number in range(KEPT + 1):
        back_up(table.play("next").game.path, "by-hand")
        collection.save_collection(folder / OWNED, entries(f"Ace {number + 1}, Zed 40"))
    table.play("note last").game.close()
    kept_forces.keep_force(folder, Roster("Mine", entries("Ace 30")))
    return folder


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def playing(folder, action):
    game = Game.open(folder / SAVE, folder)
    try:
        action(game)
    finally:
        game.close()


def in_turn(monkeypatch, shelved, step, stays_full):
    """Yields the folder after each run of the step, and whether the step was refused."""
    for failing in count(1):
        folder = shutil.copytree(
            shelved, shelved.with_name(f"failing-{failing}"), copy_function=shutil.copy
        )
        with monkeypatch.context() as patch:
            disk, refused = Disk(patch, failing, stays_full), False
            try:
                step(folder)
            except CannotWrite as problem:
                refused = "No space left" in str(problem)
                assert refused
        yield folder, refused
        if disk.done < failing:
            assert failing > 1 and not refused
            return


STEPS = {
    "delete": lambda f: shelf.delete_save(f / SAVE),
    "restore": lambda f: shelf.restore_save(f / SAVE, backups_of(f / SAVE)[-1]),
    "change figures": lambda f: collection.save_collection(f / OWNED, entries("New 5")),
    "import figures": lambda f: collection.import_entries(f / OWNED, entries("New 5")),
    "delete a figure": lambda f: collection.replace_entry(f / OWNED, *entries("Zed 40"), None),
    "restore figures": lambda f: collection.restore_collection(
        f / OWNED, backups_of(f / OWNED)[-1]
    ),
}


@pytest.mark.parametrize("stays_full", [False, True])
@pytest.mark.parametrize("name", STEPS)
def test_a_step_changes_nothing_or_leaves_a_whole_backup(monkeypatch, shelved, name, stays_full):
    before, target = files(shelved), OWNED if "figure" in name else SAVE
    for folder, refused in in_turn(monkeypatch, shelved, STEPS[name], stays_full):
        if refused:
            assert files(folder) == before
        else:
            assert files(folder).get(target) != before[target]
            assert backups_of(folder / target)[0].read_bytes() == before[target]


@pytest.mark.parametrize("stays_full", [False, True])
def test_a_rename_leaves_one_save_and_every_backup(monkeypatch, shelved, stays_full):
    def rename(folder):
        shelf.rename_save(folder / SAVE, folder, "New")

    journal = read_save(shelved / SAVE).history.journal
    backups = sorted(data for name, data in files(shelved).items() if "backups/" in name)
    for folder, refused in in_turn(monkeypatch, shelved, rename, stays_full):
        (only,) = save_paths(folder)
        assert only.name == (SAVE if refused else "new.toml")
        assert read_save(only).history.journal == journal
        assert sorted(data for name, data in files(folder).items() if "backups/" in name) == backups


@pytest.mark.parametrize("stays_full", [False, True])
@pytest.mark.parametrize("tail", [b"", b"\n[[step]]\nmove = 'half"])
def test_a_move_is_whole_or_not_made_and_a_repair_keeps_what_it_cuts(
    monkeypatch, shelved, tail, stays_full
):
    def move(folder):
        playing(folder, lambda game: game.play("note", "more"))

    steps = len(read_save(shelved / SAVE).history.journal)
    (shelved / SAVE).write_bytes(data := (shelved / SAVE).read_bytes() + tail)
    for folder, refused in in_turn(monkeypatch, shelved, move, stays_full):
        assert len(read_save(folder / SAVE).history.journal) == steps + (not refused)
        assert any(each.startswith(data) for each in files(folder).values())


@pytest.mark.parametrize("stays_full", [False, True])
def test_reopening_keeps_both_versions(monkeypatch, shelved, stays_full):
    ours, theirs = (shelved / SAVE).read_bytes(), backups_of(shelved / SAVE)[0].read_bytes()
    games = []

    def reopen(folder):
        games.append(game := Game.open(folder / SAVE, folder))
        with open(game.path, "wb") as file:  # noqa: PTH123 (the other program's disk is sound)
            file.write(theirs)
        game.reopen()

    for folder, refused in in_turn(monkeypatch, shelved, reopen, stays_full):
        games[-1].close()
        assert (folder / SAVE).read_bytes() == theirs
        assert bool(games[-1].history.notes) == refused
        assert refused or backups_of(folder / SAVE)[0].read_bytes() == ours


@pytest.mark.parametrize("stays_full", [False, True])
def test_a_kept_force_is_the_old_one_or_the_new(monkeypatch, shelved, stays_full):
    def keep(folder):
        kept_forces.keep_force(folder, Roster("Mine", entries("Zed 40")))

    before = files(shelved)
    for folder, refused in in_turn(monkeypatch, shelved, keep, stays_full):
        assert (files(folder) == before) == refused
        assert refused or any(b"Zed" in v for k, v in files(folder).items() if "forces/" in k)


@pytest.mark.parametrize("stays_full", [False, True])
def test_a_force_is_forgotten_alone_or_not_at_all(monkeypatch, shelved, stays_full):
    def forget(folder):
        kept_forces.forget_force(folder, "Mine")

    before = files(shelved)
    others = {name: content for name, content in before.items() if "forces/" not in name}
    for folder, refused in in_turn(monkeypatch, shelved, forget, stays_full):
        assert files(folder) == (before if refused else others)


@pytest.mark.parametrize("stays_full", [False, True])
def test_an_export_over_an_older_one_leaves_one_of_them_whole(monkeypatch, shelved, stays_full):
    def export(folder):
        write_whole(folder / "story.md", "the new story")

    (shelved / "story.md").write_bytes(b"the old story")
    for folder, refused in in_turn(monkeypatch, shelved, export, stays_full):
        assert files(folder)["story.md"] == (b"the old story" if refused else b"the new story")


@pytest.mark.parametrize("holds", [2, 99])
def test_a_file_that_windows_holds_is_tried_again_and_then_named(shelved, monkeypatch, holds):
    unlink, tries = os.unlink, count(1)

    def held(path):
        if Path(path).name == SAVE and next(tries) <= holds:
            raise PermissionError(errno.EACCES, "It is being used by another process")
        unlink(path)

    monkeypatch.setattr(atomic, "FILES_ARE_HELD", True)
    monkeypatch.setattr(atomic.time, "sleep", lambda _: None)
    monkeypatch.setattr(os, "unlink", held)
    if holds == 2:
        assert [shelf.rename_save(shelved / SAVE, shelved, "New")] == save_paths(shelved)
    else:
        with pytest.raises(CannotWrite, match="Another program may be holding it"):
            shelf.rename_save(shelved / SAVE, shelved, "New")
        assert save_paths(shelved) == [shelved / SAVE]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows bars a file that is open")
def test_a_save_that_is_really_held_is_not_doubled_by_a_rename(shelved):
    with (shelved / SAVE).open("rb"), pytest.raises(CannotWrite, match="Another program"):
        shelf.rename_save(shelved / SAVE, shelved, "New")
    assert save_paths(shelved) == [shelved / SAVE]


def test_on_macos_a_move_is_flushed_from_the_drives_cache(shelved, monkeypatch):
    flushed = []
    fcntl = types.SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, how: flushed.append(how))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(atomic, "sys", types.SimpleNamespace(platform="darwin"))
    playing(shelved, lambda game: game.play("note", "more"))
    assert flushed == [51]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_linked_file_is_written_through_its_link(tmp_path):
    (link := tmp_path / "link").symlink_to(tmp_path / "real")
    write_whole(link, "new")
    assert (link.is_symlink(), (tmp_path / "real").read_bytes()) == (True, b"new")
