"""Small helpers for the player's text and for plain English."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from heroclix_solo.engine.errors import Refused

LONGEST_NAME = 200

# Control characters would reach the terminal, direction overrides would reorder the screen,
# and a lone surrogate cannot be saved.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_IGNORED_IN_A_SEARCH = re.compile("['’‘`´ʼ.\u0300-\u036f\u2010-\u2015-]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def printable(text: str) -> str:
    """The text without control characters. Tabs and newlines stay."""
    return text if text.isprintable() else _UNSAFE.sub("", text)


def one_line(text: str) -> str:
    """The printable text, with one space for each run of spaces, tabs and newlines."""
    return " ".join(printable(" ".join(text.split())).split())


def valid_name(text: str) -> str:
    name = one_line(text)
    if not name:
        raise Refused("A name cannot be empty. Type at least one letter.")
    if len(name) > LONGEST_NAME:
        raise Refused(f"That name is too long. Keep it to {LONGEST_NAME} characters.")
    return name


def whole_number(text: str, what: str, low: int = 0, high: int = 99_999) -> int:
    """Read a number that the player typed. `what` begins the refusal, as in "A cost"."""
    if re.fullmatch(r"-?[0-9]{1,18}", text) and low <= int(text) <= high:
        return int(text)
    raise Refused(f"{what} must be a whole number from {low} to {high:,}, not “{text[:40]}”.")


@lru_cache(maxsize=4096)
def identity(name: str) -> str:
    """A name with case, punctuation and spacing ignored."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(str.isalnum, folded)) or folded.strip()


def searchable(text: str) -> str:
    """The text without case, accents, apostrophes, hyphens and full stops."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.replace("´", "")).casefold()
        text = text.translate(_PLAIN_LETTERS)
    return _IGNORED_IN_A_SEARCH.sub("", text.lower())


def matcher(query: str) -> Callable[[str], bool]:
    """A test of whether a text holds every word of the query. Every search uses this one."""
    # From the start of a word, a match may cross spaces: "ironman" finds Iron Man.
    words = {
        word: re.compile(rf"{re.escape(word)}|(?<!\w){' ?'.join(map(re.escape, word))}")
        for word in searchable(query[:LONGEST_NAME]).split()
    }

    def matches(text: str) -> bool:
        plain = searchable(text)
        joined = plain.replace(" ", "")  # Looking here first spares most texts the slow pattern.
        return all(word in joined and pattern.search(plain) for word, pattern in words.items())

    return matches


def listing(items: Iterable[str], word: str = "and") -> str:
    """Join items as a sentence does: "Thor, Wasp and Hulk". No items make "nobody"."""
    *most, last = list(items) or ["nobody"]
    return f"{', '.join(most)} {word} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """Give a number with its noun: "1 card", "1,200 points"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith(("s", "S")) else f"{name}'s"


def unused(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if need be so that it differs from those taken."""
    used = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in used:
        number += 1
        candidate = f"{name} {number}"
    return candidate
