"""The report as plain text."""

from collections.abc import Iterator
from math import ceil
from textwrap import fill

from heroclix_solo.engine.text import counted, listing
from heroclix_solo.simulate.report import Report

GROWTH_ROWS = 8  # about this many rounds are shown
BAR_WIDTH = 24
ENDINGS = {
    "showdown": "won at the showdown",
    "last_standing": "won by the last team standing",
    "standings": "won on points",
    "draw": "drawn",
    "unfinished": "not over when stopped",
}


def report_text(report: Report) -> str:
    parts = (_summary, _battles, _growth, _missions, _locations, _temperaments, _problems)
    sections = ["\n".join(part(report)) for part in parts]
    return "\n\n".join(filter(None, sections))


def _per_campaign(report: Report, total: int) -> str:
    return f"{total / report['campaigns']:,.1f}"


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def _table(rows: list[Report]) -> list[str]:
    """Lay out rows whose keys are the headings. The first column goes left, and the rest right."""
    if not rows:
        return []
    lines = [list(rows[0]), *(list(map(str, row.values())) for row in rows)]
    left, *right = (max(map(len, column)) for column in zip(*lines, strict=True))
    return ["  ".join([first.ljust(left), *map(str.rjust, rest, right)]) for first, *rest in lines]


def _summary(report: Report) -> Iterator[str]:
    length, falls, figures = report["length"], report["falls"], report["figures"]
    yield (
        f"{counted(report['campaigns'], 'campaign')} of {report['teams']} teams, "
        f"{counted(report['round_limit'], 'round')} at most, from seed {report['seed']}"
    )
    yield ""
    endings = (f"{n:,} {ENDINGS[how]}" for how, n in report["endings"].items() if n)
    yield f"Endings  {listing(endings)}"
    if length:
        yield (
            f"Length   {length['least']} to {length['most']} rounds: half end by round "
            f"{length['median']:.0f}, nine in ten by {length['nine_in_ten']}"
        )
    yield (
        f"Battles  {_per_campaign(report, report['battles'])} a campaign, "
        f"and {_per_campaign(report, report['passes'])} missions passed"
    )
    moved = ", ".join(f"{_per_campaign(report, n)} {how}" for how, n in figures.items())
    yield f"Figures  {moved} a campaign"
    yield f"Falls    {falls['conquered']:,} conquered, {falls['leaderless']:,} for want of a leader"
    if falls["first"]:
        yield f"         the first typically in round {falls['first']['median']:.0f}"


def _battles(report: Report) -> Iterator[str]:
    points, figures = report["sizes"]["points"], report["sizes"]["figures"]
    if not points:
        return
    yield f"Worth setting up  {report['worth_setting_up']:.0%} of battles"
    yield "                  (three figures a side, and no side over 1.5 times another)"
    yield (
        f"A usual force     {figures['median']:.0f} of {figures['least']} to {figures['most']} "
        f"figures, and {points['median']:.0f} of {points['least']} to {points['most']} points"
    )
    if helped := report["sizes"]["with_hired_help"]:
        yield f"Hired help        in {helped:.0%} of battles"
    kinds = ", ".join(f"{row['name']} {row['share']:.0%}" for row in report["kinds"].values())
    yield fill(kinds, 79, initial_indent="Kinds".ljust(18), subsequent_indent=" " * 18)


def _growth(report: Report) -> list[str]:
    # The last rounds of a few long campaigns say little about the rest.
    rows = [row for row in report["growth"] if 10 * row["campaigns"] >= report["campaigns"]]
    stride = max(1, ceil((len(rows) - 1) / GROWTH_ROWS))
    rows = rows[:-1:stride] + rows[-1:]  # The last is always shown.
    most = max([1, *(row["points"] for row in rows)])
    bars = ["", *("#" * round(BAR_WIDTH * row["points"] / most) for row in rows)]
    cells = [
        {
            "After round": row["round"] or "the draft",
            "Campaigns": f"{row['campaigns']:,}",
            "Teams left": row["teams"],
            "RP": round(row["resource_points"]),
            "Roster": round(row["points"]),
        }
        for row in rows
    ]
    return [f"{line} {bar}".rstrip() for line, bar in zip(_table(cells), bars, strict=False)]


def _missions(report: Report) -> list[str]:
    return _table(
        [
            {
                "In each campaign": row["name"],
                "Battles": _per_campaign(report, row["battles"]),
                "Attacker wins": _share(row["attacker_won"], row["battles"]),
                "Unopposed": _per_campaign(report, row["walkovers"]),
            }
            for row in report["missions"].values()
        ]
    )


def _locations(report: Report) -> list[str]:
    won = sum(row["won"] for row in report["temperaments"].values())
    return _table(
        [
            {
                "In each campaign": row["name"],
                "Changes hands": _per_campaign(report, row["changed_hands"]),
                "Benefit used": _per_campaign(report, row["used"]),
                "First owner wins": _share(row["dealt_to_winner"], won),
            }
            for row in report["locations"].values()
        ]
    )


def _temperaments(report: Report) -> list[str]:
    return _table(
        [
            {
                "Temperament": name.capitalize(),
                "Teams": f"{row['seated']:,}",
                "Survive": _share(row["standing"], row["seated"]),
                "Win": _share(row["won"], row["seated"]),
            }
            for name, row in report["temperaments"].items()
        ]
    )


def _problems(report: Report) -> Iterator[str]:
    yield f"Stuck: {report['stuck']:,}. Broke a rule: {report['broken']:,}."
    for each in report["problems"]:
        yield f"Campaign {each['campaign']}, round {each['round']}: {each['text']}"
