"""The app: the home screen or an open game, the theme, and how it ends.

The screens around a game are imported when they are first opened. With the readers of lists,
tables and Markdown that they bring, they would add 0.1 s and 4 MiB to the start of every game. A
game's own screens wait too, as they would add 0.05 s to the home screen's start.
"""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from textual.binding import Binding
from textual.filter import ANSIToTruecolor, LineFilter

from heroclix_solo.files.atomic import CannotWrite, write_whole
from heroclix_solo.game.session import Game
from heroclix_solo.ui.keyboard import KeyboardApp
from heroclix_solo.ui.messages import Moved, Play, Show
from heroclix_solo.ui.page import warn
from heroclix_solo.ui.theme import DARK, LIGHT, colours

if TYPE_CHECKING:
    from heroclix_solo.game.starting import NewCampaign
    from heroclix_solo.ui.routing import Router

THEME_FILE = "theme.txt"


class HeroclixApp(KeyboardApp):
    TITLE = "Heroclix Solo"
    CSS_PATH = "styles.tcss"
    ENABLE_COMMAND_PALETTE = False  # each page lists its commands in an ordinary dialog
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("f2,f1", "manual", show=False),
        Binding("q,Q", "quit", show=False),
        Binding("ctrl+q", "quit", show=False, priority=True),  # It stays out of the commands.
    ]

    def __init__(
        self,
        folder: Path,
        first: "Game | NewCampaign | None" = None,
        warnings: Sequence[str] = (),
        resumed: bool = False,
    ) -> None:
        """`first` is what the app opens with, in place of the home screen."""
        super().__init__()
        self.folder = folder
        self.router: Router | None = None  # while a game is open
        self.crash: BaseException | None = None
        self._first, self._warnings, self._resumed = first, warnings, resumed
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        chosen = os.environ.get("TEXTUAL_THEME", "")
        with suppress(OSError, ValueError):  # without a readable file, the theme is dark
            chosen = chosen or (folder / THEME_FILE).read_text(encoding="utf-8").strip()
        # Textual read TEXTUAL_THEME before our themes were registered. Setting another theme first
        # makes it notice the change.
        self.theme = "textual-dark"
        self.theme = chosen if chosen in self.available_themes else DARK.name

    def on_mount(self) -> None:
        """A screen that was opened now would be painted unseen, and then styled all over again."""
        self.call_later(self._open_first)

    async def _open_first(self) -> None:
        if self._first is None:
            await self._open_home()
        elif isinstance(self._first, Game):
            await self.play(self._first, self._resumed)
        else:
            from heroclix_solo.ui.screens.start.setup.screen import SetupScreen

            await self.push_screen(SetupScreen(self._first))
        warn(self, self._warnings)

    def on_unmount(self) -> None:
        if self.router:
            self.router.game.close()

    async def _leave(self, kept: Game | None = None) -> None:
        """Close every screen, and the game unless it is the one to be kept."""
        while len(self.screen_stack) > 1:
            await self.pop_screen()
        if router := self.router:
            self.router = None
            await router.close()
            if router.game is not kept:
                router.game.close()

    async def _open_home(self) -> None:
        from heroclix_solo.ui.screens.start.home import HomeScreen

        with self.batch_update():
            await self._leave()
            await self.push_screen(HomeScreen())

    async def play(self, game: Game, resumed: bool) -> None:
        """Show the game, and close it when it is left. A `resumed` one begins with a recap."""
        from heroclix_solo.ui.routing import Router

        with self.batch_update():
            await self._leave(game)
        self.router = Router(self, game)
        await self.router.open(resumed)

    def action_home(self) -> None:
        self.call_later(self._open_home)  # the screen that asks cannot wait for its own removal

    async def on_play(self, message: Play) -> None:
        await self.play(message.game, message.resumed)

    async def on_show(self, message: Show) -> None:
        if self.router:
            await self.router.show_tab(message.tab, message.subject)

    async def on_moved(self, message: Moved) -> None:
        if self.router:
            await self.router.follow(message.step, message.start)

    def action_house_rules(self) -> None:
        from heroclix_solo.ui.screens.base.settings import HouseRulesScreen

        if self.router:
            self.push_screen(HouseRulesScreen(self.router.game), self._returned)

    def action_collection(self) -> None:
        from heroclix_solo.ui.screens.library.collection import CollectionScreen

        self.push_screen(CollectionScreen(), self._returned)

    def _returned(self, _: object) -> None:
        """Show the game again, after a screen that may have changed its rules or figures."""
        if self.router:
            self.router.game.reload_figures()
            self.post_message(Show())

    def action_manual(self, page: str = "") -> None:
        from heroclix_solo.ui.screens.library.manual import ManualScreen

        if not isinstance(self.screen, ManualScreen):
            self.push_screen(ManualScreen(page))

    def action_switch_theme(self) -> None:
        """Switch between dark and light, and remember the choice."""
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name
        try:
            write_whole(self.folder / THEME_FILE, self.theme)
        except CannotWrite as problem:
            warn(self, [f"The theme lasts only until you quit. {problem}"])

    def action_help_quit(self) -> None:
        self.notify("To quit, press Ctrl+Q. A game is saved move by move.")

    def get_css_variables(self) -> dict[str, str]:
        variables = super().get_css_variables()
        variables.update(colours(self.current_theme, self.console.color_system, self.no_color))
        return variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Textual would copy every line to replace its ANSI colours, of which ours have none."""
        filters = super().get_line_filters()
        return [each for each in filters if not isinstance(each, ANSIToTruecolor)]

    def get_key_display(self, binding: Binding) -> str:
        return super().get_key_display(binding).replace("⏎", "enter")

    def _fatal_error(self) -> None:
        """Stop the app and keep the error, so that the command can write a report of it.

        Textual calls this to print a traceback, and offers no public way to prevent that.
        """
        self.crash = self.crash or sys.exception()
        self.panic()


def run(
    folder: Path,
    first: "Game | NewCampaign | None" = None,
    warnings: Sequence[str] = (),
    resumed: bool = False,
) -> None:
    """Run the app. An unexpected error is raised only after the terminal has been put back."""
    app = HeroclixApp(folder, first, warnings, resumed)
    # A screen that is still opening must finish first, as Textual mounts nothing after an exit.
    usual = signal.signal(
        signal.SIGTERM,
        lambda *_: asyncio.get_running_loop().call_soon_threadsafe(
            app.call_after_refresh, app.exit
        ),
    )
    try:
        app.run()
    finally:
        signal.signal(signal.SIGTERM, usual)
    if app.crash:
        if app.router and app.router.game is not first and app.router.game.path.is_file():
            app.crash.add_note(f"Your game is saved in {app.router.game.path}")
        raise app.crash
    if app.router:
        print(f"Saved in {app.router.game.path}\nContinue, on the home screen, brings it back.")
