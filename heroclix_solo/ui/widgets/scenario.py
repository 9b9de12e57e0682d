"""A briefing, beside its scenario's diagram of the table."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from heroclix_solo.engine.battle import scenarios
from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.setup import BattleSetup, Force
from heroclix_solo.ui.theme import ACCENT, side_style
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.text import joined, styled


class ScenarioSheet(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    ScenarioSheet {
        height: auto;
        max-height: 100%;
        Horizontal { height: auto; }
        #lines { width: 1fr; }
        #diagram { width: auto; margin-left: 1; color: $muted; }
    }
    """

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Words(id="lines")
            yield Words(id="diagram")

    def watch_show_vertical_scrollbar(self, scrolls: bool) -> None:
        self.border_subtitle = Content("[ and ] scroll" if scrolls else "")

    def show(self, setup: BattleSetup) -> None:
        """With whom to fetch, for a battle that has no briefing of its own."""
        forces = [(force.name, _fetch(force)) for force in setup.forces]
        self.brief(
            [*scenarios.briefing(setup), *forces],
            {f.name: f.id for f in setup.forces},
            setup.scenario,
        )

    def brief(
        self, lines: Iterable[tuple[str, str]], sides: dict[str, str], scenario: Scenario | None
    ) -> None:
        """What is said under one heading stands together. A side's name wears its colour."""
        said: dict[str, list[str]] = {}
        for heading, text in lines:
            said.setdefault(heading, []).append(text)
        paragraphs = (
            styled(f"{heading}: ", side_style(sides[heading]) if heading in sides else ACCENT)
            + " ".join(texts)
            for heading, texts in said.items()
        )
        self.query_one("#lines", Words).update(joined("\n", paragraphs))
        diagram = self.query_one("#diagram", Words)
        diagram.display = bool(scenario and scenario.diagram)
        diagram.update("\n".join(scenario.diagram) if scenario else "")


def _fetch(force: Force) -> str:
    figures = ", ".join(figure.label for figure in force.figures)
    return f"Fetch {figures}." + (" The app commands them." if force.commander else "")
