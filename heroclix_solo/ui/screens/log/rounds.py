"""The Rounds page: the map and the teams' strengths, stepped through with the arrow keys."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from heroclix_solo.chronicle.standings import Snapshot, snapshots
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.story.accounts import headline
from heroclix_solo.ui.commands import (
    arrows,
    key,
)
from heroclix_solo.ui.screens.log.pane import Pane, coloured
from heroclix_solo.ui.theme import ACCENT, FAINT, side_style
from heroclix_solo.ui.widgets.city_map import CityMap, campaign_view
from heroclix_solo.ui.widgets.columns import Table
from heroclix_solo.ui.widgets.containers import Vertical
from heroclix_solo.ui.widgets.fitted import Notes
from heroclix_solo.ui.widgets.text import clickable, styled

BARS = "▁▂▃▄▅▆▇█"
ROUNDS_IN_A_TREND = 8


class Ranking(Table):
    DEFAULT_CSS = "Ranking { height: auto; }"

    def __init__(self) -> None:
        super().__init__("Team", "Turf", "Points", "Trend")

    def show(self, rounds: Sequence[Snapshot]) -> None:
        """Ranks the teams after the last of these rounds. Their trends share one scale."""
        now, recent = rounds[-1], rounds[-ROUNDS_IN_A_TREND:]
        most = max(each.strength(team) for each in recent for team in now.campaign.teams)
        rows = []
        for team in now.ranking:
            bars = (BARS[len(BARS) * each.strength(team.id) // (most + 1)] for each in recent)
            rows.append((
                styled(team.name, side_style(team.id)),
                str(len(now.campaign.turf_of(team.id))) if now.campaign.turf else "",
                "-" if team.disbanded else str(team.points),
                styled("".join(bars), side_style(team.id)),
            ))  # fmt: skip
        self.rows = rows


class RoundsPane(Pane, can_focus=True):
    TITLE = "Rounds"
    BINDINGS = [
        key("left,up", "step(-1)"),
        arrows(key("right,down", "step(1)", "Round")),
        key("pageup", "step(-10)"),
        key("pagedown", "step(10)"),
        key("home", "step(-999_999)"),
        key("end", "step(999_999)"),
        key("enter", "read", "Story", "Read this round's story"),
        key("b", "screen.branch", "New save"),
    ]
    DEFAULT_CSS = """
    RoundsPane {
        layout: horizontal;
        padding-left: 1;
        CityMap { width: 3fr; }
        Vertical { width: 2fr; min-width: 44; padding-left: 1; border-left: solid $faint; }
        Ranking { margin: 1 0; }
        Notes { height: 1fr; }
        .stepper { link-style: none; link-color: $primary; }
    }
    """

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self.snapshots: list[Snapshot] = []
        self.at = 0  # This is the round on show, and so the index of its snapshot.

    def show(self) -> None:
        at_the_end = self.at >= len(self.snapshots) - 1
        self.snapshots = snapshots(self.story.timeline)
        self.action_step(len(self.snapshots) if at_the_end else 0)

    def compose(self) -> ComposeResult:
        yield CityMap()
        yield Vertical(Static(classes="stepper"), Ranking(), Notes())

    @property
    def chapter(self) -> int:
        return self.at

    def action_read(self) -> None:
        self.post_message(self.Read(self.at))

    def action_step(self, rounds: int) -> None:
        last, names = len(self.snapshots) - 1, self.story.names
        self.at = at = max(0, min(self.at + rounds, last))
        now = self.snapshots[at]
        back = clickable(styled("◀", ACCENT), "focused.step(-1)") if at else styled("◀", FAINT)
        on = clickable(styled("▶", ACCENT), "focused.step(1)") if at < last else styled("▶", FAINT)
        stepper = Content.assemble(back, (f" {now.title} ", ACCENT), on)
        self.query_one(".stepper", Static).update(stepper, layout=False)
        self.query_one(Ranking).show(self.snapshots[: at + 1])
        battles = [headline(fight) for fight in self.story.fights if fight.round == at]
        self.query_one(Notes).notes = [(Content("· "), coloured(text, names)) for text in battles]
        self.query_one(CityMap).view = campaign_view(now.campaign)
