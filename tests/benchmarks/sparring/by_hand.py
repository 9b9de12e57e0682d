"""Watching a battle on the grid, or playing one force of it by hand."""

from heroclix_solo.engine.battle import objectives
from tests.benchmarks.sparring import board as grid
from tests.benchmarks.sparring.board import is_in

HELP = """f3 move X Y | f3 attack f7 | f3 heal f2 | f3 search | f3 work | f3 grab | f3 leave
f3 clear (an Inspired order) | board | end. An Order's sequence and Reckless are left to you."""


def picture(bout):
    """Draw the map, with a line for each figure beside it. North's numbers are in brackets."""
    signs = dict.fromkeys(grid.squares(bout.board.cover), " ~ ")
    signs |= dict.fromkeys(grid.squares(bout.board.walls), "###")
    signs |= dict.fromkeys(grid.squares(bout.site), " + ")
    signs |= {at: f" ?{number}" for number, at in bout.markers.items()}
    signs |= dict.fromkeys(bout.loose, " * ")
    pieces = sorted(bout.pieces.values(), key=lambda piece: (piece.force, int(piece.id[1:])))
    for piece in pieces:
        number = piece.id[1:]
        signs[piece.at] = f"({number})"[:3] if piece.force == "s1" else f"{number:^3}"
    notes = [_note(bout, piece) for piece in pieces]
    notes += [
        f"{bout.battle.name(force)}: {bout.battle.victory_points(force)} points. "
        f"{objectives.score(bout.battle, force)}"
        for force in bout.battle.forces
    ]
    rows = ["   " + "".join(f"{x:^3}" for x in range(grid.WIDTH))]
    for y in range(grid.LENGTH):
        row = "".join(signs.get(grid.square(x, y), " . ") for x in range(grid.WIDTH))
        rows.append(f"{y:2} {row}  {notes[y] if y < len(notes) else ''}".rstrip())
    return "\n".join(rows)


def _note(bout, piece):
    figure = bout.battle.fighters[piece.id].figure
    return (
        f"{piece.id:3} {figure.label:9} {piece.cost:3} at {grid.position(piece.at)}, "
        f"{piece.left}/{piece.clicks} clicks, {piece.attack}/{piece.defence}/{piece.damage} "
        f"{'●' * piece.tokens} {objectives.note(bout.battle, piece.id)}"
    )


def watch(bout, players):
    """Print each turn's board and deeds. A force with no player is played from the keyboard."""
    while bout.begin_turn():
        print(f"\n{picture(bout)}\n{bout.table.prompt.text}")
        (players[bout.force] or from_the_keyboard)(bout)
        bout.end_turn()
    battle = bout.battle
    print(f"Winner: {battle.outcome.winner}, by {battle.outcome.how}" if battle.over else "Stalled")


def from_the_keyboard(bout):
    while bout.is_live and (words := input(f"{bout.actions} left> ").split()) != ["end"]:
        if words == ["board"]:
            print(picture(bout))
        elif not _carry_out(bout, words):
            print(f"That cannot be done. Type one of these:\n{HELP}")


def _carry_out(bout, words):
    """Do what was typed, and return whether the rules allowed it."""
    own = {piece.id: piece for piece in bout.own()}
    if not words or words[0] not in own:
        return False
    piece = own[words[0]]
    ready = bout.is_ready(piece)
    match words[1:]:
        case ["grab"]:
            bout.grab(piece)
            return piece.carrying
        case ["clear"] if bout.order.clears == "one" and piece.tokens:
            piece.tokens -= 1
        case ["move", x, y] if ready and (x + y).isdecimal() and int(x) < grid.WIDTH:
            to = grid.square(int(x), int(y))
            if not is_in(to, bout.reach(piece)):
                return False
            bout.move(piece, to)
        case ["attack", foe] if ready and bout.pieces.get(foe) in bout.in_reach(piece):
            bout.attack(piece, bout.pieces[foe])
        case ["heal", friend] if ready and own.get(friend) in bout.patients(piece):
            bout.heal(piece, own[friend])
        case ["search" | "work"] if ready and bout.can_toil(piece):
            bout.toil(piece)
        case ["leave"] if ready and bout.can_get_away(piece):
            bout.leave(piece, "objective")
        case _:
            return False
    return True
