"""The turn tracker: whose turn it is, the dice, the Order, the actions and both forces."""

from collections.abc import Iterable, Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content

from heroclix_solo.chronicle.phrases import extra_action
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import objectives, orders, victory
from heroclix_solo.engine.battle.charts import Order
from heroclix_solo.engine.text import listing
from heroclix_solo.ui.commands import (
    BATTLE,
    GO_ON,
    LETTERS,
    key,
)
from heroclix_solo.ui.screens.battle.base import BattleScreen
from heroclix_solo.ui.theme import GOOD, MUTED, WARNING, side_style
from heroclix_solo.ui.widgets.dice import Dice
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.forces import ForcePanels, letters
from heroclix_solo.ui.widgets.letters import Banner, BigText
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.text import joined, styled
from heroclix_solo.ui.widgets.turn import TurnView

BARS, BANNER, DICE, TALL_BANNER, TALL_DICE = 2, 3, 5, 7, 8  # rows
LONGEST_BIG_NAME = 13  # So many block letters fit beside the dice in a narrow terminal.


def _telling_word(name: str, chart: Iterable[Order]) -> str:
    """Return the first word of an Order's name that no other Order has."""
    others = {word for row in chart if row.name != name for word in row.name.split()}
    return next((word for word in name.split() if word not in others), name)


class TrackerScreen(BattleScreen):
    BINDINGS = [
        key("space", "end_turn", "End turn"),
        GO_ON,
        *BATTLE,
        *(Binding(letter, f"letter('{letter}')", show=False) for letter in LETTERS),
    ]
    DEFAULT_CSS = """
    TrackerScreen {
        #turn, #goal { padding: 0 1; }
        #goal { max-height: 2; }
        Banner.-thin { height: 1; }
        TurnView.-whole { height: auto; }
        PromptPanel.-listing { height: 1fr; min-height: 3; }
        #roll { height: auto; }
        #order { width: 1fr; height: auto; }
        #order-name { color: $primary; content-align: left middle; text-align: left; }
        #count { margin-left: 1; width: 7; height: 4; }
        #unit { text-align: center; text-style: bold; }
        &.-tall #roll { margin-bottom: 1; }
        &.-tall.-wide BigText { height: 5; }
        &.-tall.-wide #count { width: 12; height: 7; }
        &.-tall.-wide #order { margin-left: 1; }
        &.-tall.-wide #order-text, &.-tall.-wide #unit { margin-top: 1; }
    }
    """

    def body(self) -> ComposeResult:
        yield Banner()
        with VerticalScroll(id="turn", can_focus=False):
            with Horizontal(id="roll"):
                yield Dice()
                with Vertical(id="order"):
                    yield BigText(id="order-name")
                    yield Words(id="order-text")
                with Vertical(id="count"):
                    yield BigText(id="actions")
                    yield Words(id="unit")
            yield Words(id="news")
            yield PromptPanel()
            yield TurnView()
        yield ForcePanels()
        yield Words(id="goal")

    def show(self) -> None:
        battle, turn, prompt = self.battle, self.battle.current, self.game.prompt
        self.query_one(Banner).show(battle.name(turn.force), turn.force)
        self._show_roll()
        news, asking = joined("\n", [*self._news(), self.weather()]), not self._at_the_table
        above = self.query_one("#news", Words)  # so that it comes before what it leads to
        above.display = asking and bool(news)
        above.update(news if asking else "")
        panel, view = self.query_one(PromptPanel), self.query_one(TurnView)
        panel.display = asking
        if asking:
            panel.show(self.game)
        else:
            self.set_focus(None)
        view.battle, view.news, view.past = battle, Content() if asking else news, self.past_turns()
        goal = self.query_one("#goal", Words)
        goal.display = bool(battle.setup.terms.key) or not battle.setup.terms.is_plain
        goal.update(self._goal())
        rows = self.query_one(ForcePanels).show(battle, 14 if self.tall else 8)
        # The rosters never give way. The dice do, to a plan or a list, and then the banner.
        choosing = prompt is not None and prompt.shape in ("one", "several")
        dice = self.query_one("#roll").display = self.tall or not (turn.plan or choosing)
        width, height = self.app.size
        wanted = view.height_at(width - 3) + (len(news.wrap(width - 3)) + 2 if asking else 0)
        taken = (TALL_BANNER + TALL_DICE) if self.tall else BANNER + (DICE if dice else 0)
        crowded = wanted > height - BARS - taken - rows - (1 if goal.display else 0)
        self.query_one(Banner).set_class(crowded and not self.tall, "-thin")
        view.set_class(crowded or choosing, "-whole")

    def _show_roll(self) -> None:
        battle, turn, prompt = self.battle, self.battle.current, self.game.prompt
        order, actions = orders.current_order(battle), orders.actions_left(battle)
        dice = self.query_one(Dice)
        dice.faces, dice.side = turn.dice, turn.force
        rolled, waiting = (
            order or orders.current_event(battle),
            "Roll" if prompt and prompt.roll else "Arrival",
        )
        name = turn.plan.tactic if turn.plan else rolled.name if rolled else waiting
        heading = f"Order {turn.order}. "
        if order and not turn.plan and len(name) > LONGEST_BIG_NAME and not self.wide:
            heading, name = f"{name}. ", _telling_word(name, battle.charts.orders)
        self.query_one("#order-name", BigText).text = name
        told = styled(heading, "bold") + order.text if order and not turn.plan else " "
        self.query_one("#order-text", Words).update(told)
        self.query_one("#count").display = order is not None
        self.query_one("#actions", BigText).text = str(actions)
        self.query_one("#unit", Words).update("action" if actions == 1 else "actions")

    @property
    def _at_the_table(self) -> bool:
        return self.game.prompt is not None and self.game.prompt.kind == "turn"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return (
            self._at_the_table if action == "end_turn" else super().check_action(action, parameters)
        )

    def action_end_turn(self) -> None:
        self.play("next")

    def action_letter(self, letter: str) -> None:
        """On the app's turn, the figure did not act. On the player's, it did."""
        battle, turn = self.battle, self.battle.current
        figures = {key: figure for figure, key in letters(battle).items()}
        figure = figures.get(letter) or figures.get(letter.lower())
        if figure is None:
            return
        fighter = battle.fighters[figure]
        if fighter.force != turn.force or not battle.counts_tokens(turn.force):
            self.say(f"To mark {fighter.figure.label}, press k, r or l first, or click it.")
        else:
            self.play("skip" if turn.plan or figure in turn.acted else "acted", figure)

    def _goal(self) -> Content:
        """The moving force's, or in the app's turn the player's."""
        battle = self.battle
        played = (
            f for f in (battle.current.force, *battle.forces) if not battle.forces[f].commander
        )
        force = next(played, battle.current.force)
        way = objectives.to_win(battle, force)
        named = f"{battle.name(force)} to win: "
        head = named if len(named + way) <= self.app.size.width - 2 else "To win: "
        return styled(head, side_style(force)) + way

    def _news(self) -> Iterator[Content]:
        """Besides the Order: the sequence, an event, arrivals and Leadership."""
        battle, turn, sentence = self.battle, self.battle.current, self.game.narrator.sentence
        if self._at_the_table and victory.ends_with_turn(battle):
            yield styled("As things stand, the battle ends with this turn.", f"bold {WARNING}")
        if not turn.plan and (sequence := orders.sequence(battle)):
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
                case ev.TokensShed() if each.figures:
                    yield styled(sentence(each), "bold")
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
            away = f"No luck: {listing(missed)}." if missed else ""
            yield joined(
                " ", ["Reinforcements.", styled(" ".join(came), GOOD), styled(away, MUTED)]
            )
        if reminder := orders.leadership_reminder(battle):
            yield Content(reminder)
        if turn.leaders and not turn.plan:
            sums = f"Higher die {max(turn.dice)}, +{orders.bonus(turn.leaders)} for Leadership."
            gain = extra_action(orders.leadership_action(battle))
            roll = (
                f"rolled {turn.leadership_die}: {gain}" if turn.leadership_die else f"gives {gain}"
            )
            yield styled(f"{sums} Leadership {roll}." if self._at_the_table else sums, MUTED)
