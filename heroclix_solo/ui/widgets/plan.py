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
    longest, paragraphs = max((len(line.name) for line in found), default=0), []
    for number, line in enumerate(found, 1):
        head = styled(f" {number} {line.name:{longest}} ", f"reverse {_style(battle, line)}") + " "
        paragraphs.append(hanging(head, _sentence(battle, line, width - head.cell_length), width))
    return paragraphs


def _style(battle: Battle, line: Line) -> str:
    """A line that stops a win is an alarm, and the others wear their force's colour."""
    return BAD if line.name == "STOP" else side_style(battle.current.force)


def _sentence(battle: Battle, line: Line, width: int) -> Content:
    """Leave to push stands out, and is put briefly if it would spill over the end of the row."""
    words = plans.words(battle, line)
    if len(words) > width:
        words = words.replace(PUSH, BRIEF_PUSH)
    return styled(words, "bold").highlight_regex(f"({PUSH}|{BRIEF_PUSH})$", style=WARNING)


def _in_block_letters(battle: Battle, found: list[Line], width: int) -> list[list[Content]]:
    """Set each verb in block letters, with its target if that fits, and then its sentence.

    It returns nothing if the terminal is too narrow for that.
    """
    most = width - LEAST_SENTENCE - GAP
    verbs = [big_rows(f"{number} {line.name}", most, BLOCK) for number, line in enumerate(found, 1)]
    if not found or not all(verbs):
        return []
    verb_width = max(len(verb[0]) for verb in verbs) + GAP
    targets = [
        big_rows(plans.short_target(battle, line), most - verb_width, BLOCK) for line in found
    ]
    target_width = max((len(target[0]) + GAP for target in targets if target), default=0)
    rest, paragraphs = width - verb_width - target_width, []
    for line, verb, target in zip(found, verbs, targets, strict=True):
        words = _sentence(battle, line, rest).wrap(rest)
        if len(words) > BLOCK:
            return []
        if len(words) < BLOCK:  # The letters start half way down their first row.
            words.insert(0, Content())
        paragraph = beside(
            ([styled(row, _style(battle, line)) for row in verb], verb_width),
            ([styled(row, "bold") for row in target], target_width),
            (words, rest),
        )
        paragraphs.append(paragraph)
    return paragraphs
