"""The game's colours and sizes. Styles name colours as variables, so they follow the theme."""

from textual.color import Color
from textual.dom import DOMNode
from textual.theme import Theme

DARK = Theme(
    "heroclix-dark", primary="#F2C14E", secondary="#56B4E9", accent="#F2C14E", warning="#F2A03D",
    error="#FF7A6B", success="#4FD1A1", foreground="#E9E7E1", background="#12151C",
    surface="#1B202B", panel="#272E3D", dark=True,
    variables={"input-selection-background": "#F2C14E 22%"},
)  # fmt: skip
LIGHT = Theme(
    "heroclix-light", primary="#8A5A00", secondary="#00649E", accent="#8A5A00", warning="#A34E00",
    error="#B3261E", success="#00704F", foreground="#1E2129", background="#FAF7EF",
    surface="#EFEADD", panel="#DFD8C6", dark=False,
)  # fmt: skip

WIDE, TALL = 110, 34  # from this many columns and rows, a screen shows more

MUTED, FAINT, ACCENT = "$muted", "$faint", "bold $primary"
GOOD, BAD, WARNING = "$success", "bold $error", "$warning"
FLASH = "bold $background on $primary"

# After Okabe and Ito's set for colour-blind readers, with darker twins for a light page.
_ON_DARK = ("#56B4E9", "#F0883E", "#2FC79B", "#DD8FBC", "#F0E442", "#8D8DFF", "#FF6B5E", "#C4C4C4")
_ON_LIGHT = ("#0068A8", "#B85200", "#007A58", "#A83D7C", "#756B00", "#4B45C6", "#B3261E", "#555555")
# With 16 colours, blends would run together, so each side takes one of the terminal's own.
_BRIGHT = ("#55FFFF", "#FF5555", "#55FF55", "#FF55FF", "#FFFF55", "#00AAAA", "#AA5500", "#AA00AA")
_DEEP = ("#0000AA", "#AA0000", "#00AA00", "#AA00AA", "#AA5500", "#00AAAA", "#5555FF", "#FF5555")
# With no colours, each side has a grey: this share of the way from the page to the ink.
_GREYS = (0.55, 0.3, 0.75, 0.42, 0.92, 0.65, 0.36, 0.84)


def colours(theme: Theme, system: str | None = "truecolor", grey: bool = False) -> dict[str, str]:
    """Return our variables for any theme.

    `system` is Rich's name for the colours that the terminal has, and `grey` is for NO_COLOR.
    """
    own = DARK if theme.dark else LIGHT
    # A theme of terminal colours has no values to blend, so ours stand in for it.
    paper, ink, accent = (
        Color.parse((not theme.ansi and getattr(theme, name)) or getattr(own, name))
        for name in ("background", "foreground", "primary")
    )
    few = system in ("standard", "windows")
    found = {
        "muted": paper.blend(ink, 0.74),
        "faint": paper.blend(ink, 0.36),
        "land": paper.blend(ink, 0.33 if few else 0.18),
        "cursor": paper.blend(ink if grey else accent, 0.4 if few else 0.2),
        "footer-background": paper.blend(ink, 0.11),
    }
    sides = _ON_DARK if theme.dark else _ON_LIGHT
    if few:
        sides = _BRIGHT if theme.dark else _DEEP
    for seat, colour in enumerate(map(Color.parse, sides)):
        found[f"side-{seat}"] = ink if grey else colour
        bright = paper.blend(ink, _GREYS[seat]) if grey else colour
        found[f"bright-{seat}"] = bright
        shaded = system == "truecolor" and not grey
        found[f"turf-{seat}"] = paper.blend(colour, 0.45) if shaded else bright
    if grey:  # turned to grey, a colour would be as dull as muted text
        found |= dict.fromkeys(("primary", "success", "error", "warning"), ink)
    return {name: colour.hex for name, colour in found.items()}


def colour_of(side: str | None, kind: str = "side") -> str:
    """Return a force's or a team's colour, by its id. `kind` may be "turf" or "bright"."""
    if side is None:
        return "$foreground" if kind == "side" else "$land"
    return f"${kind}-{_seat(side)}"


def _seat(side: str) -> int:
    """Return which of the eight colours goes with an id such as "s1" or "t3"."""
    return (int(side[1:]) - 1) % 8 if side[1:].isdecimal() else 0


def set_border(box: DOMNode, side: str | None) -> None:
    """Give the box's border the side's colour, or with None a quiet one."""
    box.update_classes({f"-side-{n}": bool(side and n == _seat(side)) for n in range(8)})


def side_style(side: str | None) -> str:
    return f"bold {colour_of(side)}"


def band_style(side: str | None) -> str:
    return f"bold $background on {colour_of(side)}"
