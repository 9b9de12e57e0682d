"""Our ways to found a team when there is a battle size: a draft, a pasted roster or the builder."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from statistics import median

from heroclix_solo.engine.battle.forces import typed_roster
from heroclix_solo.engine.builder.battles import STEP, suggested_size
from heroclix_solo.engine.builder.pool import FEWEST, Pool, Wanted
from heroclix_solo.engine.campaign import sizes
from heroclix_solo.engine.campaign.events.base import InCampaign
from heroclix_solo.engine.campaign.events.rounds import FigureAdded, PhaseBegan, TeamFinished
from heroclix_solo.engine.campaign.events.teams import PointsChanged, StaffChosen
from heroclix_solo.engine.campaign.events.turf import DraftLeft, SideTaken, Sized
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.recruiting import add_menu, best_fit, draft_menu
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.catalogue import Catalogue, Offer, including
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Alignment, Entry
from heroclix_solo.engine.prompts import Choice, Menu, Move, Prompt, auto, choosing, gives
from heroclix_solo.engine.text import counted

SHARE_IN_PLAY = 2 / 3  # The teams start with this share of the collection at most.
TYPED_SIZE = 200  # This is the size of a campaign that starts with no collection.
SIDES: dict[str, tuple[Alignment | None, str]] = {
    "hero": ("hero", "heroes only"),
    "villain": ("villain", "villains only"),
    "either": (None, "heroes or villains"),
}


def size_for(offers: Sequence[Offer], teams: int) -> int:
    """Return the size that suits the collection, or less if the teams would take too much."""

    total = sum(most for _, most in Pool(offers, 0).costs())
    if not total:
        return TYPED_SIZE
    most = round(total * SHARE_IN_PLAY / (sizes.PURSE * teams) / STEP) * STEP
    return max(STEP, min(suggested_size(offers), most))


def usual_cost(offers: Iterable[Offer], size: int) -> int:
    """Return the median cost of a super, but no more than a third of the size."""
    costs = [offer.points for offer in offers if offer.points and not offer.staff]
    return max(1, round(min(median(costs or [size / 5]), size / 3)))


def sizing_prompt(campaign: Campaign, catalogue: Catalogue) -> Prompt | None:
    """Settle the battle size and the usual cost, if the house rules ask for them."""
    house = campaign.house
    if (house.size and campaign.usual_cost) or not (house.size or house.auto_size):
        return None
    offers = Market(campaign, next(iter(campaign.teams.values())), catalogue).allowed
    size = house.size or size_for(offers, len(campaign.teams))
    return auto(Sized(size, usual_cost(offers, size)))


def rosters_prompt(campaign: Campaign, catalogue: Catalogue) -> Prompt:
    """Let the player settle any team's side, or its whole roster, before the draft."""
    begin = PhaseBegan("draft_order", tuple(campaign.teams))
    unmade = [team for team in campaign.standing if not team.members]
    if not unmade or all(team.runner for team in campaign.standing):
        return auto(begin)
    markets = [(team, Market(campaign, team, catalogue)) for team in unmade]

    def sides() -> Iterator[Choice]:
        for team in unmade:
            for word, (side, label) in SIDES.items():
                if side != team.side:
                    act = gives(SideTaken(team.id, side))
                    yield Choice(f"side {team.id} {word}", f"{_whose(team)}: {label}", act)

    def pastes() -> Iterator[Choice]:
        for team, market in markets:
            yield Choice(f"paste {team.id}", _whose(team), partial(_pasted, market), "text")

    def builds() -> Iterator[Choice]:
        for team, market in markets:
            barred = None if best_fit(market, team.rp) else "no figure that suits it is free"
            yield Choice(f"build {team.id}", _whose(team), partial(_built, market), barred=barred)

    draft = Choice("draft", "Begin the draft", gives(begin), detail="leaders, then supers in turn")
    return choosing(
        "rosters",
        f"Battles are of {campaign.house.size} points, and a team has {campaign.purse} RP.",
        draft,
        Menu("build", "Have a roster built", builds, folded=True),
        Menu("paste", "Paste a roster", pastes, folded=True),
        Menu("side", "Heroes or villains", sides, folded=True),
    )


def _whose(team: Team) -> str:
    return f"{team.name} ({team.runner or 'yours'})"


class _Signing:
    """The events of several recruits in one move, where each recruit sees those before it."""

    def __init__(self, market: Market) -> None:
        self.market = market
        self.events: list[Event] = []

    def record(self, event: InCampaign) -> None:
        campaign = event.apply(self.market.campaign)
        self.market = Market(campaign, campaign.teams[self.market.team.id], self.market.collection)
        self.events.append(event)

    def sign(self, offer: Offer) -> str | None:
        """Recruit the figure for as much as the team can pay, or return the reason against."""
        campaign, team = self.market.campaign, self.market.team
        taken = {other.staff for other in campaign.standing}
        if offer.staff and team.staff is None and offer.staff not in taken:
            self.record(StaffChosen(team.id, offer.staff))
        if reason := self.market.why_not_joining(offer):
            return reason
        self.record(self.market.recruited(offer))
        price = min(offer.cost, team.rp)
        self.record(PointsChanged(team.id, -price, "recruit", campaign.new_figure_id))
        return None


def _pasted(market: Market, lines: Move) -> list[Event]:
    """Recruit a whole list. Any figure in it that is not owned joins the collection."""
    signing = _Signing(market)
    for entry in typed_roster(lines, market.campaign.rules.factions).entries:
        if _owned(signing.market, entry) is None:
            known = [each for each in signing.market.catalogue.entries if each.key == entry.key]
            signing.record(FigureAdded(including(known, [entry])[0]))
        for _ in range(entry.copies):
            offer = _owned(signing.market, entry)
            reason = signing.sign(offer) if offer else "has no cost"
            if reason:
                raise Refused(f"{entry.name} cannot join: {reason}. Change that line.")
    return signing.events


def _owned(market: Market, entry: Entry) -> Offer | None:
    """Find the collection's figure that a line of a list means."""
    fitting = [
        offer
        for offer in market.catalogue.by_identity.get(entry.identity, ())
        if entry.points in (None, offer.points) and entry.rank in (None, offer.entry.rank)
    ]
    return max(fitting, key=market.copies_left, default=None)


def _built(market: Market, _: Move = ()) -> Sequence[Event]:
    """Spend the rest of the team's RP on a leader and on supers who suit it."""
    campaign, signing = market.campaign, _Signing(market)

    if not market.team.leadership and (leader := best_fit(market, market.team.rp, leading=True)):
        signing.sign(leader)
    market, team = signing.market, signing.market.team
    free = [o for o in market.for_hire(market.offers) if not o.staff and market.suits(o)]
    figures = tuple(team.figures)
    count = max(1, round(team.rp / max(campaign.usual_cost, 1)))
    wanted = Wanted(team.rp, team.side, min(count, FEWEST), count, joining=figures)
    if team.rp:
        pool = Pool(free, campaign.figures_made, in_use=market.in_use)
        for offer in pool.build(wanted).offers:
            signing.sign(offer)
    return signing.events


def supers_prompt(market: Market) -> Prompt:
    """Let the team draft one super, or leave the draft."""
    team, left = market.team, DraftLeft(market.team.id)
    pick = draft_menu(market, "Supers", lambda offer: not offer.staff, TeamFinished(team.id))
    done = Choice("done", "Draft no more", gives(left), detail=f"keeps {team.rp} RP")
    best = best_fit(market, team.rp)
    if best and len(team.active) < FEWEST:
        few, size = counted(len(team.active), "figure"), market.campaign.house.size
        done.warning = f"It has only {few}, for battles of {size} points."
    build = Choice(
        "build",
        "Have the rest built",
        lambda _: [*_built(market), left],
        barred=None if best else "nobody who suits it is free at that price",
    )
    default = ("recruit", best.id) if best else done.move
    text = f"{team.name} drafts a super, with {team.rp} RP."
    return choosing(
        "super", text, pick, build, done, add_menu(market), default=default, team=team.id
    )
