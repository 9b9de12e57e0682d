"""The log as a document: the whole game, one team's part in it, or one battle."""

from collections.abc import Callable

from heroclix_solo.chronicle import FORMATS
from heroclix_solo.chronicle.exports import data, page, plain
from heroclix_solo.chronicle.exports.report import Report
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.history import History
from heroclix_solo.engine.text import listing

__all__ = ["FORMATS", "export"]

_WRITERS: dict[str, Callable[[Report], str]] = {
    "text": plain.TEXT.write,
    "markdown": plain.MARKDOWN.write,
    "html": page.write,
    "csv": data.write_csv,
    "json": data.write_json,
}


def export(
    history: History,
    format: str,
    team: str | None = None,
    battle: str | None = None,
    full: bool = False,
) -> str:
    """`team` is a name, and `battle` a key such as "3/t1". `full` adds the undone and routine."""
    if format not in FORMATS:
        raise Problem(f"There is no format “{format[:40]}”. Use {listing(FORMATS, 'or')}.")
    return _WRITERS[format](Report(history, team, battle, full))
