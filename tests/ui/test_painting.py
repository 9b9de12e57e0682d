"""What is painted in part, or remembered, looks as it would if it were painted afresh."""

import pytest

from heroclix_solo.ui.theme import LIGHT
from tests.ui.play.seated import seated
from tests.ui.screens.driving import driven
from tests.ui.staging import STAGES


def cells(player):
    """Each cell's character and colours."""
    return [
        [(letter, part.style.color, part.style.bgcolor) for part in strip for letter in part.text]
        for strip in player.app.screen._compositor.render_strips()
    ]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@driven
async def test_moving_about_the_map_leaves_nothing_stale(tmp_path, quick_disk, size):
    async with seated(STAGES["map"](tmp_path), size=size) as player:
        for key in ("down", "right", "end", "up", "left"):
            before = cells(player)
            await player.press(key)
            after = cells(player)
            for widget in player.app.screen.query("*"):
                widget.refresh()
            await player.wait()
            assert before != after == cells(player), key


@pytest.mark.parametrize("stage", ["map", "tracker"])
@driven
async def test_a_screen_takes_up_a_theme_that_was_chosen_on_another(
    tmp_path, quick_disk, monkeypatch, stage
):
    async with seated(STAGES[stage](tmp_path / "dark"), "3") as player:
        await player.app.run_action("switch_theme")
        await player.press("escape")
        switched = cells(player)
    monkeypatch.setenv("TEXTUAL_THEME", LIGHT.name)
    async with seated(STAGES[stage](tmp_path / "light")) as player:
        assert switched == cells(player)
