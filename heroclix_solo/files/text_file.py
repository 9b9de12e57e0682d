"""Reading a file that the player gives, as bytes or as text."""

import re
import unicodedata
from math import inf
from pathlib import Path

from heroclix_solo.engine.text import one_line, printable
from heroclix_solo.files.errors import BadFile

MEGABYTE = 1024 * 1024
LARGEST_FILE = 20 * MEGABYTE

_SAVE_AS_UTF_8 = "Save it again as text or CSV, in UTF-8."
# Latin-1 stands in where a file has one of the five bytes that Python's Windows-1252 lacks.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
_NO_CHARACTER = re.compile("[\x80-\x9f]")
_WORD_BEYOND_ASCII = re.compile(r"\w{0,30}(?:[^\W\d\x00-\x7f]|[\x80-\x9f])[^\s,;]{0,30}")
_LINE_BREAK = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,30}m")
_INVISIBLE_MARK = re.compile("[\u200b\u200e\u200f\u2060\xad]")
# People put comments above JSON (with //, # or /* */), and copy it with Markdown's fence.
_ABOVE_JSON = re.compile(r"\A\ufeff*(?:\s*+(?:(?://|#|```).*+|/\*(?s:.*?)\*/))*+")


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    try:
        if path.is_dir():
            raise BadFile(path, "is a folder. Choose a file inside it.")
        stated = path.stat().st_size  # A pipe states no size, so it is read up to the limit.
        with path.open("rb") as file:
            data = b"" if stated > limit else file.read(None if stated else limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise BadFile(path, "there is no such file. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadFile(path, f"cannot be read ({cause}). Check that you may open it.") from error
    if max(stated, len(data)) > limit:
        size = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit:,} bytes"
        raise BadFile(path, f"is too big: the limit is {size}. Split it, or choose another file.")
    return data


def read_text(path: Path, warnings: list[str], limit: int = LARGEST_FILE) -> str:
    return decoded(read_bytes(path, limit), path, warnings)


def decoded(data: bytes, path: Path, warnings: list[str]) -> str:
    """Returns the file's text, tidied. It adds a warning if a name may have come out garbled."""
    from charset_normalizer import from_bytes  # It takes 2.4 MiB, and a saved game needs none.

    # The library judges how natural a sample looks, and names look unnatural to it: it would take
    # a ™ in UTF-8 for Windows-1252. With a sample of one byte, it goes by what decodes.
    match = from_bytes(data, steps=1, chunk_size=1, threshold=inf, cp_isolation=_ENCODINGS).best()
    is_unicode = match is not None and match.encoding.startswith("utf")
    if match is None or (not is_unicode and b"\0" in data):
        raise BadFile(path, f"is not plain text in Unicode or Windows-1252. {_SAVE_AS_UTF_8}")
    text = str(match)
    if not is_unicode and (word := _WORD_BEYOND_ASCII.search(text)):
        name = printable(_NO_CHARACTER.sub("?", word[0]))
        warnings.append(
            f"{one_line(path.name)} is not in Unicode, so it was read as Windows-1252. "
            f"Does “{name}” look wrong? {_SAVE_AS_UTF_8}"
        )
    return tidy(text)


def tidy(text: str) -> str:
    """Returns the text with plain newlines, and without control characters."""
    return printable(_TERMINAL_COLOUR.sub("", _LINE_BREAK.sub("\n", text)))


def bare_json(text: str) -> str:
    """Strips what surrounds JSON. Its lines keep their numbers, for the sake of messages."""
    text = _ABOVE_JSON.sub(lambda above: "\n" * above[0].count("\n"), text, count=1)
    return text.rstrip().removesuffix("```")


def composed(text: str) -> str:
    """Joins accents to their letters, and drops the invisible marks that web pages leave."""
    return unicodedata.normalize("NFC", _INVISIBLE_MARK.sub("", text))
