"""Threat between evenings: the record, and all that might count a battle twice or lose one."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from attrs import evolve

from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.figures import Roster
from heroclix_solo.files import memory
from heroclix_solo.files.record import FILE_NAME, SPARE_NAME, Fought, changing_battles
from heroclix_solo.game.record import Record, recall_record
from heroclix_solo.game.series import rematch
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import read_offers
from heroclix_solo.game.surprise import deal_battle, with_sides_swapped
from tests.cli.running import answers, lists, run
from tests.support import entries, rules_with

WIN, LOSS = "s1", "s2"  # The player has the first force.


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("heroclix_solo.game.chance.fresh_seed", count(1).__next__)


def offers(folder):
    return read_offers(folder, Settings(source="practice"), [])


def dealt(folder, **how):
    rules = rules_with(opponent=True, difficulty="rising")
    settings = Settings(rules, "practice", opponents=[2], scenario="brawl", build=300, **how)
    return deal_battle(folder, offers(folder), settings)


def end(game, winner):
    game.play("give-up", "s2")
    game.play("winner", winner)
    game.play("confirm")
    return game


def evening(folder, winner, **how):
    game = end(dealt(folder, **how).start(folder), winner)
    game.close()
    return game


def standing(folder):
    notices = []
    record = recall_record(folder, notices)
    assert notices == []
    return record.threat, len(record.battles)


def test_each_evening_follows_from_the_last(tmp_path):
    for winner, percent in ((WIN, 110), (WIN, 120), (LOSS, 105), ("tie", 105)):
        evening(tmp_path, winner)
        setup = dealt(tmp_path).setup
        assert setup.threat.percent == percent
        assert 0.9 * 3 * percent <= setup.forces[1].points <= 3 * percent
    assert recall_record(tmp_path, []).score == "Won 2, lost 1, best win at Threat 110."


def test_undoing_a_result_takes_it_back_and_redoing_counts_it_once(tmp_path):
    game = end(dealt(tmp_path).start(tmp_path), WIN)
    game.play("undo")
    assert standing(tmp_path) == (100, 0)
    game.play("redo")
    assert standing(tmp_path) == (110, 1)
    game.play("undo")
    game.play("winner", LOSS)
    game.play("confirm")
    assert standing(tmp_path) == (85, 1)
    game.close()


def test_two_windows_each_count_their_own_battle(tmp_path):
    games = [dealt(tmp_path).start(tmp_path) for _ in range(2)]
    for game in games:
        end(game, WIN).close()
    assert standing(tmp_path) == (120, 2)


def test_results_written_at_the_same_moment_are_all_kept(tmp_path):
    def write(seed):
        with changing_battles(tmp_path, []) as battles:
            battles[str(seed)] = Fought(100, "Ace", "a.toml", "won")

    with ThreadPoolExecutor(4) as windows:
        list(windows.map(write, range(12)))
    assert standing(tmp_path) == (150, 12)


def test_a_copied_save_is_the_same_battle(tmp_path):
    game = dealt(tmp_path).start(tmp_path)
    shutil.copy(game.path, tmp_path / "early.toml")
    end(game, WIN).close()
    shutil.copy(game.path, tmp_path / "late.toml")
    for name in ("early.toml", "late.toml", game.path.name):
        Game.open(tmp_path / name, tmp_path).close()
        assert standing(tmp_path) == (110, 1)
    end(Game.open(tmp_path / "early.toml", tmp_path), LOSS).close()
    Game.open(game.path, tmp_path).close()
    assert standing(tmp_path) == (85, 1)


@pytest.mark.parametrize("damage", ["", '{"1": {"thr', "[]", '{"1": {"threat": "x"}}', '{"1": 3}'])
def test_a_damaged_record_is_kept_aside_and_restored_with_a_notice(tmp_path, damage):
    evening(tmp_path, WIN)
    (tmp_path / FILE_NAME).write_text(damage, encoding="utf-8")
    notices = []
    assert recall_record(tmp_path, notices).threat == 110
    assert "restored" in notices[0]
    assert (tmp_path / "record-damaged.json").read_text(encoding="utf-8") == damage
    assert standing(tmp_path) == (110, 1)


def test_with_the_spare_damaged_too_the_player_is_told_and_the_saves_count_again(tmp_path):
    game = evening(tmp_path, WIN)
    for name in (FILE_NAME, SPARE_NAME):
        (tmp_path / name).write_bytes(b"\xff\x00")
    notices = []
    assert recall_record(tmp_path, notices).threat == 100
    assert "starts again" in notices[0]
    Game.open(game.path, tmp_path).close()
    assert standing(tmp_path) == (110, 1)


def test_damage_to_the_remembered_options_leaves_the_record(tmp_path):
    evening(tmp_path, WIN)
    (tmp_path / memory.FILE_NAME).write_text("{", encoding="utf-8")
    assert dealt(tmp_path).setup.threat.percent == 110


def test_a_result_that_cannot_be_recorded_says_so_and_counts_on_reopening(tmp_path):
    lock = tmp_path / f".{FILE_NAME}.lock"
    lock.mkdir()
    game = evening(tmp_path, WIN)
    assert "open this battle again" in game.take_notices()[-1]
    lock.rmdir()
    Game.open(game.path, tmp_path).close()
    assert standing(tmp_path) == (110, 1)


def test_a_seed_a_given_threat_and_a_rematch_are_not_remembered(tmp_path):
    end(rematch(evening(tmp_path, WIN)), WIN).close()
    assert evening(tmp_path, WIN, seed=5).battle.setup.threat.percent == 100
    assert evening(tmp_path, WIN, threat=140).battle.setup.threat.percent == 140
    assert standing(tmp_path) == (110, 1)


def test_a_leader_who_won_is_back_after_one_battle_and_only_once(tmp_path):
    leader = evening(tmp_path, LOSS).battle.setup.forces[1].figures[0].name
    assert evening(tmp_path, WIN).battle.setup.threat.grudge == ""
    setup = evening(tmp_path, WIN).battle.setup
    assert setup.threat.grudge == setup.forces[1].figures[0].name == leader
    assert dealt(tmp_path).setup.threat.grudge == ""


def test_a_grudge_that_could_not_be_met_is_forgotten():
    loss, win = Fought(100, "Ace", "", "lost"), Fought(100, "Bolt", "", "won")
    assert [Record((loss, *[win] * wins)).grudge for wins in range(5)] == [
        "",
        "Ace",
        "Ace",
        "Ace",
        "",
    ]


@pytest.mark.parametrize(("points", "counts"), [(200, True), (295, True), (340, False)])
def test_a_force_of_your_own_counts_unless_it_is_too_large(tmp_path, points, counts):
    deal = dealt(tmp_path)
    rosters = (Roster("Mine", entries(f"Ace {points}")), deal.rosters[1])
    assert evolve(deal, rosters=rosters, edited=True).setup.threat.counts == counts


def test_a_small_collection_keeps_the_ratio_at_a_smaller_size_and_says_so(tmp_path):
    owned = entries("Ace 20, Bolt 20, Claw 20, Dart 30, Echo 30, Fang 30")
    rules = rules_with(opponent=True, difficulty="rising")
    settings = Settings(rules, seed=1, opponents=[2], scenario="brawl", build=300, threat=150)
    deal = deal_battle(tmp_path, list(Catalogue(lambda: owned).offers.values()), settings)
    assert [force.points for force in deal.setup.forces] == [60, 90]
    assert "cannot make 300 v 450 points" in deal.shortfall


def test_swapping_sides_never_gives_the_player_the_larger_force(tmp_path):
    deal = dealt(tmp_path, threat=150)
    swapped = with_sides_swapped(deal, offers(tmp_path))
    enemy, own = swapped.setup.forces
    assert (own.commander, swapped.setup.threat.player) == (None, own.id)
    assert own.points <= 300 and 405 <= enemy.points <= 450
    leaders = [[roster.entries[0].name for roster in each.rosters] for each in (deal, swapped)]
    assert leaders[0] == leaders[1]


@pytest.mark.parametrize(
    ("flags", "threats"),
    [
        ([], [100, 110]),
        (["--seed", 1], [100, 110]),
        (["--seed", 1, "--threat", 120], [120, 130]),
        (["--difficulty", "hard"], [None, None]),
    ],
)
def test_line_mode_deals_the_next_battle(tmp_path, flags, threats):
    how = ["--surprise", "--opponent", 2, "--collection", "practice", "--saves", tmp_path, *flags]
    lines = ["next-battle", "give-up s2", "winner s1", "confirm", "next-battle"]
    said = answers("battle", *how, lines=lines)
    assert [bool(each["error"]) for each in said] == [False, True, False, False, False, False]
    assert [said[at]["battle"]["threat"] for at in (0, -1)] == threats
    assert said[0]["save"] != said[-1]["save"]
    assert (tmp_path / FILE_NAME).exists() == (not flags)


@pytest.mark.parametrize(
    "flags",
    [
        ["--threat", 69],
        ["--threat", 120],
        ["--threat", 120, "--opponent", 2, "--difficulty", "hard"],
    ],
)
def test_a_threat_that_cannot_apply_is_refused(tmp_path, flags):
    done = run("battle", *lists(tmp_path), "--plain", *flags)
    assert done.status == 2 and "threat" in done.err.lower()
