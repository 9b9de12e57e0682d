"""What the screens of a campaign share."""

from textual import getters

from heroclix_solo.engine.campaign.events.missions import FateRolled
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.events import Rolled
from heroclix_solo.ui.commands import (
    PROMPT,
)
from heroclix_solo.ui.screens.base.game import GameScreen
from heroclix_solo.ui.widgets.city_map import campaign_view
from heroclix_solo.ui.widgets.dice import Dice, dice_rows
from heroclix_solo.ui.widgets.teams import Standings
from heroclix_solo.ui.widgets.text import joined


class CampaignScreen(GameScreen):
    BINDINGS = PROMPT
    DEFAULT_CSS = """
    CampaignScreen {
        #left, #right { width: 1fr; }
        #right { padding: 0 1; }
        .spare { height: 1fr; }
    }
    """

    standings = getters.query_one(Standings)

    @property
    def campaign(self) -> Campaign:
        assert self.game.campaign
        return self.game.campaign

    def manual_page(self) -> str:
        return self.MANUAL_PAGE or ("turf" if self.campaign.house.turf else "first-campaign")

    def show_city(self) -> None:
        """Show the map, with the place of the mission in hand marked."""
        engaged = self.campaign.engagement
        self.city_map.view = campaign_view(self.campaign)
        self.city_map.selected = (engaged.neighbourhood or engaged.location) if engaged else None

    def show_dice(self) -> None:
        """Show the dice of the step just taken, or blank ones if a roll is waiting."""
        dice, prompt = self.query_one(Dice), self.game.prompt
        rolls = [each for each in self.game.history.head.step.events if isinstance(each, Rolled)]
        if fates := [each for each in rolls if isinstance(each, FateRolled)]:
            # Only the player's own KO roll is shown, though the rivals' may come in the same step.
            rolls = [each for each in fates if not self.campaign.teams[each.team].runner]
        faces = rolls[-1].dice if rolls else ()
        side = min(rolls[-1].sides_named(), default=None) if rolls else None
        dice.update(joined("\n", dice_rows(faces, side)))
        dice.display = bool(prompt and prompt.shape != "one" and (rolls or prompt.roll))
