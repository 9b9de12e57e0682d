"""Playing many campaigns on all cores. Each has its own seed, so the cores change nothing."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager

from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import record
from heroclix_solo.simulate.playing import Played, beginning, play
from heroclix_solo.simulate.tally import Tally, tally

DEFAULT_ROUNDS = 60
MOST_WORKERS = 60  # Windows cannot wait on more than 63 handles


@record
class Trial:
    """What to simulate."""

    entries: tuple[Entry, ...]
    rules: Rules
    teams: int
    campaigns: int
    rounds: int
    seed: int

    def catalogue(self) -> Catalogue:
        return Catalogue(lambda: self.entries)

    def played(self, number: int, catalogue: Catalogue) -> Played:
        seed = f"{self.seed}/{number}"
        return play(beginning(self.rules, self.teams, seed), catalogue, seed, self.rounds)


_work: list[tuple[Trial, Catalogue]] = []  # in a worker, so the collection is sent only once


def _start_worker(trial: Trial) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _work[:] = [(trial, trial.catalogue())]


def _play_in_worker(number: int) -> Tally:
    trial, catalogue = _work[0]
    return tally(trial.played(number, catalogue))


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _deaf() -> Iterator[None]:
    """Workers started in here inherit deafness to Ctrl+C, which only the parent should answer."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def tallies(
    trial: Trial, cores: int | None = None, start_method: str | None = None
) -> Generator[Tally, None, None]:
    """In the order of their seeds."""
    numbers = range(trial.campaigns)
    workers = min(cores or all_cores(), trial.campaigns, MOST_WORKERS)
    pool = None
    if workers > 1:
        try:
            with _deaf():
                context = multiprocessing.get_context(start_method)
                pool = context.Pool(workers, _start_worker, (trial,))
        except (OSError, ImportError):
            pass  # a system with no semaphores, or no room for more processes
    if pool is None:
        catalogue = trial.catalogue()
        yield from (tally(trial.played(number, catalogue)) for number in numbers)
        return
    with pool:
        yield from pool.imap(_play_in_worker, numbers)
