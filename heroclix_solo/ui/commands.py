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
    key("question_mark,f1", "help", "Help", "Open the manual at this screen's page"),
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


def _unlisted(*keys: Binding) -> list[Binding]:
    return [replace(each, show=False) for each in keys]


GAME: list[BindingType] = [
    key("u", "step('undo')", "Undo", "Undo"),
    key("y", "step('redo')", "Redo", "Redo"),
    key("m", "app.command_palette", "More"),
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
SUMMARY: list[BindingType] = [key("r", "rematch", "Rematch", "Start a rematch"), *_TABLE]
BRIEFING: list[BindingType] = [_GO_ON, _ENTER, _DICE_OUT, key("escape", "take_back", "Back"), *GAME]
MAP: list[BindingType] = [
    _GO_ON,
    key("left", "point(-1)", ""),
    replace(
        key("right", "point(1)", "Places", "Move between the places on the map"), key_display="←→"
    ),
    key("enter", "open_place", "", priority=True),
    *PROMPT[1:],
]
ENDING: list[BindingType] = [
    key("enter", "tab('log')", "The whole story"),
    key("escape", "back", "Home"),
    *GAME,
]
RECAP: list[BindingType] = [
    _GO_ON,
    key("o", "overrule", "Overrule", "Overrule the rival's decision at the cursor"),
    *GAME,
]
TEAMS: list[BindingType] = [
    key("left", "turn(-1)", ""),
    replace(key("right", "turn(1)", "Team", "Show the next team"), key_display="←→"),
    *_unlisted(_GO_ON, *_MARKS, _DICE_OUT),
    *GAME,
]
