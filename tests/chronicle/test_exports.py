import csv
import io
import json
import re
from collections import Counter
from html.parser import HTMLParser
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from heroclix_solo.chronicle.exports import FORMATS, export
from heroclix_solo.chronicle.exports.plain import markdown_escaped
from heroclix_solo.engine.cells import unguarded
from heroclix_solo.engine.errors import Problem
from tests import support
from tests.chronicle.wars import play_until, start_war

NAMES = {
    "campaign": 'A/B: "É" <b>',
    "t1": "<script>alert(1)</script>",
    "t2": "*Star* & a|b",
    "@Ace": "=1+1",
    "@Cub": "1. [x](http://y.z) `c`",
    "#training_complex": '"><img src=x>',
}
NOTE = "# </blockquote> &amp;\n- <i>two</i>"
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.attributes = "", Counter(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    with patch("os.fsync"):
        teams = ("Ace 50 leadership, Imp 20", "Boss 40 leadership, Cub 30")
        holds, folder = {"training_complex": "t2"}, tmp_path_factory.mktemp("awkward")
        table = support.campaign(*teams, holds=holds, folder=folder)
        cub = table.id("Cub")
        for subject, name in NAMES.items():
            table.move(("rename", *table.words(subject), name))
        table.attack("t1", "#training_complex").result("t1", f"ko {cub}").roll(2)
        table.game.note(NOTE)
        return table.to_round(2).game.history


@pytest.fixture(scope="module")
def war(tmp_path_factory):
    with patch("os.fsync"):
        game = start_war(tmp_path_factory.mktemp("war"), 1)
        return play_until(game, lambda game: game.state.round == 3).history


def has_every_name(text):
    return all(name in text for name in NAMES.values())


def test_names_come_out_as_typed_in_text_and_json(awkward):
    assert has_every_name(export(awkward, "text"))
    document = json.loads(export(awkward, "json"))
    assert has_every_name(" ".join([document["title"], *(e["text"] for e in document["events"])]))


def test_names_and_notes_stay_text_on_the_page(awkward):
    page = Parsed(export(awkward, "html"))
    assert has_every_name(page.text) and NOTE in page.text
    assert not {"script", "img", "i"} & set(page.tags)


def test_names_and_notes_stay_text_in_markdown(awkward):
    page = Parsed(MARKDOWN.render(export(awkward, "markdown")))
    assert has_every_name(page.text) and all(line in page.text for line in NOTE.splitlines())
    assert not {"script", "img", "i", "b", "a", "code", "ol"} & set(page.tags)
    assert page.tags["ul"] == 1  # It is the list of where things stand.
    assert page.tags["h1"] == 1


@given(st.text("\\`*_[]()<>|~#&;!$=+-.:/@ 1aw", min_size=1).map(str.strip).filter(bool))
def test_any_text_renders_in_markdown_as_itself(text):
    page = Parsed(MARKDOWN.render(markdown_escaped(text)))
    assert (page.text, set(page.tags)) == (f"{text}\n", {"p"})


def test_no_cell_of_the_csv_can_run_as_a_formula(awkward):
    rows = list(csv.DictReader(io.StringIO(export(awkward, "csv"))))
    cells = [cell for row in rows for column, cell in row.items() if column != "rp"]
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    assert any(unguarded(cell).startswith("=1+1") for cell in cells)
    assert NOTE in cells


def test_the_csvs_rp_add_up_to_each_teams_balance(war):
    totals = Counter()
    for row in csv.DictReader(io.StringIO(export(war, "csv"))):
        totals[row["team"]] += int(row["rp"] or 0)
    assert all(totals[team.name] == team.rp for team in war.state.teams.values())


def test_the_page_has_its_pictures_and_credits_and_fetches_nothing(war):
    html = export(war, "html")
    page = Parsed(html)
    links = [value for name, value in page.attributes if name in ("href", "src")]
    assert all(link.startswith(("#", "data:")) for link in links)
    assert "://" not in html and "@import" not in html
    assert page.tags["polygon"] >= len(war.state.locations) and page.tags["polyline"] >= 4
    assert html.count("<details") == html.count("</details>")
    for credit in ("Solo Nexus", "Den Warren", war.state.city.credit):
        assert credit in page.text


def test_a_team_is_matched_ignoring_case_and_gets_only_its_own_part(war):
    name = war.state.teams["t2"].name
    document = json.loads(export(war, "json", team=name.upper()))
    assert {posting["team"] for posting in document["ledger"]} == {name}
    assert all(name in career["teams"] for career in document["careers"])
    headlines = [e["text"] for e in document["events"] if e["kind"] == "battle"]
    assert headlines and all(name in headline for headline in headlines)


def test_an_unknown_team_is_refused_with_the_names(war):
    with pytest.raises(Problem) as refused:
        export(war, "text", team="Nobody")
    assert all(team.name in str(refused.value) for team in war.state.teams.values())


def test_an_unknown_battle_or_format_is_refused(war):
    with pytest.raises(Problem, match="no battle"):
        export(war, "text", battle="99/t1")
    with pytest.raises(Problem, match="markdown"):
        export(war, "pdf")


@pytest.mark.parametrize("format", FORMATS)
def test_one_battle_exports_as_a_report_of_its_own(awkward, format):
    report = export(awkward, format, battle="1/t1")
    assert "is eliminated" in report and "Starting RP" not in report


@pytest.mark.parametrize("format", FORMATS)
def test_a_game_exports_from_its_very_start(tmp_path, format, quick_disk):
    assert "New York" in export(start_war(tmp_path, 1).history, format)
    quick = support.battle("Ace 50", "Cub ?", folder=tmp_path)
    assert "Red and Blue meet" in Parsed(export(quick.game.history, format)).text
    quick.play("card @Ace", "roll 5 2", "give-up s2", "confirm")
    assert "placed Ace" in export(quick.game.history, format, team="red")
    assert "Ace enters for Red." in Parsed(export(quick.game.history, format, full=True)).text


def test_a_round_in_which_nothing_has_happened_is_neither_counted_nor_headed(tmp_path):
    table = support.campaign("Ace 50 leadership", "Boss 40 leadership", folder=tmp_path)
    table.attack("t1", "street-corner t2").result("t1").to_round(2)
    story = export(table.game.history, "markdown")
    assert "After one battle" in story and "Round 2" not in story


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
def test_an_export_in_mid_war_says_whose_story_it_is_and_ends_with_where_things_stand(war, format):
    team = war.state.teams["t1"]
    text = Parsed(export(war, format)).text
    assert re.search(rf"This is the story of (the )?{team.name}, run by the player", text)
    ending = text.partition("Where things stand")[2]
    assert f"{team.points} points, {team.rp} RP" in ending and "Careers" not in ending
