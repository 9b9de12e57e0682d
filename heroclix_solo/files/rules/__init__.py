"""Reading rules: the built-in file, a preset, or a player's file of changes to a preset."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from heroclix_solo.data import DATA, shipped
from heroclix_solo.engine.battle.charts import Charts
from heroclix_solo.engine.campaign.house import HOUSE_RULES, HouseRules
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.staff import Faction
from heroclix_solo.engine.text import identity, listing
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import given_path
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.charts import CHARTS
from heroclix_solo.files.rules.missions import read_missions
from heroclix_solo.files.rules.mistakes import KeyPath, nearest, parse, report
from heroclix_solo.files.rules.scenarios import read_scenarios
from heroclix_solo.files.text_file import composed, read_text, tidy

BUILT_IN = DATA / "rules.toml"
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

_PRESETS = shipped("presets.toml")
PRESETS: dict[str, str] = {name: preset["about"] for name, preset in _PRESETS.items()}


@cache
def built_in_rules(preset: str = "book") -> Rules:
    return evolve(_book(), house=evolve(_book().house, **_PRESETS[preset]["house"]))


@cache
def _book() -> Rules:
    """Mistakes are not looked for here. A test reads this file as a player's, and finds any."""
    return _with_changes(_NO_RULES, shipped("rules.toml"), KeyPath([]))


def load_rules(given: str | Path, warnings: list[str] | None = None) -> Rules:
    """Read a rule file. Text is what the player typed, which may name a preset instead."""
    if isinstance(given, str):
        if given.lower() in PRESETS:
            return built_in_rules(given.lower())
        if re.fullmatch(r"\w{0,40}", given) and not Path(given).is_file():
            meant = nearest(given, PRESETS)
            cure = f"Use {listing(PRESETS, 'or')}, or a file."
            cure = f"Did you mean {meant}?" if meant else cure
            raise BadFile(given, f"is neither a preset nor a file. {cure}")
        given = given_path(given)
    return read_rules(read_text(given, [] if warnings is None else warnings, LARGEST), given)


def read_rules(text: str, source: Path | str) -> Rules:
    """Return the rules that a rule file's text gives. `source` names it in messages."""
    if len(text) > LARGEST:
        raise BadFile(source, f"is too large for a rule file. Keep it to {LARGEST // 1024} KB.")
    # Copying from a web page or a manual adds odd spaces and code fences.
    text = re.sub(r"(?m)^```\w* *$", "", re.sub(r"[^\S\n]", " ", composed(tidy(text))))
    if re.search(r"(?ms)^format *=.*^game *=", text[:4096]):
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
    if re.match(r"(?m)[^\[]*^format *=", text):  # The app's own files have this above any heading.
        return False
    # A team list may have a heading such as [Staff], but no `key = value` under it.
    keys = set(re.findall(r"""(?m)^[^\S\n]*+["']?([a-z_]++)[\w."']*+[^\S\n]*+=""", text))
    headings = set(re.findall(r"(?m)^[^\S\n]*+\[\[? ?([a-z_]{1,40})[\w. \"'-]*+\]", text))
    telling_keys = {*_SECTIONS, *HOUSE_RULES} - {"staff", "sets"}
    if keys & telling_keys or headings & {"house", "missions", "scenarios"}:
        return True
    return "=" in text and any(nearest(heading, _SECTIONS) for heading in sorted(headings)[:50])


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
