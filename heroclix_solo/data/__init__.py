"""The files that come with the app."""

from pathlib import Path
from typing import Any

import tomli

DATA = Path(__file__).parent


def shipped(name: str) -> dict[str, Any]:
    """Return the tables of one of the TOML files here."""
    return tomli.loads((DATA / name).read_text(encoding="utf-8"))
