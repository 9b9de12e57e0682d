"""How each side stands in a scenario, in words."""

from heroclix_solo.engine.battle import scenarios, victory
from heroclix_solo.engine.battle.prizes import unsearched
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.text import counted


def to_win(battle: Battle, force: str) -> str:
    """Return one line on how the force can win, with the marked figures by name."""
    marked = [(f.force, f.figure.label) for f in battle.fighters.values() if f.marked]
    return scenarios.how_to_win(battle.setup, force, marked)


def _progress(battle: Battle, force: str) -> str:
    """Say how far the force's side has come with the objective that it reports."""
    scenario, needed = battle.setup.terms, battle.setup.part(force).objective_count
    if left := unsearched(battle):
        return f"to search: {' '.join(map(str, left))}"
    if scenario.decoys:
        return "marker found"
    if needed == 1:
        return ""
    tally = f"{battle.side_total(force, battle.objectives)} of {needed}"
    return f"{tally} {scenario.prize}s" if scenario.markers else tally


def score(battle: Battle, force: str) -> str:
    """Say in a few words how near the force's side is to each of its other ways to win."""
    part, ways = battle.setup.part(force), [_progress(battle, force)]
    if part.wins_after:
        goal = f"{part.wins_after}–{part.wins_by}" if part.wins_by else part.wins_after
        ways.append(f"{battle.lasted(force)} of {goal} turns")
    if marked := battle.marked(force):
        state = {"deck": " to come", "map": ""}.get(marked.state, " down")
        ways.append(f"◎ {marked.figure.label}{state}")
    if points := battle.side_total(force, battle.mission_points):
        ways.append(f"{points} of {counted(victory.MISSION_POINTS, 'mission point')}")
    return " · ".join(way for way in ways if way)


def note(battle: Battle, figure: str) -> str:
    """Return what the scenario says of one figure, for its card or its row."""
    fighter, turn = battle.fighters[figure], battle.turn
    notes = []
    if fighter.marked:
        notes.append("marked")
    if fighter.carrying:
        notes.append("carrying")
    arriving = turn is not None and figure in turn.placed
    unmoved = not battle.setup.options.mustering and battle.turns[fighter.force] <= 1
    if fighter.edge and (arriving or unmoved):
        notes.append(f"{fighter.edge} edge")
    if fighter in scenarios.owed_cards(battle):
        notes.append("comes back")
    return ", ".join(notes)
