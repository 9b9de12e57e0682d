"""The commands that open or read what is there already. `new_games.py` has the others.

What only one command needs is imported by that command. Together, those imports would add 0.04 s
and 3 MiB to the start of every game.
"""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game import figures
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import Settings

if TYPE_CHECKING:
    from heroclix_solo.game.starting import NewCampaign


class Command:
    """One run of the program. Each public method is the command of that name."""

    def __init__(self, args: Namespace, folder: Path) -> None:
        self.args, self.folder = args, folder
        self.warnings: list[str] = []  # shown as the game opens
        self.in_line_mode = args.plain or args.json

    def home(self) -> None:
        _need_terminal("Try heroclix-solo --help for commands that need none.")
        self._open_screens(None)

    def open(self) -> None:
        self._play(Game.open(self._save_named(), self.folder), resumed=True)

    def check(self) -> None:
        from heroclix_solo import check

        check.command(self.args.file, self.folder, self.args.json)

    def log(self) -> None:
        from heroclix_solo.chronicle.exports import export
        from heroclix_solo.game.exporting import write_export

        args, save = self.args, self._save_named()
        loaded = read_save(save)
        if loaded.torn:
            warn(["The last move was only half saved, and is left out."])
        if args.output is None:
            sys.stdout.write(export(loaded.history, args.format, args.team, full=args.full))
        else:
            _check_output(args.output, save, args.force)
            write_export(args.output, loaded.history, args.format, args.team, full=args.full)

    def _save_named(self) -> Path:
        """Return the save's path. One in the saves folder needs neither the folder nor .toml."""
        save: Path = self.args.game
        places = (save, self.folder / save, self.folder / f"{save}.toml")
        return next(filter(os.path.isfile, places), save)

    def _play(self, game: Game, resumed: bool = False, dealt_by: Settings | None = None) -> None:
        try:
            if resumed:
                self._need_terminal_or_line_mode()
                asked = [name for name in ("own_dice", "own_cards") if getattr(self.args, name)]
                game.prefer(**dict.fromkeys(asked, True))
            elif game.header.figures == figures.PRACTICE and (self.in_line_mode or dealt_by):
                self.warnings.append(figures.PRACTICE_NOTE)  # Other screens say so themselves.
            if self.in_line_mode:
                warn(self.warnings)
                from heroclix_solo import line_mode

                line_mode.run(game, sys.stdin, sys.stdout, self.args.json, not resumed, dealt_by)
            else:
                self._open_screens(game, resumed)
        except Exception as error:
            if os.path.isfile(game.path):  # noqa: PTH113 (unlike `Path.is_file`, it never raises)
                error.add_note(f"Your game is saved in {game.path}, up to the last move shown.")
            raise
        finally:
            game.close()

    def _open_screens(self, first: "Game | NewCampaign | None", resumed: bool = False) -> None:
        from heroclix_solo.ui.app import run  # The other commands never load Textual.

        run(self.folder, first, self.warnings, resumed)

    def _need_terminal_or_line_mode(self) -> None:
        if not self.in_line_mode:
            _need_terminal("Add --plain or --json to play without one.")


def _need_terminal(cure: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Problem(f"the screens need a terminal. {cure}")


def _check_output(output: Path, save: Path, force: bool) -> None:
    """Refuse a file that the log must not be written over."""
    exists = os.path.isfile(output)  # noqa: PTH113 (unlike `Path.is_file`, it never raises)
    if exists and output.samefile(save):
        raise BadFile(output, "is the save itself. Choose another name.")
    if os.path.realpath(output).lower().endswith(".toml"):
        raise BadFile(output, "has the name of a save or a collection. Choose another.")
    if exists and not force:
        raise BadFile(output, "already exists. Choose another name, or add --force to replace it.")


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)
