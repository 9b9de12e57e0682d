"""What Continue says of a saved game."""

from pathlib import Path

from heroclix_solo.chronicle.narrator import Narrator
from heroclix_solo.chronicle.situation import coming_back, is_mid_war
from heroclix_solo.engine.text import one_line
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves.reading import read_save

LINES = 2


def recap(path: Path) -> tuple[str, list[str]]:
    """Return the latest note and how things stand, without locking or changing the save.

    Both are empty for a save that cannot be read. Opening it will say what is wrong.
    """
    try:
        history = read_save(path).history
    except BadFile:
        return "", []
    notes = [note.text for note in history.notes.values() if note.text]
    latest_note = one_line(notes[-1]) if notes else ""
    facts = [fact for fact in coming_back(Narrator(history)) if fact.label != "Your note"]
    shown = facts[:LINES] if is_mid_war(history.state) else facts[-LINES:]
    return latest_note, [str(fact) for fact in shown]
