"""Setting up seeded battles, and counting how a series of them ends."""

import random
from collections import Counter
from dataclasses import dataclass, field
from unittest.mock import patch

from heroclix_solo.engine.battle import plans
from heroclix_solo.engine.battle.charts import TEMPERAMENTS, Options
from heroclix_solo.engine.battle.events import BattleBegan
from heroclix_solo.engine.battle.forces import quick_setup
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.rules import built_in_rules
from tests.benchmarks.sparring import foes
from tests.benchmarks.sparring.bout import Bout
from tests.benchmarks.sparring.obeying import by_the_lines
from tests.benchmarks.sparring.pieces import random_force

BUILD = 300
CHARTS = built_in_rules().charts
SCENARIOS = {scenario.key: scenario for scenario in CHARTS.scenarios}
PLAYERS = {
    "lines": by_the_lines,
    "best": foes.best_attack,
    "runner": foes.runner,
    "hit-and-run": foes.hit_and_run,
}
ON_TIME = ("points", "objectives", "time")


def beginning(scenario, seed, commanded):
    """Deal two forces, scaled as Tonight's battle scales them. In a brawl they are twins.

    `commanded` has the positions of the app's forces, from 1. Their temperaments go by the seed,
    so that every pair of temperaments meets equally often.
    """
    parts = (scenario.attacker, scenario.defender)
    most = max(part.share for part in parts)
    rosters = []
    for name, part in zip(("North", "South"), parts, strict=True):
        rng = random.Random(f"force {seed} {'' if scenario.is_plain else name}")
        entries = random_force(rng, BUILD * part.share // most, part.marked_share)
        # Each force has one figure on its sideline, for the Reinforce event to bring.
        spare = evolve(entries[-1], name="Reserve", costs=(BUILD // 8,))
        rosters.append(Roster(name, entries, (spare,)))
    commanders = {at: TEMPERAMENTS[seed // 3**n % 3] for n, at in enumerate(commanded)}
    options = Options(length="evening")
    setup = quick_setup(rosters, options, scenario=scenario, commanders=commanders)
    return BattleBegan(setup, CHARTS)


def bout_of(scenario, seed, attacker, defender, tell=None):
    """Return a battle that is ready to play, and its players by force."""
    commanded = [at for at, name in enumerate((attacker, defender), 1) if name == "lines"]
    bout = Bout(beginning(scenario, seed, commanded), seed, tell)
    return bout, {"s1": PLAYERS.get(attacker), "s2": PLAYERS.get(defender)}


@dataclass
class Series:
    """How the battles of one player against the lines ended."""

    battles: int = 0
    won: int = 0
    lost: int = 0
    stalled: int = 0
    turns: int = 0
    endings: Counter = field(default_factory=Counter)
    met: Counter = field(default_factory=Counter)  # These two go by the opponent's temperament.
    lost_to: Counter = field(default_factory=Counter)

    @property
    def share(self):
        return self.won / self.battles

    @property
    def on_time(self):
        return sum(self.endings[how] for how in ON_TIME) / self.battles


@patch.object(plans, "in_full", lambda battle: "")  # Nobody reads a series, and words are slow.
def series(scenario, player, part, seeds):
    """Play the lines once for each seed. A part of `either` changes ends with each battle."""
    result = Series()
    for seed in seeds:
        attacks = part == "attacker" or (part == "either" and seed % 2 == 0)
        own, other = ("s1", "s2") if attacks else ("s2", "s1")
        names = (player, "lines") if attacks else ("lines", player)
        bout, players = bout_of(scenario, seed, *names)
        battle = bout.play(players).battle
        temperament = battle.forces[other].commander
        result.battles += 1
        result.won += own in battle.winners
        result.lost += other in battle.winners
        result.stalled += not battle.over
        result.turns += battle.turn_number
        result.endings[battle.outcome.how if battle.over else "stalled"] += 1
        result.met[temperament] += 1
        result.lost_to[temperament] += other in battle.winners
    return result
