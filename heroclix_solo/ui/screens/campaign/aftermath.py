"""The aftermath, one roll at a time."""

from textual.app import ComposeResult

from heroclix_solo.chronicle.phrases import rolled_on
from heroclix_solo.engine.campaign.events.histories import ExperienceEarned, GrudgeTaken
from heroclix_solo.engine.campaign.events.missions import BattleSettled
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import listing
from heroclix_solo.ui import news
from heroclix_solo.ui.screens.campaign.base import CampaignScreen
from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.dice import Dice
from heroclix_solo.ui.widgets.fitted import Notes, ScrollBox, Words
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.teams import MemberTable, Standings
from heroclix_solo.ui.widgets.text import styled


class AftermathScreen(CampaignScreen):
    DEFAULT_CSS = """
    AftermathScreen {
        MemberTable { height: 1fr; margin: 0 1; }
        &.-tall MemberTable { height: auto; max-height: 13; margin: 1 1 0 1; }
        &.-tall Standings { padding-top: 1; }
        #asked { height: 1fr; }
        Standings { dock: bottom; }
    }
    """

    def body(self) -> ComposeResult:
        yield Banner()
        with Horizontal():
            with Vertical(id="left"):
                yield ScrollBox(Notes(id="story"), classes="box")
                yield MemberTable()
                yield MemberTable().add_class("if-tall")
            with Vertical(id="right"):
                with Vertical(id="asked"):
                    yield Dice()
                    yield PromptPanel()
                    yield Words(id="later", classes="muted")
                    yield Notes(id="table", classes="ruled")
                    yield CityMap()
                yield Standings()

    def show(self) -> None:
        campaign, engaged = self.campaign, self.campaign.engaged
        winner = engaged.outcome.winner if engaged.outcome else None
        self.banner.show(campaign.teams[winner].name if winner else "A tie", winner, bool(winner))
        self._show_story()
        self._show_rosters()
        self.show_dice()
        self.prompt_panel.show(self.game)
        self._show_coming_rolls()
        self.standings.show(campaign, only=engaged.teams if len(campaign.teams) > 4 else ())
        self.show_city()

    def _show_story(self) -> None:
        history = self.game.history
        start = len(history.events) - len(history.since(BattleSettled))
        told = news.told_from(self.game, start)
        lines = [line for line in told if self._is_worth_a_line(history.events[line.index])]
        if not self.tall:
            lines = news.wounded_together(self.game, lines)
        self.query_one("#story", Notes).notes = news.notes_of(lines)
        sheet = self.query_one(ScrollBox)
        sheet.border_title = "Aftermath"
        just_begun = history.head.start <= start
        sheet.call_after_refresh(
            sheet.scroll_home if just_begun else sheet.scroll_end, animate=False
        )

    def _is_worth_a_line(self, event: Event) -> bool:
        """New grudges and a rival's experience are left to the Teams screen and the log."""
        if isinstance(event, ExperienceEarned):
            return self.campaign.teams[event.team].runner is None
        return not isinstance(event, GrudgeTaken)

    def _show_rosters(self) -> None:
        """The team that is asked comes first, and then the player's."""
        asked = self.game.prompt and self.game.prompt.team
        teams = [self.campaign.teams[each] for each in self.campaign.engaged.teams]
        teams.sort(key=lambda team: (team.id != asked, bool(team.runner)))
        for roster, team in zip(self.query(MemberTable), teams, strict=False):
            roster.show(self.campaign, team)

    def _show_coming_rolls(self) -> None:
        """Show the chart for the next roll, and who is to roll after it."""
        campaign, prompt = self.campaign, self.game.prompt
        names = [campaign.member(each).figure.label for each in campaign.engaged.to_roll[1:]]
        self.write("later", f"Still to roll: {listing(names)}." if names else "")
        title, rows = rolled_on(campaign, prompt.kind if prompt else "") or ("", {})
        chart = self.query_one("#table", Notes)
        chart.display = bool(rows)
        self.standings.display = self.tall or not rows  # The whole table must be in view.
        chart.border_title = f" {title} "
        chart.notes = [
            (styled(f"{roll:>5}  ", MUTED), styled(text, MUTED)) for roll, text in rows.items()
        ]
