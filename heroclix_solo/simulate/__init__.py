"""The `simulate` command: whole campaigns with every team run by the app."""

import json
import os
import sys
from contextlib import closing
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeRemainingColumn

from heroclix_solo.engine.campaign.opening import runners_for
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.saves.framing import Header, save_text
from heroclix_solo.files.saves.writing import SaveFile
from heroclix_solo.game import figures
from heroclix_solo.simulate.pool import DEFAULT_ROUNDS, Trial, tallies
from heroclix_solo.simulate.report import Report, report
from heroclix_solo.simulate.tally import Tally
from heroclix_solo.simulate.text import report_text

__all__ = ["DEFAULT_ROUNDS", "Trial", "command", "report_text", "run"]

INTERRUPTED = 130  # the shell's status for Ctrl+C


def run(trial: Trial, cores: int | None = None, start_method: str | None = None) -> Report:
    return report(trial, list(tallies(trial, cores, start_method)))


def command(
    *,
    collection: str,
    folder: Path,
    teams: int,
    campaigns: int,
    rounds: int | None,
    seed: int | None,
    rules: Rules,
    save: Path | None,
    as_json: bool,
) -> None:
    """Prints the report. After Ctrl+C it covers the campaigns that had finished."""
    runners_for(teams, teams)
    if campaigns < 1:
        raise Problem(f"--campaigns must be 1 or more, not {campaigns}.")
    if rounds is None:
        rounds = rules.house.rounds if rules.house.end == "rounds" else DEFAULT_ROUNDS
    if rounds < 1:
        raise Problem(f"--rounds must be 1 or more, not {rounds}.")
    seed = int.from_bytes(os.urandom(3)) if seed is None else seed
    done: list[Tally] = []
    try:
        notices: list[str] = []
        entries = tuple(figures.read_figures(collection, folder, notices))
        if not any(entry.costs for entry in entries):
            where = "Your collection" if collection == figures.COLLECTION else collection
            raise Problem(f"{where} has no figure with a cost. Add some, or use the practice one.")
        trial = Trial(entries, rules, teams, campaigns, rounds, seed)
        if save:
            _keep_first(trial, collection, save)
            notices.append(f"The first campaign is saved as {save}.")
        for notice in notices:
            print(notice, file=sys.stderr)
        # With no thread to refresh it, as the workers may be forked.
        bar = Progress(
            "{task.completed} of {task.total} campaigns", BarColumn(), TimeRemainingColumn(),
            console=Console(stderr=True), auto_refresh=False, transient=True,
            disable=not sys.stderr.isatty(),
        )  # fmt: skip
        with bar, closing(tallies(trial)) as coming:
            for each in bar.track(coming, campaigns):
                done.append(each)
    except KeyboardInterrupt:
        print(f"Stopped after {len(done):,} of {campaigns:,} campaigns.", file=sys.stderr)
    if done:
        made = report(trial, done)
        print(json.dumps(made) if as_json else report_text(made))
    if len(done) < campaigns:
        raise SystemExit(INTERRUPTED)


def _keep_first(trial: Trial, collection: str, path: Path) -> None:
    """It is played once more here, so that a bad path is refused before the long wait."""
    played = trial.played(0, trial.catalogue())
    built_in = collection in (figures.COLLECTION, figures.PRACTICE)
    source = collection if built_in else str(Path(collection).resolve())
    header = Header("campaign", played.beginning.name, played.seed, source)
    SaveFile.create(path, save_text(header, played.beginning, played.steps)).close()
