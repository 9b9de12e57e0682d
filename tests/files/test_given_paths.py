"""Paths as the player gives them."""

from pathlib import Path

import pytest

from heroclix_solo.engine.errors import Problem
from heroclix_solo.files import folders
from heroclix_solo.files.folders import given_path, saves_folder


@pytest.fixture
def home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "form", ["{}", " {}\n", '"{}"', "'{}'", "~/my games", '"~/my games"', "my games", r"my\ games"]
)
def test_a_folder_is_found_however_it_is_typed_or_dropped(home, form):
    (folder := home / "my games").mkdir()
    assert given_path(form.format(folder)).absolute() == folder
    assert given_path(folder.as_uri()) == folder


def test_a_path_that_is_not_there_yet_is_taken_as_typed(home):
    assert given_path(r"C:\Games\(clix)") == Path(r"C:\Games\(clix)")
    assert given_path("~/new") == home / "new"
    assert given_path("new", home / "in") == home / "in" / "new"


def test_a_file_whose_name_starts_with_a_tilde_is_itself(home):
    (home / "~list.txt").touch()
    assert given_path("~list.txt") == Path("~list.txt")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("~Documents", "write ~/Documents"),
        ("~nosuchuser/x", "no user's home"),
        ("a\0b", "character"),
        ("~a\0b", "character|no user's home"),
        (" ", "No file or folder"),
    ],
)
def test_a_path_that_no_file_can_have_is_refused_with_the_cause(home, text, says):
    with pytest.raises(Problem, match=says):
        given_path(text)
    with pytest.raises(Problem, match=says):
        saves_folder(Path(text))


def test_a_file_is_named_in_the_letters_that_the_locale_has(monkeypatch):
    monkeypatch.setattr(folders.sys, "getfilesystemencoding", lambda: "latin-1")
    assert folders.file_stem("Éclair v 忍者") == "éclair-v"
