"""Telling the app's own files by their content, so that none is read as a list of figures."""

import re
from typing import Literal

from heroclix_solo.files.rules import looks_like_rules
from heroclix_solo.files.saves.listing import looks_like_save

Kind = Literal["save", "city", "collection", "rules"]

GLANCE = 2**16  # characters from the start of a file, which are enough to tell its kind
_GEOJSON = re.compile(r'(?i)"type"\s*:\s*"\s*(?:feature|geometry|topology|(?:multi)?polygon)')
# A collection has its figures under [[figure]] headings, or else in one list of tables.
_KEPT_COLLECTION = re.compile(r"(?m)^[^\S\n]*+(?:\[\[ *figure *\]\]|figure *= *\[\s*+[{\]#])")
_SETTING_OR_HEADING = re.compile(r"[\w.\"'\[\]-]++\s*+=|\[")


def own_kind(text: str) -> Kind | None:
    """Returns None for anything that may be a team list or a table."""
    text = text[:GLANCE]
    if looks_like_save(text.encode(errors="replace")):
        return "save"
    if _GEOJSON.search(text):
        return "city"
    if _KEPT_COLLECTION.search(text):
        return "collection"
    # A list may hold "Team = Avengers", so capitals are forgiven only where every line is TOML.
    lines = re.findall(r"(?m)^[^\S\n]*+([^#\s].*)", text)
    if "=" in text and all(map(_SETTING_OR_HEADING.match, lines)):
        text = text.lower()
    return "rules" if looks_like_rules(text) else None
