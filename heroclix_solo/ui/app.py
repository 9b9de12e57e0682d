"""The app: which screen is up, the theme, and what happens after an unexpected error."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.binding import Binding
from textual.notifications import SeverityLevel
from textual.screen import Screen

from heroclix_solo.files.atomic import CannotWrite, write_whole
from heroclix_solo.ui.keyboard import KeyboardApp
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.theme import DARK, LIGHT, colours

if TYPE_CHECKING:
    from heroclix_solo.game.session import Game
    from heroclix_solo.game.starting import NewCampaign

THEME_FILE = "theme.txt"


class HeroclixApp(KeyboardApp):
    TITLE = "Heroclix Solo"
    CSS_PATH = ["styles.tcss", "screens/screens.tcss", "log/log.tcss"]
    ENABLE_COMMAND_PALETTE = False  # Ctrl+P opens our own list, in which names are never markup
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]
    BINDINGS = [
        Binding("question_mark,f1", "manual", "Manual", show=False),
        Binding("q", "quit", "Quit", show=False),
    ]

    def __init__(
        self,
        folder: Path,
        first: "Game | NewCampaign | None" = None,
        warnings: Sequence[str] = (),
        resumed: bool = False,
    ) -> None:
        super().__init__()
        self.folder = folder
        self._first, self._warnings, self._resumed = first, warnings, resumed
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        chosen = os.environ.get("TEXTUAL_THEME", "")
        with suppress(OSError, ValueError):
            chosen = chosen or (folder / THEME_FILE).read_text(encoding="utf-8").strip()
        self.theme = "textual-dark"  # Textual read TEXTUAL_THEME before ours were there to find
        self.theme = chosen if chosen in self.available_themes else DARK.name

    def get_css_variables(self) -> dict[str, str]:
        variables = super().get_css_variables()
        variables.update(colours(self.current_theme, self.console.color_system, self.no_color))
        return variables

    def get_key_display(self, binding: Binding) -> str:
        return super().get_key_display(binding).replace("⏎", "enter")

    def on_play(self, message: Play) -> None:
        self.play(message.game, message.resumed)

    def on_mount(self) -> None:
        if self._first is None:
            self.go_home()
        else:
            self._open_first(self._first)
        for warning in self._warnings:
            self.notify(warning, severity="warning", timeout=12)

    def _open_first(self, first: "Game | NewCampaign") -> None:
        from heroclix_solo.game.session import Game

        if isinstance(first, Game):
            self.play(first, self._resumed)
        else:
            from heroclix_solo.ui.screens.setup import SetupScreen

            self._only(SetupScreen(first))

    def go_home(self) -> None:
        from heroclix_solo.ui.screens.home import HomeScreen

        self._only(HomeScreen())

    def play(self, game: "Game", resumed: bool = False) -> None:
        """The screen closes the game when it goes. One that is `resumed` catches the player up."""
        from heroclix_solo.ui.play.screen import PlayScreen

        self._only(PlayScreen(game, resumed))

    def _only(self, screen: Screen[Any]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)

    def action_manual(self, page: str = "") -> None:
        from heroclix_solo.ui.screens.manual import ManualScreen

        if not isinstance(self.screen, ManualScreen):
            self.push_screen(ManualScreen(page))

    def action_switch_theme(self) -> None:
        """Between dark and light, and kept for next time."""
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name
        with suppress(CannotWrite):
            write_whole(self.folder / THEME_FILE, self.theme)

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """As Textual's, but the message is never markup unless that is asked for."""
        super().notify(message, title=title, severity=severity, timeout=timeout, markup=markup)

    def _print_error_renderables(self) -> None:
        """Textual would print a traceback. The command writes a report instead."""
        self._exit_renderables.clear()


def run(
    folder: Path,
    first: "Game | NewCampaign | None" = None,
    warnings: Sequence[str] = (),
    resumed: bool = False,
) -> None:
    """An unexpected error is raised once the terminal is back to normal."""
    app = HeroclixApp(folder, first, warnings, resumed)
    app.run()
    if app._exception:
        raise app._exception
