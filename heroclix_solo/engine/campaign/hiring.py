"""Hired help, which makes strength an edge and never a walkover. It is ours.

Help is reckoned from each team's strongest force, before it chooses, so holding back earns none.
"""

from collections.abc import Iterator, Sequence
from math import ceil

from heroclix_solo.engine.battle.charts import DIFFICULTIES, Scenario
from heroclix_solo.engine.budget import Budget
from heroclix_solo.engine.builder.pool import FEWEST, FULL, Pool, Wanted
from heroclix_solo.engine.campaign import forces
from heroclix_solo.engine.campaign.events.teams import PointsChanged
from heroclix_solo.engine.campaign.events.turf import (
    CeilingLowered,
    ForcesMatched,
    HelpHired,
    HelpKept,
)
from heroclix_solo.engine.campaign.forces import side_budget
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Campaign, Member, Team
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import lowered
from heroclix_solo.engine.prompts import Choice, Menu, Prompt, by_lot, gives
from heroclix_solo.engine.records import evolve

PARITY = 0.8  # A force is made up to this share of its enemy's points.
SKELETON = 0.6  # One that is short of figures is made up to this share of its ceiling.
TURNOUT = 0.9  # At the showdown, every force is made up to this share of its ceiling.


def _parity(campaign: Campaign, team: str, sides: Sequence[str]) -> float:
    """Return the share of its enemy's points that a team is made up to.

    The difficulty counts where the app commands a rival against the player.
    """
    house, teams = campaign.house, campaign.teams
    if house.opponent and teams[team].runner and not all(teams[each].runner for each in sides):
        return PARITY * DIFFICULTIES[house.difficulty] / 100
    return PARITY


def _edge(scenario: Scenario | None, side: int) -> float:
    """Return how many times its enemy a side is meant to be in this scenario, and 1 at least."""
    ratio = scenario.ratio if scenario else 1
    return max(1, 1 / ratio if side else ratio)


def with_help(
    campaign: Campaign,
    teams: Sequence[str],
    own: Sequence[tuple[Budget, int]],
    scenario: Scenario | None,
) -> list[int]:
    """Estimate what each side will field, from its own force and its ceiling."""
    points = [
        max(force.strength, round(SKELETON * most) if len(force.proposal) < FEWEST else 0)
        for force, most in own
    ]
    helped = []
    for at, team in enumerate(teams):
        enemy = max(points[:at] + points[at + 1 :])
        due = round(_parity(campaign, team, teams) * _edge(scenario, at) * enemy)
        helped.append(max(points[at], min(own[at][1], due)))
    return helped


def matching_prompt(campaign: Campaign, catalogue: Catalogue) -> Prompt:
    def matched(luck: int) -> list[Event]:
        now, events = campaign, list[Event]()
        budgets = _budgets(now)
        # Twice round, as help for one side may leave another outmatched.
        for team in campaign.engaged.teams * 2:
            if hired := _hired(Market(now, now.teams[team], catalogue), budgets, luck):
                events.append(hired)
                now = hired.apply(now)
                budgets = _budgets(now)
        return [*events, *_lowered(now, budgets), ForcesMatched()]

    place = f"{forces.battle_key(campaign)}/help"
    return by_lot("hiring", "Hire any help that is due.", place, matched)


def _budgets(campaign: Campaign) -> dict[str, Budget]:
    return {side.team: side_budget(campaign, side) for side in campaign.engaged.sides}


def _hired(market: Market, budgets: dict[str, Budget], luck: int) -> HelpHired | None:
    """Hire help for one team, if its force is too small or too weak."""
    campaign, team, engaged = market.campaign, market.team, market.campaign.engaged
    side, mission = engaged.side(team.id), campaign.current_mission
    force, ceiling = budgets[team.id], side.ceiling or forces.ceiling(mission, side.role)
    enemy = max(budget.strength for other, budget in budgets.items() if other != team.id)
    due = _parity(campaign, team.id, engaged.teams) * enemy
    due *= _edge(campaign.scenario(engaged.scenario), engaged.teams.index(team.id))
    if engaged.mission == SHOWDOWN:
        due = max(due, TURNOUT * ceiling)
    if len(force.proposal) >= FEWEST and force.strength >= min(due, ceiling):
        return None
    repriced = {tag for tag, _ in mission.costs}
    free = [
        offer
        for offer in market.offers_for_hire()
        if repriced.isdisjoint(lowered(offer.entry.tags))
    ]
    if not free:
        return None
    cheapest = min(offer.cost for offer in free)
    for places in range(1, FEWEST):
        # A big figure may have to stay home, to leave room for three.
        if ceiling - force.strength < cheapest * (FEWEST - len(force.proposal)):
            force = side_budget(campaign, evolve(side, ceiling=max(1, ceiling - places * cheapest)))
    missing = max(0, FEWEST - len(force.proposal))
    if missing:
        due = max(due, SKELETON * ceiling)
    wanted = max(ceil((due - force.strength) / FULL), cheapest * max(1, missing))
    pool, built = Pool(free, luck, in_use=market.in_use), None
    room, usual = ceiling - force.strength, campaign.usual_cost or 2 * cheapest
    own = tuple(team.figures)
    # With few figures free, none may come to just the points that are wanted.
    for points in dict.fromkeys((min(wanted, room), min(wanted + usual // 2, room), room)):
        count = max(1, missing, round(points / usual))
        built = pool.copy().build(Wanted(points, team.side, missing, count, joining=own))
        if len(built.offers) >= missing and built.points + force.strength >= FULL * due:
            break
    if built is None or not built.offers:
        return None
    hired: list[Member] = []
    for number, offer in enumerate(built.offers, campaign.figures_made + 1):
        figure = evolve(market.figure(offer, f"f{number}", hired), hired=True)
        hired.append(Member(figure, offer.identity, offer.source))
    return HelpHired(team.id, tuple(hired))


def _lowered(campaign: Campaign, budgets: dict[str, Budget]) -> Iterator[Event]:
    """Lower the ceiling of a force that is still much the larger, as no help could be had."""
    engaged = campaign.engaged
    mission = campaign.current_mission
    ceilings = {
        side.team: side.ceiling or forces.ceiling(mission, side.role)
        for side in engaged.sides
        if side.role != "peacekeeper"
    }
    weakest = min(ceilings, key=lambda team: budgets[team].strength)
    points = budgets[weakest].strength
    share = min(PARITY, _parity(campaign, weakest, list(ceilings)))
    for team, ceiling in ceilings.items():
        # An edge that the ceilings themselves give is meant.
        fair = min(share, FULL * ceilings[weakest] / ceiling)
        budget = budgets[team]
        most = max(round(points / max(fair, 2 / 3)), budget.least(budget.fewest))
        if points and budget.ceiling and most < budget.total(budget.proposal):
            yield CeilingLowered(team, most)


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
