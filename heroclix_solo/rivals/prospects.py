"""Weighing a fight: the odds by the dicing model, the prize, and the likely losses."""

from functools import partial

from attrs import define, evolve

from heroclix_solo.engine.battle import dicing
from heroclix_solo.engine.budget import Budget
from heroclix_solo.engine.campaign.stakes import Target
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


def possible_forces(rival: Rival, target: Target) -> list[Budget]:
    """List the forces that the rival might field, strongest first."""
    team = rival.team
    strongest = target.budgets[target.teams.index(team.id)]
    last_stand = target.is_siege and team.id == target.defender.id
    if rival.campaign.house.hired_help or target.threat or target.scenario or last_stand:
        return [strongest]
    return [strongest, *_with_leader_switched(strongest, team)]


def weigh(rival: Rival, target: Target) -> Prospect:
    """Value a fight with whichever force does best in it. The rival may be on any side."""
    team, forces = rival.team, possible_forces(rival, target)
    points, at = target.points(), target.teams.index(team.id)
    against, prize = sum(points) - points[at], _spoils(rival, target)
    if target.undefended:
        return Prospect(target, forces[0], against, chance=1, prize=prize)
    # Odds go by the cube of the points, so a small team gains most by growing.
    growth = GROWTH if team.points < rival.largest_force else 1
    prize += target.results * worth.of_result(rival) * growth
    foe = target.defender if target.attacker.id == team.id else target.attacker
    grudges = min(MOST_GRUDGES, len(rival.attacks_by(foe.id)))
    revenge = rival.campaign.scaled(round(rival.nature.vengeance * grudges))
    found = []
    for force in forces:
        chance = target.chance(team.id, force)
        balance = _balance(rival, force, against, chance)
        found.append(Prospect(target, force, against, chance, prize, revenge, balance))
    found = [each for each in found if each.chance >= found[0].chance - MOST_ODDS_GIVEN_UP]
    return max(found, key=lambda prospect: prospect.value)


def _spoils(rival: Rival, target: Target) -> float:
    """Value the turf, locations and conquest that a win would bring."""
    campaign, victim = rival.campaign, target.defender
    ground = sum(worth.wants(rival, target.area).values()) if target.area else 0
    ground += worth.of_rescue(rival, target.ground)
    if target.location is None:
        return ground
    if not target.is_siege:
        return ground + worth.of_location(rival, target.location)
    stays_down = campaign.house.end != "never"
    if stays_down and len(rival.others) == 1:
        return ground + VICTORY
    places = sum(worth.of_location(rival, each) for each in campaign.owned_by(victim.id))
    return ground + places + CONQUEST * ((1 if stays_down else 0) + victim.points / 150)


def _balance(rival: Rival, force: Budget, against: int, chance: float) -> float:
    """Return the enemy's likely losses less its own, as its temperament weighs them."""
    own, led = force.strength, rival.team.leader in force.proposal
    toll = partial(worth.ko_toll, rival.campaign.rules.ko_table)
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
