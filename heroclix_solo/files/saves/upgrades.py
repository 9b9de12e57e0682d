"""Brings the events of an older save up to today's format, as it is read.

No other module knows what old saves held. Each format has one function, which takes the table of
an event in the format before it. It returns the tables that take that event's place: usually the
same one, none for an event that is dropped, or several. The save's first event, which holds the
setup and the rules, passes through them too, and must stay one event.

A save leaves out every field that has its default. So a new field with a default needs nothing
here, but when a default changes, the old one must be written into the old tables.

A file only ever holds one format. At the first move in an old game, `SaveFile` backs the file up
and writes it afresh, and from then on an older release says that it is too new.
"""

from collections.abc import Callable
from typing import Any

from heroclix_solo.files.rules import built_in_rules

Table = dict[str, Any]


def _to_format_2(event: Table) -> list[Table]:
    """Format 2 only added events and fields."""
    return [event]


def _taken(table: Table, *keys: str) -> Table:
    """Remove these keys from the table, and return those that it had."""
    return {key: table.pop(key) for key in keys if key in table}


def _move_victory(old: Table, sides: list[tuple[str, Table]]) -> None:
    """Move the ways to win from a mission or a battle's setup, and its sides, to its scenario."""
    objective = _taken(old, "objective", "objective_turns")
    for role, side in sides:
        moved = _taken(side, "wins_after") | ({} if role == "peacekeeper" else objective)
        if moved:
            scenario = old.setdefault("scenario", {})
            scenario[role] = moved | scenario.get(role, {})


def _give_missions_scenarios(event: Table) -> None:
    if event.get("kind") in ("campaign_began", "rules_replaced"):
        for mission in event["rules"]["missions"].values():
            mission["scenario"] = _taken(mission, "deployment")
            roles = ("attacker", "defender", "peacekeeper")
            _move_victory(mission, [(role, mission.get(role, {})) for role in roles])
        for scenario in event["rules"]["charts"].get("scenarios", []):
            scenario["showdown"] = scenario["key"] == "centre"
    if setup := event.get("setup"):
        setup["quick"] = setup.pop("friendly", True)
        attacker, *others = setup["forces"]
        sides = [("peacekeeper" if each.get("bystander") else "defender", each) for each in others]
        _move_victory(setup, [("attacker", attacker), *sides])


def _give_rules_histories(event: Table) -> None:
    """Add the rows that histories need, in case the player switches that house rule on."""
    if event.get("kind") in ("campaign_began", "rules_replaced"):
        for field in ("history_fates", "edges", "scars", "favours"):
            event["rules"][field] = [dict(vars(row)) for row in getattr(built_in_rules(), field)]


def _to_format_3(event: Table) -> list[Table]:
    _give_rules_histories(event)
    if event.get("kind") == "plan_made":
        # Lines have replaced the activations, and follow from the Tactic and its marks.
        _taken(event["plan"], "activations", "runners", "pushes", "push_reason", "fallen")
    if event.get("kind") == "command_changed" and "commander" not in event:
        # Taking a force over used to start the count of its tokens.
        counting = {"kind": "counting_switched", "force": event["force"], "counts_tokens": True}
        return [event, counting]
    _give_missions_scenarios(event)
    return [event]


_UPGRADES: dict[int, Callable[[Table], list[Table]]] = {2: _to_format_2, 3: _to_format_3}
FORMAT = max(_UPGRADES)


def upgraded(events: list[Table], saved_format: int) -> list[Table]:
    """Return the events of one step in today's format.

    Notes and undos count steps, so a step that loses all its events keeps its place.
    """
    for later in range(saved_format + 1, FORMAT + 1):
        events = [new for old in events for new in _UPGRADES[later](old)]
    return events or [{"kind": "obsolete"}]
