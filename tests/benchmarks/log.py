"""Measures the log on a campaign of 40,000 events, in CPU time. Run by hand from the checkout:

    python -m tests.benchmarks.log

The exit status is 1 if opening the log or a search takes more than 100 ms.
"""

import asyncio
import gc
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from time import process_time
from unittest.mock import patch

from textual import events

from heroclix_solo.chronicle.exports import FORMATS, export
from heroclix_solo.chronicle.narrator import Narrator
from heroclix_solo.chronicle.situation import coming_back
from heroclix_solo.game.session import Game
from heroclix_solo.ui.app import HeroclixApp
from tests.chronicle.wars import play_until, start_war

EVENTS = 40_000
TARGET = 100  # ms
missed = []


@contextmanager
def timed(what, target=None):
    gc.collect()
    began = process_time()
    yield
    spent = 1000 * (process_time() - began)
    print(f"{what:<58}{spent:8.1f} ms")
    if target and spent > target:
        missed.append(what)


def long_save(folder):
    def long_enough(game):
        return len(game.history.events) >= EVENTS

    with patch("os.fsync"), patch("heroclix_solo.game.session.back_up"):
        game = play_until(start_war(folder, seed=1, preset="endless"), long_enough)
    game.close()
    print(f"{len(game.history.events):,} events in {game.state.round} rounds")
    return game.path


async def press(app, *keys):
    """Through to the lines on the screen."""
    for key in keys:
        app.post_message(events.Key(key, key if len(key) == 1 else None))
    await asyncio.sleep(0)
    await app.waiting_keys.join()
    await app.settled()
    app.screen._compositor.render_strips()


async def on_screen(game):
    app = HeroclixApp(game.folder, game)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        with timed("Open the log", TARGET):
            await press(app, "4")
        await press(app, "slash")
        with timed("The first letter of a search", TARGET):
            await press(app, "q")
        with timed("The early rounds, which are written between keys"):
            await app.workers.wait_for_complete()
        for word in ("e", "kingpin", "rolls 12", "zzzz"):
            await press(app, "ctrl+u", *word[:-1])
            with timed(f"Search for “{word}”", TARGET):
                await press(app, word[-1])
        await press(app, "escape")
        with timed("Move the cursor", TARGET):
            await press(app, "up")
        for pane in app.screen.panes[1:]:
            with timed(f"Open {pane.TITLE}", TARGET):
                await press(app, "tab")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        game = Game.open(long_save(folder), folder)
        with timed("A narrator's first sentence"):
            Narrator(game.history).tell(game.history.head.step.events)
        asyncio.run(on_screen(game))
        with timed("Catch up"):
            coming_back(game.narrator)
        for each in FORMATS:
            with timed(f"Export as {each}"):
                export(game.history, each)
    sys.exit(f"Over {TARGET} ms: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
