"""Turf wars that release 2 saved part of the way through open whole, and play on to their end."""

import json
import shutil
from pathlib import Path

import pytest

from heroclix_solo.chronicle.exports import export
from heroclix_solo.engine import api
from heroclix_solo.game.session import Game
from tests.tools.record_fixtures import FIXTURES, facts


@pytest.fixture
def opened(tmp_path, quick_disk):
    def open_(name):
        recorded = FIXTURES / "format-2" / "under-way" / f"{name}.toml"
        game = Game.open(Path(shutil.copy(recorded, tmp_path)), tmp_path)
        assert facts(game) == json.loads(recorded.with_suffix(".json").read_text("utf-8"))
        return game

    return open_


def finish(game):
    """Dice out every battle that is left, and return the sides of the last."""
    while game.prompt:
        if game.prompt.kind in ("briefing", "turn"):
            engaged = game.state.engaged
            sides = {tuple(engaged.allies(team)) for team in engaged.teams}
            game.play("dice-out")
        else:
            game.play("next")
        assert not list(api.faults(game.state))
    game.close()
    again = Game.open(game.path, game.folder)
    assert again.state == game.state and game.state.winner
    assert game.state.teams[game.state.winner].name in export(again.history, "text")
    again.close()
    return sides


def test_an_old_war_plays_on_at_its_own_difficulty_to_a_showdown_of_two_sides(opened):
    game = opened("turf-mid-war")
    assert (game.state.round, game.state.house.difficulty) == (2, "normal")
    assert sum(team.wins for team in game.state.teams.values()) >= 3
    assert len(finish(game)) == 2


def test_an_old_showdown_that_has_begun_is_finished_with_each_team_for_itself(opened):
    game = opened("turf-mid-showdown")
    assert len(game.battle.setup.sides) == 3 and len(game.battle.of(None, "ko")) == 1
    assert len(finish(game)) == 3


@pytest.mark.parametrize(("asked", "sides"), [("briefing", 3), ("mission", 2)])
def test_an_old_showdown_can_be_undone_and_fought_again(opened, asked, sides):
    game = opened("turf-mid-showdown")
    while game.prompt.kind != asked:
        game.play("undo")
    assert len(finish(game)) == sides
