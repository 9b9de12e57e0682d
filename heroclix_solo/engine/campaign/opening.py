"""The plan of a new campaign, and the event that begins it [2.1], [2.2]."""

import re
from collections.abc import Collection, Sequence

from heroclix_solo.engine.battle.charts import TEMPERAMENTS, Temperament
from heroclix_solo.engine.campaign.events.base import CampaignBegan, Seat
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import FEWEST_TEAMS, MOST_TEAMS, Campaign, Location
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.city.geography import crossroads, spread
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.text import unused, valid_name

DEFAULT_NAME = "Five Boroughs War"
DEFAULT_TEAMS = 3


@record
class Place:
    """A location that is planned. If it has no site, one is found for it."""

    kind: str
    name: str = ""
    site: int | None = None
    table_map: str = ""


@record
class CampaignPlan:
    name: str
    runners: tuple[Temperament | None, ...]
    rules: Rules
    city: City
    places: tuple[Place, ...] | None = None  # all but the Headquarters; None is one of each kind
    homes: tuple[Place, ...] = ()  # the Headquarters, in the order of the teams, as far as given

    @property
    def every_place(self) -> tuple[Place, ...]:
        """These are a Headquarters for each team, and then the other places."""
        kind, teams = headquarters_kind(self.rules), len(self.runners)
        homes = [evolve(home, kind=kind) for home in self.homes[:teams]]
        homes += [Place(kind)] * (teams - len(homes))
        others = map(Place, location_kinds(self.rules)) if self.places is None else self.places
        return (*homes, *others)


def runners_for(teams: int, rivals: int) -> tuple[Temperament | None, ...]:
    """Say who runs each team: None for the player's, which come first, or a temperament."""
    if not FEWEST_TEAMS <= teams <= MOST_TEAMS:
        raise Refused(f"A campaign takes two to eight teams, not {teams}.")
    if not 0 <= rivals <= teams:
        raise Refused(f"With {teams} teams, the app can run 0 to {teams} of them, not {rivals}.")
    tempers = (TEMPERAMENTS[number % len(TEMPERAMENTS)] for number in range(rivals))
    return (*[None] * (teams - rivals), *tempers)


def name_warning(name: str) -> str | None:
    if re.search(r"\b(wiz ?kids|marvel|dc)\b", name, re.IGNORECASE):
        return "That name may sound official. The rules ask for one without WizKids, Marvel or DC."
    return None


def location_kinds(rules: Rules) -> list[str]:
    missions = rules.missions.items()
    return [key for key, mission in missions if mission.place == "location" and rules.in_play(key)]


def headquarters_kind(rules: Rules) -> str:
    return next(key for key, mission in rules.missions.items() if mission.place == "headquarters")


def _locations(
    places: Sequence[Place], rules: Rules, city: City, standing: Collection[Location], made: int
) -> list[Location]:
    """Give the places ids after the `made` so far, and sites and names unlike those standing."""
    taken = [each.site for each in standing] + [p.site for p in places if p.site is not None]
    preferred = crossroads(city) if rules.house.turf else ()
    sites = iter(spread(city, sum(place.site is None for place in places), taken, preferred))
    new: list[Location] = []
    for number, place in enumerate(places, made + 1):
        mission, name = rules.missions[place.kind], place.name
        if name or mission.place != "headquarters":
            name = unused(name or mission.name, (each.name for each in (*standing, *new)))
        site = next(sites) if place.site is None else place.site
        new.append(Location(f"l{number}", place.kind, name, site, place.table_map))
    return new


def additions(campaign: Campaign, places: Sequence[Place], rules: Rules) -> list[Location]:
    """Make locations of places that are added to a campaign under way."""
    return _locations(
        places, rules, campaign.city, campaign.locations.values(), campaign.locations_made
    )


def began(plan: CampaignPlan, uid: str) -> CampaignBegan:
    runners_for(len(plan.runners), 0)  # This refuses too few teams, or too many.
    seats = tuple(Seat(f"t{n}", f"Team {n}", r) for n, r in enumerate(plan.runners, 1))
    locations = _locations(plan.every_place, plan.rules, plan.city, (), 0)
    for at, seat in enumerate(seats):
        locations[at] = evolve(locations[at], owner=seat.id)
    name = valid_name(plan.name)
    return CampaignBegan(uid, name, seats, tuple(locations), plan.rules, plan.city)
