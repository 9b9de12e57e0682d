"""The `simulate` command: whole campaigns with every team run by the app.

`playing.py` plays one campaign, `tally.py` counts what happened in it, `report.py` adds the tallies
up, and `text.py` lays the report out.
"""

import json
import multiprocessing
import os
import signal
import sys
from collections.abc import Generator
from contextlib import closing
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeRemainingColumn

from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.saves.framing import Header, save_text
from heroclix_solo.files.saves.writing import SaveFile
from heroclix_solo.game import figures
from heroclix_solo.game.settings import Settings
from heroclix_solo.simulate.playing import Trial
from heroclix_solo.simulate.report import report
from heroclix_solo.simulate.tally import Tally, tally
from heroclix_solo.simulate.text import report_text

DEFAULT_ROUNDS = 60
MOST_WORKERS = 60  # Windows cannot wait on more than 63 handles.


def command(
    folder: Path, settings: Settings, teams: int, campaigns: int, rounds: int | None, as_json: bool
) -> None:
    """Play the campaigns and print the report. After Ctrl+C, it covers those that had finished."""
    house, source = settings.rules.house, settings.source
    rounds = rounds or (house.rounds if house.end == "rounds" else DEFAULT_ROUNDS)
    seed = int.from_bytes(os.urandom(3)) if settings.seed is None else settings.seed
    notices: list[str] = []
    entries = tuple(figures.read_figures(source, folder, notices))
    if not any(entry.costs for entry in entries):
        where = "Your collection" if source == figures.COLLECTION else source
        raise Problem(f"{where} has no figure with a cost. Add some, or use the practice one.")
    trial = Trial(entries, settings.rules, teams, campaigns, rounds, seed)
    if settings.path:  # The first is played here, so that a bad path is refused before the wait.
        first = trial.play(0)
        header = Header("campaign", first.beginning.name, first.seed, source)
        SaveFile.create(settings.path, save_text(header, first.beginning, first.steps)).close()
        notices.append(f"The first campaign is saved as {settings.path}.")
    for notice in notices:
        print(notice, file=sys.stderr)

    # The bar has no thread to refresh it, as the workers may be forked.
    bar = Progress(
        "{task.completed} of {task.total} campaigns", BarColumn(), TimeRemainingColumn(),
        console=Console(stderr=True), auto_refresh=False, transient=True,
        disable=not sys.stderr.isatty(),
    )  # fmt: skip
    done: list[Tally] = []
    try:
        with bar, closing(tallies(trial)) as coming:
            done.extend(bar.track(coming, campaigns))
    except KeyboardInterrupt:
        print(f"Stopped after {len(done):,} of {campaigns:,} campaigns.", file=sys.stderr)
        raise
    finally:
        if done:
            made = report(trial, done)
            print(json.dumps(made) if as_json else report_text(made))


def tallies(trial: Trial, cores: int | None = None) -> Generator[Tally, None, None]:
    """Play on all cores. The tallies come in the order of their seeds, however many there are."""
    workers = min(cores or os.cpu_count() or 1, trial.campaigns, MOST_WORKERS)
    tally_of, numbers = partial(_tally_of, trial), range(trial.campaigns)
    if workers == 1:
        yield from map(tally_of, numbers)
        return
    # Each worker starts by ignoring Ctrl+C, which only this process should answer.
    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(tally_of, numbers)


def _tally_of(trial: Trial, number: int) -> Tally:
    return tally(trial.play(number))
