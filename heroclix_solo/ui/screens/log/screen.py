"""The log: its pages, the search line, and what can be done from any of them."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import ContentSwitcher, Input, Static, Tab, Tabs

from heroclix_solo.chronicle.exports import FORMATS
from heroclix_solo.chronicle.narrator import Why
from heroclix_solo.chronicle.phrases import capital
from heroclix_solo.chronicle.search import Query
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.story.passages import HEADINGS, Passage
from heroclix_solo.engine import api
from heroclix_solo.engine.campaign.events.rounds import Decided
from heroclix_solo.engine.history import Noted
from heroclix_solo.engine.text import LONGEST_NAME, counted
from heroclix_solo.files.folders import free_path
from heroclix_solo.game.exporting import write_export
from heroclix_solo.game.session import Game
from heroclix_solo.ui.commands import (
    GAME,
    key,
)
from heroclix_solo.ui.dialogs.ask import name_file
from heroclix_solo.ui.dialogs.pick import Pick, run
from heroclix_solo.ui.dialogs.why import why_sheet
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.screens.base.game import GameScreen
from heroclix_solo.ui.screens.log.pane import Pane
from heroclix_solo.ui.screens.log.rounds import RoundsPane
from heroclix_solo.ui.screens.log.story import StoryPane, filters
from heroclix_solo.ui.screens.log.tables import CareersPane, LedgerPane
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.long_list import LongList

_FORMATS = [
    Item("html", "Web page", note="one file, ready to post", key="h"),
    Item("markdown", "Markdown", note="for a blog or a forum", key="m"),
    Item("text", "Plain text", key="t"),
    Item("csv", "CSV", note="for a spreadsheet", key="c"),
    Item("json", "JSON", note="for a script", key="j"),
]
_NO_RULE = {"note": "You wrote this note.", "undone": "You undid this, so the card goes unnamed."}


class Search(Input):
    BINDINGS = [
        key("enter", "submit", "Done"),
        key("escape", "screen.back", "Clear"),
        key("up", "screen.move('move(-1)')"),
        key("down", "screen.move('move(1)')"),
        key("pageup", "screen.move('page(-1)')"),
        key("pagedown", "screen.move('page(1)')"),
    ]


class LogScreen(GameScreen):
    MANUAL_PAGE = "log"
    BINDINGS = [
        key("slash,ctrl+f", "search", "Search", "Search the log as you type"),
        key("e", "export", "Export", "Export the log, a battle or a team's story"),
        key("tab", "turn(1)", "Page", "Show the log's next page", priority=True),
        key("shift+tab", "turn(-1)", "", priority=True),
        key("escape", "back", "Back"),
        key("w", "why", "Why"),
        key("b", "branch", "", "Make a new save from the end of a past round"),
        *GAME,
    ]
    DEFAULT_CSS = """
    LogScreen {
        #bar, #search { height: 1; }
        #search { display: none; }
        #status, #prompt { width: auto; padding: 0 1; color: $muted; }
        Search { width: 1fr; }
        ContentSwitcher { height: 1fr; }
        Tabs {
            width: 1fr;
            height: 1;
            Underline { display: none; }
            Tab { color: $muted; }
            Tab.-active { color: $primary; text-style: bold reverse; }
            &.views Tab.-active { color: $foreground; text-style: bold underline; }
        }
        &.-narrow #beside { display: none; }
    }
    """

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.story = story = Story(game.history, timeline=game.narrator.timeline)
        self.story_pane = StoryPane(story)
        self.story_list = self.story_pane.list
        self.pane: Pane = self.story_pane
        self.panes: list[Pane] = [self.story_pane, CareersPane(story)]
        if game.campaign:
            self.panes.insert(1, LedgerPane(story))
            self.panes.append(RoundsPane(story))
        self._version: int | None = None  # This is the version of the history that is on show.

    def body(self) -> ComposeResult:
        tabs = Tabs(*(Tab(pane.TITLE, id=f"to-{pane.id}") for pane in self.panes), id="pages")
        tabs.can_focus = False
        yield Horizontal(tabs, Words(id="status"), id="bar")
        search = Search(compact=True, max_length=LONGEST_NAME, select_on_focus=False)
        yield Horizontal(Static("Search:", id="prompt"), search, id="search")
        yield ContentSwitcher(*self.panes, initial=self.story_pane.id)

    def show(self) -> None:
        history = self.game.history
        if self._version == len(history.journal):
            return
        is_open_already = self._version is not None
        self._version = len(history.journal)
        self.story.sync()
        self._show_pane()
        written = history.journal[-1].events[0] if history.journal else None
        if is_open_already and isinstance(written, Noted) and (note := self.story.note(written)):
            self.story_list.fill(note)

    def _show_pane(self) -> None:
        self.pane.show()
        self._leave_search()
        self.on_long_list_highlighted()

    def turn_to(self, pane: Pane) -> None:
        self.pane = pane
        self.query_one("#pages", Tabs).active = f"to-{pane.id}"
        self.query_one(ContentSwitcher).current = pane.id
        self._show_pane()

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        pane = next(each for each in self.panes if event.tabs.active == f"to-{each.id}")
        if pane is not self.pane:
            self.turn_to(pane)

    def action_turn(self, way: int) -> None:
        self.turn_to(self.panes[(self.panes.index(self.pane) + way) % len(self.panes)])

    def on_long_list_highlighted(self) -> None:
        self.write("status", self.pane.status)
        self.refresh_bindings()

    def on_pane_read(self, event: Pane.Read) -> None:
        self.turn_to(self.story_pane)
        self._narrow(Query())
        self.story_pane.turn_to(event.chapter)

    @property
    def line(self) -> Passage | None:
        """This is the line under the cursor, if the story is on show."""
        return self.story_list.current if self.pane is self.story_pane else None

    @property
    def battle_heading(self) -> Passage | None:
        """This heads the battle that the line under the cursor belongs to, if there is one."""
        lines = [*self.line.headings, self.line] if self.line else []
        return next((line for line in lines if line.role == "battle"), None)

    @property
    def own_note(self) -> Noted | None:
        """This is the note under the cursor, or the one that the heading there quotes."""
        return (self.line.note or self.line.own_line) if self.line else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "search":
                return True
            case "branch":
                return self.game.campaign is not None
            case "overrule":
                return bool(self.line and self.line.decision is not None)
            case "delete_note":
                return self.own_note is not None
        return super().check_action(action, parameters)

    def action_search(self) -> None:
        if isinstance(self.pane, RoundsPane):  # The map has nothing to search.
            self.turn_to(self.story_pane)
        self.query_one("#search").display = True
        self.set_focus(self.query_one(Search))

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value != self.pane.typed:
            self.pane.search(event.value)

    def on_input_submitted(self) -> None:
        self._leave_search()

    def _leave_search(self) -> None:
        self.query_one(Search).value = self.pane.typed
        self.query_one("#search").display = bool(self.pane.typed)
        self.set_focus(next(iter(self.pane.query(LongList)), self.pane))

    async def action_move(self, action: str) -> None:
        await self.pane.query_one(LongList).run_action(action)

    async def action_back(self) -> None:
        if self.focused is self.query_one(Search) or self.pane.typed:
            self.pane.search("")
            self._leave_search()
        elif self.pane is self.story_pane and self.story_list.wanted.narrows:
            self._narrow(Query())
        else:
            await super().action_back()

    def _narrow(self, query: Query) -> None:
        self.story_list.ask(query)
        self._leave_search()

    def action_filter(self) -> None:
        query = self.story_list.wanted
        items = filters(self.story, query, partial(self.ask, then=self._narrow))
        full = "Full history, with undone moves and routine lines"
        now = "on" if self.story.full else "off"
        items.append(Item(self.action_history, full, note=now, key="h"))
        if query.narrows:
            items.append(Item(partial(self._narrow, Query()), "Clear the filters", key="c"))
        self.ask(Pick("Filter the story", items), run)

    def action_history(self) -> None:
        self.story.full = not self.story.full
        self.story.sync()
        self.story_pane.show()

    def on_long_list_chosen(self) -> None:
        line = self.line
        if line and line.note:
            self._write_note(line.note)
        elif line and self.story_list.wanted.picks_lines:
            self._narrow(Query())
        elif line and line.role in HEADINGS:
            self.story_list.fold(line, not self.story_list.is_open(line))
        else:
            self.action_why()

    def action_why(self) -> None:
        line = self.line
        if isinstance(self.pane, LedgerPane) and (posting := self.pane.table.current):
            self.why([self.game.history.spot(posting.at)])
        elif line is None:
            super().action_why()
        elif line.spots:
            self.why(self.story.spots(line))
        else:
            reason = _NO_RULE.get(line.role, "The log sums this up from what happened.")
            self.app.push_screen(why_sheet([Why(line.text, (reason,), "")]))

    def action_note(self) -> None:
        number = self.pane.chapter
        if number is None:
            super().action_note()
            return
        chapter = f"{self.story.chapter_word} {number}" if number else "the beginning"
        write = self._write_note
        items = [Item(partial(write, None), "On the present moment", key="n")]
        if battle := self.battle_heading:
            on_battle = partial(write, battle.own_line or Noted(0, "", number, battle.battle))
            items.append(Item(on_battle, "Your line on this battle", note=battle.text, key="b"))
        items.append(Item(partial(write, Noted(0, "", number)), f"On {chapter}", key="r"))
        self.ask(Pick("A note for the log", items), run)

    def _write_note(self, about: Noted | None) -> None:
        title = "Edit the note" if about and about.id else "A note for the log"
        write = partial(self.game.note, about=about)
        self.type_in(title, write, value=about.text if about else "", long=True)

    def action_delete_note(self) -> None:
        delete = partial(self.game.note, "", self.own_note)
        text = "Undo does not bring it back."
        self.confirm("Delete this note?", text, "delete it", partial(self.do, delete))

    def action_overrule(self) -> None:
        assert self.line and self.line.decision is not None
        spot = self.game.history.spot(self.line.decision)
        decided = spot.event
        assert isinstance(decided, Decided)
        team = self.story.timeline.prose_names(self.line.round).team(decided.team)
        text = f"{capital(team)}: “{decided.reason}”\n\n"
        text += "The game goes back to that moment, for you to choose."
        if later := self.game.history.steps_from(spot) - 1:
            text += f" That takes back {counted(later, 'later move')}."
        overrule = partial(self.do, partial(self.game.overrule, spot))
        self.confirm("Overrule this?", f"{text} Undo returns here.", "overrule it", overrule)

    def action_branch(self) -> None:
        """The cursor starts on the round that the player is looking at, or the last that ended."""
        ended, number = list(self.game.history.round_ends()), self.pane.chapter
        if not ended:
            self.say("No round has ended yet, so there is none to go back to.")
            return
        items = [Item(each, f"After round {each}") for each in ended]
        cursor = len(ended) - 1 if number is None else max(0, min(number, len(ended)) - 1)
        title, text = "A new save from a past round", "This game is left as it is."
        self.ask(Pick(title, items, text, cursor=cursor, search=False), self._fork)

    def _fork(self, after: int) -> None:
        path = self.game.fork(after)
        text = f"{path.name} goes on from the end of round {after}. It is in Saved games."

        def play() -> None:
            self.post_message(Play(Game.open(path, self.game.folder), resumed=True))

        items = [Item(play, "Play it now", key="p"), Item(lambda: None, "Stay here", key="s")]
        self.ask(Pick("The new save is made", items, text), run)

    def action_export(self) -> None:
        title = api.title(self.game.state)
        items = [Item(partial(self._export, title), "The whole log", key="a")]
        if battle := self.battle_heading:
            report = partial(self._export, battle.text, battle=battle.battle)
            items.append(Item(report, "This battle", note=battle.text, key="b"))
        if team := self.story_list.wanted.team:
            name = self.story.names.team(team)
            own = partial(self._export, f"{title} {name}", team=name)
            items.append(Item(own, "One team's story", note=name, key="t"))
        if len(items) > 1:
            self.ask(Pick("Export", items), run)
        else:
            self._export(title)

    def _export(self, title: str, team: str | None = None, battle: str | None = None) -> None:
        def write(format: str, path: Path) -> None:
            write_export(path, self.game.history, format, team, battle, self.story.full)

        def name(format: str) -> None:
            usual = free_path(self.game.folder / "exports", title, FORMATS[format])
            self.ask(name_file("Name the file", "", usual, partial(write, format)), self.say)

        self.ask(Pick("Export as", _FORMATS), name)
