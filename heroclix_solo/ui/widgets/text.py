"""Fitting text to a width, so that what is left can still be understood."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rich.cells import cell_len, set_cell_size
from textual.content import Content, Span
from textual.style import Style

from heroclix_solo.engine.text import one_line
from heroclix_solo.ui.theme import FAINT, MUTED

LONG_TITLE = 28  # letters
MOST_INITIALS = 2  # with more, a name is harder to know than with its end cut off


styled = Content.styled  # text in one style, never read as markup


def joined(separator: str, parts: Iterable[Content | str | None]) -> Content:
    """Join the parts that are not empty."""
    kept = [part for part in parts if part]
    if len(kept) == 1 and isinstance(kept[0], Content):
        return kept[0]
    return Content(separator).join(kept)


def clickable(text: Content, action: str) -> Content:
    """Return the text, marked so that a click on it runs the action."""
    return text.stylize(Style.from_meta({"@click": action}))


def bare(name: str) -> str:
    """Return a name without a leading "The" or "Team", or of a long title the part in quotes."""
    if len(name) > LONG_TITLE and (quoted := re.search(r'["“]([^"”]{3,})["”]', name)):
        name = quoted[1]
    first, _, rest = name.partition(" ")
    return rest if first.casefold() in ("the", "team") and rest[:2].isalpha() else name


def forms(name: str) -> list[str]:
    """Return the ways to write a name, longest first.

    For example: "Team Commissioner Gordon", "Commissioner Gordon", "C. Gordon".
    """
    words, tail = _parts(bare(name))
    found = [name, bare(name)]
    if len(words) > 1 and words[-2].endswith(("'s", "s'")):  # "Zemo's Gang" is known by "Zemo's"
        return [*found, " ".join(words[:-1]) + tail]
    if "of" in words[1:-1]:  # "Guardians of the Galaxy" is known by "Guardians"
        return [*found, " ".join(words[: words.index("of", 1)]) + tail]
    # The last word of the name itself stays whole, whatever follows it in brackets.
    first_words = " ".join(words).partition("(")[0].split()[:-1]
    long = [at for at, word in enumerate(first_words) if len(word) > 2 and not word.islower()]
    for at in long[:MOST_INITIALS]:
        words[at] = f"{words[at][0]}."
        found.append(" ".join(words) + tail)
    return found


def initials(name: str) -> str:
    """Shorten a name as players do a set's: "WoV" for Wheels of Vengeance, "NOT" for Notorious."""
    if " " not in name:
        return name[:3].upper() if len(name) > 4 else name
    return re.sub(r"(?<=[\w'])[a-z]+|\W", "", name)


def shortened(name: str, width: int) -> str:
    """Return the longest form of a name that fits. If none does, cut it, but keep its number."""
    if whole := next((form for form in forms(name) if cell_len(form) <= width), ""):
        return whole
    words, tail = _parts(bare(name))
    room = width - cell_len(tail) - 1
    if room < 3:
        return cut_short(name, width)
    return f"{set_cell_size(' '.join(words), room).rstrip()}…{tail}"


def _parts(name: str) -> tuple[list[str], str]:
    """Split a name into its words, and the numbers and marks that follow them."""
    words, tail = name.split(), ""
    while len(words) > 1 and (len(words[-1]) == 1 or re.fullmatch(r"\d+|\(.*\)", words[-1])):
        tail = f" {words.pop()}{tail}"
    return words, tail


def cut_short(text: str, width: int) -> str:
    """Cut the text between words, unless that would lose most of it."""
    if cell_len(text) <= width:
        return text
    start = set_cell_size(text, max(0, width - 1))
    words = start.rpartition(" · " if " · " in start else " ")[0].rstrip(",;· ")
    return (words if 3 * len(words) >= width else start) + "…"


def details(text: str, width: int) -> str:
    """Of the details in "a · b · c", keep those that fit whole."""
    kept = ""
    for detail in text.split(" · "):
        longer = f"{kept} · {detail}" if kept else detail
        kept = longer if cell_len(longer) <= width else kept
    return kept or cut_short(text, width)


def reworded(old: Content, text: str) -> Content:
    """Return other words, in the style that the old ones began with."""
    if text == old.plain:
        return old
    return Content(text, [Span(0, len(text), span.style) for span in old.spans if not span.start])


def ends(left: Content, right: Content, width: int) -> Content:
    """Return a line with one part at each end. The left one is cut if they do not fit."""
    return left.truncate(max(0, width - right.cell_length), ellipsis=True, pad=True) + right


def centred(text: str, width: int, fill: str = " ") -> str:
    """Centre the text, counting a wide letter as two cells."""
    return text.center(width - cell_len(text) + len(text), fill)


def rule(title: str, width: int, style: str = MUTED) -> Content:
    """Return a horizontal line with a title near its left end."""
    line = Content.assemble(("─ ", FAINT), (title, style), (" " + "─" * width, FAINT))
    return line.truncate(width)


def hanging(head: Content, text: Content, width: int) -> list[Content]:
    """Wrap the text to the right of its head."""
    if head.cell_length + text.cell_length <= width and text.plain.isprintable():
        return [head + text]  # Most text fits on one line, and wrapping is slow.
    indent = Content.blank(head.cell_length)
    first, *rest = text.wrap(max(1, width - head.cell_length)) or [text]
    return [head + first, *(indent + line for line in rest)]


def short_path(path: Path, width: int = 200) -> str:
    """Return the path with ~ for the home folder, and its start cut off if it is too long."""
    path = path.absolute()
    with suppress(ValueError, RuntimeError):  # it is not in a home folder
        path = "~" / path.relative_to(Path.home())
    text = one_line(str(path))
    while len(text) > 2 and cell_len(text) > width:
        text = "…" + text[2:]
    return text
