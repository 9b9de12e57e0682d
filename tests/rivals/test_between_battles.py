"""Everything between battles: the draft, recruiting, Upkeep and benefits."""

import pytest

from heroclix_solo.engine.campaign.state import Permit
from heroclix_solo.engine.catalogue import Traveller
from heroclix_solo.engine.figures import Figure
from heroclix_solo.files.rules import built_in_rules
from tests.rivals.scenes import Scene, figure, member, team

FAST = built_in_rules("fast")
SUPER, TWO_STAFF = Permit("super", 1, 3), Permit("staff", 2, 3)
LEADERS = [figure(f"Leader {cost}", cost, leadership=True) for cost in range(20, 150, 5)]


def upkeep(*teams, **more):
    return Scene(*teams, phase="upkeep", **more)


def benefits(own, places, **more):
    return Scene(own, team(30), phase="benefits", places=places, rules=FAST, **more)


def test_a_raider_spends_more_on_its_leader_than_a_builder():
    def spent(runner):
        new = team(None, runner=runner, rp=150, named=False)
        scene = Scene(new, team(30), phase="leaders", round=0, stock=LEADERS)
        scene.decide()
        return scene.campaign.teams["t1"].points

    assert spent("raider") > spent("builder")


def test_it_picks_a_staff_option_that_it_owns_and_can_have():
    stock = [figure("Thug", 10, copies=3), figure("Hydra Agent", 9, copies=3)]
    scene = Scene(team(30, rp=30), team(30, staff="Goons"), phase="staff", stock=stock)
    assert scene.decide().move == ("staff", "hydra")


def test_with_no_staff_owned_it_takes_a_sidekick():
    scene = Scene(team(30, rp=30), team(30), phase="staff", stock=[figure("Partner", 28)])
    assert scene.decide().move == ("sidekick",)
    scene.decide()
    assert "Partner" in scene.roster


def test_its_first_staff_use_up_its_rp_better_than_dearest_first():
    stock = [figure("Henchman", 20), figure("Thug", 15, copies=2)]
    scene = Scene(team(30, rp=30, staff="Goons"), team(30), phase="founding", stock=stock)
    scene.decide()
    scene.decide()
    assert scene.campaign.teams["t1"].rp == 0


@pytest.mark.parametrize("whim", [0, 1, 12345])
def test_eight_rivals_take_names_with_different_initials(whim):
    scene = Scene(*(team(30, named=False) for _ in range(8)), phase="founding")
    for _ in range(8):
        scene.decide(whim)
    assert len({each.name[0] for each in scene.campaign.teams.values()}) == 8


def test_it_recruits_the_strongest_super_it_can_afford():
    stock = [figure("Cheap", 15), figure("Right", 38), figure("Dear", 41)]
    scene = upkeep(team(30, rp=40, permits=(SUPER,)), team(30), stock=stock)
    assert "40 RP" in scene.decide().reason
    assert scene.roster[1:] == ["Right"]


def test_it_gives_up_a_few_points_for_a_second_leader():
    stock = [figure("Heir", 33, leadership=True), figure("Brute", 38)]
    scene = upkeep(team(30, rp=40, permits=(SUPER,)), team(30), stock=stock)
    assert "second leader" in scene.decide().reason
    assert scene.roster[1:] == ["Heir"]


def test_it_buys_nobody_too_dear_for_any_mission():
    scene = upkeep(team(30, rp=500, permits=(SUPER,)), team(30), stock=[figure("Giant", 400)])
    assert scene.decide().move == ("done",)


def test_a_leaderless_team_saves_its_rp_for_a_leader():
    stock = [figure("Chief", 30, leadership=True), figure("Thug", 8, copies=2)]

    def roster(rp):
        unled = team(None, 10, rp=rp, staff="Goons", permits=(TWO_STAFF,), leader_lost=1)
        scene = upkeep(unled, team(30), stock=stock)
        scene.decide()
        return scene.roster[1:]

    assert (roster(29), roster(30)) == ([], ["Chief"])


def test_with_no_leader_to_be_had_it_promotes_its_best_super():
    best = member(40)
    assert upkeep(team(None, 20, best), team(30)).decide().move == ("promote", best.figure.id)


def test_the_title_passes_from_a_wounded_leader_and_only_once():
    heir = member(25, True)
    scene = upkeep(team(member(30, True, sits_out=(2,)), heir), team(30))
    assert [scene.decide().move for _ in range(2)] == [("lead", heir.figure.id), ("done",)]


@pytest.mark.parametrize(
    ("runner", "attacked", "destroyed"),
    [("raider", 0, True), ("builder", 1, False), ("avenger", 0, False), ("avenger", 1, True)],
)
def test_a_captives_fate_goes_by_temperament(runner, attacked, destroyed):
    captive, own = member(40, frozen=True, held_at="l3"), member(40, frozen=True, held_at="l3")
    jailer = team(30, own, runner=runner, attacked_by=(("t2", 1),) * attacked)
    scene = upkeep(jailer, team(30, captive), places={"cryogenic_storage": "t1"})
    while scene.prompt.team == "t1":
        scene.decide()
    assert (captive.figure.id not in scene.campaign.teams["t2"].members) == destroyed
    assert own.figure.id in scene.campaign.teams["t1"].members


def test_a_builder_lends_what_it_cannot_hold_and_takes_no_for_an_answer():
    laid_up = team(member(30, True, sits_out=(2,)), runner="builder")
    scene = upkeep(laid_up, team(100, 100), team(60), places={"training_complex": "t1"})
    assert scene.decide().move == ("lend", scene.place["training_complex"], "t2")
    assert scene.play("refuse").decide().move == ("done",)


@pytest.mark.parametrize(("kind", "answer"), [("mall", "accept"), ("training_complex", "refuse")])
def test_it_accepts_a_loan_only_of_what_it_can_use(kind, answer):
    scene = upkeep(team(30, runner=None), team(30), team(30), places={kind: "t1"}, rules=FAST)
    assert scene.play("lend", scene.place[kind], "t2").decide().move == (answer,)


def test_it_trains_the_biggest_step_that_keeps_its_leader():
    chief, small, big = (
        member(20, name == "Chief", name, "R") for name in ("Chief", "Small", "Big")
    )
    stock = [figure("Chief", 60, "E"), figure("Small", 25, "E"), figure("Big", 35, "E")]
    scene = benefits(team(chief, small, big, rp=50), {"training_complex": "t1"}, stock=stock)
    assert scene.decide().move[:3] == ("train", "l3", big.figure.id)


def test_it_tries_to_revive_its_costliest_frozen_member():
    small, big = member(20, frozen=True, held_at="l3"), member(50, frozen=True, held_at="l3")
    decision = benefits(team(30, small, big), {"cryogenic_storage": "t1"}).decide()
    assert decision.move == ("revive", "l3", big.figure.id)
    assert "17%" in decision.reason  # 10 or more on 2d6


@pytest.mark.parametrize(
    ("rp", "stock", "gain"),
    [
        (0, [figure("Star", 90), figure("Thug", 15)], "1"),
        (60, [figure("Star", 90), figure("Thug", 15)], "2"),
        (90, [figure("Star", 90), figure("Thug", 15)], "3"),
        (90, [], "1"),
    ],
)
def test_at_the_mall_it_takes_rp_when_poor_and_a_permit_when_it_can_spend(rp, stock, gain):
    scene = benefits(team(30, rp=rp, staff="Goons"), {"mall": "t1"}, stock=stock)
    assert scene.decide().move == ("gain", "l3", gain)


def test_at_the_door_it_prefers_a_sure_traveller_to_a_roll():
    visitor = Traveller("far-f1", Figure("f1", "Visitor", 45), "visitor", "visitor", "Elsewhere")
    place, stock = {"dimension_door": "t1"}, [figure("Local", 50)]
    scene = benefits(team(30, rp=50), place, stock=stock, travellers=[visitor])
    assert scene.decide().move == ("receive", "l3", "far-f1")
    assert benefits(team(30, rp=50), place, stock=stock).decide().move == ("gain", "l3", "1")


def test_it_sends_nobody_through_the_door():
    assert benefits(team(30, 20, 20), {"dimension_door": "t1"}).decide().move == ("pass",)


def drafted(runner, rp, stock):
    new = team(None, runner=runner, rp=rp, named=False)
    scene = Scene(new, team(30), phase="leaders", round=0, stock=stock)
    return scene.decide(), scene.campaign.teams["t1"].points


def test_only_a_builder_shares_out_rp_too_few_for_a_street_corners_75():
    stock = [*LEADERS, figure("Thug", 10, copies=9)]
    assert drafted("raider", 60, stock)[1] == drafted("avenger", 60, stock)[1] == 60
    assert "one strong leader" in drafted("raider", 60, stock)[0].reason
    assert drafted("builder", 60, stock)[1] <= 25
    assert drafted("raider", 100, stock)[1] <= 45


def test_its_leader_leaves_the_few_rp_that_let_one_win_buy_a_second():
    stock = [figure(f"Leader {cost}", cost, leadership=True) for cost in (24, 56, 60)]
    assert drafted("raider", 60, stock)[1] == 56  # 4 RP and a Standard Result's 20 make 24


@pytest.mark.parametrize(("heir", "kept"), [(20, 0), (25, 5), (40, 0)])
def test_its_first_staff_leave_them_too_if_a_few_are_enough(heir, kept):
    stock = [figure("Heir", heir, leadership=True), figure("Thug", 5, copies=9)]
    scene = Scene(team(30, rp=30, staff="Goons"), team(30), phase="founding", stock=stock)
    while (scene.prompt.kind, scene.prompt.team) == ("hire", "t1"):
        last = scene.decide()
    assert scene.campaign.teams["t1"].rp == kept
    assert ("second leader" in last.reason) == bool(kept)


@pytest.mark.parametrize(("others", "passes"), [((), True), ((50,), False)])
def test_the_weaker_leader_takes_the_title_while_followers_fall_short_of_75(others, passes):
    heir = member(25, True)
    move = upkeep(team(56, heir, *others), team(30)).decide().move
    assert move == (("lead", heir.figure.id) if passes else ("done",))


def test_the_title_does_not_pass_back_to_the_stronger():
    assert upkeep(team(25, member(56, True)), team(30)).decide().move == ("done",)


def test_it_picks_no_staff_that_it_would_never_afford():
    stock = [figure("Sentinel", 100, copies=2), figure("Thug", 9, copies=2)]
    scene = Scene(team(56, rp=4), team(30), phase="staff", stock=stock)
    assert scene.decide().move == ("staff", "goons")


def test_a_rich_rival_never_claims_to_spend_more_on_a_leader_than_a_mission_allows():
    decision, _ = drafted("raider", 5000, [*LEADERS, figure("Thug", 10, copies=9)])
    assert "about 200 of its 5000 RP" in decision.reason  # the Dimension Door attacker's ceiling
