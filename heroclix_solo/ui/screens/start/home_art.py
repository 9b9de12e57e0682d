"""The home screen's picture: the muster deck, a turned card and the dice."""

from collections.abc import Sequence

from textual.content import Content

from heroclix_solo.ui.theme import ACCENT, MUTED, side_style
from heroclix_solo.ui.widgets.fitted import Fitted

SMALL = """\
╭────────╮╮╮ ╭──────────────╮ ╭───────╮
│░░░░░░░░│││ │ Rookie    24 │ │ ●   ● │
│░░░░░░░░│││ │              │ │   ●   │
│░░░░░░░░│││ │              │ │ ●   ● │
│░░░░░░░░│││ │   KINGPIN    │ ╰───────╯
│░░ ★ ░░░│││ │              │ ╭───────╮
│░░░░░░░░│││ │              │ │ ●     │
│░░░░░░░░│││ │              │ │   ●   │
│░░░░░░░░│││ │ ★ Leadership │ │     ● │
╰────────╯╯╯ ╰──────────────╯ ╰───────╯"""

LARGE = """\
╭─────────────────╮╮╮   ╭────────────────────────────────╮
│░░░░░░░░░░░░░░░░░│││   │ Rookie                      24 │
│░░░░░░░░░░░░░░░░░│││   │                                │
│░░░░░░░░░░░░░░░░░│││   │                                │
│░░░░░░░░░░░░░░░░░│││   │   ▄ ▄ ▄ ▄  ▄  ▄▄▄ ▄▄  ▄ ▄  ▄   │
│░░░░░░░░░░░░░░░░░│││   │   █▄▀ █ █▀▄█ █ ▄▄ █▄▀ █ █▀▄█   │
│░░░░░░░ ★ ░░░░░░░│││   │   █ █ █ █  █ ▀▄▄▀ █   █ █  █   │
│░░░░░░░░░░░░░░░░░│││   │                                │
│░░░░░░░░░░░░░░░░░│││   │                                │
│░░░░░░░░░░░░░░░░░│││   │                                │
│░░░░░░░░░░░░░░░░░│││   │          ★ Leadership          │
╰─────────────────╯╯╯   ╰────────────────────────────────╯
    ╭───────╮ ╭───────╮
    │ ●   ● │ │ ●     │  Order 6 · UNRESTRICTED OPERATIONS
    │   ●   │ │   ●   │  higher die 5, +1 Leadership
    │ ●   ● │ │     ● │
    ╰───────╯ ╰───────╯"""

# What each part of a line looks like, and its style. A later one paints over an earlier.
STYLES = {
    ".+": side_style("s2"),
    r"^\S.*?(╮╮╮|│││|╯╯╯)": side_style("s1"),  # the deck
    r"^ .+|[╭│╰][─● ]{7}[╮│╯]$|★ Leadership": ACCENT,  # the dice, and the card's star
    "●": "$foreground",
    "Rookie|higher die.*": f"not bold {MUTED}",
}


class HomeArt(Fitted):
    def lines(self, width: int, height: int) -> Sequence[Content]:
        picture = Content(LARGE if height > LARGE.count("\n") else SMALL)
        for pattern, style in STYLES.items():
            picture = picture.highlight_regex(f"(?m){pattern}", style=style)
        return picture.split()
