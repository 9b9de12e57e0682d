"""Every key, for the bindings, the footer, the command palette and the manual's tables.

Within a group, the keys that matter most come first: the footer drops the last ones.
"""

from textual.binding import Binding, BindingType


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
