"""How a setting is declared, and how its value is read from text and written back.

A setting is a field of a record: `mall: bool = setting(False, Switch("Mall", "..."))`. That one
declaration gives its row on screen, its flag and, for a house rule, its key in a rule file.
The records are `HouseRules` (engine/campaign/house.py) and `Settings` (game/settings.py).
"""

import re
from collections.abc import Mapping
from typing import Any

from attrs import field, fields, frozen

from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.text import identity, listing, valid_name, whole_number

MOST_NAMES = 200

# The kinds of game that a setting applies to. Each is also the name of a command.
BATTLE, WAR, CAMPAIGN = ("battle",), ("war",), ("campaign",)
EVERY_GAME = BATTLE + WAR + CAMPAIGN


@frozen
class Setting:
    """A setting whose value is any text. The subclasses take other values."""

    label: str
    about: str  # one line on what it changes
    games: tuple[str, ...] = field(default=CAMPAIGN, kw_only=True)
    flag: str = field(default="", kw_only=True)  # such as "--size", if commands take it
    unset: str = field(default="", kw_only=True)  # what no value is shown as, if it may have none
    # A setting with fixed values has each of them here, as written and as shown.
    choices: Mapping[str, str] = field(factory=dict, kw_only=True)

    def read(self, text: str) -> Any:
        """Return the value that the text means. A choice may be typed as written or as shown."""
        if not self.choices:
            return text
        for written, shown in self.choices.items():
            if identity(text) in (identity(written), identity(shown)):
                return written
        raise Refused(f"{self.label} must be {listing(self.choices, 'or')}, not “{text[:40]}”.")

    def write(self, value: Any) -> str:
        """Return the value as text that `read` takes."""
        return "" if value is None else str(value)

    def show(self, value: Any) -> str:
        """Return the value in the player's words."""
        text = self.write(value)
        return self.choices.get(text, text or self.unset)


@frozen
class Number(Setting):
    low: int
    high: int

    def read(self, text: str) -> int | None:
        if self.unset and not text:
            return None
        return whole_number(text, self.label, self.low, self.high)


@frozen
class Switch(Setting):
    choices: Mapping[str, str] = field(default={"on": "on", "off": "off"}, kw_only=True)

    def read(self, text: str) -> bool:
        if identity(text) in ("no", "false"):
            return False
        return identity(text) in ("yes", "true") or super().read(text) == "on"

    def write(self, value: bool) -> str:
        return "on" if value else "off"


class NameList(Setting):
    """Names with commas between them. No names at all is written "all"."""

    def read(self, text: str) -> tuple[str, ...]:
        if text.casefold() == "all":
            return ()
        parts = (quoted or bare for quoted, bare in re.findall(r'\s*"([^"]*)"|([^,]+)', text))
        names = tuple(dict.fromkeys(valid_name(part) for part in parts if part.strip()))
        if len(names) > MOST_NAMES:
            raise Refused(f"That is too many names. List {MOST_NAMES} at most, or allow all.")
        return names

    def write(self, value: tuple[str, ...]) -> str:
        plain = (name.replace('"', "'") for name in value)
        quoted = (f'"{name}"' if "," in name or identity(name) == "all" else name for name in plain)
        return ", ".join(quoted) or "all"


def setting(default: object, declared: Setting) -> Any:
    """Declare a field of a record as a setting."""
    return field(default=default, metadata={Setting: declared})


def settings_of(record: Any) -> dict[str, Setting]:
    """Return the settings that a record's class declares, by the names of their fields."""
    return {each.name: each.metadata[Setting] for each in fields(record) if each.metadata}
