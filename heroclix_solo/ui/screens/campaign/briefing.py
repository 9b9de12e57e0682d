"""A mission before its battle: the briefing, beside the call or the forces that are chosen."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from heroclix_solo.engine.campaign.briefing import briefing
from heroclix_solo.engine.campaign.forces import where
from heroclix_solo.ui.commands import (
    BRIEFING,
)
from heroclix_solo.ui.screens.campaign.base import CampaignScreen
from heroclix_solo.ui.theme import MUTED, side_style
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.containers import Vertical
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.scenario import ScenarioSheet
from heroclix_solo.ui.widgets.teams import Standings
from heroclix_solo.ui.widgets.text import joined, styled

AROUND = 12  # rows that the bars, the banner, the border and the choices take


class BriefingScreen(CampaignScreen):
    BINDINGS = BRIEFING
    DEFAULT_CSS = """
    BriefingScreen {
        #sides { text-align: center; }
        #halves { layout: horizontal; }
        Standings { dock: bottom; margin: 0 1; }

        /* Once the forces are chosen, the briefing is the main thing. */
        &.-narrow #halves.-ready {
            layout: vertical;
            #left { height: 1fr; }
            #right { height: auto; }
            Standings, CityMap { display: none; }
        }
    }
    """

    def body(self) -> ComposeResult:
        yield Banner()
        yield Words(id="sides")
        with Container(id="halves"):
            with Vertical(id="left"):
                yield ScenarioSheet(classes="box")
                yield Standings().add_class("if-tall")
            with Vertical(id="right"):
                yield PromptPanel()
                yield CityMap()

    def show(self) -> None:
        campaign, engaged = self.campaign, self.campaign.engaged
        title = campaign.mission(engaged.mission).name
        if engaged.neighbourhood:
            title = campaign.neighbourhood(engaged.neighbourhood).name
        self.banner.show(title, engaged.attacker)
        teams = [campaign.teams[each] for each in engaged.teams]
        named = {
            t.id: styled(t.name, side_style(t.id)) + styled("" if t.runner else " (you)", MUTED)
            for t in teams
        }
        alliances = dict.fromkeys(tuple(engaged.allies(team)) for team in named)
        sides = (joined(" and ", map(named.get, allies)) for allies in alliances)
        self.write("sides", joined("  v  ", sides))
        sheet, scenario = self.query_one(ScenarioSheet), campaign.scenario(engaged.scenario)
        roomy = self._ready or self.wide
        sheet.show(briefing(campaign), teams, scenario if roomy else None)
        sheet.border_title = Content(f"Briefing · {where(campaign)}")
        width, height = self.app.size
        # A briefing that would otherwise scroll takes the banner's rows too.
        crowded = (
            self._ready and not self.tall and sheet.text.height_at(width - 4) > height - AROUND
        )
        self.banner.display = self.query_one("#sides").display = not crowded
        self.query_one("#halves").set_class(self._ready, "-ready")
        self.standings.show(campaign, engaged.teams)
        self.prompt_panel.show(self.game)
        self.show_city()

    @property
    def _ready(self) -> bool:
        """The forces are chosen, and only the battle is left to begin."""
        return self.game.prompt is not None and self.game.prompt.kind == "briefing"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "take_back":  # the player's own attack can be taken back, a step at a time
            engaged = self.campaign.engagement
            own = engaged is not None and not self.campaign.teams[engaged.attacker].runner
            return own and self.game.history.can_undo
        return self._ready if action == "dice_out" else super().check_action(action, parameters)
