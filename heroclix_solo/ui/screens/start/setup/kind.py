"""The first question of a new campaign: which kind, and what each would give."""

from collections.abc import Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.engine.campaign.advice import advise
from heroclix_solo.engine.campaign.opening import DEFAULT_NAME
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted
from heroclix_solo.files.folders import file_stem, free_path
from heroclix_solo.game import figures
from heroclix_solo.game.remembered import QUICK, recall_settings
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import new_campaign, planned_war, seeded, start_game
from heroclix_solo.ui.dialogs.pick import Action
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.screens.base.menu import MenuItem, MenuPage
from heroclix_solo.ui.screens.start.setup.page import plan_view
from heroclix_solo.ui.screens.start.setup.screen import SetupScreen
from heroclix_solo.ui.theme import ACCENT, MUTED, WARNING
from heroclix_solo.ui.widgets.bracket import war_view
from heroclix_solo.ui.widgets.city_map import CityMap, MapView
from heroclix_solo.ui.widgets.containers import Horizontal
from heroclix_solo.ui.widgets.letters import BigText
from heroclix_solo.ui.widgets.text import joined, styled


class Kind(NamedTuple):
    name: str
    credit: str
    pitch: str
    details: str
    manual_page: str


TURF = Kind(
    "Turf war",
    "our own rules, built on Den Warren's",
    "Take the city street by street from growing rivals, up to a showdown.",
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
        """Each kind's item and map. They are worked out once, from the player's figures."""
        try:
            source = figures.default_source(self.folder)
        except Problem as problem:
            source = figures.PRACTICE
            self.warn([str(problem)])
        entries = figures.read_figures(source, self.folder, [])
        self.sub_title = f"with your {counted(len(entries), 'figure')}"
        if source == figures.PRACTICE:
            self.sub_title = "with the practice collection"
        edition = recall_settings(self.folder, QUICK, []).written("edition")
        settings = Settings(source=source).changed("edition", edition)
        return [
            self._campaign(TURF, settings.changed("preset", "turf"), entries),
            self._campaign(BOOK, settings, entries),
            self._war(evolve(settings, opponents=[2])),
        ]

    def _campaign(
        self, kind: Kind, settings: Settings, entries: Sequence[Entry]
    ) -> tuple[MenuItem, MapView]:
        # A second campaign is numbered, so that the saved games can be told apart.
        names = (f"{DEFAULT_NAME} {n}" if n > 1 else DEFAULT_NAME for n in count(1))
        name = next(each for each in names if free_path(self.folder, each).stem == file_stem(each))
        new = new_campaign(settings, name)
        advice = advise(settings.rules, entries, len(new.plan.runners))

        def begin() -> None:
            self.app.push_screen(SetupScreen(new))

        return _item(kind, begin, advice.line, advice.warning), plan_view(new.plan)

    def _war(self, settings: Settings) -> tuple[MenuItem, MapView]:
        """The war that is shown is the one that starts."""
        settings = seeded(settings)
        notices: list[str] = []
        began = planned_war(self.folder, settings, notices)
        first = began.games[0]
        gives = f"{counted(len(began.games), 'battle')}, from {first.build} points a side."
        if not all(force.figures for force in first.forces.values()):
            gives = "Too few figures have a cost, so you would paste each force."

        def begin() -> None:
            self.post_message(Play(start_game(self.folder, began, settings)))
            self.warn(notices)

        return _item(WAR, begin, gives), war_view(began.begin())

    def items(self) -> Sequence[MenuItem]:
        return [item for item, _ in self._offers]

    def explain(self) -> None:
        super().explain()
        _, view = self._offers[self.menu.highlighted or 0]
        self.query_one(CityMap).view = view

    def manual_page(self) -> str:
        return KINDS[self.menu.highlighted or 0].manual_page


def _item(kind: Kind, begin: Action, gives: str, warning: str | None = None) -> MenuItem:
    title = Content.assemble((kind.name.upper(), ACCENT), (f" · {kind.credit}", MUTED))
    caution = styled("! It does not suit these figures." if warning else "", WARNING)
    label = joined("\n", (title, kind.pitch, styled(gives, "bold"), caution)) + "\n "
    return MenuItem(begin, label, key=kind.name[0].lower(), about=warning or kind.details)
