"""Writes the manual's tables of keys: python -m tests.tools.key_tables"""

from pathlib import Path

from textual.keys import format_key

from heroclix_solo.ui import commands as c
from heroclix_solo.ui.screens.battle.deck import DeckScreen
from heroclix_solo.ui.screens.battle.summary import SummaryScreen
from heroclix_solo.ui.screens.battle.tracker import TrackerScreen
from heroclix_solo.ui.screens.campaign.map import MapScreen
from heroclix_solo.ui.screens.campaign.recap import RecapScreen
from heroclix_solo.ui.screens.campaign.teams import TeamsScreen
from heroclix_solo.ui.screens.library.collection import CollectionScreen
from heroclix_solo.ui.screens.library.manual import ManualScreen
from heroclix_solo.ui.screens.library.saved_games import SavedGamesScreen
from heroclix_solo.ui.screens.log.screen import LogScreen
from heroclix_solo.ui.screens.log.story_list import StoryList
from heroclix_solo.ui.screens.log.tables import CareersPane
from heroclix_solo.ui.screens.start.forces import ForcesScreen
from heroclix_solo.ui.screens.start.setup.page import SetupPage
from heroclix_solo.ui.screens.start.tonight import TonightScreen
from heroclix_solo.ui.screens.war.plan import WarPlanScreen

PAGE = Path(__file__).parents[2] / "heroclix_solo" / "manual" / "keys.md"
SECTIONS = {
    "In a game": [*c.PROMPT[:3], *c.GAME, *c.EVERYWHERE],
    "In a battle": [*DeckScreen.BINDINGS, *TrackerScreen.BINDINGS, *SummaryScreen.BINDINGS],
    "In a campaign": [*MapScreen.BINDINGS, *RecapScreen.BINDINGS, *TeamsScreen.BINDINGS],
    "In a war's plan": WarPlanScreen.BINDINGS,
    "In the log": [*LogScreen.BINDINGS, *StoryList.BINDINGS, *CareersPane.BINDINGS],
    "Tonight's battle": TonightScreen.BINDINGS,
    "Quick battle": ForcesScreen.BINDINGS,
    "New campaign": SetupPage.BINDINGS,
    "Collection": CollectionScreen.BINDINGS,
    "Saved games": SavedGamesScreen.BINDINGS,
    "Manual": ManualScreen.BINDINGS,
}


def shown(binding):
    first = binding.key.split(",")[0]
    name = {"enter": "enter", "backspace": "backspace"}.get(first) or format_key(first)
    return binding.key_display or name.replace("ctrl+", "^")


def page():
    """The page's own words, down to its first heading, and then the tables."""
    lines, told = [PAGE.read_text(encoding="utf-8").partition("\n## ")[0]], set()
    for title, bindings in SECTIONS.items():
        rows = dict.fromkeys(f"| `{shown(b)}` | {b.tooltip} |" for b in bindings if b.tooltip)
        lines += [f"## {title}", "", "| Key | Does |", "|---|---|"]
        lines += [*(row for row in rows if row not in told), ""]
        told.update(rows)
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
