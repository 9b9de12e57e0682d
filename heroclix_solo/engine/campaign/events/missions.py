"""Events of a mission, from its choice to the end of its aftermath."""

from typing import Literal

from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.events.base import Finishing, InCampaign
from heroclix_solo.engine.campaign.rules import FateKind, Role, StandardResult
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Campaign, Engagement, Side
from heroclix_solo.engine.events import Rolled
from heroclix_solo.engine.records import evolve, record

ATTACKS_REMEMBERED = 6


@record
class MissionPassed(Finishing):
    team: str


@record
class MissionChosen(InCampaign):
    team: str
    mission: str  # its key
    name: str
    rule: str
    defender: str
    location: str | None = None
    peacekeeper: str | None = None
    neighbourhood: str | None = None
    scenario: str = ""  # its key
    place: str = ""
    others: tuple[str, ...] = ()  # at a showdown, the teams after the first two
    allied: bool = False  # Those teams are on the attacker's side, and not each on its own.
    threat: int | None = None
    ceilings: tuple[int, ...] = ()  # each side's, where they are not the mission's

    def apply(self, campaign: Campaign) -> Campaign:
        roles: list[tuple[str, Role]] = [(self.team, "attacker"), (self.defender, "defender")]
        roles += [(team, "attacker" if self.allied else "defender") for team in self.others]
        if self.peacekeeper:
            roles.append((self.peacekeeper, "peacekeeper"))
        ceilings = self.ceilings or [None] * len(roles)
        sides = tuple(
            Side(campaign.teams[team].id, role, ceiling=ceiling)
            for (team, role), ceiling in zip(roles, ceilings, strict=True)
        )
        invited = (self.defender, self.peacekeeper) if self.peacekeeper else ()
        if not invited and self.mission != SHOWDOWN:
            victim = campaign.teams[self.defender]
            grudges = (*victim.attacked_by, (self.team, campaign.round))[-ATTACKS_REMEMBERED:]
            campaign = campaign.with_team(evolve(victim, attacked_by=grudges))
        area = self.neighbourhood and campaign.neighbourhood(self.neighbourhood).id
        engagement = Engagement(
            self.mission, self.location, sides, invited,
            neighbourhood=area, scenario=self.scenario, place=self.place, threat=self.threat,
        )  # fmt: skip
        return evolve(campaign, engagement=engagement)


@record
class CallAnswered(InCampaign):
    """A team answers the call to a three-sided mission. A refusal calls the mission off."""

    team: str
    accepted: bool

    def apply(self, campaign: Campaign) -> Campaign:
        engaged = campaign.engaged
        if not self.accepted:
            return evolve(campaign, engagement=None, tried=campaign.tried | {engaged.mission})
        return evolve(campaign, engagement=evolve(engaged, invited=engaged.invited[1:]))


@record
class ForceFielded(InCampaign):
    team: str
    figures: tuple[str, ...]
    points: int

    def apply(self, campaign: Campaign) -> Campaign:
        team = campaign.teams[self.team]
        figures = tuple(team.members[each].id for each in self.figures)  # A stranger raises.
        side = campaign.engaged.side(self.team)
        return campaign.with_side(evolve(side, figures=figures, leader=team.leader))


@record
class BattleJoined(InCampaign):
    """A battle begins, at the table or for its result. With no setup, it is diced out."""

    setup: BattleSetup | None = None

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        if self.setup is None:
            return evolve(campaign, engagement=evolve(campaign.engaged, dicing=True))
        return evolve(campaign, battle=Battle.begin(self.setup, campaign.rules.charts))


@record
class BattleSettled(InCampaign):
    outcome: BattleOutcome
    chance: int | None = None  # the winner's, in percent, if the whole battle was diced out

    def apply(self, campaign: Campaign) -> Campaign:
        teams = campaign.engaged.teams
        members = {each for team in teams for each in campaign.teams[team].members}
        outcome = self.outcome.among(teams, members)
        for winner in (campaign.teams[each] for each in outcome.winners):
            campaign = campaign.with_team(evolve(winner, wins=winner.wins + 1))
        to_roll = tuple(each for each in outcome.ko if not campaign.member(each).figure.hired)
        engaged = evolve(campaign.engaged, outcome=outcome, to_roll=to_roll)
        return evolve(campaign, engagement=engaged)


@record
class FateRolled(Rolled, InCampaign):
    """A KO roll. What it does to the member follows as events of their own."""

    team: str
    figure: str
    row: FateKind
    fate: Literal[
        "eliminated", "frozen", "quits", "wounded", "inspires", "fit", "scarred", "captured"
    ]

    def apply(self, campaign: Campaign) -> Campaign:
        rolled = campaign.member(self.figure).id  # A stranger raises.
        left = tuple(figure for figure in campaign.engaged.to_roll if figure != rolled)
        to_scar = rolled if self.fate == "scarred" else None
        return evolve(campaign, engagement=evolve(campaign.engaged, to_roll=left, to_scar=to_scar))


@record
class ResultRolled(Rolled, InCampaign):
    team: str
    result: StandardResult

    def apply(self, campaign: Campaign) -> Campaign:
        engaged = campaign.engaged
        return evolve(campaign, engagement=evolve(engaged, results=engaged.results + 1))


@record
class MissionEnded(InCampaign):
    """The aftermath is over, and any hired help leaves."""

    team: str

    def apply(self, campaign: Campaign) -> Campaign:
        for team in campaign.standing:
            own = {each: m for each, m in team.members.items() if not m.figure.hired}
            campaign = campaign.with_team(evolve(team, members=own))
        return evolve(campaign, engagement=None, battle=None).finished(self.team)
