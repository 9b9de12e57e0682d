"""Round trips, and the readers on random input."""

import os
from contextlib import suppress

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from heroclix_solo.engine.cells import inert, unguarded
from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.engine.text import one_line
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.lists.team_list import write_list
from heroclix_solo.files.tables.columns import guess_mapping
from heroclix_solo.files.tables.reading import read_table_text
from heroclix_solo.files.tables.rows import read_entries
from heroclix_solo.files.tables.table import write_csv
from heroclix_solo.files.text_file import composed, tidy
from tests.files.lists import read_list

seeded = settings(
    derandomize=True, deadline=None, max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100"))
)

BITS = [
    *"\t\n\n\n   ,;:|=+-–*#@?/()[]{}\"'`.x×",
    *("Thor", "Thug", "V", "LE", "6", "150", "2099", "ff001", "2x", "pts", "w/", "each", "and"),
    *("Sideline", "Total", "Name", "Points", "Qty", "feat", "Leadership", "[set: ", "**", "é"),
]
soup = st.lists(st.sampled_from(BITS), max_size=40).map("".join)
names = (
    st.one_of(st.lists(st.sampled_from(BITS), max_size=5).map("".join), st.text(max_size=12))
    .map(lambda text: one_line(composed(text)))
    .filter(bool)
)
costs = st.sets(st.integers(0, 99_999) | st.integers(0, 300), max_size=3)


def entries(**fields):
    return st.builds(
        Entry,
        name=names,
        costs=costs.map(lambda found: tuple(sorted(found, reverse=True))),
        rank=st.sampled_from([None, "R", "E", "V", "U"]),
        copies=st.integers(1, 12),
        leadership=st.booleans(),
        staff=st.sampled_from([None, "", "Hydra"]),
        tags=st.sampled_from([(), ("fire", "cold")]),
        side=st.sampled_from([None, "hero", "villain"]),
        role=st.sampled_from([None, "shooter", "support"]),
        set=st.just("") | names,
        number=st.just("") | names,
        person=st.just("") | names,
        **fields,
    )


plain = st.builds(Entry, names, st.sampled_from([(), (6,), (300,)]))
figures = st.lists(plain | entries(feats=st.integers(0, 99)), max_size=4).map(tuple)


@seeded
@given(st.builds(Roster, names, figures, figures, st.integers(0, 200)))
def test_a_written_list_reads_back_as_the_same_force(roster):
    reading = read_list(write_list(roster))
    assert reading.roster(reading.title) == roster


def test_ordinary_figures_are_written_plainly():
    thugs = Entry("Thug", (6,), "R", 3)
    force = Roster("Gang", (Entry("Kingpin", (24,), leadership=True, feats=5), thugs))
    assert write_list(force) == "Title: Gang\nKingpin 24 Leadership + feats 5\n3x R Thug 6\n"


@seeded
@given(st.lists(entries() | plain, min_size=1, max_size=4))
def test_an_exported_collection_reads_back_the_same(owned):
    assume(not any("Total" in entry.name for entry in owned))  # such a row is a sum
    table = read_table_text(write_csv(owned))
    assert read_entries(table, guess_mapping(table)).entries == tuple(owned)


@seeded
@given(st.text("'=+-@ a"))
def test_a_guarded_cell_is_no_formula_and_can_be_restored(text):
    assert not inert(text).lstrip().startswith(tuple("=+-@"))
    assert unguarded(inert(text)) == text


@seeded
@given(soup | st.text())
def test_any_text_is_read_as_a_list_and_no_line_is_dropped(text):
    with suppress(BadFile):
        reading = read_list(text)
        worded = [n for n, line in enumerate(tidy(text).split("\n"), 1) if "Thor" in line]
        assert set(worded) <= {line.number for line in reading.lines}
        assert all(line.taken_for for line in reading.lines)
        assert all(entry.name and entry.copies > 0 for entry in reading.entries)


@seeded
@given(
    st.sampled_from(["", "Name,Points,Qty\n", "a;b\n"]),
    soup | st.binary().map(lambda data: tidy(data.decode("latin-1"))),
)
def test_any_text_is_read_as_a_table_and_no_row_is_dropped(header, text):
    with suppress(BadFile):
        table = read_table_text(header + text)
        found = read_entries(table, guess_mapping(table))
        assert len(found.outcomes) == len(table.rows) + len(table.left_out)
        assert all(outcome.entries or outcome.why for outcome in found.outcomes)
