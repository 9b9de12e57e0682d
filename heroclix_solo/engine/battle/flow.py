"""The sequence of a battle: what is asked next."""

from heroclix_solo.engine.battle import (
    combat_events,
    dicing,
    length,
    lots,
    muster,
    opponent,
    orders,
    plans,
    reinforcements,
    reports,
    tokens,
    victory,
    weather,
)
from heroclix_solo.engine.battle.events import TurnEnded
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.prompts import Prompt, go_on
from heroclix_solo.engine.text import counted, possessive


def prompt(battle: Battle, catalogue: Catalogue) -> Prompt | None:
    """Each step below returns None when it has nothing to ask, and the next is tried."""
    if battle.over:
        return None
    if answer := lots.search_prompt(battle) or opponent.pick_prompt(battle):
        return answer
    if battle.turn is None:
        return (
            dicing.dicing_prompt(battle)
            or lots.clock_prompt(battle)
            or victory.beaten_prompt(battle)
            or victory.summary_prompt(battle)
            or reinforcements.stalemate_prompt(battle)
            or lots.marking_prompt(battle)
            or weather.weather_prompt(battle)
            or lots.returning_prompt(battle)
            or lots.edge_prompt(battle)
            or muster.card_prompt(battle)
            or muster.next_turn(battle)
        )
    return (
        reinforcements.stalemate_prompt(battle)
        or lots.edge_prompt(battle)
        or muster.card_prompt(battle)
        or _out_of_turns(battle)
        or reinforcements.reinforcement_prompt(battle)
        or orders.deployment_prompt(battle)
        or combat_events.event_prompt(battle, catalogue)
        or tokens.relief_prompt(battle, "event")
        or orders.order_prompt(battle)
        or orders.leadership_prompt(battle)
        or tokens.relief_prompt(battle, "order")
        or opponent.plan_prompt(battle)
        or reports.scoring_prompt(battle)
        or _at_the_table(battle)
    )


def _out_of_turns(battle: Battle) -> Prompt | None:
    """Every card is still turned, but a force that has had all its turns takes no more."""
    force = battle.current.force
    if battle.current.dice or not length.spent(battle, force):
        return None
    text = f"{battle.name(force)} has had every turn that the limit allows."
    return go_on("no_turn", text, "end-turn", "Go on", TurnEnded(force, skipped=True))


def _at_the_table(battle: Battle) -> Prompt:
    force, order = battle.current.force, orders.current_order(battle)
    text = (
        f"{possessive(battle.name(force))} turn: {counted(orders.actions(battle) or 0, 'action')}."
    )
    if warning := length.countdown(battle):
        text += f" {warning}"
    if length.would_rout(battle, force):
        text += " It is routed if the turn ends as things stand."
    if order:
        text += f" {order.name}: {order.text}"
    if not battle.current.plan and (sequence := orders.sequence(battle)):
        text += f" ({', '.join(fighter.figure.label for fighter in sequence)})"
    if reminder := orders.leadership_reminder(battle):
        text += f" {reminder}"
    if battle.current.plan:
        text += f"\n{plans.in_full(battle)}"
    return go_on("turn", text, "end-turn", "End the turn", *reports.ending_the_turn(battle))
