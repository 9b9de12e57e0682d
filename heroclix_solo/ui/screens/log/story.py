"""The Story page and its filters. A wide terminal has the map, or the forces, beside it."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from heroclix_solo.chronicle.careers import careers
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import as_sentence, capital
from heroclix_solo.chronicle.search import Query
from heroclix_solo.chronicle.standings import Snapshot, snapshots
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.wording import KINDS
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted
from heroclix_solo.engine.war.state import War
from heroclix_solo.ui.dialogs.pick import Action, Pick
from heroclix_solo.ui.screens.log.pane import NO_MATCH, Pane, coloured
from heroclix_solo.ui.screens.log.rounds import Ranking
from heroclix_solo.ui.screens.log.story_list import StoryList
from heroclix_solo.ui.theme import MUTED, side_style
from heroclix_solo.ui.widgets.bracket import war_view
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.city_map import CityMap, campaign_view
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.forces import ForcePanel
from heroclix_solo.ui.widgets.text import styled

_KINDS_IN_A_BATTLE = ("losses", "rolls", "corrections", "notes")


class StoryPane(Pane):
    TITLE = "Story"
    DEFAULT_CSS = """
    StoryPane {
        #only { padding: 0 1; }
        StoryList { width: 2fr; max-width: 104; }
        #beside { width: 1fr; padding: 0 1; border-left: solid $faint; }
        #when { color: $primary; text-style: bold; }
        CityMap { max-height: 26; }
        #beside ForcePanel { max-height: 50%; }
    }
    """

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self.list = StoryList(story)
        self._snapshots: list[Snapshot] = []  # There is one for each round, from the draft.

    def compose(self) -> ComposeResult:
        state = self.story.history.state
        yield Static(id="only")
        with Horizontal():
            yield self.list
            if isinstance(state, Battle):
                yield Vertical(*(ForcePanel() for _ in state.forces), id="beside")
            elif isinstance(state, Campaign):
                yield Vertical(Static(id="when"), CityMap(), Ranking(), id="beside")
            else:
                yield Vertical(CityMap(), id="beside")

    def show(self) -> None:
        """A reader at the end stays at the end. A finished battle opens at its account."""
        self._snapshots = snapshots(self.story.timeline)
        if self.story.quick and self.story.history.state.over and not self.list.count:
            self.turn_to(0)
        else:
            at_the_end = self.list.cursor >= self.list.count - 1
            self.list.fill(None if at_the_end else self.list.current)
        self.on_long_list_highlighted()  # Now, so that the page is painted whole the first time.

    def search(self, text: str) -> None:
        self.list.ask(evolve(self.list.wanted, text=text))

    @property
    def typed(self) -> str:
        return self.list.wanted.text

    def turn_to(self, chapter: int) -> None:
        self.list.fold(self.story.heading(chapter), opened=True)
        self.list.scroll_to_row(self.list.cursor)

    @property
    def chapter(self) -> int | None:
        line = self.list.current
        return line.round if line and not self.story.quick else None

    @property
    def status(self) -> str:
        if self.list.wanted.narrows:
            return "searching…" if self.list.unsearched else counted(self.list.found, "line")
        parts = ["full history"] if self.story.full else []
        if self.chapter:
            state = self.story.history.state
            last = state.phases if isinstance(state, War) else len(self.story) - 1
            parts.append(f"{self.story.chapter_word} {self.chapter} of {last}")
        return " · ".join(parts)

    def on_long_list_highlighted(self) -> None:
        chosen = " · ".join(filter(None, _chosen(self.list.wanted, self.story.names)))
        text = Content.assemble(("Only: ", MUTED), (chosen, "bold")) if chosen else self._whose()
        if not (self.list.rows or self.list.unsearched):
            text += styled(f"\n{NO_MATCH}", MUTED)
        only = self.query_one("#only", Static)
        only.display = bool(text)
        only.update(text)
        self.on_resize()

    def _whose(self) -> Content:
        return coloured(as_sentence(self.story.whose), self.story.names, MUTED)

    def on_resize(self) -> None:
        """Fills in what stands beside the story, if there is room for it."""
        state = self.story.history.state
        if not self.screen.has_class("-wide"):
            return
        if isinstance(state, Battle):
            for panel, force in zip(self.query(ForcePanel), state.forces, strict=True):
                panel.battle, panel.force = state, force
                panel.styles.height = 2 + len(state.of(force))
        elif isinstance(state, War):
            self.query_one(CityMap).view = war_view(state)
        elif rounds := self._snapshots[: (self.chapter or 0) + 1]:
            snapshot = rounds[-1]
            self.query_one("#when", Static).update(snapshot.title, layout=False)
            self.query_one(CityMap).view = campaign_view(snapshot.campaign)
            self.query_one(Ranking).show(rounds)


def _places(names: Names) -> dict[str, str]:
    """Returns the name of each place that can be filtered by, with missions fought in the open."""
    missions = names.rules.missions.items() if names.rules else ()
    open_ground = {key: mission.name for key, mission in missions if mission.place == "open"}
    return open_ground | {
        each: capital(names.place(each)) for each in (*names.places, *names.neighbourhoods)
    }


def _chosen(query: Query, names: Names) -> tuple[str, str, str, str]:
    """Names the team, the figure, the place and the kind that the query asks for."""
    return (
        query.team and names.team(query.team),
        names.figure(max(query.figures)) if query.figures else "",
        query.place and _places(names).get(query.place, "a location"),
        KINDS.get(query.kind, ""),
    )


def filters(story: Story, query: Query, ask: Callable[[Pick[Query]], None]) -> list[Item[Action]]:
    """Returns an item for each part of the query, which has `ask` open a dialog to change it."""
    names = story.names
    teams = [
        Item(evolve(query, team=team), styled(name, side_style(team)))
        for team, name in names.teams.items()
    ]
    figures = [
        Item(
            evolve(query, figures=frozenset(each.ids)),
            each.figure.label,
            (each.teams[-1], each.standing),
        )
        for each in sorted(careers(story.timeline), key=lambda each: each.figure.label.casefold())
    ]
    places = [Item(evolve(query, place=each), name) for each, name in _places(names).items()]
    offered = _KINDS_IN_A_BATTLE if story.quick else KINDS
    kinds = [Item(evolve(query, kind=kind), KINDS[kind]) for kind in offered]
    parts = (
        ("t", "Force" if story.quick else "Team", evolve(query, team=""), teams),
        ("f", "Figure", evolve(query, figures=frozenset()), figures),
        ("l", "Location", evolve(query, place=""), places),
        ("k", "Kind", evolve(query, kind=""), kinds),
    )
    listed: list[Item[Action]] = []
    for (key, name, cleared, items), now in zip(parts, _chosen(query, names), strict=True):
        if items:
            dialog = Pick(name, [Item(cleared, "Any"), *items], cursor=1)
            listed.append(Item(partial(ask, dialog), f"{name}…", note=now or "any", key=key))
    return listed
