"""A list's lines, without their markup, bullets and numbering."""

import re

from heroclix_solo.engine.records import evolve, record
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.lists.labels import DATE, amount_of
from heroclix_solo.files.lists.reading import LONGEST_LINE
from heroclix_solo.files.text_file import composed

# The player's own word on what a line is.
TAG = re.compile(r"(?i)\s*\[(figure|equipment|sideline|remark)\]\s*$")
_MARKUP = re.compile(
    r"(?i)\*\*|__|`|\[/?(?:b|i|list|quote|code|center)\]"
    r"|\[u\](?=[^\[]*+(?:\[(?!u\])[^\[]*+){0,9}?\[/u\])|\[/u\]"  # a lone [U] is a rank
    r"|^:[a-z_]{2,30}: "
    r"|\[/?(?:url|color|size|font)(?:=[^\]\[]*+)?\]|</?(?:b|i|u|p|ul|ol|li|br|em|strong) ?/?>"
)
_LEADER = re.compile(r"(?<=[^\W_]) ?_{3,}+ ?(?=\d)")  # Thor_____150
_LINK = re.compile(r"\[([^\[\]]*+)\]\(https?:[^()\s]*+\)")
_REMARK = re.compile(r"\s(?://|<--?|# (?!\d)|https?://).*")
_FRAME = re.compile(r"#{1,6} (?!\d{3}\b)|#(?=[^\W\d]{4})|[-=~*]{2,}+(?=.*[-=~*]{2}$)")
_BOLD = re.compile(r"(?i)\*\*[^*]+\*\*|\[b\][^\[]+\[/b\]")
_BULLET = re.compile(
    r"(?:(?:[•◦▪▫●○■□‣⁃·►▶➤→✓✔☐★>|]|[-–—*](?![-–—*])|\[[ *x]\]|o(?=\t))\s*+)++"
    r"|(?:\d{1,5}|[a-z](?=\)))(?:\.?\)\s*+|\.(?:\s++|(?=[A-Z])))(?=\S)"
)
_LAST_NUMBER = re.compile(r"(?<![\w#])(\d{1,4})(?: ?p\w+)?\W*(?=\+|$)")
_SECOND_NUMBER = re.compile(
    r"(?<=\s)(?<!Mk )(\d{1,4})(?: ?p\w+)?(\s?[\s(\[=>-]{1,3}(\d{1,5})[)\]]?)$"
)
_COLUMNS = re.compile(r"(?<=[^\s,:–-]) {3,}(?=[A-Z])")
_WRAPPED = re.compile(r"(?i)\(((?:\+|w/|with |[^()]*(?::|theme)).*)\)")
_SERIAL = re.compile(r"[#(]?([1-9]\d{0,4})[\s:,)-]++(?![xX×] |[pP](?:oin)?ts?\b)(?=.)")


@record
class BareLine:
    """One line that is not blank."""

    number: int
    raw: str
    text: str
    indent: int
    bullet: bool
    heading: bool  # set off by markup
    gap: bool  # a blank line comes before it
    tag: str

    def is_under(self, other: "BareLine") -> bool:
        return self.indent > other.indent + 1 or (self.bullet and not other.bullet)


def bare_lines(text: str, source: str) -> list[BareLine]:
    found: list[BareLine] = []
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw) > LONGEST_LINE:
            cure = "Put each figure on a line of its own."
            raise BadFile(source, f"is over {LONGEST_LINE:,} characters long. {cure}", number)
        if raw.strip():
            found.append(_bare(number, raw, bool(found) and found[-1].number < number - 1))
    if sum(line.gap for line in found) > max(1, 0.7 * (len(found) - 1)):  # double spacing
        found = [evolve(line, gap=False) for line in found]
    return _with_collectors_numbers(_without_running_totals(_without_openers(found)))


def _bare(number: int, raw: str, gap: bool) -> BareLine:
    tag = TAG.search(raw[-40:])
    text = raw.removesuffix(tag[0]) if tag else raw
    if not re.search(r'\b\d{1,3}\b|"', text):  # names in columns
        text = _COLUMNS.sub(", ", text)
    # Nothing between quotation marks is decoration.
    parts = re.sub(r"[^\S\t]+", " ", text).strip().split('"')
    parts[::2] = map(_undecorated, parts[::2])
    parts[-1] = _REMARK.sub("", parts[-1])
    text = '"'.join(parts).strip()
    if framed := _FRAME.match(text):
        text = text.strip("#-=~* ")
    bullet = False
    for _ in range(2):  # "- 1. Thor"
        if opening := _BULLET.match(text):
            text, bullet = text[opening.end() :], True
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1]
    heading = bool(framed or _BOLD.fullmatch(raw.strip()))
    indent = len(raw[: len(raw) - len(raw.lstrip())].expandtabs(4))
    word = tag[1].lower() if tag else ""
    return BareLine(number, raw.strip(), text.strip(), indent, bullet, heading, gap, word)


def _undecorated(text: str) -> str:
    return _MARKUP.sub("", _LEADER.sub(" - ", _LINK.sub(r"\1", composed(text))))


def _without_running_totals(lines: list[BareLine]) -> list[BareLine]:
    """A second number that adds the first to the costs just above is no cost: "Wasp 40 190"."""
    kept: list[BareLine] = []
    total, starts, running = 0, {0}, False  # `starts` has the total wherever a sum may begin
    for line in lines:
        pair = _SECOND_NUMBER.search(line.text[-40:])
        text = line.text.removesuffix(pair[2]) if pair else line.text
        # In "Agent 13 55", the sum would be a coincidence.
        likely = pair is not None and (running or int(pair[1]) >= 20 or "+" in text)
        summed = pair is not None and likely and total + _costs(text) - int(pair[3]) in starts
        kept.append(evolve(line, text=text) if summed else line)
        total, running = total + _costs(kept[-1].text), running or summed
        has_cost = re.search(r"\d", text) and not (amount_of(text) or DATE.match(text))
        if summed or not has_cost or len(kept) == 1:
            starts.add(total)
    return kept


def _costs(text: str) -> int:
    return sum(map(int, _LAST_NUMBER.findall(text[-100:])))


def _with_collectors_numbers(lines: list[BareLine]) -> list[BareLine]:
    """Below "070 Wolverine" or "Wolverine 070 61", the 106 in the same place is no cost."""
    for place, more in ((r"^", r" (?!p(?:oin)?ts?\b)[^\W\d]"), (r"(?<=[a-z] )", r"[ :–-]+\d\d")):
        if sum(bool(re.search(rf"{place}0\d\d{more}", line.text)) for line in lines) > 1:
            high = re.compile(rf"{place}(?=[12]\d\d{more})(?!.*\b0\d\d)")
            return [evolve(line, text=high.sub("#", line.text, 1)) for line in lines]
    return lines


def _without_openers(lines: list[BareLine]) -> list[BareLine]:
    """Small numbers count copies and a plus is a feat's, unless they serve the list as bullets."""
    serials = {at: m for at, line in enumerate(lines) if (m := _SERIAL.match(line.text))}
    pluses = {at: m for at, line in enumerate(lines) if (m := re.match(r"\+ (?=\D)", line.text))}
    if len(serials) < 2 or any(int(m[1]) != n for n, m in enumerate(serials.values(), 1)):
        serials = {}
    first = min(pluses, default=0)
    if 2 * len(pluses) < max(4, len(lines)) or (first and re.search(r"\d", lines[first - 1].text)):
        pluses = {}
    for at, opener in (serials | pluses).items():
        lines[at] = evolve(lines[at], text=lines[at].text[opener.end() :], bullet=True)
    return lines
