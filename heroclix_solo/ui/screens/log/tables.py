"""The Ledger and Careers pages. Both can run to thousands of rows, so they are long lists."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static, Tab, Tabs

from heroclix_solo.chronicle.careers import Career, careers, fallen
from heroclix_solo.chronicle.ledger import Posting, ledger
from heroclix_solo.chronicle.phrases import ranked
from heroclix_solo.chronicle.search import Query
from heroclix_solo.chronicle.story import Story
from heroclix_solo.engine.text import counted, matcher
from heroclix_solo.ui import commands
from heroclix_solo.ui.screens.log.pane import NO_MATCH, Pane
from heroclix_solo.ui.theme import BAD, GOOD, MUTED, side_style
from heroclix_solo.ui.widgets.columns import Columns
from heroclix_solo.ui.widgets.long_list import LongList
from heroclix_solo.ui.widgets.text import styled

T = TypeVar("T")
Text = str | tuple[str, str]  # plain, or with its style; it is styled only once it is in view


class TablePane(Pane, Generic[T]):
    """Its tabs choose among views of `everything`."""

    SEARCHABLE = True
    BINDINGS = commands.LOG_VIEWS
    DEFAULT_CSS = """
    TablePane {
        .head { height: 1; padding-left: 2; text-wrap: nowrap; }
        LongList { height: 1fr; scrollbar-gutter: stable; }
        .foot { height: 3; padding: 0 1; }
    }
    """

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self.everything: Sequence[T] = ()
        self.rows: Sequence[T] = ()
        self.view = 0
        self.list = LongList(self._line)
        self._columns = Columns(())

    def views(self) -> Sequence[str]:
        raise NotImplementedError

    def titles(self) -> Sequence[str]:
        raise NotImplementedError

    def listed(self) -> Sequence[T]:
        raise NotImplementedError

    def cells(self, row: T) -> Sequence[Text]:
        raise NotImplementedError

    def words(self, row: T) -> str:
        """What a search reads."""
        raise NotImplementedError

    def footer(self, row: T) -> str:
        raise NotImplementedError

    def _line(self, at: int, width: int) -> Content:
        return self._columns.line(
            [Content.assemble(cell) for cell in self.cells(self.rows[at])], width
        )

    def compose(self) -> ComposeResult:
        tabs = Tabs(*(Tab(Content(view)) for view in self.views()), classes="views")
        tabs.can_focus, tabs.display = False, len(self.views()) > 1
        yield tabs
        yield Static(classes="head")
        yield self.list
        yield Static(classes="foot ruled muted", markup=False)

    def refill(self, cursor: int | None = None) -> None:
        for tab, view in zip(self.query(Tab), self.views(), strict=False):
            tab.label = Content(view)
        self._listed = self.listed()
        texts = (
            [c if isinstance(c, str) else c[0] for c in self.cells(row)] for row in self._listed
        )
        self._columns = Columns(texts, self.titles())
        self.search(self.typed)
        self.list.cursor = self.list.cursor if cursor is None else cursor

    def search(self, text: str) -> None:
        self.typed, matches = text, matcher(text)
        self.rows = [row for row in self._listed if not text or matches(self.words(row))]
        self.list.count = len(self.rows)
        self.on_long_list_highlighted()

    @property
    def current(self) -> T | None:
        return self.rows[self.list.cursor] if self.rows else None

    @property
    def status(self) -> str:
        return f"{self.list.cursor + 1:,} of {len(self.rows):,}" if self.rows else ""

    def on_resize(self) -> None:
        head = self._columns.head(max(1, self.size.width - 3))
        nothing = styled(NO_MATCH if self.typed else "None so far.", MUTED)
        self.query_one(".head", Static).update(head if self.rows else nothing, layout=False)

    def on_long_list_highlighted(self) -> None:
        footer = "" if self.current is None else self.footer(self.current)
        self.query_one(".foot", Static).update(footer, layout=False)
        self.on_resize()
        self.post_message(self.Changed())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "view" or len(self.views()) > 1

    def action_view(self, way: int) -> None:
        tabs = self.query_one(Tabs)
        tabs.action_next_tab() if way > 0 else tabs.action_previous_tab()

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        event.stop()
        view = list(self.query(Tab)).index(event.tab)
        if view != self.view:
            self.view = view
            self.show()


class LedgerPane(TablePane[Posting]):
    TITLE = "Ledger"

    def show(self) -> None:
        self.everything = ledger(self.story.timeline)
        self.refill(len(self.everything))

    def views(self) -> Sequence[str]:
        return ["All teams", *self.story.names.teams.values()]

    def titles(self) -> Sequence[str]:
        return "Round", "Team", "For", "RP", "Balance"

    def listed(self) -> Sequence[Posting]:
        team = [None, *self.story.names.teams][self.view]
        return [posting for posting in self.everything if team in (None, posting.team)]

    def words(self, row: Posting) -> str:
        return f"{row.name} {row.what}"

    def cells(self, row: Posting) -> Sequence[Text]:
        return (
            (str(row.round or "draft").rjust(5), MUTED),
            (row.name, side_style(row.team)),
            row.what,
            (f"{row.amount:+,}", BAD if row.amount < 0 else GOOD),
            (f"{row.balance:,}", "bold"),
        )

    def footer(self, row: Posting) -> str:
        amounts = [posting.amount for posting in self.everything if posting.team == row.team]
        gained = sum(amount for amount in amounts if amount > 0)
        totals = f"{gained:,} RP gained, {gained - sum(amounts):,} spent or lost"
        return f"{row.name}, in all: {totals}, {sum(amounts):,} in hand."

    @property
    def where(self) -> tuple[int | None, str]:
        return self.current.round if self.current else None, ""

    def on_long_list_chosen(self) -> None:
        if self.current:
            self.post_message(self.Explain([self.story.history.spot(self.current.at)]))


_SORTS: dict[str, Callable[[Career], tuple[int | str, ...]]] = {
    "battles": lambda career: (-career.battles, -career.wins),
    "wins": lambda career: (-career.wins, career.battles),
    "KOs": lambda career: (-career.kos,),
    "name": lambda career: (career.figure.name.casefold(), career.figure.copy),
    "team": lambda career: (career.team, -career.figure.cost),
}
SERVING, FALLEN = 1, 2


class CareersPane(TablePane[Career]):
    TITLE = "Careers"
    BINDINGS = commands.LOG_CAREERS

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self._sort = "team" if story.quick else "battles"

    def show(self) -> None:
        self.everything = careers(self.story.history, self.story.names)
        self.refill()

    def views(self) -> Sequence[str]:
        return ["Everyone"] if self.story.quick else ["Everyone", "Serving", "The fallen"]

    def titles(self) -> Sequence[str]:
        if self.view == FALLEN:
            return "Figure", "Team", self.story.chapter_word.capitalize(), "Battles", "Where or how"
        if self.story.quick:
            return "Figure", "Force", "Points", "KO'd", "Rescues", "Fate"
        return "Figure", "Team", "Battles", "Wins", "KO'd", "Fate"

    def listed(self) -> Sequence[Career]:
        if self.view == FALLEN:
            return fallen(list(self.everything))
        chosen = (career for career in self.everything if self.view != SERVING or not career.fate)
        return sorted(chosen, key=_SORTS[self._sort])

    def words(self, row: Career) -> str:
        return " ".join((row.figure.label, *row.teams, row.standing, row.where))

    def cells(self, row: Career) -> Sequence[Text]:
        name = f"{row.figure.label} †" if row.fallen else row.figure.label
        who = (name, "bold"), (row.teams[-1], side_style(row.team))
        if self.view == FALLEN:
            return *who, str(row.left), str(row.battles), row.where or row.fate
        fate = (row.fate, BAD if row.fallen else MUTED) if row.fate else row.condition
        if self.story.quick:
            return *who, row.figure.cost_text, str(row.kos), str(row.rescues), fate
        return *who, str(row.battles), str(row.wins), str(row.kos), fate

    def footer(self, row: Career) -> str:
        facts = (
            f"{ranked(row.figure, self.story.names)}, {row.figure.cost_text} points",
            ", then ".join(row.teams),
            counted(row.rescues, "rescue") if row.rescues else "",
            counted(row.upgrades, "upgrade") if row.upgrades else "",
            row.standing,
            row.where,
        )
        return " · ".join(filter(None, facts))

    @property
    def status(self) -> str:
        by = "" if self.view == FALLEN else f"by {self._sort}"
        return " · ".join(filter(None, (by, super().status)))

    def action_sort(self) -> None:
        sorts = list(_SORTS)
        self._sort = sorts[(sorts.index(self._sort) + 1) % len(sorts)]
        self.refill()

    def on_long_list_chosen(self) -> None:
        if self.current:
            self.post_message(self.Read(Query(figures=frozenset(self.current.ids))))
