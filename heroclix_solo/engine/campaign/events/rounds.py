"""Events that move the campaign along."""

from typing import Literal

from heroclix_solo.engine.campaign.events.base import Finishing, InCampaign
from heroclix_solo.engine.campaign.house import HouseRules
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Campaign, Phase
from heroclix_solo.engine.events import Rolled
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import evolve, record


@record
class PhaseBegan(InCampaign):
    phase: Phase
    order: tuple[str, ...] = ()

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        order = tuple(campaign.teams[team].id for team in self.order)
        return evolve(
            campaign, phase=self.phase, order=order, waiting=order, roll_off={}, tried=frozenset()
        )


@record
class OrderRolled(Rolled, InCampaign):
    """A team rolls for its place in the draft, or to break a tie in the order of missions."""

    team: str
    draft: bool = False

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        totals = (*campaign.roll_off.get(self.team, ()), self.total)
        return evolve(campaign, roll_off=campaign.roll_off | {self.team: totals})


@record
class TeamFinished(Finishing):
    team: str

    is_routine = True


@record
class RoundBegan(InCampaign):
    round: int

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        if self.round != campaign.round + 1:
            raise ValueError(f"round {self.round} cannot follow round {campaign.round}")
        quitters = tuple(quitter for quitter in campaign.quitters if quitter.until >= self.round)
        return evolve(campaign, round=self.round, phase="restarts", quitters=quitters)


@record
class RoundEnded(InCampaign):
    round: int

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, phase="between_rounds", order=(), waiting=())


@record
class CampaignEnded(InCampaign):
    how: Literal["last_standing", "standings", "showdown"]
    winner: str | None = None  # None is a draw

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, over=True, winner=self.winner)


@record
class Decided(InCampaign):
    """A rival gives its reason for the move whose events follow."""

    team: str
    reason: str
    routine: bool = False  # there was nothing worth choosing
    says: str = ""  # what it says in character, while the reason gives the odds


@record
class Overruled(InCampaign):
    """The player went back to a rival's decision, to make it for them."""

    team: str


@record
class Corrected(InCampaign):
    """The referee made the next `count` events."""

    count: int


@record
class FigureAdded(InCampaign):
    """A figure that the player has typed in joins the collection."""

    entry: Entry

    is_routine = True

    def apply(self, campaign: Campaign) -> Campaign:
        others = (entry for entry in campaign.added if entry.key != self.entry.key)
        return evolve(campaign, added=(*others, self.entry))


@record
class HouseRuleChanged(InCampaign):
    setting: str  # its label
    value: str  # as shown
    house: HouseRules

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, rules=evolve(campaign.rules, house=self.house))


@record
class RulesReplaced(InCampaign):
    source: str
    rules: Rules

    def apply(self, campaign: Campaign) -> Campaign:
        return evolve(campaign, rules=self.rules)
