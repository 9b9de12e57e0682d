import re
from itertools import count

import pytest

from heroclix_solo.engine.battle.scenarios import how_to_win
from heroclix_solo.engine.dice import look_up
from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.collection import collection_path, save_collection
from heroclix_solo.game.remembered import TONIGHT, change_and_remember, recall_settings
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import read_offers
from heroclix_solo.game.surprise import deal_battle
from heroclix_solo.ui.app import HeroclixApp
from tests.support import rules_with
from tests.ui.screens.driving import driven, playing


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("heroclix_solo.game.chance.fresh_seed", count(1).__next__)


def dealt(player):
    return player.app.screen.deals[-1]


@driven
async def test_three_presses_lead_from_home_to_the_first_card(tmp_path):
    async with playing(tmp_path, "o", app=HeroclixApp) as player:
        assert "practice" in player.text
        await player.press("enter", "space")
    (save,) = tmp_path.glob("*.toml")
    assert "card_drawn" in save.read_text(encoding="utf-8")


@driven
async def test_a_result_moves_threat_and_one_key_deals_the_next_battle(tmp_path):
    settings = Settings(rules_with(opponent=True, difficulty="rising"), "practice")
    game = deal_battle(tmp_path, read_offers(tmp_path, settings, []), settings).start(tmp_path)
    own = game.battle.setup.threat.player
    game.play("give-up", own)
    game.play("winner", own)
    async with playing(tmp_path, first=game, app=HeroclixApp) as player:
        assert "takes Threat from 100 to 110" in player.text
        await player.press("enter")
        assert "is now 110. Won 1, lost 0" in player.text
        await player.press("n")
        assert "Threat 110. A win raises it to 120, and a loss lowers it to 95." in player.text
        await player.press("escape", "escape")
        assert "Threat is 110. Won 1, lost 0, best win at Threat 100." in player.text


@driven
async def test_every_scenario_shows_all_that_is_needed_to_set_it_up_at_80_by_24(tmp_path):
    rules = rules_with(weather=True, opponent=True, difficulty="rising")
    async with playing(tmp_path, "o") as player:
        for seed, scenario in enumerate(rules.charts.scenarios):
            settings = Settings(rules, "practice", seed=seed, scenario=scenario.key)
            deal = deal_battle(tmp_path, read_offers(tmp_path, settings, []), settings)
            player.app.screen.deals += [deal, deal]
            await player.press("u")
            text = player.text
            for line in map(re.escape, scenario.diagram):  # an edge bears its force's name
                named = re.sub(
                    r"(?<=[┌└])─+\\ [AD](\\ ◎|,\\ exit)?\\ ─+(?=[┐┘])", "─* [^│]{2,} ─*", line
                )
                assert re.search(named, text)
            assert all(f.name in text for force in deal.setup.forces for f in force.figures)
            rolled = (look_up(rules.charts.weather, die) for die in deal.setup.weather)
            assert all(f"{weather.name}:" in text for weather in rolled if weather.low > 2)
            aims = (how_to_win(deal.setup, force.id) for force in deal.setup.forces)
            words = " ".join([scenario.deployment, deal.setup.place, *aims]).split()
            assert set(words) <= set(text.replace("│", " ").split()), scenario.key
            assert "practice" in text


@driven
async def test_one_key_deals_again_or_rebuilds_a_force_and_undo_takes_it_back(tmp_path):
    async with playing(tmp_path, "o") as player:
        first = dealt(player)
        await player.press("2")
        assert dealt(player).rosters[0] == first.rosters[0]
        assert dealt(player).rosters[1] != first.rosters[1]
        await player.press("d")
        assert dealt(player).settings.seed != first.settings.seed
        await player.squeeze()
        await player.press("u", "u", "enter")
        setup = player.app.game.state.setup
        assert setup == first.setup
        assert sum(bool(force.commander) for force in setup.forces) == 1


@driven
async def test_settings_deal_again_are_remembered_and_a_force_can_be_pasted(tmp_path):
    async with playing(tmp_path, "o", "o", "enter") as player:
        await player.answer("300")
        for label in ("Opponent", "Scenario", "Heist"):
            await player.choose(label)
        await player.press("escape")
        assert dealt(player).setup.scenario.key == "heist"
    async with playing(tmp_path, "o", "e", "ctrl+o", "r") as player:
        await player.paste("Title: Mine [/\nBatman [V] 116\nRobin 27\n")
        await player.press("enter")
        assert "Mine [/ · 143" in player.text
        await player.press("enter")
        setup = player.app.game.state.setup
        assert (setup.scenario.key, setup.build, setup.forces[0].name) == ("heist", 300, "Mine [/")
        assert 270 <= setup.forces[1].points <= 300
        assert not any(force.commander for force in setup.forces)


@pytest.mark.parametrize(("damaged", "cause"), [(True, "is damaged"), (False, "cost")])
@driven
async def test_a_collection_that_gives_no_battle_says_why(tmp_path, damaged, cause):
    save_collection(collection_path(tmp_path), [Entry("Hulk"), Entry("Toad")])
    if damaged:
        collection_path(tmp_path).write_text("[[")
    async with playing(tmp_path, "o", "enter", "enter", "1", "e", "d") as player:
        assert cause in player.words
        assert player.app.game is None


@driven
async def test_sides_are_swapped_and_the_forces_outlast_a_change_of_edition(tmp_path):
    async with playing(tmp_path, "o") as player:
        first = dealt(player).setup.forces
        await player.press("s", "o")
        for label in ("Edition", "Modern"):
            await player.choose(label)
        await player.press("escape", "enter")
        setup = player.app.game.state.setup
        assert setup.options.edition == "modern"
        assert [force.figures for force in setup.forces] == [force.figures for force in first]
        assert [not f.commander for f in setup.forces] == [bool(f.commander) for f in first]


@driven
async def test_versions_of_a_figure_are_told_apart_with_nothing_clipped(tmp_path):
    names = [f"Commissioner {letter * 6}" for letter in "ABCDEFGHIJKLMNOP"]
    versions = [
        Entry(name, (50,), set="Wheels of Vengeance", number=number)
        for name in names
        for number in ("017", "044")
    ]
    save_collection(collection_path(tmp_path), versions)
    async with playing(tmp_path, "o", "enter") as player:
        assert "#0" in player.text and "…" not in player.text


@driven
async def test_a_collection_with_no_ranks_is_asked_once_which_edition_it_plays(tmp_path):
    save_collection(collection_path(tmp_path), [Entry(f"Hero {x}", (50,)) for x in "ABCDEFGHIJKL"])
    async with playing(tmp_path, "o") as player:
        await player.choose("Revised (2017–2020)")
        assert dealt(player).setup.options.edition == "revised"
    async with playing(tmp_path, "n", "enter") as player:
        assert player.app.screen.setup.plan.rules.house.edition == "revised"


@pytest.mark.parametrize("key", ["o", "b"])
@driven
async def test_a_remembered_rule_file_that_gains_a_typo_gets_a_notice(tmp_path, key):
    file = tmp_path / "rules" / "mine.toml"
    file.parent.mkdir()
    file.write_text("[house]\nmustering = false\n")
    change_and_remember(tmp_path, TONIGHT, Settings(), "rule_file", str(file))
    file.write_text("[house]\nmusterin = false\n")
    async with playing(tmp_path, key) as player:
        assert "mine.toml has 1 mistake" in player.notices
        assert "Did you mean mustering?" in player.notices
        await player.press("ctrl+t")
        await player.choose("Built-in rules")
    async with playing(tmp_path, key) as player:
        assert "mine.toml" not in player.notices


def test_a_remembered_rule_file_is_read_afresh(tmp_path):
    (file := tmp_path / "mine.txt").write_text('[house]\nedition = "middle"\n')
    change_and_remember(tmp_path, TONIGHT, Settings(), "edition", "modern")
    change_and_remember(tmp_path, TONIGHT, Settings(), "rule_file", str(file))
    file.write_text('[house]\nedition = "revised"\n')
    assert recall_settings(tmp_path, TONIGHT, []).value("edition") == "revised"


@driven
async def test_editing_one_force_leaves_the_other_and_the_rest_of_the_deal(tmp_path):
    async with playing(tmp_path, "o") as player:
        first = dealt(player)
        await player.press("e")
        await player.paste("Toad 20\n")
        await player.press("ctrl+s")
        edited = dealt(player)
        assert edited.setup.forces[0].points == first.setup.forces[0].points + 20
        assert (edited.rosters[1], edited.setup.place) == (first.rosters[1], first.setup.place)


@driven
async def test_uneven_sides_are_explained(tmp_path):
    async with playing(tmp_path, "o") as player:
        for scenario, is_uneven in (("getaway", True), ("brawl", False)):
            settings = Settings(rules_with(), "practice", seed=1, scenario=scenario)
            offers = read_offers(tmp_path, settings, [])
            player.app.screen._turn_to(deal_battle(tmp_path, offers, settings))
            await player.press("x")
            assert bool(re.search(r"fought at \d points to \d", player.words)) == is_uneven
