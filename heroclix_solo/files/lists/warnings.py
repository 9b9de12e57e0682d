"""Readings that may well be wrong, so that none is wrong in silence."""

import re
from collections import Counter

from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.names import DEAREST_EQUIPMENT, LIKELY_EQUIPMENT, SURE_EQUIPMENT
from heroclix_solo.files.lists.context import figures_in, may_be_equipment
from heroclix_solo.files.lists.items import Item, is_equipment
from heroclix_solo.files.lists.labels import ANOTHER_FORCE

# What is left in a name that was cut in the wrong place.
_ODD = re.compile(
    r"(?<!Mk)(?<!Mk\.)(?<!Mark)(?<!No\.) (?:[2-9]\d|\d{3}|1\d(?= )|[5-9](?= ))\b"
    r"| (?:at|or|on|for|is|to|with|and)$|\w [REV] [A-Z]|^[A-Za-z]{2,6}\d{3}|^[A-Z]-\d{3} | / .* / "
)
_LEAST_SURE_FIGURE = 35  # points, after a plus or under another figure
_LEAST_NAMED_FIGURE = 10
# Waldo's Arms, Bands of Cyttorak, Pumpkin Bombs
_LIKE_A_THING = re.compile(r"^[^,]+(?:['’]s?| of) (?:the )?[A-Z]| \w+[^\Wsuoi]s$")
_OWN_LINE = "If it is a figure, give it a line of its own."
_ENDS_IN_A_COST = re.compile(r"(?i)\d(?: ?p(?:oin)?ts?)?\W*$")


def add_warnings(items: list[Item], adds_up: bool) -> None:
    """If the list `adds_up` to its stated total, no points can have gone astray."""
    figures = figures_in(items)
    priced = any(item.piece.priced for item in figures)
    _warn_of_figures(figures, adds_up)
    begun = False
    for item in items:
        if item.kind == "unread":
            item.warning = f"{item.says}."
        elif item.line.tag:
            item.warning = ""
        elif begun and ANOTHER_FORCE.match(item.line.text):
            item.warning = "Another force seems to begin here. Give each a list of its own."
        elif item.kind == "feat" and _may_be_a_figure(item, priced):
            cure = "If it is a figure, end the line with [figure]."
            item.warning = f"“{item.entry.name}” was taken for a feat, and gets no card. {cure}"
        elif item.kind == "note" and not adds_up and _is_costly(item, begun):
            item.warning = "It was taken for a note. If it is a figure, end it with [figure]."
        begun |= item.kind == "figure"


def _warn_of_figures(figures: list[Item], adds_up: bool) -> None:
    """Each is held against the others: what most lines do is the writer's habit."""
    on_line = Counter(item.line.number for item in figures)
    capitals = 2 * sum(not names.small_words(item.entry.name) for item in figures) > len(figures)
    columns = len(on_line) > 1 and 2 * sum(bool(i.piece.other_name) for i in figures) > len(figures)
    numbered = 2 * sum(map(_opens_with_its_number, figures)) > len(figures)
    # Most are owned or show their set, so one that does neither stands out.
    placed = 2 * sum(map(_is_placed, figures)) > len(figures)
    copies = Counter(item.entry.name for item in figures)
    for above, item in zip(figures[:1] + figures, figures, strict=False):
        piece, name = item.piece, item.entry.name
        listed = on_line[item.line.number] > 1 or not piece.priced
        two = listed and ", " in name and not names.EPITHET.match(name.partition(", ")[2])
        odd = two or _ODD.search(name) or names.opens_with_initials(name)
        run_on = piece.joint == "space" and len(on_line) > 1 and not re.search(r"\d ?p", piece.text)
        added = piece.joint == "plus" or item.line.indent > above.line.indent + 1
        slight = copies[name] == 1 and _is_slight(item, placed)
        modest = (item.entry.points or 0) in range(1, _LEAST_SURE_FIGURE)
        if not piece.sure and (odd or (capitals and names.small_words(name))):
            cure = "If that is right, put the name in quotation marks."
            item.warning = f"It was taken for a figure called “{name}”. {cure}"
        elif piece.set_place == 0:
            cure = "Put the set in brackets."
            item.warning = f"“{name}” was taken for the figure, and not for its set. {cure}"
        elif (added or slight) and modest and may_be_equipment(item):
            item.warning = f"“{name}” gets a card. If it is equipment, write w/ before it."
        elif adds_up:
            continue
        elif piece.spare:
            cure = "Write the cost alone, and copies as x2."
            item.warning = f"It has a number too many, {piece.spare[0]}. {cure}"
        elif _opens_with_its_number(item) and not numbered:
            cure = "If that is its cost, put the name in quotation marks."
            item.warning = f"{item.entry.number} was taken for its number in its set. {cure}"
        elif piece.other_name and not columns:
            item.warning = f"“{piece.other_name}” gets no card. {_OWN_LINE}"
        elif run_on:
            item.warning = f"“{name}” was taken for a second figure. {_OWN_LINE}"


def _is_placed(item: Item) -> bool:
    return item.piece.sure or bool(item.entry.set or item.entry.number)


def _is_slight(item: Item, others_placed: bool) -> bool:
    """As cheap as equipment, and cheaper than a named figure or else unlike one."""
    points = item.entry.points or 0
    unlike = (others_placed and not _is_placed(item)) or _LIKE_A_THING.search(item.entry.name)
    return points < _LEAST_NAMED_FIGURE or (points <= SURE_EQUIPMENT and bool(unlike))


def _opens_with_its_number(item: Item) -> bool:
    return item.piece.text.partition(" ")[0] == item.entry.number and item.piece.text[0] not in "0#"


def _may_be_a_figure(item: Item, priced: bool) -> bool:
    piece = item.piece
    if not item.entry.name or is_equipment(piece) or names.is_equipment(item.entry.name, 0):
        return False
    if not priced:  # there is only a plus or the indentation to go by
        return item.borne and piece.joint != "with"
    # Under a heading or after "with", the list itself says that it is equipment.
    said = piece.joint == "with" or not item.borne
    most = LIKELY_EQUIPMENT if item.line.text.startswith("+") else SURE_EQUIPMENT
    return (item.entry.points or 0) > (DEAREST_EQUIPMENT if said else most)


def _is_costly(item: Item, begun: bool) -> bool:
    """Above the figures, a round hundred is more likely the build total."""
    costly = item.points >= names.SURE_COST and (begun or item.points % 100 > 0)
    wanted = item.says.startswith("Wanted")
    return costly and not wanted and bool(_ENDS_IN_A_COST.search(item.piece.text))
