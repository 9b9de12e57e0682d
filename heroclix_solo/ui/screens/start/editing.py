"""The dialogs of a force's box: filling it, keeping its force, and correcting how it was read."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import LONGEST_NAME, counted, one_line, valid_name
from heroclix_solo.files.kept_forces import forget_force, keep_force, kept_forces
from heroclix_solo.files.lists import editing
from heroclix_solo.files.lists.reading import Line, describe, points_of
from heroclix_solo.files.lists.team_list import read_list_file, write_list
from heroclix_solo.files.memory import recall
from heroclix_solo.files.tables.reading import workbook_or_text
from heroclix_solo.game import figures
from heroclix_solo.ui.dialogs.ask import Ask
from heroclix_solo.ui.dialogs.choose_file import ChooseFile
from heroclix_solo.ui.dialogs.figure_form import FigureForm
from heroclix_solo.ui.dialogs.pick import Action, Pick, run
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.screens.library.collection import figure_items
from heroclix_solo.ui.screens.start.force_box import ForceBox
from heroclix_solo.ui.widgets.choice_list import Item

REWRITTEN = "The list was written afresh to make that change. Ctrl+Z in its box takes it back."


def open_menu(page: Page, box: ForceBox, filled: Action, remove: Item[Action]) -> None:
    """Offer the ways to fill the box. `filled` is called once a whole list has been put in it."""
    problems: list[str] = []
    kept = kept_forces(page.folder, problems)
    known = list(dict.fromkeys([*recall(page.folder).recent, *kept]))

    def fill(text: str, file_name: str = "") -> None:
        if not box.blank:
            page.say("Ctrl+Z in the box brings back the list that was there.")
        box.write(text)
        box.area.move_cursor((0, 0))
        box.file_name = file_name
        filled()

    def read(path: Path) -> tuple[str, str]:
        """Return the file's list and its name. A spreadsheet is written out as a list."""
        warnings: list[str] = []
        roster = read_list_file(path, box.owned).roster("")
        content = workbook_or_text(path, warnings)
        page.warn(warnings)
        text = content if isinstance(content, str) else write_list(roster)
        return text, one_line(path.stem)

    def choose_file() -> None:
        dialog = ChooseFile("Load a team list", read, "A text file or a spreadsheet.")
        page.ask(dialog, lambda found: fill(*found))

    def pick() -> None:
        dialog = _force_picker("Recent and kept forces", known)
        page.ask(dialog, lambda force: fill(write_list(force)))

    def forget() -> None:
        page.ask(_force_picker("Forget a kept force", kept), partial(_forget, page))

    latest = known[0].name if known else "there is none yet"
    items: list[Item[Action]] = [
        Item(pick, "Pick a recent or kept force", note=latest, barred=not known, key="p"),
        Item(choose_file, "Load a file", note="a list or a table", key="f"),
        Item(partial(_add_figures, page, box), "Add figures from the collection", key="c"),
        Item(partial(_keep, page, box), "Keep this force", barred=not box.reading.entries, key="k"),
        Item(forget, "Forget a kept force", barred=not kept, key="g"),
        remove,
    ]
    first_problem = next(iter(problems), "")
    page.ask(Pick(box.called, items, first_problem, cursor=0 if known else 1), run)


def _force_picker(title: str, forces: Sequence[Roster]) -> Pick[Roster]:
    items = []
    for force in forces:
        points = counted(force.extras + points_of(force.entries), "point")
        names = ", ".join(entry.name for entry in force.entries)
        items.append(Item(force, force.name, (points, names)))
    return Pick(title, items)


def _forget(page: Page, force: Roster) -> None:
    text = f"Forget {force.name}? Games that it fights in do not change."
    page.confirm(
        "Forget a force", text, "forget it", partial(forget_force, page.folder, force.name)
    )


def _keep(page: Page, box: ForceBox) -> None:
    def keep(name: str) -> None:
        keep_force(page.folder, box.reading.roster(name))
        page.say(f"{name} is kept. Ctrl+O picks it again, on any day.")

    def named(name: str) -> None:
        if any(force.name.casefold() == name.casefold() for force in kept_forces(page.folder, [])):
            text = f"A force called {name} is already kept."
            page.confirm("Replace it?", text, "replace it", partial(keep, name))
        else:
            keep(name)

    page.ask(Ask("Keep this force", valid_name, "Under what name?", box.called), named)


def _add_figures(page: Page, box: ForceBox) -> None:
    """Offer the collection, with a row for each cost. It opens again after each pick, until Esc."""
    source = figures.default_source(page.folder)
    owned = figures.read_figures(source, page.folder, [])
    items = figure_items(dict.fromkeys(one for entry in owned for one in _one_per_cost(entry)))

    def offer(text: str, cursor: int = 0) -> None:
        page.ask(Pick(f"Add to {box.called}", items, text, cursor=cursor, search=True), add)

    def add(entry: Entry) -> None:
        _rewrite(page, box, editing.with_figure, entry)
        so_far = f"{counted(box.reading.cards, 'figure')}, {box.reading.known_points:,} points"
        row = [item.value for item in items].index(entry)
        offer(f"Added {entry.name}: {so_far}. Esc when done.", row)

    offer(figures.PRACTICE_NOTE if source == figures.PRACTICE else "")


def _one_per_cost(entry: Entry) -> list[Entry]:
    """Return one copy of the figure at each of its costs, with only what a team list needs."""
    single = Entry(
        entry.name,
        rank=entry.rank,
        leadership=entry.leadership,
        role=entry.role,
        late_leadership=entry.late_leadership,
        powers=entry.powers,
    )
    return [evolve(single, costs=(cost,)) for cost in entry.costs] or [single]


def pick_correction(page: Page, box: ForceBox) -> None:
    """Offer the force's name and each of its figures, starting at the cursor's line."""
    if box.blank:
        raise Problem("There is nothing to correct yet. Paste or type a list first.")
    items: list[Item[Action]] = [
        Item(partial(_rename, page, box), "The force's name", note=box.called)
    ]
    cursor = 0
    for line in box.reading.lines:
        if line is box.line and line.entries:
            cursor = len(items)
        edit = partial(correct, page, box, line)
        if line.kind == "unread":
            items.append(Item(partial(edit, None), one_line(line.text), note="not read"))
        else:
            note = "sideline" if line.kind == "sideline" else ""
            items += (Item(partial(edit, each), describe(each), note=note) for each in line.entries)
    page.ask(Pick(f"Correct {box.called}", items, cursor=cursor, search=True), run)


def correct(page: Page, box: ForceBox, line: Line, old: Entry | None) -> None:
    """Open a form for one of a line's figures. A line that was not read can be made into one."""

    def change(new: Entry) -> None:
        if new != old:
            _rewrite(page, box, editing.corrected, line, old, new)

    if line.kind == "title":
        _rename(page, box)
    elif old or line.kind == "unread":
        start = old or Entry(one_line(line.text)[:LONGEST_NAME])
        page.ask(FigureForm(f"Correct line {line.number}", start, brief=True), change)


def _rename(page: Page, box: ForceBox) -> None:
    dialog = Ask("The force's name", valid_name, value=box.called)
    page.ask(dialog, partial(_rewrite, page, box, editing.with_title))


def take_line_otherwise(page: Page, box: ForceBox) -> None:
    """Take the cursor's line for a figure, equipment, the sideline or a remark, each in turn."""
    line = box.line
    if line is None:
        raise Problem("Put the cursor on the line that is to be read another way.")
    use = editing.next_use(line)
    box.write(editing.taken_as(box.area.text, line, use, box.owned))
    page.say(f"Line {line.number}: {use}. Ctrl+L again changes it.")


def _rewrite(page: Page, box: ForceBox, edit: Callable[..., str], *changes: object) -> None:
    """Change the list by one of the functions of files/lists/editing.py."""
    box.roster()  # This refuses a list that is past a limit, whose reading is empty.
    text = edit(box.area.text, box.reading, *changes, box.owned)
    changed = {line.text for line in box.reading.lines} - set(map(str.strip, text.split("\n")))
    box.write(text)
    if len(changed) > 1:  # The edit could not be made within one line.
        page.say(REWRITTEN)
