"""Setting up a campaign: a few pages, each with defaults that make a playable one."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.widgets import Static

from heroclix_solo.engine.battle.charts import TEMPERAMENTS, Temperament
from heroclix_solo.engine.campaign import opening, planning
from heroclix_solo.engine.campaign.advice import book_warning
from heroclix_solo.engine.campaign.state import FEWEST_TEAMS, MOST_TEAMS
from heroclix_solo.game.starting import NewCampaign
from heroclix_solo.rivals.rival import NATURES
from heroclix_solo.ui.dialogs.ask import Ask
from heroclix_solo.ui.dialogs.pick import Action, Pick, run
from heroclix_solo.ui.screens.base.menu import MenuItem, setting_item
from heroclix_solo.ui.screens.start.setup.figures import FiguresPage
from heroclix_solo.ui.screens.start.setup.page import (
    FULLER,
    RulesPage,
    Setup,
    SetupPage,
    fuller,
    plan_view,
)
from heroclix_solo.ui.screens.start.setup.places import MapPage
from heroclix_solo.ui.theme import WARNING, side_style
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.letters import BigText
from heroclix_solo.ui.widgets.text import styled

RUNNERS = (None, *TEMPERAMENTS)


def _who(runner: Temperament | None) -> str:
    return f"a rival {runner}" if runner else "you"


def _about(runner: Temperament | None) -> str:
    return NATURES[runner].about if runner else "Make its choices, and name it in the draft."


class TeamsPage(SetupPage):
    NAME = "Teams"
    ABOUT = "Run as many teams as you like. The app runs the others, as your rivals."
    DEFAULT_CSS = """
    TeamsPage {
        BigText { color: $primary; }
        #warning { padding: 0 1; }
        &.-wide #panes #menu { width: 72; }
        &.-tall BigText { height: 5; margin-top: 1; }
    }
    """

    def top(self) -> ComposeResult:
        yield BigText()
        yield Static(id="warning")

    def aside(self) -> ComposeResult:
        yield CityMap(id="aside")

    def choices(self) -> Sequence[MenuItem]:
        plan = self.setup.plan
        items = [setting_item("Name", plan.name, self._ask_name, "What the campaign is called.")]
        for at, runner in enumerate(plan.runners):
            team = styled(f"Team {at + 1}", side_style(f"t{at + 1}"))
            item = setting_item(
                team, _who(runner), partial(self._pick, at), "Enter changes who runs it."
            )
            item.note = _about(runner)
            items.append(item)
        offers = []
        if book_warning(plan.rules.house):
            cure = partial(self.setup.adopt, fuller(self.settings))
            about = "They are our own house rules. The page after next shows them all."
            offers = [MenuItem(cure, FULLER, key="b", about=about)]
        full, about = len(plan.runners) >= MOST_TEAMS, "A campaign takes two to eight teams."
        return [*items, MenuItem(self._add, "Add a team", barred=full, about=about), *offers]

    def show(self, cursor: int | None = None) -> None:
        super().show(cursor)
        plan = self.setup.plan
        self.query_one(BigText).text = plan.name
        caution = book_warning(plan.rules.house)
        warning = opening.name_warning(plan.name) or (
            caution and f"{caution} Press b to {FULLER.lower()}."
        )
        self.query_one("#warning", Static).update(styled(warning, WARNING))
        self.query_one(CityMap).view = plan_view(plan)

    def _ask_name(self) -> None:
        setup = self.setup
        self.app.push_screen(Ask("The campaign's name", setup.rename, value=setup.plan.name))

    def _pick(self, at: int) -> None:
        runners, change = self.setup.plan.runners, self.setup.change
        items: list[Item[Action]] = [
            Item(
                partial(change, planning.with_runner, at, runner),
                _who(runner).capitalize(),
                note=_about(runner),
                key=(runner or "you")[0],
            )
            for runner in RUNNERS
        ]
        if len(runners) > FEWEST_TEAMS:
            remove = partial(change, planning.without_team, at)
            items.append(Item(remove, "Nobody: remove this team", key="n"))
        self.ask(Pick(f"Who runs Team {at + 1}?", items, cursor=RUNNERS.index(runners[at])), run)

    def _add(self) -> None:
        runners = self.setup.plan.runners
        self.setup.change(planning.with_runner, len(runners), min(TEMPERAMENTS, key=runners.count))
        self.show((self.menu.highlighted or 0) + 1)  # The cursor stays on "Add a team".


class SetupScreen(TeamsPage):
    """The first page, which begins a setup."""

    def __init__(self, new: NewCampaign) -> None:
        super().__init__(Setup(new, (TeamsPage, FiguresPage, RulesPage, MapPage), given=new))
