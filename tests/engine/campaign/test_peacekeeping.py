"""Peacekeeping: Red and Blue are the antagonists, and Green keeps the peace."""

import pytest

from heroclix_solo.engine.campaign.briefing import briefing
from tests.support import campaign, section

RED, BLUE, GREEN = "Ace 30 leadership", "Zed 40 leadership", "Max 50 leadership"


def called(*teams):
    return campaign(*teams or (RED, BLUE, GREEN), mustering=False).attack(
        "t1", "peacekeeping t2 t3"
    )


def fighting(*teams):
    return called(*teams).fight().roll(12, 2, 2)


def winner(table):
    return table.until("summary").play("confirm").battle.outcome.winner


@section("4.06")
def test_the_antagonists_field_250_points_and_the_peacekeeper_100_all_with_leaders():
    table = called(f"{RED}, A 220, B 1", f"{BLUE}, C 210, D 1", f"{GREEN}, E 50, F 1")
    table.play("accept", "accept")
    for leader, big, small in (("Ace", "A", "B"), ("Zed", "C", "D"), ("Max", "E", "F")):
        assert "1 over" in table.refusal(f"field @{leader} @{big} @{small}")
        assert "must come" in table.refusal(f"field @{big}")
        table.play(f"field @{leader} @{big}")
    assert table.fight().battle.setup.build == 250


@pytest.mark.parametrize("answers", [["refuse"], ["accept", "refuse"]])
def test_either_team_may_refuse_and_the_caller_picks_another_mission(answers):
    table = called().play(*answers)
    assert (table.prompt.kind, table.prompt.team) == ("mission", "t1")
    assert "refused" in table.refusal("attack peacekeeping t2 t3")


@pytest.mark.parametrize(
    "correction", ["set-state @Zed wounded", "set-state @Max quit", "set-cost @Max 101"]
)
def test_all_three_need_a_fit_leader_within_the_ceiling(correction):
    table = campaign(RED, f"{BLUE}, A 1", f"{GREEN}, B 1").play(correction).until("mission", "t1")
    assert "leader" in table.refusal("attack peacekeeping t2 t3")


def test_it_takes_three_teams():
    table = campaign(RED, BLUE).until("mission")
    assert not [choice for choice in table.moves("attack") if "peacekeeping" in choice.id]


@section("4.06")
def test_an_antagonist_wins_when_the_other_is_beaten_whoever_beat_it():
    table = fighting()
    while table.battle.turn.force != "t3":
        table.idle()
    assert winner(table.play("ko @Zed")) == "t1"


@section("4.06")
def test_the_peacekeepers_win_after_fifteen_turns_even_if_wiped_out():
    table = fighting().play("ko @Max")
    assert winner(table) == "t3"
    assert table.battle.turns == {"t1": 15, "t2": 15, "t3": 0}


def test_time_is_up_when_both_antagonists_have_had_their_turns():
    table = fighting()
    assert winner(table) == "t3"
    assert table.battle.turns == {"t1": 15, "t2": 15, "t3": 14}


def test_the_peacekeepers_win_if_both_antagonists_fall_together():
    assert winner(fighting().play("ko @Ace", "ko @Zed")) == "t3"


def test_there_are_no_reinforcements_and_no_stalemate():
    table = called(f"{RED}, Imp 1", BLUE, GREEN).until("force").play("field @Ace")
    assert table.fight().roll(12, 2, 2).play("roll 3 3").prompt.kind == "leadership"
    assert "not a move" in table.refusal("stalemate")


def test_the_dice_cannot_take_the_win_from_an_antagonist_that_has_wiped_out_the_other():
    assert "one force" in fighting().play("ko @Zed").refusal("dice-out")


@section("4.06")
def test_the_winner_rolls_two_standard_results_and_both_others_are_losers():
    table = called().result("t3").roll(3, 12)
    assert [team.rp for team in table.state.teams.values()] == [15, 15, 50]


def test_only_the_caller_spends_its_mission():
    table = called().result("t3").until("aftermath_over").play("done")
    assert table.state.waiting == ("t2", "t3")


def test_the_briefing_tells_each_of_the_three_how_it_wins():
    table = campaign("A 9 leadership", "B 9 leadership", "C 9 leadership")
    said = dict(briefing(table.attack("t1", "peacekeeping t2 t3").until("briefing").state))
    assert said["Red"].endswith("To win: Beat the other antagonist.")
    assert said["Green"].endswith("To win: Let nobody else win in 15 turns.")
