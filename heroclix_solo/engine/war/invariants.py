"""What is true of every war. A save that breaks one is refused."""

from collections.abc import Iterator

from heroclix_solo.engine.battle import invariants as battle_invariants
from heroclix_solo.engine.war.state import SIDES, War


def faults(war: War) -> Iterator[str]:
    yield from battle_invariants.chart_faults(war.charts)
    if tuple(war.sides) != SIDES or len(war.games) < 2:
        yield "a war takes two sides and two games"
    ids = [f.id for _, force in war.planned() for f in force.everyone]
    if len(set(ids)) < len(ids) or not all(each[1:].isdecimal() for each in (*ids, *war.games)):
        yield "every figure and game needs an id of its own, with a number"
    for game in war.games.values():
        if [(side, force.id) for side, force in game.forces.items()] != [(s, s) for s in SIDES]:
            yield f"{game.id} needs one force of each side"
        if game.attacker not in SIDES or game.site >= len(war.city.sites):
            yield f"{game.id} needs an attacker and a site"
        if game.tied_to and war.games[game.tied_to].phase <= game.phase:
            yield f"{game.id} must be tied to a later game"
    if war.declared:
        yield from bracket_faults(war)
    if war.battle:
        yield from battle_invariants.faults(war.battle)


def bracket_faults(war: War) -> Iterator[str]:
    """Say why the games cannot be played as they are planned, each time with the cure."""
    last = [game for game in war.games.values() if game.phase == war.phases]
    if len(last) > 1:
        yield f"the last phase has {len(last)} games, and must have one. Move or remove the others"
    for game in war.games.values():
        if game.tied_to is None and game not in last:
            yield f"{war.place(game)} does not lead to the last game. Tie it to a later one"
    for game, force in war.planned():
        if not force.figures:
            side = war.sides[force.id].name
            yield f"there is nobody for {side} at {war.place(game)}. Paste or build a force"
