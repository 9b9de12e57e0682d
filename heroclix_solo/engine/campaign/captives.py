"""Captives, the frozen among them: where they are held, and what frees them. It is ours."""

from math import dist

from heroclix_solo.engine.campaign.events.histories import Captured, Freed, Release
from heroclix_solo.engine.campaign.state import (
    MOST_LEADERSHIP,
    Campaign,
    Location,
    Member,
    Neighbourhood,
    Team,
)
from heroclix_solo.engine.prompts import Prompt, auto

Place = Neighbourhood | Location


def place_of(campaign: Campaign, place: str | None) -> Place | None:
    """Find a neighbourhood or a location by its id. It may have left the campaign."""
    area = next((each for each in campaign.turf if each.id == place), None)
    return area or campaign.locations.get(place or "")


def held_in(campaign: Campaign, place: Place) -> list[tuple[Team, Member]]:
    """List the captives in a place, with those in any location inside it."""
    inside = campaign.locations_in(place) if isinstance(place, Neighbourhood) else []
    ids = {each.id for each in (place, *inside)}
    return [(team, member) for team, member in campaign.members() if member.held_at in ids]


def freed_by_winning(campaign: Campaign, place: Place | None, team: str) -> list[Member]:
    """List the team's members whom a win in that place would free."""
    if place is None or not campaign.house.histories:
        return []
    return [member for side, member in held_in(campaign, place) if side.id == team]


def battlefield(campaign: Campaign) -> Place | None:
    """Return the place that is being fought for, if there is one."""
    engaged = campaign.engagement
    return place_of(campaign, engaged.neighbourhood or engaged.location) if engaged else None


def capture(campaign: Campaign, team: Team, member: Member, captor: str) -> Captured:
    """Hold the member at its captor's nearest place to where it fell, which may be that place."""
    sites, engaged = campaign.city.sites, campaign.engagement
    fell = sites[(battlefield(campaign) or campaign.home_of(team.id)).site]
    if engaged and not battlefield(campaign):
        fell = next((site for site in sites if site.name == engaged.place), fell)
    places: list[Place] = [*(campaign.turf_of(captor) or campaign.held_by(captor))]
    nearest = min(places, key=lambda place: dist(sites[place.site].point, fell.point))
    return Captured(team.id, member.id, captor, nearest.id)


def release_prompt(campaign: Campaign) -> Prompt | None:
    """Free the next captive whom nothing holds any longer."""
    for team in campaign.teams.values():
        for member in team.members.values():
            if member.held_at and (why := _why_free(campaign, team, member)):
                return auto(Freed(team.id, member.id, member.held_at, why))
    return None


def _why_free(campaign: Campaign, team: Team, member: Member) -> Release | None:
    if member.frozen:
        has_no_place = member.figure.leadership and team.leadership_places >= MOST_LEADERSHIP
        if has_no_place or not campaign.house.histories:
            return None
    if campaign.phase == "showdown":
        return "showdown"
    engaged = campaign.engagement
    # The KO rolls follow the reckoning, so a win frees nobody who fell in that battle.
    outcome = engaged.outcome if engaged and not engaged.reckoned else None
    has_won = outcome is not None and team.id in outcome.winners
    if has_won and member in freed_by_winning(campaign, battlefield(campaign), team.id):
        return "won"
    place = place_of(campaign, member.held_at)
    if not member.frozen and (place is None or place.holder in (None, team.id)):
        return "unguarded"
    return None
