"""The habits of forums, blogs and team builders, and the warnings for what stays doubtful."""

import pytest

from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.files.lists.reading import by_name
from heroclix_solo.files.lists.team_list import write_list
from tests.files.lists import read_list

TRIO = [("Thor", 150), ("Wasp", 40), ("Vision", 100)]
LINES = "Thor 150\nWasp 40\nVision 100\n"
NAMES = "Thor\nWasp\nVision\n"


def figures(text):
    return [(entry.name, entry.points) for entry in read_list(text).entries]


@pytest.mark.parametrize(
    "text",
    [
        "IC Thor 150\nHT Wasp 40\nM&M Vision 100",
        "HoT Thor 150\nWasp 40\nDC75 Vision 100",
        "CT V Thor 150\nWasp 40\nAVAS G001 Vision 100",
        "Thor 150 150\nWasp 40 190\nVision 100 290",
        "Thor 150 (150)\nWasp 40 (190)\nVision 100 (290)",
        "Thor……150\nWasp_____40\nVision.....100\nTotal.....290",
        "Thor 150 pts    Wasp 40 pts\nVision 100 pts",
        "Thor 150 pts\nWasp 40\nVision 100",
        "Thor 150. Wasp 40. Vision 100.",
        "Thor 150 or 75\nWasp at 40\nVision (100 pt dial)",
        "Thor on his 150 point line\n:bee: Wasp 40\nVision-Vet-100",
        "".join(f"V {name}\nTeam: Avengers\nRange: 6\nPoints: {cost}\n" for name, cost in TRIO),
        "300 points. Avengers themed. Thor (150), Wasp (40), Vision (100).",
        f"Quote : Originally Posted by Sam\n{LINES}Last edited by Sam; 03/12/2009\nPosts: 1,234",
        f"Team 1:\n{LINES}",
        "Thor (Origin) 150\nWasp (Origin) 40 190\nVision (Origin) 100",
        "WK M-014    Thor (150)\nNGP L075 Wasp (Legacy Card) - 40\nAVAS 127 Vision 100",
        "Thor 150/75 (starting at 150)\nWasp @ 40 (of 80/40)\nVision (2nd line) 100",
        "Hammer of Thor #42 Thor 150\nOrigin #3 Wasp 40\nOrigin #27 Vision 100",
        "Thor 042 - 150\nWasp 103 - 40\nVision 027 - 100",
        "Thor,Asgard,150\nWasp,Origin,40\nVision,Supernova,100",
        "Thor 150 - Charge, Super Strength\nTaxi: Wasp 40\nVision 100 - Outwit on click 1",
        "Last night I ran Thor at 150, Wasp at 40 and Vision at 100.\nIt went well.",
        f"Top 8 - Sam\n{LINES}",
        *(f"{title}\n{LINES}" for title in ("Avengers 300", "Storm Front (290)")),
        *(
            LINES + closing
            for closing in (
                "10 points left",
                "Points remaining: 10",
                "290 on the dot",
                "Comes to 290 pts",
                "That's 290 points",
                "290 pts, 3 figs",
                "Avengers +3",
                "Avengers 290",
                "(290) Total",
                "Other options:\nHulk 200",
                "150+40+100=290",
                "5 of Swords",
                "av042.1 Team-Up Card: Thor 0",
                "Sideline:\nHulk\nBystanders: Aunt May",
                "+3 to map",
                "Objects: 3 light",
                "Wants:\nHulk 200\n\nToad 22",
            )
        ),
    ],
)
def test_the_same_force_is_read_whatever_the_habit(text):
    reading = read_list(text)
    assert (figures(text), reading.total, reading.warnings) == (TRIO, 290, ())


@pytest.mark.parametrize(
    "title",
    ["Justice Society", "Masters of Evil", "The Sinister Six", "Sunday's game", "Assemble!"],
)
def test_a_title_is_told_from_names_with_no_costs(title):
    reading = read_list(f"{title}\n{NAMES}")
    assert (reading.title, reading.cards) == (title, 3)


@pytest.mark.parametrize("name", ["Alicia Masters", "Moon Knight", "Legion", "Major Force"])
def test_a_first_figure_with_no_cost_is_no_title(name):
    assert figures(f"{name}\n{NAMES}")[0] == (name, None)


def test_a_title_keeps_the_words_after_its_points():
    assert read_list(f"My 300 pt team\n{LINES}").title == "My 300 pt team"


@pytest.mark.parametrize(
    "names",
    [
        ["AIM Agent", "SCU Trooper", "DR Doom"],
        ["CIA Agent", "KGB Sniper", "FBI Agent"],
        ["IRON MAN", "RED HULK", "MODOK"],
        ["KC Superman", "Mr. E", "Two Face"],
    ],
)
def test_capitals_that_belong_to_a_name_stay_in_it(names):
    assert figures("".join(f"{name} 30\n" for name in names)) == [(name, 30) for name in names]


@pytest.mark.parametrize(
    "line",
    ["Storm (71+8)", "Storm w/ Protected 71+8", "Storm 71 Protected 8", "Storm 71 - Haymaker 8"],
)
def test_a_feat_beside_its_bearer_is_not_its_cost(line):
    storm = read_list(LINES + line).entries[-1]
    assert (storm.name, storm.points, storm.feats) == ("Storm", 71, 8)


def test_a_lone_u_in_brackets_is_a_rank_and_a_pair_is_markup():
    reading = read_list("[U] Ultron 111\n[u]Thor[/u] 150")
    assert [(e.name, e.rank) for e in reading.entries] == [("Ultron", "U"), ("Thor", None)]


def test_copies_may_be_counted_in_words():
    thugs = read_list("Hulk 100\ntwo Rookie Thugs (6)").entries[1]
    assert (thugs.copies, thugs.rank, thugs.points) == (2, "R", 6)


@pytest.mark.parametrize(
    "line",
    [
        "Hulk 200, 100, 50",
        "Hulk 200 Toad 22",
        "spent so far 290",
        "vs.",
        "Team 2:",
        "Hulk\t200\t2",
        "Hulk 200, Toad",
        "Hulk 200 + Omnibot 30",
        "Hulk is strongest 200",
    ],
)
def test_a_doubtful_line_is_named_in_a_warning(line):
    (warning,) = read_list(f"{LINES}{line}\nLoki 140").warnings
    assert warning.startswith("Line 4")


@pytest.mark.parametrize(
    "text",
    [
        "Thor\nav001 - 150 points\nWasp\nav002 - 40 points\nVision\nav003 - 100 points",
        "Thor\nOrigin #1\n150\nWasp\nOrigin #2\n40\nVision\nOrigin #3\n100",
        "+ Thor 150\n+ Wasp 40\n+ Vision 100",
    ],
)
def test_a_layout_that_is_not_known_is_warned_of(text):
    assert read_list(text).warnings


def test_quotation_marks_settle_a_doubt():
    assert not read_list(f'{LINES}"Agent 47" 60').warnings


@pytest.mark.parametrize("second", ["Robin 35", "R Robin 17"])
def test_a_plus_joins_figures_if_the_second_is_dear_or_ranked(second):
    reading = read_list(f"{LINES}Hawkeye 45 + {second}")
    assert [entry.name for entry in reading.entries[3:]] == ["Hawkeye", "Robin"]
    assert not reading.warnings


@pytest.mark.parametrize("line", ["Hawkeye 45 + Robin 17", "Hawkeye 45\n+ Robin 35"])
def test_a_feat_that_might_be_a_figure_is_warned_of(line):
    (warning,) = read_list(LINES + line).warnings
    assert "“Robin” was taken for a feat" in warning


@pytest.mark.parametrize("feat", ["Fortitude 25", "Infinity Gauntlet 35", "Cosmic Rod 12"])
def test_a_known_or_cheap_feat_needs_no_warning(feat):
    reading = read_list(f"{LINES}Hawkeye 45 + {feat}")
    assert (reading.cards, reading.warnings) == (4, ())


@pytest.mark.parametrize("text", ["Storm Front\n" + NAMES, "Hydra\nV Thor\nE Wasp\nR Vision"])
def test_a_first_name_that_might_be_a_title_is_warned_of(text):
    (warning,) = read_list(text).warnings
    assert "put Title: before it" in warning
    assert not read_list(f"Title: {text}").warnings


@pytest.mark.parametrize("first", ["Hulk", "Iron Man", "Captain America", "V Black Widow"])
def test_a_first_name_that_is_plainly_a_figure_is_not(first):
    assert not read_list(f"{first}\n{NAMES}").warnings


def test_a_lone_set_prefix_is_dropped_if_known_and_else_warned_of():
    reading = read_list(LINES + "IC Wolverine 61\nAIM Commander 30\nKGB Agent 9\nZQ Storm 71")
    names = [entry.name for entry in reading.entries[3:]]
    assert names == ["Wolverine", "AIM Commander", "KGB Agent", "ZQ Storm"]
    (warning,) = reading.warnings
    assert "“ZQ Storm”" in warning


def test_the_parts_of_a_resource_get_no_card():
    extras = "Avengers ATA 9\nSignal Watch 3\nBlue Power Battery 20:\n-Blue Ring\n-Blue Wall"
    reading = read_list(LINES + extras)
    assert (reading.cards, reading.total, reading.warnings) == (3, 322, ())


@pytest.mark.parametrize(
    "line", ["Golden Lasso 10 - equipped to Thor", "wk19 s001 Omnibot 10", "wkMVID-007 Loki 10"]
)
def test_a_mark_tells_unknown_equipment(line):
    reading = read_list(LINES + line)
    assert (reading.cards, reading.total, reading.warnings) == (3, 300, ())


@pytest.mark.parametrize("thor", ["Thor 158 w/ Protected 8", "Thor 166/158"])
def test_a_total_that_needs_another_reading_of_a_cost_is_warned_of(thor):
    (warning,) = read_list(f"{thor}\nWasp 40\nTotal: 198").warnings
    assert "says 198 points, but its figures come to 206" in warning


@pytest.mark.parametrize(
    "text",
    [
        "Night Shift\n    V Thor      R Wasp      E Vision",
        "a Veteran Thor, a Rookie Wasp and an Experienced Vision.",
    ],
)
def test_names_with_no_costs_may_share_a_line(text):
    assert [(e.name, e.rank) for e in read_list(text).entries] == [
        ("Thor", "V"),
        ("Wasp", "R"),
        ("Vision", "E"),
    ]


def test_prose_is_noticed():
    (warning,) = read_list("Thor, Wasp, Vision and Hulk, who smashes hard, all rolls +1").warnings
    assert "sentence" in warning


def test_a_first_line_that_is_only_set_apart_is_not_dropped_in_silence():
    assert read_list("Hulk 150\n\nWasp 40\nVision 100").cards == 3
    assert read_list(f"Galactus 300\n\n{LINES}").lines[0].warning


def test_the_collection_gives_names_missing_costs_and_roles():
    owned = by_name(
        [
            Entry("Storm Front", (55,), role="shooter"),
            Entry("Robin", (17,), "R"),
            Entry("Thor", (150,), role="brawler"),
            Entry("Thor", (200,), role="shooter"),
        ]
    )
    reading = read_list("Storm Front\nThor 150 + Robin 17\nThor Girl 90\nThor", owned=owned)
    assert [(e.name, e.points, e.role) for e in reading.entries] == [
        ("Storm Front", 55, "shooter"),
        ("Thor", 150, "brawler"),
        ("Robin", 17, None),
        ("Thor Girl", 90, None),
        ("Thor", None, None),
    ]


@pytest.mark.parametrize(
    "line", ["Rhino 57 brawler", "Rhino (Brawler) 57", "Rhino 57 [role: brawler]"]
)
def test_a_role_is_read(line):
    assert read_list(line).entries == (Entry("Rhino", (57,), role="brawler"),)


@pytest.mark.parametrize(
    "text",
    [
        "Secret Wars - Thor - 150\nSinister - Wasp - 40\nLegacy - Vision - 100",
        "Thor - Secret Wars - 150\nWasp - Sinister - 40\nVision - Legacy - 100",
        "150 – Secret Wars – V Thor\n40 – Sinister – Wasp\n100 – Legacy – Vision",
        "Secret Wars - 042 - Thor (150)\nSinister - 003 - Wasp (40)\nLegacy - 027 - Vision (100)",
    ],
)
def test_one_line_that_shows_where_its_set_stands_settles_the_others(text):
    reading = read_list(text)
    assert (figures(text), reading.warnings) == (TRIO, ())
    assert [entry.set for entry in reading.entries] == ["Secret Wars", "Sinister", "Legacy"]


def test_a_name_that_may_be_its_set_is_warned_of_unless_the_collection_knows():
    text = f"{LINES}Sinister - Wolverine - 75"
    (warning,) = read_list(text).warnings
    assert warning.startswith("Line 4") and "set in brackets" in warning
    for reading in (
        read_list(text, owned=by_name([Entry("Wolverine")])),
        read_list(f"{LINES}(Sinister) Wolverine - 75"),
    ):
        assert (reading.entries[-1], reading.warnings) == (
            Entry("Wolverine", (75,), set="Sinister"),
            (),
        )


@pytest.mark.parametrize(
    ("text", "owned"),
    [
        (f"{LINES}Omnibot 8", []),
        (f"{LINES}Bloodaxe 15", []),
        (f"{LINES}Pumpkin Bombs 10", []),
        (f"{LINES}Bands of Cyttorak 12", []),
        ("av001 Thor 150\nav002 Wasp 40\nav003 Vision 100\nOmnibot 10", []),
        (f"{LINES}Omnibot 10", ["Thor", "Wasp", "Vision"]),
    ],
)
def test_a_cheap_line_that_may_be_equipment_is_warned_of(text, owned):
    owned = by_name(map(Entry, owned))
    (warning,) = read_list(text, owned=owned).warnings
    assert warning.startswith("Line 4") and "write w/ before it" in warning
    cured = read_list("\nw/ ".join(text.rsplit("\n", 1)), owned=owned)
    assert (cured.cards, cured.warnings) == (3, ())


@pytest.mark.parametrize(
    "cheap",
    ["Thug 6", "R Moloid 8", "Moloid 8 x2", "Moloid 8\nMoloid 8", "Bystanders:\nLois Lane 3"],
)
def test_a_cheap_line_that_shows_itself_a_figure_is_not(cheap):
    assert not read_list(LINES + cheap).warnings


def test_a_force_that_the_app_writes_raises_no_doubt():
    force = Roster("Gang", (Entry("Thor", (150,)), Entry("Moloid", (8,))))
    assert not read_list(write_list(force)).warnings


def test_a_card_that_is_named_after_an_owned_figure_is_still_no_figure():
    text = "Thor 150\nTeam-Up Card: Thor 0\nav012.1 Team-Up Card: Thor 0"
    assert read_list(text, owned=by_name([Entry("Thor", (150,))])).cards == 1


@pytest.mark.parametrize(
    "text",
    ["Thor & Wasp Squad\n\n100 Hulk\n50 Vision", "100 Hulk\n50 Vision\n10 ID Cards:\n-Thor\n-Wasp"],
)
def test_owning_a_figure_does_not_make_one_of_every_line_that_names_it(text):
    owned = by_name([Entry("Thor", (150,)), Entry("Wasp", (40,))])
    assert [entry.name for entry in read_list(text, owned=owned).entries] == ["Hulk", "Vision"]
