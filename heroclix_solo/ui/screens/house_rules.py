"""The house rules of a game under way. Each change is a move."""

from collections.abc import Sequence
from pathlib import Path

from heroclix_solo.engine.campaign import house
from heroclix_solo.game.session import Game
from heroclix_solo.ui.screens.menu import MenuItem
from heroclix_solo.ui.screens.settings import SettingsPage


class HouseRulesScreen(SettingsPage):
    TITLE, SUB_TITLE = "House rules", "each change is logged, and can be undone"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def items(self) -> Sequence[MenuItem]:
        campaign, preferred = self._game.campaign, self._game.history.preferred
        hands = self.hands_items(preferred.own_dice, preferred.own_cards)
        if campaign is None:
            return hands
        rules = self.rule_items(campaign.house)
        return [self.preset_item(campaign.rules), *self.file_items(), *hands, *rules]

    def change(self, key: str, text: str) -> None:
        campaign = self._game.campaign
        if campaign and house.with_setting(campaign.house, key, text) != campaign.house:
            self._game.play("house", key, text)

    def load(self, source: str | Path) -> None:
        self._game.play("rules", str(source))
        self.say(f"The rules are now those of {Path(source).name}.")

    def prefer(self, dice: bool, cards: bool) -> None:
        self._game.prefer(dice, cards)
