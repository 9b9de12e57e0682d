"""How things stand, as a campaign or a war is opened again. It waits for Space."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.chronicle.situation import Fact, coming_back
from heroclix_solo.ui.commands import GAME, GO_ON, key
from heroclix_solo.ui.screens.base.game import GameScreen
from heroclix_solo.ui.theme import ACCENT, MUTED, colour_of
from heroclix_solo.ui.widgets.bracket import Bracket, war_view
from heroclix_solo.ui.widgets.city_map import CityMap, campaign_view
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.fitted import ENDLESS, Note, Notes, ScrollBox, fitting
from heroclix_solo.ui.widgets.teams import MemberTable
from heroclix_solo.ui.widgets.text import shortened, styled

LABELS = 13  # columns
AROUND = 3  # rows that the bars and the rule take
TEAM = 18  # columns for a team's name, on a crowded screen


class ComingBackScreen(GameScreen):
    BINDINGS = [GO_ON, key("enter", "go_on"), *GAME]
    DEFAULT_CSS = """
    ComingBackScreen {
        #facts { width: 1fr; padding: 0 1; }
        #next { dock: bottom; height: auto; border-top: solid $faint; }
        #past { height: auto; }
        &.-short ScrollBox { height: 1fr; }
        Bracket, MemberTable { height: 1fr; margin-top: 1; }
        CityMap { display: none; }
        &.-wide CityMap { display: block; width: 1fr; }
        &.-wide #facts { width: 80; }
    }
    """

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="facts"):
                yield ScrollBox(Notes(id="past"))
                yield (Bracket() if self.game.war else MemberTable()).add_class("if-tall")
                yield Notes(id="next")
            yield CityMap()

    def manual_page(self) -> str:
        return "war" if self.game.war else "first-campaign"

    def show(self) -> None:
        game = self.game
        facts = coming_back(game.narrator, game.prompt)
        labels = [fact.label for fact in facts]
        split = labels.index("Next") if "Next" in labels else len(facts)
        width, height = self.app.size
        rows = fitting(self._rows(facts, MUTED, False), min(width, 80) - 2, ENDLESS, "", False)
        crowded = len(rows) > height - AROUND
        self.query_one("#past", Notes).notes = self._rows(facts[:split], MUTED, crowded)
        self.query_one("#next", Notes).notes = self._rows(facts[split:], ACCENT, crowded)
        if self.wide or self.tall:  # The facts do not wait for the city to be drawn.
            self.call_after_refresh(self._show_more)

    def _show_more(self) -> None:
        """A large terminal also has the map, and the player's roster or the war's bracket."""
        campaign, war = self.game.campaign, self.game.war
        if campaign:
            self.city_map.view = campaign_view(campaign)
            team = next(iter(self.game.narrator.timeline.players or campaign.teams))
            self.query_one(MemberTable).show(campaign, campaign.teams[team])
        elif war:
            self.city_map.view = war_view(war)
            self.query_one(Bracket).war = war

    def _rows(self, facts: Sequence[Fact], style: str, crowded: bool) -> list[Note]:
        """A crowded screen has no column of labels, and shortens the teams' names."""
        names, before, rows = self.game.narrator.timeline.log_names(), "", []
        for label, words in facts:
            text = Content()
            for piece, team in names.split(words):
                is_long = crowded and len(piece) > TEAM
                name = shortened(piece, TEAM) if is_long else piece
                text += styled(name, colour_of(team)) if team else piece
            if crowded:
                rows.append((Content(), styled(f"{label}: ", style) + text))
            else:
                rows.append((styled(("" if label == before else label).ljust(LABELS), style), text))
            before = label
        return rows
