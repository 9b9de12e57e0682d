"""The aftermath, one roll at a time."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from heroclix_solo.chronicle.phrases import rolled_on
from heroclix_solo.engine.campaign.events import BattleSettled
from heroclix_solo.engine.text import listing
from heroclix_solo.ui import commands, news
from heroclix_solo.ui.screens.campaign.base import CampaignScreen
from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.dice import Dice
from heroclix_solo.ui.widgets.fitted import Notes, Sheet, Words
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.teams import Roster, Standings
from heroclix_solo.ui.widgets.text import styled


class AftermathScreen(CampaignScreen):
    BINDINGS = commands.PROMPT
    DEFAULT_CSS = """
    AftermathScreen {
        Roster { height: 1fr; margin: 0 1; }
        &.-tall Roster { height: auto; max-height: 13; margin: 1 1 0 1; }
        &.-tall Standings { padding-top: 1; }
        #asked { height: 1fr; }
        Standings { dock: bottom; }
    }
    """

    def body(self) -> ComposeResult:
        yield Banner()
        with Horizontal():
            with Vertical(id="left"):
                yield Sheet(Notes(id="story"), classes="box")
                yield Roster()
                yield Roster().add_class("if-tall")
            with Vertical(id="right"):
                with Vertical(id="asked"):
                    yield Dice()
                    yield PromptPanel()
                    yield Words(id="later", classes="muted")
                    yield Notes(id="table", classes="ruled")
                    yield CityMap()
                yield Standings()

    def show(self) -> None:
        campaign, engaged, prompt = self.campaign, self.campaign.engaged, self.game.prompt
        history, winner = self.game.history, engaged.outcome.winner if engaged.outcome else None
        name = campaign.teams[winner].name if winner else "A tie"
        self.query_one(Banner).show(name, winner, victory=bool(winner))
        start = len(history.events) - len(history.since(BattleSettled))
        lines = list(news.told_from(self.game, start))
        lines = lines if self.tall else news.wounded_together(self.game, lines)
        self.query_one("#story", Notes).notes = news.notes_of(lines)
        sheet, fresh = self.query_one(Sheet), history.last_step()[0].offset <= start
        sheet.border_title = "Aftermath"
        sheet.call_after_refresh(sheet.scroll_home if fresh else sheet.scroll_end, animate=False)
        teams = [campaign.teams[each] for each in engaged.teams]
        teams.sort(key=lambda team: (not (prompt and prompt.team == team.id), bool(team.runner)))
        for roster, team in zip(self.query(Roster), teams, strict=False):
            roster.show(campaign, team)
        self.show_dice()
        self.query_one(PromptPanel).show(self.game)
        later = self.query_one("#later", Words)
        later.display = len(engaged.to_roll) > 1
        names = (campaign.member(each).figure.label for each in engaged.to_roll[1:])
        later.update(f"Still to roll: {listing(names)}.")
        table = self.query_one("#table", Notes)
        title, rows = rolled_on(campaign, prompt.kind if prompt else "") or ("", {})
        table.border_title = f" {title} "
        table.notes = [
            (styled(f"{roll:>5}  ", MUTED), styled(text, MUTED)) for roll, text in rows.items()
        ]
        table.display = bool(rows)
        self.query_one(Standings).show(campaign, engaged.teams if len(campaign.teams) > 4 else ())
        self.show_city()
