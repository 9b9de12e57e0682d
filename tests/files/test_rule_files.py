"""What a rule file can change, and the forms in which people save one."""

import re
from pathlib import Path

import pytest

from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.setup import Reinforcements
from heroclix_solo.engine.campaign.house import HOUSE_RULES
from heroclix_solo.engine.campaign.rules import Benefit, Fate, Mission, SideRules
from heroclix_solo.engine.dice import look_up
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.staff import guess_faction
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.rules import (
    PRESETS,
    built_in_rules,
    load_rules,
    looks_like_rules,
    read_rules,
)
from heroclix_solo.files.rules.starter import write_starter

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "assets" / "example-rules.toml"
PAGES = (f"heroclix_solo/manual/{page}.md" for page in ("house-rules", "scenarios", "opponent"))
MANUAL = "".join((ROOT / page).read_text(encoding="utf-8") for page in PAGES)
BOOK = built_in_rules()


def read(text):
    return read_rules(text, "mine.toml")


def test_a_file_holds_only_what_differs_from_its_preset():
    fast = built_in_rules("fast")
    rules = read('preset = "Fast"\n[house]\nincome = 5\nmall = "out"\nsets = ["A, B", "C"]')
    house = evolve(fast.house, income=5, mall=False, sets=("A, B", "C"))
    assert rules == evolve(fast, house=house)
    assert read("") == BOOK


@pytest.mark.parametrize("roll", ['"2-4"', '"2 – 4"', '"2 to 4"', '"2, 3, 4"', "[4, 2, 3]"])
def test_a_chart_replaces_the_built_in_one_however_its_rolls_are_written(roll):
    rules = read(f'ko_table = [{{roll = "5+", fate = "fit"}}, {{roll = {roll}, fate = "quits"}}]')
    fates = (Fate(2, 4, "quits"), Fate(5, 12, "fit"))
    assert rules == evolve(BOOK, fates=fates, history_fates=fates)


def test_one_row_may_cover_results_that_lie_apart():
    rules = read('weather = [{roll = "1, 6", name = "Hail"}, {roll = "2-5", name = "Sun"}]')
    names = [look_up(rules.charts.weather, die).name for die in range(1, 7)]
    assert names == ["Hail", "Sun", "Sun", "Sun", "Sun", "Hail"]


def test_staff_factions_and_words_are_added_to_the_built_in_ones():
    factions = read('[staff]\n"A.I.M." = []\ngoons = "Mook"').factions
    guesses = [guess_faction(name, factions) for name in ("AIM Medic", "Mook", "Thug")]
    assert guesses == ["A.I.M.", "Goons", "Goons"]


def test_a_changed_mission_keeps_the_rest_and_becomes_a_house_rule():
    old = BOOK.missions["mall"]
    rules = read(
        "[missions.mall]\ndefender.reinforcements.roll = '8+'\ndefender.wins_after = false"
    )
    defender = SideRules(150, reinforcements=Reinforcements(8, (2, 4), 2))
    scenario = Scenario(deployment=old.scenario.deployment)
    changed = evolve(old, defender=defender, scenario=scenario, rule="House")
    assert rules.missions == BOOK.missions | {"mall": changed}


def test_a_file_cannot_credit_its_mission_to_the_source():
    assert read('[missions.mall]\nrule = "4.04"\nresults = 2').missions["mall"].rule == "House"


def test_a_ceiling_takes_the_place_of_a_least_total():
    side = read("missions.street_corner.defender.points = 90").missions["street_corner"].defender
    assert (side.points, side.at_least) == (90, None)


def test_costs_change_tag_by_tag():
    rules = read("[missions.cryogenic_storage]\ncosts = { fire = 100, Robot = 75 }")
    assert rules.missions["cryogenic_storage"].costs == (("cold", 50), ("robot", 75))


def test_the_example_adds_the_docks_and_changes_the_weather():
    rules = load_rules(EXAMPLE)
    assert list(rules.missions) == [*BOOK.missions, "docks"]
    assert evolve(rules.missions["docks"], table_map="", scenario=Scenario()) == Mission(
        "The Docks",
        "location",
        SideRules(200, leader="required"),
        SideRules(150, reinforcements=Reinforcements(9, (2, 4, 6), 2)),
        results=1,
        turn_limit=12,
        benefits=(Benefit("gain", rp=15), Benefit("gain", 8, permit="staff", count=2)),
    )
    assert look_up(rules.charts.weather, 6).name == "Gale"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    text = EXAMPLE.read_text(encoding="utf-8").replace("The Docks", "Café “Noir”")
    path = tmp_path / "mine.txt"
    path.write_bytes(text.replace("\n", newline).encode(encoding))
    assert load_rules(str(path)) == read(text)


def test_text_copied_from_a_web_page_reads_as_it_looks():
    assert read("```toml\n\u200b[house]\nincome\u00a0= 3\n```\n").house.income == 3


def test_control_characters_are_stripped_raw_or_escaped():
    rules = read('[missions.mall]\nname = "A\x1b[1m\\u001b[2J\\u202e\\nB"')
    assert rules.missions["mall"].name == "A[2J B"  # a colour code goes whole


@pytest.mark.parametrize("example", re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL))
def test_every_example_in_the_manual_loads_and_changes_something(example):
    assert looks_like_rules(example)
    assert read(example) != BOOK


def test_the_manual_names_every_preset_setting_and_mission():
    assert [
        key for key in [*PRESETS, *HOUSE_RULES, *BOOK.missions] if f"`{key}`" not in MANUAL
    ] == []


@pytest.fixture
def starter(tmp_path):
    path = tmp_path / "new" / "rules.toml"
    write_starter(path)
    return path.read_text(encoding="utf-8")


def test_the_starter_changes_nothing_and_follows_its_preset(starter):
    assert looks_like_rules(starter)
    assert read(starter) == BOOK
    assert read(starter.replace('preset = "book"', 'preset = "fast"')) == built_in_rules("fast")


def test_a_chart_can_be_typed_over_in_the_starter(starter):
    assert read(starter.replace('"Pinned"', '"Stunned"')).charts.orders[0].name == "Stunned"


def test_every_example_in_the_starter_works_once_its_mark_is_removed(starter):
    rules = read(re.sub(r'(?m)^# (?=\[|[\w."]+ = )', "", starter))
    assert (rules.house, rules.fates, rules.results) == (BOOK.house, BOOK.fates, BOOK.results)
    assert rules.missions["bank"].benefits == (Benefit("gain", rp=15),)


def test_the_starter_never_overwrites(tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text("mine")
    with pytest.raises(BadFile, match="already exists"):
        write_starter(path)
    with pytest.raises(BadFile, match="cannot be written"):
        write_starter(path / "inside.toml")
    assert path.read_text() == "mine"


@pytest.mark.parametrize(
    "text",
    [
        "preset = “fast”",
        "\ufeff[house]\r\nincom = 3",
        "starting_rp = 100",
        "[[ordres]]\nroll = 1",
        "[staff]\nAIM = []",
        "missions.mall.results = 2",
    ],
)
def test_a_rule_file_is_recognised_even_with_mistakes(text):
    assert looks_like_rules(text)


@pytest.mark.parametrize(
    "text",
    [
        'format = 1\ngame = "campaign"\n[[step]]\n[step.events.house]\nincome = 0',
        '[[figure]]\nname = "Thug"\nstaff = "Goons"\nset = "IC"',
        "[Staff]\nThug = 6\nBatman [V] 116\nTotal = 122",
        "name,points,staff\nThug,6,Goons",
        "",
    ],
)
def test_saves_collections_and_lists_are_not_taken_for_rules(text):
    assert not looks_like_rules(text)


def test_a_file_changes_one_scenario_and_adds_another():
    mine = '[scenarios.siege]\nname = "Siege"\ndefender = { arrives = "whole", wins_after = 5 }'
    scenarios = read(f"scenarios.centre.both.objective_count = 6\n{mine}").charts.scenarios
    centre, old = scenarios[1], BOOK.charts.scenarios[1]
    assert centre.attacker == centre.defender == evolve(old.attacker, objective_count=6)
    assert (len(scenarios), scenarios[-1].key, scenarios[-1].defender.wins_after) == (
        11,
        "siege",
        5,
    )


def test_a_row_in_the_words_of_a_built_in_one_binds_the_opponent_as_that_does():
    steady = f'[[orders]]\nroll = "1-8"\nname = "S"\ntext = "{BOOK.charts.orders[1].text}"\n'
    orders = read(steady + '[[orders]]\nroll = 9\nname = "Steady"').charts.orders
    assert [row.pushing for row in orders] == ["never", "any"]
