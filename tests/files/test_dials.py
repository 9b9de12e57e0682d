"""Dials as HCRealms posts them and HCUnits stores them."""

import json

import pytest

from heroclix_solo.check import check
from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.tables import read_collection_file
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
    assert read_list(text).entries == (
        Entry(
            "Grey Heron",
            (70,),
            "V",
            1,
            leads,
            None,
            ("spy", "soldier"),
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
    assert [[figure[key] for key in keys] for figure in report.fields["figures"]] == [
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
