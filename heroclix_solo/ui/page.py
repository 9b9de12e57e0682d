"""What every full screen shares: its bars, its page of the manual, and telling of problems."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar, cast

from textual import events
from textual.app import App, ComposeResult
from textual.containers import ScrollableContainer
from textual.content import Content
from textual.reactive import Reactive
from textual.screen import Screen

from heroclix_solo.engine.errors import Problem
from heroclix_solo.ui.commands import (
    EVERYWHERE,
)
from heroclix_solo.ui.dialogs.pick import Action, Pick, run
from heroclix_solo.ui.theme import TALL, WIDE
from heroclix_solo.ui.widgets.bars import KeyBar, TitleBar, keys_in_order
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.containers import Backdrop, LaidOutOnce, Vertical, Window
from heroclix_solo.ui.widgets.fitted import Words

T = TypeVar("T")


def warn(app: App[Any], warnings: Iterable[str]) -> None:
    """Show each warning over the title for a while, where it outlasts keys and screens."""
    for warning in warnings:
        app.notify(warning, severity="warning", timeout=15, markup=False)


class HasSaves(Protocol):
    folder: Path


class Page(LaidOutOnce[None], Backdrop):
    """A subclass composes `body`. Its `title` and `sub_title` are the ends of the title bar."""

    ALLOW_SELECT = False
    BINDINGS = EVERYWHERE
    MANUAL_PAGE: ClassVar[str] = ""

    # A screen's own titles would repaint all of it whenever they changed.
    title: Reactive[str | None] = Reactive(None, repaint=False)
    sub_title: Reactive[str | None] = Reactive(None, repaint=False)

    def __init__(self) -> None:
        super().__init__()
        self.title_bar = TitleBar()
        self.last_notice = ""  # what the title bar said when the latest key came

    @property
    def folder(self) -> Path:
        return cast(HasSaves, self.app).folder

    @property
    def tall(self) -> bool:
        return self.app.size.height >= TALL

    @property
    def wide(self) -> bool:
        return self.app.size.width >= WIDE

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def fit_classes(self) -> None:
        """Set the classes for the terminal's size, so that `show` and the styles can use them."""
        tall, wide = self.tall, self.wide
        self.update_classes({"-tall": tall, "-short": not tall, "-wide": wide, "-narrow": not wide})

    def on_resize(self) -> None:
        self.fit_classes()

    def compose(self) -> ComposeResult:
        self.fit_classes()
        yield self.title_bar.data_bind(Page.title, Page.sub_title)
        with Window(id="window", can_focus=False), Vertical(id="body"):
            yield from self.body()
        yield KeyBar()

    def write(self, id: str, text: Content | str) -> None:
        """Put text in the page's `Words` of this id. With no text, they take no room."""
        words = self.get_widget_by_id(id, Words)
        words.update(text)
        words.display = bool(text)

    def say(self, notice: str, bad: bool = False) -> None:
        """Show a notice in place of the title, until the next key."""
        self.title_bar.notice, self.title_bar.bad = notice, bad

    def warn(self, warnings: Iterable[str]) -> None:
        warn(self.app, warnings)

    def on_key(self, event: events.Key) -> None:
        self.last_notice, self.title_bar.notice = self.title_bar.notice, ""

    @contextmanager
    def problems_shown(self, name: str = "") -> Iterator[None]:
        """Show a `Problem` as a notice. It calls a file by `name`, or else by its bare name."""
        try:
            yield
        except Problem as problem:
            self.say(problem.told(name), bad=True)

    def ask(self, dialog: Screen[T | None], then: Callable[[T], object]) -> None:
        """Open the dialog, and act on its answer unless it was cancelled."""

        def answered(answer: T | None) -> None:
            if answer is not None:
                with self.problems_shown():
                    then(answer)

        self.app.push_screen(dialog, answered)

    def confirm(self, title: str, text: str, verb: str, then: Action) -> None:
        """Ask before acting. Enter alone changes nothing, since the cursor starts on No."""
        items = [
            Item[Action](lambda: None, "No, go back", key="n"),
            Item(then, f"Yes, {verb}", key="y"),
        ]
        self.ask(Pick(title, items, text), run)

    def commands(self) -> Iterator[Item[Action]]:
        """Yield all that can be done on this page, each with its key or its present setting."""
        for node, binding, *_ in keys_in_order(self):
            if binding.tooltip:
                action = partial(self.app.run_action, binding.action, node)
                yield Item(action, binding.tooltip, note=self.app.get_key_display(binding))
        yield Item(partial(self.run_action, "app.switch_theme"), "Switch the theme: dark or light")

    def action_commands(self) -> None:
        self.ask(Pick("Commands", list(self.commands()), search=True), self.call_later)

    def manual_page(self) -> str:
        return self.MANUAL_PAGE

    async def action_help(self) -> None:
        await self.run_action(f"app.manual({self.manual_page()!r})")

    def action_pan(self, x: int, y: int) -> None:
        """Scroll whatever is too large for its place: the whole page, or a long text on it."""
        # A list is left alone, since Enter would choose a row that had gone out of sight.
        for part in self.query(ScrollableContainer).exclude("ChoiceList"):
            part.scroll_relative(x, y, animate=False)
