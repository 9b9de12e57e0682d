"""The built-in file, a preset, or a player's file laid over the rules that it starts from."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import tomli

from heroclix_solo.engine.battle.charts import Charts
from heroclix_solo.engine.campaign.house import SETTINGS, with_setting, written
from heroclix_solo.engine.campaign.rules import HouseRules, Rules
from heroclix_solo.engine.errors import Problem, Refused
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.staff import Faction
from heroclix_solo.engine.text import identity, listing
from heroclix_solo.files.atomic import CannotWrite
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.charts import CHARTS
from heroclix_solo.files.rules.missions import read_missions
from heroclix_solo.files.rules.mistakes import BadRules as BadRules
from heroclix_solo.files.rules.mistakes import Spot, nearest, parse, report
from heroclix_solo.files.rules.scenarios import read_scenarios
from heroclix_solo.files.text_file import composed, read_text, tidy

BUILT_IN = Path(__file__).parents[2] / "data" / "rules.toml"
_SECTIONS = ("preset", "house", *CHARTS, "staff", "missions", "scenarios")
_FIELDS = {  # of `Rules` and `Charts`, where a section goes by another name
    "combat_events": "events",
    "ko_table": "fates",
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
    "showdown": 6,
    "opponent": True,
    "standard_results": "every_battle",
    "mall": True,
    "safe_rounds": 2,
    "wounded_sit_out": "this_round_too",
}
_SETTINGS: dict[str, dict[str, Any]] = {
    "fast": _FAST,
    "endless": _FAST | {"end": "never"},
    "turf": _TURF,
}


@cache
def built_in_rules(preset: str = "book") -> Rules:
    if preset not in PRESETS:
        raise Problem(f"There is no preset called “{preset[:40]}”. Use {listing(PRESETS, 'or')}.")
    book = _book()
    return evolve(book, house=evolve(book.house, **_SETTINGS.get(preset, {})))


@cache
def _book() -> Rules:
    """A test reads the same file as a player's, and so finds any mistake in it."""
    return _laid_over(_NO_RULES, tomli.loads(BUILT_IN.read_text(encoding="utf-8")), Spot([]))


def load_rules(file_or_preset: str | Path) -> Rules:
    """A preset by its name, or a rule file. A `Path` is always a file."""
    if isinstance(file_or_preset, str) and file_or_preset.lower() in PRESETS:
        return built_in_rules(file_or_preset.lower())
    if isinstance(file_or_preset, str) and _is_mistyped_preset(file_or_preset):
        meant = nearest(file_or_preset, PRESETS)
        cure = f"Did you mean {meant}?" if meant else f"Use {listing(PRESETS, 'or')}, or a file."
        raise BadFile(file_or_preset, f"is neither a preset nor a file. {cure}")
    path = Path(file_or_preset)
    return read_rules(read_text(path, [], LARGEST), path)


def read_rules(text: str, source: Path | str) -> Rules:
    """The rules that a rule file's text gives. `source` names it in messages."""
    if len(text) > LARGEST:
        raise BadFile(source, f"is too large for a rule file. Keep it to {LARGEST // 1024} KB.")
    # Copying from a web page or a manual adds odd spaces and code fences.
    text = re.sub(r"(?m)^```\w* *$", "", re.sub(r"[^\S\n]", " ", composed(tidy(text))))
    if all(re.search(rf"(?m)^{key} *=", _top(text)) for key in ("format", "game")):
        raise BadFile(source, "is a saved game, not a rule file. Open it, or pick another file.")
    document, spot = parse(text, source), Spot([])
    preset = values.one_of(PRESETS, document.get("preset", "book"), spot / "preset")
    rules = _laid_over(built_in_rules(preset or "book"), document, spot)
    if spot.mistakes:
        raise report(source, text, spot.mistakes)
    return rules


def looks_like_rules(text: str) -> bool:
    """Whether the text is meant as a rule file, even one with mistakes, which `check` explains."""
    text = text[:LARGEST].lstrip("\ufeff").replace("\r", "\n")
    if re.search(r"(?m)^[ \t]*format[ \t]*=", _top(text)):  # a save, or a kept collection
        return False
    # A team list may have a heading such as [Staff], but no `key = value` under it.
    keys = set(re.findall(r"""(?m)^[^\S\n]*+["']?([a-z_]++)[\w."']*+[^\S\n]*+=""", text))
    headings = set(re.findall(r"(?m)^[^\S\n]*+\[\[? ?([a-z_]{1,40})[\w. \"'-]*+\]", text))
    telling_keys = {*_SECTIONS, *SETTINGS} - {"staff", "sets"}
    if keys & telling_keys or headings & {"house", "missions", "scenarios"}:
        return True
    return "=" in text and any(nearest(heading, _SECTIONS) for heading in sorted(headings)[:50])


def write_starter(path: Path) -> None:
    """Write a commented rule file that changes nothing until it is edited."""
    from heroclix_solo.files.rules.starter import starter_text

    text = starter_text(BUILT_IN.read_text(encoding="utf-8"), PRESETS)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        if isinstance(error, FileExistsError) and path.parent.is_dir():
            raise BadFile(path, "already exists, and is left alone. Pick another name.") from None
        raise CannotWrite(path, error) from error


def _is_mistyped_preset(word: str) -> bool:
    return bool(re.fullmatch(r"\w{0,40}", word)) and not (word and Path(word).exists())


def _top(text: str) -> str:
    """What stands above the first heading."""
    return re.split(r"(?m)^[ \t]*\[", text, maxsplit=1)[0]


def _laid_over(base: Rules, document: dict[str, Any], spot: Spot) -> Rules:
    readers: dict[str, values.Reader] = {
        "preset": lambda *_: None,  # it has already chosen the base
        "house": _house,
        **CHARTS,
        "staff": _factions,
        "missions": read_missions,
        "scenarios": read_scenarios,
    }
    old = vars(base) | vars(base.charts)
    old |= {heading: old[field] for heading, field in _FIELDS.items()}
    given = values.fields(readers, document, spot, old)
    new = old | {_FIELDS.get(heading, heading): value for heading, value in given.items()}
    new["charts"] = Charts(**{field: new[field] for field in vars(base.charts)})
    return Rules(**{field: new[field] for field in vars(base)})


def _house(raw: object, spot: Spot, old: HouseRules) -> Any:
    """A setting takes TOML's own form of its value, or any text that the screen takes."""
    given = dict(values.entries(raw, spot))
    for key, value in given.items():
        if isinstance(value, str):
            with suppress(Refused):  # the message will speak in the file's terms
                given[key] = getattr(with_setting(old, key, value), key)
    house = values.record(HouseRules, given, spot, old)
    if "rounds" in given and "end" not in given and not (spot / "rounds").is_faulty():
        (spot / "rounds").note('counts only in a campaign of fixed length. Add end = "rounds".')
    return house and with_setting(house, "sets", written(house, "sets"))  # without repeats


def _factions(raw: object, spot: Spot, known: tuple[Faction, ...]) -> tuple[Faction, ...]:
    """Adds factions, and adds words to those that are known."""
    factions = {identity(faction.name): faction for faction in known}
    owners = {identity(word): faction.name for faction in known for word in faction.words}
    for key, listed in values.entries(raw, spot).items():
        here = spot / key
        if isinstance(listed, dict):
            here.note('must be a list of words. Quote a name with dots: "A.I.M." = ["AIM"].')
            continue
        name, words = values.name(key, here), values.several(values.name, listed, here)
        if here.is_faulty():
            continue
        old = factions.get(identity(name), Faction(name, ()))
        words = tuple(dict.fromkeys(old.words + words)) or (name,)
        for word in words:
            if (owner := owners.setdefault(identity(word), old.name)) != old.name:
                here.note(f"lists “{word}”, which already means {owner}. Use another word.")
        factions[identity(name)] = Faction(old.name, words)
    return tuple(factions.values())
