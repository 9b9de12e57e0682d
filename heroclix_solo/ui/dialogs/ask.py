"""Dialogs in which something is typed. `read` makes the answer of it, or raises a `Problem`."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, TextArea

from heroclix_solo.ui.dialogs.dialog import Dialog

T = TypeVar("T")


class Ask(Dialog[T]):
    """One line."""

    def __init__(self, title: str, read: Callable[[str], T], text: str = "", value: str = ""):
        super().__init__(title, text, "enter OK · esc Cancel")
        self._read, self._value = read, value

    def body(self) -> ComposeResult:
        yield Input(self._value, compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.answer(lambda: self._read(event.value))


class Write(Dialog[T]):
    """A longer text, such as a note. Enter keeps it, and a paste keeps its lines."""

    BINDINGS = [
        Binding("enter", "keep", "Keep", priority=True),
        Binding("ctrl+n", "new_line", "New line", priority=True),
    ]
    TAKES_LISTS = True
    DEFAULT_CSS = "Write TextArea { height: 6; }"

    def __init__(self, title: str, read: Callable[[str], T], text: str = "", value: str = ""):
        super().__init__(title, text, "enter OK · ^n New line · esc Cancel")
        self._read, self._area = read, TextArea(value, compact=True)

    def body(self) -> ComposeResult:
        yield self._area

    def on_mount(self) -> None:
        self._area.move_cursor(self._area.document.end)

    def action_keep(self) -> None:
        self.answer(lambda: self._read(self._area.text))

    def action_new_line(self) -> None:
        self._area.insert("\n")
