"""The line at the top of every screen, and the keys along the bottom."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.reactive import reactive
from textual.screen import Screen
from textual.widgets import Footer
from textual.widgets._footer import FooterKey

from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.text import details, ends, styled


class TitleBar(Fitted):
    """A notice takes its place, and covers as many lines as it needs."""

    DEFAULT_CSS = """
    TitleBar {
        dock: top;
        layer: notice;
        padding: 0 1;
        background: $footer-background;
        &.-notice { background: $primary; color: $background; text-style: bold; }
        &.-notice.-bad { background: $error; }
    }
    """

    title: reactive[str | None] = reactive("")
    sub_title: reactive[str | None] = reactive("")
    notice = reactive("", layout=True, toggle_class="-notice")

    def lines(self, width: int, height: int) -> Sequence[Content]:
        if self.notice:
            return Content(self.notice).wrap(width)
        status = (
            f"  {self.sub_title}" if self.sub_title and len(self.sub_title) < width - 14 else ""
        )
        title = details(self.title or "", width - len(status))
        return [ends(styled(title, "bold"), styled(status, MUTED), width)]


class KeyBar(Footer):
    """Help always shows. The keys before it give way whole, from the right."""

    def __init__(self) -> None:
        super().__init__(show_command_palette=False)
        self._shown: list[Binding] = []

    def _fitting(self) -> list[Binding]:
        """The keys of the widget in focus come first, then the screen's in their order."""
        active = (each.binding for each in self.screen.active_bindings.values())
        keys = list({key.action: key for key in reversed([*active]) if key.show}.values())[::-1]
        own = [each.action for each in self.screen.BINDINGS if isinstance(each, Binding)] + ["help"]
        keys.sort(key=lambda key: own.index(key.action) if key.action in own else -1)
        widths = [len(self.app.get_key_display(key) + key.description) + 3 for key in keys]
        while len(keys) > 1 and sum(widths) > self.app.size.width:
            del keys[-2], widths[-2]
        return keys

    def compose(self) -> ComposeResult:
        if self.screen.is_active:  # so that a screen's first picture has its keys
            self._shown = self._fitting()
        for key in self._shown:
            shown = FooterKey(key.key, self.app.get_key_display(key), key.description, key.action)
            shown.set_reactive(FooterKey.compact, False)
            yield shown

    def bindings_changed(self, screen: Screen[object]) -> None:
        """Composing again is the dearest part of a key, and most keys leave the bar as it was."""
        if screen.is_active and (keys := self._fitting()) != self._shown:
            self._shown = keys
            self.call_after_refresh(self.recompose)

    def on_resize(self) -> None:
        self.bindings_changed(self.screen)
