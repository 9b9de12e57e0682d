"""What the player is told after an error that nobody expected."""

import platform
import tempfile
import time
import traceback
from pathlib import Path

from heroclix_solo import __version__
from heroclix_solo.files.atomic import CannotWrite, write_whole


def report(error: BaseException, folder: Path | None) -> str:
    """Writes the details to a file, and returns the message, with any notes on the error."""
    system = f"Heroclix Solo {__version__}, Python {platform.python_version()}, {platform.system()}"
    details = f"{system}\n\n{''.join(traceback.format_exception(error))}"
    message = " ".join(["Heroclix Solo hit an unexpected error.", *getattr(error, "__notes__", ())])
    places = [folder / "reports"] if folder else []
    for place in (*places, Path(tempfile.gettempdir())):
        path = place / time.strftime("heroclix-solo-error-%Y%m%d-%H%M%S.txt")
        try:
            write_whole(path, details.encode(errors="replace"))
        except CannotWrite:
            continue
        return f"{message}\nA report for the developers is in {path}"
    return f"{message}\nNo report could be written. The error was {error!r}."
