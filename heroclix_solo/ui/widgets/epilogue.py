"""How a campaign or a war ended, and its honours."""

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.chronicle.story import Story
from heroclix_solo.game.session import Game
from heroclix_solo.ui.theme import ACCENT, MUTED, set_border, side_style
from heroclix_solo.ui.widgets.containers import VerticalScroll
from heroclix_solo.ui.widgets.fitted import Notes, Words
from heroclix_solo.ui.widgets.text import joined, styled


class EpilogueView(VerticalScroll):
    DEFAULT_CLASSES = "box"
    DEFAULT_CSS = "EpilogueView Notes { height: auto; margin: 1 0; }"

    def compose(self) -> ComposeResult:
        yield Words(id="epilogue")
        yield Notes(title="Honours")
        yield Words(id="last-battle")

    def show(self, game: Game, winner: str | None) -> None:
        story = Story(game.history)
        epilogue, last = story.epilogue(), story.last_battle()
        if epilogue is None:
            return
        set_border(self, winner)
        self.border_title = styled(epilogue.title, ACCENT)
        self.query_one("#epilogue", Words).update(epilogue.text)
        told = joined("\n", [styled(last.text, "bold"), last.detail]) if last else ""
        self.query_one("#last-battle", Words).update(told)
        width = max((len(honour.title) for honour in epilogue.honours), default=0)
        self.query_one(Notes).notes = [
            (
                styled(f"★ {honour.title:{width}}  ", ACCENT),
                Content.assemble(
                    (honour.holder, side_style(honour.team)), (f"  {honour.why}", MUTED)
                ),
            )
            for honour in epilogue.honours
        ]
        self.screen.set_focus(self)
