"""Forces that are a match for each other, at a size that suits the collection."""

from collections.abc import Iterable, Sequence
from statistics import median

from attrs import define

from heroclix_solo.engine.builder.box import FEWEST, USUAL, Box, Built, Wanted
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Alignment
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, listing

STEP = 50
EVEN = 1.1  # the most that one force may exceed its share by, against another
ENEMY: dict[Alignment | None, Alignment | None] = {"hero": "villain", "villain": "hero", None: None}


@define
class Match:
    forces: list[Built]
    scale: float  # 1 if the forces have the points that were asked for
    short: str  # what the collection could not do, or nothing


def suggested_size(offers: Iterable[Offer]) -> int:
    """The points at which this collection gives about five figures a side."""
    costs = [
        offer.points for offer in offers if offer.points == offer.entry.points and offer.points
    ]
    size = min(USUAL * median(costs), sum(costs) / 2) if costs else 0
    return max(STEP, round(size / STEP) * STEP)


def build_match(box: Box, wanted: Sequence[Wanted]) -> Match:
    """The forces as wanted, or else the nearest battle. The box is left as it was."""
    costs = box.costs()
    if len(costs) < len(wanted):
        raise Refused(
            f"A battle needs {len(wanted)} figures with a cost, and the collection has "
            f"{len(costs) or 'none'}. Add figures or their costs, or use the practice collection."
        )
    fewest = len(costs) // len(wanted)
    wanted = [evolve(each, fewest=min(each.fewest, fewest)) for each in wanted]
    tried: list[tuple[float, float, list[Built]]] = []
    for scale in _scales(costs, wanted):
        scaled = [evolve(each, points=max(1, round(each.points * scale))) for each in wanted]
        forces = _facing(box.copy(), scaled)
        tried.append((_faults(forces, scaled), scale, forces))
        if not tried[-1][0]:
            break
        box.any_of(wanted)  # so that the next try differs
    _, scale, forces = min(tried, key=lambda each: each[0])
    if not all(force.offers for force in forces):
        raise Refused("The collection's costs are too far apart for a battle. Add more figures.")
    return Match(forces, scale, _shortfall(forces, wanted))


def _scales(costs: list[tuple[int, int]], wanted: Sequence[Wanted]) -> list[float]:
    """The sizes to try, nearest first, starting from one that the costs allow."""
    asked = sum(each.points for each in wanted)
    cheapest = sorted(low for low, _ in costs)[: sum(each.fewest for each in wanted)]
    costliest = sorted((high for _, high in costs), reverse=True)[: 8 * len(wanted)]
    most = sum(costliest) / asked
    for each in wanted:
        if each.boss:
            most = min(most, 100 * costliest[0] // each.boss / each.points)
    start = min(max(1, sum(cheapest) / asked), most)
    steps = (1, 1, 1, 0.9, 0.8, 0.7, 1.1, 1.25, 0.55, 1.5, 0.4, 2, 0.25)
    return [*(start * step for step in steps), costliest[0] / min(each.points for each in wanted)]


def _facing(box: Box, wanted: Sequence[Wanted]) -> list[Built]:
    """Each force after the first is of the other side, unless it is told which."""
    forces = [box.build(wanted[0])]
    for each in wanted[1:]:
        first = forces[0]
        side = each.side or ENEMY[first.side]
        forces.append(box.build(evolve(each, side=side, against=first.figures)))
    return forces


def _faults(forces: Sequence[Built], wanted: Sequence[Wanted]) -> float:
    pairs = list(zip(forces, wanted, strict=True))
    filled = [force.points / each.points for force, each in pairs]
    if not all(filled):
        return float("inf")
    missing = sum(max(0, each.fewest - len(force.offers)) for force, each in pairs)
    bossless = any(_top_share(force) < each.boss for force, each in pairs)
    uneven = max(0, max(filled) / min(filled) - EVEN)
    return missing + (10 if bossless else 0) + 5 * uneven + max(0, 0.9 - min(filled))


def _top_share(force: Built) -> float:
    return 100 * max(offer.points or 0 for offer in force.offers) / force.points


def _shortfall(forces: Sequence[Built], wanted: Sequence[Wanted]) -> str:
    pairs = list(zip(forces, wanted, strict=True))
    notes = []
    if any(not 0.9 * each.points <= force.points <= each.points for force, each in pairs):
        asked = " v ".join(str(each.points) for each in wanted)
        got = " v ".join(str(force.points) for force in forces)
        notes.append(f"The collection cannot make {asked} points, so this is {got}.")
    if few := [f for f, each in pairs if len(f.offers) < FEWEST and not each.boss]:
        sizes = listing(f"{counted(len(force.offers), 'figure')} for {force.name}" for force in few)
        notes.append(f"It has only {sizes}.")
    return " ".join(notes)
