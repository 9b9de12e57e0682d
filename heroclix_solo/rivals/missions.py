"""Choosing a mission and a force, and answering a call to a three-sided one."""

from functools import partial

from attrs import evolve

from heroclix_solo.engine.campaign import captives, forces
from heroclix_solo.engine.campaign.ending import RESTART_SAFE
from heroclix_solo.engine.campaign.missions import claimable, targets, under_way, why_barred
from heroclix_solo.engine.campaign.showdown import EARLIEST
from heroclix_solo.engine.campaign.stakes import Target, percent
from heroclix_solo.engine.campaign.state import Campaign, Location, Neighbourhood, Team
from heroclix_solo.engine.campaign.turf import MOST_ATTACKS
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.engine.text import counted, listing
from heroclix_solo.rivals import voice, worth
from heroclix_solo.rivals.prospects import Prospect, possible_forces, weigh
from heroclix_solo.rivals.rival import Decision, Rival
from heroclix_solo.rivals.voice import Motive

CROWDED = (0.4, 0.8)  # what is left of a fight's worth per attack on the player: now, last round
ENOUGH = 3  # With turf, so many attacks on the player in two rounds are enough,
WEARY = 0.02  # and one more has this much of its worth.
LEAST_CALL_ODDS = 0.15  # the least chance at which it joins a three-sided fight
LAST_HOPE = 0.05  # the least chance at which it fights when it has no leader
WAITING = 0.15  # the further odds that a team with no roster would want at a Headquarters
EVEN = 0.5  # enough at the last Headquarters, as waiting gives the enemy the same chance
OUTGROWN = 1.5  # a team with this many times the starting RP in points has something to lose
TRUCE = 3  # rounds that it leaves a new Headquarters alone, even when it is the last


def choose_mission(rival: Rival, prompt: Prompt) -> Decision:
    """Take the best fight that it dares, unless an empty place is worth more."""
    campaign = rival.campaign
    legal = [
        each for each in targets(campaign, rival.team, rival.catalogue) if not why_barred(each)
    ]
    fair = [each for each in legal if _is_fair_game(rival, each)]
    dared = [each for each in fair if _dares(rival, each)]
    if campaign.turf:  # An attacker has no turf at stake, so any fight beats none.
        good = options = [weigh(rival, each) for each in dared or legal]
    else:
        options = [weigh(rival, each) for each in dared if _would_come(rival, each)]
        good = [each for each in options if each.value > 0]
    # The list is rotated, so that equal prospects do not always fall on the first team.
    start = rival.tie_break % max(1, len(good))
    best = max(good[start:] + good[:start], key=partial(_score, rival), default=None)
    place = max(claimable(campaign, rival.team), key=partial(_worth_of_claim, rival), default=None)
    if place and (best is None or _worth_of_claim(rival, place) > _score(rival, best)):
        reason = "A place for no risk beats any fight on offer."
        return Decision(("claim", place.id), reason, says=voice.says(rival, "empty", place.name))
    if best:
        return _attacking(rival, best, options)
    reason = _why_passing(rival, legal, [each for each in fair if not each.peacekeeper])
    return Decision(("pass",), reason, says=voice.says(rival, "waiting"))


def _worth_of_claim(rival: Rival, place: Location | Neighbourhood) -> float:
    if isinstance(place, Location):
        return worth.of_location(rival, place)
    return sum(worth.wants(rival, place).values())


def _attacks_on(rival: Rival, team: Team, rounds_ago: int = 0) -> int:
    """Count the other rivals' attacks in one round on a team, if it is the player's."""
    if team.runner:
        return 0
    campaign = rival.campaign
    attackers = (who for who, when in team.attacked_by if when == campaign.round - rounds_ago)
    return sum(1 for who in attackers if campaign.teams[who].runner and who != rival.team.id)


def _age(campaign: Campaign, team: Team) -> int:
    """Count the rounds that the team has played since it was founded, or started again."""
    return campaign.round - (team.safe_until - RESTART_SAFE + 1 if team.safe_until else 1)


def _is_endgame(campaign: Campaign) -> bool:
    """Say whether only two teams are left of a larger field."""
    return len(campaign.standing) == 2 < len(campaign.teams) and campaign.house.end != "never"


def _is_ripe(rival: Rival, team: Team) -> bool:
    """Say whether the time has come to attack the team's Headquarters."""
    campaign = rival.campaign
    if campaign.house.end == "never":
        # It would start again, so its fall must cost it something.
        landed = len(campaign.held_by(team.id)) > 1
        if not landed and team.points <= OUTGROWN * campaign.house.starting_rp:
            return False
    elif campaign.house.showdown:
        return _age(campaign, team) >= min(EARLIEST, campaign.house.showdown - 1)
    elif _is_endgame(campaign):
        return _age(campaign, team) >= TRUCE
    return _age(campaign, team) >= rival.nature.patience


def _is_fair_game(rival: Rival, target: Target) -> bool:
    if target.is_siege and not _is_ripe(rival, target.defender):
        return False
    return _attacks_on(rival, target.defender) < MOST_ATTACKS


def _least_odds(rival: Rival, target: Target) -> float:
    """Return the least chance at which it takes this fight."""
    if rival.campaign.turf:
        return 0  # The worth of the turf at stake decides.
    if target.is_siege:
        if _is_endgame(rival.campaign):
            return EVEN
        # While it can still outgrow the defence, waiting is better than a near thing.
        growth_left = max(0, 1 - rival.team.points / forces.build_total(target.mission))
        return rival.nature.siege_odds + WAITING * growth_left
    if rival.team.leader is None:
        return LAST_HOPE
    return LEAST_CALL_ODDS if target.peacekeeper else rival.nature.least_odds


def _dares(rival: Rival, target: Target) -> bool:
    """Say whether the odds will do. Those whom it calls to a fight weigh their own."""
    return target.chance(rival.team.id) >= _least_odds(rival, target)


def _would_come(rival: Rival, target: Target) -> bool:
    """Say whether it would accept the call, if it stood in the place of each team that it calls."""
    invited = (target.defender, target.peacekeeper) if target.peacekeeper else ()
    return all(_tempts(weigh(evolve(rival, team=team), target)) for team in invited)


def _tempts(prospect: Prospect) -> bool:
    return prospect.value > 0 and prospect.chance >= LEAST_CALL_ODDS


def _score(rival: Rival, prospect: Prospect) -> float:
    """Return the fight's value, lowered if other rivals have lately attacked the player."""
    campaign, defender, score = rival.campaign, prospect.target.defender, prospect.value
    lately = sum(when >= campaign.round - 1 for _, when in defender.attacked_by)
    if campaign.turf and not defender.runner and lately >= ENOUGH:
        return WEARY * score
    for rounds_ago, left in enumerate(CROWDED):
        score *= left ** _attacks_on(rival, defender, rounds_ago)
    return score


def _attacking(rival: Rival, best: Prospect, options: list[Prospect]) -> Decision:
    target, motive = best.target, _motive(rival, best, options)
    reason = _why(rival, best, options, motive)
    place = target.area.name if target.area else ""
    if target.location and (motive == "location" or not place):
        place = rival.campaign.label(target.location)
        place = f"the {place}" if place == target.mission.name else place
    borough = in_prose(target.area.borough) if target.area else ""
    says = voice.says(rival, motive, place, target.defender.name, borough)
    return Decision(target.move, reason, says=says)


def _motive(rival: Rival, best: Prospect, options: list[Prospect]) -> Motive:
    """Name what draws the rival to this fight most."""
    target = best.target
    if target.is_siege:
        return "headquarters"
    if target.undefended:
        return "empty"
    if rival.team.leader is None and best.chance < rival.nature.least_odds:
        return "desperate"
    calm = max(options, key=lambda each: each.value - each.chance * each.revenge)
    if best.revenge and calm.target.defender is not target.defender:
        return "payback"
    rescue = worth.of_rescue(rival, target.ground)
    if target.area is None:
        if rescue:
            return "rescue"
        return "location" if target.location else "brawl"
    wants = worth.wants(rival, target.area)
    wants.pop("ground", None)  # every neighbourhood has that, so it is never why this one
    if target.location:
        wants["location"] = worth.of_location(rival, target.location)
    if rescue:
        wants["rescue"] = rescue
    if best.revenge:
        wants["payback"] = best.revenge
    return max(wants, key=wants.__getitem__, default="ground")


_FOR_TURF: dict[Motive, str] = {
    "leader": "turf of the team that leads",
    "favour": "a better favour than any that it has",
    "borough": "a whole borough",
    "spoil": "breaking a whole borough",
    "guard": "the turf beside its Headquarters",
    "approach": "a way to an enemy's Headquarters",
}


def _why(rival: Rival, best: Prospect, options: list[Prospect], motive: Motive) -> str:
    """Explain its choice, against the other fights that it weighed."""
    target, odds = best.target, percent(best.chance)
    if target.undefended:
        return "Nobody is fit to defend it."
    if target.is_siege:
        last = len(rival.others) == 1 and rival.campaign.house.end != "never"
        aim = "win the campaign" if last else "finish them"
        return f"{odds} to {aim}: {best.force.strength} points against {best.against}."
    if motive == "desperate":
        return f"Only {odds}, but it needs RP for a leader, or it disbands."
    if motive == "rescue":
        held = captives.freed_by_winning(rival.campaign, target.ground, rival.team.id)
        return f"{odds} to free {listing(member.figure.label for member in held)}."
    if motive in _FOR_TURF:
        return f"{odds} for {_FOR_TURF[motive]}."
    if motive == "payback":
        since = rival.attacks_by(target.defender.id)[-1]
        return f"Payback for the attack in round {since}, at odds of {odds}."
    richest = max(options, key=lambda each: each.value)
    if richest.value > best.value:
        return f"{odds} to win, and {richest.target.defender.name} has been attacked enough."
    prize = _prize(target)
    if all(each.chance <= best.chance for each in options):
        return f"Best odds on offer: {odds} for {prize}."
    return f"{odds} for {prize}, which is worth more than a safer fight."


def _prize(target: Target) -> str:
    if target.location:
        frozen = (member.held_at for member in target.attacker.members.values())
        return "its frozen members" if target.location.id in frozen else "the location"
    if target.area:
        return "the neighbourhood"
    return counted(target.results, "Standard Result") if target.results else "a win"


def _why_passing(rival: Rival, legal: list[Target], considered: list[Target]) -> str:
    if considered:
        easiest = max(considered, key=lambda each: each.chance(rival.team.id))
        odds = percent(easiest.chance(rival.team.id))
        if _dares(rival, easiest):
            return f"At {odds}, the prize is not worth the likely losses."
        return f"It wants odds of {percent(_least_odds(rival, easiest))} or better, and has {odds}."
    if legal:
        return "It holds back from every fight on offer, as it is too soon for them."
    return "It has no fight open to it."


def answer_call(rival: Rival, prompt: Prompt) -> Decision:
    prospect = weigh(rival, under_way(rival.campaign, rival.catalogue))
    stake = f"{percent(prospect.chance)} for {_prize(prospect.target)}"
    if _tempts(prospect):
        return Decision(("accept",), f"{stake}, without spending its mission.")
    return Decision(("refuse",), f"{stake} is not worth the likely losses.")


def field_force(rival: Rival, prompt: Prompt) -> Decision:
    budget = prompt.budget
    assert budget
    points, everyone = budget.strength, len(budget.proposal) == len(budget.open)
    if budget.floor is not None:
        reason = f"The weakest defence that it may pick: {points} points."
        return Decision(prompt.default, reason, routine=everyone)
    if rival.campaign.phase != "showdown" and not rival.campaign.engaged.matched:
        target = under_way(rival.campaign, rival.catalogue)
        chosen = weigh(rival, target)
        figures = chosen.force.proposal
        if figures != possible_forces(rival, target)[0].proposal:
            led = rival.team.leader in figures
            why = "Fewer quit with the leader there" if led else "The leader stays safe"
            reason = f"{why}, and {chosen.force.strength} points give {percent(chosen.chance)}."
            return Decision(("field", *figures), reason)
    who = "Everyone who can come" if everyone else f"Its strongest force within {budget.ceiling}"
    return Decision(prompt.default, f"{who}: {points} points.", routine=everyone)
