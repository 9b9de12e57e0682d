"""A war between its battles: the map and the bracket, a briefing, the survivors, the end."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from heroclix_solo.engine.prompts import Choice
from heroclix_solo.engine.war import flow
from heroclix_solo.engine.war.state import SIDES, War
from heroclix_solo.ui.commands import (
    BRIEFING,
    GAME_OVER,
)
from heroclix_solo.ui.listings import Listing
from heroclix_solo.ui.screens.base.game import GameScreen
from heroclix_solo.ui.theme import BAD, MUTED, side_style
from heroclix_solo.ui.widgets.bracket import Bracket, roll_call, war_view
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.containers import Vertical
from heroclix_solo.ui.widgets.epilogue import EpilogueView
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.scenario import ScenarioSheet
from heroclix_solo.ui.widgets.text import joined, styled


class WarMapScreen(GameScreen):
    BINDINGS = [*GAME_OVER, *BRIEFING]
    MANUAL_PAGE = "war"
    DEFAULT_CSS = """
    WarMapScreen {
        #halves { layout: horizontal; }
        #left, #right { width: 1fr; }
        #right { padding: 0 1; }
        #report { margin-bottom: 1; }
        PromptPanel { margin-bottom: 1; }
        ScenarioSheet, EpilogueView { display: none; }
        .-briefing ScenarioSheet, .-over EpilogueView { display: block; }
        &.-tall .-over EpilogueView { height: auto; max-height: 100%; }
        &.-short .-over Bracket, &.-narrow .-over #left { display: none; }
        &.-short #body.-crowded Banner { display: none; }
        &.-narrow #halves.-briefing {
            layout: vertical;
            #left { height: 1fr; }
            #right { height: auto; }
            PromptPanel { margin: 0; }
            CityMap, Bracket { display: none; }
        }
    }
    """

    @property
    def war(self) -> War:
        assert self.game.war
        return self.game.war

    @property
    def _asking(self) -> str:
        """This is the kind of prompt that is answered here, or "" while a battle is on."""
        return self.game.prompt.kind if self.game.prompt and self.due else ""

    def body(self) -> ComposeResult:
        yield Banner()
        with Container(id="halves"):
            with Vertical(id="left"):
                yield ScenarioSheet(classes="box")
                yield CityMap()
            with Vertical(id="right"):
                yield EpilogueView()
                yield Words(id="report")
                yield PromptPanel()
                yield Bracket()

    def show(self) -> None:
        war, asking = self.war, self._asking
        # In a short terminal, the banner gives way to everything but a result.
        self.query_one("#body").set_class(asking != "survivors" and not war.over, "-crowded")
        self.query_one("#halves").set_class(asking == "briefing", "-briefing")
        self.query_one("#halves").set_class(war.over, "-over")
        self.banner.show(*_headline(war))
        self.city_map.view = war_view(war)
        self.query_one(Bracket).war = war
        self._select(war.opened or war.ready[0].id)
        self.write("report", joined("\n", _survivors(war)) if asking == "survivors" else "")
        if war.over:
            self.query_one(EpilogueView).show(self.game, war.winner)
        if asking == "briefing":
            sheet, setup = self.query_one(ScenarioSheet), flow.battle_setup(war, war.game)
            sheet.show(flow.briefing(war), setup.forces, setup.scenario)
            sheet.border_title = Content(f"Briefing · {war.title(war.game)}")
        self._show_prompt(asking)

    def _show_prompt(self, asking: str) -> None:
        panel, prompt = self.prompt_panel, self.game.prompt
        panel.display = prompt is not None
        if not asking:
            panel.show(self.game, Listing([]), "Space goes back to the battle.")
        elif prompt and asking == "next_game" and prompt.shape == "one":
            # The bracket has the details.
            panel.show(self.game, Listing([Item(c, c.label) for c in prompt.menus[0].choices()]))
        else:
            panel.show(self.game)

    def _select(self, game: str | None) -> None:
        self.query_one(Bracket).selected = game
        self.city_map.selected = None if game in self.war.results else game

    def on_option_list_option_highlighted(self) -> None:
        item = self.prompt_panel.choices.current
        if self._asking == "next_game" and item and isinstance(item.value, Choice):
            self._select(item.value.subject)

    def on_city_map_picked(self, event: CityMap.Picked) -> None:
        if self._asking == "next_game" and self.war.games[event.marker] in self.war.ready:
            self.play("play", event.marker)
        else:
            self._select(event.marker)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "take_back":
            return self._asking in ("briefing", "reserve")
        if action == "dice_out":
            return self._asking == "briefing"
        return super().check_action(action, parameters)


def _headline(war: War) -> tuple[str, str | None, bool]:
    """Return the banner's words, its side, and whether that side has just won."""
    if war.over:
        words, winner = "A draw", war.winner
    elif war.opened:
        words, winner = war.place(war.game), war.won_by(war.game)
    else:
        words, winner = "The last battle" if war.phase == war.phases else f"Phase {war.phase}", None
    return (war.sides[winner].name if winner else words), winner, bool(winner)


def _survivors(war: War) -> Iterator[Content]:
    for side in SIDES if war.opened else ():
        name = styled(f"{war.game.forces[side].name}: ", side_style(side))
        yield name + roll_call(war.survivors(war.game, side))
        if fallen := war.fallen(war.game, side):
            yield styled("KO ", BAD) + styled(roll_call(fallen), MUTED)
