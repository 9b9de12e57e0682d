"""Each team in full, or outside a campaign each force."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign import leaders
from heroclix_solo.engine.campaign.roster import permit_lines
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.prompts import Menu
from heroclix_solo.engine.text import counted, listing
from heroclix_solo.game.figures import PRACTICE
from heroclix_solo.ui import commands, news
from heroclix_solo.ui.screens.base.game import GameScreen
from heroclix_solo.ui.theme import MUTED, band_style, set_border, side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.city_map import CityMap, campaign_view
from heroclix_solo.ui.widgets.fitted import Notes, Words
from heroclix_solo.ui.widgets.forces import starred
from heroclix_solo.ui.widgets.letters import Banner
from heroclix_solo.ui.widgets.teams import Standings, member_cells
from heroclix_solo.ui.widgets.text import bare, clickable, joined, styled

_WHERE = {"deck": "in the deck", "map": "on the map", "ko": "KO'd", "retreated": "retreated"}
Subject = tuple[str, str]  # an id and a name


class TeamsScreen(GameScreen):
    BINDINGS = commands.TEAMS
    MANUAL_PAGE = "first-campaign"
    DEFAULT_CSS = """
    TeamsScreen {
        #sides { text-align: center; margin-bottom: 1; }
        #left { width: 2fr; padding: 0 1; }
        #right { width: 3fr; }
        #members { height: auto; max-height: 100%; padding: 0; }
        Standings, #lately { margin: 0 1; }
        Standings { max-height: 6; }
        &.-tall Standings { max-height: 10; padding-top: 1; }
        #upper { width: 100%; height: 1fr; }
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
                        yield ChoiceList[Subject | Menu]()
                    yield Notes(latest=True, title="Lately", id="lately")
                yield Standings()

    @property
    def _names(self) -> dict[str, str]:
        campaign, battle = self.game.campaign, self.game.battle
        sides = campaign.teams if campaign else battle.forces if battle else {}
        return {side.id: side.name for side in sides.values()}

    def show(self) -> None:
        campaign, battle, names = self.game.campaign, self.game.battle, self._names
        if self.subject not in names:
            self.subject = (self.game.prompt and self.game.prompt.team) or next(iter(names))
        self.query_one(Banner).show(names[self.subject], self.subject)
        tabs = (
            clickable(
                styled(
                    f" {bare(name)} ",
                    band_style(each) if each == self.subject else side_style(each),
                ),
                f"screen.team({each!r})",
            )
            for each, name in names.items()
        )
        self.query_one("#sides", Words).update(joined(" ", tabs))
        if campaign:
            items, facts = (
                list(self._members(campaign)),
                dict(_team_facts(campaign, campaign.teams[self.subject])),
            )
            self.query_one(CityMap).view = campaign_view(campaign)
            self.query_one(Standings).show(campaign)
            self.query_one("#lately", Notes).notes = news.lately(self.game, self.subject)
        elif battle:
            items, facts = list(self._fighters(battle)), _force_facts(battle, self.subject)
        self.query_one("#facts", Notes).notes = [
            (styled(f"{k:9}", MUTED), Content(v)) for k, v in facts.items() if v
        ]
        box, members = self.query_one("#members"), self.query_one(ChoiceList)
        set_border(box, self.subject)
        box.border_subtitle = (
            "Practice figures: many costs are made up"
            if self.game.header.figures == PRACTICE
            else ""
        )
        members.show(items, titles=("★ has Leadership", "Rank", "Cost", ""))
        self.set_focus(members)

    def _members(self, campaign: Campaign) -> Iterator[Item[Subject | Menu]]:
        team, prompt = campaign.teams[self.subject], self.game.prompt
        for each, member in team.members.items():
            name, *cells, state = member_cells(campaign, team, member)
            yield Item((each, member.figure.label), name, cells, str(state))
        if prompt and prompt.team == team.id and (recruit := prompt.menu("recruit")):
            yield Item(recruit, "Recruit…")
        yield Item((team.id, team.name), "Name, RP, who runs it…")

    def _fighters(self, battle: Battle) -> Iterator[Item[Subject | Menu]]:
        for f in battle.of(self.subject):
            cells = (f.figure.rank or "", f.figure.cost_text, styled(_WHERE[f.state], MUTED))
            yield Item((f.figure.id, f.figure.label), starred(f), cells)
        yield Item((self.subject, battle.name(self.subject)), "Name, score, who commands it…")

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        if isinstance(event.value, Menu):
            self.choose(event.value)
        else:
            self.about(*event.value)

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


def _team_facts(campaign: Campaign, team: Team) -> Iterator[tuple[str, str]]:
    if team.disbanded:
        yield "State", "Disbanded. It starts again next round." if team.returning else "Disbanded."
        return
    unled = f"none; disbands after round {leaders.last_round_unled(campaign, team)}"
    yield "Run by", f"the app, as {team.runner}" if team.runner else "you"
    yield "Leader", team.members[team.leader].figure.label if team.leader else unled
    yield "Staff", team.staff or "not chosen yet"
    yield "Roster", counted(team.points, "point")
    yield "RP", f"{team.rp} to spend"
    yield "Holds", ", ".join(place.name or "Headquarters" for place in campaign.held_by(team.id))
    yield "Turf", ", ".join(area.name for area in campaign.turf_of(team.id))
    yield (
        "Lent",
        ", ".join(p.name for p in campaign.locations.values() if p.owner == team.id and p.borrower),
    )
    yield "Permits", "\n".join(permit_lines(team))
