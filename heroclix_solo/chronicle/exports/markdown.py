"""The log as Markdown, for a blog or a forum."""

import re

from heroclix_solo.chronicle.exports.report import Report, Table, paragraphs
from heroclix_solo.chronicle.story.passages import Passage

# Older dialects know no backslash before the second group, so those become entities.
_MARKS = re.compile(
    r"(?P<mark>[\\`*_\[\]#]|^[-+]|(?<=www)\.)|[<>|~$]|&(?=#?\w+;)|^=|:(?=//)|(?<=\w)@"
)
_NAMED = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def plain(text: str) -> str:
    """The text, so that it shows as typed."""

    def escaped(found: re.Match[str]) -> str:
        return f"\\{found[0]}" if found["mark"] else _NAMED.get(found[0], f"&#{ord(found[0])};")

    # A line that starts with "1." would be a list.
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _MARKS.sub(escaped, text.strip()))


def write(report: Report) -> str:
    blocks = [f"# {plain(report.title)}", plain(report.subtitle)]
    for before, lines in paragraphs(report.passages()):
        left_a_battle = before and before.battle and not lines[0].battle
        if left_a_battle and lines[0].role in ("line", "undone"):
            blocks.append("### Meanwhile")
        blocks += _blocks(report, lines)
    for table in report.tables():
        blocks += [f"## {table.title}", _table(table)]
    blocks += ["---", f"*{plain(' '.join(report.credits))}*"]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _blocks(report: Report, lines: list[Passage]) -> list[str]:
    first = lines[0]
    if first.role in ("round", "battle"):
        parts = map(plain, first.detail.splitlines())
        detail = (f"*{part}*" for part in parts) if first.kind == "round" else parts
        return [f"{'##' if first.role == 'round' else '###'} {plain(first.text)}", *detail]
    if first.role == "honour":
        return ["\n".join(f"- **{plain(each.text)}**, {plain(each.detail)}" for each in lines)]
    if first.role == "note":
        return [
            "\n>\n".join(f"> {plain(part)}" for part in first.text.splitlines() if part.strip())
        ]
    return [" ".join(_sentence(report, line) for line in lines)]


def _sentence(report: Report, line: Passage) -> str:
    if line.role == "turn":
        return f"**{plain(line.text)}:**"
    reason = report.reason(line)
    text = plain(line.text) + (f" *“{plain(reason)}”*" if reason else "")
    return f"(Undone: {text})" if line.role == "undone" else text


def _table(table: Table) -> str:
    rule = ["--:" if table.is_numeric(at) else "---" for at in range(len(table.headers))]
    cells = ([str(c) if isinstance(c, int) else plain(c) for c in row] for row in table.rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (table.headers, rule, *cells))
