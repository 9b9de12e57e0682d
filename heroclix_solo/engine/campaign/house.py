"""The one table of house-rule settings, shared by rule files, the screen and the engine."""

import re
from typing import Any, Literal

from heroclix_solo.engine.campaign.rules import HouseRules
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.text import identity, listing, one_line, valid_name, whole_number

MOST_SETS = 200


@record
class Setting:
    label: str
    about: str  # one line on what it changes
    kind: Literal["number", "switch", "choice", "names"]
    choices: tuple[tuple[str, str], ...] = ()  # each value as written, and as shown
    low: int = 0
    high: int = 0


def _number(label: str, about: str, low: int, high: int) -> Setting:
    return Setting(label, about, "number", low=low, high=high)


def _switch(label: str, about: str, on: str = "on", off: str = "off") -> Setting:
    return Setting(label, about, "switch", (("on", on), ("off", off)))


def _choice(label: str, about: str, **choices: str) -> Setting:
    return Setting(label, about, "choice", tuple(choices.items()))


SETTINGS: dict[str, Setting] = {
    "starting_rp": _number("Starting RP", "What a new team has to spend.", 0, 99_999),
    "income": _number("Income per round", "RP that every team gains each round.", 0, 99_999),
    "standard_results": _choice(
        "Standard Results",
        "Which wins earn a roll for RP and permits.",
        mission="where the mission says",
        every_battle="every battle",
    ),
    "mall": _switch("Mall", "A location that gives RP or permits.", "in", "out"),
    "dimension_door": _switch(
        "Dimension Door", "A location that links this campaign to others.", "in", "out"
    ),
    "safe_rounds": _number(
        "Safe rounds", "Opening rounds in which no Headquarters can be attacked.", 0, 999
    ),
    "wounded_sit_out": _choice(
        "Wounded sit out",
        "When a wounded figure cannot fight.",
        next_round="next round",
        this_round_too="this round too",
    ),
    "leaderless_rounds": _number(
        "Rounds without a leader", "Full rounds that a team lasts with no leader.", 0, 999
    ),
    "permits_last": _choice(
        "Permits last",
        "How long a permit to recruit can be kept.",
        next_round="through next round",
        aftermath="this aftermath only",
    ),
    "end": _choice(
        "End",
        "What ends the campaign. If nothing does, fallen teams restart.",
        last_standing="last team standing",
        rounds="after a set number of rounds",
        never="never",
    ),
    "rounds": _number(
        "Set number of rounds", "The campaign's length, if it ends after a set number.", 1, 9_999
    ),
    "mustering": _switch("Mustering", "Figures arrive card by card, not all at the start."),
    "combat_events": _switch("Combat Events", "Doubles on the Deployment Dice bring an event."),
    "weather": _switch("Weather", "Each battle starts with a roll for the weather outdoors."),
    "edition": _choice(
        "Edition",
        "Leadership adds an action on 4+, on 5+, or always.",
        classic="Classic",
        middle="Middle",
        modern="Modern",
    ),
    "sets": Setting("Sets", "The sets to recruit from, with commas between, or all.", "names"),
    "sides_apart": _switch("Heroes and villains apart", "No team has both heroes and villains."),
    "size": _number(
        "Battle size",
        "Points a side at a Street Corner, with RP to match. 0 is the book's.",
        0,
        9_999,
    ),
    "auto_size": _switch("Size to the collection", "With no battle size, take one that suits it."),
    "hired_help": _switch("Hired help", "A small or outmatched force is made up for the battle."),
    "turf": _switch("Turf", "The city is fought over, one neighbourhood at a time."),
    "showdown": _number(
        "Showdown after round", "One last battle of all the teams ends it. 0 is none.", 0, 999
    ),
    "opponent": _switch("Opponent", "The app commands the rivals' forces at the table."),
    "difficulty": _choice(
        "Difficulty",
        "How hard the forces that the app commands are to beat.",
        easy="easy",
        normal="normal",
        hard="hard",
        brutal="brutal",
    ),
}

_SWITCH_WORDS = {"yes": "on", "true": "on", "no": "off", "false": "off"}


def with_setting(house: HouseRules, key: str, text: str) -> HouseRules:
    """The house rules with one setting changed. A choice may be typed as written or as shown."""
    if key not in SETTINGS:
        known = listing(SETTINGS, "or")
        raise Refused(f"There is no setting called “{one_line(key)[:40]}”. Use {known}.")
    change: dict[str, Any] = {key: _read(SETTINGS[key], one_line(text))}
    return evolve(house, **change)


def written(house: HouseRules, key: str) -> str:
    """The value as text that `with_setting` reads back."""
    value = getattr(house, key)
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return written_names(value)
    return str(value)


def written_names(names: tuple[str, ...]) -> str:
    plain = (name.replace('"', "'") for name in names)
    quoted = (f'"{name}"' if "," in name or identity(name) == "all" else name for name in plain)
    return ", ".join(quoted) or "all"


def shown(house: HouseRules, key: str) -> str:
    text = written(house, key)
    return dict(SETTINGS[key].choices).get(text, text)


def _read(setting: Setting, text: str) -> object:
    if setting.kind == "number":
        return whole_number(text, setting.label, setting.low, setting.high)
    if setting.kind == "names":
        return _names(text)
    typed = identity(text)
    if setting.kind == "switch":
        typed = _SWITCH_WORDS.get(typed, typed)
    for value, label in setting.choices:
        if typed in (identity(value), identity(label)):
            return value == "on" if setting.kind == "switch" else value
    allowed = listing((value for value, _ in setting.choices), "or")
    raise Refused(f"{setting.label} must be {allowed}, not “{text[:40]}”.")


def _names(text: str) -> tuple[str, ...]:
    if text.casefold() == "all":
        return ()
    parts = (quoted or bare for quoted, bare in re.findall(r'\s*"([^"]*)"|([^,]+)', text))
    names = tuple(dict.fromkeys(valid_name(part) for part in parts if part.strip()))
    if len(names) > MOST_SETS:
        raise Refused(f"That is too many sets. List {MOST_SETS} at most, or allow all.")
    return names
