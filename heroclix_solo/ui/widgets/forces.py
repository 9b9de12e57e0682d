"""The forces of a battle side by side, with each figure's letter."""

from collections.abc import Sequence
from math import ceil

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
from heroclix_solo.ui.widgets.roster import HABIT, NARROWEST, Listed, roster_rows
from heroclix_solo.ui.widgets.text import details, joined, shortened, styled

FRAME = 4  # cells that a roster's border and margins take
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
    keys, colour = letters(battle), colour_of(force)
    figures = tuple(_listed(battle, each, keys.get(each.figure.id, "")) for each in fighters)

    def edge(corners: str, words: Content) -> Content:
        words = words.pad(1, 1) if words else words
        rest = "─" * (width - 2 - words.cell_length) + corners[1]
        return Content.assemble((corners[0], colour), words, (rest, colour))

    above, below = _titles(battle, force, inner, bool(queue))
    return [edge("╭╮", above), *roster_rows(force, figures, inner, height - 2), edge("╰╯", below)]


def _listed(battle: Battle, fighter: Fighter, letter: str) -> Listed:
    return Listed(
        fighter.figure.id,
        letter,
        starred(fighter),
        fighter.figure.cost_text,
        fighter.state == "map",
        _state(battle, fighter, brief=False),
        _state(battle, fighter, brief=True),
        reminders(battle, fighter, brief=False),
        reminders(battle, fighter, brief=True),
    )


def _state(battle: Battle, fighter: Fighter, brief: bool) -> Content:
    """Say where a figure is if it is off the map, and otherwise show its tokens and marks."""
    if fighter.state != "map":
        # Its faded name says enough of a figure that is still in the deck.
        return Content() if brief and fighter.state == "deck" else _STATES[fighter.state]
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


def _titles(battle: Battle, force: str, width: int, is_queue: bool) -> tuple[Content, Content]:
    """Return the words for a roster's upper border and for its lower one."""
    name = styled(shortened(battle.name(force), width), side_style(force))
    if battle.turn and battle.turn.force == force:
        name = styled(f" {shortened(battle.name(force), width - 2)} ", band_style(force))
    part = ""
    if is_queue:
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
