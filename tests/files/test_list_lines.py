"""One figure on one line, in the notations that players use."""

import pytest

from heroclix_solo.engine.figures import Entry
from tests.files.lists import read_list


def only(line: str) -> Entry:
    """The line's figure, read among neighbours that have costs."""
    reading = read_list(f"Wasp 30\n{line}\nToad 22")
    assert len(reading.entries) == 3, reading.lines
    return reading.entries[1]


@pytest.mark.parametrize(
    "line",
    [
        "Thor 150",
        "Thor, 150",
        "Thor,150",
        "Thor: 150",
        "Thor - 150",
        "Thor -150",
        "Thor-150",
        "Thor–150",
        "Thor — 150 pts.",
        "Thor\t150",
        "Thor | 150",
        "Thor ........ 150",
        "Thor = 150",
        "Thor (150)",
        "Thor(150pts)",
        "Thor [150 Points]",
        "Thor @ 150",
        "Thor @150",
        "Thor 150p",
        "Thor at 150 points",
        "Thor 150*",
        "Thor 150.",
        "Thor 150/75",
        "Thor\xa0150",
        "150 Thor",
        "150 - Thor",
        "150pts Thor",
        "(150) Thor",
        "[150] Thor",
        "- Thor 150",
        "* Thor 150",
        "•Thor 150",
        "2. Thor 150",
        "2) Thor 150",
        "> Thor 150",
        "**Thor** 150",
        "*Thor* - 150",
        "[*][b]Thor[/b] 150",
        "[Thor](https://example.com/units/thor042) 150",
        "ff001 Thor 150",
        "ff001 Thor (150)",
        "#042b Thor 150",
        "042 Thor 150",
        "AVAS 042 Thor 150",
        "wkM15-001 Thor 150",
        "av60042a Thor 150 Points",
        "[hot042] Thor 150",
        "Thor #42 150",
        "Thor 042 150",
        "Thor hot042 150",
        "Thor (Hammer of Thor 042) 150",
        "Thor [WizKids M16-005] 150",
        "Thor (Hammer of Thor, 150 points)",
        "Thor (Hammer of Thor 150 points)",
        "Thor - Hammer of Thor - 150",
        "Thor 150 (Hammer of Thor)",
        "Thor 150 - my main attacker",
        "Thor 150 points, the main attacker",
        "Thor 150 // range 10",
        "Thor (Infinity Gauntlet) 150",
        "Thor 150 [Infinity Gauntlet 001]",
        "Thor 150 (no feats)",
        "LE Thor 150",
        "SR Thor 150",
        "Super Rare Thor 150",
        "Prime Thor 150",
        "Chase Thor 150",
        "Thor (Prime) 150",
        "Thor LE 150",
        "Thor w/ Mjolnir 150",
        "Thor + Protected 150",
        "1x Thor 150",
        "1 Thor 150",
    ],
)
def test_a_name_and_its_cost_are_found(line):
    entry = only(line)
    assert (entry.name, entry.points, entry.copies, entry.feats) == ("Thor", 150, 1, 0)


@pytest.mark.parametrize(
    "line",
    [
        "3x Thug 6",
        "3 x Thug 6",
        "3X Thug 6",
        "3× Thug (6)",
        "3 Thug 6",
        "x3 Thug 6",
        "Thug x3 6",
        "Thug x 3 - 6",
        "Thug 6 x3",
        "Thug 6x3",
        "Thug 6 x 3",
        "Thug 6 × 3",
        "Thug 6*3",
        "Thug 3 x 6",
        "Thug 3x6",
        "Thug (x3) 6",
        "Thug (3x) 6",
        "Thug (3) 6",
        "Thug 6 (x3)",
        "Thug (6) x3",
        "Thug (6 x 3)",
        "Thug 6 pts x 3",
        "Thug x3 @ 6",
        "Thug x3 6 each",
        "Thug 6 x 3 = 18",
        "Thug 6 x 3 (18)",
        "3x Thug = 18",
        "3x Thug (6 each) 18",
        "3x Thug 18 (6 each)",
        "3x Thug 18 points total",
    ],
)
def test_copies_are_counted_at_the_cost_of_one(line):
    entry = only(line)
    assert (entry.name, entry.points, entry.copies) == ("Thug", 6, 3)


@pytest.mark.parametrize(
    "line",
    [
        "V Hawkeye 67",
        "v Hawkeye 67",
        "Vet Hawkeye 67",
        "Vet. Hawkeye 67",
        "Veteran Hawkeye 67",
        "(V) Hawkeye 67",
        "ic045 V Hawkeye 67",
        "Hawkeye V 67",
        "Hawkeye (Vet) 67",
        "Hawkeye [V] 67",
        "Hawkeye (Infinity Challenge, V) 67",
        "Hawkeye (IC Vet) 67",
        "Hawkeye – Veteran, 67 points.",
        "Hawkeye, V, 67",
        "Hawkeye 67 V",
    ],
)
def test_a_rank_is_found_on_either_side_of_the_name(line):
    entry = only(line)
    assert (entry.name, entry.rank, entry.points) == ("Hawkeye", "V", 67)


@pytest.mark.parametrize(
    "name",
    [
        "X-23",
        "X-51",
        "Weapon X",
        "Agent 13",
        "Agent 355",
        "Punisher 2099",
        "Iron Man Mark 7",
        "Iron Man Mk V",
        "Sentinel Mark V",
        "8-Ball",
        "2-Gun Kid",
        "T-800",
        "U-Go Girl",
        "E-Man",
        "E. Nigma",
        "V",
        "Superboy Prime",
        "Prime Sentinel",
        "Red Skull",
        "Silver Surfer",
        "S.H.I.E.L.D. Agent",
        "M.O.D.O.K.",
        "Captain Marvel Jr.",
        "Ra's al Ghul",
        "Cloak & Dagger",
        "Larry and Mike",
        "Iron Man / War Machine",
        "Amanda, Queen of Spies",
        "Batman: Year One",
        'Timothy "Dum Dum" Dugan',
        "The Leader",
        "Leader",
        "Resource Man",
        "Relic",
        "Power Ring",
        "May Parker",
        "Total Eclipse",
        "Team Titans Mirage",
        "Améthyste",
        "孫悟空",
        "A [/",
        "=1+1",
    ],
)
def test_an_odd_name_is_kept_whole(name):
    entry = only(f"{name} 55")
    assert (entry.name, entry.points, entry.rank, entry.copies) == (name, 55, None, 1)


@pytest.mark.parametrize(
    "line",
    [
        "Gamora 70 + Protected 8 + Loner 5",
        "Gamora 70 + Protected (8) + Loner (5) = 83",
        "Gamora 70+8+5",
        "Gamora - 70 (Godslayer - 13)",
        "Gamora 70 (Utility Belt 13)",
        "Gamora (70) w/ Protected (8), Loner (5)",
        "Gamora 70 with Protected 8 and Loner 5",
        "Gamora 70 (+ Godslayer 13)",
        "Gamora 70 equipped with Godslayer 13 pts",
        "Gamora 70\n+ Protected 8\n+ Loner 5",
        "Gamora 70\n    Godslayer 13",
        "- Gamora 70\n  - Godslayer 13",
        "Gamora 70\n  Equipment: Godslayer (13)",
        "Gamora 70\nw/ Godslayer 13",
    ],
)
def test_feats_go_to_their_bearer(line):
    entry = only(line)
    assert (entry.name, entry.points, entry.feats) == ("Gamora", 70, 13)


@pytest.mark.parametrize(
    "line", ["Cyclops 60 Leadership", "Cyclops (Leadership) 60", "Cyclops 60 (leader)"]
)
def test_leadership_is_marked(line):
    assert only(line) == Entry("Cyclops", (60,), leadership=True)


@pytest.mark.parametrize(
    ("line", "in_set", "number"),
    [
        ("ff001 Thor 150", "ff", "001"),
        ("#042b Thor 150", "", "042b"),
        ("Thor (Hammer of Thor #7) 150", "Hammer of Thor", "7"),
        ("Thor [Avengers 056] 150", "Avengers", "056"),
    ],
)
def test_the_set_and_number_are_kept(line, in_set, number):
    assert only(line) == Entry("Thor", (150,), set=in_set, number=number)
