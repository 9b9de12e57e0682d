"""Undo, own dice, notes, overruling and forks."""

import random
from contextlib import suppress

import pytest

from heroclix_solo.engine.battle.events import DiceRolled
from heroclix_solo.engine.campaign.events.rounds import RoundBegan
from heroclix_solo.engine.errors import Refused
from heroclix_solo.files.collection import collection_path, load_collection
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game.session import Game
from tests.support import battle, campaign

RED, BLUE = "Ace 30 leadership, Imp 9", "Zed 40 leadership, Elf 9"


@pytest.fixture
def table(tmp_path, quick_disk):
    return battle(RED, BLUE, folder=tmp_path, own_hands=False, combat_events=False)


def test_undo_and_redo_have_no_limit_and_survive_a_restart(table):
    states = [table.state, *(table.play("next").state for _ in range(120))]
    for state in states[-2::-1]:
        assert table.play("undo").state == state
    assert "nothing to undo" in table.reopen().refusal("undo")
    for state in states[1:]:
        assert table.play("redo").state == state
    assert "nothing to redo" in table.refusal("redo")


def test_a_new_move_ends_what_could_be_redone(table):
    assert "nothing to redo" in table.play("next", "next", "undo", "next").refusal("redo")


def test_doing_something_else_first_gives_no_new_dice(table):
    rolls = table.play(*["next"] * 12).happened(DiceRolled)
    table.play("undo", "undo", "retreat @Imp", "leadership @Ace", "next", "next")
    assert table.happened(DiceRolled) == rolls


def test_undo_passes_over_notes(table):
    before = table.state
    table.play("next", "note What a start", "undo").reopen()
    assert table.state == before
    assert [note.text for note in table.game.history.notes.values()] == ["What a start"]


def test_own_dice_replace_the_roll_just_shown_keep_the_marks_and_can_be_undone(table):
    before = table.play(*["next"] * 12, "ko @Imp", "dice 6").state
    turn = table.play("dice 1 2").battle.turn
    assert (turn.dice, turn.order, turn.leadership_die) == ((1, 2), 3, 6)
    assert table.battle.fighters[table.id("Imp")].state == "ko"
    assert table.reopen().play("undo").state == before


def test_with_no_roll_shown_there_is_none_to_replace(table):
    assert "No roll" in table.refusal("dice 3 4")


def test_with_own_dice_on_the_app_waits_at_every_roll(table):
    table.play(*["next"] * 12, "own-dice on", "next").reopen()
    assert (table.prompt.kind, table.play("dice 4 2").prompt.kind) == ("deployment", "leadership")


def test_a_refused_move_saves_nothing_and_echoes_no_control_characters(table):
    saved = table.game.path.read_bytes()
    assert table.refusal("\x1b[2Jko \x07f1").isprintable()
    assert table.game.path.read_bytes() == saved


def test_a_move_too_long_to_be_opened_again_is_refused(table):
    with pytest.raises(Refused, match="too long"):
        table.game.play("order", *["s1"] * 2_000_000)


def test_a_figure_typed_in_joins_the_collection_and_later_edits_leave_the_game_alone(tmp_path):
    table = campaign(RED, BLUE, folder=tmp_path, rp=9).play("set-state @Ace quit")
    before = table.play("add Boss 9 leadership", "recruit $Boss").state
    assert load_collection(collection_path(tmp_path))[-1].name == "Boss"
    collection_path(tmp_path).unlink()
    assert table.reopen().state == before


def test_a_rivals_decision_can_be_overruled_and_the_overruling_undone(tmp_path):
    table = campaign(RED, BLUE, folder=tmp_path).play("own-dice off", "hand-back t2 raider")
    before = table.until("mission", "t1").play("pass").state
    table.play("overrule").reopen()
    assert (table.prompt.team, table.state.round) == ("t2", 1)
    assert table.play("undo").state == before


def test_a_fork_goes_on_from_a_rounds_end_and_leaves_the_original(tmp_path):
    table = campaign(RED, BLUE, folder=tmp_path, income=10).to_round(4)
    saved, fork = table.game.path.read_bytes(), Game.open(table.game.fork(2), tmp_path)
    assert (fork.state.round, fork.state.teams["t1"].rp) == (2, 10)
    assert RoundBegan(3) in fork.play().events
    assert table.game.path.read_bytes() == saved
    with pytest.raises(Refused, match="has not ended"):
        table.game.fork(4)


def test_a_battle_of_200_figures_is_mustered_and_saved(tmp_path, quick_disk):
    table = battle("Thug 6 x100", "Lackey 9 x100", folder=tmp_path, own_hands=False)
    while table.battle.deck:
        table.play("next")
    assert len(read_save(table.game.path).history.state.of(None, "map")) == 200


@pytest.mark.parametrize(
    ("moves", "holds"),
    [
        (["ko @Imp", "score @Imp none"], lambda b: b.of("s1", "ko")[0].scored_by is None),
        (["rename s2 Navy", "retreat @Elf"], lambda b: b.name("s2") == "Navy"),
        (["order s2"], lambda b: b.fixed),
    ],
)
def test_whatever_was_done_in_the_turn_survives_a_replaced_roll(table, moves, holds):
    table.play(*["next"] * 12, *moves, "dice 5 2", "dice 1 2").reopen()
    assert table.battle.turn.dice == (1, 2)
    assert holds(table.battle)


def test_a_correction_to_the_campaign_survives_a_replaced_roll_in_its_battle(tmp_path):
    table = campaign(RED, BLUE, folder=tmp_path).attack("t1", "#t2").fight().until("turn")
    table.play("own-dice off", "set-rp t1 77", "dice 5 2")
    assert (table.battle.turn.dice, table.team("t1").rp) == ((5, 2), 77)


def test_a_mark_that_the_new_dice_make_impossible_is_taken_back_with_a_notice(tmp_path):
    table = battle(RED, BLUE, folder=tmp_path).until("deployment")
    table.play("roll 3 3", "add Bat 5", "own-dice off", "ko @Bat", "dice 5 2")
    assert "Bat" not in {fighter.figure.name for fighter in table.battle.fighters.values()}
    assert ["Bat" in notice for notice in table.game.take_notices()] == [True]


def test_the_historys_answers_follow_undo_redo_and_replaced_rolls(table):
    history, rng, lines = table.game.history, random.Random(1), {}
    for _ in range(150):
        with suppress(Refused):
            table.play(rng.choice(["next", "next", "next", "undo", "redo", "dice 1 2", "ko f2"]))
        nodes = list(history.backwards())[::-1]
        lines[history.head] = [event for node in nodes for event in node.step.events]
        assert (history.line(), history.events) == (nodes, lines[history.head])
    assert all(history.events_to(node) == events for node, events in lines.items())
    assert [node for _, node in history.abandoned()] == [n for n in lines if n not in nodes]
    assert [spot.event for spot in history.latest()] == history.events[::-1]
    assert all(history.spot(spot.offset) == spot for spot in history.latest())
    assert history.since(DiceRolled)[0] == table.happened(DiceRolled)[-1]


def test_a_role_given_at_the_table_is_remembered_in_the_collection(tmp_path):
    battle(RED, BLUE, folder=tmp_path, collection=RED).play("card @Ace", "role @Ace shooter")
    assert [entry.role for entry in load_collection(collection_path(tmp_path))] == ["shooter", None]


def test_undo_and_redo_take_a_role_and_powers_out_of_the_collection_and_back(tmp_path):
    table = battle(RED, BLUE, folder=tmp_path, collection=RED).play("card @Ace")

    def ace():
        entry = load_collection(collection_path(tmp_path))[0]
        return entry.role, entry.powers

    table.play("role @Ace support", "role @Ace shooter", "powers @Ace charge")
    for move, remembered in [
        ("undo", ("shooter", ())),
        ("undo", ("support", ())),
        ("undo", (None, ())),
        ("redo", ("support", ())),
    ]:
        table.play(move)
        assert ace() == remembered


def test_undo_takes_a_mark_of_fire_out_of_the_collection(tmp_path):
    table = campaign(RED, BLUE, folder=tmp_path, holds={"cryogenic_storage": "t2"})
    table.attack("t1", "#cryogenic_storage").until("briefing").play("mark @Ace fire", "undo")
    assert load_collection(collection_path(tmp_path))[0].tags == ()


def test_a_figure_marked_as_fire_is_remembered_and_so_is_taking_the_mark_off(tmp_path):
    table = campaign(RED, BLUE, folder=tmp_path, holds={"cryogenic_storage": "t2"})
    table.attack("t1", "#cryogenic_storage")
    for tags in (("fire",), ()):
        table.until("briefing").play("mark @Ace fire")
        assert load_collection(collection_path(tmp_path))[0].tags == tags


def test_a_rule_file_is_named_as_any_path_is(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "mine.toml").write_bytes(b"[house]\nincome = 7\n")
    table = campaign(RED, BLUE, folder=tmp_path / "saves").play("rules ~/mine.toml")
    assert table.state.rules.house.income == 7
    assert table.play("rules book").state.rules.house.income == 0
