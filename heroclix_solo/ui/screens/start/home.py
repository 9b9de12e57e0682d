"""The home screen."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len
from textual import work
from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from heroclix_solo import __version__
from heroclix_solo.files.collection import collection_path
from heroclix_solo.files.memory import remember_options
from heroclix_solo.files.saves.listing import SavedGame, latest, save_paths
from heroclix_solo.game.demo import demo_battle, demo_campaign
from heroclix_solo.game.recap import recap
from heroclix_solo.game.record import recall_record
from heroclix_solo.game.remembered import edition_is_in_doubt
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import SETTINGS
from heroclix_solo.ui.commands import key
from heroclix_solo.ui.dialogs.pick import Action, Pick, run
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.screens.base.menu import MenuItem, MenuPage
from heroclix_solo.ui.screens.library.saved_games import SavedGamesScreen
from heroclix_solo.ui.screens.start.home_art import HomeArt
from heroclix_solo.ui.theme import ACCENT, MUTED, side_style
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.letters import BigText
from heroclix_solo.ui.widgets.text import joined, short_path, styled

TONIGHT = "Two forces from your figures, a scenario, and an enemy who fights back."
QUICK = "Paste two or more team lists, and play."
CAMPAIGN = "Draft teams, and fight for a city."
EDITION = "It decides what Leadership and pushing do. A battle's options can change it later."
CREDIT = "Unofficial. Battle rules by Solo Nexus, campaign rules by Den Warren."


class HomeScreen(MenuPage):
    BINDINGS = [key("q", "app.quit", "Quit", "Quit")]
    TITLE, SUB_TITLE = "Heroclix Solo · the deck, the dice and the memory", __version__
    DEFAULT_CSS = """
    HomeScreen {
        #middle { height: 1fr; align-vertical: middle; }
        BigText { height: 5; color: $primary; }
        #pair { width: 76; height: 10; margin-bottom: 1; }
        #pair #menu { width: 35; height: 10; margin-right: 2; }
        HomeArt { height: 100%; width: 1fr; }
        #middle #about { height: 4; text-align: center; content-align: center middle; }
        #about { text-wrap: nowrap; text-overflow: ellipsis; }
        #record { height: 1; text-align: center; color: $accent; }
        #foot { height: 2; text-align: center; }

        &.-tall BigText { height: 8; margin-bottom: 2; }
        &.-tall #middle #about { height: 6; }
        &.-tall.-wide #pair { width: 98; height: 17; }
        &.-tall.-wide #pair #menu { margin: 1 3 0 0; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._last: SavedGame | None = None
        self._recap: list[Content] = []

    def body(self) -> ComposeResult:
        with Vertical(id="middle"):
            yield BigText("HEROCLIX SOLO")
            yield Words(id="record")
            yield Center(Horizontal(self.menu, HomeArt(), id="pair"))
            yield self.about.remove_class("ruled")
        foot = f"Games are saved in {short_path(self.folder, 58)}\n{CREDIT}"
        yield Static(foot, id="foot", classes="muted", markup=False)

    def items(self) -> Sequence[MenuItem]:
        def app(action: str) -> Action:
            return partial(self.app.call_later, self.app.run_action, action)

        rows: list[tuple[str, Content | str, Action, str]] = [
            ("o", "Tonight's battle", partial(self._set_up, "tonight"), TONIGHT),
            ("b", "Quick battle", partial(self._set_up, "quick"), QUICK),
            ("n", "New campaign", partial(self._set_up, "campaign"), CAMPAIGN),
            ("d", "Demo", self._demo, "New here? Try a game that is ready to play."),
            ("s", "Saved games", self._saved_games, "Open, rename, copy, delete or restore."),
            ("f", "Collection", app("collection"), "The figures that you own."),
            ("m", "Manual", app("manual"), "How to play, and every key."),
            ("t", "Dark or light", app("switch_theme"), "Switch the colours."),
            ("q", "Quit", app("quit"), "Every game is saved move by move."),
        ]
        if last := self._last:
            title = last.title if cell_len(last.title) <= 19 else ""  # A long one is shown below.
            label = Content.assemble("Continue  ", (title, side_style("s1")))
            rows.insert(0, ("c", label, partial(self._open, last), ""))
        return [MenuItem(act, label, key=key, about=about) for key, label, act, about in rows]

    def show(self, cursor: int | None = None) -> None:
        """The cursor starts on Continue if there is a game, and on Demo for a newcomer."""
        before, self._last = self._last, latest(self.folder)
        if not self.menu.items or bool(before) != bool(self._last):
            newcomer = not (save_paths(self.folder) or collection_path(self.folder).exists())
            cursor = [item.key for item in self.items()].index("d") if newcomer else 0
        if self._last and self._last != before:
            self._recap = []
            self.call_after_refresh(self._read_recap, self._last)
        notices: list[str] = []
        self.write("record", recall_record(self.folder, notices).standing)
        self.warn(notices)
        super().show(cursor)

    def explain(self) -> None:
        if not (self._last and self.menu.highlighted == 0):
            return super().explain()
        game = Content.assemble((self._last.title, side_style("s1")), f" · {self._last.stands}")
        return self.about.update(joined("\n", (game, *self._recap)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"

    @work(exclusive=True)
    async def _read_recap(self, last: SavedGame) -> None:
        """The save is read in a thread, since a long one takes a while."""
        if self.is_active:
            text, lines = await asyncio.to_thread(recap, last.path)
            note = styled(f"Your note: {text}" if text else "", ACCENT)
            self._recap = [note, *(styled(line, MUTED) for line in lines)]
            self.explain()

    def _open(self, last: SavedGame) -> None:
        with self.problems_shown(last.title):
            self.post_message(Play(Game.open(last.path, self.folder), resumed=True))

    def _saved_games(self) -> None:
        self.app.push_screen(SavedGamesScreen())

    def _set_up(self, game: str) -> None:
        """Open a screen that starts a game, once it is known which edition the player plays."""
        # These screens and their readers of lists would add 0.1 s to the home screen's start.
        from heroclix_solo.ui.screens.start.quick import QuickBattleScreen
        from heroclix_solo.ui.screens.start.setup.kind import KindScreen
        from heroclix_solo.ui.screens.start.tonight import TonightScreen

        screens = {"tonight": TonightScreen, "quick": QuickBattleScreen, "campaign": KindScreen}
        screen: Callable[[], Screen[None]] = screens[game]

        def answered(edition: str) -> None:
            remember_options(self.folder, {"edition": edition})
            self.app.push_screen(screen())

        if edition_is_in_doubt(self.folder):
            items = [Item(*choice) for choice in SETTINGS["edition"].choices.items()]
            dialog = Pick("Which edition do you play?", items, EDITION, cursor=len(items) - 1)
            self.ask(dialog, answered)
        else:
            self.app.push_screen(screen())

    def _demo(self) -> None:
        def battle() -> None:
            self.post_message(Play(demo_battle(self.folder)))

        def campaign() -> None:
            self.post_message(Play(demo_campaign(self.folder), resumed=True))

        items: list[Item[Action]] = [
            Item(battle, "A battle", note="two forces, from the first card", key="b"),
            Item(campaign, "A campaign", note="you and your rivals, a few rounds in", key="c"),
        ]
        text = "You need no figures and no files. It is saved like any other game."
        self.ask(Pick("Demo", items, text), run)
