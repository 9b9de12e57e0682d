"""Choosing a file to read."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.widgets import Input

from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.text import matcher, one_line
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import given_path
from heroclix_solo.ui.dialogs.pick import ListDialog
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.text import short_path

T = TypeVar("T")
is_folder = os.path.isdir  # unlike `Path.is_dir`, it never raises


class ChooseFile(ListDialog[T]):
    """The player types or pastes a path, or walks the folders.

    `read` makes the answer of the file, or raises a `Problem`.
    """

    DEFAULT_CSS = (
        "ChooseFile #frame { height: 30; Input { margin: 0; } ChoiceList { height: 1fr; } }"
    )
    last_folder: ClassVar[Path] = Path()  # a player's files tend to lie together

    def __init__(self, title: str, read: Callable[[Path], T], text: str = "") -> None:
        super().__init__(title, text)
        self._read, self._folder = read, self.last_folder.resolve()
        self._where = Words(classes="muted")
        self.choices = ChoiceList[Path]()
        self.choices.can_focus = False

    def body(self) -> ComposeResult:
        yield Input(placeholder="Type or paste a path, or part of a name", compact=True)
        yield from (self._where, self.choices)

    def on_mount(self) -> None:
        self._list(self._folder, "")

    def _list(self, folder: Path, sought: str) -> None:
        """List the entries that match, folders first, after a row for the folder above."""
        self._where.update(f"In {short_path(folder, 70)}")
        items, fits = [Item(folder.parent, "▸ ..")], matcher(sought)
        try:
            paths = sorted(
                folder.iterdir(), key=lambda path: (not is_folder(path), path.name.lower())
            )
        except OSError as error:
            paths, items[0].note = [], f"This folder cannot be listed: {error.strerror}."
        for path in paths:
            if fits(path.name) and not path.name.startswith("."):
                items.append(Item(path, f"{'▸' if is_folder(path) else ' '} {one_line(path.name)}"))
        self.choices.show(items, cursor=1)

    def on_input_changed(self, event: Input.Changed) -> None:
        """While a path is being typed, its own folder is listed."""
        self.show_error("")
        folder, name = os.path.split(event.value)
        with suppress(Problem):  # Enter says what is wrong with the path
            self._list(given_path(folder or ".", self._folder), name)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        """Take the very path that is typed, or else the entry at the cursor."""
        event.prevent_default()
        with self.problems_shown():
            path = given_path(event.value, self._folder) if event.value.strip() else None
            if path and (os.path.lexists(path) or not self.choices.highlighted):
                self._open(path)
            else:
                self.choices.action_select()

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        with self.problems_shown():
            self._open(event.value)

    def _open(self, path: Path) -> None:
        if is_folder(path):
            self._folder = path.resolve()
            self.line.clear()
            self._list(self._folder, "")
        elif os.path.lexists(path):
            ChooseFile.last_folder = path.parent
            self.answer(lambda: self._read(path))
        else:
            raise BadFile(path, "there is no such file. Check its name and folder.")
