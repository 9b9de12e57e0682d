"""One battle on the model table. The real engine runs it, and is told what a player would tell it.

The table keeps what the app cannot see: positions, dials, action tokens and the prizes.
"""

import random

from heroclix_solo.engine.battle import lines, orders, prizes
from tests.benchmarks.sparring import board as grid
from tests.benchmarks.sparring.board import around, beside, is_in, preferring
from tests.benchmarks.sparring.pieces import RANGE, SPEED, Piece, roll_needed
from tests.support import Table

BOARDS = 20  # Battles share so many maps, whose distances are worked out once.
STALLED = 120  # No evening's battle should reach this turn.
HOMES = {"s1": "north", "s2": "south"}
BREAKAWAY = 4


class Bout:
    def __init__(self, beginning, seed, tell=None):
        self.table = Table(beginning, (), str(seed), own_hands=False)
        self.rng, self.board = random.Random(seed), grid.board(seed % BOARDS)
        self.tell = tell or (lambda text: None)
        self.scenario = beginning.setup.terms
        self.pieces = {}
        # These are of the turn in hand.
        self.force = self.part = self.order = None
        self.actions, self.has_worked, self.lines, self.queue = 0, False, [], []
        self.markers, self.loose = {}, []  # These are still to be searched, and free to be grabbed.
        self.site = 0  # This is the area of the centre or the device.
        self._lay_out()

    battle = property(lambda self: self.table.battle)

    def _lay_out(self):
        count, tasks = self.scenario.markers, {part.task for part in self.scenario.parts}
        spots = [self._on_midline(grid.WIDTH * n // (count + 1)) for n in range(1, count + 1)]
        if self.scenario.decoys:
            self.markers = dict(enumerate(spots, 1))
        else:
            self.loose = spots
        if "hold" in tasks:
            self.site = grid.CENTRE
        elif "work" in tasks:
            self.site = 1 << self._on_midline(grid.WIDTH // 2)

    def _on_midline(self, x):
        """The midline runs between two rows, so a coin falls on either."""
        return grid.square(x, grid.LENGTH // 2 - self.rng.randint(0, 1))

    # Turns

    def play(self, players):
        """Play to the end. Each force's player is called with the bout, to take one turn."""
        while self.begin_turn():
            players[self.force](self)
            self.end_turn()
        return self

    def begin_turn(self):
        """Go on to the next turn at the table, and return whether there is one."""
        while self.table.prompt and self.table.prompt.kind != "turn":
            self.table.move(("next",))
        if not self.table.prompt or self.battle.turn_number >= STALLED:
            return False
        self.force, self.actions = self.battle.current.force, orders.actions(self.battle)
        self.part, self.order = (
            self.battle.setup.part(self.force),
            orders.current_order(self.battle),
        )
        self.has_worked = False
        self._place_newcomers()
        event = orders.current_event(self.battle)
        if event and event.clears == "all":
            for piece in self.own():
                piece.tokens = 0
        self._read_lines()
        return True

    def _read_lines(self):
        self.lines = lines.lines(self.battle)
        self.queue = [self.pieces[each.figure.id] for each in lines.queue(self.battle)]

    @property
    def is_live(self):
        """A report that wins ends the turn at once."""
        return self.table.prompt.kind == "turn"

    def end_turn(self):
        for piece in self.own():
            piece.tokens = piece.tokens + 1 if piece.acted else 0
            piece.acted = False
        if self.is_live:
            self.table.move(("end-turn",))
        if self.table.prompt.kind == "scored":
            held = self.site & self.area(self.own()) and not self.site & self.area(self.foes())
            self.table.move(("yes" if held else "end-turn",))

    def _place_newcomers(self):
        for fighter in self.battle.of(None, "map"):
            figure = fighter.figure
            if figure.id not in self.pieces:
                at = self.any_of(self._entrance(fighter) & self.board.open & ~self.occupied)
                self.pieces[figure.id] = Piece(
                    figure.id, fighter.force, figure.cost, figure.role, at
                )

    def _entrance(self, fighter):
        if fighter.starter and not fighter.rescued:
            if fighter.edge:
                return grid.EDGES[fighter.edge]
            if self.battle.setup.part(fighter.force).arrives == "whole":
                return grid.CENTRE
        return self.starting_area(fighter.force)

    # What can be seen

    def own(self):
        return [piece for piece in self.pieces.values() if piece.force == self.force]

    def foes(self):
        return [piece for piece in self.pieces.values() if piece.force != self.force]

    def marked(self, pieces):
        return next((each for each in pieces if self.battle.fighters[each.id].marked), None)

    def area(self, pieces):
        return sum(1 << piece.at for piece in pieces)

    @property
    def occupied(self):
        return self.area(self.pieces.values())

    @property
    def contested(self):
        """Return the squares that are next to a foe of the moving force, or under one."""
        return around(self.area(self.foes()))

    def is_pinned(self, piece):
        return is_in(piece.at, self.contested)

    def steps(self, piece, goal):
        return self.board.distances(goal)[piece.at]

    def starting_area(self, force):
        return grid.STARTING_AREAS[HOMES[force]]

    def delivery(self, force):
        """Return where a prize must be carried to, as the objective's words have it."""
        if "starting area" in self.battle.setup.part(force).objective:
            return self.starting_area(force)
        return grid.EDGES[HOMES[force]]

    def far_edge(self, force):
        return next(grid.EDGES[edge] for each, edge in HOMES.items() if each != force)

    def objective(self):
        """Return the squares from which the objective can be held, searched, grabbed or worked."""
        if self.site == grid.CENTRE:
            return self.site
        return around(self.site | grid.area([*self.markers.values(), *self.loose]))

    def is_ready(self, piece, push=True):
        limit = 2 if push and self.order.pushing != "never" else 1
        return self.actions > 0 and not piece.acted and piece.tokens < limit and self.is_live

    def reach(self, piece, speed=None):
        """Return where it can end a move. It passes friends, and stops on coming next to a foe."""
        foes = self.area(self.foes())
        passable, sticky = self.board.open & ~foes, around(foes)
        reached = ring = 1 << piece.at
        for _ in range(speed or piece.speed):
            ring = around(ring) & passable & ~reached
            reached |= ring
            ring &= ~sticky
        return reached & ~self.occupied | 1 << piece.at

    def attack_square(self, piece, foe):
        """Return the square from which it can attack this foe with one action, or None."""
        if is_in(foe.at, beside(piece.at)):
            return piece.at
        if piece.role == "shooter" and is_in(foe.at, self.board.in_sight(piece.at, RANGE)):
            hidden = grid.between(piece.at, foe.at) & self.occupied
            return None if hidden or self.is_pinned(piece) else piece.at
        charge = piece.speed // 2
        if piece.role == "brawler" and is_in(foe.at, grid.within(piece.at, charge + 1)):
            landings = 0 if self.is_pinned(piece) else self.reach(piece, charge) & beside(foe.at)
            return next(grid.squares(self.board.nearest(landings, 1 << piece.at)), None)
        return None

    def in_reach(self, piece):
        return [foe for foe in self.foes() if self.attack_square(piece, foe) is not None]

    def range_of(self, piece, at):
        """Return the squares that it could attack from a square, or attack that square from.

        Only the walls count here, as the figures may have moved by then.
        """
        reach = {"shooter": RANGE, "brawler": SPEED // 2 + 1, "support": 1}[piece.role]
        return self.board.in_sight(at, reach)

    def safest(self, region):
        """Narrow an area to the squares that the costliest foes cannot attack, then to cover."""
        foes = sorted(self.foes(), key=lambda foe: -foe.cost)
        return preferring(region, *(~self.range_of(foe, foe.at) for foe in foes), self.board.cover)

    def needs(self, piece, foe):
        """Return the roll that hits. Cover counts against a shot alone."""
        shot = piece.role == "shooter" and not is_in(foe.at, beside(piece.at))
        return roll_needed(piece, foe, shot and is_in(foe.at, self.board.cover))

    def patients(self, piece):
        """Return the friends that it can heal now."""
        if piece.role != "support" or self.is_pinned(piece):
            return []
        near = [each for each in self.own() if each.hurt and is_in(each.at, beside(piece.at))]
        return [each for each in near if each is not piece and not self.is_pinned(each)]

    def can_toil(self, piece):
        """Return whether it can search or work now."""
        if self.is_pinned(piece) or not is_in(piece.at, self.objective()):
            return False
        if self.part.task == "work":
            return not (self.has_worked and self.part.once_a_turn)
        return bool(self.markers)

    def can_grab(self, piece):
        is_free = piece.left > 0 and not piece.carrying and not self.is_pinned(piece)
        return bool(beside(piece.at) & grid.area(self.loose)) and is_free and self.is_live

    def can_leave(self, piece, edge):
        return bool(self.reach(piece, piece.speed - 1) & edge & ~self.contested)

    def is_fugitive(self, piece):
        return self.part.task == "escape" and self.battle.fighters[piece.id].marked

    def can_get_away(self, piece):
        return self.is_fugitive(piece) and self.can_leave(piece, self.far_edge(piece.force))

    def any_of(self, region):
        return self.rng.choice(list(grid.squares(region)))

    # Actions

    def attack(self, piece, foe):
        needed, piece.at = self.needs(piece, foe), self.attack_square(piece, foe)
        roll = self.rng.randint(1, 6) + self.rng.randint(1, 6)
        self.tell(f"{piece.id} attacks {foe.id}, and rolls {roll} for {needed}")
        if roll >= needed:
            self._drop(foe)
            self._wound(foe, piece.damage, piece)
        self._spend(piece)

    def move(self, piece, to):
        if self._breaks_away(piece):
            self.tell(f"{piece.id} moves from {grid.position(piece.at)} to {grid.position(to)}")
            piece.at = to
        if piece.carrying and is_in(piece.at, self.delivery(piece.force)):
            piece.carrying = False
            self._report("objective", piece.id)
        self._spend(piece)

    def heal(self, piece, friend):
        self.tell(f"{piece.id} heals {friend.id}")
        friend.turn_dial(-self.rng.randint(0, 3))
        self._spend(piece)

    def toil(self, piece):
        """Search the marker beside it, or work on the device."""
        if self.part.task == "work":
            self.has_worked = True
            self._report("objective", piece.id)
        else:
            number = next(n for n, at in self.markers.items() if is_in(at, beside(piece.at)))
            self._report("objective", piece.id, str(number))
            left = prizes.unsearched(self.battle)
            self.markers = {n: at for n, at in self.markers.items() if n in left}
            piece.carrying = self.battle.fighters[piece.id].carrying
        self._spend(piece)

    def grab(self, piece):
        """Pick up a prize, if it can. That takes no action."""
        if self.can_grab(piece):
            self.loose.remove(next(at for at in self.loose if is_in(at, beside(piece.at))))
            piece.carrying = True
            self._report("carry", piece.id)

    def leave(self, piece, verb):
        """Move off the map. The verb is `objective` for a getaway, and `retreat` otherwise."""
        if not self._breaks_away(piece):
            self._spend(piece)
            return
        self.actions -= 1
        self._drop(piece)
        del self.pieces[piece.id]
        self._report(verb, piece.id)

    def _breaks_away(self, piece):
        if self.is_pinned(piece) and self.rng.randint(1, 6) < BREAKAWAY:
            self.tell(f"{piece.id} fails to break away")
            return False
        return True

    def _spend(self, piece):
        self.actions -= 1
        piece.acted = True
        if piece.tokens and self.is_live:
            self.tell(f"{piece.id} has pushed")
            self._wound(piece, 1)

    def _wound(self, piece, damage, striker=None):
        piece.turn_dial(damage)
        if piece.left <= 0:
            if piece.carrying:
                self.loose.append(piece.at)
            del self.pieces[piece.id]
            self._report("ko", piece.id, *([striker.id] if striker else []))

    def _drop(self, piece):
        if piece.carrying:
            piece.carrying = False
            self.loose.append(piece.at)
            self._report("drop", piece.id)

    def _report(self, *words):
        self.tell(f"> {' '.join(words)}")
        self.table.move(words)
        self._read_lines()
