"""Importing figures: where from, and a preview of how the table reads."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.text import counted, one_line
from heroclix_solo.files.collection import collection_path, import_entries, load_collection, merged
from heroclix_solo.files.lists.reading import describe
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.files.suggestions import Suggestion, accepted, suggestions
from heroclix_solo.files.tables.columns import guess_mapping
from heroclix_solo.files.tables.reading import read_table_file, read_table_text
from heroclix_solo.files.tables.rows import read_entries
from heroclix_solo.files.tables.table import FIELDS, HEADER, FigureTable, Outcome, cells_of
from heroclix_solo.ui.commands import (
    key,
)
from heroclix_solo.ui.dialogs.choose_file import ChooseFile
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.dialogs.write import Write
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.screens.base.menu import MenuItem, MenuPage
from heroclix_solo.ui.theme import ACCENT, BAD, GOOD, MUTED, WARNING
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.long_list import LongList
from heroclix_solo.ui.widgets.text import cut_short, joined, styled

Imported = Callable[[Sequence[Entry]], object]  # given the whole collection, as it now is
SAMPLES = 8
SAFE = "You see how it reads before anything changes."
SUGGESTED = "They are listed below. Each can be changed later, in the collection."
HOLDS = {
    "points": "a cost, or several as 125/80",
    "rank": "R, E, V or U",
    "copies": "how many you own",
    "leadership": "yes, if it has that power",
    "role": "brawler, shooter or support",
    "powers": "those that it starts with, such as Charge, Outwit",
    "staff": "a faction, such as Hydra, or no",
    "tags": "keywords, such as fire or cold",
    "side": "hero or villain",
    "number": "its number in its set",
    "person": "tells apart two who share a code name",
    "use": "marks rows that are feats, maps or only wanted",
}


def import_file(page: Page, then: Imported) -> None:
    text = f"A spreadsheet (CSV, TSV, XLSX or ODS), a plain list, or saved dials.\n{SAFE}"
    dialog = ChooseFile("Import", read_table_file, text)
    page.ask(dialog, partial(preview, page, then))


def import_text(page: Page, then: Imported) -> None:
    text = f"Type one figure a line, or paste a spreadsheet's cells, or dials.\n{SAFE}"
    dialog = Write("Import", read_table_text, text)
    page.ask(dialog, partial(preview, page, then))


def preview(page: Page, then: Imported, table: FigureTable) -> None:
    path = collection_path(page.folder)
    owned = load_collection(path)

    def keep(entries: Sequence[Entry]) -> None:
        whole = import_entries(path, entries)
        then(whole)
        added, updated = len(whole) - len(owned), len(_changes(owned, whole))
        page.say(f"{counted(added, 'figure')} added, {updated:,} updated.")

    page.app.push_screen(ImportScreen(table, owned, keep))


def _changes(before: Sequence[Entry], after: Sequence[Entry]) -> list[str]:
    """Says how each figure that was already owned differs, as in "Thor: Copies 1 → 2"."""
    changes = []
    for old, new in zip(before, after, strict=False):
        if old != new:
            cells = zip(HEADER, cells_of(old), cells_of(new), strict=True)
            parts = [f"{head} {was or 'none'} → {now}" for head, was, now in cells if was != now]
            changes.append(f"{old.name}: {', '.join(parts)}")
    return changes


class ImportScreen(MenuPage):
    BINDINGS = [
        key("tab", "app.focus_next", "Columns or rows"),
        key("escape,q", "back", "Cancel"),
    ]
    MANUAL_PAGE, SUB_TITLE = "lists#collections", "nothing has changed yet"
    DEFAULT_CSS = """
    ImportScreen {
        #verdict { max-height: 25%; padding: 0 1; margin-bottom: 1; }
        #body #menu { height: auto; max-height: 50%; }
        LongList { height: 1fr; }
    }
    """

    def __init__(
        self, table: FigureTable, owned: Sequence[Entry], keep: Callable[[Sequence[Entry]], object]
    ) -> None:
        super().__init__()
        self.title = f"Import · {one_line(Path(table.source).name)}"
        self._table, self._owned, self._keep = table, owned, keep
        self._mapping = guess_mapping(table)
        self._rows = LongList(self._line).add_class("ruled", "-cursor-with-focus")
        self._ticked: set[str] = set()  # the texts of the suggestions that are accepted
        self._changes: list[str] = []  # they are listed above the table's rows
        self._read()

    def _read(self) -> None:
        self._import = read_entries(self._table, self._mapping)
        self._offers = suggestions(self._import.entries, built_in_rules().factions)
        # What went wrong comes first, where it is seen without scrolling.
        self._outcomes = sorted(self._import.outcomes, key=lambda outcome: not outcome.unread)

    def _entries(self, every_suggestion: bool = False) -> Sequence[Entry]:
        chosen = [offer for offer in self._offers if every_suggestion or offer.text in self._ticked]
        return accepted(self._import.entries, chosen)

    def body(self) -> ComposeResult:
        yield Words(id="verdict")
        yield self.menu
        yield self._rows
        yield self.about

    def show(self, cursor: int | None = None) -> None:
        found = self._import
        verdict = styled("" if found.warnings else "✓ Every row was understood.", GOOD)
        if found.unread:
            verdict = styled(f"! {counted(len(found.unread), 'row')} could not be read.", BAD)
        elif not found.entries:
            verdict = styled("! No row names a figure.", BAD)
        warnings = (styled(f"! {text}", WARNING) for text in found.warnings)
        if self._owned:
            self._changes = _changes(self._owned, merged(self._owned, self._entries()))
        if self._changes:
            verdict += f" It changes {counted(len(self._changes), 'figure')} that you own: see ~."
        self.write("verdict", joined("\n", (verdict, *warnings)))
        self._rows.count = len(self._changes) + len(self._outcomes)
        super().show(cursor)

    def items(self) -> Sequence[MenuItem]:
        if count := len(merged((), self._import.entries)):
            about = "No figure, cost or copy is taken away. Importing twice changes nothing."
        else:
            about = "Choose the column that holds the names, or go back and try another file."
        label = styled(f"Import {counted(count, 'figure')}", ACCENT)
        items = [MenuItem(self._done, label, barred=not count, about=about)]
        if len(self._offers) > 1:
            label = Content("Import them, and accept every suggestion")
            items.append(
                MenuItem(partial(self._done, every_suggestion=True), label, about=SUGGESTED)
            )
        return [*items, *map(self._offer_item, self._offers), *self._columns()]

    def _offer_item(self, offer: Suggestion) -> MenuItem:
        box = styled("[x]", GOOD) if offer.text in self._ticked else styled("[ ]", ACCENT)
        tick = partial(self._ticked.symmetric_difference_update, {offer.text})
        label = box + f" {cut_short(offer.text, 150)}"
        return MenuItem(tick, label, about=f"{offer.reason}\nEnter accepts this, or declines it.")

    def _columns(self) -> Iterator[MenuItem]:
        for at, heading in enumerate(self._table.headings):
            cells = (one_line(row.cells[at]) for row in self._table.rows)
            if held := ", ".join([text for text in dict.fromkeys(cells) if text][:SAMPLES]):
                field = FIELDS.get(self._mapping.fields[at] or "")
                yield MenuItem(
                    partial(self._pick_field, at),
                    f"Column “{one_line(heading)}”",
                    (
                        styled(f"→ {field or 'ignored'}", GOOD if field else MUTED),
                        styled(held, MUTED),
                    ),
                    about=f"{cut_short(held, 70)}\nEnter changes what this column is taken for.",
                )

    def _line(self, at: int, width: int) -> Content:
        if at < len(self._changes):
            return styled(cut_short(f"~ {self._changes[at]}", width), WARNING)
        outcome = self._outcomes[at - len(self._changes)]
        if outcome.unread:  # its cure is a second sentence, which shows when the cursor is on it
            mark, style, brief = "!", BAD, outcome.why.partition(". ")[0]
        elif outcome.entries:
            mark, style, brief = "✓", "", _taken_for(outcome)
        else:
            mark, style, brief = "·", MUTED, outcome.why
        return styled(cut_short(f"{mark} {outcome.row.place:<8} {brief}", width), style)

    def explain(self) -> None:
        at = self._rows.cursor
        if not self._rows.has_focus:
            super().explain()
        elif at < len(self._changes):
            self.about.update(self._changes[at])
        else:
            outcome = self._outcomes[at - len(self._changes)]
            self.about.update(f"{_taken_for(outcome)}\n{one_line(outcome.row.text)}")

    on_long_list_highlighted = on_descendant_focus = explain

    def _pick_field(self, column: int) -> None:
        def hold(field: str) -> None:
            self._mapping = self._mapping.with_field(column, field or None)
            self._read()

        items = [Item(f, FIELDS.get(f, "Ignore it"), note=HOLDS.get(f, "")) for f in ("", *FIELDS)]
        cursor = ["", *FIELDS].index(self._mapping.fields[column] or "")
        title = f"What does “{one_line(self._table.headings[column])}” hold?"
        self.ask(Pick(title, items, cursor=cursor), hold)

    def _done(self, every_suggestion: bool = False) -> None:
        self._keep(self._entries(every_suggestion))
        self.dismiss()


def _taken_for(outcome: Outcome) -> str:
    return "; ".join(map(describe, outcome.entries)) or outcome.why
