"""The frame that every dialog has."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from heroclix_solo.engine.errors import Problem
from heroclix_solo.ui.widgets.containers import LaidOutOnce, VerticalScroll

T = TypeVar("T")


class Dialog(ModalScreen[T | None], LaidOutOnce[T | None]):
    """It is a titled frame around `body`, with some text above and its keys on the border."""

    ALLOW_SELECT = False
    BINDINGS = [Binding("escape", "dismiss", "Close")]
    KEYS = "esc Close"
    DEFAULT_CSS = """
    Dialog {
        align: center middle;

        #frame {
            width: 72;
            max-width: 100%;
            height: auto;
            max-height: 100%;
            padding: 0 1;
            background: $surface;
            border: round $primary;
            border-title-style: bold;
            border-subtitle-color: $muted;
        }
        #lead { margin-bottom: 1; }
        #error { display: none; margin-top: 1; color: $error; text-style: bold; }
    }
    """

    def __init__(self, title: str, text: str | Content = "") -> None:
        super().__init__()
        self.frame = VerticalScroll(id="frame", can_focus=False)
        self.frame.border_title, self.frame.border_subtitle = Content(title), Content(self.KEYS)
        self._text = text

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        with self.frame:
            if self._text:
                yield Static(self._text, id="lead", markup=False)
            yield from self.body()
            yield Static(id="error", markup=False)

    def show_error(self, text: str) -> None:
        error = self.query_one("#error", Static)
        error.update(text)
        error.display = bool(text)

    @contextmanager
    def problems_shown(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.show_error(problem.told())

    def answer(self, read: Callable[[], T]) -> None:
        """Close with what `read` gives. If it raises a `Problem`, show that and stay open."""
        if self.is_active:  # it is not if a second click was already on its way
            with self.problems_shown():
                self.dismiss(read())
