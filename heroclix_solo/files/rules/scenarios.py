"""Reading scenarios. A known scenario keeps whatever the file does not change."""

from typing import Any

from heroclix_solo.engine.battle.charts import Part, Scenario
from heroclix_solo.engine.battle.scenarios import MARKED
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity, printable
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.mistakes import KeyPath

DIAGRAM_LINES, DIAGRAM_WIDTH = 9, 40
_ROLES = ("attacker", "defender")


def read_scenarios(raw: object, where: KeyPath, old: tuple[Scenario, ...]) -> tuple[Scenario, ...]:
    known = {scenario.key: scenario for scenario in old}
    return tuple(values.keyed(_scenario, raw, where, known, ["name"]).values())


def _scenario(raw: object, where: KeyPath, old: Scenario | None) -> Scenario | None:
    kinds = values.kinds_of(Scenario, "key", "peacekeeper") | {"diagram": _diagram}
    kinds |= dict.fromkeys(("both", *_ROLES), _changes_to_a_part)
    given = values.fields(kinds, raw, where, {}, () if old else ["name"])
    if where.is_faulty():
        return None
    old, both = old or Scenario(where.name), given.pop("both", {})
    parts = {role: evolve(getattr(old, role), **(both | given.get(role, {}))) for role in _ROLES}
    scenario = evolve(old, **(given | parts))
    _check(scenario, where)
    # A mistake is told once, at the place where it was written.
    for role, part in parts.items():
        written = where / (role if role in given or not both else "both")
        if not written.is_faulty():
            _check_part(part, scenario, written)
    return scenario


def _changes_to_a_part(raw: object, where: KeyPath, old: object) -> dict[str, Any]:
    return values.fields(values.kinds_of(Part), raw, where, {})


def _diagram(raw: object, where: KeyPath, old: object) -> Any:
    if not isinstance(raw, str):
        return where.must_be("lines of text between triple quotes", raw)
    lines = tuple(line.rstrip() for line in printable(raw.expandtabs()).strip("\n").splitlines())
    if len(lines) > DIAGRAM_LINES or any(len(line) > DIAGRAM_WIDTH for line in lines):
        where.note(f"is too large. Keep it to {DIAGRAM_LINES} lines of {DIAGRAM_WIDTH} characters.")
    return lines


def _check(scenario: Scenario, where: KeyPath) -> None:
    if identity(scenario.key) == "random":
        where.note("is the word that picks any scenario. Use another key.")
    if scenario.decoys and scenario.markers < 2:
        (where / "decoys").note("needs markers to hide among. Set markers to 2 or more.")
    elif scenario.decoys and not (scenario.attacker.objective or scenario.defender.objective):
        (where / "decoys").note("needs somebody to search. Give a side an objective.")


def _check_part(part: Part, scenario: Scenario, where: KeyPath) -> None:
    plain = Part()
    # Each of these keys, with the keys that mean nothing without it:
    needs = {
        "objective": ("objective_count", "objective_turns", "deed"),
        "marked": ("marked_share", "marked_last"),
        "wins_after": ("wins_by",),
    }
    for needed, keys in needs.items():
        for key in keys:
            if getattr(part, key) != getattr(plain, key) and not getattr(part, needed):
                (where / key).note(f"means nothing without {needed}. Add that, or remove this.")
    if not part.marked and (part.task == "escape" or MARKED in part.objective + part.deed):
        where.note('speaks of a marked figure, and has none. Add one, as in marked = "cheap".')
    if part.wins_after and part.wins_by and part.wins_by <= part.wins_after:
        (where / "wins_by").note(f"must be more than wins_after, which is {part.wins_after}.")
    if part.marked_last and part.arrives == "whole":
        (where / "marked_last").note("needs a card, and this side starts whole. Keep one of them.")
    most = 1 if scenario.decoys else scenario.markers
    if most and part.objective_count > most:
        (where / "objective_count").note(
            f"is {part.objective_count}, but only {most} can be had. Lower it, or add markers."
        )
