"""A player at the keyboard, for tests of the screens."""

import asyncio
import functools
import inspect
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from heroclix_solo.ui.app import HeroclixApp
from heroclix_solo.ui.widgets.choice_list import ChoiceList

CHARACTERS = {"space": " ", "tab": "\t", "enter": "\r"}
AWKWARD = ("Batman [V]", "A [/")


def driven(test):
    """Lets pytest run an `async def` test."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    run.__signature__ = inspect.signature(test)
    del run.__wrapped__
    return run


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def press(self, *keys):
        for key in keys:
            self._send(key)
            await self._answered()
        await self.wait()

    async def burst(self, *keys):
        """All at once, as from a script or a slow link."""
        for key in keys:
            self._send(key)
        await self.wait()

    def _send(self, key):
        name = _character_to_key(key) if len(key) == 1 else key
        self.app.post_message(events.Key(name, key if len(key) == 1 else CHARACTERS.get(key)))

    async def _answered(self):
        await self.app.settled()
        await self.app.waiting_keys.join()
        await self.app.settled()

    async def wait(self):
        """Until all is drawn. A layout can lead to another, and that to a new footer."""
        await self._answered()
        for _ in range(3):
            await self.pilot.pause(0)
            await self.app.settled()

    async def paste(self, text):
        self.app.post_message(events.Paste(str(text)))
        await self.wait()

    async def answer(self, text):
        """In a dialog with a line to fill in."""
        await self.paste(text)
        await self.press("enter")

    async def choose(self, label):
        """The item that has this in its label, in the first list on show that has one."""
        for choices in self.app.screen.query(ChoiceList):
            for at, item in enumerate(choices.items if choices.display else ()):
                if label in str(item.label):
                    choices.highlighted = at
                    choices.action_select()
                    return await self.wait()
        raise AssertionError(f"no list offers “{label}”:\n{self.text}")

    async def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(line.index(text), y))
        await self.wait()

    async def squeeze(self):
        """Down to the smallest terminal, and back."""
        for size in ((20, 6), (45, 12), (80, 24)):
            await self.pilot.resize_terminal(*size)
            await self.pilot.pause()
            assert self.text.strip()

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """What is in the dialog, or else on the screen, wherever its lines break."""
        inside = getattr(self.app.screen, "frame", self.app.screen).content_region
        lines = (line[inside.x : inside.right] for line in self.lines[inside.y : inside.bottom])
        return " ".join(" ".join(lines).split())

    @property
    def notices(self):
        said = [bar.notice for bar in self.app.screen.query("TitleBar")]
        return " ".join([*said, *(notice.message for notice in self.app._notifications)]).strip()

    @property
    def screen(self):
        return type(self.app.screen).__name__


class Handover(HeroclixApp):
    """Notes the game that a screen starts, in place of showing it."""

    _BASE_PATH = inspect.getfile(HeroclixApp)  # style sheets are found beside it
    game = None

    async def play(self, game, resumed):
        self.game = game
        game.close()


@asynccontextmanager
async def playing(folder, *keys, first=None, app=Handover):
    async with app(folder, first).run_test(size=(80, 24)) as pilot:
        player = Player(pilot)
        await player.press(*keys)
        yield player
