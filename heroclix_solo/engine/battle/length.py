"""How long a battle may go on: its turn limit, and the rout that ends an evening's early."""

from collections.abc import Iterable

from heroclix_solo.engine.battle import dicing, prizes, scenarios
from heroclix_solo.engine.battle.setup import BattleSetup
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.text import counted

EVENING_TURNS = 10  # Each force has so many once the deck is empty.
COUNTDOWN = 3  # The player is warned of so many last turns.


def has_evening_clock(setup: BattleSetup) -> bool:
    """A limit that the player or the mission has set takes the place of an evening's."""
    return setup.is_evening and setup.turn_limit is None


def turn_limit(battle: Battle) -> int | None:
    """Return each force's turns. An evening's are counted from the end of the muster."""
    return EVENING_TURNS if has_evening_clock(battle.setup) else battle.setup.turn_limit


def turns_to_last(setup: BattleSetup) -> int:
    """Return the most turns that a side may have to last. An evening never cuts those short."""
    needed = [part.wins_by or part.wins_after or 0 for part in setup.terms.parts]
    return max(needed) if has_evening_clock(setup) else 0


def last_turn(battle: Battle, force: str) -> int | None:
    """Return which of the force's own turns is its last, once that is known."""
    setup = battle.setup
    if not has_evening_clock(setup):
        return setup.turn_limit
    if battle.is_mustering:
        return None
    return max(battle.muster_turns.get(force, 0) + EVENING_TURNS, turns_to_last(setup))


def turns_left(battle: Battle, force: str) -> int | None:
    """Count the turns that the force has yet to roll for, if there is a limit by now."""
    last = last_turn(battle, force)
    return None if last is None else max(0, last - battle.turns[force])


def spent(battle: Battle, force: str) -> bool:
    """Return whether the force has had all the turns that the limit allows."""
    return turns_left(battle, force) == 0


def _last_to_be_played(battle: Battle, force: str, now: int) -> int | None:
    """Return the force's last turn, which is sooner if a side will by then have won by lasting.

    `now` is which of its own turns the force is in.
    """
    last = last_turn(battle, force)
    if last is None or battle.is_mustering:
        return last
    for each in battle.forces.keys() - battle.beaten:
        part = battle.setup.part(each)
        if not part.wins_after or part.wins_by:  # With `wins_by`, the number is a secret.
            continue
        if each in battle.allies(force):
            last = min(last, part.wins_after)
        else:  # The force moves once between any two of the turns that are still to be lasted.
            last = min(last, now + part.wins_after - battle.lasted(each) - 1)
    return max(now, last)


def clock(battle: Battle) -> str:
    """Number the turn in hand, or else the last one played. It is empty before the first.

    Once a limit is known, only that force's own turns count, as in "turn 7 of 10".
    """
    turn = battle.turn
    if turn is None and not battle.movers:
        return ""
    force = turn.force if turn else battle.movers[-1]
    now = battle.turns[force]
    if turn and not turn.dice and not spent(battle, force):
        now += 1  # A turn is added to the force's count only when its dice are rolled.
    last = _last_to_be_played(battle, force, now)
    if last is None:
        return f"turn {battle.turn_number}"
    # An evening's turns count from the end of the muster, but those to be lasted all count.
    is_to_be_lasted = any(part.wins_after for part in battle.setup.terms.parts)
    before = 0
    if has_evening_clock(battle.setup) and not is_to_be_lasted:
        is_muster_turn = turn and any(not battle.fighters[each].recycled for each in turn.placed)
        before = now if is_muster_turn else battle.muster_turns.get(force, 0)
    if now <= before:
        return f"turn {battle.turn_number}"
    return f"turn {now - before} of {last - before}"


def countdown(battle: Battle) -> str:
    """Warn the moving force of its last few turns, once it has rolled for this one."""
    now = battle.turns[battle.current.force]
    last = _last_to_be_played(battle, battle.current.force, now)
    if last is None or last - now >= COUNTDOWN:
        return ""
    left = last - now
    return f"{counted(left + 1, 'turn')} left, with this one." if left else "This is its last turn."


def _points(fighters: Iterable[Fighter]) -> int:
    return dicing.strength([fighter.figure for fighter in fighters])


def _points_left(battle: Battle, force: str) -> int:
    """Return the points of the force's side that are on the map or due back on it."""
    fighting = [*battle.of(None, "map"), *scenarios.owed_cards(battle)]
    return _points(each for each in fighting if each.force in battle.allies(force))


def _fights_on(battle: Battle, force: str) -> bool:
    return (
        battle.setup.part(force).wins_after is not None
        or battle.forces[force].bystander
        or battle.forces[force].defends_headquarters
        or prizes.is_a_step_from_winning(battle, force)
    )


def would_rout(battle: Battle, force: str) -> bool:
    """Return whether the force's side would be routed, if it ended a turn as things stand."""
    if not battle.setup.is_evening or battle.deck or _fights_on(battle, force):
        return False
    allies = battle.allies(force)
    starters = [each for each in battle.of() if each.starter and each.force in allies]
    foes = [each.id for each in battle.forces.values() if each.id not in allies]
    strongest = max(_points_left(battle, foe) for foe in foes)
    left = _points_left(battle, force)
    return 0 < 3 * left < _points(starters) and 2 * left < strongest


def routed(battle: Battle) -> list[str]:
    """Between turns, return the forces of the side that has just moved, if it is routed."""
    if not battle.movers or battle.time_called or not would_rout(battle, battle.movers[-1]):
        return []
    return [force for force in battle.allies(battle.movers[-1]) if force not in battle.beaten]
