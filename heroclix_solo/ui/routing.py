"""Which of a game's screens is up."""

from textual.app import App

from heroclix_solo.chronicle.situation import is_mid_war
from heroclix_solo.engine.battle import victory
from heroclix_solo.engine.battle.events import BattleEnded
from heroclix_solo.engine.history import Aside, Noted, Preferred, Step
from heroclix_solo.game.session import Game
from heroclix_solo.ui.messages import Tab
from heroclix_solo.ui.news import rivals_have_moved
from heroclix_solo.ui.page import warn
from heroclix_solo.ui.screens.base.game import GameScreen
from heroclix_solo.ui.screens.battle.deck import DeckScreen
from heroclix_solo.ui.screens.battle.summary import SummaryScreen
from heroclix_solo.ui.screens.battle.tracker import TrackerScreen
from heroclix_solo.ui.screens.campaign.aftermath import AftermathScreen
from heroclix_solo.ui.screens.campaign.briefing import BriefingScreen
from heroclix_solo.ui.screens.campaign.draft import DraftScreen
from heroclix_solo.ui.screens.campaign.ending import EndingScreen
from heroclix_solo.ui.screens.campaign.map import MapScreen
from heroclix_solo.ui.screens.campaign.recap import RecapScreen
from heroclix_solo.ui.screens.campaign.teams import TeamsScreen
from heroclix_solo.ui.screens.coming_back import ComingBackScreen
from heroclix_solo.ui.screens.war.map import WarMapScreen
from heroclix_solo.ui.screens.war.plan import WarPlanScreen

MOST_ANNOUNCED = 3  # events in one notice, as more would cover the screen that shows them


def tab_screen(tab: Tab) -> type[GameScreen]:
    if tab == "log":
        # The log's screens would add 0.02 s to the start of every game.
        from heroclix_solo.ui.screens.log.screen import LogScreen

        return LogScreen
    return MapScreen if tab == "map" else TeamsScreen


def due_screen(game: Game) -> type[GameScreen]:
    """Return the screen on which the game's prompt is answered."""
    battle, campaign = game.battle, game.campaign
    if game.war and (battle is None or battle.over):
        return WarPlanScreen if game.prompt and game.prompt.kind == "war_plan" else WarMapScreen
    if campaign and campaign.over:
        return EndingScreen
    if campaign and campaign.engagement is None:
        return DraftScreen if campaign.drafting else MapScreen
    if campaign and campaign.engaged.outcome:
        return AftermathScreen
    if battle is None:
        return BriefingScreen
    if victory.verdict(battle):
        return SummaryScreen
    return DeckScreen if battle.turn is None or battle.turn.mustering else TrackerScreen


class Router:
    """It shows one game's screens. Each is kept, with its cursor, until the game is closed."""

    def __init__(self, app: App[None], game: Game) -> None:
        self._app, self.game = app, game
        self._screens: dict[type[GameScreen], GameScreen] = {}
        self._shown: GameScreen | None = None
        self._browsed: set[type[GameScreen]] = set()  # the teams and the log, once they are opened

    async def open(self, resumed: bool) -> None:
        """A game that is resumed begins with how things stand, unless a battle is on the table."""
        due = due_screen(self.game)
        on_the_table = due in (DeckScreen, TrackerScreen, SummaryScreen)
        coming_back = resumed and is_mid_war(self.game.state) and not on_the_table
        await self._show(ComingBackScreen if coming_back else due)
        if self.game.campaign:
            # The collection is read while the player reads the screen, and so delays no key.
            self._app.call_after_refresh(self.game.offers)

    async def close(self) -> None:
        for screen in self._screens.values():
            self._app.uninstall_screen(screen)
            await screen.remove()

    async def show_tab(self, tab: Tab | None, subject: str) -> None:
        game, due = self.game, due_screen(self.game)
        if game.war and (tab == "map" or (tab == "teams" and not game.battle)):
            await self._show(WarPlanScreen if due is WarPlanScreen else WarMapScreen)
        elif tab == "map" and game.campaign is None:
            self._say("A quick battle has no city map.")
        elif tab == "battle" and game.campaign and not game.campaign.engagement:
            self._say("No battle is under way. Choose a mission on the map.")
        elif tab is None or tab == "battle" or (tab == "map" and due is DraftScreen):
            await self._show(due)
        else:
            if tab != "map":
                self._browsed.add(tab_screen(tab))
            await self._show(tab_screen(tab), subject)

    async def follow(self, step: Step, start: int) -> None:
        """Show what is due after a step, whose events begin at this offset in the history."""
        game = self.game
        # A correction that is made while the teams or the log are on show leaves them there.
        browsing = type(self._shown) in self._browsed and step.move not in (
            "next",
            "overrule",
        )
        stays = browsing or not step.events or isinstance(step.events[0], Noted | Preferred)
        announced = [event for event in step.events if event.announced or isinstance(event, Aside)]
        ended = any(isinstance(event, BattleEnded) for event in step.events)  # a screen tells it
        notice = ""
        if 0 < len(announced) <= MOST_ANNOUNCED and not ended:
            notice = " ".join(filter(None, map(game.narrator.sentence, announced)))
        elif browsing and (lines := game.narrator.tell(step.events)):
            notice = lines[0].text
        if stays and self._shown:
            await self._show(type(self._shown), notice=notice)
        elif not announced and step.move != "overrule" and rivals_have_moved(game, start):
            await self._show(RecapScreen, start=start, notice=notice)
        else:
            await self._show(due_screen(game), notice=notice)

    def _say(self, notice: str) -> None:
        self._app.clear_notifications()  # an older one would cover it
        if self._shown:
            self._shown.say(notice)

    async def _show(
        self, kind: type[GameScreen], subject: str = "", start: int | None = None, notice: str = ""
    ) -> None:
        app, is_new = self._app, kind not in self._screens
        if is_new:
            self._screens[kind] = kind(self.game)
            app.install_screen(self._screens[kind], kind.__name__)
        screen, before = self._screens[kind], self._shown
        self._shown, screen.due = screen, kind is due_screen(self.game)
        if screen is not before:
            screen.open_for(subject, start)
        if notice:
            self._say(notice)
        if screen is before:
            screen.catch_up()
        else:
            switching = app.switch_screen(screen) if before else app.push_screen(screen)
            if not is_new:  # A new screen catches up as it is mounted.
                screen.catch_up()
            await switching
        warn(app, self.game.take_notices())
