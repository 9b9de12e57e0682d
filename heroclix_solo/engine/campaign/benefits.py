"""Location benefits [3.12]: gains, reviving [4.03], training [4.05] and the Dimension Door."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import frozen

from heroclix_solo.engine.campaign.events.members import (
    ConditionChanged,
    MemberChanged,
    MemberLeft,
    Recruited,
)
from heroclix_solo.engine.campaign.events.places import (
    Asked,
    BenefitRolled,
    BenefitSkipped,
    BenefitUsed,
)
from heroclix_solo.engine.campaign.events.teams import PointsChanged, RecruitingBegan
from heroclix_solo.engine.campaign.market import Market, paid_for
from heroclix_solo.engine.campaign.recruiting import grant, permit_text
from heroclix_solo.engine.campaign.rules import Benefit
from heroclix_solo.engine.campaign.state import Campaign, Location, Member, Question
from heroclix_solo.engine.campaign.upkeep import between_battles
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import RANKS, Rank
from heroclix_solo.engine.prompts import (
    Choice,
    Menu,
    Prompt,
    Roll,
    auto,
    choosing,
    gives,
    rolling,
    single,
)
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.traits import History

NEXT_RANK: dict[Rank, Rank] = {"R": "E", "E": "V", "V": "U"}


def benefit_text(benefit: Benefit) -> str:
    gains = [f"{benefit.rp} RP"] if benefit.rp else []
    if benefit.permit:
        gains.append(f"a permit for {permit_text(benefit.permit, benefit.count)}")
    text = {
        "gain": " and ".join(gains),
        "revive": "reviving a frozen teammate",
        "train": "raising a member by one rank",
        "send": "sending a member to another campaign",
        "receive": "receiving a traveller",
    }[benefit.kind]
    return f"{text} on {benefit.roll}+" if benefit.roll else text


def benefits_at(campaign: Campaign, location: Location) -> list[Benefit]:
    """List the location's benefits, with their RP scaled to the battle size."""
    written = campaign.mission_at(location).benefits
    return [evolve(benefit, rp=campaign.scaled(benefit.rp)) for benefit in written]


@frozen
class Use:
    """One benefit of one location, which a team could use now."""

    campaign: Campaign
    team: str
    location: Location
    index: int  # among the location's benefits
    benefit: Benefit

    def events(self, member: str = "") -> list[Event]:
        """Spend the team's benefit, and then either ask for its roll or pay it."""
        question = Question("benefit", self.team, self.location.id, member, self.index)
        used = BenefitUsed(self.team, self.location.id, self.benefit.kind)
        if self.benefit.roll:
            return [used, Asked(question)]
        return [used, *_reward(self.campaign, question, self.benefit)]


def benefit_prompt(market: Market) -> Prompt:
    campaign, team = market.campaign, market.team
    menus = [
        Menu(
            benefit.kind,
            f"{location.name}: {benefit_text(benefit)}",
            partial(_CHOICES[benefit.kind], market, Use(campaign, team.id, location, at, benefit)),
            folded=benefit.kind == "send",
        )
        for location in campaign.held_by(team.id)
        if campaign.rules.in_play(location.kind)
        for at, benefit in enumerate(benefits_at(campaign, location))
    ]
    if not any(any(menu.legal()) for menu in menus):
        return auto(BenefitSkipped(team.id, "nothing_usable" if menus else "no_location"))
    skip = Choice("pass", "Use no benefit", gives(BenefitSkipped(team.id, "declined")))
    # The default is the first benefit that costs nothing.
    free = (choice for menu in menus if menu.verb in ("revive", "gain") for choice in menu.legal())
    text = f"{team.name} may use one location, with {team.rp} RP."
    everything = (*menus, single(skip), *between_battles(market))
    return choosing("benefit", text, *everything, default=next(free, skip).move, team=team.id)


def _reward(campaign: Campaign, question: Question, benefit: Benefit) -> list[Event]:
    team = question.team
    if benefit.kind == "revive":
        return [ConditionChanged(team, question.subject)]
    events: list[Event] = []
    if benefit.rp:
        events.append(PointsChanged(team, benefit.rp, "benefit", question.location))
    if benefit.permit:
        events += [
            *grant(campaign, team, benefit.permit, benefit.count),
            RecruitingBegan((team,)),
        ]
    return events


def roll_prompt(campaign: Campaign, question: Question) -> Prompt:
    location, team = campaign.locations[question.location], campaign.teams[question.team]
    benefit = benefits_at(campaign, location)[question.benefit]
    needed = benefit.roll or 0

    def rolled(dice: Dice) -> list[Event]:
        event = BenefitRolled(dice, team.id, location.id, needed, question.subject)
        return [event, *(_reward(campaign, question, benefit) if event.succeeded else [])]

    text = f"{team.name} rolls at {location.name} for {benefit_text(benefit)}."
    return rolling("benefit_roll", text, Roll(f"{campaign.round}/benefit/{team.id}"), rolled)


def _gains(market: Market, use: Use) -> Iterator[Choice]:
    label = f"{use.location.name}: {benefit_text(use.benefit)}"
    yield Choice(f"gain {use.location.id} {use.index + 1}", label, gives(*use.events()))


def _revivals(market: Market, use: Use) -> Iterator[Choice]:
    for figure in (
        m.figure for m in market.team.members.values() if m.frozen and m.held_at == use.location.id
    ):
        yield Choice(
            f"revive {use.location.id} {figure.id}",
            f"Try to revive {figure.label}",
            gives(*use.events(figure.id)),
            barred=market.why_not_fitting(None, figure.leadership, None),
            subject=figure.id,
        )


def upgrades(market: Market, member: Member) -> list[Offer]:
    """List the same figure one rank up. By our ruling, one with no rank goes to its next cost."""
    figure = member.figure
    namesakes = market.catalogue.by_identity.get(member.identity, [])
    if figure.rank:
        rank = NEXT_RANK.get(figure.rank)
        return [offer for offer in namesakes if rank and offer.entry.rank == rank]
    next_up: dict[str, Offer] = {}  # by miniature
    for offer in sorted(namesakes, key=lambda offer: offer.cost):
        if offer.cost > figure.cost:
            next_up.setdefault(offer.source, offer)
    return list(next_up.values())


def why_not_upgraded(market: Market, member: Member, offer: Offer) -> str | None:
    """Check that the miniature is free, unless it is the member's own at another cost."""
    return None if offer.source == market.as_now(member).source else market.why_not_owned(offer)


def upgrade_price(member: Member, offer: Offer) -> int:
    return max(0, offer.cost - member.figure.cost)


def _trainings(market: Market, use: Use) -> Iterator[Choice]:
    team = market.team
    for member in team.active:
        old = member.figure
        for offer in upgrades(market, member):
            new = evolve(
                market.figure(offer, old.id), name=old.name, copy=old.copy, staff=old.staff
            )
            price = upgrade_price(member, offer)
            changed = MemberChanged(team.id, new, offer.identity, offer.source, "upgrade")
            paid = PointsChanged(team.id, -price, "upgrade", old.id)
            deposed = old.id == team.leader and old.leadership and not new.leadership
            step = RANKS[NEXT_RANK[old.rank]] if old.rank else f"{new.cost} points"
            yield Choice(
                f"train {use.location.id} {old.id} {offer.id}",
                f"Train {old.label} to {step} for {price} RP",
                gives(*use.events(), changed, paid),
                barred=why_not_upgraded(market, member, offer)
                or market.why_not_fitting(None, new.leadership and not old.leadership, None)
                or market.why_not_afforded(price),
                detail=f"{old.cost} to {new.cost} points",
                warning=f"{old.label} loses Leadership, and can no longer lead." if deposed else "",
                subject=old.id,
            )


def _departures(market: Market, use: Use) -> Iterator[Choice]:
    team = market.team
    for member in team.active:
        figure = member.figure
        unfit = None if member.condition(market.campaign.round) == "fit" else "is wounded"
        yield Choice(
            f"send {use.location.id} {figure.id}",
            f"Send {figure.label} through",
            gives(*use.events(), MemberLeft(team.id, figure.id, "travelled")),
            barred="the leader stays" if figure.id == team.leader else unfit,
            warning=f"{figure.label} leaves this campaign for good.",
            subject=figure.id,
        )


def traveller_id(campaign: Campaign, figure: str) -> str:
    return f"{campaign.uid}-{figure}"


def _arrivals(market: Market, use: Use) -> Iterator[Choice]:
    campaign, team = market.campaign, market.team
    for traveller in market.catalogue.travellers():
        left_from_here = traveller.id.startswith(traveller_id(campaign, ""))
        if left_from_here or traveller.id in campaign.received:
            continue
        figure = market.numbered(evolve(traveller.figure, id=campaign.new_figure_id))
        if not campaign.house.histories:
            figure = evolve(figure, history=History())
        recruited = Recruited(
            team.id, figure, traveller.identity, traveller.source, traveller=traveller
        )
        yield Choice(
            f"receive {use.location.id} {traveller.id}",
            f"Receive {figure.name} for {figure.cost} RP",
            gives(*use.events(), *paid_for(recruited)),
            barred=market.why_not_received(traveller),
            detail=f"from {traveller.origin}",
            subject=traveller.id,
        )


_CHOICES: dict[str, Callable[[Market, Use], Iterator[Choice]]] = {
    "gain": _gains,
    "revive": _revivals,
    "train": _trainings,
    "send": _departures,
    "receive": _arrivals,
}
