"""The saved games: open, rename, copy, delete and restore."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult

from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.backups import backups_of
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves import shelf
from heroclix_solo.files.saves.listing import DELETED, SavedGame, deleted_games, glance, save_paths
from heroclix_solo.game.session import Game
from heroclix_solo.ui.commands import (
    CLOSE,
    key,
)
from heroclix_solo.ui.dialogs.ask import Ask
from heroclix_solo.ui.dialogs.backups import occasion, pick_backup, when
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.screens.base.menu import Empty, MenuItem, MenuPage
from heroclix_solo.ui.theme import BAD, MUTED
from heroclix_solo.ui.widgets.text import cut_short, joined, short_path, styled

NO_GAMES = "Go back, and start a battle, a campaign or the demo.\nEach move is saved as you play."


class SavedGamesScreen(MenuPage):
    BINDINGS = [
        key("enter", "open", "Open", "Open the game", priority=True),
        key("enter", "try_again", "Try again", priority=True),
        key("enter", "restore", "Restore", "On a deleted game, bring it back", priority=True),
        key("r", "rename", "Rename", "Rename the game"),
        key("c", "copy", "Copy", "Copy the game"),
        key("d,delete", "delete", "Delete", "Delete the game"),
        key("b", "backups", "Backups", "Restore one of the game's backups"),
        CLOSE,
    ]
    MANUAL_PAGE, TITLE = "files", "Saved games"
    COLUMNS = ("Game", "Kind", "Stands at", "Played")

    def __init__(self) -> None:
        super().__init__()
        self._games: list[SavedGame] = []
        self._refused: dict[Path, str] = {}  # why each failed to open, if one did

    def body(self) -> ComposeResult:
        yield Empty("No games yet", NO_GAMES)
        yield from super().body()

    @property
    def _game(self) -> SavedGame:
        """The game under the cursor."""
        return self._games[self.menu.highlighted or 0]

    def _problem(self, game: SavedGame) -> str:
        return game.problem or self._refused.get(game.path, "")

    def items(self) -> Sequence[MenuItem]:
        self._games = [*map(glance, save_paths(self.folder)), *deleted_games(self.folder)]
        self.query_one(Empty).display = self.menu.disabled = not self._games
        return [*map(self._item, self._games)]

    def _item(self, game: SavedGame) -> MenuItem:
        stands = styled("! cannot be opened", BAD) if self._problem(game) else game.stands
        played = styled(when(game.modified) if game.modified else "", MUTED)
        title = styled(game.title, MUTED if game.stands == DELETED else "bold")
        enter = self.action_restore if _needs_restoring(game) else self.action_open
        return MenuItem(enter, title, (styled(game.game, MUTED), stands, played))

    def explain(self) -> None:
        self.refresh_bindings()
        if not self._games:
            return
        game, room = self._game, self.size.width - 11
        stands = "deleted, but Enter brings it back" if game.stands == DELETED else game.stands
        backups = cut_short(", ".join(map(occasion, backups_of(game.path))), room)
        lines = (
            styled(self._problem(game), BAD) or styled(game.title, "bold") + f" · {stands}",
            styled("File     ", MUTED) + short_path(game.path, room),
            styled("Backups  ", MUTED) + (backups or "none yet"),
        )
        self.about.update(joined("\n", lines))
        self.sub_title = f"{self._games.index(game) + 1} of {len(self._games)}"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self._games:
            return action in ("dismiss", "help")
        game = self._game
        sound = game.stands != DELETED and not self._problem(game)
        return {
            "open": sound,
            "try_again": game.path in self._refused,
            "restore": _needs_restoring(game),
            "rename": sound,
            "copy": sound,
            "delete": game.stands != DELETED,
            "backups": bool(backups_of(game.path)),
        }.get(action, True)

    def _go_to(self, path: Path) -> None:
        self.show()
        paths = [game.path for game in self._games]
        if path in paths:
            self.menu.highlighted = paths.index(path)

    def action_open(self) -> None:
        game = self._game
        try:
            self.post_message(Play(Game.open(game.path, self.folder), resumed=True))
        except BadFile as problem:
            self._refused[game.path] = problem.told(game.title)
            self.show()

    action_try_again = action_open

    def _ask_name(self, verb: str, text: str, usual: str, write: Callable[[str], Path]) -> None:
        """Asks for a title, has the game written under it, and moves the cursor there."""
        game = self._game

        def named(title: str) -> Path:
            try:
                return write(title)
            except BadFile as problem:  # the player knows a game by its title, not by its file
                raise Problem(problem.told(game.title)) from problem

        self.ask(Ask(verb, named, text, usual), self._go_to)

    def action_rename(self) -> None:
        game = self._game

        def rename(title: str) -> Path:
            if title == game.title:
                return game.path
            return shelf.rename_save(game.path, self.folder, title)

        self._ask_name("Rename", "A new name for the game:", game.title, rename)

    def action_copy(self) -> None:
        copy = partial(shelf.copy_save, self._game.path, self.folder)
        self._ask_name("Copy", "A name for the copy:", f"{self._game.title} (copy)", copy)

    def action_delete(self) -> None:
        game = self._game

        def delete() -> None:
            with self.problems_shown(game.title):
                shelf.delete_save(game.path)
                self._refused.pop(game.path, None)
                self.say(f"{game.title} is deleted.")

        text = f"Delete {game.title}? You can restore it from this list."
        self.confirm("Delete", text, "delete it", delete)

    def action_restore(self) -> None:
        """A deleted game comes back as it last was. For a damaged one, a backup is picked."""
        if self._game.stands == DELETED:
            with self.problems_shown():
                self._restore(self._game, backups_of(self._game.path)[0])
        else:
            self.action_backups()

    def action_backups(self) -> None:
        game = self._game
        dialog = pick_backup(game.title, game.path, lambda path: glance(path).stands or "damaged")
        self.ask(dialog, lambda backup: self._restore(game, backup))

    def _restore(self, game: SavedGame, backup: Path) -> None:
        shelf.restore_save(game.path, backup)
        self._refused.pop(game.path, None)
        self._go_to(game.path)
        self.say(f"{game.title} is restored. Enter opens it.")


def _needs_restoring(game: SavedGame) -> bool:
    return bool((game.stands == DELETED or game.problem) and backups_of(game.path))
