"""The keys that several screens share, and `key`, with which a screen declares its own.

The key bar, the list of commands and the manual's tables are all made from these bindings. In each
list the keys that matter most come first, since the key bar drops the last ones.
"""

from dataclasses import replace

from textual.binding import Binding, BindingType

# These letters stand for figures, so no command may use one of them during a turn.
LETTERS = "abcefghijopstvzABCEFGHIJOPSTVZ"


def key(
    keys: str, action: str, label: str = "", about: str = "", priority: bool = False
) -> Binding:
    """With a `label` it is in the key bar, and with `about` in the commands and the manual."""
    capitals = [each.upper() for each in keys.split(",") if len(each) == 1 and each.isalpha()]
    every = ",".join([keys, *capitals])  # so that Caps Lock changes nothing
    return Binding(every, action, label, show=bool(label), priority=priority, tooltip=about)


EVERYWHERE: list[BindingType] = [
    # VS Code's terminal keeps Ctrl+P, Ctrl+E and F1 for itself, so none of them comes first.
    key("f4,ctrl+p", "commands", "Commands"),
    key("question_mark,f2,f1", "help", "Help", "Open the manual at this screen's page"),
    key("shift+up,left_square_bracket", "pan(0, -2)"),
    key("shift+down,right_square_bracket", "pan(0, 2)"),
    key("shift+left,left_curly_bracket", "pan(-8, 0)"),
    key("shift+right,right_curly_bracket", "pan(8, 0)"),
]

# Digits are dice while a roll waits for the player's own, and otherwise choose a screen.
_DICE = [key(str(face), f"die({face})") for face in range(1, 7)]
GO_ON = key("space", "go_on", "Go on", "Go on: turn a card, roll, or end the turn")
_SEARCH = key("slash", "search", "Search", "Search a long list")
DICE_OUT = key("x", "dice_out", "Dice it out", "Dice out the battle")
_KO = key("k", "mark('ko')", "KO", "KO a figure, or lift a KO")
_RETREAT = key("r", "mark('retreat')", "Retreat", "Retreat a figure")
_LEADERSHIP = key("l", "mark('leadership')", "Leadership", "Switch a figure's Leadership")
MARKS = [_KO, _RETREAT, _LEADERSHIP]


def arrows(right: Binding) -> Binding:
    """Have the key bar show the right arrow for the left one too."""
    return replace(right, key_display="←→")


def unlisted(*keys: Binding) -> list[Binding]:
    """Keep these keys out of the key bar."""
    return [replace(each, show=False) for each in keys]


_UNDO = key("u", "step('undo')", "Undo", "Undo, with no limit, even after a restart")
_REDO = key("y", "step('redo')", "Redo", "Redo")
_MORE = key("m", "commands", "More")
_WHY = key("w", "why", "Why", "Why: the dice, the rule, and whose rule it is")
_OTHERS = [
    *_DICE,
    key("1", "tab('battle')", "", "Show the battle"),
    key("2", "tab('map')", "", "Show the map"),
    key("3", "tab('teams')", "Teams", "Show the teams"),
    key("4", "tab('log')", "Log", "Show the log"),
    key("d", "dice", "Own dice", "Use your own dice for the roll just shown"),
    key("n", "note", "Note", "Add a note to the log"),
    key("q", "app.quit", "Quit", "Quit; all is saved"),
    key("escape", "back"),
    # These answer when Space or Redo has nothing to do, and say why.
    key("space", "explain('Space never chooses for you. Use the arrows, then Enter.')"),
    key("y", "explain('There is nothing to redo.')"),
]
GAME: list[BindingType] = [_UNDO, _REDO, _MORE, _WHY, *_OTHERS]
# In a battle Enter does not go on, since a stray second one would end a turn.
ENTER = key("enter", "go_on")
PROMPT: list[BindingType] = [GO_ON, ENTER, _SEARCH, *unlisted(*MARKS), *GAME]
BATTLE: list[BindingType] = [
    _KO,
    key("plus", "objective", "Objective", "Report an objective, and who did it"),
    key("minus", "prize", "Prize", "Say that the prize was dropped, or who grabbed it"),
    _UNDO,
    _REDO,
    _MORE,
    key("tab", "briefing", "Briefing", "Show the briefing and the standing rules", priority=True),
    key("full_stop", "tick_off", "Tick off", "Tick off an edge or a favour that works once"),
    _WHY,
    key("asterisk", "app.manual('powers')", "Powers", "Open the manual at how the app uses powers"),
    _RETREAT,
    key("equals_sign", "change", "Change", "Bring in, swap, return, score or correct"),
    key("0", "decide", "Decide", "Let the app pick one of 2 to 6, or answer yes or no"),
    _LEADERSHIP,
    *unlisted(_SEARCH, DICE_OUT),
    *_OTHERS,
]
BRIEFING: list[BindingType] = [GO_ON, ENTER, DICE_OUT, key("escape", "take_back", "Back"), *GAME]
GAME_OVER = [key("enter,space", "story", "The whole story"), key("escape", "home", "Home")]


# These are for the screens around a game.
BACK: list[BindingType] = [key("escape,q", "back", "Back", "Go back")]
CLOSE = key("escape,q", "dismiss", "Back", "Go back")  # for a screen that has nothing to ask first
