"""The best figures that a rival's RP can buy."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import inf

from heroclix_solo.engine.campaign.recruiting import best_fit
from heroclix_solo.engine.campaign.rules import PermitKind
from heroclix_solo.engine.campaign.state import MOST_LEADERSHIP, Team
from heroclix_solo.engine.catalogue import Catalogue, Offer
from heroclix_solo.rivals.rival import Rival

SHORTLIST = 9  # Of many figures at one price, only this many are considered.


@lru_cache(maxsize=2)
def _dearest_first(catalogue: Catalogue) -> list[Offer]:
    return sorted(catalogue.offers.values(), key=lambda offer: -offer.cost)


def _within(rival: Rival, rp: float) -> list[Offer]:
    """List the offers that cost that much or less, dearest first."""
    offers = _dearest_first(rival.market.catalogue)
    return offers[bisect_left(offers, -rp, key=lambda offer: -offer.cost) :]


def leaders(rival: Rival, rp: float) -> Iterator[Offer]:
    """Yield the figures with Leadership that could join for that much or less, dearest first."""
    return rival.market.joinable(o for o in _within(rival, rp) if o.entry.leadership)


def supers(rival: Rival, rp: int) -> Iterator[Offer]:
    """Yield the supers that could join for that much or less, dearest first."""
    return rival.market.joinable(offer for offer in _within(rival, rp) if not offer.staff)


def free_staff(rival: Rival, faction: str | None, rp: int) -> Iterator[Offer]:
    """Yield a faction's free figures, dearest first, even if the team lacks that staff option."""
    market = rival.market
    for offer in _within(rival, rp):
        if not faction or offer.staff != faction or market.why_not_free(offer):
            continue
        if not market.why_not_fitting(None, offer.entry.leadership, offer.entry.side):
            yield offer


def dearest(rival: Rival, offers: Iterator[Offer]) -> Offer | None:
    """Pick one of the costliest among offers that come dearest first."""
    shortlist = list(islice(offers, SHORTLIST))
    equals = [offer for offer in shortlist if offer.cost == shortlist[0].cost]
    return rival.any_of(equals) if equals else None


def cheapest_leader(rival: Rival) -> int | None:
    """Return the least that a free leader costs, or None if there is none."""
    return min((offer.cost for offer in leaders(rival, inf)), default=None)


def lacks_heir(team: Team) -> bool:
    """Say whether the team has no second figure with Leadership to take over from its leader."""
    return len(team.leadership) < MOST_LEADERSHIP


def appeal(rival: Rival, offer: Offer) -> int:
    """Return the offer's points, with a bonus if it would be the second leader."""
    is_heir = offer.entry.leadership and lacks_heir(rival.team)
    return offer.cost + (rival.nature.heir_worth if is_heir else 0)


def best_super(rival: Rival, rp: int) -> Offer | None:
    """Pick the super with the most points, or a second leader who is not far behind."""
    if rival.campaign.house.size:
        return best_fit(rival.market, min(rp, rival.room))
    strongest = dearest(rival, supers(rival, min(rp, rival.largest_force, rival.room)))
    heirs = (offer for offer in leaders(rival, min(rp, rival.dearest_leader)) if not offer.staff)
    candidates = filter(None, (strongest, dearest(rival, heirs)))
    return max(candidates, key=lambda offer: appeal(rival, offer), default=None)


def best_staff(rival: Rival, faction: str | None, rp: int, most: int = 99) -> tuple[Offer, ...]:
    """Pick up to `most` staff whose costs come nearest to `rp`, dearest first."""
    rp = min(rp, rival.room, rival.largest_force)
    # For each total that can be made, this holds the fewest figures that make it.
    baskets: dict[int, tuple[Offer, ...]] = {0: ()}
    tried = Counter[int]()  # copies so far, by cost
    for offer in free_staff(rival, faction, rp):
        useful = min(most, rp // offer.cost if offer.cost else 0) - tried[offer.cost]
        for _ in range(min(useful, rival.market.copies_left(offer))):
            tried[offer.cost] += 1
            for spent, basket in list(baskets.items()):
                total, larger = spent + offer.cost, (*basket, offer)
                is_better = total not in baskets or len(larger) < len(baskets[total])
                if total <= rp and len(larger) <= most and is_better:
                    baskets[total] = larger
    return baskets[max(baskets)]


def total_cost(offers: tuple[Offer, ...]) -> int:
    return sum(offer.cost for offer in offers)


def permit_buys(rival: Rival, kind: PermitKind, count: int, rp: int) -> int:
    """Return the points that such a permit would add to the roster."""
    if kind == "staff":
        return total_cost(best_staff(rival, rival.team.staff, rp, count))
    return next((offer.cost for offer in supers(rival, min(rp, rival.room))), 0)
