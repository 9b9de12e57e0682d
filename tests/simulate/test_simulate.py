import json
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from heroclix_solo import rivals, simulate
from heroclix_solo.engine.campaign.events.missions import BattleSettled
from heroclix_solo.engine.campaign.events.teams import StaffChosen
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import Settings
from heroclix_solo.rivals.rival import Decision
from heroclix_solo.simulate import playing
from heroclix_solo.simulate.report import report
from heroclix_solo.simulate.tally import Fought
from heroclix_solo.simulate.text import report_text


def trial(preset="fast", teams=3, campaigns=4, rounds=4, seed=1):
    rules = built_in_rules(preset)
    return playing.Trial(practice_collection(), rules, teams, campaigns, rounds, seed)


@pytest.fixture
def command(tmp_path, capsys):
    def run(**changes):
        usual = {"collection": "practice", "folder": tmp_path, "teams": 3, "campaigns": 1}
        usual |= {"rounds": 4, "seed": 1, "rules": built_in_rules(), "save": None, "as_json": True}
        given = usual | changes
        source, rules, save = (given.pop(key) for key in ("collection", "rules", "save"))
        simulate.command(
            settings=Settings(rules, source, seed=given.pop("seed"), path=save), **given
        )
        return capsys.readouterr()

    return run


def reported(trial, cores):
    return report(trial, list(simulate.tallies(trial, cores)))


def test_a_seed_gives_the_same_report_whatever_the_cores(monkeypatch):
    alone = reported(trial(), cores=1)
    assert reported(trial(), cores=3) == alone
    monkeypatch.setattr(multiprocessing, "Pool", multiprocessing.get_context("spawn").Pool)
    assert reported(trial(), cores=2) == alone
    assert reported(trial(seed=2), cores=1)["growth"] != alone["growth"]


def test_every_team_either_falls_or_is_still_standing():
    made = reported(trial(rounds=60), cores=1)
    standing = sum(row["standing"] for row in made["temperaments"].values())
    assert made["falls"]["conquered"] + made["falls"]["leaderless"] + standing == 4 * 3
    assert sum(made["endings"].values()) == 4
    draft = made["growth"][0]
    assert draft["points"] + draft["resource_points"] == pytest.approx(150, abs=0.1)


def test_the_saved_campaign_opens_and_is_the_one_reported(command, tmp_path):
    made = json.loads(command(save=tmp_path / "first.toml").out)
    with closing(Game.open(tmp_path / "first.toml", tmp_path)) as game:
        events = [event for node in game.history.line() for event in node.step.events]
        assert game.campaign.round == 4
        game.play("next")
        assert game.campaign.round == 5
    outcomes = [event.outcome for event in events if isinstance(event, BattleSettled)]
    assert made["battles"] == sum(outcome.how == "diced" for outcome in outcomes)
    assert (made["campaigns"], made["events"], made["stuck"]) == (1, len(events), 0)


def test_a_save_never_overwrites(command, tmp_path):
    (tmp_path / "mine.toml").write_text("mine")
    with pytest.raises(Problem, match="already exists"):
        command(save=tmp_path / "mine.toml")
    assert (tmp_path / "mine.toml").read_text() == "mine"


def test_an_endless_campaign_is_stopped_without_being_asked(command):
    made = json.loads(command(rules=built_in_rules("endless"), teams=2, rounds=None).out)
    assert made["endings"]["unfinished"] == 1
    assert made["growth"][-1]["round"] == simulate.DEFAULT_ROUNDS


def test_a_campaign_of_fixed_length_is_played_to_its_verdict(command):
    book = built_in_rules()
    rules = evolve(book, house=evolve(book.house, end="rounds", rounds=2))
    made = json.loads(command(rules=rules, rounds=None).out)
    assert made["length"]["most"] == 2 and made["endings"]["unfinished"] == 0


def test_the_text_report_fits_a_terminal_and_a_pipe_gets_no_progress_bar(command):
    printed = command(as_json=False, campaigns=2, rounds=60, rules=built_in_rules("fast"))
    assert all(word in printed.out for word in ("Length", "Battles", "Falls", "Roster", "Mall"))
    assert max(map(len, printed.out.splitlines())) <= 80
    assert printed.err == ""


def test_a_players_own_table_of_figures_is_used(command, tmp_path):
    table = tmp_path / "figures.csv"
    table.write_text("name,points,leadership\nOne,50,yes\nTwo,50,yes\n")
    made = json.loads(command(collection=str(table), teams=2).out)
    assert made["growth"][0]["points"] == 50


@pytest.mark.parametrize(
    ("changes", "cure"),
    [
        ({"collection": "collection"}, "no figure"),
        ({"collection": "missing.csv"}, "missing.csv"),
    ],
)
def test_bad_input_is_refused_with_the_cure(command, changes, cure):
    with pytest.raises(Problem, match=cure):
        command(**changes)


def test_a_campaign_with_no_legal_move_is_counted_as_stuck(monkeypatch):
    monkeypatch.setattr(rivals, "decide", lambda *_: Decision(("sulk",), "No."))
    made = reported(trial(), cores=1)
    assert made["stuck"] == 4
    assert "sulk" in report_text(made)


def played_with(answer):
    began = playing.beginning(built_in_rules(), 2, "1")
    return playing.play(began, Catalogue(practice_collection), "1", 2, answer)


def test_a_round_that_goes_in_circles_is_stuck(monkeypatch):
    monkeypatch.setattr(playing, "MOST_PROMPTS", 50)
    assert played_with(lambda run, prompt: None).stuck


def test_a_broken_rule_is_noticed():
    def cheating(run, prompt):
        run.go_on(prompt)
        if prompt.kind == "upkeep":
            run.add([StaffChosen(prompt.team, "Hydra")])

    assert "Hydra staff option" in played_with(cheating).broken


@pytest.mark.skipif(os.name != "posix", reason="it signals a process group")
def test_ctrl_c_reports_what_had_finished_with_no_traceback(tmp_path):
    script = """if True:
        import sys, signal
        from heroclix_solo.cli import main
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.stderr.isatty = lambda: True
        sys.exit(main("simulate --teams 2 --campaigns 9999 --rounds 2 --seed 1 --json".split()))
    """
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(
        [sys.executable, "-c", script],
        start_new_session=True,
        env=os.environ | {"TERM": "xterm"},
        **pipes,
    ) as child:
        seen = b""
        while b"2 of 9999" not in seen and (more := child.stderr.read(64)):
            seen += more
        os.killpg(child.pid, signal.SIGINT)
        out, err = child.communicate()
    assert child.returncode == 130
    assert b"Stopped after" in err and b"Traceback" not in err
    assert 2 <= json.loads(out)["campaigns"] < 9999


@pytest.mark.parametrize(
    ("figures", "points", "worth"),
    [((3, 3), (100, 150), True), ((3, 3), (100, 151), False), ((2, 9), (100, 100), False)],
)
def test_a_battle_is_worth_setting_up_with_three_a_side_and_within_half_again(
    figures, points, worth
):
    assert Fought("brawl", figures, points, False).worth_setting_up == worth


def test_the_report_tells_a_turf_war_from_the_book():
    book, turf = (reported(trial(each, campaigns=2, rounds=7), 1) for each in ("book", "turf"))
    assert book["worth_setting_up"] < 0.5 and turf["worth_setting_up"] >= 0.9
    assert next(iter(book["kinds"])) == "street_corner" and len(turf["kinds"]) > 8
    assert sum(kind["share"] for kind in turf["kinds"].values()) == pytest.approx(1, abs=0.01)
    assert turf["sizes"]["figures"]["least"] >= 3 > book["sizes"]["figures"]["least"]
    assert max(map(len, report_text(turf).splitlines())) <= 80
