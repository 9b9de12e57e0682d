"""The turn tracker: whose turn it is, the dice, the Order or the app's lines, and the forces.

Each region has a size that only the terminal and the forces decide, so a turn's key lays nothing
out, and paints only the rows that it changes.
"""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.chronicle.phrases import extra_action
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import length, objectives, orders, victory
from heroclix_solo.engine.text import listing
from heroclix_solo.ui.commands import BATTLE, GO_ON, key
from heroclix_solo.ui.screens.battle.base import BattleScreen
from heroclix_solo.ui.theme import ACCENT, FLASH, GOOD, MUTED, WARNING, side_style
from heroclix_solo.ui.widgets.containers import VerticalScroll
from heroclix_solo.ui.widgets.fitted import fitting
from heroclix_solo.ui.widgets.forces import roster_height, rosters
from heroclix_solo.ui.widgets.letters import banner, big
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.reminders import advice, favour_words
from heroclix_solo.ui.widgets.rows import Rows, padded
from heroclix_solo.ui.widgets.text import clickable, cut_short, ends, joined, styled
from heroclix_solo.ui.widgets.turn import coming, turn_rows

LIST_ROWS = 6  # The roll gives way, so that a list to choose from has so many.
LEAST_ROSTERS = 6  # rows, with their borders
ALARM = f"bold $background on {WARNING}"


class TrackerScreen(BattleScreen):
    BINDINGS = [
        key("space", "answer('next')", "End turn"),
        key("space", "answer('end-turn')", "No"),
        key("plus", "answer('yes')", "Yes", "Say yes, when the end of a turn asks if it scored"),
        GO_ON,
        *BATTLE,
    ]
    DEFAULT_CSS = """
    TrackerScreen PromptPanel {
        margin: 0 1;
        &.-listing { height: 1fr; min-height: 3; }
    }
    """

    def body(self) -> ComposeResult:
        self._turn, self._forces = Rows(), Rows()
        yield VerticalScroll(self._turn, PromptPanel(), can_focus=False)
        yield self._forces

    def show(self) -> None:
        battle, (width, height) = self.battle, self.body_size
        roster_rows = roster_height(battle, self.app.size)
        room, news = height - roster_rows - 1, joined("\n", self._news())
        self.prompt_panel.display = self._asked not in ("turn", "scored")
        self.set_focus(None)
        if self.prompt_panel.display:
            self.prompt_panel.show(self.game)
            rows = turn_rows(battle, news, width, room - LIST_ROWS)
        elif self._asked == "scored":
            rows = padded(self._scoring_question(width, room), room)
        else:
            rows = turn_rows(battle, news, width, room)
            rows += [row.pad_left(1) for row in self._filler(width - 2, room - len(rows))]
        self._turn.show(rows)

        # No line may be out of sight, so on a crowded turn the figures close ranks.
        if len(rows) > room:
            roster_rows = max(min(roster_rows, LEAST_ROSTERS), height - len(rows) - 1)
        last_row = self._last_row(width - 2).pad_left(1)
        self._forces.show([*rosters(battle, width, roster_rows), last_row])

    @property
    def _asked(self) -> str:
        return self.game.prompt.kind if self.game.prompt else ""

    def _filler(self, width: int, room: int) -> list[Content]:
        """Fill the rows that the turn leaves with the app's habits in full, or the turns so far."""
        if self.battle.current.plan:
            rows = fitting(advice(self.battle), width, room - 1, "How they use their powers")
        else:
            rows = fitting(self.past_turns(room - 2), width, room - 1, "Turn by turn", latest=True)
        return padded([], room - len(rows)) + rows

    def _scoring_question(self, width: int, room: int) -> list[Content]:
        force, prompt = self.battle.current.force, self.game.prompt
        assert prompt
        yes = styled(" + ", FLASH) + f" {prompt.legal('yes')[0].label}     "
        no = styled(" Space ", FLASH) + " No"
        answers = clickable(yes, "screen.answer('yes')") + clickable(
            no, "screen.answer('end-turn')"
        )
        words = [*styled(prompt.text, "bold").wrap(width - 2), Content(), answers]
        heading = banner(self.battle.name(force), force, width, 3 if room > 9 else 1)
        question = big("Scored?", ACCENT, width - 2, min(8, room - len(heading) - len(words)))
        return heading + [row.pad_left(1) for row in question + words]

    def _last_row(self, width: int) -> Content:
        """Ask who struck the KO that was just marked, or else say how to win and who is next."""
        battle = self.battle
        if question := self.striker_question():
            return question
        # The goal is the moving force's, or in the app's turn the player's.
        forces = (battle.current.force, *battle.forces)
        force = next((each for each in forces if not battle.forces[each].commander), forces[0])
        following, way = coming(battle, width // 3), objectives.to_win(battle, force)
        if len(battle.forces) == 2 and len(f"To win: {way}") > width - following.cell_length:
            following = Content()  # Of two forces, it is seldom in doubt which is next.
        room, head = width - following.cell_length, f"{battle.name(force)} to win: "
        if len(head + way) > room:
            head = "To win: "
        goal = styled(head, side_style(force)) + cut_short(way, room - len(head))
        return ends(clickable(goal, "screen.briefing"), following, width)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "answer":
            return self._asked == ("turn" if "next" in parameters else "scored")
        if action == "objective" and self._asked == "scored":
            return False
        return super().check_action(action, parameters)

    action_answer = BattleScreen.play
    on_key = BattleScreen.take_letter

    def _news(self) -> Iterator[Content]:
        """Yield what bears on this turn besides its Order, the most pressing first."""
        battle, turn = self.battle, self.battle.current
        if self._asked == "turn" and victory.ends_with_turn(battle):
            yield styled(" As things stand, the battle ends with this turn. ", ALARM)
        elif turn.dice and (countdown := length.countdown(battle)):
            yield styled(f" {countdown} ", ALARM)
        if not turn.plan and (sequence := orders.sequence(battle)):
            names = ", ".join(fighter.figure.label for fighter in sequence)
            yield Content.assemble("In this order: ", (names, "bold"))
        yield from self._happenings()
        yield favour_words(battle, turn.force)
        if reminder := orders.leadership_reminder(battle):
            yield Content(reminder)
        if turn.leaders and not turn.plan:
            sums = f"Higher die {max(turn.dice)}, +{orders.bonus(turn.leaders)} for Leadership."
            if self._asked == "turn":
                gain = extra_action(orders.leadership_action(battle))
                result = f"rolled {turn.leadership_die}:" if turn.leadership_die else "gives"
                sums += f" Leadership {result} {gain}."
            yield styled(sums, MUTED)

    def _happenings(self) -> Iterator[Content]:
        """Yield the tokens that were cleared, the Combat Event, and who has arrived."""
        narrator, outcome, came, missed = self.game.narrator, "", [], []
        for each in self.game.history.since(ev.TurnBegan):
            match each:
                case (
                    ev.FigureRescued()
                    | ev.FigureArrived(cause="event")
                    | ev.NobodyCame(cause="event")
                ):
                    outcome = narrator.sentence(each)
                case ev.TokensShed() if each.figures:
                    yield styled(narrator.sentence(each), "bold")
                case ev.FigureArrived(cause="roll"):
                    came.append(narrator.sentence(each))
                case ev.ReinforcementRolled(succeeded=False):
                    missed.append(f"{narrator.names.figure(each.figure)} (rolled {each.total})")
        if event := orders.current_event(self.battle):
            told = event.text if self.battle.current.rallied else outcome or event.text
            if self._asked == "reinforce":
                told = ""  # The question gives the rule.
            yield styled(f"Doubles: {event.name}! ", f"bold {WARNING}") + told
        if came or missed:
            away = f"No luck: {listing(missed)}." if missed else ""
            yield joined(
                " ", ["Reinforcements.", styled(" ".join(came), GOOD), styled(away, MUTED)]
            )
