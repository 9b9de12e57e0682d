"""An evening's battle: its clock, its capped events and its rout."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.engine import api
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import length, orders, prizes
from heroclix_solo.engine.battle.briefing import battle_briefing
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.rules import built_in_rules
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
from tests.support import Table, rules_with

RED, BLUE = "Ace 60, Bat 31, Cub 29", "Xen 50, Yak 40, Zed 30"
EVENING = {"length": "evening"}


def evening(*forces, **how):
    return started(*(forces or (RED, BLUE)), options=EVENING, **how)


def played_out(table):
    while table.prompt.kind != "summary":
        table.idle()
    return table


def test_only_the_turf_war_among_the_presets_is_played_by_the_evening():
    lengths = [built_in_rules(each).house.length for each in ("book", "fast", "endless", "turf")]
    assert lengths == ["full", "full", "full", "evening"]


def test_a_full_battle_has_no_clock_no_rout_and_no_points_for_a_retreat():
    table = pass_turns(started(RED, BLUE).play("ko @Ace", "retreat @Bat"), 30)
    assert result(table) is None and points(table) == [0, 0]
    assert length.turn_limit(table.battle) is None


def test_the_last_three_turns_are_counted_down():
    table, warnings = evening(), []
    for _ in range(9):
        warnings.append(length.countdown(pass_turns(table, 2).battle))
    assert warnings[:6] == [""] * 6
    assert [warning[:7] for warning in warnings[6:]] == ["3 turns", "2 turns", "This is"]
    assert result(played_out(table)) == (None, "points")
    assert table.battle.turns == {"s1": 10, "s2": 10}


def test_a_limit_of_ones_own_takes_the_place_of_the_ten_turns():
    assert played_out(evening(turns=13)).battle.turns == {"s1": 13, "s2": 13}


def test_a_side_that_must_last_is_given_the_turns():
    rules = rules_with("[scenarios.ambush]\ndefender = { wins_after = 14 }")
    assert result(played_out(evening(scenario="ambush", rules=rules))) == ("s2", "lasted")


def test_on_time_objectives_come_before_points():
    table = evening(scenario="heist").play("ko @Xen", "objective @Zed")
    assert result(played_out(table)) == ("s2", "objectives")
    assert result(table.play("objective @Ace")) == ("s1", "points")


def test_a_retreat_scores_as_a_ko():
    table = pass_turns(evening().play("ko @Zed"), 2).play("retreat @Bat")
    assert points(table) == [30, 31] and result(played_out(table)) == ("s2", "points")


def test_a_mission_that_allows_no_tie_decides_only_a_level_score():
    began = beginning(RED, BLUE, options=EVENING)
    began = evolve(began, setup=evolve(began.setup, wins_on_time="s2"))
    assert result(played_out(seated(began))) == ("s2", "time")
    assert result(played_out(seated(began).play("ko @Zed"))) == ("s1", "points")


def event_name(table):
    return orders.current_event(table.battle).name


def test_rescue_brings_one_figure_and_is_otherwise_a_rally():
    table = evening(dice="6 6")
    assert event_name(table) == "Rally"
    pass_turns(table.play("ko @Cub"), 2, "6 6")
    assert event_name(table) == "Rescue" and fighter(table, "Cub").state == "map"
    pass_turns(table.play("ko @Bat"), 2, "5 5")
    assert event_name(table) == "Rally" and fighter(table, "Bat").state == "ko"
    assert event_name(pass_turns(table.play("ko @Zed"), 1, "5 5")) == "Rescue"


def test_reinforce_brings_one_figure_and_its_rally_takes_tokens_off():
    table = evening(dice="3 3", counts_tokens=True).play("decline")
    assert event_name(table) == "Rally"
    pass_turns(table, 2, "4 4").play("add Imp 9", "acted @Ace")
    assert event_name(table) == "Reinforce"
    assert fighter(pass_turns(table, 1), "Ace").tokens == 1
    assert pass_turns(table, 1, "4 4").prompt.kind == "turn"
    assert fighter(table, "Ace").tokens == 0


@pytest.mark.parametrize(
    "red, blue, routed",
    [
        ("Ace 61, Cub 30", "Xen 61", True),
        ("Ace 60, Cub 30", "Xen 61", False),  # exactly a third
        ("Ace 61, Cub 30", "Xen 60", False),  # exactly half
    ],
)
def test_a_rout_takes_under_a_third_and_under_half(red, blue, routed):
    table = evening(red, blue).play("ko @Ace", "end-turn")
    assert result(table) == (("s2", "rout") if routed else None)


def test_a_side_is_routed_only_as_its_own_turn_ends_and_then_it_retreats():
    table = pass_turns(evening().play("ko @Xen", "ko @Yak"), 1)
    assert "It is routed if" in table.prompt.text
    assert result(table.play("end-turn")) == ("s1", "rout")
    assert table.play("confirm").battle.outcome.retreated == ("f6",)
    assert result(table) == ("s1", "rout")


def test_lifting_a_wrong_ko_undoes_a_rout():
    table = evening().play("ko @Ace", "ko @Bat", "end-turn", "lift @Bat")
    assert result(table) is None and fighter(table, "Cub").state == "map"


def test_with_three_sides_the_routed_one_leaves_and_the_rest_fight_on():
    table = evening(RED, BLUE, "Imp 10").play("ko @Ace", "ko @Bat", "end-turn")
    assert result(table) is None and fighter(table, "Cub").state == "retreated"


def test_allies_are_counted_together():
    table = evening(RED, BLUE, "Imp 20", allies=[[1, 3]]).play("ko @Ace", "ko @Bat", "end-turn")
    assert not table.battle.beaten and result(table) is None


def test_those_who_fight_on():
    lasting = pass_turns(evening(scenario="ambush").play("ko @Xen", "ko @Yak"), 1)
    carrying = evening(scenario="heist").play("objective s1", "carry @Cub", "ko @Ace", "ko @Bat")
    at_home = with_force(beginning(RED, BLUE, options=EVENING), 0, defends_headquarters=True)
    for table in (lasting, carrying, seated(at_home).play("ko @Ace", "ko @Bat")):
        assert result(table.play("end-turn")) is None


@settings(max_examples=40)
@given(st.sampled_from([each.key for each in SCENARIOS if each.key != "boss"]), st.integers(0, 999))
def test_whatever_is_reported_an_evening_keeps_its_limits(scenario, seed):
    options = EVENING | {"mustering": True}
    began = beginning(RED, BLUE, scenario=scenario, options=options, sideline="Imp 9 x3")
    rng, table = random.Random(seed), Table(began, (), str(seed), False)
    verbs = ["ko", "retreat", "lift", "struck", "carry", "carry", "drop", "objective", "reinforce"]
    while table.prompt.kind != "summary":
        moves = table.moves(rng.choice(verbs)) if rng.random() < 0.4 else []
        table.move(rng.choice(moves).move if moves else ("next",))
        battle, carriers = table.battle, prizes.carriers(table.battle)
        assert len(carriers) <= prizes.in_play(battle)
        assert all(each.state == "map" for each in carriers) and not list(api.faults(battle))
    muster = table.happened(ev.CardDrawn)[:6]
    after = table.events[table.events.index(muster[-1]) :]
    rolls = [event.force for event in after if isinstance(event, ev.DiceRolled)]
    turns = Counter(rolls[1:])  # The first is the turn of the last card.
    # A side that wins by lasting gets the turns that it needs.
    most = {"countdown": 14, "last_stand": 12}.get(scenario, 10)
    assert max(turns.values(), default=0) <= most
    if result(table)[1] in ("points", "objectives"):
        assert turns == {"s1": 10, "s2": 10}
    for kind in (ev.FigureRescued, ev.FigureArrived):
        assert max(Counter(each.force for each in table.happened(kind)).values(), default=0) <= 1
    named = {(each.figure, each.striker) for each in table.happened(ev.StrikerNamed)}
    outcome = table.play("confirm").battle.outcome
    assert {(each.figure, each.striker) for each in outcome.strikes} <= named


def test_the_clock_reads_the_same_in_a_turn_in_the_status_and_once_the_battle_is_over():
    assert length.clock(Table(beginning(RED, BLUE), (), "1").battle) == ""
    table = pass_turns(started(RED, BLUE, options=EVENING), 3)  # Blue is in its second turn.
    assert length.clock(table.battle) == api.status(table.state) == "turn 2 of 10"
    table.play("ko @Ace", "ko @Bat", "ko @Cub", "end-turn")
    assert table.prompt.kind == "summary" and length.clock(table.battle) == "turn 2 of 10"
    assert length.clock(pass_turns(started(RED, BLUE), 3).battle) == "turn 4"


@pytest.mark.parametrize("seed", range(5))
def test_the_clock_never_passes_its_limit_while_cards_are_still_turned(seed):
    table = mustering(RED, BLUE, turns=1, seed=seed)
    while table.prompt.kind != "summary":
        assert length.clock(table.battle) in ("", "turn 1 of 1")
        table.play("next")


def test_a_briefing_says_that_a_turn_limit_is_for_each_force():
    briefing = dict(battle_briefing(beginning(RED, BLUE, turns=6).setup))
    assert briefing["Time"] == "After 6 turns each, victory points decide."


@pytest.mark.parametrize("seed", range(4))
def test_a_forces_last_turn_against_a_side_that_lasts_is_foretold_from_the_muster_on(seed):
    options = EVENING | {"mustering": True, "combat_events": False}
    began = beginning(RED, BLUE, options=options, scenario="last_stand")
    table = Table(began, (), str(seed), False)
    clocks, warnings = {"s1": [], "s2": []}, {}
    while table.prompt.kind != "summary":
        battle = table.battle
        if table.prompt.kind == "turn" and not battle.deck:
            clocks[battle.current.force].append(length.clock(battle))
            warnings[battle.current.force] = length.countdown(battle)
        table.play("next")
    assert result(table) == ("s2", "lasted") and table.battle.turns["s2"] == 12
    for force, shown in clocks.items():
        assert {clock.rpartition(" of ")[2] for clock in shown} == {str(table.battle.turns[force])}
        assert warnings[force] == "This is its last turn."
