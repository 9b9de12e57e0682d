"""The commands and their options. A setting's flag comes from its declaration."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from typing import NoReturn

from heroclix_solo import __version__
from heroclix_solo.chronicle import FORMATS
from heroclix_solo.engine.battle import threat
from heroclix_solo.engine.campaign.house import HOUSE_RULES
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.settings import Switch
from heroclix_solo.engine.text import one_line, whole_number
from heroclix_solo.files.folders import VARIABLE, given_path
from heroclix_solo.game.settings import SETTINGS, settings_for


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"heroclix-solo: {one_line(message)}\nSee: {self.prog} --help\n")

    def number(
        self, flag: str, low: int, high: int, about: str, default: int | None = None
    ) -> None:
        self.add_argument(flag, type=_number(low, high), default=default, metavar="N", help=about)

    def path(self, flag: str, about: str) -> None:
        self.add_argument(flag, type=given_path, metavar="FILE", help=about)

    def switch(self, flag: str, about: str) -> None:
        self.add_argument(flag, action="store_true", help=about)

    def settings(self, keys: Iterable[str]) -> None:
        """Add the flags of those settings that have one. Each is parsed as text, under its key."""
        for key in keys:
            each = SETTINGS[key]
            if each.flag and isinstance(each, Switch):
                self.add_argument(
                    each.flag, dest=key, action="store_const", const="on", help=each.about
                )
            elif each.flag:
                metavar = "|".join(each.choices) or None
                self.add_argument(each.flag, dest=key, metavar=metavar, help=each.about)


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return whole_number(text, "it", low, high)
        except Refused as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None

    return read


def _positions(text: str) -> list[int]:
    """Read forces by position, as in "2,3", or "none"."""
    return [] if text == "none" else [_number(1, 8)(word.strip()) for word in text.split(",")]


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """Options may stand between a battle's lists, which argparse alone refuses."""
    top = parser()
    args, rest = top.parse_known_args(argv)
    if rest and (args.command != "battle" or any(word.startswith("-") for word in rest)):
        top.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:
        args.lists += map(given_path, rest)
    return args


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="heroclix-solo",
        description="An unofficial companion for playing Heroclix against yourself. "
        "With no command, it opens the home screen.",
    )
    top.add_argument("--version", action="version", version=f"heroclix-solo {__version__}")
    # These stand for the commands that lack such an option.
    top.set_defaults(saves=None, plain=False, json=False, opponents=None, threat=None)
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str) -> _Parser:
        made = commands.add_parser(name, help=about, description=about)
        made.settings(settings_for(name))
        return made

    battle = command("battle", "play a quick battle")
    battle.add_argument(
        "lists", nargs="*", type=given_path, metavar="LIST", help="one file per force"
    )
    battle.switch("--surprise", "build two forces, for no lists")
    about = "the enemy's points as a percentage of yours; the result is then not remembered"
    battle.number("--threat", threat.LEAST, threat.MOST, about)
    allies = "these forces, by position, are one side; may be repeated"
    battle.add_argument("--allies", type=_positions, action="append", metavar="2,3", help=allies)

    campaign = command("campaign", "start a campaign")
    campaign.number("--teams", 2, 8, "2 to 8")
    campaign.number("--rivals", 0, 8, "how many teams the app runs (default: all but one)")

    war = command("war", "start a phased war")
    war.add_argument("--games", type=int, choices=(2, 3, 7), help="default: the most that fit")

    resume = command("open", "go on with a game")
    resume.settings(["own_dice", "own_cards"])

    check = command("check", "show how a team list, collection, rule file, map or save reads")
    check.add_argument("file", type=given_path, metavar="FILE")

    log = command("log", "print a game's story")
    log.add_argument("--format", choices=FORMATS, default="text")
    log.switch("--full", "with every turn, roll and undone move")
    log.add_argument("--team", metavar="NAME", help="only what concerns this team")
    log.path("--output", "write it there instead")
    log.switch("--force", "let --output replace a file")

    simulate = command("simulate", "have the app play whole campaigns")
    simulate.settings(HOUSE_RULES)
    simulate.number("--teams", 2, 8, "2 to 8", default=4)
    simulate.number("--campaigns", 1, 10**6, "how many to play", default=100)
    simulate.add_argument(
        "--rounds", dest="stop_at", type=_number(1, 9_999), metavar="N", help="stop each at N"
    )

    # The options that several commands share:
    for each in (battle, campaign, war, simulate):
        each.add_argument("--seed", type=int, metavar="N", help="the same seed, the same dice")
        each.add_argument("--rules", metavar="FILE_OR_PRESET", help="a preset or a rule file")
        each.path("--save", "save here; never overwrites")
        about = "a file of figures to draw on, or “practice”, or “mine” for your collection"
        each.add_argument("--collection", metavar="FILE", help=about)
    for each in (battle, war):
        about = "the app commands this force, by position, or none; may be repeated"
        each.add_argument(
            "--opponent",
            dest="opponents",
            type=_positions,
            action="extend",
            metavar="N",
            help=about,
        )
    for each in (campaign, war):
        each.add_argument("--name", default="", help="a name for the game")
        each.path("--city", "a GeoJSON map")
    for each in (battle, campaign, war, resume):
        modes = each.add_mutually_exclusive_group()
        modes.add_argument("--plain", action="store_true", help="play in plain lines of text")
        modes.add_argument("--json", action="store_true", help="play in lines of JSON")
    for each in (resume, log):
        each.add_argument("game", type=given_path, metavar="SAVE")
    for each in (check, simulate):
        each.switch("--json", "print one JSON object")
    for each in (top, *commands.choices.values()):
        about = f"the folder of games and the collection (or set {VARIABLE})"
        each.add_argument(
            "--saves", type=given_path, metavar="DIR", default=argparse.SUPPRESS, help=about
        )
    return top
