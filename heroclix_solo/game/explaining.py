"""The answer to "why?", which is the same on screen and in line mode."""

from collections.abc import Iterable
from itertools import islice

from heroclix_solo.chronicle.narrator import Why
from heroclix_solo.chronicle.wording import OURS
from heroclix_solo.engine.history import Spot
from heroclix_solo.engine.prompts import Choice
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.rewinding import shown_rolls
from heroclix_solo.game.session import Game

MOST_EXPLAINED = 8  # events


def explain(game: Game, spots: Iterable[Spot]) -> list[Why]:
    """Explain these events. Where several follow from one rule, it is given once."""
    by_rule: dict[str, Why] = {}  # An explanation's first line states its rule.
    for spot in spots:
        why = game.narrator.why(spot.node, spot.index, built_in_rules())
        by_rule.setdefault(why.lines[0] if why.lines else why.what, why)
    return list(by_rule.values())


def explain_now(game: Game, choice: Choice | None = None) -> list[Why]:
    """Explain the choice that the player is looking at, and then what has just happened."""
    whys = explain(game, _just_happened(game))
    if choice and choice.explain:
        whys.insert(0, Why(choice.label, tuple(choice.explain()), OURS))
    return whys


def _just_happened(game: Game) -> list[Spot]:
    """Return the events of the last step and of the rolls that are shown, newest first.

    If none of them is put into words, the latest event that is stands in for them.
    """
    history = game.history
    nodes = dict.fromkeys([history.head, *(spot.node for spot in shown_rolls(history))])

    def is_worded(spot: Spot) -> bool:
        return bool(game.narrator.sentence(spot.event))

    shown = [spot for node in nodes for spot in reversed(node.spots()) if is_worded(spot)]
    shown = shown or list(islice(filter(is_worded, history.latest()), 1))
    notable = [spot for spot in shown if not spot.event.is_routine]
    return (notable or shown)[:MOST_EXPLAINED]
