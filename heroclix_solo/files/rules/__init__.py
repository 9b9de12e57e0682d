"""Reading rules: the built-in file, a preset, or a player's file of changes to a preset."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import tomli

from heroclix_solo.engine.battle.charts import Charts
from heroclix_solo.engine.campaign.house import HOUSE_RULES, HouseRules
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.staff import Faction
from heroclix_solo.engine.text import identity, listing
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.charts import CHARTS
from heroclix_solo.files.rules.missions import read_missions
from heroclix_solo.files.rules.mistakes import KeyPath, nearest, parse, report
from heroclix_solo.files.rules.scenarios import read_scenarios
from heroclix_solo.files.text_file import composed, read_text, tidy

BUILT_IN = Path(__file__).parents[2] / "data" / "rules.toml"
_SECTIONS = ("preset", "house", *CHARTS, "staff", "missions", "scenarios")
# The field of `Rules` or `Charts` that a section fills, where the two have different names.
_FIELDS = {
    "combat_events": "events",
    "ko_table": "fates",
    "history_ko_table": "history_fates",
    "standard_results": "results",
    "staff": "factions",
}
_NO_RULES = Rules(HouseRules(), Charts((), (), ()), (), (), (), {})
LARGEST = 256 * 1024

PRESETS = {
    "book": "The campaign rules as published: 60 RP, and teams grow slowly.",
    "fast": "150 RP, an income, rewards for every win, the Mall and the Door.",
    "endless": "As fast, but it never ends, and fallen teams start again.",
    "turf": "Our turf war: even battles for neighbourhoods, and a showdown.",
}

# The house rules in which each preset differs from the book.
_FAST = {
    "starting_rp": 150,
    "income": 10,
    "standard_results": "every_battle",
    "mall": True,
    "dimension_door": True,
    "safe_rounds": 3,
}
_TURF = {
    "auto_size": True,
    "hired_help": True,
    "turf": True,
    "histories": True,
    "length": "evening",
    "showdown": 6,
    "difficulty": "rising",
    "opponent": True,
    "standard_results": "every_battle",
    "mall": True,
    "safe_rounds": 2,
    "wounded_sit_out": "this_round_too",
}
_PRESET_RULES: dict[str, dict[str, Any]] = {
    "fast": _FAST,
    "endless": _FAST | {"end": "never"},
    "turf": _TURF,
}


@cache
def built_in_rules(preset: str = "book") -> Rules:
    book = _book()
    return evolve(book, house=evolve(book.house, **_PRESET_RULES.get(preset, {})))


@cache
def _book() -> Rules:
    """Mistakes are not looked for here. A test reads this file as a player's, and finds any."""
    return _with_changes(_NO_RULES, tomli.loads(BUILT_IN.read_text(encoding="utf-8")), KeyPath([]))


def load_rules(file_or_preset: str | Path, warnings: list[str] | None = None) -> Rules:
    """Return a preset by its name, or read a rule file. A `Path` is always a file."""
    if isinstance(file_or_preset, str):
        word = file_or_preset
        if word.lower() in PRESETS:
            return built_in_rules(word.lower())
        if re.fullmatch(r"\w{0,40}", word) and not Path(word).is_file():
            meant = nearest(word, PRESETS)
            cure = (
                f"Did you mean {meant}?" if meant else f"Use {listing(PRESETS, 'or')}, or a file."
            )
            raise BadFile(word, f"is neither a preset nor a file. {cure}")
    path = Path(file_or_preset)
    return read_rules(read_text(path, [] if warnings is None else warnings, LARGEST), path)


def read_rules(text: str, source: Path | str) -> Rules:
    """Return the rules that a rule file's text gives. `source` names it in messages."""
    if len(text) > LARGEST:
        raise BadFile(source, f"is too large for a rule file. Keep it to {LARGEST // 1024} KB.")
    # Copying from a web page or a manual adds odd spaces and code fences.
    text = re.sub(r"(?m)^```\w* *$", "", re.sub(r"[^\S\n]", " ", composed(tidy(text))))
    if all(re.search(rf"(?m)^{key} *=", _above_headings(text)) for key in ("format", "game")):
        raise BadFile(source, "is a saved game, not a rule file. Open it, or pick another file.")
    document, where = parse(text, source), KeyPath([])
    preset = values.one_of(PRESETS, document.get("preset", "book"), where / "preset")
    rules = _with_changes(built_in_rules(preset or "book"), document, where)
    if where.mistakes:
        raise report(source, text, where.mistakes)
    return rules


def looks_like_rules(text: str) -> bool:
    """Say whether the text is meant as a rule file, even if it has mistakes."""
    text = text[:LARGEST].lstrip("\ufeff").replace("\r", "\n")
    if re.search(
        r"(?m)^[ \t]*format[ \t]*=", _above_headings(text)
    ):  # a save, or a kept collection
        return False
    # A team list may have a heading such as [Staff], but no `key = value` under it.
    keys = set(re.findall(r"""(?m)^[^\S\n]*+["']?([a-z_]++)[\w."']*+[^\S\n]*+=""", text))
    headings = set(re.findall(r"(?m)^[^\S\n]*+\[\[? ?([a-z_]{1,40})[\w. \"'-]*+\]", text))
    telling_keys = {*_SECTIONS, *HOUSE_RULES} - {"staff", "sets"}
    if keys & telling_keys or headings & {"house", "missions", "scenarios"}:
        return True
    return "=" in text and any(nearest(heading, _SECTIONS) for heading in sorted(headings)[:50])


def _above_headings(text: str) -> str:
    return re.split(r"(?m)^[ \t]*\[", text, maxsplit=1)[0]


def _with_changes(base: Rules, document: dict[str, Any], where: KeyPath) -> Rules:
    readers: dict[str, values.Reader] = {
        "preset": lambda *_: None,  # it has already chosen the base
        "house": _house,
        **CHARTS,
        "staff": _factions,
        "missions": read_missions,
        "scenarios": read_scenarios,
    }
    # The file has the charts beside the other sections, so the two records are read as one.
    old = vars(base) | vars(base.charts)
    old |= {heading: old[field] for heading, field in _FIELDS.items()}
    given = values.fields(readers, document, where, old)
    if "ko_table" in given:  # A file's only KO table holds with histories too.
        given.setdefault("history_ko_table", given["ko_table"])
    new = old | {_FIELDS.get(heading, heading): value for heading, value in given.items()}
    new["charts"] = Charts(**{field: new[field] for field in vars(base.charts)})
    return Rules(**{field: new[field] for field in vars(base)})


def _house(raw: object, where: KeyPath, old: HouseRules) -> Any:
    """Read the house rules. Each takes a TOML value, or any text that its row on screen takes."""
    given = dict(values.entries(raw, where))
    for key, value in given.items():
        if key in HOUSE_RULES and isinstance(value, str):
            with suppress(Refused):  # The text stays, and is noted as a mistake below.
                given[key] = getattr(old.changed(key, value), key)
    house = values.record(HouseRules, given, where, old)
    if "rounds" in given and "end" not in given and not (where / "rounds").is_faulty():
        (where / "rounds").note('counts only in a campaign of fixed length. Add end = "rounds".')
    return house and evolve(house, sets=tuple(dict.fromkeys(house.sets)))


def _factions(raw: object, where: KeyPath, known: tuple[Faction, ...]) -> tuple[Faction, ...]:
    """Return the known factions with the file's further words, and the file's new factions."""
    factions = {identity(faction.name): faction for faction in known}
    # Each word may belong to one faction only.
    owners = {identity(word): faction.name for faction in known for word in faction.words}
    for key, listed in values.entries(raw, where).items():
        here = where / key
        if isinstance(listed, dict):
            here.note('must be a list of words. Quote a name with dots: "A.I.M." = ["AIM"].')
            continue
        name, words = values.name(key, here), values.several(values.name, listed, here)
        if here.is_faulty():
            continue
        old = factions.get(identity(name), Faction(name, ()))
        words = tuple(dict.fromkeys(old.words + words)) or (name,)
        for word in words:
            owner = owners.setdefault(identity(word), old.name)
            if owner != old.name:
                here.note(f"lists “{word}”, which already means {owner}. Use another word.")
        factions[identity(name)] = Faction(old.name, words)
    return tuple(factions.values())
