"""A quick battle from two to eight team lists. Paste, paste, Enter starts it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Static

from heroclix_solo.engine.battle.forces import quick_setup, rematch_setup
from heroclix_solo.engine.battle.setup import FEWEST_FORCES, MOST_FORCES
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.text import counted, listing
from heroclix_solo.files.lists.team_list import read_list
from heroclix_solo.files.text_file import tidy
from heroclix_solo.game.figures import owned_figures
from heroclix_solo.game.session import Game
from heroclix_solo.game.starting import start_battle
from heroclix_solo.ui import commands
from heroclix_solo.ui.dialogs.pick import Confirm, Pick
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.screens.base.menu import MenuItem, setting
from heroclix_solo.ui.screens.base.settings import on_off
from heroclix_solo.ui.screens.start.battle_options import RANDOM, Options, OptionsPage
from heroclix_solo.ui.screens.start.editing import BoxEditor
from heroclix_solo.ui.screens.start.force_box import ForceBox, as_list
from heroclix_solo.ui.theme import MUTED, side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.text import shortened, styled

LEAST_OPEN = 7  # lines that a box needs, or else only the current one is open
COMMAND = "The app gives its forces their orders, and you carry them out."
ALLIES = "Allies take turns apart, and win together."


class QuickOptions(OptionsPage):
    """Each force has its own commander, and may have allies."""

    TITLE = "Quick battle · options"
    UNNAMED = [
        Item("", "none", note="A plain fight."),
        Item(RANDOM, "a random one", note="Any that suits the forces."),
    ]

    def __init__(self, options: Options, boxes: Sequence[ForceBox]) -> None:
        super().__init__(options)
        self._boxes = boxes

    def commander_items(self) -> Iterator[MenuItem]:
        for box in self._boxes:
            name = styled(shortened(box.called, 18), side_style(f"s{box.number}"))
            commander = "the app" if box.opponent else "you"
            yield setting(name + ": commander", commander, partial(self._hand_over, box), COMMAND)
            if len(self._boxes) > 2:
                allies = listing(b.called for b in self._boxes if b.side == box.side and b != box)
                yield setting(name + ": allies", allies or "none", partial(self._ally, box), ALLIES)

    def _hand_over(self, box: ForceBox) -> None:
        """Only the second force's commander is remembered, as the next battle may have no third."""
        box.opponent = not box.opponent
        self.change("opponent", on_off(self._boxes[1].opponent))

    def _ally(self, box: ForceBox) -> None:
        others = (Item(other.side, other.called) for other in self._boxes if other is not box)
        dialog = Pick(f"{box.called} fights beside", [Item(object(), "nobody"), *others], ALLIES)
        self.ask(dialog, partial(setattr, box, "side"))


class QuickBattleScreen(Page):
    AUTO_FOCUS = "ListArea"
    BINDINGS = commands.QUICK_BATTLE
    MANUAL_PAGE, TITLE, SUB_TITLE = "lists", "Quick battle", "one list in each box · Tab moves on"
    TAKES_LISTS = True
    DEFAULT_CSS = """
    QuickBattleScreen {
        #start { height: auto; }
        #start Button { min-width: 0; color: $primary; background: $footer-background; }
        #start Button:focus { color: $background; background: $primary; text-style: bold; }
        #summary { width: 1fr; padding-left: 1; }
    }
    """

    def __init__(self, last_game: Game | None = None) -> None:
        """A rematch starts with the last game's forces and options, and keeps the series' score."""
        super().__init__()
        self.last_game, self.options = last_game, Options("quick")
        self._notices: list[str] = []
        self._owned = owned_figures(self.folder, self._notices)
        if last_game and last_game.battle:
            self.title, setup = "Rematch", rematch_setup(last_game.battle)
            self.options.copy_from(last_game, setup)
            self.boxes = [ForceBox(self._owned, as_list(force)) for force in setup.forces]
            for box, force in zip(self.boxes, setup.forces, strict=True):
                box.opponent, box.side = bool(force.commander), setup.side(force.id)
        else:
            self.boxes = [ForceBox(self._owned) for _ in range(FEWEST_FORCES)]
            self.boxes[1].opponent = self.options.recalled(self.folder).rules.house.opponent
        self._box = self.boxes[0]  # the last one that the player was in
        self._start = Button(compact=True, action="screen.start")
        self._summary = Static(id="summary")

    def body(self) -> ComposeResult:
        yield Vertical(*self.boxes, id="forces")
        yield Horizontal(self._start, self._summary, id="start")

    def on_mount(self) -> None:
        self.say(" ".join(self._notices), bad=True)

    def _filled(self) -> list[ForceBox]:
        boxes = [box for box in self.boxes if not box.blank]
        if len(boxes) < FEWEST_FORCES:
            raise Problem("A battle takes two lists or more, each in a box of its own.")
        return boxes

    def _allies(self) -> list[list[int]]:
        sides: dict[object, list[int]] = {}
        for position, box in enumerate(self._filled(), 1):
            sides.setdefault(box.side, []).append(position)
        return [side for side in sides.values() if len(side) > 1]

    def _told(self) -> Content:
        """What would start, or why nothing can."""
        options = self.options
        try:
            setup = quick_setup(
                [box.roster() for box in self._filled()],
                options.rules.house.options,
                options.build,
                scenario=options.scenarios.get(options.scenario),
                allies=self._allies(),
            )
        except Problem as problem:
            return styled("" if str(problem) == self.title_bar.notice else str(problem), MUTED)
        forces = counted(len(setup.forces), "force")
        if len(setup.sides) < len(setup.forces):
            forces += f" on {len(setup.sides)} sides"
        return Content(" · ".join([forces, f"{setup.build:,}-point battle", *options.unusual()]))

    def _show(self) -> None:
        roomy = self.size.height - 3 >= LEAST_OPEN * len(self.boxes)
        for number, box in enumerate(self.boxes, 1):
            box.number = number
            box.set_class(not roomy and box is not self._box, "-shut")
            box.heading.refresh()
        self._start.label = "▸ Enter starts the battle" if self._start.has_focus else "^s Start"
        self._start.refresh(layout=True)
        self._summary.update(self._told())

    def _go_to(self, box: ForceBox | None) -> None:
        """With no box, to the start button."""
        self._box = box or self._box
        self.set_focus(box.area if box else self._start)

    def _first_blank(self) -> ForceBox | None:
        return next((box for box in self.boxes if box.blank), None)

    def _editor(self) -> BoxEditor:
        return BoxEditor(self, self._box, lambda: self._go_to(self._first_blank()))

    def on_descendant_focus(self) -> None:
        self._box = next((box for box in self.boxes if box.area is self.focused), self._box)
        self._show()

    on_resize = on_screen_resume = _show

    def on_text_area_changed(self) -> None:
        if self.title_bar.bad:
            self.say("")
        self._show()

    async def on_paste(self, event: events.Paste) -> None:
        """A whole list in an empty box moves on, and one pasted after the last adds a force."""
        text = tidy(event.text)
        if self.focused is self._start and not text.strip():
            return
        with self.problems_shown():
            pasted = read_list(text, self._owned, "The pasted text")
            whole = len(pasted.entries) > 1 or "\n" in text.strip()
            if self.focused is self._start:
                self._go_to(self._first_blank() or await self._add())
            area, fresh = self._box.area, self._box.blank
            area.move_cursor(area.replace(text, *area.selection).end_location)
            if fresh and whole:
                area.move_cursor((0, 0))
                self._go_to(self._first_blank())

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        self._go_to(event.choices.query_ancestor(ForceBox))
        if event.value:
            self._editor().correct(*event.value)

    def action_go_to(self, number: int) -> None:
        self._go_to(self.boxes[number - 1])

    async def _add(self) -> ForceBox:
        if len(self.boxes) >= MOST_FORCES:
            raise Problem("A battle takes eight forces at most.")
        self.boxes.append(box := ForceBox(self._owned))
        await self.query_one("#forces").mount(box)
        return box

    async def action_add(self) -> None:
        with self.problems_shown():
            self._go_to(await self._add())

    def action_menu(self) -> None:
        box, fewest = self._box, len(self.boxes) <= FEWEST_FORCES

        def remove() -> None:
            if fewest:
                box.write("")
                self._go_to(box)
            else:
                self.boxes.remove(box)
                self._go_to(self.boxes[min(box.number, len(self.boxes)) - 1])
                box.remove()

        verb = "empty this box" if fewest else "remove this force"
        losing = partial(self._losing, [box], verb, remove)
        self._editor().open_menu(Item(losing, verb.capitalize(), key="r"))

    def action_correct(self) -> None:
        with self.problems_shown():
            self._editor().pick_correction()

    def action_line(self) -> None:
        """From the start button, it goes to the first line that is in doubt."""
        doubts = ((box, line) for box in self.boxes for line in box.reading.lines if line.warning)
        if self.focused is self._start and (doubt := next(doubts, None)):
            self._go_to(doubt[0])
            self._box.area.move_cursor((doubt[1].number - 1, 0))
        with self.problems_shown():
            self._editor().take_line_otherwise()

    def action_options(self) -> None:
        self.app.push_screen(QuickOptions(self.options, self.boxes))

    def action_start(self) -> None:
        options = self.options
        with self.problems_shown():
            game = start_battle(
                self.folder,
                [box.roster() for box in self._filled()],
                options.rules,
                options.build,
                options.turn_limit,
                scenario=options.scenario,
                allies=self._allies(),
                opponents=[at for at, box in enumerate(self._filled(), 1) if box.opponent],
                difficulty=options.rules.house.difficulty,
                counts_tokens=options.own_tokens,
                after=self.last_game,
            )
            self.post_message(Play(game))
            game.prefer(options.own_dice, options.own_cards)
        self._show()

    def action_back(self) -> None:
        self._losing(self.boxes, "leave", self.dismiss)

    def _losing(self, boxes: Sequence[ForceBox], verb: str, then: Callable[[], object]) -> None:
        """Asks first, if anything has been typed."""
        if all(box.blank or box.area.text == box.given for box in boxes):
            then()
        else:
            text = "What you typed would be lost. Ctrl+O can keep a force for another day."
            self.ask(Confirm(f"{verb.capitalize()}?", text, verb), lambda _: then())
