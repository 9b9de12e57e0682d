from pathlib import Path

import pytest

from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.rules import load_rules
from heroclix_solo.ui.dialogs.choose_file import ChooseFile
from heroclix_solo.ui.dialogs.figure_form import ABOUT, FigureForm
from tests.ui.screens.driving import driven, playing


@driven
async def test_the_figure_form_gives_every_field(tmp_path):
    got = []
    async with playing(tmp_path) as player:
        await player.app.push_screen(FigureForm("A [/"), got.append)
        await player.paste("A [/")
        await player.press("tab", *"8/25", "tab", "v", "down", "3", "tab", "space", "tab", "s", "s")
        await player.press("tab", "tab", *"no")
        await player.press("tab", "c", "tab", "left", "tab", "X", "tab", "Y")
        await player.squeeze()
        await player.press("enter")
    fields = ("A [/", (25, 8), "V", 3, True, "", ("cold",), "villain", "X", "", "Y")
    assert got == [Entry(*fields, role="support")]


@driven
async def test_a_mistake_keeps_the_form_open_and_a_brief_form_keeps_what_it_hides(tmp_path):
    got, old = [], Entry("Pyro", (54,), tags=("fire",), set="Xplosion")
    async with playing(tmp_path) as player:
        await player.app.push_screen(FigureForm("Pyro", old, brief=True), got.append)
        await player.press("tab", "x", "enter")
        assert "A cost must be a whole number" in player.words
        await player.press("backspace", "9", "enter")
    assert got == [Entry("Pyro", (9,), tags=("fire",), set="Xplosion")]


@pytest.mark.parametrize(
    "typed",
    ["{0}/a [V].txt", "'{0}/a [V].txt' ", '"~/a [V].txt"', r"~/a\ \[V\].txt", "a [V].txt", "{1}"],
)
@driven
async def test_a_path_is_understood_however_it_was_pasted(tmp_path, monkeypatch, typed):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    file = tmp_path / "a [V].txt"
    file.touch()
    got = []
    monkeypatch.setattr(ChooseFile, "last_folder", tmp_path)
    async with playing(tmp_path) as player:
        await player.app.push_screen(ChooseFile("Load", Path), got.append)
        await player.answer(typed.format(tmp_path, file.as_uri()))
    assert got == [file]


@driven
async def test_a_file_is_found_by_walking_folders_and_a_missing_one_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(ChooseFile, "last_folder", tmp_path)
    got, file = [], tmp_path / "[b]lists" / "Batman [V].txt"
    file.parent.mkdir()
    file.touch()
    async with playing(tmp_path) as player:
        await player.app.push_screen(ChooseFile("Load", Path), got.append)
        for typed, refusal in (
            ("~nobody-at-all/x", "is in no user's home folder"),
            ("x" * 260, "is no path that can be used"),
            ("nothing.txt", "there is no such file"),
        ):
            await player.answer(typed)
            assert refusal in player.words
            await player.press("ctrl+u")
        await player.press("l", "i", "enter")
        await player.app.workers.wait_for_complete()
        await player.wait()
        assert "Batman [V].txt" in player.text
        await player.squeeze()
        await player.press("enter")
    assert got == [file]


@driven
async def test_a_path_that_is_half_typed_lists_the_files_that_it_could_mean(tmp_path, monkeypatch):
    monkeypatch.setattr(ChooseFile, "last_folder", tmp_path)
    got, folder = [], tmp_path / "docs"
    folder.mkdir()
    for name in ("Letters.txt", "My figures.csv"):
        (folder / name).touch()
    async with playing(tmp_path) as player:
        await player.app.push_screen(ChooseFile("Load", Path), got.append)
        await player.press(*"docs/fig")
        await player.app.workers.wait_for_complete()
        await player.wait()
        assert "My figures.csv" in player.text
        assert "Letters.txt" not in player.text
        await player.press("enter")
    assert got == [folder / "My figures.csv"]


@driven
async def test_the_mistakes_of_a_file_fit_its_dialog_and_go_when_another_is_sought(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text("[house]\n" + "".join(f"startin_rp{n} = 3\n" for n in range(9)))
    async with playing(tmp_path) as player:
        await player.app.push_screen(ChooseFile("Load", load_rules, "A rule file."))
        await player.answer(file)
        assert "mine.toml has 9 mistakes" in player.words
        assert "Line 5: house.startin_rp3" in player.words
        assert not player.app.screen.frame.max_scroll_y
        await player.press("x")
        assert "9 mistakes" not in player.words


@driven
async def test_the_figure_form_explains_the_field_at_the_cursor(tmp_path):
    async with playing(tmp_path) as player:
        await player.app.push_screen(FigureForm("Add"))
        for label, about in ABOUT.items():
            await player.press()
            assert about in player.text
            labels = player.app.screen.query("Label")
            assert [each.content for each in labels if each.styles.text_style.bold] == [label]
            await player.press("tab")
