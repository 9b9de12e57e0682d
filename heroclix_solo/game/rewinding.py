"""Going back into steps already taken: to a roll, or to a rival's decision."""

from collections.abc import Iterator
from contextlib import suppress

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.events import (
    CardDrawn,
    KnockedOut,
    OrderGiven,
    PlanMade,
    TurnBegan,
)
from heroclix_solo.engine.campaign.events import Decided
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event, Rolled
from heroclix_solo.engine.history import History
from heroclix_solo.engine.history import Spot as Spot
from heroclix_solo.engine.prompts import Move
from heroclix_solo.game.autoplay import Run


def shown_rolls(history: History) -> Iterator[Spot]:
    """Latest first: those of the last step, or in a battle, those of this turn."""
    in_turn, only_marks = _in_turn(history.state), True
    for node in history.backwards():
        for spot in reversed(node.spots()):
            if isinstance(spot.event, Rolled):
                yield spot
            elif isinstance(spot.event, TurnBegan):
                if not only_marks:
                    return  # nothing else could survive a roll from before the turn
                in_turn = False
        only_marks = only_marks and all(event.within_turn for event in node.step.events)
        if not (in_turn or only_marks):
            return


def _in_turn(state: api.State) -> bool:
    battle = api.battle_of(state)
    return bool(battle and battle.turn)


def on_show(history: History) -> list[Spot]:
    """Oldest first: the last step, and those of the rolls that are shown."""
    nodes = dict.fromkeys([history.head, *(spot.node for spot in shown_rolls(history))])
    return [spot for node in reversed(nodes) for spot in node.spots()]


def latest_result(history: History) -> Spot:
    """What "why" is most likely asked of: the Order or the last roll, else the last event."""
    spots = on_show(history)[::-1]
    for kinds in ((PlanMade, OrderGiven, CardDrawn, KnockedOut, Decided), Rolled):
        if found := next((spot for spot in spots if isinstance(spot.event, kinds)), None):
            return found
    return spots[0]


def decisions(history: History) -> Iterator[Spot]:
    """The rivals', latest first, where there was something to choose."""
    return (s for s in history.latest() if isinstance(s.event, Decided) and not s.event.routine)


def rewind(history: History, run: Run, spot: Spot) -> tuple[int, list[Event]]:
    """Puts the run just before the spot. Returns the steps that it replaces, and what it drops."""
    later = history.steps_after(spot)
    if later is None:
        raise Refused("That has been undone. Choose something that still stands.")
    run.state = history.state_before(spot.node, 0)
    run.add(spot.node.step.events[: spot.index])
    return later + 1, history.events[spot.offset :]


def survivors(history: History, spot: Spot) -> list[Event]:
    """What has happened since a roll and owes nothing to it.

    While the roll's turn lasts, that is everything but the turn's own sequence.
    """
    later = history.events[spot.offset :]
    same_turn = _in_turn(history.state) and not any(isinstance(e, TurnBegan) for e in later)
    return [e for e in later if e.survives_reroll or (same_turn and not e.within_turn)]


def reroll(history: History, run: Run, spot: Spot, dice: Move) -> int:
    """Replaces one roll. The other dice and the survivors stand wherever they still can."""
    back, dropped = rewind(history, run, spot)
    state = run.state
    for event in dropped:
        asked = api.prompt(state, run.catalogue) if isinstance(event, Rolled) else None
        if isinstance(event, Rolled) and asked and asked.roll:
            run.known[asked.roll.place] = event.dice
        state = api.apply(state, event)
    run.play(("roll", *dice))
    run.settle()
    kept = survivors(history, spot)
    for event in dropped:
        if event not in kept:
            run.settle()  # something followed by itself here, as a plan is mended after a KO
            continue
        with suppress(LookupError, ValueError):  # such as the KO of a figure that no longer comes
            run.add([event])
    return back
