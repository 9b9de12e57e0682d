"""A battle's beginning, its muster, its turns, and the opponent's plans and tokens."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import span
from heroclix_solo.chronicle.wording import (
    GAME,
    OURS,
    PLAYER,
    SOLO,
    WHY,
    YOURS,
    Reasons,
    Scene,
    Wording,
    explains,
    tells,
)
from heroclix_solo.engine.battle import orders, threat
from heroclix_solo.engine.battle.charts import EDITIONS
from heroclix_solo.engine.battle.events.opponent import (
    Picked,
    PlanMade,
    TokensCorrected,
)
from heroclix_solo.engine.battle.events.turns import (
    BattleBegan,
    CardDrawn,
    DiceRolled,
    LeadershipRolled,
    OrderGiven,
    TurnBegan,
    WeatherRolled,
)
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.dice import look_up
from heroclix_solo.engine.text import counted, listing

MUSTER = "Solo Nexus, Random Mustering Rules"
_SOLO_ORDERS = {4: "Frontline Finesse", 5: "Frontline Firepower", 6: "Unrestricted Operations"}
# A game keeps the chart that it began with, and releases 1 and 2 had these rows.
_FORMER_ORDERS = [
    "Pinned", "Reckless", "Minions first", "Big guns first", "Steady", "Free hand", "Inspired",
    "Masterstroke",
]  # fmt: skip
_LINES = (
    "Whatever the Tactic, the lines first stop a foe that is a step from winning, "
    "and take an objective that is in reach."
)


@tells
def _began(event: BattleBegan, names: Names) -> Wording:
    setup = event.setup
    sides = (" with ".join(names.team(force.id) for force in side) for side in setup.sides.values())
    place = f" at {in_prose(setup.place)}" if setup.place else ""
    scenario = f". The scenario is {setup.scenario.name}" if setup.scenario else ""
    if not setup.options.mustering:
        why = ["Mustering is switched off, so everyone starts on the map."], GAME
    elif any(part.arrives == "whole" for part in setup.terms.parts):
        why = ["The scenario starts one side on the map. The other has the deck."], OURS
    else:
        deck = "Every figure's card is shuffled into one deck."
        why = ["Nobody starts on the map.", deck], f"{MUSTER}, M1 and M2"
    sentence = f"A battle of {setup.size} begins{place} between {listing(sides)}{scenario}"
    return Wording(sentence, why)


@tells
def _weather_rolled(event: WeatherRolled, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        rows = {die: look_up(scene.battle.charts.weather, die) for die in event.dice}
        lines = [f"{die} is {row.name}. {row.text}" for die, row in rows.items()]
        how = "You picked it" if event.picked else "One die is rolled twice"
        return [*lines, f"{how}, and the weather lasts all battle."], scene.chart_source("weather")

    weather = listing(event.names)
    if event.picked:
        return Wording(f"The chosen weather is {weather}", why)
    return Wording(f"The weather dice show {listing(map(str, event.dice))}: {weather}", why)


@explains
def _why_turn_began(event: TurnBegan, scene: Scene) -> Reasons:
    if event.muster:
        return ["The force whose card is turned is the one to move."], f"{MUSTER}, M3 and M5"
    if scene.battle.fixed:
        return ["You set the order of turns by hand."], PLAYER
    if scene.battle.setup.options.mustering:
        rule = "With the deck empty, turns alternate. Whoever has waited longest goes next."
        return [rule], f"{MUSTER}, M6; the order of three or more forces is ours"
    return ["Turns go round in list order."], OURS


@explains
def _why_card_drawn(event: CardDrawn, scene: Scene) -> Reasons:
    rule = "The top card is turned, and that figure goes to its starting area."
    cards = counted(len(scene.battle.deck), "card")
    odds = f"The deck held {cards}, each as likely as the others."
    if any(part.marked_last for part in scene.battle.setup.terms.parts):
        odds = "The scenario keeps its marked figure's card for the last."
    return [rule, odds], f"{MUSTER}, M3"


@explains
def _why_dice_rolled(event: DiceRolled, scene: Scene) -> Reasons:
    dice = f"Dice: {listing(map(str, event.dice))}. The higher die sets the Order."
    if not event.event:
        return [dice, "Doubles would bring a Combat Event."], SOLO
    row = look_up(scene.battle.charts.events, event.dice[0])
    doubles = f"Doubles on {span(row)} bring {row.name}. {row.text}"
    return [dice, doubles], scene.chart_source("events")


def _source_of_order(event: OrderGiven, scene: Scene) -> str:
    chart = scene.battle.charts.orders
    built_in = scene.built_in is None or look_up(chart, event.order) in scene.built_in.charts.orders
    if built_in and _SOLO_ORDERS.get(event.order) == event.name:
        return f"{SOLO}; the name is Solo Nexus's, and its meaning is inferred from a battle report"
    if [row.name for row in chart] == _FORMER_ORDERS:
        return f"{SOLO}; the chart is ours, from an earlier release"
    return scene.chart_source("orders")


@explains
def _why_order_given(event: OrderGiven, scene: Scene) -> Reasons:
    battle = scene.battle
    row = orders.order_row(battle, event.order)
    bonus = f" + {event.order - event.higher} for Leadership = {event.order}"
    actions = counted(orders.base_actions(battle, event.force), "action")
    basis = f"The build total of {battle.build(event.force)}"
    if (more := threat.more_actions(battle.setup, event.force)) is not None:
        basis = f"Threat adds {more} to your actions: 1 for each 100 points beyond yours. That"
    return [
        f"Higher die {event.higher}{bonus if event.leaders else ''}.",
        f"Each figure on the map that shows Leadership adds 1, up to {orders.MOST_BONUS}.",
        f"Order {span(row)} is {row.name}. {row.text}",
        f"{basis} gives {actions}, before the Order and Leadership.",
    ], _source_of_order(event, scene)


@explains
def _why_leadership_rolled(event: LeadershipRolled, scene: Scene) -> Reasons:
    key = scene.battle.setup.options.edition
    edition, when = EDITIONS[key], "every turn" if event.sure_action else f"on {event.needed}+"
    name = f"the {key.title()} edition ({edition.years})"
    return [
        f"Die: {event.total}.",
        f"In {name}, Leadership gives one more action {when}.",
        f"On {event.needed}+ it takes a token off {edition.friend}." if edition.friend else "",
    ], GAME


@tells
def _tokens_corrected(event: TokensCorrected, names: Names) -> Wording:
    sentence = f"{names.figure(event.figure)} had {counted(event.tokens, 'token')} before this turn"
    return Wording(sentence, YOURS, "corrections")


@tells
def _plan_made(event: PlanMade, names: Names) -> Wording:
    plan, whose = event.plan, names.whose(event.force)

    def why(scene: Scene) -> Reasons:
        lines = [f"{plan.tactic}. {plan.reason}"]
        if plan.marks:
            lines.append(f"Its mark is {names.figure(plan.marks[0])}. {plan.mark_reason}")
        if len(plan.marks) > 1:
            lines.append(f"{names.figure(plan.marks[1])} was the costliest left to go for.")
        lines.append(_LINES)
        tactics = scene.battle.charts.tactics
        own = tactics and scene.built_in and tactics != scene.built_in.charts.tactics
        return lines, f"{OURS}; the chart is your own" if own else OURS

    is_aimed = plan.marks and plan.kind in ("hunt", "behead", "cull", "pincer")
    against = f", against {names.group(plan.marks)}" if is_aimed else ""
    if event.mended:
        return Wording(f"{whose} plan is mended{against}" if against else "", why, undo="")
    return Wording(
        f"{whose} Tactic is {plan.tactic}{against}", why, undo="", deed=(plan.tactic, "")
    )


@tells
def _picked(event: Picked, names: Names) -> Wording:
    sentence = f"The app says {'yes' if event.pick == 1 else 'no'}"
    if event.options:
        sentence = f"Of {event.options}, the app picks number {event.pick}"
    return Wording(sentence, WHY["pick"], undo="the app's pick")
