"""Events that change a team as a whole."""

from typing import Literal

from heroclix_solo.engine.battle.charts import Temperament
from heroclix_solo.engine.campaign.events.base import InCampaign, ToTeam
from heroclix_solo.engine.campaign.rules import PermitKind
from heroclix_solo.engine.campaign.state import Campaign, Permit, Team
from heroclix_solo.engine.records import Signed, evolve, record

Account = Literal[
    "start", "income", "recruit", "upgrade", "result", "inspiration", "benefit", "disbanded",
    "correction", "turf", "plunder", "permit", "treatment", "underdog",
]  # fmt: skip


@record
class PointsChanged(ToTeam):
    """Every RP gained or spent is one of these, so they add up to the balance."""

    team: str
    amount: Signed
    why: Account
    subject: str = ""  # the figure or location

    @property
    def is_routine(self) -> bool:
        return self.why in ("income", "disbanded", "turf", "underdog")

    def change(self, team: Team) -> Team:
        if team.rp + self.amount < 0:
            raise ValueError(f"{team.name} cannot pay {-self.amount} RP out of {team.rp}")
        return evolve(team, rp=team.rp + self.amount)


@record
class StaffChosen(ToTeam):
    team: str
    staff: str | None = None  # None puts it off

    def change(self, team: Team) -> Team:
        return evolve(team, staff=self.staff)


@record
class TeamNamed(ToTeam):
    team: str
    name: str

    def change(self, team: Team) -> Team:
        return evolve(team, name=self.name, named=True)


@record
class LeaderNamed(InCampaign):
    team: str
    figure: str
    why: Literal["first", "chosen", "succession", "honorary"]

    def apply(self, campaign: Campaign) -> Campaign:
        team = campaign.teams[self.team]
        member = evolve(team.members[self.figure], honorary=self.why == "honorary")
        if self.why == "chosen":
            campaign = evolve(campaign, tried=campaign.tried | {"leader"})
        return campaign.with_member(evolve(team, leader=self.figure), member)


@record
class PermitGranted(ToTeam):
    team: str
    permit: PermitKind
    count: int
    until: int | None = None

    def change(self, team: Team) -> Team:
        return evolve(team, permits=(*team.permits, Permit(self.permit, self.count, self.until)))


@record
class PermitsLapsed(ToTeam):
    team: str
    until: int | None = None  # It is the permits with this last round that lapse.

    is_routine = True

    def change(self, team: Team) -> Team:
        return evolve(team, permits=tuple(p for p in team.permits if p.until != self.until))


@record
class RecruitingBegan(InCampaign):
    """These teams each get a chance to recruit, in this order."""

    teams: tuple[str, ...] = ()

    def apply(self, campaign: Campaign) -> Campaign:
        engagement = campaign.engagement and evolve(campaign.engagement, recruited=True)
        shoppers = tuple(campaign.teams[team].id for team in self.teams)  # A stranger raises.
        return evolve(campaign, shoppers=shoppers, engagement=engagement)


@record
class RecruitingEnded(InCampaign):
    team: str

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, shoppers=tuple(t for t in campaign.shoppers if t != self.team))


@record
class RunnerChanged(ToTeam):
    """The app takes the team over with this temperament. With None, the player takes it."""

    team: str
    runner: Temperament | None = None

    def change(self, team: Team) -> Team:
        return evolve(team, runner=self.runner)


@record
class TeamDisbanded(InCampaign):
    """The team's members and staff option become free, and its Headquarters is gone."""

    team: str
    why: Literal["conquered", "leaderless", "gave_up"]
    conqueror: str | None = None

    def apply(self, campaign: Campaign) -> Campaign:
        old = campaign.teams[self.team]
        shell = evolve(_emptied(old), disbanded=True, mourned=bool(old.runner))
        return _without_headquarters(campaign.with_team(shell), self.team).finished(self.team)


@record
class TeamDropped(InCampaign):
    """The team is left out before the draft, for want of leaders."""

    team: str

    def apply(self, campaign: Campaign) -> Campaign:
        teams = {each: team for each, team in campaign.teams.items() if each != self.team}
        campaign = _without_headquarters(evolve(campaign, teams=teams), self.team)
        for location in campaign.held_by(self.team):  # The referee may have given it some.
            campaign = campaign.with_location(evolve(location, owner=None))
        return campaign


def _emptied(team: Team) -> Team:
    return Team(team.id, team.name, team.runner, {}, side=team.side)


def _without_headquarters(campaign: Campaign, team: str) -> Campaign:
    kept = {
        each: location
        for each, location in campaign.locations.items()
        if not (location.owner == team and campaign.is_headquarters(location))
    }
    return evolve(campaign, locations=kept)


@record
class FallAnswered(ToTeam):
    """The player has said what to do now that this team has disbanded."""

    team: str
    returning: bool = False

    def change(self, team: Team) -> Team:
        return evolve(team, mourned=True, returning=self.returning)


@record
class TeamRestarted(InCampaign):
    team: str
    safe_until: int

    def apply(self, campaign: Campaign) -> Campaign:
        team = _emptied(campaign.teams[self.team])
        team = evolve(team, leader_lost=campaign.round - 1, safe_until=self.safe_until)
        return campaign.with_team(team)
