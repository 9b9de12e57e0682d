"""Players who see the whole table. Each takes one turn when it is called with the bout.

A player rates what each of its figures could do, and takes the best deeds that the Order allows.
A rating is roughly in points of figures.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tests.benchmarks.sparring import board as grid
from tests.benchmarks.sparring.board import around, is_in
from tests.benchmarks.sparring.pieces import AT_LEAST, Piece

WINNING = 200  # A deed that scores is worth more than any attack.
PUSH = 1.5  # A push costs this many of the figure's own clicks.


@dataclass
class Deed:
    worth: float
    piece: Piece
    do: Callable


def best_attack(bout):
    """See every attack and take the best, or else move to where the next one will be safest."""
    _take_turn(bout, _fighting)


def runner(bout):
    """Never attack. Run at the objective, or away from the enemy if there is none."""
    _take_turn(bout, _running)


def hit_and_run(bout):
    """Fight until one KO is scored, and then run."""
    _take_turn(bout, _running if bout.battle.victory_points(bout.force) else _fighting)


def _take_turn(bout, deeds_of):
    order = bout.order
    tired = [piece for piece in bout.own() if piece.tokens]
    if order.clears == "one" and tired:
        min(tired, key=lambda piece: (piece.tokens, -piece.cost)).tokens -= 1

    def best(piece):
        deed = max(deeds_of(bout, piece), key=lambda deed: deed.worth, default=None)
        if deed and piece.tokens:
            deed.worth -= _push_cost(bout, piece)
        return deed

    for piece in bout.own():
        bout.grab(piece)
    if order.pushing == "first":
        _push_one(bout, [piece for piece in tired if piece.tokens == 1], best)
    waiting = bout.own()
    while deeds := _worthwhile(bout, waiting, best):
        deed = deeds[0]
        if order.sequence != "any":
            # Of those that it means to use, the first in the Order's sequence must go now.
            sign = 1 if order.sequence == "cheapest" else -1
            deed = min(deeds[: bout.actions], key=lambda deed: sign * deed.piece.cost)
            waiting = [piece for piece in waiting if sign * piece.cost >= sign * deed.piece.cost]
        deed.do()
        bout.grab(deed.piece)


def _worthwhile(bout, pieces, best):
    deeds = (best(piece) for piece in pieces if piece.left > 0 and bout.is_ready(piece))
    return sorted((deed for deed in deeds if deed and deed.worth > 0), key=lambda d: -d.worth)


def _push_one(bout, pieces, best):
    """Obey a Reckless order at the least cost. A figure with nothing to do pushes on the spot."""
    deeds = [
        best(piece) or Deed(-_push_cost(bout, piece), piece, partial(bout.move, piece, piece.at))
        for piece in pieces
        if bout.is_ready(piece)
    ]
    if deeds:
        max(deeds, key=lambda deed: deed.worth).do()


def _harm(bout, piece, damage):
    """Rate this much damage to a figure. Its clicks are half of its worth, and its KO the rest."""
    worth = piece.cost * (3 if bout.battle.fighters[piece.id].marked else 1)
    share = min(damage, piece.left) / piece.clicks + (damage >= piece.left)
    return worth * (share + min(1, damage / piece.left)) / 3


def _push_cost(bout, piece):
    return PUSH * _harm(bout, piece, 1) if piece.left > 1 else WINNING - 1


def _fighting(bout, piece):
    foes = bout.in_reach(piece)
    for foe in foes:
        harm = _harm(bout, foe, piece.damage) + 30 * foe.carrying
        yield Deed(AT_LEAST[bout.needs(piece, foe)] * harm, piece, partial(bout.attack, piece, foe))
    for friend in bout.patients(piece):
        yield Deed(_harm(bout, friend, 1), piece, partial(bout.heal, piece, friend))
    if not foes and not piece.tokens:
        yield from _moving(bout, piece, piece.cost / 100, _next_post(bout, piece))


def _next_post(bout, piece):
    """Return the squares from which it could attack next turn, under the least fire."""
    reach, foes = bout.reach(piece), bout.foes()
    if not foes:
        return bout.board.nearest(reach, grid.CENTRE)
    hurt = [each for each in bout.own() if each.hurt and each is not piece]
    posts = 0
    if piece.role == "support" and hurt:
        posts = around(bout.area(hurt))
    else:
        for foe in foes:
            posts |= bout.range_of(piece, foe.at)
    return bout.safest(bout.board.nearest(reach, posts))


def _moving(bout, piece, worth, region):
    if region and not is_in(piece.at, region):
        yield Deed(worth, piece, lambda: bout.move(piece, bout.any_of(region)))


def _running(bout, piece):
    task, reach = bout.part.task, bout.reach(piece)
    free = reach & ~bout.contested or reach

    def heading(worth, goal, region=free):
        return _moving(bout, piece, worth, bout.safest(bout.board.nearest(region, goal)))

    rival = next((foe for foe in bout.foes() if foe.carrying), None)
    if any(part.task == "escape" for part in bout.scenario.parts):
        rival = bout.marked(bout.foes())
    if piece.carrying:
        yield from heading(WINNING, bout.delivery(piece.force))
    elif bout.is_fugitive(piece):
        if bout.can_get_away(piece):
            yield Deed(2 * WINNING, piece, partial(bout.leave, piece, "objective"))
        yield from heading(WINNING / 4, bout.far_edge(piece.force))
    elif task in ("fetch", "work") and bout.can_toil(piece):
        yield Deed(WINNING, piece, partial(bout.toil, piece))
    elif goal := bout.objective():
        if task == "guard":
            yield from heading(8, bout.site, reach)
        elif not is_in(piece.at, goal) or (task != "hold" and bout.is_pinned(piece)):
            arrives = bool(free & goal)
            yield from heading(10 if arrives else 5, goal, reach if task == "hold" else free)
    elif rival and not is_in(piece.at, around(1 << rival.at)):
        yield from heading(10, 1 << rival.at, reach)
    elif task in ("fetch", "escape"):
        # It screens its own runner, by pinning whoever is near.
        if not bout.is_pinned(piece):
            yield from heading(2, bout.area(bout.foes()), reach)
    elif not rival:
        yield from _fleeing(bout, piece, reach)


def _fleeing(bout, piece, reach):
    foes = bout.foes()
    danger = sum(_harm(bout, piece, foe.damage) for foe in foes if _threatens(bout, foe, piece))
    chasers = bout.area(foes) or bout.far_edge(piece.force)
    region = bout.board.farthest(bout.safest(reach), chasers)
    # A figure under no threat stays fresh, so that it can run when one comes.
    if danger:
        yield from _moving(bout, piece, danger / 2, region)


def _threatens(bout, foe, piece):
    return is_in(piece.at, bout.range_of(foe, foe.at))
