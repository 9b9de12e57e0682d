"""The forces of a battle side by side, with each figure's letter."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive

from heroclix_solo.engine.battle import length, objectives, tokens, victory
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.commands import LETTERS
from heroclix_solo.ui.theme import ACCENT, BAD, MUTED, WARNING, band_style, colour_of, side_style
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.reminders import has_reminders, queue_of, reminders
from heroclix_solo.ui.widgets.rows import padded
from heroclix_solo.ui.widgets.text import clickable, cut_short, details, joined, shortened, styled

NARROWEST = 14  # cells for a figure's letter, name and state
FRAME = 4  # cells that a roster's border and margins take
HABIT = 30  # cells that a letter, a habit and their gaps take
LEAST_NAME = 12  # cells that a name keeps, however long the reminders are
LEAST_REMINDER = 12  # cells; with fewer, a reminder that is cut would say nothing
USUAL_ROWS = 12  # A roster is given more only if its figures need them.
_STATES = {
    "deck": styled("deck", MUTED),
    "ko": styled("KO", BAD),
    "retreated": styled("fled", MUTED),
}


def letters(battle: Battle) -> dict[str, str]:
    """Return each figure's letter by its id. It lasts all battle, as newcomers join at the end."""
    return dict(zip(battle.fighters, LETTERS, strict=False))


def star(figure: Figure) -> str:
    """Return the figure's label, with a star if it has Leadership."""
    return f"{figure.label} ★" if figure.leadership else figure.label


def starred(fighter: Fighter) -> str:
    """In a battle, the star is for Leadership that its dial shows now."""
    return f"{fighter.figure.label} ★" if fighter.showing else fighter.figure.label


def roster_height(battle: Battle, screen: Size) -> int:
    """Return the rows that the rosters take with their borders. It is the same on every turn."""
    usual = min(USUAL_ROWS, screen.height // 3)
    wanted = []
    for force in battle.forces:
        figures = len(battle.of(force))
        wanted.append(min(figures, usual + 2))
        if has_reminders(battle, force):
            # In a wide roster, edges and scars need rows of their own, but few habits do.
            is_wide = screen.width // len(battle.forces) >= 2 * HABIT
            more = 2 + sum(bool(each.figure.history.traits) for each in battle.of(force))
            wanted.append(min(figures + more if is_wide else 2 * figures, usual))
    return max(wanted) + 2


def rosters(battle: Battle, width: int, height: int) -> list[Content]:
    """Each force keeps its place from turn to turn. If not all fit, the next to move are shown."""
    soonest = [battle.turn.force, *battle.rotation] if battle.turn else battle.rotation
    fitting = list(dict.fromkeys(soonest))[: width // (NARROWEST + FRAME)]
    forces = [force for force in battle.forces if force in fitting]
    boxes = [
        roster(battle, force, room, height)
        for force, room in zip(forces, _widths(battle, forces, width, height - 2), strict=True)
    ]
    return [Content("").join(parts) for parts in zip(*boxes, strict=True)]


def _widths(battle: Battle, forces: Sequence[str], width: int, rows: int) -> list[int]:
    """Share out the width. Each force first gets the columns that its figures need, if all can."""
    columns = [ceil(len(battle.of(force)) / rows) or 1 for force in forces]
    widths = [count * (NARROWEST + 1) - 1 + FRAME for count in columns]
    if sum(widths) > width:
        widths = [NARROWEST + FRAME] * len(forces)
    weights = [_weight(battle, force) for force in forces]
    while sum(widths) < width:
        shares = [each / weight for each, weight in zip(widths, weights, strict=True)]
        widths[shares.index(min(shares))] += 1
    return widths


def _weight(battle: Battle, force: str) -> float:
    """Habits need room. Of two forces the app's always has more, and of many the moving one."""
    if len(battle.forces) > 2:
        return 2.5 if queue_of(battle, force) else 1
    return 1.35 if battle.forces[force].commander else 1


def roster(battle: Battle, force: str, width: int, height: int) -> list[Content]:
    """Return a force's figures in a box of this size. On its turn, the app's are in their queue."""
    fighters, inner = battle.of(force), width - FRAME
    if queue := queue_of(battle, force):
        fighters = [*queue, *(fighter for fighter in fighters if fighter.state != "map")]
    lines = padded(_listed(battle, fighters, inner, height - 2), height - 2)
    colour = colour_of(force)
    left, right = styled("│ ", colour), styled(" │", colour)

    def edge(corners: str, words: Content) -> Content:
        words = words.pad(1, 1) if words else words
        rest = "─" * (width - 2 - words.cell_length) + corners[1]
        return Content.assemble((corners[0], colour), words, (rest, colour))

    above, below = _titles(battle, force, inner)
    return [
        edge("╭╮", above),
        *(Content.assemble(left, line.truncate(inner, pad=True), right) for line in lines),
        edge("╰╯", below),
    ]


def _listed(battle: Battle, fighters: Sequence[Fighter], width: int, height: int) -> list[Content]:
    """Give each figure a row of its own, and if there are too few, let the last figures share."""
    columns = max(1, (width + 1) // (NARROWEST + 1))
    if len(fighters) <= height:
        return _in_full(battle, fighters, width, height)
    if len(fighters) > columns * height:
        # Those on the map are shown first, and the last place counts the rest.
        shown = sorted(fighters, key=lambda fighter: fighter.state != "map")[: columns * height - 1]
        more = styled(f"  {len(fighters) - len(shown)} more: 3", MUTED)
        action = f"screen.team({fighters[0].force!r})"
        return _in_columns(battle, shown, width, columns, clickable(more, action))
    columns = ceil(len(fighters) / height)
    shared_rows = ceil((len(fighters) - height) / (columns - 1))
    alone = height - shared_rows
    return [
        *_in_full(battle, fighters[:alone], width, alone),
        *_in_columns(battle, fighters[alone:], width, columns),
    ]


def _in_columns(
    battle: Battle, fighters: Sequence[Fighter], width: int, columns: int, *last: Content
) -> list[Content]:
    """List the figures across the columns, each with no more than its state."""
    room, keys, entries = (width + 1) // columns - 1, letters(battle), []
    for fighter in fighters:
        state = _state(battle, fighter, brief=True)
        name_width = room - 2 - _state_width([state])
        entry = joined(" ", [_name(fighter, keys, name_width), state])
        entries.append(_clicked(entry, fighter))
    entries += last
    return [Content(" ").join(entries[at : at + columns]) for at in range(0, len(entries), columns)]


def _in_full(battle: Battle, fighters: Sequence[Fighter], width: int, height: int) -> list[Content]:
    """List the figures with their costs, states and reminders.

    A reminder that does not fit beside its figure goes below it. The first figures get the spare
    rows, since they act first.
    """
    if not fighters:
        return []
    spare = height - len(fighters)
    name_width = max(cell_len(starred(fighter)) for fighter in fighters)
    cost_width = max(len(fighter.figure.cost_text) for fighter in fighters) + 1
    states = [_state(battle, fighter, brief=False) for fighter in fighters]
    if 2 + name_width + cost_width + _state_width(states) > width:
        states = [_state(battle, fighter, brief=True) for fighter in fighters]
    # Where some reminders will have no row of their own, the costs and the names give way.
    is_tight = spare < len(fighters) and name_width + cost_width > width - HABIT
    if is_tight and has_reminders(battle, fighters[0].force) and width >= HABIT:
        name_width, cost_width = min(name_width, max(LEAST_NAME, width - HABIT)), 0
    elif width < 2 * NARROWEST:
        cost_width = 0
    name_width = min(name_width, width - 2 - cost_width - _state_width(states))

    keys, lines = letters(battle), []
    for fighter, state in zip(fighters, states, strict=True):
        cost = styled(fighter.figure.cost_text.rjust(cost_width) if cost_width else "", MUTED)
        line = joined(" ", [_name(fighter, keys, name_width) + cost, state])
        room, room_below = width - line.cell_length - 2, width - 2 if spare else 0
        near, below = _placed(battle, fighter, room, room_below)
        lines.append(_clicked(joined("  ", [line, near]), fighter))
        if below:
            indent = min(width - room, width - below.cell_length)
            lines.append(_clicked(below.pad_left(indent), fighter))
            spare -= 1
    return lines


def _state_width(states: Sequence[Content]) -> int:
    """Return the cells that the widest of these states takes, with the gap before it."""
    return max((state.cell_length + 1 for state in states if state), default=0)


def _placed(battle: Battle, fighter: Fighter, room: int, below: int) -> tuple[Content, Content]:
    """Share a figure's reminders between the room beside its name and the room below it."""
    for brief in (False, True):
        notes = reminders(battle, fighter, brief)
        if not notes:
            return Content(), Content()
        for count in reversed(range(len(notes) + 1)):
            first, rest = joined(" · ", notes[:count]), joined(" · ", notes[count:])
            if first.cell_length <= max(0, room) and rest.cell_length <= below:
                return first, rest
    if below and (room < LEAST_REMINDER or len(notes) == 1):
        return Content(), _cut(joined(" · ", notes), below)
    if room < LEAST_REMINDER:
        return Content(), Content()
    return _cut(notes[0], room), _cut(notes[1], below) if below else Content()


def _cut(text: Content, width: int) -> Content:
    return text.truncate(cell_len(cut_short(text.plain, width)), ellipsis=True)


def _clicked(text: Content, fighter: Fighter) -> Content:
    return clickable(text, f"screen.figure({fighter.figure.id!r})")


def _name(fighter: Fighter, keys: dict[str, str], width: int) -> Content:
    """Return the figure's letter and then its name, which takes exactly this width."""
    key = f"{keys.get(fighter.figure.id, ''):2}"
    name = Content(shortened(starred(fighter), width)).truncate(width, pad=True)
    if fighter.state == "map":
        return styled(key, ACCENT) + name
    return styled(key + name.plain, MUTED)


def _state(battle: Battle, fighter: Fighter, brief: bool) -> Content:
    """Say where a figure is if it is off the map, and otherwise show its tokens and marks."""
    if fighter.state != "map":
        return _STATES[fighter.state]
    figure = fighter.figure.id
    dots = "●" * (tokens.shown(battle, fighter) or 0)
    acted = "✓" if battle.turn and figure in battle.turn.acted else ""
    sign = ""
    if fighter.carrying:
        sign = "◆ carrying"
    elif fighter.marked:
        sign = "◎ marked"
    if not (dots or acted or sign) or victory.verdict(battle):
        return Content()
    return joined(" ", [dots, acted, styled(sign[:1] if brief else sign, f"bold {WARNING}")])


def _titles(battle: Battle, force: str, width: int) -> tuple[Content, Content]:
    """Return the words for a roster's upper border and for its lower one."""
    name = styled(shortened(battle.name(force), width), side_style(force))
    if battle.turn and battle.turn.force == force:
        name = styled(f" {shortened(battle.name(force), width - 2)} ", band_style(force))
    part = ""
    if queue_of(battle, force):
        part = " who goes first"
    elif battle.forces[force].commander:
        part = " (app)"
    if name.cell_length + len(part) <= width:
        name += styled(part, MUTED)

    goal, tally = objectives.score(battle, force), [f"{battle.victory_points(force)} VP"]
    if force in battle.beaten:
        tally.append("beaten")
    elif "turn" not in goal and not length.turn_limit(battle):  # or they would be said twice
        tally.append(counted(battle.turns[force], "turn"))
    below = details(" · ".join(filter(None, [goal, *tally])), width)
    highlighted = len(goal) if below.startswith(goal) else 0
    return name, styled(below, MUTED).stylize(ACCENT, 0, highlighted)


class ForcePanel(Fitted):
    """It shows one force's roster, in whatever room it is given."""

    battle: reactive[Battle | None] = reactive(None)
    force = reactive("")

    def lines(self, width: int, height: int) -> Sequence[Content]:
        if self.battle is None or height < 3 or width < NARROWEST + FRAME:
            return []
        return roster(self.battle, self.force, width, height)
