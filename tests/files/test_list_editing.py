import pytest

from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.lists import editing
from tests.files.lists import read_list


def test_a_correction_changes_only_its_own_line():
    text = "Red\n- Thor (150)\n+ Protected 8\n- Hulk (147)\nMap: Mall"
    reading = read_list(text)
    line = reading.lines[1]
    new = editing.corrected(
        text, reading, line, line.entries[0], evolve(line.entries[0], costs=(75,)), {}
    )
    assert new == text.replace("- Thor (150)", "Thor 75")


def test_a_figure_that_shares_its_line_is_corrected_alone():
    text = "Thor 150, Hulk 147, Toad 20"
    reading = read_list(text)
    new = editing.corrected(
        text, reading, reading.lines[0], reading.entries[1], Entry("A [/", (1,)), {}
    )
    assert [entry.name for entry in read_list(new).entries] == ["Thor", "A [/", "Toad"]


def test_an_added_figure_does_not_fall_into_the_sideline():
    text = "Thor 150\n\nSideline:\nToad 20"
    reading = read_list(editing.with_figure(text, read_list(text), Entry("Hulk", (147,)), {}))
    assert [entry.name for entry in reading.entries] == ["Thor", "Hulk"]


def test_an_added_figure_goes_above_the_total():
    text = "Thor 150\n= 150 points\n"
    added = editing.with_figure(text, read_list(text), Entry("Hulk", (147,)), {})
    assert added == "Thor 150\nHulk 147\n= 150 points\n"


def test_one_key_goes_through_what_a_line_can_be_and_back():
    text = start = "Thor 150\nOmnibot 30 // new\nWasp 40"
    seen = []
    for _ in editing.USES:
        line = read_list(text).lines[1]
        text = editing.taken_as(text, line, editing.next_use(line), {})
        reading = read_list(text)
        seen.append((reading.cards, reading.total, len(reading.sideline), reading.warnings))
    assert seen == [(2, 220, 0, ()), (2, 190, 1, ()), (2, 190, 0, ()), (3, 220, 0, ())]
    assert text == start


@pytest.mark.parametrize(
    "doubted", ["+ Robin 35", "Hawkeye 45 + Robin 17", "ZQ Storm 71", "this one is my robot 45"]
)
def test_calling_a_doubted_line_a_figure_gives_it_a_card_and_ends_the_doubt(doubted):
    text = f"Thor 150\nWasp 40\n{doubted}"
    line = read_list(text).lines[2]
    assert line.warning
    reading = read_list(editing.taken_as(text, line, "figure", {}))
    assert (reading.entries[-1].points, reading.warnings) == (int(doubted[-2:]), ())


def test_a_title_can_be_made_a_figure():
    text = "Squirrel Force\nThor 150\nWasp 40"
    assert read_list(editing.taken_as(text, read_list(text).lines[0], "figure", {})).cards == 3


def test_a_row_of_a_table_is_not_tagged():
    text = "Name,Points\nThor,150"
    with pytest.raises(Problem, match="Type column"):
        editing.taken_as(text, read_list(text).lines[1], "remark", {})
