"""All that a player settles before a game starts. The screens and the commands both fill it in."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from attrs import field

from heroclix_solo.engine.battle.charts import TEMPERAMENTS, Temperament
from heroclix_solo.engine.battle.scenarios import scenario_named
from heroclix_solo.engine.campaign.house import HOUSE_RULES
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.figures import MOST_POINTS
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.settings import (
    BATTLE,
    EVERY_GAME,
    WAR,
    Number,
    Setting,
    Switch,
    setting,
    settings_of,
)
from heroclix_solo.engine.text import one_line
from heroclix_solo.files.rules import built_in_rules, load_rules
from heroclix_solo.game.figures import COLLECTION

RANDOM = "random"  # in place of a scenario's key


@record
class Settings:
    rules: Rules = field(factory=built_in_rules)
    source: str = COLLECTION  # of the figures: COLLECTION, PRACTICE or a file's path
    rule_file: Path | None = None  # where the rules came from, if not from a preset
    seed: int | None = None  # None takes a fresh one
    path: Path | None = None  # of the save; None finds a free name in the saves folder
    # Forces go by position, from 1. With None for `opponents`, Tonight's battle picks one.
    opponents: Sequence[int] | None = None  # the forces that the app commands
    allies: Sequence[Sequence[int]] = ()
    # These matter at the difficulty "rising". Tonight's battle fills them in from the record.
    threat: int | None = None
    counts: bool = False  # The result goes into the record.
    grudge: str = ""  # the name of an enemy leader who is due back

    build: int | None = setting(
        None,
        Number(
            "Build total",
            "Points a side: each 100 is an action a turn.",
            1,
            MOST_POINTS,
            unset="automatic",
            games=BATTLE + WAR,
            flag="--build",
        ),
    )
    scenario: str = setting(
        "",
        Setting(
            "Scenario",
            "Where the forces start, and how they win. The first attacks.",
            games=BATTLE,
            flag="--scenario",
        ),
    )
    turn_limit: int | None = setting(
        None,
        Number(
            "Turn limit",
            "Turns for each force. Then victory points decide. With none, an evening has ten.",
            1,
            MOST_POINTS,
            unset="none",
            games=BATTLE,
            flag="--turns",
        ),
    )
    temperament: Temperament | Literal["any"] = setting(
        "any",
        Setting(
            "Temperament",
            "A raider rushes in, a builder keeps to cover, an avenger hunts.",
            games=BATTLE + WAR,
            flag="--temperament",
            choices={"any": "a surprise"} | {each: each for each in TEMPERAMENTS},
        ),
    )
    own_dice: bool = setting(
        False,
        Switch(
            "Own dice",
            "You roll real dice, and the app asks for each roll.",
            games=EVERY_GAME,
            flag="--own-dice",
        ),
    )
    own_cards: bool = setting(
        False,
        Switch(
            "Own cards",
            "You shuffle real cards, and say which one came up.",
            games=EVERY_GAME,
            flag="--own-cards",
        ),
    )
    own_tokens: bool = setting(
        False,
        Switch(
            "Own tokens",
            "The app keeps your tokens too, as you mark who acts.",
            games=BATTLE,
            flag="--count-tokens",
        ),
    )

    def value(self, key: str) -> Any:
        return getattr(self.rules.house if key in HOUSE_RULES else self, key)

    def written(self, key: str) -> str:
        """Return the value of one of the SETTINGS as text that `changed` takes."""
        return SETTINGS[key].write(self.value(key))

    def shown(self, key: str) -> str:
        return SETTINGS[key].show(self.value(key))

    def changed(self, key: str, text: str) -> "Settings":
        """Return these settings with one changed: one of the SETTINGS, "preset" or "rule_file".

        A preset keeps the edition, which goes with the player's figures. An empty rule file
        means the built-in rules.
        """
        if key == "preset":
            preset = evolve(self, rules=built_in_rules(text), rule_file=None)
            return preset.changed("edition", self.written("edition"))
        if key == "rule_file":
            file = Path(text).absolute() if text else None
            rules = load_rules(file or "book")
            known = [RANDOM, *(scenario.key for scenario in rules.charts.scenarios)]
            scenario = self.scenario if self.scenario in known else ""
            return evolve(self, rules=rules, rule_file=file, scenario=scenario)
        if key == "scenario" and text not in ("", RANDOM):
            text = scenario_named(self.rules.charts.scenarios, text).key
        if key in HOUSE_RULES:
            return evolve(self, rules=evolve(self.rules, house=self.rules.house.changed(key, text)))
        return evolve(self, **{key: SETTINGS[key].read(one_line(text))})


SETTINGS = settings_of(Settings) | HOUSE_RULES


def settings_for(game: str) -> list[str]:
    """Return the keys of the settings that apply to a kind of game, such as "battle"."""
    return [key for key, each in SETTINGS.items() if game in each.games]
