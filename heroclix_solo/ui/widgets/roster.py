"""Fitting a force's figures into the rows of its roster."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from heroclix_solo.ui.theme import ACCENT, MUTED, colour_of
from heroclix_solo.ui.widgets.rows import padded
from heroclix_solo.ui.widgets.text import clickable, cut_short, joined, shortened, styled

NARROWEST = 14  # cells for a figure's letter, name and state
HABIT = 30  # cells that a letter, a habit and their gaps take
LEAST_NAME = 12  # cells that a name keeps, however long the reminders are
LEAST_REMINDER = 12  # cells; with fewer, a reminder that is cut would say nothing


class Listed(NamedTuple):
    """All that a roster may show of one figure."""

    id: str
    letter: str
    name: str
    cost: str
    is_on_map: bool
    state: Content
    brief_state: Content
    reminders: tuple[Content, ...]
    brief_reminders: tuple[Content, ...]


@lru_cache(32)
def roster_rows(
    force: str, figures: Sequence[Listed], width: int, height: int
) -> Sequence[Content]:
    """Return rows of this width between two borders. Most turns leave a roster as it was."""
    left, right = styled("│ ", colour_of(force)), styled(" │", colour_of(force))
    rows = padded(_listed(force, figures, width, height), height)
    return [Content.assemble(left, row.truncate(width, pad=True), right) for row in rows]


def _listed(force: str, figures: Sequence[Listed], width: int, height: int) -> list[Content]:
    """Give each figure a row of its own, and if there are too few, let the last figures share."""
    if len(figures) <= height:
        return _in_full(figures, width, height)
    columns = max(1, (width + 1) // (NARROWEST + 1))
    if len(figures) > columns * height:
        # Those on the map are shown first, and the last place counts the rest.
        shown = sorted(figures, key=lambda figure: not figure.is_on_map)[: columns * height - 1]
        more = styled(f"{len(figures) - len(shown)} more: key 3", MUTED)
        return _in_columns(shown, width, columns, clickable(more, f"screen.team({force!r})"))
    columns = ceil(len(figures) / height)
    alone = height - ceil((len(figures) - height) / (columns - 1))
    return _in_full(figures[:alone], width, alone) + _in_columns(figures[alone:], width, columns)


def _in_columns(
    figures: Sequence[Listed], width: int, columns: int, *last: Content
) -> list[Content]:
    """List the figures across the columns, each with no more than its state."""
    room, cells = (width + 1) // columns - 1, []
    for figure in figures:
        name = _name(figure, room - 2 - _state_width([figure.brief_state]))
        cells.append(_clickable(joined(" ", [name, figure.brief_state]), figure))
    cells += last
    return [Content(" ").join(cells[at : at + columns]) for at in range(0, len(cells), columns)]


def _in_full(figures: Sequence[Listed], width: int, height: int) -> list[Content]:
    """List the figures with their costs, states and reminders.

    A reminder that does not fit beside its figure goes below it. The first figures get the spare
    rows, since they act first.
    """
    if not figures:
        return []
    spare = height - len(figures)
    name_width = max(cell_len(figure.name) for figure in figures)
    cost_width = max(len(figure.cost) for figure in figures) + 1
    states = [figure.state for figure in figures]
    if 2 + name_width + cost_width + _state_width(states) > width:
        states = [figure.brief_state for figure in figures]
    # Where some reminders will have no row of their own, the costs and the names give way.
    reminded = sum(bool(figure.reminders) for figure in figures)
    if spare < reminded and 0 <= width - HABIT < name_width + cost_width:
        name_width, cost_width = min(name_width, max(LEAST_NAME, width - HABIT)), 0
    elif width < 2 * NARROWEST:
        cost_width = 0
    name_width = min(name_width, width - 2 - cost_width - _state_width(states))

    rows = []
    for figure, state in zip(figures, states, strict=True):
        cost = styled(figure.cost.rjust(cost_width) if cost_width else "", MUTED)
        row = joined(" ", [_name(figure, name_width) + cost, state])
        room = width - row.cell_length - 2
        beside, below = _reminders(figure, room, width - 2 if spare else 0)
        rows.append(_clickable(joined("  ", [row, beside]), figure))
        if below:
            rows.append(_clickable(below.pad_left(width - max(room, below.cell_length)), figure))
            spare -= 1
    return rows


def _state_width(states: Sequence[Content]) -> int:
    """Return the cells that the widest of these states takes, with the gap before it."""
    return max((state.cell_length + 1 for state in states if state), default=0)


def _reminders(figure: Listed, beside: int, below: int) -> tuple[Content, Content]:
    """Share a figure's reminders between the cells beside its name and those below it."""
    for notes in (figure.reminders, figure.brief_reminders):
        for count in reversed(range(len(notes) + 1)):
            first, rest = joined(" · ", notes[:count]), joined(" · ", notes[count:])
            if first.cell_length <= max(0, beside) and rest.cell_length <= below:
                return first, rest
    first, *others = figure.brief_reminders
    if beside < LEAST_REMINDER or (below and not others):
        return Content(), _cut(first, below)
    return _cut(first, beside), _cut(joined(" · ", others), below)


def _cut(text: Content, width: int) -> Content:
    if not width:
        return Content()
    return text.truncate(cell_len(cut_short(text.plain, width)), ellipsis=True)


def _clickable(text: Content, figure: Listed) -> Content:
    return clickable(text, f"screen.figure({figure.id!r})")


def _name(figure: Listed, width: int) -> Content:
    """Return the figure's letter and then its name, which takes exactly this width."""
    letter = f"{figure.letter:2}"
    name = Content(shortened(figure.name, width)).truncate(width, pad=True)
    return styled(letter, ACCENT) + name if figure.is_on_map else styled(letter + name.plain, MUTED)
