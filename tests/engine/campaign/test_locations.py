"""Benefits, freezing, training, lending and destroying."""

import pytest

from heroclix_solo.engine.campaign.events.places import BenefitSkipped
from tests.support import campaign, section

RED, BLUE, GREEN = "Ace 30 R leadership, Imp 10 R", "Zed 50 leadership", "Max 60 leadership"
CRYO, GYM = "cryogenic_storage", "training_complex"


def holding(*kinds, red=RED, **how):
    holds = dict.fromkeys(kinds, "t1")
    return campaign(red, BLUE, GREEN, holds=holds, mall=True, dimension_door=True, **how)


def with_imp_frozen(**how):
    """At the Upkeep of round 2."""
    table = holding(CRYO, **how).attack("t1", "street-corner t2")
    return table.result("tie", "ko @Imp").roll(3).to_round(2)


@section("4.03")
def test_the_holders_eliminated_members_are_frozen_and_stay_unique():
    table = with_imp_frozen()
    assert (table.roster("t1")["Imp"], table.team("t1").points) == ("frozen", 30)
    assert "serves Red" in table.refusal("enlist t2 $Imp")


@section("4.03")
@pytest.mark.parametrize(("roll", "condition"), [(9, "frozen"), (10, "fit")])
def test_the_benefit_is_one_try_at_reviving_on_ten_or_more(roll, condition):
    table = with_imp_frozen().until("benefit").play(f"revive #{CRYO} @Imp").roll(roll)
    assert (table.roster("t1")["Imp"], table.prompt.kind) == (condition, "mission")


def test_a_revival_may_not_make_a_third_figure_with_leadership():
    table = with_imp_frozen(red="Ace 30 leadership, Imp 10 leadership", spare="Two 1 leadership")
    table.play("enlist t1 $Two").until("mission")
    assert table.happened(BenefitSkipped)[-3] == BenefitSkipped("t1", "nothing_usable")


@section("4.03")
def test_the_winner_of_a_battle_there_holds_it_for_the_ko_rolls():
    table = holding(CRYO).attack("t2", f"#{CRYO}").result("t2", "ko @Zed", "ko @Imp").roll(2, 2)
    assert (table.roster("t2"), table.roster("t1")) == ({"Zed": "frozen"}, {"Ace": "fit"})


@section("4.03")
def test_the_frozen_stay_inside_when_it_changes_hands_and_the_new_holder_may_destroy_them():
    table = with_imp_frozen().attack("t2", f"#{CRYO}").result("t2").to_round(3)
    assert table.roster("t1")["Imp"] == "frozen"
    assert "not a move" in table.refusal("destroy-frozen @Imp")
    assert table.until("mission").happened(BenefitSkipped)[-3].why == "no_location"
    table.until("mission", "t2").play("destroy-frozen @Imp")
    assert "gone for good" in table.refusal("enlist t1 $Imp")


@section("4.05")
@pytest.mark.parametrize(("old", "new"), [("R", "E"), ("E", "V"), ("V", "U")])
@pytest.mark.parametrize(("cost", "price"), [(17, 7), (8, 0)])
def test_training_raises_one_rank_for_the_difference_never_below_zero(old, new, cost, price):
    table = holding(GYM, red=f"Ace 30 leadership, Imp 10 {old}", spare=f"Imp {cost} {new}", rp=7)
    table.until("benefit").play(f"train #{GYM} @Imp $Imp:{new}")
    imp = table.state.member(table.id("Imp")).figure
    assert (imp.rank, imp.points, table.team("t1").rp) == (new, cost, 7 - price)
    assert table.prompt.kind == "mission"


@section("4.05")
def test_training_skips_no_rank_and_needs_the_rp_and_a_free_figure():
    red = "Ace 30 R leadership, Imp 10 R, Thug 6 R, Thug 8 E, Elf 1 R"
    table = holding(GYM, red=red, spare="Imp 11 V, Ace 38 E leadership, Elf 1 E", rp=7)
    table.until("benefit")
    assert "not a move" in table.refusal(f"train #{GYM} @Imp $Imp:V")
    assert "costs 8" in table.refusal(f"train #{GYM} @Ace $Ace:E")
    assert "every copy" in table.refusal(f"train #{GYM} @Thug_1 $Thug:E")


@section("4.05")
def test_training_warns_before_it_costs_the_team_its_leader():
    table = holding(GYM, spare="Ace 30 E").until("benefit")
    (choice,) = table.moves("train")
    assert "no longer lead" in choice.warning
    assert table.play(choice.id).team("t1").leader is None


def test_training_refuses_a_third_figure_with_leadership():
    table = holding(GYM, "mall", red=f"{RED}, Two 1 leadership", spare="Imp 10 E leadership")
    assert "third figure" in table.until("benefit").refusal(f"train #{GYM} @Imp $Imp:E")


@section("3.12", "4.04", "4.05-door")
@pytest.mark.parametrize(
    ("move", "rolls", "rp", "permits"),
    [
        ("gain #mall 1", [], 10, []),
        ("gain #mall 2", [], 0, [("staff", 1)]),
        ("gain #mall 3", [8], 0, []),
        ("gain #mall 3", [9], 0, [("super", 1)]),
        ("gain #dimension_door 1", [6], 0, []),
        ("gain #dimension_door 1", [7], 0, [("super", 1)]),
    ],
)
def test_a_team_takes_one_benefit_of_the_mall_or_the_door(move, rolls, rp, permits):
    table = holding("mall", "dimension_door").until("benefit").play(move).roll(*rolls)
    red = table.until("mission").team("t1")
    assert (red.rp, [(permit.kind, permit.count) for permit in red.permits]) == (rp, permits)
    assert [event.team for event in table.happened(BenefitSkipped)] == ["t2", "t3"]


@section("4.05-door")
def test_only_a_fit_member_who_is_not_the_leader_goes_through_the_door_and_for_good():
    table = holding("dimension_door", red=f"{RED}, Elf 1").play("set-state @Elf wounded")
    (choice,) = table.until("benefit").moves("send")
    assert choice.subject == table.id("Imp")
    assert "gone for good" in table.play(choice.id).refusal("enlist t2 $Imp")


@section("4.0")
def test_the_owner_may_destroy_a_location_but_never_a_headquarters():
    table = holding(GYM)
    assert "not a move" in table.refusal("destroy #t1")
    assert "not a move" in table.refusal("destroy #mall")
    assert GYM not in [p.kind for p in table.play(f"destroy #{GYM}").state.locations.values()]


def test_destroying_names_those_frozen_inside_and_asks_first():
    table = with_imp_frozen().play(f"destroy #{CRYO}")
    assert "Imp" in table.prompt.text
    assert table.play("next").roster("t1")["Imp"] == "frozen"
    assert "gone for good" in table.play(f"destroy #{CRYO}", "confirm").refusal("enlist t1 $Imp")


@section("4.0")
def test_a_borrower_alone_uses_a_location_for_one_round_and_cannot_pass_it_on():
    table = holding("mall").play("lend #mall t2", "accept", "done")
    assert not table.moves("lend") + table.moves("destroy")
    assert table.until("benefit").prompt.team == "t2"
    assert "lender" in table.until("mission", "t1").refusal("attack #mall")
    assert table.to_round(2).location("mall").holder == "t1"
    assert "two rounds running" in table.refusal("lend #mall t3")
    assert table.to_round(3).play("lend #mall t3", "accept").location("mall").holder == "t3"


@section("4.0")
def test_a_borrower_defends_a_location_and_may_lose_it():
    table = holding(GYM).play(f"lend #{GYM} t2", "accept").attack("t3", f"#{GYM}")
    assert table.state.engaged.defender == "t2"
    assert table.result("t3").to_round(2).location(GYM).owner == "t3"


def test_a_loan_needs_three_teams_a_willing_ally_and_no_headquarters():
    assert "no allies" in campaign(RED, BLUE, holds={GYM: "t1"}).refusal(f"lend #{GYM} t2")
    table = holding(GYM)
    assert "not a move" in table.refusal("lend #t1 t2")
    assert table.play(f"lend #{GYM} t2", "refuse").location(GYM).holder == "t1"


def test_a_borrower_cannot_destroy_the_frozen():
    table = with_imp_frozen().play(f"lend #{CRYO} t2", "accept", "done")
    assert "borrower" in table.refusal("destroy-frozen @Imp")
