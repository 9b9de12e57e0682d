from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from heroclix_solo.ui.widgets.labels import placed, short_names

WORDS = [
    "North",
    "Southeast",
    "Southwest",
    "San",
    "Harbour",
    "Ost",
    "Kirchberg-Altdorf",
    "영등포구",
]
NAME = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join)


def test_a_name_is_shortened_to_whole_words_and_never_to_initials():
    name = "Southeast Kirchberg-Altdorf - San Rocco"
    assert short_names([name, "Docks"])[name][-2:] == ["SE Kirchberg", "Kirchberg"]


def test_what_tells_two_names_apart_is_kept():
    ways = short_names(["Southeast Harbour", "Southwest Harbour"])
    assert ways["Southeast Harbour"] == ["Southeast Harbour", "SE Harbour"]
    ways = short_names(["Harbour Centre East", "Harbour Centre West"])
    assert ways["Harbour Centre West"] == ["Harbour Centre West", "Harbour…West"]


@given(st.lists(NAME, min_size=2, max_size=12, unique=True))
def test_no_two_names_are_ever_written_alike(names):
    for one, other in combinations(short_names(names).values(), 2):
        assert set(one).isdisjoint(other)


@given(st.lists(st.tuples(st.integers(0, 39), st.integers(0, 17)), min_size=16, max_size=16))
def test_sixteen_labels_all_find_room_in_a_small_terminal_wherever_their_places_are(cells):
    names, covered = ["Southeast 영등포구 Harbour", "영등포구"], set()
    labels = placed([(names, {cell}) for cell in cells], 40, 18)
    assert len(labels) == 16
    for text, x, y in labels.values():
        own = {(x + step, y) for step in range(cell_len(text) + 2)}
        assert own.isdisjoint(covered) and all(0 <= x < 40 and 0 <= y < 18 for x, y in own)
        covered |= own
