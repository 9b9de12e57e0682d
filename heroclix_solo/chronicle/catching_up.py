"""What happened last, for a game that is opened after a break."""

from heroclix_solo.chronicle.phrases import stop
from heroclix_solo.chronicle.search import Query, shown
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.story.lines import Line
from heroclix_solo.engine.history import History
from heroclix_solo.engine.text import one_line

MOST = 5
LONGEST_NOTE = 200


def latest(history: History) -> list[str]:
    """The last round in summary, and then the latest of this one. Oldest first."""
    story = Story(history)
    last = len(story) - 1
    chapters = range(max(0, last - (MOST if story.quick else 0)), last + 1)
    lines = [line for number in chapters for line in story.chapter(number)]
    told, _ = shown(lines, Query(), is_open=lambda line: line.role == "round")
    told = [line for line in told if line.role != "round"]
    if last and not story.quick:
        told = [story.chapter(last - 1)[0], *told[1 - MOST :]]
    return list(map(_brief, told[-MOST:]))


def _brief(line: Line) -> str:
    if line.note:
        text = one_line(line.text)
        return f"Your note: {text[:LONGEST_NOTE]}{'…' * (len(text) > LONGEST_NOTE)}"
    if line.role == "turn":
        return stop(f"{line.text}: {line.detail}" if line.detail else line.text)
    return (
        line.text if line.role in ("line", "group") else f"{stop(line.text)} {line.detail}".strip()
    )
