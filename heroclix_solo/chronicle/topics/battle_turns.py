"""A battle's beginning, its muster, its turns, and the opponent's plans and tokens."""

from collections.abc import Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import extra_action, pips, span
from heroclix_solo.chronicle.wording import GAME, OURS, PLAYER, SOLO, YOURS, Reasons, Scene, word
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import orders
from heroclix_solo.engine.battle.charts import EDITIONS
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.dice import look_up
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import counted, listing

MUSTER = "Solo Nexus, Random Mustering Rules"


def _began(e: ev.BattleBegan, n: Names) -> str:
    setup = e.setup
    sides = (" with ".join(n.team(force.id) for force in side) for side in setup.sides.values())
    place = f" at {in_prose(setup.place)}" if setup.place else ""
    scenario = f". The scenario is {setup.scenario.name}" if setup.scenario else ""
    return f"A battle of {setup.size} begins{place} between {listing(sides)}{scenario}"


def _why_began(e: ev.BattleBegan, s: Scene) -> Reasons:
    if not e.setup.options.mustering:
        return ["Mustering is switched off, so everyone starts on the map."], GAME
    deck = "Every figure's card is shuffled into one deck."
    if any(part.arrives == "whole" for part in e.setup.terms.parts):
        return ["The scenario starts one side on the map. The other has the deck."], OURS
    return ["Nobody starts on the map.", deck], f"{MUSTER}, M1 and M2"


word(ev.BattleBegan, _began, _why_began, names=lambda e, n: n.add_forces(e.setup))


def _why_weather(e: ev.WeatherRolled, s: Scene) -> Reasons:
    rows = ((die, look_up(s.battle.charts.weather, die)) for die in dict.fromkeys(e.dice))
    lines = [f"{die} is {row.name}. {row.text}" for die, row in rows]
    how = "You picked it" if e.picked else "One die is rolled twice"
    return [*lines, f"{how}, and the weather lasts all battle."], s.chart("weather")


word(
    ev.WeatherRolled,
    "The {picked:chosen weather is|weather dice show {dice}:} {names}",
    _why_weather,
)
word(
    ev.FirstRolled,
    "{force:whose} roll to go first is {total}",
    (
        ["Dice: {dice:sum}.", "With no muster, the highest 2d6 goes first, and ties roll again."],
        OURS,
    ),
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
    "The turn passes to {force}",
    _why_turn,
    undo="",
    leads_to=(ev.CardDrawn, ev.DiceRolled, ev.ReinforcementsCalled),
)


def _why_card(e: ev.CardDrawn, s: Scene) -> Reasons:
    rule = "The top card is turned, and that figure goes to its starting area."
    odds = f"The deck held {counted(len(s.battle.deck), 'card')}, each as likely as the others."
    if any(part.marked_last for part in s.battle.setup.terms.parts):
        odds = "The scenario keeps its marked figure's card for the last."
    return [rule, odds], f"{MUSTER}, M3"


word(
    ev.CardDrawn,
    "{figure} enters for {force}",
    _why_card,
    undo="a card for {force}",  # unnamed, as it goes back in the deck
    deed=("placed", "{figure}"),
    absorbs=(ev.CardDrawn, ev.NextCardSeen),
    merged="{all} enter for {force}",
)

_RUN = "Cards are turned while they belong to the moving force. Then it takes its turn."
word(
    ev.NextCardSeen,
    "The next card belongs to {force}",
    ([_RUN, "Only the force of the next card is shown."], f"{MUSTER}, M4"),
)


def _why_dice(e: ev.DiceRolled, s: Scene) -> Reasons:
    dice = f"Dice: {listing(map(str, e.dice))}. The higher die sets the Order."
    if not e.event:
        return [dice, "Doubles would bring a Combat Event."], SOLO
    row = look_up(s.battle.charts.events, e.dice[0])
    return [dice, f"Doubles on {span(row)} bring {row.name}. {row.text}"], s.chart("events")


def _and_leadership(e: Event) -> str:
    if not isinstance(e, ev.LeadershipRolled):
        return ""
    return f"; Leadership rolls {e.total}, for {extra_action(e.extra_action)}"


def _dice_and_order(e: ev.DiceRolled, later: Sequence[Event], n: Names) -> str:
    if not isinstance(order := later[0], ev.OrderGiven):
        return ""
    event = f"doubles bring {e.event}, and " if e.event else ""
    dice = f"The dice for {n.team(e.force)} show {pips(e.dice)}"
    return f"{dice}: {event}the Order is {order.name}{_and_leadership(later[-1])}"


word(
    ev.DiceRolled,
    "The Deployment Dice for {force} show {dice:pips}{event:, and doubles bring {event}|}",
    _why_dice,
    undo="{force:whose} Deployment Dice",
    absorbs=(ev.OrderGiven, ev.LeadershipRolled),
    merged=_dice_and_order,
)


_SOLO_ORDERS = {4: "Frontline Finesse", 5: "Frontline Firepower", 6: "Unrestricted Operations"}
# A game keeps the chart that it began with, and releases 1 and 2 had these rows.
_FORMER_ORDERS = [
    "Pinned", "Reckless", "Minions first", "Big guns first", "Steady", "Free hand", "Inspired",
    "Masterstroke",
]  # fmt: skip


def _whose_order(e: ev.OrderGiven, s: Scene) -> str:
    row = look_up(s.battle.charts.orders, e.order)
    built_in = s.built_in is None or row in s.built_in.charts.orders
    if built_in and _SOLO_ORDERS.get(e.order) == e.name:
        return f"{SOLO}; the name is Solo Nexus's, and its meaning is inferred from a battle report"
    if [row.name for row in s.battle.charts.orders] == _FORMER_ORDERS:
        return f"{SOLO}; the chart is ours, from an earlier release"
    return s.chart("orders")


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
    ], _whose_order(e, s)


word(
    ev.OrderGiven,
    "The Order for {force} is {name}",
    _why_order,
    absorbs=(ev.LeadershipRolled,),
    merged=lambda e, later, n: (
        f"The Order for {n.team(e.force)} is {e.name}{_and_leadership(later[-1])}"
    ),
)


def _why_leadership(e: ev.LeadershipRolled, s: Scene) -> Reasons:
    key = s.battle.setup.options.edition
    edition, when = EDITIONS[key], "every turn" if e.sure_action else f"on {e.needed}+"
    return [
        f"Die: {e.total}.",
        f"In the {key.title()} edition ({edition.years}), Leadership gives one more action {when}.",
        f"On {e.needed}+ it takes a token off {edition.friend}." if edition.friend else "",
    ], GAME


word(
    ev.LeadershipRolled,
    "Leadership rolls {total}: {extra_action:one more|no extra} action for {force}",
    _why_leadership,
    deed=("{extra_action:+1 action|}", ""),
)

_LIMIT = "A force that has had all the turns of the limit takes no more."
_CHECK = "At the end of each turn the app checks whether the battle is over."
word(
    ev.TurnEnded,
    "{skipped:The turn limit allows no more turns for {force}|}",
    lambda e, s: ([_LIMIT if e.skipped else _CHECK], OURS),
    undo="the end of {force:whose} turn",
    deed=("{skipped:no turns left|}", ""),
)


def _command(e: ev.CommandChanged, n: Names) -> str:
    if e.commander is None:
        return f"The player takes command of {n.team(e.force)}"
    return f"The app commands {n.team(e.force)}: {e.commander}, {e.difficulty}"


word(ev.CommandChanged, _command, YOURS)
word(
    ev.CountingSwitched,
    "{force:whose} tokens are {counts_tokens:|no longer }counted",
    YOURS,
    leads_to=(ev.CommandChanged,),
)
word(ev.TokensCorrected, "{figure} had {tokens:token} before this turn", YOURS, "corrections")

_SHED = {"order": (["The Order says so."], OURS)}
word(
    ev.TokensShed,
    "{figures:A token comes off {figures:group}|}",
    lambda e, s: _SHED.get(e.cause, (["The Combat Event says so."], SOLO)),
)

_TOKENS = [
    "A figure that acts takes a token, and with two it cannot act.",
    "When its force's turn ends, a figure that did not act loses all of its tokens.",
]
word(ev.TokensTaken, "", (_TOKENS, GAME))
word(ev.Acted, "{figure} has acted", (_TOKENS, GAME))
word(
    ev.Skipped,
    "{figure} does not act",
    (["It takes no token. In a plan, another acts in its place if one can."], PLAYER),
)


def _plan(e: ev.PlanMade, n: Names) -> str:
    targets = dict.fromkeys(each.target for each in e.plan.activations if each.target)
    against = f", against {n.group(targets)}" if targets else ""
    if e.mended:
        actors = n.group(each.figure for each in e.plan.activations if not each.done)
        return f"{n.whose(e.force)} plan is mended, with {actors} still to act{against}"
    return f"{n.whose(e.force)} Tactic is {e.plan.tactic}{against}"


def _why_plan(e: ev.PlanMade, s: Scene) -> Reasons:
    plan = e.plan
    lines = [f"{plan.tactic}. {plan.reason}"]
    if any(each.target for each in plan.activations):
        lines.append(f"Its mark is {s.names.figure(plan.marks[0])}. {plan.mark_reason}")
        if plan.kind == "pincer" and plan.marks[1:]:
            lines.append(f"{s.names.figure(plan.marks[1])} was the costliest left to go for.")
    if plan.runners:
        lines.append(f"The objective is left to {s.names.group(plan.runners)}.")
    if plan.push_reason and any(each.push for each in plan.activations):
        lines.append(plan.push_reason)
    own = s.built_in and s.battle.charts.tactics not in ((), s.built_in.charts.tactics)
    return lines, f"{OURS}; the chart is your own" if own else OURS


word(ev.PlanMade, _plan, _why_plan, undo="", deed=("{mended:|{plan.tactic}}", ""))


def _picked(e: ev.Picked, n: Names) -> str:
    if e.options:
        return f"Of {e.options}, the app picks number {e.pick}"
    return f"The app says {'yes' if e.pick == 1 else 'no'}"


_PICK = ["Each answer is as likely as the others, and undo gives the same one."], OURS
word(ev.PickAsked, "", _PICK, undo="the app's pick")
word(ev.Picked, _picked, _PICK, undo="the app's pick")
