"""The commands and their options."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn

from heroclix_solo import __version__
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.text import one_line, whole_number
from heroclix_solo.files.folders import VARIABLE, given_path

DIFFICULTIES = ("easy", "normal", "hard", "brutal")
EDITIONS = ("classic", "middle", "modern")
LOG_FORMATS = ("text", "markdown", "html", "csv", "json")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"heroclix-solo: {one_line(message)}\nSee: {self.prog} --help\n")


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return whole_number(text, "it", low, high)
        except Refused as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None

    return read


def _positions(text: str) -> list[int]:
    """As in 2,3."""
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
    _saves(top)
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str, *groups: Callable[[_Parser], None]) -> _Parser:
        made = commands.add_parser(name, help=about, description=about)
        for add in (*groups, _saves):
            add(made)
        return made

    battle = command("battle", "play a quick battle", _new_game, _table, _line_mode)
    battle.add_argument(
        "lists", nargs="*", type=given_path, metavar="LIST", help="one file per force"
    )
    battle.add_argument("--build", type=_number(1, 99_999), metavar="POINTS", help="build total")
    battle.add_argument("--turns", type=_number(1, 9_999), metavar="N", help="turns per force")
    battle.add_argument("--surprise", action="store_true", help="build two forces, for no lists")
    _collection(battle)
    scenario = "such as heist, or random; the first force attacks"
    battle.add_argument("--scenario", metavar="KEY", help=scenario)
    allies = "these forces, by position, are one side; may be repeated"
    battle.add_argument("--allies", type=_positions, action="append", metavar="2,3", help=allies)
    tokens = "count your own action tokens too"
    battle.add_argument("--count-tokens", action="store_true", help=tokens)

    campaign = command("campaign", "start a campaign", _new_game, _teams, _city, _line_mode)
    rivals = "how many teams the app runs (default: all but one)"
    campaign.add_argument("--rivals", type=_number(0, 8), metavar="N", help=rivals)

    war = command("war", "start a phased war", _new_game, _collection, _city, _table, _line_mode)
    war.add_argument("--games", type=int, choices=(2, 3, 7), help="default: the most that fit")
    first = "the build total of the first games"
    war.add_argument("--build", type=_number(25, 99_999), metavar="POINTS", help=first)

    resume = command("open", "go on with a game", _line_mode)
    resume.add_argument("game", type=given_path, metavar="SAVE")

    check = command("check", "show how a team list, collection, rule file, map or save reads")
    check.add_argument("file", type=given_path, metavar="FILE")
    check.add_argument("--json", action="store_true", help="print one JSON object")

    log = command("log", "print a game's story")
    log.add_argument("game", type=given_path, metavar="SAVE")
    log.add_argument("--format", choices=LOG_FORMATS, default="text")
    log.add_argument("--full", action="store_true", help="with every turn, roll and undone move")
    log.add_argument("--team", metavar="NAME", help="only what concerns this team")
    log.add_argument("--output", type=given_path, metavar="FILE", help="write it there instead")
    log.add_argument("--force", action="store_true", help="let --output replace a file")

    simulate = command("simulate", "have the app play whole campaigns", _new_game, _teams)
    simulate.add_argument("--campaigns", type=_number(1, 10**6), default=100, metavar="N")
    simulate.add_argument("--rounds", type=_number(1, 9_999), metavar="N", help="stop each at N")
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    return top


def _saves(command: _Parser) -> None:
    about = f"the folder of games and the collection (or set {VARIABLE})"
    command.add_argument(
        "--saves", type=given_path, metavar="DIR", default=argparse.SUPPRESS, help=about
    )


def _new_game(command: _Parser) -> None:
    command.add_argument("--seed", type=int, metavar="N", help="the same seed, the same dice")
    command.add_argument("--rules", metavar="FILE_OR_PRESET", help="a preset or a rule file")
    command.add_argument(
        "--save", type=given_path, metavar="FILE", help="save here; never overwrites"
    )


def _collection(command: _Parser) -> None:
    about = "a file of figures to draw on, or “practice”, or “mine” for your collection"
    command.add_argument("--collection", metavar="FILE", help=about)


def _teams(command: _Parser) -> None:
    _collection(command)
    command.add_argument("--teams", type=_number(2, 8), metavar="N", help="2 to 8")
    size = "the size of a usual battle"
    command.add_argument("--size", type=_number(0, 9_999), metavar="POINTS", help=size)


def _city(command: _Parser) -> None:
    command.add_argument("--name", help="a name for the game")
    command.add_argument("--city", type=given_path, metavar="FILE", help="a GeoJSON map")


def _table(command: _Parser) -> None:
    about = "the app commands this force, by position, or none; may be repeated"
    command.add_argument("--opponent", type=_positions, action="extend", metavar="N", help=about)
    command.add_argument("--difficulty", choices=DIFFICULTIES, default="normal")
    command.add_argument("--edition", choices=EDITIONS, help="default: as the rules say")


def _line_mode(command: _Parser) -> None:
    modes = command.add_mutually_exclusive_group()
    modes.add_argument("--plain", action="store_true", help="play in plain lines of text")
    modes.add_argument("--json", action="store_true", help="play in lines of JSON")
    command.add_argument("--own-dice", action="store_true", help="ask for every roll")
    command.add_argument("--own-cards", action="store_true", help="ask for every card")
