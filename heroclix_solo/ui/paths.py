"""Paths as a screen shows them."""

from contextlib import suppress
from pathlib import Path

from rich.cells import cell_len

from heroclix_solo.engine.text import one_line


def short_path(path: Path, width: int = 200) -> str:
    """With ~ for home. If it is too long, its start gives way."""
    path = path.absolute()
    with suppress(ValueError, RuntimeError):
        path = "~" / path.relative_to(Path.home())
    text = one_line(str(path))
    while len(text) > 2 and cell_len(text) > width:
        text = "…" + text[2:]
    return text
