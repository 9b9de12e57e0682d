"""The player's corrections, and changes to the house rules and to who runs a team."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product

from attrs import evolve

from heroclix_solo.engine.battle.changes import renaming
from heroclix_solo.engine.battle.charts import TEMPERAMENTS
from heroclix_solo.engine.campaign import captives, ending, forces, house, opening, turf
from heroclix_solo.engine.campaign.events.histories import FavoursDealt, HistoryCorrected
from heroclix_solo.engine.campaign.events.members import (
    ConditionChanged,
    MemberChanged,
    MemberLeft,
    Pardoned,
)
from heroclix_solo.engine.campaign.events.places import LocationAdded, LocationEdited
from heroclix_solo.engine.campaign.events.rounds import HouseRuleChanged, RulesReplaced
from heroclix_solo.engine.campaign.events.teams import PointsChanged, RunnerChanged
from heroclix_solo.engine.campaign.events.turf import TableMapNoted
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.recruiting import offer_menu
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Campaign, Location, Member, Neighbourhood, Team
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Move, gives, one_of
from heroclix_solo.engine.text import LONGEST_NAME, identity, one_line, valid_name, whole_number

BUSY = "finish the mission or question under way first"


def referee_menus(campaign: Campaign, catalogue: Catalogue) -> list[Menu]:
    def menu(verb: str, title: str, choices: Callable[[Campaign], Iterable[Choice]]) -> Menu:
        return Menu(verb, title, partial(choices, campaign), listed=False)

    rivals = {team.id: team.name for team in campaign.teams.values() if team.runner}
    # A battle or a question may depend on what these change, so they wait until it is over.
    structural = [
        menu("set-state", "Correct a member's state", _states),
        menu("set-cost", "Correct a member's cost", _costs),
        menu("set-leadership", "Correct a member's Leadership", _leaderships),
        menu("set-identity", "Correct who a super is", _identities),
        *(menu(*each) for each in _HISTORY_MENUS if campaign.house.histories),
        *(_enlisting(Market(campaign, team, catalogue)) for team in campaign.standing),
        menu("pardon", "Let a lost super be recruited again", _pardons),
        menu("set-owner", "Correct a location's owner", _owners),
        menu("add-location", "Add a location", _new_locations),
        menu("house", "Change a house rule", _house_rules),
        ending.finish_menu(campaign, listed=False),
    ]
    return [
        _names(campaign),
        menu("set-rp", "Correct a team's RP", _points),
        one_of("take-over", "Take over a team", rivals, RunnerChanged, listed=False),
        menu("hand-back", "Hand a team to the app", _handovers),
        menu("move-location", "Move a location", _sites),
        menu("set-map", "Note a place's table map", _table_maps),
        *(map(_barred, structural) if campaign.engagement or campaign.question else structural),
    ]


def _barred(menu: Menu) -> Menu:
    """Bar every choice of the menu, as the campaign is busy."""
    return evolve(menu, choices=lambda: (evolve(c, barred=BUSY) for c in menu.choices()), find=None)


def _members(campaign: Campaign) -> list[tuple[Team, Member, str]]:
    """List every member, with its team and its label in a menu."""
    return [(team, m, f"{m.figure.label} of {team.name}") for team, m in campaign.members()]


def _names(campaign: Campaign) -> Menu:
    teams = {team.id: team.name for team in campaign.teams.values()}
    members = {member.id: member.figure.name for _, member in campaign.members()}
    places = {each: campaign.label(place) for each, place in campaign.locations.items()}
    return renaming({"campaign": campaign.name} | teams | members | places, teams)


def _points(campaign: Campaign) -> Iterator[Choice]:
    def act(team: Team, words: Move) -> list[Event]:
        amount = whole_number(" ".join(words), "RP") - team.rp
        return [PointsChanged(team.id, amount, "correction")]

    for team in campaign.standing:
        move, detail = f"set-rp {team.id}", f"now {team.rp}"
        yield Choice(move, team.name, partial(act, team), "number", detail=detail)


def _states(campaign: Campaign) -> Iterator[Choice]:
    freezers = [each for each in campaign.locations.values() if campaign.mission_at(each).freezes]
    for team, member, label in _members(campaign):
        who = (team.id, member.id)
        states: dict[str, Event] = {
            "fit": ConditionChanged(*who),
            "wounded": ConditionChanged(*who, (campaign.round, campaign.round + 1)),
            "quit": MemberLeft(*who, "quit"),
            "dismissed": MemberLeft(*who, "dismissed"),
            "eliminated": MemberLeft(*who, "eliminated"),
        }
        if freezers:
            freezer = campaign.freezer_of(team.id) or freezers[0]
            states["frozen"] = ConditionChanged(*who, frozen_at=freezer.id)
        if campaign.house.histories and (foes := campaign.opponents(team)):
            captor = forces.grudge(team, [foe.id for foe in foes]) or foes[0].id
            states["captured"] = captives.capture(campaign, team, member, captor)
        for state, event in states.items():
            yield Choice(f"set-state {member.id} {state}", f"{label}: {state}", gives(event))


def _costs(campaign: Campaign) -> Iterator[Choice]:
    def act(team: Team, member: Member, words: Move) -> list[Event]:
        figure = evolve(member.figure, points=whole_number(" ".join(words), "A cost"))
        return [MemberChanged(team.id, figure, member.identity, member.source, "cost")]

    for team, member, label in _members(campaign):
        move, detail = f"set-cost {member.id}", f"now {member.figure.cost}"
        yield Choice(move, label, partial(act, team, member), "number", detail=detail)


def _leaderships(campaign: Campaign) -> Iterator[Choice]:
    for team, member, label in _members(campaign):
        figure = evolve(member.figure, leadership=not member.figure.leadership)
        changed = MemberChanged(team.id, figure, member.identity, member.source, "leadership")
        detail = "gains it" if figure.leadership else "loses it"
        yield Choice(f"set-leadership {figure.id}", label, gives(changed), detail=detail)


def _identities(campaign: Campaign) -> Iterator[Choice]:
    def act(team: Team, member: Member, words: Move) -> list[Event]:
        who = identity(valid_name(" ".join(words)))
        return [MemberChanged(team.id, member.figure, who, member.source, "identity")]

    for team, member, label in _members(campaign):
        if not member.figure.staff:
            move = f"set-identity {member.id}"
            yield Choice(move, label, partial(act, team, member), "text")


def _experience(campaign: Campaign) -> Iterator[Choice]:
    def act(member: Member, words: Move) -> list[Event]:
        experience = whole_number(" ".join(words), "Experience")
        return [HistoryCorrected(member.id, evolve(member.figure.history, experience=experience))]

    for _, member, label in _members(campaign):
        move, detail = f"set-experience {member.id}", f"now {member.figure.history.experience}"
        yield Choice(move, label, partial(act, member), "number", detail=detail)


def _traits(kind: str, campaign: Campaign) -> Iterator[Choice]:
    """Offer to give each member any edge or scar that it lacks, or to take one that it has."""
    is_edge = kind == "edge"
    rows = campaign.rules.edges if is_edge else campaign.rules.scars
    for _, member, label in _members(campaign):
        old = member.figure.history
        own = {each.key: each for each in (old.edges if is_edge else old.scars)}
        for key, trait in ({each.key: each for each in rows} | own).items():
            others = tuple(each for each in own.values() if each.key != key)
            traits = others if key in own else (*others, trait)
            new = evolve(old, edges=traits) if is_edge else evolve(old, scars=traits)
            move, act = f"set-{kind} {member.id} {key}", gives(HistoryCorrected(member.id, new))
            detail = "loses it" if key in own else "gains it"
            yield Choice(move, f"{label}: {trait.name}", act, detail=detail)


def _grudges(campaign: Campaign) -> Iterator[Choice]:
    for team, member, label in _members(campaign):
        foes = {m.id: m.figure.label for side, m in campaign.members() if side is not team}
        for foe, name in (foes | {"none": ""}).items():
            corrected = HistoryCorrected(member.id, evolve(member.figure.history, grudge=name))
            move = f"set-grudge {member.id} {foe}"
            yield Choice(move, f"{label}: {name or 'nobody'}", gives(corrected))


def _favours(campaign: Campaign) -> Iterator[Choice]:
    for area, favour in product(campaign.turf, campaign.rules.favours):
        act = gives(FavoursDealt({area.id: favour}))
        yield Choice(f"set-favour {area.id} {favour.key}", f"{area.name}: {favour.name}", act)


_HISTORY_MENUS: list[tuple[str, str, Callable[[Campaign], Iterable[Choice]]]] = [
    ("set-experience", "Correct a member's experience", _experience),
    ("set-edge", "Correct a member's edges", partial(_traits, "edge")),
    ("set-scar", "Correct a member's scar", partial(_traits, "scar")),
    ("set-grudge", "Correct a member's grudge", _grudges),
    ("set-favour", "Correct a neighbourhood's favour", _favours),
]


def _enlisting(market: Market) -> Menu:
    title = f"Put a figure on {market.team.name}, free"
    verb = f"enlist {market.team.id}"
    menu = offer_menu(market, verb, title, market.why_not_joining, lambda o: [market.recruited(o)])
    return evolve(menu, verb="enlist", listed=False)


def _pardons(campaign: Campaign) -> Iterator[Choice]:
    for who, name in campaign.gone.items():
        yield Choice(f"pardon {who}", name, gives(Pardoned(who, name)))


def _owners(campaign: Campaign) -> Iterator[Choice]:
    """Offer each place to each team. With turf, a location goes only with its neighbourhood."""
    owners = [*((team.id, team.name) for team in campaign.standing), (None, "nobody")]
    places: Iterable[Location | Neighbourhood] = (
        [area for area in campaign.turf if not turf.is_home(campaign, area)]
        if campaign.turf
        else [each for each in campaign.locations.values() if not campaign.is_headquarters(each)]
    )
    for place, (team, name) in product(places, owners):
        act = gives(*turf.taking(campaign, place, team, "correction"))
        yield Choice(f"set-owner {place.id} {team or 'none'}", f"{place.name}: {name}", act)


def _new_locations(campaign: Campaign) -> Iterator[Choice]:
    def act(kind: str, _: Move) -> list[Event]:
        (location,) = opening.additions(campaign, [opening.Place(kind)], campaign.rules)
        return [LocationAdded(location)]

    for kind in opening.location_kinds(campaign.rules):
        yield Choice(f"add-location {kind}", campaign.rules.missions[kind].name, partial(act, kind))


def _sites(campaign: Campaign) -> Iterator[Choice]:
    taken = {place.site for place in campaign.locations.values()}
    for place in campaign.locations.values():
        # With turf, it stays within its neighbourhood.
        near = next((area.sites for area in campaign.turf if place.site in area.sites), None)
        for at, site in enumerate(campaign.city.sites):
            if at not in taken and (near is None or at in near):
                act = gives(LocationEdited(place.id, at, place.table_map))
                label = f"{campaign.label(place)}: {site.name}"
                yield Choice(f"move-location {place.id} {at + 1}", label, act)


def _table_maps(campaign: Campaign) -> Iterator[Choice]:
    def act(place: Location | Neighbourhood, words: Move) -> list[Event]:
        name = one_line(" ".join(words))[:LONGEST_NAME]
        if isinstance(place, Location):
            return [LocationEdited(place.id, place.site, name)]
        return [TableMapNoted(place.id, name)]

    places: list[Location | Neighbourhood] = [*campaign.locations.values(), *campaign.turf]
    for place in places:
        label = campaign.label(place) if isinstance(place, Location) else place.name
        move = f"set-map {place.id}"
        yield Choice(move, label, partial(act, place), "text", detail=place.table_map)


def _handovers(campaign: Campaign) -> Iterator[Choice]:
    for team in campaign.teams.values():
        for runner in (each for each in TEMPERAMENTS if each != team.runner):
            act = gives(RunnerChanged(team.id, runner))
            yield Choice(f"hand-back {team.id} {runner}", f"{team.name}, run as {runner}", act)


def _house_rules(campaign: Campaign) -> Iterator[Choice]:
    def act(key: str, words: Move) -> list[Event]:
        new = campaign.house.changed(key, " ".join(words))
        changed = HouseRuleChanged(house.HOUSE_RULES[key].label, new.shown(key), new)
        return [changed, *_newly_in_play(campaign, evolve(campaign.rules, house=new))]

    for key, setting in house.HOUSE_RULES.items():
        detail = f"now {campaign.house.shown(key)}"
        yield Choice(f"house {key}", setting.label, partial(act, key), "text", detail=detail)


def replacing_rules(campaign: Campaign, rules: Rules, source: str) -> Sequence[Event]:
    if campaign.engagement or campaign.question:
        raise Refused(f"The rules cannot change now: {BUSY}.")
    return [RulesReplaced(source, rules), *_newly_in_play(campaign, rules)]


def _newly_in_play(campaign: Campaign, rules: Rules) -> list[Event]:
    """Add one empty location of each kind that the new rules let in."""
    known = opening.location_kinds(campaign.rules) + [p.kind for p in campaign.locations.values()]
    places = [opening.Place(kind) for kind in opening.location_kinds(rules) if kind not in known]
    return list(map(LocationAdded, opening.additions(campaign, places, rules)))
