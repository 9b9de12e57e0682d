"""Figures sent through a Dimension Door: one small file each, beside the saves."""

from collections.abc import Iterator
from pathlib import Path

from heroclix_solo.engine.catalogue import Traveller
from heroclix_solo.engine.figures import MOST_POINTS
from heroclix_solo.files.atomic import remove, write_whole
from heroclix_solo.files.entry_tables import as_toml, reading_document
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import file_stem
from heroclix_solo.files.saves.codec import from_plain, plain


def traveller_path(folder: Path, traveller_id: str) -> Path:
    return folder / "travellers" / f"{file_stem(traveller_id)}.toml"


def write_traveller(folder: Path, traveller: Traveller) -> None:
    write_whole(traveller_path(folder, traveller.id), as_toml({"traveller": plain(traveller)}))


def recall_traveller(folder: Path, traveller_id: str) -> None:
    remove(traveller_path(folder, traveller_id))


def read_travellers(folder: Path, problems: list[str]) -> Iterator[Traveller]:
    """A file that cannot be read is reported, and keeps no other traveller out."""
    for path in sorted((folder / "travellers").glob("*.toml")):
        try:
            with reading_document(path, {"traveller"}) as document:
                traveller: Traveller = from_plain(document.get("traveller"), Traveller)
                if traveller.figure.cost > MOST_POINTS or not traveller.figure.name.strip():
                    raise ValueError("its figure needs a name and a sensible cost")
            yield traveller
        except BadFile as error:
            problems.append(f"A traveller cannot come through. {error.told()}")
