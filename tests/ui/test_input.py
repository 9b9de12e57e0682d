"""Clicks and keys as real terminals send them."""

import pytest
from textual import events
from textual._xterm_parser import XTermParser

from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.long_list import LongList
from tests.ui.play.seated import seated
from tests.ui.screens.driving import driven, playing
from tests.ui.staging import STAGES


async def click(player, text, times, gap=0.1):
    """The pilot's own clicks go around the app, so these are sent as the terminal sends them."""
    y, line = next((y, line) for y, line in enumerate(player.lines) if text in line)
    for number in range(times):
        for kind in (events.MouseDown, events.MouseUp):
            event = kind(None, line.index(text), y, 0, 0, 1, False, False, False)
            event.time = number * gap
            player.app.post_message(event)
        await player.wait()


async def send(player, sequence):
    for event in XTermParser().feed(sequence):
        player.app.post_message(event)
    await player.wait()


@pytest.mark.parametrize(
    ("stage", "keys", "text"),
    [("draft", [], "suggested"), ("tracker", ["k"], "Wasp"), ("deck", [], "░░")],
)
@driven
async def test_a_double_click_is_one_move(tmp_path, quick_disk, stage, keys, text):
    game = STAGES[stage](tmp_path)
    async with seated(game, *keys) as player:
        before = len(game.history.journal)
        await click(player, text, times=2)
        assert len(game.history.journal) == before + 1
        assert not player.app.screen.is_modal


@driven
async def test_two_slow_clicks_are_two_moves(tmp_path, quick_disk):
    game = STAGES["deck"](tmp_path)
    async with seated(game) as player:
        before = len(game.history.journal)
        await click(player, "Undo", times=2, gap=0.8)
        assert len(game.history.journal) == before + 2


@pytest.mark.parametrize("times", [2, 3])
@driven
async def test_a_double_click_in_a_long_list_points_and_then_chooses_once(
    tmp_path, quick_disk, monkeypatch, times
):
    chosen = []
    async with seated(STAGES["aftermath"](tmp_path), "4", "tab", "tab", "end") as player:
        monkeypatch.setattr(LongList, "action_choose", lambda rows: chosen.append(rows.cursor))
        rows = player.app.focused
        await click(player, player.lines[rows.region.y][2:12], times)
        assert chosen == [rows.top]


@driven
async def test_a_double_click_on_the_map_points_and_then_attacks(tmp_path, quick_disk):
    game = STAGES["map"](tmp_path)
    async with seated(game, "end", size=(120, 40)) as player:
        assert not player.app.screen.query_one(CityMap).selected
        await click(player, "ryogenic", times=2)
        assert game.campaign.engagement.location


@pytest.mark.parametrize("report", ["\x1b[{code}u", "\x1b[{code};129;{text}u"])
@driven
async def test_the_keypad_types_its_signs(tmp_path, report):
    codes = dict(
        zip("7./*-+=,", (57406, 57409, 57410, 57411, 57412, 57413, 57415, 57416), strict=True)
    )
    async with playing(tmp_path, "b") as player:
        for sign, code in codes.items():
            await send(player, report.format(code=code, text=ord(sign)))
        assert player.app.focused.text == "7./*-+=,"


@driven
async def test_the_keypad_gives_commands(tmp_path, quick_disk):
    async with seated(STAGES["tracker"](tmp_path)) as player:
        await send(player, "\x1b[57415u")
        assert "What has changed?" in player.text


@driven
async def test_each_key_that_vs_code_keeps_has_another_that_is_shown(tmp_path):
    async with playing(tmp_path) as player:
        assert "f4 Commands" in player.lines[-1]
        await player.press("f4")
        assert "Switch the theme: dark or light" in player.text
        await player.press("escape", "b")
        assert "f2 Help" in player.lines[-1]
        await player.press("f2")
        assert player.screen == "ManualScreen"


@driven
async def test_a_theme_that_cannot_be_remembered_is_said_to_be_so(tmp_path):
    (tmp_path / "theme.txt").mkdir()
    async with playing(tmp_path, "t") as player:
        assert "only until you quit" in player.notices
