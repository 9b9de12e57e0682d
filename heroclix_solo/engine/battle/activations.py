"""Who acts under a plan, in what sequence, and by which steps."""

from heroclix_solo.engine.battle import orders
from heroclix_solo.engine.battle.objectives import unsearched
from heroclix_solo.engine.battle.situation import Situation, ids, weight
from heroclix_solo.engine.battle.state import MOST_TOKENS, Activation, Fighter, Plan, Step
from heroclix_solo.engine.records import evolve

Steps = tuple[Step, ...]

# What a figure's second action running is worth, against a fresh one's.
PUSH_WORTH, MODERN_WORTH = 0.35, 0.7
IDLE_WORTH = 0.5  # more for each turn that it has waited, so that all get their turn
_AIMED: Steps = ("attack", "charge", "stalk", "aim")
_BY_FRIEND: Steps = ("attack_by_friend", "join", "shelter")


def filled(now: Situation, plan: Plan) -> Plan:
    """With an activation for each action that it uses. Those that it has stay where they can."""
    battle, turn = now.battle, now.turn
    done = {a.figure: a for a in plan.activations if a.figure in turn.acted}
    open_ = [a.figure for a in plan.activations if a.figure not in (*done, *turn.skipped)]
    # A figure that falls in its own turn has usually done so by acting.
    fallen = [each for each in open_ if battle.fighters[each].state != "map"]
    plan = evolve(plan, fallen=(*plan.fallen, *fallen))
    actors = _sequenced(now, plan, [*done, *ids(_actors(now, plan, open_))])
    lines = (
        done.get(each) or _activation(now, plan, battle.fighters[each], number)
        for number, each in enumerate(actors)
    )
    return evolve(plan, activations=tuple(lines))


def usable_actions(now: Situation) -> int:
    actions = orders.actions(now.battle) or 0
    return actions - 1 if now.force.difficulty == "easy" and actions >= 3 else actions


def _pushing(now: Situation) -> str:
    order = orders.current_order(now.battle)
    return order.pushing if order else "any"


def _actors(now: Situation, plan: Plan, planned: list[str]) -> list[Fighter]:
    """Those still to act."""
    turn, modern = now.turn, now.battle.setup.options.edition == "modern"
    room = usable_actions(now) - len(turn.acted) - len(plan.fallen)
    spent = {*turn.acted, *turn.skipped, *plan.fallen, *_passed_over(now, planned)}
    most_tokens = 0 if _pushing(now) == "never" else MOST_TOKENS - 1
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
    if tired and _pushing(now) == "first" and not (turn.acted or plan.fallen):
        # It would rather not hurt a marked figure, and a builder spares the costly.
        if now.temperament == "builder" and not modern:
            tired.sort(key=weight)
        chosen.append(min(tired, key=lambda f: (f.figure.id not in planned, f.marked)))
    pushed = (now.battle.fighters[each] for each in (*turn.acted, *turn.skipped, *plan.fallen))
    pushes = plan.pushes - len(chosen) - sum(bool(fighter.tokens) for fighter in pushed)
    for f in (fighter for fighter in able if fighter not in chosen[:1]):
        # One that has only just come is too far off for a push to land a blow.
        fit = modern or (f.acts > 1 and not f.marked and f.figure.id not in plan.runners)
        if not f.tokens or f.figure.id in planned or (pushes > 0 and fit):
            chosen.append(f)
        else:
            continue
        pushes -= bool(f.tokens)
    return chosen[: max(0, room)]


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
    """As the Order says. Otherwise lines keep their places, and pushes come last."""
    fighters, before = now.battle.fighters, [each.figure for each in plan.activations]
    places = {each: at for at, each in enumerate(ids(orders.sequence(now.battle)) or before)}
    actors = sorted(
        actors,
        key=lambda each: (
            places.get(each, len(places)),
            fighters[each].tokens,
            -weight(fighters[each]),
        ),
    )
    if _pushing(now) == "first" and (first := [a for a in actors if fighters[a].tokens][:1]):
        return [*first, *(each for each in actors if each not in first)]
    return actors


def _activation(now: Situation, plan: Plan, fighter: Fighter, number: int) -> Activation:
    friend = _friend(now, plan, fighter)
    steps = _steps(now, plan, fighter, friend)
    ordered = number == 0 and _pushing(now) == "first"
    if fighter.tokens and not ordered and now.battle.setup.options.edition != "modern":
        steps = (*steps[:-1], "rest") if steps[1:] else steps  # no damage for a mere move
    marks = plan.marks if plan.kind == "pincer" else plan.marks[:1]
    aims = any(step in _AIMED for step in steps)
    return Activation(
        fighter.figure.id,
        steps,
        marks[number % len(marks)] if aims else None,
        friend.figure.id if friend and any(step in _BY_FRIEND for step in steps) else None,
        push=bool(fighter.tokens),
    )


def _friend(now: Situation, plan: Plan, fighter: Fighter) -> Fighter | None:
    """The one that it guards, or else the one that it would stay behind."""
    escorting = plan.kind == "guard" or (plan.kind == "seize" and now.part.task == "escape")
    if escorting and now.ward and now.ward is not fighter:
        return now.ward
    fighters = (f for f in now.own if f is not fighter and f.figure.role != "support")
    return max(fighters, key=lambda f: (f.figure.role == "brawler", weight(f)), default=None)


def _steps(now: Situation, plan: Plan, fighter: Fighter, friend: Fighter | None) -> Steps:
    role = fighter.figure.role
    if plan.kind == "withdraw":
        return "leave", "to_edge"
    if fighter.figure.id in plan.runners:
        return _errand(now, plan)
    if not now.foes:
        if role == "support" and friend:
            return ("shelter",)
        if now.part.task in ("hold", "work", "guard"):
            return ("to_prize",)
        careful = role == "shooter" or (role is None and now.temperament == "builder")
        return ("to_midline",) if careful else ("to_centre",)
    if plan.kind == "regroup":
        return "attack_adjacent", "fall_back"
    if role == "support" and friend:
        return "help", "attack_nearest", "shelter"
    precious = fighter.marked and not now.part.marked_share and now.temperament != "raider"
    if friend and (precious or (plan.kind == "guard" and fighter is now.ward)):
        return "attack_nearest", "shelter"
    if plan.kind == "hold" or (plan.kind == "guard" and not (friend and friend is now.ward)):
        return "attack_nearest", "cover"
    if friend and friend is now.ward and (plan.kind == "guard" or _escorts(now, plan)):
        return "attack_by_friend", "attack_nearest", "join"
    if plan.kind == "finish":
        return "attack_hurt", "chase_hurt"
    if plan.kind == "seize" and now.part.task in ("hold", "work", "guard"):
        return "attack_by_prize", "attack_nearest", "to_prize"
    if plan.kind == "seize" and now.part.task == "fetch":
        if unsearched(now.battle):
            return "attack_nearest", "chase_nearest"
        return "attack_carrier", "attack_nearest", "to_marker"
    # An avenger has eyes only for its mark, and a builder keeps to cover on the way.
    second: Step = "attack_adjacent" if now.temperament == "avenger" else "attack_nearest"
    if role == "shooter":
        return "attack", second, "aim"
    return "attack", second, "stalk" if now.temperament == "builder" else "charge"


def _escorts(now: Situation, plan: Plan) -> bool:
    return plan.kind == "seize" and now.part.task == "escape"


def _errand(now: Situation, plan: Plan) -> Steps:
    """A runner's steps. Outside Seize, the last of a small force fight as well."""
    fights = plan.kind != "seize" and len(now.own) <= len(plan.runners) and now.foes
    match now.part.task:
        case "escape":
            return "escape", "run"
        case "hold":
            return ("attack_from_prize", "to_prize") if now.foes else ("to_prize",)
        case "work":
            return "work", "to_prize"
        case "fetch" if unsearched(now.battle):
            return ("search", "attack_nearest", "to_marker") if fights else ("search", "to_marker")
        case "fetch":
            return "carry", "attack_nearest" if fights else "pick_up", "to_marker"
    return ("attack_by_prize", "attack_nearest", "to_prize") if now.foes else ("to_prize",)
