"""The reader accounts for every word: a list reads right, or it gets a warning."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.lists.reading import by_name
from heroclix_solo.files.lists.team_list import write_list
from heroclix_solo.files.tables.reading import read_table_text
from tests.files.lists import read_list

NAMES = ["Thor", "Black Widow", "Iron Man", "Wasp"]
COSTS = [145, 48, 90, 33]
OWNED = by_name(Entry(name) for name in NAMES)

PROSE = [
    "Thor/Black Widow/Iron Man/Wasp",
    "Thor145\nBlack Widow48\nIron Man90\nWasp33",
    "Thor, Black Widow, Iron Man, and Wasp!",
    "Thor, Black Widow, Iron Man, Wasp and Healing Serum",
    "Thor, Black Widow, Iron Man, Wasp and Quinjet Keys.",
    "I took Thor (FF), Black Widow (FF), and Iron Man. Rounded off by a Wasp SR pull (lucky!).",
    "Big hammer Thor from the newest set\nBlack Widow from Civil War\nIron Man\nWasp",
    "Thor\nBlack Widow\nIron Man\nand last of all my trusty old wasp",
    "My opponent brought Thor with Black Widow, plus Iron Man and Wasp",
    "Thor with Black Widow\nIron Man with Wasp",
    "Thor and Black Widow\nIron Man and Wasp",
    "Thor 145 carrying Black Widow\nIron Man 90\nWasp 33",
    "Thor 145\nBlack Widow 48\nIron Man 90\nWasp was a late addition to the team",
    "Thor 145\nBlack Widow 48\nIron Man 90, and a wasp to fill the gap",
    "Thor 145\nBlack Widow 48\nIron Man 90 (and Wasp)",
    "Thor 145\nBlack Widow 48\nIron Man 90\n\nOh, and Wasp too!",
    "Thor 145\nBlack Widow 48\nIron Man 90\n(and Wasp)",
    "I took Thor, Black Widow and Wasp!\nIron Man 90",
    "Thor from Origin\nBlack Widow 48\nIron Man 90\nWasp 33",
    "Besides Thor, I ran Black Widow, Iron Man and Wasp",
    "Started with Thor at 145, then Black Widow for 48. Iron Man (90) and Wasp (33) came last.",
    "So I was thinking Thor as the main attacker, Black Widow to tie up, Iron Man, Wasp. Thoughts?",
    "300 points with Thor\nBlack Widow\nIron Man\nWasp",
    "I built an Avengers theme around Thor\nBlack Widow 48\nIron Man 90\nWasp 33",
    "Avengers theme: Thor, Black Widow\nIron Man 90\nWasp 33",
    "Thor - Black Widow - Iron Man - Wasp",
    "Thor & Black Widow & Iron Man & Wasp",
    "Thor + Black Widow + Iron Man + Wasp",
    "Thor. Black Widow. Iron Man. Wasp.",
    "Thor (AV) Black Widow (CW) Iron Man (AV) Wasp (AV)",
    "Thor Black Widow Iron Man Wasp",
    "Pulled Thor\nGot Black Widow\nAlso Iron Man\nThen Wasp",
    "Thor (my favourite) and Wasp: Black Widow, Iron Man",
    "Thor leads the way with: Black Widow, Iron Man, Wasp",
    "Thor smash!\nBlack Widow\nIron Man\nWasp",
    "Thor\nBlack Widow\nIron Man:\nWasp",
    "thor, black widow, iron man and then i added wasp",
    "Round 1: he had Thor and Wasp\nBlack Widow\nIron Man",
    "Thor 145\nBlack Widow 48\nIron Man 90\nEdit: forgot Wasp",
]


@pytest.mark.parametrize("owned", [{}, OWNED], ids=["unowned", "owned"])
@pytest.mark.parametrize("text", PROSE)
def test_prose_is_read_right_or_warned_of(text, owned):
    reading = read_list(text, owned)
    assert [entry.name for entry in reading.entries] == NAMES or reading.warnings


LAYOUTS = ["{name} {cost}", "{cost} {name}", "- {name} ({cost})", "{name} - {cost} pts", "{name}"]
STRAY_WORDS = "also maybe really then lol I my from with and but sadly Probably Then Also etc"
STRAY_SIGNS = "!?.,;:/&*-…"


@st.composite
def lists_with_strays(draw):
    layout, joint = draw(st.sampled_from(LAYOUTS)), draw(st.sampled_from(["\n", "\n", ", "]))
    figures = zip(NAMES, COSTS, strict=True)
    clean = joint.join(layout.format(name=name, cost=cost) for name, cost in figures)
    text = clean
    for _ in range(draw(st.integers(1, 3))):
        ends = [at for at, letter in enumerate(f"{text} ") if letter.isspace()]
        if layout == "{name}":  # with no costs, a name cut in two is as good as two names
            ends = [text.index(name) + len(name) for name in NAMES[1:]]
        at = draw(st.sampled_from(ends))
        word = draw(st.sampled_from(STRAY_WORDS.split()))
        stray = draw(st.sampled_from([f" {word}", f"\n{word}", draw(st.sampled_from(STRAY_SIGNS))]))
        text = text[:at] + stray + text[at:]
    return clean, text


def figures_of(reading):
    return [(entry.name, entry.points, entry.copies) for entry in reading.entries]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(lists_with_strays())
def test_stray_words_and_punctuation_change_nothing_or_are_warned_of(texts):
    clean, strayed = map(read_list, texts)
    assert [entry.name for entry in clean.entries] == NAMES
    assert not clean.warnings
    assert figures_of(strayed) == figures_of(clean) or strayed.warnings


def test_a_warning_quotes_the_words_that_were_passed_over():
    (warning,) = read_list("Thor 145 carrying Wasp\nIron Man 90").warnings
    assert warning.startswith("Line 1: “carrying Wasp” was passed over.")


def test_a_remark_raises_no_doubt_if_the_list_comes_to_its_total():
    assert not read_list("Thor 145 carrying Mjolnir\nIron Man 90\nTotal: 235").warnings


def test_a_remark_below_a_figure_is_not_the_title():
    text = "Dock Themed Team:\nThor (70)\n  • Big Move: STORM; it hits a foe, and that is useful."
    assert read_list(f"{text}\nWasp (60)").title == "Dock Themed Team"


@pytest.mark.parametrize("read", [read_list, read_table_text], ids=["list", "collection"])
@pytest.mark.parametrize(
    "text",
    [
        "<shelf>\n<figure>\n<name>Thor</name>\n<cost>145</cost>\n</figure>\n</shelf>",
        'let mine = [\n{"name": "Thor", "cost": 145},\n{"name": "Wasp", "cost": 33}\n];',
        "export default [\n  {\n    name: 'Thor',\n    cost: 145\n  }\n]",
    ],
    ids=["xml", "script", "module"],
)
def test_markup_and_code_are_refused_with_the_cause(read, text):
    with pytest.raises(BadFile, match="mostly XML or program code"):
        read(text)


def test_a_table_takes_missing_costs_from_the_collection_as_lines_do():
    owned = by_name([Entry("Thor", (145,)), Entry("Wasp", (33,))])
    rows = [{"name": "Thor", "copies": 1}, {"name": "Wasp", "copies": 2}]
    for text in ("Thor\n2x Wasp", "Name,Copies\nThor,1\nWasp,2", json.dumps(rows)):
        reading = read_list(text, owned)
        assert (reading.total, reading.warnings) == (211, ())


def test_leadership_that_comes_later_is_kept_in_a_written_list():
    slow = Entry("Thor", (145,), leadership=True, late_leadership=True)
    assert read_list(write_list(Roster("A", (slow,)))).entries == (slow,)
    assert read_list("Thor 145 Leadership", by_name([slow])).entries == (slow,)


def test_a_plain_list_that_is_imported_warns_of_names_but_not_of_cheap_figures():
    (warning,) = read_table_text("Thor 145\nMoloid 8\nWasp from Origin 33\nHulk").warnings
    assert "“Wasp from Origin”" in warning
