"""Which figures are owned and free: uniqueness [1.5], copies [1.2] and limits [1.1]."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count

from heroclix_solo.engine.campaign.events.members import Recruited
from heroclix_solo.engine.campaign.events.teams import PointsChanged
from heroclix_solo.engine.campaign.rules import PermitKind
from heroclix_solo.engine.campaign.state import MOST_LEADERSHIP, Campaign, Member, Quitter, Team
from heroclix_solo.engine.catalogue import Catalogue, Offer, Traveller
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Alignment, Figure, identity_in
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity

LARGEST_SHARE = 0.5  # of the battle size, for one figure


class Market:
    """The collection as one team sees it now. Each `why_not` gives the reason against, or None."""

    def __init__(self, campaign: Campaign, team: Team, catalogue: Catalogue) -> None:
        self.campaign, self.team, self.collection = campaign, team, catalogue
        self.catalogue = catalogue.seen_with(campaign.added, campaign.rules.factions)

    @property
    def offers(self) -> Iterable[Offer]:
        return self.catalogue.offers.values()

    @property
    def allowed(self) -> list[Offer]:
        """These are the offers that have a cost and are of the campaign's sets."""
        return [offer for offer in self.offers if offer.points and self._in_sets(offer)]

    def for_hire(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        """Yield those that could be hired help.

        That leaves out leaders, the staff of other teams [2.6], and anyone who has just quit.
        """
        campaign = self.campaign
        others_staff = {team.staff for team in campaign.opponents(self.team) if team.staff}
        quitters = [self.as_now(quitter.member) for quitter in campaign.quitters]
        away = {member.identity for member in quitters if not member.figure.staff}
        for offer in offers:
            entry = offer.entry
            if entry.leadership or offer.staff in others_staff or offer.identity in away:
                continue
            barred = self.why_not_free(offer) or self.why_not_fitting(None, False, entry.side)
            if offer.points and not barred:
                yield offer

    @cached_property
    def largest_suited(self) -> int:
        """A figure of this cost leaves room for two more in a force of the battle size."""
        return round(LARGEST_SHARE * self.campaign.house.size)

    def suits(self, offer: Offer) -> bool:
        return offer.cost <= self.largest_suited

    def as_now(self, member: Member) -> Member:
        """Return the member with the key and identity that its miniature has after any edit."""
        entry = self.catalogue.edited.get(member.source)
        if entry is None:
            return member
        set_by_referee = member.identity != identity_in(member.source)
        who = member.identity if set_by_referee else entry.identity
        return evolve(member, source=entry.key, identity=who)

    def _gone(self) -> set[str]:
        """Return the identities of the lost supers, also as they are spelt after an edit."""
        gone = set(self.campaign.gone)
        for key, entry in self.catalogue.edited.items():
            if identity_in(key) in gone and identity_in(key) not in self.catalogue.by_identity:
                gone.add(entry.identity)
        return gone

    @property
    def _quitters(self) -> list[Quitter]:
        return [quitter for quitter in self.campaign.quitters if quitter.team == self.team.id]

    @cached_property
    def _unfree(self) -> dict[str, str]:
        """This says why the team cannot have each super that is taken, by identity."""
        reasons = {}
        for quitter in self._quitters:
            reason = f"quit, and stays away through round {quitter.until}"
            reasons[self.as_now(quitter.member).identity] = reason
        for team, member in self.campaign.members():
            if not member.figure.staff:
                reasons[self.as_now(member).identity] = f"serves {team.name}"
        return reasons | dict.fromkeys(self._gone(), "gone for good")

    @cached_property
    def in_use(self) -> Counter[str]:
        """This counts the copies of each entry that serve, or have just quit this team."""
        members = [member for _, member in self.campaign.members()]
        members += [quitter.member for quitter in self._quitters]
        return Counter(self.as_now(member).source for member in members)

    @cached_property
    def _side(self) -> Alignment | None:
        sides = (member.figure.side for member in self.team.members.values())
        taken = next(filter(None, sides), None) if self.campaign.house.sides_apart else None
        return self.team.side or taken

    @cached_property
    def _sets(self) -> set[str]:
        return set(map(identity, self.campaign.house.sets))

    def _in_sets(self, offer: Offer) -> bool:
        return not (self._sets and offer.entry.set) or identity(offer.entry.set) in self._sets

    def copies_left(self, offer: Offer) -> int:
        return offer.entry.copies - self.in_use[offer.source]

    def why_not_owned(self, offer: Offer) -> str | None:
        """Check that a copy of the miniature is to be had, whoever it is."""
        if offer.points is None:
            return "has no cost yet; give it one in the collection"
        if not self._in_sets(offer):
            return "its set is not in this campaign"
        return None if self.copies_left(offer) > 0 else "every copy is in use"

    def why_not_free(self, offer: Offer) -> str | None:
        """Check that too, and that a super is not taken."""
        if not offer.staff and offer.identity in self._unfree:
            return self._unfree[offer.identity]
        return self.why_not_owned(offer)

    def why_not_fitting(
        self, staff: str | None, leadership: bool, side: Alignment | None
    ) -> str | None:
        """Check that a figure of that faction, Leadership and side may be on this team."""
        if staff and staff != self.team.staff:
            return f"takes the {staff} staff option"
        if leadership and self.team.leadership_places >= MOST_LEADERSHIP:
            return "would be a third figure with Leadership"
        if side and self._side and side != self._side:
            return "heroes and villains are kept apart"
        return None

    def why_not_afforded(self, price: int) -> str | None:
        return f"costs {price}, with {self.team.rp} RP to spend" if price > self.team.rp else None

    def why_not_joining(self, offer: Offer) -> str | None:
        """Check everything but the price and the permit."""
        entry = offer.entry
        return self.why_not_free(offer) or self.why_not_fitting(
            offer.staff, entry.leadership, entry.side
        )

    def joinable(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        """Yield those that could join the team, if it had the RP and a permit."""
        return (offer for offer in offers if not self.why_not_joining(offer))

    def why_not(self, offer: Offer) -> str | None:
        """Check everything but the permit."""
        return self.why_not_joining(offer) or self.why_not_afforded(offer.cost)

    def why_not_received(self, traveller: Traveller) -> str | None:
        figure = traveller.figure
        if not figure.staff and traveller.identity in self._unfree:
            return self._unfree[traveller.identity]
        # The traveller is a miniature in hand, even if this collection does not list it.
        copies = next((o.entry.copies for o in self.offers if o.source == traveller.source), 1)
        if self.in_use[traveller.source] >= copies:
            return "every copy is in use"
        fitting = self.why_not_fitting(figure.staff, figure.leadership, figure.side)
        return fitting or self.why_not_afforded(figure.cost)

    def numbered(self, figure: Figure, joining: Iterable[Member] = ()) -> Figure:
        """Give staff the lowest number that no namesake on any team has, as in Thug 2."""
        if not figure.staff:
            return figure
        members = (*(member for _, member in self.campaign.members()), *joining)
        used = {member.figure.copy for member in members if member.figure.name == figure.name}
        return evolve(figure, copy=next(number for number in count(1) if number not in used))

    def figure(self, offer: Offer, id_: str, joining: Iterable[Member] = ()) -> Figure:
        """Make the figure. It names its set if the collection has another of that name and rank."""
        entry, figure = offer.entry, self.numbered(offer.figure(id_), joining)
        if not offer.staff and offer.identity in self.campaign.pasts:
            figure = evolve(figure, history=self.campaign.pasts[offer.identity])
        namesakes = self.catalogue.by_identity[offer.identity]
        if any(o.source != offer.source and o.entry.rank == entry.rank for o in namesakes):
            return evolve(figure, origin=f"{entry.set} {entry.number}".strip())
        return figure

    def recruited(self, offer: Offer, permit: PermitKind | None = None) -> Recruited:
        figure = self.figure(offer, self.campaign.new_figure_id)
        return Recruited(self.team.id, figure, offer.identity, offer.source, permit)

    def hire(self, offer: Offer, permit: PermitKind | None = None) -> list[Event]:
        return paid_for(self.recruited(offer, permit))


def paid_for(recruited: Recruited) -> list[Event]:
    figure = recruited.figure
    return [recruited, PointsChanged(recruited.team, -figure.cost, "recruit", figure.id)]
