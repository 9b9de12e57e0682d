"""A save's text: a header that ends in `[start.end]`, then steps that each end in `[step.end]`.

Without the closing line, a step that was cut short could still parse, as `points = 11` for 116.
"""

import re
from collections.abc import Iterable

import tomli_w

from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import Step
from heroclix_solo.engine.kinds import KindName
from heroclix_solo.engine.records import record
from heroclix_solo.files.saves.codec import as_event, as_table, plain
from heroclix_solo.files.saves.upgrades import FORMAT, Table

HEADER_END = re.compile(rb"^[ \t]*\[start\.end\][ \t]*(?:#.*)?\r?$", re.MULTILINE)
STEP_END = re.compile(rb"^[ \t]*\[step\.end\][ \t]*(?:#.*)?\r?$", re.MULTILINE)
STEP_START = re.compile(rb"^[ \t]*\[\[step\]\]", re.MULTILINE)


@record
class Header:
    game: KindName
    title: str
    seed: str
    figures: str = "collection"  # It may also be "practice", or the path of a file of figures.


def _readable(event: Event) -> Table:
    """Return the event's table. One that could not be read back fails here, before it is saved."""
    table = as_table(event)
    as_event(dict(table))
    return table


def step_text(step: Step) -> str:
    table: Table = {"move": step.move, "stands": step.stands}
    if step.back:
        table["back"] = step.back
    events = list(map(_readable, step.events))
    text = tomli_w.dumps({"step": [{**table, "events": events, "end": {}}]})
    # tomli-w does not promise this form, and a step written on one line would spoil the save.
    if not (text.startswith("[[step]]") and text.endswith("[step.end]\n")):
        raise ValueError("the step was not written in a form that can be appended")
    # The leading newline keeps the step whole even after a file that lost its last one.
    return "\n" + text


def save_text(header: Header, start: Event, steps: Iterable[Step]) -> str:
    top = tomli_w.dumps({"format": FORMAT, **plain(header), "start": _readable(start)})
    moves = "".join(map(step_text, steps))
    return f"# A Heroclix Solo save. Each move is appended.\n{top}\n[start.end]\n{moves}"
