"""Allies, and changes in mid-battle."""

import pytest

from heroclix_solo.engine.battle import dicing, orders
from heroclix_solo.engine.battle.combat_events import reinforce_limit
from heroclix_solo.engine.battle.forces import rematch_setup
from heroclix_solo.engine.errors import Refused
from tests.engine.battle.tables import (
    beginning,
    fighter,
    mustering,
    pass_turns,
    points,
    result,
    started,
)
from tests.support import campaign

BOSS = ("Titan 900", "A 200, B 100", "C 150, D 150")


def test_each_force_has_its_own_actions_and_reinforce_limit():
    table, found = started(*BOSS, allies=[(2, 3)]), []
    for force in table.battle.forces:
        found.append((orders.actions(table.battle), reinforce_limit(table.battle, force)))
        pass_turns(table, 1)
    assert found == [(9, 225), (3, 75), (3, 75)]


def test_without_allies_or_a_scenario_all_share_the_build_total():
    assert orders.actions(pass_turns(started(*BOSS), 1).battle) == 9


def test_a_ko_never_scores_for_an_ally():
    table = pass_turns(started(*BOSS, allies=[(2, 3)]), 2).play("ko @A", "ko @C")
    assert points(table) == [350, 0, 0]
    assert "not a move" in table.refusal("score @A s3")


def test_a_side_is_beaten_only_when_all_its_forces_are_and_wins_together():
    table = pass_turns(started(*BOSS, allies=[(2, 3)]).play("ko @A", "ko @B"), 1)
    assert table.battle.turn.force == "s3"
    table.play("ko @Titan", "end-turn")
    assert "Victory for Blue and Green" in table.prompt.text
    assert table.play("confirm").battle.winners == ("s2", "s3")


def test_a_sides_victory_points_add_up():
    table = started("A 30, B 30, C 1", "D 50, E 1", "F 1", allies=[(2, 3)]).play("ko @D")
    pass_turns(pass_turns(table, 1).play("ko @A"), 1).play("ko @B", "call-time")
    assert result(table) == ("s2", "points")


def test_allies_are_diced_out_as_one_side():
    table = started("A 200", "B 100", "C 100", allies=[(2, 3)])
    assert set(dicing.odds(table.battle.setup, dicing.still_standing(table.battle)).values()) == {
        0.5
    }
    for seed in range(12):
        table = started("A 200, Z 1", "B 100", "C 100", allies=[(2, 3)], seed=seed)
        battle = table.play("dice-out", "confirm").battle
        assert battle.winners in (("s1",), ("s2", "s3"))
        assert all((f.force == "s1") != (f.scored_by == "s1") for f in battle.of(None, "ko"))


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ({"allies": [(1, 2, 3)]}, "one side"),
        ({"allies": [(2, 4)]}, "no force 4"),
        ({"allies": [(2,)]}, "two forces or more"),
        ({"allies": [(1, 2), (2, 3)]}, "two alliances"),
        ({"commanders": {0: "raider"}}, "no force 0"),
    ],
)
def test_impossible_sides_are_refused(how, cause):
    with pytest.raises(Refused, match=cause):
        beginning(*BOSS, **how)


def test_a_figure_is_brought_in_typed_as_a_line_and_changes_no_actions():
    table = started("A 100", "B 100").play('bring s2 "R Toad 24"', 'bring s1 "2x Bot 0"')
    toad = fighter(table, "Toad")
    assert (toad.force, toad.state, toad.figure.rank, toad.figure.points) == ("s2", "map", "R", 24)
    assert [f.figure.label for f in table.battle.of("s1")] == ["A", "Bot", "Bot 2"]
    assert orders.actions(table.battle) == 1


def test_a_figure_is_brought_from_the_sideline_once():
    table = started("A 100", "B 100", sideline="Imp 9")
    assert "another force" in table.refusal("bring s2 @Imp")
    assert table.play("bring s1 Imp").battle.absent("s1") == []
    assert "already" in table.refusal("bring s1 @Imp")


@pytest.mark.parametrize(("new", "score"), [("Hulk 90", 90), ("Mouse 5", 40)])
def test_a_swap_keeps_the_place_and_tokens_and_scores_the_higher_cost(new, score):
    table = started("A 10", "Banner 40, C 1").play("tokens @Banner 1", f'swap @Banner "{new}"')
    swapped = table.battle.fighters["f2"]
    assert (swapped.figure.name, swapped.tokens) == (new.split()[0], 1)
    assert points(table.play("ko f2")) == [score, 0]


def test_a_swap_with_the_sideline_can_be_swapped_back():
    table = started("Day 50", "B 1", sideline="Night 50").play("swap f1 Night")
    assert [figure.name for figure in table.battle.absent("s1")] == ["Day"]
    assert table.play("swap f1 Day").battle.fighters["f1"].figure.name == "Day"


def test_a_return_leaves_the_points_and_a_lift_takes_them():
    table = started("A 10", "B 20, C 1", "D 1").play("ko @B", "return @B")
    assert (fighter(table, "B").state, points(table)) == ("map", [20, 0, 0])
    assert points(table.play("ko @B")) == [40, 0, 0]
    assert points(table.play("lift @B", "score @B s3")) == [0, 0, 20]


def test_a_return_or_a_newcomer_puts_a_beaten_force_back_in():
    for move in ("return @B", "bring s2 Imp"):
        table = started("A 10", "B 20").play("ko @B", "end-turn", move)
        assert (result(table), table.battle.turn.force) == (None, "s2")


def test_points_by_hand_count_and_never_go_below_zero():
    table = started("A 10", "B 20").play("points s2 25", "points s2 -5")
    assert "from -20" in table.refusal("points s2 -21")
    assert (points(table), result(table.play("call-time"))) == ([0, 20], ("s2", "points"))


def test_twenty_mission_points_win():
    table = started("A 10", "B 20").play("mission-points s2 19")
    assert result(table) is None
    assert result(table.play("mission-points s2 1")) == ("s2", "mission_points")


def test_a_rematch_keeps_corrections_and_nothing_else():
    table = started("A 10, Thug 6 x2", "B 20", sideline="Imp 9")
    table.play("cost @A 15", "leader @A", "rename @Thug_2 Lefty", "role @B shooter")
    table.play("leadership @B", "swap @Thug_1 Imp", "cost f2 99", "bring s2 Bot")
    red, blue = rematch_setup(table.battle).forces
    listed = [(f.label, f.points, f.leadership) for f in (*red.figures, *red.reserves)]
    assert listed == [("A", 15, True), ("Thug 1", 6, False), ("Lefty", 6, False), ("Imp", 9, False)]
    assert [(f.name, f.role, f.leadership) for f in blue.figures] == [("B", "shooter", False)]


def test_a_card_in_the_deck_can_be_corrected():
    table = mustering("A 10", "B 20").play("leadership @A", "cost @B 30")
    assert (fighter(table, "A").showing, fighter(table, "B").figure.cost) == (True, 30)


def street_corner():
    table = campaign("Ace 50 leadership, Imp 20", "Boss 50 leadership, Ox 40, Yak 40")
    return table.attack("t1", "street-corner t2")


def test_in_a_campaign_a_stranger_leaves_with_the_battle():
    table = street_corner().fight().play("bring t1 'Bot 5'")
    table.play("ko @Bot", "give-up t2", "confirm")
    assert table.prompt.kind != "ko_roll"
    assert set(table.roster("t1")) == {"Ace", "Imp"}


def test_with_a_result_only_each_loser_is_kod_unless_it_retreated():
    table = street_corner().until("briefing").play("result t1", "retreat @Ox", "confirm")
    outcome = table.state.engaged.outcome
    assert (outcome.ko, outcome.retreated) == ((table.id("Yak"),), (table.id("Ox"),))
