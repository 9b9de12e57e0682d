"""A war's plan and map, as the player sees them."""

from contextlib import asynccontextmanager

from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import planned_war, start_game
from heroclix_solo.ui.app import HeroclixApp
from tests.ui.screens.driving import driven, playing


@asynccontextmanager
async def at_war(folder, *moves):
    settings = Settings(source="practice", seed=1)
    game = start_game(folder, planned_war(folder, settings, [], games=3), settings)
    for move in moves:
        game.play(*move.split())
    async with playing(folder, first=game, app=HeroclixApp) as player:
        yield player, game
    game.close()


@driven
async def test_a_pasted_force_takes_its_place_and_a_clash_is_refused_with_the_reason(tmp_path):
    async with at_war(tmp_path) as (player, game):
        enemy = game.war.games["g2"].forces["s2"].figures[0].name
        await player.press("down", "enter")
        await player.choose("Paste Heroes")
        await player.answer(f"Title: A [/ Ra's Men\nV Batman [V] 116 + Protected 8\n{enemy} 30")
        force = game.war.games["g1"].forces["s1"]
        assert (force.name, force.points) == ("A [/ Ra's Men", 154)
        assert "A [/ Ra's Men" in player.words
        await player.press("up", "enter")
        assert (player.screen, "on both sides" in player.notices) == ("WarPlanScreen", True)
        await player.squeeze()


@driven
async def test_the_site_the_map_and_the_bracket_can_be_changed(tmp_path):
    async with at_war(tmp_path) as (player, game):
        await player.press("down", "enter")
        await player.choose("Site")
        await player.answer("coney")
        await player.press("enter")
        await player.choose("Table map")
        await player.answer("Boardwalk")
        await player.press("a")
        await player.choose("A new first phase")
        changed = game.war.games["g1"]
        assert (game.war.place(changed), changed.table_map) == ("Coney Island", "Boardwalk")
        assert [each.phase for each in game.war.games.values()] == [1, 2, 2, 3]


@driven
async def test_a_war_is_played_from_its_plan_to_its_epilogue(tmp_path):
    async with at_war(tmp_path, "limit off") as (player, game):
        await player.press("enter")
        places = [game.war.place(each) for each in game.war.games.values()]
        assert player.screen == "WarMapScreen"
        assert all(place in player.text for place in places)
        await player.press("down", "enter")
        assert f"at {places[1]}" in player.words
        assert "Fetch" in player.words
        await player.press("escape", "enter", "x")
        assert f"make for {places[2]}" in " ".join(line[40:].strip() for line in player.lines)
        await player.squeeze()
        await player.press(*["space", "space", "x"] * 2)
        assert game.war.over
        assert "Champion" in player.text


@driven
async def test_a_diced_game_is_told_by_the_screen_and_the_end_leads_to_the_story(tmp_path):
    async with at_war(tmp_path, "accept", "play g1") as (player, game):
        await player.press("x")
        assert "KO'd" not in player.lines[0] and "★★★" in player.text
        while game.prompt:
            game.play("dice-out" if game.prompt.kind == "briefing" else "next")
        await player.press("u", "y")
        assert "The whole story" in player.text
        await player.press("space")
        assert player.screen == "LogScreen"
