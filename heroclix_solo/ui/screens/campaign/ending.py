"""The end of a campaign: the winner, the city as it was left, the epilogue and the honours."""

from textual.app import ComposeResult

from heroclix_solo.ui.commands import (
    GAME,
    GAME_OVER,
)
from heroclix_solo.ui.screens.campaign.base import CampaignScreen
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.epilogue import EpilogueView
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.teams import Standings


class EndingScreen(CampaignScreen):
    BINDINGS = [*GAME_OVER, *GAME]
    MANUAL_PAGE = "log"
    DEFAULT_CSS = """
    EndingScreen {
        #city { width: 2fr; }
        EpilogueView { width: 3fr; }
        Standings { padding: 0 1; }
    }
    """

    def body(self) -> ComposeResult:
        yield Banner()
        with Horizontal():
            with Vertical(id="city", classes="if-wide"):
                yield CityMap()
                yield Standings()
            yield EpilogueView()

    def show(self) -> None:
        campaign = self.campaign
        name = campaign.teams[campaign.winner].name if campaign.winner else "A draw"
        self.banner.show(name, campaign.winner, victory=bool(campaign.winner))
        self.query_one(EpilogueView).show(self.game, campaign.winner)
        self.standings.show(campaign)
        self.show_city()
