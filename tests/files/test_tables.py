"""Collections kept as text: CSV, TSV and pasted lists."""

from pathlib import Path

import pytest

from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.tables.columns import guess_mapping
from heroclix_solo.files.tables.reading import kind_of, read_collection_file, read_table_text
from heroclix_solo.files.tables.rows import read_entries
from heroclix_solo.files.tables.table import Import, write_csv

OWNED = (Entry("Kingpin", (24,), "R"), Entry("Thug", (8,), "E", 3))


def imported(text: str) -> Import:
    table = read_table_text(text)
    return read_entries(table, guess_mapping(table))


@pytest.mark.parametrize(
    "text",
    [
        "name,rank,points,copies\nKingpin,R,24,1\nThug,E,8,3",
        "Qty\tPts\tVersion\tFigure\n1\t24\tRookie\tKingpin\n3\t8\texperienced\tThug",
        "Shelf two;;;\n;;;\nCharacter;R/E/V;Cost;Owned\nKingpin ;r;24,0;1\n;;;\nThug;Exp;8,00;3\n"
        "Total;;48;4",
        "sep=|\nUnit Name|Rank|Point Value (each)|# Owned\nKingpin|R|24 pts|1\nThug|E|8 pts|x3",
        "```\n| Name | Rank | Points | Qty |\n|:--|--|--|--|\n| Kingpin | R | 24 | |\n"
        "| Thug | E | 8 | 3 |\n```",
        "Name      Rank   Points  Qty\nKingpin   R      24      1\nThug      E      8       3\n",
        "Name,Rank,Value,Points,Total Points,Count,Price ($)\nKingpin,R,2.50,24,24,1,3\n"
        "Thug,E,0.25,8,24,3,1\n,,2.75,32,48,4,4",
        "Name,Rank,Points,Qty\nKingpin,R,24,1\nName,Rank,Points,Qty\nThug,E,8,3\nHulk,V,147,0",
        "Name,Points,Qty\nKingpin (R),24,1\nE Thug,8,3",
        "Name,Rookie,Experienced,Veteran,Qty\nKingpin,24,,,1\nThug,,8,,3",
        "Nimi,Taso,Pisteet,Kpl\nKingpin,R,24,1\nThug,E,8,3",
        "Kingpin,R,24\n3x Thug,E,8",
        "Shelf two\nKingpin;R;24\nThug x3;E;8",
        'Name,Rank,Points,Qty,Notes\nKingpin,R,24,1,"bent cane,\nglued"\nThug,E,8,3,',
        'Name,Rank,Points,Qty,Notes\nKingpin,R,24,1,"bent\nThug,E,8,3,',
        "My collection\nR Kingpin 24\n3x Thug (E) 8",
    ],
)
def test_the_same_figures_are_read_from_any_layout(text):
    found = imported(text)
    assert (found.entries, found.unread) == (OWNED, ())


@pytest.mark.parametrize(
    ("cell", "costs"),
    [
        ("125/80", (125, 80)),
        ("80; 125", (125, 80)),
        ("125,80", (125, 80)),
        ("50,100", (100, 50)),
        ("125 or 80 pts", (125, 80)),
        ("1,200", (1200,)),
        ("1.200,00", (1200,)),
        ("2.4E+01", (24,)),
        ("n/a", ()),
    ],
)
def test_a_cell_may_hold_several_costs_or_none(cell, costs):
    assert imported(f"Name\tPoints\nThor\t{cell}").entries[0].costs == costs


def test_costs_may_fill_several_columns():
    text = "Set Code,Set Name,Set Number,Unit,Point Value 1,Point Value 2\nor,Origin,007,Ray,40,90"
    assert imported(text).entries == (Entry("Ray", (90, 40), set="Origin", number="007"),)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (";24;1", "no name"),
        ("Thor;lots;1", "“lots” is not a cost"),
        ("Thor;24.5;1", "“24.5” is not a cost"),
        ("Thor;24,5;1", "“24,5” is not a cost"),
        ("Thor;-24;1", "“-24” is not a cost"),
        ("Thor;2024-10-05;1", "is not a cost"),
        ("Thor;24;999999999", "not a number of copies"),
        ("Thor;24;-1", "not a number of copies"),
        ("T" * 201 + ";24;1", "too long"),
    ],
)
def test_a_row_that_cannot_be_read_is_reported_with_its_number(row, cause):
    found = imported(f"Name;Points;Qty\n\n{row}\nThug;6;1")
    assert [entry.name for entry in found.entries] == ["Thug"]
    assert [(outcome.row.number, cause in outcome.why) for outcome in found.unread] == [(3, True)]


def test_a_detail_that_cannot_be_read_warns_and_keeps_the_figure():
    found = imported("Name,Rank,Points\nThor,Mighty,150")
    assert found.entries == (Entry("Thor", (150,)),)
    assert "Row 2: “Mighty” is not a rank" in found.warnings[0]


def test_a_rarity_is_no_rank_and_a_faction_is_no_staff():
    found = imported("Name,Rarity,Points,Faction\nThor,R,150,Avengers\nWasp,U,40,Avengers")
    assert found.entries == (Entry("Thor", (150,)), Entry("Wasp", (40,)))


def test_a_checklist_gives_only_what_is_ticked():
    found = imported("Have,Name,Points\nx,Thor,150\n,Wasp,40\n2,Thug,6")
    assert [(entry.name, entry.copies) for entry in found.entries] == [("Thor", 1), ("Thug", 2)]
    assert "not owned: 1 row" in found.warnings[0]


def test_the_player_can_change_what_a_column_holds():
    table = read_table_text("Name,Points,Alias\nRobin,27,Red Robin")
    mapping = guess_mapping(table).with_field(2, "name")
    assert mapping.fields == (None, "points", "name")
    assert read_entries(table, mapping).entries == (Entry("Red Robin", (27,)),)


def test_fifty_thousand_figures_are_within_the_limits():
    assert len(read_table_text("Name,Points\n" + "Thug,6\n" * 50_000).rows) == 50_000


@pytest.mark.parametrize(
    "text",
    ["Name,Points\n" + "a,1\n" * 150_000, "Name,Points\na,1" + ",x" * 300],
    ids=["rows", "columns"],
)
def test_a_table_past_a_limit_is_refused(text):
    with pytest.raises(BadFile, match="too large"):
        read_table_text(text)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Name,Points\nThor,150", "collection"),
        ("Thor;V;150;1\nThug;R;6;3", "collection"),
        ("Thor, 150\nWasp, 40\nSideline: Hulk", "list"),
        ("Puck – Rookie, 30 points.\nShaman – Veteran, 80 points.", "list"),
    ],
)
def test_a_file_is_told_by_its_content(tmp_path, text, kind):
    (tmp_path / "figures.dat").write_bytes(text.encode())
    assert kind_of(tmp_path / "figures.dat") == kind


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_an_exported_name_is_no_formula_and_reads_back(name):
    text = write_csv([Entry(name, (5,))])
    assert text.splitlines()[1].startswith(f"\"'{name}")
    assert imported(text).entries == (Entry(name, (5,)),)


def test_the_template_reads_without_complaint():
    found = read_collection_file(Path(__file__).parents[2] / "assets" / "collection-template.csv")
    assert (len(found.entries), found.unread, found.warnings) == (4, (), ())
    assert [entry.staff for entry in found.entries] == [None, "Goons", "", None]


@pytest.mark.parametrize("cell", ["10/5/2026", "10/5/26", "5.10.2026", "2026/10/05 00:00"])
def test_a_date_is_no_cost(cell):
    found = imported(f"Name,Points\nThor,150\nHulk,{cell}\nThug,6/9/12")
    assert [entry.costs for entry in found.entries] == [(150,), (12, 9, 6)]
    assert [(each.row.number, "date" in each.why) for each in found.unread] == [(3, True)]


def test_a_row_with_a_number_too_many_is_reported():
    found = imported("Name,Points,Copies\nLoki,140,70,1\nOdin,1,200,1\nThor,150,1\n")
    assert [entry.name for entry in found.entries] == ["Thor"]
    assert [(each.row.number, "more cells" in each.why) for each in found.unread] == [
        (2, True),
        (3, True),
    ]


@pytest.mark.parametrize(
    "rows", ["Thor,150,bent\nLoki,140\nSif,50", "Thor,150,7\nLoki,140,8\nSif,50,9"]
)
def test_a_note_or_a_column_with_no_heading_harms_no_row(rows):
    found = imported(f"Name,Points\n{rows}")
    assert ([entry.points for entry in found.entries], found.unread) == ([150, 140, 50], ())


def test_with_no_header_no_column_is_taken_for_copies():
    found = imported("a1|Hawkeye|8|67|10\na2|Rhino|0|57|9\na3|Toad|4|22|8")
    assert found.entries == (Entry("Hawkeye", (67,)), Entry("Rhino", (57,)), Entry("Toad", (22,)))
    assert "Column 3 has no heading" in found.warnings[0]


def test_very_many_copies_are_questioned():
    assert "Row 2: Hulk has 80 copies" in imported("Name,Points,Qty\nHulk,125,80").warnings[0]


@pytest.mark.parametrize("heading", ["Notes", "Powers", "Misc"])
def test_leadership_is_found_among_notes(heading):
    rows = "Kingpin,24,Leadership\nThug,6,bent\nToad,22,no leadership\nCyclops,60,has leadership"
    found = imported(f"Name,Points,{heading}\n{rows}")
    assert [entry.leadership for entry in found.entries] == [True, False, False, True]
    assert bool(found.warnings) == (heading == "Powers")  # where “bent” is no power


def test_a_role_is_read_and_an_unknown_one_is_reported():
    found = imported("Name,Points,Role\nRhino,57,Brawler\nHawkeye,67,ranged\nToad,22,mascot")
    assert [entry.role for entry in found.entries] == ["brawler", "shooter", None]
    assert "Row 4: “mascot” is not a role" in found.warnings[0]


def test_the_limit_on_rows_is_exact(monkeypatch):
    monkeypatch.setattr("heroclix_solo.files.tables.table.MOST_ROWS", 3)
    text = "My shelf\nName,Points\n" + "Thor,150\n" * 3
    assert len(read_table_text(text).rows) == 3
    with pytest.raises(BadFile, match="too large"):
        read_table_text(text + "Wasp,40\n")


def test_a_table_whose_only_row_has_a_number_too_many_is_refused_with_the_cause():
    with pytest.raises(BadFile, match=r"line 2: .*more cells than the header"):
        read_table_text("Name,Points,Copies\nGalactus,1,800,1\n")
