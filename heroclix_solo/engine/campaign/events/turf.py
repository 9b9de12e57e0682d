"""Events of a turf war's four rules: size, hired help, turf and the showdown."""

from typing import Literal

from heroclix_solo.engine.campaign.events.base import InCampaign, ToTeam
from heroclix_solo.engine.campaign.state import Campaign, Member, Neighbourhood, Team
from heroclix_solo.engine.figures import Alignment
from heroclix_solo.engine.records import evolve, record

Taking = Literal[
    "won", "claimed", "spoils", "abandoned", "founded", "countered", "forfeited", "correction"
]
Forfeit = Literal["passed", "gave_up"]


@record
class Sized(InCampaign):
    """The battle size is settled, along with what a usual figure of the collection costs."""

    size: int
    usual_cost: int

    def apply(self, campaign: Campaign) -> Campaign:
        rules = evolve(campaign.rules, house=evolve(campaign.house, size=self.size))
        return evolve(campaign, rules=rules, usual_cost=self.usual_cost)


@record
class SideTaken(ToTeam):
    """The team will take only heroes, or only villains. With None, it takes either."""

    team: str
    side: Alignment | None = None

    def change(self, team: Team) -> Team:
        return evolve(team, side=self.side)


@record
class DraftLeft(InCampaign):
    """The team buys no more in the founding draft."""

    is_routine = True

    team: str

    def apply(self, campaign: Campaign) -> Campaign:
        order = tuple(team for team in campaign.order if team != self.team)
        return evolve(campaign, order=order).finished(self.team)


@record
class StaffPermitSold(ToTeam):
    """The team had no staff to spend its permit on. The RP follow as an event of their own."""

    is_routine = True

    team: str

    def change(self, team: Team) -> Team:
        return evolve(team, permits=tuple(p for p in team.permits if p.kind != "staff"))


@record
class ThreatMoved(ToTeam):
    team: str
    before: int
    threat: int

    def change(self, team: Team) -> Team:
        highest = max(team.highest_threat, self.threat)
        return evolve(team, threat=self.threat, highest_threat=highest)


@record
class Forfeited(ToTeam):
    """The team backed down. The loss of a neighbourhood follows as an event of its own."""

    team: str
    how: Forfeit

    def change(self, team: Team) -> Team:
        return evolve(team, forfeits=team.forfeits + 1)


@record
class WoundedCalled(InCampaign):
    """The team is short, so its wounded may fight in this battle."""

    team: str

    def apply(self, campaign: Campaign) -> Campaign:
        return campaign.with_side(evolve(campaign.engaged.side(self.team), wounded_fight=True))


@record
class HelpHired(InCampaign):
    """These figures are members of the team until the mission ends."""

    team: str
    help: tuple[Member, ...]

    def apply(self, campaign: Campaign) -> Campaign:
        for member in self.help:
            if member.figure.id != campaign.new_figure_id or not member.figure.hired:
                raise ValueError(f"the next to be hired is {campaign.new_figure_id}")
            team = campaign.teams[self.team]
            if member.source not in team.regulars:
                team = evolve(team, regulars=(*team.regulars, member.source))
            campaign = campaign.with_member(team, member)
            campaign = evolve(campaign, figures_made=campaign.figures_made + 1)
        return campaign


@record
class CeilingLowered(InCampaign):
    """The team may field fewer points, as its enemy could hire no more help."""

    team: str
    points: int

    def apply(self, campaign: Campaign) -> Campaign:
        return campaign.with_side(evolve(campaign.engaged.side(self.team), ceiling=self.points))


@record
class ForcesMatched(InCampaign):
    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, engagement=evolve(campaign.engaged, matched=True))


@record
class HelpKept(InCampaign):
    team: str
    figure: str

    def apply(self, campaign: Campaign) -> Campaign:
        team = campaign.teams[self.team]
        member = team.members[self.figure]
        kept = evolve(member, figure=evolve(member.figure, hired=False))
        campaign = evolve(campaign, engagement=evolve(campaign.engaged, kept_help=True))
        return campaign.with_member(team, kept)


@record
class TurfDealt(InCampaign):
    """The city is shared out. With no neighbourhoods, the house rule has been switched off."""

    turf: tuple[Neighbourhood, ...] = ()

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, turf=self.turf)


@record
class TurfTaken(InCampaign):
    """A neighbourhood changes hands. Its locations follow, as events of their own."""

    neighbourhood: str
    why: Taking
    team: str | None = None
    previous: str | None = None
    borough: str = ""  # a borough that the team now holds all of

    def apply(self, campaign: Campaign) -> Campaign:
        area = campaign.neighbourhood(self.neighbourhood)
        return campaign.with_neighbourhood(evolve(area, holder=self.team))


@record
class ScenarioDrawn(InCampaign):
    """A neighbourhood gets a scenario. An empty key means that a location stands there."""

    is_routine = True

    neighbourhood: str
    scenario: str = ""

    def apply(self, campaign: Campaign) -> Campaign:
        area = campaign.neighbourhood(self.neighbourhood)
        return campaign.with_neighbourhood(evolve(area, scenario=self.scenario))


@record
class TableMapNoted(InCampaign):
    neighbourhood: str
    table_map: str = ""

    def apply(self, campaign: Campaign) -> Campaign:
        area = campaign.neighbourhood(self.neighbourhood)
        return campaign.with_neighbourhood(evolve(area, table_map=self.table_map))


@record
class ShowdownDrawn(InCampaign):
    is_routine = True

    scenario: str

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, showdown_scenario=self.scenario)


@record
class ShowdownCalled(InCampaign):
    why: Literal["time", "dominance"]
    team: str  # the one that leads

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, phase="showdown", order=(), waiting=())
