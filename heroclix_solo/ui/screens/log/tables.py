"""The Ledger and Careers pages."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Tab, Tabs

from heroclix_solo.chronicle.careers import Career, careers, fallen, fallen_columns
from heroclix_solo.chronicle.ledger import LEDGER_COLUMNS, Posting, ledger, totals
from heroclix_solo.chronicle.phrases import ranked
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.story.careers import CareerPage, career_page
from heroclix_solo.ui.commands import (
    arrows,
    key,
)
from heroclix_solo.ui.dialogs.why import WhySheet
from heroclix_solo.ui.screens.log.pane import NO_MATCH, Pane
from heroclix_solo.ui.theme import BAD, GOOD, MUTED, side_style
from heroclix_solo.ui.widgets.fitted import Notes
from heroclix_solo.ui.widgets.long_list import LongList
from heroclix_solo.ui.widgets.long_table import LongTable, Row
from heroclix_solo.ui.widgets.text import styled

T = TypeVar("T")


class TablePane(Pane, Generic[T]):
    """A table with a tab for each of its `views`. A subclass's `show` fills it for `view`."""

    BINDINGS = [
        key("left", "view(-1)", "", priority=True),
        arrows(key("right", "view(1)", "Whose", priority=True)),
    ]

    def __init__(self, story: Story, views: Sequence[str], about: Callable[[T], str]) -> None:
        """`about` gives the line under the table, for the row at the cursor."""
        super().__init__(story)
        self.view = 0
        self.table = LongTable[T](about, NO_MATCH)
        self.tabs = Tabs(*(Tab(Content(view)) for view in views), classes="views")
        self.tabs.can_focus = False
        self.tabs.display = len(views) > 1

    def compose(self) -> ComposeResult:
        yield self.tabs
        yield self.table

    def search(self, text: str) -> None:
        self.table.search(text)

    @property
    def typed(self) -> str:
        return self.table.sought

    @property
    def status(self) -> str:
        rows = self.table.list
        return f"{rows.cursor + 1:,} of {rows.count:,}" if rows.count else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "view" or self.tabs.display

    def action_view(self, way: int) -> None:
        if way > 0:
            self.tabs.action_next_tab()
        else:
            self.tabs.action_previous_tab()

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        event.stop()
        view = list(self.query(Tab)).index(event.tab)
        if view != self.view:
            self.view = view
            self.show()


class LedgerPane(TablePane[Posting]):
    TITLE = "Ledger"

    def __init__(self, story: Story) -> None:
        super().__init__(story, ["All teams", *story.names.teams.values()], self._about)

    def show(self) -> None:
        teams = self.story.names.teams
        _, *team_tabs = self.query(Tab)
        for tab, name in zip(team_tabs, teams.values(), strict=False):
            tab.label = Content(name)  # A team may have been renamed.
        self._postings = ledger(self.story.timeline, [None, *teams][self.view])
        self.table.fill([*map(_posting_row, self._postings)], LEDGER_COLUMNS)
        self.table.list.cursor = len(self._postings)

    def _about(self, posting: Posting) -> str:
        gained, spent, left = totals(self._postings, posting.team)
        sums = f"{gained:,} RP gained, {spent:,} spent or lost, {left:,} in hand"
        return f"{posting.name}, in all: {sums}."

    @property
    def chapter(self) -> int | None:
        return self.table.current.round if self.table.current else None


def _posting_row(posting: Posting) -> Row[Posting]:
    number, team, what, amount, balance = posting.cells
    texts = (f"{number or 'draft':>5}", team, what, f"{amount:+,}", f"{balance:,}")
    styles = (MUTED, side_style(posting.team), "", BAD if amount < 0 else GOOD, "bold")
    return Row(posting, texts, styles, f"{team} {what}")


_SORTS: dict[str, Callable[[Career], tuple[int | str, ...]]] = {
    "battles": lambda career: (-career.battles, -career.wins),
    "wins": lambda career: (-career.wins, career.battles),
    "KOs": lambda career: (-career.struck, -career.best),
    "name": lambda career: (career.figure.name.casefold(), career.figure.copy),
    "team": lambda career: (career.team, -career.figure.cost),
}
OWN, FALLEN = 0, 2  # These are the indexes of two of the views.


class CareersPane(TablePane[Career]):
    TITLE = "Careers"
    BINDINGS = [key("s", "sort", "Sort", "Sort the careers another way")]

    def __init__(self, story: Story) -> None:
        views = ["Everyone"] if story.quick else ["Yours", "Everyone", "The fallen"]
        super().__init__(story, views, self._about)
        self._sort = "team" if story.quick else "battles"

    def show(self) -> None:
        chosen = sorted(careers(self.story.timeline), key=_SORTS[self._sort])
        columns = ["Figure", "Team", "Battles", "Wins", "KOs", "Best", "Status"]
        if self.story.quick:
            columns = ["Figure", "Team", "Points", "KOs", "KO'd", "Status"]
        elif self.view == OWN:
            players = self.story.timeline.players
            chosen = [career for career in chosen if career.team in players] or chosen
        elif self.view == FALLEN:
            chosen, columns = fallen(chosen), fallen_columns(self.story.chapter_word)
        self.table.fill([self._row(career, columns) for career in chosen], columns)

    def _row(self, career: Career, columns: Sequence[str]) -> Row[Career]:
        name, *cells = map(str, career.cells(columns))
        tone = BAD if career.fallen else MUTED
        styles = {
            "Figure": "bold",
            "Team": side_style(career.team),
            "Status": tone if career.fate else "",
        }
        texts = (f"{name} †" if career.fallen else name, *cells)
        return Row(
            career, texts, tuple(styles.get(column, "") for column in columns), self._about(career)
        )

    def _about(self, career: Career) -> str:
        return f"{career.figure.label}: {', then '.join(career.teams)} · {career.standing}"

    @property
    def status(self) -> str:
        return super().status if self.view == FALLEN else f"by {self._sort} · {super().status}"

    def action_sort(self) -> None:
        sorts = list(_SORTS)
        self._sort = sorts[(sorts.index(self._sort) + 1) % len(sorts)]
        self.show()

    def on_long_list_chosen(self, event: LongList.Chosen) -> None:
        event.stop()
        if career := self.table.current:
            title = ranked(career.figure, self.story.names)
            self.app.push_screen(CareerSheet(title, career_page(career, self.story)))


class CareerSheet(WhySheet):
    def __init__(self, title: str, page: CareerPage) -> None:
        super().__init__(title, f"{page.summary}\n")
        self.page = page

    def body(self) -> ComposeResult:
        notes = Notes()
        notes.notes = [
            (styled(f"{when:11}", MUTED), Content(text)) for when, text in self.page.entries
        ]
        yield notes
