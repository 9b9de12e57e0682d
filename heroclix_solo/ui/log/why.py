"""The sheet that says why: the dice, the rule, and whose rule it is."""

from collections.abc import Iterable, Sequence

from heroclix_solo.chronicle.narrator import Why
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.story.passages import Passage as Line
from heroclix_solo.engine.history import Node
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.session import Game
from heroclix_solo.ui.kit.dialogs import Sheet
from heroclix_solo.ui.kit.ink import Block, Span
from heroclix_solo.ui.kit.palette import Palette


def why_line(game: Game, story: Story, line: Line) -> Sheet:
    if line.spots:
        return why_events(game, story.spots(line))
    reason = "You wrote this note." if line.note else "You undid this, so the card goes unnamed."
    return _sheet([Why(line.text, (reason,), "")])


def why_events(game: Game, spots: Iterable[tuple[Node, int]]) -> Sheet:
    whys: dict[str, Why] = {}
    for node, index in spots:
        # Events that are told as one line often follow from one rule.
        each = game.narrator.why(node, index, built_in_rules())
        whys.setdefault(each.lines[0] if each.lines else each.what, each)
    return _sheet(list(whys.values()))


def _sheet(whys: Sequence[Why]) -> Sheet:
    def paint(palette: Palette) -> Block:
        block: Block = []
        for each in whys:
            block += [[Span(each.what.expandtabs(4), palette.bold)]]
            block += [[Span(line)] for line in each.lines]
            block += [[Span(each.source, palette.dim)]] * bool(each.source) + [[]]
        return block[:-1]

    return Sheet("Why", paint)
