"""Choosing the lines of a chapter to show: by search, by filter, and by what is folded."""

from collections.abc import Callable, Sequence

from heroclix_solo.chronicle.story.passages import HEADINGS, Passage
from heroclix_solo.engine.records import record
from heroclix_solo.engine.text import matcher


@record
class Query:
    """A line must meet every part. A team or a place brings its battles whole."""

    text: str = ""
    team: str = ""
    place: str = ""  # A location's id, or the key of a mission.
    figures: frozenset[str] = frozenset()  # The ids that one figure has had.
    kind: str = ""

    @property
    def picks_lines(self) -> bool:
        """The query looks for single lines, so it opens the battles and turns that hold them."""
        return bool(self.text.strip() or self.figures or self.kind not in ("", "battles"))

    @property
    def narrows(self) -> bool:
        return bool(self.picks_lines or self.team or self.place or self.kind)


def _matching(lines: Sequence[Passage], query: Query) -> Sequence[Passage]:
    if query.text.strip():
        matches = matcher(query.text)
        lines = [line for line in lines if matches(line.words)]
    if query.team:
        # A note that stands outside any battle is part of every team's story.
        lines = [
            line
            for line in lines
            if _concerns(line, query.team) or (line.note and not line.setting)
        ]
    if query.place:
        lines = [line for line in lines if _concerns(line, query.place)]
    if query.figures:
        lines = [line for line in lines if not query.figures.isdisjoint(line.about)]
    if query.kind == "battles":
        return [line for line in lines if line.battle or "battles" in line.about]
    return [line for line in lines if query.kind in line.about] if query.kind else lines


def _concerns(line: Passage, subject: str) -> bool:
    return subject in line.setting or subject == line.team or subject in line.about


def shown(
    lines: Sequence[Passage],
    query: Query,
    routine: bool = False,
    is_open: Callable[[Passage], bool] = lambda _: True,
) -> tuple[list[Passage], int]:
    """Returns the lines to show, each under its headings, and how many of them match.

    Notes show through whatever is folded, so that the player's own words are never out of sight.
    """
    found = _matching(lines, query)
    if not (routine or query.picks_lines):
        found = [line for line in found if not line.routine]
    kept: dict[Passage, None] = {}  # This is a set that keeps its order.
    for line in found:
        if line.parent and line.parent not in kept:
            kept.update(dict.fromkeys(line.headings))
        kept[line] = None
    if query.picks_lines:
        return list(kept), len(found)
    hidden: set[Passage] = set()  # These are the headings whose lines are out of sight.
    visible = []
    for line in kept:
        folded = line.parent in hidden
        if line.role in HEADINGS and (folded or not is_open(line)):
            hidden.add(line)
        if not folded or line.note:
            visible.append(line)
    return visible, len(found)
