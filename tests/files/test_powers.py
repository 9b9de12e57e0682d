"""Powers from lists, tables and dials, and in the kept collection."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heroclix_solo.engine.catalogue import typed_entry, typed_words
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Entry, Figure, Roster
from heroclix_solo.engine.powers import POWERS, known_powers
from heroclix_solo.files.collection import load_collection, merged, read_any_file, save_collection
from heroclix_solo.files.lists.reading import by_name
from heroclix_solo.files.lists.team_list import read_list, write_list
from heroclix_solo.files.saves.codec import from_plain
from heroclix_solo.files.tables.table import write_csv

BOTH = ("charge", "outwit")


def imported(tmp_path, text):
    path = tmp_path / "figures.txt"
    path.write_text(text, encoding="utf-8")
    return read_any_file(path)


@pytest.mark.parametrize(
    "line",
    [
        "Thor 150 [powers: charge, outwit]",
        "Thor [Powers: OUTWIT; Charge] 150",
        "- V Thor (150) [powers:charge outwit]",
        "Thor 150 [power: charge] [power: outwit]",
        "Thor 150 + Protected 8 [powers: charge and outwit]",
    ],
)
@pytest.mark.parametrize("rest", ["", "\nWasp 40", ", Wasp 40"])
def test_a_list_gives_powers(line, rest):
    reading = read_list(line + rest, {})
    assert (reading.entries[0].name, reading.entries[0].powers) == ("Thor", BOTH)
    assert not reading.warnings


def test_an_unknown_power_is_named_with_the_nearest_even_if_the_total_is_right():
    reading = read_list("Thor 150 [powers: charge, outwitt]\nWasp 40\nTotal: 190", {})
    assert reading.entries[0].powers == ("charge",)
    assert reading.warnings == ("Line 1: “outwitt” is no standard power. Did you mean Outwit?",)
    with pytest.raises(Refused, match="Did you mean Perplex"):
        typed_entry(["Thor 150 [powers: perplx]"])


def test_an_owned_figure_brings_its_powers_unless_the_list_gives_its_own():
    owned = by_name([Entry("Thor", (150,), powers=BOTH)])
    reading = read_list("Thor 150\nThor 150 [powers: quake]\nThor 90", owned)
    assert [entry.powers for entry in reading.entries] == [BOTH, ("quake",), ()]
    leader = Entry("Wasp", (40,), leadership=True, powers=("leadership",))
    assert read_list("Wasp 40", by_name([leader])).entries == (leader,)


@given(st.sets(st.sampled_from(list(POWERS)), max_size=6).map(known_powers))
def test_powers_that_are_written_read_back(powers):
    entry = Entry("Thor", (150,), leadership="leadership" in powers, powers=powers)
    assert read_list(write_list(Roster("A", (entry,))), {}).entries == (entry,)
    assert typed_entry(typed_words(entry)) == entry


def test_a_column_gives_powers_and_leadership(tmp_path):
    rows = 'Thor,150,"Running Shot; prob, Leadership"\nWasp,40,n/a\nToad,20,Leap/Climb; Stelth'
    found = imported(tmp_path, f"Name,Points,Powers\n{rows}\n")
    assert [(entry.powers, entry.leadership) for entry in found.entries] == [
        (("running_shot", "probability_control", "leadership"), True),
        ((), False),
        (("leap_climb",), False),
    ]
    assert found.warnings == ("Row 4: “Stelth” is no standard power. Did you mean Stealth?",)


def test_a_posted_dial_gives_its_first_click_and_its_traits(tmp_path):
    click = "[click][slot=black]8[/slot][slot=none]9[/slot][slot=dblue]16[/slot][slot={}]2[/slot]"
    dial = f"[dial]{click.format('brown')}[/click]{click.format('black')}[/click][/dial]"
    trait = "(Trait) Quick: Sidestep. Opposing figures can't use Charge."
    found = imported(tmp_path, f"qq001 Moth\nRange: 4\nPoints: 50\n{dial}\n{trait}\n")
    assert found.entries[0].powers == ("sidestep", "stealth", "mastermind", "perplex")


def test_a_special_power_counts_only_if_the_first_click_shows_it(tmp_path):
    unit = {
        "unit_id": "qq001",
        "name": "Moth",
        "point_values": [50],
        "dial": [{"speed_power": "special", "attack_power": "blades_claws_fangs"}],
        "special_powers": [
            {"type": "speed", "powers": ["charge", "flurry"]},
            {"type": "damage", "powers": ["outwit"]},
        ],
    }
    found = imported(tmp_path, json.dumps([unit]))
    assert found.entries[0].powers == ("flurry", "charge", "blades_claws_fangs")


def test_powers_outlast_an_export_an_import_without_them_and_the_kept_file(tmp_path):
    owned = (Entry("Thor", (150,), powers=BOTH),)
    assert imported(tmp_path, write_csv(owned)).entries == owned
    assert merged(owned, [Entry("Thor", (150,))]) == owned
    path = tmp_path / "collection.toml"
    save_collection(path, owned)
    assert load_collection(path) == owned
    assert path.read_text().startswith("format = 2")  # which earlier releases refuse as newer


def test_a_save_refuses_a_power_that_does_not_exist():
    with pytest.raises(ValueError, match="not a standard power"):
        from_plain({"id": "f1", "name": "Thor", "powers": ["flight"]}, Figure)
