"""Where the campaign's figures come from."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult

from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, one_line
from heroclix_solo.files.collection import collection_path, replace_entry
from heroclix_solo.game.figures import COLLECTION, PRACTICE, PRACTICE_NOTE
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.screens.base.menu import MenuItem
from heroclix_solo.ui.screens.library.collection import CollectionScreen, figure_items, listed
from heroclix_solo.ui.screens.library.importing import import_file, import_text
from heroclix_solo.ui.screens.start.setup.page import SetupPage
from heroclix_solo.ui.theme import WARNING
from heroclix_solo.ui.widgets.columns import Table
from heroclix_solo.ui.widgets.containers import Vertical
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.text import short_path, styled

AS_NEEDED = "You type each figure in when you draft or recruit it, and it joins your collection."


def _leaders(entries: Sequence[Entry]) -> int:
    return sum(entry.leadership for entry in entries)


class FiguresPage(SetupPage):
    NAME, MANUAL_PAGE = "Figures", "lists#collections"
    ABOUT = "All teams draft and recruit from the same figures."
    DEFAULT_CSS = """
    FiguresPage {
        #panes #menu { max-width: 35; }
        #remark { margin-bottom: 1; }
        Table { height: 1fr; }
    }
    """

    def aside(self) -> ComposeResult:
        yield Vertical(Words(id="remark"), Table(), id="aside", classes="box")

    def choices(self) -> Sequence[MenuItem]:
        from_file = partial(import_file, self, self._changed)
        from_text = partial(import_text, self, self._changed)
        sources = dict.fromkeys([COLLECTION, PRACTICE, self.setup.given.settings.source])
        items = [
            *map(self._source_item, sources),
            MenuItem(from_file, "Import a file…", about="Add a spreadsheet's figures to your own."),
            MenuItem(from_text, "Paste or type a list…", about="Add a list's figures to your own."),
            MenuItem(self._browse, "Edit your collection…", about="Search, add and correct."),
        ]
        owned, teams = self.figures(COLLECTION)[0], len(self.setup.plan.runners)
        if self.settings.source == COLLECTION and owned and _leaders(owned) < teams:
            about = f"Each of the {teams} teams needs a figure with Leadership."
            items.append(MenuItem(self._mark, styled("Mark a leader…", WARNING), about=about))
        return items

    def _source_item(self, source: str) -> MenuItem:
        entries, problem = self.figures(source)
        note = counted(len(entries), "figure")
        if source == PRACTICE:
            label, note, about = "The practice collection", f"{note}, for a first go", PRACTICE_NOTE
        elif source != COLLECTION:
            label, about = one_line(Path(source).name), f"Read from {short_path(Path(source))}."
        elif entries or problem:
            label, about = "Your collection", "The figures that you own. You can add more later."
        else:
            label, note, about = "None yet: add as needed", "type them in as you play", AS_NEEDED
        return MenuItem(
            partial(self._use, source),
            f"{'●' if source == self.settings.source else '○'} {label}",
            note="it cannot be read" if problem else note,
            barred=bool(problem),
            about=problem or about,
        )

    def show(self, cursor: int | None = None) -> None:
        """Leaders come first, from the cheapest, as the draft starts with them."""
        super().show(cursor)
        source = self.settings.source
        entries, problem = self.figures(source)
        remark = problem or self.advice(self.settings).warning or ""
        if source == PRACTICE:
            remark = PRACTICE_NOTE
        self.write("remark", styled(remark, WARNING) if entries or problem else AS_NEEDED)
        owned = sorted(
            listed(entries), key=lambda row: (not row.value.leadership, row.value.points or 0)
        )
        # The collection's first three columns, and in a wide terminal all but its fourth.
        self.query_one(Table).rows = [
            (*each.texts[:3], *each.texts[4:]) if self.wide else each.texts[:3] for each in owned
        ]
        title = f"{counted(len(entries), 'figure')} · {_leaders(entries):,} with Leadership ★"
        self.query_one("#aside").border_title = title

    def _use(self, source: str) -> None:
        self.setup.adopt(evolve(self.settings, source=source))
        self.show(0)

    def _changed(self, _: Sequence[Entry] | None) -> None:
        """Read the collection again, and switch to it if the player has changed it."""
        had = self.setup.figures_read.pop(COLLECTION, None)
        if self.figures(COLLECTION) != had:
            self._use(COLLECTION)

    def _mark(self) -> None:
        def mark(entry: Entry) -> None:
            path = collection_path(self.folder)
            self._changed(replace_entry(path, entry, evolve(entry, leadership=True)))

        items = figure_items(each for each in self.figures(COLLECTION)[0] if not each.leadership)
        self.ask(Pick("Mark a leader", items, "Whose dial starts with Leadership?"), mark)

    def _browse(self) -> None:
        self.app.push_screen(CollectionScreen(), self._changed)
