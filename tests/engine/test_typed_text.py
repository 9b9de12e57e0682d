"""What the player types: a search, or one figure."""

import shlex

import pytest

from heroclix_solo.engine.catalogue import typed_entry, typed_words
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.text import matcher

NAMES = ["Ra’s al Ghul", "T'Challa", "Araña", "Spider-Man", "Iron Man", "S.H.I.E.L.D. Agent"]
NAMES += ["Death Orchid", "Thor", "Søren", "A [/"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("ra's", "Ra’s al Ghul"),
        ("GHUL ras", "Ra’s al Ghul"),
        ("tchalla", "T'Challa"),
        ("arana", "Araña"),
        ("ARAÑA", "Araña"),
        ("spiderman", "Spider-Man"),
        ("spider man", "Spider-Man"),
        ("ironman", "Iron Man"),
        ("iron-man", "Iron Man"),
        ("shield", "S.H.I.E.L.D. Agent"),
        ("thor", "Thor"),
        ("soren", "Søren"),
        ("[/", "A [/"),
    ],
)
def test_a_search_is_blind_to_accents_apostrophes_hyphens_and_case(query, found):
    assert list(filter(matcher(query), NAMES)) == [found]


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("R Toad 24", Entry("Toad", (24,), "R")),
        ("'R Toad 24'", Entry("Toad", (24,), "R")),
        ("Toad 24 rookie", Entry("Toad", (24,), "R")),
        ("'Spider-Bot 0'", Entry("Spider-Bot", (0,))),
        ("'V for Vendetta' 50", Entry("V for Vendetta", (50,))),
        ("Agent 13 40", Entry("Agent 13", (40,))),
        ("Jean Grey 31 R leadership x2", Entry("Jean Grey", (31,), "R", 2, True)),
        ("Pyro 40 fire villain", Entry("Pyro", (40,), tags=("fire",), side="villain")),
        ("'3x Thug (6) brawler'", Entry("Thug", (6,), copies=3, role="brawler")),
        ("'Thor 150 + Protected 8'", Entry("Thor", (150,), feats=8)),
        ("Ma Hunkel", Entry("Ma Hunkel")),
        ("Ma Hunkel ? V", Entry("Ma Hunkel", rank="V")),
    ],
)
def test_a_figure_is_typed_as_words_or_as_a_line_of_a_list(typed, entry):
    assert typed_entry(shlex.split(typed), cost_needed=False) == entry


@pytest.mark.parametrize("name", ["R Toad", "Agent 13", "300", 'A "B" + C, D', "[/", "V"])
def test_typed_words_read_back(name):
    entry = Entry(name, (5,), "E", 2, True, tags=("cold",), side="hero", role="support")
    assert typed_entry(typed_words(entry)) == entry


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Give a name and a cost"),
        ("Toad", "Give a name and a cost"),
        ("Toad 24 banana", "“banana” is no rank or mark"),
        ("'Toad 24, Thor 150'", "Thor 150"),
        ("Toad 100000", "A cost must be"),
        ("Toad 24 x0", "Copies must be"),
    ],
)
def test_what_is_not_one_figure_is_refused(typed, cause):
    with pytest.raises(Refused, match=cause):
        typed_entry(shlex.split(typed))
