"""What Continue says of a saved game."""

from pathlib import Path

from heroclix_solo.chronicle.narrator import Narrator
from heroclix_solo.engine.text import one_line
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.reading import read_save

LINES = 2


def recap(path: Path) -> tuple[str, list[str]]:
    """Return the latest note and the last lines of the log, without locking or changing the save.

    Both are empty for a save that cannot be read. Opening it will say what is wrong.
    """
    try:
        history = read_save(path).history
    except BadFile:
        return "", []
    notes = [note.text for note in history.notes.values() if note.text]
    history.notes.clear()  # Otherwise they would be among the lines too.
    latest_note = one_line(notes[-1]) if notes else ""
    return latest_note, Narrator(history).catch_up()[-LINES:]
