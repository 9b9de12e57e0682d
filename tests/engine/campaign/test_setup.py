"""Setting a campaign up, and the draft."""

from collections import Counter

import pytest

from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.campaign.events.members import Recruited
from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.collection import practice_collection
from tests.support import Table, campaign_beginning, entries, rules_with, section

LEADERS = "Ace 20 leadership, Zed 20 leadership, Max 20 leadership"


def drafting(collection=LEADERS, teams=2, **house):
    """At the first pick, with the teams picking in the order of their numbers."""
    table = Table(campaign_beginning(teams, rules=rules_with(**house)), entries(collection))
    return table.until("order").roll(*range(12, 12 - teams, -1))


def choosing_staff(more):
    """Team 2 is first to choose. Each has 40 RP left."""
    return drafting(f"{LEADERS}, {more}").play("recruit $Ace", "recruit $Zed")


@section("1.7", "1.72", "1.79", "2.9")
def test_the_worked_example_ends_at_5_25_and_1_rp():
    table = Table(campaign_beginning(), practice_collection()).roll(12, 2)
    assert "costs 116" in table.refusal("recruit $Batman:V")
    table.play("recruit $Kingpin:R", "recruit $Aquaman:R", "staff skrulls", "staff hydra")
    table.until("name", "t1").play("name 'Communist Mutants'")
    assert "Goons" in table.play("recruit $Hydra_Medic:V").refusal("recruit $Thug:R")
    assert table.play("recruit $Hydra_Medic:E").team("t1").rp == 5
    table.attack("t1", "street-corner t2").result("t1").roll(8)
    assert table.team("t1").rp == 25
    assert table.play("recruit $Boomerang:R").team("t1").rp == 1
    assert list(table.roster("t1")) == ["Kingpin", "Hydra Medic 1", "Hydra Medic 2", "Boomerang"]


@section("2.1")
@pytest.mark.parametrize(
    ("name", "warned"),
    [("Marvel War", True), ("the DC cup", True), ("WizKids", True), ("Marvellous Madcaps", False)],
)
def test_a_name_that_sounds_official_gets_a_warning_and_is_still_allowed(name, warned):
    assert bool(opening.name_warning(name)) == warned
    assert Table(campaign_beginning(name=name)).state.name == name


@section("2.2")
@pytest.mark.parametrize("teams", [2, 3, 8])
def test_each_team_has_a_headquarters_and_the_other_locations_are_dealt_evenly(teams):
    beginning = campaign_beginning(teams, rules=rules_with(preset="fast"))
    mall_owners = set()
    for seed in range(60):
        state = Table(beginning, seed=str(seed)).until("order").state
        homes = [p.owner for p in state.locations.values() if p.kind == "headquarters"]
        others = {p.kind: p.owner for p in state.locations.values() if p.kind != "headquarters"}
        assert homes == list(state.teams)
        assert set(others) == {"cryogenic_storage", "training_complex", "mall", "dimension_door"}
        dealt = [Counter(others.values())[team] for team in state.teams]
        assert sum(dealt) == 4
        assert max(dealt) - min(dealt) <= 1
        mall_owners.add(others["mall"])
    assert len(mall_owners) == teams


@section("2.3")
def test_each_team_starts_with_60_rp():
    assert [team.rp for team in drafting(teams=3).state.teams.values()] == [60, 60, 60]


@section("2.4", "2.6")
def test_the_highest_roll_picks_a_leader_first_ties_roll_again_and_staff_goes_in_reverse():
    table = Table(campaign_beginning(3), entries(LEADERS)).roll(7, 9, 7, 4, 11)
    asked = []
    while table.prompt.kind in ("leader", "staff"):
        asked.append(table.prompt.team)
        table.play("next")
    assert asked == ["t2", "t3", "t1", "t1", "t3", "t2"]


@section("2.4")
def test_a_leader_has_leadership_is_paid_for_and_serves_one_team():
    table = drafting(f"{LEADERS}, Imp 5")
    assert "not a move" in table.refusal("recruit $Imp")
    red = table.play("recruit $Ace").team("t1")
    assert (red.rp, red.leader) == (40, table.id("Ace"))
    assert "serves" in table.refusal("recruit $Ace")


@pytest.mark.parametrize(
    ("move", "teams", "rp"),
    [("more-rp", 3, 90), ("fewer-teams", 2, 60), ("add Max 60 leadership", 3, 60)],
)
def test_too_few_affordable_leaders_is_said_before_the_draft_and_can_be_cured(move, teams, rp):
    collection = entries("Ace 20 leadership, Zed 20 R leadership, Zed 30 E, Big 90 leadership")
    table = Table(campaign_beginning(3), collection)
    assert table.prompt.kind == "shortage"
    assert table.play(move).prompt.kind == "order"
    assert [team.rp for team in table.state.teams.values()] == [rp] * teams


def test_a_dropped_team_leaves_no_location_in_its_name():
    table = Table(campaign_beginning(3), entries("Ace 20 leadership, Zed 20 leadership"))
    table.play("set-owner #training_complex t3", "fewer-teams")
    assert {place.owner for place in table.state.locations.values()} == {"t1", "t2"}


def test_an_honorary_leader_leads_but_gives_no_order_bonus():
    table = drafting("Imp 20, Elf 20").play("honorary $Imp", "honorary $Elf")
    assert table.team("t1").leader == table.id("Imp")
    table.attack("t1", "#t2").fight().play("card @Imp", "roll 4 1")
    assert table.battle.turn.order == 4


@section("1.2")
def test_a_campaign_can_start_with_no_collection():
    table = drafting("").play("add 'Jean Grey' 31 R leadership", "recruit $Jean_Grey")
    assert (table.roster("t1"), table.team("t1").rp) == ({"Jean Grey": "fit"}, 29)


@section("2.61", "2.62", "2.63", "2.64", "2.65", "2.67", "2.68", "2.69")
@pytest.mark.parametrize(
    ("option", "figure"),
    [
        ("skrulls", "Skrull Warrior"),
        ("hydra", "Hydra Operative"),
        ("shield", "S.H.I.E.L.D. Agent"),
        *(("goons", name) for name in ("Criminal", "Lackey", "Henchman", "Thug")),
        ("sentinels", "Sentinel"),
        ("intergang", "Intergang Agent"),
        ("checkmate", "Checkmate Agent"),
        ("police", "Gotham Policeman"),
        ("police", "Metropolis SCU"),
    ],
)
def test_a_staff_option_is_free_exclusive_and_opens_its_figures(option, figure):
    table = choosing_staff(f"'{figure}' 10 x2").play(f"staff {option}")
    assert table.team("t2").rp == 40
    assert "taken by" in table.refusal(f"staff {option}")
    table.play("later").until("hire", "t2").play("recruit c4", "recruit c4")
    assert list(table.roster("t2")) == ["Zed", f"{figure} 1", f"{figure} 2"]


@section("1.2")
def test_staff_are_limited_to_the_copies_owned():
    table = choosing_staff("Thug 6 x2, Lackey 7").play("staff goons", "later").until("hire")
    assert "every copy" in table.play("recruit $Thug", "recruit $Thug").refusal("recruit $Thug")


@section("1.6")
def test_a_staff_option_may_be_put_off_to_an_upkeep_and_is_then_for_good():
    table = choosing_staff("Thug 6").play("later", "later").to_round(3).play("staff goons")
    assert table.team("t1").staff == "Goons"
    assert "not a move" in table.refusal("staff hydra")


@section("2.66")
def test_any_number_of_teams_may_take_one_sidekick_and_then_no_staff():
    table = choosing_staff("Imp 40, Elf 10, Orc 41, Thug 6").play("sidekick")
    assert "costs 41" in table.refusal("recruit $Orc")
    table.play("recruit $Elf", "sidekick", "recruit $Imp").until("upkeep")
    assert [list(table.roster(team)) for team in ("t1", "t2")] == [["Ace", "Imp"], ["Zed", "Elf"]]
    assert "not a move" in table.refusal("staff goons")


@section("2.66")
def test_sidekick_is_only_for_setup_and_only_if_one_is_affordable():
    table = drafting("Ace 20 leadership, Zed 20 leadership, Orc 41")
    assert "no super" in table.play("next", "next").refusal("sidekick")
    assert "not a move" in table.until("upkeep").refusal("sidekick")


def test_a_faction_of_the_players_own_is_one_option_however_it_is_spelt():
    ninjas = [Entry("Ninja", (9,), staff="The Hand"), Entry("Archer", (9,), staff="the hand")]
    table = drafting([*LEADERS.split(","), *ninjas]).play("next", "next", "staff thehand")
    assert "staff thehand" not in [choice.id for choice in table.moves("staff")]
    table.until("hire").play("recruit $Ninja", "recruit $Archer")
    assert len(table.happened(Recruited)) == 4


@section("2.8")
def test_teams_are_named_and_no_two_alike():
    table = drafting().until("name").play("name 'Red Scare'")
    assert "already" in table.until("name").refusal("name RED SCARE")
    assert "empty" in table.refusal("name ' '")
    assert {team.name for team in table.play("name Blue").state.teams.values()} == {
        "Red Scare",
        "Blue",
    }
