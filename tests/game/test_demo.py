from contextlib import closing

import pytest

from heroclix_solo.engine.campaign.events.missions import BattleSettled
from heroclix_solo.engine.campaign.events.rounds import Decided
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.game.demo import demo_battle, demo_campaign
from heroclix_solo.game.session import Game


def test_the_demo_battle_is_two_even_led_forces_waiting_for_the_first_card(tmp_path):
    owned = {(entry.name, entry.rank, entry.points) for entry in practice_collection()}
    with closing(demo_battle(tmp_path)) as game:
        forces = list(game.battle.forces.values())
        assert game.prompt.kind == "card"
    assert len(forces) == 2 and abs(forces[0].points - forces[1].points) <= 10
    for force in forces:
        assert any(figure.leadership for figure in force.figures)
        assert {(figure.name, figure.rank, figure.points) for figure in force.figures} <= owned


def test_each_demo_battle_has_its_own_save_and_shuffle(tmp_path):
    with closing(demo_battle(tmp_path)) as one, closing(demo_battle(tmp_path)) as two:
        assert one.path != two.path and one.header.seed != two.header.seed


@pytest.mark.parametrize("seed", range(6))
def test_the_demo_campaign_hands_over_one_healthy_team_a_few_rounds_in(tmp_path, seed):
    with closing(demo_campaign(tmp_path, seed)) as game:
        campaign, prompt = game.campaign, game.prompt
        events = {type(event) for step in game.history.journal for event in step.events}
    (own,) = (team for team in campaign.teams.values() if team.runner is None)
    assert (prompt.kind, prompt.team) == ("mission", own.id)
    assert own.members[own.leader].can_fight(campaign.round)
    assert 3 <= campaign.round <= 6 and len(campaign.standing) == len(campaign.teams)
    assert {Decided, BattleSettled} <= events
    assert campaign.turf_of(own.id) and campaign.house.opponent


def test_a_seed_gives_the_same_demo_campaign(tmp_path):
    with closing(demo_campaign(tmp_path, 7)) as one, closing(demo_campaign(tmp_path, 7)) as two:
        assert one.campaign.teams == two.campaign.teams


def test_the_demo_campaign_is_an_ordinary_save_that_plays_on(tmp_path):
    with closing(demo_campaign(tmp_path, 1)) as game:
        handed_over = game.state
        assert not game.history.can_undo
        game.play("pass")
    with closing(Game.open(game.path, tmp_path)) as again:
        assert again.state == game.state
        again.play("undo")
        assert again.state == handed_over
        again.play("overrule")
        assert again.campaign.teams[again.prompt.team].runner
