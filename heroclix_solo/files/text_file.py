"""Reading a player's text file, whatever saved it."""

import re
import stat
import unicodedata
from pathlib import Path

from heroclix_solo.engine.text import printable
from heroclix_solo.files.errors import BadFile

MEGABYTE = 1024 * 1024
LARGEST_FILE = 20 * MEGABYTE

# How much odd-looking text counts against each, since a short list gives little to go by.
# Text that is valid UTF-8 is nothing else, unless it is full of UTF-16's zeros.
_HANDICAPS = {
    **dict.fromkeys(("utf_8", "utf_16", "utf_32"), -2.0),
    "cp1252": 0.0,
    **dict.fromkeys(("utf_16_le", "utf_16_be", "cp932", "cp949", "gb18030"), 0.3),
}
_NOT_TEXT = (b"%PDF-", b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b", b"{\\rtf")
_SAMPLE = 65_536
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_BREAKS = ("\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029")
_ABOVE_JSON = re.compile(r"\A\ufeff*(?:\s*+(?:(?://|#|```).*+|/\*(?s:.*?)\*/))*+")
_COLOURS = re.compile(r"\x1b\[[\d;]{0,30}m")  # of text copied from a terminal


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise BadFile(path, "is a folder. Choose a file inside it.")
        data = b""
        if status.st_size <= limit:
            with path.open("rb") as file:
                data = file.read(limit + 1)  # a pipe tells no size
    except (FileNotFoundError, NotADirectoryError):
        raise BadFile(path, "there is no such file. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadFile(path, f"cannot be read ({cause}). Check that you may open it.") from error
    if max(status.st_size, len(data)) > limit:
        size = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit:,} bytes"
        raise BadFile(path, f"is too big: the limit is {size}. Split it, or choose another file.")
    return data


def read_text(path: Path, limit: int = LARGEST_FILE) -> str:
    return text_of(read_bytes(path, limit), path)


def text_of(data: bytes, source: Path | str) -> str:
    """Like `decode`, but refuses what is not text at all."""
    text = _decoded(data) if not data.startswith(_NOT_TEXT) else None
    sample = (text or "")[:_SAMPLE].rstrip("\0")
    if text is None or len(_CONTROLS.findall(sample)) > 2 + len(sample) // 25:
        cure = "Save it as a text or CSV file, in UTF-8, and try again."
        raise BadFile(source, f"is not plain text. {cure}")
    return tidy(text)


def decode(data: bytes) -> str:
    """The text, with plain newlines and no control characters. Empty if it is no text."""
    return tidy(_decoded(data) or "")


def _decoded(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    found = from_bytes(
        data, cp_isolation=list(_HANDICAPS), threshold=10, preemptive_behaviour=False
    )
    best = min(found, key=lambda match: match.chaos + _HANDICAPS[match.encoding], default=None)
    return None if best is None else str(best)


def tidy(text: str) -> str:
    """Pasted text in the same form as a file's."""
    for line_break in _BREAKS:
        text = text.replace(line_break, "\n")
    return printable(_COLOURS.sub("", text))


def bare_json(text: str) -> str:
    """Without the comments above it and Markdown's fences. Its lines keep their numbers."""
    text = _ABOVE_JSON.sub(lambda above: "\n" * above[0].count("\n"), text, count=1)
    return text.rstrip().removesuffix("```")


def composed(text: str) -> str:
    """Accents joined to their letters, and without the invisible marks of web pages."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", re.sub("[\u200b\u200e\u200f\u2060\xad]", "", text))
