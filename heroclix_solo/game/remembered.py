"""The settings of single battles, which are remembered from one evening to the next."""

from pathlib import Path

from heroclix_solo.engine.campaign.house import HOUSE_RULES
from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.memory import recall, remember_options
from heroclix_solo.game.figures import COLLECTION, catalogue_for
from heroclix_solo.game.settings import Settings, settings_for

QUICK, TONIGHT = "quick", "tonight"  # the two kinds of single battle
TONIGHTS_DEFAULTS = {"weather": "on", "opponent": "on", "length": "evening", "difficulty": "rising"}
# Each kind remembers its own of these. They share the other settings.
_NOT_SHARED = ("weather", "length", "opponent", "difficulty", "scenario", "build", "turn_limit")


def _memory_key(kind: str, key: str) -> str:
    return f"{kind}.{key}" if key in _NOT_SHARED else key


def recall_settings(folder: Path, kind: str, notices: list[str]) -> Settings:
    """Return the settings that were last used. `notices` is told of any that no longer work."""
    settings, kept = Settings(), recall(folder).options
    defaults = TONIGHTS_DEFAULTS if kind == TONIGHT else {}
    # The rule file comes first, since it replaces every house rule.
    for key in ("rule_file", *settings_for("battle")):
        text = kept.get(_memory_key(kind, key), defaults.get(key))
        try:
            if isinstance(text, str):
                settings = settings.changed(key, text)
        except Problem as problem:
            name = key.replace("_", " ")
            notices.append(
                f"The {name} from last time is not used. Options can change it.\n{problem.told()}"
            )
    return settings


def change_and_remember(folder: Path, kind: str, old: Settings, key: str, text: str) -> Settings:
    new = old.changed(key, text)
    kept: dict[str, str | None] = {key: text}
    if key == "rule_file":
        # The file's house rules take over, but not who commands the enemy or for how long.
        for rule in ("opponent", "length"):
            new = new.changed(rule, old.written(rule))
        if not names_a_difficulty(new):
            new = new.changed("difficulty", old.written("difficulty"))
        kept |= {rule: None for rule in settings_for("battle") if rule in HOUSE_RULES}
        for each in ("opponent", "length", "difficulty", "scenario"):
            kept[each] = new.written(each)
    remember_options(folder, {_memory_key(kind, each): kept[each] for each in kept})
    return new


def names_a_difficulty(settings: Settings) -> bool:
    """Say whether a rule file has chosen a difficulty. A starter file has "normal" unasked."""
    return settings.rules.house.difficulty != "normal"


def edition_is_in_doubt(folder: Path) -> bool:
    """Say whether the player is yet to be asked which edition they play.

    Figures with ranks are from the classic game. Those without may be from any later one.
    """
    if "edition" in recall(folder).options:
        return False
    owned = catalogue_for(COLLECTION, folder, []).entries
    return bool(owned) and not any(entry.rank for entry in owned)
