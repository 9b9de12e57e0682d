"""A battle's beginning, its muster and its turns."""

from collections.abc import Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum, extra_action, pips, span
from heroclix_solo.chronicle.wording import GAME, OURS, PLAYER, SOLO, Reasons, Scene, word
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import orders
from heroclix_solo.engine.dice import look_up
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import counted, listing

MUSTER = "Solo Nexus, Random Mustering Rules"


def _began(e: ev.BattleBegan, n: Names) -> str:
    setup = e.setup
    sides = (" with ".join(n.team(force.id) for force in side) for side in setup.sides.values())
    place = f" at {setup.place}" if setup.place else ""
    scenario = f". The scenario is {setup.scenario.name}" if setup.scenario else ""
    return f"A battle of {setup.build} points begins{place} between {listing(sides)}{scenario}"


def _why_began(e: ev.BattleBegan, s: Scene) -> Reasons:
    if not e.setup.options.mustering:
        return ["Mustering is switched off, so everyone starts on the map."], GAME
    deck = "Every figure's card is shuffled into one deck."
    if any(part.arrives == "whole" for part in e.setup.parts):
        return ["The scenario starts one side on the map. The other has the deck."], OURS
    return ["Nobody starts on the map.", deck], f"{MUSTER}, M1 and M2"


word(ev.BattleBegan, _began, _why_began, names=lambda e, n: n.add_forces(e.setup))


def _weather(e: ev.WeatherRolled, n: Names) -> str:
    if e.picked:
        return f"The chosen weather is {listing(e.names)}"
    return f"The weather dice show {listing(map(str, e.dice))}: {listing(e.names)}"


def _why_weather(e: ev.WeatherRolled, s: Scene) -> Reasons:
    rows = ((die, look_up(s.battle.charts.weather, die)) for die in dict.fromkeys(e.dice))
    lines = [f"{die} is {row.name}. {row.text}" for die, row in rows]
    how = "You picked it" if e.picked else "One die is rolled twice"
    return [*lines, f"{how}, and the weather lasts all battle."], s.chart("weather")


word(ev.WeatherRolled, _weather, _why_weather)

_FIRST = "With no muster, the highest 2d6 goes first, and ties roll again."
word(
    ev.FirstRolled,
    lambda e, n: f"{n.whose(e.force)} roll to go first is {e.total}",
    lambda e, s: ([dice_sum(e.dice), _FIRST], GAME),
)


def _why_turn(e: ev.TurnBegan, s: Scene) -> Reasons:
    if e.muster:
        return ["The force whose card is turned is the one to move."], f"{MUSTER}, M3 and M5"
    if s.battle.fixed:
        return ["You set the order of turns by hand."], PLAYER
    if s.battle.setup.options.mustering:
        rule = "With the deck empty, turns alternate. Whoever has waited longest goes next."
        return [rule], f"{MUSTER}, M6; the order of three or more forces is ours"
    return ["Turns go round in list order."], OURS


word(
    ev.TurnBegan,
    lambda e, n: f"The turn passes to {n.team(e.force)}",
    _why_turn,
    undo="",
    leads_to=(ev.CardDrawn, ev.DiceRolled, ev.ReinforcementsCalled),
)


def _why_card(e: ev.CardDrawn, s: Scene) -> Reasons:
    rule = "The top card is turned, and that figure goes to its starting area."
    odds = f"The deck held {counted(len(s.battle.deck), 'card')}, each as likely as the others."
    if any(part.marked_last for part in s.battle.setup.parts):
        odds = "The scenario keeps its marked figure's card for the last."
    return [rule, odds], f"{MUSTER}, M3"


def _cards(e: ev.CardDrawn, later: Sequence[Event], n: Names) -> str:
    figures = (card.figure for card in (e, *later) if isinstance(card, ev.CardDrawn))
    return f"{n.group(figures)} enter for {n.team(e.force)}"


word(
    ev.CardDrawn,
    lambda e, n: f"{n.figure(e.figure)} enters for {n.team(e.force)}",
    _why_card,
    undo=lambda e, n: f"a card for {n.team(e.force)}",  # unnamed, as it goes back in the deck
    deed=lambda e, n: ("placed", n.figure(e.figure)),
    absorbs=lambda e, later: isinstance(later, (ev.CardDrawn, ev.NextCardSeen)),
    merged=_cards,
)

_RUN = "Cards are turned while they belong to the moving force. Then it takes its turn."
word(
    ev.NextCardSeen,
    lambda e, n: f"The next card belongs to {n.team(e.force)}",
    ([_RUN, "Only the force of the next card is shown."], f"{MUSTER}, M4"),
)


def _dice(e: ev.DiceRolled, n: Names) -> str:
    event = f", and doubles bring {e.event}" if e.event else ""
    return f"The Deployment Dice for {n.team(e.force)} show {pips(e.dice)}{event}"


def _why_dice(e: ev.DiceRolled, s: Scene) -> Reasons:
    dice = f"Dice: {listing(map(str, e.dice))}. The higher die sets the Order."
    if not e.event:
        return [dice, "Doubles would bring a Combat Event."], SOLO
    row = look_up(s.battle.charts.events, e.dice[0])
    return [dice, f"Doubles on {span(row)} bring {row.name}. {row.text}"], s.chart("events")


def _dice_and_order(e: ev.DiceRolled, later: Sequence[Event], n: Names) -> str:
    if not isinstance(order := later[0], ev.OrderGiven):
        return ""
    event = f"doubles bring {e.event}, and " if e.event else ""
    dice = f"The dice for {n.team(e.force)} show {pips(e.dice)}"
    return f"{dice}: {event}the Order is {order.name}{_and_leadership(later[-1])}"


word(
    ev.DiceRolled,
    _dice,
    _why_dice,
    undo=lambda e, n: f"{n.whose(e.force)} Deployment Dice",
    absorbs=lambda e, later: isinstance(later, (ev.OrderGiven, ev.LeadershipRolled)),
    merged=_dice_and_order,
)


def _order(e: ev.OrderGiven, n: Names) -> str:
    return f"The Order for {n.team(e.force)} is {e.name}"


def _why_order(e: ev.OrderGiven, s: Scene) -> Reasons:
    row = orders.order_row(s.battle, e.order)
    bonus = f" + {e.order - e.higher} for Leadership = {e.order}" if e.leaders else ""
    actions = counted(orders.base_actions(s.battle, e.force), "action")
    build = s.battle.build(e.force)
    return [
        f"Higher die {e.higher}{bonus}.",
        f"Each figure on the map that shows Leadership adds 1, up to {orders.MOST_BONUS}.",
        f"Order {span(row)} is {row.name}. {row.text}",
        f"The build total of {build} gives {actions}, before the Order and Leadership.",
    ], s.chart("orders")


def _and_leadership(e: Event) -> str:
    if not isinstance(e, ev.LeadershipRolled):
        return ""
    return f"; Leadership rolls {e.total}, for {extra_action(e.succeeded)}"


word(
    ev.OrderGiven,
    _order,
    _why_order,
    absorbs=lambda e, later: isinstance(later, ev.LeadershipRolled),
    merged=lambda e, later, n: _order(e, n) + _and_leadership(later[-1]),
)


def _why_leadership(e: ev.LeadershipRolled, s: Scene) -> Reasons:
    edition = s.battle.setup.options.edition.capitalize()
    rule = f"In the {edition} edition, Leadership gives one more action on {e.needed}+."
    return [f"Die: {e.total}.", rule], GAME


word(
    ev.LeadershipRolled,
    lambda e, n: f"Leadership rolls {e.total}: {extra_action(e.succeeded)} for {n.team(e.force)}",
    _why_leadership,
    deed=lambda e, n: ("+1 action" if e.succeeded else "", ""),
)


def _why_turn_ended(e: ev.TurnEnded, s: Scene) -> Reasons:
    if e.skipped:
        return ["A force that has had all the turns of the limit takes no more."], OURS
    return ["At the end of each turn the app checks whether the battle is over."], OURS


word(
    ev.TurnEnded,
    lambda e, n: f"The turn limit allows no more turns for {n.team(e.force)}" if e.skipped else "",
    _why_turn_ended,
    undo=lambda e, n: f"the end of {n.whose(e.force)} turn",
    deed=lambda e, n: ("no turns left" if e.skipped else "", ""),
)
