"""Pages of house rules and preferences, which are the same wherever they are set."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from heroclix_solo.engine.campaign import house
from heroclix_solo.engine.campaign.rules import HouseRules, Rules
from heroclix_solo.engine.text import one_line
from heroclix_solo.files.rules import PRESETS, built_in_rules, write_starter
from heroclix_solo.game.session import Game
from heroclix_solo.ui.dialogs.ask import Ask, name_file
from heroclix_solo.ui.dialogs.choose_file import ChooseFile
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.screens.base.menu import MenuItem, MenuPage, setting
from heroclix_solo.ui.widgets.choice_list import Item


class Option(NamedTuple):
    label: str
    about: str
    choices: Sequence[Item[str]] = ()  # Enter switches between two; with none, a value is typed
    unset: str = ""  # what an empty value is shown as
    hint: str = ""  # above the choices, in place of `about`


ON_OFF = (Item("on", "on"), Item("off", "off"))
OPTIONS = {
    key: Option(rule.label, rule.about, [Item(*choice) for choice in rule.choices])
    for key, rule in house.SETTINGS.items()
} | {
    "own_dice": Option("Own dice", "You roll real dice, and the app asks for each roll.", ON_OFF),
    "own_cards": Option("Own cards", "You shuffle real cards, and say which one came up.", ON_OFF),
}
# These shape an evening most.
FIRST = ("size", "auto_size", "turf", "showdown", "hired_help", "opponent", "difficulty")
PRESET = (
    "A preset replaces every setting, and any rule file.\n"
    "RP are resource points: one buys one point of figure."
)
EMPTY = " It may be left empty."
RULE_FILE = "Your own settings, charts and missions, from a TOML file."
STARTER = "A rule file with every setting and chart, ready to edit and load."


def on_off(on: bool) -> str:
    return "on" if on else "off"


class SettingsPage(MenuPage):
    """Give it `change`, and make its `items` of those below."""

    EXPLAINS_ALL = True
    BANNER, MANUAL_PAGE = "House rules", "house-rules"

    def change(self, key: str, text: str) -> None:
        """One of the `OPTIONS`, "preset" or "rule_file", and its value as written."""
        raise NotImplementedError

    def item(self, key: str, now: str, option: Option | None = None, shown: str = "") -> MenuItem:
        label, about, choices, unset, hint = option or OPTIONS[key]
        values, change = [choice.value for choice in choices], partial(self.change, key)
        at = values.index(now) if now in values else 0

        def edit() -> None:
            if len(values) == 2:
                change(values[1 - at])
            elif values:
                self.ask(Pick(label, choices, hint or about, cursor=at, search=False), change)
            else:
                self.app.push_screen(Ask(label, change, about + (EMPTY if unset else ""), now))

        usual = str(choices[at].label) if now in values else now or unset
        return setting(label, shown or usual, edit, about)

    def file_items(self, loaded: Path | None = None) -> list[MenuItem]:
        def load(path: Path) -> None:
            self.change("rule_file", str(path))

        def write(path: Path) -> None:
            write_starter(path)
            ChooseFile.last_folder = path.parent

        def choose() -> None:
            self.app.push_screen(ChooseFile("Load a rule file", load, RULE_FILE))

        def name() -> None:
            # A .toml file in the saves folder itself would be listed as a damaged game.
            usual = self.folder / "rules" / "my-rules.toml"
            self.ask(name_file("Write a starter rule file", STARTER, usual, write), self.say)

        file = one_line(loaded.name) if loaded else "load one…"
        return [
            setting("Rule file", file, choose, RULE_FILE),
            setting("Starter file", "write one…", name, STARTER),
        ]

    def campaign_items(
        self, rules: Rules, own_dice: bool, own_cards: bool, loaded: Path | None = None
    ) -> list[MenuItem]:
        preset, now = next((name for name in PRESETS if _is_preset(rules, name)), ""), rules.house
        presets = [Item(name, name, note=about) for name, about in PRESETS.items()]
        about = PRESETS.get(preset, "Go back to a preset.")
        return [
            self.item("preset", preset, Option("Preset", about, presets, "your own", PRESET)),
            *self.file_items(loaded),
            self.item("own_dice", on_off(own_dice)),
            self.item("own_cards", on_off(own_cards)),
            *(self.item(k, house.written(now, k), shown=_shown(now, k)) for k in _in_force(now)),
        ]


def _is_preset(rules: Rules, name: str) -> bool:
    preset = built_in_rules(name)  # an older game has fewer charts, under the same preset
    return (preset.house, preset.missions) == (rules.house, rules.missions)


def _in_force(rules: HouseRules) -> list[str]:
    """Without those that another setting overrides."""
    idle = {
        "rounds": rules.end != "rounds",
        "auto_size": bool(rules.size),
        "difficulty": not rules.opponent,
    }
    return [key for key in dict.fromkeys((*FIRST, *house.SETTINGS)) if not idle.get(key)]


def _shown(rules: HouseRules, key: str) -> str:
    text = house.shown(rules, key)
    if key == "starting_rp" and (rules.size or rules.auto_size):
        return f"to match the size, {text} at least"
    if key == "size" and not rules.size:
        return "to suit the collection" if rules.auto_size else "the book's"
    return "none" if key == "showdown" and not rules.showdown else text


class HouseRulesScreen(SettingsPage):
    """Those of a campaign under way. Each change is a move."""

    TITLE, SUB_TITLE = "House rules", "each change is logged, and can be undone"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def items(self) -> Sequence[MenuItem]:
        campaign, preferred = self._game.campaign, self._game.history.preferred
        assert campaign
        return self.campaign_items(campaign.rules, preferred.own_dice, preferred.own_cards)

    def change(self, key: str, text: str) -> None:
        game, campaign = self._game, self._game.campaign
        if key in ("preset", "rule_file"):
            game.play("rules", text)
            self.say(f"The rules are now those of {Path(text).name}.")
        elif key in ("own_dice", "own_cards"):
            game.prefer(**{key: text == "on"})
        elif campaign and house.with_setting(campaign.house, key, text) != campaign.house:
            game.play("house", key, text)
