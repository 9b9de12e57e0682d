"""Recruiting [3.7], permits, and typing a figure into the collection."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from heroclix_solo.engine.builder.themes import distance, loyalties_of, main_theme
from heroclix_solo.engine.campaign import leaders
from heroclix_solo.engine.campaign.events.rounds import FigureAdded
from heroclix_solo.engine.campaign.events.teams import (
    LeaderNamed,
    PermitGranted,
    PermitsLapsed,
    PointsChanged,
    RecruitingEnded,
)
from heroclix_solo.engine.campaign.events.turf import StaffPermitSold
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.rules import PermitKind
from heroclix_solo.engine.campaign.state import SIDEKICK, Campaign, Team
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
from heroclix_solo.engine.text import counted, listing

STAFF_PLACE = 4  # An unusable staff permit pays this many RP a figure, at the book's scale.
# `best_fit` counts these in steps away from the team's theme.
PRICE_WEIGHT = 4  # against a figure that costs twice what the team aims to spend
HEIR_WEIGHT = 1.5  # in favour of Leadership


def offer_menu(
    market: Market,
    verb: str,
    title: str,
    bar: Callable[[Offer], str | None],
    act: Callable[[Offer], Sequence[Event]],
    shown: Callable[[Offer], bool] = lambda _: True,
    folded: bool = False,
) -> Menu:
    """Make a menu with a choice for each figure of the collection that is `shown`."""

    def choice(offer: Offer) -> Choice:
        return Choice(
            f"{verb} {offer.id}",
            offer.label,
            lambda _: act(offer),
            barred=bar(offer),
            detail=f"{offer.staff} staff" if offer.staff else "",
            subject=offer.id,
        )

    def choices(offers: Iterable[Offer | None]) -> Iterator[Choice]:
        return (choice(offer) for offer in offers if offer and shown(offer))

    def find(move: Move) -> Iterator[Choice]:
        return choices([market.catalogue.offers.get(move[-1])])

    return Menu(verb, title, lambda: choices(market.offers), find, folded=folded)


def draft_menu(market: Market, title: str, shown: Callable[[Offer], bool], *then: Event) -> Menu:
    """Make a menu for buying with no permit. The events in `then` follow each purchase."""
    return offer_menu(
        market, "recruit", title, market.why_not, lambda o: [*market.hire(o), *then], shown
    )


def permit_needed(team: Team, offer: Offer) -> PermitKind | None:
    """Return the kind of permit that the offer takes. A leaderless team's leader takes none."""
    if offer.entry.leadership and team.leader is None:
        return None
    return "staff" if offer.staff else "super"


def why_not_recruit(market: Market, offer: Offer) -> str | None:
    if reason := market.why_not_free(offer):
        return reason
    kind = permit_needed(market.team, offer)
    if kind and market.team.permit(kind) is None:
        return f"takes a {kind} permit"
    return market.why_not(offer)


def may_recruit(team: Team) -> bool:
    return bool(team.permits) or team.leader is None


def recruit_menus(market: Market, folded: bool = False) -> list[Menu]:
    """List the ways in which the team may recruit between battles."""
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
    # By the book a team saves up for a real leader. A sized campaign is too short for that.
    bar = market.why_not if market.campaign.house.size else market.why_not_joining
    stranded = team.leader is None and not any(
        offer.entry.leadership and not bar(offer) for offer in market.offers
    )
    return [recruit, *(honorary_menus(market) if stranded else []), add_menu(market)]


def honorary_menus(market: Market) -> list[Menu]:
    """Offer any super as a leader, when no real one is to be had. It gives no Order bonus."""
    team = market.team

    def named(figure: str) -> Event:
        return LeaderNamed(team.id, figure, "honorary")

    def hired(offer: Offer) -> list[Event]:
        return [*market.hire(offer), named(market.campaign.new_figure_id)]

    supers = {figure.id: figure.label for figure in team.figures if not figure.staff}
    title = "Hire an honorary leader"
    return [
        one_of("promote", "Make a member honorary leader", supers, named, folded=True),
        offer_menu(
            market, "honorary", title, market.why_not, hired, lambda o: not o.staff, folded=True
        ),
    ]


def add_menu(market: Market) -> Menu:
    """Let the player type in a figure, or more copies of one that is owned."""

    def add(words: Move) -> list[Event]:
        new = typed_entry(words)
        owned = [entry for entry in market.catalogue.entries if entry.key == new.key]
        copies = min(MOST_COPIES, new.copies + sum(entry.copies for entry in owned))
        return [FigureAdded(including(owned, [evolve(new, copies=copies)])[0])]

    return single(Choice("add", "Add a figure to the collection", add, takes="text"))


def marking_menu(market: Market) -> Menu:
    """Let the player say who has Leadership, where the collection does not."""

    def marked(offer: Offer) -> list[Event]:
        return [FigureAdded(evolve(offer.entry, leadership=True))]

    def unmarked(offer: Offer) -> bool:
        return not (offer.staff or offer.entry.leadership)

    title = "Mark a figure that you own as having Leadership"
    return offer_menu(
        market, "mark-leader", title, market.why_not_free, marked, unmarked, folded=True
    )


def best_fit(market: Market, rp: int, leading: bool = False) -> Offer | None:
    """Pick a super on the team's theme, at about the usual cost. It takes a battle size."""
    campaign, team = market.campaign, market.team
    if not campaign.house.size:
        return None
    most = min(rp, market.largest_suited)
    aim = rp / max(1, round(rp / max(1, campaign.usual_cost)))  # This shares the RP out evenly.
    if not campaign.drafting:  # Permits are scarce by then, so spare RP buy a bigger figure.
        aim = max(aim, min(rp / 2, most))
    theme = main_theme(team.figures)

    def flaws(offer: Offer) -> tuple[float, float]:
        off_price = PRICE_WEIGHT * abs(offer.cost / aim - 1)
        off_theme = distance(loyalties_of(offer.entry, None), theme)
        return off_price + off_theme - (HEIR_WEIGHT if offer.entry.leadership else 0), off_price

    supers = (offer for offer in market.offers if 0 < offer.cost <= most and not offer.staff)
    wanted = (offer for offer in supers if offer.entry.leadership or not leading)
    if not leading and any(m.frozen and m.figure.leadership for m in team.members.values()):
        # Another figure with Leadership would leave that one in the ice for good.
        wanted = (offer for offer in wanted if not offer.entry.leadership)
    return min(market.joinable(wanted), key=flaws, default=None)


def unusable_permit_prompt(market: Market) -> Prompt | None:
    """With a battle size, turn a staff permit into RP if there are no staff to buy."""
    campaign, team = market.campaign, market.team
    places = team.permitted("staff")
    if not (places and campaign.house.size):
        return None
    if any(market.joinable(offer for offer in market.offers if offer.staff)):
        return None
    paid = PointsChanged(team.id, campaign.scaled(places * STAFF_PLACE), "permit")
    return auto(StaffPermitSold(team.id), paid)


def grant(campaign: Campaign, team: str, kind: PermitKind | None, count: int) -> list[Event]:
    until = campaign.round + 1 if campaign.house.permits_last == "next_round" else None
    return [PermitGranted(team, kind, count, until)] if kind else []


def permit_text(kind: PermitKind, count: int) -> str:
    return counted(count, "super") if kind == "super" else f"{count} staff"


def recruiting_prompt(market: Market, *others: Menu) -> Prompt:
    campaign, team = market.campaign, market.team
    lapses_now = any(permit.until is None for permit in team.permits)
    lapsed = [PermitsLapsed(team.id)] if lapses_now else []
    done = Choice("done", "Done recruiting", gives(*lapsed, RecruitingEnded(team.id)))
    usable = [p for p in team.permits if p.kind == "super" or team.staff != SIDEKICK]
    rights = [permit_text(kind, team.permitted(kind)) for kind in sorted({p.kind for p in usable})]
    if team.leader is None:
        rights.append("a leader")
    if any(menu.verb == "keep" for menu in others):
        rights.append("one of its hired help")
    right = f"may recruit {listing(rights)}" if rights else "has no permit left"
    text = f"{team.name} {right}, with {team.rp} RP."
    if any(permit.until == campaign.round for permit in usable):
        text += " A permit ends with this round."
    text += leaders.warning(campaign, team)
    best = _best_buy(market) if campaign.house.size and not team.runner else None
    default = ("recruit", best.id) if best else done.move
    menus = (*recruit_menus(market), *others)
    return choosing("recruit", text, done, *menus, default=default, team=team.id)


def _best_buy(market: Market) -> Offer | None:
    """Suggest a recruit. A campaign with a battle size is too short to save up in."""
    team = market.team
    if team.leader is None:
        return best_fit(market, team.rp, leading=True)
    if team.permit("super") and (best := best_fit(market, team.rp)):
        return best
    staff = (o for o in market.offers if o.staff and not why_not_recruit(market, o))
    return max(filter(market.suits, staff), key=lambda offer: offer.cost, default=None)
