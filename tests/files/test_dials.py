"""Dials as HCRealms posts them and HCUnits stores them."""

import json

import pytest

from heroclix_solo.check import check
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.tables.reading import read_collection_file
from tests import support
from tests.files.lists import read_list


def posted(head, reach, points, *colours, damage=2):
    values = zip(colours, (8, 9, 16, damage), strict=True)
    click = "".join(f"[slot={colour}]{value}[/slot]" for colour, value in values)
    return (
        f"{head}\nTeam: [b]No Affiliation[/b]\nRange: [b]{reach} :bolt:[/b]\n"
        f"Points: [b]{points}[/b]\nKeywords: [b]Spy, Soldier[/b]\n"
        f"[dial][click]{click}[/click][click]{'[slot=ko]KO[/slot]' * 4}[/click][/dial]\n\n"
    )


def unit(name, reach, points, kind="character", rarity="common", **powers):
    return {
        "unit_id": "qq007",
        "set_id": "qq",
        "collector_number": "007",
        "name": name,
        "type": kind,
        "rarity": rarity,
        "point_values": points,
        "keywords": ["Spy"],
        "unit_range": reach,
        "dial": [{"damage_value": 2, **powers}],
    }


@pytest.mark.parametrize(
    ("reach", "colours", "damage", "role", "leads"),
    [
        (6, "gray none gray black", 3, "shooter", False),
        (0, "green green gray none", 4, "brawler", False),
        (6, "green none none gray", 3, "brawler", True),
        (2, "none none none none", 1, "brawler", False),
        (4, "none none none yellow", 2, "support", False),
        (8, "none gray none none", 1, "support", False),
        (8, "none gray none none", 3, "shooter", False),
    ],
)
def test_a_posted_dial_gives_a_role_and_leadership(reach, colours, damage, role, leads):
    text = posted("qq007 V [b]Grey Heron[/b]", reach, 70, *colours.split(), damage=damage)
    (entry,) = read_list(text).entries
    assert (evolve(entry, powers=()),) == (
        Entry(
            "Grey Heron",
            (70,),
            "V",
            1,
            leads,
            None,
            ("Spy", "Soldier"),
            None,
            "qq",
            "007",
            role=role,
        ),
    )


def test_posts_with_special_powers_and_several_costs_make_a_list_or_a_collection(tmp_path):
    plain = ["none"] * 4
    text = posted("[b]Grey Heron[/b]", 6, "70/35", *plain) + "[b](Speed) Dive:[/b] Charge.\n\n"
    text += posted("qq008 [b]Old Badger[/b]", 0, 40, *plain)
    (tmp_path / "dials.txt").write_text(text)
    for found in (read_list(text), read_collection_file(tmp_path / "dials.txt")):
        read = [(entry.name, entry.costs, entry.role) for entry in found.entries]
        assert read == [("Grey Heron", (70, 35), "shooter"), ("Old Badger", (40,), "brawler")]
        assert not found.warnings


def test_stored_units_give_figures_and_say_what_else_they_hold(tmp_path):
    units = [
        unit("Grey Heron", "6", [35, 70], rarity="veteran", damage_power="leadership"),
        unit("Old Badger", 0, [40], speed_power="charge"),
        unit("Night Nurse", 0, [20], damage_power="support"),
        unit("The Docks", None, [], "map"),
        unit("Broken", 0, ["lots"]),
    ]
    (tmp_path / "units").write_text(json.dumps(units))
    report = check(tmp_path / "units", tmp_path)
    keys = ("name", "costs", "rank", "leadership", "role", "set", "number", "tags")
    figures = json.loads(json.dumps(report.fields["figures"]))
    assert [[figure[key] for key in keys] for figure in figures] == [
        ["Grey Heron", [70, 35], "V", True, "shooter", "qq", "007", ["spy"]],
        ["Old Badger", [40], None, False, "brawler", "qq", "007", ["spy"]],
        ["Night Nurse", [20], None, False, "support", "qq", "007", ["spy"]],
    ]
    assert "Row 5 was not read: “lots” is not a cost" in report.warnings[-1]


@pytest.mark.parametrize("wrapped", ["{}", '{{"units": [{}]}}', "```json\n[{}]\n```"])
def test_a_pasted_unit_is_a_list(wrapped):
    assert read_list(wrapped.format(json.dumps(unit("Old Badger", 0, [40])))).total == 40


def test_units_that_are_cut_short_are_refused_with_the_cause():
    with pytest.raises(BadFile, match="damaged JSON"):
        read_list(json.dumps([unit("Old Badger", 0, [40])])[:-9])


def leadership_of(text):
    (entry,) = read_list(text).entries
    return entry.leadership, entry.figure("f1").starts_with_leadership


@pytest.mark.parametrize(
    ("special", "damage_powers", "has_it", "starts_with_it"),
    [
        ({"type": "trait", "powers": ["leadership"]}, ["outwit"], True, True),
        ({"type": "trait", "description": "She can use Leadership."}, [None], True, True),
        ({"type": "damage", "powers": ["leadership"]}, ["special", None], True, True),
        ({"type": "damage", "powers": ["leadership"]}, [None, "special"], True, False),
        ({"type": "trait", "description": "Foes can't use Leadership."}, [None], False, False),
        ({}, [None, None, "leadership"], True, False),
    ],
)
def test_leadership_counts_by_any_power_and_is_off_until_the_dial_shows_it(
    special, damage_powers, has_it, starts_with_it
):
    dial = [{"damage_power": power} for power in damage_powers]
    stored = unit("Grey Heron", 6, [70]) | {"special_powers": [special], "dial": dial}
    assert leadership_of(json.dumps(stored)) == (has_it, starts_with_it)


@pytest.mark.parametrize(
    ("special", "colour", "expected"),
    [
        ("(Special) Boss: [/b]Willpower, Leadership. He is in cover.", "none", (True, True)),
        ("(Damage) Boss: [/b]Grey Heron can use Leadership and Outwit.", "special", (True, True)),
        ("(Damage) Boss: [/b]Leadership.", "none", (True, False)),
        (
            "(Special) Boss: [/b]Opposing characters lose Outwit, Leadership.",
            "none",
            (False, False),
        ),
    ],
)
def test_a_posted_special_power_can_grant_leadership(special, colour, expected):
    post = posted("qq007 [b]Grey Heron[/b]", 6, 70, "none", "none", "none", colour)
    assert leadership_of(f"{post.strip()}\n[b]{special}\n") == expected


def test_a_lower_starting_line_is_another_cost_and_a_prime_is_another_figure():
    heads = {"qq007": 70, "qq007e": 50, "qq007v": 35, "qq007b": 90}
    text = "".join(posted(f"{n} [b]Grey Heron[/b]", 6, c, *["none"] * 4) for n, c in heads.items())
    assert [entry.costs for entry in read_list(text).entries] == [(70, 50, 35), (90,)]


def test_a_team_up_card_and_a_bystander_with_no_cost_are_no_figures():
    units = [
        unit("Grey Heron", 6, [70]),
        unit("Grey Heron", 6, [70]) | {"properties": ["team_up"]},
        unit("Chick", 0, [], "bystander"),
        unit("Newsboy", 0, [5], "bystander"),
    ]
    assert [entry.name for entry in read_list(json.dumps(units)).entries] == [
        "Grey Heron",
        "Newsboy",
    ]


def test_any_list_of_objects_is_a_table():
    figures = [
        {"Figure": "Otter", "pts": [30, 55], "picture": "a.png"},
        {"Figure": "Vole", "pts": 9},
    ]
    reading = read_list(json.dumps({"results": figures}))
    assert (reading.entries, reading.warnings) == (
        (Entry("Otter", (55, 30)), Entry("Vole", (9,))),
        (),
    )


def test_an_exported_team_keeps_its_name_its_equipment_and_its_sideline():
    def piece(name, **more):
        return {"unit_id": "qq1", "name": name, **more}

    gear = [piece("Net", point_value=5), piece("Oar", point_value=5)]
    team = {
        "name": "River Folk",
        "main_force": [piece("Otter", point_value=90, equipment=gear)],
        "sideline": [piece("Vole")],
        "maps": [piece("The Weir")],
    }
    reading = read_list(json.dumps(team))
    assert (reading.title, reading.cards, reading.total) == ("River Folk", 1, 100)
    assert ([entry.name for entry in reading.sideline], reading.warnings) == (["Vole"], ())


def test_leadership_on_a_later_click_starts_the_battle_switched_off(monkeypatch):
    slow = unit("Grey Heron", 6, [70]) | {"dial": [{}, {"damage_power": "leadership"}]}
    figures = [slow, unit("Old Badger", 0, [40], damage_power="leadership")]
    monkeypatch.setattr(support, "entries", lambda text: read_list(text).entries)
    table = support.battle(json.dumps(figures), json.dumps(figures))
    shown = {each.figure.name: each.showing for each in table.battle.fighters.values()}
    assert shown == {"Grey Heron": False, "Old Badger": True}
