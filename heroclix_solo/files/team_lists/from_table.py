"""A table of figures, read as a team list."""

import re

from heroclix_solo.engine.notation.names import is_equipment
from heroclix_solo.engine.text import LONGEST_NAME
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.list_text.labels import label_of
from heroclix_solo.files.list_text.reading import MOST_LINES, Line, ListReading, describe, points_of
from heroclix_solo.files.tables import Outcome, Table, guess_mapping, read_entries
from heroclix_solo.files.tables.table import ABOVE, TOTAL
from heroclix_solo.files.tables.values import costs_in, is_number

_NO_SUM = re.compile("(?i)build|remaining|left|unspent|average")


def read_table(table: Table) -> ListReading:
    if len(table.rows) > MOST_LINES:
        cure = "Import it as a collection, and pick a force from that."
        raise BadFile(table.source, f"has over {MOST_LINES:,} rows. {cure}")
    mapping = guess_mapping(table)
    found = read_entries(table, mapping)
    lines: list[Line] = []
    title, stated, extras, sidelined = "", None, 0, False
    for outcome in found.outcomes:
        number, text, entries = outcome.number, outcome.text, outcome.entries
        label, said = label_of(text), "; ".join(map(describe, entries))
        if not lines and outcome.why == ABOVE and sum(map(bool, outcome.row.cells)) == 1:
            title = label[1] if label and label[0] == "title" else text.strip("#* ")
            lines.append(Line(number, text, "title", "The title"))
        elif label and label[0] in ("main", "sideline") and not label[1]:
            sidelined = label[0] == "sideline"
            lines.append(Line(number, text, "heading", "A heading"))
        elif outcome.use == "feat":
            extras += outcome.feat_points
            lines.append(Line(number, text, "feat", outcome.why, counted=True))
        elif entries and (sidelined or outcome.use == "sideline"):
            lines.append(Line(number, text, "sideline", f"Sideline: {said}", entries))
        elif entries and is_equipment(entries[0].name):
            extras += (entries[0].points or 0) * entries[0].copies
            lines.append(Line(number, text, "feat", "A feat or equipment: no card", counted=True))
        elif entries:
            lines.append(Line(number, text, "figure", said, entries, counted=True))
        elif outcome.why == TOTAL:
            if not _NO_SUM.search(text):
                stated = _stated(outcome, mapping.columns("points"))
            lines.append(Line(number, text, "total", outcome.why))
        elif outcome.unread:
            lines.append(Line(number, text, "unread", outcome.why, warning=outcome.why))
        else:
            lines.append(Line(number, text, "note", outcome.why))
    figures = tuple(e for line in lines if line.kind == "figure" for e in line.entries)
    sideline = tuple(e for line in lines if line.kind == "sideline" for e in line.entries)
    warnings = [*(f"{o.row.place}: {o.why}" for o in found.unread[:20]), *found.warnings]
    total = extras + points_of(figures)
    # A spreadsheet's sum of the column counts each row once.
    if stated not in (None, total, extras + sum(entry.points or 0 for entry in figures)):
        warnings.append(f"The list says {stated} points, but its figures come to {total}.")
    return ListReading(
        title[:LONGEST_NAME] or None,
        figures,
        sideline,
        extras,
        tuple(warnings),
        tuple(lines),
        stated,
    )


def _stated(outcome: Outcome, columns: list[int]) -> int | None:
    cells = (outcome.row.cells[at] for at in columns if at < len(outcome.row.cells))
    return next((costs_in(cell)[0] for cell in cells if is_number(cell)), None)
