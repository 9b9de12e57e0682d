"""What a scenario leaves to chance: its marked figures, its edges and its secrets.

A secret is never stored. It is one roll at a fixed place, made afresh each time that it is asked.
"""

from collections.abc import Sequence
from typing import get_args

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import scenarios, victory
from heroclix_solo.engine.battle.state import Battle, Edge
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Prompt, auto, by_lot, choosing, one_of
from heroclix_solo.engine.text import possessive


def drawing(battle: Battle, place: str, events: Sequence[Event]) -> Prompt:
    """Let the seed choose one of the events."""
    return by_lot("draw", "Draw lots.", battle.place(place), lambda n: [events[n % len(events)]])


def marking_prompt(battle: Battle) -> Prompt | None:
    """Mark the figure of the next side that the scenario gives one."""
    setup = battle.setup
    force = next((f for f in setup.sides if setup.part(f).marked and not battle.marked(f)), None)
    if force is None:
        return None

    def marked(figure: str) -> Event:
        return ev.FigureMarked(battle.fighters[figure].force, figure)

    figures = scenarios.markable(setup, force)
    if len(figures) == 1 or setup.part(force).marked == "cheap":
        return drawing(battle, f"marked/{force}", [marked(figure.id) for figure in figures])
    text = f"Which is {possessive(battle.name(force))} costliest figure? It will be marked."
    return choosing("mark", text, one_of("mark", "Mark", {f.id: f.label for f in figures}, marked))


def edge_prompt(battle: Battle) -> Prompt | None:
    """Draw the edge for a figure that the scenario has enter by one."""
    for force in battle.forces:
        if battle.setup.part(force).arrives != "edges":
            continue
        for fighter in battle.of(force, "map"):
            if fighter.starter and not fighter.edge:
                figure = fighter.figure.id
                edges = [ev.EdgeNamed(figure, edge) for edge in get_args(Edge)]
                return drawing(battle, f"edge/{figure}", edges)
    return None


def search_prompt(battle: Battle) -> Prompt | None:
    """Draw the real marker, and tell only whether it is the one that is being searched."""
    if battle.searching is None:
        return None
    force, marker, figure = battle.searching
    markers = range(1, battle.setup.terms.markers + 1)
    results = [ev.MarkerSearched(force, marker, real == marker, figure) for real in markers]
    return drawing(battle, "real marker", results)


def clock_prompt(battle: Battle) -> Prompt | None:
    """Look at a secret clock, after each turn in which it could have run out."""
    if battle.declared:
        return None
    for force in victory.sides_among(battle, victory.contenders(battle)):
        part, tally, turns = battle.setup.part(force), battle.tallies[force], battle.lasted(force)
        if not part.wins_after or not part.wins_by or tally.lasted:
            continue
        if turns >= part.wins_after and turns > tally.clock:
            ticking = ev.ClockChecked(force, turns)
            run_out = ev.ClockChecked(force, turns, battle.setup.terms.alarm)
            secrets = range(part.wins_after, part.wins_by + 1)
            results = [run_out if turns >= secret else ticking for secret in secrets]
            return drawing(battle, f"clock/{force}", results)
    return None


def returning_prompt(battle: Battle) -> Prompt | None:
    owed = scenarios.owed_cards(battle)
    return auto(*(ev.CardReturned(fighter.figure.id) for fighter in owed)) if owed else None
