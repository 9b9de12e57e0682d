"""The files that come with the app."""

from pathlib import Path
from typing import Any

import tomli

DATA = Path(__file__).parents[1] / "data"


def shipped(name: str) -> dict[str, Any]:
    """Return the tables of one of the TOML files there."""
    return tomli.loads((DATA / name).read_text(encoding="utf-8"))
