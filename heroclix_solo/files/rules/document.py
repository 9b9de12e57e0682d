"""A whole rule file: its sections, laid over the rules that it starts from."""

from typing import Any

from heroclix_solo.engine.battle.charts import Charts
from heroclix_solo.engine.campaign.house import SETTINGS, Setting, with_setting, written_names
from heroclix_solo.engine.campaign.rules import HouseRules, Rules
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.staff import Faction
from heroclix_solo.engine.text import identity
from heroclix_solo.files.rules import values
from heroclix_solo.files.rules.charts import CHARTS, as_built_in
from heroclix_solo.files.rules.missions import read_missions
from heroclix_solo.files.rules.mistakes import Spot
from heroclix_solo.files.rules.scenarios import read_scenarios
from heroclix_solo.files.rules.values import WRONG, Reader

SECTIONS = ("preset", "house", *CHARTS, "staff", "missions", "scenarios")
NO_RULES = Rules(HouseRules(), Charts((), (), ()), (), (), (), {})


def laid_over(base: Rules, document: dict[str, Any], spot: Spot) -> Rules:
    readers: dict[str, Reader] = {
        "preset": lambda raw, _: raw,  # it has already chosen the base
        "house": lambda raw, spot: _house(raw, spot, base.house),
        **CHARTS,
        "staff": lambda raw, spot: _factions(raw, spot, base.factions),
        "missions": lambda raw, spot: read_missions(raw, spot, base.missions),
        "scenarios": lambda raw, spot: read_scenarios(raw, spot, base.charts.scenarios),
    }
    given = values.fields(document, spot, readers)
    charts = Charts(
        as_built_in(given.get("combat_events", base.charts.events), base.charts.events),
        as_built_in(given.get("orders", base.charts.orders), base.charts.orders),
        given.get("weather", base.charts.weather),
        given.get("scenarios", base.charts.scenarios),
        given.get("tactics", base.charts.tactics),
    )
    return Rules(
        given.get("house", base.house),
        charts,
        given.get("ko_table", base.fates),
        given.get("standard_results", base.results),
        given.get("staff", base.factions),
        given.get("missions", base.missions),
    )


def _house(raw: object, spot: Spot, base: HouseRules) -> HouseRules:
    given = values.fields(raw, spot, {key: _setting(key, each) for key, each in SETTINGS.items()})
    if "rounds" in given and "end" not in given and not (spot / "end").is_faulty():
        (spot / "rounds").note('counts only in a campaign of fixed length. Add end = "rounds".')
    return evolve(base, **given)


def _setting(key: str, setting: Setting) -> Reader:
    """Takes TOML's own form of the value, or any text that the House rules screen takes."""
    typed: Reader = {
        "number": values.number(setting.low, setting.high),
        "switch": values.switch,
        "choice": values.one_of(*dict(setting.choices)),
        "names": values.several(values.name),
    }[setting.kind]

    def read(raw: object, spot: Spot) -> Any:
        if isinstance(raw, str):
            try:
                return getattr(with_setting(NO_RULES.house, key, raw), key)
            except Refused:
                pass  # the message below speaks in the file's terms
        value = typed(raw, spot)
        if setting.kind == "names" and value is not WRONG:
            return getattr(with_setting(NO_RULES.house, key, written_names(value)), key)
        return value

    return read


def _factions(raw: object, spot: Spot, known: tuple[Faction, ...]) -> tuple[Faction, ...]:
    """Adds factions, and adds words to those that are known."""
    factions = {identity(faction.name): faction for faction in known}
    owners = {identity(word): faction.name for faction in known for word in faction.words}
    for key, listed in values.entries(raw, spot).items():
        here = spot / key
        if isinstance(listed, dict):
            here.note('must be a list of words. Quote a name with dots: "A.I.M." = ["AIM"].')
            continue
        name, words = values.name(key, here), values.several(values.name)(listed, here)
        if name is WRONG or words is WRONG:
            continue
        old = factions.get(identity(name), Faction(name, ()))
        words = tuple(dict.fromkeys(old.words + words)) or (name,)
        for word in words:
            if (owner := owners.setdefault(identity(word), old.name)) != old.name:
                here.note(f"lists “{word}”, which already means {owner}. Use another word.")
        factions[identity(name)] = Faction(old.name, words)
    return tuple(factions.values())
