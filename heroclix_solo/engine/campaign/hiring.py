"""Whom a short force hires, and buying one of them after a win. It is ours."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from zlib import crc32

from heroclix_solo.engine.budget import Budget
from heroclix_solo.engine.builder.pool import FEWEST, MOST
from heroclix_solo.engine.builder.themes import Theme, distance, loyalties_of, main_theme
from heroclix_solo.engine.campaign.events.teams import PointsChanged
from heroclix_solo.engine.campaign.events.turf import HelpHired, HelpKept
from heroclix_solo.engine.campaign.forces import side_budget
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.state import Campaign, Member, Team
from heroclix_solo.engine.catalogue import Catalogue, Offer
from heroclix_solo.engine.figures import lowered
from heroclix_solo.engine.prompts import Choice, Menu, gives
from heroclix_solo.engine.records import evolve

SHORTLIST = 40  # Only so many free figures are looked at, however large the collection is.


@lru_cache(maxsize=32)
def _by_fit(catalogue: Catalogue, theme: Theme) -> list[Offer]:
    """Sort the collection by how well it fits the theme. A hash gives each theme its own faces."""

    def misfit(offer: Offer) -> tuple[float, int]:
        loyalties = loyalties_of(offer.entry, offer.staff)
        return distance(loyalties, theme), crc32(f"{theme.name}/{offer.source}".encode())

    return sorted(catalogue.offers.values(), key=misfit)


def _candidates(market: Market) -> list[Offer]:
    """List those whom the team could hire: its regulars first, and then those on its theme."""
    campaign, team = market.campaign, market.team
    ranked = _by_fit(market.catalogue, main_theme(team.figures))
    ranked = sorted(ranked, key=lambda offer: offer.source not in team.regulars)
    # A figure that counts for more or less than its cost here would upset the sums.
    repriced = {tag for tag, _ in campaign.current_mission.costs}
    free = (o for o in market.for_hire(ranked) if repriced.isdisjoint(lowered(o.entry.tags)))
    return list(islice(free, SHORTLIST))


def _best(market: Market, fitting: list[Offer], wanted: float) -> Offer:
    """Pick the first that is a regular or costs about what is wanted, or else the nearest to it."""
    usual = market.campaign.usual_cost or wanted
    least, most = min(wanted, usual) / 2, wanted + usual / 2
    for offer in fitting:
        if offer.cost <= most and (offer.cost >= least or offer.source in market.team.regulars):
            return offer
    return min(fitting, key=lambda offer: abs(offer.cost - wanted))


def hired(market: Market, force: Budget, due: float, ceiling: int) -> HelpHired | None:
    """Hire enough to bring the force to three figures and the points that are due, or near it."""
    campaign, team, free = market.campaign, market.team, _candidates(market)
    if not free:
        return None
    cheapest, side = min(offer.cost for offer in free), campaign.engaged.side(team.id)
    for places in range(1, FEWEST):
        # A big figure may have to stay home, to leave room for three.
        if ceiling - force.strength < cheapest * (FEWEST - len(force.proposal)):
            force = side_budget(campaign, evolve(side, ceiling=max(1, ceiling - places * cheapest)))
    members: list[Member] = []
    points, figures = force.strength, len(force.proposal)
    while (points < due or figures < FEWEST) and figures < MOST:
        others_needed = max(0, FEWEST - figures - 1)
        room = ceiling - points
        fitting = [offer for offer in free if offer.cost <= room - cheapest * others_needed]
        fitting = fitting or [offer for offer in free if offer.cost <= room]
        if not fitting:
            break
        offer = _best(market, fitting, max(cheapest, (due - points) / (1 + others_needed)))
        figure = market.figure(offer, f"f{campaign.figures_made + len(members) + 1}", members)
        members.append(Member(evolve(figure, hired=True), offer.identity, offer.source))
        points, figures = points + offer.cost, figures + 1
        if not offer.staff:
            free = [each for each in free if each.identity != offer.identity]
        elif sum(each.source == offer.source for each in members) >= market.copies_left(offer):
            free = [each for each in free if each.source != offer.source]
    return HelpHired(team.id, tuple(members)) if members else None


def for_sale(campaign: Campaign, team: Team) -> list[Member]:
    """List the hired figures who survived a win, of whom the team may buy one."""
    engaged = campaign.engagement
    if not (engaged and engaged.outcome) or engaged.outcome.winner != team.id or engaged.kept_help:
        return []
    fell = engaged.outcome.ko
    return [m for each, m in team.members.items() if m.figure.hired and each not in fell]


def keep_menu(market: Market) -> Menu:
    team = market.team

    def choices() -> Iterator[Choice]:
        for figure in (member.figure for member in for_sale(market.campaign, team)):
            paid = PointsChanged(team.id, -figure.cost, "recruit", figure.id)
            yield Choice(
                f"keep {figure.id}",
                f"Keep {figure.label} on, for {figure.cost} RP",
                gives(HelpKept(team.id, figure.id), paid),
                barred=market.why_not_fitting(figure.staff, figure.leadership, figure.side)
                or market.why_not_afforded(figure.cost),
                detail="takes no permit",
            )

    return Menu("keep", "Keep hired help on", choices)
