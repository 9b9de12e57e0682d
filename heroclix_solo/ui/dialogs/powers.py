"""The tick list of a figure's powers."""

from textual.binding import Binding
from textual.widgets import Input

from heroclix_solo.engine.powers import POWERS, known_powers, names_of, read_powers
from heroclix_solo.engine.text import matcher
from heroclix_solo.ui.dialogs.pick import ListDialog
from heroclix_solo.ui.theme import ACCENT, GOOD, MUTED
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.text import styled

# Leadership is left out, since a figure has a mark of its own for that.
_BY_WEIGHT = sorted(
    (key for key in POWERS if key != "leadership"), key=lambda key: -POWERS[key].weight
)
_USUAL = [*_BY_WEIGHT[:17], "willpower"]


class TickPowers(ListDialog[tuple[str, ...]]):
    """It lists the powers that matter most, and typing finds any other. Closing keeps the ticks."""

    BINDINGS = [Binding("escape", "done")]
    KEYS = "enter Tick · esc Done"
    DEFAULT_CSS = "TickPowers ChoiceList { height: 19; }"
    hint = "Type to find any power"

    def __init__(self, name: str, powers: tuple[str, ...]) -> None:
        super().__init__(f"Which powers does {name} start with?")
        self._ticked = powers
        self._listed = [key for key in _BY_WEIGHT if key in _USUAL or key in powers]
        self.choices = ChoiceList(self._short_list(), cursor=1)

    def _item(self, key: str) -> Item[str | None]:
        box = styled("[x] ", GOOD) if key in self._ticked else styled("[ ] ", ACCENT)
        return Item(key, box + POWERS[key].name, [styled(POWERS[key].habit, MUTED)])

    def _short_list(self) -> list[Item[str | None]]:
        done = styled(f"Done: {names_of(self._ticked) or 'no powers'}", ACCENT)
        return [Item(None, done), *map(self._item, self._listed)]

    def on_input_changed(self, event: Input.Changed) -> None:
        if not event.value:
            self.choices.show(self._short_list(), cursor=0)
            return
        fits, named = matcher(event.value), read_powers(event.value)[0]  # as "tk" names one
        found = [key for key in _BY_WEIGHT if key in named or fits(POWERS[key].name)]
        self.choices.show(list(map(self._item, found)), cursor=0)

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        if event.value is None:
            self.action_done()
            return
        self._ticked = known_powers({*self._ticked} ^ {event.value})
        if event.value not in self._listed:
            self._listed.insert(0, event.value)
        self.line.clear()
        self.choices.show(self._short_list())

    def action_done(self) -> None:
        self.answer(lambda: self._ticked)
