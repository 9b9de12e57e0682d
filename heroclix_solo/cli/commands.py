"""Each command, from its options to the code that does the work."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import given_path

if TYPE_CHECKING:
    from heroclix_solo.engine.campaign.rules import Rules
    from heroclix_solo.game.session import Game

SIMULATED_TEAMS = 4


def _home(_: Namespace, folder: Path) -> None:
    _need_terminal("Try heroclix-solo --help for commands that need none.")
    from heroclix_solo.ui.app import run

    run(folder)


def _battle(args: Namespace, folder: Path) -> None:
    if args.surprise:
        _surprise(args, folder)
        return
    from heroclix_solo.files.lists.team_list import read_list_file
    from heroclix_solo.game.figures import owned_figures
    from heroclix_solo.game.starting import start_battle

    if not args.lists or args.collection:
        raise Problem("give a list for each force, or --surprise to build two from a collection.")
    warnings: list[str] = []
    owned = owned_figures(folder, warnings)
    readings = [(path, read_list_file(path, owned)) for path in args.lists]
    rosters = [reading.roster(reading.title or path.stem) for path, reading in readings]
    rules = _rules(args)
    for path, reading in readings:
        warnings += (f"{path}: {warning}" for warning in reading.warnings)
    if len(rosters) > 1:
        _need_face(args)
    game = start_battle(
        folder,
        rosters,
        rules,
        args.build,
        args.turns,
        args.seed,
        args.save,
        scenario=args.scenario,
        allies=args.allies or (),
        opponents=args.opponent or (),
        difficulty=args.difficulty,
        counts_tokens=args.count_tokens,
    )
    _play(game, args, warnings, new=True)


def _surprise(args: Namespace, folder: Path) -> None:
    from heroclix_solo.game.figures import default_source
    from heroclix_solo.game.surprise import Dealer

    if args.lists or args.allies:
        raise Problem("--surprise builds two forces itself. Leave out the lists and the allies.")
    dealer = Dealer(
        folder,
        _rules(args),
        _source(args.collection) or default_source(folder),
        args.build,
        args.scenario,
        args.opponent,
        args.difficulty,
        turn_limit=args.turns,
        counts_tokens=args.count_tokens,
    )
    deal = dealer.deal(args.seed)
    _need_face(args)
    warnings = [*dealer.notices, deal.short] if deal.short else dealer.notices
    _play(dealer.start(deal, args.save), args, warnings, new=True)


def _war(args: Namespace, folder: Path) -> None:
    from heroclix_solo.files.city import read_city
    from heroclix_solo.game.figures import PRACTICE, PRACTICE_NOTE, default_source
    from heroclix_solo.game.wars import NewWar, start_war

    new = NewWar(
        _rules(args),
        _source(args.collection) or default_source(folder),
        args.games,
        args.build,
        args.city and read_city(args.city),
        args.name or "",
        args.opponent or (),
        args.difficulty,
        args.seed,
        args.save,
    )
    _need_face(args)
    # The plan's screen says so itself.
    warnings = [PRACTICE_NOTE] if new.source == PRACTICE and (args.plain or args.json) else []
    _play(start_war(folder, new, warnings), args, warnings, new=True)


def _campaign(args: Namespace, folder: Path) -> None:
    from heroclix_solo.engine.campaign import opening
    from heroclix_solo.files.city import new_york, read_city
    from heroclix_solo.game import figures
    from heroclix_solo.game.starting import NewCampaign, default_name, start_campaign

    teams = args.teams or max(opening.DEFAULT_TEAMS, (args.rivals or 0) + 1)
    runners = opening.runners_for(teams, teams - 1 if args.rivals is None else args.rivals)
    city = read_city(args.city) if args.city else new_york()
    name = args.name or default_name(city)
    plan = opening.Plan(name, runners, _rules(args), city)
    source = _source(args.collection) or figures.default_source(folder)
    warnings = list(filter(None, [opening.name_warning(name)]))
    figures.read_figures(source, folder, warnings)
    new = NewCampaign(plan, source, args.seed, args.save, args.own_dice, args.own_cards)
    if args.save and args.save.exists():
        raise BadFile(args.save, "already exists. Choose another name, or open that game.")
    _need_face(args)
    if args.plain or args.json:
        if source == figures.PRACTICE:
            warnings.append(figures.PRACTICE_NOTE)
        _play(start_campaign(folder, new), args, warnings, new=True)
    else:
        from heroclix_solo.ui.app import run

        run(folder, new, warnings)


def _open(args: Namespace, folder: Path) -> None:
    from heroclix_solo.game.session import Game

    game = Game.open(_found(args.game, folder), folder)
    _play(game, args, [], new=False)


def _check(args: Namespace, folder: Path) -> None:
    from heroclix_solo import check

    check.command(args.file, folder, args.json)


def _log(args: Namespace, folder: Path) -> None:
    from heroclix_solo.chronicle.exports import export
    from heroclix_solo.files.saves.reading import read_save
    from heroclix_solo.game.exporting import write_export

    save = _found(args.game, folder)
    loaded = read_save(save)
    if loaded.torn:
        _warn(["The last move was only half saved, and is left out."])
    if args.output is None:
        sys.stdout.write(export(loaded.history, args.format, args.team, full=args.full))
    else:
        _check_output(args.output, save, args.force)
        write_export(args.output, loaded.history, args.format, args.team, full=args.full)


def _check_output(output: Path, save: Path, force: bool) -> None:
    """Refuses a file that the log must not be written over."""
    exists = os.path.isfile(output)  # noqa: PTH113 (unlike `Path.is_file`, it never raises)
    if exists and output.samefile(save):
        raise BadFile(output, "is the save itself. Choose another name.")
    if os.path.realpath(output).lower().endswith(".toml"):
        raise BadFile(output, "has the name of a save or a collection. Choose another.")
    if exists and not force:
        raise BadFile(output, "already exists. Choose another name, or add --force to replace it.")


def _simulate(args: Namespace, folder: Path) -> None:
    from heroclix_solo import simulate

    simulate.command(
        collection=_source(args.collection) or "practice",
        folder=folder,
        teams=args.teams or SIMULATED_TEAMS,
        campaigns=args.campaigns,
        rounds=args.rounds,
        seed=args.seed,
        rules=_rules(args),
        save=args.save,
        as_json=args.json,
    )


def _play(game: "Game", args: Namespace, warnings: list[str], new: bool) -> None:
    try:
        _need_face(args)
        game.prefer(args.own_dice or None, args.own_cards or None)
        if args.plain or args.json:
            from heroclix_solo import line_mode

            _warn(warnings)
            line_mode.run(game, sys.stdin, sys.stdout, args.json, new)
        else:
            from heroclix_solo.ui.app import run

            run(game.folder, game, warnings, resumed=not new)
    except Exception as error:
        if os.path.isfile(game.path):  # noqa: PTH113 (never raises)
            error.add_note(f"Your game is saved in {game.path}, up to the last move shown.")
        raise
    finally:
        game.close()


def _rules(args: Namespace) -> "Rules":
    """With the house rules that options set."""
    from heroclix_solo.engine.records import evolve
    from heroclix_solo.files.rules import load_rules

    name = args.rules or "book"
    rules = load_rules(given_path(name) if name.startswith("~") else name)
    given = {key: value for key, value in vars(args).items() if key in ("edition", "size")}
    house = evolve(rules.house, **{key: value for key, value in given.items() if value is not None})
    return evolve(rules, house=house)


def _source(collection: str | None) -> str | None:
    """A file, unless it is one of the two words for where else figures come from."""
    words = {None: None, "practice": "practice", "mine": "collection"}
    if collection is None or (collection in words and not Path(collection).exists()):
        return words[collection]
    return str(given_path(collection).absolute())


def _found(save: Path, folder: Path) -> Path:
    """A game in the saves folder can be named without the folder, or the .toml."""
    places = (save, folder / save, folder / f"{save}.toml")
    return next((path for path in places if os.path.isfile(path)), save)  # noqa: PTH113 (never raises)


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def _need_face(args: Namespace) -> None:
    if not (args.plain or args.json):
        _need_terminal("Add --plain or --json to play without one.")


def _need_terminal(cure: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Problem(f"the screens need a terminal. {cure}")


COMMANDS: dict[str | None, Callable[[Namespace, Path], None]] = {
    None: _home,
    "battle": _battle,
    "campaign": _campaign,
    "war": _war,
    "open": _open,
    "check": _check,
    "log": _log,
    "simulate": _simulate,
}
