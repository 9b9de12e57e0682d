"""Reading missions. A known mission keeps whatever the file does not change.

A file writes the set-up and the ways to win among a mission's other keys, and among those of its
sides. They are gathered here into the mission's scenario.
"""

from functools import partial
from typing import Any, get_args

from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.setup import Reinforcements
from heroclix_solo.engine.campaign.rules import Benefit, Mission, Role, SideRules
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.charts import check_permit
from heroclix_solo.files.rules.mistakes import KeyPath

_ONLY_HELD = 'needs a place that teams can hold. Set place = "location", or remove it.'
_BLANK = Mission("", "open", SideRules(), SideRules())
_OBJECTIVE_KEYS = {"objective": str, "objective_turns": int}


def read_missions(raw: object, where: KeyPath, known: dict[str, Mission]) -> dict[str, Mission]:
    missions = values.keyed(_mission, raw, where, known, ["name", "place"])
    for key, mission in missions.items():
        # A mission that the player adds or changes is credited as a house rule. Nothing is
        # known yet while the built-in file is read, so that file gives its own credits.
        if known:
            unchanged = key in known and evolve(mission, rule=known[key].rule) == known[key]
            missions[key] = known[key] if unchanged else evolve(mission, rule="House")
    return missions


def _mission(raw: object, where: KeyPath, old: Mission | None) -> Mission | None:
    kinds = values.kinds_of(Mission, "scenario") | _OBJECTIVE_KEYS
    kinds |= {"deployment": str, "costs": _costs, "benefits": _benefits}
    kinds |= {"attacker": _side, "defender": _side, "peacekeeper": partial(values.optional, _side)}
    needed = () if old else ("name", "place", "attacker", "defender")
    old = old or _BLANK
    given = values.fields(kinds, raw, where, vars(old), needed)
    if where.is_faulty():
        return None
    scenario = _take_scenario(given, old.scenario)
    for role in get_args(Role):
        if given.get(role) is not None:
            given[role] = evolve(getattr(old, role) or SideRules(), **given[role])
    mission = evolve(old, scenario=scenario, **given)
    _check_mission(mission, where)
    return mission


def _take_scenario(given: dict[str, Any], old: Scenario) -> Scenario:
    """Remove the scenario's keys from what the file gives, and return the changed scenario."""
    if given.get("objective") == "":
        given.setdefault("objective_turns", 0)
    objective = {key: given.pop(key) for key in _OBJECTIVE_KEYS if key in given}
    parts = {}
    for role in get_args(Role):
        part, side = getattr(old, role), given.get(role) or {}
        part = evolve(part, wins_after=side.pop("wins_after", part.wins_after))
        parts[role] = part if role == "peacekeeper" else evolve(part, **objective)
    return evolve(old, deployment=given.pop("deployment", old.deployment), **parts)


def _side(raw: object, where: KeyPath, old: SideRules | None) -> dict[str, Any]:
    """Return the keys that the file gives for one side."""
    kinds = values.kinds_of(SideRules)
    kinds |= {"reinforcements": _reinforcements, "wins_after": partial(values.optional, int)}
    given = values.fields(kinds, raw, where, vars(old) if old else {})
    if given.get("points") or given.get("at_least"):  # Either takes the place of the other.
        return {"points": None, "at_least": None} | given
    return given


def _reinforcements(raw: object, where: KeyPath, old: Reinforcements | None) -> Any:
    rolls = values.optional(Reinforcements, {} if raw is True else raw, where, old)
    return rolls and evolve(rolls, turns=tuple(sorted(set(rolls.turns))))


def _costs(raw: object, where: KeyPath, old: tuple[tuple[str, int], ...] | None) -> Any:
    costs = dict(old or ())
    for tag, percent in values.entries(raw, where).items():
        costs[values.name(tag.lower(), where / tag)] = values.number(percent, where / tag, 1, 1000)
    return tuple((tag, percent) for tag, percent in costs.items() if percent != 100)


def _benefits(raw: object, where: KeyPath, old: object) -> Any:
    return values.several(Benefit, raw, where, Benefit("gain"))


def _check_mission(mission: Mission, where: KeyPath) -> None:
    for role in get_args(Role):
        if side := getattr(mission, role):
            _check_side(side, role, mission, where / role)
    if mission.peacekeeper and mission.place != "open":
        (where / "peacekeeper").note(
            'fights only on open ground. Set place = "open", or remove it.'
        )
    if mission.peacekeeper and not mission.turn_limit:
        (where / "peacekeeper").note("wins when time is up. Give the mission a turn_limit.")
    if mission.benefits and mission.place != "location":
        (where / "benefits").note(_ONLY_HELD)
    if mission.freezes and mission.place != "location":
        (where / "freezes").note(_ONLY_HELD)
    if mission.setting and mission.place == "headquarters":
        (where / "setting").note("could leave teams with no Headquarters. Remove it.")
    part = mission.scenario.attacker  # Both sides have the same objective.
    if part.objective_turns and not part.objective:
        (where / "objective_turns").note("needs an objective. Add one that says how to win.")
    _check_in_time(part.objective_turns, mission, where / "objective_turns")
    for at, benefit in enumerate(mission.benefits, 1):
        _check_benefit(benefit, mission, where / "benefits" / at)
    # Every team has one Headquarters, and the engine must know which mission that is.
    if where.name == "headquarters" and mission.place != "headquarters":
        (where / "place").note('must stay "headquarters", as every team needs one.')
    if where.name != "headquarters" and mission.place == "headquarters":
        cure = 'Use "location" or "open", or make your changes under [missions.headquarters].'
        (where / "place").note(f"makes a second headquarters mission. {cure}")


def _check_side(side: SideRules, role: str, mission: Mission, where: KeyPath) -> None:
    if side.at_least and role != "defender":
        (where / "at_least").note("is only for a defender. Give this side points instead.")
    elif side.at_least and side.points:
        (where / "at_least").note("takes the place of points. Keep one of the two.")
    elif not side.at_least and not side.points:
        where.note("has no ceiling. Give it one, such as points = 200.")
    _check_in_time(getattr(mission.scenario, role).wins_after or 0, mission, where / "wins_after")


def _check_in_time(turns: int, mission: Mission, where: KeyPath) -> None:
    if mission.turn_limit and turns > mission.turn_limit:
        cure = "Lower it, or raise the limit."
        where.note(
            f"is {turns}, but the turn_limit ends the battle at {mission.turn_limit}. {cure}"
        )


def _check_benefit(benefit: Benefit, mission: Mission, where: KeyPath) -> None:
    check_permit(vars(benefit), where)
    pays = benefit.rp or benefit.permit
    if benefit.kind == "gain" and not pays:
        where.note("gives nothing. Add rp or permit, or give it another kind.")
    if benefit.kind != "gain" and pays:
        where.note(f'is of kind "{benefit.kind}", which pays no rp or permit. Remove them.')
    if benefit.roll and benefit.kind not in ("gain", "revive"):
        (where / "roll").note('is only for the kinds "gain" and "revive". Remove it.')
    if benefit.kind == "revive" and not mission.freezes:
        where.note("would have nobody to revive. Set freezes = true, or change the benefits.")
