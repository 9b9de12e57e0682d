"""The sheet that says why: the dice, the rule, and whose rule it is."""

from collections.abc import Iterable

from heroclix_solo.chronicle.narrator import Why
from heroclix_solo.ui.dialogs.dialog import Sheet
from heroclix_solo.ui.theme import MUTED
from heroclix_solo.ui.widgets.text import joined, styled


def why_sheet(whys: Iterable[Why]) -> Sheet:
    # Events that are told as one line often follow from one rule.
    once: dict[str, Why] = {}
    for why in whys:
        once.setdefault(why.lines[0] if why.lines else why.what, why)
    paragraphs = (
        joined(
            "\n", [styled(why.what.expandtabs(4), "bold"), *why.lines, styled(why.source, MUTED)]
        )
        for why in once.values()
    )
    return Sheet("Why", joined("\n\n", paragraphs) or "Nothing has happened yet.")
