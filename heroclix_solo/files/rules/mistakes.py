"""The mistakes in a rule file, each with its line, so that the player hears of them all at once."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import tomli

from heroclix_solo.engine.text import counted, one_line
from heroclix_solo.files.errors import BadFile

MOST_MISTAKES = 100
MOST_TOLD = 4
DEEPEST = 100  # A key may have this many dots.

Key = tuple[str | int, ...]  # a path of names and row numbers, such as ("orders", 3, "name")
Mistake = tuple[Key, str]

_MANY_DOTS = re.compile(rf"(?:\.[^.\n=,]++){{{DEEPEST}}}")
_TOO_DEEP = "is nested too deep. Check its brackets and dotted keys."
_STRING = re.compile(r""""(?:[^"\\]|\\.)*+"?|'[^']*+'?""")  # Its closing quote may be missing.
# The start of a line such as `[heading]`, `[[row]]` or `key = value`.
_KEY_LINE = re.compile(r"""\s*+(?P<brackets>\[{0,2})(?P<key>[\w\s."'-]++)(?P<end>[\]=])""")
_KEY_PART = re.compile(r""""([^"]*)"|'([^']*)'|([\w-]+)""")  # It is quoted either way, or bare.

# What a line that does not parse looks like outside its strings, and the cure. First match wins.
_SLIPS = (
    (r"= *\d+ *([-–+,]|to)[ \d]*$", 'has a range without quotes. Write it as roll = "2-3".'),
    (r"(?i)= *(true|false|yes|no|on|off) *$", "must say true or false, in small letters."),
    (r"= *(?!true|false)[^\W\d]", 'has text without quotes. Write it as name = "like so".'),
    (r"^[^=\[]*:", "has a colon after its key. Write it as key = value."),
    (r"^ *\[*[\w.]+ +\w", "has a space in a key. Join the words with _, or start a note with #."),
)


class BadRules(BadFile):
    """Every mistake in a rule file, one a line."""

    def __init__(self, mistakes: Sequence[BadFile]) -> None:
        self.args = ("\n".join(map(str, mistakes)),)
        self._errors = mistakes

    def told(self, name: str = "") -> str:
        """Return the first few mistakes, which fit in a dialog. `name` is what to call the file."""
        name = name or one_line(Path(self._errors[0].source).name)
        lines = [f"{name} has {counted(len(self._errors), 'mistake')}."]
        for each in self._errors[:MOST_TOLD]:
            where = f"Line {each.line}: " if each.line else ""
            lines.append(one_line(where + each.message))
        if len(self._errors) > MOST_TOLD:
            lines[0] += " The command heroclix-solo check lists them all."
        return "\n".join(lines)


class KeyPath:
    """A key in the file, where mistakes can be noted. `where / "name"` is a key inside it."""

    def __init__(self, mistakes: list[Mistake], key: Key = ()) -> None:
        self.mistakes, self.key = mistakes, key

    def __truediv__(self, part: str | int) -> "KeyPath":
        return KeyPath(self.mistakes, (*self.key, part))

    @property
    def name(self) -> str:
        """The key's last word, as "name" in orders[3].name."""
        return next(part for part in reversed(self.key) if isinstance(part, str))

    @property
    def too_many(self) -> bool:
        """Whether the file has so many mistakes that no more are noted."""
        return len(self.mistakes) >= MOST_MISTAKES

    def note(self, message: str) -> None:
        if not self.too_many:
            self.mistakes.append((self.key, message))

    def must_be(self, wanted: str, raw: object) -> Any:
        """Note that the value is wrong. A reader may return the result, None, as its own."""
        self.note(f"must be {wanted}, not {_described(raw)}.")

    def is_faulty(self) -> bool:
        """Say whether a mistake has been noted at this key or inside it."""
        return self.too_many or any(key[: len(self.key)] == self.key for key, _ in self.mistakes)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that a typo was probably meant to be."""
    matches = get_close_matches(word[:40].lower(), list(known), n=1, cutoff=0.65)
    return matches[0] if matches else None


def _described(raw: object) -> str:
    if isinstance(raw, str):
        return f"“{raw[:40]}”"
    if isinstance(raw, int | float):
        return "so large a number" if abs(raw) > 10**15 else str(raw).lower()
    if isinstance(raw, list):
        return "a list"
    return "a table" if isinstance(raw, dict) else "a date"


def parse(text: str, source: Path | str) -> dict[str, Any]:
    """Parse TOML, or raise a `BadFile` that names the line and the likely slip."""
    if dotted := _MANY_DOTS.search(text):  # The parser would be very slow on this.
        raise BadFile(source, _TOO_DEEP, text.count("\n", 0, dotted.start()) + 1)
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        line = text.split("\n")[error.lineno - 1]
        raise BadFile(source, _slip(line, error.msg), error.lineno) from None
    except RecursionError:
        raise BadFile(source, _TOO_DEEP) from None
    except ValueError:
        raise BadFile(source, "has a value too large to read. Shorten it.") from None


def report(source: Path | str, text: str, mistakes: list[Mistake]) -> BadRules:
    """Return one error that lists the mistakes in the order of their lines."""
    lines = _key_lines(text)

    def line_of(key: Key) -> int:
        """A key with no line of its own has that of the table around it."""
        while key and key not in lines:
            key = key[:-1]
        return lines.get(key, 0)

    found = [
        BadFile(source, f"{_spelt(key)} {message}", line_of(key))
        for key, message in sorted(mistakes, key=lambda mistake: line_of(mistake[0]))
    ]
    if len(found) >= MOST_MISTAKES:
        found.append(BadFile(source, "there may be more. Correct these, and check it again."))
    return BadRules(found)


def _spelt(key: Key) -> str:
    """Write a key as the player would, as in orders[3].name."""
    parts = (f"[{part}]" if isinstance(part, int) else f".{part[:40]}" for part in key)
    return "".join(parts).removeprefix(".")


def _key_lines(text: str) -> dict[Key, int]:
    """Return the line on which each heading and key first stands, which TOML does not keep."""
    lines: dict[Key, int] = {}
    rows: Counter[Key] = Counter()  # how many rows of each chart have been seen
    table: Key = ()  # the heading that the line is under
    for number, line in enumerate(text.split("\n"), 1):
        found = _KEY_LINE.match(line)
        if not found or found["end"] != ("]" if found["brackets"] else "="):
            continue
        key: Key = tuple("".join(part) for part in _KEY_PART.findall(found["key"])[:DEEPEST])
        if found["brackets"] == "[[":
            rows[key] += 1
            key = table = (*key, rows[key])
        elif found["brackets"]:
            table = key
        else:
            key = table + key
        # The key a.b.c is also the first sight of a and of a.b, unless they have stood before.
        for length in range(1, len(key) + 1):
            lines.setdefault(key[:length], number)
    return lines


def _slip(line: str, cause: str) -> str:
    """Explain a line that TOML cannot parse. `cause` is the parser's own message."""
    bare = _STRING.sub('""', line).partition("#")[0]  # It has no text in quotes, and no comment.
    if re.search("twice|overwrite|Duplicate|immutable|redefine", cause):
        return "repeats a key or a heading. Keep one, and head each row of a chart [[like_so]]."
    # A string that is never closed may end in a curly quote, which `bare` would have lost.
    unclosed = line.count('"') % 2 == 1
    if re.search("[“”„]", line if unclosed else bare) or re.search("[‘’«»]", bare):
        return 'this line has curly quotes, as word processors type. Use straight ones: "like so".'
    for pattern, cure in _SLIPS:
        if re.search(pattern, bare[:500]):
            return f"this line {cure}"
    return f"is not valid TOML ({cause[:100]}). Check the quotes, commas and brackets here."
