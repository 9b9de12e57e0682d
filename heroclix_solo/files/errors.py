"""A file that cannot be used."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.text import one_line

MOST_WARNINGS = 20  # about the lines or rows of one file

# A message that opens with one of these goes on from the file's name with no colon.
_VERB = re.compile(r"(?:is|was|has|holds|makes|cannot|would|unpacks|already) ")


class BadFile(Problem):
    """Its message names the file, the line if there is one, the cause and the cure."""

    def __init__(self, source: Path | str, message: str, line: int | None = None) -> None:
        self.source, self.message, self.line = source, message, line
        where = f"{source}, line {line}" if line else str(source)
        super().__init__(one_line(f"{where}: {message}"))

    def told(self, name: str = "") -> str:
        """Returns a sentence for a screen, with this name or the file's in place of its path."""
        name = name or Path(self.source).name or str(self.source)
        where = f"Line {self.line} of {name}" if self.line else name
        return one_line(f"{where}{'' if _VERB.match(self.message) else ':'} {self.message}")


class BadContent(Problem):
    """A parser raises this, with a message and perhaps a line. It does not know the file's name."""


@contextmanager
def blamed_on(source: Path | str) -> Iterator[None]:
    """Turns any `BadContent` from within the block into a `BadFile` that names this source."""
    try:
        yield
    except BadContent as error:
        raise BadFile(source, *error.args) from None
