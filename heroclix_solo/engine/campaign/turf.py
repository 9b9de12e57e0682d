"""Turf: cutting the city up, what it pays, what changes hands, and each street's scenario. Ours."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import dist
from zlib import crc32

from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign.state import Campaign, Neighbourhood
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.city.geography import crossroads, farthest, touching
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import LUCK, Prompt, Roll, auto, by_lot, rolling
from heroclix_solo.engine.records import evolve

# A round's RP for each neighbourhood, at the book's scale.
RENT, BOROUGH_RENT = 2, 4
MOST_ATTACKS = 2  # on a team in one round
SIEGE = 2  # neighbourhoods beside a Headquarters that it takes to attack it
EACH, FEWEST = 4, 10  # neighbourhoods for a team, and for a city
DEALS = 40  # tried, of which the fairest is kept

Holders = dict[str, str]  # by neighbourhood


def whole_boroughs(turf: Iterable[Neighbourhood], team: str | None) -> list[str]:
    """Those of two neighbourhoods or more that the team holds."""
    holders: dict[str, list[str | None]] = {}
    for area in turf:
        holders.setdefault(area.borough, []).append(area.holder)
    return [name for name, held in holders.items() if name and held.count(team) == len(held) > 1]


def completes(campaign: Campaign, area: Neighbourhood, team: str | None) -> bool:
    """The team holds the rest of its borough."""
    rest = [each for each in campaign.turf if each.borough == area.borough and each.id != area.id]
    return bool(team and area.borough and rest) and all(each.holder == team for each in rest)


def rent(campaign: Campaign, team: str) -> int:
    whole = whole_boroughs(campaign.turf, team)
    held = campaign.turf_of(team)
    return campaign.scaled(sum(BOROUGH_RENT if area.borough in whole else RENT for area in held))


def underdogs(campaign: Campaign) -> list[str]:
    """They get a permit each round, or a run of defeats would leave them RP and no recruits."""
    held = {team.id: len(campaign.turf_of(team.id)) for team in campaign.standing}
    return [team for team, own in held.items() if own == min(held.values()) < max(held.values())]


def footholds(campaign: Campaign, area: Neighbourhood, team: str) -> list[Neighbourhood]:
    return [each for each in campaign.turf if each.holder == team and area.id in each.neighbours]


def is_home(campaign: Campaign, area: Neighbourhood) -> bool:
    return any(map(campaign.is_headquarters, campaign.locations_in(area)))


def short_of_a_siege(campaign: Campaign, home: Neighbourhood, team: str) -> int:
    """How many more neighbourhoods beside that Headquarters the team must take."""
    return max(0, min(SIEGE, len(home.neighbours)) - len(footholds(campaign, home, team)))


def counterattack(campaign: Campaign, home: Neighbourhood, attacker: str) -> list[Event]:
    """A Headquarters that holds out takes turf from its besiegers, until they are too few."""
    if not is_home(campaign, home) or short_of_a_siege(campaign, home, attacker):
        return []
    beside = [each for each in footholds(campaign, home, attacker) if not is_home(campaign, each)]
    return taking(campaign, beside[0], home.holder, "countered") if beside else []


def attacks_this_round(campaign: Campaign, team: str) -> int:
    return sum(when == campaign.round for _, when in campaign.teams[team].attacked_by)


def taking(
    campaign: Campaign, area: Neighbourhood, team: str | None, why: ev.Taking
) -> list[Event]:
    """It changes hands, and so does any location in it but a Headquarters."""
    borough = area.borough if completes(campaign, area, team) else ""
    events: list[Event] = [ev.TurfTaken(area.id, why, team, area.holder, borough)]
    for location in campaign.locations_in(area):
        if location.owner != team and not campaign.is_headquarters(location):
            how = "spoils" if why in ("founded", "countered") else why
            events.append(ev.LocationTaken(location.id, how, team, location.owner))
    return events


def new_home(campaign: Campaign) -> int | None:
    """The site for a team that starts again: on free turf if there is any, and far from foes."""
    homes = [each.site for each in campaign.locations.values() if campaign.is_headquarters(each)]
    free = [area for area in campaign.turf if not any(site in area.sites for site in homes)]
    free = [area for area in free if area.holder is None] or free
    free = [area for area in free if not campaign.locations_in(area)] or free
    if not free:
        return None
    points = [site.point for site in campaign.city.sites]
    return free[farthest([points[a.site] for a in free], 1, [points[s] for s in homes])[0]].site


def order_prompt(campaign: Campaign) -> Prompt | None:
    """Between missions: deals the turf, and keeps locations and scenarios in step with it."""
    if not campaign.house.turf:
        return auto(ev.TurfDealt()) if campaign.turf else None
    if not campaign.turf:
        return _dealing(campaign)
    streets = []
    for area in campaign.turf:
        inside = campaign.locations_in(area)
        if not inside:
            streets.append(area)
        elif campaign.is_headquarters(inside[0]) and inside[0].owner != area.holder:
            return auto(*taking(campaign, area, inside[0].owner, "founded"))
        elif area.scenario:
            return auto(ev.ScenarioDrawn(area.id))
        for location in inside:
            if location.owner != area.holder and not campaign.is_headquarters(location):
                return auto(ev.LocationTaken(location.id, "dealt", area.holder, location.owner))
    keys = street_scenarios(campaign)
    unset = [area for area in streets if area.scenario not in keys]
    return drawing(campaign, unset) if keys and unset else None


def loans_ending(campaign: Campaign) -> list[Event]:
    places = campaign.locations.values()
    return [ev.LoanEnded(each.id, each.owner) for each in places if each.owner and each.borrower]


def _dealing(campaign: Campaign) -> Prompt:
    def dealt(luck: int) -> list[Event]:
        return [*loans_ending(campaign), ev.TurfDealt(shared_out(campaign, luck))]

    return by_lot("deal", "Deal the neighbourhoods.", "turf", dealt)


def street_scenarios(campaign: Campaign) -> list[str]:
    """Those that any two teams can meet, which one with a boss is not."""
    scenarios = campaign.rules.charts.scenarios
    return [s.key for s in scenarios if not (s.attacker.marked_share or s.defender.marked_share)]


def drawing(campaign: Campaign, areas: list[Neighbourhood]) -> Prompt:
    """Each gets one that the map shows least of, so that the choice stays wide."""

    def drawn(luck: Dice) -> list[Event]:
        shown = Counter(area.scenario for area in campaign.turf)
        events: list[Event] = []
        for area, die in zip(areas, luck, strict=True):
            keys = [key for key in street_scenarios(campaign) if key != area.scenario]
            fewest = min(shown[key] for key in keys)
            rare = [key for key in keys if shown[key] == fewest]
            key = rare[die % len(rare)]
            events.append(ev.ScenarioDrawn(area.id, key))
            shown[key] += 1
        return events

    attacker = campaign.engagement.attacker if campaign.engagement else ""
    roll = Roll(f"{campaign.round}/{attacker}/scenario", len(areas), LUCK)
    return rolling("scenario", "Draw the scenarios.", roll, drawn)


def _cut(campaign: Campaign) -> tuple[Neighbourhood, ...]:
    """Held by nobody. Each location has one to itself, unless it shares its site."""
    city = campaign.city
    taken = [location.site for location in campaign.locations.values()]
    centres = sorted(_centres(city, taken, max(FEWEST, EACH * len(campaign.teams))))
    sites = _gathered(city, centres)
    ids = {site: f"n{n}" for n, centre in enumerate(centres, 1) for site in sites[centre]}
    borders = {(ids[a], ids[b]) for a, b in touching(city) if ids[a] != ids[b]}
    return tuple(
        Neighbourhood(
            ids[centre],
            city.sites[centre].name,
            tuple(sites[centre]),
            tuple(ids[other] for other in centres if (ids[centre], ids[other]) in borders),
            city.sites[centre].district,
        )
        for centre in centres
    )


def _centres(city: City, taken: Sequence[int], count: int) -> list[int]:
    """Far from each other, and two to a district before any district has more."""
    centres, best = list(dict.fromkeys(taken)), crossroads(city)
    while len(centres) < min(count, len(city.sites)):
        had = Counter(city.sites[site].district for site in centres)
        free = [site for site in range(len(city.sites)) if site not in centres]
        free = [site for site in free if site in best] or free
        free = [site for site in free if had[city.sites[site].district] < 2] or free
        points, avoid = ([city.sites[site].point for site in each] for each in (free, centres))
        centres.append(free[farthest(points, 1, avoid)[0]])
    return centres


def _gathered(city: City, centres: Sequence[int]) -> dict[int, list[int]]:
    """Every site joins a centre that it touches, of its own district if it can."""
    home, pairs = {centre: centre for centre in centres}, sorted(touching(city))

    def remoteness(pair: tuple[int, int]) -> tuple[bool, float]:
        site, centre = pair[0], home[pair[1]]
        abroad = city.sites[site].district != city.sites[centre].district
        return abroad, dist(city.sites[site].point, city.sites[centre].point)

    while edge := [(site, to) for site, to in pairs if site not in home and to in home]:
        site, to = min(edge, key=remoteness)
        home[site] = home[to]
    return {centre: [site for site in home if home[site] == centre] for centre in centres}


def shared_out(campaign: Campaign, luck: int) -> tuple[Neighbourhood, ...]:
    """In one piece around each Headquarters, and around any location that has an owner."""
    areas = _cut(campaign)
    inside = {area.id: campaign.locations_in(area) for area in areas}
    start = {each: found[0].owner for each, found in inside.items() if found and found[0].owner}
    teams = [team.id for team in campaign.standing]
    homes = [a for a in areas if any(map(campaign.is_headquarters, inside[a.id]))]

    def unfairness(holders: Holders) -> tuple[int, int, int]:
        held = Counter(holders.values())
        places = Counter(team for each, team in holders.items() if inside[each])
        exposed = sum(holders[n] != holders[home.id] for home in homes for n in home.neighbours)
        gaps = [max(c[t] for t in teams) - min(c[t] for t in teams) for c in (held, places)]
        return gaps[0], gaps[1], exposed

    best = min((_grown(areas, start, f"{luck}/{deal}") for deal in range(DEALS)), key=unfairness)
    return tuple(evolve(area, holder=best[area.id]) for area in areas)


def _grown(areas: Sequence[Neighbourhood], start: Holders, luck: str) -> Holders:
    """Whoever has least takes a free neighbourhood beside its own, until none is left."""
    holders, held = dict(start), Counter(start.values())
    while edge := [
        (holders[area.id], near)
        for area in areas
        if area.id in holders
        for near in area.neighbours
        if near not in holders
    ]:
        team, near = min(
            edge, key=lambda each: (held[each[0]], crc32(f"{luck}{each}".encode()) % 997)
        )
        holders[near] = team
        held[team] += 1
    return holders
