"""Events at the locations."""

from typing import Literal

from heroclix_solo.engine.campaign.events.base import Finishing, InCampaign
from heroclix_solo.engine.campaign.state import Campaign, Location, Question
from heroclix_solo.engine.events import Attempt
from heroclix_solo.engine.records import evolve, record


@record
class LocationAdded(InCampaign):
    location: Location

    def apply(self, campaign: Campaign) -> Campaign:
        campaign = campaign.with_location(self.location)
        return evolve(campaign, locations_made=campaign.locations_made + 1)


@record
class LocationEdited(InCampaign):
    location: str
    site: int
    table_map: str = ""

    def apply(self, campaign: Campaign) -> Campaign:
        old = campaign.locations[self.location]
        return campaign.with_location(evolve(old, site=self.site, table_map=self.table_map))


@record
class LocationTaken(InCampaign):
    """A location has a new owner, or none. Any loan of it ends."""

    location: str
    why: Literal["dealt", "won", "claimed", "spoils", "abandoned", "correction"]
    team: str | None = None
    previous: str | None = None

    def apply(self, campaign: Campaign) -> Campaign:

        old = campaign.locations[self.location]
        return campaign.with_location(evolve(old, owner=self.team, borrower=None))


@record
class Asked(InCampaign):
    """A move is begun that waits for an answer or a roll."""

    question: Question

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, question=self.question)


@record
class Withdrawn(InCampaign):
    """A loan is refused, or a location is spared."""

    question: Question

    def apply(self, campaign: Campaign) -> Campaign:
        asked = self.question
        tried = campaign.tried | {f"{asked.kind} {asked.location} {asked.subject}"}
        return evolve(campaign, question=None, tried=tried)


@record
class LocationLent(InCampaign):
    location: str
    team: str
    borrower: str

    def apply(self, campaign: Campaign) -> Campaign:
        old, borrower = campaign.locations[self.location], campaign.teams[self.borrower].id
        lent = evolve(old, borrower=borrower, last_lent=campaign.round)
        return evolve(campaign.with_location(lent), question=None)


@record
class LoanEnded(InCampaign):
    location: str
    team: str  # the owner

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        return campaign.with_location(evolve(campaign.locations[self.location], borrower=None))


@record
class LocationDestroyed(InCampaign):
    location: str
    team: str

    def apply(self, campaign: Campaign) -> Campaign:
        locations = dict(campaign.locations)
        del locations[self.location]
        return evolve(campaign, locations=locations, question=None)


@record
class BenefitUsed(Finishing):
    team: str
    location: str
    benefit: Literal["gain", "revive", "train", "send", "receive"]


@record
class BenefitRolled(Attempt, InCampaign):
    team: str
    location: str
    needed: int
    figure: str = ""  # the member to revive

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, question=None)


@record
class BenefitSkipped(Finishing):
    team: str
    why: Literal["no_location", "nothing_usable", "declined"]

    is_routine = True
