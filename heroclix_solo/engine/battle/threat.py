"""Threat, by which the enemy grows with each of the player's wins and eases with each loss.

It is the enemy's points as a percentage of the player's ceiling. The rule is ours.
"""

from collections.abc import Iterable
from typing import Literal

from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup, How

START, LEAST, MOST = 100, 70, 150
RISE, FALL = 10, 15
POINTS_FOR_AN_ACTION = 100

Result = Literal["won", "lost"]

_NOT_FOUGHT: tuple[How, ...] = ("diced", "walkover")
# If nobody was KO'd, a battle can end in these ways only because a side gave up.
_LEFT_THE_MAP: tuple[How, ...] = ("last_standing", "together", "marked", "rout")


def was_given_up(outcome: BattleOutcome) -> bool:
    """Say whether a side gave up before any KO."""
    return not outcome.ko and not outcome.rescued and outcome.how in _LEFT_THE_MAP


def result_for(player: str, outcome: BattleOutcome) -> Result | None:
    """Return how a battle counts for the player's force, or None if it leaves Threat alone."""
    if was_given_up(outcome) or outcome.how in _NOT_FOUGHT or not outcome.winners:
        return None
    return "won" if player in outcome.winners else "lost"


def moved(percent: int, result: Result | None) -> int:
    """Return Threat as it stands after one result."""
    if result == "won":
        return min(MOST, percent + RISE)
    if result == "lost":
        return max(LEAST, percent - FALL)
    return percent


def after(results: Iterable[Result | None]) -> int:
    """Return the Threat that a new player comes to by these results."""
    percent = START
    for result in results:
        percent = moved(percent, result)
    return percent


def stakes(percent: int) -> str:
    """Say what the coming battle will do to Threat."""

    def effect(result: Result, verb: str) -> str:
        new = moved(percent, result)
        return f"leaves it at {new}" if new == percent else f"{verb} it to {new}"

    return f"A win {effect('won', 'raises')}, and a loss {effect('lost', 'lowers')}."


def foretold(setup: BattleSetup, outcome: BattleOutcome) -> str:
    """Say what confirming this result will do to Threat, if it counts."""
    threat = setup.threat
    if threat is None or not threat.counts:
        return ""
    new = moved(threat.percent, result_for(threat.player, outcome))
    if new == threat.percent:
        return f"This result leaves Threat at {new}."
    return f"This result takes Threat from {threat.percent} to {new}."


def more_actions(setup: BattleSetup, force: str) -> int | None:
    """Return how many more actions this force has than the player's.

    That is None unless the battle has a Threat and this is an enemy with more points.
    """
    threat = setup.threat
    if threat is None or setup.side(force) == setup.side(threat.player):
        return None
    forces = {each.id: each for each in setup.forces}
    lead = forces[force].points - forces[threat.player].points
    if lead <= 0 or forces[force].bystander:
        return None
    return lead // POINTS_FOR_AN_ACTION


def described(setup: BattleSetup) -> str:
    """Say what the battle's Threat is and what hangs on it, or nothing if it has none."""
    threat = setup.threat
    if threat is None:
        return ""
    consequence = stakes(threat.percent) if threat.counts else "This result will not move it."
    grudge = f" {threat.grudge} beat you, and is back for more." if threat.grudge else ""
    return f"{threat.percent}. {consequence}{grudge}"
