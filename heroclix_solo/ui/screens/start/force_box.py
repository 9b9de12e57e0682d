"""One force: a box for its list, and beside it the live reading."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static, TextArea

from heroclix_solo.engine.battle.setup import Force
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import Entry, Figure, Roster
from heroclix_solo.engine.notation.habits import Owned
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, one_line
from heroclix_solo.files.lists.reading import Line, ListReading
from heroclix_solo.files.lists.team_list import read_list, write_list
from heroclix_solo.ui.theme import ACCENT, BAD, GOOD, MUTED, WARNING, band_style, side_style
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.text import clickable, ends, styled

EXAMPLE = "Paste or type a list, such as\n\nHarbour Watch\nV Batman 116 Leadership\n3x Thug 6"
ADVICE = (
    "What each line is taken for shows here.\n\n"
    "Ctrl+O fills the box from a recent force, a file or your collection."
)
DOUBTED = "bold $background on $warning"

ReadAs = tuple[Line, Entry | None]  # a line of the list, and one of its figures if it has any


class ListArea(TextArea):
    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # The screen decides which box a paste is for.


class Reading(ChoiceList[ReadAs | None], can_focus=False):
    """What each line of the list was taken for. Its cursor follows the list's."""


class Heading(Fitted):
    def __init__(self, box: "ForceBox") -> None:
        super().__init__()
        self._box = box
        self.auto_links = False

    def lines(self, width: int, height: int) -> Sequence[Content]:
        box, side = self._box, f"s{self._box.number}"
        here = box.area.has_focus
        name = Content(f"{'▸' if here else ' '} {box.called}")
        line = ends(name, Content(f" {' · '.join(box.facts())} "), width)
        look = band_style(side) if here else side_style(side)
        return [clickable(line.stylize(look), f"screen.go_to({box.number})")]


class ForceBox(Vertical):
    DEFAULT_CSS = """
    ForceBox {
        &.-shut { max-height: 1; }
        Heading { height: 1; background: $footer-background; }
        ListArea, Reading, #advice { width: 1fr; height: 100%; max-height: 100%; }
        #advice { padding: 0 1; }
    }
    """

    def __init__(self, owned: Owned, text: str = "") -> None:
        super().__init__()
        self.owned = owned  # the player's figures, which the list is read against
        self.given = text  # the list as it was before any typing
        self.number = 1  # its place among the boxes, which the screen keeps up to date
        self.file_name = ""  # This names a force whose list has no title.
        self.opponent = False  # whether the app commands it
        self.side: object = object()  # Allies share one object here.
        self.area = ListArea(text, compact=True, show_line_numbers=True, placeholder=EXAMPLE)
        self.heading, self._view = Heading(self), Reading()
        self._read = lru_cache(maxsize=1)(self._read_afresh)

    def compose(self) -> ComposeResult:
        yield self.heading
        yield Horizontal(self.area, self._view, Static(ADVICE, id="advice", classes="muted"))

    def on_mount(self) -> None:
        self.area.move_cursor(self.area.document.end)
        self.on_text_area_changed()

    def _read_afresh(self, text: str) -> tuple[ListReading, str]:
        """Return the reading, or an empty one with the reason why the text cannot be read."""
        try:
            return read_list(text, self.owned), ""
        except Problem as problem:
            return read_list("", self.owned), str(problem)

    @property
    def reading(self) -> ListReading:
        return self._read(self.area.text)[0]

    @property
    def blank(self) -> bool:
        return not self.area.text.strip()

    @property
    def called(self) -> str:
        return self.reading.title or self.file_name or f"Force {self.number}"

    def roster(self) -> Roster:
        reading, problem = self._read(self.area.text)
        if problem:
            raise Problem(f"{self.called}: {problem}")
        return reading.roster(self.called)

    def write(self, text: str) -> None:
        """Replace the list, as an edit that Ctrl+Z takes back."""
        area, cursor = self.area, self.area.cursor_location
        area.history.checkpoint()
        area.replace(text, (0, 0), area.document.end)
        area.move_cursor(cursor)

    @property
    def line(self) -> Line | None:
        """The line that the cursor is on, unless that is blank."""
        number = self.area.cursor_location[0] + 1
        return next((line for line in self.reading.lines if line.number == number), None)

    def facts(self) -> Iterator[str]:
        reading, problem = self._read(self.area.text)
        if self.opponent:
            yield "the app commands"
        yield counted(reading.cards, "figure") if reading.entries else "no figures yet"
        if any(entry.costs for entry in reading.entries):
            points = counted(reading.known_points, "point")
            yield f"{points} known" if reading.total is None else points
        elif reading.entries:
            yield "no costs"
        if problem or reading.warnings:
            yield f"! {counted(len(reading.warnings) or 1, 'warning')}"

    def on_text_area_changed(self) -> None:
        reading, problem = self._read(self.area.text)
        if self.blank:
            self.file_name = ""
        self._view.display = not self.blank
        self.query_one("#advice").display = self.blank
        # A warning about one line stands beside that line, and the others go on top.
        beside = {f"Line {line.number}: {line.warning}" for line in reading.lines}
        warnings = (text for text in (problem, *reading.warnings) if text and text not in beside)
        items: list[Item[ReadAs | None]] = [
            Item(None, styled(f"! {text}", WARNING)) for text in warnings
        ]
        self._view.show([*items, *(item for line in reading.lines for item in _items(line))])
        self.heading.refresh()
        self.on_text_area_selection_changed()

    def on_text_area_selection_changed(self) -> None:
        """Move the reading's cursor to the same line. On line 1, show the warnings above it too."""
        number = self.area.cursor_location[0] + 1
        rows = enumerate(item.value for item in self._view.items)
        reached = (at for at, row in rows if row and row[0].number >= number)
        self._view.highlighted = next(reached, len(self._view.items) - 1)
        if number == 1:
            self._view.call_after_refresh(self._view.scroll_home, animate=False)


def as_list(force: Force) -> str:
    """Write a force from a battle back as a team list."""

    def entries(figures: Sequence[Figure]) -> tuple[Entry, ...]:
        copies = Counter(
            Entry(
                figure.name,
                () if figure.points is None else (figure.points,),
                figure.rank,
                leadership=figure.leadership,
                feats=figure.feats,
                role=figure.role,
                powers=figure.powers,
            )
            for figure in figures
        )
        return tuple(evolve(entry, copies=count) for entry, count in copies.items())

    roster = Roster(force.name, entries(force.figures), entries(force.reserves), force.extras)
    return write_list(roster)


def listed_name(entry: Entry) -> Content:
    name = Content(f"{entry.name} ×{entry.copies}" if entry.copies > 1 else entry.name)
    return name + styled(" ★", ACCENT) if entry.leadership else name


def _items(line: Line) -> Iterator[Item[ReadAs | None]]:
    """Yield the rows of the reading for one line of the list."""
    number = styled(f"{line.number:>2}", DOUBTED if line.warning else MUTED) + " "
    if not line.entries:
        style = {"unread": BAD, "title": "bold"}.get(line.kind, GOOD if line.counted else MUTED)
        yield Item((line, None), number + styled(one_line(line.taken_for), style))
    for entry in line.entries:
        name = number + listed_name(entry)
        cost = styled("?", WARNING) if entry.points is None else styled(str(entry.points), "bold")
        notes = [f"+{entry.feats}" if entry.feats else "", entry.role or ""]
        if line.kind == "sideline":
            notes.append("sideline")
        note = styled(" ".join(filter(None, notes)), MUTED)
        yield Item((line, entry), name, (styled(entry.rank or "", MUTED), cost, note))
    if line.warning and line.warning != line.taken_for:
        yield Item((line, None), styled(f" ! {line.warning}", WARNING))
