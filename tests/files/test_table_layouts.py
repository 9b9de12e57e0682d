"""Collections that are more than a row for each figure, and files that are no collection."""

import pytest

from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.collection import save_collection
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.tables.columns import guess_mapping
from heroclix_solo.files.tables.reading import read_collection_file, read_table_text
from heroclix_solo.files.tables.rows import read_entries
from tests.files.lists import read_list, read_list_file


def imported(text):
    table = read_table_text(text)
    return read_entries(table, guess_mapping(table))


def owned(text):
    return [(e.name, e.rank, e.points, e.copies) for e in imported(text).entries]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Points,,Name,Points\nThor,150,,Wasp,40",
        "Name,Points,Status\nThor,150,Have\nHulk,90,Want\nWasp,40,\nLoki,70,Sold",
        "Name,Type,Points\nThor,Figure,150\nHammer,Object,10\nAsgard,Map,0\nWasp,Figure,40",
        "Name,Points\nThor,150\nWishlist,\nHulk,90\nToad,\nOwned,\nWasp,40",
        "Name,Points\nThor,150\nWasp,40\nTotal Points Used,190\nRemaining,110\nBuild Total,300",
        "Name,Rank,Point Values\nThor,R,150\nWasp,C,40",
        "Haves:\nThor 150\nWasp 40\n\nWants:\nHulk 90\n\nLoki 70",
    ],
)
def test_only_the_figures_that_are_owned_are_read_and_all_of_them(text):
    assert owned(text) == [("Thor", None, 150, 1), ("Wasp", None, 40, 1)]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Rank,Points\nThug,R/V,6/12",
        "Name,Rank,Points\nThug,R,6\n,V,12",
        "Name,Points\nRookie Thug,6\nThug - V,12",
    ],
)
def test_each_rank_gets_its_own_cost(text):
    assert owned(text) == [("Thug", "R", 6, 1), ("Thug", "V", 12, 1)]


def test_a_checklist_counts_the_copies_of_each_rank():
    text = "Name,R,E,V,U\nThug,2,,x,\nHulk,,,,\nThanos,,,,1"
    assert owned(text) == [("Thug", "R", None, 2), ("Thug", "V", None, 1), ("Thanos", "U", None, 1)]


def test_a_count_in_the_name_gives_copies():
    assert owned("Name,Points\n3x Thug,6\nMoloid (x2),15") == [
        ("Thug", None, 6, 3),
        ("Moloid", None, 15, 2),
    ]


def test_neither_a_price_nor_a_collectors_number_is_a_cost():
    assert owned("Name,Value,Qty\nThor,4.00,1") == [("Thor", None, None, 1)]
    assert owned("001 Thug R\n070 Wasp V\n106 Thor R")[2] == ("Thor", "R", None, 1)


def test_leadership_is_found_among_the_powers():
    found = imported("Name,Special Powers,Damage Power,Points\nCap,,Leadership,60\nWasp,,Outwit,40")
    assert ([e.leadership for e in found.entries], found.problems) == ([True, False], [])


def test_a_team_sheet_keeps_its_feats_and_its_sideline_apart():
    reading = read_list(
        "Name,Points,Type,Feats,Sideline\n"
        "Thor,150,Figure,Protected 8,\nHammer,10,Object,,\nHulk,90,Figure,,yes"
    )
    assert (reading.cards, reading.total, reading.sideline[0].name) == (1, 168, "Hulk")


@pytest.mark.parametrize("read", [read_list_file, read_collection_file])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('format = 1\ngame = "battle"\nseed = 5\n', "a saved game"),
        ("[house]\nincome = 10\n", "a rule file"),
        ('{"type": "FeatureCollection", "features": []}', "a map"),
        ('{"name": "Thor", "points": 150}', "JSON"),
    ],
)
def test_another_kind_of_file_is_refused_for_what_it_is(tmp_path, read, text, cause):
    (tmp_path / "file").write_text(text)
    with pytest.raises(BadFile, match=cause):
        read(tmp_path / "file")


def test_the_kept_collection_reads_like_any_other(tmp_path):
    entries = (Entry("Kingpin", (24,), "R", leadership=True), Entry("Thug", (8,), "E", 3))
    save_collection(tmp_path / "figures.bak", entries)
    assert read_collection_file(tmp_path / "figures.bak").entries == entries


@pytest.mark.parametrize(
    "text",
    [
        'format = 2  # checked\n[[figure]]\nname = "Thor"\ncosts = [145]',
        'format = 2\n\n# Avengers\n  [[ figure ]]\nname = "Thor"\ncosts = [145]',
        'figure = [\n  { name = "Thor", costs = [145] },\n]\nformat = 2',
        'format = 2\nfigure = [  # Avengers\n  { name = "Thor", costs = [145] },\n]',
    ],
)
def test_a_kept_collection_is_known_after_a_player_has_edited_it(tmp_path, text):
    (tmp_path / "figures.toml").write_text(text)
    assert read_collection_file(tmp_path / "figures.toml").entries == (Entry("Thor", (145,)),)


def test_a_kept_collection_with_a_spoilt_first_line_is_not_read_as_a_list(tmp_path):
    (tmp_path / "figures.toml").write_text('format = "2"\n[[figure]]\nname = "Thor"')
    with pytest.raises(BadFile, match="has no format number"):
        read_collection_file(tmp_path / "figures.toml")


@pytest.mark.parametrize("heading", ["Notes", "Team Ability", "Set Abbreviation"])
def test_a_column_known_for_something_else_never_gives_the_names(heading):
    found = imported(f"Set,Points,{heading}\nOrigin,150,Avengers\nOrigin,40,Defenders")
    assert not found.entries
    assert "No column holds the names" in found.warnings[0]


def test_names_under_an_unknown_heading_are_read_with_a_warning():
    found = imported("Set,Points,Alias\nOrigin,150,Thor\nOrigin,40,Wasp")
    assert [entry.name for entry in found.entries] == ["Thor", "Wasp"]
    assert "the column “Alias”" in found.warnings[0]


def test_a_team_is_a_keyword_and_good_or_bad_is_a_side():
    found = imported("Name,Points,Team,Good/Bad\nThor,150,Avengers,Good\nLoki,40,,Bad")
    assert [(each.tags, each.side) for each in found.entries] == [
        (("Avengers",), "hero"),
        ((), "villain"),
    ]
