"""A campaign's teams at a glance: the standings, and one team's members."""

from collections.abc import Collection, Sequence

from textual.content import Content

from heroclix_solo.engine.campaign.roster import experience_text, member_state
from heroclix_solo.engine.campaign.state import Campaign, Member, Team
from heroclix_solo.ui.theme import MUTED, WIDE, side_style
from heroclix_solo.ui.widgets.columns import Cell, Table
from heroclix_solo.ui.widgets.forces import star
from heroclix_solo.ui.widgets.text import clickable, rule, styled


class Standings(Table):
    """It lists the teams in the order of the round's missions, once that is known."""

    def __init__(self) -> None:
        super().__init__("Team", "Turf", "Pts", "RP", "Fit", "", "Run by")

    def show(self, campaign: Campaign, only: Collection[str] = ()) -> None:
        order = campaign.order if campaign.phase == "missions" else ()
        teams = dict.fromkeys([*order, *campaign.teams])
        wide = self.app.size.width >= WIDE
        self.rows = [
            _standing(campaign, campaign.teams[team], wide)
            for team in teams
            if not only or team in only
        ]


def _standing(campaign: Campaign, team: Team, wide: bool) -> list[Cell]:
    """Return a team's row. Unless it is wide, the least useful cells are empty, and so left out."""
    if team.disbanded:
        name = styled(team.name, f"strike {MUTED}")
        return [name, "", "", "", "", "✗", "disbanded" if wide else ""]
    name = clickable(styled(team.name, side_style(team.id)), f"screen.team({team.id!r})")
    able = [m.can_fight(campaign.round) for m in team.members.values() if not m.figure.hired]
    fit = f"{sum(able)}/{len(able)}" if wide or not campaign.turf else ""
    turf = str(len(campaign.turf_of(team.id))) if campaign.turf else ""
    turn = ""
    if campaign.phase == "missions" and not campaign.over:
        if team.id not in campaign.waiting:
            turn = "✓"
        elif team.id == campaign.waiting[0]:
            turn = "◂"
    runner = styled(team.runner or "you", MUTED) if wide else ""
    return [name, turf, str(team.points), str(team.rp), fit, turn, runner]


def member_cells(campaign: Campaign, team: Team, member: Member, brief: bool = False) -> list[Cell]:
    """Return a member's name, rank, cost, experience and state. A `brief` state is one word."""
    figure, state = member.figure, member_state(campaign, team, member).removeprefix("fit")
    if brief and (condition := member.condition(campaign.round)) != "fit":
        state = condition
    experience = ""
    if campaign.house.histories and not figure.hired:
        experience = f"xp {experience_text(figure)}"
    if not brief:
        state = ", ".join(filter(None, [state, *(trait.name for trait in figure.history.traits)]))
    return [star(figure), figure.rank or "", str(figure.cost), experience, styled(state, MUTED)]


class MemberTable(Table):
    """It lists a team's members under the team's name, if there is room for any of them."""

    _team: Team

    def show(self, campaign: Campaign, team: Team) -> None:
        self._team = team
        brief = self.app.size.width < WIDE
        self.rows = [member_cells(campaign, team, each, brief) for each in team.members.values()]

    def lines(self, width: int, height: int) -> Sequence[Content]:
        rows = super().lines(width, max(0, height - 1))
        return [rule(self._team.name, width, side_style(self._team.id)), *rows] if rows else []
