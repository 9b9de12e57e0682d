"""The muster deck from the back, and the card that was just turned."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import reactive

from heroclix_solo.engine.battle import objectives
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.figures import RANKS
from heroclix_solo.engine.powers import names_of
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.theme import ACCENT, FAINT, MUTED, set_border, side_style
from heroclix_solo.ui.widgets.fitted import Fitted, Words
from heroclix_solo.ui.widgets.forces import letters
from heroclix_solo.ui.widgets.letters import BigText, big
from heroclix_solo.ui.widgets.reminders import trait_words
from heroclix_solo.ui.widgets.text import joined, styled


class Pile(Fitted):
    """It shows the deck's count. Its edge has the colour of the next card's force, if known."""

    cards = reactive(0)
    side: reactive[str | None] = reactive(None)

    def lines(self, width: int, height: int) -> Sequence[Content]:
        face, rows = width - 6, height - 2  # the size inside the top card's edge
        if rows < 3:
            return [styled(f"{counted(self.cards, 'card')} left", "bold")]
        edge = side_style(self.side) if self.side else MUTED
        back = styled("░" * face, FAINT)
        if not self.cards:
            edge, back = FAINT, Content.blank(face)
        number = big(str(self.cards), edge, face, min(rows, 5 if face > 18 else 3))
        top, left = (rows - len(number)) // 2, (face - number[0].cell_length) // 2
        inside = [back] * rows
        for y, line in enumerate(number, top):
            inside[y] = line.pad_left(left).truncate(face, pad=True)
        under = min(2, self.cards - 1)  # cards whose edges show
        rule = "─" * (face + 2)
        return [
            Content.assemble((f"╭{rule}╮", edge), ("╮" * under, MUTED)),
            *(
                Content.assemble(("│ ", edge), line, (" │", edge), ("│" * under, MUTED))
                for line in inside
            ),
            Content.assemble((f"╰{rule}╯", edge), ("╯" * under, MUTED)),
        ]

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
