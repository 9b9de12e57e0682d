"""The way into setup, which is its first page."""

from heroclix_solo.game.starting import NewCampaign
from heroclix_solo.ui.screens.setup.figures import FiguresPage
from heroclix_solo.ui.screens.setup.page import Setup
from heroclix_solo.ui.screens.setup.places import MapPage
from heroclix_solo.ui.screens.setup.rules import RulesPage
from heroclix_solo.ui.screens.setup.teams import TeamsPage


class SetupScreen(TeamsPage):
    def __init__(self, new: NewCampaign) -> None:
        super().__init__(Setup(new, (TeamsPage, FiguresPage, RulesPage, MapPage)))
