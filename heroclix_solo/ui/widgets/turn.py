"""The top of the tracker: whose turn it is, the roll, and the app's lines."""

from collections.abc import Sequence

from textual.content import Content

from heroclix_solo.engine.battle import muster, orders, plans
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.powers import POWERS
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.theme import ACCENT, FLASH, GOOD, MUTED, side_style
from heroclix_solo.ui.widgets.dice import dice_rows
from heroclix_solo.ui.widgets.letters import BLOCK, banner, big, big_rows
from heroclix_solo.ui.widgets.plan import line_rows
from heroclix_solo.ui.widgets.rows import beside, padded
from heroclix_solo.ui.widgets.text import centred, ends, joined, shortened, styled

# From so many rows for the turn, it has a banner of five rows, of three, and dice with pips.
FOR_LARGE_BANNER, FOR_BANNER, FOR_DICE = 27, 10, 17
DICE_WIDTH, COUNT_WIDTH = 20, 10
HOW = "Go down the lines once."
FREE_POWERS = "Free powers, then each line once."


def turn_rows(battle: Battle, news: Content, width: int, height: int) -> list[Content]:
    """Draw the turn in the heaviest type that fits, with a margin at each side.

    The banner gives way last. If even the lightest type is too tall, it is returned whole.
    """
    turn, inner = battle.current, width - 2
    if turn.plan:
        body = _apps_turn(battle, news, inner, height)
    else:
        body = _players_turn(battle, news, inner, height)
    rows = min(_banner_rows(height), height - len(body))
    heading = banner(battle.name(turn.force), turn.force, width, rows if rows >= BLOCK else 1)
    # A long name has smaller letters, but takes the same rows, so that the rest stays in place.
    if rows >= BLOCK:
        heading = padded([Content()] * ((rows - len(heading)) // 2) + heading, rows)
    return [*heading, *(row.pad_left(1) for row in body)]


def _banner_rows(height: int) -> int:
    if height >= FOR_LARGE_BANNER:
        return 6
    return BLOCK if height >= FOR_BANNER else 1


def _wrapped(text: Content, width: int) -> list[Content]:
    return text.wrap(width) if text else []


def _players_turn(battle: Battle, news: Content, width: int, height: int) -> list[Content]:
    """The Order is the main thing."""
    order, below = orders.current_order(battle), _wrapped(news, width)
    rolled = order or orders.current_event(battle)
    name = rolled.name if rolled else "Roll"
    told = text = Content(order.text if order else "")
    room = width - DICE_WIDTH - COUNT_WIDTH
    rows = 5 if height >= FOR_DICE and big_rows(name, room, 5) else BLOCK
    if not big_rows(name, room, rows):
        name, told = _telling_word(battle, name), styled(f"{name}. ", "bold") + text
    roll = _with_dice(battle, [*big(name, "$primary", room, rows), *_wrapped(told, room)], width)
    if len(roll) + len(below) >= height:
        roll = [_brief_roll(battle, Content(), width), *_wrapped(text, width)]
    if below and height >= FOR_DICE:
        roll.append(Content())
    return roll + below


def _telling_word(battle: Battle, name: str) -> str:
    """Return the first word of an Order's name that no other Order has."""
    others = {word for row in battle.charts.orders if row.name != name for word in row.name.split()}
    return next((word for word in name.split() if word not in others), name)


def _apps_turn(battle: Battle, news: Content, width: int, height: int) -> list[Content]:
    """The lines are the main thing, and get all the room that the roll and the news leave."""
    plan, order = battle.current.plan, orders.current_order(battle)
    assert plan and order
    tactic = styled(f" {plan.tactic.upper()} ", FLASH)
    headline = tactic + styled(f" {plans.headline(battle)}", ACCENT)
    news = joined("\n", [news, styled(plans.opening(battle), "bold")])
    how = styled(FREE_POWERS, GOOD) if _has_free_powers(battle) else styled(HOW, MUTED)
    if height >= FOR_DICE:
        how += styled(" Each takes everyone who can.", MUTED)
        told = joined("\n", [headline, styled(f"Order: {order.name}", MUTED), how, news])
        above = _with_dice(battle, told.wrap(width - DICE_WIDTH - COUNT_WIDTH), width)
    else:
        above = [
            _brief_roll(battle, how, width),
            headline.truncate(width, ellipsis=True),
            *_wrapped(news, width),
        ]
    return above + line_rows(battle, width, height - _banner_rows(height) - len(above))


def _has_free_powers(battle: Battle) -> bool:
    figures = (fighter.figure for fighter in battle.of(battle.current.force, "map"))
    return any(POWERS[key].timing == "free" for figure in figures for key in figure.powers)


def _with_dice(battle: Battle, middle: Sequence[Content], width: int) -> list[Content]:
    """Set these rows between the dice and the number of actions."""
    turn, actions = battle.current, orders.actions_left(battle)
    count = []
    if actions is not None:
        unit = "action" if actions == 1 else "actions"
        rows = [*big_rows(str(actions), COUNT_WIDTH, BLOCK), unit]
        count = [styled(centred(row, COUNT_WIDTH), "bold") for row in rows]
    return beside(
        (dice_rows(turn.dice, turn.force), DICE_WIDTH),
        (middle, width - DICE_WIDTH - COUNT_WIDTH),
        (count, COUNT_WIDTH),
    )


def _brief_roll(battle: Battle, aside: Content, width: int) -> Content:
    """Give the dice, the actions and the Order in one row, with `aside` if there is room."""
    order, actions = orders.current_order(battle), orders.actions_left(battle)
    roll = Content.assemble(
        ("".join(f"[{face}]" for face in battle.current.dice), side_style(battle.current.force)),
        "  ",
        (f" {counted(actions, 'action').upper()} " if actions is not None else "", FLASH),
        (f"  {order.name}" if order else "", "bold"),
    )
    return ends(roll, aside, width) if roll.cell_length + aside.cell_length < width else roll


def coming(battle: Battle, width: int) -> Content:
    """Say which force moves next, if that is known."""
    force = muster.next_mover(battle) if battle.deck else next(iter(muster.waiting(battle)), None)
    if force is None:
        return Content()
    return styled("  next: ", MUTED) + styled(
        shortened(battle.name(force), width - 8), side_style(force)
    )
