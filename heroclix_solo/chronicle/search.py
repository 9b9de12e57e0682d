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
    place: str = ""  # a location's id, or the key of a mission
    figures: frozenset[str] = frozenset()  # the ids that one figure has had
    kind: str = ""

    @property
    def pointed(self) -> bool:
        """It looks for single lines, so it opens the battles and turns that hold them."""
        return bool(self.text.strip() or self.figures or self.kind not in ("", "battles"))

    @property
    def narrows(self) -> bool:
        return bool(self.pointed or self.team or self.place or self.kind)


def matching(lines: Sequence[Passage], query: Query) -> Sequence[Passage]:
    if query.text.strip():
        matches = matcher(query.text)
        lines = [line for line in lines if matches(line.words)]
    for subject in filter(None, (query.team, query.place)):
        lines = [
            line
            for line in lines
            if subject in line.setting
            or subject in line.about
            or (line.note and not line.setting and subject == query.team)
        ]
    if query.figures:
        lines = [line for line in lines if not query.figures.isdisjoint(line.about)]
    if query.kind == "battles":
        return [line for line in lines if line.battle or "battles" in line.about]
    return [line for line in lines if query.kind in line.about] if query.kind else lines


def shown(
    lines: Sequence[Passage],
    query: Query,
    routine: bool = False,
    is_open: Callable[[Passage], bool] = lambda _: True,
) -> tuple[list[Passage], int]:
    """The lines to show, each under its headings, and how many of them match.

    Notes show through whatever is folded, so that the player's own words are never out of sight.
    """
    found = matching(lines, query)
    if not (routine or query.pointed):
        found = [line for line in found if not line.routine]
    kept: dict[Passage, None] = {}
    for line in found:
        if line.parent and line.parent not in kept:
            kept.update(dict.fromkeys(_headings(line)))
        kept[line] = None
    if query.pointed:
        return list(kept), len(found)
    hidden: set[Passage] = set()  # the headings whose lines are out of sight
    visible = []
    for line in kept:
        folded = line.parent in hidden
        if line.role in HEADINGS and (folded or not is_open(line)):
            hidden.add(line)
        if not folded or line.note:
            visible.append(line)
    return visible, len(found)


def _headings(line: Passage) -> list[Passage]:
    return [*_headings(line.parent), line.parent] if line.parent else []
