"""The first event of a campaign, and the base of all the others."""

from heroclix_solo.engine.battle.charts import Temperament
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Campaign, Location, Team
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.records import record


class InCampaign(Event):
    """An event that changes a campaign, outside its battles."""

    def apply(self, campaign: Campaign) -> Campaign:
        """Return the campaign after the event. Some events only tell, and change nothing."""
        return campaign


class Finishing(InCampaign):
    """An event with which a team ends its go in the current phase."""

    team: str

    def apply(self, campaign: Campaign) -> Campaign:
        return campaign.finished(self.team)


class ToTeam(InCampaign):
    """An event that changes one team, and nothing else."""

    team: str

    def apply(self, campaign: Campaign) -> Campaign:
        return campaign.with_team(self.change(campaign.teams[self.team]))

    def change(self, team: Team) -> Team:
        raise NotImplementedError


@record
class Seat:
    """A team as it is before the draft."""

    id: str
    name: str
    runner: Temperament | None = None


@record
class CampaignBegan(Event):
    uid: str
    name: str
    seats: tuple[Seat, ...]
    locations: tuple[Location, ...]
    rules: Rules
    city: City

    def begin(self) -> Campaign:
        teams = {seat.id: Team(seat.id, seat.name, seat.runner, {}) for seat in self.seats}
        places = {location.id: location for location in self.locations}
        return Campaign(
            self.uid, self.name, self.rules, self.city, teams, places, roll_off={}, gone={},
            locations_made=len(places),
        )  # fmt: skip
