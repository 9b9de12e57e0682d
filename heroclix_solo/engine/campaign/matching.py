"""Bringing a mission's forces to a fair size before they are chosen. It is ours.

A force that is short calls on its wounded, if it is a rival that faces the player, and then hires
help. If it is still short, its enemy's ceiling comes down. All of that is reckoned from each
team's strongest force, so holding figures back earns nothing. No chance comes into it, so the map
can show the very odds that the briefing will.
"""

from heroclix_solo.engine.budget import Budget
from heroclix_solo.engine.builder.pool import FEWEST
from heroclix_solo.engine.campaign import forces, hiring
from heroclix_solo.engine.campaign.events.base import InCampaign
from heroclix_solo.engine.campaign.events.turf import CeilingLowered, WoundedCalled
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Campaign, Side
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.records import evolve

# A force's "turnout" is its points as a share of its ceiling.
PARITY = 0.85  # A force is made up to this share of its enemy's turnout.
FULL = 0.95  # A rival that faces the player is made up to this turnout,
OWN_SHARE = 0.8  # so long as this share of its points are its own.
SKELETON = 0.6  # That rival, and any force of too few figures, hires up to this turnout at least.


def is_due(campaign: Campaign) -> bool:
    """Say whether the forces of the mission under way have yet to be matched."""
    engaged = campaign.engaged
    return not engaged.matched and (campaign.house.hired_help or engaged.threat is not None)


class Matching:
    """It has the events that match the forces, and the campaign and budgets that they lead to."""

    def __init__(self, campaign: Campaign, catalogue: Catalogue) -> None:
        self.campaign, self._catalogue = campaign, catalogue
        self.events: list[InCampaign] = []
        self.budgets: dict[str, Budget] = {
            side.team: forces.side_budget(campaign, side) for side in campaign.engaged.sides
        }
        if not is_due(campaign):
            return
        teams = campaign.engaged.teams
        for team in filter(self._presses, teams):
            self._press(team)
        # This goes twice round, as help for one side may leave another outmatched.
        for team in teams * 2:
            if not self._presses(team):
                self._hire(team, PARITY * max(map(self._turnout, self._enemies(team))))
        lowered = [event for team in teams if (event := self._lowered(team))]
        for event in lowered:
            self._add(event.team, event)

    def _add(self, team: str, event: InCampaign) -> None:
        self.events.append(event)
        self.campaign = event.apply(self.campaign)
        self.budgets[team] = forces.side_budget(self.campaign, self._side(team))

    def _side(self, team: str) -> Side:
        return self.campaign.engaged.side(team)

    def _ceiling(self, team: str) -> int:
        side = self._side(team)
        return side.ceiling or forces.ceiling(self.campaign.current_mission, side.role)

    def _enemies(self, team: str) -> list[str]:
        engaged = self.campaign.engaged
        return [each for each in engaged.teams if each not in engaged.allies(team)]

    def _turnout(self, team: str) -> float:
        """Return the turnout of the team together with its allies."""
        allies = self.campaign.engaged.allies(team)
        return sum(self.budgets[each].strength for each in allies) / sum(map(self._ceiling, allies))

    def _presses(self, team: str) -> bool:
        """Say whether the team is a rival that means to fill its ceiling."""
        engaged = self.campaign.engaged
        all_out = engaged.threat is not None or engaged.mission == SHOWDOWN
        return all_out and self.campaign.teams[team].runner is not None

    def _press(self, team: str) -> None:
        ceiling, fit = self._ceiling(team), self.budgets[team]
        if fit.strength < FULL * ceiling or len(fit.proposal) < FEWEST:
            everyone = evolve(self._side(team), wounded_fight=True)
            if forces.side_budget(self.campaign, everyone).strength > fit.strength:
                self._add(team, WoundedCalled(team))
        own_turnout = self.budgets[team].strength / ceiling
        self._hire(team, min(FULL, max(SKELETON, own_turnout / OWN_SHARE)))

    def _hire(self, team: str, turnout: float) -> None:
        """Make the team up to that turnout and to three figures, as far as help can be had."""
        force, ceiling = self.budgets[team], self._ceiling(team)
        if len(force.proposal) < FEWEST:
            turnout = max(turnout, SKELETON)
        elif force.strength >= turnout * ceiling:
            return
        if self.campaign.house.hired_help:
            market = Market(self.campaign, self.campaign.teams[team], self._catalogue)
            if hired := hiring.hired(market, force, min(1, turnout) * ceiling, ceiling):
                self._add(team, hired)

    def _lowered(self, team: str) -> CeilingLowered | None:
        """Bring the team's ceiling down, if its enemy is still short."""
        fighting = [each for each in self._enemies(team) if self._side(each).role != "peacekeeper"]
        weakest, force = min(fighting, key=self._turnout), self.budgets[team]
        turnout = self._turnout(weakest)
        if not turnout or not force.ceiling or self._side(team).role == "peacekeeper":
            return None
        expected = FULL if self._presses(weakest) else PARITY
        most = max(round(force.ceiling * turnout / expected), force.least(force.fewest))
        return CeilingLowered(team, most) if most < force.total(force.proposal) else None
