"""Filling a force's box, correcting how it was read, and keeping the force."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.engine.text import LONGEST_NAME, counted, one_line, valid_name
from heroclix_solo.files import kept_forces as kept
from heroclix_solo.files.lists import editing
from heroclix_solo.files.lists.reading import Line, describe, points_of
from heroclix_solo.files.lists.team_list import read_list_file, write_list
from heroclix_solo.files.memory import recall
from heroclix_solo.files.tables.reading import workbook_or_text
from heroclix_solo.game import figures
from heroclix_solo.ui.dialogs.ask import Ask
from heroclix_solo.ui.dialogs.choose_file import ChooseFile
from heroclix_solo.ui.dialogs.figure_form import FigureForm
from heroclix_solo.ui.dialogs.pick import Action, Confirm, Pick, run
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.screens.library.collection import figure_items
from heroclix_solo.ui.screens.start.force_box import ForceBox
from heroclix_solo.ui.widgets.choice_list import Item

AFRESH = "The list was written afresh to make that change. Ctrl+Z in its box takes it back."


def known_forces(folder: Path) -> list[Roster]:
    """Those that fought lately, and then those that are kept."""
    return list(dict.fromkeys([*recall(folder).recent, *kept.kept_forces(folder)]))


def force_items(forces: Iterable[Roster], then: Callable[[Roster], None]) -> list[Item[Action]]:
    return [
        Item(
            partial(then, force),
            force.name,
            (
                counted(force.extras + points_of(force.entries), "point"),
                ", ".join(entry.name for entry in force.entries),
            ),
        )
        for force in forces
    ]


class BoxEditor:
    """The dialogs of one box. `filled` is called once a whole list has been put in it."""

    def __init__(self, page: Page, box: ForceBox, filled: Callable[[], object]) -> None:
        self._page, self._box, self._filled = page, box, filled

    def open_menu(self, remove: Item[Action]) -> None:
        folder = self._page.folder
        known, forces = known_forces(folder), kept.kept_forces(folder)
        pick = partial(self._pick, "Recent and kept forces", known, self._fill_with)
        forget = partial(self._pick, "Forget a kept force", forces, self._forget)
        latest = known[0].name if known else "there is none yet"
        items: list[Item[Action]] = [
            Item(pick, "Pick a recent or kept force", (), latest, not known, "p"),
            Item(self._choose_file, "Load a file", note="a list or a table", key="f"),
            Item(self._open_collection, "Add figures from the collection", key="c"),
            Item(self._keep, "Keep this force", barred=not self._box.reading.entries, key="k"),
            Item(forget, "Forget a kept force", barred=not forces, key="g"),
            remove,
        ]
        problems = " ".join(kept.unreadable_forces(folder)[:1])
        self._page.ask(Pick(self._box.called, items, problems, cursor=0 if known else 1), run)

    def _pick(self, title: str, forces: Sequence[Roster], then: Callable[[Roster], None]) -> None:
        self._page.ask(Pick(title, force_items(forces, then)), run)

    def _fill_with(self, force: Roster) -> None:
        self._fill(write_list(force))

    def _fill(self, text: str, file_name: str = "") -> None:
        if not self._box.blank:
            self._page.say("Ctrl+Z in the box brings back the list that was there.")
        self._box.write(text)
        self._box.area.move_cursor((0, 0))
        self._box.file_name = file_name
        self._filled()

    def _choose_file(self) -> None:
        def read(path: Path) -> tuple[str, str]:
            reading, content = read_list_file(path, self._box.owned), workbook_or_text(path, [])
            text = content if isinstance(content, str) else write_list(reading.roster(""))
            return text, one_line(path.stem)

        dialog = ChooseFile("Load a team list", read, "A text file or a spreadsheet.")
        self._page.ask(dialog, lambda found: self._fill(*found))

    def _forget(self, force: Roster) -> None:
        text = f"Forget {force.name}? Games that it fights in do not change."
        dialog = Confirm("Forget a force", text, "forget it")
        self._page.ask(dialog, lambda _: kept.forget_force(self._page.folder, force.name))

    def _keep(self) -> None:
        page = self._page

        def keep(name: str) -> None:
            kept.keep_force(page.folder, self._box.reading.roster(name))
            page.say(f"{name} is kept. Ctrl+O picks it again, on any day.")

        def named(name: str) -> None:
            if any(f.name.casefold() == name.casefold() for f in kept.kept_forces(page.folder)):
                text = f"A force called {name} is already kept."
                page.ask(Confirm("Replace it?", text, "replace it"), lambda _: keep(name))
            else:
                keep(name)

        page.ask(Ask("Keep this force", valid_name, "Under what name?", self._box.called), named)

    def _open_collection(self) -> None:
        source = figures.default_source(self._page.folder)
        owned = figures.read_figures(source, self._page.folder, [])
        offers = dict.fromkeys(
            Entry(e.name, () if cost is None else (cost,), e.rank, 1, e.leadership, role=e.role)
            for e in owned
            for cost in e.costs or [None]
        )
        text = figures.PRACTICE_NOTE if source == figures.PRACTICE else ""
        self._pick_figure(figure_items(offers), 0, text)

    def _pick_figure(self, items: Sequence[Item[Entry]], cursor: int, text: str) -> None:
        """It opens again after each pick, until Esc."""
        box = self._box

        def add(entry: Entry) -> None:
            self._rewrite(editing.with_figure(box.area.text, box.reading, entry, box.owned))
            so_far = f"{counted(box.reading.cards, 'figure')}, {box.reading.known_points:,} points"
            at = [item.value for item in items].index(entry)
            self._pick_figure(items, at, f"Added {entry.name}: {so_far}. Esc when done.")

        self._page.ask(Pick(f"Add to {box.called}", items, text, cursor=cursor, search=True), add)

    def pick_correction(self) -> None:
        """It starts at the line that the cursor is on."""
        box = self._box
        if box.blank:
            raise Problem("There is nothing to correct yet. Paste or type a list first.")
        items: list[Item[Action]] = [Item(self._rename, "The force's name", note=box.called)]
        cursor = 0
        for line in box.reading.lines:
            if line is box.line and line.entries:
                cursor = len(items)
            note = {"sideline": "sideline", "unread": "not read"}.get(line.kind, "")
            for entry in [None] if line.kind == "unread" else line.entries:
                label = describe(entry) if entry else one_line(line.text)
                items.append(Item(partial(self.correct, line, entry), label, note=note))
        self._page.ask(Pick(f"Correct {box.called}", items, cursor=cursor, search=True), run)

    def correct(self, line: Line, old: Entry | None) -> None:
        """One of the line's figures. A line that gave none can be made into one."""
        box = self._box

        def change(new: Entry) -> None:
            if new != old:
                text = editing.corrected(box.area.text, box.reading, line, old, new, box.owned)
                self._rewrite(text)

        if line.kind == "title":
            self._rename()
        elif old or line.kind == "unread":
            start = old or Entry(one_line(line.text)[:LONGEST_NAME])
            self._page.ask(FigureForm(f"Correct line {line.number}", start, brief=True), change)

    def _rename(self) -> None:
        box = self._box

        def rename(name: str) -> None:
            self._rewrite(editing.with_title(box.area.text, box.reading, name, box.owned))

        self._page.ask(Ask("The force's name", valid_name, value=box.called), rename)

    def take_line_otherwise(self) -> None:
        """As a figure, equipment, the sideline or a remark, in turn."""
        box, line = self._box, self._box.line
        if line is None:
            raise Problem("Put the cursor on the line that is to be read another way.")
        use = editing.next_use(line)
        box.write(editing.taken_as(box.area.text, line, use, box.owned))
        self._page.say(f"Line {line.number}: {use}. Ctrl+L again changes it.")

    def _rewrite(self, text: str) -> None:
        self._box.roster()  # refuses a list that is past a limit, whose reading is empty
        gone = {ln.text for ln in self._box.reading.lines} - set(map(str.strip, text.split("\n")))
        self._box.write(text)
        if len(gone) > 1:
            self._page.say(AFRESH)
