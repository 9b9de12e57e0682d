"""The player's figures: searching, editing, importing and exporting."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Label, Static

from heroclix_solo.engine.figures import RANKS, Entry
from heroclix_solo.engine.staff import faction_of
from heroclix_solo.engine.text import LONGEST_NAME, counted, matcher, one_line, searchable
from heroclix_solo.files.atomic import write_whole
from heroclix_solo.files.backups import backups_of
from heroclix_solo.files.collection import (
    collection_path,
    load_collection,
    replace_entry,
    restore_collection,
)
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.files.tables import read_table_text, write_csv
from heroclix_solo.files.team_lists import describe
from heroclix_solo.ui import commands
from heroclix_solo.ui.dialogs.figure_form import FigureForm
from heroclix_solo.ui.dialogs.name_file import NameFile
from heroclix_solo.ui.dialogs.pick import Confirm
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.paths import short_path
from heroclix_solo.ui.screens.backups import pick_backup
from heroclix_solo.ui.screens.importing import ask_what_to_import, preview
from heroclix_solo.ui.screens.menu import Empty
from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.columns import Columns
from heroclix_solo.ui.widgets.long_list import LongList
from heroclix_solo.ui.widgets.text import styled

TITLES = ("Name", "Cost", "Rank", "Copies", "Role", "Set", "Details")
STYLES = ("", "bold", MUTED, "", "", MUTED, MUTED)
EMPTY = (
    "Tonight's battle and campaigns draw on the figures that you own.\n\n"
    "Paste a list or a table here, or press Ctrl+O to import a spreadsheet. "
    "Ctrl+N adds a single figure."
)
NO_MATCH = "Nothing matches. Enter adds it as a new figure."


class Owned(NamedTuple):
    entry: Entry
    cells: tuple[str, ...]
    text: str  # what a search looks in


def listed(entries: Iterable[Entry]) -> list[Owned]:
    factions, ranks = built_in_rules().factions, [None, *RANKS]
    found = []
    for e in sorted(entries, key=lambda entry: (searchable(entry.name), ranks.index(entry.rank))):
        staff, costs = faction_of(e, factions), "/".join(map(str, e.costs)) or "?"
        facts = dict.fromkeys((staff and f"{staff} staff", e.side, *e.tags, e.person))
        marks = ", ".join(filter(None, facts))
        rank, role, origin = RANKS[e.rank] if e.rank else "", e.role or "", f"{e.set} {e.number}"
        name, leads = (f"{e.name} ★", "leadership") if e.leadership else (e.name, "")
        cells = (name, costs, rank, str(e.copies), role, origin.strip(), marks)
        text = searchable(" ".join((e.name, leads, costs, rank, role, origin, marks)))
        found.append(Owned(e, cells, text))
    return found


@lru_cache(maxsize=256)
def _drawn(columns: Columns, cells: tuple[str, ...], width: int) -> Content:
    return columns.line(list(map(styled, cells, STYLES)), width)


class Search(Input):
    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # it goes on to the screen, since it may be a table


class CollectionScreen(Page):
    BINDINGS = commands.COLLECTION
    MANUAL_PAGE, TITLE = "lists#collections", "Collection"
    TAKES_LISTS = True
    DEFAULT_CSS = """
    CollectionScreen {
        #search { height: 1; padding: 0 1 0 2; }
        #search Label { color: $primary; text-style: bold; }
        #search #found { width: 12; text-align: right; color: $muted; text-style: none; }
        #search Search { width: 1fr; margin: 0 1; }
        #titles { padding-left: 2; text-wrap: nowrap; }
        LongList { height: 1fr; scrollbar-gutter: stable; }
        #about { height: 3; padding: 0 1; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._all: list[Owned] = []
        self._found: list[Owned] = []
        self._columns, self._sought = Columns(()), ""
        self._search = Search(placeholder="a name, set, rank, role or faction", compact=True)
        self._list = LongList(self._line)
        self._list.can_focus = False
        self._restorable = False

    @property
    def _path(self) -> Path:
        return collection_path(self.folder)

    @property
    def _entry(self) -> Entry:
        return self._found[self._list.cursor].entry

    def body(self) -> ComposeResult:
        yield Empty()
        with Vertical(id="figures"):
            yield Horizontal(Label("Search:"), self._search, Label(id="found"), id="search")
            yield Static(id="titles")
            yield self._list
            yield Static(id="about", classes="ruled", markup=False)

    def on_mount(self) -> None:
        self._load()

    def _load(self) -> None:
        try:
            self._hold(load_collection(self._path))
        except BadFile as problem:
            self._hold(())
            text = f"{problem.told('The collection')}\n\n{short_path(self._path, 64)}"
            if self._restorable:
                text += "\n\nCtrl+R restores an earlier copy."
            self.query_one(Empty).show("Cannot be read", text)

    def _hold(self, entries: Sequence[Entry], show: Entry | None = None) -> None:
        self._all = listed(entries)
        self._columns = Columns((each.cells for each in self._all), TITLES)
        self._restorable = bool(backups_of(self._path))
        self.sub_title = counted(len(entries), "figure") if entries else ""
        if (copies := sum(entry.copies for entry in entries)) > len(entries):
            self.sub_title += f" · {copies:,} counting copies"
        self.query_one(Empty).show("No figures yet", EMPTY)
        self.query_one(Empty).display = not entries
        self.query_one("#figures").display = self._search.can_focus = bool(entries)
        self.set_focus(self._search if entries else None)
        if not entries or (show and not matcher(self._search.value)(listed([show])[0].text)):
            with self._search.prevent(Input.Changed):
                self._search.clear()
        self._narrow(self._all)
        places = (at for at, each in enumerate(self._found) if each.entry is show)
        self._list.cursor = next(places, self._list.cursor)
        self.on_resize()

    def _narrow(self, among: list[Owned]) -> None:
        self._sought = typed = self._search.value
        fits = matcher(typed)
        self._found = [each for each in among if fits(each.text)] if typed else among
        self._list.count = len(self._found)
        found = f"{len(self._found):,} found" if typed else "★ Leadership"
        self.query_one("#found", Label).update(found, layout=False)
        self.on_long_list_highlighted()
        self.refresh_bindings()

    def _line(self, at: int, width: int) -> Content:
        return _drawn(self._columns, self._found[at].cells, width)

    def on_resize(self) -> None:
        self.query_one("#titles", Static).update(self._columns.head(max(80, self.size.width) - 3))

    def on_long_list_highlighted(self) -> None:
        about = NO_MATCH
        if self._found:
            entry, cells, _ = self._found[self._list.cursor]
            about = " · ".join(filter(None, (describe(entry), *cells[-2:])))
        self.query_one("#about", Static).update(about, layout=False)

    def on_input_changed(self, event: Input.Changed) -> None:
        self.say("")
        self._list.cursor = 0
        self._narrow(self._found if event.value.startswith(self._sought) else self._all)

    def on_paste(self, event: events.Paste) -> None:
        """One line is something to look for, and more is something to import."""
        if self._all and len(event.text.strip().splitlines()) < 2:
            self._search.insert_text_at_cursor(one_line(event.text)[:LONGEST_NAME])
        else:
            with self.problems_shown():
                preview(self, self._hold, read_table_text(event.text))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "edit": bool(self._found),
            "delete": bool(self._found),
            "add_sought": bool(self._all and not self._found),
            "export": bool(self._all),
            "restore": self._restorable,
            "clear": bool(self._search.value),
        }.get(action, True)

    async def action_list(self, action: str) -> None:
        await self._list.run_action(action)

    def on_long_list_chosen(self) -> None:
        self.action_edit()

    def _replace(self, old: Entry | None, new: Entry | None) -> None:
        self._hold(replace_entry(self._path, old, new), new)

    def action_edit(self) -> None:
        keep = partial(self._replace, self._entry)
        self.app.push_screen(FigureForm("Edit a figure", self._entry, keep=keep))

    def action_add(self) -> None:
        start = Entry("" if self._found else self._search.value)
        self.app.push_screen(FigureForm("Add a figure", start, keep=partial(self._replace, None)))

    action_add_sought = action_add

    def action_delete(self) -> None:
        entry = self._entry
        text = f"Delete {describe(entry)}? A team that has recruited it keeps it."
        self.ask(Confirm("Delete", text, "delete it"), lambda _: self._replace(entry, None))

    def action_import(self) -> None:
        ask_what_to_import(self, self._hold)

    def action_export(self) -> None:
        def write(path: Path) -> None:
            write_whole(path, write_csv(load_collection(self._path)).encode("utf-8-sig"))

        text = "The whole collection, as a CSV file that any spreadsheet opens."
        dialog = NameFile("Export", text, self.folder / "exports" / "my-figures.csv", write)
        self.ask(dialog, lambda path: self.say(f"Wrote {short_path(path)}."))

    def action_restore(self) -> None:
        def restore(backup: Path) -> None:
            restore_collection(self._path, backup)
            self._load()
            self.say("The collection is restored.")

        self.ask(pick_backup("the collection", self._path, _holds), restore)

    def action_clear(self) -> None:
        self._search.clear()


def _holds(backup: Path) -> str:
    try:
        return counted(len(load_collection(backup)), "figure")
    except BadFile:
        return "damaged"
