"""The log's keys."""

from dataclasses import replace

from textual.binding import BindingType

from heroclix_solo.ui.commands import key

LOG: list[BindingType] = [
    key("slash,ctrl+f", "search", "Search", "Search the log as you type"),
    key("w", "why", "Why"),
    key("e", "export", "Export", "Export the log, a battle or a team's story"),
    key("tab", "turn(1)", "Page", "Show the log's next page", priority=True),
    key("shift+tab", "turn(-1)", "", priority=True),
    key("escape", "back", "Back"),
    key("b", "branch", "", "Make a new save from the end of a past round"),
]
SEARCH: list[BindingType] = [
    key("enter", "submit", "Done"),
    key("escape", "screen.back", "Clear"),
    key("up", "screen.move('move(-1)')", ""),
    key("down", "screen.move('move(1)')", ""),
    key("pageup", "screen.move('page(-1)')", ""),
    key("pagedown", "screen.move('page(1)')", ""),
]
STORY: list[BindingType] = [
    key("enter,space", "choose", "Open", "Open or close a round, a battle or a turn"),
    key("right", "fold(True)", ""),
    key("left", "fold(False)", ""),
    key("left_square_bracket", "chapter(-1)", "", "Go to the previous round"),
    key("right_square_bracket", "chapter(1)", "", "Go to the next round"),
    key("x,delete", "screen.delete_note", "Delete", "Delete the note at the cursor"),
    key("o", "screen.overrule", "Overrule", "Overrule the rival's decision at the cursor"),
    key("f", "screen.filter", "Filter", "Filter by team, figure, location or kind"),
    key("h", "screen.history", "", "Show the full history, with undone and routine moves"),
]
VIEWS: list[BindingType] = [
    key("left", "view(-1)", "", priority=True),
    replace(key("right", "view(1)", "Whose", priority=True), key_display="←→"),
]
CAREERS: list[BindingType] = [key("s", "sort", "Sort", "Sort the careers another way")]
ROUNDS: list[BindingType] = [
    key("left,up", "step(-1)", ""),
    replace(key("right,down", "step(1)", "Round"), key_display="←→"),
    key("pageup", "step(-10)", ""),
    key("pagedown", "step(10)", ""),
    key("home", "step(-999_999)", ""),
    key("end", "step(999_999)", ""),
    key("enter", "read", "Story", "Read this round's story"),
    key("b", "screen.branch", "New save"),
]
