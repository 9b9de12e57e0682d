"""Every key, for the bindings, the footer, the command palette and the manual's tables.

Within a group, the keys that matter most come first: the footer drops the last ones.
"""

from dataclasses import replace

from textual.binding import Binding, BindingType

LETTERS = "abcefghijopstvzABCEFGHIJOPSTVZ"  # the figures', so none is a command's in a turn


def key(keys: str, action: str, label: str, about: str = "", priority: bool = False) -> Binding:
    """`label` is for the footer, if any. `about` is for the palette and the manual."""
    capitals = [each.upper() for each in keys.split(",") if len(each) == 1 and each.isalpha()]
    every = ",".join([keys, *capitals])  # so that Caps Lock changes nothing
    return Binding(every, action, label, bool(label), None, priority, about)


EVERYWHERE: list[BindingType] = [
    # VS Code's terminal keeps Ctrl+P, Ctrl+E and F1 for itself, so none of them comes first.
    key("f4,ctrl+p", "commands", "Commands"),
    key("question_mark,f2,f1", "help", "Help", "Open the manual at this screen's page"),
    key("shift+up,left_square_bracket", "pan(0, -2)", ""),
    key("shift+down,right_square_bracket", "pan(0, 2)", ""),
    key("shift+left,left_curly_bracket", "pan(-8, 0)", ""),
    key("shift+right,right_curly_bracket", "pan(8, 0)", ""),
]

# Digits are dice while a roll waits for the player's own, and otherwise choose a screen.
_DICE = [key(str(face), f"die({face})", "") for face in range(1, 7)]
_GO_ON = key("space", "go_on", "Go on", "Go on: turn a card, roll, or end the turn")
_SEARCH = key("slash", "search", "Search", "Search a long list")
_DICE_OUT = key("x", "dice_out", "Dice it out", "Dice out the battle")
_MARKS = [
    key("k", "mark('ko')", "KO", "KO a figure, or lift a KO"),
    key("r", "mark('retreat')", "Retreat", "Retreat a figure"),
    key("l", "mark('leadership')", "Leadership", "Switch a figure's Leadership"),
]


def _arrows(right: Binding) -> Binding:
    return replace(right, key_display="←→")


def _unlisted(*keys: Binding) -> list[Binding]:
    return [replace(each, show=False) for each in keys]


GAME: list[BindingType] = [
    key("u", "step('undo')", "Undo", "Undo, with no limit, even after a restart"),
    key("y", "step('redo')", "Redo", "Redo"),
    key("m", "commands", "More"),
    key("w", "why", "Why", "Why: the dice, the rule, and whose rule it is"),
    *_DICE,
    key("1", "tab('battle')", "", "Show the battle"),
    key("2", "tab('map')", "", "Show the map"),
    key("3", "tab('teams')", "Teams", "Show the teams"),
    key("4", "tab('log')", "Log", "Show the log"),
    key("d", "dice", "Own dice", "Use your own dice for the roll just shown"),
    key("n", "note", "Note", "Add a note to the log"),
    key("q", "app.quit", "Quit", "Quit; all is saved"),
    key("escape", "back", ""),
    # A key that is hidden above says why it does nothing.
    key("space", "explain('Space never chooses for you. Use the arrows, then Enter.')", ""),
    key("y", "explain('There is nothing to redo.')", ""),
]
# In a battle Enter does not go on, since a stray second one would end a turn.
_ENTER = key("enter", "go_on", "")
PROMPT: list[BindingType] = [_GO_ON, _ENTER, _SEARCH, *_unlisted(*_MARKS), *GAME]
_TABLE = [
    key("plus", "objective", "Objective", "Report an objective"),
    *_MARKS[:2],
    *GAME[:4],
    key("equals_sign", "change", "Change", "Bring in, swap, return, score or correct"),
    key("0", "decide", "Decide", "Let the app pick one of 2 to 6, or answer yes or no"),
    _MARKS[2],
    *_unlisted(_SEARCH, _DICE_OUT),
    *GAME[4:],
]
DECK: list[BindingType] = [
    _GO_ON,
    key("b", "role('brawler')", "", "The card's figure is a brawler"),
    key("s", "role('shooter')", "", "The card's figure is a shooter"),
    key("h", "role('support')", "", "The card's figure gives support"),
    *_TABLE,
]
TRACKER: list[BindingType] = [
    key("space", "end_turn", "End turn"),
    _GO_ON,
    *_TABLE,
    *(Binding(letter, f"letter('{letter}')", show=False) for letter in LETTERS),
]
SUMMARY: list[BindingType] = [
    key("r", "rematch", "Rematch", "Once it is over, start a rematch"),
    *_TABLE,
]
BRIEFING: list[BindingType] = [_GO_ON, _ENTER, _DICE_OUT, key("escape", "take_back", "Back"), *GAME]
MAP: list[BindingType] = [
    _GO_ON,
    key("left", "point(-1)", ""),
    _arrows(
        key("right", "point(1)", "Places", "Move between the places on the map", priority=True)
    ),
    key("enter", "open_place", "", priority=True),
    *PROMPT[1:],
]
_OVER = [key("enter,space", "story", "The whole story"), key("escape", "home", "Home")]
ENDING: list[BindingType] = [*_OVER, *GAME]
WAR: list[BindingType] = [*_OVER, *BRIEFING]
RECAP: list[BindingType] = [
    _GO_ON,
    replace(_ENTER, priority=True),
    key("o", "overrule", "Overrule", "Overrule the rival's decision at the cursor"),
    *GAME,
]
TEAMS: list[BindingType] = [
    key("left", "turn(-1)", ""),
    _arrows(key("right", "turn(1)", "Team", "Show the next team", priority=True)),
    *_unlisted(_GO_ON, *_MARKS, _DICE_OUT),
    *GAME,
]
WAR_PLAN: list[BindingType] = [
    key("g", "games", "Games", "Plan anew, with two, three or seven games"),
    key("s", "size", "Size", "Plan anew, at another size"),
    key("a", "add", "Add", "Add a game"),
    key("o", "opponent", "Opponent", "Have the app command a side"),
    *GAME,
]

LOG: list[BindingType] = [
    key("slash,ctrl+f", "search", "Search", "Search the log as you type"),
    key("w", "why", "Why"),
    key("e", "export", "Export", "Export the log, a battle or a team's story"),
    key("tab", "turn(1)", "Page", "Show the log's next page", priority=True),
    key("shift+tab", "turn(-1)", "", priority=True),
    key("escape", "back", "Back"),
    key("b", "branch", "", "Make a new save from the end of a past round"),
]
LOG_SEARCH: list[BindingType] = [
    key("enter", "submit", "Done"),
    key("escape", "screen.back", "Clear"),
    key("up", "screen.move('move(-1)')", ""),
    key("down", "screen.move('move(1)')", ""),
    key("pageup", "screen.move('page(-1)')", ""),
    key("pagedown", "screen.move('page(1)')", ""),
]
LOG_STORY: list[BindingType] = [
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
LOG_VIEWS: list[BindingType] = [
    key("left", "view(-1)", "", priority=True),
    _arrows(key("right", "view(1)", "Whose", priority=True)),
]
LOG_CAREERS: list[BindingType] = [key("s", "sort", "Sort", "Sort the careers another way")]
LOG_ROUNDS: list[BindingType] = [
    key("left,up", "step(-1)", ""),
    _arrows(key("right,down", "step(1)", "Round")),
    key("pageup", "step(-10)", ""),
    key("pagedown", "step(10)", ""),
    key("home", "step(-999_999)", ""),
    key("end", "step(999_999)", ""),
    key("enter", "read", "Story", "Read this round's story"),
    key("b", "screen.branch", "New save"),
]

# Around a game.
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
    key("up", "app.focus_previous", ""),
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
    key("ctrl+o", "import", "Import", "Import a spreadsheet or another file"),
    key("ctrl+l", "type_list", "", "Type or paste a list to import"),
    key("ctrl+s,ctrl+e", "export", "Export", "Export the collection", priority=True),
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
    key("enter", "restore", "Restore", "On a deleted game, bring it back", priority=True),
    key("r", "rename", "Rename", "Rename the game"),
    key("c", "copy", "Copy", "Copy the game"),
    key("d,delete", "delete", "Delete", "Delete the game"),
    key("b", "backups", "Backups", "Restore one of the game's backups"),
    _CLOSE,
]

MANUAL: list[BindingType] = [
    key("space,pagedown", "scroll_pages(1)", "More"),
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
    key("pageup", "scroll_pages(-1)", ""),
    key("home", "scroll_pages(-9999)", ""),
    key("end", "scroll_pages(9999)", ""),
]
