"""Continue offers the game that was played last, whatever the files' times say."""

import os
import shutil

import pytest

from heroclix_solo.files.saves import shelf
from heroclix_solo.files.saves.listing import latest, save_paths
from heroclix_solo.game.session import Game
from tests.support import battle


@pytest.fixture
def games(tmp_path, quick_disk):
    """Three games that are open, in the order in which they were begun."""
    opened = [battle("Ace 30", "Zed 40", folder=tmp_path / "saves").game for _ in range(3)]
    yield opened
    for game in opened:
        game.close()


def test_the_order_of_play_outlasts_a_copy_that_loses_the_times(games, tmp_path):
    games[1].play("note", "my move")
    copy = shutil.copytree(
        tmp_path / "saves", tmp_path / "copy", ignore=shutil.ignore_patterns(".*")
    )
    for time, game in enumerate([games[1], games[2], games[0]]):
        os.utime(copy / game.path.name, (time, time))
    assert save_paths(copy) == [copy / games[at].path.name for at in (1, 2, 0)]


def test_with_no_record_of_play_continue_offers_only_a_lone_game(games, tmp_path):
    (copy := tmp_path / "copy").mkdir()
    shutil.copy(games[0].path, copy)
    assert latest(copy).path == copy / games[0].path.name
    shutil.copy(games[1].path, copy)
    assert latest(copy) is None


def test_opening_a_game_makes_it_the_one_to_continue_even_under_a_new_name(games):
    folder = games[0].folder
    games[0].close()
    Game.open(games[0].path, folder).close()
    assert latest(folder).path == games[0].path
    shelf.copy_save(games[0].path, folder, "Spare")
    assert (
        shelf.rename_save(games[0].path, games[0].path.parent, "Long Night") == latest(folder).path
    )
