"""Searching a large collection in tmux, from a key to the screen. Run by hand from the checkout:

    python -m tests.benchmarks.collection [FIGURES]

A fast typist takes 100 ms a key. The exit status is 1 if the median key takes half of that.
"""

import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from heroclix_solo.engine.records import evolve
from heroclix_solo.files.collection import collection_path, practice_collection, save_collection
from tests.benchmarks.pace import APP, BATTLE_KEYS, FLOOR, key_time, measure
from tests.tools.tmux import terminal

KEYS = [*"hydra", *["BSpace"] * 5, *"vet", "Down", "End"]
TARGET = 50  # ms


def main(count):
    entries = (
        evolve(entry, name=f"{entry.name} {at}", set=f"Set {at % 90}", number=str(at))
        for at, entry in enumerate(islice(cycle(practice_collection()), count))
    )
    with tempfile.TemporaryDirectory() as scratch:
        save_collection(collection_path(Path(scratch)), entries)
        with terminal([*APP, "--saves", scratch]) as pane:
            pane.until("Collection")
            pressed = time.perf_counter()
            pane.send("f")
            pane.until("Search")
            opening = time.perf_counter() - pressed
            times = [1000 * key_time(pane, key) for key in KEYS]
    floor = measure(FLOOR, "Undo", BATTLE_KEYS)[1]
    usual = median(times)
    print(f"{count:,} figures open in {1000 * opening:.0f} ms")
    print(f"The median key takes {usual:.0f} ms, {usual / floor:.1f} times the bare app's")
    print(f"The slowest takes {max(times):.0f} ms")
    return usual > TARGET


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
