"""The app in command of a force: its plan for the turn, and the moves that concern it."""

from collections.abc import Callable, Collection, Iterator
from itertools import product

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import tactics, targets
from heroclix_solo.engine.battle.charts import DIFFICULTIES, TEMPERAMENTS, Difficulty, Temperament
from heroclix_solo.engine.battle.lots import drawing
from heroclix_solo.engine.battle.setup import Force
from heroclix_solo.engine.battle.situation import Situation, ids
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import (
    Choice,
    Menu,
    Prompt,
    by_lot,
    gives,
    one_of,
    single,
)

MOST_OPTIONS = 6


def plan_prompt(battle: Battle) -> Prompt | None:
    """Make the turn's plan, and find it a new mark whenever one leaves the map."""
    force, plan = battle.current.force, battle.current.plan
    if battle.forces[force].commander is None:
        return None
    now = Situation(battle)
    if plan and bool(plan.marks) == bool(now.foes) and set(plan.marks) <= set(ids(now.foes)):
        return None

    def made(luck: int) -> list[Event]:
        if plan:
            return [ev.PlanMade(force, targets.aimed(now, plan, luck), mended=True)]
        return [ev.PlanMade(force, tactics.turned(now, luck))]

    return by_lot("plan", "Turn a Tactic.", battle.place("plan", force), made)


def pick_prompt(battle: Battle) -> Prompt | None:
    options = battle.picking
    if options is None:
        return None
    picks = [ev.Picked(options, pick) for pick in range(1, (options or 2) + 1)]
    return drawing(battle, f"pick/{battle.picks}", picks)


def menus(battle: Battle) -> list[Menu]:
    counts = {str(options): f"One of {options}" for options in range(2, MOST_OPTIONS + 1)}
    return [
        *command_menus(battle.forces.values(), ev.CommandChanged),
        one_of("pick", "Let the app pick", counts, lambda n: ev.PickAsked(int(n)), listed=False),
        single(Choice("ask", "Ask yes or no", gives(ev.PickAsked(0))), listed=False),
    ]


def command_menus(
    forces: Collection[Force], changed: Callable[[str, Temperament | None, Difficulty], Event]
) -> list[Menu]:
    """Who commands each force, and how hard the app is to beat."""

    def commanders() -> Iterator[Choice]:
        for force, who in product(forces, (None, *TEMPERAMENTS)):
            if who != force.commander:
                label = f"{force.name}: the app, as {who}" if who else f"{force.name}: you"
                act = gives(changed(force.id, who, force.difficulty))
                yield Choice(f"commander {force.id} {who or 'player'}", label, act)

    def difficulties() -> Iterator[Choice]:
        for force, level in product(forces, DIFFICULTIES):
            # Threat sizes a force as it is built, so it cannot be taken up later.
            if force.commander and level != "rising":
                act = gives(changed(force.id, force.commander, level))
                yield Choice(f"difficulty {force.id} {level}", f"{force.name}: {level}", act)

    return [
        Menu("commander", "Take over or hand back", commanders, listed=False),
        Menu("difficulty", "Change the difficulty", difficulties, listed=False),
    ]
