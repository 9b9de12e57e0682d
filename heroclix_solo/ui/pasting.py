"""A terminal without bracketed paste sends a paste as keys, whose Tabs and Enters would act."""

import asyncio

from textual import events
from textual.message import Message

Input = events.Key | events.Paste
# A paste's next key is awaited for this many seconds. A lone key must not feel slow, but a paste
# that is under way may falter on a busy machine.
FIRST_WAIT, LATER_WAIT, LEAST_WAIT = 0.015, 0.12, 0.004
SHORTEST_LINE = 3  # characters
BREAKS = ("tab", "enter", "ctrl+j")


async def as_pasted(first: Input, waiting: asyncio.Queue[Input]) -> Input:
    """Return `first` and the keys behind it as one paste if they spell a list, or else `first`."""
    rest: list[Input] = []
    while _character(first):
        deadline = rest[-1].time + LATER_WAIT if rest else first.time + FIRST_WAIT
        now = Message().time  # a new message reads the clock by which keys are timed
        await asyncio.sleep(max(LEAST_WAIT, deadline - now))
        if waiting.empty():
            break
        rest += [waiting.get_nowait() for _ in range(waiting.qsize())]
    typed = [_character(event) for event in (first, *rest)]
    text = "".join(typed)
    pasted = all(typed) and _is_list_or_table(text)
    for event in rest:
        if not pasted:
            waiting.put_nowait(event)
        waiting.task_done()
    return events.Paste(text) if pasted else first


def _character(event: Input) -> str:
    if isinstance(event, events.Key) and (event.is_printable or event.key in BREAKS):
        return event.character or ""
    return ""


def _is_list_or_table(text: str) -> bool:
    """Someone who types fast tabs between fields or boxes, but not once in every line."""
    lines = [line for line in text.splitlines() if len(line.strip()) >= SHORTEST_LINE]
    tabbed = sum("\t" in line for line in lines)
    return len(lines) > 1 and (not tabbed or tabbed > max(1, len(lines) // 2))
