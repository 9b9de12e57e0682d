"""The forces of a battle side by side, with each figure's letter."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil

from textual.containers import Horizontal
from textual.content import Content
from textual.reactive import reactive

from heroclix_solo.engine.battle import objectives, tokens, victory
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.commands import LETTERS
from heroclix_solo.ui.theme import ACCENT, BAD, MUTED, WARNING, band_style, set_border, side_style
from heroclix_solo.ui.widgets.columns import Columns
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.text import clickable, details, joined, shortened, styled

NARROWEST = 17  # cells for a column of figures
ROOMY = 30  # in a column this wide, a figure's cost shows beside its state
TALLY = 24  # cells for the points and the turns, beside a force's name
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


class ForcePanel(Fitted):
    """It lists one force's figures, top to bottom, in as many columns as they need."""

    DEFAULT_CSS = "ForcePanel { width: 1fr; height: 100%; }"

    battle: reactive[Battle | None] = reactive(None)
    force = reactive("")

    def lines(self, width: int, height: int) -> Sequence[Content]:
        if self.battle is None or height < 1:
            return []
        shown = fighters = self.battle.of(self.force)
        most_columns = (width + 2) // (NARROWEST + 1)
        columns = max(1, min(most_columns, ceil(len(fighters) / height)))
        places = columns * height
        if len(fighters) > places:
            # Those on the map are shown first, and the last place counts the rest.
            shown = sorted(fighters, key=lambda fighter: fighter.state != "map")[: places - 1]
        entries = _entries(self.battle, shown, (width + 1) // columns - 1)
        if hidden := len(fighters) - len(shown):
            more = styled(f"  {hidden} more: press 3", MUTED)
            entries.append(clickable(more, f"screen.team({self.force!r})"))
        return [Content(" ").join(entries[row::height]) for row in range(height)]


def _entries(battle: Battle, fighters: Sequence[Fighter], width: int) -> list[Content]:
    """Return each figure's letter, name, cost and state, in exactly this width.

    Where that is too little, the states lose their words, and then take the place of the costs.
    """
    room = width - 2  # the letter and a space come first
    rows = [_cells(battle, fighter, brief=False) for fighter in fighters]
    if Columns(rows).width > room:
        rows = [_cells(battle, fighter, brief=True) for fighter in fighters]
    if Columns(rows).width > room and width < ROOMY:
        rows = [[name, state or cost] for name, cost, state in rows]
    table, keys, entries = Columns(rows), letters(battle), []
    for fighter, row in zip(fighters, rows, strict=True):
        figure = fighter.figure.id
        key = styled(f"{keys.get(figure, ''):2}", ACCENT if fighter.state == "map" else MUTED)
        entry = (key + table.line(row, room)).truncate(width, pad=True)
        entries.append(clickable(entry, f"screen.figure({figure!r})"))
    return entries


def _cells(battle: Battle, fighter: Fighter, brief: bool) -> list[Content]:
    name = styled(starred(fighter), "" if fighter.state == "map" else MUTED)
    return [name, styled(fighter.figure.cost_text, MUTED), _state(battle, fighter, brief)]


def _state(battle: Battle, fighter: Fighter, brief: bool) -> Content:
    """Say where a figure is if it is off the map, and otherwise show its tokens and marks."""
    if fighter.state != "map":
        return _STATES[fighter.state]
    if victory.verdict(battle):
        return Content()
    figure = fighter.figure.id
    dots = "●" * (tokens.shown(battle, fighter) or 0)
    acted = "✓" if battle.turn and figure in battle.turn.acted else ""
    hunted = any(tally.plan and figure in tally.plan.marks for tally in battle.tallies.values())
    target = ""
    if fighter.marked or hunted:
        target = "◎" if brief else f"◎ {'marked' if fighter.marked else 'hunted'}"
    return joined(" ", [dots, acted, styled(target, WARNING)])


class ForcePanels(Horizontal):
    """Each force keeps its place from turn to turn. If not all fit, the next to move are shown."""

    def show(self, battle: Battle, most_rows: int) -> int:
        """Show the forces, and return the number of rows that they take."""
        width = max(80, self.app.size.width)
        soonest = [battle.turn.force, *battle.rotation] if battle.turn else battle.rotation
        fitting = list(dict.fromkeys(soonest))[: width // (NARROWEST + 3)]
        forces = [force for force in battle.forces if force in fitting]
        while len(self.children) < len(forces):
            self.mount(ForcePanel(classes="box"))
        for panel, force in zip_longest(self.query(ForcePanel), forces):
            panel.display = force is not None
            if force:
                panel.battle, panel.force = battle, force
                set_border(panel, force)
                room = width // len(forces) - 6  # the border takes the rest
                panel.border_title, panel.border_subtitle = _titles(battle, force, room)
        longest = max(len(battle.of(force)) for force in battle.forces)
        self.styles.height = rows = min(most_rows, longest) + 2
        return rows


def _titles(battle: Battle, force: str, width: int) -> tuple[Content, Content]:
    """Return the words for a panel's upper border and for its lower one."""
    quiet = f"not bold {MUTED}"
    name = styled(shortened(battle.name(force), width), side_style(force))
    if battle.turn and battle.turn.force == force:
        name = styled(f" {shortened(battle.name(force), width - 2)} ", band_style(force))
    if battle.forces[force].commander and name.cell_length + len(" (app)") <= width:
        name += styled(" (app)", quiet)

    goal, tally = objectives.score(battle, force), f"{battle.victory_points(force)} VP"
    if "turn" not in goal:  # a goal that counts turns would say them twice
        tally += (
            " · beaten" if force in battle.beaten else f" · {counted(battle.turns[force], 'turn')}"
        )

    # All the panels have their tallies on the same border, so the longest name decides which.
    if max(len(each.name) for each in battle.forces.values()) + TALLY < width:
        return name + styled(f" · {tally}", quiet), styled(goal, ACCENT)
    below = details(f"{goal} · {tally}" if goal else tally, width)
    return name, Content(below).stylize(ACCENT, 0, len(goal))
