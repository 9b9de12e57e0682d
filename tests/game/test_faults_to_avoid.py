"""Faults that players have reported in similar apps, where no screen is needed to show them.

Games from older releases are in test_recorded_games.py.
"""

import errno
import html
import json
import os
import random
import shlex
from pathlib import Path

import pytest

from heroclix_solo.chronicle.exports import FORMATS, export
from heroclix_solo.engine.battle.events import CardDrawn, DiceRolled
from heroclix_solo.engine.campaign.events.missions import FateRolled
from heroclix_solo.files.atomic import CannotWrite
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.listing import glance
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.files.saves.shelf import rename_save
from heroclix_solo.game.session import Game
from tests.game.killing import kill_once
from tests.support import battle, campaign

RED, BLUE = "Ace 30 leadership, Imp 9", "Zed 40 leadership, Elf 9"


def movers(table):
    return "".join(event.force[1] for event in table.happened(DiceRolled))


def three_forces(**options):
    table = battle("A 1, B 1", "C 1, D 1", "E 1, F 1", mustering=False, **options)
    return table.roll(12, 2, 2).play("roll 6 1")


def test_a_killed_process_loses_no_move_that_it_showed_and_leaves_no_stale_lock(tmp_path):
    rng, save = random.Random(1), tmp_path / "game.toml"
    shown = sum(kill_once(tmp_path, save, rng)[0] for _ in range(3))
    assert len(Game.open(save, tmp_path).history.journal) >= shown > 0


def test_a_file_cut_short_opens_at_the_last_whole_step_with_a_notice(tmp_path):
    table = battle(RED, BLUE, folder=tmp_path, own_hands=False).play("next", "next")
    before, path = table.state, table.play("next").game.path
    path.write_bytes(path.read_bytes()[:-20])
    assert table.reopen().state == before
    assert "half saved" in "".join(table.game.take_notices())


@pytest.mark.parametrize("name", ["Cloak & Dagger", 'A/B: "É"', "Batman [V]", "A [/"])
def test_an_awkward_name_survives_saving_file_naming_and_every_export(tmp_path, quick_disk, name):
    table, quoted = campaign(RED, BLUE, folder=tmp_path), shlex.quote(name)
    table.play(*(f"rename {subject} {quoted}" for subject in ("campaign", "t1", "@Imp")))
    table.attack("t1", "street-corner t2").result("t1").game.close()
    path = rename_save(table.game.path, table.game.path.parent, name)
    assert (path.parent, glance(path).title) == (tmp_path, name)
    history = read_save(path).history
    state = history.state
    assert {state.name, state.teams["t1"].name, state.member("f3").figure.name} == {name}
    as_written = {
        "text": lambda text: text,
        "markdown": lambda text: html.unescape(text.replace("\\", "")),
        "html": html.unescape,
        "csv": lambda text: text.replace('""', '"'),
        "json": lambda text: json.dumps(json.loads(text), ensure_ascii=False).replace('\\"', '"'),
    }
    for kind in FORMATS:
        assert name in as_written[kind](export(history, kind)), kind


def test_a_target_with_everyone_wounded_is_barred_with_the_reason_and_a_move_is_left():
    table = campaign(RED, BLUE).play("set-state @Zed wounded", "set-state @Elf wounded")
    assert "nobody fit" in table.until("mission", "t1").refusal("attack street-corner t2")
    assert table.prompt.default == ("pass",)


def test_a_target_under_75_points_can_still_be_attacked():
    assert campaign(RED, BLUE).attack("t1", "street-corner t2").fielded("t2") == {"Elf"}


def test_a_save_that_is_open_is_refused_a_second_time_until_it_is_closed(tmp_path):
    game = battle(RED, BLUE, folder=tmp_path).game
    for same_file in (game.path, tmp_path / ".." / tmp_path.name / game.path.name):
        with pytest.raises(BadFile, match="another window"):
            Game.open(same_file, tmp_path)
    game.close()
    assert Game.open(game.path, tmp_path).state == game.state


def test_undoing_past_the_shuffle_and_reopening_gives_the_same_cards_and_dice(tmp_path):
    table = battle("Thug 6 x5", "Lackey 9 x5", folder=tmp_path, own_hands=False)
    first = table.play(*["next"] * 25).events
    assert table.play(*["undo"] * 25).happened(CardDrawn) == []
    assert table.reopen().play(*["next"] * 25).events == first


def test_a_figure_joining_in_mid_round_adds_and_skips_no_turn():
    table = three_forces().play("end-turn", "roll 3 3", "add Imp 5", *["end-turn", "roll 6 1"] * 5)
    assert movers(table) == "1231231"


def test_a_reward_is_paid_once_despite_a_second_press_or_a_restart(tmp_path, quick_disk):
    table = campaign(RED, BLUE, folder=tmp_path).attack("t1", "street-corner t2").result("t1")
    assert "not a move" in table.refusal("confirm")
    table.reopen().roll(12).reopen()
    shown = table.game.narrator.tell(table.game.history.head.step.events)
    assert "50 RP" in " ".join(told.text for told in shown)
    assert "not a move" in table.refusal("roll 6 6")
    assert table.play("next", "next").reopen().team("t1").rp == 50


def test_a_turn_order_set_by_hand_stays_when_a_figure_falls():
    table = three_forces().play("order s3", "ko @E", *["end-turn", "roll 6 1"] * 6)
    assert movers(table) == "1321321"


def test_a_force_with_one_card_gets_its_turns():
    table = battle("A 1", "B 1", own_hands=False, combat_events=False).play(*["next"] * 8)
    assert table.battle.turns == {"s1": 3, "s2": 3}


def test_a_force_wiped_out_with_cards_in_the_deck_plays_on():
    table = battle("A 1, B 1", "C 1").play("card @A", "card @C", "roll 6 1", "end-turn")
    table.play("roll 6 1", "ko @A", "end-turn")
    assert (table.prompt.kind, table.battle.turn.force) == ("deployment", "s1")


def test_a_full_disk_is_told_at_once_and_the_move_can_be_tried_again(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = battle(RED, BLUE, folder=tmp_path, own_hands=False).play("next")
    before, saved = table.state, table.game.path.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(CannotWrite, match="No space left"):
        patch.setattr(os, "fsync", full)
        table.play("next")
    assert (table.state, table.game.path.read_bytes()) == (before, saved)
    assert table.play("next").state == table.reopen().state != before


def test_a_game_in_a_read_only_folder_opens_and_can_be_saved_elsewhere(tmp_path, monkeypatch):
    locked, free = tmp_path / "locked", tmp_path / "free"
    table = battle(RED, BLUE, folder=locked, own_hands=False).play("next")
    table.game.close()
    path_open, os_open = Path.open, os.open

    # Permission bits would not stop an administrator, nor anyone on Windows.
    def guard(path, writing):
        if writing and Path(path).parent == locked:
            raise PermissionError(errno.EROFS, "Read-only file system")

    def guarded_open(path, mode="r", **more):
        guard(path, mode not in ("r", "rb"))
        return path_open(path, mode, **more)

    def guarded_os_open(path, flags, *more, **named):
        guard(path, flags & (os.O_RDWR | os.O_WRONLY))
        return os_open(path, flags, *more, **named)

    monkeypatch.setattr(Path, "open", guarded_open)
    monkeypatch.setattr(os, "open", guarded_os_open)
    with pytest.raises(CannotWrite, match="Read-only"):
        table.reopen().play("next")
    table.game.save_elsewhere(free)
    assert table.play("next").game.path.parent == free
    assert read_save(table.game.path).history.state == table.state


def test_undoing_a_recruit_gives_back_the_rp_and_the_permit(tmp_path, quick_disk):
    table = campaign(RED, BLUE, spare="Orc 15", folder=tmp_path).attack("t1", "street-corner t2")
    red = table.result("t1").roll(7).play("recruit $Orc", "undo").team("t1")
    assert (red.rp, len(red.permits), len(red.members)) == (20, 1, 2)


def test_undoing_a_benefit_gives_back_the_rp_and_the_benefit(tmp_path, quick_disk):
    holds = {"training_complex": "t1"}
    table = campaign(f"{RED} R", BLUE, spare="Imp 14 E", holds=holds, rp=5, folder=tmp_path)
    (training,) = table.until("benefit").moves("train")
    assert table.play(training.id).team("t1").rp == 0
    assert (table.play("undo").team("t1").rp, len(table.moves("train"))) == (5, 1)


def test_three_thugs_are_three_cards_and_two_kos_are_two_rolls():
    table = campaign("Ace 30 leadership, Thug 6 x3", BLUE).attack("t1", "street-corner t2").fight()
    while table.battle.deck:
        table.idle()
    assert sum(event.force == "t1" for event in table.happened(CardDrawn)) == 1 + 3
    table.play("ko @Thug_1", "ko @Thug_3", "give-up t2", "confirm").roll(2, 7)
    assert len(table.happened(FateRolled)) == 2
    assert table.roster("t1") == {"Ace": "fit", "Thug 2": "fit", "Thug 3": "wounded"}


def test_renaming_a_leader_and_a_team_in_mid_battle_keeps_deck_ownership_and_uniqueness():
    table = campaign(RED, BLUE, spare="Ace 50 V", holds={"training_complex": "t1"})
    table.attack("t2", "#training_complex").fight().play("card @Zed")
    table.play("rename @Ace Duke", "rename t1 Crimson")
    assert [card.figure.name for card in table.battle.deck] == ["Elf", "Duke", "Imp"]
    table.play("give-up t2", "confirm").to_round(2)
    assert table.location("training_complex").owner == "t1"
    assert "serves Crimson" in table.refusal("enlist t2 $Ace:V")
