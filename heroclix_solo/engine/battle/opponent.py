"""The app in command of a force: its plan for the turn, and the moves that concern it."""

from collections.abc import Iterator

from heroclix_solo.engine.battle import activations, tactics
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle.charts import DIFFICULTIES, TEMPERAMENTS
from heroclix_solo.engine.battle.objectives import drawing
from heroclix_solo.engine.battle.situation import Situation
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import (
    LUCK,
    Choice,
    Menu,
    Prompt,
    Roll,
    auto,
    gives,
    rolling,
    single,
)

MOST_OPTIONS = 6


def plan_prompt(battle: Battle) -> Prompt | None:
    """Makes the turn's plan, and mends it whenever the table has moved on."""
    force, plan = battle.current.force, battle.current.plan
    if battle.forces[force].commander is None:
        return None
    now = Situation(battle)
    if plan:
        mended = activations.filled(now, tactics.aimed(now, plan))
        return auto(ev.PlanMade(force, mended, mended=True)) if mended != plan else None

    def made(luck: Dice) -> list[Event]:
        return [ev.PlanMade(force, activations.filled(now, tactics.turned(now, luck[0] / LUCK)))]

    return rolling("plan", "Turn a Tactic.", Roll(battle.place("plan", force), 1, LUCK), made)


def pick_prompt(battle: Battle) -> Prompt | None:
    options = battle.picking
    if options is None:
        return None
    picks = range(1, (options or 2) + 1)
    return drawing(battle, f"pick/{battle.picks}", picks, lambda pick: ev.Picked(options, pick))


def menus(battle: Battle) -> list[Menu]:
    picks = [
        Choice(f"pick {options}", f"One of {options}", gives(ev.PickAsked(options)))
        for options in range(2, MOST_OPTIONS + 1)
    ]
    return [
        Menu("commander", "Take over or hand back", lambda: _commanders(battle), listed=False),
        Menu("difficulty", "Change the difficulty", lambda: _difficulties(battle), listed=False),
        Menu("pick", "Let the app pick", lambda: picks, listed=False),
        single(Choice("ask", "Ask yes or no", gives(ev.PickAsked(0))), listed=False),
    ]


def _commanders(battle: Battle) -> Iterator[Choice]:
    for force in battle.forces.values():
        for commander in (None, *TEMPERAMENTS):
            if commander == force.commander:
                continue
            label = f"{force.name}: the app, as {commander}" if commander else f"{force.name}: you"
            act = gives(ev.CommandChanged(force.id, commander, force.difficulty))
            move = f"commander {force.id} {commander or 'player'}"
            yield Choice(move, label, act, subject=force.id)


def _difficulties(battle: Battle) -> Iterator[Choice]:
    for force in battle.forces.values():
        for level in DIFFICULTIES if force.commander else ():
            act = gives(ev.CommandChanged(force.id, force.commander, level))
            move = f"difficulty {force.id} {level}"
            yield Choice(move, f"{force.name}: {level}", act, subject=force.id)
