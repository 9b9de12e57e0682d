"""Our rules for turf: what it pays, how it changes hands, and each street's scenario."""

from collections import Counter

from heroclix_solo.engine.campaign.events.places import LoanEnded, LocationTaken
from heroclix_solo.engine.campaign.events.turf import ScenarioDrawn, Taking, TurfDealt, TurfTaken
from heroclix_solo.engine.campaign.neighbourhoods import shared_out
from heroclix_solo.engine.campaign.state import Campaign, Location, Neighbourhood
from heroclix_solo.engine.city.geography import farthest_sites
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import LUCK, Prompt, Roll, auto, by_lot, rolling

# A neighbourhood pays this much a round at the book's scale, or the second in a whole borough.
RENT, BOROUGH_RENT = 2, 4
MOST_ATTACKS = 2  # on a team in one round
SIEGE = 2  # neighbourhoods beside a Headquarters that it takes to attack it


def completes(campaign: Campaign, area: Neighbourhood, team: str | None) -> bool:
    """Say whether the team holds all the rest of the borough, which must have two or more."""
    rest = [each for each in campaign.turf if each.borough == area.borough and each.id != area.id]
    return bool(team and area.borough and rest) and all(each.holder == team for each in rest)


def rent(campaign: Campaign, team: str) -> int:
    held = campaign.turf_of(team)
    rents = (BOROUGH_RENT if completes(campaign, area, team) else RENT for area in held)
    return campaign.scaled(sum(rents))


def underdogs(campaign: Campaign) -> list[str]:
    """List the teams with the least turf, which get a permit each round to catch up with."""
    held = {team.id: len(campaign.turf_of(team.id)) for team in campaign.standing}
    return [team for team, own in held.items() if own == min(held.values()) < max(held.values())]


def footholds(campaign: Campaign, area: Neighbourhood, team: str) -> list[Neighbourhood]:
    """List the team's neighbourhoods that touch this one."""
    return [each for each in campaign.turf if each.holder == team and area.id in each.neighbours]


def is_home(campaign: Campaign, area: Neighbourhood) -> bool:
    return any(map(campaign.is_headquarters, campaign.locations_in(area)))


def short_of_a_siege(campaign: Campaign, home: Neighbourhood, team: str) -> int:
    """Count how many more neighbourhoods beside that Headquarters the team must take."""
    return max(0, min(SIEGE, len(home.neighbours)) - len(footholds(campaign, home, team)))


def counterattack(campaign: Campaign, home: Neighbourhood, attacker: str) -> list[Event]:
    """Give a Headquarters that held out one of its besieger's neighbourhoods beside it."""
    if not is_home(campaign, home) or short_of_a_siege(campaign, home, attacker):
        return []
    beside = [each for each in footholds(campaign, home, attacker) if not is_home(campaign, each)]
    return taking(campaign, beside[0], home.holder, "countered") if beside else []


def attacks_this_round(campaign: Campaign, team: str) -> int:
    return sum(when == campaign.round for _, when in campaign.teams[team].attacked_by)


def taking(
    campaign: Campaign, place: Neighbourhood | Location, team: str | None, why: Taking
) -> list[Event]:
    """Hand over a location, or a neighbourhood with any location in it but a Headquarters."""
    events: list[Event] = []
    if isinstance(place, Location):
        locations = [place]
    else:
        borough = place.borough if completes(campaign, place, team) else ""
        events.append(TurfTaken(place.id, why, team, place.holder, borough))
        locations = campaign.locations_in(place)
    for location in locations:
        if location.owner != team and not campaign.is_headquarters(location):
            how = "spoils" if why in ("founded", "countered") else why
            how = "abandoned" if how == "forfeited" else how
            events.append(LocationTaken(location.id, how, team, location.holder))
    return events


def new_home(campaign: Campaign) -> int | None:
    """Find the site for a team that starts again: on free turf if it can be, far from foes."""
    homes = [each.site for each in campaign.locations.values() if campaign.is_headquarters(each)]
    free = [area for area in campaign.turf if not any(site in area.sites for site in homes)]
    free = [area for area in free if area.holder is None] or free
    free = [area for area in free if not campaign.locations_in(area)] or free
    if not free:
        return None
    return farthest_sites(campaign.city, [area.site for area in free], 1, avoid=homes)[0]


def tidying_prompt(campaign: Campaign) -> Prompt | None:
    """Between missions, deal the turf, and keep locations and scenarios in step with it."""
    if campaign.phase == "opening":
        return None
    if not campaign.house.turf:
        return auto(TurfDealt()) if campaign.turf else None
    if not campaign.turf:
        return by_lot(
            "deal",
            "Deal the neighbourhoods.",
            "turf",
            lambda luck: [*loans_ending(campaign), TurfDealt(shared_out(campaign, luck))],
        )
    streets = []
    for area in campaign.turf:
        inside = campaign.locations_in(area)
        if not inside:
            streets.append(area)
        elif campaign.is_headquarters(inside[0]) and inside[0].owner != area.holder:
            return auto(*taking(campaign, area, inside[0].owner, "founded"))
        elif area.scenario:
            return auto(ScenarioDrawn(area.id))
        for location in inside:
            if location.owner != area.holder and not campaign.is_headquarters(location):
                return auto(LocationTaken(location.id, "dealt", area.holder, location.owner))
    keys = street_scenarios(campaign)
    unset = [area for area in streets if area.scenario not in keys]
    return drawing(campaign, unset) if keys and unset else None


def loans_ending(campaign: Campaign) -> list[Event]:
    places = campaign.locations.values()
    return [LoanEnded(each.id, each.owner) for each in places if each.owner and each.borrower]


def street_scenarios(campaign: Campaign) -> list[str]:
    """List the scenarios that any two teams can play, which those with a boss are not."""
    scenarios = campaign.rules.charts.scenarios
    return [s.key for s in scenarios if not (s.attacker.marked_share or s.defender.marked_share)]


def drawing(campaign: Campaign, areas: list[Neighbourhood]) -> Prompt:
    """Give each neighbourhood a scenario that the map has least of, so the choice stays wide."""

    def drawn(luck: Dice) -> list[Event]:
        shown = Counter(area.scenario for area in campaign.turf)
        events: list[Event] = []
        for area, die in zip(areas, luck, strict=True):
            keys = [key for key in street_scenarios(campaign) if key != area.scenario]
            fewest = min(shown[key] for key in keys)
            rare = [key for key in keys if shown[key] == fewest]
            key = rare[die % len(rare)]
            events.append(ScenarioDrawn(area.id, key))
            shown[key] += 1
        return events

    attacker = campaign.engagement.attacker if campaign.engagement else ""
    roll = Roll(f"{campaign.round}/{attacker}/scenario", len(areas), LUCK)
    return rolling("scenario", "Draw the scenarios.", roll, drawn)
