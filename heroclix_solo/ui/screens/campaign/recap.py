"""What has happened since the player last looked. It waits for Space."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from heroclix_solo.chronicle.sentences import Sentence
from heroclix_solo.ui import news
from heroclix_solo.ui.commands import (
    GAME,
    GO_ON,
    key,
)
from heroclix_solo.ui.screens.campaign.base import CampaignScreen
from heroclix_solo.ui.theme import side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.prompt import SPACE
from heroclix_solo.ui.widgets.teams import Standings
from heroclix_solo.ui.widgets.text import styled

OVERLAP = 5  # rows, so that no line is scrolled past in part


class RecapScreen(CampaignScreen):
    BINDINGS = [
        GO_ON,
        key("enter", "go_on", priority=True),
        key("o", "overrule", "Overrule", "Overrule the rival's decision at the cursor"),
        *GAME,
    ]
    MANUAL_PAGE = "rivals"
    DEFAULT_CSS = """
    RecapScreen {
        #left { width: 3fr; }
        #right { width: 4fr; border-left: solid $faint; padding: 0 0 0 1; }
        #heading { color: $primary; text-style: bold; }
        ChoiceList { height: 1fr; }
        Standings { max-height: 9; padding: 0 1; }
    }
    """

    lines: Sequence[Sentence] = ()  # with none, it catches the player up from the story

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="left"):
                yield CityMap()
                yield Standings()
            with Vertical(id="right"):
                yield Words(id="heading")
                yield ChoiceList[Sentence | None]()
                yield Words(id="next")

    def show(self) -> None:
        self.lines = [] if self.start is None else news.rivals_moves(self.game, self.start)
        self.query_one("#heading", Words).update(
            "Meanwhile" if self.lines else "Where you left off"
        )
        lines = self.query_one(ChoiceList)
        items: list[Item[Sentence | None]] = [
            Item(told, news.line_of(told), bullet=styled("▪ ", side_style(told.team)))
            for told in self.lines
        ]
        decisions = (at for at, told in enumerate(self.lines) if told.decision is not None)
        if not items:
            items = [Item(None, line, bullet="▪ ") for line in self.game.narrator.catch_up()]
        lines.show(items, next(decisions, len(items)))
        self.set_focus(lines)
        self._show_next()
        self.standings.show(self.campaign)
        self.show_city()

    def on_mount(self) -> None:
        for changing in ("scroll_y", "virtual_size"):
            self.watch(self.query_one(ChoiceList), changing, self._show_next, init=False)

    @property
    def _more_below(self) -> bool:
        lines = self.query_one(ChoiceList)
        return lines.highlighted != len(lines.items) - 1 and lines.scroll_y < lines.max_scroll_y

    def _show_next(self) -> None:
        text = self.game.prompt.text if self.game.prompt else "See how it ended."
        # It only adds words: fewer could make room for the list, which would change it back.
        text = f"Read on. Next: {text}" if self._more_below else text
        self.query_one("#next", Words).update(SPACE + styled(text, "bold"))

    def action_go_on(self) -> None:
        """Through the news a page at a time, and then to the game."""
        if not self._more_below:
            super().action_go_on()
            return
        lines = self.query_one(ChoiceList)
        page_end = lines.scroll_y + max(1, lines.size.height - OVERLAP)
        while self._more_below and lines.scroll_y < page_end:
            lines.action_cursor_down()

    @property
    def _told(self) -> Sentence | None:
        return self.lines[self.query_one(ChoiceList).highlighted or 0] if self.lines else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "overrule":
            return any(told.decision is not None for told in self.lines)
        return super().check_action(action, parameters)

    def on_choice_list_chosen(self) -> None:
        self.action_go_on()

    def action_overrule(self) -> None:
        if self._told and self._told.decision is not None:
            self.do(partial(self.game.overrule, self.game.history.spot(self._told.decision)))
        else:
            self.say("That was no rival's choice. Move to one that was.")

    def action_why(self) -> None:
        if self._told:
            self.why([self.game.history.spot(self._told.index)])
        else:
            super().action_why()
