"""The app's lines, in the heaviest type that fits."""

from textual.content import Content

from heroclix_solo.engine.battle import plans
from heroclix_solo.engine.battle.lines import Line, lines
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.ui.theme import BAD, WARNING, side_style
from heroclix_solo.ui.widgets.letters import BLOCK, big_rows
from heroclix_solo.ui.widgets.rows import beside
from heroclix_solo.ui.widgets.text import hanging, styled

LEAST_SENTENCE = 44  # cells that block letters must leave for a line's sentence
PUSH, BRIEF_PUSH = "Push if need be.", "May push."
GAP = 3  # cells between a verb, its target and its sentence


def line_rows(battle: Battle, width: int, room: int) -> list[Content]:
    """Draw the lines in block letters, or else in bold, and spaced out if the room allows."""
    found, paragraphs = lines(battle), []
    if BLOCK * len(found) <= room:
        paragraphs = _in_block_letters(battle, found, width)
    paragraphs = paragraphs or _in_bold(battle, found, width)
    is_spaced = sum(len(paragraph) + 1 for paragraph in paragraphs) <= room
    gap = [Content()] if is_spaced else []
    return [row for paragraph in paragraphs for row in (*gap, *paragraph)]


def _in_bold(battle: Battle, found: list[Line], width: int) -> list[list[Content]]:
    """Leave to push is put briefly, on every line alike, if it would spill over a row's end."""
    longest = max((len(line.name) for line in found), default=0)
    heads = [
        styled(f" {number} {line.name:{longest}} ", f"reverse {_style(battle, line)}") + " "
        for number, line in enumerate(found, 1)
    ]
    sentences = [plans.words(battle, line) for line in found]
    if any(
        head.cell_length + len(text) > width for head, text in zip(heads, sentences, strict=True)
    ):
        sentences = [text.replace(PUSH, BRIEF_PUSH) for text in sentences]
    return [hanging(head, _bold(text), width) for head, text in zip(heads, sentences, strict=True)]


def _style(battle: Battle, line: Line) -> str:
    """A line that stops a win is an alarm, and the others wear their force's colour."""
    return BAD if line.name == "STOP" else side_style(battle.current.force)


def _bold(sentence: str) -> Content:
    return styled(sentence, "bold").highlight_regex(f"({PUSH}|{BRIEF_PUSH})$", style=WARNING)


def _in_block_letters(battle: Battle, found: list[Line], width: int) -> list[list[Content]]:
    """Set each verb in block letters, with its target if that fits, and then its sentence.

    It returns nothing if the terminal is too narrow for that.
    """
    most, headings = width - LEAST_SENTENCE - GAP, []
    for number, line in enumerate(found, 1):
        verb = big_rows(f"{number} {line.name}", most, BLOCK)
        if not verb:
            return []
        heading = [styled(row, _style(battle, line)) for row in verb]
        if target := big_rows(plans.short_target(battle, line), most - len(verb[0]) - GAP, BLOCK):
            heading = [
                left + " " * GAP + right for left, right in zip(heading, target, strict=True)
            ]
        headings.append(heading)

    left, paragraphs = max((each[0].cell_length for each in headings), default=0) + GAP, []
    for line, heading in zip(found, headings, strict=True):
        words = _bold(plans.words(battle, line).replace(f" {PUSH}", f"\n{PUSH}")).wrap(width - left)
        if len(words) > BLOCK:
            return []
        if len(words) < BLOCK:  # The letters start half way down their first row.
            words.insert(0, Content())
        paragraphs.append(beside((heading, left), (words, width - left)))
    return paragraphs
