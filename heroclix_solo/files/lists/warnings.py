"""Warning of whatever may have been misread.

The reader does not try to understand prose. Instead it accounts for every word: each is part of a
plain name, or a mark that it knows, or small talk that could be no figure. Any other gets a
warning. So do the few guesses that it makes about numbers and equipment.
"""

import re
from collections import Counter
from textwrap import shorten

from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.names import DEAREST_EQUIPMENT, LIKELY_EQUIPMENT, SURE_EQUIPMENT
from heroclix_solo.files.lists.findings import Finding, most, those
from heroclix_solo.files.lists.first_look import looks_like_equipment
from heroclix_solo.files.lists.labels import ANOTHER_FORCE, SMALL_TALK

_WORD = re.compile(r"\b[^\W\d_]{2,}\b")
_CHEAPEST_SURE_FIGURE = 35  # points, after a plus or under another figure
_FAR_COSTLIER = 5  # times


def add_warnings(findings: list[Finding], adds_up: bool, team: bool) -> None:
    """If the list `adds_up` to its stated total, no figure or points can have gone astray.

    In a collection, which is no `team`, cheap figures and missing costs are usual.
    """
    checker = _Checker(those(findings, "figure"), adds_up)
    above = None  # the last figure so far
    for each in findings:
        if each.complaint:
            each.warning = each.complaint
        # A tag is the player's own word, and a right total shows that the title is no figure.
        elif each.line.tag or (adds_up and each.kind == "title"):
            each.warning = ""
        elif above and ANOTHER_FORCE.match(each.line.text):
            each.warning = "Another force seems to begin here. Give each a list of its own."
        elif not each.warning:
            each.warning = checker.doubt_of(each, above or each, team)
        if each.kind == "figure":
            above = each
            if team and checker.any_cost and not (each.entry.costs or each.warning):
                each.warning = f"No cost is given for {each.name}. It scores nothing."


class _Checker:
    """It holds each finding against the list's figures, whose habits are the writer's."""

    def __init__(self, figures: list[Finding], adds_up: bool) -> None:
        self.adds_up = adds_up
        self.dearest = max((each.cost for each in figures), default=0)
        self.any_cost = self.dearest > 0
        self.times_named = Counter(each.name for each in figures)
        self.figures_on_line = Counter(each.line.number for each in figures)
        self.words_of_names = set(_WORD.findall(" ".join(self.times_named).lower()))
        self.writes_in_lower_case = most(names.small_words(each.name) for each in figures)
        self.is_numbered = most(map(_opens_with_its_number, figures))

    def doubt_of(self, found: Finding, above: Finding, team: bool) -> str:
        """The warning for a finding, or an empty string. `above` is the figure before it."""
        name = found.name
        is_figure = found.kind == "figure"
        if is_figure and not found.sure and not self._has_plain_name(found):
            cure = "If that is right, put the name in quotation marks."
            return f"It was taken for a figure called “{name}”. {cure}"
        if is_figure and found.set_place == "unclear":
            return f"“{name}” was taken for the figure, not its set. Put the set in brackets."
        if team and is_figure and found.may_be_equipment and self._is_slight(found, above):
            return f"“{name}” gets a card. If it is equipment, write w/ before it."
        if found.kind == "feat" and self._may_be_a_figure(found):
            cure = "If it is a figure, end the line with [figure]."
            return f"“{name}” was taken for a feat, and gets no card. {cure}"
        # A total that adds up cannot tell the cost from the name in "Agent 47 (47)".
        if self.adds_up and found.entry.points not in found.spare:
            return ""
        return (self._doubt_of_figure(found) if is_figure else "") or self._doubt_of_words(found)

    def _doubt_of_figure(self, found: Finding) -> str:
        text = found.line.text
        if found.spare:
            cure = "Write the cost alone, and copies as x2."
            return f"It has a number too many, {found.spare[0]}. {cure}"
        if _opens_with_its_number(found) and not self.is_numbered:
            cure = "If that is its cost, put the name in quotation marks."
            return f"{found.entry.number} was taken for its number in its set. {cure}"
        is_only_line = len(self.figures_on_line) == 1
        if found.joint == "space" and not is_only_line and not re.search(r"\d ?p", found.text):
            return f"“{found.name}” was taken for a second figure. Give each a line of its own."
        is_prose = text.endswith((".", "!")) or names.small_words(text) > 2
        if is_prose and found.is_bare and self.figures_on_line[found.line.number] > 1:
            return "It reads as a sentence. Check it, or put each figure on a line of its own."
        return ""

    def _doubt_of_words(self, found: Finding) -> str:
        """Warn of dropped words, unless they are small talk or name figures that have cards."""
        dropped = " ".join(token.value for token in found.dropped)
        if found.kind in ("remark", "build", "total"):
            dropped = found.text or found.line.text
        elif found.kind == "heading" and not self.any_cost:  # it could as well be a figure
            dropped = found.text
        elif found.kind not in ("figure", "feat"):
            return ""
        words = set(_WORD.findall(SMALL_TALK.sub("", dropped).lower()))
        if words <= self.words_of_names and not (found.kind == "remark" and found.priced):
            return ""
        cure = "If it names a figure, give that a line of its own."
        return f"“{shorten(dropped, 50, placeholder='…')}” was passed over. {cure}"

    def _has_plain_name(self, found: Finding) -> bool:
        # "Iron Man / War Machine 200" is one figure, but with no cost it might be two.
        may_be_two = not found.priced and "/" in found.name
        small_words = names.small_words(found.name)
        stands_out = small_words > (2 if self.writes_in_lower_case else 0)
        return names.is_plain(found.name) and not (may_be_two or stands_out)

    def _is_slight(self, found: Finding, above: Finding) -> bool:
        """Whether a figure is as cheap as equipment, or has no cost and sounds like a thing."""
        if not found.cost:
            return names.is_equipment(found.name, cheap=True)
        if found.joint == "plus" or found.line.indent > above.line.indent + 1:
            return found.cost < _CHEAPEST_SURE_FIGURE
        cheap = found.cost <= SURE_EQUIPMENT and found.cost * _FAR_COSTLIER <= self.dearest
        return cheap and self.times_named[found.name] == 1

    def _may_be_a_figure(self, feat: Finding) -> bool:
        if not feat.name or looks_like_equipment(feat) or names.is_equipment(feat.name, cheap=True):
            return False
        # A plus, an indentation or a spelled-out "with" may as well join two figures.
        if not feat.attached or re.search("(?i)w/|equipped", feat.line.text):
            return feat.cost > DEAREST_EQUIPMENT
        if not feat.cost:
            return feat.joint != "plus" or not self.any_cost
        return feat.cost > (LIKELY_EQUIPMENT if feat.line.text.startswith("+") else SURE_EQUIPMENT)


def _opens_with_its_number(found: Finding) -> bool:
    """True of "112 Thor 150", where the 112 could be a cost, as 012 and #112 could not."""
    opening = found.text.partition(" ")[0]
    return opening == found.entry.number and opening[0] != "0"
