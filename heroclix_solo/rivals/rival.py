"""A rival's temperament, its view of the campaign, and the decision that it gives back."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import TypeVar

from attrs import define

from heroclix_solo.data import shipped
from heroclix_solo.engine.campaign.forces import build_total
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.rules import Mission
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.prompts import Move

T = TypeVar("T")

FORCES_WANTED = 2  # One fights while the other's wounds heal.
LEFT_FOR_HIRE = 7  # A rich rival leaves this many figures free, to serve as hired help.
GRUDGE_ROUNDS = 4


@define
class Nature:
    """The numbers and the words behind a temperament. `data/temperaments.toml` has each."""

    about: str  # how setup describes it
    title: str  # how a reason names it, as in "a raider"
    leader_share: float  # the share of its starting RP that goes on its leader
    heir_worth: int  # what a second leader is worth beyond its points
    caution: float  # the weight of its own losses
    malice: float  # the weight of the enemy's
    greed: float  # the weight of a location
    vengeance: float  # the worth of beating a team, for each of its recent attacks
    least_odds: float  # the least chance at which it picks a fight
    siege_odds: float  # the same at a Headquarters, where full forces give only 63%
    patience: int  # rounds that a new team's Headquarters is left alone
    nouns: list[str]  # for its team's name
    lines: dict[str, list[str]]  # what it may say, by its motive
    champion: bool = False  # on a small purse it starts with a leader alone
    merciless: bool = False  # it destroys every captive
    lends: bool = False


NATURES = {name: Nature(**row) for name, row in shipped("temperaments.toml").items()}


@define
class Decision:
    move: Move
    reason: str
    routine: bool = False  # there was nothing worth choosing
    says: str = ""  # what the rival says of it, in character


@define(slots=False)
class Rival:
    """One team of the app's, at the moment when it is asked something."""

    campaign: Campaign
    team: Team
    nature: Nature
    catalogue: Catalogue
    tie_break: int  # Any number will do. It picks among choices that are equally good.

    @cached_property
    def market(self) -> Market:
        return Market(self.campaign, self.team, self.catalogue)

    @cached_property
    def largest_force(self) -> int:
        return max(map(build_total, self._missions))

    @cached_property
    def smallest_force(self) -> int:
        """These are the points of the smallest fight that it can pick."""
        return self.campaign.house.size or min(map(build_total, self._missions))

    @property
    def _missions(self) -> list[Mission]:
        return list(map(self.campaign.mission, self.campaign.rules.missions))

    @cached_property
    def dearest_leader(self) -> int:
        """A leader who costs more than this would keep the team out of some attack."""
        if self.campaign.house.size:
            return self.market.largest_suited
        sides = (mission.attacker for mission in self._missions)
        led = (side.points for side in sides if side.points and side.leader == "required")
        return min(led, default=self.largest_force)

    @cached_property
    def street_defence(self) -> int:
        """This many points defend a Street Corner, if the leader has enough followers."""
        sides = (mission.defender for mission in self._missions)
        return max((side.at_least or 0 for side in sides if side.leader == "barred"), default=0)

    @cached_property
    def room(self) -> int:
        """The team has a use for this many more roster points."""
        is_rich = self.campaign.house.hired_help and self.team.points > self.campaign.purse
        spare = islice(self.market.for_hire(self.market.offers), LEFT_FOR_HIRE, None)
        if is_rich and not any(spare):
            return 0
        return max(0, FORCES_WANTED * self.largest_force - self.team.points)

    @property
    def others(self) -> list[Team]:
        return self.campaign.opponents(self.team)

    def any_of(self, equals: Sequence[T]) -> T:
        return equals[self.tie_break % len(equals)]

    def attacks_by(self, other: str) -> list[int]:
        """List the rounds in which that team attacked this one, as far back as it remembers."""
        since = self.campaign.round - GRUDGE_ROUNDS
        return [when for who, when in self.team.attacked_by if who == other and when > since]
