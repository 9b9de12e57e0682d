"""No run of keys, clicks and resizes crashes the play screen, or shows what is not saved."""

import os
import random

import pytest

from heroclix_solo.files.saves.reading import read_save
from tests.ui.play.seated import seated
from tests.ui.screens.driving import driven
from tests.ui.staging import STAGES

KEYS = [
    *["space", "enter"] * 6,
    *["down", "up", "left", "right", "end", "tab", "slash", "escape", "shift+down"],
    *["plus", "equals_sign", "0"],
    *"krlxuydwnmoabc1234",
]
SIZES = [(20, 6), (80, 24), (80, 24), (150, 50)]
PRESSES = int(os.environ.get("PRESSES", 60))


@pytest.mark.parametrize("stage", ["tracker", "draft", "map"])
@driven
async def test_random_keys(tmp_path, quick_disk, stage):
    game, luck = STAGES[stage](tmp_path), random.Random(stage + os.environ.get("SEED", ""))
    if game.campaign:
        game.play("hand-back", "t2", "raider")
    async with seated(game) as player:
        player.app.action_home = lambda: None  # so that Esc stays in the game
        for _ in range(PRESSES):
            if player.app.router.game is not game:
                break  # a rematch
            if (draw := luck.random()) < 0.03:
                await player.pilot.resize_terminal(*luck.choice(SIZES))
            elif draw < 0.15:
                width, height = player.app.size
                await player.pilot.click(offset=(luck.randrange(width), luck.randrange(height)))
            else:
                await player.press(luck.choice(KEYS))
    assert read_save(game.path).history.state == game.state
