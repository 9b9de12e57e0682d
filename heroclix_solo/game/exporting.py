"""Writing the log to a file, for the log screen and the `log` command alike."""

from pathlib import Path

from heroclix_solo.chronicle.exports import export
from heroclix_solo.engine.history import History
from heroclix_solo.files.atomic import write_whole


def write_export(
    path: Path,
    history: History,
    format: str,
    team: str | None = None,
    battle: str | None = None,
    full: bool = False,
) -> None:
    """Write the log to `path`, replacing any file there. The caller asks about that first."""
    # Without a byte-order mark, Excel reads a CSV file in the system's old encoding.
    encoding = "utf-8-sig" if format == "csv" else "utf-8"
    write_whole(path, export(history, format, team, battle, full).encode(encoding))
