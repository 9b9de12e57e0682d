"""A first look at each line: what it says by itself and by the section that it is in."""

import re
from typing import Literal

from attrs import Factory, define

from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.line import read_line
from heroclix_solo.engine.notation.names import LIKELY_EQUIPMENT, SURE_EQUIPMENT
from heroclix_solo.engine.notation.piece import ADDED, Habits, Piece
from heroclix_solo.engine.notation.tokens import unquoted
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import one_line
from heroclix_solo.files.dials import POSTED
from heroclix_solo.files.lists import labels
from heroclix_solo.files.lists.labels import Section
from heroclix_solo.files.lists.lines import BareLine
from heroclix_solo.files.lists.reading import Kind

# "points" is a number alone on its line, which may be a cost, a total or the build total.
ItemKind = Kind | Literal["points", "build", "theme"]

NOTE = "A note"
_NO_CARD = "A map, object or other note: no card"
_PASSED_OVER = {"other": _NO_CARD, "wanted": "Wanted, so not owned"}
_THEME = "The theme: no card"


@define(eq=False)
class Item:
    """A line, or one of several things on it, while its neighbours may yet change what it is."""

    line: BareLine
    kind: ItemKind
    says: str = ""  # a note's reason, a title's text, or a feat's bearer
    points: int = 0  # of anything but a figure
    piece: Piece = Factory(Piece)
    borne: bool = False  # by the figure before it
    warning: str = ""

    @property
    def entry(self) -> Entry:
        return self.piece.entry

    @property
    def is_figure(self) -> bool:
        return self.kind in ("figure", "sideline")

    @property
    def bare(self) -> bool:
        """Only words, which could as well be a title or a remark."""
        return self.is_figure and not (self.piece.priced or self.piece.marked or self.line.tag)

    def become(self, kind: ItemKind, says: str = "") -> None:
        self.kind, self.says = kind, says
        self.points = self.piece.as_equipment

    def become_feat(self, borne: bool) -> None:
        self.become("feat")
        self.borne = borne


def items_of(lines: list[BareLine], habits: Habits) -> list[Item]:
    reader = _Reader(lines, habits)
    return [item for line in lines for item in reader.read(line)]


class _Reader:
    def __init__(self, lines: list[BareLine], habits: Habits) -> None:
        self.habits, self.alone = habits, len(lines) == 1
        self.dials = any(line.text.startswith("Range:") for line in lines)
        self.section: Section = "main"
        self.filled = False  # whether the section has anything in it yet
        self.begun = False  # whether the force has
        self.after_figure = False

    def read(self, line: BareLine) -> list[Item]:
        # A wish list, or a sideline below the force, runs on. Other sections end at a blank line.
        to_the_end = self.section == "wanted" or (self.section == "sideline" and self.begun)
        if line.gap and self.filled and not to_the_end:
            self.section = "main"
        is_value = labels.amount_of(line.text) or POSTED.match(line.text)
        label = None if is_value else labels.label_of(line.text)
        if line.tag:
            found = self._tagged(line, label[1] if label and label[1] else line.text)
        else:
            found = self._labelled(line, *label) if label else self._unlabelled(line)
        if found[0].kind == "total" and self.section != "sideline":
            self.section = "main"
        self.after_figure = found[-1].kind == "figure" and (self.dials or not found[-1].bare)
        self.filled |= found[0].kind != "heading"
        figures = [item for item in found if item.kind == "figure"]
        self.begun |= any(item.piece.priced or self.habits.unpriced for item in figures)
        return found

    def _tagged(self, line: BareLine, text: str) -> list[Item]:
        if line.tag == "remark":
            return [Item(line, "note", NOTE)]
        sections: dict[str, Section] = {"equipment": "feats", "sideline": "sideline"}
        listing = self.alone or text != line.text
        return self._pieces(line, text, sections.get(line.tag, "main"), listing)

    def _labelled(self, line: BareLine, section: Section, rest: str) -> list[Item]:
        was, self.section = self.section, "main"
        if section == "kinds" and was == "sideline":
            section = was
        if not rest or (section in ("main", "kinds", "sideline") and labels.amount_of(rest)):
            self.section, self.filled = "main" if section == "title" else section, False
            return [Item(line, "heading", "A heading")]
        if section == "title" or (section == "main" and self._names_the_force(line, rest)):
            return [Item(line, "title", one_line(unquoted(rest)))]
        # Below a figure, "Team: Avengers" gives its team ability.
        ability = self.after_figure and re.fullmatch(r"Team:\D+", line.text)
        if section in _PASSED_OVER or ability or labels.NOTHING.match(rest):
            return [Item(line, "note", _PASSED_OVER.get(section, NOTE))]
        found = self._pieces(line, rest, section, listing=True)
        if section == "feats":
            for item in found:
                item.borne = line.bullet or line.text.lower().startswith("equipped")
        elif section == "sideline" and self.begun and not line.indent:
            goes_on = len(found) == 1 or rest.endswith(",")
            self.section, self.filled = section if goes_on else "main", True
        elif line.text.lower().startswith("leader:"):
            found[0].piece.entry = evolve(found[0].entry, leadership=True)
        return found

    def _names_the_force(self, line: BareLine, rest: str) -> bool:
        """True of "Team: Avengers", and not of "Team: Thor 140"."""
        if self.begun or not re.match(r"(?i)(?:\w+ )?(?:team|force|army|list|build)\b", line.text):
            return False
        first, *others = read_line(rest, self.habits, listing=True)
        return not others and not (first.entry.points or 0) % 100

    def _unlabelled(self, line: BareLine) -> list[Item]:
        text = line.text
        if not any(map(str.isalnum, text)) and '"' not in text:
            return [Item(line, "heading", "A dividing line")]
        if labels.DATE.match(text):
            return [Item(line, "note", "A date")]
        if labels.COMMENT.match(text) or line.raw.startswith("```"):
            return [Item(line, "note", NOTE)]
        if amount := labels.amount_of(text):
            return [Item(line, amount[0], points=amount[1])]
        if POSTED.match(text) or (self.dials and ": " in text):  # or a special power
            return [Item(line, "note", "A part of a dial")]
        if self.section in _PASSED_OVER:
            item = Item(line, "note", piece=read_line(text, self.habits)[0])
            item.become("note", _PASSED_OVER[self.section])
            return [item]
        if labels.MAP_BONUS.match(text):
            return [Item(line, "theme", _THEME)]
        # "Avengers: Thor 100, Wasp 50" names its force.
        name, _, rest = text.partition(": ")
        if rest and not re.search(r'["(\[,]', name) and not labels.THEME.search(rest):
            pieces = read_line(rest, self.habits)
            if sum(piece.joint not in ADDED for piece in pieces) > 1:
                opening = Item(line, "title", one_line(name))
                if names.is_sentence(name):
                    opening.become("note", NOTE)
                return [opening, *self._pieces(line, rest, self.section, listing=False)]
        # "400 points. Avengers theme. Thor, Wasp, Vision."
        while sentence := labels.OPENING_SENTENCE.match(text):
            if not (labels.amount_of(sentence[1]) or labels.THEME.search(sentence[1])):
                break
            text = text[sentence.end() :]
        lead_in = labels.LEAD_IN.match(text)
        if lead_in and not self.begun and re.search(",| and ", text):
            text = text[lead_in.end() :]
        return self._pieces(line, text, self.section, self.alone or self.section == "sideline")

    def _pieces(self, line: BareLine, text: str, section: Section, listing: bool) -> list[Item]:
        items: list[Item] = []
        for piece in read_line(text, self.habits, listing):
            items.append(self._item(line, piece, section, items[-1] if items else None))
        figures = [item for item in items if item.is_figure]
        prose = any(item.says in (NOTE, _THEME) for item in items)
        if prose and items[1:] and sum(item.piece.priced for item in figures) < 2:
            if items[0].kind == "theme":
                return items[:1]
            if not (self.alone or line.tag or (items[0].is_figure and items[0].piece.priced)):
                return [Item(line, "note", NOTE)]
            items[0].warning = "It reads as a sentence. Put each figure on a line of its own."
        if figures[1:] and (total := labels.CLOSING_TOTAL.search(text[-60:])):
            stated = Item(line, "total", points=int(re.sub(r"\D", "", total[0])))
            return [*self._pieces(line, text.removesuffix(total[0]), section, listing), stated]
        return items

    def _item(self, line: BareLine, piece: Piece, section: Section, before: Item | None) -> Item:
        """Much that has a name and a number is no figure."""
        if '"' not in piece.text and labels.SIDELINED.search(piece.text):
            piece = read_line(labels.SIDELINED.sub("", piece.text), self.habits)[0]
            section = "sideline"
        item = Item(line, "sideline" if section == "sideline" else "figure", piece=piece)
        name, points = piece.entry.name, piece.entry.points
        piece.marked |= section == "kinds" and piece.priced  # as a bystander, say
        told = line.tag in ("figure", "sideline") and not before
        equipment = is_equipment(piece) and not told
        follows = before and before.borne and piece.priced and (points or 0) <= SURE_EQUIPMENT
        aside = before is not None and name.islower() and not line.text.islower()
        sure = piece.sure and self.section == section  # no label on its own line says otherwise
        if section == "feats" and (line.tag or not (piece.entry.rank or sure)):
            item.become_feat(borne=False)
        elif name and (told or piece.sure):
            pass
        elif labels.THEME.search(name) or (item.bare and labels.THEME.search(piece.text)):
            item.kind, item.says = "theme", _THEME
        elif piece.joint in ADDED or (follows and not piece.marked) or (before and equipment):
            if equipment or not _is_added_figure(item, before):
                item.become_feat(borne=True)
        elif labels.NO_COST.search(piece.text) and not piece.priced:
            item.become("note", _NO_CARD)
        elif not name:
            item.become("unread", "No name found. Write a name and a cost, such as Thug 6")
        elif (names.is_sentence(name) or aside) and not (piece.priced and piece.marked):
            item.become("note", NOTE)
        elif equipment:
            item.become_feat(borne=False)
        if item.kind == "feat" and section == "sideline" and not item.borne:
            item.kind, item.says, item.points = "note", "Equipment on the sideline: no card", 0
        return item


def is_equipment(piece: Piece) -> bool:
    """By its name or by a mark, whatever stands around it."""
    by_name = names.is_equipment(piece.entry.name, None if piece.marked else piece.entry.points)
    return by_name or bool(labels.FEAT_MARK.search(piece.text))


def _is_added_figure(item: Item, before: Item | None) -> bool:
    """A plus may join two figures: "Hawkeye 45 + Robin 35"."""
    entry = item.entry
    if not (entry.name and entry.points):
        return bool(entry.name and entry.rank)
    if entry.rank or names.PERSON.search(entry.name):
        return True
    if before is None or item.piece.joint == "with":
        return item.line.tag == "figure" and entry.points > LIKELY_EQUIPMENT
    in_a_row = (before.is_figure and before.piece.joint == "plus") or item.line.tag == "figure"
    return entry.points > (SURE_EQUIPMENT if in_a_row else LIKELY_EQUIPMENT)
