"""The log as plain text. A line is never wrapped, so that it can be searched for whole."""

import unicodedata
from collections.abc import Iterator

from heroclix_solo.chronicle.exports.report import Report, Table
from heroclix_solo.chronicle.story.passages import Passage


def write(report: Report) -> str:
    out = [report.title, "=" * _width(report.title), report.subtitle]
    lines = report.passages()
    for before, line in zip([None, *lines], lines, strict=False):
        left_a_battle = before and before.battle and not line.battle
        if before is None or line.role in ("round", "battle", "group") or left_a_battle:
            out.append("")
        indent = "  " * max(0, line.depth - bool(report.battle) - _under_group(line))
        out += (indent + part if part else "" for part in _told(report, line))
    for table in report.tables():
        out += ["", table.title, "-" * len(table.title), *_table(table)]
    return "\n".join([*out, "", *report.credits, ""]).replace("\n\n\n", "\n\n")


def _under_group(line: Passage) -> bool:
    """The full history has a group's lines in place of its heading."""
    return line.parent is not None and line.parent.role == "group"


def _told(report: Report, line: Passage) -> list[str]:
    detail = line.detail.splitlines()
    if line.role == "round":
        return [line.text, "-" * _width(line.text), *detail, ""]
    if line.role == "battle":
        return [f"* {line.text}", *(f"  {part}" for part in detail)]
    if line.role == "honour":
        return [f"* {line.text}, {line.detail}"]
    if line.role == "note":
        return [f"> {part}" for part in line.text.splitlines()]
    reason = "" if line.role == "turn" else report.reason(line)
    text = f"{line.text} “{reason}”" if reason else line.text
    return [f"Undone: {text}" if line.role == "undone" else text]


def _table(table: Table) -> Iterator[str]:
    rows = [table.headers, *(tuple(map(str, row)) for row in table.rows)]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    numeric = [table.is_numeric(column) for column in range(len(widths))]
    for row in rows:
        pads = (" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        cells = zip(row, pads, numeric, strict=True)
        yield "  ".join(pad + cell if right else cell + pad for cell, pad, right in cells).rstrip()


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(each) in "WF" for each in text)
    return len(text) + wide - sum(bool(unicodedata.combining(each)) for each in text)
