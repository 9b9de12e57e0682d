"""Measure the opponent and the scenarios on the grid. Run by hand from the checkout:

python -m tests.benchmarks.sparring [brawls] [SCENARIO...] [--battles 300] [--seed 0]
python -m tests.benchmarks.sparring heist --watch lines runner [--seed 0]

With no names it measures everything, and fails if an aim is missed. `--watch` prints one battle
between an attacker and a defender, and `hand` as either lets you play it from the keyboard.
"""

import argparse
from contextlib import suppress

from heroclix_solo.engine.battle.charts import TEMPERAMENTS
from tests.benchmarks.sparring.by_hand import watch
from tests.benchmarks.sparring.matches import PLAYERS, SCENARIOS, bout_of, series

HEADINGS = """\
| Scenario | Part | Never attacks | One KO, then runs | By the lines | On time | Turns |
|---|---|---|---|---|---|---|"""


class Report:
    """Rows of Markdown, in which a figure that misses its aim is bold."""

    def __init__(self, seeds):
        self.seeds, self.misses, self.battles, self.stalled = seeds, 0, 0, 0

    def play(self, scenario, player, part, seeds):
        result = series(scenario, player, part, seeds)
        self.battles += result.battles
        self.stalled += result.stalled
        return result

    def cell(self, share, least=0, most=1):
        if least <= share <= most:
            return f"{share:.0%}"
        self.misses += 1
        return f"**{share:.1%}**"

    def brawls(self):
        """Play as many brawls for each temperament as any other series has."""
        seeds = range(self.seeds.start, self.seeds.start + len(self.seeds) * len(TEMPERAMENTS))
        result = self.play(SCENARIOS["brawl"], "best", "either", seeds)
        overall = self.cell(result.lost / result.battles, least=0.45)
        each = (
            f"{name} {self.cell(result.lost_to[name] / result.met[name], least=0.4)}"
            for name in TEMPERAMENTS
        )
        print(f"The lines win {overall} of {result.battles} brawls: {', '.join(each)}.\n")

    def scenario(self, scenario):
        parts = {"attacker": scenario.attacker, "defender": scenario.defender}
        lasting = any(part.wins_after for part in parts.values())
        if scenario.treats_all_alike:
            parts = {"either": scenario.attacker}
        # One series of lines against lines serves for both parts.
        even = self.play(scenario, "lines", next(iter(parts)), self.seeds)
        for (name, part), won in zip(parts.items(), (even.won, even.lost), strict=False):
            most = 1 if part.wins_after else 0.15
            cells = [
                self.cell(self.play(scenario, player, name, self.seeds).share, most=most)
                for player in ("runner", "hit-and-run")
            ]
            cells.append(self.cell(won / even.battles, 0.35, 0.65))
            cells.append(self.cell(even.on_time, most=1 if lasting else 1 / 3))
            cells.append(f"{even.turns / even.battles:.0f}")
            print(f"| {scenario.name} | {name} | {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=["brawls", *SCENARIOS])
    parser.add_argument("--battles", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--watch", nargs=2, choices=[*PLAYERS, "hand"])
    given = parser.parse_args()
    if unknown := set(given.names) - {"brawls", *SCENARIOS}:
        parser.error(f"There is no {min(unknown)}. Use brawls, or any of {', '.join(SCENARIOS)}.")
    scenarios = [SCENARIOS[name] for name in given.names if name in SCENARIOS]
    if given.watch:
        scenario = scenarios[0] if scenarios else SCENARIOS["brawl"]
        with suppress(EOFError, KeyboardInterrupt):
            watch(*bout_of(scenario, given.seed, *given.watch, tell=print))
        return 0
    report = Report(range(given.seed, given.seed + given.battles))
    if "brawls" in given.names:
        report.brawls()
    print(HEADINGS)
    for scenario in scenarios:
        report.scenario(scenario)
    print(f"\n{report.stalled} of {report.battles} battles stalled. Aims missed: {report.misses}.")
    return bool(report.misses or report.stalled)


if __name__ == "__main__":
    raise SystemExit(main())
