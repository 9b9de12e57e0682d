"""Reading scenarios. A known scenario keeps whatever the file does not change."""

from functools import partial
from typing import Any, get_args

from heroclix_solo.engine.battle.charts import Arrival, Marking, Part, Scenario, Task
from heroclix_solo.engine.battle.scenarios import MARKED
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity, printable
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.mistakes import Spot
from heroclix_solo.files.rules.values import Reader, fields, number, one_of, optional

DIAGRAM_LINES, DIAGRAM_WIDTH = 9, 40
_ROLES = ("attacker", "defender")

_PART: dict[str, Reader] = {
    "share": number(1, 100),
    "arrives": one_of(*get_args(Arrival)),
    "returns": values.switch,
    "marked": optional(one_of(*get_args(Marking))),
    "marked_share": number(0, 100),
    "marked_last": values.switch,
    "objective": values.text,
    "objective_count": number(1, 99),
    "deed": values.text,
    "wins_after": optional(values.turns),
    "wins_by": optional(values.turns),
    "task": one_of(*get_args(Task)),
}


def _diagram(raw: object, spot: Spot) -> Any:
    if not isinstance(raw, str):
        return values.wrong(spot, "lines of text between triple quotes", raw)
    lines = tuple(line.rstrip() for line in printable(raw.expandtabs()).strip("\n").splitlines())
    if len(lines) > DIAGRAM_LINES or any(len(line) > DIAGRAM_WIDTH for line in lines):
        spot.note(f"is too large. Keep it to {DIAGRAM_LINES} lines of {DIAGRAM_WIDTH} characters.")
    return lines


_SCENARIO: dict[str, Reader] = {
    "name": values.name,
    "about": values.text,
    "deployment": values.text,
    "diagram": _diagram,
    "prize": values.name,
    "markers": number(0, 20),
    "decoys": values.switch,
    "alarm": values.name,
    **dict.fromkeys(("both", *_ROLES), partial(fields, readers=_PART)),
}


def read_scenarios(raw: object, spot: Spot, known: tuple[Scenario, ...]) -> tuple[Scenario, ...]:
    """The known scenarios with the file's changes, and then the file's new ones."""
    scenarios = {scenario.key: scenario for scenario in known}
    for key, table in values.entries(raw, spot).items():
        here, old = spot / key, scenarios.get(key)
        if not old and not values.can_be_new("scenario", key, table, here, scenarios, ["name"]):
            continue
        given = fields(table, here, _SCENARIO, () if old else ["name"])
        if here.is_faulty():
            continue
        old, both = old or Scenario(key, ""), given.pop("both", {})
        # A mistake is told where it was written, and once.
        spots = {role: here / (role if role in given or not both else "both") for role in _ROLES}
        parts = {r: evolve(getattr(old, r), **(both | given.pop(r, {}))) for r in _ROLES}
        scenario = evolve(old, **given, **parts)
        _check(scenario, here, [other for other in scenarios.values() if other.key != key])
        for role, at in spots.items():
            if not at.is_faulty():
                _check_part(parts[role], scenario, at)
        scenarios[key] = scenario
    return tuple(scenarios.values())


def _check(scenario: Scenario, spot: Spot, others: list[Scenario]) -> None:
    if identity(scenario.key) == "random":
        spot.note("is the word that picks any scenario. Use another key.")
    for other in others:
        if identity(other.name) == identity(scenario.name):
            (spot / "name").note(f"is also the name of scenarios.{other.key}. Rename one.")
    if scenario.decoys and scenario.markers < 2:
        (spot / "decoys").note("needs markers to hide among. Set markers to 2 or more.")
    elif scenario.decoys and not (scenario.attacker.objective or scenario.defender.objective):
        (spot / "decoys").note("needs somebody to search. Give a side an objective.")


def _check_part(part: Part, scenario: Scenario, spot: Spot) -> None:
    plain = Part()
    needs = {
        "objective": ("objective_count", "deed"),
        "marked": ("marked_share", "marked_last"),
        "wins_after": ("wins_by",),
    }
    for needed, keys in needs.items():
        for key in keys:
            if getattr(part, key) != getattr(plain, key) and not getattr(part, needed):
                (spot / key).note(f"means nothing without {needed}. Add that, or remove this.")
    if not part.marked and (part.task == "escape" or MARKED in part.objective + part.deed):
        spot.note('speaks of a marked figure, and has none. Add one, as in marked = "cheap".')
    if part.wins_after and part.wins_by and part.wins_by <= part.wins_after:
        (spot / "wins_by").note(f"must be more than wins_after, which is {part.wins_after}.")
    if part.marked_last and part.arrives == "whole":
        (spot / "marked_last").note("needs a card, and this side starts whole. Keep one of them.")
    most = 1 if scenario.decoys else scenario.markers
    if most and part.objective_count > most:
        (spot / "objective_count").note(
            f"is {part.objective_count}, but only {most} can be had. Lower it, or add markers."
        )
