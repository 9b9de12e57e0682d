"""Start-up, key latency and memory in tmux, as ratios to a bare Textual app in the same run.

    python -m tests.benchmarks.pace [RUNS]

Start-up lasts until the key bar is on screen. A key lasts until the last change on screen before
0.3 s of quiet, and so includes the save. Memory is the resident set after the keys. Each figure is
the median of the runs, in which our app and the bare one take turns. The slowest key is set against
the bare app's usual one, and so is each key in the line below. A key's CPU time varies less than
its latency on a busy machine.

It needs Linux and tmux. The usual three runs take about three minutes.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.campaign.events.rounds import Decided
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.city import new_york
from heroclix_solo.files.collection import collection_path, practice_collection, save_collection
from heroclix_solo.files.saves.cache import cache_path
from heroclix_solo.game.demo import demo_battle
from heroclix_solo.game.session import Game
from tests.support import rules_with
from tests.tools.tmux import terminal

QUIET = 0.3
APP = [sys.executable, "-m", "heroclix_solo"]
FLOOR = [sys.executable, Path(__file__).with_name("floor.py")]
BATTLE_KEYS = ["Space", "Space", "Space", "u", "u", "u"]
MAP_KEYS = ["Space", "Down", "Down", "Up", "u", "y"]  # Space leaves the catching-up
RIVALS_KEYS = ["Space", "Enter", "u", "Enter"]  # Enter leaves the shop, and the rivals play
HOME_KEYS = ["Down", "Down", "Up"]
# These mark a KO, and then bring up the teams, the log, the battle and the commands.
SIDE_KEYS = ["k", "a", "3", "4", "1", "m"]


def long_campaign(folder, events):
    """A turf war with no end, against three rivals and the opponent, with 1,000 figures.

    The player's battles get twelve turns at the table before the rest is diced out. Returns the
    save as it stands at a mission, before the move after which the rivals have most to decide, and
    in a battle.
    """
    practice = practice_collection()
    more = [evolve(e, name=f"{e.name} {n}") for n in range(2, 12) for e in practice if e.side]
    save_collection(collection_path(folder), [*practice, *more][:1000])
    rules = rules_with(preset="turf", showdown=0, end="never", opponent=True)
    plan = opening.CampaignPlan("Long", opening.runners_for(4, 3), rules, new_york())
    game, busiest = Game.start(opening.began(plan, "pace"), folder, 1), (0, 0)
    with patch("os.fsync"), patch("heroclix_solo.game.session.back_up"):
        while len(game.history.events) < events or game.prompt.default[:1] != ("attack",):
            kind, size = game.prompt.kind, game.path.stat().st_size
            long_enough = kind == "turn" and game.battle.turn_number >= 12
            step = game.play("dice-out" if long_enough else "next")
            if kind == "recruit" and len(game.history.events) > 0.8 * events:
                busiest = max(busiest, (sum(isinstance(e, Decided) for e in step.events), size))
            assert len(game.history.events) < 2 * events
        on_map, before_rivals = folder / f"map-{events}.kept", folder / f"rivals-{events}.kept"
        on_map.write_bytes(game.path.read_bytes())
        before_rivals.write_bytes(game.path.read_bytes()[: busiest[1]])
        turns = []  # the save's size at each of a run of turns that Space alone ends
        while len(turns) < 4:
            at_the_table = game.prompt.kind == "turn" and not game.battle.deck
            turns = [*turns, game.path.stat().st_size] if at_the_table else []
            game.play()
    game.close()
    in_battle = folder / f"battle-{events}.kept"
    in_battle.write_bytes(game.path.read_bytes()[: turns[0]])
    return on_map, before_rivals, in_battle


def key_time(pane, key):
    shown, pressed = pane.text(), time.perf_counter()
    pane.send(key)
    changed = None
    while changed is None or time.perf_counter() - changed < QUIET:
        if (now := pane.text()) != shown:
            shown, changed = now, time.perf_counter()
        assert time.perf_counter() - pressed < 10, f"{key} changed nothing on:\n{shown}"
        time.sleep(0.002)
    return changed - pressed


def cpu_time(pid):
    """The seconds for which the process's threads have run."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def measure(argv, ready, keys):
    with terminal(["TEXTUAL_ANIMATIONS=none", *argv]) as pane:
        pane.tmux("set-option", "-g", "remain-on-exit", "on")  # so that a crash can be read
        pane.until(ready)
        start = time.perf_counter() - pane.began
        time.sleep(0.5)
        times, cpu = [], []
        for key in keys:
            before = cpu_time(pane.pid)
            times.append(key_time(pane, key))
            cpu.append(cpu_time(pane.pid) - before)
        pages = int(Path(f"/proc/{pane.pid}/statm").read_text().split()[1])
    memory = pages * os.sysconf("SC_PAGE_SIZE") / 2**20
    figures = 1000 * start, 1000 * median(times), memory, 1000 * max(times), 1000 * median(cpu)
    return *figures, *(1000 * each for each in times)


def row(title, keys, ours, floors):
    cells = []
    for at, unit in enumerate(("ms", "ms", "MiB", "ms", "ms")):
        figure = median(each[at] for each in ours)
        floor = median(each[1 if at == 3 else at] for each in floors)
        cells.append(f"{figure / floor:5.2f}x ({figure:.0f}/{floor:.0f} {unit})")
    print(f"{title:32}", *(f"{cell:24}" for cell in cells))
    bare_key = median(each[1] for each in floors)
    ratios = (median(each[at] for each in ours) / bare_key for at in range(-len(keys), 0))
    each_key = (f"{key} {ratio:.1f}x" for key, ratio in zip(keys, ratios, strict=True))
    print(f"{'':32}", ", ".join(each_key), flush=True)


def compare(folder, events, runs):
    on_map, before_rivals, in_battle = long_campaign(folder, events)
    copy = folder / "game.toml"
    opened, home = [*APP, "open", copy, "--saves", folder], [*APP, "--saves", folder]
    cases = {
        "Home": (on_map, home, "Continue", HOME_KEYS),
        "in a battle": (in_battle, opened, "Undo", BATTLE_KEYS),
        "on the map": (on_map, opened, "Undo", MAP_KEYS),
        "rivals' round": (before_rivals, opened, "Undo", RIVALS_KEYS),
        "other screens": (in_battle, opened, "Undo", SIDE_KEYS),
    }
    caches, results, floors = {}, {title: [] for title in cases}, []
    for save in (on_map, before_rivals, in_battle):
        Game.open(shutil.copyfile(save, copy), folder).close()
        caches[save] = cache_path(copy).read_bytes()
    for _ in range(runs):
        floors.append(measure(FLOOR, "Undo", BATTLE_KEYS))
        for title, (save, *how) in cases.items():
            shutil.copyfile(save, copy)
            cache_path(copy).write_bytes(caches[save])
            results[title].append(measure(*how))
    for title, ours in results.items():
        row(f"{events:,} events, {title}", cases[title][-1], ours, floors)


def main(runs):
    with tempfile.TemporaryDirectory() as scratch:
        # Bytecode is cached, as it is in an installed copy. These first starts write it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))
        battle = demo_battle(Path(scratch))
        battle.close()
        measure([*APP, "open", battle.path, "--saves", scratch], "Undo", ["Space"])
        measure([*APP, "--saves", scratch], "Continue", ["Down"])
        measure(FLOOR, "Undo", ["Space"])
        print(f"{'':32} {'start':24} {'key':24} {'memory':24} {'slowest key':24} key's CPU")
        for events in (4_000, 40_000):
            folder = Path(scratch, str(events))
            folder.mkdir()
            compare(folder, events, runs)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
