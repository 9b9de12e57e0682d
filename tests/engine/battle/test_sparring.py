"""The sparring grid plays every scenario to an end, so that its figures can be measured again."""

import pytest

from tests.benchmarks.sparring import board as grid
from tests.benchmarks.sparring.matches import SCENARIOS, bout_of


@pytest.mark.parametrize("key", SCENARIOS)
def test_the_lines_play_each_scenario_to_an_end(key):
    for seed, players in enumerate([("lines", "hit-and-run"), ("runner", "lines")]):
        bout, by_force = bout_of(SCENARIOS[key], seed, *players)
        assert bout.play(by_force).battle.over


def test_a_wall_blocks_sight_and_movement():
    board = grid.Board(0)
    board.walls = grid.rectangle(range(2, 9), [5])
    board.open = grid.WHOLE & ~board.walls
    north, south = grid.square(5, 4), grid.square(5, 6)
    assert not grid.is_in(south, board.in_sight(north, 8))
    assert board.distances(1 << north)[south] == 8  # It is four steps to the wall's end, and back.
