import asyncio
import shutil
from unittest.mock import patch

import pytest

from heroclix_solo.engine.campaign.events.rounds import Overruled
from heroclix_solo.engine.history import Noted
from heroclix_solo.game.demo import demo_battle
from heroclix_solo.game.session import Game
from heroclix_solo.ui.app import HeroclixApp
from tests import support
from tests.chronicle.wars import play_until, start_phased_war, start_war
from tests.ui.screens.driving import Player

pytestmark = pytest.mark.usefixtures("quick_disk")

ODD_NAME = "Batman [V] [/"


@pytest.fixture(scope="module")
def saved_war(tmp_path_factory):
    with patch("os.fsync"):
        game = start_war(tmp_path_factory.mktemp("war"), 1)
        play_until(game, lambda game: game.state.round == 3 and game.prompt.kind == "mission")
        game.play("rename", "t1", ODD_NAME)
    game.close()
    return game.path


@pytest.fixture
def game(saved_war, tmp_path):
    return Game.open(tmp_path / shutil.copy(saved_war, tmp_path), tmp_path)


class Reader(Player):
    def __init__(self, pilot):
        super().__init__(pilot)
        self.log = self.app.screen
        self.story = self.log.story_pane.list

    async def go_to(self, wanted):
        self.story.cursor = next(at for at, row in enumerate(self.story.rows) if wanted(row))
        await self.wait()
        return self.story.current


def in_the_log(test):
    """Runs `test(reader, game)` with the log open at 80x24."""

    def run(game):
        async def session():
            async with HeroclixApp(game.folder, game).run_test(size=(80, 24)) as pilot:
                await Player(pilot).press("4")
                await test(Reader(pilot), game)

        asyncio.run(session())

    return run


@in_the_log
async def test_the_story_opens_at_its_end_and_a_battle_opens_turn_by_turn(reader, game):
    assert ODD_NAME in reader.text and "round 3 of 3" in reader.text
    await reader.go_to(lambda row: row.role == "battle" and "best figure" in row.detail)
    await reader.press("enter")
    assert "Turn 1 · " in reader.text
    await reader.press("down", "left")
    assert "Turn 1 · " not in reader.text and reader.story.current.role == "battle"


@in_the_log
async def test_a_search_takes_every_letter_and_escape_keeps_the_place(reader, game):
    steps = len(game.history.journal)
    await reader.press("/", *"dice 1", "u", "q", "backspace", "backspace")
    found = reader.story.current
    assert "Search: dice 1" in reader.text and "dice" in found.words.lower()
    assert len(game.history.journal) == steps
    await reader.press("escape")
    assert reader.story.current is found and "Search:" not in reader.text
    await reader.press("escape")
    assert reader.screen != "LogScreen"


@in_the_log
async def test_a_filter_narrows_the_story_and_why_names_the_rule(reader, game):
    await reader.press("f", "t", "enter")
    assert f"Only: {ODD_NAME}" in reader.text
    assert all(ODD_NAME in row.text for row in reader.story.rows if row.role == "battle")
    await reader.press("escape", "f", "k")
    await reader.choose("Locations")
    await reader.go_to(lambda row: row.kind == "location_taken")
    await reader.press("w")
    assert "section 2.2" in reader.text


@in_the_log
async def test_a_note_on_a_past_battle_is_written_edited_and_deleted(reader, game):
    battle = await reader.go_to(lambda row: row.role == "battle")
    await reader.press("n", "b", *"[b]", "enter")
    (note,) = game.history.notes.values()
    assert (note.text, note.battle) == ("[b]", battle.battle) and "“[b]”" in reader.text
    await reader.press("n", "b", "x", "enter")
    assert "“[b]x”" in reader.text
    await reader.press("x", "y")
    assert "[b]" not in reader.text


@in_the_log
async def test_overruling_goes_back_to_the_rivals_choice(reader, game):
    battle = await reader.go_to(lambda row: row.role == "battle" and row.decision is not None)
    attacker = battle.battle.partition("/")[2]
    await reader.press("o", "y")
    assert game.history.head.step.events[-1] == Overruled(attacker)
    assert (game.state.round, game.prompt.team) == (battle.round, attacker)


@in_the_log
async def test_the_story_follows_an_undo(reader, game):
    await reader.press("u")
    assert not any(ODD_NAME in row.text for row in reader.story.rows)
    await reader.press("h")
    assert "Undone: " in reader.text


@in_the_log
async def test_the_map_steps_back_and_a_new_save_starts_there(reader, game):
    before = game.path.read_bytes()
    await reader.press("shift+tab", "left", "left")
    assert "◀ After round 1 ▶" in reader.text
    await reader.press("b", "enter", "s")
    (path,) = set(game.folder.glob("*.toml")) - {game.path}
    branch = Game.open(path, game.folder)
    branch.close()
    assert branch.state.round == 1 and game.path.read_bytes() == before


@in_the_log
async def test_the_ledger_ends_on_the_balance_and_a_career_leads_to_its_story(reader, game):
    await reader.press("tab", "right")
    assert f"{game.state.teams['t1'].rp} in hand" in reader.text
    postings = len(reader.log.pane.table.rows)
    assert f"{postings} of {postings}" in reader.text
    await reader.press("tab")
    assert "Battles  Wins  KOs  Best" in reader.text
    veteran = reader.log.pane.table.rows[0].value
    await reader.press("enter")
    assert veteran.team == "t1" and f"─ {veteran.figure.label}" in reader.text
    assert "The draft" in reader.text and "Round 1" in reader.text


@in_the_log
async def test_an_export_never_replaces_a_file(reader, game):
    await reader.go_to(lambda row: row.role == "battle")
    await reader.press("e", "b", "m", "enter")
    (report,) = (game.folder / "exports").iterdir()
    assert report.suffix == ".md" and report.read_text(encoding="utf-8").startswith("# ")
    taken = report.with_name("a")
    taken.write_text("mine")
    await reader.press("e", "a", "h", "a", "enter")
    assert "already" in reader.text and taken.read_text() == "mine"


async def every_tab_fits(reader, game):
    keys = ("home", "left", "right", "down", "pagedown", "right_square_bracket", "end", "tab")
    await reader.pilot.resize_terminal(120, 40)
    for pane in reader.log.panes:
        assert reader.log.pane is pane and pane.TITLE in reader.text
        await reader.burst(*keys)
    await reader.pilot.resize_terminal(20, 6)
    await reader.burst("slash", "z", "z", "enter", *["tab"] * len(reader.log.panes))
    await reader.pilot.resize_terminal(80, 24)
    await reader.wait()
    assert "Nothing matches" in reader.text


def test_every_tab_fits_any_size(game):
    in_the_log(every_tab_fits)(game)


def test_a_campaign_that_has_only_begun_has_a_log(tmp_path):
    in_the_log(every_tab_fits)(start_war(tmp_path, 1, teams=8))


def test_a_phased_war_has_a_log(tmp_path):
    game = play_until(start_phased_war(tmp_path, 1), lambda game: game.state.results)
    in_the_log(every_tab_fits)(game)


def test_a_quick_battle_has_a_log(tmp_path):
    table = support.battle("Ace 50, Imp 9", "Cub ?", folder=tmp_path)
    in_the_log(every_tab_fits)(table.play("card @Ace", "card @Cub", "roll 5 2").game)


@in_the_log
async def test_enter_on_a_line_or_a_posting_opens_why_and_it_stays_open(reader, game):
    await reader.go_to(lambda row: row.role == "battle")
    await reader.press("enter")
    await reader.go_to(lambda row: row.role == "line")
    await reader.press("enter")
    assert "─ Why ─" in reader.text
    await reader.press("enter", "tab", "enter")
    assert "─ Why ─" in reader.text


@in_the_log
async def test_a_click_opens_a_page_and_a_second_one_opens_a_battle(reader, game):
    await reader.click("Careers")
    assert "Everyone" in reader.text
    await reader.click("Story")
    battle = await reader.go_to(lambda row: row.role == "battle")
    await reader.click(battle.text[:12])
    assert reader.story.is_open(battle)


def test_a_finished_battle_opens_at_its_tale(tmp_path):
    @in_the_log
    async def at_the_top(reader, game):
        assert reader.story.count > 1 and reader.story.cursor == 0

    game = demo_battle(tmp_path)
    game.play("dice-out")
    game.play("confirm")
    assert game.battle.over
    at_the_top(game)


def test_early_rounds_of_a_long_game_start_closed_but_are_opened_and_searched(game):
    @in_the_log
    async def closed_at_first(reader, game):
        assert [row.role for row in reader.story.rows if row.round == 1] == ["round"]
        assert [row.role for row in reader.story.rows if row.note] == ["note"]
        await reader.go_to(lambda row: row.round == 1)
        await reader.press("enter")
        assert any(row.role == "battle" and row.round == 1 for row in reader.story.rows)
        await reader.press("/", *"draft")
        await reader.app.workers.wait_for_complete()
        assert any(row.role == "line" and row.round == 0 for row in reader.story.rows)

    game.note("Mine", Noted(0, "", 2))
    with patch("heroclix_solo.ui.screens.log.story_list.OPEN_ROUNDS", 1):
        closed_at_first(game)
