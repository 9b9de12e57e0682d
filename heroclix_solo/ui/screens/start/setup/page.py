"""What the pages of a campaign's setup have in common, and the page of house rules."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar, Concatenate, NamedTuple, ParamSpec

from attrs import Factory, define
from textual.app import ComposeResult
from textual.widgets import Tab, Tabs

from heroclix_solo.engine.campaign import planning
from heroclix_solo.engine.campaign.advice import FULLER_WAR, Advice, advise
from heroclix_solo.engine.campaign.neighbourhoods import shared_out
from heroclix_solo.engine.campaign.opening import CampaignPlan
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import valid_name
from heroclix_solo.game.figures import read_figures
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import NewCampaign, start_campaign
from heroclix_solo.ui.commands import BACK, key
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.screens.base.menu import MenuItem, MenuPage
from heroclix_solo.ui.screens.base.settings import SettingsPage
from heroclix_solo.ui.theme import ACCENT
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.city_map import MapView, campaign_view
from heroclix_solo.ui.widgets.containers import Horizontal
from heroclix_solo.ui.widgets.text import styled

P = ParamSpec("P")
FULLER = "Add a battle size, hired help and safe rounds"


def fuller(settings: Settings) -> Settings:
    for rule, value in FULLER_WAR.items():
        settings = settings.changed(rule, value)
    return settings


def plan_view(plan: CampaignPlan) -> MapView:
    """Return the map of a plan: its locations and, in a turf war, one way to deal the turf."""
    campaign = planning.preview(plan)
    if not plan.rules.house.turf:
        return campaign_view(campaign)
    dealt = campaign_view(evolve(campaign, turf=shared_out(campaign, 0)))
    return MapView(plan.city, campaign_view(campaign).markers, dealt.territories)


class MapFile(NamedTuple):
    """The player's own map, which is read again if another property is to name its districts."""

    path: Path
    namings: dict[str, list[str]]  # each property that could name the districts, with samples
    named_by: str  # the property that names them now


@define
class Setup:
    """What the pages have settled so far."""

    new: NewCampaign
    pages: Sequence[type["SetupPage"]]
    given: NewCampaign  # as it was before any change
    map_file: MapFile | None = None
    # What `SetupPage.figures` has read, by source:
    figures_read: dict[str, tuple[Sequence[Entry], str]] = Factory(dict)

    @property
    def plan(self) -> CampaignPlan:
        return self.new.plan

    def change(
        self,
        how: Callable[Concatenate[CampaignPlan, P], CampaignPlan],
        *args: P.args,
        **named: P.kwargs,
    ) -> None:
        """Change the plan by `how`, which is one of the functions of `planning`."""
        self.new = evolve(self.new, plan=how(self.plan, *args, **named))

    def adopt(self, settings: Settings) -> None:
        self.new = NewCampaign(planning.with_rules(self.plan, settings.rules), settings)

    def rename(self, name: str) -> None:
        self.change(evolve, name=valid_name(name))


class SetupPage(MenuPage):
    """One tab of setup. Its menu starts with the way onward, so Enter alone passes every page.

    A subclass gives the menu's other `choices`, and may put widgets on `top` of it or `aside`.
    """

    BINDINGS = [
        key("left,shift+tab", "turn(-1)", "", "The page before", priority=True),
        key("right,tab", "turn(1)", "Next page", "The next page", priority=True),
        key("ctrl+s", "start", "Start now", "Accept the rest, and start the draft"),
        *BACK,
    ]
    MANUAL_PAGE = "first-campaign"
    NAME: ClassVar[str]
    ABOUT: ClassVar[str]
    DEFAULT_CSS = """
    SetupPage {
        Tabs Tab { color: $muted; }
        Tabs Tab.-active { color: $primary; text-style: bold; }
        Tabs .underline--bar { color: $primary; }
        #aside { width: 1fr; margin-right: 1; }
        &.-wide #aside { width: 2fr; }
        #panes #menu { width: 1fr; margin-right: 1; }
    }
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setup = setup
        # The page's place among the pages, from 0.
        self._number = [page.NAME for page in setup.pages].index(self.NAME)
        self._is_last = self._number == len(setup.pages) - 1

    @property
    def settings(self) -> Settings:
        return self.setup.new.settings

    def choices(self) -> Sequence[MenuItem]:
        raise NotImplementedError

    def top(self) -> ComposeResult:
        yield from ()

    def aside(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        tabs = Tabs(*(page.NAME for page in self.setup.pages), active=f"tab-{self._number + 1}")
        tabs.can_focus = False
        yield tabs
        yield from self.top()
        yield Horizontal(self.menu, *self.aside(), id="panes")
        yield self.about

    def items(self) -> Sequence[MenuItem]:
        if self._is_last:
            onward, label = self.action_start, "Start the draft →"
        else:
            following = self.setup.pages[self._number + 1]
            onward, label = lambda: self.action_turn(1), f"Next: {following.NAME} →"
        return [MenuItem(onward, styled(label, ACCENT), about=self.ABOUT), *self.choices()]

    def show(self, cursor: int | None = None) -> None:
        self.title = f"New campaign · {self.setup.plan.name}"
        self.sub_title = "turf war" if self.setup.plan.rules.house.turf else "Den Warren's rules"
        super().show(cursor)

    def figures(self, source: str) -> tuple[Sequence[Entry], str]:
        """Return the figures of a source, or none with the reason why they cannot be read."""
        if source not in self.setup.figures_read:
            try:
                self.setup.figures_read[source] = read_figures(source, self.folder, []), ""
            except Problem as problem:
                self.setup.figures_read[source] = (), str(problem)
        return self.setup.figures_read[source]

    def advice(self, settings: Settings) -> Advice:
        entries, _ = self.figures(settings.source)
        return advise(settings.rules, entries, len(self.setup.plan.runners))

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        self.action_turn(list(event.tabs.query(Tab)).index(event.tab) - self._number)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        turns_forward = action == "turn" and parameters == (1,)
        return not (turns_forward and self._is_last)

    def action_turn(self, by: int) -> None:
        if by and self._number + by >= 0:
            self.app.switch_screen(self.setup.pages[self._number + by](self.setup))

    def action_start(self) -> None:
        """If the collection does not suit the rules, it says so first, and offers what would."""
        settings, warning = self.settings, self.advice(self.settings).warning
        if not warning:
            return self._start(settings)
        items = [Item(settings, "Go on with these rules", key="g")]
        if not (settings.value("size") or settings.value("auto_size")):
            sized, turf = fuller(settings), settings.changed("preset", "turf")
            items = [
                Item(sized, FULLER, note=self.advice(sized).line, key="s"),
                Item(turf, "Play the turf war", note=self.advice(turf).line, key="t"),
                *items,
            ]
        return self.ask(Pick("Before the draft", items, warning), self._start)

    def _start(self, settings: Settings) -> None:
        self.setup.adopt(settings)
        with self.problems_shown():
            self.post_message(Play(start_campaign(self.folder, self.setup.new)))

    def action_back(self) -> None:
        if self._number > 0:
            self.action_turn(-1)
        elif self.setup.new == self.setup.given:
            self._leave()
        else:
            text = "The campaign has not started, so your choices would be lost."
            self.confirm("Leave setup?", text, "leave", self._leave)

    def _leave(self) -> None:
        if len(self.app.screen_stack) > 2:
            self.dismiss()
        else:  # A command opened setup, so no screen is behind it.
            self.app.call_later(self.app.run_action, "home")


class RulesPage(SetupPage, SettingsPage):
    NAME, MANUAL_PAGE = "House rules", "house-rules"
    ABOUT = "These can change later. RP (resource points) buy figures."

    def choices(self) -> Sequence[MenuItem]:
        return self.campaign_rows()

    def explain(self) -> None:
        """The first row, which leads onward, says what these rules would give."""
        if self.menu.highlighted:
            super().explain()
        else:
            self.about.update(f"{self.advice(self.settings).line}\n{self.ABOUT}")

    def change(self, key: str, text: str) -> None:
        self.setup.adopt(self.settings.changed(key, text))
