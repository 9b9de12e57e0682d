"""What the rivals have done since the player's last move. It waits for Space."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.widgets import Static

from heroclix_solo.chronicle.meanwhile import Report, reports
from heroclix_solo.chronicle.sentences import Sentence
from heroclix_solo.engine.campaign.events.rounds import Decided
from heroclix_solo.ui import news
from heroclix_solo.ui.commands import (
    GAME,
    GO_ON,
    key,
)
from heroclix_solo.ui.screens.campaign.base import CampaignScreen
from heroclix_solo.ui.theme import MUTED, side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.prompt import SPACE
from heroclix_solo.ui.widgets.teams import Standings
from heroclix_solo.ui.widgets.text import styled


class RecapScreen(CampaignScreen):
    BINDINGS = [
        GO_ON,
        key("enter", "unfold", "Rolls", "Show or hide the rolls behind a line", priority=True),
        key("o", "overrule", "Overrule", "Overrule the rival's decision at the cursor"),
        *GAME,
    ]
    MANUAL_PAGE = "rivals"
    DEFAULT_CSS = """
    RecapScreen {
        #left { width: 3fr; }
        &.-narrow #left { display: none; }
        #right { width: 4fr; }
        #heading { color: $primary; text-style: bold; }
        ChoiceList { height: 1fr; }
        Standings { max-height: 9; padding: 0 1; }
    }
    """

    reports: Sequence[Report] = ()
    _unfolded: Report | None = None

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="left"):
                yield CityMap()
                yield Standings()
            with Vertical(id="right"):
                yield Static("Meanwhile", id="heading")
                yield ChoiceList[tuple[Report, Sentence]]()
                yield Words(id="next")

    def show(self) -> None:
        self.reports = reports(self.game.narrator.timeline, self.start or 0)
        self._unfolded = None
        moves = (at for at, each in enumerate(self.reports) if self._is_a_move(each.line))
        self._list(next(moves, 0))
        self.set_focus(self.query_one(ChoiceList))
        text = self.game.prompt.text if self.game.prompt else "See how it ended."
        self.query_one("#next", Words).update(SPACE + styled(text, "bold"))
        self.standings.show(self.campaign)
        self.show_city()

    def _is_a_move(self, line: Sentence) -> bool:
        """Say whether a rival chose this, as more than its routine shopping."""
        cause = None if line.decision is None else self.game.history.events[line.decision]
        return isinstance(cause, Decided) and not cause.routine

    def _list(self, cursor: int) -> None:
        items = []
        for report in self.reports:
            line, unfolded = report.line, report is self._unfolded
            sign = "▾ " if unfolded else "▸ " if report.details else "▪ "
            bullet = styled(sign, side_style(line.team))
            items.append(Item((report, line), news.line_of(line), bullet=bullet))
            for told in report.details if unfolded else ():
                items.append(Item((report, told), news.line_of(told, MUTED), bullet="    "))
        self.query_one(ChoiceList).show(items, cursor)

    def action_go_on(self) -> None:
        """Through the news a page at a time, and then to the game."""
        lines = self.query_one(ChoiceList)
        if lines.scroll_y < lines.max_scroll_y:
            lines.scroll_page_down(animate=False)
        else:
            super().action_go_on()

    @property
    def _current(self) -> tuple[Report, Sentence]:
        """This is the report at the cursor, and its line there."""
        lines: ChoiceList[tuple[Report, Sentence]] = self.query_one(ChoiceList)
        return lines.items[lines.highlighted or 0].value

    def action_unfold(self) -> None:
        report, _ = self._current
        self._unfolded = report if report.details and report is not self._unfolded else None
        self._list(self.reports.index(report))

    def on_choice_list_chosen(self) -> None:
        self.action_unfold()

    def action_overrule(self) -> None:
        _, told = self._current
        if told.decision is None:
            self.say("That was no rival's choice. Move to one that was.")
        else:
            self.do(partial(self.game.overrule, self.game.history.spot(told.decision)))

    def action_why(self) -> None:
        _, told = self._current
        self.why([self.game.history.spot(told.index)])
