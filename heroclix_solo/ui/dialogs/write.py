"""The dialog in which a longer text is typed."""

from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import TextArea

from heroclix_solo.ui.dialogs.ask import Ask

T = TypeVar("T")


class Write(Ask[T]):
    """It asks for a longer text, such as a note or a list. A paste keeps its lines."""

    BINDINGS = [
        Binding("enter", "keep", "Keep", priority=True),
        Binding("ctrl+n", "new_line", "New line", priority=True),
    ]
    KEYS = "enter OK · ^n New line · esc Cancel"
    TAKES_LISTS = True
    DEFAULT_CSS = "Write TextArea { height: auto; min-height: 6; max-height: 12; }"

    def body(self) -> ComposeResult:
        self._area = TextArea(self._value, compact=True)
        yield self._area

    def on_mount(self) -> None:
        self._area.move_cursor(self._area.document.end)

    def action_keep(self) -> None:
        self.answer(lambda: self._read(self._area.text))

    def action_new_line(self) -> None:
        self._area.insert("\n")
