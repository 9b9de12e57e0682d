"""The log for spreadsheets and scripts. Both formats hold the routine lines too."""

import csv
import io
import json
from collections.abc import Iterator

from heroclix_solo.chronicle.careers import Career
from heroclix_solo.chronicle.exports.report import Report
from heroclix_solo.chronicle.ledger import LEDGER_COLUMNS, ledger
from heroclix_solo.chronicle.story.passages import Passage
from heroclix_solo.engine.cells import inert

COLUMNS = ("round", "battle", "turn", "kind", "team", "text", "detail", "dice", "rp", "balance")


def write_csv(report: Report) -> str:
    out = io.StringIO()
    # Text is quoted, so a spreadsheet that splits at semicolons cannot start a formula.
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for row in _rows(report):
        writer.writerow(inert(cell) if isinstance(cell, str) else cell for cell in row)
    return out.getvalue()


def _rows(report: Report) -> Iterator[tuple[str | int | None, ...]]:
    """Yields one for each line, and one for each RP change, so that the `rp` column adds up."""
    postings = {posting.at: posting for posting in ledger(report.story.timeline, report.team)}
    headline = ""
    for line in report.lines:
        if line.role == "battle":
            headline = line.text
        where = (line.round, headline if line.battle else "", line.turn or None)
        kind = "undone" if line.role == "undone" else line.kind
        if kind != "points_changed":
            dice = " ".join(map(str, line.dice))
            yield (*where, kind, _team(report, line), line.text, line.detail, dice, None, None)
        for at in range(line.at, line.at + line.length):
            if paid := postings.get(at):
                words = ("points_changed", paid.name, paid.what, "", "")
                yield *where, *words, paid.amount, paid.balance


def _team(report: Report, line: Passage) -> str | None:
    return report.names.in_round(line.round).team(line.team) if line.team else None


def write_json(report: Report) -> str:
    standings = report.standings
    keys = [header.lower().replace(" ", "_") for header in standings.headers]
    document = {
        "title": report.title,
        "summary": report.subtitle,
        "standings": [dict(zip(keys, row, strict=True)) for row in standings.rows],
        "events": [_line(report, line) for line in report.lines],
        "ledger": [
            dict(zip(map(str.lower, LEDGER_COLUMNS), posting.cells, strict=True))
            for posting in report.postings
        ],
        "careers": list(map(_career, report.careers)),
        "strength": [
            {"round": at.round, "teams": {t.name: t.points for t in at.campaign.teams.values()}}
            for at in report.snapshots
        ],
        "credits": report.credits,
    }
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _line(report: Report, line: Passage) -> dict[str, object]:
    return {
        "round": line.round,
        "battle": line.battle or None,
        "turn": line.turn or None,
        "kind": line.kind,
        "team": _team(report, line),
        "text": line.text,
        "detail": line.detail,
        "says": line.says,
        "dice": line.dice,
        "routine": line.routine,
        "undone": line.role == "undone",
    }


def _career(career: Career) -> dict[str, object]:
    return {
        "name": career.figure.label,
        "rank": career.figure.rank,
        "points": career.figure.points,
        "teams": career.teams,
        **career.counts,
        "struck": career.struck,
        "best": career.best,
        "fallen": career.fallen,
        "fate": career.standing,
    }
