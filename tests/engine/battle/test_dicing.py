import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.engine.battle import dicing
from heroclix_solo.engine.battle.setup import BattleSetup, Force
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.prompts import LUCK

BATTLES = 3000  # one standard error is under 0.01
costs = st.lists(st.none() | st.integers(0, 400), min_size=1, max_size=5)
seeded = settings(derandomize=True, deadline=None)


def sides_of(*forces):
    return {
        f"s{side}": [Figure(f"f{side}-{n}", "Figure", cost) for n, cost in enumerate(force)]
        for side, force in enumerate(forces)
    }


def setup_of(sides):
    return BattleSetup(tuple(Force(side, side, tuple(own)) for side, own in sides.items()), 100)


def outcomes(*forces):
    sides, dice = sides_of(*forces), random.Random(1)
    setup, count = setup_of(sides), 1 + sum(map(len, forces))
    lucks = (tuple(dice.randint(1, LUCK) for _ in range(count)) for _ in range(BATTLES))
    return [dicing.settle(setup, sides, luck)[0] for luck in lucks]


def share_won(*forces):
    return sum(outcome.winner == "s0" for outcome in outcomes(*forces)) / BATTLES


def test_equal_forces_win_equally_often_however_they_are_made_up():
    assert share_won([100], [25] * 4) == pytest.approx(1 / 2, abs=0.03)
    assert share_won([60], [30, 30], [20] * 3) == pytest.approx(1 / 3, abs=0.03)


def test_twice_the_points_wins_about_nine_times_in_ten():
    assert share_won([50] * 4, [50] * 2) == pytest.approx(0.9, abs=0.03)


@seeded
@given(st.lists(st.integers(0, 5000), min_size=2, max_size=8), st.integers(1, 500))
def test_more_points_never_hurt(points, more):
    own, *others = points
    assert dicing.chances([own + more, *others])[0] >= dicing.chances(points)[0]
    assert dicing.winner_ko_chance(own + more, others[0]) <= dicing.winner_ko_chance(own, others[0])
    assert sum(dicing.chances(points)) == pytest.approx(1)


def test_winners_take_losses_too_and_fewer_in_an_easy_fight():
    def lost_by_winner(enemy):
        won = [each for each in outcomes([25] * 4, [enemy]) if each.winner == "s0"]
        return sum(ko.startswith("f0") for each in won for ko in each.ko) / len(won)

    assert lost_by_winner(100) > lost_by_winner(30) > 0


def test_a_loser_is_knocked_out_two_times_in_three():
    lost = [each for each in outcomes([100], [20]) if each.winner == "s0"]
    assert sum("f1-0" in each.ko for each in lost) / len(lost) == pytest.approx(2 / 3, abs=0.03)


@seeded
@given(st.lists(costs, min_size=2, max_size=4), st.data())
def test_every_figure_has_one_end_and_only_the_winner_has_anyone_standing(forces, data):
    sides = sides_of(*forces)
    count = 1 + sum(map(len, forces))
    luck = data.draw(st.lists(st.integers(1, LUCK), min_size=count, max_size=count))
    outcome, _ = dicing.settle(setup_of(sides), sides, tuple(luck))
    gone = [*outcome.ko, *outcome.retreated]
    assert len(gone) == len(set(gone))
    standing = {side for side, force in sides.items() if any(f.id not in gone for f in force)}
    assert standing == {outcome.winner}
