"""The line at the top of every screen, and the keys along the bottom."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from textual.binding import ActiveBinding, Binding
from textual.content import Content
from textual.reactive import reactive
from textual.screen import Screen

from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.text import clickable, details, ends, joined, styled

LEAST_TITLE = 14  # cells that the status must leave for the title


class TitleBar(Fitted):
    """It shows a title and a status, or else a notice, which covers as many lines as it needs."""

    DEFAULT_CSS = """
    TitleBar { dock: top; layer: notice; height: 1; background: $footer-background; }
    """

    title: reactive[str | None] = reactive("")
    sub_title: reactive[str | None] = reactive("")
    notice = reactive("")
    bad = reactive(False)  # the notice is a refusal

    def watch_notice(self) -> None:
        """Most notices take one row, as the title does, and so cause no layout."""
        self.styles.height = self.height_at(self.app.size.width) if self.notice else 1

    def on_resize(self) -> None:
        self.watch_notice()

    def lines(self, width: int, height: int) -> Sequence[Content]:
        room = width - 2
        if self.notice:
            style = f"bold $background on {'$error' if self.bad else '$primary'}"
            lines = Content(self.notice).wrap(room)
            return [line.pad_left(1).truncate(width, pad=True).stylize(style) for line in lines]
        fits = self.sub_title and len(self.sub_title) < room - LEAST_TITLE
        status = f"  {self.sub_title}" if fits else ""
        title = details(self.title or "", room - len(status))
        return [ends(styled(title, "bold"), styled(status, MUTED), room).pad_left(1)]


@cache
def _places(screen: type[Screen[Any]]) -> dict[Binding, int]:
    """Return the place of each of a screen's own keys."""
    bindings = dict.fromkeys(Binding.make_bindings(screen.BINDINGS))
    return {binding: place for place, binding in enumerate(bindings)}


def keys_in_order(screen: Screen[Any]) -> list[ActiveBinding]:
    """Return one key for each action that is open.

    The keys of the widget in focus come first, then the screen's own, then those it inherits.
    """
    own = _places(type(screen))

    def rank(key: ActiveBinding) -> int:
        if key.node is not screen:
            return -1
        return own.get(key.binding, len(own))

    by_action: dict[str, ActiveBinding] = {}
    for key in sorted(screen.active_bindings.values(), key=rank):
        if key.binding.description or key.binding.tooltip:
            by_action.setdefault(key.binding.action, key)
    return list(by_action.values())


class KeyBar(Fitted):
    """It stands in for Textual's `Footer`, which would cut off the last key, Help."""

    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; background: $footer-background; }"

    shown: reactive[list[Binding]] = reactive([])  # it is painted only when they change

    def on_mount(self) -> None:
        """The keys are read at once, so that they are painted together with the screen."""
        updated = self.screen.bindings_updated_signal
        updated.subscribe(self, lambda _: self._read_keys(), immediate=True)
        self._read_keys()

    def _read_keys(self) -> None:
        self.shown = [key.binding for key in keys_in_order(self.screen) if key.binding.show]

    def lines(self, width: int, height: int) -> Sequence[Content]:
        shown = sorted(self.shown, key=lambda binding: binding.action == "help")
        labels = [self._label(binding) for binding in shown]
        while len(labels) > 1 and joined("", labels).cell_length > width:
            del labels[-2]
        return [joined("", labels)]

    def _label(self, binding: Binding) -> Content:
        key = styled(f" {self.app.get_key_display(binding)} ", "bold $footer-key-foreground")
        return clickable(key + f"{binding.description} ", f"app.simulate_key({binding.key!r})")
