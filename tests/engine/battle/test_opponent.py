"""Action tokens, and the app in command of a force."""

from collections import Counter
from itertools import pairwise

import pytest

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import orders, plans, tokens
from heroclix_solo.engine.battle.charts import TEMPERAMENTS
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


def actors(table):
    return [table.battle.fighters[a.figure].figure.name for a in table.battle.turn.plan.activations]


def lines(table):
    return [plans.words(table.battle, each) for each in table.battle.turn.plan.activations]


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


def test_rally_takes_a_token_from_each_figure_and_inspired_from_one():
    table = pass_turns(commanded(), 1).play("tokens @Ace 2")
    assert counts(pass_turns(table, 1, "2 2")) == [1, 0, 0, 0, 0]
    table = pass_turns(commanded(), 1).play("leadership @Doc", "leadership @Elf")
    assert counts(pass_turns(table, 1)) == [0, 1, 1, 0, 0]


def test_a_rescued_figure_has_no_tokens():
    table = pass_turns(commanded(), 1).play("ko @Ace")
    assert fighter(pass_turns(table, 1, "6 6"), "Ace").tokens == 0


def test_a_plan_names_its_mark_in_each_roles_words_and_takes_one_key():
    table = commanded(rules=only("hunt"))
    assert plans.headline(table.battle) == "bring down Ox"
    assert lines(table) == [
        "Hit Ox. Else the nearest. Else rush Ox.",
        "Shoot Ox. Else the nearest. Else get a line on Ox.",
        "Attack Ox. Else the nearest. Else rush Ox.",
    ]
    assert counts(table) == [0] * 5
    assert counts(table.play("next")) == [1, 1, 1, 0, 0]


def test_it_rests_figures_in_turn():
    table = pass_turns(commanded(temperament="builder"), 2)
    assert sorted(actors(table)) == ["Doc", "Elf"]
    assert [f.figure.name for f in plans.resting(table.battle)] == ["Ace", "Bow", "Cog"]


@pytest.mark.parametrize(
    ("kind", "marks"), [("cull", ["Yak"]), ("behead", ["Ram"]), ("pincer", ["Ox", "Pig"])]
)
def test_a_tactic_picks_its_own_mark(kind, marks):
    table = commanded(blue="Ox 100, Pig 60, Ram 40 leadership, Yak 10", rules=only(kind))
    targets = {each.target for each in table.battle.turn.plan.activations}
    assert targets == set(map(table.id, marks))


def test_a_mark_lasts_until_it_falls():
    table = commanded(rules=only("hunt")).play("bring s2 'Giant 500'")
    assert pass_turns(table, 2).battle.turn.plan.marks == (table.id("Ox"),)
    assert table.play("ko @Ox").battle.turn.plan.marks == (table.id("Giant"),)


def test_a_ko_mends_the_rest_of_the_plan_and_leaves_what_was_done():
    table = commanded(rules=only("hunt")).play("acted @Ace", "ko @Ox")
    assert actors(table) == ["Ace", "Bow", "Cog"]
    assert [line.split(".")[0] for line in lines(table)] == ["Hit Ox", "Shoot Pig", "Attack Pig"]


def test_a_figure_that_did_not_act_gets_a_substitute_and_no_token():
    table = commanded().play("skip @Bow")
    assert actors(table)[:2] == ["Ace", "Cog"] and len(actors(table)) == 3
    assert counts(table.play("next"))[:3] == [1, 0, 1]


def test_a_figure_that_falls_in_its_own_turn_has_spent_its_action():
    assert actors(commanded().play("ko @Bow")) == ["Ace", "Cog"]


def test_a_substitute_never_breaks_the_orders_sequence():
    assert actors(commanded(dice="4 1").play("skip @Ace")) == ["Cog", "Bow"]
    assert actors(commanded(dice="4 1").play("skip @Cog"))[1:] == ["Bow", "Ace"]


def test_reckless_opens_with_a_push_which_modern_does_not_call_so():
    for edition, word in (("classic", True), ("modern", False)):
        table = pass_turns(commanded(options={"edition": edition}), 2, "3 1")
        assert table.battle.turn.plan.activations[0].push
        assert ("push" in table.prompt.text.lower()) is word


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
    assert len(actors(commanded(difficulty=difficulty, build=build, dice=dice))) == used


def test_with_no_foe_on_the_map_it_takes_ground():
    table = mustering("Ace 50 brawler", "Ox 50", commanders={1: "raider", 2: "raider"})
    assert plans.headline(table.until("turn").battle) == "take ground"


def test_temperaments_differ_in_what_they_do():
    tactics, pushes = {}, Counter()
    for temperament in TEMPERAMENTS:
        table = commanded(temperament=temperament)
        tactics[temperament] = set(kinds(table, 20))
        made = [event.plan for event in table.happened(ev.PlanMade)]
        pushes[temperament] = sum(each.push for plan in made for each in plan.activations)
        if temperament == "avenger":
            assert {plan.marks[0] for plan in made} == {table.id("Ox")}
    assert "hold" in tactics["builder"] - tactics["raider"]
    assert pushes["raider"] > 5 > pushes["builder"]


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


@pytest.mark.parametrize(
    ("temperament", "grudge", "enemy"),
    [("raider", None, "s3"), ("builder", None, "s2"), ("avenger", "s3", "s3")],
)
def test_of_several_enemies_it_picks_one_by_its_nature(temperament, grudge, enemy):
    began = beginning(RED, BLUE, "Zed 30", commanders={1: temperament}, rules=only("hunt"))
    battle = seated(with_force(began, 0, grudge=grudge)).battle
    assert battle.fighters[battle.turn.plan.marks[0]].force == enemy


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        ("centre", "If on the centre"),
        ("heist", "Carry a marker home"),
        ("search", "Search a marker"),
        ("countdown", "Work on the device"),
        ("decapitation", "Else rush Ram"),
    ],
)
def test_it_plays_to_the_scenario(scenario, words):
    table, said = commanded(blue="Ox 100, Ram 40 leadership", scenario=scenario), []
    for _ in range(3):
        said += lines(table)
        pass_turns(table, 2)
    assert any(words in line for line in said)


def test_the_marked_figure_of_a_getaway_runs_at_once():
    table = pass_turns(started(RED, BLUE, scenario="getaway", commanders={2: "builder"}), 1)
    runner = table.battle.marked("s2").figure.name
    assert lines(table)[actors(table).index(runner)].startswith("Leave by the far edge.")


def test_a_force_can_be_taken_over_and_handed_back_in_mid_turn():
    table = commanded().play("acted @Ace", "commander s1 player")
    assert (table.battle.turn.plan, counts(table)) == (None, [1, 0, 0, 0, 0])
    assert actors(table.play("commander s1 avenger"))[-2:] == ["Bow", "Cog"]
    assert counts(table.play("next")) == [1, 1, 1, 0, 0]


def test_a_save_with_no_chart_of_tactics_gets_plans_with_no_pushes():
    began = beginning(RED, BLUE)
    table = seated(evolve(began, charts=evolve(began.charts, tactics=())))
    assert set(kinds(table.play("commander s1 raider"), 9)) == {"hunt"}
    assert not any(a.push for made in table.happened(ev.PlanMade) for a in made.plan.activations)


def test_the_app_answers_its_own_reinforce_from_the_collection():
    began = beginning(RED, BLUE, commanders={1: "raider"}, build=300)
    table = seated(began, dice="3 3", collection="Ox 75, Gnu 76, Hen 74, Ant 5")
    assert (table.prompt.kind, fighter(table, "Hen").force) == ("turn", "s1")


def test_a_role_is_set_for_every_copy_and_rewords_the_plan():
    table = commanded("Thug 6 x2", rules=only("hunt")).play("role @Thug_1 shooter")
    assert [line.split()[0] for line in lines(table)] == ["Shoot", "Shoot"]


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
    assert pass_turns(table, 2).battle.turn.plan.reason.startswith("The scenario's marked")
    assert table.battle.turn.plan.marks == (table.id("Ox"),)
