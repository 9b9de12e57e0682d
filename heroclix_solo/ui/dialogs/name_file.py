"""Naming a file to write."""

import os
from collections.abc import Callable
from pathlib import Path

from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.folders import free_path, given_path
from heroclix_solo.ui.dialogs.ask import Ask
from heroclix_solo.ui.paths import short_path


class NameFile(Ask[Path]):
    """It has the file written and answers with its path. It never replaces one.

    `usual` is where the file goes unless the player says otherwise, or the next free name there.
    """

    def __init__(self, title: str, text: str, usual: Path, write: Callable[[Path], object]) -> None:
        def written(typed: str) -> Path:
            path = given_path(typed, usual.parent.absolute())
            if os.path.isdir(path):  # noqa: PTH112 (unlike `Path.is_dir`, it never raises)
                path = free_path(path, usual.stem, usual.suffix)
            elif os.path.lexists(path):
                raise Problem("That file already exists, and is left alone. Pick another name.")
            write(path)
            return path

        where = f"It goes in {short_path(usual.parent, 55)}, unless you type a path."
        name = free_path(usual.parent, usual.stem, usual.suffix).name
        super().__init__(title, written, f"{text}\n{where}".strip(), name)
