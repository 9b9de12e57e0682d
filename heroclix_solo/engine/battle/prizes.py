"""Where a scenario's prizes are, and who is about to win by them."""

from heroclix_solo.engine.battle.state import Battle, Fighter


def unsearched(battle: Battle) -> list[int]:
    """Return the markers that may still be the real one."""
    scenario = battle.setup.terms
    if not scenario.decoys or battle.discovered:
        return []
    return [marker for marker in range(1, scenario.markers + 1) if marker not in battle.searched]


def carriers(battle: Battle) -> list[Fighter]:
    return [fighter for fighter in battle.fighters.values() if fighter.carrying]


def in_play(battle: Battle) -> int:
    """Count the prizes that are being carried or can be grabbed."""
    scenario = battle.setup.terms
    if unsearched(battle) or not any(part.task == "fetch" for part in scenario.parts):
        return 0
    if scenario.decoys:
        total = 1
    else:
        total = scenario.markers or max(part.objective_count for part in scenario.parts)
    return max(0, total - sum(map(battle.objectives, battle.forces)))


def has_reported(battle: Battle, force: str) -> bool:
    """Return whether the force's latest turn has a report. A late one counts for that turn."""
    return 0 < battle.tallies[force].reported == battle.turns[force]


def reports_needed(battle: Battle, force: str) -> int:
    """Count the reports that the force's side still needs to win."""
    return battle.setup.part(force).objective_count - battle.side_total(force, battle.objectives)


def _is_one_report_short(battle: Battle, force: str) -> bool:
    """A side that has yet to report anything does not count, even if one report would win."""
    return reports_needed(battle, force) == 1 and battle.side_total(force, battle.objectives) > 0


def about_to_win(battle: Battle, force: str) -> list[Fighter]:
    """Return the figures on the map by which this force's side is a step from winning.

    They carry the winning prize, or are the marked figure that need only get away, or made the
    reports that leave the side one short, the latest first.
    """
    part, allies = battle.setup.part(force), battle.allies(force)
    if not part.objective:
        return []
    if part.task == "fetch":
        carrying = [fighter for fighter in carriers(battle) if fighter.force in allies]
        return carrying if len(carrying) >= reports_needed(battle, force) else []
    if part.task == "escape":
        marked = battle.marked(force)
        return [marked] if marked and marked.state == "map" else []
    if not _is_one_report_short(battle, force):
        return []
    doers = [deed.figure for deed in reversed(battle.deeds) if deed.figure and deed.force in allies]
    fighters = (battle.fighters[figure] for figure in dict.fromkeys(doers))
    return [fighter for fighter in fighters if fighter.state == "map"]


def is_a_step_from_winning(battle: Battle, force: str) -> bool:
    """A side can be so with no figure to point at, if its reports named none."""
    return _is_one_report_short(battle, force) or bool(about_to_win(battle, force))
