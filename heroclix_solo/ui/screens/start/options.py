"""The page of options for a single battle."""

from collections.abc import Iterable, Sequence
from functools import partial

from heroclix_solo.files.memory import recall
from heroclix_solo.game.remembered import TONIGHT, change_and_remember
from heroclix_solo.game.settings import Settings
from heroclix_solo.ui.screens.base.menu import MenuItem, setting_item
from heroclix_solo.ui.screens.base.settings import SettingsPage, row_order
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.text import styled


class OptionsPage(SettingsPage):
    """The options of Tonight's battle. Whoever opens the page reads `settings` once it closes."""

    MANUAL_PAGE, SUB_TITLE = "scenarios", "they are remembered"
    TITLE = "Tonight's battle · options"
    KIND = TONIGHT
    NO_SCENARIO: Sequence[Item[str]] = [Item("", "a surprise", note="Another with each deal.")]

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings

    @property
    def settings(self) -> Settings:
        return self._settings

    def change(self, key: str, text: str) -> None:
        self._settings = change_and_remember(self.folder, self.KIND, self.settings, key, text)

    def opponent_rows(self) -> Iterable[MenuItem]:
        return [self.row("opponent")]

    def items(self) -> Sequence[MenuItem]:
        scenarios = self.settings.rules.charts.scenarios
        named = [Item(each.key, styled(each.name, "bold"), note=each.about) for each in scenarios]
        items: list[MenuItem] = []
        for key in row_order("battle"):
            if key == "opponent":
                items += self.opponent_rows()
            elif key == "scenario":
                items.append(self.row(key, [*self.NO_SCENARIO, *named]))
            else:
                items.append(self.row(key))
        items += self.file_rows()
        if recall(self.folder).options.get("rule_file"):  # even one that no longer loads
            drop = partial(self.change, "rule_file", "")
            items.append(
                setting_item("Built-in rules", "go back", drop, "Put the rule file aside.")
            )
        return items
