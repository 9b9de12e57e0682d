"""A first look at each line: what it says by itself, and by the section that it is in."""

import re

from attrs import asdict

from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.habits import Habits
from heroclix_solo.engine.notation.line import read_line
from heroclix_solo.engine.notation.names import LIKELY_EQUIPMENT, SURE_EQUIPMENT
from heroclix_solo.engine.notation.piece import ADDED, Piece
from heroclix_solo.engine.notation.tokens import unquoted
from heroclix_solo.files.dials import POSTED
from heroclix_solo.files.lists import labels
from heroclix_solo.files.lists.findings import Finding, those
from heroclix_solo.files.lists.labels import Section
from heroclix_solo.files.lists.lines import BareLine

_NO_CARD = "A map, object or other note: no card"
_PASSED_OVER = {"other": _NO_CARD, "wanted": "Wanted, so not owned"}
_SECTION_OF_TAG: dict[str, Section] = {"equipment": "feats", "sideline": "sideline"}


def first_look(lines: list[BareLine], habits: Habits) -> list[Finding]:
    reader = _SectionReader(lines, habits)
    return [finding for line in lines for finding in reader.read(line)]


class _SectionReader:
    """It reads from the top down, and remembers the section that the last heading began."""

    def __init__(self, lines: list[BareLine], habits: Habits) -> None:
        self.habits = habits
        self.is_one_line = len(lines) == 1
        self.has_dials = any(line.text.startswith("Range:") for line in lines)
        self.section: Section = "main"
        self.section_filled = False
        self.force_begun = False
        self.after_figure = False

    def read(self, line: BareLine) -> list[Finding]:
        # A wish list, or a sideline below the force, runs on. Other sections end at a blank line.
        runs_on = self.section == "wanted" or (self.section == "sideline" and self.force_begun)
        if line.after_gap and self.section_filled and not runs_on:
            self.section = "main"
        is_value = labels.amount_of(line.text) or POSTED.match(line.text)
        label, rest = (None, "") if is_value else labels.label_of(line.text)
        if line.tag == "remark":
            found = [Finding(line, "note")]
        elif line.tag:
            section = _SECTION_OF_TAG.get(line.tag, "main")
            found = self._pieces(line, rest or line.text, section, self.is_one_line or bool(rest))
        elif label:
            found = self._labelled(line, label, rest)
        else:
            whole = self._whole_line(line)
            found = [whole] if whole else self._unlabelled(line)
        if found[0].kind == "total" and self.section != "sideline":
            self.section = "main"
        self.after_figure = found[-1].kind == "figure" and (self.has_dials or not found[-1].is_bare)
        self.section_filled |= found[0].kind != "heading"
        self.force_begun |= any(f.priced or self.habits.unpriced for f in those(found, "figure"))
        return found

    def _labelled(self, line: BareLine, label: Section, rest: str) -> list[Finding]:
        """Read a line such as "Sideline:" or "Feats: Protected 8"."""
        if label == "kinds" and self.section == "sideline":
            label = "sideline"
        self.section = "main"
        if not rest or (label in ("main", "kinds", "sideline") and labels.amount_of(rest)):
            self.section, self.section_filled = label, False
            return [Finding(line, "heading")]
        if label == "title" or (not self.force_begun and labels.FORCE_NAMED.match(line.text)):
            return [Finding(line, "title", unquoted(rest))]
        is_team_ability = self.after_figure and re.fullmatch(r"Team:\D+", line.text)
        if label in _PASSED_OVER or is_team_ability or labels.NOTHING.match(rest):
            return [Finding(line, "note", _PASSED_OVER.get(label, ""))]
        found = self._pieces(line, rest, label, is_listing=True)
        if label == "feats":
            for feat in found:
                feat.attached = line.bullet or line.text.lower().startswith("equipped")
        elif label == "sideline" and self.force_begun and not line.indent:
            if len(found) == 1 or rest.endswith(","):  # the sideline goes on below
                self.section = label
        elif line.text.lower().startswith("leader:"):
            found[0].change_entry(leadership=True)
        return found

    def _whole_line(self, line: BareLine) -> Finding | None:
        """What the line is, if by its shape or its section it names no figure."""
        text = line.text
        if not re.search(r'[^\W_]|"', text):
            return Finding(line, "heading", "A dividing line")
        if labels.DATE.match(text):
            return Finding(line, "note", "A date")
        if labels.COMMENT.match(text) or line.raw.startswith("```"):
            return Finding(line, "note")
        if amount := labels.amount_of(text):
            return Finding(line, amount[0], points=amount[1])
        if POSTED.match(text) or (self.has_dials and ": " in text):  # or a special power
            return Finding(line, "note", "A part of a dial")
        among_maps = self.section == "other" and labels.ENDS_IN_A_COST.search(text)
        if among_maps or labels.AFTERTHOUGHT.match(text):  # either may well name a figure
            return Finding(line, "remark")
        if self.section in _PASSED_OVER:
            return Finding(line, "note", _PASSED_OVER[self.section])
        return Finding(line, "theme") if labels.MAP_BONUS.match(text) else None

    def _unlabelled(self, line: BareLine) -> list[Finding]:
        if named := labels.NAME_AND_FIGURES.fullmatch(line.text):
            opening, rest = named.groups()
            found = self._pieces(line, rest, self.section, is_listing=False)
            if sum(each.joint not in ADDED for each in found) > 1:
                is_title = names.is_title(opening)
                return [Finding(line, "title" if is_title else "remark", opening), *found]
        text = labels.LEAD_IN.sub("", line.text)
        is_listing = self.is_one_line or self.section == "sideline"
        return self._pieces(line, text, self.section, is_listing)

    def _pieces(
        self, line: BareLine, text: str, section: Section, is_listing: bool
    ) -> list[Finding]:
        found: list[Finding] = []
        for piece in read_line(text, self.habits, is_listing):
            found.append(self._finding(line, piece, section, found[-1] if found else None))
        figures = those(found, "figure", "sideline")
        # A line of talk gives no cards for its odd words, unless it is all the list that there is.
        is_talk = len(found) > 1 and those(found, "remark", "theme")
        has_costs = sum(each.priced for each in figures) > 1 or (figures and found[0].priced)
        if is_talk and not (has_costs or self.is_one_line or line.tag):
            return [Finding(line, "remark")]
        if len(figures) > 1 and (total := labels.CLOSING_TOTAL.search(text[-60:])):
            found = self._pieces(line, text.removesuffix(total[0]), section, is_listing)
            found.append(Finding(line, "total", points=int(total["points"])))
        return found

    def _finding(
        self, line: BareLine, piece: Piece, section: Section, before: Finding | None
    ) -> Finding:
        """Decide what a piece is. `before` is what stands before it on the same line."""
        if labels.SIDELINED.search(piece.text):
            piece = read_line(labels.SIDELINED.sub("", piece.text), self.habits)[0]
            section = "sideline"
        fields = asdict(piece, recurse=False)
        found = Finding(line, "sideline" if section == "sideline" else "figure", **fields)
        found.marked |= section == "kinds" and piece.priced  # it is said to be a bystander, say
        is_tagged = line.tag in ("figure", "sideline") and not before
        equipment = looks_like_equipment(found) and not is_tagged
        # An owned name below a "Feats" heading is a figure, but one after "Feats:" is not.
        is_owned = piece.sure and self.section == section
        if section == "feats" and (line.tag or not (found.entry.rank or is_owned)):
            found.become("feat")
        elif found.name and (is_tagged or piece.sure):
            pass
        elif labels.THEME.search(piece.text if found.is_bare else found.name):
            says_more = names.is_sentence(found.name) or re.search("[:,] [A-Z]", found.name)
            found.become("remark" if says_more else "theme")
        elif piece.joint in ADDED or (before and (equipment or _is_further_feat(found, before))):
            if equipment or not _is_added_figure(found, before):
                found.become("feat", attached=True)
        elif labels.NO_COST.search(piece.text) and not piece.priced:
            found.become("note", _NO_CARD)
        elif not found.name:
            found.become("unread", "No name found. Write a name and a cost, such as Thug 6")
        elif _is_remark(found, before):
            found.become("remark")
        elif equipment:
            found.become("feat")
        if found.kind == "feat" and section == "sideline" and not found.attached:
            found.become("note", "Equipment on the sideline: no card")
        return found


def looks_like_equipment(found: Finding) -> bool:
    """Whether its name or a mark says so, whatever stands around it."""
    cheap = found.priced and found.cost <= SURE_EQUIPMENT and not found.marked
    return names.is_equipment(found.name, cheap) or bool(labels.FEAT_MARK.search(found.text))


def _is_further_feat(found: Finding, before: Finding) -> bool:
    """True of the Loner in "Gamora 70 w/ Protected 8, Loner 5"."""
    cheap = found.priced and found.cost <= SURE_EQUIPMENT
    return before.attached and cheap and not found.marked


def _is_added_figure(found: Finding, before: Finding | None) -> bool:
    """A plus may join two figures, as in "Hawkeye 45 + Robin 35"."""
    if not found.name:
        return False
    if found.entry.rank or (found.cost and names.PERSON.search(found.name)):
        return True
    if before is None or found.joint == "with":
        return False
    is_third = before.is_figure and before.joint == "plus"
    dearest_feat = SURE_EQUIPMENT if is_third or found.line.tag == "figure" else LIKELY_EQUIPMENT
    return found.cost > dearest_feat


def _is_remark(found: Finding, before: Finding | None) -> bool:
    if found.priced and found.marked:
        return False
    falls_into_lower_case = before and found.name.islower() and not found.line.text.islower()
    return falls_into_lower_case or names.is_sentence(found.name)
