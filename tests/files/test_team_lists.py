"""Whole lists: titles, sections, totals and limits."""

from pathlib import Path

import pytest

from heroclix_solo.files.errors import BadFile
from tests.files.lists import read_list, read_list_file

ASSETS = Path(__file__).parents[2] / "assets"
TRIO = [("Thor", 150), ("Wasp", 40), ("Vision", 100)]
LINES = "Thor 150\nWasp 40\nVision 100\n"


def figures(text: str) -> list[tuple[str, int | None]]:
    return [(entry.name, entry.points) for entry in read_list(text).entries]


@pytest.mark.parametrize(
    "text",
    [
        "Thor 150pts, Wasp 40pts, Vision 100pts, totalling 290 points.",
        "Thor (150), Wasp (40) and Vision (100)",
        "I ran Thor (150), Wasp (40) and Vision (100) for a total of 290 points.",
        "Thor 150 Wasp 40 Vision 100",
        "Thor 150; Wasp 40; Vision 100",
        "Thor 150 / Wasp 40 / Vision 100",
        "Thor 150 + Wasp 40 + Vision 100 = 290",
        "I played: Thor 150, Wasp 40, Vision 100",
        "150\nAV001 Thor\n40\nAV002A Wasp\n100\nAV003 Vision\n290",
        "Earth's Finest\n150\nThor\n40\nWasp\n100\nVision\n290",
        "Thor\n150 points\nWasp\n40 points\nVision\n100 points",
        "Thor\n150\nWasp\n40\nVision\n100\n290",
        "300\nThor\n150\nWasp\n40\nVision\n100",
        "Thor\nPoints: 150\nWasp\nPoints: 40\nVision\nPoints: 100\nTotal: 290",
        "1 Thor 150\n2 Wasp 40\n3 Vision 100",
        "1\tThor\t150\n2\tWasp\t40\n3\tVision\t100",
        "  • 150 Thor (Avengers #1)\n  • 40 Wasp (Avengers #3)\n  • 100 Vision (Avengers #27)",
        "Thor 150p (Avengers)\nWasp 40p\nVision 100p\nTotal: 290pts",
        "av001\tThor\t150\nav002\tWasp\t40\nav003\tVision\t100",
        "Thor,150\nWasp,40\nVision,100",
        "name,points\nThor,150\nWasp,40\nVision,100",
        "Name  Points\nThor  150\nWasp  40\nVision  100",
        "Pts;Figure\n150;Thor\n40;Wasp\n100;Vision\n290;Total",
        "| Figure | Cost |\n|---|--:|\n| Thor | 150 |\n| Wasp | 40 |\n| Vision | 100 |",
        f"June 3rd, 2011\n300 points\n{LINES}= 290 points. No room for an ATA.",
        f"Here is what I ran last night:\n{LINES}\nAny thoughts?",
        f"300 Point Modern Age\n\n{LINES}-----\n290/300",
        f"Build Total: 300\nMain Force (290 points)\n{LINES}",
        f"{LINES}Total 290\nGood luck",
        f"{LINES}290 points total",
        f"{LINES}Total Points - 290",
        f"{LINES}Avengers theme +3\nMap: Bridge\nTarot: 3 of Swords, The Star",
        f"{LINES}Maps:\nBridge\nDanger Room 2",
        f"{LINES}Strategy:\nThor goes first\n\nThen 2 more turns",
        f"{LINES}\nI won 3 games with 290 points, losing only Wasp.",
        "Attackers:\nThor 150\n\nSupport:\nWasp 40\nVision 100",
        "Attackers\nThor 150\n\nSupport\nWasp 40\nVision 100",
        f"Sideline:\nHulk 200\n\n{LINES}",
        f"# a comment\n{LINES}# Hulk 200",
    ],
)
def test_the_same_force_is_read_from_any_layout(text):
    reading = read_list(text)
    assert (figures(text), reading.total, reading.warnings) == (TRIO, 290, ())


@pytest.mark.parametrize(
    "heading",
    [
        "Storm Front",
        "Storm Front:",
        "# Storm Front",
        "**Storm Front**",
        "=== Storm Front ===",
        "Storm Front\n-----------",
        "Team: Storm Front",
        "Team Name: Storm Front",
        "Storm Front (300 points)",
        "Storm Front - 290 pts",
        "Storm Front 300\n",
        "May 2, 2010\n300 points\nStorm Front",
    ],
)
def test_a_title_names_the_force_and_gets_no_card(heading):
    text = f"{heading}\n{LINES}"
    assert (read_list(text).title, figures(text)) == ("Storm Front", TRIO)


def test_a_dear_first_figure_is_not_taken_for_a_title():
    assert read_list(f"Galactus 300\n{LINES}").total == 590


@pytest.mark.parametrize(
    "extra",
    [
        "Feats: Protected 8, Lucky Break 4",
        "Feats:\nProtected 8\nLucky Break 4",
        "Equipment\n- Cosmic Rod (12)",
        "Avengers ATA 12",
        "Avengers - ATA - 12",
        "Avengers ATA (4 pts each) 12",
        "Avengers ATA 4 x 3",
        "ATA: Avengers (4 x 3)",
        "Avengers ATA (4 each x3) = 12",
        "Team Ability: Avengers 12 pts",
        "Resource: Book of the Skull 12",
        "Utility Belt 12",
        "Cosmic Rod (object) 12",
        "avS101 Cosmic Rod 12",
        "s004 Cosmic Rod 12",
        "Protected 8\nICWO 4",
        "Objects: Cosmic Rod 12, Dumpster",
    ],
)
def test_feats_and_equipment_cost_points_and_get_no_card(extra):
    reading = read_list(LINES + extra)
    assert (reading.cards, reading.extras, reading.total) == (3, 12, 302)


@pytest.mark.parametrize(
    "sideline",
    [
        "Sideline: Hulk, Toad",
        "Sideline: Hulk 200 and Toad 22",
        "Sideline - Hulk (200), Toad (22)",
        "Sideline\nHulk\nToad",
        "\nSIDELINE (2):\n\nHulk 200\nToad 22",
        "--- Sideboard ---\n1x av050 Hulk 200\n\n1x av051 Toad 22\nMaps: Bridge",
        "Sideline: Hulk\nToad",
        "Sideline: Hulk,\nToad",
        "Sideline: 0 points\nHulk\nToad",
        "Hulk 200 (sideline)\nToad [Sideline]",
    ],
)
def test_the_sideline_gets_no_card_and_costs_nothing(sideline):
    reading = read_list(LINES + sideline)
    assert [entry.name for entry in reading.sideline] == ["Hulk", "Toad"]
    assert (reading.cards, reading.total, reading.warnings) == (3, 290, ())


@pytest.mark.parametrize(
    "text",
    [
        "Thor\nBrainiac 5\nSpider-Man 2099",
        "E Thor\nV Brainiac 5 (Legion)\nSpider-Man 2099",
        "Thor, Brainiac 5 and Spider-Man 2099",
        "My team:\nThor + Protected\nBrainiac 5\nSpider-Man 2099",
        "Storm Front\n\nThor\nBrainiac 5\nSpider-Man 2099",
    ],
)
def test_a_list_may_give_no_costs(text):
    assert figures(text) == [("Thor", None), ("Brainiac 5", None), ("Spider-Man 2099", None)]
    assert read_list(text).total is None


def test_with_costs_first_a_closing_number_belongs_to_the_name():
    text = "150 Thor\n40 Brainiac 5\n55 Agent 13"
    assert figures(text) == [("Thor", 150), ("Brainiac 5", 40), ("Agent 13", 55)]


def test_one_missing_cost_leaves_the_total_unknown_and_is_named():
    reading = read_list("Thor 150\nMa Hunkel\nWasp 40")
    assert (reading.cards, reading.total, reading.known_points) == (3, None, 190)
    assert "Ma Hunkel" in reading.warnings[0]


def test_a_stated_total_that_disagrees_gives_a_warning():
    reading = read_list(f"{LINES}= 298 points")
    assert reading.total == 290
    assert "298" in reading.warnings[0]


def test_the_stated_total_tells_whether_a_cost_is_for_all_the_copies():
    assert figures("Thor 150\n3x Thug 18\nTotal: 168") == [("Thor", 150), ("Thug", 6)]
    assert figures("Thor 150\n3x Thug 18\nTotal: 204") == [("Thor", 150), ("Thug", 18)]


def test_a_second_force_in_the_same_list_gives_a_warning():
    reading = read_list(f"{LINES}= 290\n\nHulk 200\nToad 22\n= 222")
    assert reading.warnings


def test_every_line_says_what_it_was_taken_for():
    reading = read_list("Storm Front\n\nThor 150\n+ Loner 5\nMap: Bridge\n#042\n= 155")
    assert [(line.number, line.kind, line.counted) for line in reading.lines] == [
        (1, "title", False),
        (3, "figure", True),
        (4, "feat", True),
        (5, "note", False),
        (6, "unread", False),
        (7, "total", False),
    ]
    assert reading.lines[1].entries == reading.entries
    assert "Line 6" in reading.warnings[0]


def test_a_table_gives_ranks_copies_and_leadership():
    reading = read_list("My force\nQty,Unit,Rank,Cost,Leadership\n1,Kingpin,R,24,yes\n3,Thug,E,8,")
    assert (reading.title, reading.cards, reading.total) == ("My force", 4, 48)
    assert [(e.rank, e.leadership) for e in reading.entries] == [("R", True), ("E", False)]


def test_two_hundred_figures_are_within_the_limits():
    assert read_list("Thug 6\n" * 200).cards == 200


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Thor 150\nThug 6 x 999999999", "line 2: has too many copies"),
        ("Thug 6 x " + "9" * 4500, "too many copies"),
        ("Thug 1000000", "too high a cost"),
        ("Thug 6 x 999\n" * 2, "too many figures"),
        ("Thug " * 2000, "characters long"),
        ("Thug\n" * 6000, "too long"),
    ],
    ids=range(6),
)
def test_a_list_past_a_limit_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadFile, match=cause):
        read_list(text)


def test_a_file_with_no_figures_is_refused(tmp_path):
    (tmp_path / "team.txt").write_text("300 points\n")
    with pytest.raises(BadFile, match=r"team\.txt: holds no figures"):
        read_list_file(tmp_path / "team.txt")


@pytest.mark.parametrize("path", sorted(ASSETS.glob("lists/*.txt")), ids=lambda path: path.name)
def test_each_example_list_comes_to_the_total_that_it_states(path):
    reading = read_list_file(path)
    assert reading.title
    assert f"The stated total, {reading.total}" in [line.taken_for for line in reading.lines]
    assert not reading.warnings


@pytest.mark.parametrize(
    "text",
    [
        "Thor 100\nFeats: 90000\nFeats: 90000",
        "Name,Points,Copies,Type\nThor,100,1,\nLoner,90000,2,feat\n",
    ],
    ids=["lines", "table"],
)
def test_feats_past_the_limit_are_refused_in_any_layout(text):
    with pytest.raises(BadFile, match="feats cost over 99,999 points"):
        read_list(text)
