"""Measures the rivals. Run by hand from the checkout:

    python tests/benchmarks/rivals.py [speed] [skill] [crowding] [places] [soak] [--scale 0.1]

With no part named it runs them all. The exit status is 1 if a target is missed.
"""

import argparse
import gc
import multiprocessing
import os
import random
import sys
import time
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from statistics import mean, median

from heroclix_solo import rivals, simulate
from heroclix_solo.engine import api
from heroclix_solo.engine.battle.charts import TEMPERAMENTS
from heroclix_solo.engine.campaign import missions, opening
from heroclix_solo.engine.campaign.events.missions import MissionChosen, MissionPassed
from heroclix_solo.engine.campaign.events.rounds import RoundBegan, TeamFinished
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.prompts import answer
from heroclix_solo.files.city import new_york
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.files.rules import PRESETS, load_rules
from heroclix_solo.game.autoplay import Run
from heroclix_solo.simulate.playing import Trial, beginning, play
from heroclix_solo.simulate.report import report
from heroclix_solo.simulate.tally import tally

EXAMPLE = str(Path(__file__).parents[2] / "assets" / "example-rules.toml")
ROUNDS = 60
SPARED = ("dismiss", "destroy", "destroy-frozen", "give-up", "finish")
CLEAR_ADVANTAGE = 0.75
# "At random" can be read in several ways, which differ in how often a Headquarters is attacked
# and in what strength. Unless it says otherwise, a force is any legal set of figures.
RANDOM_MODELS = {
    "kind": "any kind of move, then any move of that kind",
    "move": "any legal move",
    "strongest": "any legal move, but field their strongest force",
}

rules_of = cache(load_rules)


@cache
def practice():
    return Catalogue(practice_collection)


def everywhere(job, cases):
    with multiprocessing.Pool() as pool:
        return pool.starmap(job, cases, chunksize=2)


def verdict(met):
    return "met" if met else "MISSED"


def soak_one(preset, number):
    """Checks the rules after each change to a team or location, and watches the Headquarters."""
    seen, odds = Counter(), []

    def watched(run, prompt):
        before, mark = run.state, len(run.events)
        run.go_on(prompt)
        if run.state.teams is not before.teams or run.state.locations is not before.locations:
            seen["faults"] += any(api.faults(run.state))
        if prompt.kind != "mission":
            return
        team, new = before.teams[prompt.team], run.events[mark:]
        chosen = next((e for e in new if isinstance(e, MissionChosen)), None)
        sieges = {
            target.location.id: target.chance(team.id)
            for target in missions.targets(before, team, run.catalogue)
            if target.mission.place == "headquarters" and not missions.why_barred(target)
        }
        stormed = bool(chosen and chosen.location in sieges)
        if stormed:
            odds.append((sieges[chosen.location], before.round))
        duel = len(before.standing) == 2 and before.house.end != "never" and before.round >= 8
        acted = chosen or isinstance(new[-1], MissionPassed | TeamFinished)
        if duel and acted and max(sieges.values(), default=0) >= CLEAR_ADVANTAGE:
            seen["openings"] += 1
            seen["pressed"] += stormed

    teams, seed = 2 + number % 7, f"soak/{number}"
    played = play(beginning(rules_of(preset), teams, seed), practice(), seed, ROUNDS, watched)
    return teams, tally(played), seen, odds


def soak(scale):
    good = True
    for preset in PRESETS:
        done = everywhere(soak_one, [(preset, n) for n in range(round(1000 * scale))])
        seen = sum((each[2] for each in done), Counter())
        stuck = sum(bool(each[1].stuck) for each in done)
        broken = sum(bool(each[1].broken or each[2]["faults"]) for each in done)
        sieges = [siege for each in done for siege in each[3]]
        good &= not (stuck or broken)
        print(
            f"{preset}: {len(done)} campaigns of 2 to 8 teams, {stuck} stuck, {broken} broke a "
            f"rule: {verdict(not (stuck or broken))}"
        )
        lengths = defaultdict(list)
        for teams, made, _, _ in done:
            if made.ending != "unfinished":
                lengths[teams].append(made.rounds)
        ended = sorted(rounds for each in lengths.values() for rounds in each)
        if ended:
            print(
                f"  {len(ended)} ended within {ROUNDS} rounds: least {ended[0]}, median "
                f"{median(ended):g}, nine in ten by {ended[len(ended) * 9 // 10]}, most {ended[-1]}"
            )
            print("  median by teams:", {n: median(lengths[n]) for n in sorted(lengths)})
            print(
                f"  two teams left, round 8 on, {CLEAR_ADVANTAGE:.0%} or better at the "
                f"Headquarters: attacked it {seen['pressed']} times of {seen['openings']}"
            )
        print(
            f"  {len(sieges)} attacks on a Headquarters: worst odds {min(sieges)[0]:.0%}, "
            f"earliest round {min(when for _, when in sieges)}"
        )
    return good


def random_move(prompt, dice, model):
    if prompt.kind == "briefing":
        return ("dice-out",)
    if prompt.budget and model == "strongest":
        return prompt.default
    if prompt.budget:
        for _ in range(50):
            ids = [pick.id for pick in prompt.budget.open if pick.required or dice.random() < 0.5]
            if not prompt.budget.fault(ids):
                return (prompt.default[0], *ids)
    menus = (menu for menu in prompt.menus if menu.listed and menu.verb not in SPARED)
    moves = [choice.move for menu in menus for choice in menu.legal() if not choice.takes]
    if moves and model == "kind":
        verb = dice.choice(sorted({move[0] for move in moves}))
        moves = [move for move in moves if move[0] == verb]
    return dice.choice(moves) if moves else prompt.default


def skill_one(preset, number, model):
    seed, hero = f"skill/{number}", f"t{number % 4 + 1}"
    dice, temperament = random.Random(seed), TEMPERAMENTS[number % 3]

    def mixed(run, prompt):
        if prompt.team in (None, hero):
            run.go_on(prompt)
        else:
            run.add(answer(prompt.menus, random_move(prompt, dice, model)))

    plan = opening.CampaignPlan("Skill", (temperament,) * 4, rules_of(preset), new_york())
    played = play(opening.began(plan, "skill"), practice(), seed, ROUNDS, mixed)
    assert not played.stuck, played.stuck
    return temperament, played.states[-1].winner == hero


def skill(scale):
    """The target is for any legal move, in each set of 400. Sets differ, so `book` gets five."""
    good, size = True, round(400 * scale)
    for preset in ("book", "fast"):
        for model, how in RANDOM_MODELS.items():
            count = size * (5 if (preset, model) == ("book", "move") else 1)
            done = everywhere(skill_one, [(preset, n, model) for n in range(count)])
            wins = [won for _, won in done]
            sets = ", ".join(f"{mean(wins[at : at + size]):.1%}" for at in range(0, count, size))
            each = {t: mean(won for who, won in done if who == t) for t in TEMPERAMENTS}
            shares = ", ".join(f"{t} {share:.0%}" for t, share in each.items())
            met = all(mean(wins[at : at + size]) >= 0.6 for at in range(0, count, size))
            good &= met or model != "move"
            print(
                f"{preset}: against three teams that pick {how}, one rival wins {sum(wins)} of "
                f"{count}, {mean(wins):.1%} ({shares}; by set {sets}): {verdict(met)}"
            )
    return good


def crowding_one(preset, number):
    """The player's team is moved as a builder would move it."""
    seed, own = f"crowding/{number}", f"t{number % 4 + 1}"
    runners = tuple(None if f"t{n + 1}" == own else TEMPERAMENTS[n % 3] for n in range(4))
    plan = opening.CampaignPlan("Crowding", runners, rules_of(preset), new_york())
    run = Run(opening.began(plan, "crowding").begin(), practice(), seed)
    while (prompt := api.prompt(run.state, run.catalogue)) and len(run.state.standing) == 4:
        if run.state.round > ROUNDS:
            break
        if prompt.team == own:
            run.play(rivals.decide(run.state, prompt, run.catalogue, len(run.events)).move)
        else:
            run.go_on(prompt)
    now, on_player, attacks = 0, Counter(), 0
    for event in run.events:
        now = event.round if isinstance(event, RoundBegan) else now
        if isinstance(event, MissionChosen) and event.team != own and not event.peacekeeper:
            attacks += 1
            on_player[now] += event.defender == own
    return attacks, on_player.total(), max(on_player.values())


def crowding(scale):
    """While four teams stand, a rival that picked blindly would give the player a third."""
    good = True
    for preset in ("book", "fast"):
        done = everywhere(crowding_one, [(preset, n) for n in range(round(200 * scale))])
        attacks, suffered, worst = zip(*done, strict=True)
        good &= max(worst) < 3
        print(
            f"{preset}: in {len(done)} campaigns the player gets {sum(suffered) / sum(attacks):.0%}"
            f" of three rivals' attacks, and {max(worst)} at most in a round"
        )
    return good


def large_collection(size=5000):
    dice, factions = random.Random(1), rules_of("book").factions
    entries = []
    for number in range(size):
        name, rank = f"Figure {number // 3}", "REV"[number % 3]
        if number // 3 % 10:
            cost = dice.randint(10, 200)
            entries.append(Entry(name, (cost,), rank, leadership=dice.random() < 0.15))
        else:
            staff = factions[number // 30 % len(factions)].name
            entries.append(Entry(name, (dice.randint(5, 40),), rank, 4, staff=staff))
    return entries


def speed(scale):
    entries, times = large_collection(), []

    def timed(run, prompt):
        if prompt.team and not prompt.roll:
            gc.disable()  # a full collection would be charged to whatever it interrupts
            start = time.process_time()
            decision = rivals.decide(run.state, prompt, run.catalogue, len(times))
            times.append((1000 * (time.process_time() - start), prompt.kind))
            gc.enable()
            run.add(answer(prompt.menus, decision.move))
        else:
            run.go_on(prompt)

    for number, preset in enumerate([*PRESETS] * 2):
        seed, cold = f"speed/{number}", Catalogue(lambda: entries)
        play(beginning(rules_of(preset), (4, 8)[number % 2], seed), cold, seed, 20, timed)
    times.sort()
    good, usual, rare = times[-1][0] < 50, times[len(times) // 2], times[len(times) * 99 // 100]
    print(
        f"{len(times)} decisions with {len(entries)} figures, in CPU time: median "
        f"{usual[0]:.2f} ms, 99th percentile {rare[0]:.1f}"
        f" ms, slowest {times[-1][0]:.1f} ms ({times[-1][1]}): {verdict(good)}"
    )
    for preset in PRESETS:
        trial = Trial(practice_collection(), rules_of(preset), 4, 100, 12, 1)
        start, spent = time.perf_counter(), sum(os.times()[:4])
        list(simulate.tallies(trial, cores=2))
        wall, cpu = time.perf_counter() - start, sum(os.times()[:4]) - spent
        good &= wall < 20
        print(
            f"{preset}: 100 four-team campaigns of 12 rounds on two cores take {wall:.1f} s "
            f"({cpu:.1f} s of CPU): {verdict(wall < 20)}"
        )
    return good


def places(scale):
    """With four teams, a location that made no difference would give its first owner 25%."""
    good = True
    for source in ("fast", EXAMPLE):
        number = round(600 * scale)
        trial = Trial(practice_collection(), rules_of(source), 4, number, ROUNDS, 1)
        made = report(trial, list(simulate.tallies(trial)))
        won = made["endings"]["last_standing"]
        print(
            f"{Path(source).name}: {number} four-team campaigns, {won} won, "
            f"{made['stuck']} stuck, {made['broken']} broke a rule"
        )
        for key, row in made["locations"].items():
            fights = made["missions"][key]
            good &= bool(row["changed_hands"] and row["used"]) and not made["stuck"]
            print(
                f"  {row['name']}: in each campaign, won in battle "
                f"{fights['attacker_won'] / number:.1f} times, changes hands "
                f"{row['changed_hands'] / number:.1f}, used {row['used'] / number:.1f}; "
                f"its first owner wins {row['dealt_to_winner'] / won:.0%}"
            )
    return good


def main():
    parts = {part.__name__: part for part in (speed, skill, crowding, places, soak)}
    parser = argparse.ArgumentParser(description="Measures the rivals.")
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    parser.add_argument("--scale", type=float, default=1, help="the share of campaigns to play")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(parts):
        parser.error(f"there is no part called {unknown.pop()}")
    sys.stdout.reconfigure(line_buffering=True)
    sys.exit(not all([parts[name](asked.scale) for name in asked.parts or parts]))  # noqa: C419


if __name__ == "__main__":
    main()
