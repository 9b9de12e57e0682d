"""The app's lines in words, to be read from the table."""

from heroclix_solo.engine.battle import histories, orders, prizes
from heroclix_solo.engine.battle.lines import VERBS, Line, lines, queue
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.text import listing

HOW = "Go down the lines once. Each takes everyone who can."
MOST_AIMS = 2  # in a headline

# Each target that is no figure has its words in a sentence, and a short form for large type.
TARGETS = {
    "nearest": ("the nearest foe", "nearest"),
    "most_hurt": ("the most hurt foe", "most hurt"),
    "at_objective": ("a foe at {prize}", "{prize}"),
    "near_ward": ("the foe nearest {ward}", "near {ward}"),
    "objective": ("{goal}", "{prize}"),
    "centre": ("the centre of the map", "the centre"),
    "cover": ("cover", ""),
    "home": ("the starting area", "home"),
    "edge": ("the edge", "the map"),
}


def words(battle: Battle, line: Line) -> str:
    text = _filled(battle, line, VERBS[line.name].words)
    if line.name == "STOP" and prizes.is_a_step_from_winning(battle, battle.current.force):
        text = f"Win now, if one can. Else {text[0].lower()}{text[1:]}"
    if line.push and battle.setup.options.edition != "modern":
        text += " Push if need be."
    return text


def short_target(battle: Battle, line: Line) -> str:
    """Return the two or three words that follow the line's name in large type."""
    if line.name in ("ESCAPE", "SHELTER"):
        return _label(battle, line.only[0])
    if line.target in TARGETS:
        short = _filled(battle, line, TARGETS[line.target][1])
        return f"to {short}" if line.name == "RUN" else short
    return _label(battle, line.target)


def headline(battle: Battle) -> str:
    """Say what the lines do, as in "bring down Hawkeye". It follows the Tactic's name."""
    found = lines(battle)
    aims: dict[str, str] = {}  # Each subject is spoken of once, by the highest line that has it.
    for line in found:
        is_only_closing = line.name in ("ADVANCE", "STALK") and aims
        if VERBS[line.name].aim and not is_only_closing:
            subject = line.only[0] if line.only else line.ward or line.target.removeprefix("at_")
            aim = _filled(battle, line, VERBS[line.name].aim)
            aims.setdefault(subject, aim[0].lower() + aim[1:])
    return listing(list(aims.values())[:MOST_AIMS])


def opening(battle: Battle) -> str:
    """Say what the Order has the app's force do before its lines, if anything."""
    order, steps = orders.current_order(battle), []
    if order and order.clears == "one":
        steps.append("The first in the queue with a token loses one.")
    if order and order.pushing == "first":
        carrying = any(fighter.carrying for fighter in queue(battle))
        but = ", never a carrier," if carrying else ""
        who = f"The first in the queue with one token{but}"
        steps.append(f"{who} starts, with the highest line that it can do.")
    return " ".join(steps)


def habits(battle: Battle, fighter: Fighter) -> str:
    """Say how a figure in the queue uses its edges and its powers."""
    traits = histories.unused(battle, fighter.figure.id)
    return "; ".join([*(trait.habit for trait in traits if trait.habit), *fighter.figure.habits])


def in_full(battle: Battle) -> str:
    """Return the whole plan, with a row for each line."""
    plan = battle.current.plan
    assert plan
    parts = [f"{plan.tactic}: {headline(battle)}.", opening(battle), HOW]
    for number, line in enumerate(lines(battle), 1):
        parts.append(f"{number}. {line.name}: {words(battle, line)}")
    for favour in histories.unused(battle, battle.current.force):
        parts.append(f"{favour.name}: {favour.habit or favour.text}.")
    parts.append("Who goes first:")
    parts += [f"- {each.figure.label}: {habits(battle, each)}." for each in queue(battle)]
    return "\n".join(filter(None, parts))


def _filled(battle: Battle, line: Line, template: str) -> str:
    scenario = battle.setup.terms
    goal = prize = scenario.prize
    if prizes.unsearched(battle):
        goal, prize = f"the nearest unsearched {prize}", f"a {prize}"
    elif scenario.decoys:
        goal = prize = f"the {prize}"
    elif scenario.markers:
        goal, prize = f"the nearest loose {prize}", f"a {prize}"
    names = {
        "go": "Head for" if line.target in ("objective", "centre") else "Close on",
        "goal": goal,
        "prize": prize,
        "ward": _label(battle, line.ward) if line.ward else "",
        "who": listing(_label(battle, figure) for figure in line.only),
    }
    if line.target in TARGETS:
        target, danger = TARGETS[line.target][0].format(**names), ""
    else:
        target, danger = _label(battle, line.target), ", who is about to win"
        fighter = battle.fighters[line.target]
        if fighter.carrying:
            danger = f", who has the {scenario.prize.removeprefix('the ')}"
        elif fighter.marked:
            danger = ", who is getting away"
    return template.format(target=target, danger=danger, **names)


def _label(battle: Battle, figure: str) -> str:
    """A foe has its force's name too, if another figure on the map goes by the same."""
    fighter = battle.fighters[figure]
    label = fighter.figure.label
    namesakes = [each for each in battle.of(None, "map") if each.figure.label == label]
    if len(namesakes) > 1 and fighter.force != battle.current.force:
        return f"{label} ({battle.name(fighter.force)})"
    return label
