"""A scenario in play: its marks, edges and secrets, and the objectives that the player reports.

A secret is never stored. It is one roll at a fixed place, made afresh each time that it is asked.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import scenarios, victory
from heroclix_solo.engine.battle.state import Battle, Edge
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import (
    Choice,
    Menu,
    Move,
    Prompt,
    auto,
    by_lot,
    choosing,
    gives,
    one_of,
)
from heroclix_solo.engine.text import counted, possessive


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
    forces = [force for force in battle.forces if battle.setup.part(force).arrives == "edges"]
    waiting = (f for force in forces for f in battle.of(force, "map") if f.starter and not f.edge)
    figure = next((fighter.figure.id for fighter in waiting), None)
    if figure is None:
        return None
    return drawing(battle, f"edge/{figure}", [ev.EdgeNamed(figure, e) for e in get_args(Edge)])


def search_prompt(battle: Battle) -> Prompt | None:
    if battle.searching is None:
        return None
    (force, marker), markers = battle.searching, range(1, battle.setup.terms.markers + 1)
    results = [ev.MarkerSearched(force, marker, real == marker) for real in markers]
    return drawing(battle, "real marker", results)


def clock_prompt(battle: Battle) -> Prompt | None:
    """Look at a secret clock, after each turn in which it could have run out."""
    scenario = battle.setup.terms
    if battle.declared:
        return None
    for force in victory.sides_among(battle, victory.contenders(battle)):
        part, tally, turns = battle.setup.part(force), battle.tallies[force], battle.lasted(force)
        due = part.wins_after and turns >= part.wins_after and turns > tally.clock
        if due and part.wins_by and not tally.lasted:
            possible = range(part.wins_after or 0, part.wins_by + 1)
            results = [ev.ClockChecked(force, turns, scenario.alarm if turns >= secret else "")
                       for secret in possible]  # fmt: skip
            return drawing(battle, f"clock/{force}", results)
    return None


def returning_prompt(battle: Battle) -> Prompt | None:
    owed = scenarios.owed_cards(battle)
    return auto(*(ev.CardReturned(fighter.figure.id) for fighter in owed)) if owed else None


def menus(battle: Battle) -> list[Menu]:
    if battle.declared or not any(part.objective for part in battle.setup.terms.parts):
        return []
    reported = {force: name for force, name in battle.names.items() if battle.objectives(force)}
    retracted = partial(_scored, battle, amount=-1)
    return [
        Menu("objective", "Report an objective", lambda: _reports(battle), partial(_find, battle)),
        one_of("objective-off", "Take a report back", reported, retracted, listed=False),
    ]


def unsearched(battle: Battle) -> list[int]:
    """Return the markers that may still be the real one."""
    scenario = battle.setup.terms
    if not scenario.decoys or battle.discovered:
        return []
    return [marker for marker in range(1, scenario.markers + 1) if marker not in battle.searched]


def _reports(battle: Battle) -> Iterator[Choice]:
    markers = unsearched(battle)
    for force in victory.contenders(battle):
        if not battle.setup.part(force).objective:
            continue
        name, barred = battle.name(force), _why_not(battle, force)
        for marker in markers:
            act = gives(ev.SearchBegan(force, marker))
            label = f"{name} searched marker {marker}"
            yield Choice(f"objective {force} {marker}", label, act, barred=barred)
        if not markers:
            event = _scored(battle, force, 1)
            act = gives(*victory.ending_at_once(battle, event))
            choice = Choice(f"objective {force}", f"{name} {event.deed}", act, barred=barred)
            again = 0 < battle.tallies[force].reported == battle.turn_number
            if again and battle.setup.part(force).task == "hold":
                choice.warning = "This turn has been counted. Go on only for one that you forgot."
            yield choice


def _find(battle: Battle, move: Move) -> Iterator[Choice]:
    """A search that names no marker is of the first that is left."""
    for choice in _reports(battle):
        if len(move) == 2 and choice.move[:2] == move:
            choice.id = " ".join(move)
        yield choice


def _why_not(battle: Battle, force: str) -> str | None:
    part, scenario, marked = battle.setup.part(force), battle.setup.terms, battle.marked(force)
    if battle.side_total(force, battle.objectives) >= part.objective_count:
        return "it has all that it needs"
    if battle.turns[force] < part.objective_turns:
        return f"it takes {part.objective_turns} turns"
    if (result := victory.verdict(battle)) and result.how == "objective":
        return "another side has won by its objective. Take that report back first"
    if 0 < scenario.markers <= sum(map(battle.objectives, battle.forces)):
        return "no marker is left"
    if marked and marked.state in ("deck", "ko") and scenarios.MARKED in part.objective:
        return f"{marked.figure.label} is not on the map"
    return None


def _scored(battle: Battle, force: str, amount: int) -> ev.ObjectiveScored:
    part, marked = battle.setup.part(force), battle.marked(force)
    deed = part.deed or "took an objective"
    if marked:
        deed = deed.replace(scenarios.MARKED, marked.figure.label)
    count = battle.side_total(force, battle.objectives) + amount
    return ev.ObjectiveScored(force, deed, count, part.objective_count, amount)


def to_win(battle: Battle, force: str) -> str:
    """Return one line on how the force can win, with the marked figures by name."""
    marked = [(f.force, f.figure.label) for f in battle.fighters.values() if f.marked]
    return scenarios.how_to_win(battle.setup, force, marked)


def score(battle: Battle, force: str) -> str:
    """Say in a few words how near the force's side is to each of its other ways to win."""
    part, scenario, parts = battle.setup.part(force), battle.setup.terms, []
    if left := unsearched(battle):
        parts.append(f"to search: {' '.join(map(str, left))}")
    elif scenario.decoys:
        parts.append("marker found")
    elif part.objective_count > 1:
        noun = f" {scenario.prize}s" if scenario.markers else ""
        parts.append(
            f"{battle.side_total(force, battle.objectives)} of {part.objective_count}{noun}"
        )
    if turns := part.wins_after:
        goal = f"{turns}–{part.wins_by}" if part.wins_by else turns
        parts.append(f"{battle.lasted(force)} of {goal} turns")
    if marked := battle.marked(force):
        state = {"deck": " to come", "map": ""}.get(marked.state, " down")
        parts.append(f"◎ {marked.figure.label}{state}")
    if points := battle.side_total(force, battle.mission_points):
        parts.append(f"{points} of {counted(victory.MISSION_POINTS, 'mission point')}")
    return " · ".join(parts)


def note(battle: Battle, figure: str) -> str:
    """Return what the scenario says of one figure, for its card or its row."""
    fighter, turn = battle.fighters[figure], battle.turn
    notes = ["marked"] if fighter.marked else []
    arriving = figure in turn.placed if turn else False
    unmoved = not battle.setup.options.mustering and battle.turns[fighter.force] <= 1
    if fighter.edge and (arriving or unmoved):
        notes.append(f"{fighter.edge} edge")
    if any(each.figure.id == figure for each in scenarios.owed_cards(battle)):
        notes.append("comes back")
    return ", ".join(notes)
