"""Dialogs in which something is typed. `read` makes the answer of it, or raises a `Problem`."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from textual.app import ComposeResult
from textual.widgets import Input

from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.folders import free_path, given_path
from heroclix_solo.ui.dialogs.dialog import Dialog
from heroclix_solo.ui.widgets.text import short_path

T = TypeVar("T")


class Ask(Dialog[T]):
    """It asks for one line."""

    KEYS = "enter OK · esc Cancel"

    def __init__(self, title: str, read: Callable[[str], T], text: str = "", value: str = ""):
        super().__init__(title, text)
        self._read, self._value = read, value

    def body(self) -> ComposeResult:
        yield Input(self._value, compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.answer(lambda: self._read(event.value))


def name_file(title: str, text: str, usual: Path, write: Callable[[Path], object]) -> Ask[str]:
    """It has the file written, never over another, and answers with a sentence that says where.

    `usual` is where the file goes unless the player says otherwise, or the next free name there.
    """

    def written(typed: str) -> str:
        path = given_path(typed, usual.parent.absolute())
        if os.path.isdir(path):  # noqa: PTH112 (unlike `Path.is_dir`, it never raises)
            path = free_path(path, usual.stem, usual.suffix)
        elif os.path.lexists(path):
            raise Problem("That file already exists, and is left alone. Pick another name.")
        write(path)
        return f"Wrote {short_path(path)}."

    where = f"It goes in {short_path(usual.parent, 55)}, unless you type a path."
    name = free_path(usual.parent, usual.stem, usual.suffix).name
    return Ask(title, written, f"{text}\n{where}".strip(), name)
