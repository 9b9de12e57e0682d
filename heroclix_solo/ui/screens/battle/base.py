"""What the screens of a battle share."""

from textual.content import Content

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.battle.weather import notable_weather
from heroclix_solo.engine.prompts import Menu
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.listings import menu_item
from heroclix_solo.ui.screens.base.game import GameScreen
from heroclix_solo.ui.theme import MUTED, WARNING, side_style
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.fitted import Note
from heroclix_solo.ui.widgets.text import joined, shortened, styled

MOST_TURNS = 24  # A tall terminal lists so many past turns.
# These are the verbs of the menus under “What has changed?”.
_CHANGES = (
    "bring", "swap", "return", "points", "mission-points", "score", "objective-off", "tokens",
    "cost", "leader", "commander",
)  # fmt: skip


class BattleScreen(GameScreen):
    def manual_page(self) -> str:
        battle = self.battle
        if battle.turn and battle.turn.plan:
            return "opponent"
        return "scenarios" if battle.setup.terms.key and not battle.has_begun else "first-battle"

    @property
    def battle(self) -> Battle:
        assert self.game.battle
        return self.game.battle

    @property
    def stage(self) -> str:
        return "Battle"

    def titles(self) -> tuple[str, str]:
        battle, setup = self.battle, self.battle.setup
        name = setup.title or setup.terms.name or self.stage
        if setup.terms.name and setup.place:
            name = f"{setup.terms.name} at {setup.place}"
        limit = f"{counted(setup.turn_limit, 'turn')} each" if setup.turn_limit else ""
        deck = f"{counted(len(battle.deck), 'card')} left" if battle.deck else "deck empty"
        turn = f"turn {battle.turn_number}" if battle.turn else ""
        sides = self.game.title if self.game.state is self.game.battle else battle.title
        title = [name, sides, setup.size, limit]
        stands = [deck if setup.options.mustering else "", turn, "saved"]
        return " · ".join(filter(None, title)), " · ".join(filter(None, stands))

    def weather(self) -> Content:
        rows = notable_weather(self.battle.charts, self.battle.weather)
        return joined(" ", (Content.assemble((f"{row.name}: ", WARNING), row.text) for row in rows))

    def past_turns(self) -> list[Note]:
        battle = self.battle
        turns = self.game.narrator.recent_turns(MOST_TURNS if self.tall else 6)
        width = min(20, max(len(force.name) for force in battle.forces.values()))
        if battle.turn:
            turns = turns[:-1]  # The last is the turn under way.
        notes = []
        for turn in turns:
            name = styled(shortened(battle.name(turn.force), width), side_style(turn.force))
            heading = styled(f"{turn.number:>3} ", MUTED) + name.truncate(width + 2, pad=True)
            notes.append((heading, styled(turn.text, MUTED)))
        return notes

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        battle = self.game.battle
        if action == "objective":
            return any(any(menu.legal()) for menu in self._menus_of("objective"))
        if action in ("change", "decide"):
            return bool(battle and not battle.over)
        return super().check_action(action, parameters)

    def _menus_of(self, *verbs: str) -> list[Menu]:
        return [menu for menu in api.table_menus(self.game.state) if menu.verb in verbs]

    def action_figure(self, figure: str) -> None:
        self.about(figure, self.battle.fighters[figure].figure.label)

    def action_objective(self) -> None:
        """Report an objective for the moving force, and ask only if there are several."""
        choices = [choice for menu in self._menus_of("objective") for choice in menu.legal()]
        turn = self.battle.turn
        likely = [choice for choice in choices if turn and choice.subject == turn.force] or choices
        if len(likely) == 1:
            self.choose(likely[0])
        else:
            # A marker's key is its own number. If that will not do for all, they are numbered.
            keys = [choice.move[-1] for choice in likely]
            if len(set(keys)) < len(keys) or not all(map(str.isdigit, keys)):
                keys = [str(number) for number in range(1, len(likely) + 1)]
            items = [
                Item(each, each.label, key=key) for each, key in zip(likely, keys, strict=True)
            ]
            self.ask(Pick("What was done?", items), self.choose)

    def action_change(self) -> None:
        items = filter(None, map(menu_item, self._menus_of(*_CHANGES)))
        self.ask(Pick("What has changed?", list(items), search=False), self.choose)

    def action_decide(self) -> None:
        choices = (choice for menu in self._menus_of("pick", "ask") for choice in menu.legal())
        # The key of "pick 3" is its number, and that of the yes-or-no question is y.
        items = [
            Item(each, each.label, key=each.move[1] if each.move[0] == "pick" else "y")
            for each in choices
        ]
        self.ask(Pick("Let the app decide", items), self.choose)
