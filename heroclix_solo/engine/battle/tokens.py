"""Action tokens [Game], and the moves with which the player answers a plan."""

from collections.abc import Iterator
from functools import partial

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import orders
from heroclix_solo.engine.battle.state import MOST_TOKENS, Battle, Fighter, Relief
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Move, Prompt, auto, gives, one_of
from heroclix_solo.engine.text import whole_number


def shown(battle: Battle, fighter: Fighter) -> int | None:
    """None if they are not counted. A plan's tokens are taken only when the turn ends."""
    if not battle.counts_tokens(fighter.force):
        return None
    if fighter.state != "map":
        return 0
    return min(MOST_TOKENS, fighter.tokens + _just_acted(battle, fighter))


def _just_acted(battle: Battle, fighter: Fighter) -> bool:
    turn = battle.turn
    return bool(turn and not turn.plan and fighter.figure.id in turn.acted)


def relief_prompt(battle: Battle, cause: Relief) -> Prompt | None:
    """Rally and Inspired. The player picks for a force of their own, and corrects its tokens."""
    turn = battle.current
    if not battle.counts_tokens(turn.force) or cause in turn.relieved:
        return None
    row = orders.current_event(battle) if cause == "event" else orders.current_order(battle)
    tired = [fighter for fighter in battle.of(turn.force, "map") if fighter.tokens]
    if row and row.clears == "one" and battle.forces[turn.force].commander:
        # One with a single token is then fresh, where one with two could only push.
        tired = sorted(tired, key=lambda f: (f.tokens, -f.figure.cost))[:1]
    elif not row or row.clears != "all":
        return None
    return auto(ev.TokensShed(turn.force, cause, tuple(fighter.figure.id for fighter in tired)))


def taken(battle: Battle) -> list[Event]:
    """As the turn ends. A plan is taken as done."""
    turn = battle.current
    if not battle.counts_tokens(turn.force):
        return []
    return [ev.TokensTaken(turn.force, tuple(dict.fromkeys((*turn.acted, *turn.actors))))]


def acting(battle: Battle, figure: str) -> list[Event]:
    """Mark a figure that is reported to have done something as having acted, if it can be."""
    turn, fighter = battle.turn, battle.fighters[figure]
    force = battle.forces[fighter.force]
    if turn is None or turn.order is None or turn.force != force.id:
        return []
    if force.commander or not force.counts_tokens or fighter.state != "map":
        return []
    return [] if figure in turn.acted or fighter.tokens == MOST_TOKENS else [ev.Acted(figure)]


def menus(battle: Battle) -> list[Menu]:
    turn = battle.turn
    listed = bool(turn and battle.counts_tokens(turn.force))
    actors = {each: battle.fighters[each].figure.label for each in (turn.actors if turn else ())}
    return [
        Menu("acted", "It acted", lambda: _acting(battle), listed=listed),
        one_of("skip", "It did not act", actors, ev.Skipped, "{} did not act", listed),
        Menu("tokens", "Correct the tokens", lambda: _corrections(battle), listed=False),
    ]


def _counting(battle: Battle, force: str) -> list[Event]:
    """The first word about a force's tokens starts the count."""
    return [] if battle.counts_tokens(force) else [ev.CountingSwitched(force, True)]


def _acting(battle: Battle) -> Iterator[Choice]:
    turn = battle.turn
    if turn is None or turn.order is None:
        return
    warning = "It has no action left." if orders.actions_left(battle) == 0 else ""
    for fighter in battle.of(turn.force, "map"):
        each, barred = fighter.figure.id, None
        if each in turn.acted:
            barred = "a figure acts once a turn"
        elif shown(battle, fighter) == MOST_TOKENS:
            barred = "with two tokens it must rest"
        elif turn.plan and each not in turn.plan.actors:
            barred = "it is not in the plan"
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

    for f in battle.of(None, "map"):
        yield Choice(f"tokens {f.figure.id}", f.figure.label, partial(correct, f), takes="number")
    for force in battle.forces.values():
        barred = "the app always counts its own" if force.commander else None
        for word, label in (("on", "Count"), ("off", "Stop counting")):
            switch = gives(ev.CountingSwitched(force.id, word == "on"))
            move, label = f"tokens {force.id} {word}", f"{label} tokens for {force.name}"
            yield Choice(move, label, switch, barred=barred)
