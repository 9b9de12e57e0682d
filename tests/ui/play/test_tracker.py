"""The tracker's regions, its reports from the table, and the summary's credits."""

import re

import pytest

from heroclix_solo.engine.battle import plans
from heroclix_solo.engine.battle.lines import lines
from heroclix_solo.engine.battle.setup import Threat
from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.engine.powers import POWERS
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.traits import History, Trait
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import start_battle
from heroclix_solo.ui.theme import LIGHT
from heroclix_solo.ui.widgets.reminders import trait_words
from tests.support import SavedTable, battle_beginning, rules_with
from tests.ui.play.seated import seated
from tests.ui.play.test_battle_screens import at_the_table, in_block_letters, under_way
from tests.ui.screens.driving import driven

STEADY = Trait("Steady", "Roll again.", 10, "Reroll a miss", once=True)
LIMP = Trait("Limp", "Move less.", -5)
TUNNELS = Trait("Tunnels", "Enter anywhere.", 5)


def with_histories(folder, **options):
    """Ace has an edge and a scar, Claw an edge, and Red a favour. The app commands Blue."""
    began = battle_beginning("Ace 50, Bolt 30", "Claw 40", combat_events=False, **options)
    red, blue = began.setup.forces
    ace = evolve(red.figures[0], history=History(edges=(STEADY,), scars=(LIMP,)))
    claw = evolve(blue.figures[0], history=History(edges=(STEADY,)))
    red = evolve(red, figures=(ace, red.figures[1]), favour=TUNNELS)
    blue = evolve(blue, figures=(claw,), commander="raider")
    setup = evolve(began.setup, forces=(red, blue), threat=Threat(120, "s1"))
    return SavedTable(evolve(began, setup=setup), folder)


@driven
async def test_a_letter_after_a_ko_says_who_struck_it_and_space_goes_on(tmp_path):
    table = under_way(tmp_path, "Ace 50, Bolt 30", "Claw 40, Dart 20, Eel 9", combat_events=False)
    async with seated(table.game, "k", "c") as player:
        assert "Who KO'd Claw?" in player.words
        await player.press("e")  # Dart is Claw's friend.
        assert table.battle.struck_by("f3") is None
        await player.press("b")
        assert table.battle.struck_by("f3") == "f2"
        assert "Who KO'd" not in player.words
        await player.press("k", "e", "space", "a")
        assert (table.battle.turn.force, table.battle.struck_by("f4")) == ("s2", None)


@driven
async def test_the_prize_is_grabbed_shown_and_dropped(tmp_path):
    game = at_the_table(tmp_path, "heist")
    async with seated(game, "minus", "b") as player:
        assert re.search(r"b A Imp +9 ◆ carrying", player.text)
        await player.press("minus", "b")
        assert not game.battle.fighters["f2"].carrying


@driven
async def test_a_turn_that_can_score_asks_and_space_is_no(tmp_path):
    game = at_the_table(tmp_path, "centre")
    async with seated(game, "space") as player:
        assert "this turn?" in player.words
        await player.press("space", "space", "plus")
        assert (game.battle.objectives("s1"), game.battle.objectives("s2")) == (0, 1)
        assert game.battle.turn.force == "s1"


@driven
async def test_tab_brings_back_the_briefing_and_a_star_opens_the_powers(tmp_path):
    async with seated(at_the_table(tmp_path, "search"), "tab") as player:
        assert "Set-up:" in player.words
        assert "┌" in player.words  # the diagram
        await player.press("tab", "asterisk")
        assert "Powers" in player.lines[0]


@driven
async def test_a_card_shows_its_edges_and_scars_and_the_title_the_standing_rules(tmp_path):
    async with seated(with_histories(tmp_path).play("card @Ace").game) as player:
        for words in (
            "☐ Steady, once: Roll again.",
            "Limp: Move less.",
            "Tunnels: Enter anywhere.",
        ):
            assert words in player.words
        assert "Threat 120 · Tunnels" in player.lines[0]


@driven
async def test_an_edge_stands_on_the_roster_until_it_is_ticked_off(tmp_path):
    table = with_histories(tmp_path, mustering=False).roll(11, 3).play("roll 4 1")
    async with seated(table.game) as player:
        assert "Reroll a miss" in player.words  # It is the app's habit, which the player is spared.
        assert "Limp" in player.words
        await player.press("full_stop", "c")
        assert "Reroll a miss" not in player.words
        assert "☐ Steady" in player.words
        await player.press("tab")
        assert "Claw, Steady: It is used up." in player.words


def test_in_your_turn_an_enemys_scar_gives_its_rule_and_not_its_habit(tmp_path):
    scar = evolve(LIMP, habit="Stay put")
    table = with_histories(tmp_path, mustering=False).roll(11, 3).play("roll 4 1")
    assert trait_words(table.battle, "f3", scar, brief=True).plain == "Move less."
    assert trait_words(table.play("next").battle, "f3", scar, brief=True).plain == "Stay put"


@driven
async def test_the_last_three_turns_are_counted_down(tmp_path):
    table = under_way(tmp_path, turns=4, combat_events=False)
    async with seated(table.game) as player:
        assert "turn 1 of 4" in player.lines[0]
        assert "turns left" not in player.words
        await player.press("space", "space")
        assert "3 turns left" in player.words


@driven
async def test_the_summary_takes_strikers_the_best_figure_and_a_line(tmp_path):
    table = under_way(tmp_path).play("ko @Claw", "ko @Dart", "next")
    async with seated(table.game, "s", "e", "b") as player:
        assert "Dart, by Bolt: 20 to Red" in player.words
        assert "Best figure: Bolt, who did most" in player.words
        await player.press("b", "a", "o")
        await player.answer("A rout")
        await player.press("o", "end", "e", "enter", "enter")
        assert table.battle.outcome.best == "f1"
        assert [(each.text, each.step) for each in table.game.history.notes.values()] == [
            ("A route", None)
        ]


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
@driven
async def test_twelve_a_side_are_all_in_view_and_a_turn_lays_nothing_out(tmp_path, size):
    table = under_way(tmp_path, "Thug 20 x12", "Cop 20 x12", combat_events=False)
    async with seated(table.play("commander s2 raider").game, size=size) as player:
        layouts = []
        player.app.screen.screen_layout_refresh_signal.subscribe(player.app, layouts.append)
        for _ in range(4):
            await player.press("space")
            assert len(set(re.findall(r"\b\w ((?:Thug|Cop) \d+)", player.text))) >= 24
        assert layouts == []


@driven
async def test_the_apps_turn_has_every_line_and_its_queue_and_is_one_space(tmp_path):
    table = under_way(tmp_path, "Ace 50, Bolt 30", "Claw 40, Dart 20", combat_events=False)
    table.play("commander s1 raider", "powers @Ace outwit", "powers @Claw probability control")
    async with seated(table.game) as player:
        for number, line in enumerate(lines(table.battle), 1):
            assert f"{number} {line.name} {plans.words(table.battle, line)}" in player.words
        # The Order is Frontline Finesse, under which the cheapest goes first.
        assert re.search(rf"who goes first.*b Bolt.*a Ace.*{POWERS['outwit'].habit}", player.words)
        assert "Free powers" in player.words
        await player.press("space")
        assert table.battle.turn.force == "s2"


@driven
async def test_a_habit_for_the_players_turn_is_shown_then(tmp_path):
    table = under_way(tmp_path).play(
        "commander s2 raider", "powers @Claw probability_control charge"
    )
    async with seated(table.game) as player:
        assert POWERS["probability_control"].habit in player.words
        assert POWERS["charge"].habit not in player.words


@driven
async def test_a_large_screen_sets_the_lines_in_block_letters(tmp_path):
    table = under_way(tmp_path).play("commander s1 raider")
    async with seated(table.game, size=(140, 45)) as player:
        for number, line in enumerate(lines(table.battle), 1):
            assert in_block_letters(player, f"{number} {line.name}")


@driven
async def test_a_crowded_turn_keeps_its_last_line_and_every_figure_in_view(tmp_path):
    game = at_the_table(tmp_path, "heist")
    for force, name in (("s1", "Thug"), ("s2", "Cop")):
        for _ in range(10):
            game.play("bring", force, name, "9")
    game.play("commander", "s1", "raider")
    async with seated(game) as player:
        for _ in range(6):
            last = lines(game.battle)[-1]
            assert f"{len(lines(game.battle))} {last.name}" in player.words
            assert len(re.findall(r"\b\w (?:Thug|Cop)", player.text)) >= 20
            await player.press("space", "space")


@driven
async def test_rows_that_were_painted_take_the_colours_of_a_new_theme(tmp_path):
    async with seated(under_way(tmp_path).game) as player:
        await player.app.run_action("switch_theme")
        await player.press()
        for y in range(1, 23):
            assert (
                player.app.screen.get_style_at(0, y).bgcolor.triplet.hex == LIGHT.background.lower()
            )


@driven
async def test_a_long_headline_is_not_cut_short_for_the_reminder_of_free_powers(tmp_path):
    table = under_way(
        tmp_path, "Ace 50, Imp 9 x6", "Baroness Claw of the Northern Wastes 40", combat_events=False
    )
    table.play("commander s1 avenger", "powers @Ace outwit")
    async with seated(table.game) as player:
        assert "Northern Wastes" in plans.headline(table.battle)
        assert plans.headline(table.battle) in player.words


@driven
async def test_a_warning_gives_way_to_the_next_turn(tmp_path):
    async with seated(under_way(tmp_path, combat_events=False).game) as player:
        player.app.notify("Something is amiss. " * 12, severity="warning")
        await player.press()
        await player.press()
        assert "amiss" in player.words
        await player.press("space")
        await player.press()
        assert "amiss" not in player.words


@driven
async def test_reinforce_gives_its_rule_once(tmp_path):
    async with seated(under_way(tmp_path, dice="3 3").game) as player:
        assert "Doubles: Reinforce!" in player.words
        assert player.words.count("starting area") == 1


@driven
async def test_the_title_counts_the_same_turns_as_a_side_that_must_last(tmp_path):
    rosters = [Roster(name, (Entry(f"{name} Imp", (20,), copies=3),)) for name in "AB"]
    rules = rules_with(combat_events=False, length="evening")
    game = start_battle(tmp_path, rosters, Settings(rules, seed=2, scenario="countdown"))
    while game.battle.is_mustering or game.prompt.kind != "turn" or game.battle.turn.force != "s2":
        game.play()
    async with seated(game) as player:
        assert f"turn {game.battle.turns['s2']} of 14" in player.lines[0]


@driven
async def test_the_briefing_calls_a_force_by_its_new_name(tmp_path):
    async with seated(under_way(tmp_path).play("rename s2 Hydra").game, "tab") as player:
        assert "Hydra: Defender." in player.words


@driven
async def test_a_click_on_no_ends_a_turn_that_could_have_scored(tmp_path):
    game = at_the_table(tmp_path, "centre")
    async with seated(game, "space") as player:
        await player.click("Space  No")
        assert (game.battle.turn.force, game.battle.objectives("s1")) == ("s2", 0)
