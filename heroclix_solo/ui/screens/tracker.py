"""The turn tracker: whose turn it is, the dice, the Order, the actions and both forces."""

import re
from collections.abc import Iterator, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Static

from heroclix_solo.chronicle.phrases import extra_action
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import muster, orders
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.text import listing
from heroclix_solo.ui import commands
from heroclix_solo.ui.screens.battle import BattleScreen
from heroclix_solo.ui.theme import GOOD, MUTED, WARNING, band_style, side_style
from heroclix_solo.ui.widgets.dice import Dice
from heroclix_solo.ui.widgets.fitted import Fitted, Notes
from heroclix_solo.ui.widgets.forces import ForcePanels
from heroclix_solo.ui.widgets.letters import Banner, BigText
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.text import bare, ends, joined, styled


class TurnStrip(Fitted):
    """The latest turns, and who is next."""

    battle: reactive[Battle | None] = reactive(None)

    def lines(self, width: int, height: int) -> Sequence[Content]:
        battle = self.battle
        if battle is None:
            return [Content()]
        queue = [muster.next_mover(battle)] if battle.deck else muster.waiting(battle)
        names = [
            styled(battle.name(force), side_style(force))
            for force in queue[: max(1, len(battle.forces) - 1)]
            if force
        ]
        while len(names) > 1 and joined(", then ", names).cell_length > width - 32:
            names.pop()
        coming = styled("  next: ", MUTED) + joined(", then ", names) if names else Content()
        short, count = _initials(battle), max(1, (width - coming.cell_length - 7) // 4)
        marks = [
            styled(f" {short[force]:2} ", side_style(force)) for force in battle.trail[-count:]
        ]
        if marks and battle.turn and battle.turn.dice:
            marks[-1] = styled(f"[{short[battle.turn.force]:2}]", band_style(battle.turn.force))
        return [ends(Content.assemble(("Turns ", MUTED), *marks), coming, width)]


def _initials(battle: Battle) -> dict[str, str]:
    """Two characters for each force, and no two alike."""
    short: dict[str, str] = {}
    for number, force in enumerate(battle.forces.values(), 1):
        words = re.findall(r"\w[\w'’]*", bare(force.name)) or [force.name]
        mark = words[0][0] + words[1][0] if len(words) > 1 else words[0][:2]
        short[force.id] = f"{mark[0]}{number}" if mark in short.values() else mark
    return short


class TrackerScreen(BattleScreen):
    BINDINGS = commands.TRACKER
    DEFAULT_CSS = """
    TrackerScreen {
        #turn { padding: 0 1; }
        #roll { height: auto; }
        #order { width: 1fr; height: auto; }
        #order-name { color: $primary; content-align: left middle; text-align: left; }
        #count { width: 8; height: 4; }
        #unit { text-align: center; text-style: bold; }
        #spare { height: 1fr; min-height: 0; }
        #history { height: 1fr; }
        &.-tall #roll { margin-bottom: 1; }
        &.-tall.-wide BigText { height: 5; }
        &.-tall.-wide #count { width: 16; height: 6; }
    }
    """

    def body(self) -> ComposeResult:
        yield Banner()
        with VerticalScroll(id="turn", can_focus=False):
            with Horizontal(id="roll"):
                yield Dice()
                with Vertical(id="order"):
                    yield BigText(id="order-name")
                    yield Static(id="order-text")
                with Vertical(id="count"):
                    yield BigText(id="actions")
                    yield Static(id="unit")
            yield Static(id="news")
            yield PromptPanel()
            with Vertical(id="spare"):
                yield TurnStrip()
                yield Notes(latest=True, id="history", title="Turn by turn")
        yield ForcePanels()

    def show(self) -> None:
        battle, turn, prompt = self.battle, self.battle.current, self.game.prompt
        order, event, actions = (
            orders.current_order(battle),
            orders.current_event(battle),
            orders.actions(battle),
        )
        self.set_titles("Battle")
        self.query_one(Banner).show(battle.name(turn.force), turn.force)
        dice = self.query_one(Dice)
        dice.faces, dice.side = turn.dice, turn.force
        waiting = "Roll" if prompt and prompt.roll else "Arrival"
        self.query_one("#order-name", BigText).text = (
            order.name if order else event.name if event else waiting
        )
        told = (
            Content.assemble((f"Order {turn.order} · {order.name}. ", "bold"), order.text)
            if order
            else ""
        )
        self.query_one("#order-text", Static).update(told)
        self.query_one("#count").display = order is not None
        self.query_one("#actions", BigText).text = str(actions)
        self.query_one("#unit", Static).update("action" if actions == 1 else "actions")
        self.query_one("#news", Static).update(joined("\n", [*self._news(), self.weather()]))
        panel = self.query_one(PromptPanel)
        panel.display = not self._at_the_table
        panel.show(self.game)
        self.query_one(TurnStrip).battle = battle
        self.query_one(Notes).notes = self.past_turns()
        self.query_one(ForcePanels).show(battle, 14 if self.has_class("-tall") else 8)

    @property
    def _at_the_table(self) -> bool:
        return self.game.prompt is not None and self.game.prompt.kind == "turn"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return (
            self._at_the_table if action == "end_turn" else super().check_action(action, parameters)
        )

    def action_end_turn(self) -> None:
        self.play("next")

    def _news(self) -> Iterator[Content]:
        """Besides the Order: the sequence, an event, arrivals and Leadership."""
        battle, turn, sentence = self.battle, self.battle.current, self.game.narrator.sentence
        if sequence := orders.sequence(battle):
            names = ", ".join(fighter.figure.label for fighter in sequence)
            yield Content.assemble("In this order: ", (names, "bold"))
        outcome, came, missed = "", [], []
        for each in self.game.history.since(ev.TurnBegan):
            match each:
                case (
                    ev.FigureRescued()
                    | ev.FigureArrived(cause="event")
                    | ev.NobodyCame(cause="event")
                ):
                    outcome = sentence(each)
                case ev.FigureArrived(cause="roll"):
                    came.append(sentence(each))
                case ev.ReinforcementRolled(succeeded=False):
                    missed.append(
                        f"{self.game.narrator.names.figure(each.figure)} (rolled {each.total})"
                    )
        if event := orders.current_event(battle):
            yield Content.assemble(
                (f"Doubles: {event.name}! ", f"bold {WARNING}"), outcome or event.text
            )
        if came or missed:
            away = f"Not yet: {listing(missed)}." if missed else ""
            yield joined(
                " ", ["Reinforcements.", styled(" ".join(came), GOOD), styled(away, MUTED)]
            )
        if turn.leaders:
            sums = f"Higher die {max(turn.dice)}, +{orders.bonus(turn.leaders)} for Leadership."
            gain = extra_action(orders.leadership_action(battle))
            roll = (
                f"rolled {turn.leadership_die}: {gain}" if turn.leadership_die else f"gives {gain}"
            )
            yield styled(f"{sums} Leadership {roll}." if self._at_the_table else sums, MUTED)
