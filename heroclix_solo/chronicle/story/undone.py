"""The moves that were undone or replaced, worked out again from the journal."""

from collections.abc import Iterator

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.sentences import told
from heroclix_solo.chronicle.story.lines import Line, subjects
from heroclix_solo.engine.battle.events import CardDrawn
from heroclix_solo.engine.history import Node, kind_of


def undone_lines(at: int, node: Node, names: Names) -> Iterator[Line]:
    events = node.step.events
    for each in told(events, names):
        event, text = events[each.index], each.text
        about, spots = subjects(events[each.index : each.end], names), (each.index,)
        line = Line("undone", text, each.reason, at, team=each.team, kind=kind_of(type(event)))
        if isinstance(event, CardDrawn):
            # The card may be back in the deck.
            line.text = f"A card is turned for {names.team(event.force)}."
            line.about = frozenset({event.force})
        else:
            line.about, line.spots, line.node, line.dice = frozenset(about), spots, node, each.dice
        yield line
