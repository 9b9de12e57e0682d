"""The Strength and Map pages, which step through the rounds with the arrow keys."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from heroclix_solo.chronicle.search import Query
from heroclix_solo.chronicle.standings import Snapshot, map_changes, snapshots
from heroclix_solo.chronicle.story import Story
from heroclix_solo.ui.commands import (
    arrows,
    key,
)
from heroclix_solo.ui.screens.log.chart import Chart
from heroclix_solo.ui.screens.log.pane import Pane, coloured
from heroclix_solo.ui.theme import ACCENT, BAD, FAINT, GOOD, MUTED, WARNING, side_style
from heroclix_solo.ui.widgets.city_map import CityMap, campaign_view
from heroclix_solo.ui.widgets.columns import Table
from heroclix_solo.ui.widgets.fitted import Notes
from heroclix_solo.ui.widgets.text import clickable, joined, styled

ROOMY = 40  # With more rows than this, a battle has its account as well as its headline.


class Ranking(Table):
    DEFAULT_CSS = "Ranking { height: auto; }"

    def __init__(self, keyed: bool = False) -> None:
        """One that is `keyed` shows which line of the chart is each team's."""
        super().__init__("Team", "", "Turf", "Points", "")
        self._keyed = keyed

    def show(self, now: Snapshot, before: Snapshot | None = None) -> None:
        rows = []
        for team in now.ranking:
            change = team.points - before.strength(team.id) if before else 0
            key = f"─{team.id.removeprefix('t')}─" if self._keyed else ""
            rows.append((
                styled(team.name, side_style(team.id)),
                styled(key, side_style(team.id)),
                str(len(now.campaign.turf_of(team.id))) if now.campaign.turf else "",
                "-" if team.disbanded else str(team.points),
                styled(f"{change:+}" if change else "", GOOD if change > 0 else BAD),
            ))  # fmt: skip
        self.rows = rows


class RoundsPane(Pane, can_focus=True):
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
        padding-left: 1;
        .stepper { link-style: none; link-color: $primary; }
        Notes { height: 1fr; padding-right: 1; }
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

    def picture(self, now: Snapshot) -> None:
        raise NotImplementedError

    @property
    def chapter(self) -> int:
        return self.at

    def action_read(self) -> None:
        self.post_message(self.Read(Query(), self.at))

    def action_step(self, rounds: int) -> None:
        last, names = len(self.snapshots) - 1, self.story.names
        self.at = at = max(0, min(self.at + rounds, last))
        now, before = self.snapshots[at], self.snapshots[at - 1] if at else None
        back = clickable(styled("◀", ACCENT), "focused.step(-1)") if at else styled("◀", FAINT)
        on = clickable(styled("▶", ACCENT), "focused.step(1)") if at < last else styled("▶", FAINT)
        stepper = Content.assemble(back, (f" {now.title} ", ACCENT), on)
        self.query_one(".stepper", Static).update(stepper, layout=False)
        self.query_one(Ranking).show(now, before)
        heading, *lines = self.story.chapter(now.round)
        news = " ".join(map_changes(before, now, names).values()) if before else ""
        titles = (styled(heading.text, "bold"), styled(news, WARNING))
        notes = [(Content(), text) for text in titles if text]
        for battle in (line for line in lines if line.role == "battle"):
            told = styled(battle.detail, MUTED) if self.app.size.height > ROOMY else ""
            notes.append((Content("· "), joined("\n", [coloured(battle.text, names), told])))
        self.query_one(Notes).notes = notes
        self.picture(now)


class StrengthPane(RoundsPane):
    TITLE = "Strength"
    DEFAULT_CSS = """
    StrengthPane {
        Chart { height: 1fr; margin-bottom: 1; }
        Horizontal { height: auto; }
        Horizontal Vertical { width: 42; height: auto; min-height: 6; }
        Horizontal Notes { width: 1fr; height: 100%; padding-left: 1; }
    }
    """

    def compose(self) -> ComposeResult:
        yield Chart()
        yield Horizontal(Vertical(Static(classes="stepper"), Ranking(keyed=True)), Notes())

    def picture(self, now: Snapshot) -> None:
        chart = self.query_one(Chart)
        chart.snapshots, chart.cursor = self.snapshots, self.at


class MapPane(RoundsPane):
    TITLE = "Map"
    DEFAULT_CSS = """
    MapPane {
        layout: horizontal;
        CityMap { width: 3fr; }
        Vertical { width: 2fr; min-width: 42; padding-left: 1; border-left: solid $faint; }
        Ranking { margin: 1 0; }
    }
    """

    def compose(self) -> ComposeResult:
        yield CityMap()
        yield Vertical(Static(classes="stepper"), Ranking(), Notes())

    def picture(self, now: Snapshot) -> None:
        self.query_one(CityMap).view = campaign_view(now.campaign)
