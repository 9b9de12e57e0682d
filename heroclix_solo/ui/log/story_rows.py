"""Drawing the rows of the story."""

import re
from collections.abc import Callable

from rich.style import Style

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.story.passages import Passage as Row
from heroclix_solo.ui.kit.ink import Block, Line, Span, gap, width_of, wrap
from heroclix_solo.ui.kit.palette import Palette
from heroclix_solo.ui.log.pane import inked, row_line
from heroclix_solo.ui.log.reading import Reading

ITALIC = Style(italic=True)
FOUND = Style(reverse=True)


def story_block(palette: Palette, reading: Reading, width: int, height: int) -> Block:
    """The rows around the cursor. Only those in view are ever drawn."""
    rows, cursor, drawn = reading.rows, reading.cursor, dict[int, Block]()

    def draw(at: int) -> Block:
        if at not in drawn:
            drawn[at] = _row(palette, reading, at, width)
        return drawn[at]

    def top_for(last: int) -> int:
        """The first row of a page that ends with this one."""
        top, used = last, len(draw(last))
        while top and (used := used + len(draw(top - 1))) <= height:
            top -= 1
        return top

    reading.top = max(min(reading.top, cursor), top_for(cursor))
    block: Block = []
    for at in range(reading.top, len(rows)):
        block += draw(at)
        if len(block) >= height:
            return (block[1:] if len(draw(cursor)) > height and not block[0] else block)[:height]
    # The story ends on this page, so what came before fills the space above.
    above = reading.top
    while above and len(block) < height:
        above -= 1
        block[:0] = draw(above)
    return block[-height:]


def _row(palette: Palette, reading: Reading, at: int, width: int) -> Block:
    row, here = reading.rows[at], at == reading.cursor
    words = reading.query.text.split()
    indent = 2 * min(row.depth, width // 16)

    def wrapped(mark: Span, text: Line) -> Block:
        return wrap([gap(indent), mark, *_lit(text, words)], width - 2, indent + 2)

    block = _parts(palette, reading.story.names, row, reading.is_open(row), wrapped)
    if row.role == "round" and (spare := width - 3 - width_of(block[0])) > 0:
        block[0].append(Span(" " + "─" * spare, palette.faint))
    block = [row_line(palette, line, width, at, here) for line in block]
    return [[], *block] if at and row.role == "round" else block


def _parts(
    palette: Palette, names: Names, row: Row, opened: bool, wrapped: Callable[[Span, Line], Block]
) -> Block:
    fold, blank = Span("▾ " if opened else "▸ ", palette.side(row.team)), gap(2)
    match row.role:
        case "round" | "battle":
            title = [Span(row.text, palette.accent)]
            if row.role == "battle":
                title = inked(palette, names, row.text, palette.bold)
            summary = wrapped(blank, [Span(row.detail, palette.dim + ITALIC)]) if row.detail else []
            return wrapped(fold, title) + summary
        case "turn":
            deeds = [Span(f"  {row.detail}")] * (not opened)
            return wrapped(fold, [*inked(palette, names, row.text, palette.bold), *deeds])
        case "group":
            return wrapped(fold, [Span(row.text)])
        case "note":
            text = Span(row.text.expandtabs(4), palette.warning + ITALIC)
            return wrapped(Span("✎ ", palette.accent), [text])
        case "undone":
            return wrapped(Span("× ", palette.bad), [Span(f"Undone: {row.text}", palette.dim)])
        case "line" | "honour":
            reason = [Span(f" “{row.detail}”", palette.dim)] if row.detail else []
            text = Span(row.text, palette.dim) if row.routine else Span(row.text)
            return wrapped(Span("· ", palette.side(row.team)), [text, *reason])


def _lit(line: Line, words: list[str]) -> Line:
    """With what was searched for standing out."""
    if not words:
        return line
    either = re.compile(f"({'|'.join(map(re.escape, words))})", re.IGNORECASE)
    return [
        Span(piece, span.style + FOUND if at % 2 else span.style)
        for span in line
        for at, piece in enumerate(either.split(span.text))
        if piece
    ]
