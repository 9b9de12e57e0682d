"""Action tokens, and the app in command of a force."""

from collections import Counter
from itertools import pairwise
from typing import get_args

import pytest

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import lines, orders, plans, prizes, tokens
from heroclix_solo.engine.battle.charts import TEMPERAMENTS, TacticKind
from heroclix_solo.engine.records import evolve
from tests.engine.battle.tables import (
    beginning,
    fighter,
    mustering,
    pass_turns,
    seated,
    started,
    with_force,
)
from tests.support import rules_with

RED = "Ace 90 brawler, Bow 70 shooter, Cog 50, Doc 20 support, Elf 10"
BLUE = "Ox 100, Pig 60, Ram 40, Yak 10"


def only(kind):
    return rules_with(f'[[tactics]]\nname = "Only"\nkind = "{kind}"')


def commanded(red=RED, blue=BLUE, temperament="raider", **how):
    return started(red, blue, commanders={1: temperament}, **{"build": 300, **how})


def queue(table):
    return [fighter.figure.name for fighter in lines.queue(table.battle)]


def names(table):
    return [line.name for line in lines.lines(table.battle)]


def words(table):
    return [plans.words(table.battle, line) for line in lines.lines(table.battle)]


def marks(table):
    return [table.battle.fighters[mark].figure.name for mark in table.battle.turn.plan.marks]


def counts(table, force="s1"):
    return [tokens.shown(table.battle, each) for each in table.battle.of(force)]


def kinds(table, turns):
    """Those of Red's Tactics."""
    found = []
    while len(found) < turns and table.prompt.kind == "turn":
        found.append(table.battle.turn.plan.kind)
        pass_turns(table, len(table.battle.forces))
    return found


def test_the_players_tokens_are_counted_only_once_asked_for():
    table = started(RED, BLUE, build=300)
    assert counts(table) == [None] * 5
    table.play("acted @Ace", "acted @Bow", "acted @Cog", "skip @Cog")
    assert (counts(table), orders.actions_left(table.battle)) == ([1, 1, 0, 0, 0], 1)
    assert "once a turn" in table.refusal("acted @Ace")
    assert counts(pass_turns(pass_turns(table, 2).play("acted @Ace"), 2)) == [2, 0, 0, 0, 0]
    assert "two tokens" in table.refusal("acted @Ace")
    assert counts(table.play("tokens s1 off")) == [None] * 5


def test_rally_takes_a_token_from_each_figure():
    table = pass_turns(started(RED, BLUE).play("acted @Ace", "acted @Bow"), 1)
    assert counts(pass_turns(table.play("tokens @Ace 2"), 1, "2 2")) == [1, 0, 0, 0, 0]


def test_a_rescued_figure_has_no_tokens():
    table = pass_turns(started(RED, BLUE).play("acted @Ace"), 1).play("ko @Ace")
    assert fighter(pass_turns(table, 1, "6 6"), "Ace").tokens == 0


def test_a_plan_is_a_few_lines_and_takes_one_key():
    table = commanded(rules=only("hunt"))
    assert plans.headline(table.battle) == "bring down Ox"
    assert words(table) == [
        "Attack Ox.",
        "Attack the most hurt foe in reach. Push if need be.",
        "Close on Ox.",
    ]
    assert all(sentence in table.prompt.text for sentence in words(table))
    assert table.play("next").battle.turn.force == "s2"


def test_the_apps_tokens_stay_on_the_table():
    table = commanded(counts_tokens=True)
    assert (counts(table), counts(table, "s2")) == ([None] * 5, [0] * 4)
    for move in ("acted @Ace", "tokens @Ace 1", "tokens s1 on"):
        assert "stay on the table" in table.refusal(move)


@pytest.mark.parametrize(
    ("kind", "marked"), [("cull", ["Yak"]), ("behead", ["Ram"]), ("pincer", ["Ox", "Pig"])]
)
def test_a_tactic_picks_its_own_mark(kind, marked):
    table = commanded(blue="Ox 100, Pig 60, Ram 40 leadership, Yak 10", rules=only(kind))
    assert marks(table) == marked
    assert set(map(table.id, marked)) <= {line.target for line in lines.lines(table.battle)}


def test_a_mark_lasts_until_it_falls():
    table = commanded(rules=only("hunt")).play("bring s2 'Giant 500'")
    assert pass_turns(table, 2).battle.turn.plan.marks == (table.id("Ox"),)
    assert table.play("ko @Ox").battle.turn.plan.marks == (table.id("Giant"),)


def test_a_ko_in_mid_turn_mends_the_lines_and_the_queue():
    table = commanded(rules=only("hunt")).play("ko @Ox", "ko @Bow")
    assert words(table)[0].startswith("Attack Pig.")
    assert queue(table) == ["Ace", "Cog", "Doc", "Elf"]


def test_once_a_blow_is_struck_it_closes_on_the_nearest_foe_unless_one_is_marked():
    table = commanded(rules=only("hunt"))
    assert words(table)[-1] == "Close on Ox."
    assert words(table.play("ko @Bow"))[-1] == "Close on the nearest foe."
    table = commanded(rules=only("hunt"), scenario="decapitation").play("ko @Elf")
    assert lines.lines(table.battle)[-1].target == table.battle.marked("s2").figure.id


def test_an_order_with_a_sequence_sorts_the_queue():
    assert queue(commanded(dice="4 1")) == ["Elf", "Doc", "Cog", "Bow", "Ace"]
    assert queue(commanded("Doc 60 support, Cog 50", dice="5 1")) == ["Doc", "Cog"]
    assert queue(commanded("Doc 60 support, Cog 50", dice="6 1")) == ["Cog", "Doc"]


def test_steady_takes_the_pushes_out_but_in_modern_every_line_allows_one():
    assert not any(line.push for line in lines.lines(commanded(dice="2 1").battle))
    table = commanded(dice="2 1", options={"edition": "modern"})
    assert all(line.push for line in lines.lines(table.battle))
    assert "push" not in table.prompt.text.lower()


def test_reckless_and_inspired_say_which_figure_they_mean():
    assert plans.opening(commanded().battle) == ""
    table = commanded(dice="3 1", scenario="heist")
    assert "first in the queue with one token starts" in table.prompt.text
    assert "never a carrier" in table.play("carry @Ace").prompt.text
    table = commanded().play("leadership @Doc", "leadership @Elf", "roll 1")
    assert "first in the queue with a token loses one" in table.prompt.text


@pytest.mark.parametrize(
    ("difficulty", "build", "dice", "used"),
    [
        ("easy", 300, "6 1", 2),
        ("easy", 200, "6 1", 2),
        ("hard", 300, "6 1", 3),
        ("brutal", 300, "6 1", 4),
        ("brutal", 300, "1 1", 1),
    ],
)
def test_difficulty_changes_the_actions_that_it_uses(difficulty, build, dice, used):
    assert orders.actions(commanded(difficulty=difficulty, build=build, dice=dice).battle) == used


def test_with_no_foe_on_the_map_it_takes_ground():
    table = mustering("Ace 50 brawler", "Ox 50", commanders={1: "raider", 2: "raider"})
    assert words(table.until("turn")) == ["Head for the centre of the map."]


def test_a_marked_figure_that_comes_first_waits_for_an_escort():
    waited = 0
    for seed in range(12):
        table = mustering(RED, BLUE, scenario="decapitation", commanders={1: "raider"}, seed=seed)
        while table.until("turn").battle.turn.force != "s1":
            table.play("end-turn")
        if queue(table) == ["Ace"]:
            assert names(table)[-1] == "COVER"
            waited += 1
    assert waited


def test_temperaments_differ_in_what_they_do():
    tactics, pushes = {}, Counter()
    for temperament in TEMPERAMENTS:
        table = commanded(temperament=temperament)
        tactics[temperament] = set(kinds(table, 20))
        made = [event.plan for event in table.happened(ev.PlanMade)]
        pushes[temperament] = sum(
            line.push for line in lines.lines(commanded(temperament=temperament).battle)
        )
        if temperament == "avenger":
            assert {plan.marks[0] for plan in made} == {table.id("Ox")}
    assert "hold" in tactics["builder"] - tactics["raider"]
    assert pushes["raider"] > pushes["builder"]


def test_it_never_waits_against_the_clock_nor_twice_running_without_it():
    for seed in range(6):
        table = commanded(temperament="builder", scenario="ambush", seed=seed)
        assert not {"hold", "guard", "regroup"} & set(kinds(table, 7))
        found = kinds(commanded(temperament="builder", seed=seed), 12)
        assert ("hold", "hold") not in pairwise(found)


@pytest.mark.parametrize(
    ("temperament", "may", "does"),
    [("builder", True, True), ("builder", False, False), ("raider", True, False)],
)
def test_a_builder_withdraws_from_a_lost_battle_where_it_may(temperament, may, does):
    began = with_force(beginning(RED, BLUE, commanders={1: temperament}), 0, may_withdraw=may)
    table = pass_turns(seated(began).play("ko @Ace", "ko @Bow", "ko @Cog"), 2)
    assert ("withdraw" in kinds(table, 5)) is does


def enemy(table):
    return table.battle.fighters[table.battle.turn.plan.marks[0]].force


@pytest.mark.parametrize(
    ("temperament", "grudge", "chosen"),
    [("raider", "s2", "s3"), ("builder", None, "s3"), ("avenger", "s2", "s2")],
)
def test_it_goes_for_whoever_is_winning_and_an_avenger_for_a_grudge(temperament, grudge, chosen):
    began = beginning(RED, BLUE, "Zed 30", commanders={1: temperament}, rules=only("hunt"))
    table = seated(with_force(began, 0, grudge=grudge))
    assert enemy(pass_turns(table.play("ko @Yak @Zed"), 3)) == chosen


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_no_force_is_picked_on_for_its_place_in_the_list(temperament):
    began = beginning(*["Ace 50, Bow 30"] * 4, commanders={1: temperament})
    picked = Counter(enemy(seated(began, seed)) for seed in range(90))
    # Each of three is due 30, with a standard deviation of 4.5.
    assert all(15 <= picked[force] <= 45 for force in ("s2", "s3", "s4"))


def test_allies_share_a_mark():
    commanders = {1: "raider", 2: "builder"}
    for seed in range(8):
        table = started(RED, "Zed 30", BLUE, allies=[[1, 2]], commanders=commanders, seed=seed)
        first = marks(table)[0]
        assert marks(pass_turns(table, 1))[0] == first


def test_it_marks_the_foe_that_one_of_its_figures_has_a_grudge_against():
    began = beginning(RED, BLUE, commanders={1: "raider"}, rules=only("hunt"))
    ace, *rest = began.setup.forces[0].figures
    ace = evolve(ace, history=evolve(ace.history, grudge="Ram"))
    assert marks(seated(with_force(began, 0, figures=(ace, *rest)))) == ["Ram"]
    namesake = evolve(rest[0], name="Ram")  # A friend of that name does not hide the foe.
    assert marks(seated(with_force(began, 0, figures=(ace, namesake)))) == ["Ram"]


@pytest.mark.parametrize("kind", get_args(TacticKind))
@pytest.mark.parametrize(
    ("scenario", "first"),
    [("centre", "SEIZE"), ("heist", "GRAB"), ("search", "SEARCH"), ("countdown", "WORK")],
)
def test_every_tactic_takes_an_objective_that_is_in_reach(kind, scenario, first):
    assert names(commanded(scenario=scenario, rules=only(kind)))[0] == first


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_the_first_line_goes_against_a_foe_that_is_a_step_from_winning(temperament):
    table = commanded(temperament=temperament, scenario="heist").play("carry @Yak")
    assert "STOP" not in names(table)
    table.play("objective @Yak", "carry @Ram")
    assert words(table)[0] == "Attack Ram, who has the marker. Push if need be."
    assert words(table)[-1] == "Close on Ram."
    assert plans.headline(table.battle).startswith("stop Ram")
    assert table.play("ko @Ram") and lines.lines(table.battle)[0].name == "GRAB"


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_the_guard_of_a_device_blocks_a_worker_before_any_work_is_done(temperament):
    table = pass_turns(started(RED, BLUE, scenario="countdown", commanders={2: temperament}), 1)
    first = lines.lines(table.battle)[0]
    assert (first.name, first.target) == ("BLOCK", "at_objective")


def test_an_objective_in_mid_turn_mends_the_lines():
    assert names(commanded(scenario="heist").play("carry @Elf"))[:2] == ["CARRY", "GRAB"]
    assert "WORK" not in names(commanded(scenario="countdown").play("objective @Elf"))


def getaway(**how):
    table = started(RED, BLUE, scenario="getaway", commanders={2: "builder"}, **how)
    return pass_turns(table, 1)


def test_the_marked_figure_of_a_getaway_shelters_until_the_enemy_is_half_its_side():
    table = getaway(rules=only("hunt"))
    runner = table.battle.marked("s2").figure.name
    assert f"{runner} keeps behind Ox." in words(table)
    assert "ESCAPE" not in names(table.play("ko @Ace"))  # That leaves 150 points against 210.
    assert words(table.play("ko @Cog"))[0].startswith(f"{runner} runs for the far edge")


def test_the_marked_figure_of_a_getaway_runs_in_its_last_six_turns():
    table = pass_turns(getaway(options={"length": "evening"}), 6)
    assert "ESCAPE" not in names(table)
    assert "ESCAPE" in names(pass_turns(table, 2))


def test_a_force_that_is_behind_on_points_corners_the_nearest_foes():
    table = pass_turns(commanded(rules=only("hunt"), scenario="decapitation"), 2)
    assert "CORNER" not in names(table) and words(table)[-1] == "Close on Ox."
    pass_turns(pass_turns(table, 1).play("ko @Doc"), 1)
    assert "CORNER" in names(table) and words(table)[-1] == "Close on the nearest foe."
    assert "CORNER" not in names(table.play("ko @Ram"))


def test_a_force_can_be_taken_over_and_handed_back_in_mid_turn():
    table = commanded(counts_tokens=True).play("commander s1 player", "acted @Ace")
    assert (names(table), counts(table)) == ([], [1, 0, 0, 0, 0])
    assert names(table.play("commander s1 avenger")) and counts(table) == [None] * 5


def test_a_save_with_no_chart_of_tactics_hunts():
    began = beginning(RED, BLUE)
    table = seated(evolve(began, charts=evolve(began.charts, tactics=())))
    assert set(kinds(table.play("commander s1 raider"), 9)) == {"hunt"}


def test_the_app_answers_its_own_reinforce_from_the_collection():
    began = beginning(RED, BLUE, commanders={1: "raider"}, build=300)
    table = seated(began, dice="3 3", collection="Ox 75, Gnu 76, Hen 74, Ant 5")
    assert (table.prompt.kind, fighter(table, "Hen").force) == ("turn", "s1")


def test_a_role_is_set_for_every_copy_and_sorts_the_queue_again():
    table = commanded("Medic 8 x2, Thug 6").play("role @Medic_1 support")
    assert queue(table) == ["Thug", "Medic", "Medic"]


def test_the_app_picks_among_two_to_six_or_says_yes_or_no():
    table = started(RED, BLUE).play(*["pick 6"] * 40, *["ask"] * 10)
    picks = {(event.options, event.pick) for event in table.happened(ev.Picked)}
    assert picks == {*((6, pick) for pick in range(1, 7)), (0, 1), (0, 2)}
    assert "not a move" in table.refusal("pick 7")


def test_modern_has_ten_actions_at_most():
    assert orders.actions(started("A 1500", "B 1", options={"edition": "modern"}).battle) == 10


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_a_marked_foe_that_comes_late_takes_the_place_of_its_mark(temperament):
    table = commanded(temperament=temperament, scenario="decapitation", rules=only("hunt"))
    table.play("ko @Ox", "lift @Ox")
    assert table.battle.turn.plan.marks != (table.id("Ox"),)
    assert pass_turns(table, 2).battle.turn.plan.mark_reason.endswith("marked by the scenario.")
    assert table.battle.turn.plan.marks == (table.id("Ox"),)


def test_only_a_figure_that_may_have_support_is_told_to_heal():
    table = commanded(rules=only("hunt")).play("ko @Yak")
    assert "Doc: heal the most hurt friend in reach." in words(table)
    assert "HEAL" not in names(table.play("powers @Doc perplex"))
    assert "Cog: heal the most hurt friend in reach." in words(table.play("powers @Cog support"))


def test_the_real_marker_is_the_marker_once_it_is_found():
    table = commanded(scenario="search")
    assert "a marker" in plans.headline(table.battle)
    while prizes.unsearched(table.battle):
        table.play("objective @Ace")
    assert "carry the marker home" in plans.headline(table.battle)
    assert "grab the marker" in plans.headline(table.play("drop @Ace").battle)


def test_leadership_says_which_of_the_apps_figures_loses_a_token():
    table = commanded(options={"edition": "modern"}).play("leadership @Ace", "roll 6")
    assert orders.leadership_reminder(table.battle).endswith("the first in the queue.")
