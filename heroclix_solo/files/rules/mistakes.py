"""Collecting the mistakes in a rule file, so that the player hears of them all at once."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from heroclix_solo.engine.text import counted, one_line
from heroclix_solo.files.errors import BadFile

MOST_MISTAKES = 100
MOST_TOLD = 4

Key = tuple[str | int, ...]  # a path of names and row numbers, such as ("orders", 3, "name")
Mistake = tuple[Key, str]


class BadRules(BadFile):
    """Every mistake in a rule file, one a line."""

    def __init__(self, mistakes: Sequence[BadFile]) -> None:
        self.mistakes = tuple(map(str, mistakes))
        self.args = ("\n".join(self.mistakes),)
        self._each = mistakes

    def told(self, name: str = "") -> str:
        """Only the first few, to fit a dialog."""
        name = name or one_line(Path(self._each[0].source).name)
        lines = [f"{name} has {counted(len(self._each), 'mistake')}."]
        for each in self._each[:MOST_TOLD]:
            where = f"Line {each.line}: " if each.line else ""
            lines.append(one_line(where + each.message))
        if len(self._each) > MOST_TOLD:
            lines[0] += " The command heroclix-solo check lists them all."
        return "\n".join(lines)


class Spot:
    """A key in the file, where mistakes can be noted. `spot / "name"` is a key inside it."""

    def __init__(self, mistakes: list[Mistake], key: Key = ()) -> None:
        self.mistakes, self.key = mistakes, key

    def __truediv__(self, part: str | int) -> "Spot":
        return Spot(self.mistakes, (*self.key, part))

    @property
    def full(self) -> bool:
        return len(self.mistakes) >= MOST_MISTAKES

    def note(self, message: str) -> None:
        if not self.full:
            self.mistakes.append((self.key, message))

    def is_faulty(self) -> bool:
        """Whether a mistake has been noted at this key or inside it."""
        return self.full or any(key[: len(self.key)] == self.key for key, _ in self.mistakes)


def nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:40].lower(), list(known), 1, 0.65)), None)
