"""Running the story's lines together as prose."""

from collections.abc import Iterator, Sequence

from heroclix_solo.chronicle.story.passages import Passage

LONGEST = 10  # lines, outside a turn
_ALONE = ("round", "battle", "group", "note")
# A line of these kinds opens a paragraph, unless the paragraph is on its topic already.
_TOPICS = {
    "force_beaten": "end",
    "battle_ended": "end",
    "battle_settled": "end",
    "result_rolled": "spoils",
    "team_disbanded": "fall",
    "campaign_ended": "fall",
    "staff_chosen": "staff",
    "team_named": "founding",
}


def paragraphs(lines: Sequence[Passage]) -> Iterator[tuple[Passage | None, list[Passage]]]:
    """Each with the line before it. A heading or a note stands alone, and a turn is one."""
    before: Passage | None = None
    run: list[Passage] = []
    for line in lines:
        if run and not _continues(run, line):
            yield before, run
            before, run = run[-1], []
        run.append(line)
    if run:
        yield before, run


def _continues(run: list[Passage], line: Passage) -> bool:
    last = run[-1]
    if last.role in _ALONE or line.role in (*_ALONE, "turn"):
        return False
    if (last.battle, last.turn) != (line.battle, line.turn):
        return False
    on_topic = _TOPICS.get(line.kind) in (None, _TOPICS.get(run[0].kind))
    return bool(line.turn) or (len(run) < LONGEST and on_topic)
