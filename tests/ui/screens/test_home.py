import subprocess
import sys

from heroclix_solo.game.demo import demo_battle
from heroclix_solo.ui.app import HeroclixApp
from tests.ui.screens.driving import driven, playing


@driven
async def test_a_newcomer_turns_a_first_card_in_three_presses(tmp_path):
    async with playing(tmp_path, "enter", "enter", "space", app=HeroclixApp) as player:
        assert player.screen == "DeckScreen"
    (save,) = tmp_path.glob("*.toml")
    assert "card_drawn" in save.read_text(encoding="utf-8")


@driven
async def test_enter_continues_the_last_game_that_can_be_opened(tmp_path):
    game = demo_battle(tmp_path)
    game.play()
    game.close()
    (tmp_path / "newer.toml").write_text("format = 99\n")
    async with playing(tmp_path) as player:
        assert "Heroes v Villains" in player.text
        assert "cards left" in player.text
        await player.squeeze()
        await player.press("enter")
        assert player.app.game.path == game.path


@driven
async def test_one_click_switches_the_theme_and_it_is_kept(tmp_path, monkeypatch):
    monkeypatch.delenv("TEXTUAL_THEME", raising=False)
    async with playing(tmp_path) as player:
        await player.click("Dark or light")
    assert HeroclixApp(tmp_path).theme == "heroclix-light"


def test_an_open_game_loads_no_reader_of_files_and_no_screen_around_it():
    code = "import sys, heroclix_solo.cli, heroclix_solo.ui.app; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    for heavy in ("screens.start", "screens.library", "lists.reader", "calamine", "charset_norm"):
        assert heavy not in loaded.stdout


@driven
async def test_keys_that_come_in_a_burst_do_what_they_do_slowly(tmp_path):
    async with playing(tmp_path) as player:
        await player.burst("4", "enter")
        assert "You need no figures and no files" in player.words
        await player.burst("escape", "escape", "b", *"Hulk 147", "tab", *"Toad 20", "ctrl+s")
        assert player.app.game.header.title == "Force 1 v Force 2"


@driven
async def test_continue_shows_the_latest_note_and_the_last_turn(tmp_path):
    game = demo_battle(tmp_path)
    for _ in range(12):
        game.play()
    game.note("Mind the [roof")
    game.close()
    async with playing(tmp_path) as player:
        await player.app.workers.wait_for_complete()
        await player.wait()
        assert "Your note: Mind the [roof" in player.text
        assert f"Turn {game.battle.turn_number - 1}:" in player.text
