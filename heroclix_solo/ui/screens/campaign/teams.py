"""Each team in full, or outside a campaign each force."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign import favours, leaders
from heroclix_solo.engine.campaign.roster import history_lines, permit_lines
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.text import counted, listing
from heroclix_solo.game.figures import PRACTICE
from heroclix_solo.ui import news
from heroclix_solo.ui.commands import (
    DICE_OUT,
    GAME,
    GO_ON,
    MARKS,
    arrows,
    key,
    unlisted,
)
from heroclix_solo.ui.dialogs.pick import Action
from heroclix_solo.ui.screens.base.game import GameScreen
from heroclix_solo.ui.theme import MUTED, band_style, set_border, side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.city_map import CityMap, campaign_view
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.fitted import Notes, Words
from heroclix_solo.ui.widgets.forces import starred
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.teams import Standings, member_cells
from heroclix_solo.ui.widgets.text import bare, clickable, joined, styled

_WHERE = {"deck": "in the deck", "map": "on the map", "ko": "KO'd", "retreated": "retreated"}


class TeamsScreen(GameScreen):
    BINDINGS = [
        key("left", "turn(-1)"),
        arrows(key("right", "turn(1)", "Team", "Show the next team", priority=True)),
        *unlisted(GO_ON, *MARKS, DICE_OUT),
        *GAME,
    ]
    MANUAL_PAGE = "first-campaign"
    DEFAULT_CSS = """
    TeamsScreen {
        #sides { text-align: center; margin-bottom: 1; }
        #left { width: 2fr; padding: 0 1; }
        #right { width: 3fr; }
        #members { height: auto; max-height: 100%; padding: 0; }
        Standings, #history, #lately { margin: 0 1; }
        Standings { max-height: 6; }
        &.-tall Standings { max-height: 10; padding-top: 1; }
        #upper { width: 100%; height: 1fr; }
        #history { dock: bottom; }
        &.-tall #history { dock: none; }
        #lately { height: 1fr; }
    }
    """

    def body(self) -> ComposeResult:
        yield Banner()
        yield Words(id="sides")
        with Horizontal():
            with Vertical(id="left"):
                yield Notes(id="facts")
                yield CityMap()
            with Vertical(id="right"):
                with Vertical(id="upper"):
                    with Vertical(id="members", classes="box"):
                        yield ChoiceList[Action]()
                    yield Notes(id="history", classes="ruled")
                    yield Notes(latest=True, title="Lately", id="lately")
                yield Standings()

    @property
    def _names(self) -> dict[str, str]:
        campaign, battle = self.game.campaign, self.game.battle
        if campaign:
            return {team.id: team.name for team in campaign.teams.values()}
        return battle.names if battle else {}

    def show(self) -> None:
        campaign, battle, names = self.game.campaign, self.game.battle, self._names
        if self.subject not in names:
            self.subject = (self.game.prompt and self.game.prompt.team) or next(iter(names))
        self.banner.show(names[self.subject], self.subject)
        self.write("sides", joined(" ", map(self._tab, names)))
        if campaign:
            items = list(self._members(campaign))
            facts = _team_facts(campaign, campaign.teams[self.subject])
            self.city_map.view = campaign_view(campaign)
            self.query_one(Standings).show(campaign)
            # A short screen gives their rows to the members' histories.
            self.query_one(Standings).display = self.tall or not campaign.house.histories
            self.query_one("#lately", Notes).notes = news.lately(self.game, self.subject)
        elif battle:
            items, facts = list(self._fighters(battle)), _force_facts(battle, self.subject)
        self.query_one("#facts", Notes).notes = [
            (styled(f"{title:9}", MUTED), Content(text)) for title, text in facts.items() if text
        ]
        box, members = self.query_one("#members"), self.query_one(ChoiceList)
        set_border(box, self.subject)
        if self.game.header.figures == PRACTICE:
            box.border_subtitle = "Practice figures: many costs are made up"
        members.show(items, titles=("★ has Leadership", "Rank", "Cost", ""))
        self.set_focus(members)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        """Spell out the edges, scar and grudge of the member under the cursor."""
        campaign, at = self.game.campaign, self.query_one(ChoiceList).highlighted or 0
        members = list(campaign.teams[self.subject].members.values()) if campaign else []
        lines = history_lines(members[at].figure) if at < len(members) else []
        notes = self.query_one("#history", Notes)
        notes.display = bool(lines)
        if lines:
            notes.border_title = Content(f" {members[at].figure.label} ")
            notes.notes = [
                (styled("▪ ", side_style(self.subject)), Content(each)) for each in lines
            ]

    def _tab(self, side: str) -> Content:
        style = band_style(side) if side == self.subject else side_style(side)
        return clickable(styled(f" {bare(self._names[side])} ", style), f"screen.team({side!r})")

    def _members(self, campaign: Campaign) -> Iterator[Item[Action]]:
        team, prompt = campaign.teams[self.subject], self.game.prompt
        for each, member in team.members.items():
            name, *cells, state = member_cells(campaign, team, member)
            yield Item(partial(self.about, each, member.figure.label), name, cells, str(state))
        for menu in prompt.menus if prompt and prompt.team == team.id else ():
            if menu.verb in ("recruit", "treat") and any(menu.choices()):
                yield Item(partial(self.choose, menu), f"{menu.title}…")
        yield Item(partial(self.about, team.id, team.name), "Name, RP, who runs it…")

    def _fighters(self, battle: Battle) -> Iterator[Item[Action]]:
        for fighter in battle.of(self.subject):
            figure = fighter.figure
            cells = (figure.rank or "", figure.cost_text, styled(_WHERE[fighter.state], MUTED))
            yield Item(partial(self.about, figure.id, figure.label), starred(fighter), cells)
        about_force = partial(self.about, self.subject, battle.name(self.subject))
        yield Item(about_force, "Name, score, who commands it…")

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        event.value()

    def action_team(self, team: str) -> None:
        self.subject = team
        self.query_one(ChoiceList).highlighted = 0
        self.show()

    def action_turn(self, step: int) -> None:
        sides = list(self._names)
        self.action_team(sides[(sides.index(self.subject) + step) % len(sides)])


def _force_facts(battle: Battle, force: str) -> dict[str, str]:
    return {
        "Force": counted(battle.forces[force].points, "point"),
        "Score": counted(battle.victory_points(force), "victory point"),
        "Sideline": listing(figure.label for figure in battle.absent(force)),
    }


def _team_facts(campaign: Campaign, team: Team) -> dict[str, str]:
    if team.disbanded:
        return {
            "State": "Disbanded. It starts again next round." if team.returning else "Disbanded."
        }
    unled = f"none; disbands after round {leaders.last_round_unled(campaign, team)}"
    lent = [each for each in campaign.locations.values() if each.owner == team.id and each.borrower]
    return {
        "Run by": f"the app, as {team.runner}" if team.runner else "you",
        "Leader": team.members[team.leader].figure.label if team.leader else unled,
        "Staff": team.staff or "not chosen yet",
        "Roster": counted(team.points, "point"),
        "RP": f"{team.rp} to spend",
        "Holds": ", ".join(place.name or "Headquarters" for place in campaign.held_by(team.id)),
        "Turf": ", ".join(area.name for area in campaign.turf_of(team.id)),
        "Favours": ", ".join(each.favour.name for each in favours.on_offer(campaign, team.id)),
        "Lent": ", ".join(place.name for place in lent),
        "Permits": "\n".join(permit_lines(team)),
    }
