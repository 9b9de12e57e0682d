"""The KO table, the Standard Results, and recruiting."""

import pytest

from heroclix_solo.engine.figures import Entry
from tests.support import campaign, entries, section

RED, BLUE = "Ace 30 leadership, Imp 17, Thug 6 x2", "Zed 40 leadership"
SPARE = "Elf 10, Orc 10, Giant 21, Lackey 1 x9"


def corner(winner, *marks, force="@Ace @Imp @Thug_1", spare=SPARE, **how):
    table = campaign(RED, BLUE, spare=spare, **how).attack("t1", "street-corner t2")
    return table.play(f"field {force}").result(winner, *marks)


def permits(table, team):
    return [(permit.kind, permit.count) for permit in table.team(team).permits]


@section("3.6")
@pytest.mark.parametrize(
    ("roll", "condition", "barred", "rp"),
    [
        (2, None, "gone for good", 0),
        (3, None, "gone for good", 0),
        (4, None, "quit", 0),
        *((roll, "wounded", "serves", 0) for roll in range(5, 12)),
        (12, "fit", "serves", 17),
    ],
)
def test_each_roll_on_the_ko_table_for_a_winner_led_throughout(roll, condition, barred, rp):
    table = corner("t1", "ko @Imp").roll(roll, 3).until("mission")
    assert (table.roster("t1").get("Imp"), table.team("t1").rp) == (condition, rp)
    assert barred in table.refusal("enlist t1 $Imp")


@section("3.6")
@pytest.mark.parametrize(
    ("winner", "marks", "force", "quits"),
    [
        ("t2", [], "@Ace @Imp", True),
        ("t1", [], "@Imp @Thug_1", True),
        ("t1", ["retreat @Ace"], "@Ace @Imp", True),
        ("t1", ["arrived @Ace"], "@Imp", True),
        ("tie", [], "@Ace @Imp", False),
    ],
)
def test_on_a_five_a_figure_quits_a_beaten_or_unled_team(winner, marks, force, quits):
    table = corner(winner, "ko @Imp", *marks, force=force).roll(5)
    assert table.roster("t1").get("Imp") == (None if quits else "wounded")


def test_a_leader_who_was_knocked_out_and_rescued_was_not_there_throughout():
    table = campaign(RED, BLUE, mustering=False).attack("t1", "street-corner t2").fight()
    table.roll(12, 2).play("ko @Ace", "roll 6 6", "ko @Imp", "give-up t2", "confirm")
    assert table.state.engaged.to_roll == (table.id("Imp"),)
    assert "Imp" not in table.roll(5).roster("t1")


@pytest.mark.parametrize(
    ("setting", "fights"),
    [("next_round", [True, False, True]), ("this_round_too", [False, False, True])],
)
def test_the_wounded_sit_out_the_next_round_or_by_house_rule_this_one_too(setting, fights):
    table = campaign(RED, "Zed 99 leadership", wounded_sit_out=setting)
    table.attack("t1", "street-corner t2").result("tie", "ko @Imp").roll(7)
    seen = []
    for number in (1, 2, 3):
        table.to_round(number).attack("t2", "street-corner t1").result("tie")
        seen.append("Imp" in table.fielded("t1"))
    assert seen == fights


@section("1.5")
def test_an_eliminated_super_is_barred_at_every_rank_but_staff_can_be_hired_anew():
    table = corner("tie", "ko @Imp", "ko @Thug_1", spare="IMP! 40 V").roll(2, 2).until("mission")
    assert "gone for good" in table.refusal("enlist t2 $IMP!")
    assert len(table.play("enlist t1 $Thug").roster("t1")) == 3


@section("1.5")
def test_a_super_is_unique_across_ranks_unless_told_apart():
    other = Entry("Imp", (20,), "E", person="Imp the younger")
    table = campaign(RED, BLUE, spare=[*entries("'i m p' 40 V x2"), other])
    assert "serves Red" in table.refusal("enlist t2 $i_m_p")
    assert "Imp" in table.play("enlist t2 $Imp:E").roster("t2")


def test_a_quitter_brings_no_refund_and_rejoins_its_old_team_only_after_the_next_round():
    table = corner("tie", "ko @Imp").roll(4)
    assert table.team("t1").rp == 0
    assert "quit" in table.to_round(2).refusal("enlist t1 $Imp")
    assert "Imp" in table.to_round(3).play("enlist t1 $Imp").roster("t1")


def test_a_rival_can_recruit_a_quitter_at_once():
    table = corner("t2", "ko @Imp").roll(4, 7).play("recruit $Imp")
    assert "Imp" in table.roster("t2")


@section("3.9", "4.02")
@pytest.mark.parametrize(
    ("roll", "winner", "loser"),
    [
        (2, (0, []), (25, [("super", 1)])),
        (3, (0, []), (15, [])),
        *((roll, (20, [("staff", 2)]), (0, [])) for roll in (4, 5, 6)),
        *((roll, (20, [("super", 1)]), (0, [])) for roll in (7, 8, 9, 10)),
        (11, (25, [("super", 1)]), (0, [])),
        (12, (50, [("super", 1)]), (0, [])),
    ],
)
def test_each_roll_on_the_standard_results(roll, winner, loser):
    table = corner("t1").roll(roll).until("aftermath_over")
    assert [(table.team(team).rp, permits(table, team)) for team in ("t1", "t2")] == [winner, loser]


@section("3.7", "3.71")
def test_a_super_permit_buys_one_affordable_super():
    table = corner("t1").roll(7)
    assert "staff permit" in table.refusal("recruit $Lackey")
    assert "costs 21" in table.refusal("recruit $Giant")
    assert table.play("recruit $Elf").team("t1").rp == 10
    table.until("upkeep", "t1").refusal("recruit $Orc")


@section("3.7", "3.72")
def test_a_staff_permit_buys_two_of_the_teams_own_staff():
    table = corner("t1", spare=f"{SPARE}, Sentinel 1").roll(5)
    assert "super permit" in table.refusal("recruit $Elf")
    assert "Sentinels staff option" in table.refusal("recruit $Sentinel")
    table.play("recruit $Lackey", "recruit $Lackey")
    assert (table.prompt.kind, table.team("t1").rp) == ("aftermath_over", 18)


def test_the_buyer_picks_one_of_several_costs():
    table = corner("t1", spare=[Entry("Hulk", (90, 15))]).roll(7)
    (cheap,) = table.moves("recruit")
    assert (table.play(cheap.id).team("t1").rp, table.team("t1").points) == (5, 59 + 15)


def test_a_permit_can_be_used_between_battles_until_the_end_of_the_next_round():
    table = corner("t1").roll(7).to_round(2).until("mission", "t1")
    assert "Elf" in [choice.label[:3] for choice in table.moves("recruit")]
    assert permits(table.to_round(3), "t1") == []


def test_the_aftermath_goes_control_ko_rolls_results_recruiting():
    table = campaign(RED, BLUE, holds={"mall": "t2"}, mall=True, spare="Pip 5")
    table.attack("t1", "#mall").result("t1", "ko @Imp", "ko @Zed")
    assert table.location("mall").owner == "t1"
    kinds = []
    for move in ("roll 4 3", "roll 4 3", "roll 4 3", "done", "done"):
        kinds.append(table.prompt.kind)
        table.play(move)
    assert kinds == ["ko_roll", "ko_roll", "standard_result", "recruit", "aftermath_over"]
