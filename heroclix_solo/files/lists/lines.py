"""A list's lines, without their markup, bullets, numbering and running totals.

A pattern that belongs at the end of a line is tried only on the last few characters, as in
`text[-40:]`, which keeps a very long line quick to read.
"""

import re

from heroclix_solo.engine.notation.names import SURE_COST
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.files.errors import BadContent
from heroclix_solo.files.lists.labels import DATE, amount_of
from heroclix_solo.files.text_file import composed

LONGEST_LINE = 5_000

# With a tag, the player says what a line is.
TAG = re.compile(r"(?i)\s*\[(figure|equipment|sideline|remark)\]\s*$")
# The emphasis, quotes and links of Markdown, BBCode and HTML, and an opening :emoji:.
_MARKUP = re.compile(
    r"(?i)\*\*|__|`|\[/?(?:b|i|list|quote|code|center)\]"
    r"|\[u\](?=[^\[]*+(?:\[(?!u\])[^\[]*+){0,9}?\[/u\])|\[/u\]"  # a lone [U] is a rank
    r"|^:[a-z_]{2,30}: "
    r"|\[/?(?:url|color|size|font)(?:=[^\]\[]*+)?\]|</?(?:b|i|u|p|ul|ol|li|br|em|strong) ?/?>"
)
_RULE_TO_COST = re.compile(r"(?<=[^\W_]) ?_{3,}+ ?(?=\d)")  # Thor_____150
_LINK = re.compile(r"\[([^\[\]]*+)\]\(https?:[^()\s]*+\)")
# The start of a comment or a link that closes a line.
_REMARK = re.compile(r"\s(?://|<--?|# (?!\d)|https?://).*")
# "# Title" and "=== Title ==="
_FRAME = re.compile(r"#{1,6} (?!\d{3}\b)|#(?=[^\W\d]{4})|[-=~*]{2,}+(?=.*[-=~*]{2}$)")
_BOLD = re.compile(r"(?i)\*\*[^*]+\*\*|\[b\][^\[]+\[/b\]")
# Bullets, check boxes, and numbering such as "1." or "a)". There may be two, as in "- 1. Thor".
_BULLET = re.compile(
    r"^(?:(?:(?:[•◦▪▫●○■□‣⁃·►▶➤→✓✔☐★>|]|[-–—*](?![-–—*])|\[[ *x]\]|o(?=\t))\s*+)++"
    r"|(?:\d{1,5}|[a-z](?=\)))(?:\.?\)\s*+|\.(?:\s++|(?=[A-Z])))(?=\S)){1,2}"
)
# A number that ends the line or stands before a plus.
_LAST_NUMBER = re.compile(r"(?<![\w#])(\d{1,4})(?: ?p\w+)?\W*(?=\+|$)")
# Two numbers that end a line: "40 190", "40 pts (190)".
_SECOND_NUMBER = re.compile(
    r"(?<=\s)(?<!Mk )(?P<cost>\d{1,4})(?: ?p\w+)?"
    r"(?P<ending>\s?[\s(\[=>-]{1,3}(?P<sum>\d{1,5})[)\]]?)$"
)
_COLUMNS = re.compile(r"(?<=[^\s,:–-]) {3,}(?=[A-Z])")
# A feat, a label or a theme in brackets: "(+ Protected 8)", "(Avengers theme)".
_WRAPPED = re.compile(r"(?i)\(((?:\+|w/|with |[^()]*(?::|theme)).*)\)")
# A number that opens a line, and is no count or cost.
_SERIAL = re.compile(r"[#(]?([1-9]\d{0,4})[\s:,)-]++(?![xX×] |[pP](?:oin)?ts?\b)(?=.)")
# A collector's number stands before the name, or between the name and the cost.
_NUMBER_IN_SET = r"(?:^(?={0} (?!p(?:oin)?ts?\b)[^\W\d])|(?<=[a-z] )(?={0}[ :–-]+\d\d))"
_LOW_NUMBER = re.compile(_NUMBER_IN_SET.format(r"0\d\d"))
_HIGH_NUMBER = re.compile(_NUMBER_IN_SET.format(r"[12]\d\d") + r"(?!.*\b0\d\d)")


@record
class BareLine:
    """One line that is not blank."""

    number: int
    raw: str  # as it was written
    text: str  # without its decoration
    indent: int = 0
    bullet: bool = False
    heading: bool = False  # it is set off by markup
    after_gap: bool = False  # a blank line comes before it
    tag: str = ""

    @property
    def margin(self) -> tuple[int, bool]:
        return self.indent, self.bullet

    def is_under(self, other: "BareLine") -> bool:
        """One space more is taken for a slip, and not for an indentation."""
        return self.indent > other.indent + 1 or (self.bullet and not other.bullet)


def bare_lines(text: str) -> list[BareLine]:
    found: list[BareLine] = []
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw) > LONGEST_LINE:
            cure = "Put each figure on a line of its own."
            raise BadContent(f"is over {LONGEST_LINE:,} characters long. {cure}", number)
        if raw.strip():
            after_gap = bool(found) and found[-1].number < number - 1
            found.append(_bare(number, raw, after_gap))
    # In a list that is double spaced, a blank line divides nothing.
    if sum(line.after_gap for line in found) > max(1, 0.7 * (len(found) - 1)):
        found = [evolve(line, after_gap=False) for line in found]
    return _with_number_signs(_without_running_totals(_without_numbering(found)))


def _bare(number: int, raw: str, after_gap: bool) -> BareLine:
    tag = TAG.search(raw[-40:])
    text = raw.removesuffix(tag[0]) if tag else raw
    if not re.search(r'\b\d{1,3}\b|"', text):  # with no costs, wide spaces part two names
        text = _COLUMNS.sub(", ", text)
    # Nothing between quotation marks is decoration, so only every other part is stripped of it.
    parts = re.sub(r"[^\S\t]+", " ", text).strip().split('"')
    parts[::2] = map(_undecorated, parts[::2])
    parts[-1] = _REMARK.sub("", parts[-1])
    text = '"'.join(parts).strip()
    if framed := _FRAME.match(text):
        text = text.strip("#-=~* ")
    text, bullets = _BULLET.subn("", text)
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1]
    heading = bool(framed or _BOLD.fullmatch(raw.strip()))
    indent = len(raw[: len(raw) - len(raw.lstrip())].expandtabs(4))
    use = tag[1].lower() if tag else ""
    return BareLine(number, raw.strip(), text.strip(), indent, bullets > 0, heading, after_gap, use)


def _undecorated(text: str) -> str:
    return _MARKUP.sub("", _RULE_TO_COST.sub(" - ", _LINK.sub(r"\1", composed(text))))


def _without_running_totals(lines: list[BareLine]) -> list[BareLine]:
    """A second number that adds the first to the costs just above is no cost: "Wasp 40 190"."""
    total = 0
    beginnings = {0}  # what `total` was at each place where a running total may have begun
    seen_one = False
    for at, line in enumerate(lines):
        has_sum = False
        if pair := _SECOND_NUMBER.search(line.text[-40:]):
            text = line.text.removesuffix(pair["ending"])
            # In "Agent 13 55", the sum would be a coincidence.
            is_likely = seen_one or int(pair["cost"]) >= SURE_COST or "+" in text
            has_sum = is_likely and total + _costs(text) - int(pair["sum"]) in beginnings
            if has_sum:
                lines[at], seen_one = evolve(line, text=text), True
        cost = _costs(lines[at].text)
        total += cost
        may_be_title = at == 0 and cost % 50 == 0
        if has_sum or may_be_title or not cost or amount_of(line.text) or DATE.match(line.text):
            beginnings.add(total)
    return lines


def _costs(text: str) -> int:
    """Roughly what a line costs, with its feats, before it has been properly read."""
    return sum(map(int, _LAST_NUMBER.findall(text[-100:])))


def _with_number_signs(lines: list[BareLine]) -> list[BareLine]:
    """Where other lines have a collector's number such as 070, a 106 in its place gets a #."""
    if sum(bool(_LOW_NUMBER.search(line.text)) for line in lines) < 2:
        return lines
    return [evolve(line, text=_HIGH_NUMBER.sub("#", line.text, 1)) for line in lines]


def _without_numbering(lines: list[BareLine]) -> list[BareLine]:
    """A small number that opens a line counts copies, unless such numbers run 1, 2, 3."""
    numbers = [int(found[1]) for line in lines if (found := _SERIAL.match(line.text))]
    if len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)):
        for at, line in enumerate(lines):
            if found := _SERIAL.match(line.text):
                lines[at] = evolve(line, text=line.text[found.end() :], bullet=True)
    return lines
