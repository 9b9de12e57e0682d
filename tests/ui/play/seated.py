"""A player in front of a game that is already set up."""

from contextlib import asynccontextmanager

from heroclix_solo.ui.app import HeroclixApp
from tests.ui.screens.driving import Player


@asynccontextmanager
async def seated(game, *keys, size=(80, 24), resumed=False):
    app = HeroclixApp(game.folder, game, resumed=resumed)
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(pilot)
        await player.press(*keys)
        yield player
