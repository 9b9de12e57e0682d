"""The sheet that brings back a battle's briefing, at any time."""

from textual.app import ComposeResult
from textual.binding import Binding

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.ui.dialogs.why import WhySheet
from heroclix_solo.ui.widgets.reminders import spelled_out
from heroclix_solo.ui.widgets.scenario import ScenarioSheet


class BriefingSheet(WhySheet):
    """It has the diagram and the standing rules, and all that the rosters may have cut short."""

    BINDINGS = [Binding("tab", "dismiss", "Close", priority=True)]
    KEYS = "↑↓ Scroll · esc Close"
    DEFAULT_CSS = "BriefingSheet #frame { width: 120; ScenarioSheet { max-height: 9999; } }"

    def __init__(self, battle: Battle) -> None:
        super().__init__("Briefing")
        self._battle = battle

    def body(self) -> ComposeResult:
        battle, sheet = self._battle, ScenarioSheet()
        paragraphs = [*api.game_kind(battle).briefing(battle), *spelled_out(battle)]
        sheet.show(paragraphs, battle.forces.values(), battle.setup.scenario)
        yield sheet
