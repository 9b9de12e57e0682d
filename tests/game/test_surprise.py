"""Tonight's battle, and what is remembered between evenings."""

import pytest

from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Roster
from heroclix_solo.files import memory
from heroclix_solo.game.series import extend_series, rematch, series
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import read_offers, start_battle
from heroclix_solo.game.surprise import deal_battle, with_force_rebuilt
from tests.support import entries, rules_with

ROSTERS = [Roster("Red", entries("Ace 50, Bolt 30")), Roster("Blue", entries("Claw 40"))]


def dealt(folder, seed=None, source="practice", difficulty="normal", **how):
    rules = rules_with(weather=True, opponent=True, difficulty=difficulty)
    settings = Settings(rules, str(source), seed=seed, **how)
    return deal_battle(folder, read_offers(folder, settings, []), settings)


def supers(deal):
    return {f.name for force in deal.setup.forces for f in force.figures if not f.staff}


def won(game, loser):
    game.play("give-up", loser)
    game.play("confirm")
    game.close()
    return game


@pytest.mark.parametrize("scenario", rules_with().charts.scenarios, ids=lambda each: each.key)
def test_each_scenario_gets_forces_at_its_ratio(tmp_path, scenario):
    deal = dealt(tmp_path, 5, scenario=scenario.key, build=300)
    attack, defence = (force.points for force in deal.setup.forces)
    assert (deal.setup.scenario, deal.shortfall) == (scenario, "")
    ratios = {"getaway": 5 / 6, "ambush": 3 / 2, "countdown": 4 / 3, "last_stand": 5 / 4}
    assert 270 <= max(attack, defence) <= 300
    assert attack / defence == pytest.approx(ratios.get(scenario.key, 1), rel=0.1)


@pytest.mark.parametrize(("level", "points"), [("easy", 240), ("hard", 360), ("brutal", 420)])
def test_difficulty_sizes_the_force_that_the_app_commands(tmp_path, level, points):
    deal = dealt(tmp_path, 1, scenario="brawl", build=300, opponents=[2], difficulty=level)
    own, other = deal.setup.forces
    assert (own.commander, other.difficulty) == (None, level)
    assert 270 <= own.points <= 300
    assert 0.9 * points <= other.points <= points


def test_a_seed_gives_the_same_battle_whatever_was_played_before(tmp_path):
    deal = dealt(tmp_path, 7)
    deal.start(tmp_path).close()
    assert dealt(tmp_path, 7) == deal


def test_the_next_evening_favours_the_figures_that_were_left_in_the_box(tmp_path, monkeypatch):
    monkeypatch.setattr("heroclix_solo.game.chance.fresh_seed", lambda: 7)
    first = dealt(
        tmp_path,
    )
    first.start(tmp_path).close()
    assert (
        len(
            supers(first)
            & supers(
                dealt(
                    tmp_path,
                )
            )
        )
        < len(supers(first)) / 2
    )


def test_one_force_can_be_built_again(tmp_path):
    old = dealt(tmp_path, 3, scenario="brawl")
    new = with_force_rebuilt(old, 1, tmp_path, read_offers(tmp_path, old.settings, []))
    assert (new.rosters[0], new.setup.place) == (old.rosters[0], old.setup.place)
    assert new.rosters[1] != old.rosters[1]
    assert len(supers(new)) == sum(not e.staff for r in new.rosters for e in r.entries)


def test_the_first_press_turns_a_card(tmp_path):
    game = dealt(tmp_path, 1, scenario="brawl").start(tmp_path)
    assert game.battle.weather
    assert game.prompt.cards
    game.close()


def test_a_tiny_collection_gets_the_nearest_battle_and_says_what_was_short(tmp_path):
    (tmp_path / "c.csv").write_text("Name,Points\nAce,50\nBolt,30\nClaw,45\nDart,35\n")
    deal = dealt(tmp_path, 1, tmp_path / "c.csv", build=300, scenario="brawl")
    assert [force.points for force in deal.setup.forces] == [80, 80]
    assert "cannot make 300" in deal.shortfall


def test_a_collection_with_no_costs_says_so(tmp_path):
    (tmp_path / "c.csv").write_text("Name,Points\nAce,\nBolt,\n")
    with pytest.raises(Refused, match="with a cost"):
        dealt(tmp_path, None, tmp_path / "c.csv")


def test_a_series_is_scored_over_rematches_and_edited_lists(tmp_path):
    first = won(start_battle(tmp_path, ROSTERS, Settings(rules_with())), "s2")
    second = won(rematch(first), "s1")
    third = won(start_battle(tmp_path, ROSTERS, Settings(rules_with())), "s2")
    extend_series(second, third)
    assert [series(game) for game in (first, second, third)] == [
        {},
        {"Red": 1, "Blue": 1},
        {"Red": 2, "Blue": 1},
    ]


def test_forces_and_options_are_remembered(tmp_path):
    memory.remember_options(tmp_path, {"weather": True})
    for _ in range(2):
        start_battle(tmp_path, ROSTERS, Settings(rules_with())).close()
    kept = memory.recall(tmp_path)
    assert (kept.recent, kept.options) == (ROSTERS, {"weather": True})


@pytest.mark.parametrize(
    "damage",
    [b"", b"\xff\x00", b"[]", b"[" * 9999, b'{"recent": [{"name": 1}], "options": 2, "series": 3}'],
    ids=range(5),
)
def test_a_damaged_memory_is_only_forgotten(tmp_path, damage):
    (tmp_path / memory.FILE_NAME).write_bytes(damage)
    assert memory.recall(tmp_path) == memory.Memory()
    start_battle(tmp_path, ROSTERS, Settings(rules_with())).close()
    assert memory.recall(tmp_path).recent == ROSTERS
