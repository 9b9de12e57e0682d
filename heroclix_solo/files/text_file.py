"""Reading a file that the player gives, as bytes or as text."""

import re
import unicodedata
from pathlib import Path

from heroclix_solo.engine.text import one_line, printable
from heroclix_solo.files.errors import BadFile

MEGABYTE = 1024 * 1024
LARGEST_FILE = 20 * MEGABYTE

_SAVE_AS_UTF_8 = "Save it again as text or CSV, in UTF-8."
_WORD_BEYOND_ASCII = re.compile(r"\w{0,30}[^\W\d\x00-\x7f][^\s,;]{0,30}")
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

    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise BadFile(path, f"is not plain text in Unicode or Windows-1252. {_SAVE_AS_UTF_8}")
    text = tidy(str(match))
    if match.encoding == "cp1252" and (word := _WORD_BEYOND_ASCII.search(text)):
        warnings.append(
            f"{one_line(path.name)} is not in Unicode, so it was read as Windows-1252. "
            f"Does “{word[0]}” look wrong? {_SAVE_AS_UTF_8}"
        )
    return text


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
