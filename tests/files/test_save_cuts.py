"""A save that is cut short, or that an editor has saved again."""

import pytest

from heroclix_solo.files.backups import backups_of
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.listing import glance
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game.session import Game
from tests.support import battle

MOVES = ("card @Éa", 'note "a\n[step.end]\n[[step]]"', "card @Zed", "roll 3 1", "ko @Zed", "undo")


@pytest.fixture
def played(tmp_path, quick_disk):
    """A save's path and bytes, and the state at each length at which a step is whole."""
    table = battle("Éa 116, Imp 9", "Zed 116", folder=tmp_path, own_hands=False)
    path = table.game.path
    states = {path.stat().st_size: table.state}
    for move in ("own-cards on", *MOVES[:4], "end-turn", *MOVES[4:]):
        table.play(move)
        states[path.stat().st_size] = table.state
    table.game.close()
    return path, path.read_bytes(), states


def test_a_save_cut_at_any_byte_past_its_header_reads_as_its_last_whole_step(played):
    path, data, states = played
    for length in range(min(states) - 1, len(data) + 1):
        path.write_bytes(data[:length])
        whole = max(size for size in states if size - 1 <= length)  # a last newline may be lost
        loaded = read_save(path)
        assert loaded.history.state == states[whole], length
        assert loaded.torn == bool(data[whole:length].strip()), length


def test_play_goes_on_after_a_cut_and_the_torn_file_is_kept(played):
    path, data, states = played
    for length in [*range(min(states), len(data), 41), *(size - 1 for size in states)]:
        path.write_bytes(data[:length])
        game = Game.open(path, path.parent)
        if game.take_notices():
            assert backups_of(path)[0].read_bytes() == data[:length]
        game.play("next")
        game.close()
        loaded = read_save(path)
        assert (loaded.history.state, loaded.torn) == (game.state, False)


def test_zeros_left_by_a_power_cut_are_a_torn_step(played):
    path, data, states = played
    path.write_bytes(data + bytes(4096))
    loaded = read_save(path)
    assert (loaded.history.state, loaded.torn) == (states[len(data)], True)


def test_a_save_cut_inside_its_header_is_refused(played):
    path, data, states = played
    for length in range(0, min(states) - 1, 53):
        path.write_bytes(data[:length])
        with pytest.raises(BadFile, match=r"cut short|not a saved game"):
            read_save(path)


def test_a_utf_16_save_that_is_cut_inside_a_letter_keeps_its_whole_steps(played):
    path, data, states = played
    path.write_bytes(f"{data.decode()}\n[[step]]".encode("utf-16")[:-1])
    loaded = read_save(path)
    assert (loaded.history.state, loaded.torn) == (states[len(data)], True)


@pytest.mark.parametrize(
    ("newline", "encoding"),
    [("\r\n", "utf-8"), ("\r", "utf-8"), ("\n", "utf-8-sig"), ("\r\n", "utf-16")],
)
def test_a_save_that_an_editor_has_saved_again_is_listed_opens_and_plays_on(
    played, newline, encoding
):
    path, data, states = played
    listed = glance(path)
    path.write_bytes(data.decode().replace("\n", newline).encode(encoding))
    assert (glance(path).title, glance(path).stands) == (listed.title, listed.stands)
    game = Game.open(path, path.parent)
    assert (game.state, game.take_notices()) == (states[len(data)], [])
    game.play("next")
    assert read_save(path).history.state == game.state
