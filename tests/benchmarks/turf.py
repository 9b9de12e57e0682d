"""Measures the turf war against its aims. Run by hand from the checkout:

    python -m tests.benchmarks.turf [COLLECTION ...] [--campaigns 300] [--seed NAME]

A third of the campaigns each have two, three and four teams. Every battle is diced out. One seat,
which changes with the seed, stands for the player. Each seed is also played with three teams, once
by rivals alone and once with that seat keeping to each simple strategy. The exit status is 1 if an
aim is missed.
"""

import argparse
import sys
import time
from collections import Counter
from functools import partial
from itertools import pairwise
from pathlib import Path

from heroclix_solo.engine.campaign import missions, showdown, turf
from heroclix_solo.engine.campaign.events.missions import MissionChosen, MissionPassed
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.prompts import answer
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.figures import read_figures
from heroclix_solo.simulate.playing import beginning, play
from heroclix_solo.simulate.tally import tally


def best_odds(campaign, options):
    return max(options, key=lambda each: each.chance(each.attacker.id))


def headquarters_first(campaign, options):
    homes = [
        a for a in campaign.turf if turf.is_home(campaign, a) and a.holder != campaign.waiting[0]
    ]

    def nearness(option):
        inside = any(option.move[1] == home.id for home in homes)
        return (
            inside,
            any(option.move[1] in home.neighbours for home in homes),
            option.chance(option.attacker.id),
        )

    return max(options, key=nearness)


STRATEGIES = {"the best odds": best_odds, "Headquarters first": headquarters_first}


def playing(seat, strategy, run, prompt):
    """The seat shops and fields as a rival does, but the strategy picks its fights."""
    before, mark = run.state, len(run.events)
    run.go_on(prompt)
    chosen = any(isinstance(event, MissionChosen) for event in run.events[mark:])
    if strategy and chosen and (prompt.kind, prompt.team) == ("mission", seat):
        run.state, run.events[mark:] = before, []
        options = [
            each
            for each in missions.targets(before, before.teams[seat])
            if not missions.why_barred(each)
        ]
        run.add(answer(prompt.menus, strategy(before, options).move))


def played(catalogue, teams, seed, seat, strategy=None):
    began = beginning(built_in_rules("turf"), teams, seed)
    return play(began, catalogue, seed, 20, partial(playing, seat, strategy))


def leader_after_two_rounds(game):
    held = showdown.holdings(game.states[2])
    most = [team for team in held if held[team] == max(held.values())]
    return most[0] if len(most) == 1 else None


def passes_twice_running(game):
    passed = [{e.team for e in s.events if isinstance(e, MissionPassed)} for s in game.steps]
    return any(one & other for one, other in pairwise(passed))


def measure(catalogue, campaigns, name):
    """Each aim's wording, its figure, and whether it is met."""
    count, wins, own, lengths, cpu = Counter(), Counter(), [], [], 0
    for number in range(campaigns):
        teams, seed = 2 + number % 3, f"{name}/{number}"
        seat = f"t{1 + number // 3 % teams}"
        start = time.process_time()
        game = played(catalogue, teams, seed, seat)
        cpu += time.process_time() - start
        made, winner = tally(game), game.states[-1].winner
        battles = [battle for battle in made.battles if seat in battle.teams]
        own += battles
        lengths.append(len(battles))
        count["faulty"] += bool(made.stuck or made.broken or not winner)
        count["passing"] += passes_twice_running(game)
        seat = f"t{1 + number // 3 % 3}"
        game = game if teams == 3 else played(catalogue, 3, seed, seat)
        leader, winner = leader_after_two_rounds(game), game.states[-1].winner
        count.update(led=bool(leader), led_and_won=leader == winner)
        wins["a rival"] += winner == seat
        for title, strategy in STRATEGIES.items():
            wins[title] += played(catalogue, 3, seed, seat, strategy).states[-1].winner == seat
    worth = sum(battle.worth_setting_up for battle in own) / len(own)
    long_enough = sum(8 <= length <= 16 for length in lengths) / campaigns
    ((kind, commonest),) = Counter(battle.kind for battle in own).most_common(1)
    places = sum(battle.for_a_location for battle in own) / len(own)
    runaway = count["led_and_won"] / max(1, count["led"])
    yield "Stuck, broke a rule or had no winner", count["faulty"], not count["faulty"]
    yield "Worth setting up", f"{worth:.1%}", worth >= 0.9
    span = f"{min(lengths)} to {max(lengths)} in all"
    yield "8 to 16 battles", f"{long_enough:.1%} ({span})", long_enough >= 0.9
    yield "Commonest kind", f"{commonest / len(own):.1%} ({kind})", commonest <= len(own) / 4
    yield "For a location", f"{places:.1%}", places >= 0.2
    yield "Passed twice running", count["passing"], not count["passing"]
    yield "Leader after round 2 wins", f"{runaway:.1%} of {count['led']}", runaway <= 0.65
    for title in STRATEGIES:
        score = f"{wins[title]} of {campaigns}, and a rival {wins['a rival']}"
        yield f"Taking {title} wins", score, wins[title] < wins["a rival"]
    yield "CPU for 100", f"{100 * cpu / campaigns:.1f} s", cpu / campaigns < 0.4


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("collections", nargs="*", default=["practice"])
    parser.add_argument("--campaigns", type=int, default=300)
    parser.add_argument("--seed", default="city")
    given, good = parser.parse_args(), True
    for source in given.collections:
        entries = read_figures(source, Path(), [])
        print(f"{source}: {given.campaigns} campaigns, from seed {given.seed}")
        for aim, figure, met in measure(
            Catalogue(partial(tuple, entries)), given.campaigns, given.seed
        ):
            print(f"  {aim}: {figure}{'' if met else '  MISSED'}")
            good &= met
    return 0 if good else 1


if __name__ == "__main__":
    sys.exit(main())
