from heroclix_solo.files.kept_forces import kept_forces
from heroclix_solo.files.memory import remember_options
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.remembered import QUICK, recall_settings
from heroclix_solo.game.series import series
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import start_battle
from heroclix_solo.ui.screens.start.quick import QuickBattleScreen
from tests.files.lists import read_list
from tests.ui.screens.driving import driven, playing

RED = 'Title: Red [/\r"Batman [V]" 116\r3x Thug 6\r= 999 points\r'
BLUE = "Blue\nKingpin 24\nPyro 54\n"


def forces(player):
    return {
        f.name: [(g.name, g.points) for g in f.figures] for f in player.app.game.state.setup.forces
    }


@driven
async def test_two_pastes_and_enter_start_a_battle_with_every_line(tmp_path):
    async with playing(tmp_path, "b") as player:
        await player.paste(RED)
        await player.paste(BLUE)
        assert "4 figures · 134 points · ! 1 warning" in player.text
        assert "2 Batman [V]" in player.text
        await player.press("enter")
        assert forces(player) == {
            "Red [/": [("Batman [V]", 116), *[("Thug", 6)] * 3],
            "Blue": [("Kingpin", 24), ("Pyro", 54)],
        }


@driven
async def test_further_pastes_add_forces_up_to_eight(tmp_path):
    async with playing(tmp_path, "b") as player:
        for _ in range(9):
            await player.paste(BLUE)
        assert "eight forces at most" in player.text
        await player.squeeze()
        await player.press("ctrl+o", "r", "y", "ctrl+s")
        assert len(forces(player)) == 7


@driven
async def test_a_stray_escape_loses_nothing_and_one_list_starts_nothing(tmp_path):
    async with playing(tmp_path, "b", *"Hulk", "escape", "escape", "escape", "enter") as player:
        await player.press("tab", "tab", "q", "enter", "ctrl+s")
        assert player.app.screen.boxes[0].area.text == "Hulk"
        assert "A battle takes two lists or more" in player.notices
        assert player.text.count("two lists or more") == 1
        await player.press("tab", "x")
        assert not player.notices
        assert player.app.game is None


@driven
async def test_a_click_in_the_reading_corrects_a_figure_and_so_does_the_keyboard(tmp_path):
    async with playing(tmp_path, "b") as player:
        await player.paste(BLUE)
        await player.paste("Hulk 147\nToad 20")
        await player.click("3 Pyro  ")
        await player.press("tab", "7", "enter")
        await player.press("tab", "ctrl+r", "home", "enter")
        await player.answer("Green")
        await player.press("ctrl+s")
        assert forces(player)["Blue"] == [("Kingpin", 24), ("Pyro", 7)]
        assert list(forces(player)) == ["Blue", "Green"]


@driven
async def test_a_force_is_loaded_from_a_file_kept_picked_again_and_forgotten(tmp_path):
    file = tmp_path / "gang [V].txt"
    file.write_text("Hulk 147\nToad 20\n")
    async with playing(tmp_path, "b", "ctrl+o", "f") as player:
        await player.answer(f"'{file}'")
        await player.press("shift+tab", "ctrl+o", "k", "enter")
        assert [force.name for force in kept_forces(tmp_path, [])] == ["gang [V]"]
        await player.press("tab", "ctrl+o", "p", "enter", "ctrl+o", "g", "enter", "y", "enter")
        assert list(forces(player)) == ["gang [V]", "gang [V] 2"]
        assert not kept_forces(tmp_path, [])


@driven
async def test_figures_from_the_collection_and_the_options_reach_the_battle(tmp_path):
    async with playing(tmp_path, "b") as player:
        await player.paste(BLUE)
        await player.press("ctrl+o", "c", *"pyro", "enter", "enter", "escape", "ctrl+t", "enter")
        await player.answer("500")
        for label in ("Weather", "Own dice"):
            await player.choose(label)
        await player.squeeze()
        await player.press("escape")
        assert "build total 500 · Own dice on · Weather on" in player.text
        await player.press("ctrl+s")
        game = player.app.game
        assert [name for name, _ in forces(player)["Force 2"]] == ["Pyro", "Pyro"]
        assert (game.state.setup.build, game.state.setup.options.weather) == (500, True)
        assert game.history.preferred.own_dice


def as_keys(text):
    return [{"\n": "enter", "\t": "tab"}.get(letter, letter) for letter in text]


@driven
async def test_two_lists_pasted_as_keys_stay_two_forces_and_a_table_keeps_every_row(tmp_path):
    async with playing(tmp_path, "b") as player:
        await player.burst(*as_keys(BLUE))
        await player.burst(*as_keys("Name\tPoints\nHulk\t147\nToad\t20\nThug\t6\n"))
        await player.press("enter")
        assert forces(player) == {
            "Blue": [("Kingpin", 24), ("Pyro", 54)],
            "Force 2": [("Hulk", 147), ("Toad", 20), ("Thug", 6)],
        }


@driven
async def test_a_doubted_line_says_why_and_one_key_changes_what_it_is_taken_for(tmp_path):
    async with playing(tmp_path, "b") as player:
        await player.paste(BLUE)
        await player.paste("Hulk 147\nToad 20 33\n")
        (doubt,) = (line for line in player.app.screen.boxes[1].reading.lines if line.warning)
        assert f"! {doubt.warning[:20]}" in player.text
        await player.press("ctrl+l")
        assert "warning" not in player.text
        await player.press("up", "ctrl+l", "ctrl+l")
        assert "Line 1: sideline" in player.notices
        await player.press("ctrl+s")
        assert [f.name for f in player.app.game.state.setup.forces[1].reserves] == ["Hulk"]


@driven
async def test_a_scenario_allies_and_the_opponent_reach_the_battle(tmp_path):
    async with playing(tmp_path, "b") as player:
        for text in ("Boss\nGalactus 900\n", BLUE, "Green\nHulk 147\n"):
            await player.paste(text)
        await player.press("ctrl+t")
        for label in ("Scenario", "Boss", "Boss: commander", "Green: allies", "Blue"):
            await player.choose(label)
        for label in ("Difficulty", "hard", "Own tokens"):
            await player.choose(label)
        await player.press("escape")
        assert "3 forces on 2 sides" in player.text
        await player.press("ctrl+s")
        setup = player.app.game.state.setup
        assert setup.scenario.key == "boss"
        assert [force.name for force in setup.allies("s2")] == ["Blue", "Green"]
        assert [bool(force.commander) for force in setup.forces] == [True, False, False]
        assert (setup.forces[0].difficulty, setup.forces[1].counts_tokens) == ("hard", True)


@driven
async def test_options_and_forces_are_remembered_for_another_evening(tmp_path):
    async with playing(tmp_path, "b") as player:
        await player.paste(BLUE)
        await player.paste("Green\nHulk 147\n")
        await player.press("ctrl+t")
        for label in ("Edition", "Modern", "Green: commander"):
            await player.choose(label)
        await player.press("escape", "ctrl+s")
        first = forces(player)
    async with playing(tmp_path, "b", "ctrl+o", "enter", "enter") as player:
        await player.press("ctrl+o", "enter", "down", "enter", "enter")
        setup = player.app.game.state.setup
        assert forces(player) == first
        assert setup.options.edition == "modern"
        assert [bool(force.commander) for force in setup.forces] == [False, True]


def test_remembered_options_that_make_no_sense_are_left_out_with_a_notice(tmp_path):
    nonsense = {"edition": "bronze", "quick.build": "-4", "quick.scenario": "tea", "own_dice": 7}
    remember_options(tmp_path, {**nonsense, "rule_file": str(tmp_path / "gone.toml")})
    notices = []
    assert recall_settings(tmp_path, QUICK, notices) == Settings()
    for cause in ("gone.toml", "bronze", "-4", "tea"):
        assert sum(cause in notice for notice in notices) == 1


@driven
async def test_a_rematch_with_an_edited_list_keeps_the_scenario_and_the_series(tmp_path):
    rosters = [read_list(BLUE).roster("Blue"), read_list("2x Thug 6").roster("Red")]
    game = start_battle(
        tmp_path, rosters, Settings(built_in_rules(), scenario="heist", opponents=[2])
    )
    game.play("give-up", "s2")
    game.play("confirm")
    async with playing(tmp_path) as player:
        await player.app.push_screen(QuickBattleScreen(game))
        await player.wait()
        await player.paste("Toad 20\n")
        await player.press("ctrl+s")
        again = player.app.game
        assert sorted(forces(player)["Blue"]) == [("Kingpin", 24), ("Pyro", 54), ("Toad", 20)]
        assert forces(player)["Red"] == [("Thug", 6)] * 2
        assert again.state.setup.scenario.key == "heist"
        assert again.state.setup.forces[1].commander
        assert series(again) == {"Blue": 1, "Red": 0}
    game.close()


@driven
async def test_tab_visits_every_box_in_turn_even_those_that_are_shut(tmp_path):
    async with playing(tmp_path, "b") as player:
        for _ in range(5):
            await player.paste(BLUE)
        for box in player.app.screen.boxes:
            await player.press("tab")
            assert box.area.has_focus and box.area.size.height > 1
        await player.press("tab", "up")
        assert box.area.has_focus
