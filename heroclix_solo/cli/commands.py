"""Each command, from its options to the code that does the work.

What only one command needs is imported by that command. Together, those imports would add 0.04 s
and 3 MiB to the start of every game.
"""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from heroclix_solo.engine.campaign.opening import name_warning
from heroclix_solo.engine.errors import Problem, Refused
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.atomic import must_be_new
from heroclix_solo.files.city import read_city
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import given_path
from heroclix_solo.files.rules import load_rules
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game import figures, starting
from heroclix_solo.game.remembered import TONIGHTS_DEFAULTS, names_a_difficulty
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import SETTINGS, Settings
from heroclix_solo.game.surprise import deal_from_source


class Command:
    """One run of the program. Each public method is the command of that name."""

    def __init__(self, args: Namespace, folder: Path) -> None:
        self.args, self.folder = args, folder
        self.warnings: list[str] = []  # shown as the game opens
        self.in_line_mode = args.plain or args.json

    def home(self) -> None:
        _need_terminal("Try heroclix-solo --help for commands that need none.")
        self._open_screens(None)

    def battle(self) -> None:
        from heroclix_solo.files.lists.team_list import read_list_file

        args = self.args
        if args.surprise:
            self._surprise()
            return
        if not args.lists or args.collection:
            raise Problem(
                "give a list for each force, or --surprise to build two from a collection."
            )
        owned = figures.owned_figures(self.folder, self.warnings)
        rosters = []
        for path in args.lists:
            reading = read_list_file(path, owned)
            rosters.append(reading.roster(reading.title or path.stem))
            self.warnings += (f"{path}: {warning}" for warning in reading.warnings)
        settings = evolve(self._settings(figures.COLLECTION), allies=args.allies or ())
        if len(rosters) > 1:  # A single list is the graver mistake, and is refused next.
            self._need_terminal_or_line_mode()
        self._play(starting.start_battle(self.folder, rosters, settings))

    def _surprise(self) -> None:
        if self.args.lists or self.args.allies:
            raise Problem(
                "--surprise builds two forces itself. Leave out the lists and the allies."
            )
        settings = self._settings()
        for key, text in TONIGHTS_DEFAULTS.items():
            in_rule_file = key == "difficulty" and names_a_difficulty(settings)
            if getattr(self.args, key, None) is None and not in_rule_file:
                settings = settings.changed(key, text)
        deal = deal_from_source(self.folder, settings, self.warnings)
        self._need_terminal_or_line_mode()
        self._play(deal.start(self.folder), dealt_by=settings)

    def war(self) -> None:
        args, settings = self.args, starting.seeded(self._settings())
        city = args.city and read_city(args.city, self.warnings)
        war = starting.planned_war(
            self.folder, settings, self.warnings, args.name, city, args.games
        )
        self._need_terminal_or_line_mode()
        self._play(starting.start_game(self.folder, war, settings))

    def campaign(self) -> None:
        """On screen this opens setup, and in line mode it starts at once."""
        args, settings = self.args, self._settings()
        city = args.city and read_city(args.city, self.warnings)
        new = starting.new_campaign(settings, args.name, city, args.teams, args.rivals)
        if warning := name_warning(new.plan.name):
            self.warnings.append(warning)
        # Whatever would stop the campaign from starting is refused now, and not after setup.
        figures.read_figures(settings.source, self.folder, self.warnings)
        if args.save:
            must_be_new(args.save)
        self._need_terminal_or_line_mode()
        if self.in_line_mode:
            self._play(starting.start_campaign(self.folder, new))
        else:
            self._open_screens(new)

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
            _warn(["The last move was only half saved, and is left out."])
        if args.output is None:
            sys.stdout.write(export(loaded.history, args.format, args.team, full=args.full))
        else:
            _check_output(args.output, save, args.force)
            write_export(args.output, loaded.history, args.format, args.team, full=args.full)

    def simulate(self) -> None:
        from heroclix_solo import simulate

        args, settings = self.args, self._settings(figures.PRACTICE)
        _warn(self.warnings)
        simulate.command(self.folder, settings, args.teams, args.campaigns, args.stop_at, args.json)

    def _settings(self, usual_source: str = "") -> Settings:
        """Return the settings that the options give. A flag outranks the rule file."""
        args, given = self.args, vars(self.args)
        settings = Settings(
            load_rules(args.rules or "book", self.warnings),
            _source(args.collection) or usual_source or figures.default_source(self.folder),
            seed=args.seed,
            path=args.save,
            opponents=args.opponents,
            threat=args.threat,
        )
        if settings.threat:
            settings = settings.changed("difficulty", "rising")
        for key, declared in SETTINGS.items():
            try:
                if given.get(key) is not None:
                    settings = settings.changed(key, given[key])
            except Refused as refusal:
                raise Problem(f"{declared.flag}: {refusal}") from None
        return settings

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
                _warn(self.warnings)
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

    def _open_screens(
        self, first: Game | starting.NewCampaign | None, resumed: bool = False
    ) -> None:
        from heroclix_solo.ui.app import run  # The other commands never load Textual.

        run(self.folder, first, self.warnings, resumed)

    def _need_terminal_or_line_mode(self) -> None:
        if not self.in_line_mode:
            _need_terminal("Add --plain or --json to play without one.")


def _need_terminal(cure: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Problem(f"the screens need a terminal. {cure}")


def _source(collection: str | None) -> str | None:
    """Return where --collection says that the figures are. A file outranks a word of its name."""
    if collection is None:
        return None
    words = {"practice": figures.PRACTICE, "mine": figures.COLLECTION}
    if collection in words and not Path(collection).exists():
        return words[collection]
    return str(given_path(collection).absolute())


def _check_output(output: Path, save: Path, force: bool) -> None:
    """Refuse a file that the log must not be written over."""
    exists = os.path.isfile(output)  # noqa: PTH113 (unlike `Path.is_file`, it never raises)
    if exists and output.samefile(save):
        raise BadFile(output, "is the save itself. Choose another name.")
    if os.path.realpath(output).lower().endswith(".toml"):
        raise BadFile(output, "has the name of a save or a collection. Choose another.")
    if exists and not force:
        raise BadFile(output, "already exists. Choose another name, or add --force to replace it.")


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)
