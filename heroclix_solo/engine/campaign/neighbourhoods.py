"""Cutting a city into neighbourhoods, and sharing them out among the teams. It is ours."""

from collections import Counter
from collections.abc import Sequence
from math import dist
from zlib import crc32

from heroclix_solo.engine.campaign.state import Campaign, Neighbourhood
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.city.geography import crossroads, farthest_sites, touching
from heroclix_solo.engine.records import evolve

FOR_EACH_TEAM = 4  # neighbourhoods
FEWEST = 10  # neighbourhoods in a city
DEALS = 40  # This many are tried, and the fairest is kept.

Holders = dict[str, str]  # the team of each neighbourhood


def shared_out(campaign: Campaign, luck: int) -> tuple[Neighbourhood, ...]:
    """Deal the turf, in one piece around each Headquarters and any location that has an owner."""
    areas = _cut(campaign)
    inside = {area.id: campaign.locations_in(area) for area in areas}
    start = {area: found[0].owner for area, found in inside.items() if found and found[0].owner}
    homes = [area for area in areas if any(map(campaign.is_headquarters, inside[area.id]))]

    def gap(held: Counter[str]) -> int:
        counts = [held[team.id] for team in campaign.standing]
        return max(counts) - min(counts)

    def unfairness(holders: Holders) -> tuple[int, int, int]:
        """Equal turf matters most, then equal locations, then no enemy beside a Headquarters."""
        places = Counter(team for area, team in holders.items() if inside[area])
        exposed = sum(holders[n] != holders[home.id] for home in homes for n in home.neighbours)
        return gap(Counter(holders.values())), gap(places), exposed

    best = min((_grown(areas, start, f"{luck}/{deal}") for deal in range(DEALS)), key=unfairness)
    return tuple(evolve(area, holder=best[area.id]) for area in areas)


def _grown(areas: Sequence[Neighbourhood], start: Holders, luck: str) -> Holders:
    """Let whoever has least take a free neighbourhood beside its own, until none is left."""
    holders, held = dict(start), Counter(start.values())
    while claims := [
        (holders[area.id], near)
        for area in areas
        if area.id in holders
        for near in area.neighbours
        if near not in holders
    ]:
        # A hash of the luck and the claim breaks ties.
        team, near = min(claims, key=lambda c: (held[c[0]], crc32(f"{luck}{c}".encode()) % 997))
        holders[near] = team
        held[team] += 1
    return holders


def _cut(campaign: Campaign) -> tuple[Neighbourhood, ...]:
    """Cut the city up. Each location has a neighbourhood to itself, unless it shares its site."""
    city = campaign.city
    taken = [location.site for location in campaign.locations.values()]
    centres = sorted(_centres(city, taken, max(FEWEST, FOR_EACH_TEAM * len(campaign.teams))))
    centre_of = _nearest_centres(city, centres)
    ids = {centre: f"n{number}" for number, centre in enumerate(centres, 1)}
    borders = {(centre_of[one], centre_of[other]) for one, other in touching(city)}
    return tuple(
        Neighbourhood(
            ids[centre],
            city.sites[centre].name,
            tuple(site for site in centre_of if centre_of[site] == centre),
            tuple(ids[near] for near in centres if near != centre and (centre, near) in borders),
            city.sites[centre].district,
        )
        for centre in centres
    )


def _centres(city: City, taken: Sequence[int], count: int) -> list[int]:
    """Choose sites far from each other, two to a district before any district has more."""
    centres, best = list(dict.fromkeys(taken)), crossroads(city)
    while len(centres) < min(count, len(city.sites)):
        had = Counter(city.sites[site].district for site in centres)
        free = [site for site in range(len(city.sites)) if site not in centres]
        free = [site for site in free if site in best] or free
        free = [site for site in free if had[city.sites[site].district] < 2] or free
        centres += farthest_sites(city, free, 1, avoid=centres)
    return centres


def _nearest_centres(city: City, centres: Sequence[int]) -> dict[int, int]:
    """Join every site to a centre through sites that it touches, in its own district if it can."""
    centre_of, pairs = {centre: centre for centre in centres}, sorted(touching(city))

    def remoteness(pair: tuple[int, int]) -> tuple[bool, float]:
        site, centre = city.sites[pair[0]], city.sites[centre_of[pair[1]]]
        return site.district != centre.district, dist(site.point, centre.point)

    while edge := [(site, to) for site, to in pairs if site not in centre_of and to in centre_of]:
        site, to = min(edge, key=remoteness)
        centre_of[site] = centre_of[to]
    return centre_of
