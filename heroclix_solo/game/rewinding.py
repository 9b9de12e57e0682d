"""Replacing a roll that has been made with the player's own dice."""

from collections.abc import Iterator

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.events import TurnBegan
from heroclix_solo.engine.events import Event, Rolled
from heroclix_solo.engine.history import History, Spot
from heroclix_solo.engine.prompts import Move
from heroclix_solo.game.autoplay import Run


def shown_rolls(history: History) -> Iterator[Spot]:
    """Yield the rolls that can still be replaced, latest first.

    They are those of the last step or, in a battle, of this turn. Reports from the table, such as
    KOs, are passed over on the way back.
    """
    in_turn = _in_turn(history.state)  # It holds until the walk back reaches the turn's start.
    only_turn_events = True  # It holds while every step passed is part of a turn's own sequence.
    for node in history.backwards():
        for spot in reversed(node.spots()):
            if isinstance(spot.event, Rolled):
                yield spot
            elif isinstance(spot.event, TurnBegan):
                if not only_turn_events:
                    return  # What else has happened could not survive a roll from before the turn.
                in_turn = False
        only_turn_events = only_turn_events and all(event.within_turn for event in node.step.events)
        if not (in_turn or only_turn_events):
            return


def reroll(run: Run, history: History, spot: Spot, dice: Move) -> list[Event]:
    """Play on from just before a roll, with other dice.

    Later rolls keep their dice, and what owes nothing to the roll happens again. Return any such
    event that no longer can, such as the KO of a figure that now never arrives.
    """
    # First, note the dice of each later roll by its place.
    later, state = history.events[spot.offset :], run.state
    for event in later:
        if isinstance(event, Rolled):
            asked = api.prompt(state, run.catalogue)
            if asked and asked.roll:
                run.known[asked.roll.place] = event.dice
        state = api.apply(state, event)
    # While the roll's turn lasts, everything but the turn's own sequence is independent of it.
    same_turn = _in_turn(history.state) and not any(isinstance(e, TurnBegan) for e in later)
    lost = []
    run.play(("roll", *dice))
    run.settle()
    for event in later:
        if event.survives_reroll or (same_turn and not event.within_turn):
            try:
                run.add([event])
            except (LookupError, ValueError):
                lost.append(event)
        else:
            run.settle()  # Whatever followed by itself at this point does so again.
    return lost


def _in_turn(state: api.State) -> bool:
    battle = api.battle_of(state)
    return bool(battle and battle.turn)
