"""Every house-rule setting, changed by a move and seen in play."""

import re
from pathlib import Path

import pytest

from heroclix_solo.engine.battle import orders
from heroclix_solo.engine.battle.length import turn_limit
from heroclix_solo.engine.campaign.events.missions import ResultRolled
from heroclix_solo.engine.campaign.events.rounds import HouseRuleChanged
from heroclix_solo.engine.campaign.events.teams import TeamRestarted
from heroclix_solo.engine.campaign.house import HOUSE_RULES
from heroclix_solo.engine.figures import Entry
from tests.support import Table, campaign, campaign_beginning, section

RED, BLUE, GREEN = "Ace 30 leadership hero", "Zed 40 leadership", "Max 50 leadership"


def changed(*settings, teams=(RED, BLUE), **how):
    return campaign(*teams, **how).play(*(f"house {setting}" for setting in settings))


def test_every_setting_is_tested_here_or_with_the_turf_war():
    names = (Path(__file__).name, "test_turf.py", "test_showdown.py")
    text = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in names)
    tested = re.findall(r'"(?:house |f")?(\w+) [\w{]', text)
    assert set(tested) >= HOUSE_RULES.keys()


@section("1.1")
def test_a_change_is_a_logged_step():
    assert [event.value for event in changed("income 7").happened(HouseRuleChanged)] == ["7"]


def test_starting_rp():
    table = Table(campaign_beginning()).play("house starting_rp 150").until("order")
    assert [team.rp for team in table.state.teams.values()] == [150, 150]


def test_income_is_paid_every_round():
    assert changed("income 10").to_round(3).team("t2").rp == 20


@pytest.mark.parametrize(("value", "rolls"), [("mission", 0), ("every_battle", 1)])
def test_standard_results_may_follow_every_battle(value, rolls):
    table = changed(f"standard_results {value}", holds={"training_complex": "t2"})
    table.attack("t1", "#training_complex").result("t1").until("aftermath_over")
    assert len(table.happened(ResultRolled)) == rolls


@pytest.mark.parametrize("setting", ["mall on", "dimension_door on"])
def test_the_mall_and_the_door_are_out_until_let_in(setting):
    kind = setting.split()[0]
    assert kind not in [place.kind for place in changed().state.locations.values()]
    table = changed(setting).until("mission", "t1").play(f"claim #{kind}", f"house {kind} off")
    assert "leave it out" in table.refusal(f"attack #{kind}")


def test_a_headquarters_is_safe_for_the_first_rounds():
    table = changed("safe_rounds 3").to_round(3).until("mission", "t1")
    assert "safe" in table.refusal("attack #t2")
    assert table.to_round(4).attack("t1", "#t2").prompt.kind == "briefing"


def test_the_wounded_may_sit_out_this_round_too():
    table = changed("wounded_sit_out this_round_too").attack("t1", "street-corner t2")
    table.result("tie", "ko @Ace").roll(7).until("mission", "t2")
    assert "nobody fit" in table.refusal("attack street-corner t1")


@pytest.mark.parametrize("rounds", [0, 1, 5])
def test_a_team_lasts_the_set_number_of_full_rounds_without_a_leader(rounds):
    table = changed(f"leaderless_rounds {rounds}").play("set-state @Ace quit").to_round(9)
    assert (table.state.winner, table.state.round) == ("t2", 1 + rounds)


def test_permits_may_last_for_this_aftermath_only():
    table = (
        changed("permits_last aftermath", spare="Pip 5")
        .attack("t1", "street-corner t2")
        .result("t1")
        .roll(7)
    )
    assert table.team("t1").permits
    assert not table.play("done").team("t1").permits


@pytest.mark.parametrize(
    ("rp", "holds", "winner"),
    [(0, "t1", "t2"), (11, "t2", "t1"), (10, "t1", "t1"), (10, "none", None)],
)
def test_a_fixed_length_goes_to_roster_points_plus_rp_and_then_locations(rp, holds, winner):
    table = changed("end rounds", "rounds 2", holds={"training_complex": holds})
    state = table.play(f"set-rp t1 {rp}").to_round(9).state
    assert (state.over, state.round, state.winner) == (True, 2, winner)


@pytest.mark.parametrize(("value", "restarts"), [("never", 1), ("last_standing", 0)])
def test_app_run_teams_restart_only_if_the_campaign_never_ends(value, restarts):
    table = changed(f"end {value}", teams=(RED, BLUE, GREEN)).attack("t1", "#t2").result("t1")
    table.play("hand-back t2 raider").to_round(2)
    assert len(table.happened(TeamRestarted)) == restarts


def test_the_battle_options_reach_the_table():
    table = changed("mustering off", "combat_events off", "weather on", "edition modern")
    table.attack("t1", "street-corner t2").fight()
    assert (table.prompt.kind, table.battle.deck) == ("weather", [])
    table.roll(7, 12, 2).play("roll 3 3")
    assert (table.battle.turn.event, orders.actions(table.battle)) == ("", 3)


def test_an_evening_gives_each_force_ten_turns_and_the_book_has_no_limit():
    for length, turns in (("evening", 10), ("full", None)):
        table = changed("mustering off", f"length {length}")
        table.attack("t1", "street-corner t2").fight()
        assert turn_limit(table.battle) == turns


def test_histories_give_experience_for_taking_part_and_the_book_gives_none():
    for switch, earned in (("on", 1), ("off", 0)):
        table = changed(f"histories {switch}").attack("t1", "street-corner t2").result("t1")
        (loser,) = table.to_round(2).team("t2").members.values()
        assert loser.figure.history.experience == earned


@section("1.1")
def test_a_campaign_may_be_limited_to_some_sets():
    spare = [Entry("Imp", (5,), set="Hypertime"), Entry("Elf", (5,), set="Xplosion")]
    table = changed("sets hypertime", spare=spare).play("enlist t1 $Imp")
    assert "its set" in table.refusal("enlist t1 $Elf")


@section("1.1")
def test_heroes_and_villains_may_be_kept_apart():
    table = changed("sides_apart on", spare="Imp 5 villain")
    assert "kept apart" in table.refusal("enlist t1 $Imp")
    assert "Imp" in table.play("house sides_apart off", "enlist t1 $Imp").roster("t1")
