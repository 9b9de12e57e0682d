"""Figures sent through a Dimension Door: one small file each, beside the saves."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import tomli
import tomli_w

from heroclix_solo.engine.catalogue import Traveller
from heroclix_solo.engine.figures import MOST_POINTS
from heroclix_solo.files.atomic import write_whole
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import file_stem
from heroclix_solo.files.saves.codec import from_plain, plain
from heroclix_solo.files.text_file import read_text

FORMAT = 1
LARGEST = 2**20


def traveller_path(folder: Path, traveller_id: str) -> Path:
    return folder / "travellers" / f"{file_stem(traveller_id)}.toml"


def write_traveller(folder: Path, traveller: Traveller) -> None:
    text = tomli_w.dumps({"format": FORMAT, "traveller": plain(traveller)})
    write_whole(traveller_path(folder, traveller.id), text)


def recall_traveller(folder: Path, traveller_id: str) -> None:
    with suppress(OSError):
        traveller_path(folder, traveller_id).unlink()


def read_travellers(folder: Path, problems: list[str]) -> Iterator[Traveller]:
    """A file that cannot be read is reported, and keeps no other traveller out."""
    for path in sorted((folder / "travellers").glob("*.toml")):
        try:
            document = tomli.loads(read_text(path, problems, LARGEST))
            if document.get("format") != FORMAT:
                raise ValueError(f"its format is not {FORMAT}")
            traveller: Traveller = from_plain(document.get("traveller"), Traveller)
            if traveller.figure.cost > MOST_POINTS or not traveller.figure.name.strip():
                raise ValueError("its figure needs a name and a sensible cost")
            yield traveller
        except (ValueError, RecursionError, BadFile) as error:
            problems.append(f"{path.name} holds no traveller that can be read ({error}).")
