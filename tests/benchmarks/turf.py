"""Measures the turf war against its aims. Run by hand from the checkout:

    python -m tests.benchmarks.turf [COLLECTION ...] [--wars 200] [--teams 3] [--seed NAME]
        [--players "skill 3" "always passes" ...]

One seat, which changes with the seed, is the player's. It wins a battle with odds of its skill
times the cube of its points over the enemy's, and enters the result, with KOs drawn as in dicing
out. It shops and picks its fights as a rival would. The wars go round the collections in turn.
The aims are for three teams, and the exit status is 1 if one is missed.
"""

import argparse
import random
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from heroclix_solo import rivals
from heroclix_solo.engine.battle import dicing, threat
from heroclix_solo.engine.battle.events import KnockedOut, Retreated
from heroclix_solo.engine.campaign import forces, showdown
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.prompts import LUCK, answer
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.figures import read_figures
from heroclix_solo.simulate.playing import beginning, play
from heroclix_solo.simulate.tally import FEWEST_FIGURES, WIDEST_RATIO

SPENDING = ("recruit", "keep", "treat", "train")


class Player(NamedTuple):
    skill: int
    passes: bool = False
    throws: tuple[str, ...] = ()  # In these roles it loses on purpose, if its Threat has risen.
    hoards: bool = False  # It spends nothing between the draft and the showdown.


PLAYERS = {
    "skill 1": Player(1),
    "skill 3": Player(3),
    "skill 9": Player(9),
    "always passes": Player(9, passes=True),
    "loses on purpose": Player(9, throws=("attacker", "defender")),
    "loses attacks on purpose": Player(9, throws=("attacker",)),
    "hoards RP": Player(9, hoards=True),
}
# Each aim is the least and the most that the figure may be.
AIMS = {
    "skill 1": {"wars won": (0.25, 0.5)},
    "skill 3": {"wars won": (0.5, 0.75), "battles won, second half": (0.55, 0.7)},
    "skill 9": {
        "wars won": (0.7, 0.9),
        "battles won, second half": (0.65, 0.85),
        "enemy's points over the player's, showdown": (1, 1.5),
        "enemy's points that are hired, second half": (0, 0.25),
    },
    "always passes": {"wars won": (0, 0.15)},
}
AIMS_AT_EVERY_SKILL = {
    "battles worth setting up, before Threat": (0.9, 1),
    "wars of 8 to 16 battles": (0.9, 1),
    "wars won by the team with least turf": (0, 0),
    "founding supers left at the showdown": (2 / 3, 1),
    "figures with an edge at the showdown": (3, 6),
    "wars with a captive to free, or one that a rival came for": (2 / 3, 1),
}


class Fought(NamedTuple):
    won: bool
    chance: float
    ratio: float  # the enemy's points over the player's
    enemy: int
    hired: int  # of the enemy's points
    worth_setting_up: bool


class Seat:
    """It plays the player's team through one war, and notes what the aims need."""

    def __init__(self, player, team, seed):
        self.player, self.team, self.random = player, team, random.Random(seed)
        self.battles, self.founders = [], None
        self.at_showdown = self.showdown = None
        self.had_a_captive = False

    def answer(self, run, prompt):
        campaign = run.state
        if self.founders is None and campaign.round:
            supers = (m for m in campaign.teams[self.team].active if not m.figure.staff)
            self.founders = {member.identity for member in supers}
        if campaign.engagement and campaign.phase == "showdown" and not self.at_showdown:
            self.at_showdown = campaign
        if prompt.kind == "briefing" and self.team in campaign.engaged.teams:
            self.fight(run, prompt)
        elif prompt.team == self.team and not prompt.roll:
            run.add(answer(prompt.menus, self.move(run, prompt)))
        else:
            run.go_on(prompt)

    def move(self, run, prompt):
        campaign = run.state
        team = campaign.teams[self.team]
        self.had_a_captive |= any(member.held_at for member in team.members.values())
        if self.player.hoards and campaign.round and campaign.phase != "showdown" and team.leader:
            if prompt.kind in ("recruit", "benefit"):
                return ("done",) if prompt.kind == "recruit" else ("pass",)
            campaign = campaign.with_team(evolve(team, rp=0))
            prompt.menus = tuple(menu for menu in prompt.menus if menu.verb not in SPENDING)
        move = rivals.decide(campaign, prompt, run.catalogue, self.random.randrange(LUCK)).move
        return ("pass",) if self.player.passes and move[0] in ("attack", "claim") else move

    def fight(self, run, prompt):
        """Decide the battle by the player's skill, and enter its result."""
        campaign = run.state
        setup = forces.battle_setup(campaign)
        standing, own = dicing.starters(setup), setup.side(self.team)
        even = dicing.odds(setup, standing)[own]
        odds = self.player.skill * even / (1 - even)
        won = self.random.random() < odds / (1 + odds)
        is_showdown = campaign.engaged.mission == SHOWDOWN
        if campaign.engaged.side(self.team).role in self.player.throws and not is_showdown:
            won = won and campaign.teams[self.team].threat <= threat.START
        # The first number picks the first side if it is low, and the second if it is high.
        first = 1 if won == (own == setup.forces[0].id) else LUCK - 1
        fates = [self.random.randint(1, LUCK) for side in standing.values() for _ in side]
        outcome, _ = dicing.settle(setup, standing, (first, *fates))
        self.note(campaign, setup, won, odds / (1 + odds))
        if is_showdown:
            self.showdown = self.battles[-1]
        run.add(answer(prompt.menus, ("result", outcome.winner)))
        fighters = run.state.battle.fighters
        for strike in outcome.strikes:
            scorer, worth = fighters[strike.striker].force, fighters[strike.figure].worth
            run.add([KnockedOut(strike.figure, scorer, worth, strike.striker)])
        run.add(map(Retreated, outcome.retreated))

    def note(self, campaign, setup, won, chance):
        engaged, friends = campaign.engaged, setup.allies(self.team)
        own = [figure for force in friends for figure in force.figures]
        foes = [f for force in setup.forces if force not in friends for f in force.figures]
        enemy = dicing.strength(foes)
        ratio = enemy / dicing.strength(own)
        before_threat = ratio * 100 / (engaged.threat or 100)
        close = 1 / WIDEST_RATIO <= before_threat <= WIDEST_RATIO
        hired = dicing.strength([figure for figure in foes if figure.hired])
        enough = min(len(own), len(foes)) >= FEWEST_FIGURES
        self.battles.append(Fought(won, chance, ratio, enemy, hired, close and enough))
        if engaged.defender == self.team and engaged.neighbourhood:
            theirs = campaign.teams[engaged.attacker].members.values()
            places = (engaged.neighbourhood, engaged.location)
            self.had_a_captive |= any(m.held_at and m.held_at in places for m in theirs)


def war(catalogue, teams, player, seed, number):
    """Play one war, and return the game with the player's seat."""
    began = beginning(built_in_rules("turf"), teams, seed)
    seats = list(began.seats)
    at = number // 3 % teams
    seats[at] = evolve(seats[at], runner=None)
    seat = Seat(player, seats[at].id, seed)
    return play(evolve(began, seats=tuple(seats)), catalogue, seed, 20, seat.answer), seat


def shares(game, seat):
    """Yield each figure's name, with this war's part of its numerator and of its denominator."""
    last, battles = game.states[-1], seat.battles
    later = battles[len(battles) // 2 :]
    yield "wars won", last.winner == seat.team, 1
    yield "battles won, second half", sum(each.won for each in later), len(later)
    hired, enemy = sum(each.hired for each in later), sum(each.enemy for each in later)
    yield "enemy's points that are hired, second half", hired, enemy
    worth = sum(each.worth_setting_up for each in battles)
    yield "battles worth setting up, before Threat", worth, len(battles)
    yield "battles in a war", len(battles), 1
    yield "wars of 8 to 16 battles", 8 <= len(battles) <= 16, 1
    yield "wars with a captive to free, or one that a rival came for", seat.had_a_captive, 1
    yield "wars that came to a showdown", seat.at_showdown is not None, 1
    # This has less noise than the wars won, as it leaves out the luck of the showdown itself.
    chance = last.winner == seat.team
    if seat.showdown and seat.team in seat.at_showdown.engaged.teams[:2]:
        chance = seat.showdown.chance
    yield "chance of the city", chance, 1
    if seat.showdown is None:
        return
    final = seat.at_showdown
    held, team = showdown.holdings(final), final.teams[seat.team]
    others = [count for each, count in held.items() if each != last.winner]
    had_least = len(held) > 2 and held[last.winner] < min(others)
    yield "wars won by the team with least turf", had_least, 1
    yield "enemy's points over the player's, showdown", seat.showdown.ratio, 1
    left = seat.founders & {member.identity for member in team.active}
    yield "founding supers left at the showdown", len(left), len(seat.founders)
    edges = sum(bool(figure.history.edges) for figure in team.figures)
    yield "figures with an edge at the showdown", edges, 1
    yield "RP unspent, in usual figures", team.rp / final.usual_cost, 1
    yield "roster, in battle sizes", team.points / final.house.size, 1


def measure(catalogues, teams, player, wars, name):
    """Return each figure by its name, and what went wrong in any war."""
    above, below, faults = Counter(), Counter(), []
    for number in range(wars):
        seed = f"{name}/{number}"
        game, seat = war(catalogues[number % len(catalogues)], teams, player, seed, number)
        if game.stuck or game.broken or not game.states[-1].winner:
            faults.append(f"{seed}: {game.stuck or game.broken or 'no winner'}")
            continue
        for figure, part, whole in shares(game, seat):
            above[figure] += part
            below[figure] += whole
    return {figure: above[figure] / below[figure] for figure in below if below[figure]}, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("collections", nargs="*", default=["practice"])
    parser.add_argument("--wars", type=int, default=200)
    parser.add_argument("--teams", type=int, default=3)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--seed", default="city")
    given, good = parser.parse_args(), True
    collections = [read_figures(source, Path(), []) for source in given.collections]
    catalogues = [Catalogue(partial(tuple, entries)) for entries in collections]
    for title in given.players:
        start = time.process_time()
        figures, faults = measure(catalogues, given.teams, PLAYERS[title], given.wars, given.seed)
        cpu = time.process_time() - start
        print(f"{title}: {given.wars} wars in {cpu:.0f} s of CPU, {len(faults)} stuck or broken")
        aims = AIMS.get(title, {}) | (AIMS_AT_EVERY_SKILL if title.startswith("skill") else {})
        for figure, value in figures.items():
            least, most = aims.get(figure, (value, value))
            met = least <= value <= most or given.teams != 3
            print(f"  {figure}: {value:.3f}{'' if met else '  MISSED'}", flush=True)
            good &= met
        for fault in faults:
            print(f"  {fault}")
        good &= not faults
    return 0 if good else 1


if __name__ == "__main__":
    sys.exit(main())
