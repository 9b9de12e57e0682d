"""The muster deck from the back, and the card that was just turned."""

from textual.app import ComposeResult

from heroclix_solo.engine.battle import objectives
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.figures import RANKS
from heroclix_solo.engine.powers import names_of
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.theme import ACCENT, MUTED, set_border, side_style
from heroclix_solo.ui.widgets.containers import Vertical
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.forces import letters
from heroclix_solo.ui.widgets.letters import BigText
from heroclix_solo.ui.widgets.reminders import trait_words
from heroclix_solo.ui.widgets.text import joined, styled


class Pile(Vertical):
    """It is the back of the top card, with the deck's count."""

    DEFAULT_CSS = """
    Pile { align-vertical: middle; hatch: "░" $faint; }
    Pile BigText { max-height: 100%; background: $background; }
    """

    def show(self, cards: int, side: str | None) -> None:
        """Its edge has the colour of the next card's force, if that is known."""
        set_border(self, side)
        self.border_subtitle = "in the deck"
        self.query_one(BigText).text = str(cards)

    async def on_click(self) -> None:
        await self.run_action("screen.go_on")


class Card(Vertical):
    DEFAULT_CSS = """
    Card {
        BigText { height: 1fr; }
        #facts { text-align: center; }
    }
    """

    def compose(self) -> ComposeResult:
        yield BigText()
        yield Words(id="facts")

    def show(self, battle: Battle, fighter: Fighter) -> None:
        figure = fighter.figure
        set_border(self, fighter.force)
        self.border_title = styled(battle.name(fighter.force), side_style(fighter.force))
        self.border_subtitle = styled(letters(battle).get(figure.id, ""), ACCENT)
        self.query_one(BigText).text = figure.label
        facts = [
            figure.label,
            figure.origin,
            figure.rank and RANKS[figure.rank],
            "cost unknown" if figure.points is None else counted(figure.cost, "point"),
            "★ Leadership" if fighter.showing else "",
            figure.fights_as,
            objectives.note(battle, figure.id),
        ]
        powers = names_of(key for key in figure.powers if key != "leadership")
        offer = "p Powers" if figure.fights_as else "p Powers · b brawler · s shooter · h support"
        is_enemy = battle.forces[fighter.force].commander
        about = joined(" · ", [powers, styled(offer if is_enemy else "", MUTED)])
        traits = (trait_words(battle, figure.id, each) for each in figure.history.traits)
        self.query_one("#facts", Words).update(joined("\n", [joined(" · ", facts), *traits, about]))
