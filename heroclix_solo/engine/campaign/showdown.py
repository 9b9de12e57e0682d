"""The one last battle of all the teams that are left. It is ours."""

from heroclix_solo.engine.campaign import ending, forces, turf
from heroclix_solo.engine.campaign.events.missions import MissionChosen
from heroclix_solo.engine.campaign.events.teams import PermitGranted, RecruitingBegan
from heroclix_solo.engine.campaign.events.turf import ShowdownCalled
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.city.geography import central_site
from heroclix_solo.engine.prompts import Prompt, auto

DOMINANCE = 2 / 3  # A team that holds this share of the city brings the showdown early,
EARLIEST = 4  # but not before this many rounds are played.
STEP, LEAST = 10, 70  # percent of the ceiling: lost for each holding behind, and left at worst
LAST_RECRUITS = 3  # supers, for which each team is given a permit


def holdings(campaign: Campaign) -> dict[str, int]:
    """Count each team's neighbourhoods and whole boroughs, or with no turf its locations."""
    held = campaign.turf_of if campaign.turf else campaign.held_by
    return {
        team.id: len(held(team.id)) + len(turf.whole_boroughs(campaign.turf, team.id))
        for team in campaign.standing
    }


def shares(held: dict[str, int]) -> dict[str, int]:
    """Return each team's ceiling, in percent of the highest."""
    most = max(held.values())
    return {team: max(LEAST, 100 - STEP * (most - own)) for team, own in held.items()}


def ceilings(campaign: Campaign) -> dict[str, int]:
    """Return each team's ceiling if the showdown were fought now, the highest first."""
    top, held = forces.build_total(campaign.mission(SHOWDOWN)), holdings(campaign)
    share = shares(held)
    ranked = sorted(held, key=lambda team: (held[team], campaign.teams[team].points), reverse=True)
    return {team: top * share[team] // 100 for team in ranked}


def call_prompt(campaign: Campaign) -> Prompt | None:
    """Call the showdown as a round begins, if it is due. Each team may first recruit."""
    last, played = campaign.house.showdown, campaign.round - 1
    if not last or not campaign.standing:
        return None
    ranked = list(ceilings(campaign))
    largest = max(ranked, key=lambda team: len(campaign.turf_of(team)))
    dominant = campaign.turf and len(campaign.turf_of(largest)) >= DOMINANCE * len(campaign.turf)
    if played >= last:
        called = ShowdownCalled("time", ranked[0])
    elif dominant and played >= EARLIEST:
        called = ShowdownCalled("dominance", largest)
    else:
        return None
    permits = (PermitGranted(team, "super", LAST_RECRUITS) for team in ranked)
    return auto(called, *permits, RecruitingBegan(tuple(reversed(ranked))))


def meeting_prompt(campaign: Campaign) -> Prompt:
    limits = {
        team: most for team, most in ceilings(campaign).items() if campaign.teams[team].active
    }
    if len(limits) < 2:
        return auto(ending.by_standings(campaign))
    first, second, *others = limits
    mission = campaign.mission(SHOWDOWN)
    landmark = campaign.city.sites[central_site(campaign.city, campaign.city.landmarks)]
    scenarios = campaign.rules.charts.scenarios
    keys = (each.key for each in scenarios if each.showdown and each.treats_all_alike)
    return auto(
        MissionChosen(
            first, SHOWDOWN, mission.name, mission.rule, second,
            scenario=next(keys, ""),
            place=landmark.name, others=tuple(others), ceilings=tuple(limits.values()),
        )
    )  # fmt: skip
