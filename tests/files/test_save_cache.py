"""The cache of a long save: it is used, and nothing depends on it."""

import random
import shutil

import pytest

from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves import reading, shelf, writing
from heroclix_solo.files.saves.cache import cache_path
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game.session import Game
from tests.tools.record_fixtures import FIXTURES, RECORDED


def cached(recorded, folder, monkeypatch):
    monkeypatch.setattr(reading, "WORTH_CACHING", 0)
    path = shutil.copyfile(recorded, folder / "game.toml")
    Game.open(path, folder).close()
    return path


@pytest.fixture
def save(tmp_path, monkeypatch):
    return cached(FIXTURES / "format-1" / "battle.toml", tmp_path, monkeypatch)


def contents(path):
    history = read_save(path).history
    return history.journal, history.state, history.notes


@pytest.mark.parametrize("recorded", RECORDED)
def test_a_cached_game_is_the_same_and_no_step_is_parsed(recorded, tmp_path, monkeypatch):
    path, expected = (
        cached(FIXTURES / recorded, tmp_path, monkeypatch),
        contents(FIXTURES / recorded),
    )
    monkeypatch.delattr(reading._Reader, "_parse")
    assert contents(path) == expected


def test_the_steps_after_the_cache_are_read_from_the_save(save):
    game = Game.open(save, save.parent)
    for move in ("undo", "undo", "next"):
        game.play(move)
    assert contents(save) == (game.history.journal, game.state, game.history.notes)


def test_a_damaged_cache_changes_nothing(save):
    expected, whole, rng = contents(save), cache_path(save).read_bytes(), random.Random(1)
    for at in [*range(40), *rng.sample(range(len(whole)), 20)]:
        flipped = whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]
        cache_path(save).write_bytes(rng.choice([flipped, flipped, whole[:at]]))
        assert contents(save) == expected
    cache_path(save).unlink()
    cache_path(save).mkdir()
    assert Game.open(save, save.parent).state == expected[1]


def test_a_save_that_is_edited_or_damaged_is_believed_over_its_cache(save):
    data = save.read_bytes()
    save.write_bytes(data.replace(b"The trap is set", b"The trap is off"))
    assert contents(save)[2][1].text == "The trap is off"
    save.write_bytes(data.replace(b"card_drawn", b"card_eaten"))
    with pytest.raises(BadFile, match="no kind of event"):
        read_save(save)


def test_a_deleted_game_leaves_no_cache(save):
    assert cache_path(save).exists()
    shelf.delete_save(save)
    assert not cache_path(save).exists()


def test_closing_a_game_caches_its_new_moves(save, monkeypatch):
    monkeypatch.setattr(writing, "WORTH_CACHING", 0)
    game = Game.open(save, save.parent)
    game.play("undo")
    game.close()
    monkeypatch.delattr(reading._Reader, "_parse")
    assert contents(save) == (game.history.journal, game.state, game.history.notes)
