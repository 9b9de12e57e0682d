"""Surprise battles against their aims. Arguments: collection files, by default the practice one."""

import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import read_offers
from heroclix_solo.game.surprise import deal_battle

BATTLES, MANY = 200, 5_000
THREATS = (70, 100, 150)
FIRST_SEED = 10_000  # Tuning used lower seeds.


def is_worth_playing(setup):
    attack, defence = setup.forces
    enough = len(defence.figures) >= 3 and (
        len(attack.figures) >= 3 or setup.scenario.attacker.marked_share
    )
    scale = setup.threat.percent / 100
    aim = setup.scenario.ratio * (scale if attack.commander else 1 / scale)
    ratio = attack.points / defence.points / aim
    return bool(enough) and 1 / 1.1 <= ratio <= 1.1


def measure(folder, source, threat):
    offers = read_offers(folder, Settings(source=source), [])
    settings = Settings(threat=threat).changed("opponent", "on").changed("difficulty", "rising")
    seeds = range(FIRST_SEED, FIRST_SEED + BATTLES)
    deals = [deal_battle(folder, offers, evolve(settings, seed=seed)) for seed in seeds]
    setups = [deal.setup for deal in deals]
    forces = [force for setup in setups for force in setup.forces]
    kinds = Counter(setup.scenario.key for setup in setups)
    print(
        f"{Path(source).name} at {threat}: "
        f"{sum(map(is_worth_playing, setups))} of {BATTLES} meet the aim; "
        f"{sum(bool(deal.shortfall) for deal in deals)} were told of a shortfall; "
        f"a median of {median(len(force.figures) for force in forces)} figures and "
        f"{median(force.points for force in forces)} points; "
        f"{len({force.name for force in forces})} names; {len(kinds)} scenarios"
    )


def speed(folder):
    own = practice_collection()
    entries = [
        evolve(own[n % len(own)], set=f"Set {n // len(own)}", tags=(f"club {n % 97}",))
        for n in range(MANY)
    ]
    entries[::2] = [evolve(e, name=f"{e.name} {n}") for n, e in enumerate(entries[::2])]
    offers = list(Catalogue(lambda: entries).offers.values())
    times = []
    for seed in range(20):
        began = time.process_time()
        deal_battle(folder, offers, Settings(seed=seed))
        times.append(1000 * (time.process_time() - began))
    print(f"{MANY} figures: a median of {median(times):.0f} ms of CPU, {max(times):.0f} at most")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for each in sys.argv[1:] or ["practice"]:
            for percent in THREATS:
                measure(Path(scratch), each, percent)
        speed(Path(scratch))
