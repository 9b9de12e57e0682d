"""The saved games: open, rename, copy, delete and restore."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.text import counted
from heroclix_solo.files.backups import backups_of
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves import shelf
from heroclix_solo.files.saves.listing import DELETED, Listing, deleted_games, glance, save_paths
from heroclix_solo.game.session import Game
from heroclix_solo.ui import commands
from heroclix_solo.ui.dialogs.ask import Ask
from heroclix_solo.ui.dialogs.pick import Confirm
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.paths import short_path
from heroclix_solo.ui.screens.backups import occasion, pick_backup, when
from heroclix_solo.ui.screens.menu import Empty
from heroclix_solo.ui.theme import BAD, MUTED, side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.fitted import Notes
from heroclix_solo.ui.widgets.letters import BigText
from heroclix_solo.ui.widgets.text import cut_short, styled

TITLES = ("Game", "Kind", "Stands at", "Played")
NO_GAMES = "Go back, and start a battle, a campaign or the demo.\nEach move is saved as you play."
LABEL = 11  # columns
ROOM = 18  # lines beside the games' own, which let the card show its title large


@contextmanager
def _by_title(game: Listing) -> Iterator[None]:
    """The player knows a game by its title, and not by its file."""
    try:
        yield
    except BadFile as problem:
        raise Problem(problem.told(game.title)) from problem


class SavedGamesScreen(Page):
    AUTO_FOCUS = "ChoiceList"
    BINDINGS = commands.SAVED_GAMES
    MANUAL_PAGE, TITLE = "files", "Saved games"
    DEFAULT_CSS = """
    SavedGamesScreen {
        ChoiceList { height: 1fr; max-height: 100%; }
        #card { height: auto; margin: 0 1; }
        #card BigText { display: none; height: 5; margin: 1 0; color: $side-0; }
        Notes { height: 4; }
        &.-roomy #body { align-vertical: middle; }
        &.-roomy ChoiceList { height: auto; margin-bottom: 1; }
        &.-roomy.-tall #card BigText { display: block; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._games = ChoiceList[Listing]()
        self._refused: dict[Path, str] = {}  # damage in the middle shows only on opening

    def body(self) -> ComposeResult:
        yield Empty()
        yield self._games
        yield Vertical(BigText(), Notes(), id="card", classes="box")

    def on_mount(self) -> None:
        self.query_one(Empty).show("No games yet", NO_GAMES)
        self._list()

    @property
    def _game(self) -> Listing:
        return self._games.items[self._games.highlighted or 0].value

    def _problem(self, game: Listing) -> str:
        return game.problem or self._refused.get(game.path, "")

    def _list(self, show: Path | None = None) -> None:
        kept = [*map(glance, save_paths(self.folder))]
        games = [*kept, *deleted_games(self.folder)]
        cursor = next((at for at, game in enumerate(games) if game.path == show), None)
        self._games.show([*map(self._item, games)], cursor, TITLES)
        self.sub_title = counted(len(kept), "game")
        self.query("ChoiceList, #card").set(display=bool(games))
        self.query_one(Empty).display, self._games.disabled = not games, not games

    def on_resize(self) -> None:
        self.set_class(self.size.height >= len(self._games.items) + ROOM, "-roomy")

    def _item(self, game: Listing) -> Item[Listing]:
        stands = styled("! cannot be opened", BAD) if self._problem(game) else game.stands
        played = styled(when(game.modified) if game.modified else "", MUTED)
        title = styled(game.title, MUTED if game.stands == DELETED else "bold")
        return Item(game, title, (styled(game.game, MUTED), stands, played))

    def on_option_list_option_highlighted(self) -> None:
        game, card = self._game, self.query_one("#card")
        room = self.size.width - LABEL - 6
        facts = {"Stands at": game.stands, "File": short_path(game.path, room)}
        if game.stands == DELETED:
            facts = {"Stands at": "deleted, but Enter brings it back"}
        facts["Backups"] = cut_short(", ".join(map(occasion, backups_of(game.path))), room)
        notes = [
            (styled(k.ljust(LABEL), MUTED), Content(v or "none yet")) for k, v in facts.items()
        ]
        if problem := self._problem(game):
            notes[0] = (styled("! ", BAD), styled(problem, BAD))
        card.border_title = styled(game.title, side_style("s1"))
        card.border_subtitle = f"{(self._games.highlighted or 0) + 1} of {len(self._games.items)}"
        card.query_one(BigText).text, card.query_one(Notes).notes = game.title, notes
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self._games.items:
            return action in ("dismiss", "help")
        game = self._game
        there, has_backups = game.stands != DELETED, bool(backups_of(game.path))
        sound = there and not self._problem(game)
        return {
            "open": sound,
            "try_again": game.path in self._refused,
            "restore": has_backups and (not there or bool(game.problem)),
            "rename": sound,
            "copy": sound,
            "delete": there,
            "backups": has_backups,
        }.get(action, True)

    async def on_choice_list_chosen(self) -> None:
        for action in ("open", "try_again", "restore"):
            if self.is_active and await self.app.run_action(action, self):
                break

    def action_open(self) -> None:
        game = self._game
        try:
            self.post_message(Play(Game.open(game.path, self.folder), resumed=True))
        except BadFile as problem:
            self._refused[game.path] = problem.told(game.title)
            self._list()

    action_try_again = action_open

    def action_rename(self) -> None:
        game = self._game

        def renamed(title: str) -> Path:
            with _by_title(game):
                return game.path if title == game.title else shelf.rename_save(game.path, title)

        self.ask(Ask("Rename", renamed, "A new name for the game:", game.title), self._list)

    def action_copy(self) -> None:
        game = self._game

        def copied(title: str) -> Path:
            with _by_title(game):
                return shelf.copy_save(game.path, self.folder, title)

        self.ask(Ask("Copy", copied, "A name for the copy:", f"{game.title} (copy)"), self._list)

    def action_delete(self) -> None:
        game = self._game

        def delete(_: object) -> None:
            with _by_title(game):
                shelf.delete_save(game.path)
            self._refused.pop(game.path, None)
            self._list()
            self.say(f"{game.title} is deleted.")

        text = f"Delete {game.title}? You can restore it from this list."
        self.ask(Confirm("Delete", text, "delete it"), delete)

    def action_restore(self) -> None:
        if self._game.stands != DELETED:
            return self.action_backups()
        with self.problems_shown():
            return self._restore(backups_of(self._game.path)[0])

    def action_backups(self) -> None:
        game = self._game
        dialog = pick_backup(game.title, game.path, lambda path: glance(path).stands or "damaged")
        self.ask(dialog, self._restore)

    def _restore(self, backup: Path) -> None:
        game = self._game
        shelf.restore_save(game.path, backup)
        self._refused.pop(game.path, None)
        self._list(game.path)
        self.say(f"{game.title} is restored. Enter opens it.")
