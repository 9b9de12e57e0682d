"""The sheet that says why: the dice, the rule, and whose rule it is."""

from collections.abc import Iterable

from textual.binding import Binding

from heroclix_solo.chronicle.narrator import Why
from heroclix_solo.ui.dialogs.dialog import Dialog
from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.text import joined, styled


class WhySheet(Dialog[None]):
    BINDINGS = [Binding("enter,space", "dismiss", "Close")]
    DEFAULT_CSS = "WhySheet #frame #lead { margin: 0; }"

    def on_mount(self) -> None:
        self.frame.can_focus = True
        self.frame.focus()


def why_sheet(whys: Iterable[Why]) -> WhySheet:
    paragraphs = (
        joined(
            "\n", [styled(why.what.expandtabs(4), "bold"), *why.lines, styled(why.source, MUTED)]
        )
        for why in whys
    )
    return WhySheet("Why", joined("\n\n", paragraphs) or "Nothing has happened yet.")
