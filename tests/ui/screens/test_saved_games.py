import re

import pytest

from heroclix_solo.files.backups import back_up, backups_of
from heroclix_solo.files.saves.listing import glance, save_paths
from heroclix_solo.files.saves.shelf import copy_save
from heroclix_solo.game.demo import demo_battle
from heroclix_solo.game.session import Game
from tests.ui.screens.driving import driven, playing


@pytest.fixture
def save(tmp_path):
    game = demo_battle(tmp_path)
    game.play()
    game.close()
    return game.path


def titles(folder):
    return sorted(glance(path).title for path in save_paths(folder))


@driven
async def test_a_game_is_renamed_copied_and_opened(tmp_path, save):
    async with playing(tmp_path, "s", "r") as player:
        await player.answer("A [/")
        await player.press("c", "enter")
        assert titles(tmp_path) == ["A [/", "A [/ (copy)"]
        await player.squeeze()
        await player.press("enter")
        assert player.app.game.header.title == "A [/ (copy)"


@driven
async def test_a_game_is_deleted_only_after_asking_and_can_be_restored(tmp_path, save):
    async with playing(tmp_path, "s", "d", "enter") as player:
        assert save.exists()
        await player.press("d", "y")
        assert not save.exists()
        await player.press("escape")
        assert "Continue" not in player.text
        await player.press("s", "enter", "enter")
        assert player.app.game.path == save


@driven
async def test_a_newer_save_is_listed_with_its_problem_and_hides_no_other(tmp_path, save):
    (tmp_path / "future [V].toml").write_text("format = 99\n")
    async with playing(tmp_path, "s") as player:
        assert "future [V]" in player.text
        await player.press("down")
        assert "saved by a newer version" in player.words
        await player.choose("Heroes")
        assert player.app.game.path == save


@driven
async def test_damage_in_the_middle_shows_on_opening_and_a_backup_mends_it(tmp_path, save):
    back_up(save, "after-round-1")
    save.write_text(save.read_text("utf-8").replace("card_drawn", "nonsense"), "utf-8")
    async with playing(tmp_path, "s", "enter") as player:
        assert "cannot be opened" in player.text
        await player.press("b", "enter", "enter")
        assert player.app.game.path == save


@driven
async def test_a_game_open_elsewhere_is_named_by_its_title_and_opens_once_free(tmp_path, save):
    elsewhere, told = Game.open(save, tmp_path), "Heroes v Villains is open in another window."
    async with playing(tmp_path, "enter") as player:
        assert told in player.words
        await player.press("s")
        assert "another window" not in player.words + player.notices
        await player.press("enter")
        assert player.words.count(told) == 1
        assert "enter Try again" in player.text
        elsewhere.close()
        await player.press("enter")
        assert player.app.game.path == save


@driven
async def test_backups_are_offered_only_once_there_is_one(tmp_path, save):
    for backup in backups_of(save):
        backup.unlink()
    async with playing(tmp_path, "s") as player:
        assert "b Backups" not in player.text
        back_up(save, "after-round-1")
        await player.press("escape", "s")
        assert "b Backups" in player.text
        assert "Backups after round 1" in player.words


@driven
async def test_many_games_scroll_above_the_details_of_the_one_at_the_cursor(tmp_path, save):
    for number in range(25):
        copy_save(save, tmp_path, f"The long and bitter war for the docks, part {number}")
    async with playing(tmp_path, "s", "end") as player:
        assert "26 of 26" in player.text
        assert re.search(r"long and bitter war for the docks… \d+ battle turn 1… ", player.words)
        assert not player.app.screen.query_one("#window").max_scroll_y
        await player.press("home")
        assert save.name in player.text
