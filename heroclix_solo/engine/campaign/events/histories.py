"""Events of the house rule `histories`: experience, edges, scars, grudges, captives, favours."""

from typing import Literal

from heroclix_solo.engine.campaign.events.base import InCampaign
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.traits import History, Trait

Release = Literal["won", "unguarded", "showdown"]


class ToHistory(InCampaign):
    """An event that changes one member's history."""

    figure: str

    def apply(self, campaign: Campaign) -> Campaign:
        history = campaign.member(self.figure).figure.history
        return campaign.with_history(self.figure, self.change(history))

    def change(self, history: History) -> History:
        raise NotImplementedError


@record
class ExperienceEarned(InCampaign):
    team: str
    gains: dict[str, int]  # by figure

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        for figure, gain in self.gains.items():
            old = campaign.member(figure).figure.history
            campaign = campaign.with_history(figure, evolve(old, experience=old.experience + gain))
        return evolve(campaign, engagement=evolve(campaign.engaged, reckoned=True))


@record
class GrudgeTaken(ToHistory):
    figure: str
    foe: str  # the figure that KO'd it
    label: str  # the foe's

    is_routine = True

    def change(self, history: History) -> History:
        return evolve(history, grudge=self.label)


@record
class GrudgeSettled(ToHistory):
    figure: str
    foe: str

    def change(self, history: History) -> History:
        return evolve(history, grudge="")


@record
class EdgesOffered(InCampaign):
    figure: str
    edges: tuple[Trait, ...]

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, engagement=evolve(campaign.engaged, edges_offered=self.edges))


@record
class EdgeEarned(ToHistory):
    team: str
    figure: str
    edge: Trait

    def apply(self, campaign: Campaign) -> Campaign:
        engaged = evolve(campaign.engaged, edges_offered=())
        return super().apply(evolve(campaign, engagement=engaged))

    def change(self, history: History) -> History:
        return evolve(history, edges=(*history.edges, self.edge))


@record
class Scarred(ToHistory):
    team: str
    figure: str
    scar: Trait
    striker: str | None = None

    def apply(self, campaign: Campaign) -> Campaign:
        return super().apply(evolve(campaign, engagement=evolve(campaign.engaged, to_scar=None)))

    def change(self, history: History) -> History:
        return evolve(history, scars=(*history.scars, self.scar))


@record
class Treated(ToHistory):
    """A scar is ended, or with none named a wound. The price follows as an event of its own."""

    team: str
    figure: str
    scar: Trait | None = None

    def apply(self, campaign: Campaign) -> Campaign:
        if self.scar:
            return super().apply(campaign)
        team = campaign.teams[self.team]
        return campaign.with_member(team, evolve(team.members[self.figure], sits_out=()))

    def change(self, history: History) -> History:
        return evolve(history, scars=tuple(each for each in history.scars if each != self.scar))


@record
class HistoryCorrected(ToHistory):
    figure: str
    history: History

    def change(self, history: History) -> History:
        return self.history


@record
class Captured(InCampaign):
    team: str
    figure: str
    captor: str
    place: str  # a neighbourhood, or with no turf a location

    def apply(self, campaign: Campaign) -> Campaign:
        team = campaign.teams[self.team]
        member = evolve(team.members[self.figure], held_at=self.place, frozen=False, sits_out=())
        return campaign.with_member(team, member)


@record
class Freed(InCampaign):
    team: str
    figure: str
    place: str
    why: Release

    def apply(self, campaign: Campaign) -> Campaign:
        team = campaign.teams[self.team]
        member = evolve(team.members[self.figure], held_at=None, frozen=False)
        return campaign.with_member(team, member)


@record
class FavoursDealt(InCampaign):
    favours: dict[str, Trait]  # by neighbourhood

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        for area, favour in self.favours.items():
            dealt = evolve(campaign.neighbourhood(area), favour=favour)
            campaign = campaign.with_neighbourhood(dealt)
        return campaign


@record
class FavourTaken(InCampaign):
    team: str
    neighbourhood: str
    favour: Trait

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        return campaign.with_side(evolve(campaign.engaged.side(self.team), favour=self.favour))
