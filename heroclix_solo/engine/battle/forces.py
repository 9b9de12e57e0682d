"""Turning the player's lists into forces."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from math import ceil

from heroclix_solo.engine.battle.charts import Difficulty, Options, Scenario, Temperament
from heroclix_solo.engine.battle.scenarios import why_unplayable
from heroclix_solo.engine.battle.setup import (
    FEWEST_FORCES,
    MOST_FIGURES,
    MOST_FORCES,
    BattleSetup,
    Force,
    sides_of,
)
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.catalogue import typed_entry
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import MOST_POINTS, Entry, Figure, Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.staff import Faction, faction_of
from heroclix_solo.engine.text import (
    LONGEST_NAME,
    identity,
    one_line,
    unused,
    valid_name,
    whole_number,
)


def quick_setup(
    rosters: Sequence[Roster],
    options: Options,
    build: int | None = None,
    turn_limit: int | None = None,
    *,
    scenario: Scenario | None = None,
    allies: Iterable[Sequence[int]] = (),
    commanders: Mapping[int, Temperament] | None = None,
    difficulty: Difficulty = "normal",
    counts_tokens: bool = False,
    place: str = "",
) -> BattleSetup:
    """Check the lists and set up a quick battle, in which the first force attacks.

    `allies` and `commanders` name forces by their position, from 1.
    """
    if not FEWEST_FORCES <= len(rosters) <= MOST_FORCES:
        raise Refused(f"A battle takes two to eight forces, not {len(rosters)}.")
    if sum(e.copies for r in rosters for e in (*r.entries, *r.sideline)) > MOST_FIGURES:
        raise Refused(f"A battle takes {MOST_FIGURES:,} figures at most. Shorten the lists.")
    for what, limit in (("The build total", build), ("A turn limit", turn_limit)):
        if limit is not None and not 1 <= limit <= MOST_POINTS:
            raise Refused(f"{what} must be from 1 to {MOST_POINTS:,}, or left out.")
    forces = _listed_forces(rosters)
    commanders, sides = commanders or {}, _sides(allies, len(forces))
    _check_positions(commanders, len(forces))
    for at, force in enumerate(forces, 1):
        if at in commanders:
            force = evolve(force, commander=commanders[at], difficulty=difficulty)
        if sides or (scenario and not build):
            force = evolve(force, build=_own_build(force, build))
        forces[at - 1] = evolve(force, side=sides.get(at, ""), counts_tokens=counts_tokens)
    if len(sides_of(forces)) < 2:
        raise Refused("Every force is on one side. Leave at least one out of the alliance.")
    if scenario and (fault := why_unplayable(scenario, forces)):
        raise Refused(fault)
    total = build or build_total(forces)
    return BattleSetup(
        tuple(forces), total, options, turn_limit=turn_limit, scenario=scenario, place=place
    )


def _listed_forces(rosters: Sequence[Roster]) -> list[Force]:
    """The starting figures of every force get their ids first, and then the sidelines."""
    ids = (f"f{number}" for number in count(1))
    cards = [listed_figures(roster.entries, ids) for roster in rosters]
    forces: list[Force] = []
    for number, (roster, figures) in enumerate(zip(rosters, cards, strict=True), 1):
        name = one_line(roster.name)[:LONGEST_NAME] or f"Force {number}"
        name = unused(name, (force.name for force in forces))
        if not figures:
            raise Refused(f"{name} has no figures. List one a line, such as “Kingpin 24”.")
        everyone = numbered([*figures, *listed_figures(roster.sideline, ids)])
        starters, sideline = everyone[: len(figures)], everyone[len(figures) :]
        forces.append(Force(f"s{number}", name, starters, sideline, roster.extras))
    return forces


def _sides(allies: Iterable[Sequence[int]], forces: int) -> dict[int, str]:
    """Return the side of each allied force, by its position. A side has its first force's id."""
    sides: dict[int, str] = {}
    for group in allies:
        _check_positions(group, forces)
        if len(set(group)) < 2:
            raise Refused("An alliance takes two forces or more, as in 2,3.")
        if twice := sides.keys() & group:
            raise Refused(f"Force {min(twice)} is in two alliances. Name each side once, whole.")
        sides |= dict.fromkeys(group, f"s{min(group)}")
    return sides


def _check_positions(positions: Iterable[int], forces: int) -> None:
    for position in positions:
        if not 1 <= position <= forces:
            raise Refused(f"There is no force {position}. Count them from 1 to {forces}.")


def _own_build(force: Force, most: int | None) -> int | None:
    """Return the force's own build total. With a cost unknown, it shares the battle's."""
    if any(figure.points is None for figure in force.figures):
        return None
    return min(build_total([force]), most or MOST_POINTS)


def rematch_setup(battle: Battle) -> BattleSetup:
    """Return the setup with its corrections and commanders, and nobody who was brought in.

    Its forces were sized for an earlier Threat, so a rematch does not move it.
    """
    threat = battle.setup.threat and evolve(battle.setup.threat, counts=False, grudge="")
    return evolve(battle.setup, forces=tuple(battle.forces.values()), weather=(), threat=threat)


def build_total(forces: Sequence[Force]) -> int:
    """Return the costliest force's points, rounded up to a full hundred."""
    return max(100, ceil(max(force.points for force in forces) / 100) * 100)


def listed_figures(entries: Sequence[Entry], ids: Iterator[str]) -> list[Figure]:
    return [listed_figure(next(ids), entry) for entry in entries for _ in range(entry.copies)]


def listed_figure(figure_id: str, entry: Entry) -> Figure:
    return evolve(entry.figure(figure_id), origin=f"{entry.set} {entry.number}".strip())


def numbered(figures: Sequence[Figure]) -> tuple[Figure, ...]:
    """Return the figures with their copies numbered, as Thug 1 and Thug 2."""
    copies = Counter(identity(figure.name) for figure in figures)
    numbers = {name: count(1) for name, total in copies.items() if total > 1}
    return tuple(
        evolve(f, copy=next(numbers[identity(f.name)])) if identity(f.name) in numbers else f
        for f in figures
    )


def typed_roster(lines: Sequence[str], factions: Sequence[Faction]) -> Roster:
    """Read a force given in one move: figures, `Title: NAME`, `Feats: N` and `Sideline:`."""
    name, extras = "", 0
    entries: list[Entry] = []
    sideline: list[Entry] = []
    section = entries
    for line in filter(str.strip, lines):
        heading, colon, rest = line.partition(":")
        match colon and heading.strip().lower():
            case "title":
                name = valid_name(rest)
                if name[0] == name[-1] == '"':
                    name = name[1:-1].replace('""', '"')
            case "feats":
                extras = whole_number(rest.strip(), "The points of feats")
            case "sideline":
                section = sideline
                section += [typed_entry([rest], cost_needed=False)] if rest.strip() else []
            case _:
                entry = typed_entry([line], cost_needed=False)
                section.append(evolve(entry, staff=faction_of(entry, factions) or ""))
    if not entries:
        raise Refused('Give each figure in quotes, as in: "Kingpin 36 Leadership" "Thug 6 x3"')
    if sum(entry.copies for entry in (*entries, *sideline)) > MOST_FIGURES // 10:
        raise Refused(f"A force takes {MOST_FIGURES // 10} figures at most. Shorten the list.")
    return Roster(name, tuple(entries), tuple(sideline), extras)


def new_ids(battle: Battle) -> Iterator[str]:
    """Yield ids for newcomers. In a campaign or a war they are unique to this battle."""
    reserves = (figure.id for force in battle.forces.values() for figure in force.reserves)
    known = {*battle.fighters, *reserves}
    prefix = "f" if battle.setup.quick else f"b{re.sub(r'[^0-9A-Za-z]', '', battle.setup.key)}n"
    numbers = (each.removeprefix(prefix) for each in known if each.startswith(prefix))
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    return (f"{prefix}{number}" for number in count(last + 1))


def as_next_copy(battle: Battle, figure: Figure) -> Figure:
    """Number a newcomer after its namesakes in every force, so that its label is its own."""
    others = [fighter.figure for fighter in battle.fighters.values()]
    others += [absent for force in battle.forces for absent in battle.absent(force)]
    name = identity(figure.name)
    twins = [
        each.copy or 1 for each in others if identity(each.name) == name and each.id != figure.id
    ]
    return evolve(figure, copy=max(len(twins), *twins) + 1) if twins else figure
