"""A screen on which forces are pasted, typed and corrected, each in a box of its own."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.widgets import Button

from heroclix_solo.engine.battle.setup import FEWEST_FORCES, MOST_FORCES
from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.lists.team_list import read_list
from heroclix_solo.files.text_file import tidy
from heroclix_solo.game.figures import owned_figures
from heroclix_solo.ui.commands import BACK, key
from heroclix_solo.ui.dialogs.pick import Action
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.screens.start import editing
from heroclix_solo.ui.screens.start.force_box import ForceBox
from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.text import styled

BOX_HEIGHT = 7  # If there are fewer lines than this for each box, only the current one is open.


class ForcesScreen(Page):
    """A subclass gives `summary`, and `finish` for when the player presses the button."""

    AUTO_FOCUS = "ListArea"
    BINDINGS = [
        key("ctrl+o", "menu", "Load", "Fill the box, or keep its force"),
        key("ctrl+r", "correct", "Correct", "Correct a figure, or name the force"),
        key(
            "ctrl+l",
            "line",
            "Line is…",
            "Take the line for a figure, equipment, sideline or remark",
        ),
        key("ctrl+t", "options", "Options", "Scenario, opponent, allies and rules"),
        key("ctrl+n", "add", "Add", "Add a force"),
        *BACK,
        key("ctrl+s", "start", "", "Start the battle"),
        key("up", "app.focus_previous"),
    ]
    MANUAL_PAGE, SUB_TITLE = "lists", "one list in each box · Tab moves on"
    TAKES_LISTS = True
    BUTTON, FOCUSED_BUTTON = "^s Start", "▸ Enter starts the battle"
    DEFAULT_CSS = """
    ForcesScreen {
        #start { height: auto; }
        #start Button { min-width: 0; color: $primary; background: $footer-background; }
        #start Button:focus { color: $background; background: $primary; text-style: bold; }
        #summary { width: 1fr; padding-left: 1; }
    }
    """

    def __init__(self, lists: Sequence[str]) -> None:
        super().__init__()
        self.notices: list[str] = []  # shown as the screen opens
        self._owned = owned_figures(self.folder, self.notices)
        self.boxes = [ForceBox(self._owned, text) for text in lists]
        self._box = self.boxes[0]  # the last one that the player was in
        self._button = Button(compact=True, action="screen.start")
        self._summary = Words(id="summary")

    def summary(self) -> str:
        """Say what the lists would give, or raise a `Problem` if they cannot be used yet."""
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Vertical(*self.boxes, id="forces")
        yield Horizontal(self._button, self._summary, id="start")

    def on_mount(self) -> None:
        self.warn(self.notices)

    def filled_boxes(self) -> list[ForceBox]:
        boxes = [box for box in self.boxes if not box.blank]
        if len(boxes) < FEWEST_FORCES:
            raise Problem("A battle takes two lists or more, each in a box of its own.")
        return boxes

    def show(self) -> None:
        # The title, the button and the keys take a line each.
        roomy = self.size.height - 3 >= BOX_HEIGHT * len(self.boxes)
        for number, box in enumerate(self.boxes, 1):
            box.number = number
            box.set_class(not roomy and box is not self._box, "-shut")
            box.heading.refresh()
        self._button.label = self.FOCUSED_BUTTON if self._button.has_focus else self.BUTTON
        self._button.refresh(layout=True)
        try:
            self._summary.update(self.summary())
        except Problem as problem:
            already_shown = str(problem) == self.title_bar.notice
            self._summary.update(styled("" if already_shown else str(problem), MUTED))

    on_resize = on_screen_resume = show

    def _go_to(self, box: ForceBox | None) -> None:
        """Put the cursor in a box or, given none, on the button."""
        self._box = box or self._box
        self.set_focus(box.area if box else self._button)

    def _first_blank(self) -> ForceBox | None:
        return next((box for box in self.boxes if box.blank), None)

    def _move_on(self) -> None:
        self._go_to(self._first_blank())

    def on_descendant_focus(self) -> None:
        self._box = next((box for box in self.boxes if box.area is self.focused), self._box)
        self.show()

    def on_text_area_changed(self) -> None:
        if self.title_bar.bad:
            self.say("")
        self.show()

    async def on_paste(self, event: events.Paste) -> None:
        """A whole list in an empty box moves on, and one pasted after the last adds a force."""
        text = tidy(event.text)
        if self.focused is self._button and not text.strip():
            return
        with self.problems_shown():
            pasted = read_list(text, self._owned, "The pasted text")
            is_whole_list = len(pasted.entries) > 1 or "\n" in text.strip()
            if self.focused is self._button:
                self._go_to(self._first_blank() or await self.add_box())
            area, was_blank = self._box.area, self._box.blank
            area.move_cursor(area.replace(text, *area.selection).end_location)
            if was_blank and is_whole_list:
                area.move_cursor((0, 0))
                self._move_on()

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        self._go_to(event.choices.query_ancestor(ForceBox))
        if event.value:
            editing.correct(self, self._box, *event.value)

    def action_go_to(self, number: int) -> None:
        self._go_to(self.boxes[number - 1])

    async def add_box(self) -> ForceBox:
        if len(self.boxes) >= MOST_FORCES:
            raise Problem("A battle takes eight forces at most.")
        box = ForceBox(self._owned)
        self.boxes.append(box)
        await self.query_one("#forces").mount(box)
        return box

    async def action_add(self) -> None:
        with self.problems_shown():
            self._go_to(await self.add_box())

    def action_menu(self) -> None:
        box, must_stay = self._box, len(self.boxes) <= FEWEST_FORCES

        def remove() -> None:
            if must_stay:
                box.write("")
                self._go_to(box)
            else:
                self.boxes.remove(box)
                self._go_to(self.boxes[min(box.number, len(self.boxes)) - 1])
                box.remove()

        verb = "empty this box" if must_stay else "remove this force"
        ask_first = partial(self._confirm_losing, [box], verb, remove)
        editing.open_menu(self, box, self._move_on, Item(ask_first, verb.capitalize(), key="r"))

    def action_correct(self) -> None:
        with self.problems_shown():
            editing.pick_correction(self, self._box)

    def action_line(self) -> None:
        """Read the cursor's line another way or, from the button, the first line with a warning."""
        doubts = [(box, line) for box in self.boxes for line in box.reading.lines if line.warning]
        if self.focused is self._button and doubts:
            box, line = doubts[0]
            self._go_to(box)
            box.area.move_cursor((line.number - 1, 0))
        with self.problems_shown():
            editing.take_line_otherwise(self, self._box)

    def action_start(self) -> None:
        with self.problems_shown():
            self.finish()
        self.show()

    def action_back(self) -> None:
        self._confirm_losing(self.boxes, "leave", self.dismiss)

    def _confirm_losing(self, boxes: Sequence[ForceBox], verb: str, then: Action) -> None:
        """Call `then`, but ask first if anything has been typed in the boxes."""
        if all(box.blank or box.area.text == box.given for box in boxes):
            then()
        else:
            text = "What you typed would be lost. Ctrl+O can keep a force for another day."
            self.confirm(f"{verb.capitalize()}?", text, verb, then)
