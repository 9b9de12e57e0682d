"""Damaged, hand-edited, newer and oversized saves."""

import io
import os
import random
import re
import tracemalloc
from contextlib import suppress

import pytest

from heroclix_solo import line_mode
from heroclix_solo.chronicle.exports import FORMATS, export
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.history import Noted, Step
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves import reading, writing
from heroclix_solo.files.saves.listing import glance, latest, save_paths
from heroclix_solo.files.saves.upgrades import FORMAT
from heroclix_solo.game.session import Game
from tests.engine.random_play import listed_move, risky_move
from tests.support import battle
from tests.tools.record_fixtures import FIXTURES, RECORDED


@pytest.fixture
def save(tmp_path):
    table = battle("Ace 116, Imp 9", "Zed 40", folder=tmp_path)
    table.play("card @Ace", "card @Zed", "roll 3 1", "end-turn", "roll 6 2", "ko @Ace", "end-turn")
    table.game.close()
    return table.game.path


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (f"format = {FORMAT}", f"format = {FORMAT + 1}", "newer version"),
        (f"format = {FORMAT}", "format = 0", "format should be"),
        (f"format = {FORMAT}", 'format = "1"', "no format number"),
        ('game = "battle"', 'game = "BATTLE"', "BATTLE"),
        ("points = 116", "points = 2.9", "whole number"),
        ("points = 116", "points = true", "whole number"),
        ("points = 116", "points = -116", "whole number"),
        ("points = 116", "pints = 116", "does not belong"),
        ('"card_drawn"', '"card_eaten"', r"line \d+: .*no kind of event"),
        ('"card_drawn"', '"card_drawn', r"line \d+: is damaged"),
        ('figure = "f1"', 'figure = "f99"', r"line \d+: .*f99"),
        ('scored_by = "s2"', 'scored_by = "s9"', r"line \d+: .*s9"),
        ("low = 1", "low = 2", "has no row"),
        ("[step.end]", "", r"line \d+"),
    ],
)
def test_a_save_that_makes_no_sense_gets_a_clear_message_and_is_left_alone(save, old, new, says):
    assert old.encode() in save.read_bytes()
    damaged = save.read_bytes().replace(old.encode(), new.encode(), 1)
    save.write_bytes(damaged)
    for _ in range(2):  # the first try leaves no lock behind
        with pytest.raises(BadFile, match=says) as refused:
            Game.open(save, save.parent)
    assert save.name in str(refused.value)
    assert "untouched" in str(refused.value)
    assert save.read_bytes() == damaged


@pytest.mark.parametrize("kind", ["battle", "campaign"])
def test_an_outcome_that_names_a_stranger_is_refused(tmp_path, kind):
    text, path = (FIXTURES / "format-1" / f"{kind}.toml").read_bytes(), tmp_path / "game.toml"
    path.write_bytes(re.sub(rb'(\nko = \[\s+)"f\d+"', rb'\1"f999"', text, count=1))
    with pytest.raises(BadFile, match="f999"):
        Game.open(path, tmp_path)


def test_undo_does_not_go_back_into_nonsense(save):
    save.write_bytes(save.read_bytes().replace(b"order = 6", b"order = 60"))
    game = Game.open(save, save.parent)
    with pytest.raises(BadFile, match="no Order 60"):
        game.play("undo")
    assert game.play("next").events


def test_bad_files_do_not_stop_the_other_saves_from_being_listed(save):
    folder = save.parent
    (folder / "newer.toml").write_bytes(save.read_bytes().replace(b"format = ", b"format = 9", 1))
    (folder / "noise.toml").write_bytes(random.Random(1).randbytes(9000))
    (folder / "empty.toml").touch()
    (folder / "folder.toml").mkdir()
    problems = {path.stem: glance(path).problem for path in save_paths(folder)}
    assert problems.keys() == {save.stem, "newer", "noise", "empty"}
    assert "newer version" in problems["newer"]
    assert [stem for stem, problem in problems.items() if not problem] == [save.stem]
    assert latest(folder).path == save


def test_escape_sequences_in_a_save_never_reach_the_game(save):
    save.write_bytes(save.read_bytes().replace(b'"Zed"', rb'"Z\u001b[2Jed"'))
    assert Game.open(save, save.parent).battle.fighters["f3"].figure.name == "Z[2Jed"


def test_a_full_save_takes_no_more_and_still_opens(save, quick_disk, monkeypatch):
    for module in (reading, writing):
        monkeypatch.setattr(module, "LARGEST", save.stat().st_size + 25_000)
    game = Game.open(save, save.parent)
    game.note("a" * 10_000)
    game.note("b" * 10_000)
    with pytest.raises(BadFile, match="is full"):
        game.note("c" * 10_000)
    game.play("next")
    game.close()
    again = Game.open(save, save.parent)
    assert [note.text[0] for note in again.history.notes.values()] == ["a", "b"]
    assert again.state == game.state


def test_a_step_of_many_megabytes_reads_back(save, quick_disk):
    file, _ = writing.SaveFile.open(save)
    file.append(Step("note", (Noted(1, "x" * 5_000_000),)))
    file.close()
    assert len(reading.read_save(save).history.notes[1].text) == 5_000_000


def test_a_gigabyte_file_is_listed_and_refused_without_being_read(save):
    os.truncate(save, 2**30)
    tracemalloc.start()
    try:
        assert glance(save).title == "Red v Blue"
        with pytest.raises(BadFile, match="too big"):
            Game.open(save, save.parent)
        assert tracemalloc.get_traced_memory()[1] < 5 * 2**20
    finally:
        tracemalloc.stop()
        save.unlink()


def mutated(text, rng):
    """The game up to some step, with one slip of the hand in its header or its latest steps."""
    head, *steps = text.split("\n[[step]]")
    parts = [head, *steps[: rng.randint(1, len(steps))]]
    at = rng.choice([0, -1, -1, -1, -rng.randint(1, min(12, len(parts)))])
    part, how = parts[at], rng.random()
    if at and how < 0.1:
        parts[at] = rng.choice([rng.choice(steps), f"{part}\n[[step]]{part}"])
    elif how < 0.3:
        lines = part.split("\n")
        del lines[rng.randrange(len(lines))]
        parts[at] = "\n".join(lines)
    else:
        pattern = rng.choice([r'"[stfl]\d+"', r'"[stfl]\d+"', r"(?<== )\d+", r'(?<== )"[a-z_]+"'])
        if found := list(re.finditer(pattern, part)):
            old = rng.choice(found)
            new = rng.choice([*rng.sample(re.findall(pattern, text), 4), "0", "99", '"f99"', '""'])
            parts[at] = part[: old.start()] + new + part[old.end() :]
    return "\n[[step]]".join(parts)


def play_on(game, rng):
    line_mode.run(game, io.StringIO("undo\nredo\nnext\n"), io.StringIO(), rng.random() < 0.5, False)
    for _ in range(15):
        if game.prompt:
            move = rng.choice([listed_move, listed_move, risky_move])(game, rng)
            with suppress(Problem):
                game.narrator.tell(game.play(*move).events)
    export(game.history, rng.choice(list(FORMATS)))


@pytest.mark.parametrize("game", RECORDED)
def test_a_save_changed_at_random_is_refused_cleanly_or_plays_on(tmp_path, quick_disk, game):
    """Set MUTATIONS for a longer run."""
    text = (FIXTURES / game).read_text("utf-8")
    path, opened = tmp_path / "game.toml", []
    for seed in range(int(os.environ.get("MUTATIONS", "80" if "format-1" in game else "25"))):
        rng = random.Random(seed)
        path.write_bytes(data := mutated(text, rng).encode())
        try:
            damaged = Game.open(path, tmp_path)
        except BadFile:
            assert path.read_bytes() == data
            continue
        play_on(damaged, rng)
        damaged.close()
        opened.append(seed)
    assert 0 < len(opened) < seed
