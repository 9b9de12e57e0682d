"""What a neighbourhood is worth to a rival, and why it wants it."""

from math import exp

from heroclix_solo.engine.campaign import showdown, turf
from heroclix_solo.engine.campaign.state import Neighbourhood
from heroclix_solo.engine.records import evolve
from heroclix_solo.rivals.rival import Rival
from heroclix_solo.rivals.voice import Motive

# Each is in Street Corner forces, so that it weighs the same against losses at any size.
THE_WAR = 10.0
BOROUGH = 0.05  # for its rent
DOORSTEP = 0.1  # beside its own Headquarters
LIFTING = 2.0  # the same, once the holder could attack it
APPROACH = 0.15  # beside an enemy's Headquarters
BESIEGING = 1.2  # the same, when that is the last one needed

LEAD = 0.25  # how much one more neighbourhood multiplies its odds in the end, as a power of e


def _hope(held: dict[str, int], team: str) -> float:
    return exp(LEAD * held[team]) / sum(exp(LEAD * count) for count in held.values())


def wants(rival: Rival, area: Neighbourhood) -> dict[Motive, float]:
    """In roster points, by motive. Taking from whoever leads does most for its own chances."""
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
    return {motive: value * rival.street for motive, value in found.items()}


def _sieges(rival: Rival, area: Neighbourhood) -> dict[Motive, float]:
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
