"""Experience, edges, scars, grudges, captives, favours and treatment."""

import pytest

from heroclix_solo.engine.battle import dicing
from heroclix_solo.engine.battle import histories as in_battle
from heroclix_solo.engine.campaign import forces
from heroclix_solo.engine.campaign.events.histories import Freed, GrudgeSettled
from heroclix_solo.engine.campaign.events.rounds import Decided
from heroclix_solo.engine.campaign.histories import EDGES_AT
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.rules import built_in_rules
from tests.support import campaign, rules_with

RED, BLUE = "Ace 30 leadership, Imp 17, Thug 6 x2", "Zed 40 leadership"


def start(*teams, **how):
    return campaign(*(teams or (RED, BLUE)), histories=True, **how)


def corner(table, winner, *marks, force="@Ace @Imp @Thug_1"):
    return table.attack("t1", "street-corner t2").play(f"field {force}").result(winner, *marks)


def history(table, name):
    return table.state.member(table.id(name)).figure.history


def names(traits):
    return [trait.name for trait in traits]


def test_only_the_turf_war_has_histories():
    presets = ("book", "fast", "endless", "turf")
    assert [each for each in presets if built_in_rules(each).house.histories] == ["turf"]
    table = corner(campaign(RED, BLUE), "t1", "ko @Imp @Zed").roll(5)
    assert history(table, "Imp") == history(table, "Thug_2")


def test_experience_is_for_taking_part_for_winning_and_for_being_best():
    table = corner(start(), "t1", "ko @Imp @Zed", "best @Ace")
    earned = {name: history(table, name).experience for name in ("Ace", "Imp", "Thug_2", "Zed")}
    assert earned == {"Ace": 3, "Imp": 2, "Thug_2": 0, "Zed": 1}


@pytest.mark.parametrize(
    ("roll", "condition", "scars", "rp"),
    [
        (2, None, 0, 0),
        (3, None, 0, 0),
        (4, "wounded", 1, 0),
        (5, "wounded", 1, 0),
        (6, "captured", 0, 0),
        *((roll, "wounded", 0, 0) for roll in range(7, 11)),
        (11, "fit", 0, 0),
        (12, "fit", 0, 17),
    ],
)
def test_each_roll_on_the_ko_table_for_a_losing_super(roll, condition, scars, rp):
    table = corner(start(), "t2", "ko @Imp").roll(roll)
    assert (table.roster("t1").get("Imp"), table.team("t1").rp) == (condition, rp)
    assert sum(len(each.history.scars) for each in table.team("t1").figures) == scars


@pytest.mark.parametrize(("winner", "who"), [("t1", "Imp"), ("t2", "Thug_1")])
def test_neither_a_winner_nor_staff_is_captured(winner, who):
    table = corner(start(), winner, f"ko @{who}").roll(6)
    assert table.roster("t1")[who.replace("_", " ")] == "wounded"


def test_a_leader_takes_a_scar_where_another_would_quit_but_never_a_second():
    table = corner(start(), "t2", "ko @Ace").roll(3)
    assert (table.team("t1").leader, len(history(table, "Ace").scars)) == (table.id("Ace"), 1)
    table = corner(start().play("set-scar @Ace badknee"), "t2", "ko @Ace").roll(3)
    assert (table.roster("t1")["Ace"], names(history(table, "Ace").scars)) == (
        "wounded",
        ["Bad knee"],
    )


@pytest.mark.parametrize(("short", "picks"), [(3, False), (2, True)])
def test_a_figure_picks_one_of_two_edges_when_its_experience_is_enough(short, picks):
    table = corner(start().play(f"set-experience @Imp {EDGES_AT[0] - short}"), "t1")
    assert (table.prompt.kind == "edge") == picks
    if picks:
        first, second = table.moves("edge")
        assert first.label != second.label
        assert names(history(table.play(second.id), "Imp").edges) == [second.label]


def test_a_figure_has_two_different_edges_and_one_scar_at_most():
    table = corner(start().play("set-experience @Thug_1 99"), "t1").until("mission")
    assert len(set(history(table, "Thug_1").edges)) == 2
    table.play("set-edge @Imp haymaker", "set-edge @Imp slippery", "set-scar @Imp shaken")
    assert "two edges" in table.refusal("set-edge @Imp wingman")
    assert "one scar" in table.refusal("set-scar @Imp jumpy")


def test_a_super_takes_its_history_to_another_team():
    table = start().play("set-edge @Imp haymaker", "set-experience @Imp 4")
    before = history(table, "Imp")
    table.play("set-state @Imp quit", "enlist t2 $Imp")
    assert "Imp" in table.roster("t2") and history(table, "Imp") == before


def test_a_grudge_is_the_last_striker_until_the_favour_is_returned():
    table = corner(start(), "t2", "ko @Imp @Zed").roll(11).to_round(2)
    assert history(table, "Imp").grudge == "Zed"
    table.attack("t1", "street-corner t2").play("field @Ace @Imp").until("briefing")
    table.play("result t1")
    assert in_battle.grudge(table.battle, table.id("Imp")) == table.id("Zed")
    table.play("ko @Zed @Imp", "confirm")
    assert (history(table, "Imp").grudge, history(table, "Zed").grudge) == ("", "Imp")
    assert len(table.happened(GrudgeSettled)) == 1


def test_two_that_ko_each_other_settle_nothing_and_each_bears_a_grudge():
    table = corner(start(), "t2", "ko @Imp @Zed", "ko @Zed @Imp")
    assert (history(table, "Imp").grudge, history(table, "Zed").grudge) == ("Zed", "Imp")
    assert not table.happened(GrudgeSettled)


def test_a_grudge_follows_a_foe_that_is_renamed():
    table = corner(start(), "t2", "ko @Imp @Zed").roll(11).to_round(2)
    assert history(table.play("rename @Zed Baron"), "Imp").grudge == "Baron"


def test_a_figure_picks_the_edge_that_it_has_earned_before_it_can_be_captured():
    table = start().play(f"set-experience @Imp {EDGES_AT[0] - 1}")
    corner(table, "t2", "ko @Imp").until("edge").play("next").roll(6)
    assert table.roster("t1")["Imp"] == "captured" and history(table, "Imp").edges


def test_a_ko_with_no_striker_makes_no_grudge():
    assert history(corner(start(), "t2", "ko @Imp"), "Imp").grudge == ""


def captured_at_the_training_complex():
    table = start(holds={"training_complex": "t2"}).attack("t1", "#training_complex")
    return table.play("field @Ace @Imp").result("t2", "ko @Imp").roll(6).to_round(2)


def test_a_captive_is_held_where_it_fell_until_its_team_wins_there():
    table = captured_at_the_training_complex()
    assert table.state.member(table.id("Imp")).held_at == table.location("training_complex").id
    table.attack("t1", "street-corner t2")
    assert "captured" in table.refusal("field @Imp")
    table.play("field @Ace").result("t1").to_round(3)
    assert table.roster("t1")["Imp"] == "captured"
    table.attack("t1", "#training_complex").result("t1")
    assert table.roster("t1")["Imp"] == "fit"
    assert [event.why for event in table.happened(Freed)] == ["won"]


def test_a_captive_goes_free_when_its_prison_is_destroyed():
    table = captured_at_the_training_complex().until("upkeep", "t2")
    assert table.play("destroy #training_complex").roster("t1")["Imp"] == "fit"


def test_winning_at_the_freezer_frees_the_frozen_but_not_those_who_fall_there():
    table = start(holds={"cryogenic_storage": "t2"}).play("set-state @Imp frozen")
    table.attack("t1", "#cryogenic_storage").result("t1", "ko @Thug_1").roll(2).until("mission")
    assert (table.roster("t1")["Imp"], table.roster("t1")["Thug 1"]) == ("fit", "frozen")


def test_the_showdown_frees_every_captive():
    table = start(showdown=1).play("set-state @Imp captured", "set-state @Thug_1 frozen")
    assert set(table.until("briefing").roster("t1").values()) == {"fit"}


def test_a_captured_leader_keeps_its_place_among_the_two_with_leadership():
    table = start("Ace 30 leadership, Two 9 leadership", BLUE, spare="Three 9 leadership")
    table.play("set-state @Ace captured")
    assert table.team("t1").leader == table.id("Two")
    assert "third" in table.refusal("enlist t1 $Three")


def test_treatment_ends_a_wound_or_a_scar_for_half_the_cost():
    table = start(rp=20).play("set-state @Imp wounded", "set-scar @Imp badknee")
    table.play("treat @Imp wound")
    assert (table.roster("t1")["Imp"], table.team("t1").rp) == ("fit", 11)
    table.play("treat @Imp scar", "set-state @Ace wounded")
    assert (history(table, "Imp").scars, table.team("t1").rp) == ((), 2)
    assert "costs 15" in table.refusal("treat @Ace wound")


def test_the_book_has_no_treatment():
    assert not campaign(RED, BLUE, rp=99).play("set-state @Imp wounded").moves("treat")


OWN_ROWS = """
[house]
histories = true
[[edges]]
name = "Twice the man"
text = "Attack twice."
worth = 100
once = true
"""


def test_a_rule_files_edge_counts_in_the_odds_and_is_ticked_off_once():
    table = campaign("Ace 40 leadership", BLUE, rules=rules_with(OWN_ROWS))
    table.play("set-edge @Ace twicetheman", "house mustering off")
    setup = forces.battle_setup(table.attack("t1", "street-corner t2").until("briefing").state)
    assert dicing.odds(setup, dicing.starters(setup))["t1"] == pytest.approx(8 / 9)
    table.fight().play("use @Ace twicetheman")
    assert "unused" in table.refusal("use @Ace twicetheman")


def test_a_rule_files_only_ko_table_holds_in_a_turf_war():
    rules = rules_with('preset = "turf"\n[[ko_table]]\nroll = "2+"\nfate = "fit"')
    assert [row.fate for row in rules.ko_table] == ["fit"]


def test_two_rows_of_a_kind_cannot_share_a_name():
    with pytest.raises(BadFile, match="also the name of row 1"):
        rules_with(OWN_ROWS + '[[edges]]\nname = "twice-the-man"\ntext = "Again."')


EVEN = ("Ace 40 leadership, Bob 30, Cat 30", "Zed 40 leadership, Yan 30, Xia 30")


def on_turf():
    return start(*EVEN).play("house turf on")


def street_of(table):
    attacks = table.until("mission", "t1").moves("attack")
    return next(c.subject for c in attacks if table.state.neighbourhood(c.subject).scenario)


def test_each_team_brings_its_best_favour_and_the_player_may_take_another():
    table = on_turf()
    favours = [area.favour for area in table.state.turf]
    assert None not in favours and len(set(favours)) == len(favours)
    table.play(*(f"set-favour {area.id} tunnels" for area in table.state.turf_of("t2")))
    table.play(f"attack {street_of(table)}").until("briefing")
    best = max(area.favour.worth for area in table.state.turf_of("t1"))
    assert table.state.engaged.side("t1").favour.worth == best
    offered = table.moves("favour")
    assert {c.label for c in offered} == {a.favour.name for a in table.state.turf_of("t1")}
    table.play(offered[-1].id)
    assert table.prompt.menus[-1].title.startswith(f"Swap {offered[-1].label} and Tunnels")
    table.play("fight")
    assert names(force.favour for force in table.battle.forces.values()) == [
        offered[-1].label,
        "Tunnels",
    ]


def test_a_rival_comes_for_its_captive_and_says_so():
    table = on_turf()
    street = street_of(table)
    table.play(f"attack {street}").result("t1", "ko @Yan").roll(6)
    table.play("hand-back t2 builder").until("briefing")
    assert table.state.engaged.neighbourhood == street
    assert any(each.reason.endswith("to free Yan.") for each in table.happened(Decided))


def test_a_rival_picks_its_own_edge_and_pays_for_treatment():
    table = start(rp=500).play("set-experience @Zed 99", "set-scar @Zed badknee")
    table.attack("t1", "street-corner t2").play("hand-back t2 builder").result("t1")
    table.until("aftermath_over").play("done").until("briefing")
    assert (len(history(table, "Zed").edges), history(table, "Zed").scars) == (2, ())
