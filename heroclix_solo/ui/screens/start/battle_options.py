"""The options of a single battle, which are remembered from one evening to the next."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from attrs import Factory, define

from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.forces import build_total
from heroclix_solo.engine.battle.setup import BattleSetup
from heroclix_solo.engine.campaign import house
from heroclix_solo.engine.campaign.rules import HouseRules, Rules
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import MOST_POINTS
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, one_line, whole_number
from heroclix_solo.files.memory import recall, remember_options
from heroclix_solo.files.rules import built_in_rules, load_rules
from heroclix_solo.game.session import Game
from heroclix_solo.ui.screens.base.menu import MenuItem, setting
from heroclix_solo.ui.screens.base.settings import ON_OFF, Option, SettingsPage, on_off
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.text import styled

RULES = ("mustering", "combat_events", "weather", "edition")
SWITCHES = ("own_dice", "own_cards", "own_tokens")
NUMBERS = {"build": "The points", "turn_limit": "A turn limit"}
# Quick battle and Tonight's battle each remember their own of these, and share the rest.
APART = ("scenario", "weather", "opponent", *NUMBERS)
RANDOM = "random"

BUILD = Option("Build total", "Points a side: each 100 is an action a turn.", unset="automatic")
SCENARIO = "Where the forces start, and how they win. The first attacks."
OPPONENT = Option("Opponent", "The app commands the enemy. Off, you play both.", ON_OFF)
TURN_LIMIT = Option("Turn limit", "Turns for each force. Then victory points decide.", unset="none")
OWN_TOKENS = Option("Own tokens", "The app keeps your tokens too, as you mark who acts.", ON_OFF)


@define
class Options:
    kind: str  # of battle, under which they are remembered
    rules: Rules = Factory(built_in_rules)
    rule_file: Path | None = None
    scenario: str = ""  # a key, RANDOM, or none
    build: int | None = None
    turn_limit: int | None = None
    own_dice: bool = False
    own_cards: bool = False
    own_tokens: bool = False

    def change(self, key: str, text: str) -> None:
        if key in NUMBERS:
            number = whole_number(text, NUMBERS[key], 1, MOST_POINTS) if text.strip() else None
            setattr(self, key, number)
        elif key in SWITCHES:
            setattr(self, key, text == "on")
        elif key == "scenario":
            self.scenario = text if text in (RANDOM, *self.scenarios) else ""
        elif key == "rule_file":
            was = self.rules.house
            self.rules = load_rules(Path(text) if text else "book")
            self.rule_file = Path(text).absolute() if text else None
            self.change("opponent", house.written(was, "opponent"))
            self.change("scenario", self.scenario)
        else:
            self.rules = evolve(self.rules, house=house.with_setting(self.rules.house, key, text))

    def written(self) -> dict[str, str]:
        """As `change` reads them back. The rule file comes first, since it resets the rules."""
        rules = (*RULES, "opponent", "difficulty")
        return (
            {key: str(getattr(self, key) or "") for key in ("rule_file", "scenario", *NUMBERS)}
            | {key: on_off(getattr(self, key)) for key in SWITCHES}
            | {key: house.written(self.rules.house, key) for key in rules}
        )

    def _memory_key(self, key: str) -> str:
        return f"{self.kind}.{key}" if key in APART else key

    def changed_since(self, before: dict[str, str]) -> dict[str, str]:
        return {key: text for key, text in self.written().items() if text != before[key]}

    def change_for_good(self, folder: Path, key: str, text: str) -> None:
        before = self.written()
        self.change(key, text)
        changed = self.changed_since(before).items()
        remember_options(folder, {self._memory_key(each): now for each, now in changed})

    def recalled(self, folder: Path, **usual: str) -> Self:
        """One that no longer makes sense is forgotten."""
        kept = recall(folder).options
        for key in self.written():
            if isinstance(text := kept.get(self._memory_key(key), usual.get(key)), str):
                with suppress(Problem):
                    self.change(key, text)
        return self

    def copy_from(self, game: Game, setup: BattleSetup) -> None:
        """For a rematch, which has the last battle's charts too."""
        assert game.battle
        scenarios, preferred = self.scenarios, game.history.preferred
        if setup.scenario:
            self.scenario, scenarios[setup.scenario.key] = setup.scenario.key, setup.scenario
        self.rules = evolve(
            self.rules,
            house=evolve(self.rules.house, **{key: getattr(setup.options, key) for key in RULES}),
            charts=evolve(game.battle.charts, scenarios=tuple(scenarios.values())),
        )
        for force in setup.forces:
            if force.commander:
                self.change("difficulty", force.difficulty)
        self.build = None if setup.build == build_total(setup.forces) else setup.build
        self.turn_limit = setup.turn_limit
        self.own_dice, self.own_cards = preferred.own_dice, preferred.own_cards
        self.own_tokens = any(force.counts_tokens for force in setup.forces)

    @property
    def scenarios(self) -> dict[str, Scenario]:
        return {scenario.key: scenario for scenario in self.rules.charts.scenarios}

    def unusual(self) -> list[str]:
        """Whatever differs from a plain battle, in a few words each."""
        now, named = self.rules.house, self.scenarios.get(self.scenario)
        changed = [key for key in RULES if getattr(now, key) != getattr(HouseRules(), key)]
        parts = [
            "a random scenario" if self.scenario == RANDOM else "",
            named.name if named else "",
            counted(self.turn_limit, "turn") if self.turn_limit else "",
            *(f"{house.SETTINGS[key].label} {house.shown(now, key)}" for key in changed),
            *(key.replace("_", " ") for key in SWITCHES if getattr(self, key)),
            one_line(self.rule_file.name) if self.rule_file else "",
        ]
        return [part for part in parts if part]


class OptionsPage(SettingsPage):
    BANNER, MANUAL_PAGE, SUB_TITLE = "Options", "scenarios", "they are remembered"
    TITLE = "Tonight's battle · options"
    UNNAMED: Sequence[Item[str]] = [Item(RANDOM, "a surprise", note="Another with each deal.")]

    def __init__(self, options: Options) -> None:
        super().__init__()
        self.options = options

    def commander_items(self) -> Iterable[MenuItem]:
        return [self.item("opponent", self.options.written()["opponent"], OPPONENT)]

    def items(self) -> Sequence[MenuItem]:
        options, now = self.options, self.options.written()
        scenarios = options.scenarios.values()
        named = (Item(each.key, styled(each.name, "bold"), note=each.about) for each in scenarios)
        scenario = Option("Scenario", SCENARIO, [*self.UNNAMED, *named], "a surprise")
        items = [
            self.item("build", now["build"], BUILD),
            self.item("scenario", now["scenario"], scenario),
            *self.commander_items(),
            self.item("difficulty", now["difficulty"]),
            self.item("turn_limit", now["turn_limit"], TURN_LIMIT),
            *(self.item(key, now[key]) for key in (*RULES, "own_dice", "own_cards")),
            self.item("own_tokens", now["own_tokens"], OWN_TOKENS),
            *self.file_items(options.rule_file),
        ]
        if options.rule_file:
            drop = partial(self.change, "rule_file", "")
            items.append(setting("Built-in rules", "go back", drop, "Put the rule file aside."))
        return items

    def change(self, key: str, text: str) -> None:
        self.options.change_for_good(self.folder, key, text)
