"""The player's figures: searching, editing, importing and exporting."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input, Label

from heroclix_solo.engine.figures import RANKS, Entry
from heroclix_solo.engine.powers import names_of, suggested_role
from heroclix_solo.engine.staff import faction_of
from heroclix_solo.engine.text import LONGEST_NAME, counted, one_line, searchable
from heroclix_solo.files.atomic import write_whole
from heroclix_solo.files.backups import backups_of
from heroclix_solo.files.collection import (
    collection_path,
    load_collection,
    replace_entry,
    restore_collection,
)
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.lists.reading import describe
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.files.tables.reading import read_table_text
from heroclix_solo.files.tables.table import write_csv
from heroclix_solo.ui.commands import (
    CLOSE,
    key,
)
from heroclix_solo.ui.dialogs.ask import name_file
from heroclix_solo.ui.dialogs.backups import pick_backup
from heroclix_solo.ui.dialogs.figure_form import FigureForm
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.screens.base.menu import Empty
from heroclix_solo.ui.screens.library.importing import import_file, import_text, preview
from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.containers import Horizontal
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.long_table import LongTable, Row
from heroclix_solo.ui.widgets.text import initials, short_path

TITLES = ("Name", "Cost", "Rank", "Copies", "Role", "Set", "Details")
STYLES = ("", "bold", MUTED, "", "", MUTED, MUTED)
EMPTY = (
    "Tonight's battle and campaigns draw on the figures that you own.\n\n"
    "Paste a list or a table here, or press Ctrl+O to import a spreadsheet. "
    "Ctrl+L lets you type a list, and Ctrl+N adds a single figure."
)


def listed(entries: Iterable[Entry], wide: bool = True) -> list[Row[Entry]]:
    """Returns a row for each entry, in order of name and then of rank."""
    ranks = [None, *RANKS]
    rows = []
    for entry in sorted(entries, key=lambda each: (searchable(each.name), ranks.index(each.rank))):
        cells = (
            f"{entry.name} ★" if entry.leadership else entry.name,
            "/".join(map(str, entry.costs)) or "?",
            RANKS[entry.rank] if entry.rank else "",
            str(entry.copies),
            entry.role or suggested_role(entry.powers) or "",
            f"{entry.set if wide else initials(entry.set)} {entry.number}".strip(),
            _details(entry),
        )
        words = " ".join((*cells, entry.set, names_of(entry.powers))).replace("★", "leadership")
        rows.append(Row(entry, cells, STYLES, searchable(words)))
    return rows


def _details(entry: Entry) -> str:
    staff = faction_of(entry, built_in_rules().factions)
    tags = [tag for tag in entry.tags if tag.lower() != entry.side]
    details = (staff and f"{staff} staff", entry.side, *tags, entry.person)
    return ", ".join(filter(None, details))


def figure_items(entries: Iterable[Entry]) -> list[Item[Entry]]:
    """Returns each entry as a choice, with its cost and rank."""
    return [Item(row.value, row.texts[0], row.texts[1:3]) for row in listed(entries)]


def _about(entry: Entry) -> str:
    origin = f"{entry.set} {entry.number}".strip()
    return " · ".join(filter(None, (describe(entry), origin, _details(entry))))


class SearchBox(Input):
    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # it goes on to the screen, since it may be a table


class CollectionScreen(Page):
    # Letters go to the search, so these are control keys.
    BINDINGS = [
        key("enter", "edit", "Edit", "Edit the figure", priority=True),
        key("enter", "add_sought", "Add it", priority=True),
        key("ctrl+n", "add", "Add", "Add a figure"),
        key("ctrl+d,delete", "delete", "Delete", "Delete the figure", priority=True),
        key("ctrl+o", "import", "Import", "Import a spreadsheet or another file"),
        key("ctrl+l", "type_list", "", "Type or paste a list to import"),
        key("ctrl+s,ctrl+e", "export", "Export", "Export the collection", priority=True),
        key("ctrl+r", "restore", "Restore", "Restore an earlier collection"),
        key("escape", "clear", "Clear"),
        CLOSE,
        key("up", "list('move(-1)')"),
        key("down", "list('move(1)')"),
        key("pageup", "list('page(-1)')", "", priority=True),
        key("pagedown", "list('page(1)')", "", priority=True),
        key("home", "list('move(-999_999)')", "", priority=True),
        key("end", "list('move(999_999)')", "", priority=True),
    ]
    MANUAL_PAGE, TITLE = "lists#collections", "Collection"
    TAKES_LISTS = True
    DEFAULT_CSS = """
    CollectionScreen {
        #search { height: 1; padding: 0 1 0 2; }
        #search Label { color: $primary; text-style: bold; }
        #search #found { width: 12; text-align: right; color: $muted; text-style: none; }
        #search SearchBox { width: 1fr; margin: 0 1; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._path = collection_path(self.folder)
        self._search = SearchBox(
            placeholder="a name, set, rank, role, power or faction", compact=True
        )
        self._table = LongTable(_about, "Nothing matches. Enter adds it as a new figure.")
        self._table.list.can_focus = False  # typing always goes to the search
        self._owns_any = self._restorable = False

    def body(self) -> ComposeResult:
        yield Empty()
        yield Horizontal(Label("Search:"), self._search, Words(id="found"), id="search")
        yield self._table

    def on_mount(self) -> None:
        try:
            self._list_entries(load_collection(self._path))
        except BadFile as problem:
            self._list_entries(())
            text = f"{problem.told('The collection')}\n\n{short_path(self._path, 64)}"
            if self._restorable:
                text += "\n\nCtrl+R restores an earlier copy."
            self.query_one(Empty).show("Cannot be read", text)

    def _list_entries(self, entries: Sequence[Entry], show: Entry | None = None) -> None:
        """Lists the entries. The cursor goes to `show`, and a search that hides it is cleared."""
        table = self._table
        table.fill(listed(entries, self.wide), TITLES)
        if not entries or (show and all(row.value != show for row in table.rows)):
            table.search("")
            self._search.clear()
        places = (at for at, row in enumerate(table.rows) if row.value == show)
        table.list.cursor = next(places, table.list.cursor)
        self._search.can_focus = self._owns_any = bool(entries)
        self._restorable = bool(backups_of(self._path))
        self.sub_title = counted(len(entries), "figure") if entries else ""
        if (copies := sum(entry.copies for entry in entries)) > len(entries):
            self.sub_title += f" · {copies:,} counting copies"
        self.query_one(Empty).show("" if entries else "No figures yet", EMPTY)
        self.set_focus(self._search if entries else None)

    def on_long_list_highlighted(self) -> None:
        found = f"{len(self._table.rows):,} found" if self._table.sought else "★ Leadership"
        self.write("found", found)
        self.refresh_bindings()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value != self._table.sought:
            self.say("")
            self._table.list.cursor = 0
            self._table.search(event.value)

    def on_paste(self, event: events.Paste) -> None:
        """One line is something to look for, and more is something to import."""
        if self._owns_any and len(event.text.strip().splitlines()) < 2:
            self._search.insert_text_at_cursor(one_line(event.text)[:LONGEST_NAME])
        else:
            with self.problems_shown():
                preview(self, self._list_entries, read_table_text(event.text))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        found = bool(self._table.rows)
        return {
            "edit": found,
            "delete": found,
            "add_sought": self._owns_any and not found,
            "export": self._owns_any,
            "restore": self._restorable,
            "clear": bool(self._search.value),
        }.get(action, True)

    async def action_list(self, action: str) -> None:
        """Passes a key that moves the cursor on to the list, which never has the focus."""
        await self._table.list.run_action(action)

    def _replace(self, old: Entry | None, new: Entry | None) -> None:
        self._list_entries(replace_entry(self._path, old, new), new)

    def action_edit(self) -> None:
        entry = self._table.current
        self.app.push_screen(FigureForm("Edit a figure", entry, keep=partial(self._replace, entry)))

    def action_add(self) -> None:
        """A search that found nothing becomes the new figure's name."""
        start = Entry("" if self._table.rows else self._search.value)
        self.app.push_screen(FigureForm("Add a figure", start, keep=partial(self._replace, None)))

    on_long_list_chosen, action_add_sought = action_edit, action_add

    def action_delete(self) -> None:
        if entry := self._table.current:
            text = f"Delete {describe(entry)}? A team that has recruited it keeps it."
            self.confirm("Delete", text, "delete it", partial(self._replace, entry, None))

    def action_import(self) -> None:
        import_file(self, self._list_entries)

    def action_type_list(self) -> None:
        import_text(self, self._list_entries)

    def action_export(self) -> None:
        def write(path: Path) -> None:
            write_whole(path, write_csv(load_collection(self._path)).encode("utf-8-sig"))

        text = "The whole collection, as a CSV file that any spreadsheet opens."
        usual = self.folder / "exports" / "my-figures.csv"
        self.ask(name_file("Export", text, usual, write), self.say)

    def action_restore(self) -> None:
        def restore(backup: Path) -> None:
            restore_collection(self._path, backup)
            self._list_entries(load_collection(self._path))
            self.say("The collection is restored.")

        self.ask(pick_backup("the collection", self._path, _figures_in), restore)

    def action_clear(self) -> None:
        self._search.clear()


def _figures_in(backup: Path) -> str:
    try:
        return counted(len(load_collection(backup)), "figure")
    except BadFile:
        return "damaged"
