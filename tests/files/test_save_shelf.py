"""The folder of saves: backups, renaming, copying, deleting, and names that suit every system."""

import ast
import os
import re
from pathlib import Path

import pytest

import heroclix_solo
from heroclix_solo.files import folders
from heroclix_solo.files.atomic import CannotWrite
from heroclix_solo.files.backups import KEPT, backups_of, occasion_of
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves import shelf
from heroclix_solo.files.saves.listing import glance, save_paths
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game.session import Game
from tests.support import battle_beginning, campaign

pytestmark = pytest.mark.usefixtures("quick_disk")


@pytest.fixture
def table(tmp_path, quick_disk):
    return campaign("Ace 30 leadership", "Zed 40 leadership", folder=tmp_path).to_round(3)


def test_a_backup_is_kept_at_each_rounds_end_and_only_the_latest_few(table):
    kept = [occasion_of(path) for path in backups_of(table.to_round(KEPT + 4).game.path)]
    assert kept == [f"after round {number}" for number in range(KEPT + 3, 3, -1)]


def test_restoring_a_backup_mends_a_damaged_save_and_keeps_what_it_held(table):
    path = table.game.path
    table.game.close()
    path.write_bytes(b"ruined")
    shelf.restore_save(path, backups_of(path)[-1])
    assert table.reopen().state.round == 2
    assert backups_of(path)[0].read_bytes() == b"ruined"


def test_a_deleted_game_can_be_restored(table):
    path, state = table.game.path, table.state
    table.game.close()
    shelf.delete_save(path)
    assert save_paths(path.parent) == []
    shelf.restore_save(path, backups_of(path)[0])
    assert table.reopen().state == state


def test_a_backup_that_cannot_be_written_is_a_notice_and_loses_no_move(tmp_path):
    (tmp_path / "backups").touch()
    table = campaign("Ace 30 leadership", "Zed 40 leadership", folder=tmp_path).to_round(2)
    assert "cannot be written" in "".join(table.game.take_notices())
    assert table.reopen().state.round == 2


def test_renaming_keeps_the_game_and_its_backups_and_copying_keeps_the_original(table, tmp_path):
    table.game.close()
    renamed = shelf.rename_save(table.game.path, table.game.path.parent, "The Long War")
    copy = shelf.copy_save(renamed, tmp_path, "The Long War")
    assert {path.stem for path in save_paths(tmp_path)} == {"the-long-war", "the-long-war-2"}
    assert (read_save(renamed).history.state, len(backups_of(renamed))) == (table.state, 2)
    assert read_save(copy).history.state.teams == table.state.teams
    assert glance(copy).stands == "round 3 · Upkeep"


def test_an_open_game_cannot_be_renamed_deleted_or_restored(table):
    path = table.game.path
    for change in (
        lambda: shelf.rename_save(path, path.parent, "Other"),
        lambda: shelf.delete_save(path),
        lambda: shelf.restore_save(path, backups_of(path)[0]),
    ):
        with pytest.raises(BadFile, match="another window"):
            change()


def test_a_new_game_never_overwrites_a_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes(b"precious")
    with pytest.raises(BadFile, match="already exists"):
        Game.start(battle_beginning("A 1", "B 1"), tmp_path, path=path)
    assert path.read_bytes() == b"precious"


def test_a_save_that_another_program_changes_in_mid_game_is_not_written_over(table):
    edited = table.game.path.read_bytes() + b"# mine\n"
    table.game.path.write_bytes(edited)
    with pytest.raises(CannotWrite, match="another program"):
        table.play("next")
    assert table.game.path.read_bytes() == edited


@pytest.mark.parametrize(
    "title", ['A/B: "É"', "..", "CON", "lpt1", "a\\b*?<>|", "end. ", "Collection", "𠮷" * 200]
)
def test_any_title_makes_a_file_name_that_every_system_allows(table, tmp_path, title):
    path = shelf.copy_save(table.game.path, tmp_path, title)
    assert path in save_paths(tmp_path)
    assert re.fullmatch(r"\w[\w-]*", path.stem)
    assert path.stem == path.stem.lower() not in ("con", "lpt1", "collection")
    assert glance(path).title == title.strip()


def test_a_chosen_folder_comes_before_the_environments(tmp_path, monkeypatch):
    monkeypatch.setenv(folders.VARIABLE, str(tmp_path / "a"))
    assert (folders.saves_folder(), folders.saves_folder(tmp_path)) == (tmp_path / "a", tmp_path)


def test_no_code_needs_posix_or_the_systems_text_encoding():
    posix = {"fcntl", "termios", "tty", "pwd", "grp", "resource", "pty"}
    found = []
    for path in Path(heroclix_solo.__file__).parent.rglob("*.py"):
        tree = ast.parse(path.read_bytes())
        for node in ast.walk(tree):
            if isinstance(node, ast.If) and ast.unparse(node.test).startswith("sys.platform =="):
                node.body = []
        for node in ast.walk(tree):
            match node:
                case ast.Import(names=names) if posix & {alias.name for alias in names}:
                    found.append((path.name, node.lineno))
                case ast.ImportFrom(module=module) if module in posix:
                    found.append((path.name, node.lineno))
                case ast.Attribute(attr="fork" | "getuid" | "fchmod", value=ast.Name(id="os")):
                    found.append((path.name, node.lineno))
                case ast.Call(func=ast.Attribute(attr="read_text" | "write_text")):
                    found += [(path.name, node.lineno)] * ("utf-8" not in ast.unparse(node))
    assert found == []


def test_a_new_name_shows_in_the_game_and_outlasts_a_restored_backup(table, tmp_path):
    table.game.close()
    path = shelf.rename_save(table.game.path, table.game.path.parent, "Long Night")
    shelf.restore_save(path, backups_of(path)[-1])
    assert Game.open(path, tmp_path).title == glance(path).title == "Long Night"


def test_neither_a_copy_nor_a_new_name_counts_as_playing(table, tmp_path):
    table.game.close()
    os.utime(table.game.path, (10**9, 10**9))
    copy = shelf.copy_save(table.game.path, tmp_path, "Spare")
    renamed = shelf.rename_save(table.game.path, table.game.path.parent, "Long Night")
    assert save_paths(tmp_path) == [renamed, copy]
    assert glance(renamed).modified == 10**9
