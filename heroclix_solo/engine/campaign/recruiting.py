"""Recruiting [3.7], permits, and typing a figure into the collection."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from math import inf
from operator import itemgetter

from heroclix_solo.engine.builder.themes import distance, loyalties_of, main_theme
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign import leaders
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.rules import PermitKind
from heroclix_solo.engine.campaign.state import MOST_LEADERSHIP, SIDEKICK, Campaign, Team
from heroclix_solo.engine.catalogue import Offer, including, typed_entry
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import MOST_COPIES
from heroclix_solo.engine.prompts import (
    Choice,
    Menu,
    Move,
    Prompt,
    auto,
    choosing,
    gives,
    one_of,
    single,
)
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted

STAFF_PLACE = 4  # RP for each figure on a staff permit, at the book's scale
# Against one step away from a team's theme.
PRICE_WEIGHT, HEIR_WEIGHT = 4, 1.5


def offer_menu(
    market: Market,
    verb: str,
    title: str,
    bar: Callable[[Offer], str | None],
    act: Callable[[Offer], Sequence[Event]],
    shown: Callable[[Offer], bool] = lambda _: True,
    folded: bool = False,
) -> Menu:
    """A choice for each figure of the collection that is `shown`."""

    def choice(offer: Offer) -> Choice:
        move, barred = f"{verb} {offer.id}", bar(offer)
        detail = f"{offer.staff} staff" if offer.staff else ""
        return Choice(move, offer.label, lambda _: act(offer), None, barred, detail, "", offer.id)

    def choices(offers: Iterable[Offer | None]) -> Iterator[Choice]:
        return (choice(offer) for offer in offers if offer and shown(offer))

    def find(move: Move) -> Iterator[Choice]:
        return choices([market.catalogue.offers.get(move[-1])])

    return Menu(verb, title, lambda: choices(market.offers), find, folded=folded)


def draft_menu(market: Market, title: str, shown: Callable[[Offer], bool], *then: Event) -> Menu:
    """Buying with no permit."""
    return offer_menu(
        market, "recruit", title, market.why_not, lambda o: [*market.hire(o), *then], shown
    )


def permit_needed(team: Team, offer: Offer) -> PermitKind | None:
    """A team with no leader buys one without a permit."""
    if offer.entry.leadership and team.leader is None:
        return None
    return "staff" if offer.staff else "super"


def why_not_recruit(market: Market, offer: Offer) -> str | None:
    kind = permit_needed(market.team, offer)
    unpermitted = kind and market.team.permit(kind) is None
    permit = f"takes a {kind} permit" if unpermitted else None
    return market.why_not_free(offer) or permit or market.why_not(offer)


def may_recruit(team: Team) -> bool:
    return bool(team.permits) or team.leader is None


def recruit_menus(market: Market, folded: bool = False) -> list[Menu]:
    """What is open to a team between battles."""
    team = market.team
    if not may_recruit(team):
        return []
    recruit = offer_menu(
        market,
        "recruit",
        "Recruit",
        lambda offer: why_not_recruit(market, offer),
        lambda offer: market.hire(offer, permit_needed(team, offer)),
        folded=folded,
    )
    # In a sized campaign, which is short, a leader that it cannot pay for is none.
    bar = market.why_not if market.campaign.house.size else market.why_not_joining
    stranded = team.leader is None and not any(
        offer.entry.leadership and not bar(offer) for offer in market.offers
    )
    return [recruit, *(honorary_menus(market) if stranded else []), add_menu(market)]


def honorary_menus(market: Market) -> list[Menu]:
    """With no leader to be had, any super may lead. It gives no Order bonus."""
    team = market.team

    def named(figure: str) -> Event:
        return ev.LeaderNamed(team.id, figure, "honorary")

    def hired(offer: Offer) -> list[Event]:
        return [*market.hire(offer), named(market.campaign.new_figure_id)]

    supers = {m.figure.id: m.figure.label for m in team.active if not m.figure.staff}
    title = "Hire an honorary leader"
    return [
        one_of("promote", "Make a member honorary leader", supers, named, folded=True),
        offer_menu(market, "honorary", title, market.why_not, hired, lambda o: not o.staff, True),
    ]


def add_menu(market: Market) -> Menu:
    def add(words: Move) -> list[Event]:
        new = typed_entry(words)
        owned = [entry for entry in market.catalogue.entries if entry.key == new.key]
        copies = min(MOST_COPIES, new.copies + sum(entry.copies for entry in owned))
        return [ev.FigureAdded(including(owned, [evolve(new, copies=copies)])[0])]

    return single(Choice("add", "Add a figure to the collection", add, takes="text"))


def marking_menu(market: Market) -> Menu:
    """For a collection that does not say who has Leadership."""

    def marked(offer: Offer) -> list[Event]:
        return [ev.FigureAdded(evolve(offer.entry, leadership=True))]

    def unmarked(offer: Offer) -> bool:
        return not (offer.staff or offer.entry.leadership)

    title = "Mark a figure that you own as having Leadership"
    return offer_menu(
        market, "mark-leader", title, market.why_not_free, marked, unmarked, folded=True
    )


def best_fit(market: Market, rp: int, leading: bool = False) -> Offer | None:
    """In a sized campaign: a super on the team's theme, at the usual cost or more."""
    if not market.campaign.house.size:
        return None
    team, usual = market.team, max(1, market.campaign.usual_cost)
    theme = main_theme([member.figure for member in team.active])
    aim = rp / max(1, round(rp / usual))
    if not market.campaign.drafting:  # permits are scarce by then, so spare RP buy a bigger figure
        aim = max(aim, min(rp / 2, market.largest_suited))
    remoteness = cache(lambda looks: distance(looks, theme))

    most = min(rp, market.largest_suited)
    bonus = HEIR_WEIGHT if len(team.leadership) < MOST_LEADERSHIP else 0
    priced = [
        (PRICE_WEIGHT * abs(o.points / aim - 1), o)
        for o in market.offers
        if o.points and o.points <= most and not o.staff and (o.entry.leadership or not leading)
    ]
    best, least = None, inf
    for flaws, offer in sorted(priced, key=itemgetter(0)):
        if flaws - bonus >= least:  # so a large collection is not gone through
            break
        flaws += remoteness(loyalties_of(offer.entry, None)) - (
            bonus if offer.entry.leadership else 0
        )
        if flaws < least and not market.why_not_joining(offer):
            best, least = offer, flaws
    return best


def unusable_permit_prompt(market: Market) -> Prompt | None:
    """In a sized campaign, a staff permit with no staff to spend it on becomes RP."""
    campaign, team = market.campaign, market.team
    places = sum(permit.count for permit in team.permits if permit.kind == "staff")
    if not (places and campaign.house.size):
        return None
    if any(offer.staff and not market.why_not_joining(offer) for offer in market.offers):
        return None
    paid = ev.PointsChanged(team.id, campaign.scaled(places * STAFF_PLACE), "permit")
    return auto(ev.StaffPermitSold(team.id), paid)


def grant(campaign: Campaign, team: str, kind: PermitKind | None, count: int) -> list[Event]:
    until = campaign.round + 1 if campaign.house.permits_last == "next_round" else None
    return [ev.PermitGranted(team, kind, count, until)] if kind else []


def permit_text(kind: PermitKind, count: int) -> str:
    return counted(count, "super") if kind == "super" else f"{count} staff"


def recruiting_prompt(market: Market, *others: Menu) -> Prompt:
    team = market.team
    brief = any(permit.until is None for permit in team.permits)
    lapsed = [ev.PermitsLapsed(team.id)] if brief else []
    done = Choice("done", "Done recruiting", gives(*lapsed, ev.RecruitingEnded(team.id)))
    places = Counter[PermitKind]()
    for permit in team.permits:
        if permit.kind == "super" or team.staff != SIDEKICK:
            places[permit.kind] += permit.count
    rights = [permit_text(kind, count) for kind, count in places.items()]
    if team.leader is None:
        rights.append("a leader")
    if any(menu.verb == "keep" for menu in others):
        rights.append("one of its hired help")
    right = f"may recruit {' and '.join(rights)}" if rights else "has no permit left"
    ending = any(p.until == market.campaign.round and p.kind in places for p in team.permits)
    text = f"{team.name} {right}, with {team.rp} RP."
    text += " A permit ends with this round." if ending else ""
    text += leaders.warning(market.campaign, team)
    best = _best_buy(market) if market.campaign.house.size and not team.runner else None
    menus, default = (*recruit_menus(market), *others), ("recruit", best.id) if best else done.move
    return choosing("recruit", text, done, *menus, default=default, team=team.id)


def _best_buy(market: Market) -> Offer | None:
    """A sized campaign is too short to save up, so its default is to spend."""
    team = market.team
    if team.leader is None:
        return best_fit(market, team.rp, leading=True)
    if team.permit("super") and (best := best_fit(market, team.rp)):
        return best
    staff = (o for o in market.offers if o.staff and not why_not_recruit(market, o))
    return max(filter(market.suits, staff), key=lambda offer: offer.points or 0, default=None)
