"""A round's sequence, leaders, and how a team and a campaign end."""

import pytest

from heroclix_solo.engine.campaign.events.places import BenefitSkipped
from tests.support import campaign, section

RED, BLUE, GREEN = "Ace 30 leadership", "Zed 40 leadership", "Max 50 leadership"


def conquer(table, attacker, defender):
    table.attack(attacker, f"#{defender}").result(attacker)
    return table.until("aftermath_over").play("done")


def prompts_of_round(table):
    asked, number = [], table.state.round
    while table.state.round == number:
        asked.append((table.prompt.kind, table.prompt.team))
        table.idle()
    return asked


@section("3.1", "3.12", "3.13")
def test_a_round_is_upkeep_then_benefits_then_missions_from_the_weakest_up():
    table = campaign(BLUE, RED, holds={"mall": "t2"}, mall=True)
    assert prompts_of_round(table) == [
        ("upkeep", "t1"), ("upkeep", "t2"), ("benefit", "t2"), ("mission", "t2"), ("mission", "t1"),
    ]  # fmt: skip
    assert table.happened(BenefitSkipped)[0] == BenefitSkipped("t1", "no_location")


@section("3.13")
def test_the_order_of_missions_counts_the_wounded_but_not_the_frozen():
    table = campaign(f"{RED}, Imp 15", BLUE, "Max 20 leadership, Elf 99")
    table.play("set-state @Imp wounded", "set-state @Elf frozen").until("mission")
    assert table.state.order == ("t3", "t2", "t1")


@section("3.13")
def test_2d6_breaks_a_tie_in_the_order_of_missions_and_the_order_is_then_fixed():
    table = campaign(RED, "Zed 30 leadership", GREEN).until("order").roll(6, 6, 4, 9)
    table.play("set-cost @Max 1")
    assert prompts_of_round(table) == [("mission", "t2"), ("mission", "t1"), ("mission", "t3")]


@section("3.13")
def test_a_team_has_one_mission_a_round_and_can_be_attacked_twice():
    table = campaign(RED, BLUE, GREEN)
    for team in ("t1", "t2"):
        table.attack(team, "street-corner t3").result("tie")
    assert prompts_of_round(table) == [("aftermath_over", None), ("mission", "t3")]


@section("2.42")
def test_a_team_holds_two_figures_with_leadership_at_most():
    table = campaign(RED, BLUE, spare="Two 5 leadership, Three 5 leadership")
    assert "third figure" in table.play("enlist t1 $Two").refusal("enlist t1 $Three")
    assert table.team("t1").leader == table.id("Ace")


@section("2.44")
def test_the_title_passes_once_a_round_and_only_at_its_start():
    table = campaign(f"{RED}, Two 5 leadership", BLUE).play("lead @Two")
    assert table.team("t1").leader == table.id("Two")
    assert "once a round" in table.refusal("lead @Ace")
    assert "not a move" in table.until("mission", "t1").refusal("lead @Ace")
    assert table.to_round(2).play("lead @Ace").team("t1").leader == table.id("Ace")


@section("2.43")
def test_the_other_takes_over_at_once_when_the_leader_is_lost():
    table = campaign(f"{RED}, Two 5 leadership", BLUE)
    table.attack("t1", "street-corner t2").result("t2", "ko @Ace").roll(2)
    assert table.team("t1").leader == table.id("Two")


@section("2.43")
def test_a_team_with_no_leader_attacks_no_location_but_fights_at_the_street_corner():
    table = campaign(f"{RED}, Imp 5", BLUE, holds={"mall": "t2"}, mall=True)
    table.play("set-state @Ace eliminated").until("mission", "t1")
    assert [choice.id for choice in table.moves("attack")] == ["attack street-corner t2"]
    assert "no leader" in table.refusal("attack #mall")


@section("2.43")
def test_a_team_with_no_leader_buys_one_without_a_permit():
    table = campaign(RED, BLUE, spare="Two 25 leadership, Imp 5", rp=30)
    assert "permit" in table.play("set-state @Ace eliminated").refusal("recruit $Imp")
    red = table.play("recruit $Two").team("t1")
    assert (red.leader, red.rp) == (table.id("Two"), 5)


@pytest.mark.parametrize("asked", ["upkeep", "mission"])
def test_a_team_with_no_leader_is_told_when_it_will_disband(asked):
    table = campaign(f"{RED}, Imp 5", BLUE)
    assert "disbands" not in table.prompt.text
    table.play("set-state @Ace eliminated").until(asked, "t1")
    assert "disbands after round 4" in table.prompt.text  # three full rounds after round 1


def test_with_no_leader_to_be_had_a_member_may_lead_until_a_real_one_joins():
    table = campaign(f"{RED}, Imp 5", BLUE).play("set-state @Ace eliminated", "promote @Imp")
    assert not table.to_round(6).team("t1").disbanded
    table.play("pardon ace", "enlist t1 $Ace")
    assert table.team("t1").leader == table.id("Ace")


@section("2.43")
def test_three_full_rounds_with_no_leader_disband_a_team_and_its_locations_stand_empty():
    table = campaign(RED, BLUE, GREEN, holds={"training_complex": "t1"})
    table.play("set-state @Ace frozen")
    assert not table.to_round(4).team("t1").disbanded
    assert table.until("fallen").state.round == 4
    assert table.location("training_complex").owner is None
    table.until("mission", "t2").play("claim #training_complex")
    assert (table.location("training_complex").owner, table.prompt.team) == ("t2", "t3")


def test_a_wounded_leader_is_still_a_leader():
    table = campaign(RED, BLUE, leaderless_rounds=0).play("set-state @Ace wounded").to_round(3)
    assert table.team("t1").leader == table.id("Ace")


def test_a_dismissal_brings_no_refund_and_never_takes_the_only_leader():
    table = campaign(f"{RED}, Imp 5", BLUE).play("dismiss @Imp")
    assert (list(table.roster("t1")), table.team("t1").rp) == (["Ace"], 0)
    assert "only leader" in table.refusal("dismiss @Ace")


@section("1.6", "4.01")
def test_a_conquered_team_frees_its_members_and_staff_and_its_locations_go_to_the_conqueror():
    holds = {"training_complex": "t2", "cryogenic_storage": "t3"}
    table = campaign(RED, f"{BLUE}, Thug 6, Elf 1", GREEN, holds=holds, rp=9)
    table.play("set-state @Elf frozen", "done", "lend #training_complex t3", "accept", "done")
    conquer(table.play("lend #cryogenic_storage t2", "accept"), "t1", "t2").play("watch")
    blue = table.team("t2")
    assert (blue.disbanded, blue.rp, blue.members, table.team("t1").rp) == (True, 0, {}, 9)
    holders = [(p.kind, p.holder) for p in table.state.locations.values()]
    assert holders == [
        ("headquarters", "t1"), ("headquarters", "t3"),
        ("cryogenic_storage", "t3"), ("training_complex", "t1"),
    ]  # fmt: skip
    assert prompts_of_round(table) == [("mission", "t3")]
    table.play("staff goons", "enlist t1 $Zed", "enlist t1 $Thug")
    assert "gone for good" in table.refusal("enlist t1 $Elf")


@section("1.6")
def test_the_last_team_standing_wins():
    table = conquer(campaign(RED, BLUE), "t1", "t2")
    assert (table.prompt, table.state.winner) == (None, "t1")


def test_the_last_teams_falling_together_is_a_draw():
    table = campaign(RED, BLUE).play("set-state @Ace quit", "set-state @Zed quit").to_round(9)
    assert (table.state.over, table.state.winner, table.state.round) == (True, None, 4)


@section("1.6")
def test_a_fallen_team_may_start_again_with_a_headquarters_safe_for_two_rounds():
    table = conquer(campaign(RED, BLUE, GREEN), "t1", "t2").play("restart t2").to_round(2)
    assert (table.prompt.kind, table.prompt.team, table.team("t2").rp) == ("leader", "t2", 60)
    for number in (2, 3):
        assert "safe" in table.to_round(number).until("mission", "t1").refusal("attack #t2")
    assert table.to_round(4).attack("t1", "#t2").state.engaged.defender == "t2"


def test_a_player_who_chose_to_watch_can_still_start_again_in_a_later_round():
    table = conquer(campaign(RED, BLUE, GREEN), "t1", "t2")
    table.play("hand-back t1 builder", "hand-back t3 builder", "house safe_rounds 9", "watch")
    assert table.until("round").play("restart t2").prompt.kind == "leader"


def test_the_player_may_take_over_another_team_or_finish_when_their_own_falls():
    table = conquer(campaign(RED, BLUE, GREEN), "t1", "t2").play("hand-back t3 raider")
    offered = {menu.verb for menu in table.prompt.menus if any(menu.legal())}
    assert offered == {"restart", "take-over", "watch", "finish"}
    assert table.play("take-over t3").prompt.team == "t3"
