"""What every screen of a game in play shares: the keys that are open at any prompt."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from textual import getters
from textual.events import ScreenResume
from textual.geometry import Size

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.victory import once_confirmed
from heroclix_solo.engine.events import Rolled
from heroclix_solo.engine.history import Spot, Step
from heroclix_solo.engine.prompts import Choice, Menu, Move, Roll, find_choice
from heroclix_solo.engine.text import counted
from heroclix_solo.game.autoplay import is_for_rival
from heroclix_solo.game.explaining import explain, explain_now
from heroclix_solo.game.figures import ACCEPT_FILE, COLLECTION, PRACTICE
from heroclix_solo.game.rewinding import shown_rolls
from heroclix_solo.game.session import Game
from heroclix_solo.ui.dialogs.ask import Ask
from heroclix_solo.ui.dialogs.pick import SEARCH_FROM, Action, Pick, run
from heroclix_solo.ui.dialogs.why import why_sheet
from heroclix_solo.ui.listings import figure_item, menu_item, prompt_listing
from heroclix_solo.ui.messages import Show, Tab
from heroclix_solo.ui.screens.base.moves import MovesPage
from heroclix_solo.ui.theme import side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.forces import letters
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.text import styled

NOBODY_TO_MARK = "There is nobody to mark now."
LEAVING = "All is saved. Press Esc again for the home screen."
# Each way to mark a figure has its question, and the state that it leaves the figure in.
_MARKS = {
    "ko": ("Who was KO'd?", "ko"),
    "retreat": ("Who retreated?", "retreated"),
    "leadership": ("Whose Leadership ★ goes on or off?", None),
}
_WITH_KEYS = {*_MARKS, "dice-out", "house"}  # these have a key or a screen of their own


def _faces(text: str) -> Move:
    """Both "3 4" and "34" are two dice."""
    return tuple(re.sub(r"[\s,+]", "", text))


def _dice_hint(count: int) -> str:
    return f"Type {counted(count, 'die', 'dice')}, such as {'3 4' if count > 1 else '3'}."


def _dice_in(spot: Spot) -> int:
    assert isinstance(spot.event, Rolled)
    return len(spot.event.dice)


class GameScreen(MovesPage):
    """A subclass composes `body`, and fills it in `show`, which is called after every move."""

    AUTO_FOCUS = ""

    # Most screens have these.
    banner = getters.query_one(Banner)
    city_map = getters.query_one(CityMap)
    prompt_panel = getters.query_one(PromptPanel)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.due = True  # the prompt is answered here
        self.subject = ""  # a team that it was opened for
        self.start: int | None = None  # the offset of the events that it was opened for
        self._typed: Move = ()  # the faces of the player's own dice, as far as they are typed
        self._shown_at: Size | None = None  # the terminal's size when it was last filled
        self._theme = self.app.theme  # that in which it was last shown

    def show(self) -> None:
        """Hand the game as it stands to the widgets."""
        raise NotImplementedError

    def titles(self) -> tuple[str, str]:
        """Return the words for the two ends of the title bar."""
        return f"{self.game.title} · {api.status(self.game.state)}", "saved"

    def catch_up(self) -> None:
        """Bring the whole screen up to date with the game."""
        self.title, self.sub_title = self.titles()
        self.fit_classes()
        self._typed, self._shown_at = (), self.app.size
        self.show()
        self.refresh_bindings()
        # In a terminal so small that the page scrolls, the list to answer comes into view.
        if self.focused and (self.app.size.width < 80 or self.app.size.height < 24):
            self.call_after_refresh(self.focused.scroll_visible, animate=False, top=True)

    def open_for(self, subject: str, start: int | None) -> None:
        """Forget the last visit, before the screen is shown again."""
        self.subject, self.start, self._shown_at = subject, start, None
        self.say("")
        for panel in self.query(PromptPanel):
            panel.forget()

    def on_mount(self) -> None:
        """The screen is filled before it is first laid out, so that it is never painted empty."""
        self.catch_up()

    def on_screen_resume(self, event: ScreenResume) -> None:
        """Textual would style every widget afresh, which only another theme calls for."""
        event.refresh_styles = self._theme != self.app.theme
        self._theme = self.app.theme

    def on_resize(self) -> None:
        """What there is room for depends on the size."""
        if self._shown_at not in (None, self.app.size):
            self.call_later(self.catch_up)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action, parameters:
            case "go_on", _:
                return self._space_goes_on or not self.due
            case "story" | "home", _:
                return self.game.state.over
            case "die", _:
                return self._own_roll is not None
            case "step", ("redo",):
                return bool(self.game.history.undone)
            case "search", _:
                listed = self.focused.items if isinstance(self.focused, ChoiceList) else ()
                return len(listed) >= SEARCH_FROM and bool(self.query(PromptPanel))
        return True

    @property
    def _space_goes_on(self) -> bool:
        prompt = self.game.prompt
        return prompt is not None and (
            prompt.shape in ("auto", "go_on", "roll", "card")
            or is_for_rival(self.game.state, prompt)
        )

    @property
    def _own_roll(self) -> Roll | None:
        prompt = self.game.prompt
        return prompt.roll if prompt and self.due and self.game.waits_for_own_hands else None

    def action_go_on(self) -> None:
        if not self.due:
            self.post_message(Show())
        elif self.game.waits_for_own_hands:
            self._by_hand()
        else:
            self.play("next")

    action_explain = MovesPage.say  # It says why a key has nothing to do just now.

    action_step = MovesPage.play

    def action_take_back(self) -> None:
        self.play("undo")

    def action_tab(self, tab: Tab) -> None:
        self.post_message(Show(tab))

    def action_story(self) -> None:
        self.action_tab("log")

    async def action_home(self) -> None:
        await self.run_action("app.home")

    def action_team(self, team: str) -> None:
        self.post_message(Show("teams", team))

    async def action_back(self) -> None:
        if not self.due:
            self.post_message(Show())
        elif self.last_notice == LEAVING or self.game.state.over:
            await self.action_home()
        else:
            self.say(LEAVING)

    def action_search(self) -> None:
        if self.game.prompt and not self.game.prompt.budget:
            items, titles = prompt_listing(self.game, self.game.prompt)
            self.ask(Pick(self.game.prompt.text, items, titles=titles, search=True), self.choose)

    def action_note(self) -> None:
        self.type_in("A note for the log", self.game.note, long=True)

    def why(self, spots: Iterable[Spot]) -> None:
        self.app.push_screen(why_sheet(explain(self.game, spots)))

    def action_why(self) -> None:
        item = self.focused.current if isinstance(self.focused, ChoiceList) else None
        choice = item.value if item and isinstance(item.value, Choice) else None
        self.app.push_screen(why_sheet(explain_now(self.game, choice)))

    def action_mark(self, verb: str) -> None:
        """Ask whom to mark. Those who bear the mark are listed too, so the same keys lift it."""
        if self.game.battle is None:
            self.say(NOBODY_TO_MARK)
            return
        battle = once_confirmed(self.game.battle)  # The losers of an entered result show as KO'd.
        title, marked_state = _MARKS[verb]
        items = []
        for choice in self.table_choices(verb, "lift"):
            marked = battle.fighters[choice.subject].state == marked_state
            if choice.move[0] == ("lift" if marked else verb):
                items.append(
                    figure_item(battle, choice, choice.subject, "put back" if marked else "")
                )
        if items:
            self.offer(title, items)
        elif battle.deck:
            self.say("Nobody is on the map to be marked. A card must be turned first.")
        else:
            self.say(NOBODY_TO_MARK)

    def action_dice_out(self) -> None:
        battle = self.game.battle
        if not find_choice(self.menus(), ("dice-out",)):
            self.say("There is no battle to dice out.")
        elif battle and (battle.turn or battle.has_begun):
            text = "The app settles the rest from the figures that are left."
            self.confirm(
                "Dice out this battle?", text, "dice it out", partial(self.play, "dice-out")
            )
        else:
            self.play("dice-out")

    def action_die(self, face: int) -> None:
        """Take one of the player's own dice, and make the roll once it has them all."""
        faces = (*self._typed, str(face))
        if self._own_roll and len(faces) < self._own_roll.count:
            self._typed = faces
            self.say(f"Your dice: {' '.join(faces)} and …")
        else:
            self._typed = ()
            self.play("roll", *faces)

    def _by_hand(self) -> None:
        """Ask for the roll or the card that is waiting."""
        prompt, battle = self.game.prompt, self.game.battle

        def rolled(text: str) -> Step:
            return self.game.play("roll", *_faces(text)) if text.strip() else self.game.play()

        if prompt and prompt.roll:
            hint = f"{_dice_hint(prompt.roll.count)} Or leave it empty, and the app rolls."
            self.type_in("Your dice", rolled, f"{prompt.text}\n{hint}")
        elif prompt and battle and (menu := prompt.menu("card")):
            keys = letters(battle)
            items = []
            for card in menu.choices():
                name, key = styled(card.label, side_style(card.subject)), keys.get(card.move[1], "")
                items.append(Item(card, name, note=card.detail, key=key))
            self.offer(menu.title, items)

    def action_dice(self) -> None:
        """Replace a roll that is shown, or make the one that is waiting."""
        game, prompt = self.game, self.game.prompt
        rolls: list[Item[Action]] = []

        def replace(spot: Spot) -> None:
            def read(text: str) -> Action:
                if len(rolls) > 1 and not text.strip():
                    return partial(self.ask, Pick("Which roll?", rolls), run)
                return self.attempt(partial(game.replace_roll, spot, _faces(text)))

            text = f"{game.narrator.sentence(spot.event)}\n{_dice_hint(_dice_in(spot))}"
            if len(rolls) > 1:
                text += " Or leave it empty, to pick another roll."
            self.ask(Ask("Your dice instead", read, text), run)

        # The Deployment Dice come before the single Leadership die.
        for spot in sorted(shown_rolls(game.history), key=_dice_in, reverse=True):
            rolls.append(Item(partial(replace, spot), game.narrator.sentence(spot.event)))
        if prompt and prompt.roll and prompt.roll.sides == 6:
            rolls.append(Item(self._by_hand, f"Next: {prompt.text}"))
        if rolls:
            rolls[0].value()
        else:
            self.say("No roll is shown, so there is none to replace.")

    def commands(self) -> Iterator[Item[Action]]:
        """The commands that have no key come first."""
        game, prompt, preferred = self.game, self.game.prompt, self.game.history.preferred
        # A prompt that Space answers shows no list, so its other moves are found here.
        hidden = prompt.menus[1:] if prompt and prompt.shape not in ("one", "text") else ()
        yield from self._menu_commands([*hidden, *api.table_menus(game.state)])
        if game.campaign and not game.campaign.over:
            yield Item(partial(self.run_action, "app.house_rules"), "House rules…")
        if game.header.figures == COLLECTION:
            edit = partial(self.run_action, "app.collection")
            yield Item(edit, "Collection… (figures in play stay as they are)")
        elif game.header.figures != PRACTICE:
            yield Item(partial(self.play, "accept-collection"), ACCEPT_FILE)
        for verb, on, title in (
            ("own-dice", preferred.own_dice, "Roll my own dice every time"),
            ("own-cards", preferred.own_cards, "Turn my own shuffled cards"),
        ):
            switch = partial(self.play, verb, "off" if on else "on")
            yield Item(switch, title, note="on" if on else "off")
        yield from self._menu_commands(api.correction_menus(game.state, game.catalogue))
        yield from super().commands()
        yield Item(self.action_home, "Home screen", note="esc twice")

    def _menu_commands(self, menus: Iterable[Menu]) -> Iterator[Item[Action]]:
        """Yield a command for each verb that has anything to offer, and no key of its own."""
        for verb, group in groupby(menus, key=lambda menu: menu.verb):
            items = [] if verb in _WITH_KEYS else list(filter(None, map(menu_item, group)))
            if len(items) > 1:
                ask = partial(self.ask, Pick("Which team?", items), self.choose)
                yield Item(ask, f"{verb.capitalize()} a figure…")
            elif items:
                yield Item(partial(self.choose, items[0].value), items[0].label)
