"""The built-in data against the rules that it states."""

import csv

import pytest

from heroclix_solo.engine.battle.setup import Reinforcements
from heroclix_solo.engine.campaign.house import HouseRules
from heroclix_solo.engine.campaign.rules import Benefit, SideRules
from heroclix_solo.engine.dice import look_up
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.staff import guess_faction
from heroclix_solo.files.rules import BUILT_IN, PRESETS, built_in_rules, load_rules

RULES = built_in_rules()
MISSIONS = RULES.missions
EACH_TURN = Reinforcements(10)


def test_the_presets_book_fast_and_endless():
    fast = HouseRules(150, 10, "every_battle", mall=True, dimension_door=True, safe_rounds=3)
    assert {name: load_rules(name).house for name in PRESETS if name != "turf"} == {
        "book": HouseRules(starting_rp=60),
        "fast": fast,
        "endless": evolve(fast, end="never"),
    }


def test_an_unknown_preset_is_refused_with_the_known_ones():
    with pytest.raises(Problem, match="book, fast, endless or turf"):
        load_rules("slow")


def test_the_built_in_file_is_a_rule_file_that_changes_nothing():
    assert load_rules(BUILT_IN) == RULES


def test_doubles_bring_rally_reinforce_or_rescue():
    rows = [look_up(RULES.charts.events, double) for double in range(1, 7)]
    assert [row.name for row in rows] == ["Rally"] * 2 + ["Reinforce"] * 2 + ["Rescue"] * 2
    assert [row.effect for row in rows] == ["none"] * 2 + ["reinforce"] * 2 + ["rescue"] * 2


def test_orders_run_from_pinned_to_masterstroke():
    rows = [look_up(RULES.charts.orders, order) for order in range(1, 10)]
    assert [(row.name, row.most_actions, row.extra_actions, row.sequence) for row in rows] == [
        ("Pinned", 1, 0, "any"),
        ("Steady", None, 0, "any"),
        ("Reckless", None, 0, "any"),
        ("Frontline Finesse", None, 0, "cheapest"),
        ("Frontline Firepower", None, 0, "costliest"),
        *[("Unrestricted Operations", None, 0, "any")] * 2,
        ("Inspired", None, 0, "any"),
        ("Masterstroke", None, 1, "any"),
    ]


def test_weather_runs_from_clear_to_fog():
    names = [look_up(RULES.charts.weather, die).name for die in range(1, 7)]
    assert names == ["Clear", "Clear", "High Winds", "Snowstorm", "Downpour", "Fog"]


def test_the_ko_table_has_a_fate_for_every_roll():
    fates = [look_up(RULES.fates, roll).fate for roll in range(2, 13)]
    assert fates == [*["eliminated"] * 2, "quits", "wavers", *["wounded"] * 6, "inspires"]


def test_standard_results_have_a_reward_for_every_roll():
    rows = [look_up(RULES.results, roll) for roll in range(2, 13)]
    assert [(row.to, row.rp, row.permit, row.count) for row in rows] == [
        ("losers", 25, "super", 1),
        ("losers", 15, None, 1),
        *[("winner", 20, "staff", 2)] * 3,
        *[("winner", 20, "super", 1)] * 4,
        ("winner", 25, "super", 1),
        ("winner", 50, "super", 1),
    ]


def test_missions_have_their_places_sources_and_results():
    assert {key: (m.place, m.rule, m.results) for key, m in MISSIONS.items()} == {
        "headquarters": ("headquarters", "4.01", 0),
        "street_corner": ("open", "4.02", 1),
        "cryogenic_storage": ("location", "4.03", 0),
        "training_complex": ("location", "4.05", 0),
        "peacekeeping": ("open", "4.06", 2),
        "mall": ("location", "Ours", 1),
        "dimension_door": ("location", "Ours", 0),
    }


def test_missions_have_their_forces_and_reinforcements():
    raid = SideRules(300, leader="required", reinforce_event=False)
    guard = SideRules(250, leader="required", reinforcements=EACH_TURN)
    antagonist = evolve(raid, points=250)
    one = Reinforcements(10, most=1)
    assert {key: (m.attacker, m.defender) for key, m in MISSIONS.items()} == {
        "headquarters": (raid, evolve(guard, wounded_fight=True)),
        "street_corner": (
            SideRules(100),
            SideRules(at_least=75, leader="barred", reinforcements=Reinforcements(10, (3,), 3)),
        ),
        "cryogenic_storage": (raid, evolve(guard, leader="optional")),
        "training_complex": (raid, guard),
        "peacekeeping": (antagonist, antagonist),
        "mall": (
            SideRules(150),
            SideRules(150, reinforcements=Reinforcements(10, (2, 4), 2)),
        ),
        "dimension_door": (
            SideRules(200, leader="required", reinforcements=one),
            SideRules(200, reinforcements=one),
        ),
    }
    assert MISSIONS["peacekeeping"].peacekeeper == evolve(raid, points=100)
    assert MISSIONS["peacekeeping"].turn_limit == 15
    door = MISSIONS["dimension_door"].scenario
    assert (door.attacker.objective_turns, door.defender.objective_turns) == (3, 3)
    assert (door.defender.wins_after, MISSIONS["mall"].scenario.defender.wins_after) == (12, 10)
    assert dict(MISSIONS["cryogenic_storage"].costs) == {"fire": 200, "cold": 50}


def test_locations_have_their_benefits():
    assert {key: m.benefits for key, m in MISSIONS.items() if m.benefits} == {
        "cryogenic_storage": (Benefit("revive", 10),),
        "training_complex": (Benefit("train"),),
        "mall": (
            Benefit("gain", rp=10),
            Benefit("gain", permit="staff"),
            Benefit("gain", 9, permit="super"),
        ),
        "dimension_door": (Benefit("gain", 7, permit="super"), Benefit("send"), Benefit("receive")),
    }


def test_the_mall_and_the_door_wait_for_their_settings():
    assert [key for key in MISSIONS if not RULES.in_play(key)] == ["mall", "dimension_door"]
    assert all(map(built_in_rules("fast").in_play, MISSIONS))


def test_the_practice_collections_staff_fall_into_the_eight_factions():
    with BUILT_IN.with_name("practice.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    guesses = {row["name"]: guess_faction(row["name"], RULES.factions) for row in rows}
    # In that file, every super is a hero or a villain, and no staff figure is either.
    assert all(bool(row["side"]) == (guesses[row["name"]] is None) for row in rows)
    assert set(guesses.values()) - {None} == {
        "Skrulls", "Hydra", "Shield", "Goons", "Sentinels", "Intergang", "Checkmate", "Police",
    }  # fmt: skip


@pytest.mark.parametrize("name", ["Super Skrull", "Bob, Agent of Hydra", "Gotham Girl"])
def test_a_named_character_is_no_staff(name):
    assert guess_faction(name, RULES.factions) is None
