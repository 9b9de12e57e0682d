"""A rule file as TOML: parsing it safely, explaining slips, and finding the line of a key."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

import tomli

from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.rules.mistakes import MOST_MISTAKES, BadRules, Key, Mistake
from heroclix_solo.files.text_file import composed, tidy

DEEPEST = 16

# Closing quotes are optional, so that a scan never backtracks over an unfinished string.
_STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+(?:"{3,5})?'
    r"|'''(?:[^']|'(?!''))*+(?:'{3,5})?"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)

# What a line that does not parse looks like outside its strings, and the cure. First match wins.
_SLIPS = (
    (r"= *\d+ *([-–+,]|to)[ \d]*$", 'has a range without quotes. Write it as roll = "2-3".'),
    (r"(?i)= *(true|false|yes|no|on|off) *$", "must say true or false, in small letters."),
    (r"= *(?!true|false)[^\W\d]", 'has text without quotes. Write it as name = "like so".'),
    (r"^[^=\[]*:", "has a colon after its key. Write it as key = value."),
    (r"^ *\[*[\w.]+ +\w", "has a space in a key. Join the words with _, or start a note with #."),
)


def plain(text: str) -> str:
    """Without what copying from a web page or a manual adds: odd spaces and code fences."""
    spaced = re.sub(r"[^\S\n]", " ", composed(tidy(text)))
    return re.sub(r"(?m)^```\w* *$", "", spaced)


def parse(text: str, source: Path | str) -> dict[str, Any]:
    bare = _without_strings(text)
    _refuse_depth(bare, source)
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        line, bare_line = (each.split("\n")[error.lineno - 1] for each in (text, bare))
        raise BadFile(source, _slip(line, bare_line, error.msg), error.lineno) from None
    except (ValueError, RecursionError):
        raise BadFile(source, "has a value too large to read. Shorten it.") from None


def report(source: Path | str, text: str, mistakes: list[Mistake]) -> BadRules:
    lines = _key_lines(text)

    def line_of(key: Key) -> int:
        return next((lines[key[:n]] for n in range(len(key), 0, -1) if key[:n] in lines), 0)

    found = [
        BadFile(source, f"{_spelt(key)} {message}", line_of(key))
        for key, message in sorted(mistakes, key=lambda mistake: line_of(mistake[0]))
    ]
    if len(found) >= MOST_MISTAKES:
        found.append(BadFile(source, "there may be more. Correct these, and check it again."))
    return BadRules(found)


def _spelt(key: Key) -> str:
    parts = (f"[{part}]" if isinstance(part, int) else f".{part[:40]}" for part in key)
    return "".join(parts)[1:]


def _key_lines(text: str) -> dict[Key, int]:
    """The line on which each heading and key first stands. Rows count from 1."""
    lines: dict[Key, int] = {}
    rows: Counter[Key] = Counter()
    table: Key = ()
    for number, line in enumerate(text.split("\n"), 1):
        found = re.match(r"""\s*+(\[{0,2})([\w\s."'-]++)([\]=])""", line)
        if not found or bool(found[1]) != (found[3] == "]"):
            continue
        parts = re.findall(r""""([^"]*)"|'([^']*)'|([\w-]+)""", found[2])[:DEEPEST]
        key: Key = tuple("".join(part) for part in parts)
        if found[1] == "[[":
            rows[key] += 1
            key = table = (*key, rows[key])
        elif found[1]:
            table = key
        else:
            key = table + key
        for length in range(1, len(key) + 1):
            lines.setdefault(key[:length], number)
    return lines


def _without_strings(text: str) -> str:
    """Each string as "", and no comments. Lines keep their numbers."""
    return re.sub(
        _STRING_OR_COMMENT,
        lambda found: "" if found[0][0] == "#" else '""' + "\n" * found[0].count("\n"),
        text,
    )


def _refuse_depth(bare: str, source: Path | str) -> None:
    """The parser recurses on brackets and is slow on long dotted keys, so look first."""
    depth = dots = 0
    for mark in re.finditer(r"[\[\]{}.,=\n]", bare):
        depth = max(0, depth + (mark[0] in "[{") - (mark[0] in "]}"))
        dots = dots + 1 if mark[0] == "." else 0
        if max(depth, dots) > DEEPEST:
            message = f"is nested more than {DEEPEST} deep. Check its brackets and dotted keys."
            raise BadFile(source, message, bare.count("\n", 0, mark.start()) + 1)


def _slip(line: str, bare: str, cause: str) -> str:
    if re.search("twice|overwrite|Duplicate|immutable|redefine", cause):
        return "repeats a key or a heading. Keep one, and head each row of a chart [[like_so]]."
    unclosed = line.count('"') % 2  # perhaps closed by a curly quote, which the string then hid
    if re.search("[“”„]", line if unclosed else bare) or re.search("[‘’«»]", bare):
        return 'this line has curly quotes, as word processors type. Use straight ones: "like so".'
    for pattern, cure in _SLIPS:
        if re.search(pattern, bare[:500]):
            return f"this line {cure}"
    return f"is not valid TOML ({cause[:100]}). Check the quotes, commas and brackets here."
