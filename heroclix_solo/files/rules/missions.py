"""Reading missions. A known mission keeps whatever the file does not change."""

from collections.abc import Mapping
from typing import Any, get_args

from heroclix_solo.engine.battle.setup import Reinforcements
from heroclix_solo.engine.campaign.rules import Benefit, Mission, Role, SideRules
from heroclix_solo.engine.figures import MOST_POINTS
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.charts import REWARD, check_reward
from heroclix_solo.files.rules.mistakes import Spot
from heroclix_solo.files.rules.playable import check_mission, check_together
from heroclix_solo.files.rules.values import Reader, fields, number, one_of, optional, several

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


def _side(raw: object, spot: Spot) -> Any:
    return fields(raw, spot, _SIDE)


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
        check_mission(mission, here)
        missions[key] = mission
    check_together(missions, spot)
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
