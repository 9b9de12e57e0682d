import re

from heroclix_solo.engine.campaign.events.missions import ResultRolled
from heroclix_solo.engine.campaign.events.rounds import Decided
from heroclix_solo.files.collection import collection_path, save_collection
from heroclix_solo.game.session import Game
from tests.support import campaign, campaign_beginning, entries, rules_with
from tests.ui.play.seated import seated
from tests.ui.screens.driving import driven

TEAMS = ("Ace 50 leadership, Bolt 40, Cog 30", "Claw 40 leadership, Dart 20", "Elm 200 leadership")


def at_a_mission(folder, **how):
    table = campaign(*TEAMS, folder=folder, holds={"training_complex": "t2"}, **how)
    return table.until("mission", "t1").play("own-dice off", "own-cards off")


def caption(player):
    return str(player.app.screen.query_one("#caption").content)


@driven
async def test_the_defaults_alone_get_through_the_draft(tmp_path):
    game = Game.start(campaign_beginning(3, rivals=2), tmp_path, 1, source="practice")
    async with seated(game) as player:
        for _ in range(20):
            if player.screen == "DraftScreen":
                await player.press("enter")
        assert game.campaign.round == 1
        assert all(team.leader for team in game.campaign.teams.values())


@driven
async def test_a_figure_can_be_typed_in_during_the_draft(tmp_path):
    game = Game.start(campaign_beginning(), tmp_path, 1)
    async with seated(game) as player:
        await player.choose("Add a figure")
        await player.press(*"Ace", "tab", *"24", "enter")
        assert [(entry.name, entry.costs) for entry in game.campaign.added] == [("Ace", (24,))]


@driven
async def test_a_mission_shows_its_odds_and_a_barred_one_says_why(tmp_path):
    async with seated(at_a_mission(tmp_path, safe_rounds=2).game, size=(120, 40)) as player:
        # 90 points against 20: 90³ / (90³ + 20³) is 99%.
        assert "90 against 20, 99% to win" in player.words
        assert len(re.findall(r"(Street Corner|Training Complex) +\d+%", player.text)) == 3
        assert "safe through round 2" in player.words


@driven
async def test_a_click_on_a_marker_picks_its_mission_and_a_conquest_shows(tmp_path):
    table = at_a_mission(tmp_path)
    async with seated(table.game) as player:
        await player.click("Training")
        await player.press("enter")
        assert table.state.engaged.mission == "training_complex"
        await player.press("enter", "enter")
        await player.choose("result only")
        await player.choose("Red won")
        await player.press("enter", "2")
        await player.click(" Training Complex █")
        assert "held by Red" in caption(player)


@driven
async def test_the_builder_keeps_a_running_total_and_holds_back_an_illegal_force(tmp_path):
    table = at_a_mission(tmp_path)
    async with seated(table.game, "enter") as player:
        assert "90 of 100" in player.words
        await player.choose("Cog")
        await player.choose("Field")
        assert "120 of 100" in player.words
        await player.choose("Bolt")
        await player.choose("Field")
        assert table.fielded("t1") == {"Ace", "Cog"}


@driven
async def test_the_aftermath_goes_one_roll_at_a_time_and_resumes_halfway(tmp_path):
    table = at_a_mission(tmp_path).play("next").result("t1", "ko @Bolt", "ko @Dart")
    async with seated(table.game, "space") as player:
        assert table.state.engaged.to_roll == (table.id("Dart"),)
    async with seated(table.reopen().game, "space", resumed=True) as player:
        assert "Bolt of Red rolls" in player.words
        assert "Roll for Dart" in player.words


@driven
async def test_a_recap_waits_for_space_and_a_rival_can_be_overruled_from_it(tmp_path):
    table = at_a_mission(tmp_path).play("hand-back t3 raider")
    async with seated(table.game) as player:
        await player.choose("Pass")
        assert player.screen == "RecapScreen"
        assert table.happened(Decided)
        await player.press("o")
        assert (table.prompt.kind, table.prompt.team) == ("mission", "t3")
        await player.choose("Pass")
        assert table.state.round == 2


@driven
async def test_opening_a_campaign_catches_the_player_up(tmp_path):
    async with seated(at_a_mission(tmp_path).game, resumed=True) as player:
        assert "round 1" in player.lines[0]
        assert "Red, led by Ace" in player.words
        assert "Choose a mission for Red" in player.words
        await player.press("space")
        assert player.screen == "MapScreen"


@driven
async def test_the_referee_corrects_from_the_teams_screen_and_it_can_be_undone(tmp_path):
    table = at_a_mission(tmp_path)
    async with seated(table.game, "3") as player:
        await player.choose("RP")
        await player.choose("RP")
        await player.answer("42")
        assert "42 to spend" in player.words
        await player.press("u")
        assert table.team("t1").rp == 0


@driven
async def test_destroying_a_location_asks_first(tmp_path):
    table = campaign(*TEAMS, folder=tmp_path, holds={"training_complex": "t1"})
    async with seated(table.game) as player:
        for answer, left in (("enter", 5), ("y", 4)):
            await player.choose("Destroy a location")
            await player.press("enter", answer)
            assert len(table.state.locations) == left


@driven
async def test_escape_takes_an_attack_back_and_only_a_second_one_leaves_the_game(tmp_path):
    table = at_a_mission(tmp_path)
    async with seated(table.game, "enter", "escape") as player:
        assert table.prompt.kind == "mission"
        await player.press("escape")
        assert player.screen == "MapScreen"
        await player.press("escape")
        assert player.screen == "HomeScreen"


@driven
async def test_a_figure_added_to_the_collection_in_mid_campaign_can_be_recruited(tmp_path):
    table = at_a_mission(tmp_path)
    async with seated(table.game, "m", *"collection", "enter", "ctrl+n") as player:
        await player.press(*"Zed", "tab", "9", "enter", "escape")
        assert player.screen == "MapScreen"
        assert "Zed" in [offer.entry.name for offer in table.catalogue.offers.values()]


@driven
async def test_a_named_headquarters_is_still_shown_as_one(tmp_path):
    table = at_a_mission(tmp_path).play("rename #t2 Den")
    async with seated(table.game, size=(120, 40)) as player:
        await player.click("Blue HQ")
        assert "Den" in caption(player)


@driven
async def test_a_choice_that_stands_alone_is_not_folded_into_a_list(tmp_path):
    game = Game.start(campaign_beginning(), tmp_path, 1)
    async with seated(game, "enter") as player:
        assert (player.screen, game.prompt.kind) == ("DraftScreen", "order")


@driven
async def test_a_team_that_is_called_out_sees_its_own_odds(tmp_path):
    teams = ("Ace 60 leadership", "Claw 30 leadership", "Elm 30 leadership")
    table = campaign(*teams, folder=tmp_path).until("mission", "t1")
    async with seated(table.play("attack peacekeeping t2 t3").game, size=(120, 40)) as player:
        # 30³ / (60³ + 30³ + 30³) is one in ten.
        assert "30 against 60 and 30, 10% to win" in player.words


@driven
async def test_the_aftermath_shows_the_table_that_is_rolled_on(tmp_path):
    table = at_a_mission(tmp_path).play("own-dice on", "attack street-corner t2")
    async with seated(table.result("t1", "ko @Dart").game) as player:
        assert "4 quits the team" in player.words
    table = at_a_mission(tmp_path).play("own-dice on", "attack street-corner t2")
    async with seated(table.result("t1").game) as player:
        assert "4–6 20 RP, 2 staff permits" in player.words


@driven
async def test_a_correction_says_what_is_to_be_typed(tmp_path):
    async with seated(at_a_mission(tmp_path).game, "m", *"RP", "enter", "enter") as player:
        assert player.app.screen.frame.border_title == "Correct a team's RP"
        assert player.words == "Red: now 0"


@driven
async def test_a_shop_is_a_table_dearest_first_with_what_is_barred_last(tmp_path):
    game = Game.start(campaign_beginning(), tmp_path, 1, source="practice")
    while game.prompt.kind != "leader":
        game.play()
    async with seated(game) as player:
        rows = [
            (item.barred, -int(item.cells[1])) for item in player.app.focused.items if item.cells
        ]
        assert rows[1:] == sorted(rows[1:])  # below the one that is suggested
        assert {barred for barred, _ in rows} == {False, True}
        assert re.search(r"Figure +Rank +Cost", player.text)


@driven
async def test_a_resize_leaves_the_cursor_on_a_row_that_opens_a_list(tmp_path):
    table = campaign("Ace 50 leadership, Bob 9", "Claw 40 leadership", folder=tmp_path)
    async with seated(table.until("mission").game, "end") as player:
        row = player.app.focused.current.label
        assert str(row).startswith("More…")
        await player.pilot.resize_terminal(100, 30)
        await player.press()
        assert player.app.focused.current.label == row


@driven
async def test_a_prompt_with_nothing_to_choose_is_passed_over_both_ways(tmp_path):
    table = campaign("Ace 50 leadership", "Claw 40 leadership", folder=tmp_path, own_hands=False)
    # Once each team has its staff option, and no RP, Upkeep holds nothing to choose.
    table.until("mission").play("pass", "pass", "staff police", "staff checkmate")
    async with seated(table.game) as player:
        for _ in range(2):
            await player.choose("Pass")
        assert (table.state.round, table.prompt.kind) == (3, "mission")
        await player.press("u")
        assert (table.state.round, table.prompt.kind) == (2, "mission")


@driven
async def test_a_briefing_never_starts_on_what_was_chosen_last_time(tmp_path):
    table = at_a_mission(tmp_path).play("next").until("briefing")
    async with seated(table.game) as player:
        await player.choose("Dice it out")
        await player.press("u")
        assert player.app.focused.current.label == "Fight at the table"


@driven
async def test_a_turf_war_is_fought_from_the_map(tmp_path):
    game = Game.start(
        campaign_beginning(3, 2, rules_with(preset="turf")), tmp_path, 1, source="practice"
    )
    while game.prompt.kind != "mission":
        game.play()
    async with seated(game, size=(140, 45)) as player:
        on_the_map = "\n".join(line[:78] for line in player.lines[:-7])
        area = game.campaign.neighbourhood(player.app.focused.current.value.subject)
        assert f"{area.name}◀" in on_the_map
        assert "showdown" in player.text and "Threat 100" in player.lines[0]
        assert f"favour: {area.favour.name}" in player.app.focused.current.note
        for each in game.campaign.turf:
            assert len(re.findall(rf"{each.name}\b", on_the_map)) == 1
        await player.press("enter")
        assert game.campaign.engaged.neighbourhood == area.id


@driven
async def test_many_figures_that_cannot_be_had_fold_into_a_row_that_says_why(tmp_path):
    giants = ", ".join(f"Giant{letter} 900 leadership" for letter in "abcdefghij")
    save_collection(collection_path(tmp_path), entries(f"Ace 20 leadership, {giants}"))
    game = Game.start(campaign_beginning(), tmp_path, 1)
    while game.prompt.kind != "leader":
        game.play()
    async with seated(game) as player:
        assert "Giant" not in player.words
        await player.choose("Who cannot be had")
        assert re.search(r"Gianta .*900.* RP", player.words)


@driven
async def test_the_recap_begins_with_what_came_of_the_players_own_move(tmp_path):
    table = at_a_mission(tmp_path).play("hand-back t3 raider")
    async with seated(table.game) as player:
        await player.choose("Pass")
        assert player.app.screen.reports[0].line.team == "t1"


@driven
async def test_the_table_of_results_shows_what_is_paid_at_the_campaigns_size(tmp_path):
    table = at_a_mission(tmp_path).play("house size 300", "own-dice on", "attack street-corner t2")
    async with seated(table.result("t1").game) as player:
        shown = int(re.search(r"4–6 (\d+) RP", player.words)[1])
    assert table.roll(5).happened(ResultRolled)[-1].result.rp == shown > 20


@driven
async def test_a_long_aftermath_scrolls_and_loses_no_line(tmp_path):
    many = ", ".join(f"Goon{letter} 5" for letter in "abcdefghi")
    teams, holds = ("Ace 50 leadership", f"Claw 40 leadership, {many}"), {"training_complex": "t2"}
    table = campaign(*teams, folder=tmp_path, holds=holds).attack("t1", "#training_complex")
    table.until("briefing").play("result t1", "confirm").roll(*[4] * 9)
    async with seated(table.game) as player:
        assert "Gooni" in player.words and "[ and ] scroll" in player.words
        await player.press(*["left_square_bracket"] * 12)
        assert "Victory goes to Red" in player.words
        assert "The Training Complex falls" in player.words


@driven
async def test_a_result_that_is_only_entered_scores_its_kos_before_it_is_confirmed(tmp_path):
    table = at_a_mission(tmp_path).play("attack street-corner t2").until("briefing")
    async with seated(table.play("result t1").game) as player:
        assert "20 – 0 victory points" in player.words
        assert "Dart: 20 to Red" in player.words


@driven
async def test_a_teams_news_has_its_defeats(tmp_path):
    table = at_a_mission(tmp_path).play("attack #training_complex").result("t1")
    async with seated(table.game, "3", "right", size=(140, 45)) as player:
        assert player.app.screen.subject == "t2"
        assert "Red took the Training Complex" in player.words


@driven
async def test_without_colours_the_map_names_each_holder(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with seated(at_a_mission(tmp_path).game, size=(140, 45)) as player:
        assert "Training Complex (Blue)" in player.words


@driven
async def test_space_pages_through_a_long_recap_before_it_goes_on(tmp_path):
    game = Game.start(campaign_beginning(8, 7), tmp_path, 1, source="practice")
    while game.prompt.kind != "mission":
        game.play()
    async with seated(game) as player:
        await player.choose("Pass")
        while player.screen != "RecapScreen":
            await player.press("enter")
        await player.press("enter")  # It unfolds a battle's rolls.
        last, pages = player.app.screen.reports[-1].line.text.split()[-1], 0
        while player.app.focused.scroll_y < player.app.focused.max_scroll_y:
            await player.press("space")
            pages += 1
        assert pages and player.screen == "RecapScreen" and last in player.text
        await player.press("space")
        assert player.screen != "RecapScreen"


@driven
async def test_a_rivals_battle_is_one_line_with_its_rolls_behind_enter(tmp_path):
    table = at_a_mission(tmp_path, safe_rounds=9).play("hand-back t2 raider", "hand-back t3 raider")
    async with seated(table.game) as player:
        while player.screen != "RecapScreen" or not player.app.screen.reports[1:]:
            await (player.choose("Pass") if player.screen == "MapScreen" else player.press("enter"))
        report = player.app.focused.current.value[0]
        assert report.line.text in player.words and report.details[0].text not in player.words
        await player.press("enter")
        assert report.details[0].text in player.words


@driven
async def test_the_mission_list_keeps_other_business_under_one_row(tmp_path):
    game = Game.start(
        campaign_beginning(3, 2, rules_with(preset="turf")), tmp_path, 1, source="practice"
    )
    while game.prompt.kind != "mission":
        game.play()
    async with seated(game) as player:
        assert "Dismiss" not in player.words and "Add a figure" not in player.words
        await player.choose("More…")
        await player.choose("Dismiss a member")
        assert f"Dismiss {game.campaign.teams['t1'].figures[-1].label}" in player.words


@driven
async def test_scrolling_the_page_keeps_a_shops_cursor_in_sight(tmp_path):
    game = Game.start(campaign_beginning(), tmp_path, 1, source="practice")
    while game.prompt.kind != "leader":
        game.play()
    async with seated(game, *["right_square_bracket"] * 5) as player:
        assert player.app.focused.max_scroll_y > 0
        assert "▌" in player.text
