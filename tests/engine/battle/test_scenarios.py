"""The ten scenarios, each by its own rule."""

from collections import Counter

import pytest

from heroclix_solo.engine.battle import dicing, objectives, scenarios
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle.briefing import battle_briefing
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Figure
from tests.engine.battle.tables import (
    SCENARIOS,
    beginning,
    fighter,
    mustering,
    pass_turns,
    points,
    result,
    seated,
    started,
    with_force,
)
from tests.support import Table

RED, BLUE = "Ace 70, Imp 20, Elf 10", "Ox 50, Boss 30 leadership, Cat 15, Rat 5"
KEYS = "brawl centre decapitation getaway heist search ambush countdown last_stand boss"
EVEN = "brawl centre decapitation heist search"


def marked(table):
    return [each.figure.name for each in table.battle.fighters.values() if each.marked]


def offered(*forces, **how):
    setup = beginning(*forces, **how).setup
    return " ".join(each.key for each in scenarios.suited(SCENARIOS, setup.forces))


def test_a_scenario_is_offered_only_where_the_forces_can_meet_it():
    assert " ".join(each.key for each in SCENARIOS) == KEYS
    assert offered("A 59, B 41", "C 100") == EVEN
    assert offered("A 60, B 40", "C 80") == f"{EVEN} countdown last_stand boss"
    assert offered("A 75, B 75", "C 100") == f"{EVEN} ambush"
    assert "getaway" in offered("A 100", "C 120")
    assert offered("A 100", "B 100", "C 100") == EVEN
    assert "boss" in offered("A 200", "B 100", "C 100", allies=[(2, 3)])
    with pytest.raises(Refused, match="60% of Red's points"):
        beginning("A 59, B 41", "C 100", scenario="boss")
    with pytest.raises(Refused, match="two sides"):
        beginning("A 1", "B 1", "C 1", scenario="ambush")
    with pytest.raises(Refused, match="Use brawl, centre"):
        beginning("A 1", "B 1", scenario="picnic")


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.key)
def test_each_has_a_briefing_and_a_diagram_and_beating_the_other_side_wins(scenario):
    table = started(RED, BLUE, scenario=scenario.key)
    briefing = dict(battle_briefing(table.battle.setup))
    assert briefing[scenario.name] and briefing["Set-up"]
    assert scenarios.how_to_win(table.battle.setup, "s2") in briefing.get(
        "To win", briefing["Blue"]
    )
    assert [len(line) for line in scenario.diagram] == [17] * 5
    assert result(table.play("give-up s2")) == ("s1", "last_standing")


@pytest.mark.parametrize(
    ("key", "force", "needed"),
    [("centre", "s2", 4), ("heist", "s1", 2), ("countdown", "s1", 4), ("getaway", "s2", 1)],
)
def test_reported_objectives_win_at_their_count(key, force, needed):
    table = started(RED, BLUE, scenario=key)
    for _ in range(needed):
        assert result(table) is None
        table.play(f"objective {force}")
    assert result(table) == (force, "objective")
    assert result(table.play(f"objective-off {force}")) is None


def test_the_tracker_is_told_the_score_and_the_way_to_win():
    battle = started(RED, BLUE, scenario="heist").play("objective s1").battle
    assert objectives.score(battle, "s1") == "1 of 2 markers"
    battle = pass_turns(started(RED, BLUE, scenario="ambush"), 3).battle
    assert objectives.score(battle, "s2") == "2 of 9 turns"
    assert objectives.to_win(battle, "s2") == "Last 9 turns."
    assert objectives.to_win(started(RED, BLUE, scenario="decapitation").battle, "s1") == "KO Boss."


def test_only_a_side_with_an_objective_reports_one_and_markers_run_out():
    assert "not a move" in started(RED, BLUE, scenario="countdown").refusal("objective s2")
    table = started(RED, BLUE, "Z 1", scenario="heist")
    table.play("objective s1", "objective s2", "objective s3")
    assert "no marker is left" in table.refusal("objective s1")


def test_allies_add_their_objectives_up():
    table = started(RED, BLUE, "Z 1", scenario="heist", allies=[(2, 3)])
    assert table.play("objective s3", "objective s2", "confirm").battle.winners == ("s2", "s3")


def test_decapitation_marks_the_leader_or_else_the_costliest():
    assert marked(started(RED, BLUE, scenario="decapitation")) == ["Ace", "Boss"]
    titled = with_force(beginning(RED, BLUE, scenario="decapitation"), 0, leader="f2")
    assert marked(seated(titled)) == ["Imp", "Boss"]


def test_with_unknown_costs_the_player_says_who_is_marked():
    table = Table(beginning("A ?, B ?", BLUE, scenario="decapitation"))
    assert table.prompt.kind == "mark"
    assert marked(table.play("mark @B")) == ["B", "Boss"]


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["ko @Boss"], ("s1", "marked")),
        (["retreat @Ace"], ("s2", "marked")),
        (["ko @Boss", "ko @Ace"], ("s1", "together")),  # by 30 victory points to none
        (["ko @Ox"], None),
    ],
)
def test_a_side_is_out_when_its_marked_figure_falls(moves, expected):
    assert result(started(RED, BLUE, scenario="decapitation").play(*moves, "end-turn")) == expected


def test_of_three_sides_the_others_fight_on():
    table = pass_turns(started(RED, BLUE, "Z 9", scenario="decapitation").play("ko @Boss"), 1)
    assert (table.battle.turn.force, table.battle.of("s2", "map")) == ("s3", [])


def test_getaway_marks_one_of_the_defenders_cheaper_figures_which_must_arrive_first():
    tables = [mustering(RED, BLUE, scenario="getaway", seed=seed) for seed in range(20)]
    assert {name for table in tables for name in marked(table)} == {"Cat", "Rat"}
    assert "not on the map" in tables[0].refusal("objective s2")


def real_marker(seed, order):
    table = started(RED, BLUE, scenario="search", seed=seed)
    for marker in order:
        if table.play(f"objective s1 {marker}").battle.discovered:
            return marker
    return None


def test_one_marker_is_real_in_whatever_order_they_are_searched():
    found = [real_marker(seed, (1, 2, 3, 4)) for seed in range(24)]
    assert found == [real_marker(seed, (4, 2, 3, 1)) for seed in range(24)]
    assert set(found) == {1, 2, 3, 4}


def test_the_real_marker_must_be_found_and_then_carried_home():
    table = started(RED, BLUE, scenario="search")
    while not table.battle.discovered:
        assert result(table.play("objective s1")) is None
    assert result(table.play("objective s2")) == ("s2", "objective")


def test_the_device_goes_off_after_seven_to_fourteen_of_the_defenders_turns():
    turns = Counter()
    for seed in range(40):
        table = mustering(RED, BLUE, scenario="countdown", seed=seed).until("summary")
        assert result(table) == ("s2", "lasted")
        turns[table.battle.turns["s2"]] += 1
    assert set(turns) == set(range(7, 15))


@pytest.mark.parametrize(("key", "turns"), [("ambush", 9), ("last_stand", 12)])
def test_the_defender_starts_whole_and_wins_by_lasting(key, turns):
    table = mustering(RED, BLUE, scenario=key)
    assert {(f.force, f.state) for f in table.battle.of()} == {("s1", "deck"), ("s2", "map")}
    assert (result(table.until("summary")), table.battle.turns["s2"]) == (("s2", "lasted"), turns)


@pytest.mark.parametrize("key", ["ambush", "last_stand"])
def test_a_defender_that_leaves_its_ground_for_two_turns_loses(key):
    table = started(RED, BLUE, scenario=key).play("end-turn", "yes").until("turn")
    assert table.play("end-turn").prompt.kind != "scored"
    assert result(table.until("turn").play("end-turn", "yes")) == ("s1", "objective")


def test_an_ambush_names_an_edge_for_each_attacking_card_as_it_is_turned():
    edges = set()
    for seed in range(8):
        table = mustering(RED, BLUE, scenario="ambush", seed=seed).play("next")
        (named,) = table.happened(ev.EdgeNamed)
        assert objectives.note(table.battle, named.figure) == f"{named.edge} edge"
        edges |= {each.edge for each in table.until("turn").battle.of("s1")}
    assert edges == {"north", "east", "south", "west"}


def test_at_a_last_stand_the_cheaper_half_come_back_once_and_earn_no_extra_turn():
    table = mustering(BLUE, RED, scenario="last_stand").until("turn")
    table.play("ko @Ox", "ko @Rat", "end-turn", "end-turn")
    assert (fighter(table, "Ox").state, fighter(table, "Rat").state) == ("ko", "deck")
    assert table.battle.turn.force == "s2"
    table.play("ko @Boss", "ko @Cat", "end-turn").until("turn")
    assert {f.figure.name for f in table.battle.of("s1", "map")} == {"Cat", "Rat"}
    table.play("ko @Cat", "ko @Rat", "end-turn")
    assert result(table) == ("s2", "last_standing")
    assert points(table) == [0, 30 + 2 * 15 + 5]  # Ox and Rat first fell before any enemy had moved


@pytest.mark.parametrize("seed", range(6))
def test_the_boss_is_the_last_card_and_its_ko_wins(seed):
    table = mustering(RED, BLUE, scenario="boss", seed=seed)
    while table.battle.deck:
        table.play("next")
    assert table.happened(ev.CardDrawn)[-1].figure == table.id("Ace")
    assert result(table.until("turn").play("ko @Ace", "end-turn")) == ("s2", "marked")


def test_diced_out_a_scenarios_own_ratio_is_even_and_the_winners_mark_survives():
    battle = started("A 250", "B 200", scenario="last_stand").battle
    assert dicing.odds(battle.setup, dicing.still_standing(battle)) == {"s1": 0.5, "s2": 0.5}
    for seed in range(16):
        table = started(RED, BLUE, scenario="decapitation", seed=seed).play("dice-out")
        assert table.battle.marked(result(table)[0]).state == "map"


def test_no_objective_is_reported_once_another_has_won_the_battle():
    table = started(RED, BLUE, scenario="centre").play(*["objective s1"] * 4)
    assert "Take that report back first" in table.refusal("objective s2")


def test_three_sides_are_told_where_to_start():
    setup = beginning("A 100", "B 100", "C 100", scenario="centre").setup
    assert "The sides start as far apart as they can." in dict(battle_briefing(setup))["Set-up"]


@pytest.mark.parametrize(
    ("costs", "half"), [([5], []), ([9, 3, 5], [3]), ([9, 3, 5, 7, 1], [1, 3])]
)
def test_the_cheaper_half_is_rounded_down(costs, half):
    figures = [Figure(f"f{cost}", "Thug", cost) for cost in costs]
    assert [figure.cost for figure in scenarios.cheaper_half(figures)] == half
