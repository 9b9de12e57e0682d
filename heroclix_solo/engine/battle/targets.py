"""Which enemy the app goes for, and which of that enemy's figures it marks."""

from collections.abc import Sequence

from heroclix_solo.engine.battle import histories, prizes
from heroclix_solo.engine.battle.charts import TacticKind
from heroclix_solo.engine.battle.situation import Situation, ids, weight
from heroclix_solo.engine.battle.state import Fighter, Plan
from heroclix_solo.engine.records import evolve


def quarry(now: Situation) -> tuple[list[Fighter], str]:
    """Return the figures of the side that it goes for, and why if there was a choice.

    Sides that nothing tells apart are all kept, so that a mark is drawn among them. Allies weigh
    the same things, and so agree.
    """
    battle = now.battle
    friends = [battle.forces[each] for each in now.allies]
    grudges = {friend.grudge for friend in friends}
    losses = [fighter for friend in friends for fighter in battle.of(friend.id, "ko")]
    guilty = {fighter.scored_by for fighter in losses}
    vengeful = any(friend.commander == "avenger" for friend in friends)

    def claims(enemy: str) -> dict[str, object]:
        """The weightiest comes first."""
        wronged = enemy in grudges or enemy in guilty
        return {
            "is a step from winning": prizes.is_a_step_from_winning(battle, enemy),
            "is no peacekeeper": not battle.forces[enemy].bystander,
            "has a grudge to answer for": vengeful and enemy in grudges,
            "has KO'd one of its own": vengeful and wronged,
            "is winning": now.score(enemy),
            "has wronged it": wronged,
        }

    sides = {battle.setup.side(foe.force) for foe in now.foes}
    if len(sides) < 2:
        return now.foes, ""
    ranks = {side: max(tuple(claims(f).values()) for f in battle.allies(side)) for side in sides}
    best = max(ranks.values(), default=())
    foes = [foe for foe in now.foes if ranks[battle.setup.side(foe.force)] == best]
    runner_up = max((rank for rank in ranks.values() if rank != best), default=None)
    if runner_up is None:
        return foes, ""
    # The reason is the first claim in which the chosen side differs from the next.
    compared = zip(claims(foes[0].force), best, runner_up, strict=True)
    reason = next(claim for claim, own, other in compared if own != other)
    return foes, f" Its side {reason}."


def _worth_marking(now: Situation, kind: TacticKind) -> tuple[list[Fighter], str]:
    """Return the foes that this Tactic could have as its mark, and what they are."""
    foes, _ = quarry(now)
    if now.threat:
        return [now.threat], "a step from winning"
    if marked := [foe for foe in foes if foe.marked]:
        return marked, "marked by the scenario"
    if carriers := [foe for foe in foes if foe.carrying]:
        return carriers, "carrying a prize"
    if kind == "cull":
        least = min(map(weight, foes), default=0)
        return [foe for foe in foes if weight(foe) == least], "the cheapest foe"
    if kind == "behead" and (leaders := [foe for foe in foes if foe.showing]):
        return leaders, "a leader"
    hated = {histories.grudge(now.battle, figure) for figure in ids(now.own)}
    if wrongdoers := [foe for foe in foes if foe.figure.id in hated]:
        return wrongdoers, "the foe that KO'd one of its figures in an earlier battle"
    return foes, ""


def kept_mark(now: Situation, kind: TacticKind) -> tuple[str, str] | None:
    """Return its side's mark and the reason for it, if it would still do for this Tactic.

    Allies share a mark, so it looks first to the ally that moved last.
    """
    battle, fitting = now.battle, ids(_worth_marking(now, kind)[0])
    allies = [each for each in reversed(battle.movers) if each in now.allies]
    for force in sorted(allies, key=lambda each: each == now.force.id):
        plan = battle.tallies[force].plan
        if plan and battle.forces[force].commander:
            for mark in plan.marks:
                if mark in fitting:
                    return mark, plan.mark_reason
    return None


def aimed(now: Situation, plan: Plan, luck: int) -> Plan:
    """Give the plan its marks, keeping those that still stand. `luck` settles every tie."""
    foes, who = _worth_marking(now, plan.kind)
    if not foes:
        return evolve(plan, marks=(), mark_reason="")
    if kept := kept_mark(now, plan.kind):
        mark, reason = now.battle.fighters[kept[0]], kept[1]
    else:
        costs = sorted(map(weight, foes))
        cost = costs[-1]
        if not who and now.temperament == "builder" and len(foes) > 2:
            cost, who = costs[len(costs) // 2], "of middling cost, and so not too tough"
        mark = _drawn(foes, cost, luck)
        reason = f"When picked, it was {who or 'the costliest foe'}.{quarry(now)[1]}"
    marks = [mark]
    others = [foe for foe in now.foes if foe.force == mark.force and foe is not mark]
    if plan.kind == "pincer" and others:
        marks.append(_drawn(others, max(map(weight, others)), luck))
    return evolve(plan, marks=ids(marks), mark_reason=reason)


def _drawn(foes: Sequence[Fighter], cost: int, luck: int) -> Fighter:
    tied = [foe for foe in foes if weight(foe) == cost]
    return tied[luck % len(tied)]
