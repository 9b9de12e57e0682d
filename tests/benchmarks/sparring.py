"""The opponent's plans, carried out to the letter on a grid. Run by hand from the checkout:

    python -m tests.benchmarks.sparring [skill] [difficulty] [speed] [--battles N] [--seed N]

The grid is our own model, and not Heroclix: 16×24 squares with scattered cover, no walls, dials
that follow from cost, and one power for each role. A brawler charges, a shooter has range, and a
support heals. The real engine runs the muster, the Orders, the tokens and the plans of a brawl.
"""

import argparse
import random
import time
from collections import Counter
from dataclasses import dataclass
from itertools import product
from statistics import median

from heroclix_solo.engine import api
from heroclix_solo.engine.battle import orders
from heroclix_solo.engine.battle.charts import DIFFICULTIES, TEMPERAMENTS, Options
from heroclix_solo.engine.battle.events import BattleBegan
from heroclix_solo.engine.battle.forces import quick_setup
from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.autoplay import Run
from tests.support import Table

WIDTH, LENGTH = 16, 24
SQUARES = [(x, y) for x in range(WIDTH) for y in range(LENGTH)]
SPEED, RANGE, BUILD = 8, 8, 300
STALLED = 300  # turns


def apart(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


@dataclass
class Piece:
    id: str
    force: str
    cost: int
    role: str
    at: tuple
    hurt: int = 0

    clicks = property(lambda self: 3 + self.cost // 16)
    # A dial is worth its cost at the top, and half of that at the bottom.
    power = property(lambda self: self.cost * (1 - self.hurt / self.clicks / 2))
    attack = property(lambda self: 7 + round(self.power / 28))
    defence = property(lambda self: 14 + round(self.power / 34))
    damage = property(lambda self: 1 + round(self.power / 36))


class Sparring:
    """One battle. `baseline` picks the figures of any force that the app does not command."""

    def __init__(self, beginning, seed, baseline=None):
        self.table, self.rng = Table(beginning, (), str(seed), False), random.Random(seed)
        half = self.rng.sample([each for each in SQUARES if each[1] < LENGTH // 2], 24)
        self.cover = {*half, *((WIDTH - 1 - x, LENGTH - 1 - y) for x, y in half)}
        self.pieces, self.baseline, self.stuck, self.activations = {}, baseline, 0, 0

    battle = property(lambda self: self.table.battle)

    def play(self):
        while self.table.prompt and self.battle.turn_number < STALLED:
            if self.table.prompt.kind == "turn":
                self.place_newcomers()
                self.obey() if self.battle.turn.plan else self.play_baseline()
            self.table.move(("next",))
        return self

    def place_newcomers(self):
        for f in self.battle.of(None, "map"):
            if f.figure.id not in self.pieces:
                piece = Piece(f.figure.id, f.force, f.figure.cost, f.figure.role, None)
                free = [s for s in self.free(SQUARES) if abs(s[1] - self.home(piece)) < 2]
                piece.at = self.rng.choice([s for s in free if 4 <= s[0] < 12])
                self.pieces[piece.id] = piece

    def obey(self):
        while line := next((a for a in self.battle.turn.plan.activations if not a.done), None):
            piece, self.activations = self.pieces[line.figure], self.activations + 1
            target, friend = (each and self.pieces[each] for each in (line.target, line.friend))
            deeds = ((step, self.deed(piece, step, target, friend)) for step in line.steps)
            step, deed = next((each for each in deeds if each[1]), ("rest", None))
            self.stuck += deed is None
            self.table.move(("skip", piece.id)) if step == "rest" else self.act(piece, deed)

    def play_baseline(self):
        force, pushing = self.battle.turn.force, orders.current_order(self.battle).pushing
        own = [f for f in self.battle.of(force, "map") if f.tokens < 2 - (pushing == "never")]
        picked = self.baseline(own, self.rng)
        if pushing == "first":
            picked = [f for f in own if f.tokens][:1] + picked
        ids = list(dict.fromkeys(f.figure.id for f in picked))[: orders.actions(self.battle)]
        sequence = [f.figure.id for f in orders.sequence(self.battle)] or ids
        for piece in (self.pieces[each] for each in sequence if each in ids):
            steps = ("attack_nearest", "chase_nearest" if self.foes(piece) else "to_centre")
            self.act(piece, next(filter(None, (self.deed(piece, step) for step in steps))))

    def act(self, piece, deed):
        pushed = self.battle.fighters[piece.id].tokens
        self.table.move(("acted", piece.id))
        deed()
        if pushed and piece.id in self.pieces:
            self.wound(piece, 1)

    def deed(self, piece, step, target=None, friend=None):
        """What carries the step out, or None if it is not possible."""
        foes = sorted(self.foes(piece), key=lambda foe: (apart(foe.at, piece.at), foe.cost))
        by_hurt = sorted(foes, key=lambda foe: -foe.hurt)
        if step.startswith("attack"):
            wanted = {
                "attack": [target],
                "attack_nearest": foes[:1],
                "attack_adjacent": [foe for foe in foes if apart(foe.at, piece.at) == 1],
                "attack_hurt": by_hurt,
                "attack_by_friend": [f for f in foes if friend and apart(f.at, friend.at) == 1],
            }[step]
            return next(filter(None, (self.strike(piece, foe) for foe in wanted)), None)
        if step == "help":
            friends = (p for p in self.pieces.values() if p.force == piece.force and p is not piece)
            hurt = next((p for p in friends if p.hurt and apart(p.at, piece.at) == 1), None)
            return hurt and (lambda: self.heal(hurt))
        if step == "leave":
            return (lambda: self.remove(piece, "retreat")) if to_edge(piece.at) < SPEED else None
        if step == "rest":
            return lambda: None
        if step.startswith("chase"):
            target = (by_hurt if step == "chase_hurt" else foes)[0]
            step = "aim" if piece.role == "shooter" else "charge"
        return lambda: self.walk(piece, self.goal(piece, step, target, friend))

    def goal(self, piece, step, target, friend):
        """Ranks the squares that it can reach: the lowest is the one that the step means."""
        home, way = self.home(piece), 1 if self.home(piece) else -1

        def exposed(s):
            return s not in self.cover

        return {
            "charge": lambda s: apart(s, target.at),
            "cut_off": lambda s: (apart(s, target.at), way * s[1]),
            "stalk": lambda s: apart(s, target.at) + 2.5 * exposed(s),
            "aim": lambda s: abs(apart(s, target.at) - RANGE),
            "snipe": lambda s: max(0, apart(s, target.at) - RANGE) + 2.5 * exposed(s),
            "cover": lambda s: (exposed(s), apart(s, piece.at)),
            "join": lambda s: apart(s, friend.at),
            "shelter": lambda s: apart(s, (friend.at[0], friend.at[1] + way)),
            "fall_back": lambda s: abs(s[1] - home),
            "to_centre": lambda s: apart(s, (WIDTH // 2, LENGTH // 2)),
            "to_midline": lambda s: (exposed(s), abs(abs(s[1] - home) - LENGTH // 2 + 2)),
            "to_edge": to_edge,
        }[step]

    def strike(self, piece, foe):
        distance, based = apart(piece.at, foe.at), self.is_based(piece)
        if distance == 1:
            return lambda: self.roll(piece, foe)
        if piece.role == "shooter" and distance <= RANGE and not based:
            return lambda: self.roll(piece, foe, foe.at in self.cover)
        if piece.role == "brawler" and not based:
            beside = [s for s in self.within(piece, SPEED // 2) if apart(s, foe.at) == 1]
            if beside:
                return lambda: self.roll(piece, foe, at=beside[0])
        return None

    def roll(self, piece, foe, cover=False, at=None):
        piece.at = at or piece.at
        dice = self.rng.randint(1, 6) + self.rng.randint(1, 6)
        if dice == 12 or (dice > 2 and dice + piece.attack >= foe.defence + cover):
            self.wound(foe, piece.damage)

    def heal(self, friend):
        friend.hurt = max(0, friend.hurt - self.rng.randint(0, 3))

    def wound(self, piece, damage):
        piece.hurt += damage
        if piece.hurt >= piece.clicks:
            self.remove(piece, "ko")

    def remove(self, piece, move):
        del self.pieces[piece.id]
        self.table.move((move, piece.id))

    def walk(self, piece, rank):
        if not self.is_based(piece) or self.rng.randint(1, 6) >= 4:  # it breaks away
            squares = [piece.at, *self.within(piece, SPEED)]
            piece.at = min(squares, key=lambda s: (rank(s), apart(s, piece.at)))

    def within(self, piece, steps):
        columns, rows = (
            range(max(0, at - steps), min(size, at + steps + 1))
            for at, size in zip(piece.at, (WIDTH, LENGTH), strict=True)
        )
        return self.free(product(columns, rows))

    def free(self, squares):
        taken = {piece.at for piece in self.pieces.values()}
        return [square for square in squares if square not in taken]

    def foes(self, piece):
        return [other for other in self.pieces.values() if other.force != piece.force]

    def is_based(self, piece):
        return any(apart(foe.at, piece.at) == 1 for foe in self.foes(piece))

    def home(self, piece):
        return 0 if piece.force == "s1" else LENGTH - 1


def to_edge(square):
    return min(square[0], square[1], WIDTH - 1 - square[0], LENGTH - 1 - square[1])


def any_legal(own, rng):
    return rng.sample(own, len(own))


def any_fresh(own, rng):
    return [f for f in any_legal(own, rng) if not f.tokens]


def costliest_first(own, rng):
    return sorted(own, key=lambda f: -f.figure.cost)


def costliest_fresh(own, rng):
    return [f for f in costliest_first(own, rng) if not f.tokens]


def force(rng, figures=None):
    """Four to eight figures that come to the build total, one of them a leader."""
    shares = [rng.uniform(1, 6) for _ in range(figures or rng.randint(4, 8))]
    costs = [max(1, round(BUILD * share / sum(shares))) for share in shares]
    roles = [rng.choice(["brawler", "shooter"]) for _ in costs]
    if rng.random() < 0.5:
        roles[costs.index(min(costs))] = "support"
    return [
        Entry(f"Figure {n}", (cost,), leadership=n == 0, role=role)
        for n, (cost, role) in enumerate(zip(costs, roles, strict=True))
    ]


def beginning(entries, levels, temperament):
    """Mirror forces. `levels` has each one's difficulty, or None for the baseline."""
    scales = [DIFFICULTIES[level or "normal"] for level in levels]
    rosters = [
        Roster(f"Force {n}", tuple(evolve(e, costs=(e.points * scale // 100,)) for e in entries))
        for n, scale in enumerate(scales)
    ]
    setup = quick_setup(rosters, Options(), BUILD, counts_tokens=True)
    forces = (
        evolve(each, commander=temperament, difficulty=level) if level else each
        for each, level in zip(setup.forces, levels, strict=True)
    )
    return BattleBegan(evolve(setup, forces=tuple(forces)), built_in_rules().charts)


def series(title, battles, first_seed, level="normal", against=None, baseline=None):
    """The share that `level` wins, from each end of the map and as each temperament in turn."""
    won, played, faults, turns = Counter(), Counter(), Counter(), []
    for seed in range(first_seed, first_seed + battles):
        temperament, seat = TEMPERAMENTS[seed % 3], seed % 2
        levels = (against, level) if seat else (level, against)
        entries = force(random.Random(f"force {seed}"))
        game = Sparring(beginning(entries, levels, temperament), seed, baseline).play()
        played[temperament] += 1
        won[temperament] += game.battle.winners == (f"s{seat + 1}",)
        faults.update(stalled=not game.battle.over, stuck=game.stuck, all=game.activations)
        turns.append(game.battle.turn_number)
    each = ", ".join(f"{name} {won[name] / played[name]:.0%}" for name in TEMPERAMENTS)
    print(
        f"{title}: {won.total() / battles:.1%} of {battles} ({each}); {faults['stalled']} stalled; "
        f"{faults['stuck']} of {faults['all']} activations with no step; "
        f"median {median(turns)} turns",
        flush=True,
    )
    return 0 if faults["stalled"] or faults["stuck"] else won.total() / battles


def skill(battles, seed):
    share = series("Against random legal figures", battles, seed, baseline=any_legal)
    for title, baseline in [
        ("Against random figures that push only when ordered", any_fresh),
        ("Against costliest first", costliest_first),
        ("Against costliest first, pushing only when ordered", costliest_fresh),
    ]:
        series(title, battles // 4, seed, baseline=baseline)
    return share >= 0.6


def difficulty(battles, seed):
    steps = zip(list(DIFFICULTIES)[1:], DIFFICULTIES, strict=False)
    return min(series(f"{a} against {b}", battles // 8, seed, a, b) for a, b in steps) > 0.5


def speed(battles, seed):
    """CPU time from the Order to a plan that needs no mending, with 100 figures a side."""
    entries, times = force(random.Random(seed), 100), []
    for temperament in TEMPERAMENTS:
        began = beginning(entries, ("normal", "normal"), temperament)
        setup = evolve(began.setup, build=3000, options=Options(mustering=False))
        run = Run(api.begin(evolve(began, setup=setup)), Table(began).catalogue, str(seed))
        while run.state.turn_number < 40:
            asked, start = api.prompt(run.state, run.catalogue), time.process_time()
            run.go_on(asked)
            if asked.kind == "plan":
                api.prompt(run.state, run.catalogue)
                times.append(1000 * (time.process_time() - start))
    print(f"A plan of 30 actions: median {median(times):.1f} ms, slowest {max(times):.1f} ms")
    return max(times) < 10


if __name__ == "__main__":
    parts = {part.__name__: part for part in (skill, difficulty, speed)}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--battles", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    results = [parts[name](given.battles, given.seed) for name in given.parts]
    raise SystemExit(not all(results))
