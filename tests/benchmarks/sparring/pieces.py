"""The figures: a dial that follows from cost, and one power for each role."""

from dataclasses import dataclass

from heroclix_solo.engine.figures import Entry

SPEED, RANGE = 8, 8
# The chance that two dice make each total or more. A 2 always misses, and a 12 always hits.
AT_LEAST = {
    total: sum(a + b >= total for a in range(1, 7) for b in range(1, 7)) / 36
    for total in range(3, 13)
}


@dataclass(eq=False)
class Piece:
    """A brawler charges, a shooter has range, and a support heals a friend beside it."""

    id: str
    force: str
    cost: int
    role: str
    at: int
    hurt: int = 0
    tokens: int = 0
    acted: bool = False
    carrying: bool = False

    def __post_init__(self):
        # Past 100 points a real dial buys powers more than numbers, so those count for a third.
        self.strength = min(self.cost, 100) + max(0, self.cost - 100) // 3
        self.clicks = 3 + self.strength // 16
        self.turn_dial(0)

    def turn_dial(self, clicks):
        """A dial has its full strength at the top, and half of that at the bottom."""
        self.hurt = max(0, self.hurt + clicks)
        self.left = self.clicks - self.hurt
        power = self.strength * (1 - self.hurt / self.clicks / 2)
        self.attack = 7 + round(power / 28)
        self.defence = 14 + round(power / 34)
        self.damage = 1 + round(power / 36)

    @property
    def speed(self):
        return SPEED // 2 if self.carrying else SPEED


def roll_needed(piece, foe, cover):
    return min(12, max(3, foe.defence + cover - piece.attack))


def random_force(rng, points, boss_share=0):
    """Return four to eight figures that come to these points, of which the first is a leader.

    A boss takes its share of the points first, and has two to four underlings.
    """
    boss = [-(-points * (boss_share + 1) // 100)] if boss_share else []
    shares = [rng.uniform(1, 6) for _ in range(rng.randint(2, 4) if boss else rng.randint(4, 8))]
    rest = points - sum(boss)
    costs = boss + [max(1, int(rest * share / sum(shares))) for share in shares]
    roles = [rng.choice(["brawler", "shooter"]) for _ in costs]
    if rng.random() < 0.5:
        roles[costs.index(min(costs))] = "support"
    return tuple(
        Entry(f"{role.title()} {chr(ord('A') + n)}", (cost,), leadership=n == 0, role=role)
        for n, (cost, role) in enumerate(zip(costs, roles, strict=True))
    )
