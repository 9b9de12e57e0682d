"""A page that is a list of things to do or to change."""

from collections.abc import Sequence
from typing import ClassVar

from attrs import define, evolve
from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.ui.commands import (
    BACK,
)
from heroclix_solo.ui.dialogs.pick import Action
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.containers import Vertical
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.letters import BigText
from heroclix_solo.ui.widgets.text import styled


@define
class MenuItem(Item[Action]):
    about: str = ""  # shown while the cursor is on it


def setting_item(label: Content | str, value: str, change: Action, about: str) -> MenuItem:
    return MenuItem(change, label, [styled(value, "bold")], about=about)


class MenuPage(Page):
    """A subclass gives its `items`, which are asked for again after anything is chosen."""

    AUTO_FOCUS = "#menu"
    BINDINGS = BACK
    DEFAULT_CSS = """
    MenuPage {
        #menu { height: 1fr; max-height: 100%; }
        &.-tall #body > #menu { margin-top: 1; }
        #about { height: auto; min-height: 3; max-height: 6; padding: 0 1; }
    }
    """
    COLUMNS: ClassVar[Sequence[str]] = ()
    EXPLAINS_ALL: ClassVar[bool] = False  # a wide terminal says what every item is for

    def __init__(self) -> None:
        super().__init__()
        self.menu = ChoiceList[Action](id="menu")
        self.about = Words(id="about", classes="ruled")

    def items(self) -> Sequence[MenuItem]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield self.menu
        yield self.about

    def show(self, cursor: int | None = None) -> None:
        items = self.items()
        if self.EXPLAINS_ALL and self.wide:
            items = [
                evolve(item, cells=[*item.cells, styled(item.about, MUTED)]) if item.cells else item
                for item in items
            ]
        self.menu.show(items, cursor, self.COLUMNS)
        self.explain()

    def explain(self) -> None:
        """Say what the item at the cursor is for."""
        item = self.menu.current
        self.about.update(item.about if isinstance(item, MenuItem) else "")

    def on_screen_resume(self) -> None:
        self.show()

    def on_resize(self) -> None:
        if self.EXPLAINS_ALL:
            self.call_later(self.show)

    def on_option_list_option_highlighted(self) -> None:
        self.explain()

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        if self.is_active:  # a second click may already have been on its way
            self.say("")
            with self.problems_shown():
                event.value()
        if self.is_active:
            self.show()

    def action_back(self) -> None:
        self.dismiss()


class Empty(Vertical):
    """It covers a page that has nothing to show, and says what to do about that."""

    DEFAULT_CSS = """
    Empty {
        dock: top;
        height: 100%;
        background: $background;
        align: center middle;
        BigText { width: 76; height: 5; color: $muted; }
        Words#advice { width: 76; margin-top: 1; padding: 0 6; text-align: center; }
    }
    """

    def __init__(self, title: str = "", advice: str = "") -> None:
        self._title, self._advice = BigText(), Words(id="advice")
        super().__init__(self._title, self._advice)
        self.show(title, advice)

    def show(self, title: str, advice: str = "") -> None:
        """Cover the page, or with an empty title uncover it."""
        self.display, self._title.text = bool(title), title
        self._advice.update(advice)
