"""Action tokens [Game], which the app counts for the player's forces if asked to."""

from collections.abc import Iterator
from functools import partial

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import orders
from heroclix_solo.engine.battle.state import MOST_TOKENS, Battle, Fighter, Relief
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Move, Prompt, auto, gives, one_of
from heroclix_solo.engine.text import whole_number


def shown(battle: Battle, fighter: Fighter) -> int | None:
    """Return the figure's tokens, with this turn's, or None if they are not counted."""
    if not battle.counts_tokens(fighter.force):
        return None
    if fighter.state != "map":
        return 0
    return min(MOST_TOKENS, fighter.tokens + _just_acted(battle, fighter))


def _just_acted(battle: Battle, fighter: Fighter) -> bool:
    turn = battle.turn
    return bool(turn and fighter.figure.id in turn.acted)


def relief_prompt(battle: Battle, cause: Relief) -> Prompt | None:
    """Take a token off every figure, as Rally does. For Inspired, the player corrects one."""
    turn = battle.current
    if not battle.counts_tokens(turn.force) or cause in turn.relieved:
        return None
    row = orders.current_event(battle) if cause == "event" else orders.current_order(battle)
    if not row or row.clears != "all":
        return None
    tired = (fighter.figure.id for fighter in battle.of(turn.force, "map") if fighter.tokens)
    return auto(ev.TokensShed(turn.force, cause, tuple(tired)))


def taken(battle: Battle) -> list[Event]:
    """Return what happens to the tokens as the turn ends."""
    turn = battle.current
    if not battle.counts_tokens(turn.force):
        return []
    return [ev.TokensTaken(turn.force, turn.acted)]


def acting(battle: Battle, figure: str) -> list[Event]:
    """Mark a figure that is reported to have done something as having acted, if it can be."""
    turn, fighter = battle.turn, battle.fighters[figure]
    force = battle.forces[fighter.force]
    if turn is None or turn.order is None or turn.force != force.id:
        return []
    if not battle.counts_tokens(force.id) or fighter.state != "map":
        return []
    return [] if figure in turn.acted or fighter.tokens == MOST_TOKENS else [ev.Acted(figure)]


def menus(battle: Battle) -> list[Menu]:
    turn = battle.turn
    listed = bool(turn and battle.counts_tokens(turn.force))
    actors = {each: battle.fighters[each].figure.label for each in (turn.acted if turn else ())}
    return [
        Menu("acted", "It acted", lambda: _acting(battle), listed=listed),
        one_of("skip", "It did not act", actors, ev.Skipped, "{} did not act", listed),
        Menu("tokens", "Correct the tokens", lambda: _corrections(battle), listed=False),
    ]


def _why_not(battle: Battle, force: str) -> str | None:
    return "the app's tokens stay on the table" if battle.forces[force].commander else None


def _counting(battle: Battle, force: str) -> list[Event]:
    """The first word about a force's tokens starts the count."""
    return [] if battle.counts_tokens(force) else [ev.CountingSwitched(force, True)]


def _acting(battle: Battle) -> Iterator[Choice]:
    turn = battle.turn
    if turn is None or turn.order is None:
        return
    warning = "It has no action left." if orders.actions_left(battle) == 0 else ""
    for fighter in battle.of(turn.force, "map"):
        each, barred = fighter.figure.id, _why_not(battle, turn.force)
        if each in turn.acted:
            barred = "a figure acts once a turn"
        elif shown(battle, fighter) == MOST_TOKENS:
            barred = "with two tokens it must rest"
        act, label = gives(*_counting(battle, turn.force), ev.Acted(each)), fighter.figure.label
        yield Choice(f"acted {each}", f"{label} acted", act, barred=barred, warning=warning)


def _corrections(battle: Battle) -> Iterator[Choice]:
    def correct(fighter: Fighter, words: Move) -> list[Event]:
        each, tokens = fighter.figure.id, whole_number(" ".join(words), "Tokens", 0, MOST_TOKENS)
        events = _counting(battle, fighter.force)
        if _just_acted(battle, fighter):
            events += [] if tokens else [ev.Skipped(each)]
            tokens = max(0, tokens - 1)
        return [*events, ev.TokensCorrected(each, tokens)]

    for fighter in battle.of(None, "map"):
        move, act = f"tokens {fighter.figure.id}", partial(correct, fighter)
        barred = _why_not(battle, fighter.force)
        yield Choice(move, fighter.figure.label, act, takes="number", barred=barred)
    for force in battle.forces.values():
        barred = _why_not(battle, force.id)
        for word, label in (("on", "Count"), ("off", "Stop counting")):
            switch = gives(ev.CountingSwitched(force.id, word == "on"))
            move, label = f"tokens {force.id} {word}", f"{label} tokens for {force.name}"
            yield Choice(move, label, switch, barred=barred)
