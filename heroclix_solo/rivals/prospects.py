"""Weighing a fight: the odds by the dicing model, the prize, and the likely losses."""

from functools import cached_property, partial

from attrs import define, evolve

from heroclix_solo.engine.battle import dicing
from heroclix_solo.engine.budget import Budget
from heroclix_solo.engine.campaign.stakes import (
    Target,
    expected_points,
    results_due,
    side_chances,
    undefended,
)
from heroclix_solo.engine.campaign.state import Team
from heroclix_solo.rivals import shopping, worth
from heroclix_solo.rivals.rival import Rival

VICTORY = 400  # the worth of winning the campaign
CONQUEST = 30  # the worth of one enemy fewer, and of each 150 points that it had
LEADER_AT_STAKE = 100  # the trouble of losing a leader who has no heir
MOST_ODDS_GIVEN_UP = 0.12  # the most odds that it gives up to field a safer force
MOST_GRUDGES = 3  # attacks by one team that add to its wish for revenge
GROWTH = 3  # a Standard Result is worth this many times more to a small team


@define
class Prospect:
    """One fight, as a rival values it."""

    target: Target
    force: Budget
    against: int  # the points of every other side
    chance: float
    prize: float  # what a win would bring
    revenge: float = 0  # what a win over this enemy would add
    balance: float = 0  # the enemy's likely losses less its own, each as it weighs them
    walkover: bool = False

    @property
    def value(self) -> float:
        return self.chance * (self.prize + self.revenge) + self.balance


def _with_leader_switched(force: Budget, team: Team) -> list[Budget]:
    """Return the strongest force that differs in whether the leader comes, if there is one."""
    leader = next((p for p in force.open if p.id == team.leader and not p.required), None)
    if leader is None or len(force.open) == 1:
        return []
    led = leader.id in force.proposal
    flipped = evolve(leader, barred="stays home") if led else evolve(leader, required=True)
    picks = tuple(flipped if pick is leader else pick for pick in force.picks)
    return [Budget(picks, force.ceiling, force.floor)]


class Appraiser:
    """One rival's view of the fights that are on offer now."""

    def __init__(self, rival: Rival) -> None:
        self.rival = rival

    @cached_property
    def _result_worth(self) -> float:
        """Odds go by the cube of the points, so a small team gains most by growing."""
        growing = self.rival.team.points < self.rival.largest_force
        return worth.of_result(self.rival) * (GROWTH if growing else 1)

    def forces(self, target: Target) -> list[Budget]:
        """List the forces that the rival might field, strongest first."""
        campaign, team = self.rival.campaign, self.rival.team
        role = list(target.sides)[target.teams.index(team.id)]
        strongest = target.budget(campaign, role)
        last_stand = role == "defender" and target.is_siege
        if campaign.house.hired_help or target.scenario or last_stand:
            return [strongest]
        return [strongest, *_with_leader_switched(strongest, team)]

    def odds(self, target: Target) -> list[float]:
        """Return each side's chance, if all field their strongest forces."""
        points = expected_points(self.rival.campaign, target)
        return side_chances(target, points) if points[1] else [1, 0]

    def weigh(self, target: Target) -> Prospect:
        """Value a fight with whichever force does best in it. The rival may be on any side."""
        rival, own = self.rival, self.forces(target)
        points, at = expected_points(rival.campaign, target), target.teams.index(rival.team.id)
        against = sum(points) - points[at]
        prize = self._spoils(target)
        if not against and undefended(rival.campaign, target):
            return Prospect(target, own[0], against=0, chance=1, prize=prize, walkover=True)
        prize += results_due(rival.campaign, target.mission) * self._result_worth
        foe = target.defender if target.attacker.id == rival.team.id else target.attacker
        grudges = min(MOST_GRUDGES, len(rival.attacks_by(foe.id)))
        revenge = rival.campaign.scaled(round(rival.nature.vengeance * grudges))
        found = []
        for force in own:
            if force is not own[0]:
                points[at] = force.strength
            chance = side_chances(target, points)[at]
            balance = self._balance(force, against, chance)
            found.append(Prospect(target, force, against, chance, prize, revenge, balance))
        found = [each for each in found if each.chance >= found[0].chance - MOST_ODDS_GIVEN_UP]
        return max(found, key=lambda prospect: prospect.value)

    def _spoils(self, target: Target) -> float:
        """Value the turf, locations and conquest that a win would bring."""
        rival, location = self.rival, target.location
        ground = sum(worth.wants(rival, target.area).values()) if target.area else 0
        if location is None:
            return ground
        if not target.is_siege:
            return ground + worth.of_location(rival, location)
        campaign, victim = rival.campaign, target.defender
        lasting = campaign.house.end != "never"
        if lasting and len(rival.others) == 1:
            return ground + VICTORY
        places = sum(worth.of_location(rival, each) for each in campaign.owned_by(victim.id))
        return ground + places + CONQUEST * ((1 if lasting else 0) + victim.points / 150)

    def _balance(self, force: Budget, against: int, chance: float) -> float:
        """Return the enemy's likely losses less its own, as its temperament weighs them."""
        rival, own = self.rival, force.strength
        led = rival.team.leader in force.proposal
        toll = partial(worth.ko_toll, rival.campaign.rules.fates)
        # Each of these is the share of a force's points that is lost for good.
        losers = dicing.LOSER_KO * toll(disheartened=True)
        theirs_winning = dicing.winner_ko_chance(against, own) * toll(disheartened=False)
        ours_winning = dicing.winner_ko_chance(own, against) * toll(disheartened=not led)
        if len(force.proposal) <= 1:
            ours_winning = 0  # One winner always stays standing.
        exposed = own + LEADER_AT_STAKE if led and shopping.lacks_heir(rival.team) else own
        ours = exposed * (chance * ours_winning + (1 - chance) * losers)
        theirs = against * (chance * losers + (1 - chance) * theirs_winning)
        return rival.nature.malice * theirs - rival.nature.caution * ours
