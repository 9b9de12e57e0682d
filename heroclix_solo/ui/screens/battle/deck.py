"""The muster deck, and the card that was just turned."""

from collections.abc import Iterator

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.engine.battle.briefing import battle_briefing
from heroclix_solo.engine.battle.weather import notable_weather
from heroclix_solo.engine.text import counted, listing, possessive
from heroclix_solo.ui.commands import BATTLE, GO_ON, key
from heroclix_solo.ui.screens.battle.base import BattleScreen
from heroclix_solo.ui.theme import MUTED, WARNING, side_style
from heroclix_solo.ui.widgets.cards import Card, Pile
from heroclix_solo.ui.widgets.columns import Table
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.fitted import Notes, Words
from heroclix_solo.ui.widgets.forces import roster_height, rosters, starred
from heroclix_solo.ui.widgets.letters import Banner, BigText
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.reminders import favour_words, trait_words
from heroclix_solo.ui.widgets.rows import Rows
from heroclix_solo.ui.widgets.scenario import ScenarioSheet
from heroclix_solo.ui.widgets.text import joined, styled

ABOVE_ROSTERS, LEAST_ROSTERS = 29, 8  # rows, in a terminal that is tall enough to show them


class DeckScreen(BattleScreen):
    BINDINGS = [
        GO_ON,
        key("p", "powers", "", "Tick the powers of the card's figure"),
        key("b", "role('brawler')", "", "The card's figure is a brawler"),
        key("s", "role('shooter')", "", "The card's figure is a shooter"),
        key("h", "role('support')", "", "The card's figure gives support"),
        *BATTLE,
    ]
    DEFAULT_CSS = """
    DeckScreen {
        #table { height: 12; }
        #deck { width: 22; padding: 0 1; }
        Pile { height: 1fr; }
        #counts { max-height: 8; }
        #roll-call { width: 1fr; height: 100%; content-align: center middle; text-align: center; }
        #advice, PromptPanel { padding: 0 1; }
        #history { height: 1fr; padding: 0 1; }
        #table.-briefing { height: auto; max-height: 17; }
        &.-wide #deck { width: 32; }
        &.-tall Pile BigText { height: 5; }
        &.-tall #table { height: 15; }
    }
    """

    def body(self) -> ComposeResult:
        yield Banner()
        with Horizontal(id="table"):
            with Vertical(id="deck"):
                yield Pile(BigText(), classes="box")
                yield Table(id="counts")
            yield Card(classes="box")
            yield Words(id="roll-call", classes="box")
            yield ScenarioSheet(classes="box")
        yield Words(id="advice")
        yield PromptPanel()
        yield Notes(latest=True, id="history", title="Turn by turn")
        yield Rows()

    @property
    def stage(self) -> str:
        return "Muster" if self.battle.setup.options.mustering else "Battle"

    def show(self) -> None:
        battle, turn = self.battle, self.battle.turn
        mustering = battle.setup.options.mustering
        self.banner.show(
            battle.name(turn.force) if turn else self.stage, turn.force if turn else None
        )
        # A campaign or a war has just given its own briefing, which is repeated if there is room.
        wanted = battle.setup.terms.key and (battle.setup.quick or self.tall)
        briefing = bool(wanted and not (turn or battle.has_begun))
        self.query_one("#deck").display = mustering and not briefing
        self.query_one("#table").set_class(briefing, "-briefing")
        sheet = self.query_one(ScenarioSheet)
        sheet.display = briefing
        if briefing:
            sheet.show(battle_briefing(battle.setup), battle.setup.forces, battle.setup.scenario)

        # The deck stands beside the card that was turned or, with none, the list of forces.
        self.query_one(Pile).show(len(battle.deck), battle.top)
        self.query_one(Table).rows = [
            (styled(force.name, side_style(force.id)), str(len(battle.of(force.id, "deck"))))
            for force in battle.forces.values()
        ]
        card = self.query_one(Card)
        card.display = bool(turn and turn.placed)
        if turn and turn.placed:
            card.show(battle, battle.fighters[turn.placed[-1]])
        else:
            self.write("roll-call", self._roll_call())
        self.query_one("#roll-call").display = not (card.display or briefing)

        last = self.striker_question() or styled(self._what_follows(), MUTED)
        self.write("advice", joined("\n", [self._placing(), *self._reminders(), last]))
        self.prompt_panel.show(self.game)
        width, height = self.body_size
        rows = min(roster_height(battle, self.app.size), max(LEAST_ROSTERS, height - ABOVE_ROSTERS))
        self.query_one(Rows).show(rosters(battle, width, rows) if self.tall else [])
        self.query_one(Notes).notes = self.past_turns(height // 3)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        turn = self.game.battle.turn if self.game.battle else None
        if action in ("role", "powers"):
            return bool(turn and turn.placed)
        return super().check_action(action, parameters)

    def on_key(self, event: events.Key) -> None:
        """Straight after a KO, a letter names the striker, though some are this screen's keys."""
        if self.striker_question():
            self.take_letter(event)

    def action_powers(self) -> None:
        self.tick_powers(self.battle.current.placed[-1])

    def action_role(self, role: str) -> None:
        self.play("role", self.battle.current.placed[-1], role)

    def _roll_call(self) -> Content:
        """List the forces, with the figures to set out if there is room to name them."""
        battle = self.battle
        lines = []
        named = len(battle.forces) == 2 and len(battle.fighters) <= 16
        for force in battle.forces.values():
            fighters = battle.of(force.id)
            size = f"  {counted(len(fighters), 'figure')}"
            if force.points:
                size += f", {force.points} points"
            lines.append(Content.assemble((force.name, side_style(force.id)), (size, MUTED)))
            if named:
                lines.append(Content(", ".join(map(starred, fighters)) + "\n"))
        if not battle.setup.options.mustering:
            lines.append(Content("Put every figure in its starting area."))
        elif not battle.has_begun:
            whole = [name for force, name in battle.names.items() if battle.of(force, "map")]
            start = f"{listing(whole)}: set up now. Leave every other" if whole else "Leave every"
            lines.append(Content(f"{start} figure off the map until its card comes up."))
        return joined("\n", lines)

    def _placing(self) -> Content:
        """Say where the turn's new figures go or, if there are none, what the weather is."""
        turn = self.battle.turn
        if turn is None or not turn.placed:
            rows = notable_weather(self.battle.charts, self.battle.weather)
            return joined(" ", (styled(f"{row.name}: ", WARNING) + row.text for row in rows))
        placed = [self.battle.fighters[each] for each in turn.placed]
        names = listing(
            f"{starred(each)} ({each.edge} edge)" if each.edge else starred(each) for each in placed
        )
        where = "Place" if placed[-1].edge else "Place in the starting area"
        return Content.assemble(f"{where}: ", (names, side_style(turn.force)))

    def _reminders(self) -> Iterator[Content]:
        """Yield the force's favour, and the edges and scars on the cards under the last one."""
        battle = self.battle
        if battle.turn is None:
            return
        for each in battle.turn.placed[:-1]:
            figure = battle.fighters[each].figure
            if traits := [trait_words(battle, each, trait) for trait in figure.history.traits]:
                yield joined(" ", [styled(figure.label, "bold"), *traits])
        yield favour_words(battle, battle.turn.force)

    def _what_follows(self) -> str:
        battle, prompt = self.battle, self.game.prompt
        if battle.turn and battle.turn.placed and not battle.deck:
            return "That was the last card. After this turn, the forces move in rotation."
        if battle.turn and battle.top not in (None, battle.turn.force):
            return f"The next card is {possessive(battle.name(battle.top))}, so this muster stops."
        if prompt and prompt.kind == "weather":
            return "To pick the weather instead, press m."
        return ""
