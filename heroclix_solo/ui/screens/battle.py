"""What the screens of a battle share."""

from textual.content import Content

from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.battle.weather import weather_of
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.screens.game import GameScreen
from heroclix_solo.ui.theme import MUTED, WARNING, side_style
from heroclix_solo.ui.widgets.fitted import Note
from heroclix_solo.ui.widgets.text import joined, shortened, styled

MOST_TURNS = 24  # in the history


class BattleScreen(GameScreen):
    MANUAL_PAGE = "first-battle"

    @property
    def battle(self) -> Battle:
        assert self.game.battle
        return self.game.battle

    def set_titles(self, stage: str) -> None:
        battle, setup = self.battle, self.battle.setup
        limit = f"{counted(setup.turn_limit, 'turn')} each" if setup.turn_limit else ""
        self.title = joined(
            " · ", [setup.title or stage, battle.title, f"{setup.build} points", limit]
        ).plain
        deck = f"{counted(len(battle.deck), 'card')} left" if battle.deck else "deck empty"
        turn = f"turn {battle.turn_number}" if battle.turn else ""
        self.sub_title = joined(
            " · ", [deck if setup.options.mustering else "", turn, "saved"]
        ).plain

    def weather(self) -> Content:
        rows = weather_of(self.battle, self.battle.weather)
        rows = [row for row in rows if row is not self.battle.charts.weather[0]] or rows
        return joined(" ", (Content.assemble((f"{row.name}: ", WARNING), row.text) for row in rows))

    def past_turns(self) -> list[Note]:
        battle = self.battle
        turns = self.game.narrator.recent_turns(MOST_TURNS if self.has_class("-tall") else 6)
        width = min(20, max(len(force.name) for force in battle.forces.values()))
        return [
            (
                styled(f"{turn.number:>3} ", MUTED)
                + styled(
                    shortened(battle.name(turn.force), width), side_style(turn.force)
                ).truncate(width + 2, pad=True),
                styled(turn.text, MUTED),
            )
            for turn in (turns[:-1] if battle.turn else turns)
        ]

    def action_figure(self, figure: str) -> None:
        self.about(figure, self.battle.fighters[figure].figure.label)
