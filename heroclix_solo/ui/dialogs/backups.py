"""A file's backups, in the player's words."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from heroclix_solo.engine.text import one_line
from heroclix_solo.files.backups import backups_of, occasion_of
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.widgets.choice_list import Item


def pick_backup(name: str, path: Path, holds: Callable[[Path], str]) -> Pick[Path]:
    """`holds` says in a few words what is in a backup."""
    items = []
    for backup in backups_of(path):
        with suppress(OSError):  # another window has just pruned it
            cells = (holds(backup), when(backup.stat().st_mtime))
            items.append(Item(backup, occasion(backup).capitalize(), cells))
    text = "Nothing is lost: what a backup replaces is backed up in its turn."
    return Pick(f"Restore {name}", items, text if path.exists() else "", search=False)


def when(timestamp: float) -> str:
    """Returns a time such as "today 14:05", or a date such as "3 May 2025"."""
    moment = datetime.fromtimestamp(timestamp)
    day = {0: "today", 1: "yesterday"}.get((date.today() - moment.date()).days)
    return f"{day} {moment:%H:%M}" if day else f"{moment.day} {moment:%b %Y}"


def occasion(backup: Path) -> str:
    return one_line(occasion_of(backup)).replace("deleted", "when it was deleted")
