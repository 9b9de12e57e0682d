"""Deployment Dice, the Order, Leadership and the count of actions."""

from heroclix_solo.engine.battle import threat
from heroclix_solo.engine.battle.charts import EDITIONS, CombatEvent, EditionRules, Order
from heroclix_solo.engine.battle.events import DiceRolled, LeadershipRolled, OrderGiven
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.dice import Dice, look_up
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Prompt, Roll, auto, rolling
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import possessive

MOST_BONUS = 3
MODERN_FEWEST_ACTIONS, MODERN_MOST_ACTIONS = 2, 10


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
    """Return what so many figures that show Leadership add to the Order."""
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


def _edition(battle: Battle) -> EditionRules:
    return EDITIONS[battle.setup.options.edition]


def leadership_prompt(battle: Battle) -> Prompt | None:
    turn, edition = battle.current, _edition(battle)
    if not turn.leaders or turn.leadership_die:
        return None
    return rolling(
        "leadership",
        f"Roll one die for {possessive(battle.name(turn.force))} Leadership.",
        Roll(battle.place("leadership", turn.force), count=1),
        lambda dice: [
            LeadershipRolled(dice, turn.force, edition.leadership_roll, edition.sure_action)
        ],
    )


def current_order(battle: Battle) -> Order | None:
    turn = battle.turn
    return order_row(battle, turn.order) if turn and turn.order else None


def order_row(battle: Battle, order: int) -> Order:
    """Return the chart's row as the battle's edition plays it."""
    row = look_up(battle.charts.orders, order)
    if battle.setup.options.edition != "modern":
        return row
    return evolve(
        row,
        text=row.modern_text or row.text,
        pushing=row.modern_pushing or row.pushing,
        extra_actions=row.extra_actions + row.modern_extra_actions,
    )


def current_event(battle: Battle) -> CombatEvent | None:
    """Return this turn's Combat Event. If it became a Rally, that is the row that clears tokens."""
    turn = battle.turn
    if turn and turn.rallied:
        return next((row for row in battle.charts.events if row.clears == "all"), None)
    return look_up(battle.charts.events, turn.dice[0]) if turn and turn.event else None


def base_actions(battle: Battle, force: str) -> int:
    """Return the actions that the force's build total gives, before any modifier.

    Under Threat, an enemy with more points than the player counts from the player's actions.
    """
    more = threat.more_actions(battle.setup, force)
    if battle.setup.threat and more is not None:
        return base_actions(battle, battle.setup.threat.player) + more
    hundreds = battle.build(force) // 100
    if battle.setup.options.edition == "modern":
        return min(max(hundreds, MODERN_FEWEST_ACTIONS), MODERN_MOST_ACTIONS)
    return max(hundreds, 1)


def _leadership_succeeded(battle: Battle) -> bool:
    turn = battle.current
    return bool(turn.leaders) and (turn.leadership_die or 0) >= _edition(battle).leadership_roll


def leadership_action(battle: Battle) -> bool:
    """Return whether the Leadership power gives the moving force one more action."""
    if _edition(battle).sure_action:
        return bool(battle.current.leaders)
    return _leadership_succeeded(battle)


def leadership_reminder(battle: Battle) -> str:
    """Return what the Leadership die leaves for the player to do on the table, if anything."""
    friend = _edition(battle).friend
    if friend and _leadership_succeeded(battle):
        which = ": the first in the queue" if battle.current.plan else ""
        return f"Leadership: take a token off {friend}{which}."
    return ""


def actions(battle: Battle) -> int | None:
    """Return this turn's actions with every modifier, or None until the Order is known."""
    order = current_order(battle)
    if order is None:
        return None
    force = battle.forces[battle.current.force]
    total = max(0, base_actions(battle, force.id) + leadership_action(battle) + order.extra_actions)
    if force.commander and force.difficulty == "easy" and total >= 3:
        total -= 1
    if force.commander and force.difficulty == "brutal":
        total += 1
    return total if order.most_actions is None else min(total, order.most_actions)


def actions_left(battle: Battle) -> int | None:
    """Return this turn's actions, less one for each figure that is marked as having acted."""
    total = actions(battle)
    return None if total is None else max(0, total - len(battle.current.acted))


def sequence(battle: Battle) -> list[Fighter]:
    """Return the figures in the sequence that the Order sets, if any. Unknown costs come last."""
    order = current_order(battle)
    if order is None or order.sequence == "any":
        return []
    sign = 1 if order.sequence == "cheapest" else -1
    return sorted(
        battle.of(battle.current.force, "map"),
        key=lambda fighter: (fighter.figure.points is None, sign * fighter.figure.cost),
    )
