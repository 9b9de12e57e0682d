import json
import re

import pytest

from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.city import new_york
from heroclix_solo.files.collection import collection_path, load_collection, save_collection
from heroclix_solo.files.memory import remember_options
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import NewCampaign, new_campaign, start_campaign
from heroclix_solo.ui.screens.base.settings import HouseRulesScreen
from tests.ui.screens.driving import driven, playing


def usual(source="practice"):
    plan = opening.CampaignPlan("War", opening.runners_for(2, 1), built_in_rules(), new_york())
    return NewCampaign(plan, Settings(source=source))


@driven
async def test_enter_alone_starts_a_campaign_even_with_a_damaged_collection(tmp_path):
    collection_path(tmp_path).write_text("[[")
    async with playing(tmp_path, "n", "b") as player:
        for _ in range(4):
            await player.squeeze()
            await player.press("enter")
        game = player.app.game
        assert [team.runner for team in game.campaign.teams.values()] == [None, "raider", "builder"]
        assert game.header.figures == "practice"


@driven
async def test_the_name_teams_and_rules_that_are_chosen_reach_the_campaign(tmp_path):
    async with playing(tmp_path, first=usual()) as player:
        await player.choose("Name")
        await player.answer("Marvel [V] A [/")
        assert "Marvel [V] A [/" in player.text
        assert "may sound official" in player.words
        await player.choose("Add a team")
        await player.choose("Team 2")
        await player.press("home", "enter", "right", "right")
        await player.choose("Preset")
        await player.press("down", "enter")
        await player.choose("Starting RP")
        await player.answer("lots")
        assert "must be a whole number" in player.words
        await player.press("ctrl+u", "9", "9", "enter")
        await player.choose("Own cards")
        await player.press("right", "enter")
        game = player.app.game
        assert [team.runner for team in game.campaign.teams.values()] == [None, None, "builder"]
        assert (game.campaign.house.starting_rp, game.campaign.house.mall) == (99, True)
        assert game.history.preferred.own_cards


@driven
async def test_an_import_on_the_spot_becomes_the_campaigns_figures(tmp_path):
    file = tmp_path / "given.csv"
    file.write_text("Name,Points\nHulk,147\n")
    async with playing(tmp_path, "enter", first=usual(str(file))) as player:
        assert "● given.csv" in player.text
        await player.choose("Paste or type")
        await player.answer("Kingpin 24 Leadership\nPyro 54")
        await player.press("enter")
        assert "● Your collection" in player.text
        await player.press("enter", "enter", "enter")
        assert player.app.game.header.figures == "collection"


@driven
async def test_locations_are_named_moved_added_and_removed(tmp_path):
    async with playing(tmp_path, "right", "right", "right", first=usual()) as player:
        await player.choose("Cryogenic")
        await player.press("n")
        await player.answer("Ice [V]")
        await player.press("enter", "t")
        await player.answer("The Lab")
        await player.press("enter", "m", "home", "enter")
        await player.choose("Training")
        await player.press("r")
        await player.choose("Add a location")
        await player.press("enter", "left")
        await player.choose("Mall")
        await player.press("right", "enter")
        ice, *others = list(player.app.game.campaign.locations.values())[2:]
        assert (ice.name, ice.table_map, ice.site) == ("Ice [V]", "The Lab", 0)
        assert [place.kind for place in others] == ["cryogenic_storage", "mall"]


@driven
async def test_a_headquarters_is_named_given_a_table_map_and_moved_but_never_removed(tmp_path):
    async with playing(tmp_path, "right", "right", "right", first=usual()) as player:
        await player.choose("Team 2's Headquarters")
        assert "Remove" not in player.words
        await player.press("n")
        await player.answer("The Keep")
        await player.press("enter", "t")
        await player.answer("Rooftops")
        await player.press("enter", "m", "home", "down", "enter", "home", "enter")
        _, home, *_ = player.app.game.campaign.locations.values()
        assert (home.name, home.table_map, home.site, home.owner) == (
            "The Keep",
            "Rooftops",
            1,
            "t2",
        )


@driven
async def test_news_of_an_import_leaves_the_help_line_in_sight_and_goes_with_a_key(tmp_path):
    async with playing(tmp_path, "enter", first=usual()) as player:
        await player.choose("Paste or type")
        await player.answer("Kingpin 24 Leadership\nPyro 54")
        await player.press("enter")
        assert "2 figures added" in player.text and "All teams draft" in player.text
        await player.press("enter")
        assert "added" not in player.text + player.notices


@driven
async def test_a_bad_map_is_refused_and_a_good_one_becomes_the_city(tmp_path):
    square = {"type": "Polygon", "coordinates": [[[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]]]}
    async with playing(tmp_path, "right", "right", "right", first=usual()) as player:
        for name, text in (("bad.geojson", "{"), ("gotham.geojson", json.dumps(square))):
            (tmp_path / name).write_text(text)
            await player.choose("City")
            await player.answer(tmp_path / name)
            await player.app.workers.wait_for_complete()
            await player.press()
            assert ("of bad.geojson is not GeoJSON" in player.words) == (text == "{")
        await player.press("home", "enter")
        assert player.app.game.campaign.city.name.lower() == "gotham"


@driven
async def test_leaving_changed_setup_asks_and_then_goes_home(tmp_path):
    async with playing(tmp_path, "end", "enter", "escape", "enter", first=usual()) as player:
        assert player.screen == "SetupScreen"
        await player.press("escape", "y")
        assert player.screen == "HomeScreen"


@driven
async def test_house_rules_change_in_mid_campaign_as_moves(tmp_path):
    game = start_campaign(tmp_path, usual())
    async with playing(tmp_path) as player:
        await player.app.push_screen(HouseRulesScreen(game))
        await player.choose("Weather")
        assert game.campaign.house.weather
        await player.choose("Starter file")
        await player.press("enter")
        starter = tmp_path / "rules" / "my-rules.toml"
        starter.write_text(starter.read_text("utf-8").replace('= "book"', '= "fast"'), "utf-8")
        await player.choose("Rule file")
        await player.press("enter")
        assert game.campaign.house.income == 10
        await player.squeeze()
        await player.press("escape")
        assert player.screen == "HomeScreen"
    game.play("undo")
    assert (game.campaign.house.income, game.campaign.house.weather) == (0, True)
    game.close()


def own(folder, cost, count=40):
    figures = [Entry(f"Hero {chr(65 + n % 26)}{'x' * (n // 26)}", (cost,)) for n in range(count)]
    save_collection(collection_path(folder), figures)
    remember_options(folder, {"edition": "classic"})


@driven
async def test_each_kind_says_whose_rules_it_is_and_what_it_would_give(tmp_path):
    async with playing(tmp_path, "n") as player:
        assert "BY THE BOOK · Den Warren's rules" in player.words
        assert "PHASED WAR · Solo Nexus's" in player.words
        assert "with the practice collection" in player.words
        assert len(re.findall(r"\d battles, [a-z ]+ \d+ points", player.words)) == 3
        await player.press("enter", "ctrl+s")
        assert player.app.game.campaign.house.turf


@pytest.mark.parametrize(
    ("key", "sized", "turf"), [("s", True, False), ("t", True, True), ("g", False, False)]
)
@driven
async def test_costly_figures_get_a_warning_and_a_way_out_before_the_draft(
    tmp_path, key, sized, turf
):
    own(tmp_path, 75)
    async with playing(tmp_path, "n") as player:
        assert "does not suit" in player.words
        await player.press("b", "ctrl+s")
        assert "Your usual figure costs 75" in player.words
        assert player.app.game is None
        await player.press(key)
        house = player.app.game.campaign.house
        assert (bool(house.size or house.auto_size), house.turf) == (sized, turf)


@driven
async def test_a_phased_war_is_planned_two_presses_from_home(tmp_path):
    async with playing(tmp_path, "n", "p") as player:
        assert len(player.app.game.state.games) == 7


@driven
async def test_with_too_few_leaders_an_owned_figure_can_be_marked(tmp_path):
    own(tmp_path, 20, 3)
    async with playing(tmp_path, "right", first=usual("collection")) as player:
        for _ in range(2):
            await player.choose("Mark a leader")
            await player.press("enter")
        assert "2 with Leadership" in player.text and "Mark a leader" not in player.text
    assert [e.leadership for e in load_collection(collection_path(tmp_path))] == [True, True, False]


@driven
async def test_the_property_that_names_a_maps_districts_is_shown_and_can_be_changed(tmp_path):
    def district(x, name, nickname):
        ring = [[x, 0], [x + 1, 0], [x + 1, 1], [x, 1], [x, 0]]
        shape = {"type": "Polygon", "coordinates": [ring]}
        return {"type": "Feature", "properties": {"name": name, "aka": nickname}, "geometry": shape}

    districts = [district(0, "Old Town", "The Maze"), district(1, "Docks", "The Wet")]
    file = tmp_path / "port.geojson"
    file.write_text(json.dumps({"type": "FeatureCollection", "features": districts}))
    async with playing(tmp_path, "right", "right", "right", first=usual()) as player:
        await player.choose("City")
        await player.answer(file)
        await player.app.workers.wait_for_complete()
        await player.choose("Districts named by: name")
        await player.choose("aka")
        await player.app.workers.wait_for_complete()
        await player.press("home", "enter")
        assert "The Wet" in {site.district for site in player.app.game.campaign.city.sites}


@pytest.mark.parametrize("figures", [[Entry("Hulk")], [Entry("Hulk", (90,)), Entry("Ant", (0,))]])
@driven
async def test_the_kinds_are_offered_with_the_smallest_collection(tmp_path, figures):
    save_collection(collection_path(tmp_path), figures)
    async with playing(tmp_path, "n", "enter") as player:
        assert f"with your {len(figures)} figure" in player.text
        assert "you would paste each force" in player.words


@driven
async def test_a_second_campaign_is_numbered_and_its_rules_show_only_what_holds(tmp_path):
    async with playing(tmp_path, "n", "t", "ctrl+s", "right", "right") as player:
        assert player.app.game.header.title == "Five Boroughs War"
        labels = [item.label for item in player.app.screen.menu.items]
        assert "Set number of rounds" not in labels
        assert "Showdown after round 6" in player.words
        assert "Starting RP to match the size" in player.words
    async with playing(tmp_path, "n", "t", "ctrl+s") as player:
        assert player.app.game.header.title == "Five Boroughs War 2"


@driven
async def test_a_preset_chosen_in_mid_campaign_keeps_the_edition(tmp_path):
    settings = Settings(source="practice").changed("edition", "modern")
    game = start_campaign(tmp_path, new_campaign(settings))
    async with playing(tmp_path, first=game) as player:
        await player.app.push_screen(HouseRulesScreen(game))
        await player.wait()
        for label in ("Preset", "fast"):
            await player.choose(label)
        assert (game.campaign.house.starting_rp, game.campaign.house.edition) == (150, "modern")


@driven
async def test_setup_says_what_goes_wrong_by_the_book_and_one_key_cures_it(tmp_path):
    async with playing(tmp_path, first=usual()) as player:
        assert "a side of one figure" in player.words
        await player.press("b")
        assert "a side of one figure" not in player.words
        await player.press("ctrl+s")
        house = player.app.game.campaign.house
        assert (house.auto_size, house.hired_help, house.safe_rounds) == (True, True, 3)
