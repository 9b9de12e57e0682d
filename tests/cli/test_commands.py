import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from heroclix_solo import __version__
from heroclix_solo.files import folders
from heroclix_solo.files.saves.reading import read_save
from tests.cli.running import answers, lists, run

ROOT = Path(__file__).parents[2]


def test_version_and_help():
    assert run("--version").out == f"heroclix-solo {__version__}\n"
    for command in ("battle", "campaign", "war", "open", "check", "log", "simulate"):
        assert command in run("--help").out
        assert "--saves" in run(command, "--help").out


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("battle Red.txt --plain", "two to eight"),
        ("battle Red.txt nowhere.txt --plain", "nowhere.txt"),
        ("battle Red.txt empty.txt --plain", "empty.txt"),
        ("battle Red.txt Blue.txt", "--plain"),
        ("battle Red.txt Blue.txt --plain --build lots", "--build"),
        ("battle Red.txt Blue.txt --plain --save Blue.txt", "already exists"),
        ("battle Red.txt Blue.txt --plain --rules fats", "fats"),
        ("battle --plain", "--surprise"),
        ("battle Red.txt --surprise --plain", "Leave out the lists"),
        ("battle --surprise --plain --collection empty.txt", "empty.txt"),
        ("battle Red.txt Blue.txt --plain --scenario picnic", "heist"),
        ("battle Red.txt Blue.txt --plain --allies 1,2", "one side"),
        ("battle Red.txt Blue.txt --plain --allies 2,x", "--allies"),
        ("battle Red.txt Blue.txt --plain --opponent 3", "no force 3"),
        ("war --plain --games 4", "--games"),
        ("war --plain --opponent 3", "two sides"),
        ("war", "--plain"),
        ("campaign --plain --teams 9", "2 to 8"),
        ("campaign --plain --teams 2 --rivals 3", "0 to 2"),
        ("campaign --plain --collection nowhere.csv", "nowhere.csv"),
        ("campaign --plain --city Red.txt", "Red.txt"),
        ("simulate --teams 9", "2 to 8"),
        ("simulate --campaigns 0", "from 1 to"),
        ("simulate --rounds 0", "from 1 to"),
        ("open Red.txt --plain", "not a saved game"),
        ("open nowhere.toml --plain", "nowhere.toml"),
        ("log .", "folder"),
        ("check nowhere.txt", "nowhere.txt"),
        ("check empty.txt", "empty.txt"),
        ("fight", "invalid choice"),
    ],
)
def test_bad_input_gets_two_lines_at_most_and_changes_nothing(
    tmp_path, monkeypatch, arguments, named
):
    monkeypatch.chdir(tmp_path)
    lists(tmp_path)
    Path("empty.txt").touch()
    done = run(*arguments.split())
    assert (done.status, done.out) == (2, "")
    assert named in done.err
    assert len(done.err.splitlines()) <= 2
    assert not list(folders.saves_folder().glob("*.toml"))
    assert sorted(os.listdir()) == ["Blue.txt", "Red.txt", "empty.txt"]  # noqa: PTH208
    assert Path("Blue.txt").read_text() == "Claw 40\n"


def test_a_force_is_named_by_its_title_or_else_its_file_and_never_twice(tmp_path):
    red, blue = lists(tmp_path, red="Sinister Six\nRhino 44\n")
    (start,) = answers("battle", red, blue, blue)
    assert [f["name"] for f in start["battle"]["forces"]] == ["Sinister Six", "Blue", "Blue 2"]


def test_a_wrong_stated_total_is_only_a_warning(tmp_path):
    done = run("battle", *lists(tmp_path, blue="Claw 40\n= 45 points\n"), "--plain")
    assert done.status == 0
    assert "45" in done.err


def test_the_saves_option_beats_the_variable_on_either_side_of_the_command(tmp_path):
    for arguments in (["--saves", tmp_path, "campaign"], ["campaign", "--saves", tmp_path]):
        assert Path(answers(*arguments)[0]["save"]).parent == tmp_path
    assert Path(answers("campaign")[0]["save"]).parent == Path(os.environ[folders.VARIABLE])


def test_check_reads_a_list_into_the_promised_fields(tmp_path):
    red, _ = lists(tmp_path, red="V Drax 184 + Unstoppable 5\n2x Thug 6\nSideline: Robin\n")
    (report,) = answers("check", red)
    assert (report["kind"], report["title"], report["total"]) == ("list", None, 201)
    fields = ("name", "rank", "points", "copies", "leadership", "staff")
    assert [[figure[key] for key in fields] for figure in report["figures"]] == [
        ["Drax", "V", 184, 1, False, None],
        ["Thug", None, 6, 2, False, "Goons"],
    ]


def test_check_tells_the_kinds_of_file_apart_by_their_content(tmp_path):
    files = {
        "save": Path(answers("campaign")[0]["save"]),
        "rules": ROOT / "assets" / "example-rules.toml",
        "collection": ROOT / "assets" / "collection-template.csv",
        "city": ROOT / "heroclix_solo" / "data" / "new-york.geojson",
    }
    for kind, path in files.items():
        (tmp_path / "file.txt").write_bytes(path.read_bytes())
        (report,) = answers("check", tmp_path / "file.txt")
        assert (report["kind"], report["warnings"]) == (kind, [])


def test_check_names_a_row_that_it_could_not_read(tmp_path):
    (tmp_path / "c.csv").write_text("Name,Points,Copies\nAce,50,1\nBolt,lots,1\n")
    (report,) = answers("check", tmp_path / "c.csv")
    assert "lots" in " ".join(report["warnings"])


def test_log_prints_each_format(tmp_path):
    save = answers("battle", *lists(tmp_path), lines=["next"] * 8)[0]["save"]
    for form in ("text", "markdown", "html", "csv", "json"):
        assert "Claw" in run("log", save, "--format", form).out


def test_line_mode_never_loads_textual(tmp_path):
    code = "import sys, heroclix_solo.cli as c; c.main(); assert 'textual' not in sys.modules"
    command = [sys.executable, "-c", code, "battle", *lists(tmp_path), "--plain"]
    assert subprocess.run(command, input=b"next\n", capture_output=True).returncode == 0


def test_an_unexpected_error_on_screen_writes_a_report_and_loses_no_move(tmp_path, monkeypatch):
    from heroclix_solo.ui.app import HeroclixApp

    async def player(pilot):
        await pilot.press("space")
        monkeypatch.setattr(
            "heroclix_solo.ui.screens.battle.deck.DeckScreen.show", lambda *_: 1 / 0
        )
        await pilot.press("3", "1")

    real = HeroclixApp.run
    monkeypatch.setattr(HeroclixApp, "run", lambda app: real(app, headless=True, auto_pilot=player))
    monkeypatch.setattr("heroclix_solo.cli.commands._need_terminal", lambda _: None)
    done = run("battle", *lists(tmp_path), "--save", tmp_path / "game.toml")
    (report,) = (folders.saves_folder() / "reports").iterdir()
    assert done.status == 1
    assert "game is saved" in done.err
    assert str(report) in done.err
    assert "Traceback" not in done.err + done.out
    assert "ZeroDivisionError" in report.read_text()
    assert len(read_save(tmp_path / "game.toml").history.state.deck) == 3


def test_sigterm_ends_the_app_in_good_order_and_is_then_as_it_was(tmp_path, monkeypatch):
    from heroclix_solo.ui.app import HeroclixApp

    ended = []

    async def player(pilot):
        ended.append(pilot.app)
        signal.raise_signal(signal.SIGTERM)

    usual, real = signal.getsignal(signal.SIGTERM), HeroclixApp.run
    monkeypatch.setattr(HeroclixApp, "run", lambda app: real(app, headless=True, auto_pilot=player))
    monkeypatch.setattr("heroclix_solo.cli.commands._need_terminal", lambda _: None)
    assert run("battle", *lists(tmp_path)).status == 0
    assert ended[0].return_code == 0
    assert signal.getsignal(signal.SIGTERM) == usual


def test_an_option_may_stand_between_the_lists(tmp_path):
    red, blue = lists(tmp_path)
    (start,) = answers("battle", red, "--seed", 3, blue)
    assert [force["name"] for force in start["battle"]["forces"]] == ["Red", "Blue"]
    assert run("battle", red, blue, "--sede", 3).status == 2
