"""Changing a campaign's plan during setup. A place goes by its index in `Plan.every_place`."""

from collections.abc import Sequence

from heroclix_solo.engine.battle.charts import Temperament
from heroclix_solo.engine.campaign.opening import CampaignPlan, Place, began, location_kinds
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.records import evolve


def preview(plan: CampaignPlan) -> Campaign:
    """Return the campaign as it would begin. Its locations are in the order of the places."""
    return began(plan, "").begin()


def with_runner(plan: CampaignPlan, at: int, runner: Temperament | None) -> CampaignPlan:
    """Say who runs the team at that index. One past the last adds a team."""
    return evolve(plan, runners=(*plan.runners[:at], runner, *plan.runners[at + 1 :]))


def without_team(plan: CampaignPlan, at: int) -> CampaignPlan:
    """Remove a team, and its Headquarters with it."""
    runners = (*plan.runners[:at], *plan.runners[at + 1 :])
    return evolve(plan, runners=runners, homes=(*plan.homes[:at], *plan.homes[at + 1 :]))


def with_rules(plan: CampaignPlan, rules: Rules) -> CampaignPlan:
    """Change the rules. Places that the player has laid out stay, if the new rules have them."""
    places, had, kinds = plan.places, location_kinds(plan.rules), location_kinds(rules)
    if places is not None:
        kept = (place for place in places if place.kind in kinds)
        places = (*kept, *(Place(kind) for kind in kinds if kind not in had))
    return evolve(plan, rules=rules, places=places)


def with_city(plan: CampaignPlan, city: City) -> CampaignPlan:
    """Change the city. The sites belonged to the old one, so new ones are found."""
    places = [evolve(place, site=None) for place in plan.every_place]
    return _with_places(evolve(plan, city=city), places)


def with_place(plan: CampaignPlan, kind: str) -> CampaignPlan:
    return _with_places(plan, [*_pinned(plan), Place(kind)])


def without_place(plan: CampaignPlan, at: int) -> CampaignPlan:
    """Remove a place. It must not be a Headquarters, which goes only with its team."""
    return _with_places(plan, [place for n, place in enumerate(_pinned(plan)) if n != at])


def named(plan: CampaignPlan, at: int, name: str) -> CampaignPlan:
    return _replaced(plan, at, evolve(plan.every_place[at], name=name))


def with_table_map(plan: CampaignPlan, at: int, table_map: str) -> CampaignPlan:
    return _replaced(plan, at, evolve(plan.every_place[at], table_map=table_map))


def moved(plan: CampaignPlan, at: int, site: int) -> CampaignPlan:
    """Move a place to a site. The others stay, but for one already there, which swaps."""
    places = _pinned(plan)
    places = [evolve(p, site=places[at].site) if p.site == site else p for p in places]
    places[at] = evolve(places[at], site=site)
    return _with_places(plan, places)


def _pinned(plan: CampaignPlan) -> list[Place]:
    """List the places, each at the site found for it, so that a change to one shifts no other."""
    pairs = zip(plan.every_place, preview(plan).locations.values(), strict=True)
    return [evolve(place, site=location.site) for place, location in pairs]


def _replaced(plan: CampaignPlan, at: int, place: Place) -> CampaignPlan:
    places = plan.every_place
    return _with_places(plan, [*places[:at], place, *places[at + 1 :]])


def _with_places(plan: CampaignPlan, places: Sequence[Place]) -> CampaignPlan:
    teams = len(plan.runners)
    return evolve(plan, homes=tuple(places[:teams]), places=tuple(places[teams:]))
