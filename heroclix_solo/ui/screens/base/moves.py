"""Making moves for the player, with the dialogs that they need."""

import shlex
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from heroclix_solo.engine import api
from heroclix_solo.engine.catalogue import typed_words
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.history import Step
from heroclix_solo.engine.prompts import Choice, Menu, Move
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.atomic import CannotWrite
from heroclix_solo.files.folders import given_path
from heroclix_solo.files.saves.writing import SaveChanged
from heroclix_solo.game.session import Game
from heroclix_solo.ui.dialogs.ask import Ask
from heroclix_solo.ui.dialogs.pick import Action, Pick, run
from heroclix_solo.ui.dialogs.powers import TickPowers
from heroclix_solo.ui.listings import (
    SHOP,
    Answer,
    More,
    choice_item,
    listed,
    menu_item,
    offer_cells,
)
from heroclix_solo.ui.messages import Moved, Play
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.forces import star
from heroclix_solo.ui.widgets.prompt import PromptPanel

Change = Callable[[], Step]


def _concerns(choice: Choice, subject: str) -> bool:
    """A move concerns its subject, and whatever follows its verb, as `f3` does in `ko f3`."""
    return subject == choice.subject or (len(choice.move) > 1 and subject == choice.move[1])


class MovesPage(Page):
    """It plays the player's choices, and first asks for whatever more they need."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game

    def play(self, *move: str) -> None:
        self.do(partial(self.game.play, *move))

    def do(self, action: Change) -> None:
        """Change the game, or say why not."""
        with self.problems_shown():
            self.attempt(action)()

    def attempt(self, action: Change) -> Action:
        """Change the game or raise the refusal, and return what is then left to do.

        A dialog calls this while it is open, so that it can show a refusal. The rest has to wait
        until it has closed.
        """
        start = len(self.game.history.events)
        try:
            step = action()
        except CannotWrite as problem:
            return partial(self._rescue, problem, action)

        return partial(self.post_message, Moved(step, start))

    def type_in(
        self,
        title: str,
        action: Callable[[str], Step],
        text: str = "",
        value: str = "",
        long: bool = False,
    ) -> None:
        """Ask for text, and change the game with it. A refusal leaves the dialog open."""
        # Textual's text area would add 0.02 s to the start of every game.
        from heroclix_solo.ui.dialogs.write import Write

        def read(typed: str) -> Action:
            return self.attempt(partial(action, typed))

        self.ask(Write(title, read, text, value) if long else Ask(title, read, text, value), run)

    def type_move(self, title: str, move: Move, text: str = "", value: str = "") -> None:
        """Ask for the last words of a move, and play it."""
        self.type_in(title, lambda typed: self.game.play(*move, typed.strip()), text, value)

    def _rescue(self, problem: CannotWrite, action: Change) -> None:
        """Offer the ways to go on when a move could not be saved."""
        again = partial(self.do, action)

        def save_in(folder: str | Path) -> Action:
            self.game.save_elsewhere(given_path(folder))
            return again

        def reopen() -> None:
            self.game.reopen()
            self.post_message(Play(self.game, resumed=True))

        ways: list[Item[Action]] = [Item(again, "Try again")]
        if isinstance(problem, SaveChanged):
            ways = [
                Item(reopen, "Reopen it as it now is"),
                Item(lambda: save_in(self.folder)(), "Save this game as a copy, and go on"),
            ]
        ask = Ask("Save elsewhere", save_in, "Which folder?", str(Path.home()))
        ways.append(Item(partial(self.ask, ask, run), "Save in another folder, and go on there"))
        title = "That move could not be saved, so it was not made"
        self.ask(Pick(title, ways, problem.told()), run)

    def menus(self) -> list[Menu]:
        """Return all that is open now: the prompt's moves, the table's, and the corrections."""
        state, prompt = self.game.state, self.game.prompt
        own = [menu for menu in prompt.menus if menu.listed] if prompt else []
        return [*own, *api.table_menus(state), *api.correction_menus(state, self.game.catalogue)]

    def table_choices(self, *verbs: str) -> list[Choice]:
        """Return the moves with these verbs that report from the table."""
        menus = (menu for menu in api.table_menus(self.game.state) if menu.verb in verbs)
        return [choice for menu in menus for choice in menu.choices()]

    def offer(self, title: str, items: Sequence[Item[Answer]], cursor: int = 0) -> None:
        """Ask for one of a short list of moves, and make it."""
        self.ask(Pick(title, items, cursor=cursor, search=False), self.choose)

    def pick(self, title: str, choices: Iterable[Choice]) -> None:
        items, titles = listed(self.game, choices)
        self.ask(Pick(title, items, titles=titles), self.choose)

    def about(self, subject: str, title: str) -> None:
        """Offer every move that concerns one figure, team or location."""
        items: list[Item[Answer]] = []
        at_the_table = {menu.verb for menu in api.table_menus(self.game.state)}
        for menu in self.menus():
            if menu.find and menu.verb not in at_the_table:  # it is as long as the collection
                continue
            choices = [choice for choice in menu.choices() if _concerns(choice, subject)]
            if len(choices) == 1:
                items.append(choice_item(choices[0], "" if menu.listed else menu.title))
            elif choices:
                items.append(Item(Menu(menu.verb, menu.title, choices.copy), f"{menu.title}…"))
        if items:
            self.offer(title, items)

    def choose(self, choice: Answer) -> None:
        if isinstance(choice, Menu):
            self.pick(choice.title, choice.choices())
        elif isinstance(choice, More):
            rows = list(filter(None, map(menu_item, choice.menus)))
            self.offer(choice.title, rows)
        elif choice.id == "add":
            # The form and its widgets would add 0.01 s to the start of every game.
            from heroclix_solo.ui.dialogs.figure_form import FigureForm

            form = FigureForm(choice.label, brief=True)
            self.ask(form, lambda entry: self.play("add", *typed_words(entry)))
        elif choice.move[0] in ("bring", "swap"):
            self._bring(choice)
        elif choice.move[0] == "powers":
            self.tick_powers(choice.subject)
        elif choice.move[0] == "paste":
            self._paste(choice)
        elif choice.takes:
            # A label may name only the subject, and leave it to the menu to say what is asked.
            title = next((m.title for m in self.menus() if m.verb == choice.move[0]), choice.label)
            about = [text for text in (choice.label, choice.detail) if text not in ("", title)]
            value = choice.label if choice.move[0] == "rename" else ""
            self.type_move(title, choice.move, ": ".join(about), value)
        elif choice.warning:
            self.confirm(
                f"{choice.label}?", choice.warning, "do it", partial(self.play, *choice.move)
            )
        else:
            self.play(*choice.move)

    def tick_powers(self, figure_id: str) -> None:
        assert self.game.battle
        figure = self.game.battle.fighters[figure_id].figure

        def ticked(powers: tuple[str, ...]) -> None:
            if powers != figure.powers:
                self.play("powers", figure_id, *(powers or ["none"]))

        self.ask(TickPowers(figure.label, figure.powers), ticked)

    def _bring(self, choice: Choice) -> None:
        """Ask who comes in: a figure of the sideline or the collection, or one that is typed."""
        battle = self.game.battle
        assert battle
        force, title = choice.subject, f"Who joins {choice.label}?"
        if choice.move[0] == "swap":
            force, title = battle.fighters[choice.subject].force, f"Who replaces {choice.label}?"
        play = partial(self.play, *choice.move)
        hint = "Write it as in a list, such as: Spider-Bot 0"
        type_one = partial(self.type_move, title, choice.move, hint)
        items: list[Item[Action]] = []
        for figure in battle.absent(force):
            cells = (figure.rank or "", figure.cost_text, "sideline")
            items.append(Item(partial(play, figure.id), star(figure), cells))
        for offer in sorted(self.game.catalogue.offers.values(), key=lambda each: each.entry.name):
            costs = () if offer.points is None else (offer.points,)
            words = typed_words(evolve(offer.entry, copies=1, costs=costs))
            items.append(Item(partial(play, *words), *offer_cells(offer)))
        if items:
            items.insert(0, Item(type_one, "Type another…"))
            self.ask(Pick(title, items, titles=SHOP), run)
        else:
            type_one()

    def paste_list(self, title: str, play: Callable[[Roster], Step]) -> None:
        """A list that raises a warning is played only when it is entered a second time."""
        # The reader of lists would add 0.03 s to the start of every game.
        from heroclix_solo.files.lists.reading import by_name
        from heroclix_solo.files.lists.team_list import read_list

        doubted = ""

        def pasted(text: str) -> Step:
            nonlocal doubted
            reading = read_list(text, by_name(self.game.catalogue.entries))
            if reading.warnings and text != doubted:
                doubted = text
                raise Refused(f"{' '.join(reading.warnings[:2])} Enter again takes it as it is.")
            return play(reading.roster(reading.title or ""))

        self.type_in(title, pasted, "Paste or type a team list, in any usual form.", long=True)

    def _paste(self, choice: Choice) -> None:
        def play(roster: Roster) -> Step:
            figures = (shlex.join(typed_words(entry)) for entry in roster.entries)
            return self.game.play(*choice.move, *figures)

        self.paste_list(choice.label, play)

    def on_prompt_panel_answered(self, event: PromptPanel.Answered) -> None:
        self.choose(event.answer)
