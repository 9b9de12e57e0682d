"""The end of a campaign or a war."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from heroclix_solo.game import status
from heroclix_solo.ui import commands
from heroclix_solo.ui.screens.campaign import CampaignScreen
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.teams import Standings


class EndingScreen(CampaignScreen):
    BINDINGS = commands.GAME

    def body(self) -> ComposeResult:
        yield Banner()
        with Horizontal():
            yield CityMap(id="left")
            with Vertical(id="right"):
                yield Words(id="epilogue")
                yield Standings()

    def show(self) -> None:
        campaign = self.campaign
        name = campaign.teams[campaign.winner].name if campaign.winner else "A draw"
        self.query_one(Banner).show(name, campaign.winner)
        text = f"{campaign.name} is over: {status.stands(campaign)}. Press 4 for its story."
        self.query_one("#epilogue", Words).update(text)
        self.query_one(Standings).show(campaign)
        self.show_city()
