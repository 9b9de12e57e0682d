"""Dialogs in which something is chosen."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from heroclix_solo.engine.text import matcher
from heroclix_solo.ui.dialogs.dialog import Dialog
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item

T = TypeVar("T")
SEARCH_FROM = 10  # items
Action = Callable[[], object]


def run(action: Action) -> None:
    """Carry out the answer of a dialog whose choices are actions."""
    action()


class ListDialog(Dialog[T]):
    """While a line is typed in, the keys that move go to the list under it."""

    BINDINGS = [
        Binding("up", "list('cursor_up')"),
        Binding("down", "list('cursor_down')"),
        Binding("pageup", "list('page_up')"),
        Binding("pagedown", "list('page_down')"),
    ]
    KEYS = "enter Choose · esc Close"
    DEFAULT_CSS = "ListDialog #frame { width: 78; Input { margin-bottom: 1; } }"

    choices: ChoiceList[Any]
    hint = ""  # It stands in the empty line. With no hint, there is no line.
    line = getters.query_one(Input)

    def body(self) -> ComposeResult:
        if self.hint:
            yield Input(placeholder=self.hint, compact=True)
        yield self.choices

    async def action_list(self, action: str) -> None:
        await self.choices.run_action(action)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.choices.action_select()


class Pick(ListDialog[T]):
    """It answers with an item's value. Typing narrows a long list, unless its items have keys."""

    BINDINGS = [
        Binding("home", "list('first')", priority=True),
        Binding("end", "list('last')", priority=True),
    ]

    def __init__(
        self,
        title: str,
        items: Sequence[Item[T]],
        text: str = "",
        *,
        titles: Sequence[str] = (),
        cursor: int = 0,
        search: bool | None = None,
    ) -> None:
        super().__init__(title, text)
        if search is None:
            search = len(items) >= SEARCH_FROM and not items[0].key
        self.hint = f"Type to search all {len(items):,}" if search else ""
        self._items, self._titles = items, titles
        self.choices = ChoiceList(items, titles, cursor)

    def on_resize(self) -> None:
        """The list scrolls, and what is above it stays."""
        room = self.size.height - 2 - self.choices.virtual_region.y  # the frame takes two rows
        self.choices.styles.max_height = max(2, room)

    def on_input_changed(self, event: Input.Changed) -> None:
        fits = matcher(event.value)
        items = [i for i in self._items if fits(" ".join(map(str, (i.label, *i.cells, i.note))))]
        self.choices.show(items, 0, self._titles)

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        self.answer(lambda: event.value)
