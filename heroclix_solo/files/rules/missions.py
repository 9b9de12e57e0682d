"""Reading missions. A known mission keeps whatever the file does not change."""

from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from heroclix_solo.engine.battle.setup import Reinforcements
from heroclix_solo.engine.campaign.rules import Benefit, Mission, Role, SideRules
from heroclix_solo.engine.figures import MOST_POINTS
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.charts import REWARD, check_reward
from heroclix_solo.files.rules.mistakes import Spot
from heroclix_solo.files.rules.values import Reader, fields, number, one_of, optional, several

_ONLY_HELD = 'needs a place that teams can hold. Set place = "location", or remove it.'
_NEEDED = ("name", "place", "attacker", "defender")


def _reinforcements(raw: object, spot: Spot) -> Any:
    readers = {
        "roll": values.target,
        "turns": several(values.turns),
        "most": optional(number(1, 99)),
    }
    given = fields({} if raw is True else raw, spot, readers)
    if "turns" in given:
        given["turns"] = tuple(sorted(set(given["turns"])))
    return given


def _costs(raw: object, spot: Spot) -> Any:
    return {
        values.name(tag.lower(), spot / tag): number(1, 1000)(percent, spot / tag)
        for tag, percent in values.entries(raw, spot).items()
    }


def _benefit(raw: object, spot: Spot) -> Any:
    kinds = one_of("gain", "revive", "train", "send", "receive")
    given = fields(raw, spot, {"kind": kinds, "roll": optional(values.target), **REWARD})
    check_reward(given, spot)
    return Benefit(given.pop("kind", "gain"), **given)


_SIDE: dict[str, Reader] = {
    "points": optional(number(1, MOST_POINTS)),
    "at_least": optional(number(1, MOST_POINTS)),
    "leader": one_of("required", "optional", "barred"),
    "wounded_fight": values.switch,
    "reinforcements": optional(_reinforcements),
    "reinforce_event": values.switch,
    "wins_after": optional(values.turns),
}

_side = partial(fields, readers=_SIDE)
_MISSION: dict[str, Reader] = {
    "name": values.name,
    "place": one_of("headquarters", "location", "open"),
    "attacker": _side,
    "defender": _side,
    "peacekeeper": optional(_side),
    "rule": values.name,
    "table_map": values.text,
    "deployment": values.text,
    "results": number(0, 10),
    "turn_limit": optional(values.turns),
    "objective": values.text,
    "objective_turns": number(0, 999),
    "costs": _costs,
    "freezes": values.switch,
    "benefits": several(_benefit),
    "setting": optional(one_of("mall", "dimension_door")),
}


def read_missions(raw: object, spot: Spot, known: Mapping[str, Mission]) -> dict[str, Mission]:
    """The known missions with the file's changes, and then the file's new ones."""
    missions = dict(known)
    for key, table in values.entries(raw, spot).items():
        here, old = spot / key, known.get(key)
        if not old and not values.can_be_new("mission", key, table, here, known, _NEEDED[:2]):
            continue
        given = fields(table, here, _MISSION, () if old else _NEEDED)
        if here.is_faulty():
            continue
        mission = _changed(old or Mission("", "open", SideRules(), SideRules()), given)
        if known:  # only the built-in file says whose rule a mission is
            same = old and evolve(mission, rule=old.rule) == old
            mission = evolve(mission, rule=old.rule if old and same else "House")
        _check_mission(mission, here)
        missions[key] = mission
    _check_together(missions, spot)
    return missions


def _changed(old: Mission, given: dict[str, Any]) -> Mission:
    for role in get_args(Role):
        if given.get(role) is not None:
            given[role] = _changed_side(getattr(old, role) or SideRules(), given[role])
    if "costs" in given:
        costs = dict(old.costs) | given["costs"]
        given["costs"] = tuple((tag, percent) for tag, percent in costs.items() if percent != 100)
    if given.get("objective") == "":
        given.setdefault("objective_turns", 0)
    return evolve(old, **given)


def _changed_side(old: SideRules, given: dict[str, Any]) -> SideRules:
    if given.get("points") or given.get("at_least"):  # either takes the place of the other
        given = {"points": None, "at_least": None} | given
    if (rolls := given.get("reinforcements")) is not None:
        given["reinforcements"] = evolve(old.reinforcements or Reinforcements(), **rolls)
    return evolve(old, **given)


def _check_mission(mission: Mission, spot: Spot) -> None:
    for role in get_args(Role):
        if side := getattr(mission, role):
            _check_side(side, role, mission, spot / role)
    if mission.peacekeeper and mission.place != "open":
        (spot / "peacekeeper").note('fights only on open ground. Set place = "open", or remove it.')
    if mission.peacekeeper and not mission.turn_limit:
        (spot / "peacekeeper").note("wins when time is up. Give the mission a turn_limit.")
    if mission.benefits and mission.place != "location":
        (spot / "benefits").note(_ONLY_HELD)
    if mission.freezes and mission.place != "location":
        (spot / "freezes").note(_ONLY_HELD)
    if mission.setting and mission.place == "headquarters":
        (spot / "setting").note("could leave teams with no Headquarters. Remove it.")
    if mission.objective_turns and not mission.objective:
        (spot / "objective_turns").note("needs an objective. Add one that says how to win.")
    _check_in_time(mission.objective_turns, mission, spot / "objective_turns")
    for at, benefit in enumerate(mission.benefits, 1):
        _check_benefit(benefit, mission, spot / "benefits" / at)


def _check_together(missions: Mapping[str, Mission], spot: Spot) -> None:
    names: dict[str, str] = {}
    for key, mission in missions.items():
        if (first := names.setdefault(identity(mission.name), key)) != key:
            (spot / key / "name").note(f"is also the name of missions.{first}. Rename one.")
        # Every team has one Headquarters, and the engine must know which mission that is.
        if key == "headquarters" and mission.place != "headquarters":
            (spot / key / "place").note('must stay "headquarters", as every team needs one.')
        if key != "headquarters" and mission.place == "headquarters":
            (spot / key / "place").note(
                'makes a second headquarters mission. Use "location" or "open", '
                "or make your changes under [missions.headquarters]."
            )


def _check_side(side: SideRules, role: str, mission: Mission, spot: Spot) -> None:
    if side.at_least and role != "defender":
        (spot / "at_least").note("is only for a defender. Give this side points instead.")
    elif side.at_least and side.points:
        (spot / "at_least").note("takes the place of points. Keep one of the two.")
    elif not side.at_least and not side.points:
        spot.note("has no ceiling. Give it one, such as points = 200.")
    _check_in_time(side.wins_after or 0, mission, spot / "wins_after")


def _check_in_time(turns: int, mission: Mission, spot: Spot) -> None:
    if mission.turn_limit and turns > mission.turn_limit:
        spot.note(
            f"is {turns}, but the turn_limit ends the battle at {mission.turn_limit}. "
            "Lower it, or raise the limit."
        )


def _check_benefit(benefit: Benefit, mission: Mission, spot: Spot) -> None:
    pays = benefit.rp or benefit.permit
    if benefit.kind == "gain" and not pays:
        spot.note("gives nothing. Add rp or permit, or give it another kind.")
    if benefit.kind != "gain" and pays:
        spot.note(f'is of kind "{benefit.kind}", which pays no rp or permit. Remove them.')
    if benefit.roll and benefit.kind not in ("gain", "revive"):
        (spot / "roll").note('is only for the kinds "gain" and "revive". Remove it.')
    if benefit.kind == "revive" and not mission.freezes:
        spot.note("would have nobody to revive. Set freezes = true, or change the benefits.")
