"""Events that befall one member."""

from typing import Literal

from heroclix_solo.engine.campaign.events.base import InCampaign
from heroclix_solo.engine.campaign.rules import PermitKind
from heroclix_solo.engine.campaign.state import Campaign, Member, Quitter, Team
from heroclix_solo.engine.catalogue import Traveller
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.records import evolve, record

Leaving = Literal["eliminated", "destroyed", "travelled", "quit", "dismissed"]


@record
class Recruited(InCampaign):
    team: str
    figure: Figure
    identity: str
    source: str
    permit: PermitKind | None = None  # the kind of permit that the recruit used up
    traveller: Traveller | None = None

    def apply(self, campaign: Campaign) -> Campaign:
        if self.figure.id != campaign.new_figure_id:
            raise ValueError(f"the next recruit is {campaign.new_figure_id}")
        team = campaign.teams[self.team]
        if self.permit:
            team = _permit_used(team, self.permit)
        if self.traveller:
            campaign = evolve(campaign, received=campaign.received | {self.traveller.id})
        campaign = evolve(campaign, figures_made=campaign.figures_made + 1)
        return campaign.with_member(team, Member(self.figure, self.identity, self.source))


def _permit_used(team: Team, kind: PermitKind) -> Team:
    permit = team.permit(kind)
    if permit is None:
        raise ValueError(f"{team.name} has no {kind} permit")
    permits = list(team.permits)
    permits.remove(permit)
    if permit.count > 1:
        permits.append(evolve(permit, count=permit.count - 1))
    return evolve(team, permits=tuple(permits))


@record
class MemberLeft(InCampaign):
    team: str
    figure: str
    why: Leaving

    def apply(self, campaign: Campaign) -> Campaign:
        team = campaign.teams[self.team]
        members = dict(team.members)
        member = members.pop(self.figure)
        if self.why == "quit":
            quitter = Quitter(self.team, member, campaign.round + 1)
            campaign = evolve(campaign, quitters=(*campaign.quitters, quitter))
        elif self.why != "dismissed" and not member.figure.staff:
            campaign = evolve(campaign, gone=campaign.gone | {member.identity: member.figure.name})
        return campaign.with_team(evolve(team, members=members))


@record
class ConditionChanged(InCampaign):
    """A member is wounded or frozen. With neither field given, it is fit again."""

    team: str
    figure: str
    sits_out: tuple[int, ...] = ()
    frozen_at: str | None = None

    def apply(self, campaign: Campaign) -> Campaign:
        team = campaign.teams[self.team]
        member = evolve(team.members[self.figure], sits_out=self.sits_out)
        member = evolve(member, held_at=self.frozen_at, frozen=bool(self.frozen_at))
        return campaign.with_member(team, member)


@record
class MemberChanged(InCampaign):
    """A member is trained, marked as fire or cold, or corrected by the referee."""

    team: str
    figure: Figure
    identity: str
    source: str
    why: Literal["upgrade", "cost", "leadership", "identity", "tag"]

    def apply(self, campaign: Campaign) -> Campaign:
        team = campaign.teams[self.team]
        old = team.members[self.figure.id]
        figure = evolve(self.figure, history=old.figure.history)
        member = evolve(old, figure=figure, identity=self.identity, source=self.source)
        if self.why == "tag":  # Its force may no longer fit, so it is chosen again.
            campaign = campaign.with_side(evolve(campaign.engaged.side(self.team), figures=()))
        return campaign.with_member(team, member)


@record
class Pardoned(InCampaign):
    """The referee lets a lost super be recruited again."""

    identity: str
    name: str

    def apply(self, campaign: Campaign) -> Campaign:
        gone = {each: name for each, name in campaign.gone.items() if each != self.identity}
        return evolve(campaign, gone=gone)
