"""A plan in words, to be read from the table."""

from heroclix_solo.engine.battle.charts import TacticKind, Task
from heroclix_solo.engine.battle.prizes import unsearched
from heroclix_solo.engine.battle.state import Activation, Battle, Fighter, Step
from heroclix_solo.engine.battle.tactics import Situation
from heroclix_solo.engine.text import listing

# `{hit}` is the figure's way of attacking, which is said once.
WORDS: dict[Step, str] = {
    "attack": "{hit}{target}",
    "attack_nearest": "{hit}the nearest",
    "attack_adjacent": "{hit}an adjacent foe",
    "attack_hurt": "{hit}the most hurt in reach",
    "attack_by_friend": "{hit}a foe beside {friend}",
    "attack_by_prize": "{hit}a foe at {prize}",
    "attack_carrier": "{hit}a carrier",
    "attack_from_prize": "if on {prize}, {hit}the nearest",
    "help": "heal or help",
    "work": "work on {prize}",
    "search": "search a {prize}",
    "grab": "grab one",
    "carry": "carry a {prize} home",
    "leave": "leave the map",
    "escape": "leave by {prize}",
    # Each of the rest is always possible, if only by going as far as it can.
    "charge": "rush {target}",
    "stalk": "stalk {target}",
    "cut_off": "cut off {target}",
    "snipe": "find cover facing {target}",
    "aim": "get a line on {target}",
    "chase_hurt": "chase the most hurt",
    "chase_nearest": "close on the nearest",
    "cover": "take the nearest cover",
    "join": "join {friend}",
    "shelter": "get behind {friend}",
    "fall_back": "fall back to the starting area",
    "to_centre": "advance on the centre",
    "to_midline": "advance to cover short of the midline",
    "to_prize": "go to {prize}",
    "go_there": "go there",
    "to_marker": "go to a {prize}",
    "to_edge": "run for the nearest edge",
    "run": "run for it, clear of foes",
    "rest": "rest",
}

_WAYS = {"brawler": "hit", "shooter": "shoot", "support": "attack", None: "attack"}
_AIMS: dict[TacticKind, str] = {
    "hunt": "bring down {marks}",
    "behead": "cut down {marks}",
    "cull": "pick off {marks}",
    "finish": "finish the wounded",
    "pincer": "split between {marks}",
    "hold": "let them come",
    "guard": "close round {ward}",
    "regroup": "give ground until the rest arrive",
    "withdraw": "save who is left",
}
_TASKS: dict[Task, str] = {
    "hold": "take {prize}",
    "fetch": "get the {prize}s",
    "work": "get to {prize}",
    "guard": "keep them from {prize}",
    "escape": "get {ward} out",
}


def headline(battle: Battle) -> str:
    """What follows the Tactic's name, such as "bring down Hawkeye"."""
    plan = battle.turn.plan if battle.turn else None
    if plan is None:
        return ""
    now, scenario = Situation(battle), battle.setup.scenario
    aim = _AIMS.get(plan.kind, "")
    if not plan.activations and not plan.fallen:
        aim = "everyone rests"
    elif plan.runners and (plan.kind == "seize" or set(plan.actors) <= set(plan.runners)):
        aim = _TASKS[now.part.task]
        if scenario and scenario.decoys:
            aim = "find the real {prize}" if unsearched(battle) else "get the {prize} home"
    elif not now.foes:
        aim = "take ground"
    elif plan.kind == "guard" and now.ward is None:
        aim = _AIMS["hold"]
    elif plan.kind == "hunt" and now.temperament == "avenger" and now.losses:
        aim = "make {marks} pay"
    marks = plan.marks if plan.kind == "pincer" else plan.marks[:1]
    return (aim or _AIMS["hunt"]).format(
        marks=listing(_label(battle, each) for each in marks),
        ward=now.ward.figure.label if now.ward else "",
        prize=battle.setup.terms.prize,
    )


def words(battle: Battle, activation: Activation) -> str:
    role = battle.fighters[activation.figure].figure.role
    names = {
        "target": _label(battle, activation.target),
        "friend": _label(battle, activation.friend),
        "prize": battle.setup.terms.prize,
    }
    steps, said = [], ""
    for step in activation.steps:
        way = "hit" if step == "attack_adjacent" and role else _WAYS[role]
        steps.append(WORDS[step].format(hit="" if way == said else f"{way} ", **names))
        said = way if step.startswith("attack") else ""
    text = ". Else ".join(steps)
    push = "PUSH. " if activation.push and battle.setup.options.edition != "modern" else ""
    return f"{push}{text[0].upper()}{text[1:]}."


def resting(battle: Battle) -> list[Fighter]:
    """Those with tokens that the plan leaves out, and who lose them as the turn ends."""
    turn = battle.turn
    if turn is None or turn.plan is None:
        return []
    return [f for f in battle.of(turn.force, "map") if f.tokens and f.figure.id not in turn.actors]


def in_full(battle: Battle) -> str:
    """The whole plan as one paragraph."""
    plan = battle.current.plan
    if plan is None:
        return ""
    lines = [f"{plan.tactic}: {headline(battle)}."]
    for number, each in enumerate(plan.activations, 1):
        done = " (done)" if each.done else ""
        lines.append(f"{number}. {_label(battle, each.figure)}{done}: {words(battle, each)}")
    if tired := resting(battle):
        lines.append(f"Resting: {listing(fighter.figure.label for fighter in tired)}.")
    return " ".join(lines)


def _label(battle: Battle, figure: str | None) -> str:
    """A foe has its force's name too, if another on the map goes by the same."""
    if figure is None:
        return ""
    fighter = battle.fighters[figure]
    name, label = fighter.figure.name, fighter.figure.label
    if battle.turn and battle.turn.force == fighter.force:
        return label
    namesakes = (f for f in battle.fighters.values() if f.figure.name == name and f is not fighter)
    twin = any(f.figure.label == label and f.state == "map" for f in namesakes)
    return f"{label} ({battle.name(fighter.force)})" if twin else label
