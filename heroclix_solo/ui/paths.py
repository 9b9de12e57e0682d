"""Paths as a screen shows them."""

from contextlib import suppress
from pathlib import Path

from rich.cells import cell_len

from heroclix_solo.engine.text import one_line


def short_path(path: Path, width: int = 200) -> str:
    """Return the path with ~ for the home folder, and its start cut off if it is too long."""
    path = path.absolute()
    with suppress(ValueError, RuntimeError):  # it is not in a home folder
        path = "~" / path.relative_to(Path.home())
    text = one_line(str(path))
    while len(text) > 2 and cell_len(text) > width:
        text = "…" + text[2:]
    return text
