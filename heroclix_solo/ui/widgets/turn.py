"""For the tracker: the app's plan, the turn's news, and the turns so far."""

import re
from collections.abc import Sequence

from textual.content import Content
from textual.reactive import reactive

from heroclix_solo.engine.battle import muster, orders, plans
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.theme import ACCENT, BAD, FLASH, MUTED, band_style, side_style
from heroclix_solo.ui.widgets.fitted import Fitted, Note, fitting
from heroclix_solo.ui.widgets.forces import letters
from heroclix_solo.ui.widgets.text import bare, clickable, ends, hanging, joined, shortened, styled

LONGEST_NAME = 16  # cells, so that most activations keep to one line
ROOMY = 4  # spare rows, from which a blank one stands below the news


class TurnView(Fitted):
    """The turns so far get the room that is left. With `height: auto`, they are left out."""

    DEFAULT_CSS = "TurnView { height: 1fr; }"

    battle: reactive[Battle | None] = reactive(None)
    news: reactive[Content] = reactive(Content(), always_update=True, layout=True)
    past: reactive[Sequence[Note]] = reactive((), always_update=True)

    def needed(self, width: int) -> list[Content]:
        """What never gives way."""
        plan = _plan(self.battle, width) if self.battle else []
        return plan + (self.news.wrap(width) if self.news else [])

    def height_at(self, width: int) -> int:
        return len(self.needed(width))

    def lines(self, width: int, height: int) -> Sequence[Content]:
        lines = self.needed(width)
        if lines and height - len(lines) > ROOMY:
            lines.append(Content())
        if self.battle:
            lines.append(_strip(self.battle, width))
        return lines + fitting(self.past, width, height - len(lines), "Turn by turn", latest=True)


def _plan(battle: Battle, width: int) -> list[Content]:
    if battle.turn is None or battle.turn.plan is None:
        return []
    turn, plan, order = battle.turn, battle.turn.plan, orders.current_order(battle)
    tactic = Content.assemble(
        (f" {plan.tactic.upper()} ", FLASH), (f" {plans.headline(battle)}", ACCENT)
    )
    actions = counted(orders.actions(battle) or 0, "action")
    roll = f"{'+'.join(map(str, turn.dice))} {order.name if order else ''} · {actions}"
    lines = [ends(tactic, styled(f"  {roll}", MUTED), width)]
    if tactic.cell_length + len(roll) + 2 > width:
        lines = [tactic, styled(roll, MUTED)]
    keys, most = letters(battle), max(LONGEST_NAME, width // 5)
    names = [
        shortened(battle.fighters[each.figure].figure.label, most) for each in plan.activations
    ]
    said = ""
    for number, (each, name) in enumerate(zip(plan.activations, names, strict=True), 1):
        key = keys.get(each.figure, " ")
        who = styled(name, side_style(turn.force)).truncate(max(map(len, names)) + 2, pad=True)
        head = Content.assemble((f"{number} ", MUTED), (f"{key} ", ACCENT), who)
        before, said = said, plans.words(battle, each)
        words = Content("The same." if said == before else said)
        words = words.highlight_regex(r"^[^.]*\.( [^E][^.]*\.)?", style="bold")
        words = (
            styled(words.plain, f"strike {MUTED}")
            if each.done
            else words.highlight_regex("^PUSH", style=BAD)
        )
        lines += hanging(clickable(head, f"screen.figure({each.figure!r})"), words, width)
    if not plan.activations:
        lines.append(Content.assemble(("Space ▸ ", ACCENT), ("Nobody is to act.", "bold")))
    if resting := [f"{f.figure.label} {'●' * f.tokens}" for f in plans.resting(battle)]:
        lines += hanging(styled("    Resting: ", MUTED), styled(", ".join(resting), MUTED), width)
    return lines


def _strip(battle: Battle, width: int) -> Content:
    """The latest turns, and who is next."""
    queue = [muster.next_mover(battle)] if battle.deck else muster.waiting(battle)
    names = [
        styled(shortened(battle.name(force), width // 4), side_style(force))
        for force in queue[: max(1, len(battle.forces) - 1)]
        if force
    ]
    while len(names) > 1 and joined(", then ", names).cell_length > width - 32:
        names.pop()
    coming = styled("  next: ", MUTED) + joined(", then ", names) if names else Content()
    short, count = _two_letters(battle), max(1, (width - coming.cell_length - 7) // 4)
    marks = [
        styled(f" {short[force]:2} ", side_style(force)) for force in battle.recent_turns[-count:]
    ]
    if marks and battle.turn and battle.turn.dice:
        marks[-1] = styled(f"[{short[battle.turn.force]:2}]", band_style(battle.turn.force))
    return ends(Content.assemble(("Turns ", MUTED), *marks), coming, width)


def _two_letters(battle: Battle) -> dict[str, str]:
    """Two characters for each force, and no two alike."""
    short: dict[str, str] = {}
    for number, force in enumerate(battle.forces.values(), 1):
        words = re.findall(r"\w[\w'’]*", bare(force.name)) or [force.name]
        mark = words[0][0] + words[-1][0] if len(words) > 1 else words[0][:2]
        short[force.id] = f"{mark[0]}{number}" if mark in short.values() else mark
    return short
