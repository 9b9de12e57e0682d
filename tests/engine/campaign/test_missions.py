"""Each mission's forces, reinforcements and ways to win."""

import pytest

from heroclix_solo.engine.battle.events import BattleEnded, MarkLifted
from heroclix_solo.engine.campaign.briefing import briefing
from heroclix_solo.engine.campaign.events.teams import TeamDisbanded
from tests.support import campaign, section

RED, BLUE, GREEN = "Ace 30 leadership", "Zed 40 leadership", "Max 50 leadership"
KINDS = ("cryogenic_storage", "training_complex", "mall", "dimension_door")


def war(red=RED, blue=BLUE, *others, **house):
    """Blue holds every location. Battles start with everyone on the map."""
    house = {"mall": True, "dimension_door": True, "mustering": False} | house
    return campaign(red, blue, *others, holds=dict.fromkeys(KINDS, "t2"), **house)


def at_the_table(table):
    """Red goes first, and is about to roll."""
    return table.fight().roll(12, *[2] * (len(table.battle.forces) - 1))


def rolls_by_turn(table, turns):
    """How many absent members each team rolls for, on each of its own turns. All fail."""
    rolls = {team: [0] * turns for team in table.battle.forces}
    while min(table.battle.turns.values()) < turns:
        if table.prompt.kind == "reinforcement":
            force = table.battle.turn.force
            rolls[force][table.battle.turns[force]] += 1
            table.roll(9)
        else:
            table.idle()
    return rolls


@section("4.01", "4.03", "4.04", "4.05", "4.05-door")
@pytest.mark.parametrize(
    ("target", "attacker", "led", "defender", "defender_led"),
    [
        ("#t2", 300, True, 250, True),
        ("#cryogenic_storage", 300, True, 250, False),
        ("#training_complex", 300, True, 250, True),
        ("#mall", 150, False, 150, False),
        ("#dimension_door", 200, True, 200, False),
    ],
)
def test_a_location_sets_each_sides_ceiling_and_whether_its_leader_must_come(
    target, attacker, led, defender, defender_led
):
    table = war(f"{RED}, Big {attacker - 30}, Imp 1", f"{BLUE}, Ox {defender - 40}, Elf 1")
    table.attack("t1", target)
    for must_lead, leader, big, small in (
        (led, "Ace", "Big", "Imp"),
        (defender_led, "Zed", "Ox", "Elf"),
    ):
        assert "1 over" in table.refusal(f"field @{leader} @{big} @{small}")
        assert bool(table.prompt.budget.fault([table.id(big)])) == must_lead
        table.refusal("field")
        table.play(f"field @{leader} @{big}")
    assert table.fight().battle.setup.build == attacker


@section("4.01", "4.02", "4.03", "4.04", "4.05", "4.05-door")
@pytest.mark.parametrize(
    ("target", "attacker", "defender"),
    [
        ("#t2", [0] * 5, [5] * 5),
        ("#cryogenic_storage", [0] * 5, [5] * 5),
        ("#training_complex", [0] * 5, [5] * 5),
        ("street-corner t2", [0] * 5, [0, 0, 3, 0, 0]),
        ("#mall", [0] * 5, [0, 2, 0, 2, 0]),
        ("#dimension_door", [1] * 5, [1] * 5),
    ],
)
def test_absent_members_are_rolled_for_on_the_missions_turns(target, attacker, defender):
    table = war(f"{RED}, Imp 1, Elf 1", f"{BLUE}, Ox 80, Thug 6 x4").attack("t1", target)
    corner = target.startswith("street")
    table.play(*(["field @Ox", "field @Ace"] if corner else ["field @Ace", "field @Zed"]))
    assert rolls_by_turn(at_the_table(table), 5) == {"t1": attacker, "t2": defender}


@section("4.01")
def test_a_reinforcement_comes_on_ten_or_more_beyond_the_ceiling_if_wanted():
    table = war(RED, "Zed 250 leadership, Imp 9, Elf 9, Orc 9").attack("t1", "#t2")
    at_the_table(table).until("reinforcement").roll(10).play("enter").roll(9, 12).play("decline")
    assert [f.figure.name for f in table.battle.of("t2", "map")] == ["Zed", "Imp"]


def test_a_card_in_the_deck_and_a_wounded_member_are_not_absent():
    table = war(RED, f"{BLUE}, Imp 9, Elf 9", mustering=True).play("set-state @Elf wounded")
    table.attack("t1", "#training_complex").fight().play("card @Zed", "card @Ace")
    assert table.prompt.kind == "deployment"


@pytest.mark.parametrize(
    ("target", "comes"),
    [("#t2", False), ("#cryogenic_storage", False), ("#training_complex", False), ("#mall", True)],
)
def test_the_reinforce_event_does_nothing_for_an_attacker_denied_reinforcements(target, comes):
    table = war(f"{RED}, Imp 9").attack("t1", target).play("field @Ace")
    assert (at_the_table(table).play("roll 3 3").prompt.kind == "reinforce") == comes


def test_the_reinforce_event_brings_one_absent_member_within_its_limit_and_no_stranger():
    table = war(f"{RED}, Imp 25, Orc 26").attack("t1", "street-corner t2").play("field @Ace")
    at_the_table(table).play("roll 4 4")
    assert "more than 25" in table.refusal("reinforce @Orc")
    assert "not a move" in table.refusal("add Elf 5")
    assert len(table.play("reinforce @Imp").battle.of("t1", "map")) == 2


@section("4.02")
def test_at_the_street_corner_the_attacker_picks_75_points_of_defenders_and_then_100_of_its_own():
    table = war(f"{RED}, Big 70, Imp 1", f"{BLUE}, Ox 70, Elf 5, Orc 4")
    assert table.attack("t1", "street-corner t2").prompt.team == "t1"
    assert "1 short" in table.refusal("field @Ox @Orc")
    assert "leader" in table.refusal("field @Ox @Zed")
    assert "1 over" in table.play("field @Ox @Elf").refusal("field @Ace @Big @Imp")
    assert table.play("field @Big").fielded("t1") == {"Big"}


@section("4.02")
def test_a_street_corners_defence_is_at_least_75_points_and_the_least_is_proposed():
    table = war(RED, f"{BLUE}, Thug 40 x3").attack("t1", "street-corner t2")
    assert table.prompt.budget.strength == 80
    assert "35 short of 75" in table.refusal("field @Thug_1")
    assert len(table.play("field @Thug_1 @Thug_2 @Thug_3").fielded("t2")) == 3


@pytest.mark.parametrize(
    ("blue", "wounded", "target", "ruling"),
    [
        (BLUE, "", "street-corner t2", "defends alone"),
        (f"{BLUE}, Imp 9", "", "street-corner t2", "cannot field 75 points"),
        (f"{BLUE}, Imp 9", "Zed", "#training_complex", "no fit leader"),
        ("Zed 260 leadership", "", "#training_complex", "over 250 points"),
        (BLUE, "Zed", "#t2", "wounded of Blue fight too"),
        (BLUE, "", "#cryogenic_storage", "always freezes its eliminated"),
    ],
)
def test_the_briefing_marks_each_departure_from_the_book_as_ours(blue, wounded, target, ruling):
    table = war(RED, blue)
    if wounded:
        table.play(f"set-state @{wounded} wounded")
    table.attack("t1", target).until("briefing")
    assert ruling in dict(briefing(table.state))["Our rulings"]


def test_a_battle_that_is_all_by_the_book_has_no_ruling_of_ours():
    table = campaign(RED, f"{BLUE}, Imp 80").attack("t1", "street-corner t2").until("briefing")
    assert "Our rulings" not in dict(briefing(table.state))


@pytest.mark.parametrize(("more", "defenders"), [(", Imp 9, Elf 9", {"Imp", "Elf"}), ("", {"Zed"})])
def test_under_75_points_all_but_the_leader_defend_or_else_the_leader_alone(more, defenders):
    table = war(RED, BLUE + more).attack("t1", "street-corner t2")
    assert table.fielded("t2") == defenders


@section("4.03")
def test_at_cryogenic_storage_fire_costs_double_and_cold_half_rounded_up():
    table = war(f"{RED}, Pyro 100 fire, Icy 141 cold").attack("t1", "#cryogenic_storage")
    assert "1 over" in table.refusal("field @Ace @Pyro @Icy")  # 30 + 200 + 71
    at_the_table(table.play("field @Ace @Pyro")).play("roll 6 1").until("deployment")
    assert table.play("ko @Pyro").battle.victory_points("t2") == 100


@pytest.mark.parametrize(
    ("correction", "why"), [("set-state @Ace wounded", "wounded"), ("set-cost @Ace 301", "300")]
)
def test_an_attacker_that_must_bring_its_leader_needs_it_fit_and_affordable(correction, why):
    table = war(f"{RED}, Imp 9").play(correction).until("mission", "t1")
    assert why in table.refusal("attack #training_complex")


@pytest.mark.parametrize(
    ("correction", "target", "defenders"),
    [
        ("set-state @Zed wounded", "#training_complex", {"Imp"}),
        ("set-state @Zed quit", "#t2", {"Imp"}),
        ("set-cost @Zed 251", "#training_complex", {"Zed"}),
        ("set-state @Zed wounded", "#t2", {"Zed", "Imp"}),
        ("set-state @Imp frozen", "#t2", {"Zed"}),
    ],
)
def test_a_short_handed_defender_fields_what_it_can(correction, target, defenders):
    table = war(RED, f"{BLUE}, Imp 9").play(correction).attack("t1", target).until("briefing")
    assert table.fielded("t2") == defenders


@pytest.mark.parametrize(("state", "target"), [("wounded", "#mall"), ("frozen", "#t2")])
def test_an_undefended_location_falls_with_no_battle_and_no_standard_result(state, target):
    table = war(standard_results="every_battle").play(f"set-state @Zed {state}")
    assert table.attack("t1", target).prompt.kind == "aftermath_over"
    assert (table.location("mall").owner, table.team("t1").rp) == ("t1", 0)


@section("3.2", "3.5")
def test_a_side_loses_when_everyone_is_knocked_out_or_has_retreated():
    table = at_the_table(war(RED, f"{BLUE}, Imp 9").attack("t1", "#training_complex"))
    table.play("ko @Zed", "retreat @Imp").until("summary").play("confirm")
    assert table.location("training_complex").owner == "t1"
    assert table.state.engaged.to_roll == (table.id("Zed"),)


@section("4.01")
@pytest.mark.parametrize(
    ("moves", "falls"), [(["ko @Ace", "ko @Zed"], "t2"), (["give-up t1"], None)]
)
def test_falling_together_goes_to_the_attacker_and_giving_up_to_the_defender(moves, falls):
    table = at_the_table(war().attack("t1", "#t2")).play(*moves).until("aftermath_over")
    assert [event.team for event in table.happened(TeamDisbanded)] == [falls] * bool(falls)


@section("3.51")
def test_a_stalemate_lets_each_side_add_two_absent_members_and_a_second_is_a_tie():
    table = war(f"{RED}, Thug 6 x3", f"{BLUE}, Imp 9, Elf 9").attack("t1", "#mall")
    at_the_table(table.play("field @Ace", "field @Zed @Imp")).play("retreat @Imp", "stalemate")
    assert "2 figures at most" in table.refusal("call @Thug_1 @Thug_2 @Thug_3")
    assert "not on offer" in table.play("call @Thug_1 @Thug_2").refusal("call @Imp")
    table.play("call @Elf", "ko @Thug_1", "stalemate", "confirm").roll(7)
    assert table.prompt.kind == "aftermath_over"
    assert (table.location("mall").owner, table.roster("t1")["Thug 1"]) == ("t2", "wounded")


@section("4.04", "4.05-door")
@pytest.mark.parametrize(("target", "turns"), [("#mall", 10), ("#dimension_door", 12)])
def test_the_defender_wins_by_lasting(target, turns):
    table = at_the_table(war().attack("t1", target)).until("summary").play("confirm")
    assert (table.battle.turns["t2"], table.battle.outcome.winner) == (turns, "t2")


@section("4.05-door")
def test_a_side_wins_the_door_by_holding_it_for_three_turns():
    table = at_the_table(war().attack("t1", "#dimension_door"))
    rolls_by_turn(table, 2)
    assert "3 turns" in table.refusal("objective t1")
    rolls_by_turn(table, 3)
    assert table.play("objective t1", "confirm").location("dimension_door").owner == "t1"


@pytest.mark.parametrize("way", ["table", "entered", "diced"])
def test_a_battle_played_entered_or_diced_out_leads_to_the_same_aftermath(way):
    table = war("Ace 300 leadership", "Zed 1 leadership").attack("t1", "#training_complex")
    if way == "table":
        at_the_table(table).play("give-up t2", "confirm")
    else:
        table.play(*(["dice-out"] if way == "diced" else ["result t1", "confirm"]))
    assert table.location("training_complex").owner == "t1"


def test_the_briefing_says_whom_to_fetch_the_map_the_deployment_and_how_to_win():
    table = war().play("set-map #training_complex The gym").attack("t1", "#training_complex")
    lines = dict(briefing(table.state))
    assert "Ace (30)" in lines["Red"]
    assert "Zed (40)" in lines["Blue"]
    assert (lines["Map"], "outer edge" in lines["Set-up"]) == ("The gym", True)
    assert lines["To win"] == "Beat the other side."


def test_the_default_mission_is_the_first_legal_street_corner_or_else_a_pass():
    table = war(RED, BLUE, GREEN).play("set-state @Zed wounded").until("mission", "t1")
    assert table.prompt.default == ("attack", "street-corner", "t3")
    assert table.play("set-state @Max wounded").prompt.default == ("pass",)


@pytest.mark.parametrize("first", [[], ["ko @Zed"]])
@pytest.mark.parametrize(("target", "retreats"), [("#mall", False), ("#training_complex", True)])
def test_a_lifted_ko_leaves_an_entered_loser_standing_if_it_could_be(target, retreats, first):
    table = war().attack("t1", target).until("briefing").play("result t1", *first, "lift @Zed")
    outcome = table.play("confirm").happened(BattleEnded)[-1].outcome
    zed = table.happened(MarkLifted)[-1].figure
    assert (zed in outcome.ko, zed in outcome.retreated) == (False, retreats)
