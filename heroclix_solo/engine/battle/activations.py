"""Who acts under a plan, in what sequence, and by which steps."""

from heroclix_solo.engine.battle import orders
from heroclix_solo.engine.battle.prizes import unsearched
from heroclix_solo.engine.battle.state import MOST_TOKENS, Activation, Fighter, Plan, Step
from heroclix_solo.engine.battle.tactics import Situation, ids, weight
from heroclix_solo.engine.records import evolve

Steps = tuple[Step, ...]

# What a figure's second action running is worth, against a fresh one's.
PUSH_WORTH, MODERN_WORTH = 0.35, 0.7
IDLE_WORTH = 0.5  # more for each turn that it has waited, so that all get their turn
_AT_THE_PRIZE = ("hold", "work", "guard")
_BY_FRIEND: Steps = ("attack_by_friend", "join", "shelter")


def filled(now: Situation, plan: Plan) -> Plan:
    """With an activation for each action that it uses. Those that it has stay where they can."""
    battle, turn = now.battle, now.turn
    done = {a.figure: a for a in plan.activations if a.figure in turn.acted}
    open_ = [each for each in plan.actors if each not in (*done, *turn.skipped)]
    # A figure that falls in its own turn has usually done so by acting.
    fallen = [each for each in open_ if battle.fighters[each].state != "map"]
    plan = evolve(plan, fallen=(*plan.fallen, *fallen))
    actors = _sequenced(now, plan, [*done, *ids(_actors(now, plan, open_))])
    lines = (
        done.get(each) or _activation(now, plan, battle.fighters[each], number)
        for number, each in enumerate(actors)
    )
    return evolve(plan, activations=tuple(lines))


def _usable_actions(now: Situation) -> int:
    actions = orders.actions(now.battle) or 0
    return actions - 1 if now.force.difficulty == "easy" and actions >= 3 else actions


def _actors(now: Situation, plan: Plan, planned: list[str]) -> list[Fighter]:
    """Those still to act."""
    turn, modern = now.turn, now.modern
    room = _usable_actions(now) - len(turn.acted) - len(plan.fallen)
    spent = {*turn.acted, *turn.skipped, *plan.fallen, *_passed_over(now, planned)}
    most_tokens = 0 if now.pushing == "never" else MOST_TOKENS - 1
    able = [f for f in now.own if f.figure.id not in spent and f.tokens <= most_tokens]

    def keenness(f: Fighter) -> tuple[bool, bool, float]:
        worth = weight(f) * (1 + IDLE_WORTH * f.idle)
        if f.tokens:
            worth *= MODERN_WORTH if modern else PUSH_WORTH
        if f.figure.role == "support":
            worth /= 2
        urgent = plan.kind == "seize" or f.marked or f.idle > 1
        return f.figure.id in planned, f.figure.id in plan.runners and urgent, worth

    able.sort(key=keenness, reverse=True)
    chosen: list[Fighter] = []
    tired = [fighter for fighter in able if fighter.tokens]
    if tired and now.pushing == "first" and not (turn.acted or plan.fallen):
        # It would rather not hurt a marked figure, and a builder spares the costly.
        if now.temperament == "builder" and not modern:
            tired.sort(key=weight)
        chosen.append(min(tired, key=lambda f: (f.figure.id not in planned, f.marked)))
    pushed = (now.battle.fighters[each] for each in (*turn.acted, *turn.skipped, *plan.fallen))
    pushes = plan.pushes - len(chosen) - sum(bool(fighter.tokens) for fighter in pushed)
    for f in [fighter for fighter in able if not chosen or fighter is not chosen[0]]:
        if not f.tokens or f.figure.id in planned or (pushes > 0 and _worth_pushing(now, plan, f)):
            chosen.append(f)
            pushes -= f.tokens
    return chosen[: max(0, room)]


def _worth_pushing(now: Situation, plan: Plan, fighter: Fighter) -> bool:
    """One that has only just come is too far off to land a blow, and a runner should last."""
    if now.modern:
        return True
    hurried = now.deadline is not None or now.behind
    if fighter.figure.id in plan.runners and not hurried:
        return False
    return not fighter.marked and (fighter.acts > 1 or now.winded)


def _passed_over(now: Situation, planned: list[str]) -> list[str]:
    """Under a sequence, those whose moment has gone by, and so cannot be substitutes."""
    sequence, turn = ids(orders.sequence(now.battle)), now.turn
    skipped = max((at for at, each in enumerate(sequence) if each in turn.skipped), default=0)
    reached = [
        at
        for at, each in enumerate(sequence)
        if each in turn.acted or (each in planned and at < skipped)
    ]
    return [each for each in sequence[: max(reached, default=0)] if each not in planned]


def _sequenced(now: Situation, plan: Plan, actors: list[str]) -> list[str]:
    """As the Order says. Otherwise lines keep their places, with runners first and pushes last."""
    fighters = now.battle.fighters
    places = {each: at for at, each in enumerate(ids(orders.sequence(now.battle)) or plan.actors)}

    def place(each: str) -> tuple[int, bool, int, int]:
        fighter = fighters[each]
        at = places.get(each, len(places))
        return at, each not in plan.runners, fighter.tokens, -weight(fighter)

    actors = sorted(actors, key=place)
    if now.pushing == "first" and (first := [a for a in actors if fighters[a].tokens][:1]):
        return [*first, *(each for each in actors if each not in first)]
    return actors


def _activation(now: Situation, plan: Plan, fighter: Fighter, number: int) -> Activation:
    ward = now.ward if now.ward is not fighter else None
    escorting = plan.kind == "guard" or (plan.kind == "seize" and now.part.task == "escape")
    shield = next((each for each in now.sturdiest if each is not fighter), None)
    friend = ward if escorting and ward else shield
    steps = (
        _errand(now, plan, fighter)
        or _role_steps(now, plan, fighter, friend)
        or _tactic_steps(now, plan, fighter, escorting and ward is not None)
        or _hunting_steps(now, fighter, number)
    )
    ordered = number == 0 and now.pushing == "first"
    if fighter.tokens and steps[1:] and not (ordered or now.modern):
        steps = (*steps[:-1], "rest")  # a mere move is not worth the damage
    marks = plan.marks if plan.kind == "pincer" else plan.marks[:1]
    return Activation(
        fighter.figure.id,
        steps,
        marks[number % len(marks)] if "attack" in steps else None,
        friend.figure.id if friend and any(step in _BY_FRIEND for step in steps) else None,
        push=bool(fighter.tokens),
    )


def _errand(now: Situation, plan: Plan, fighter: Fighter) -> Steps:
    """For a figure whose business is not the fight: it withdraws, runs, or takes ground."""
    if plan.kind == "withdraw":
        return "leave", "to_edge"
    task, runs = now.part.task, fighter.figure.id in plan.runners
    if runs and task == "escape":
        return "escape", "run"
    if runs and task == "fetch":
        return ("search", "to_marker") if unsearched(now.battle) else ("carry", "grab", "to_marker")
    if runs and task == "work":
        return "work", "go_there"
    if not now.foes and task in _AT_THE_PRIZE:
        return ("to_prize",)
    if not now.foes:
        role = fighter.figure.role
        careful = role != "brawler" and (role or fighter.marked or now.temperament == "builder")
        return ("to_midline",) if careful else ("to_centre",)
    if runs and task == "hold":
        return "attack_from_prize", "go_there"
    return ("attack_by_prize", "attack_nearest", "go_there") if runs else ()


def _role_steps(now: Situation, plan: Plan, fighter: Fighter, friend: Fighter | None) -> Steps:
    """For a figure that keeps behind a friend, whatever the others do."""
    if friend is None or plan.kind == "regroup":
        return ()
    if fighter.figure.role == "support":
        return "help", "attack_nearest", "shelter"
    # A boss is the force's strength, and a raider leads from the front.
    precious = fighter.marked and not now.part.marked_share and now.temperament != "raider"
    guarded = plan.kind == "guard" and fighter is now.ward
    return ("attack_nearest", "shelter") if precious or guarded else ()


def _tactic_steps(now: Situation, plan: Plan, fighter: Fighter, escorts: bool) -> Steps:
    """Under a Tactic that is not aimed at a mark."""
    if escorts:
        return "attack_by_friend", "attack_nearest", "join"
    match plan.kind:
        case "regroup" if fighter.acts:
            return "attack_adjacent", "fall_back"
        case "regroup" | "hold" | "guard":
            return "attack_nearest", "cover"
        case "finish":
            return "attack_hurt", "chase_hurt"
        case "seize" if now.part.task in _AT_THE_PRIZE:
            return "attack_by_prize", "attack_nearest", "go_there"
        case "seize" if now.part.task == "fetch" and unsearched(now.battle):
            return "attack_nearest", "chase_nearest"
        case "seize" if now.part.task == "fetch":
            return "attack_carrier", "attack_nearest", "to_marker"
    return ()


def _hunting_steps(now: Situation, fighter: Fighter, number: int) -> Steps:
    """A raider rushes in, a builder keeps to cover, and an avenger hems its mark in."""
    shoots = fighter.figure.role == "shooter"
    if now.temperament == "builder":
        return "attack", "attack_nearest", "snipe" if shoots else "stalk"
    if now.temperament == "avenger":
        return "attack", "attack_nearest", "aim" if shoots else "cut_off" if number else "charge"
    return "attack", "attack_nearest", "aim" if shoots else "charge"
