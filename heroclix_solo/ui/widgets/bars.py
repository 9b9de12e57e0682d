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
        self._shown: object = None

    def compose(self) -> ComposeResult:
        keys = [key for key in super().compose() if isinstance(key, FooterKey)]
        # The keys of the widget in focus come first, then the screen's in their order.
        own = [each.action for each in self.screen.BINDINGS if isinstance(each, Binding)] + ["help"]
        keys.sort(key=lambda key: own.index(key.action) if key.action in own else -1)
        while (
            len(keys) > 1
            and sum(len(k.key_display + k.description) + 3 for k in keys) > self.app.size.width
        ):
            del keys[-2]
        yield from keys

    def bindings_changed(self, screen: Screen[object]) -> None:
        """Composing again is the dearest part of a key, and most keys leave the bar as it was."""
        active = screen.active_bindings.values()
        shown = (
            self.app.size.width,
            [(each.binding, each.enabled) for each in active if each.binding.show],
        )
        if shown != self._shown:
            self._shown = shown
            super().bindings_changed(screen)

    def on_resize(self) -> None:
        self.bindings_changed(self.screen)
