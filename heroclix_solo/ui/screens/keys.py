"""The keys of the screens around a game."""

from textual.binding import BindingType

from heroclix_solo.ui.commands import key

BACK: list[BindingType] = [key("escape,q", "back", "Back", "Go back")]
_CLOSE = key("escape,q", "dismiss", "Back", "Go back")  # with nothing to ask first

HOME: list[BindingType] = [key("q", "app.quit", "Quit", "Quit")]

TONIGHT: list[BindingType] = [
    key("enter,space", "start", "Start", "Start the battle"),
    key("d", "deal", "Deal again", "Deal other forces and another scenario"),
    key("1", "rebuild(0)", "", "Build another force on the left"),
    key("2", "rebuild(1)", "", "Build another force on the right"),
    key("e", "edit", "Edit", "Edit a force, or bring one of your own"),
    key("o,ctrl+t", "options", "Options", "Size, scenario, opponent and difficulty"),
    key("s", "swap", "Swap sides", "Take the other force, and give the app yours"),
    key("u", "undo", "Undo", "Go back to the deal before"),
    _CLOSE,
]

QUICK_BATTLE: list[BindingType] = [
    key("ctrl+o", "menu", "Load", "Fill the box, or keep its force"),
    key("ctrl+r", "correct", "Correct", "Correct a figure, or name the force"),
    key("ctrl+l", "line", "Line is…", "Take the line for a figure, equipment, sideline or remark"),
    key("ctrl+t", "options", "Options", "Scenario, opponent, allies and rules"),
    key("ctrl+n", "add", "Add", "Add a force"),
    *BACK,
    key("ctrl+s", "start", "", "Start the battle"),
    key("tab", "step(1)", "", priority=True),
    key("shift+tab", "step(-1)", "", priority=True),
    key("up", "step(-1)", ""),
]

SETUP: list[BindingType] = [
    key("left,shift+tab", "turn(-1)", "", "The page before", priority=True),
    key("right,tab", "turn(1)", "Next page", "The next page", priority=True),
    key("ctrl+s", "start", "Start now", "Accept the rest, and start the draft"),
    *BACK,
]

# Letters go to the search, so these are control keys.
COLLECTION: list[BindingType] = [
    key("enter", "edit", "Edit", "Edit the figure", priority=True),
    key("enter", "add_sought", "Add it", priority=True),
    key("ctrl+n", "add", "Add", "Add a figure"),
    key("ctrl+d,delete", "delete", "Delete", "Delete the figure", priority=True),
    key("ctrl+o", "import", "Import", "Import a spreadsheet or a list"),
    key("ctrl+e", "export", "Export", "Export the collection", priority=True),
    key("ctrl+r", "restore", "Restore", "Restore an earlier collection"),
    key("escape", "clear", "Clear"),
    _CLOSE,
    key("up", "list('move(-1)')", ""),
    key("down", "list('move(1)')", ""),
    key("pageup", "list('page(-1)')", "", priority=True),
    key("pagedown", "list('page(1)')", "", priority=True),
    key("home", "list('move(-999_999)')", "", priority=True),
    key("end", "list('move(999_999)')", "", priority=True),
]

IMPORT: list[BindingType] = [
    key("tab", "app.focus_next", "Columns or rows"),
    key("escape,q", "back", "Cancel"),
]

SAVED_GAMES: list[BindingType] = [
    key("enter", "open", "Open", "Open the game", priority=True),
    key("enter", "try_again", "Try again", priority=True),
    key("enter", "restore", "Restore", "Bring the game back", priority=True),
    key("r", "rename", "Rename", "Rename the game"),
    key("c", "copy", "Copy", "Copy the game"),
    key("d,delete", "delete", "Delete", "Delete the game"),
    key("b", "backups", "Backups", "Restore one of the game's backups"),
    _CLOSE,
]

MANUAL: list[BindingType] = [
    key("space,pagedown", "leaf(1)", "More"),
    key("right", "turn(1)", "Next page", "The next page"),
    key("c", "contents", "Contents", "The contents"),
    key("enter", "follow", "Follow", "Follow the link"),
    key("tab", "link(1)", "Link", "The next link"),
    key("backspace", "return", "Back", "Where you were"),
    key("escape,q", "dismiss", "Close"),
    key("left", "turn(-1)", ""),
    key("shift+tab", "link(-1)", ""),
    key("up", "move(-1)", ""),
    key("down", "move(1)", ""),
    key("pageup", "leaf(-1)", ""),
    key("home", "leaf(-9999)", ""),
    key("end", "leaf(9999)", ""),
]
