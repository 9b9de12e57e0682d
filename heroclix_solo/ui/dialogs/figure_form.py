"""A form for one figure."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, Label, RadioButton, RadioSet, Static

from heroclix_solo.engine.figures import MOST_COPIES, MOST_POINTS, RANKS, ROLES, Entry, lowered
from heroclix_solo.engine.powers import names_of
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import one_line, valid_name, whole_number
from heroclix_solo.files.tables.table import LATER, leadership_cell
from heroclix_solo.ui.dialogs.dialog import Dialog
from heroclix_solo.ui.dialogs.powers import TickPowers
from heroclix_solo.ui.widgets.containers import Horizontal

ELEMENTS = ("fire", "cold")
NO_STAFF = ("no", "none", "super")
ABOUT = {
    "Name": "Only the name is needed.",
    "Cost": "With no cost, it scores nothing in a battle.",
    "Rank": "Older figures have one, shown by the colour of their ring.",
    "Copies": "How many of this very figure there are.",
    "Leadership": "By any power or trait. Later means that its first click lacks it.",
    "Role": "How the app plays it: up close, from range, or behind a friend.",
    "Powers": "Space ticks those that it starts with, for when the app plays it.",
    "Staff": "Nameless helpers, such as Thugs. Every other figure is a super.",
    "Fire or cold": "Such powers change its cost at Cryogenic Storage.",
    "Side": "Built forces set heroes against villains.",
    "Set": "It tells apart two figures of one name and rank.",
    "Person": "Such as Tim Drake, for one of several Robins.",
}
BRIEF_FIELDS = 7  # a brief form has only the first fields, which matter in a single battle


def optional_name(text: str) -> str:
    return one_line(text) and valid_name(text)


class Dot(RadioButton):
    """A radio button that is full or hollow, so that it shows without colours too."""

    BUTTON_LEFT, BUTTON_RIGHT = "", ""

    @property
    def BUTTON_INNER(self) -> str:  # type: ignore[override]
        return "●" if self.value else "○"


class OneOf(RadioSet):
    """A few values side by side. Left, right, Space or a value's initial changes it."""

    BINDINGS = [Binding("left", "step(-1)"), Binding("right,space", "step(1)")]

    def __init__(self, labels: Mapping[Any, str], value: object) -> None:
        self._dots = [Dot(label, each == value) for each, label in labels.items()]
        self._values, self._first_value = list(labels), value
        super().__init__(*self._dots, compact=True)

    @property
    def value(self) -> Any:
        return self._values[self.pressed_index] if self.is_mounted else self._first_value

    def action_step(self, by: int) -> None:
        self._dots[(self.pressed_index + by) % len(self._dots)].value = True

    def on_key(self, event: events.Key) -> None:
        named = [dot for dot in self._dots if dot.label.plain[0].lower() == event.key.lower()]
        if others := [dot for dot in named if not dot.value]:
            others[0].value = True


class PowersField(Static, can_focus=True):
    """It names a figure's powers. Space or a click opens their tick list."""

    BINDINGS = [Binding("space,right", "tick")]

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self._figure_name = entry.name or "it"
        self._take(entry.powers)

    def _take(self, powers: tuple[str, ...] | None) -> None:
        self.value = powers or ()
        self.update(names_of(self.value) or "None ticked")

    def action_tick(self) -> None:
        self.app.push_screen(TickPowers(self._figure_name, self.value), self._take)

    def on_click(self) -> None:
        self.action_tick()


class FigureForm(Dialog[Entry]):
    """Edits an entry, and hands it to `keep`. If that raises a `Problem`, the form stays open."""

    BINDINGS = [
        Binding("enter", "done", priority=True),
        Binding("down", "app.focus_next", priority=True),
        Binding("up", "app.focus_previous", priority=True),
    ]
    KEYS = "tab ↑↓ Move · ←→ Change · enter OK · esc Cancel"
    DEFAULT_CSS = """
    FigureForm #frame {
        Horizontal { height: 1; }
        Label { width: 13; }
        Label.-here { color: $primary; text-style: bold; }
        Input { width: 1fr; }
        OneOf { layout: horizontal; width: 1fr; background: transparent; background-tint: 0%; }
        Dot { width: auto; margin-right: 1; }
        Dot > .toggle--button, Dot > .toggle--label {
            color: $muted; background: transparent; text-style: none;
        }
        Dot.-on > .toggle--button, Dot.-on > .toggle--label {
            color: $foreground; text-style: bold;
        }
        OneOf:focus Dot.-on { background: $cursor; }
        PowersField { width: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        PowersField:focus { background: $cursor; }
        #about { margin-top: 1; }
    }
    """

    def __init__(
        self,
        title: str,
        entry: Entry | None = None,
        brief: bool = False,
        keep: Callable[[Entry], object] = lambda entry: None,
    ) -> None:
        super().__init__(title)
        self._keep, self._brief = keep, brief
        self._entry = entry = entry or Entry("")
        staff = "no" if entry.staff == "" else entry.staff or ""
        leadership = leadership_cell(entry.leadership, entry.late_leadership)
        elements = {(): "Neither", ("fire",): "Fire", ("cold",): "Cold", ELEMENTS: "Both"}
        self._fields: dict[str, Any] = {
            "Name": _line(entry.name, "as on its base"),
            "Cost": _line("/".join(map(str, entry.costs)), "in points; several as 125/80"),
            "Rank": OneOf({None: "None"} | RANKS, entry.rank),
            "Copies": _line(str(entry.copies), "1"),
            "Leadership": OneOf({"": "No", "yes": "Yes", LATER: "Later"}, leadership),
            "Role": OneOf({None: "Any"} | {role: role.title() for role in ROLES}, entry.role),
            "Powers": PowersField(entry),
            "Staff": _line(staff, "guessed from the name; or a faction, or “no”"),
            "Fire or cold": OneOf(
                elements, tuple(tag for tag in ELEMENTS if tag in lowered(entry.tags))
            ),
            "Side": OneOf({None: "Neither", "hero": "Hero", "villain": "Villain"}, entry.side),
            "Set": _line(entry.set, "such as Hypertime"),
            "Person": _line(entry.person, "only for two who share a code name"),
        }

    def body(self) -> ComposeResult:
        fields = list(self._fields.items())
        for label, field in fields[:BRIEF_FIELDS] if self._brief else fields:
            yield Horizontal(Label(label), field)
        yield Static(id="about", classes="muted")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        here = next(label for label, field in self._fields.items() if field is event.widget)
        self.query_one("#about", Static).update(ABOUT[here])
        for label in self.query(Label):
            label.set_class(label.content == here, "-here")

    def action_done(self) -> None:
        self.answer(self._kept)

    def _kept(self) -> Entry:
        """Reads the form. A field that is not shown still holds the entry's own value."""
        given = {label: field.value for label, field in self._fields.items()}
        costs = re.split(r"\s+or\s+|[\s/;]+|,\s+", given["Cost"].strip(" ?"))
        points = {whole_number(cost, "A cost", 0, MOST_POINTS) for cost in costs if cost}
        staff, elements = optional_name(given["Staff"]), given["Fire or cold"]
        dropped = set(ELEMENTS).difference(elements)
        kept = [tag for tag in self._entry.tags if tag.lower() not in dropped]
        added = [tag for tag in elements if tag not in lowered(kept)]
        lost = "" if given["Leadership"] == "yes" else "leadership"
        entry = evolve(
            self._entry,
            name=valid_name(given["Name"]),
            costs=tuple(sorted(points, reverse=True)),
            rank=given["Rank"],
            copies=whole_number(given["Copies"].strip() or "1", "Copies", 1, MOST_COPIES),
            leadership=bool(given["Leadership"]),
            late_leadership=given["Leadership"] == LATER,
            role=given["Role"],
            powers=tuple(key for key in given["Powers"] if key != lost),
            staff="" if staff.casefold() in NO_STAFF else staff or None,
            tags=(*kept, *added),
            side=given["Side"],
            set=optional_name(given["Set"]),
            person=optional_name(given["Person"]),
        )
        self._keep(entry)
        return entry


def _line(value: str, hint: str) -> Input:
    return Input(value, hint, compact=True)
