"""Deployment Dice, the Order, Leadership and the count of actions."""

from heroclix_solo.engine.battle.charts import CombatEvent, Edition, Order
from heroclix_solo.engine.battle.events import DiceRolled, LeadershipRolled, OrderGiven
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.dice import Dice, look_up
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Prompt, Roll, auto, rolling
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import possessive

MOST_BONUS = 3
MODERN_ACTIONS = range(2, 11)
# The d6 that Leadership needs for its extra action. The Modern edition needs no roll.
LEADERSHIP_ROLL: dict[Edition, int | None] = {"classic": 4, "middle": 5, "modern": None}


def deployment_prompt(battle: Battle) -> Prompt | None:
    turn = battle.current
    if turn.dice:
        return None

    def rolled(dice: Dice) -> list[Event]:
        if dice[0] != dice[1] or not battle.setup.options.combat_events:
            return [DiceRolled(dice, turn.force)]
        row = look_up(battle.charts.events, dice[0])
        return [DiceRolled(dice, turn.force, row.name, row.effect)]

    return rolling(
        "deployment",
        f"Roll {possessive(battle.name(turn.force))} Deployment Dice.",
        Roll(battle.place("deployment", turn.force)),
        rolled,
        pause=turn.mustering,
    )


def bonus(leaders: int) -> int:
    """What the figures that show Leadership add to the Order."""
    return min(leaders, MOST_BONUS)


def order_prompt(battle: Battle) -> Prompt | None:
    turn = battle.current
    if turn.order is not None:
        return None
    leaders = turn.leaders
    if leaders is None:
        leaders = sum(fighter.showing for fighter in battle.of(turn.force, "map"))
    order = max(turn.dice) + bonus(leaders)
    name = look_up(battle.charts.orders, order).name
    return auto(OrderGiven(turn.force, order, name, max(turn.dice), leaders))


def leadership_prompt(battle: Battle) -> Prompt | None:
    turn, needed = battle.current, LEADERSHIP_ROLL[battle.setup.options.edition]
    if not turn.leaders or turn.leadership_die or needed is None:
        return None
    return rolling(
        "leadership",
        f"Roll one die for {possessive(battle.name(turn.force))} Leadership.",
        Roll(battle.place("leadership", turn.force), count=1),
        lambda dice: [LeadershipRolled(dice, turn.force, needed)],
    )


def current_order(battle: Battle) -> Order | None:
    turn = battle.turn
    return order_row(battle, turn.order) if turn and turn.order else None


def order_row(battle: Battle, order: int) -> Order:
    """In the words of the battle's edition."""
    row, modern = look_up(battle.charts.orders, order), battle.setup.options.edition == "modern"
    return evolve(row, text=row.modern_text) if modern and row.modern_text else row


def current_event(battle: Battle) -> CombatEvent | None:
    turn = battle.turn
    return look_up(battle.charts.events, turn.dice[0]) if turn and turn.event else None


def base_actions(battle: Battle, force: str | None = None) -> int:
    """By the force's build total. With none named, it is the one whose turn it is."""
    force = force or (battle.turn.force if battle.turn else None)
    hundreds = (battle.build(force) if force else battle.setup.build) // 100
    if battle.setup.options.edition == "modern":
        return min(max(hundreds, MODERN_ACTIONS[0]), MODERN_ACTIONS[-1])
    return max(hundreds, 1)


def leadership_action(battle: Battle) -> bool:
    turn = battle.current
    return bool(turn.leaders) and (turn.extra_action or battle.setup.options.edition == "modern")


def leadership_reminder(battle: Battle) -> str:
    """The rest of the power in the later editions, which needs a look at the table."""
    turn, edition = battle.turn, battle.setup.options.edition
    if turn and turn.leaders and edition == "modern":
        return "Leadership: on a d6 of 5 or 6, take a token off an adjacent cheaper friend."
    if turn and turn.leaders and edition == "middle" and turn.extra_action:
        return "Leadership: also take a token off an adjacent cheaper friend."
    return ""


def actions(battle: Battle) -> int | None:
    """This turn's actions, with every modifier. None until the Order is known."""
    order = current_order(battle)
    if order is None:
        return None
    total = max(0, base_actions(battle) + leadership_action(battle) + order.extra_actions)
    force = battle.forces[battle.current.force]
    if force.commander and force.difficulty == "brutal":
        total += 1
    return total if order.most_actions is None else min(total, order.most_actions)


def actions_left(battle: Battle) -> int | None:
    """Less those of the figures that are marked as having acted."""
    total = actions(battle)
    return None if total is None else max(0, total - len(battle.current.acted))


def sequence(battle: Battle) -> list[Fighter]:
    """The figures in the sequence that the Order sets, unknown costs last. Empty if it is free."""
    order = current_order(battle)
    if order is None or order.sequence == "any":
        return []
    sign = 1 if order.sequence == "cheapest" else -1
    return sorted(
        battle.of(battle.current.force, "map"),
        key=lambda fighter: (fighter.figure.points is None, sign * fighter.figure.cost),
    )
