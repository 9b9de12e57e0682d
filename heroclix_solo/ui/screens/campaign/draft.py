"""The draft, played out roll by roll."""

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.engine.campaign.events.rounds import OrderRolled
from heroclix_solo.engine.campaign.state import SIDEKICK, Team
from heroclix_solo.ui import news
from heroclix_solo.ui.screens.campaign.base import CampaignScreen
from heroclix_solo.ui.theme import MUTED, side_style
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.dice import Dice
from heroclix_solo.ui.widgets.fitted import Note, Notes
from heroclix_solo.ui.widgets.forces import star
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.text import joined, styled

TOLD = 60  # how many of the latest events are told


class DraftScreen(CampaignScreen):
    DEFAULT_CSS = """
    DraftScreen {
        #teams { max-height: 100%; }
        #story { padding: 0 1; }
    }
    """

    def body(self) -> ComposeResult:
        yield Banner()
        with Horizontal():
            with Vertical(id="left"):
                yield Notes(id="teams", classes="box")
                yield Notes(latest=True, id="story", classes="spare")
            with Vertical(id="right"):
                yield Dice()
                yield PromptPanel()
                yield CityMap()

    def show(self) -> None:
        prompt, teams = self.game.prompt, self.query_one("#teams", Notes)
        self.banner.show("The draft", prompt.team if prompt else None)
        teams.border_title, teams.border_subtitle = "Teams", "RP: resource points · ★ Leadership"
        teams.notes = [note for team in self.campaign.teams.values() for note in self._team(team)]
        events = self.game.history.events
        lines = news.told_from(self.game, len(events) - TOLD)
        told = (each for each in lines if not isinstance(events[each.index], OrderRolled))
        self.query_one("#story", Notes).notes = news.notes_of(told)
        self.show_dice()
        self.prompt_panel.show(self.game)
        self.show_city()

    def _team(self, team: Team) -> list[Note]:
        """Return a team's heading, and under it who has joined so far, if there is room."""
        campaign = self.campaign
        rolls = ", ".join(map(str, campaign.roll_off.get(team.id, ())))
        purse = "" if campaign.phase == "opening" else f"{team.rp} RP"  # not paid out yet
        name, runner = styled(team.name, side_style(team.id)), styled(team.runner or "you", MUTED)
        head = (Content(), joined(" · ", [name, runner, f"rolled {rolls}" if rolls else purse]))
        if len(campaign.teams) > 4 and not self.tall:
            return [head]
        members = [
            star(member.figure) for member in team.members.values() if not member.figure.staff
        ]
        if team.staff and team.staff != SIDEKICK:
            hired = len(team.members) - len(members)
            members.append(f"{hired} {team.staff} staff" if hired else f"{team.staff} staff")
        return [head, (Content("  "), styled(" · ".join(members) or "no leader yet", MUTED))]
