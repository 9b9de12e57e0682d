"""What things are worth to a rival. The unit is one point of roster."""

from math import exp

from heroclix_solo.engine.campaign import captives, favours, showdown, turf
from heroclix_solo.engine.campaign.benefits import (
    benefits_at,
    upgrade_price,
    upgrades,
    why_not_upgraded,
)
from heroclix_solo.engine.campaign.rules import Benefit, Fate, FateKind, PermitKind
from heroclix_solo.engine.campaign.state import Location, Member, Neighbourhood
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.records import evolve
from heroclix_solo.rivals import shopping
from heroclix_solo.rivals.rival import Rival
from heroclix_solo.rivals.voice import Motive

SPENDING = 0.6  # the gain in turning one RP into one point of roster
PLENTY = 40  # RP, beyond which permits are what a team is short of
IDLE_RP = 0.5  # what an RP is worth to a team that has plenty
LEADERLESS_RP = 2.0  # and to a team that must buy a leader
WOUND = 0.06  # the share of a figure's cost that a round on the bench loses
SCAR = 0.08  # the share that a scar loses
CAPTIVITY = 0.5  # and that a capture does, as the figure may be freed
RESCUE = 4  # Freeing a captive is worth this many times its cost, about as much as a neighbourhood.
TENURE = 5  # rounds that it expects to hold a location
FOOTHOLD = (
    4  # any location is worth this, as it breaks a tie in the standings, and draws attacks away
)
ESTABLISHED = 150  # roster points; a smaller team needs figures more, and would not hold on
BENEFITS_WITH_TURF = 0.3  # benefits count less where neighbourhoods win the war
PRESTIGE = 0.27  # turf with a location is worth this share of a Street Corner force
DOUBLING_UP = 0.5  # a second location counts this much, as only one is used each round

# The worths of turf are in Street Corner forces, so that they hold at any battle size.
THE_WAR = 10.0  # winning it
BOROUGH = 0.05  # a whole borough's extra rent
DOORSTEP = 0.1  # a neighbourhood beside its own Headquarters
LIFTING = 2.0  # the same, once the holder could attack it
APPROACH = 0.15  # a neighbourhood beside an enemy's Headquarters
BESIEGING = 1.2  # the same, when that is the last one needed

LEAD = 0.25  # how much one more neighbourhood multiplies its odds in the end, as a power of e


def chance_of(low: int, high: int = 12) -> float:
    """Return the chance that 2d6 come to a total from `low` to `high`."""
    return sum(6 - abs(total - 7) for total in range(max(2, low), high + 1)) / 36


def chance_to_roll(needed: int | None) -> float:
    return chance_of(needed or 2)


def ko_toll(fates: tuple[Fate, ...], disheartened: bool) -> float:
    """Return the share of a figure's cost that its team can expect to lose when it is KO'd."""
    tolls: dict[FateKind, float] = {
        "eliminated": 1,
        "quits": 1,
        "wavers": 1 if disheartened else WOUND,
        "wounded": WOUND,
        "scarred": WOUND + SCAR,
        "captured": CAPTIVITY if disheartened else WOUND,
        "inspires": -1,
        "fit": 0,
    }
    return sum(chance_of(row.low, row.high) * tolls[row.fate] for row in fates)


def of_rp(rival: Rival, rp: int) -> float:
    if rival.team.leader is None:
        return rp * LEADERLESS_RP
    is_short = rival.team.rp < rival.campaign.scaled(PLENTY) or rival.campaign.house.end == "rounds"
    return rp * (1 if is_short else IDLE_RP)


def of_permit(rival: Rival, kind: PermitKind | None, count: int, rp: int) -> float:
    """Value a permit, for a team that would have `rp` to spend on it."""
    if kind is None or rival.team.leader is None:
        return 0
    return SPENDING * shopping.permit_buys(rival, kind, count, rp)


def of_result(rival: Rival) -> float:
    """Value the winner's roll on the Standard Results."""
    rows = [(row, rival.campaign.scaled(row.rp)) for row in rival.campaign.rules.results]
    return sum(
        chance_of(row.low, row.high)
        * (of_rp(rival, rp) + of_permit(rival, row.permit, row.count, rival.team.rp + rp))
        for row, rp in rows
        if row.to == "winner"
    )


def of_gain(rival: Rival, benefit: Benefit, rp: int) -> float:
    held = benefit.permit and rival.team.permit(benefit.permit)
    permit = 0 if held else of_permit(rival, benefit.permit, benefit.count, rp + benefit.rp)
    return chance_to_roll(benefit.roll) * (of_rp(rival, benefit.rp) + permit)


def of_training(rival: Rival, member: Member, offer: Offer) -> float:
    old, leads = member.figure, offer.entry.leadership
    ceiling = rival.dearest_leader if leads else rival.largest_force
    if (old.leadership and not leads) or offer.cost > ceiling:
        return 0
    heir = rival.nature.heir_worth if leads and not old.leadership else 0
    return SPENDING * (offer.cost - old.cost) + heir


def of_benefit(rival: Rival, location: Location, benefit: Benefit, rp: int) -> float:
    """Value one use of a benefit, if the team held the location and had `rp` to spend."""
    team, market = rival.team, rival.market
    if benefit.kind == "gain":
        return of_gain(rival, benefit, rp)
    if benefit.kind == "revive":
        inside = (
            m.figure.cost for m in team.members.values() if m.frozen and m.held_at == location.id
        )
        return chance_to_roll(benefit.roll) * max(inside, default=0)
    if benefit.kind == "train":
        lessons = (
            of_training(rival, member, offer)
            for member in team.active
            for offer in upgrades(market, member)
            if upgrade_price(member, offer) <= rp and not why_not_upgraded(market, member, offer)
        )
        return max(lessons, default=0)
    return 0


def of_a_round_at(rival: Rival, location: Location, rp: int) -> float:
    """Value the best of a location's benefits, used once."""
    benefits = benefits_at(rival.campaign, location)
    return max((of_benefit(rival, location, each, rp) for each in benefits), default=0)


def of_location(rival: Rival, location: Location) -> float:
    """Value holding a location, for as many rounds as it can expect to."""
    campaign, team = rival.campaign, rival.team
    rounds = TENURE
    if campaign.house.end == "rounds":
        rounds = min(rounds, campaign.house.rounds - campaign.round)
    if campaign.house.showdown:
        rounds = min(rounds, campaign.house.showdown - campaign.round)
    each_round = of_a_round_at(rival, location, max(team.rp, campaign.scaled(PLENTY // 2)))
    held = [place for place in campaign.held_by(team.id) if place.id != location.id]
    if any(campaign.mission_at(place).benefits for place in held):
        each_round *= DOUBLING_UP
    settled = min(1, team.points / ESTABLISHED)
    if campaign.turf:
        return rival.nature.greed * (
            PRESTIGE * rival.smallest_force + BENEFITS_WITH_TURF * rounds * each_round
        )
    return rival.nature.greed * settled * (FOOTHOLD + rounds * each_round)


def _hope(held: dict[str, int], team: str) -> float:
    """Estimate the team's chance to win the war, from how much each team holds."""
    return exp(LEAD * held[team]) / sum(exp(LEAD * count) for count in held.values())


def wants(rival: Rival, area: Neighbourhood) -> dict[Motive, float]:
    """Value taking a neighbourhood, split by motive. Taking from whoever leads is worth most."""
    campaign, team, holder = rival.campaign, rival.team.id, area.holder
    before = showdown.holdings(campaign)
    after = showdown.holdings(campaign.with_neighbourhood(evolve(area, holder=team)))
    if holder and turf.is_home(campaign, area):
        after[team] += after.pop(holder)
    ahead = holder and all(before[holder] > n for each, n in before.items() if each != holder)
    gain = THE_WAR * (_hope(after, team) - _hope(before, team))
    found: dict[Motive, float] = {"ground": gain}
    # Of the gain, about half is owed to each of these.
    if turf.completes(campaign, area, team):
        found = {"ground": gain / 2, "borough": gain / 2 + BOROUGH * rival.nature.greed}
    elif turf.completes(campaign, area, holder):
        found = {"ground": gain / 2, "spoil": gain / 2 + BOROUGH * rival.nature.malice}
    elif ahead:
        found = {"ground": gain / 2, "leader": gain / 2}
    found |= _sieges(rival, area)
    own = favours.best(campaign, team)
    if area.favour and (better := area.favour.worth - (own.worth if own else 0)) > 0:
        found["favour"] = TENURE * better / 100
    return {motive: value * rival.smallest_force for motive, value in found.items()}


def of_rescue(rival: Rival, place: captives.Place | None) -> float:
    """Value freeing its members who are held in that place."""
    held = captives.freed_by_winning(rival.campaign, place, rival.team.id)
    return RESCUE * sum(member.figure.cost for member in held)


def _sieges(rival: Rival, area: Neighbourhood) -> dict[Motive, float]:
    """Value a neighbourhood for each Headquarters that it touches, its own or an enemy's."""
    campaign, team = rival.campaign, rival.team.id
    found: dict[Motive, float] = {}
    for home in map(campaign.neighbourhood, area.neighbours):
        if not turf.is_home(campaign, home):
            continue
        if home.holder == team:
            pressed = area.holder and not turf.short_of_a_siege(campaign, home, area.holder)
            found["guard"] = (LIFTING if pressed else DOORSTEP) * rival.nature.caution
        elif campaign.round != campaign.house.showdown:  # in the last round it is too late
            short = turf.short_of_a_siege(campaign, home, team)
            worth = BESIEGING if short == 1 else APPROACH if short else 0
            found["approach"] = worth * (1 + rival.nature.malice) / 2
    return found
