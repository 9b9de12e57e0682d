"""What is true of every battle. A save that breaks one is refused."""

from collections.abc import Iterator

from heroclix_solo.engine.battle.charts import Charts
from heroclix_solo.engine.battle.setup import FEWEST_FORCES, MOST_FORCES
from heroclix_solo.engine.battle.state import Battle, Turn
from heroclix_solo.engine.dice import gaps

HIGHEST_ORDER = 9


def chart_faults(charts: Charts) -> Iterator[str]:
    yield from gaps("the Combat Events", charts.events, 1, 6)
    yield from gaps("the Orders", charts.orders, 1, HIGHEST_ORDER)
    yield from gaps("the weather", charts.weather, 1, 6)


def faults(battle: Battle) -> Iterator[str]:
    setup = battle.setup
    yield from chart_faults(battle.charts)
    if not FEWEST_FORCES <= len(battle.forces) == len(setup.forces) <= MOST_FORCES:
        yield "a battle takes two to eight different forces"
    elif len(setup.sides) < FEWEST_FORCES:
        yield "a battle takes two sides at least"
    if setup.scenario and not all(force.figures for force in setup.forces):
        yield "a force has no figures"
    if not all(part.share and part.objective_count for part in setup.terms.parts):
        yield "the scenario has a share or a count of nothing"
    if battle.searching or battle.picking is not None:
        yield "a question to the app would be left unanswered"
    ids = [figure.id for force in setup.forces for figure in force.everyone]
    if len(set(ids)) < len(ids):
        yield "two figures would share an id"
    if odd := [each for each in (*battle.forces, *battle.fighters, *ids) if not each.isalnum()]:
        yield f"“{odd[0][:40]}” cannot be an id"
    declared = battle.declared.winner if battle.declared else None
    scorers = [fighter.scored_by for fighter in battle.fighters.values()]
    scorers += [scorer for fighter in battle.fighters.values() for scorer, _ in fighter.falls]
    for force in {setup.wins_together, setup.wins_on_time, declared, *scorers, *battle.may_add}:
        if force is not None and force not in battle.forces:
            yield f"the battle has no force “{force[:40]}”"
    if any(each.striker not in (None, *battle.fighters) for each in battle.strikes):
        yield "a KO was struck by a figure that is not in the battle"
    deck = battle.deck
    if deck and not any(
        battle.top in (None, card.force) and battle.held in (None, card.figure.id) for card in deck
    ):
        yield "the next card is not in the deck"
    if battle.turn:
        yield from _turn_faults(battle, battle.turn)
    if battle.awaits_dicing:
        yield "the battle would be left half diced out"


def _turn_faults(battle: Battle, turn: Turn) -> Iterator[str]:
    if len(turn.dice) != 2 and (turn.dice or turn.order is not None):
        yield "the Deployment Dice are two dice"
    if turn.order is not None and not 1 <= turn.order <= HIGHEST_ORDER:
        yield f"there is no Order {turn.order}"
    if battle.declared or battle.outcome:
        yield "a turn would follow the battle's end"
