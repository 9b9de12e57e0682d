"""A briefing, beside its scenario's diagram of the table."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from textual.content import Content
from textual.reactive import reactive

from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.setup import Force
from heroclix_solo.engine.campaign.state import Team
from heroclix_solo.ui.theme import ACCENT, MUTED, side_style
from heroclix_solo.ui.widgets.fitted import Fitted, ScrollBox
from heroclix_solo.ui.widgets.text import centred, ends, forms, initials, styled

# The top or bottom edge of a diagram, marked for the Attacker or the Defender: ┌─── A, exit ───┐
_EDGE = re.compile(r"(?<=[┌└])─+ (?P<side>[AD])(?P<mark> ◎|, exit)? ─+(?=[┐┘])")


class BesideDiagram(Fitted):
    """Its paragraphs flow around a diagram in the upper right corner."""

    paragraphs: reactive[Sequence[Content]] = reactive((), always_update=True, layout=True)
    diagram: reactive[Sequence[str]] = reactive(())

    def lines(self, width: int, height: int) -> Sequence[Content]:
        beside = width - max(map(cell_len, self.diagram), default=0) - 2
        lines: list[Content] = []
        for paragraph in self.paragraphs:
            lines += paragraph.wrap(beside if len(lines) < len(self.diagram) else width)
        lines += [Content()] * (len(self.diagram) - len(lines))
        for y, row in enumerate(self.diagram):
            lines[y] = ends(lines[y], styled(row, MUTED), width)
        return lines


class ScenarioSheet(ScrollBox):
    def __init__(self, classes: str = "") -> None:
        self.text = BesideDiagram()
        super().__init__(self.text, classes=classes)

    def show(
        self,
        lines: Iterable[tuple[str, str]],
        sides: Iterable[Force | Team],
        scenario: Scenario | None,
    ) -> None:
        """Show headed paragraphs. A heading that is a side's name wears its colour."""
        styles = {side.name: side_style(side.id) for side in sides}
        self.text.paragraphs = [
            styled(f"{heading}: ", styles.get(heading, ACCENT)) + text for heading, text in lines
        ]
        self.text.diagram = _diagram(scenario, list(styles)) if scenario else ()


def _diagram(scenario: Scenario, names: Sequence[str]) -> Sequence[str]:
    """Return the scenario's diagram. With two forces, their names replace A and D on its edges."""
    if len(names) != 2:
        return () if scenario.treats_all_alike else scenario.diagram

    def named(edge: re.Match[str]) -> str:
        name, mark = names["AD".index(edge["side"])], edge["mark"] or ""
        labels = (f" {form}{mark} " for form in (*forms(name), initials(name), edge["side"]))
        label = next(each for each in labels if cell_len(each) <= len(edge[0]))
        return centred(label, len(edge[0]), "─")

    return [_EDGE.sub(named, row) for row in scenario.diagram]
