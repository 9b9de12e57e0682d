"""What a neighbourhood is worth to a rival, and why it wants it."""

from math import exp

from heroclix_solo.engine.campaign import showdown, turf
from heroclix_solo.engine.campaign.state import Neighbourhood
from heroclix_solo.rivals.rival import Rival
from heroclix_solo.rivals.voice import Motive

# Each is in Street Corner forces, so that it weighs the same against losses at any size.
THE_WAR = 6.0
BOROUGH = 0.3
DOORSTEP = 0.6  # beside its own Headquarters
APPROACH = 0.3  # beside an enemy's, for a rival that is all malice

LEAD = 0.25  # how much one more neighbourhood multiplies its odds in the end, as a power of e


def _hope(held: dict[str, int], team: str) -> float:
    return exp(LEAD * held[team]) / sum(exp(LEAD * count) for count in held.values())


def wants(rival: Rival, area: Neighbourhood) -> dict[Motive, float]:
    """In roster points, by motive. Taking from whoever leads does most for its own chances."""
    campaign, team, holder = rival.campaign, rival.team.id, area.holder
    homes = {
        each.id: each.holder
        for each in campaign.turf
        if any(map(campaign.is_headquarters, campaign.locations_in(each)))
    }
    before = showdown.holdings(campaign)
    after = before | {team: before[team] + 1}
    if holder and area.id in homes:
        after[team] = before[team] + after.pop(holder)
    elif holder:
        after[holder] -= 1
    others = [count for each, count in before.items() if each != holder]
    ahead = holder and before[holder] > max(others)
    found: dict[Motive, float] = {
        "leader" if ahead else "ground": THE_WAR * (_hope(after, team) - _hope(before, team))
    }
    if turf.completes(campaign, area, team):
        found["borough"] = BOROUGH * rival.nature.greed
    elif turf.completes(campaign, area, holder):
        found["spoil"] = BOROUGH * rival.nature.malice
    beside = {homes[each] for each in area.neighbours if each in homes}
    if team in beside:
        found["guard"] = DOORSTEP * rival.nature.caution
    if beside - {team}:
        found["approach"] = APPROACH * rival.nature.malice
    return {motive: value * rival.street for motive, value in found.items()}
