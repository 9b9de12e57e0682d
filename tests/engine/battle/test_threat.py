"""How a result moves Threat, and the actions that it gives the enemy."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heroclix_solo.engine.battle import orders, threat
from heroclix_solo.engine.battle.charts import Options
from heroclix_solo.engine.battle.forces import quick_setup
from heroclix_solo.engine.battle.setup import BattleOutcome, Threat
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.records import evolve
from tests.support import entries, rules_with


@pytest.mark.parametrize(
    ("outcome", "percent"),
    [
        (BattleOutcome("s1", "last_standing", ko=("f2",)), 110),
        (BattleOutcome("s3", "points", allies=("s1",)), 110),
        (BattleOutcome("s1", "entered"), 110),
        (BattleOutcome("s2", "objective"), 85),
        (BattleOutcome("s2", "last_standing", ko=("f1",), retreated=("f3",)), 85),
        (BattleOutcome("s2", "last_standing", retreated=("f1",)), 100),
        (BattleOutcome("s1", "last_standing", retreated=("f2",)), 100),
        (BattleOutcome(None, "points", ko=("f1", "f2")), 100),
        (BattleOutcome("s1", "diced", ko=("f2",)), 100),
    ],
)
def test_what_each_result_does(outcome, percent):
    assert threat.moved(100, threat.result_for("s1", outcome)) == percent


@given(st.lists(st.sampled_from(["won", "lost", None])))
def test_threat_stays_within_its_bounds(results):
    assert 70 <= threat.after(results) <= 150


def test_the_stakes_are_true_at_the_bounds():
    assert threat.stakes(150) == "A win leaves it at 150, and a loss lowers it to 135."
    assert threat.stakes(75) == "A win raises it to 85, and a loss lowers it to 70."


@pytest.mark.parametrize(("points", "actions"), [(210, 3), (399, 3), (400, 4), (500, 5)])
def test_the_enemy_has_an_action_more_for_each_full_hundred_beyond_the_player(points, actions):
    rosters = [Roster("Red", entries("Ace 300")), Roster("Blue", entries(f"Claw {points}"))]
    setup = evolve(quick_setup(rosters, Options(), 300), threat=Threat(130, "s1"))
    battle = Battle.begin(setup, rules_with().charts)
    assert [orders.base_actions(battle, force) for force in ("s1", "s2")] == [3, actions]
