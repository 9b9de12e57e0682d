"""KOs, retreats and the end of a battle."""

import pytest

from heroclix_solo.engine.battle.events import DiceRolled
from tests.support import battle


def started(*forces, **options):
    """Everyone is on the map, and Red is in its first turn."""
    table = battle(*forces, mustering=False, **options)
    return table.roll(12, *[2] * (len(forces) - 1)).play("roll 6 1")


def pass_turns(table, turns):
    return table.play(*["end-turn", "roll 6 1"] * turns)


def points(table):
    return [table.battle.victory_points(force) for force in table.battle.forces]


def test_a_ko_scores_for_the_moving_force_and_a_retreat_scores_nothing():
    table = started("A 10", "B 20, C 30, D 40", "E 50").play("ko @B", "retreat @C")
    assert points(pass_turns(table, 2).play("ko @D")) == [20, 0, 40]


def test_a_fall_in_ones_own_turn_scores_for_the_last_other_mover_if_any():
    table = started("A 10, B 20, C 1", "D 1", "E 1").play("ko @A")
    assert points(table) == [0, 0, 0]
    assert points(pass_turns(table, 3).play("ko @B")) == [0, 0, 20]


def test_the_player_can_reassign_a_ko():
    table = started("A 10", "B 20, C 1", "E 50").play("ko @B")
    assert points(table.play("score @B s3")) == [0, 0, 20]


def test_an_unknown_cost_scores_nothing():
    assert points(started("A 10", "B ?, C 1").play("ko @B")) == [0, 0]


def test_only_a_figure_on_the_map_can_be_marked():
    table = battle("A 1, B 1", "C 1").play("card @A", "retreat @A")
    assert "not a move" in table.refusal("ko @B")
    assert "not a move" in table.refusal("ko @A")


def test_a_force_is_beaten_only_at_the_end_of_the_turn():
    table = started("A 10", "B 20").play("ko @B")
    assert table.prompt.kind == "turn"
    assert table.play("end-turn").prompt.kind == "summary"
    assert not table.battle.over
    assert (table.play("confirm").battle.outcome.winner, table.prompt) == ("s1", None)


@pytest.mark.parametrize(("red", "blue", "winner"), [(6, 150, "s1"), (150, 6, "s2"), (9, 9, None)])
def test_victory_points_decide_when_the_last_forces_fall_together(red, blue, winner):
    table = pass_turns(started(f"A {red}", f"B {blue}"), 1)
    outcome = table.play("ko @B", "ko @A", "end-turn", "confirm").battle.outcome
    assert (outcome.winner, outcome.how) == (winner, "together")


def test_a_force_that_fell_earlier_has_no_part_in_that():
    table = started("A 1", "B 20, Giant 500", "C 10").play("ko @Giant")
    pass_turns(pass_turns(table, 1).play("ko @A"), 1).play("ko @B", "ko @C", "end-turn")
    assert (points(table), table.play("confirm").battle.outcome.winner) == ([500, 11, 20], "s3")


def test_a_beaten_force_is_skipped_and_returns_to_its_place_when_the_mark_is_lifted():
    table = pass_turns(started("A 1", "B 1", "C 1", "D 1").play("ko @B"), 4)
    pass_turns(table.play("lift @B"), 4)
    assert "".join(event.force[1] for event in table.happened(DiceRolled)) == "134134123"
    assert points(table) == [0, 0, 0, 0]


def test_lifting_a_mark_at_the_summary_resumes_the_battle():
    table = started("A 10", "B 20").play("ko @B", "end-turn", "lift @B")
    assert (table.prompt.kind, table.battle.turn.force) == ("deployment", "s2")


def test_giving_up_clears_the_map_and_the_deck_and_its_kos_stand():
    table = battle("A 1, B 1", "C 5, D 1", "E 1, F 1").play("card @C", "card @A", "roll 6 1")
    table.play("end-turn", "card @E", "roll 6 1", "ko @C", "give-up s1")
    assert {f.figure.name for f in table.battle.of(None, "map", "deck")} == {"D", "E", "F"}
    assert points(table) == [5, 0, 0]


def test_at_the_turn_limit_victory_points_decide():
    table = pass_turns(started("A 10, B 1", "C 20, D 1", turns=2).play("ko @C"), 3)
    assert table.play("ko @A", "end-turn", "confirm").battle.outcome.winner == "s1"
    assert table.battle.turns == {"s1": 2, "s2": 2}


def test_calling_time_on_equal_points_is_a_tie():
    table = pass_turns(started("A 10, B 1", "C 10, D 1").play("ko @C"), 1)
    assert table.play("ko @A", "call-time", "confirm").battle.outcome.winner is None


def test_the_summary_can_be_corrected_before_it_is_confirmed():
    table = started("A 10, B 1", "C 20, D 1").play("ko @C", "call-time")
    outcome = table.play("lift @C", "retreat @C", "ko @A", "winner s2", "confirm").battle.outcome
    assert (outcome.winner, outcome.ko, outcome.retreated) == ("s2", ("f1",), ("f3",))


def test_no_move_is_taken_after_the_end():
    table = started("A 10", "B 20").play("give-up s2", "confirm")
    assert "over" in table.refusal("ko @A")


def test_a_force_cannot_be_renamed_to_anothers_name():
    assert "already" in started("A 10", "B 20").refusal("rename s1 blue")
