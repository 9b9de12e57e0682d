"""What Continue says of a saved game."""

from pathlib import Path

from heroclix_solo.chronicle.narrator import Narrator
from heroclix_solo.engine.records import record
from heroclix_solo.engine.text import one_line
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.reading import read_save

LINES = 2


@record
class Recap:
    note: str = ""  # the latest
    lines: tuple[str, ...] = ()  # the last turn or two, oldest first


def recap(path: Path) -> Recap:
    """It takes no lock and changes nothing. A save that cannot be read has nothing to say."""
    try:
        history = read_save(path).history
    except BadFile:
        return Recap()
    notes = [note for note in history.notes.values() if note.text]
    history.notes.clear()  # or they would be among the lines too
    lines = Narrator(history).catch_up()[-LINES:]
    return Recap(one_line(notes[-1].text) if notes else "", tuple(lines))
