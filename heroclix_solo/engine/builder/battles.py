"""Forces that are a match for each other, at a size that suits the collection."""

from collections.abc import Iterable, Sequence
from statistics import median

from attrs import define

from heroclix_solo.engine.builder.pool import FEWEST, MOST, MOST_SUPERS, USUAL, Built, Pool, Wanted
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Alignment
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, listing

STEP = 50  # A suggested size is a multiple of this.
EVEN = 1.1  # One force may be this many times as full as another.
ENEMY: dict[Alignment | None, Alignment | None] = {"hero": "villain", "villain": "hero", None: None}
# The sizes to try, as multiples of the nearest that the costs allow. That one gets three tries.
_RESIZINGS = (1, 1, 1, 0.9, 0.8, 0.7, 1.1, 1.25, 0.55, 1.5, 0.4, 2, 0.25)


@define
class Match:
    forces: list[Built]
    scale: float  # of the points that were asked for: 1 unless the battle had to be resized
    shortfall: str  # what the collection could not do, if anything


def suggested_size(offers: Iterable[Offer]) -> int:
    """Return the points at which this collection gives about five figures a side."""
    costs = [
        offer.points for offer in offers if offer.points == offer.entry.points and offer.points
    ]
    size = min(USUAL * median(costs), sum(costs) / 2) if costs else 0
    return max(STEP, round(size / STEP) * STEP)


def build_match(pool: Pool, wanted: Sequence[Wanted]) -> Match:
    """Build the forces as wanted, or else the nearest battle. They stay in the pool."""
    costs = pool.costs()
    if len(costs) < len(wanted):
        raise Refused(
            f"A battle needs {len(wanted)} figures with a cost, and the collection has "
            f"{len(costs) or 'none'}. Add figures or their costs, or use the practice collection."
        )
    # With few figures, no force needs more than its share, and none may leave another empty.
    share, most = len(costs) // len(wanted), min(MOST, len(costs) - len(wanted) + 1)
    wanted = [evolve(each, fewest=min(each.fewest, share), most=most) for each in wanted]
    tried = []
    for scale in _scales(costs, wanted):
        scaled = [evolve(each, points=max(1, round(each.points * scale))) for each in wanted]
        forces = _facing(pool.copy(), scaled)
        tried.append(Match(forces, scale, _shortfall(forces, wanted)))
        if not _faults(tried[-1]):
            break
        pool.any_of(wanted)  # This uses up a random number, so that the next try differs.
    best = min(tried, key=_faults)
    if not all(force.offers for force in best.forces):
        raise Refused("The collection's costs are too far apart for a battle. Add more figures.")
    return best


def _scales(costs: list[tuple[int, int]], wanted: Sequence[Wanted]) -> list[float]:
    """Return what to multiply the wanted points by, for each try in turn."""
    asked = sum(each.points for each in wanted)
    cheapest = sorted(low for low, _ in costs)[: sum(each.fewest for each in wanted)]
    costliest = sorted((high for _, high in costs), reverse=True)[: MOST_SUPERS * len(wanted)]
    largest = sum(costliest) / asked
    for each in wanted:
        if each.boss:
            largest = min(largest, 100 * costliest[0] // each.boss / each.points)
    nearest = min(max(1, sum(cheapest) / asked), largest)
    any_figure_fits = costliest[0] / min(each.points for each in wanted)
    return [*(nearest * resizing for resizing in _RESIZINGS), any_figure_fits]


def _facing(pool: Pool, wanted: Sequence[Wanted]) -> list[Built]:
    """Build the first force, and then the others as its enemies."""
    first = pool.build(wanted[0], barred=[each.leader for each in wanted[1:]])
    side, against = ENEMY[first.wanted.side], tuple(offer.figure("") for offer in first.offers)
    others = (evolve(each, side=each.side or side, against=against) for each in wanted[1:])
    return [first, *map(pool.build, others)]


def _faults(match: Match) -> float:
    """Score how far the forces are from what they were built to be. A perfect match has 0."""
    filled = [force.points / force.wanted.points for force in match.forces]
    if not all(filled):
        return float("inf")
    score = 5 * max(0, max(filled) / min(filled) - EVEN) + max(0, 0.9 - min(filled))
    for force in match.forces:
        score += max(0, force.wanted.fewest - len(force.offers))
        costliest = max(offer.cost for offer in force.offers)
        if 100 * costliest < force.wanted.boss * force.points:
            score += 10
    return score


def _shortfall(forces: Sequence[Built], wanted: Sequence[Wanted]) -> str:
    """Tell the player how the forces differ from what was wanted, if they do."""
    notes = []
    pairs = zip(forces, wanted, strict=True)
    if any(not 0.9 * each.points <= force.points <= each.points for force, each in pairs):
        asked = " v ".join(str(each.points) for each in wanted)
        got = " v ".join(str(force.points) for force in forces)
        notes.append(f"The collection cannot make {asked} points, so this is {got}.")
    few = [force for force in forces if len(force.offers) < FEWEST and not force.wanted.boss]
    if few:
        sizes = listing(f"{counted(len(force.offers), 'figure')} for {force.name}" for force in few)
        notes.append(f"It has only {sizes}.")
    return " ".join(notes)
