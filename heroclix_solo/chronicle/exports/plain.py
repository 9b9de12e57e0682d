"""The log as plain text, or as Markdown for a blog or a forum. A line is never wrapped."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rich.cells import cell_len

from heroclix_solo.chronicle.exports.report import Report, ReportTable

# This finds what Markdown would take for formatting, a link or HTML. A "mark" gets a backslash.
# Older dialects know no backslash before the rest, so those become entities.
_MARKS = re.compile(
    r"(?P<mark>[\\`*_\[\]#]|^[-+]|(?<=www)\.)|[<>|~$]|&(?=#?\w+;)|^=|:(?=//)|(?<=\w)@"
)
_NAMED = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_LISTED = ("minor", "honour", "turn", "line", "undone")  # These follow each other with no gap.


def markdown_escaped(text: str) -> str:
    """Escapes the text, so that Markdown shows it as it was typed."""

    def escaped(found: re.Match[str]) -> str:
        return f"\\{found[0]}" if found["mark"] else _NAMED.get(found[0], f"&#{ord(found[0])};")

    # A line that starts with "1." would be a list.
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _MARKS.sub(escaped, text.strip()))


class Dialect(NamedTuple):
    """All that sets plain text and Markdown apart."""

    escape: Callable[[str], str]
    # For each role, this has the form of a passage's text and that of each line of its detail.
    forms: dict[str, tuple[str, str]]
    has_bars: bool  # Its tables have bars between their columns.

    def write(self, report: Report) -> str:
        text = self._block("title", report.title, report.subtitle, report.own_line)
        in_a_list = False
        for line in report.passages():
            role = "minor" if line.minor else line.role
            listed = role in _LISTED
            text += "\n" if in_a_list and listed else "\n\n"
            if listed and line.parent and line.parent.role == "turn":
                text += "  "
            text += self._block(role, *report.words(line), line.says if line.own_line else "")
            in_a_list = listed
        for sheet in report.sheets():
            text += f"\n\n{self._block('round', sheet.title)}\n\n" + "\n".join(self._table(sheet))
        if facts := report.situation:
            text += f"\n\n{self._block('round', 'Where things stand')}\n"
            text += "".join(f"\n{self._block('line', fact)}" for fact in facts)
        return f"{text}\n\n{self._block('credits', '', ' '.join(report.credits))}\n"

    def _block(self, role: str, text: str, detail: str = "", own_line: str = "") -> str:
        """The player's own line stands between a battle's headline and its account."""
        text_form, detail_form = self.forms.get(role, self.forms["line"])
        rule = ("=" if role == "title" else "-") * cell_len(text)
        parts = [(self.forms["note"][1], own_line), (detail_form, detail)]
        details = (
            form.format(self.escape(row))
            for form, words in parts
            for row in words.splitlines()
            if row.strip()
        )
        return (text_form.format(self.escape(text), rule=rule) + "".join(details)).strip("\n")

    def _table(self, sheet: ReportTable) -> Iterator[str]:
        rows = [[self.escape(str(cell)) for cell in row] for row in (sheet.headers, *sheet.rows)]
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        numeric = [sheet.is_numeric(at) for at in range(len(widths))]
        if self.has_bars:
            rows.insert(1, ["--:" if is_number else "---" for is_number in numeric])
        for row in rows:
            cells = [
                cell.rjust(width) if is_number else cell + " " * (width - cell_len(cell))
                for cell, width, is_number in zip(row, widths, numeric, strict=True)
            ]
            yield f"| {' | '.join(cells)} |" if self.has_bars else "  ".join(cells).rstrip()


_TEXT = {
    "title": ("{}\n{rule}", "\n{}"),
    "round": ("{}\n{rule}", "\n{}"),
    "minor": ("- {}.", " {}"),
    "battle": ("* {}", "\n{}"),
    "group": ("{}", ""),
    "honour": ("* {}", " – {}"),
    "turn": ("{}", ": {}"),
    "line": ("{}", " “{}”"),
    "note": ("", "\n> {}"),
    "credits": ("", "{}"),
}
_MARKDOWN = {
    "title": ("# {}", "\n\n{}"),
    "round": ("## {}", "\n\n{}"),
    "minor": ("- {}.", " {}"),
    "battle": ("### {}", "\n\n{}"),
    "group": ("{}", ""),
    "honour": ("- **{}**", " – {}"),
    "turn": ("- **{}**", ": {}"),
    "line": ("- {}", " *“{}”*"),
    "note": ("", "\n\n> {}"),
    "credits": ("---", "\n\n*{}*"),
}
TEXT = Dialect(str, _TEXT, has_bars=False)
MARKDOWN = Dialect(markdown_escaped, _MARKDOWN, has_bars=True)
