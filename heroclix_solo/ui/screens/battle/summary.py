"""A battle's summary, which the player corrects and confirms."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.chronicle.story import Story
from heroclix_solo.engine import api
from heroclix_solo.engine.battle import credit, threat, victory
from heroclix_solo.engine.battle.setup import Verdict
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.prompts import Choice
from heroclix_solo.engine.text import counted
from heroclix_solo.game.record import aftermath
from heroclix_solo.ui.commands import BATTLE, key
from heroclix_solo.ui.dialogs.pick import Action, Pick
from heroclix_solo.ui.listings import figure_item
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.screens.battle.base import BattleScreen
from heroclix_solo.ui.theme import ACCENT, MUTED, side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.fitted import Note, Notes, ScrollBox, Words
from heroclix_solo.ui.widgets.forces import rosters
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.rows import Rows
from heroclix_solo.ui.widgets.text import bare, joined, shortened, styled


class SummaryScreen(BattleScreen):
    BINDINGS = [
        key("n", "next_battle", "Next battle", "Once it is over, deal the next battle"),
        key("r", "rematch", "Rematch", "Once it is over, start a rematch"),
        *BATTLE,
    ]
    DEFAULT_CSS = """
    SummaryScreen {
        #verdict { text-align: center; padding: 0 1; }
        #below { height: 1fr; min-height: 5; }
        ChoiceList { width: 36; }
        #story { padding: 0 1; }
        #turns { height: 1fr; padding: 0 1; margin-top: 1; }
    }
    """

    def body(self) -> ComposeResult:
        yield Banner()
        yield Words(id="verdict")
        yield Rows()
        with Horizontal(id="below"):
            yield ChoiceList[Action]()
            with Vertical():
                yield ScrollBox(Notes(id="story"))
                yield Notes(latest=True, title="Turn by turn", id="turns")

    @property
    def battle(self) -> Battle:
        """The losers of an entered result are shown as KO'd already."""
        return victory.once_confirmed(super().battle)

    @property
    def stage(self) -> str:
        return "Result"

    def titles(self) -> tuple[str, str]:
        return super().titles()[0], "over · saved" if self.battle.over else "to confirm · saved"

    def show(self) -> None:
        # The verdict is on the table as it stands. Once a routed side has left, no rout shows.
        battle, verdict = self.battle, victory.verdict(super().battle)
        assert verdict
        winners = victory.winners(battle, verdict)
        names = " & ".join(bare(battle.name(force)) for force in winners)
        self.banner.show(names or "A tie", verdict.winner, victory=bool(names))
        text = victory.verdict_text(battle, verdict)
        if turns := battle.turn_number:  # The story below counts every side's turns together too.
            text = f"{text.removesuffix('.')}, after {counted(turns, 'turn')} in all."
        self.write(
            "verdict", joined("\n", [styled(text, ACCENT), self._score(), self._threat(verdict)])
        )

        rows = min(max(len(battle.of(force)) for force in battle.forces), 16 if self.tall else 8)
        self.query_one(Rows).show(rosters(battle, self.body_size.width, rows + 2))

        choices = self.query_one(ChoiceList)
        choices.show(list(self._choices()), 0)
        self.set_focus(choices)
        self.query_one("#story", Notes).notes = list(self._story())
        self.query_one("#turns", Notes).notes = self.past_turns(
            self.app.size.height // 3 if self.tall else 0
        )

    def _score(self) -> Content:
        from heroclix_solo.game.series import series

        battle, wins = self.battle, series(self.game)
        points = {
            side: battle.side_total(side, battle.victory_points) for side in battle.setup.sides
        }
        shown = (styled(str(total), side_style(force)) for force, total in points.items())
        score = joined(" – ", shown) + " victory points" if any(points.values()) else ""
        standing = ", ".join(f"{name} {count}" for name, count in wins.items())
        return joined(" · ", [score, f"Series: {standing}" if wins else ""])

    def _threat(self, verdict: Verdict) -> str:
        """Say what the result will do to Threat, or once it is confirmed, what it has done."""
        battle = self.battle
        if battle.over and battle.setup.quick:
            return aftermath(battle, self.folder, self.game.notices)
        return threat.foretold(battle.setup, victory.outcome(battle, verdict))

    def _story(self) -> Iterator[Note]:
        """Tell the battle's story, or until the result is confirmed, list who scored each KO."""
        battle = self.battle
        if line := self.game.own_line():
            yield Content(), styled(f"“{line.text}”", "italic")
        if battle.over and (account := Story(self.game.history).last_battle()):
            yield Content(), Content(account.detail)
            return
        if best := credit.best(battle):
            fighter = battle.fighters[best]
            name = styled(fighter.figure.label, side_style(fighter.force))
            yield styled("Best figure: ", ACCENT), name + ("" if battle.best else ", who did most")
        for figure, fighter in battle.fighters.items():
            falls = list(fighter.falls)  # it came back from these
            if fighter.state == "ko" or fighter.scored_by:
                falls.append((fighter.scored_by, fighter.worth))
            # A KO that a Rescue undid is not listed, so only the latest strikers count.
            kos = len(fighter.falls) + (1 if fighter.state == "ko" else 0)
            strikers = iter([s.striker for s in battle.strikes if s.figure == figure][-kos:])
            for number, (force, points) in enumerate(falls, 1):
                scorer = (
                    shortened(battle.name(force), 20 if self.wide else 14) if force else "nobody"
                )
                fall = fighter.figure.label
                if number == len(falls) and fighter.state == "retreated" and fighter.scored_by:
                    fall += ", who fled"
                elif striker := next(strikers, None):
                    fall += f", by {battle.fighters[striker].figure.label}"
                yield (
                    styled("▪ ", side_style(force)),
                    styled(f"{fall}: {points} to {scorer}", MUTED),
                )

    def _choices(self) -> Iterator[Item[Action]]:
        own_line = Item[Action](self._ask_for_own_line, "Write a line of your own…", key="o")
        if self.battle.over:
            if self._was_dealt:
                yield Item(self.action_next_battle, "Deal the next battle")
            yield Item(self.action_story, "Read the log")
            yield own_line
            yield Item(self.action_rematch, "Rematch, with the same forces")
            yield Item(self._change_lists, "Rematch, with changes…")
            yield Item(partial(self.call_next, self.action_home), "Back to the home screen")
            return
        yield Item(partial(self.play, "confirm"), "Confirm the result")
        if self.table_choices("struck"):
            yield Item(self._ask_which_ko, "Say who struck a KO…", key="s")
        yield Item(self._ask_for_best, "Pick the best figure…", key="b")
        yield own_line
        yield Item(partial(self.action_mark, "ko"), "Mark a figure as KO'd…", key="k")
        for menu in api.table_menus(self.game.state):
            if menu.verb in ("lift", "score", "winner", "arrived") and any(menu.legal()):
                yield Item(partial(self.choose, menu), f"{menu.title}…")

    def _ask_which_ko(self) -> None:
        """The cursor starts on the first KO that has no striker."""
        battle, items = self.battle, []
        for figure, choices in self._by_figure("struck").items():
            striker = battle.struck_by(figure)
            note = f"by {battle.fighters[striker].figure.label}" if striker else ""
            items.append(figure_item(battle, choices, figure, note))
        cursor = next((at for at, item in enumerate(items) if not item.note), 0)
        if len(items) == 1:
            self._ask_for_striker(items[0].value)
        elif items:
            self.ask(Pick("Whose KO?", items, cursor=cursor, search=False), self._ask_for_striker)

    def _ask_for_striker(self, choices: list[Choice]) -> None:
        items = [
            Item(each, "Nobody", key="n")
            if each.move[2] == "none"
            else figure_item(self.battle, each, each.move[2])
            for each in choices
        ]
        fallen = self.battle.fighters[choices[0].subject].figure.label
        self.offer(f"Who KO'd {fallen}?", items)

    def _ask_for_best(self) -> None:
        best, choices = credit.best(self.battle), self.table_choices("best")
        cursor = next((at for at, each in enumerate(choices) if each.subject == best), 0)
        why = "your pick" if self.battle.best else "did most"
        items = [
            figure_item(self.battle, each, each.subject, why if each.subject == best else "")
            for each in choices
        ]
        self.offer("Who was the best figure?", items, cursor)

    def _ask_for_own_line(self) -> None:
        line = self.game.own_line()
        hint = "It leads the story's account of this battle."
        self.type_in(
            "A line of your own", self.game.write_own_line, hint, line.text if line else ""
        )

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        event.value()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "next_battle":
            return self.game.state.over and self._was_dealt
        if action == "rematch":
            return self.game.state.over
        if action == "mark":
            return not self.game.state.over
        return super().check_action(action, parameters)

    @property
    def _was_dealt(self) -> bool:
        """Of single battles, only Tonight's have a place."""
        battle = self.game.battle  # A campaign has none once its last result is confirmed.
        return bool(battle and battle.setup.quick and battle.setup.place)

    def action_next_battle(self) -> None:
        # It is imported late for the reason that ui/app.py gives.
        from heroclix_solo.ui.screens.start.tonight import TonightScreen

        self.app.push_screen(TonightScreen(self.game.header.figures))

    def _change_lists(self) -> None:
        # It is imported late for the reason that ui/app.py gives.
        from heroclix_solo.ui.screens.start.quick import QuickBattleScreen

        self.app.push_screen(QuickBattleScreen(self.game))

    def action_rematch(self) -> None:
        from heroclix_solo.game.series import rematch

        with self.problems_shown():
            self.post_message(Play(rematch(self.game)))
