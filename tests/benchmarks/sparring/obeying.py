"""Carrying out the opponent's lines to the letter, by the rules of manual/opponent.md.

Nothing here weighs one deed against another. Where the manual leaves a tie, a die settles it.
"""

from functools import partial

from tests.benchmarks.sparring import board as grid
from tests.benchmarks.sparring.board import around, beside, is_in, preferring

FOR_ONE_FIGURE = ("SEIZE", "WORK", "BLOCK", "RUN", "FLANK")
LONG_SHOT = 9


def by_the_lines(bout):
    """Go down the lines once. A report mends them, and they are then read from the top."""
    tired = [piece for piece in bout.queue if piece.tokens]
    if bout.order.clears == "one" and tired:
        tired[0].tokens -= 1
    _win_if_possible(bout)
    if bout.is_live and bout.order.pushing == "first":
        _open_with_a_push(bout, [each for each in tired if each.tokens == 1 and not each.carrying])
    passed, done = set(), set()
    while bout.actions and bout.is_live:
        line = next((line for line in bout.lines if line.name not in passed | done), None)
        if line is None:
            break
        deeds = (_deed(bout, line, piece) for piece in _takers(bout, line))
        deed = next(filter(None, deeds), None)
        if deed:
            bout.tell(f"{line.name}:")
            before = bout.battle
            deed()
            if bout.battle is not before:
                passed.clear()
        else:
            passed.add(line.name)
        if deed and line.name in FOR_ONE_FIGURE:
            done.add(line.name)


def _is_able(bout, piece, push):
    """No figure is pushed if that would KO it."""
    return bout.is_ready(piece, push and piece.left > 1)


def _win_if_possible(bout):
    needed = bout.part.objective_count - bout.battle.objectives(bout.force)
    for piece in bout.own():
        if needed != 1 or not bout.is_ready(piece):
            continue
        if bout.can_get_away(piece):
            bout.leave(piece, "objective")
        elif bout.part.task == "work" and bout.can_toil(piece):
            bout.toil(piece)
        elif piece.carrying and (home := bout.reach(piece) & bout.delivery(piece.force)):
            bout.move(piece, bout.any_of(home))


def _open_with_a_push(bout, pieces):
    for piece in pieces:
        if _is_able(bout, piece, push=True):
            own = (line for line in bout.lines if _is_for(bout, line, piece))
            deeds = (_deed(bout, line, piece) for line in own)
            if deed := next(filter(None, deeds), None):
                bout.tell("Reckless:")
                deed()
                return


def _is_for(bout, line, piece):
    if line.only:
        return piece.id in line.only
    if line.do == "move" and any(
        piece.id in each.only for each in bout.lines if each.name == "SHELTER"
    ):
        return False
    is_running = piece.carrying or bout.is_fugitive(piece)
    return not is_running or (line.do == "attack" and bout.is_pinned(piece))


def _takers(bout, line):
    """Return those who may take a line, in the order in which they would."""
    pieces = [
        piece
        for piece in bout.queue
        if _is_able(bout, piece, line.push) and _is_for(bout, line, piece)
    ]
    if line.name == "RUN":
        free = [piece for piece in pieces if not bout.is_pinned(piece)]
        return sorted(free, key=lambda piece: piece.cost)[:1]
    if bout.order.sequence != "any":
        return pieces
    if line.do == "move" and line.name not in FOR_ONE_FIGURE:
        pieces.sort(key=lambda piece: -bout.steps(piece, _goal(bout, line, piece)))
    return sorted(pieces, key=lambda piece: piece.tokens)


def _deed(bout, line, piece):
    """Return what carries the line out with this figure, or None if it cannot."""
    if line.do == "attack":
        foe = _victim(bout, line, piece)
        return foe and partial(bout.attack, piece, foe)
    match line.name:
        case "HEAL":
            friend = max(bout.patients(piece), key=lambda each: each.hurt, default=None)
            return friend and partial(bout.heal, piece, friend)
        case "WORK" | "SEARCH":
            return partial(bout.toil, piece) if bout.can_toil(piece) else None
        case "GRAB" if bout.can_grab(piece):
            return partial(bout.grab, piece)
        case "ESCAPE" if bout.can_get_away(piece):
            return partial(bout.leave, piece, "objective")
        case "LEAVE" if bout.can_leave(piece, grid.RIM):
            return partial(bout.leave, piece, "retreat")
    region = _destination(bout, line, piece)
    if not region:
        return None

    def go():
        bout.move(piece, bout.any_of(region))
        if line.name == "GRAB" or line.target == "objective":
            bout.grab(piece)

    return go


def _victim(bout, line, piece):
    foes = bout.in_reach(piece)
    if line.name == "FEND":
        foes = [foe for foe in foes if is_in(foe.at, beside(piece.at))]
    elif line.target == "at_objective":
        foes = [foe for foe in foes if is_in(foe.at, bout.objective())]
    elif line.target in bout.battle.fighters:
        foes = [foe for foe in foes if foe.id == line.target]
    is_sparing = piece.tokens and line.name != "STOP"
    if is_sparing and piece.damage < 2:
        return None
    if is_sparing or line.name == "HUNT":
        foes = [foe for foe in foes if bout.needs(piece, foe) < LONG_SHOT]
    return _first_foe(bout, line, piece, foes)


def _first_foe(bout, line, piece, foes):
    """After what the line asks for, ties go to the most hurt, the cheapest and the nearest."""
    origin = bout.pieces[line.ward] if line.ward else piece

    def rank(foe):
        asked = bout.steps(foe, 1 << origin.at) if line.target in ("nearest", "near_ward") else 0
        return asked, -foe.hurt, foe.cost, bout.steps(piece, 1 << foe.at)

    return min(foes, key=rank, default=None)


def _figure_meant(bout, line, piece):
    if line.name == "CORNER":
        reach = bout.reach(piece)
        return _first_foe(bout, line, piece, [foe for foe in bout.foes() if reach & beside(foe.at)])
    if line.target in ("nearest", "near_ward"):
        return _first_foe(bout, line, piece, bout.foes())
    return bout.pieces.get(line.target)


def _goal(bout, line, piece):
    """Return the squares that a move heads for."""
    if figure := _figure_meant(bout, line, piece):
        return beside(figure.at)
    match line.target:
        case "objective":
            return bout.objective()
        case "at_objective":
            return around(bout.area(bout.foes()) & bout.objective())
        case "cover":
            return bout.board.cover
        case "home":
            return bout.delivery(piece.force) if piece.carrying else bout.starting_area(piece.force)
        case "edge":
            return bout.far_edge(piece.force) if line.name == "ESCAPE" else grid.RIM
    return grid.CENTRE


def _destination(bout, line, piece):
    """Return the squares in which the line would have the figure end its move, if there are any."""
    board, reach, goal = bout.board, bout.reach(piece), _goal(bout, line, piece)
    figure = _figure_meant(bout, line, piece)
    if line.name in ("CARRY", "BLOCK", "CORNER") and bout.is_pinned(piece):
        return 0
    match line.name:
        case "SEIZE":
            region = 0 if bout.area(bout.own()) & goal else reach & goal
        case "GRAB":
            region = reach & goal & ~bout.contested
        case "BLOCK":
            region = reach & goal
        case "CORNER":
            region = reach & goal if figure else 0
        case "ESCAPE" | "CARRY":
            region = board.nearest(preferring(reach, ~bout.contested), goal)
        case "SHELTER":
            behind = board.farthest(goal & board.open, bout.area(bout.foes()))
            region = board.nearest(reach, behind)
        case _ if figure and figure.force != piece.force:
            region = _closing(bout, line, piece, figure)
        case _:
            region = board.nearest(reach, goal)
            if line.target == "objective" and bout.part.task in ("fetch", "work"):
                region = preferring(region, ~bout.contested)
    if bout.part.task == "hold" and bout.area(bout.own()) & bout.site == 1 << piece.at:
        region &= bout.site
    if is_in(piece.at, region):
        return 0
    return board.nearest(bout.safest(region), 1 << piece.at)


def _closing(bout, line, piece, foe):
    """It goes to where it could attack, or else gets as near as it can."""
    board, reach = bout.board, bout.reach(piece)
    if bout.attack_square(piece, foe) is not None:
        return 0
    posts = reach & bout.range_of(piece, foe.at) & ~(1 << piece.at)
    if piece.role == "shooter":
        posts = grid.area(
            at
            for at in grid.squares(posts & ~bout.contested)
            if not grid.between(at, foe.at) & bout.occupied
        )
    if line.name == "STALK":
        posts = preferring(posts, board.cover)
    return posts or board.nearest(reach, beside(foe.at))
