"""The options of a single battle, which are remembered from one evening to the next."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from attrs import Factory, define

from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.campaign import house
from heroclix_solo.engine.campaign.rules import HouseRules, Rules
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import MOST_POINTS
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, one_line, whole_number
from heroclix_solo.files.memory import recall, remember_options
from heroclix_solo.files.rules import built_in_rules, load_rules
from heroclix_solo.ui.dialogs.ask import Ask
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.screens.menu import MenuItem, setting
from heroclix_solo.ui.screens.settings import SettingsPage, switch
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.text import styled

RULES = ("mustering", "combat_events", "weather", "edition")
SWITCHES = ("own_dice", "own_cards", "own_tokens")
NUMBERS = {"build": "The points", "turn_limit": "A turn limit"}
# Quick battle and Tonight's battle each remember their own of these, and share the rest.
APART = ("scenario", "weather", "opponent", *NUMBERS)
RANDOM = "random"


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
            | {key: "on" if getattr(self, key) else "off" for key in SWITCHES}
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
    """Give it `first_items`, which differ with the kind of battle."""

    BANNER, MANUAL_PAGE, SUB_TITLE = "Options", "scenarios", "they are remembered"

    def __init__(self, options: Options) -> None:
        super().__init__()
        self.options = options

    def first_items(self) -> Sequence[MenuItem]:
        raise NotImplementedError

    def items(self) -> Sequence[MenuItem]:
        options = self.options
        limit = "Turns for each force. Then victory points decide."
        tokens = "The app keeps your action tokens too, as you mark who acts."
        count = partial(self.change, "own_tokens", "off" if options.own_tokens else "on")
        items = [
            *self.first_items(),
            *self.rule_items(options.rules.house, ("difficulty",)),
            self.number_item("turn_limit", "Turn limit", "none", limit),
            *self.rule_items(options.rules.house, RULES),
            *self.hands_items(options.own_dice, options.own_cards),
            switch("Own tokens", options.own_tokens, count, tokens),
            *self.file_items(options.rule_file),
        ]
        if options.rule_file:
            drop = partial(self.load, "")
            items.append(setting("Built-in rules", "go back", drop, "Put the rule file aside."))
        return items

    def number_item(self, key: str, label: str, unset: str, about: str) -> MenuItem:
        now = str(getattr(self.options, key) or "")

        def ask() -> None:
            text = f"{about} It may be left empty."
            self.app.push_screen(Ask(label, partial(self.change, key), text, now))

        return setting(label, now or unset, ask, about)

    def scenario_item(self, *unnamed: Item[str]) -> MenuItem:
        """`unnamed` are the choices before the scenarios themselves."""
        options = self.options
        named = options.scenarios.values()
        items = [*unnamed, *(Item(s.key, styled(s.name, "bold"), note=s.about) for s in named)]
        at = next((at for at, item in enumerate(items) if item.value == options.scenario), 0)

        def pick() -> None:
            dialog = Pick("Scenario", items, "The first force attacks.", cursor=at, search=False)
            self.ask(dialog, partial(self.change, "scenario"))

        about = "Where the forces start, and another way to win."
        return setting("Scenario", str(items[at].label), pick, about)

    def change(self, key: str, text: str) -> None:
        self.options.change_for_good(self.folder, key, text)

    def load(self, source: str | Path) -> None:
        self.change("rule_file", str(source))

    def prefer(self, dice: bool, cards: bool) -> None:
        self.change("own_dice", "on" if dice else "off")
        self.change("own_cards", "on" if cards else "off")
