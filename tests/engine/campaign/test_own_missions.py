"""Players' own missions, which the engine knows only as data."""

from pathlib import Path

import pytest

from heroclix_solo.engine.battle.events import WeatherRolled
from heroclix_solo.engine.campaign.forces import battle_setup
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.rules import load_rules
from tests.support import campaign, rules_with, section

ROOT = Path(__file__).parents[3]
RED, BLUE, GREEN = "Ace 30 leadership, Imp 9", "Zed 40 leadership, Ox 60, Elf 9", "Max 5 leadership"


def vault(attacker="points = 100", defender="points = 100", more=""):
    """Blue holds it."""
    text = f"""[missions.vault]
        name = "Vault"
        place = "location"
        attacker = {{ {attacker} }}
        defender = {{ {defender} }}
        {more}"""
    return campaign(RED, BLUE, rules=rules_with(text, mustering=False), holds={"vault": "t2"})


def peacekeeping(change):
    rules = rules_with(f"[missions.peacekeeping]\n{change}", mustering=False)
    return campaign(RED, BLUE, GREEN, rules=rules).attack("t1", "peacekeeping t2 t3")


@section("3.13")
def test_the_example_files_mission_is_played_through_and_pays_its_benefit():
    rules = load_rules(ROOT / "assets" / "example-rules.toml")
    table = campaign(RED, BLUE, rules=rules, holds={"docks": "t2"}).attack("t1", "#docks")
    assert (table.prompt.budget.ceiling, table.play("next").prompt.budget.ceiling) == (200, 150)
    table.play("field @Zed @Ox").fight().play("roll 2 6")
    assert table.happened(WeatherRolled)[0].names == ("Sea Mist", "Gale")
    table.until("reinforcement")
    assert table.battle.turns["t2"] == 1
    table.roll(9).play("enter")
    while table.battle.turn.force != "t1":
        table.idle()
    table.play("ko @Elf").until("summary").play("confirm")
    assert table.battle.turns == {"t1": 12, "t2": 12}
    assert table.location("docks").owner == "t1"
    table.roll(7, 11).until("benefit", "t1").play("gain #docks 1")
    assert table.team("t1").rp == 25 + 10 + 15  # the result, a round's income and the benefit


def test_no_engine_code_knows_the_example_or_a_built_in_location_by_name():
    code = "".join(p.read_text("utf-8") for p in (ROOT / "heroclix_solo/engine").rglob("*.py"))
    assert [name for name in ("docks", "cryogenic_", "training_") if name in code.lower()] == []


def test_the_attacker_may_pick_the_defenders_of_a_location():
    table = vault(defender='at_least = 45, leader = "required"').attack("t1", "#vault")
    assert (table.prompt.team, "must come" in table.refusal("field @Ox")) == ("t1", True)
    assert table.play("field @Zed @Elf").result("t1").location("vault").owner == "t1"


def test_the_attacker_may_pick_the_defenders_of_a_headquarters():
    rules = rules_with("[missions.headquarters]\ndefender.at_least = 500")
    table = campaign(RED, BLUE, rules=rules).attack("t1", "#t2").result("t1")
    assert table.to_round(2).state.winner == "t1"


def test_the_attacker_may_pick_the_other_antagonists_force():
    table = peacekeeping("defender.at_least = 45").until("briefing")
    assert table.fielded("t2") == {"Zed", "Elf"}


def test_an_attackers_leader_may_be_barred():
    table = vault(attacker='points = 100, leader = "barred"').play("set-state @Imp wounded")
    assert "nobody fit" in table.until("mission", "t1").refusal("attack #vault")
    assert table.play("set-state @Imp fit", "attack #vault").fielded("t1") == {"Imp"}


@pytest.mark.parametrize(
    ("role", "team"), [("attacker", "t1"), ("defender", "t2"), ("peacekeeper", "t3")]
)
def test_any_side_may_win_by_lasting(role, team):
    table = peacekeeping(f"{role}.wins_after = 2").fight().until("summary").play("confirm")
    assert (table.battle.outcome.winner, table.battle.turns[team]) == (team, 2)


def test_a_revival_may_need_no_roll():
    table = vault(more='freezes = true\nbenefits = [{ kind = "revive" }]')
    table.play("set-state @Ox frozen").until("benefit").play("revive #vault @Ox")
    assert (table.roster("t2")["Ox"], table.prompt.kind) == ("fit", "mission")


def test_equal_points_at_a_turn_limit_leave_the_location_with_its_holder():
    table = vault(more="turn_limit = 1").attack("t1", "#vault").fight().until("aftermath_over")
    assert (table.battle.outcome.winner, table.location("vault").owner) == (None, "t2")


def test_a_missions_own_way_to_win_holds_under_a_drawn_scenario():
    rules = rules_with("[missions.street_corner]\ndefender.wins_after = 3")
    state = campaign("A 9 leadership, B 9", "Y 9 leadership, Z 9", rules=rules)
    state = state.attack("t1", "street-corner t2").until("briefing").state
    for key, turns in (("heist", 3), ("ambush", 9)):
        drawn = evolve(state, engagement=evolve(state.engaged, scenario=key))
        setup = battle_setup(drawn)
        assert (setup.scenario.key, setup.part("t2").wins_after) == (key, turns)
