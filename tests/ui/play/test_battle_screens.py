import errno
import re

import pytest
from attrs import evolve
from textual import events

from heroclix_solo.engine.battle.events import BattleEnded
from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.files.collection import collection_path, save_collection
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import start_battle
from heroclix_solo.ui import commands
from heroclix_solo.ui.screens.battle.tracker import TrackerScreen
from heroclix_solo.ui.widgets.letters import lettering
from tests.support import battle, campaign, rules_with
from tests.ui.play.seated import seated
from tests.ui.screens.driving import AWKWARD, driven


def under_way(folder, *forces, dice="4 1", **options):
    """Red's first turn, with everyone on the map."""
    forces = forces or ("Ace 50, Bolt 30", "Claw 40, Dart 20")
    table = battle(*forces, folder=folder, mustering=False, **options)
    return table.roll(11, 3).play(f"roll {dice}", "own-dice off", "own-cards off")


def in_block_letters(player, text):
    return any(all(row in player.text for row in lettering(text, scale)) for scale in (1, 2, 3))


@driven
async def test_a_card_shows_its_force_and_its_figure_in_block_letters(tmp_path):
    table = battle("Kingpin 24", "Robin 17", folder=tmp_path).play("card @Kingpin")
    async with seated(table.game) as player:
        assert in_block_letters(player, "Red")
        assert in_block_letters(player, "Kingpin")
        assert "Place in the starting area: Kingpin" in player.words


@driven
async def test_space_goes_from_the_deck_to_the_tracker_and_tells_of_the_last_card(tmp_path):
    table = battle("Ace 50", "Claw 40", folder=tmp_path, own_hands=False, combat_events=False)
    async with seated(table.game) as player:
        seen = []
        for _ in range(5):
            await player.press("space")
            seen.append((player.screen, "last card" in player.words))
    deck, tracker = ("DeckScreen", False), ("TrackerScreen", False)
    assert seen == [deck, tracker, ("DeckScreen", True), tracker, tracker]


@driven
async def test_the_tracker_shows_the_order_and_its_sequence(tmp_path):
    async with seated(under_way(tmp_path).game) as player:
        assert in_block_letters(player, "Finesse")
        assert "Frontline Finesse" in player.words
        assert "In this order: Bolt, Ace" in player.words
        assert "next: Blue" in player.words


@driven
async def test_a_ko_is_two_keys_and_the_same_two_lift_it(tmp_path):
    table = under_way(tmp_path)
    async with seated(table.game, "k", "c") as player:
        assert table.battle.victory_points("s1") == 40
        await player.press("k", "c")
        assert table.battle.victory_points("s1") == 0


@driven
async def test_escape_closes_the_picker_and_marks_nobody(tmp_path):
    table = under_way(tmp_path)
    async with seated(table.game, "r") as player:
        assert "Who retreated?" in player.text
        await player.press("escape", "c")
        assert (player.screen, table.battle.of(None, "retreated")) == ("TrackerScreen", [])


def test_no_figure_has_the_letter_of_a_command():
    others = [each for each in TrackerScreen.BINDINGS if not each.action.startswith("letter")]
    assert not set(commands.LETTERS) & {key for each in others for key in each.key.split(",")}


@driven
async def test_the_arrows_pick_once_the_letters_run_out(tmp_path):
    table = under_way(tmp_path, "Thug 1 x100", "Cop 1 x100")
    async with seated(table.game, "k", "end", "enter"):
        assert [f.figure.label for f in table.battle.of(None, "ko")] == ["Cop 100"]


@pytest.mark.parametrize("gap", [0.03, 0.083, 0.12])
@driven
async def test_a_held_space_does_not_run_on(tmp_path, monkeypatch, gap):
    monkeypatch.undo()
    table = under_way(tmp_path, combat_events=False)
    async with seated(table.game) as player:
        for moment in (*(gap * repeat for repeat in range(20)), 3):
            key = events.Key("space", " ")
            key.time = moment
            player.app.post_message(key)
        await player.wait()
        assert table.battle.turn_number == 3


@pytest.mark.parametrize(
    "keys",
    [
        ["n", *"k due", "enter", "k", "c"],
        ["space", "space", "u", "y", "3", "right", "escape", "r", "a"],
        ["m", *"my own dice", "enter", "space", "space", "6", "5", "enter"],
        ["d", "5", "2", "enter", "w", "escape", "x", "y", "enter"],
    ],
    ids=["note", "screens", "own dice", "dialogs"],
)
@driven
async def test_a_burst_does_what_the_same_keys_do_slowly(tmp_path, keys):
    journals = []
    for how in ("press", "burst"):
        game = under_way(tmp_path / how, combat_events=False).game
        before = len(game.history.journal)
        async with seated(game) as player:
            await getattr(player, how)(*("space" if key == " " else key for key in keys))
        journals.append(game.history.journal[before:])
    assert journals[0] == journals[1]
    assert len(journals[0]) > 1


@driven
async def test_own_dice_with_a_leader_are_the_digits_alone(tmp_path):
    table = under_way(tmp_path, "Ace 50", "Claw 40 leadership").play("own-dice on")
    async with seated(table.game, "space", "3", "1", "4") as player:
        assert (table.battle.turn.dice, table.battle.turn.leadership_die) == ((3, 1), 4)
        await player.press("3")
        assert player.screen == "TeamsScreen"


@driven
async def test_caps_lock_changes_no_key(tmp_path):
    table = under_way(tmp_path)
    async with seated(table.game, "K", "C"):
        assert table.battle.victory_points("s1") == 40


@driven
async def test_a_key_that_has_nothing_to_do_says_why(tmp_path):
    async with seated(battle("Ace 50", "Claw 40", folder=tmp_path).game) as player:
        for key, reason in (
            ("k", "A card must be turned"),
            ("y", "nothing to redo"),
            ("ctrl+c", "Ctrl+Q"),
        ):
            await player.press(key)
            assert reason in player.notices


@driven
async def test_leadership_can_be_switched_on_a_card_in_the_deck(tmp_path):
    table = battle("Ace 50", "Claw 40", folder=tmp_path)
    async with seated(table.game, "l", "a"):
        assert table.battle.fighters["f1"].showing


@driven
async def test_dicing_out_a_battle_that_has_begun_asks_first(tmp_path):
    table = under_way(tmp_path)
    async with seated(table.game, "x", "enter") as player:
        assert table.prompt.kind == "turn"
        await player.press("x", "y")
        assert table.prompt.kind == "summary"


@driven
async def test_a_double_click_on_a_notice_is_harmless(tmp_path):
    async with seated(under_way(tmp_path).game) as player:
        player.app.notify("That cannot be done.")
        await player.wait()
        await player.pilot.click(offset=(4, 0), times=2)
        assert player.screen == "TrackerScreen"


@driven
async def test_help_opens_the_page_for_the_screen(tmp_path):
    async with seated(under_way(tmp_path).game, "question_mark") as player:
        assert "A first evening" in player.text


@driven
async def test_both_rosters_stay_in_their_places_from_turn_to_turn(tmp_path):
    table = under_way(tmp_path, "Thug 6 x8", "Cop 9 x7, Chief 30 leadership", weather=False)
    table.play("commander s2 raider")
    async with seated(table.game) as player:
        places = set()
        for _ in range(12):
            rows = [
                y
                for y, line in enumerate(player.lines)
                if re.search(r"│ \w (Thug|Cop|Chief)", line)
            ]
            places.add((tuple(rows), player.lines[rows[-1]].index("││")))
            await player.press("space" if table.prompt.kind == "turn" else "enter")
        assert [len(rows) for rows, _ in places] == [8]


@driven
async def test_large_rosters_leave_room_for_a_list(tmp_path):
    table = under_way(tmp_path, "Thug 60 x8", "Cop 60 x8", dice="3 3")
    async with seated(table.game) as player:
        assert table.prompt.kind == "reinforce"
        assert "▌" in player.text


@driven
async def test_a_long_name_gives_way_to_a_figures_state(tmp_path):
    table = under_way(
        tmp_path, "Ace 50", "'Police Commissioner James W. Gordon' 25 leadership, Robin 40"
    )
    async with seated(table.play("ko @Robin").game) as player:
        assert re.search(r"Robin +40 +KO", player.text)
        assert re.search(r"Gordon ★ +25 ", player.text)


@driven
async def test_the_summary_shows_every_ko(tmp_path):
    table = under_way(tmp_path, "Thug 6 x14", "Cop 9 x14")
    table.play(*(f"ko f{number}" for number in range(2, 29)), "next")
    async with seated(table.game) as player:
        fallen = [fighter.figure.label for fighter in table.battle.of(None, "ko")]
        assert [
            name for name in fallen if not re.search(rf"{name}\b", player.words.replace("│", ""))
        ] == []


@driven
async def test_a_letter_counts_an_action_only_where_tokens_are_counted(tmp_path):
    table = under_way(tmp_path, build=200)
    async with seated(table.game, "a") as player:
        assert table.battle.turn.acted == ()
        table.play("tokens s1 on")
        await player.press("a")
        assert table.battle.turn.acted == ("f1",)
        assert "● ✓" in player.words


@driven
async def test_a_figure_is_brought_in_and_swapped_as_a_line_of_a_list(tmp_path):
    table = under_way(tmp_path)
    async with seated(table.game) as player:
        for change, whom, line in (("Bring", "Red", "R Toad 24"), ("Swap", "Claw", "Fang 60")):
            await player.press("equals_sign")
            await player.choose(change)
            await player.choose(whom)
            await player.answer(line)
        assert re.search(r"c Fang +60", player.text)
        assert re.search(r"f Toad +24", player.text)


@driven
async def test_a_scenario_is_briefed_scored_and_won(tmp_path):
    rosters = [Roster("Red", (Entry("Ace", (50,)),)), Roster("Blue", (Entry("Claw", (50,)),))]
    game = start_battle(
        tmp_path, rosters, Settings(rules_with(combat_events=False), seed=1, scenario="heist")
    )
    async with seated(game) as player:
        assert "Set-up" in player.words
        await player.press("space", "space", "plus", "enter", "y")
        assert "1 of 2 markers" in player.words
        assert "o win: Carry two markers" in player.words
        mover = game.battle.name(game.battle.turn.force)
        await player.press("minus", "enter", "plus", "enter")
        assert f"Victory for {mover}" in player.words


@driven
async def test_what_a_search_finds_and_what_the_app_picks_are_said_aloud(tmp_path):
    rosters = [Roster("Red", (Entry("Ace", (50,)),)), Roster("Blue", (Entry("Claw", (50,)),))]
    rules = rules_with(combat_events=False)
    game = start_battle(tmp_path, rosters, Settings(rules, seed=1, scenario="search"))
    async with seated(game, "space", "space", "plus", "enter", "2") as player:
        assert "marker 2" in player.notices
        await player.press("0", "y")
        assert re.search(r"(?i)\b(yes|no)\b", player.notices)


@driven
async def test_a_save_that_another_program_changed_can_be_reopened(tmp_path):
    table = under_way(tmp_path)
    async with seated(table.game) as player:
        with table.game.path.open("a") as save:
            save.write("# a remark\n")
        await player.press("k", "c")
        assert "another program" in player.words
        await player.choose("Reopen")
        await player.press("k", "c")
        assert table.battle.victory_points("s1") == 40


@driven
async def test_space_never_chooses(tmp_path):
    table = under_way(tmp_path, dice="3 3")
    async with seated(table.game, "space") as player:
        assert table.prompt.kind == "reinforce"
        assert "Use the arrows, then Enter" in player.words


@driven
async def test_reinforcements_are_a_table_with_the_dearest_that_may_come_first(tmp_path):
    figures = [
        Entry(name, costs=(cost,)) for name, cost in (("Imp", 9), ("Ogre", 900), ("Elf", 20))
    ]
    save_collection(collection_path(tmp_path), figures)
    async with seated(under_way(tmp_path, dice="3 3").game) as player:
        await player.choose("From the collection")
        assert re.search(r"Figure +Cost.*Elf +20.*Imp +9.*Ogre +900", player.words)


@driven
async def test_undo_and_redo_say_what(tmp_path):
    async with seated(under_way(tmp_path).game, "k", "c", "u") as player:
        assert "Undid" in player.lines[0]
        assert "Claw" in player.lines[0]
        await player.press("y")
        assert "Redid" in player.lines[0]


@driven
async def test_own_dice_replace_the_roll_and_a_bad_die_is_explained(tmp_path):
    table = under_way(tmp_path)
    async with seated(table.game, "d", "7", "2", "enter") as player:
        assert "from 1 to 6" in player.words
        await player.press("backspace", "backspace", "5", "2", "enter")
        assert table.battle.turn.dice == (5, 2)


@driven
async def test_with_own_cards_and_dice_space_asks_for_them(tmp_path):
    table = battle("Ace 50", "Claw 40, Dart 20", folder=tmp_path)
    async with seated(table.game, "space", "c", "space", "a", "space", "6", "1", "enter"):
        assert (table.battle.turn.placed, table.battle.turn.dice) == (("f3",), (6, 1))


@driven
async def test_why_gives_the_dice_and_whose_rule_it_is(tmp_path):
    async with seated(under_way(tmp_path).game, "w") as player:
        assert "Frontline Finesse" in player.words
        assert "Solo Nexus" in player.words


@driven
async def test_a_second_enter_confirms_once_and_a_rematch_is_one_key(tmp_path):
    table = under_way(tmp_path).play("give-up s2")
    async with seated(table.game) as player:
        assert "Victory for Red" in player.words
        await player.press("enter")
        assert table.battle.outcome.winner == "s1"
        await player.press("r")
        again = player.app.screen.game
        assert (again.battle.setup, again.battle.over) == (table.battle.setup, False)
        assert again.path != table.game.path


@driven
async def test_the_mouse_marks_a_ko(tmp_path):
    table = under_way(tmp_path)
    async with seated(table.game) as player:
        await player.click("Dart")
        await player.click("KO Dart")
        assert table.battle.victory_points("s1") == 20


@driven
async def test_every_command_can_be_found_by_name(tmp_path):
    table = under_way(tmp_path)
    async with seated(table.game, "ctrl+p", *"time", "enter"):
        assert table.prompt.kind == "summary"


@pytest.mark.parametrize("name", [*AWKWARD, "[@click=app.quit]x"])
@driven
async def test_a_name_shows_as_typed_on_every_screen_and_in_every_notice(tmp_path, name):
    table = under_way(tmp_path, [Entry(name, (50,)), Entry("Bolt", (30,))], "Claw 40")
    async with seated(table.game) as player:
        for keys in ((), ("k",), ("a",), ("w",), ("escape", "u"), ("3",), ("enter",)):
            await player.press(*keys)
            assert name in player.words, keys


@driven
async def test_a_battle_can_be_played_in_the_smallest_terminal(tmp_path):
    table = under_way(tmp_path)
    async with seated(table.game) as player:
        await player.squeeze()
        await player.pilot.resize_terminal(20, 6)
        await player.press("k", "c", "r", "e", "space")
        assert "Confirm the" in player.text
        await player.press("enter")
        assert table.battle.over


@driven
async def test_a_full_disk_is_told_at_once_with_a_way_on(tmp_path, monkeypatch):
    table = under_way(tmp_path / "full")
    old = table.game.path

    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with seated(table.game) as player:
        with monkeypatch.context() as full:
            full.setattr("os.fsync", no_room)
            await player.press("k", "c")
            assert "No space left" in player.words
            await player.choose("Try again")
            assert table.battle.victory_points("s1") == 0
        await player.choose("another folder")
        await player.press("ctrl+u")
        await player.answer(tmp_path / "roomy")
        assert table.game.path.parent == tmp_path / "roomy"
    assert read_save(table.game.path).history.state.victory_points("s1") == 40
    assert read_save(old).history.state.victory_points("s1") == 0


@driven
async def test_a_notice_covers_the_title_and_nothing_else(tmp_path):
    async with seated(under_way(tmp_path).game) as player:
        before = player.lines
        player.app.notify("That cannot be done.", severity="error")
        await player.press()
        await player.press()
        assert player.lines[0].strip() == "That cannot be done."
        assert player.lines[1:] == before[1:]


@driven
async def test_what_an_undo_says_takes_the_place_of_an_older_notice(tmp_path):
    async with seated(under_way(tmp_path).game, "k", "c") as player:
        player.app.notify("That cannot be done.", severity="error")
        await player.press()
        await player.press("u")
        assert "Undid" in player.lines[0]
        assert "y Redo" in player.lines[-1]


@driven
async def test_no_list_asks_for_ids(tmp_path):
    async with seated(under_way(tmp_path).game, "m", *"moves", "enter") as player:
        assert [item.label for item in player.app.focused.items] == ["Blue"]


@driven
async def test_the_tracker_says_when_the_battle_will_end_with_the_turn(tmp_path):
    rosters = [Roster(name, (Entry(f"{name} Ace", (50,)), Entry(name, (9,)))) for name in "AB"]
    rules = rules_with(combat_events=False)
    game = start_battle(tmp_path, rosters, Settings(rules, seed=1, scenario="decapitation"))
    while game.battle.deck or game.prompt.kind != "turn":
        game.play()
    async with seated(game) as player:
        assert "ends with this turn" not in player.words
        await player.press("k", "a")
        assert "the battle ends with this turn" in player.words


@driven
async def test_the_tracker_says_so_too_when_the_last_foe_has_fallen(tmp_path):
    async with seated(under_way(tmp_path).game, "k", "c") as player:
        assert "ends with this turn" not in player.words
        await player.press("k", "e")
        assert "the battle ends with this turn" in player.words


@driven
async def test_an_ambushed_force_is_told_to_set_up_where_there_is_no_briefing(tmp_path):
    rosters = [Roster(name, (Entry(f"{name} Ace", (50,)), Entry(name, (9,)))) for name in "AB"]
    async with seated(
        start_battle(tmp_path, rosters, Settings(rules_with(), seed=1, scenario="ambush"))
    ) as player:
        assert "B: set up now" in str(player.app.screen.query_one("#roll-call").content)
    async with seated(battle("Ace 50", "Cub 30", folder=tmp_path).game) as player:
        assert "Leave every figure off" in player.words


@driven
async def test_a_marker_is_reported_by_its_own_number(tmp_path):
    game = at_the_table(tmp_path, "search")
    async with seated(game, "plus", "a", "1", "plus", "b", "3"):
        assert set(game.battle.searched) == {1, 3}


@driven
async def test_a_force_of_nine_keeps_its_marks_in_two_columns(tmp_path):
    table = under_way(tmp_path, "'Iron Inquisitor' 50, Thug 6 x8", "Cop 9")
    async with seated(table.play("ko @Thug_8").game) as player:
        assert re.search(r"Thug 8 +6? KO", player.text)


def test_a_name_that_ends_with_a_stop_does_not_get_a_second(tmp_path):
    prompt = evolve(under_way(tmp_path).prompt, text="Ace can join S.H.I.E.L.D..")
    assert prompt.text == "Ace can join S.H.I.E.L.D."


def at_the_table(folder, scenario):
    """At A's first turn after the muster."""
    rosters = [Roster(n, (Entry(f"{n} Ace", (50,)), Entry(f"{n} Imp", (9,)))) for n in "AB"]
    game = start_battle(
        folder, rosters, Settings(rules_with(combat_events=False), seed=2, scenario=scenario)
    )
    while game.battle.deck or game.prompt.kind != "turn" or game.battle.turn.force != "s1":
        game.play()
    return game


@driven
async def test_holding_the_centre_twice_in_one_turn_is_asked_about(tmp_path):
    game = at_the_table(tmp_path, "centre")
    async with seated(game, "plus", "a", "plus", "a") as player:
        assert "This turn has been counted" in player.words
        assert game.battle.objectives("s1") == 1


@driven
async def test_the_summary_lists_a_ko_that_a_figure_came_back_from(tmp_path):
    table = under_way(tmp_path).play("ko @Dart", "return @Dart", "give-up s2")
    async with seated(table.game) as player:
        assert "Dart: 20 to Red" in player.words


@driven
async def test_a_marked_figures_flight_is_told_as_the_end(tmp_path):
    game = at_the_table(tmp_path, "decapitation")
    for move in ("retreat f3", "next", "confirm"):
        game.play(*move.split())
    async with seated(game, size=(140, 45)) as player:
        assert "the target, B Ace, fled" in player.words


@driven
async def test_every_kind_of_weather_in_ones_own_chart_is_shown(tmp_path):
    rows = '[[weather]]\nroll = "1-3"\nname = "Hail"\n[[weather]]\nroll = "4-6"\nname = "Smog"'
    table = battle("Ace 50", "Cub 30", folder=tmp_path, rules=rules_with(rows), weather=True)
    async with seated(table.play("roll 1 6").game) as player:
        assert "Hail" in player.words and "Smog" in player.words


@driven
async def test_k_on_a_loser_of_an_entered_result_lifts_its_ko(tmp_path):
    red, blue = "Ace 30 leadership", "Zed 40 leadership"
    table = campaign(red, blue, folder=tmp_path, holds={"mall": "t2"}, mall=True)
    table.attack("t1", "#mall").until("briefing").play("result t1")
    async with seated(table.game, "k", "b"):
        assert table.play("confirm").happened(BattleEnded)[-1].outcome.ko == ()


@driven
async def test_the_log_shows_the_way_back_at_80_by_24(tmp_path):
    async with seated(at_the_table(tmp_path, "centre"), "4") as player:
        assert player.screen == "LogScreen" and "esc Back" in player.lines[-1]


@driven
async def test_a_getaway_is_asked_about_in_its_own_words(tmp_path):
    game = at_the_table(tmp_path, "getaway")
    async with seated(game, "plus") as player:
        runner = game.battle.marked("s2").figure.label
        assert f"{game.battle.name('s2')} got {runner} away?" in player.text


@driven
async def test_the_clock_does_not_start_before_the_musters_last_turn_is_over(tmp_path):
    rosters = [Roster("Red", (Entry("Ace", (50,)),)), Roster("Blue", (Entry("Claw", (50,)),))]
    game = start_battle(tmp_path, rosters, Settings(rules_with(length="evening"), seed=1))
    while game.battle.deck:
        game.play()
    async with seated(game) as player:
        assert "turn" in player.lines[0] and "of 10" not in player.lines[0]


@driven
async def test_the_summary_names_the_striker_of_each_of_a_figures_falls(tmp_path):
    table = under_way(tmp_path).play("ko @Dart @Ace", "return @Dart", "ko @Dart @Bolt")
    async with seated(table.play("give-up s2").game) as player:
        assert "Dart, by Ace: 20 to Red" in player.words
        assert "Dart, by Bolt: 20 to Red" in player.words


@driven
async def test_a_last_stands_twelve_turns_are_its_limit_from_the_first_card(tmp_path):
    rosters = [Roster(name, (Entry(f"{name} Ace", (50,)),)) for name in "AB"]
    settings = Settings(rules_with(length="evening"), seed=2, scenario="last_stand")
    async with seated(start_battle(tmp_path, rosters, settings), size=(140, 45)) as player:
        assert "12 turns each" in player.words
        await player.press("tab")
        assert "and at least 12 in all" in player.words
        assert "unless it is a step from winning" in player.words


@driven
async def test_a_rout_is_called_one_before_it_is_confirmed_and_after(tmp_path):
    table = under_way(tmp_path, "Ace 70, Bolt 20", "Claw 60, Dart 30", length="evening")
    async with seated(table.play("ko @Ace", "end-turn").game) as player:
        assert "Victory for Blue, by a rout" in player.words
        await player.press("enter")
        assert "Victory for Blue, by a rout" in player.words


@driven
async def test_doubles_that_became_a_rally_are_listed_as_one(tmp_path):
    table = under_way(tmp_path, dice="6 6", length="evening").play("next")
    async with seated(table.game, size=(140, 45)) as player:
        assert "6+6 Rally" in player.words and "6+6 Rescue" not in player.words


@driven
async def test_a_letter_names_the_striker_while_a_card_is_on_show_and_sets_no_role(tmp_path):
    table = battle("Ace 50, Bolt 30", "Claw 40, Dart 20, Eel 9", folder=tmp_path)
    table.play("card @Bolt", "card @Claw").until("turn").play("end-turn", "card @Dart", "ko @Claw")
    async with seated(table.game) as player:
        assert player.screen == "DeckScreen" and "Who KO'd Claw?" in player.words
        await player.press("b")
        assert table.battle.struck_by(table.id("Claw")) == table.id("Bolt")
        assert not any(each.figure.role for each in table.battle.fighters.values())
        await player.press("b")
        assert table.battle.fighters[table.id("Dart")].figure.role == "brawler"


def test_an_objective_reported_in_the_foes_turn_is_listed_under_its_own_force(tmp_path):
    game = at_the_table(tmp_path, "centre")
    game.play("objective", "f3")
    (turn,) = game.narrator.recent_turns(1)
    assert turn.force == "s1" and turn.text.endswith("B held the centre")
