import asyncio
import shutil
from unittest.mock import patch

import pytest

from heroclix_solo.engine.campaign.events import Overruled
from heroclix_solo.game.session import Game
from heroclix_solo.ui.app import HeroclixApp
from heroclix_solo.ui.kit.ink import width_of
from heroclix_solo.ui.kit.palette import palette_of
from heroclix_solo.ui.log.view import LogView
from tests import support
from tests.chronicle.wars import play_until, start_war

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


class Reader:
    def __init__(self, pilot):
        self.app, self.pilot = pilot.app, pilot
        self.view = self.app.screen.query_one(LogView)
        self.reading = self.view.story_pane.reading

    async def press(self, *keys):
        await self.pilot.press(*keys)
        self.reading.read_to(0)

    def go_to(self, wanted):
        self.reading.read_to(0)
        self.reading.move_to(next(at for at, row in enumerate(self.reading.rows) if wanted(row)))
        return self.reading.current

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())


def in_the_log(test):
    """Runs `test(reader, game)` with the log open at 80x24."""

    def run(game):
        async def session():
            async with HeroclixApp(game.folder, game).run_test(size=(80, 24)) as pilot:
                await pilot.press("4")
                await test(Reader(pilot), game)

        asyncio.run(session())

    return run


@in_the_log
async def test_the_story_opens_at_its_end_and_a_battle_opens_turn_by_turn(reader, game):
    assert ODD_NAME in reader.text and "round 3 of 3" in reader.text
    reader.go_to(lambda row: row.role == "battle" and "on turn" in row.detail)
    await reader.press("enter")
    assert "Turn 1 · " in reader.text
    await reader.press("down", "left")
    assert "Turn 1 · " not in reader.text and reader.reading.current.role == "battle"


@in_the_log
async def test_a_search_takes_every_letter_and_escape_keeps_the_place(reader, game):
    steps = len(game.history.journal)
    await reader.press("/", *"dice 1", "u", "q", "backspace", "backspace")
    found = reader.reading.current
    assert "Search: dice 1" in reader.text and "dice" in found.words
    assert len(game.history.journal) == steps
    await reader.press("escape")
    assert reader.reading.current is found and "Search:" not in reader.text
    await reader.press("escape")
    assert not reader.view.display


@in_the_log
async def test_a_filter_narrows_the_story_and_why_names_the_rule(reader, game):
    await reader.press("f", "t", "enter")
    assert f"Only: {ODD_NAME}" in reader.text
    assert all(ODD_NAME in row.text for row in reader.reading.rows if row.role == "battle")
    await reader.press("escape", "f", "k", "down", "down", "down", "down", "enter")
    reader.go_to(lambda row: row.kind == "location_taken")
    await reader.press("w")
    assert "section 2.2" in reader.text


@in_the_log
async def test_a_note_on_a_past_battle_is_written_edited_and_deleted(reader, game):
    battle = reader.go_to(lambda row: row.role == "battle")
    await reader.press("n", "b", *"[b]", "enter")
    (note,) = game.history.notes.values()
    assert (note.text, note.battle) == ("[b]", battle.battle) and "✎ [b]" in reader.text
    await reader.press("enter", "x", "enter")
    assert "✎ [b]x" in reader.text
    await reader.press("x", "y")
    assert "✎" not in reader.text


@in_the_log
async def test_overruling_goes_back_to_the_rivals_choice(reader, game):
    battle = reader.go_to(lambda row: row.role == "battle" and row.decision is not None)
    attacker = battle.battle.partition("/")[2]
    await reader.pilot.press("o", "y")
    assert game.history.head.step.events[-1] == Overruled(attacker)
    assert (game.state.round, game.prompt.team) == (battle.round, attacker)


@in_the_log
async def test_the_story_follows_an_undo(reader, game):
    await reader.press("u")
    assert not any(ODD_NAME in row.text for row in reader.reading.rows)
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
    await reader.press("tab")
    veteran = reader.view.pane.rows[0]
    await reader.press("enter")
    assert f"Only: {veteran.figure.label}" in reader.text


@in_the_log
async def test_an_export_never_replaces_a_file(reader, game):
    reader.go_to(lambda row: row.role == "battle")
    await reader.press("e", "b", "m", "enter")
    (report,) = (game.folder / "exports").iterdir()
    assert report.suffix == ".md" and report.read_text(encoding="utf-8").startswith("# ")
    taken = report.with_name("a")
    taken.write_text("mine")
    await reader.press("e", "a", "h", "a", "enter")
    assert "already" in reader.text and taken.read_text() == "mine"


async def every_tab_fits(reader, game):
    view, palette = reader.view, palette_of(reader.view)
    keys = ("home", "enter", "left", "right", "down", "pagedown", "right_square_bracket", "end")
    for pane in view.panes:
        pane.sync()
        for width, height in ((20, 4), (59, 9), (60, 14), (80, 22), (120, 38)):
            for key in (key for key in keys if key != "enter" or pane is view.story_pane):
                pane.key(key)
                block = pane.paint(palette, width, height)
                assert len(block) <= height and max(map(width_of, block)) <= width, pane.title
    await reader.pilot.resize_terminal(20, 6)
    await reader.press("/", "z", "z", "enter", "tab")


def test_every_tab_fits_any_size(game):
    in_the_log(every_tab_fits)(game)


def test_a_campaign_that_has_only_begun_has_a_log(tmp_path):
    in_the_log(every_tab_fits)(start_war(tmp_path, 1, teams=8))


def test_a_quick_battle_has_a_log(tmp_path):
    table = support.battle("Ace 50, Imp 9", "Cub ?", folder=tmp_path)
    in_the_log(every_tab_fits)(table.play("card @Ace", "card @Cub", "roll 5 2", "next").game)


@in_the_log
async def test_enter_on_a_line_or_a_posting_opens_why_and_it_stays_open(reader, game):
    reader.go_to(lambda row: row.role == "line")
    await reader.press("enter")
    assert "─ Why ─" in reader.text
    await reader.press("enter", "tab", "enter")
    assert "─ Why ─" in reader.text
