"""Turning a Tactic: the chart's weights for a temperament, bent by how the battle stands."""

from bisect import bisect_left
from itertools import accumulate

from heroclix_solo.engine.battle import targets
from heroclix_solo.engine.battle.charts import Tactic, TacticKind
from heroclix_solo.engine.battle.situation import Situation, weight
from heroclix_solo.engine.battle.state import Plan
from heroclix_solo.engine.prompts import LUCK
from heroclix_solo.engine.text import counted

WAITING: tuple[TacticKind, ...] = ("hold", "guard", "regroup")
# These serve when the chart has no row for the moment.
_HUNT, _SEIZE = Tactic("Hunt", "hunt"), Tactic("Seize", "seize")

Case = tuple[float, str]  # what the battle multiplies a Tactic's weight by, and why
_NEVER: Case = (0, "")


def turned(now: Situation, luck: int) -> Plan:
    """Return the turn's plan. `luck` is from 1 to `LUCK`."""
    cases = {row: _case(now, row.kind) for row in now.battle.charts.tactics}
    weights = {
        row: getattr(row, now.temperament) * factor * _appetite(now, row.kind)
        for row, (factor, _) in cases.items()
        if factor
    }
    if rows := [row for row in weights if weights[row]]:
        totals = list(accumulate(weights[row] for row in rows))
        row = rows[bisect_left(totals, luck / LUCK * totals[-1])]
        chance = max(1, round(100 * weights[row] / totals[-1]))
        reason = cases[row][1]
        if len(rows) > 1:
            reason += f" Of {len(rows)} Tactics open to this {now.temperament}, it had {chance}%."
    else:
        row = _HUNT if now.foes else _SEIZE
        reason = _case(now, row.kind)[1]
    streak = now.last.streak + 1 if now.last.kind == row.kind else 1
    return targets.aimed(now, Plan(row.name, row.kind, reason, streak=streak), luck)


def _case(now: Situation, kind: TacticKind) -> Case:
    if kind == "seize":
        return _seizing(now)
    if not now.foes:
        return _NEVER
    if kind in WAITING:
        return _waiting(now, kind)
    foes, _ = targets.quarry(now)
    # While one foe's fall would win the battle or save it, no Tactic marks another.
    decisive = now.threatened or any(foe.marked or foe.carrying for foe in foes)
    match kind:
        case "withdraw" if now.lost and now.force.may_withdraw and not now.threatened:
            return 10, "It is down to a third of the enemy's strength, and would spare the rest."
        case "hunt" if decisive:
            return 3, "The battle hangs on one foe."
        case "hunt" if targets.kept_mark(now, kind):
            return 1.5, "Its mark is still standing."
        case "hunt":
            return 1, "Together, its figures can bring one foe down."
        case _ if decisive:
            return _NEVER
        case "behead" if any(foe.showing for foe in foes):
            return 1, "An enemy leader is on the map, and improves that force's Orders."
        case "cull" if len(set(map(weight, foes))) > 1:
            return 1, "A cheap foe is a quick KO."
        case "finish" if now.engaged:
            return 1, "The forces should have met by now, so somebody may be hurt."
        case "pincer" if len(foes) > 1 and len(now.own) > 2 and not now.fights_for_ground:
            return 1, "It has the figures to go for two foes."
    return _NEVER


def _seizing(now: Situation) -> Case:
    if now.part.task == "fight" or (now.part.task == "escape" and not now.runner):
        return _NEVER if now.foes else (1, "No foe is on the map, so it takes ground.")
    if now.behind:
        return 3, "The enemy is ahead on the objective."
    return 1, "The scenario's objective can win the battle."


def _waiting(now: Situation, kind: TacticKind) -> Case:
    """It never waits against the clock, nor twice running without it, nor with a prize to win."""
    waited = now.last.kind in WAITING
    if now.deadline is not None or now.behind or (waited and not now.has_the_clock):
        return _NEVER
    if kind == "guard":
        # Guarding wins nothing, so it is for a side that has a lead or a prize to keep.
        leads = all(now.score(now.force.id) > now.score(enemy) for enemy in now.enemies)
        is_carrying = now.ward and now.ward.carrying
        has_cause = leads or is_carrying or now.has_the_clock
        if has_cause and now.ward and any(fighter is not now.ward for fighter in now.own):
            if now.ward.marked or now.ward.carrying:
                return 3, "The battle hangs on one of its own."
            if now.part.task == "fight":
                return 1, "Its leader is worth keeping."
    elif now.part.task != "fight" or (now.engaged and not now.has_the_clock):
        return _NEVER
    elif kind == "regroup":
        cards = len(now.battle.of(now.force.id, "deck"))
        if cards > len(now.own) and sum(map(weight, now.own)) < sum(map(weight, now.foes)):
            return 3, f"It is outweighed, with {counted(cards, 'card')} still in the deck."
    elif now.has_the_clock:
        return 4, "The clock is on its side."
    elif now.battle.of(now.force.id, "deck"):
        return _NEVER  # Those who came first would be left to fight alone.
    elif now.left(now.allies) < 2 * now.left(now.enemies):
        return 1, "Whoever closes in takes the first blow."
    return _NEVER


def _appetite(now: Situation, kind: TacticKind) -> float:
    """It tires of one Tactic, and is slow to drop a mark. An avenger or an ally never does."""
    last = now.last
    if last.kind == "withdraw" and _case(now, "withdraw")[0]:
        return 1 if kind == "withdraw" else 0
    if kind in ("behead", "cull") and targets.kept_mark(now, "hunt"):
        if targets.kept_mark(now, kind):
            return 0.25  # With the same mark, it would be a Hunt by another name.
        return 0 if now.temperament == "avenger" or len(now.allies) > 1 else 0.5
    return 0.45**last.streak if last.kind == kind else 1
