"""The way into setup, which is its first page."""

from pathlib import Path

from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.city import new_york
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game import figures
from heroclix_solo.game.starting import NewCampaign
from heroclix_solo.ui.screens.setup.figures import FiguresPage
from heroclix_solo.ui.screens.setup.page import Setup
from heroclix_solo.ui.screens.setup.places import MapPage
from heroclix_solo.ui.screens.setup.rules import RulesPage
from heroclix_solo.ui.screens.setup.teams import TeamsPage


def usual_source(folder: Path) -> str:
    try:
        return figures.default_source(folder)
    except Problem:  # a damaged collection, which the page of figures tells of
        return figures.PRACTICE


def usual_campaign(source: str, preset: str = "book") -> NewCampaign:
    runners = opening.runners_for(opening.DEFAULT_TEAMS, opening.DEFAULT_TEAMS - 1)
    plan = opening.Plan(opening.DEFAULT_NAME, runners, built_in_rules(preset), new_york())
    return NewCampaign(plan, source)


class SetupScreen(TeamsPage):
    def __init__(self, new: NewCampaign | None = None) -> None:
        pages = (TeamsPage, FiguresPage, RulesPage, MapPage)
        super().__init__(Setup(new or usual_campaign(usual_source(self.folder)), pages))
