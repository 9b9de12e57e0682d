"""Which of a game's screens is up."""

from textual.app import App

from heroclix_solo.engine.battle import victory
from heroclix_solo.engine.battle.events import BattleEnded
from heroclix_solo.engine.history import Aside, Noted, Preferred, Step
from heroclix_solo.engine.war.state import War
from heroclix_solo.game.session import Game
from heroclix_solo.ui.keyboard import quiet
from heroclix_solo.ui.messages import Tab
from heroclix_solo.ui.news import rivals_moves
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
from heroclix_solo.ui.screens.log.screen import LogScreen
from heroclix_solo.ui.screens.war.map import WarMapScreen
from heroclix_solo.ui.screens.war.plan import WarPlanScreen

SCREENS: dict[str, type[GameScreen]] = {
    "deck": DeckScreen,
    "tracker": TrackerScreen,
    "summary": SummaryScreen,
    "draft": DraftScreen,
    "map": MapScreen,
    "briefing": BriefingScreen,
    "aftermath": AftermathScreen,
    "recap": RecapScreen,
    "teams": TeamsScreen,
    "ending": EndingScreen,
    "war_map": WarMapScreen,
    "war_plan": WarPlanScreen,
    "log": LogScreen,
}
BROWSING = ("teams", "log")  # a correction made on one of these leaves it up
LIKELY = {
    "deck": ["tracker"],
    "tracker": ["deck"],
    "recap": ["map"],
    "map": ["recap", "briefing"],
    "briefing": ["aftermath"],
    "aftermath": ["recap", "map"],
}
MOST_ALOUD = 3  # events, as more would cover the screen that shows them
IDLE = 0.02  # seconds


def due_screen(game: Game) -> str:
    """The name of the one on which the prompt is answered."""
    battle, campaign = game.battle, game.campaign
    if isinstance(game.state, War) and (battle is None or battle.over):
        return "war_plan" if game.prompt and game.prompt.kind == "war_plan" else "war_map"
    if campaign and campaign.over:
        return "ending"
    if campaign and campaign.engagement is None:
        return "draft" if campaign.drafting else "map"
    if campaign and campaign.engaged.outcome:
        return "aftermath"
    if battle is None:
        return "briefing"
    if battle.over or victory.verdict(battle):
        return "summary"
    return "deck" if battle.turn is None or battle.turn.mustering else "tracker"


class Router:
    """It keeps each screen that it has made, since going back to one is then quick."""

    def __init__(self, app: App[None], game: Game) -> None:
        self._app, self.game = app, game
        self._screens: dict[str, GameScreen] = {}
        self._shown = ""

    async def open(self, resumed: bool) -> None:
        due = due_screen(self.game)
        await self._show("recap" if resumed and due == "map" else due)

    async def close(self) -> None:
        for screen in self._screens.values():
            self._app.uninstall_screen(screen)
            await screen.remove()
        self._screens.clear()

    async def show_tab(self, tab: Tab | None, subject: str) -> None:
        campaign, due = self.game.campaign, due_screen(self.game)
        between_games = tab == "teams" and not self.game.battle
        if isinstance(self.game.state, War) and (tab == "map" or between_games):
            await self._show("war_plan" if due == "war_plan" else "war_map")
        elif tab == "map" and campaign is None:
            self._say("A quick battle has no city map.")
        elif tab == "battle" and campaign and not campaign.engagement:
            self._say("No battle is under way. Choose a mission on the map.")
        elif tab is None or tab == "battle" or (tab == "map" and due == "draft"):
            await self._show(due)
        else:
            await self._show(tab, subject)

    async def follow(self, step: Step, start: int) -> None:
        """After a step, whose events begin at this offset."""
        game, first = self.game, next(iter(step.events), None)
        browsing = self._shown in BROWSING and step.move not in ("next", "overrule")
        aloud = [event for event in step.events if event.announced or isinstance(event, Aside)]
        if browsing or first is None or isinstance(first, Noted | Preferred):
            await self._show(self._shown)
        elif not aloud and step.move != "overrule" and rivals_moves(game, start):
            await self._show("recap", start=start)
        else:
            await self._show(due_screen(game))
        ended = any(isinstance(event, BattleEnded) for event in step.events)  # a screen tells it
        if 0 < len(aloud) <= MOST_ALOUD and not ended:
            self._say(" ".join(filter(None, map(game.narrator.sentence, aloud))))
        elif browsing:
            self._say("".join(told.text for told in game.narrator.told(step.events)[:1]))

    def _say(self, notice: str) -> None:
        self._app.clear_notifications()  # an older one would cover it
        self._screens[self._shown].say(notice)

    def _screen(self, name: str) -> GameScreen:
        if name not in self._screens:
            self._screens[name] = SCREENS[name](self.game)
            self._app.install_screen(self._screens[name], name)
        return self._screens[name]

    def _prepare(self) -> None:
        """While nobody waits, what the next key is likely to need."""
        if not self._screens:  # the game has been closed
            return
        if self._screens[self._shown].goes_on:
            self.game.think_ahead()
        for name in LIKELY.get(self._shown, ()):
            self._app._get_screen(self._screen(name))  # composes it, which `get_screen` does not

    async def _show(self, name: str, subject: str = "", start: int | None = None) -> None:
        app, screen = self._app, self._screen(name)
        screen.due = name == due_screen(self.game)
        with app.batch_update():  # so that it is laid out once, and then painted once
            if name == self._shown:
                screen.catch_up()
            else:
                screen.open_for(subject, start)
                await (app.switch_screen(screen) if self._shown else app.push_screen(screen))
                self._shown = name
            await quiet(screen)
        screen.check_idle()  # what the batch held back
        screen.call_after_refresh(app.set_timer, IDLE, self._prepare)
        for notice in self.game.take_notices():
            app.notify(notice, severity="warning", timeout=15)
