"""Paths, pipes, disks and locales."""

import errno
import io
import os
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from heroclix_solo.cli import main
from tests.cli.running import answers, lists, run

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="others take only Unicode names")


class Failing(io.StringIO):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def write(self, _):
        raise OSError(self.code, os.strerror(self.code))


@pytest.fixture
def save(tmp_path):
    return answers("battle", *lists(tmp_path), lines=["next"] * 8)[0]["save"]


@pytest.mark.parametrize(
    "arguments",
    [
        "campaign --plain --saves ~no-such-user/x",
        "campaign --plain --save ~no-such-user/x.toml",
        "campaign --plain --collection ~no-such-user/x.csv",
        "campaign --plain --rules ~no-such-user/x.toml",
        "check ~no-such-user/x",
        "open ~no-such-user/x --plain",
    ],
)
def test_a_home_that_is_nobodys_is_refused_wherever_a_path_comes_in(arguments):
    done = run(*arguments.split())
    assert done.status == 2
    assert "home folder" in done.err


def test_a_crash_claims_no_save_where_there_is_none(monkeypatch):
    monkeypatch.setattr("heroclix_solo.game.starting.start_campaign", lambda *_: 1 / 0)
    done = run("campaign", "--plain")
    assert done.status == 1
    assert "saved" not in done.err


def test_a_crash_in_play_names_the_save(save, monkeypatch):
    monkeypatch.setattr("heroclix_solo.game.session.Game.play", lambda *_: 1 / 0)
    assert f"saved in {save}" in run("open", save, "--plain", lines=["next"]).err


@pytest.mark.parametrize("typed", [r"Games\clix", r'"Games\clix"', r"O'Neil\my clix"])
def test_a_windows_path_keeps_its_backslashes(save, tmp_path, monkeypatch, typed):
    monkeypatch.chdir(tmp_path)
    moved = answers("open", save, lines=[f"save-in {typed}"])[-1]["save"]
    assert Path(moved).parent == Path(typed.strip('"'))


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_is_a_quiet_end(save, capsys, code):
    with redirect_stdout(Failing(code)):
        assert main(["log", save]) == 0
    assert not capsys.readouterr().err


def test_a_full_disk_is_named_as_the_cause(save, capsys):
    with redirect_stdout(Failing(errno.ENOSPC)):
        assert main(["log", save]) == 2
    assert os.strerror(errno.ENOSPC) in capsys.readouterr().err


def test_log_writes_a_file_itself_but_never_over_a_save(save, tmp_path):
    assert not run("log", save, "--output", tmp_path / "story.txt").out
    assert (tmp_path / "story.txt").read_text("utf-8") == run("log", save).out
    before = Path(save).read_bytes()
    assert run("log", save, "--output", save).status == 2
    assert run("log", save, "--output", save, "--force").status == 2
    renamed = tmp_path / "war.txt"
    renamed.write_bytes(before)
    assert "the save itself" in run("log", renamed, "--output", renamed, "--force").err
    assert Path(save).read_bytes() == renamed.read_bytes() == before


def test_log_replaces_a_file_only_with_force_and_marks_a_csv_as_unicode(save, tmp_path):
    figures = tmp_path / "figures.csv"
    figures.write_text("name,points\nThor,150\n")
    command = ("log", save, "--format", "csv", "--output", figures)
    refused = run(*command)
    assert refused.status == 2 and "--force" in refused.err
    assert figures.read_text() == "name,points\nThor,150\n"
    assert run(*command, "--force").status == 0
    assert figures.read_bytes().startswith(b'\xef\xbb\xbf"round",')


@linux_only
def test_a_file_name_that_is_not_utf8_works_or_is_refused(tmp_path):
    odd = tmp_path / os.fsdecode(b"r\xe9d.txt")
    odd.write_text("Ace 50\n")
    assert answers("battle", odd, odd)[0]["battle"]["forces"][0]["name"] == "rd"
    done = run("campaign", "--collection", odd, "--plain")
    assert (done.status, "Rename" in done.err) == (2, True)


@linux_only
def test_a_locale_that_cannot_spell_a_name_still_plays(tmp_path):
    files = lists(tmp_path, red="Title: 日本の隊\nAce 50\n")
    narrow = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "heroclix_solo", "battle", *files, "--plain"]
    done = subprocess.run(command, input="save-in 日本\n".encode(), capture_output=True, env=narrow)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "日本の隊" in done.stdout.decode()
    assert "Refused" in done.stdout.decode()
