"""What the game asks, with its choices."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message

from heroclix_solo.engine.budget import Budget, Candidate
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.prompts import Choice, Prompt, gives
from heroclix_solo.engine.text import counted
from heroclix_solo.game.autoplay import is_for_rival
from heroclix_solo.game.session import Game
from heroclix_solo.ui.listings import Answer, Listing, choice_item, folded_listing, id_of
from heroclix_solo.ui.theme import ACCENT, BAD, FAINT, GOOD, MUTED, side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.containers import Vertical
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.forces import star
from heroclix_solo.ui.widgets.text import clickable, joined, styled

METER = 24  # cells in the bar that shows how much of a budget is used
SPACE = clickable(styled("Space ▸ ", ACCENT), "screen.go_on")


def _meter(budget: Budget, ticked: list[str]) -> Content:
    """Return a bar of the points that are ticked, or of the figures if points are no limit."""
    used, whole = budget.total(ticked), budget.ceiling or budget.floor
    if not whole:
        used, whole = len(ticked), budget.most or 1
    full = min(METER, round(METER * used / whole))
    style = BAD if budget.fault(ticked) else GOOD
    total = f" {used} of {whole}{'+' if budget.floor else ''}"
    return Content.assemble(("█" * full, style), ("░" * (METER - full), FAINT), (total, style))


class PromptPanel(Vertical):
    """It shows the question, and below it a list to choose from or figures to tick."""

    DEFAULT_CSS = """
    PromptPanel {
        height: auto;
        max-height: 100%;
        &.-listing #question { dock: top; }
    }
    """

    @dataclass
    class Answered(Message):
        answer: Answer

    def __init__(self) -> None:
        super().__init__()
        self.choices = ChoiceList[Answer | Candidate]()
        self._question = Words(id="question")
        self._prompt: Prompt | None = None
        self._ticked: list[str] = []
        self._figures: dict[str, Figure] = {}

    def compose(self) -> ComposeResult:
        yield self._question
        yield self.choices

    def forget(self) -> None:
        """The next list starts at its default, whatever was chosen last time."""
        self._prompt = None

    def show(self, game: Game, listing: Listing | None = None, text: str = "") -> None:
        """Show the game's prompt. A `listing` replaces its choices, and `text` its question."""
        old, prompt = self._prompt, game.prompt
        self._prompt = prompt
        if prompt and prompt.budget and listing is None:
            if prompt is not old:
                self._ticked = list(prompt.budget.proposal)
            self._figures = game.narrator.names.figures
            self._show_budget(prompt, prompt.budget, cursor=None if prompt is old else 0)
            return
        if listing is None and prompt and prompt.shape in ("one", "text"):
            listing = folded_listing(game, prompt)
        items, titles = listing or Listing([])
        rows = {id_of(item.value): at for at, item in enumerate(items) if not item.barred}
        cursor = rows.get(" ".join(prompt.default), 0) if prompt else 0
        # The cursor stays on its choice if the same is asked again, as when buying staff.
        again = old and prompt and (old.kind, old.team) == (prompt.kind, prompt.team)
        here = self.choices.current
        if again and here and (prompt is old or isinstance(here.value, Choice)):
            cursor = rows.get(id_of(here.value), cursor)
        self._question.update(self._words(game, text, bool(items)))
        self._list(items, cursor, titles)

    def _words(self, game: Game, text: str, has_list: bool) -> Content:
        prompt = game.prompt
        if text or prompt is None:
            return styled(text, "bold")
        if prompt.roll and game.waits_for_own_hands:
            return Content.assemble(("Type the dice ▸ ", ACCENT), (prompt.text, "bold"))
        if not has_list:
            return SPACE + styled(prompt.text, "bold")
        rival = is_for_rival(game.state, prompt)
        again = SPACE + styled("Let the app decide again.", MUTED) if rival else None
        return joined("\n", [styled(prompt.text, side_style(prompt.team)), again])

    def _list(
        self,
        items: Sequence[Item[Answer | Candidate]],
        cursor: int | None,
        titles: Sequence[str] = (),
    ) -> None:
        self.choices.show(items, cursor, titles)
        self.choices.display = bool(items)
        self.set_class(bool(items), "-listing")
        self.screen.set_focus(self.choices if items else None)

    def _show_budget(self, prompt: Prompt, budget: Budget, cursor: int | None) -> None:
        """List the figures to tick, under a row that answers with those that are ticked."""
        verb, ticked = prompt.default[0], self._ticked
        label = f"{verb.capitalize()} {counted(len(ticked), 'figure') if ticked else 'nobody'}"
        answer = Choice(" ".join([verb, *ticked]), label, gives(), barred=budget.fault(ticked))
        items: list[Item[Answer | Candidate]] = [choice_item(answer)]
        for pick in sorted(budget.picks, key=lambda pick: bool(pick.barred)):
            box = "[x]" if pick.id in ticked else "[ ]"
            name = star(self._figures[pick.id]) if pick.id in self._figures else pick.label
            label = f"{' - ' if pick.barred else box} {name}"
            note = pick.barred or ("must come" if pick.required else pick.note)
            items.append(Item(pick, label, [str(pick.cost)], note, bool(pick.barred)))
        question = styled(prompt.text, side_style(prompt.team))
        self._question.update(joined("\n", [question, _meter(budget, ticked)]))
        self._list(items, cursor)

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        event.stop()
        pick, prompt = event.value, self._prompt
        if not isinstance(pick, Candidate):
            self.post_message(self.Answered(pick))
        elif prompt and prompt.budget and not pick.required:
            if pick.id in self._ticked:
                self._ticked.remove(pick.id)
            else:
                self._ticked.append(pick.id)
            self._show_budget(prompt, prompt.budget, None)
