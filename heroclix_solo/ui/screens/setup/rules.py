"""The house rules that the campaign starts with."""

from collections.abc import Sequence
from pathlib import Path

from textual.app import ComposeResult

from heroclix_solo.engine.campaign import house, planning
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.rules import load_rules
from heroclix_solo.ui.screens.menu import MenuItem
from heroclix_solo.ui.screens.settings import SettingsPage
from heroclix_solo.ui.screens.setup.page import SetupPage
from heroclix_solo.ui.widgets.letters import BigText


class RulesPage(SetupPage, SettingsPage):
    NAME, MANUAL_PAGE = "House rules", "house-rules"
    ABOUT = "These can change later. RP (resource points) buy figures."

    def top(self) -> ComposeResult:
        yield BigText(self.NAME, id="banner")

    def choices(self) -> Sequence[MenuItem]:
        new = self.setup.new
        return [
            self.preset_item(new.plan.rules),
            *self.file_items(self.setup.rule_file),
            *self.hands_items(new.own_dice, new.own_cards),
            *self.rule_items(new.plan.rules.house),
        ]

    def explain(self) -> None:
        if self.menu.highlighted:
            super().explain()
        else:
            self.about.update(f"{self.advice().line}\n{self.ABOUT}")

    def change(self, key: str, text: str) -> None:
        rules = self.setup.plan.rules
        changed = evolve(rules, house=house.with_setting(rules.house, key, text))
        self.setup.change(planning.with_rules, changed)

    def load(self, source: str | Path) -> None:
        self.setup.change(planning.with_rules, load_rules(source))
        self.setup.rule_file = source if isinstance(source, Path) else None

    def prefer(self, dice: bool, cards: bool) -> None:
        self.setup.new = evolve(self.setup.new, own_dice=dice, own_cards=cards)
