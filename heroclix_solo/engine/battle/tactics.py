"""What a commander knows, and what it means to do: its Tactic, marks, runners and pushes."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate

from heroclix_solo.engine.battle.charts import Tactic, TacticKind, Temperament
from heroclix_solo.engine.battle.dicing import UNKNOWN_COST
from heroclix_solo.engine.battle.orders import current_order
from heroclix_solo.engine.battle.prizes import unsearched
from heroclix_solo.engine.battle.state import Battle, Fighter, Plan
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted

# Forces that start apart have usually met after this many turns each.
TURNS_TO_MEET = 3
_NO_PLAN = Plan("", "hunt", "", streak=0)
MOST_RUNNERS = 2
WAITING: tuple[TacticKind, ...] = ("hold", "guard", "regroup")
# For a chart that has no row for the moment, and for a save that has no chart.
_HUNT, _SEIZE = Tactic("Hunt", "hunt"), Tactic("Seize", "seize")

Case = tuple[float, str]  # what the battle multiplies a Tactic's weight by, and why
_NEVER: Case = (0, "")


def weight(fighter: Fighter) -> int:
    return UNKNOWN_COST if fighter.figure.points is None else fighter.figure.cost


def ids(fighters: Iterable[Fighter]) -> tuple[str, ...]:
    return tuple(fighter.figure.id for fighter in fighters)


class Situation:
    """It knows no more than the player, and nothing of the table."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.turn = battle, battle.current
        self.force = battle.forces[self.turn.force]
        self.temperament: Temperament = self.force.commander or "raider"
        self.modern = battle.setup.options.edition == "modern"
        self.part = battle.setup.part(self.force.id)
        self.last = battle.tallies[self.force.id].plan or _NO_PLAN
        order = current_order(battle)
        self.pushing = order.pushing if order else "any"
        self.allies = battle.allies(self.force.id)
        self.enemies = [f for f in battle.forces if f not in self.allies and f not in battle.beaten]
        self.own = battle.of(self.force.id, "map")
        self.foes = [f for f in battle.of(None, "map") if f.force in self.enemies]

    def left(self, forces: Iterable[str]) -> int:
        """Points on the map and in the deck."""
        return sum(weight(f) for force in forces for f in self.battle.of(force, "map", "deck"))

    @cached_property
    def losses(self) -> list[Fighter]:
        return self.battle.of(self.force.id, "ko")

    @cached_property
    def engaged(self) -> bool:
        """Whether blows have been struck, as far as it can tell."""
        turns = self.battle.turns
        theirs = max((turns[foe.force] for foe in self.foes), default=0)
        met = turns[self.force.id] > TURNS_TO_MEET and theirs >= TURNS_TO_MEET
        return bool(self.foes) and (met or bool(self.battle.of(None, "ko")))

    @cached_property
    def winded(self) -> bool:
        """Every figure has a token."""
        return all(fighter.tokens for fighter in self.own)

    @cached_property
    def ward(self) -> Fighter | None:
        """Whom it would close round: its side's marked figure, or else its leader."""
        marked = self.battle.marked(self.force.id)
        if marked and marked.state == "map":
            return marked
        return max((f for f in self.own if f.showing), key=weight, default=None)

    @cached_property
    def sturdiest(self) -> list[Fighter]:
        """Those that a weaker friend would stay behind, best first."""
        fighters = (fighter for fighter in self.own if fighter.figure.role != "support")
        return sorted(fighters, key=lambda f: (f.figure.role != "brawler", -weight(f)))

    def turns_to_hold(self, force: str) -> int | None:
        """The turns until this force wins if nothing changes, at the soonest."""
        battle, setup = self.battle, self.battle.setup
        limits = [setup.part(force).wins_after]
        if setup.turn_limit and self._wins_on_time(force):
            limits.append(setup.turn_limit)
        return min((limit - battle.lasted(force) for limit in limits if limit), default=None)

    def _wins_on_time(self, force: str) -> bool:
        battle = self.battle
        if battle.setup.wins_on_time:
            return battle.setup.wins_on_time == force
        others = (each for each in battle.forces if each not in battle.allies(force))
        points = battle.side_total(force, battle.victory_points)
        return all(points > battle.side_total(each, battle.victory_points) for each in others)

    @cached_property
    def deadline(self) -> int | None:
        """The turns that it has left, if the clock is against it."""
        own = self.turns_to_hold(self.force.id)
        theirs = (self.turns_to_hold(enemy) for enemy in self.enemies)
        soonest = min((turns for turns in theirs if turns is not None), default=None)
        return None if own is not None and soonest is not None and own < soonest else soonest

    @cached_property
    def has_the_clock(self) -> bool:
        return self.deadline is None and self.turns_to_hold(self.force.id) is not None

    @cached_property
    def behind(self) -> bool:
        """On the scenario's objectives."""
        battle = self.battle
        own = battle.side_total(self.force.id, battle.objectives)
        return any(battle.side_total(enemy, battle.objectives) > own for enemy in self.enemies)

    @cached_property
    def lost(self) -> bool:
        """It is down to a third of the enemy's strength, with no other win in sight."""
        battle, force = self.battle, self.force.id
        to_hold = self.turns_to_hold(force)
        scored = battle.side_total(force, battle.objectives)
        near = (to_hold is not None and to_hold <= 2) or 0 < scored == self.part.objective_count - 1
        hopeful = near or self.part.task == "escape" or battle.of(force, "deck")
        strongest = max((self.left(battle.allies(enemy)) for enemy in self.enemies), default=0)
        return bool(self.losses) and not hopeful and 3 * self.left(self.allies) <= strongest


def turned(now: Situation, luck: float) -> Plan:
    """The turn's plan, but for its activations. `luck` is above 0 and at most 1."""
    chart = now.battle.charts.tactics
    cases = {row: _case(now, row.kind) for row in chart}
    weights = {
        row: getattr(row, now.temperament) * factor * _appetite(now, row.kind)
        for row, (factor, _) in cases.items()
    }
    if rows := [row for row in weights if weights[row]]:
        totals = list(accumulate(weights[row] for row in rows))
        row = rows[bisect_left(totals, luck * totals[-1])]
        chance = max(1, round(100 * weights[row] / totals[-1]))
        reason = cases[row][1]
        if rows[1:]:
            reason += f" Of {len(rows)} Tactics open to this {now.temperament}, it had {chance}%."
    else:
        row = _HUNT if now.foes else _SEIZE
        reason = _case(now, row.kind)[1]
    last = now.last
    streak = last.streak + 1 if last.kind == row.kind else 1
    plan = Plan(row.name, row.kind, reason, runners=last.runners, streak=streak)
    if kept := _kept_mark(now, row.kind):
        plan = evolve(plan, marks=ids([kept]), mark_reason=last.mark_reason)
    pushes, why = _pushes(now, row.kind)
    return aimed(now, evolve(plan, pushes=pushes, push_reason=why))


def _case(now: Situation, kind: TacticKind) -> Case:
    if kind == "seize":
        return _seizing(now)
    if not now.foes or (kind != "withdraw" and _only_runners(now)):
        return _NEVER
    if kind in WAITING:
        return _waiting(now, kind)
    prey = _prey(now)
    match kind:
        case "withdraw" if now.lost and now.force.may_withdraw:
            return 10, "It is down to a third of the enemy's strength, and would spare the rest."
        case "hunt" if prey:
            return 3, "The scenario's marked figure is on the map, and its fall wins."
        case "hunt" if _standing_mark(now):
            return 1.5, "Its mark is still standing."
        case "hunt":
            return 1, "Together, its figures can bring one foe down."
        case "behead" if _leaders(now):
            return 1, "An enemy leader is on the map, and improves that force's Orders."
        case "cull" if len({weight(foe) for foe in now.foes}) > 1 and not prey:
            return 1, "A cheap foe is a quick KO."
        case "finish" if now.engaged:
            return 1, "The forces should have met by now, so somebody may be hurt."
        case "pincer" if now.foes[1:] and sum(not f.tokens for f in now.own) > 1:
            return 1, "It has the fresh figures to go for two foes."
    return _NEVER


def _only_runners(now: Situation) -> bool:
    """Everyone who is fresh is busy with the objective, so no other Tactic would be carried out."""
    runners = _runners(now, "hunt", now.last.runners)
    fresh = ids(fighter for fighter in now.own if not fighter.tokens)
    return bool(fresh) and set(fresh) <= set(runners)


def _seizing(now: Situation) -> Case:
    runners = _runners(now, "seize", now.last.runners)
    if not runners:
        return _NEVER if now.foes else (1, "No foe is on the map, so it takes ground.")
    tired = all(now.battle.fighters[each].tokens for each in runners)
    if now.foes and tired and unsearched(now.battle):
        return _NEVER  # the others have no part in a search
    if now.behind:
        return 3, "The enemy is ahead on the objective."
    return 1, "The scenario's objective can win the battle."


def _waiting(now: Situation, kind: TacticKind) -> Case:
    """It never waits against the clock, nor twice running without it."""
    waited = now.last.kind in WAITING
    if now.deadline is not None or now.behind or (waited and not now.has_the_clock):
        return _NEVER
    if kind == "regroup":
        cards = len(now.battle.of(now.force.id, "deck"))
        if cards > len(now.own) and sum(map(weight, now.own)) < sum(map(weight, now.foes)):
            return 3, f"It is outweighed, with {counted(cards, 'card')} still in the deck."
    elif kind == "guard":
        pressed = now.engaged or now.has_the_clock
        if pressed and now.ward and any(fighter is not now.ward for fighter in now.own):
            marked = (3, "If its marked figure falls, it loses.")
            return marked if now.ward.marked else (1, "Its leader is worth keeping.")
    elif now.has_the_clock:
        return 4, "The clock is on its side."
    elif now.part.task == "fight" and now.left(now.allies) < 2 * now.left(now.enemies):
        return 1, "Whoever closes in takes the first blow."
    return _NEVER


def _appetite(now: Situation, kind: TacticKind) -> float:
    """It tires of one Tactic, and is slow to drop a mark for another."""
    last, standing = now.last, _standing_mark(now)
    if last.kind == "withdraw" and _case(now, "withdraw")[0]:
        return 1 if kind == "withdraw" else 0
    if standing and not _kept_mark(now, kind) and not (kind == "hunt" and _prey(now)):
        return 0 if now.temperament == "avenger" else 0.5
    if standing and kind in ("behead", "cull"):
        return 0.25  # with the same mark, it would be a Hunt by another name
    return 0.45**last.streak if last.kind == kind else 1


def _standing_mark(now: Situation) -> Fighter | None:
    return next((foe for mark in now.last.marks for foe in now.foes if foe.figure.id == mark), None)


def _kept_mark(now: Situation, kind: TacticKind) -> Fighter | None:
    """Last turn's, unless this Tactic changes it."""
    mark = _standing_mark(now)
    if mark is None or (kind == "behead" and not mark.showing):
        return None
    if kind == "cull" and weight(mark) > min(map(weight, now.foes)):
        return None
    return None if kind == "hunt" and _prey(now) and not mark.marked else mark


def aimed(now: Situation, plan: Plan) -> Plan:
    """With marks and runners for those that it lacks, or that have left the map."""
    foes = {foe.figure.id: foe for foe in now.foes}
    marks, reason = [mark for mark in plan.marks if mark in foes], plan.mark_reason
    if not marks and foes:
        mark, reason = _new_mark(now, plan.kind)
        marks = [mark.figure.id]
    if plan.kind == "pincer" and len(marks) == 1 < len(foes):
        others = [foe for each, foe in foes.items() if each not in marks]
        first = foes[marks[0]]
        marks += ids([max(others, key=lambda foe: (foe.force == first.force, weight(foe)))])
    runners = _runners(now, plan.kind, plan.runners)
    return evolve(plan, marks=tuple(marks), mark_reason=reason if marks else "", runners=runners)


def _prey(now: Situation) -> list[Fighter]:
    return [foe for foe in now.foes if foe.marked]


def _leaders(now: Situation) -> list[Fighter]:
    return [foe for foe in now.foes if foe.showing]


def _new_mark(now: Situation, kind: TacticKind) -> tuple[Fighter, str]:
    if kind == "cull":
        least = min(map(weight, now.foes))
        foes, who = [foe for foe in now.foes if weight(foe) == least], "the cheapest foe"
    elif kind == "behead" and _leaders(now):
        foes, who = _leaders(now), "a leader"
    elif _prey(now):
        foes, who = _prey(now), "marked by the scenario"
    else:
        foes, who = now.foes, ""
    enemy, why = _enemy(
        now, [force for force in now.enemies if any(f.force == force for f in foes)]
    )
    foes = sorted((foe for foe in foes if foe.force == enemy), key=weight, reverse=True)
    mark = foes[0]
    if not who and now.temperament == "builder" and foes[2:]:
        mark, who = foes[len(foes) // 2], "of middling cost: worth the points, and not too tough"
    return mark, f"When picked, it was {who or 'the costliest of its force on the map'}.{why}"


def _enemy(now: Situation, forces: list[str]) -> tuple[str, str]:
    """Whom to fight, and why if there was a choice."""
    battle = now.battle
    forces = [force for force in forces if not battle.forces[force].bystander] or forces
    if now.temperament == "avenger":
        if now.force.grudge in forces:
            return now.force.grudge or "", " It came with a grudge against that force."
        hated = [battle.fighters[mark].force for mark in now.last.marks]
        guilty = {fighter.scored_by for fighter in now.losses}
        if wronged := [force for force in (*hated, *forces) if force in guilty and force in forces]:
            return wronged[0], " That force KO'd one of its own."
    if len(forces) == 1:
        return forces[0], ""
    if now.temperament == "raider":
        return min(forces, key=lambda f: now.left([f])), " A raider falls on the weakest force."
    strongest = max(forces, key=lambda force: now.left([force]))
    return strongest, " That force was the strongest."


def _runners(now: Situation, kind: TacticKind, already: tuple[str, ...]) -> tuple[str, ...]:
    """A third of the force sees to the objective, and half of it under Seize."""
    if now.part.task == "fight":
        return ()
    if now.part.task == "escape":
        return ids(fighter for fighter in now.own if fighter.marked)
    runners = [each for each in already if now.battle.fighters[each].state == "map"]
    wanted = (len(now.own) + 1) // 2 if kind == "seize" else (len(now.own) + 1) // 3
    others = sorted(
        (fighter for fighter in now.own if fighter.figure.id not in runners),
        key=lambda f: (f.marked, f.showing, f.figure.role in ("shooter", "support"), weight(f)),
    )
    return (*runners, *ids(others[: max(0, min(wanted, MOST_RUNNERS) - len(runners))]))


def _pushes(now: Situation, kind: TacticKind) -> tuple[int, str]:
    if not now.battle.charts.tactics:
        return 0, ""  # a save this old does not say which Orders forbid a push
    if now.modern:
        return len(now.battle.fighters), "Acting two turns running costs no damage in this edition."
    if not now.engaged or kind == "withdraw":
        return 0, ""
    if now.deadline is not None and now.deadline <= 2:
        return len(now.own), "Time is nearly up."
    if now.temperament == "raider" and kind not in WAITING:
        return 2 if kind == "finish" else 1, "A raider presses a fight, whatever it costs."
    if now.temperament == "avenger" and now.losses and kind not in WAITING:
        return 1, "It has a loss to avenge."
    return (1, "Nobody is fresh, and it will not give the turn away.") if now.winded else (0, "")
