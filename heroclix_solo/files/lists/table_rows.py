"""Reading a team list that is laid out as a table."""

import re

from heroclix_solo.engine.notation.habits import Owned
from heroclix_solo.engine.notation.names import is_equipment
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.errors import BadContent
from heroclix_solo.files.lists.findings import Finding, FindingKind, extras_in, those
from heroclix_solo.files.lists.labels import label_of
from heroclix_solo.files.lists.lines import BareLine
from heroclix_solo.files.lists.reader import complete, reading_of
from heroclix_solo.files.lists.reading import MOST_LINES, ListReading, points_of
from heroclix_solo.files.tables.columns import guess_mapping
from heroclix_solo.files.tables.rows import read_entries
from heroclix_solo.files.tables.table import ABOVE, TOTAL, FigureTable
from heroclix_solo.files.tables.values import costs_in, is_number

_NOT_THE_SUM = re.compile("(?i)build|remaining|left|unspent|average")


def read_rows(table: FigureTable, owned: Owned) -> ListReading:
    if len(table.rows) > MOST_LINES:
        cure = "Import it as a collection, and pick a force from that."
        raise BadContent(f"has over {MOST_LINES:,} rows. {cure}")
    mapping = guess_mapping(table)
    imported = read_entries(table, mapping)
    findings: list[Finding] = []
    in_sideline = False
    for outcome in imported.outcomes:
        row, entries = outcome.row, outcome.entries
        line = BareLine(row.number, row.text, row.text)
        label, rest = label_of(row.text)
        is_sidelined = in_sideline or outcome.use == "sideline"
        is_feat = outcome.use == "feat" or (entries and is_equipment(entries[0].name))
        if not findings and outcome.why == ABOVE and sum(map(bool, row.cells)) == 1:
            title = rest if label == "title" else row.text.strip("#* ")
            findings.append(Finding(line, "title", title))
        elif label in ("main", "sideline") and not rest:
            in_sideline = label == "sideline"
            findings.append(Finding(line, "heading"))
        elif entries and (is_sidelined or not is_feat):
            kind: FindingKind = "sideline" if is_sidelined else "figure"
            findings += (Finding(line, kind, entry=entry) for entry in entries)
        elif is_feat:
            points = outcome.feat_points + points_of(entries[:1])
            findings.append(Finding(line, "feat", points=points))
        else:
            found = Finding(line, "unread" if outcome.unread else "note", outcome.why)
            if outcome.why == TOTAL and not _NOT_THE_SUM.search(row.text):
                _take_as_total(found, [row.cells[at] for at in mapping.columns("points")], findings)
            findings.append(found)
    complete(findings, owned)
    reading = reading_of(findings)
    # The table's own warning of missing costs is out of date if the collection has given them.
    warnings = (w for w in imported.warnings if reading.total is None or "No cost" not in w)
    return evolve(reading, warnings=(*reading.warnings, *warnings))


def _take_as_total(found: Finding, cells: list[str], above: list[Finding]) -> None:
    """A spreadsheet's sum of the column counts each row once, and so says nothing of copies."""
    column_sum = extras_in(above) + sum(each.cost for each in those(above, "figure"))
    for cell in filter(is_number, cells):
        if costs_in(cell)[0] != column_sum:
            found.kind, found.points = "total", costs_in(cell)[0]
