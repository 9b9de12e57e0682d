"""The commands that begin games, by the settings that their options give."""

from pathlib import Path

from heroclix_solo.cli.commands import Command, warn
from heroclix_solo.engine.campaign.opening import name_warning
from heroclix_solo.engine.errors import Problem, Refused
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.atomic import must_be_new
from heroclix_solo.files.city import read_city
from heroclix_solo.files.folders import given_path
from heroclix_solo.files.rules import load_rules
from heroclix_solo.game import figures, starting
from heroclix_solo.game.remembered import TONIGHTS_DEFAULTS, names_a_difficulty
from heroclix_solo.game.settings import SETTINGS, Settings
from heroclix_solo.game.surprise import deal_from_source


class NewGameCommand(Command):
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

    def simulate(self) -> None:
        from heroclix_solo import simulate

        args, settings = self.args, self._settings(figures.PRACTICE)
        warn(self.warnings)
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


def _source(collection: str | None) -> str | None:
    """Return where --collection says that the figures are. A file outranks a word of its name."""
    if collection is None:
        return None
    words = {"practice": figures.PRACTICE, "mine": figures.COLLECTION}
    if collection in words and not Path(collection).exists():
        return words[collection]
    return str(given_path(collection).absolute())
