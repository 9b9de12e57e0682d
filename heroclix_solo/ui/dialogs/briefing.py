"""The sheet that brings back a battle's briefing, at any time."""

from textual.app import ComposeResult
from textual.binding import Binding

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.ui.dialogs.dialog import Dialog
from heroclix_solo.ui.widgets.reminders import spelled_out
from heroclix_solo.ui.widgets.scenario import BesideDiagram


class BriefingSheet(Dialog[None]):
    """It has the diagram and the standing rules, and all that the rosters may have cut short."""

    BINDINGS = [Binding("tab,enter,space", "dismiss", "Close", priority=True)]
    KEYS = "↑↓ Scroll · esc Close"
    DEFAULT_CSS = "BriefingSheet #frame { width: 120; }"

    def __init__(self, battle: Battle) -> None:
        super().__init__("Briefing")
        self._battle = battle

    def body(self) -> ComposeResult:
        battle, sheet = self._battle, BesideDiagram()
        sides = {force.name: force.id for force in battle.forces.values()}
        paragraphs = [*api.game_kind(battle).briefing(battle), *spelled_out(battle)]
        sheet.brief(paragraphs, sides, battle.setup.scenario)
        yield sheet

    def on_mount(self) -> None:
        self.frame.can_focus = True
        self.frame.focus()
