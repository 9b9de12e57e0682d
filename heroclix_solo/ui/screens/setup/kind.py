"""The first question of a new campaign: which kind, and what each would give."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.engine.campaign.advice import advise
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.text import counted
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game import figures
from heroclix_solo.game.wars import NewWar, offered_war, start_war
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.screens.menu import Action, MenuItem, MenuPage
from heroclix_solo.ui.screens.setup.screen import SetupScreen, usual_campaign
from heroclix_solo.ui.theme import ACCENT, MUTED, WARNING
from heroclix_solo.ui.widgets.letters import BigText
from heroclix_solo.ui.widgets.text import joined, styled

BOOK = "Build a team from one leader, and be the last one standing."
TURF = "Take the city street by street in even battles, up to a showdown."
WAR = "Two sides fight at the city's landmarks, and the survivors fight on."


class KindScreen(MenuPage):
    MANUAL_PAGE, TITLE = "first-campaign", "New campaign"
    DEFAULT_CSS = """
    KindScreen {
        BigText { margin-bottom: 1; color: $primary; }
        &.-tall BigText { height: 8; margin: 1 0 2 0; }
    }
    """

    def body(self) -> ComposeResult:
        self._items = self._kinds()
        yield BigText("New campaign")
        yield from super().body()

    def items(self) -> Sequence[MenuItem]:
        return self._items

    def _kinds(self) -> list[MenuItem]:
        source = usual_campaign(self.folder).source
        entries = figures.read_figures(source, self.folder, [])
        self.sub_title = f"with your {counted(len(entries), 'figure')}"
        if source == figures.PRACTICE:
            self.sub_title = "with the practice collection"
        war = NewWar(built_in_rules(), source, opponents=[2])
        games = offered_war(self.folder, war, 0, []).games
        gives = f"{counted(len(games), 'battle')}, from {games[0].build} points a side."
        return [
            self._campaign("turf", "Turf war", "our own, built on Den Warren's", TURF, entries),
            self._campaign("book", "By the book", "Den Warren's rules", BOOK, entries),
            _kind(
                partial(self._war, war), "Phased war", "Solo Nexus's, with our details", WAR, gives
            ),
        ]

    def _campaign(
        self, preset: str, name: str, whose: str, pitch: str, entries: Sequence[Entry]
    ) -> MenuItem:
        new = usual_campaign(self.folder, preset)
        advice = advise(new.plan.rules, entries, len(new.plan.runners))

        def begin() -> None:
            self.app.switch_screen(SetupScreen(new))

        return _kind(begin, name, whose, pitch, advice.line, advice.warning or "")

    def _war(self, new: NewWar) -> None:
        notices: list[str] = []
        self.post_message(Play(start_war(self.folder, new, notices)))
        for notice in notices:
            self.notify(notice, severity="warning")


def _kind(
    begin: Action, name: str, whose: str, pitch: str, gives: str, warning: str = ""
) -> MenuItem:
    title = Content.assemble((name.upper(), ACCENT), (f" · {whose}", MUTED))
    caution = styled("! It does not suit these figures." if warning else "", WARNING)
    label = joined("\n", (title, pitch, styled(gives, "bold"), caution)) + "\n "
    return MenuItem(
        begin, label, key=name[0].lower(), about=warning or "Every setting can be changed next."
    )
