"""The first question of a new campaign: which kind, and what each would give."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from heroclix_solo.engine.campaign.advice import advise
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.text import counted
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game import figures
from heroclix_solo.game.starting import NewCampaign
from heroclix_solo.game.wars import NewWar, offered_war, start_war
from heroclix_solo.ui.dialogs.pick import Action
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.screens.base.menu import MenuItem, MenuPage
from heroclix_solo.ui.screens.start.setup.page import plan_view
from heroclix_solo.ui.screens.start.setup.screen import SetupScreen, usual_campaign, usual_source
from heroclix_solo.ui.theme import ACCENT, MUTED, WARNING
from heroclix_solo.ui.widgets.bracket import war_view
from heroclix_solo.ui.widgets.city_map import CityMap, MapView
from heroclix_solo.ui.widgets.letters import BigText
from heroclix_solo.ui.widgets.text import joined, styled


class Kind(NamedTuple):
    name: str
    whose: str
    pitch: str
    more: str
    manual_page: str


TURF = Kind(
    "Turf war",
    "our own rules, built on Den Warren's",
    "Take the city street by street in even battles, up to a showdown.",
    "Draft a whole team. Each neighbourhood has its scenario, and the app commands your rivals.",
    "turf",
)
BOOK = Kind(
    "By the book",
    "Den Warren's rules",
    "Build a team from one leader, and be the last one standing.",
    "Wins earn points and permits to recruit, and the fallen may be wounded, captured or lost.",
    "first-campaign",
)
WAR = Kind(
    "Phased war",
    "Solo Nexus's rules, with our own details",
    "Two sides fight at the city's landmarks, and the survivors fight on.",
    "Every battle is planned beforehand, and the last one decides the war. Nothing is bought.",
    "war",
)
KINDS = (TURF, BOOK, WAR)


class KindScreen(MenuPage):
    TITLE = "New campaign"
    DEFAULT_CSS = """
    KindScreen {
        BigText { margin-bottom: 1; color: $primary; }
        &.-wide #menu { width: 76; }
        CityMap { display: none; width: 1fr; }
        &.-wide CityMap { display: block; }
        &.-tall BigText { height: 8; margin: 1 0; }
    }
    """

    def body(self) -> ComposeResult:
        yield BigText("New campaign")
        yield Horizontal(self.menu, CityMap())
        yield self.about

    @cached_property
    def _offers(self) -> list[tuple[MenuItem, MapView]]:
        source = usual_source(self.folder)
        entries = figures.read_figures(source, self.folder, [])
        self.sub_title = f"with your {counted(len(entries), 'figure')}"
        if source == figures.PRACTICE:
            self.sub_title = "with the practice collection"
        return [
            self._campaign(TURF, usual_campaign(self.folder, "turf"), entries),
            self._campaign(BOOK, usual_campaign(self.folder, "book"), entries),
            self._war(NewWar(built_in_rules(), source, opponents=[2])),
        ]

    def _campaign(
        self, kind: Kind, new: NewCampaign, entries: Sequence[Entry]
    ) -> tuple[MenuItem, MapView]:
        advice = advise(new.plan.rules, entries, len(new.plan.runners))

        def begin() -> None:
            self.app.push_screen(SetupScreen(new))

        return _item(kind, begin, advice.line, advice.warning), plan_view(new.plan)

    def _war(self, new: NewWar) -> tuple[MenuItem, MapView]:
        war = offered_war(self.folder, new, 0, []).begin()
        first, *_ = games = list(war.games.values())
        gives = f"{counted(len(games), 'battle')}, from {first.build} points a side."
        if not all(force.figures for force in first.forces.values()):
            gives = "Too few figures have a cost, so you would paste each force."
        return _item(WAR, partial(self._start_war, new), gives), war_view(war)

    def _start_war(self, new: NewWar) -> None:
        notices: list[str] = []
        self.post_message(Play(start_war(self.folder, new, notices)))
        for notice in notices:
            self.notify(notice, severity="warning")

    def items(self) -> Sequence[MenuItem]:
        return [item for item, _ in self._offers]

    def explain(self) -> None:
        super().explain()
        self.query_one(CityMap).view = self._offers[self.menu.highlighted or 0][1]

    def manual_page(self) -> str:
        return KINDS[self.menu.highlighted or 0].manual_page


def _item(kind: Kind, begin: Action, gives: str, warning: str | None = None) -> MenuItem:
    title = Content.assemble((kind.name.upper(), ACCENT), (f" · {kind.whose}", MUTED))
    caution = styled("! It does not suit these figures." if warning else "", WARNING)
    label = joined("\n", (title, kind.pitch, styled(gives, "bold"), caution)) + "\n "
    return MenuItem(begin, label, key=kind.name[0].lower(), about=warning or kind.more)
