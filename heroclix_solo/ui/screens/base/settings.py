"""Pages of settings, with a row for each. A setting's declaration says what its row does."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from attrs import asdict

from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import one_line
from heroclix_solo.files.rules import PRESETS, built_in_rules, load_rules
from heroclix_solo.files.rules.starter import write_starter
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import SETTINGS, Settings, settings_for
from heroclix_solo.ui.dialogs.ask import Ask, name_file
from heroclix_solo.ui.dialogs.choose_file import ChooseFile
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.screens.base.menu import MenuItem, MenuPage, setting_item
from heroclix_solo.ui.widgets.choice_list import Item

# These shape an evening most, so their rows come first. The rest follow as they are declared.
FIRST = "build scenario size auto_size turf showdown hired_help opponent difficulty temperament"
PRESET = (
    "A preset replaces every setting but the edition, and any rule file.\n"
    "RP are resource points: one buys one point of figure."
)
RULE_FILE = "Your own settings, charts and missions, from a TOML file."
STARTER = "A rule file with every setting and chart, ready to edit and load."


def row_order(game: str) -> list[str]:
    """Return the keys of the settings that a kind of game has, in the order of their rows."""
    keys = settings_for(game)
    return [key for key in dict.fromkeys(FIRST.split() + keys) if key in keys]


class SettingsPage(MenuPage):
    """A subclass gives `settings` and `change`, and makes its `items` of the rows below."""

    EXPLAINS_ALL = True
    MANUAL_PAGE = "house-rules"

    @property
    def settings(self) -> Settings:
        raise NotImplementedError

    def change(self, key: str, text: str) -> None:
        """Act on the player's choice, which is given as `Settings.changed` takes it."""
        raise NotImplementedError

    def row(self, key: str, choices: Sequence[Item[str]] = (), shown: str = "") -> MenuItem:
        """Enter switches between two choices, offers a list of more, or asks for text."""
        declared, now = SETTINGS[key], self.settings.written(key)
        change = partial(self.change, key)
        choices = choices or [Item(*choice) for choice in declared.choices.items()]
        values = [choice.value for choice in choices]
        at = values.index(now) if now in values else 0

        def edit() -> None:
            if len(choices) == 2:
                change(values[1] if at == 0 else values[0])
            elif choices:
                self.ask(
                    Pick(declared.label, choices, declared.about, cursor=at, search=False), change
                )
            else:
                hint = " It may be left empty." if declared.unset else ""
                self.app.push_screen(Ask(declared.label, change, declared.about + hint, now))

        value = str(choices[at].label) if choices else self.settings.shown(key)
        return setting_item(declared.label, shown or value, edit, declared.about)

    def file_rows(self) -> list[MenuItem]:
        def load(path: Path) -> None:
            warnings: list[str] = []
            load_rules(path, warnings)
            self.change("rule_file", str(path.absolute()))
            self.warn(warnings)

        def write(path: Path) -> None:
            write_starter(path)
            ChooseFile.last_folder = path.parent

        def choose() -> None:
            self.app.push_screen(ChooseFile("Load a rule file", load, RULE_FILE))

        def name() -> None:
            # A .toml file in the saves folder itself would be listed as a damaged game.
            usual = self.folder / "rules" / "my-rules.toml"
            self.ask(name_file("Write a starter rule file", STARTER, usual, write), self.say)

        loaded = self.settings.rule_file
        return [
            setting_item(
                "Rule file", one_line(loaded.name) if loaded else "load one…", choose, RULE_FILE
            ),
            setting_item("Starter file", "write one…", name, STARTER),
        ]

    def campaign_rows(self) -> list[MenuItem]:
        house = self.settings.rules.house
        # A setting has no row while another makes it meaningless.
        hidden = {
            "rounds": house.end != "rounds",
            "auto_size": bool(house.size),
            "difficulty": not house.opponent,
        }
        shown = {"showdown": "" if house.showdown else "none"}
        if not house.size:
            shown["size"] = "to suit the collection" if house.auto_size else "the book's"
        if house.size or house.auto_size:
            shown["starting_rp"] = f"to match the size, {house.starting_rp} at least"
        keys = [key for key in row_order("campaign") if not hidden.get(key)]
        rows = [self.row(key, shown=shown.get(key, "")) for key in keys]
        return [self._preset_row(), *self.file_rows(), *rows]

    def _preset_row(self) -> MenuItem:
        # An older game has other charts under the same preset, so those are not compared.
        rules, names = self.settings.rules, list(PRESETS)
        house = evolve(rules.house, edition="classic")
        preset = ""
        for name in names:
            built_in = built_in_rules(name)
            if (built_in.house, built_in.missions) == (house, rules.missions):
                preset = name
                break

        def pick() -> None:
            items = [Item(name, name, note=PRESETS[name]) for name in names]
            dialog = Pick("Preset", items, PRESET, cursor=names.index(preset or "book"))
            self.ask(dialog, partial(self.change, "preset"))

        return setting_item(
            "Preset", preset or "your own", pick, PRESETS.get(preset, "Go back to a preset.")
        )


class HouseRulesScreen(SettingsPage):
    """The settings of a campaign under way. Each change is a move."""

    TITLE, SUB_TITLE = "House rules", "each change is logged, and can be undone"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    @property
    def settings(self) -> Settings:
        assert self._game.campaign
        return Settings(self._game.campaign.rules, **asdict(self._game.history.preferred))

    def items(self) -> Sequence[MenuItem]:
        return self.campaign_rows()

    def change(self, key: str, text: str) -> None:
        old, new = self.settings, self.settings.changed(key, text)
        if key in ("preset", "rule_file"):
            self._game.play("rules", text)
            self.say(f"The rules are now those of {Path(text).name}.")
            if self.settings.value("edition") != new.value("edition"):  # A preset keeps it.
                self._game.play("house", "edition", new.written("edition"))
        elif new.rules != old.rules:
            self._game.play("house", key, text)
        else:
            self._game.prefer(own_dice=new.own_dice, own_cards=new.own_cards)
