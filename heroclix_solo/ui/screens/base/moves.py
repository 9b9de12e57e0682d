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
from heroclix_solo.engine.prompts import Choice, Menu
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.atomic import CannotWrite
from heroclix_solo.files.folders import given_path
from heroclix_solo.files.lists.reading import by_name
from heroclix_solo.files.lists.team_list import read_list
from heroclix_solo.files.saves.writing import SaveChanged
from heroclix_solo.game.session import Game
from heroclix_solo.ui.dialogs.pick import Action, Confirm, Pick, run
from heroclix_solo.ui.listings import SHOP, Answer, choice_item, listed, offer_cells
from heroclix_solo.ui.messages import Moved, Play
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.forces import star
from heroclix_solo.ui.widgets.prompt import PromptPanel

Change = Callable[[], Step]


class MovesPage(Page):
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
        """For a dialog: it raises a refusal, and returns what is left to do once it has closed."""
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
        """A refusal is shown in the dialog, which keeps what was typed."""
        from heroclix_solo.ui.dialogs.ask import Ask, Write  # the editors are slow to import

        def read(typed: str) -> Action:
            return self.attempt(partial(action, typed))

        self.ask(Write(title, read, text, value) if long else Ask(title, read, text, value), run)

    def _rescue(self, problem: CannotWrite, action: Change) -> None:
        from heroclix_solo.ui.dialogs.ask import Ask

        def moved_to(folder: Path) -> Step:
            self.game.save_elsewhere(folder)
            return action()

        def elsewhere(text: str) -> Action:
            self.game.save_elsewhere(given_path(text))
            return partial(self.do, action)

        def reopen() -> None:
            self.game.reopen()
            self.post_message(Play(self.game, resumed=True))

        ask = Ask("Save elsewhere", elsewhere, "Which folder?", str(Path.home()))
        ways: list[Item[Action]] = [Item(partial(self.do, action), "Try again")]
        if isinstance(problem, SaveChanged):
            ways = [
                Item(reopen, "Reopen it as it now is"),
                Item(
                    partial(self.do, partial(moved_to, self.folder)),
                    "Save this game as a copy, and go on",
                ),
            ]
        ways.append(Item(partial(self.ask, ask, run), "Save in another folder, and go on there"))
        self.ask(
            Pick("That move could not be saved, so it was not made", ways, problem.told()), run
        )

    def menus(self) -> list[Menu]:
        """All that is open now: the prompt's own, the table's, and the referee's."""
        state, prompt = self.game.state, self.game.prompt
        own = [menu for menu in prompt.menus if menu.listed] if prompt else []
        return [*own, *api.table_menus(state), *api.correction_menus(state, self.game.catalogue)]

    def pick(self, title: str, choices: Iterable[Choice]) -> None:
        items, titles = listed(self.game, choices)
        self.ask(Pick(title, items, titles=titles), self.choose)

    def about(self, subject: str, title: str) -> None:
        """Offer every move that concerns one figure, team or location."""
        items: list[Item[Answer]] = []
        for menu in (menu for menu in self.menus() if menu.find is None):
            choices = [c for c in menu.choices() if subject in (c.subject, *c.move[1:2])]
            if len(choices) == 1:
                items.append(choice_item(choices[0], "" if menu.listed else menu.title))
            elif choices:
                items.append(Item(Menu(menu.verb, menu.title, choices.copy), f"{menu.title}…"))
        if items:
            self.ask(Pick(title, items, search=False), self.choose)

    def choose(self, choice: Answer) -> None:
        if isinstance(choice, Menu):
            self.pick(choice.title, choice.choices())
        elif choice.id == "add":
            self._add(choice)
        elif choice.move[0] in ("bring", "swap"):
            self._bring(choice)
        elif choice.move[0] == "paste":
            self._paste(choice)
        elif choice.takes:
            # A label may name only the subject, and leave it to the menu to say what is asked.
            title = next((m.title for m in self.menus() if m.verb == choice.move[0]), choice.label)
            about = [text for text in (choice.label, choice.detail) if text not in ("", title)]
            value = choice.label if choice.move[0] == "rename" else ""
            self.type_in(
                title,
                lambda text: self.game.play(*choice.move, text.strip()),
                ": ".join(about),
                value,
            )
        elif choice.warning:
            self.ask(
                Confirm(f"{choice.label}?", choice.warning, "do it"),
                lambda _: self.play(*choice.move),
            )
        else:
            self.play(*choice.move)

    def _add(self, choice: Choice) -> None:
        from heroclix_solo.ui.dialogs.figure_form import FigureForm

        form = FigureForm(choice.label, brief=True)
        self.ask(form, lambda entry: self.play("add", *typed_words(entry)))

    def _bring(self, choice: Choice) -> None:
        """From the sideline, from the collection, or typed."""
        battle = self.game.battle
        assert battle
        force = (
            battle.fighters[choice.subject].force if choice.move[0] == "swap" else choice.subject
        )
        title = (
            f"Who replaces {choice.label}?"
            if choice.move[0] == "swap"
            else f"Who joins {choice.label}?"
        )

        def typed(text: str) -> Step:
            return self.game.play(*choice.move, text.strip())

        def picked(words: Sequence[str]) -> None:
            if words:
                self.play(*choice.move, *words)
            else:
                self.type_in(title, typed, "Write it as in a list, such as: Spider-Bot 0")

        items = [
            Item([f.id], star(f), (f.rank or "", f.cost_text, "sideline"))
            for f in battle.absent(force)
        ]
        for offer in sorted(self.game.catalogue.offers.values(), key=lambda each: each.entry.name):
            one = evolve(
                offer.entry, copies=1, costs=() if offer.points is None else (offer.points,)
            )
            items.append(Item(typed_words(one), *offer_cells(offer)))
        if items:
            self.ask(Pick(title, [Item([], "Type another…"), *items], titles=SHOP), picked)
        else:
            picked(())

    def paste_list(self, title: str, play: Callable[[Roster], Step]) -> None:
        """A list that raises a warning is played only when it is entered a second time."""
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
