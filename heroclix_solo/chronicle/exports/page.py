"""The log as one HTML page, which fetches nothing and runs nothing."""

from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby, pairwise

from heroclix_solo.chronicle.exports import pictures
from heroclix_solo.chronicle.exports.pictures import colour
from heroclix_solo.chronicle.exports.report import Report, ReportTable
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.standings import changed_hands
from heroclix_solo.chronicle.story.careers import career_page
from heroclix_solo.chronicle.story.passages import Passage
from heroclix_solo.engine import api
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war.state import War

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
FOLDED_FROM = 25  # A table with this many rows starts closed.


def write(report: Report) -> str:
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    kicker = "A Heroclix battle report" if report.is_battle else "A Heroclix chronicle"
    maps, credits = [], report.credits
    if not (report.is_battle or isinstance(report.state, Battle)):
        maps = list(_round_by_round(report, report.state))
        credits = [*credits, report.state.city.credit]
    parts = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<link rel="icon" href="data:,">\n<title>{escape(report.title)}</title>',
        f"<style>\n{style}</style>\n</head>\n<body>\n<header>",
        f'<p class="kicker">{kicker}</p>',
        f"<h1>{escape(report.title)}</h1>",
        _quoted(report.own_line),
        f'<p class="lead">{_coloured(report, report.subtitle)}</p>',
        "</header>\n<main>",
        *maps,
        *_story(report),
        *_careers(report),
        *_chart(report),
        *(part for table in report.sheets(whole=True) for part in _table(report, table)),
        *_situation(report),
        "</main>\n<footer>",
        *(f"<p>{escape(credit)}</p>" for credit in credits if credit),
        "</footer>\n</body>\n</html>\n",
    ]
    return "\n".join(parts)


def _coloured(report: Report, text: str) -> str:
    """Escapes the text, and puts each team's name in its colour."""
    return "".join(
        f'<b class="{colour(team)}">{escape(piece)}</b>' if team else escape(piece)
        for piece, team in report.names.split(text)
    )


def _quoted(note: str) -> str:
    return f"<blockquote>{escape(note)}</blockquote>" if note else ""


def _chart(report: Report) -> Iterator[str]:
    if not report.snapshots:
        return
    yield "<figure>\n<h2>Roster points, by round</h2>"
    yield pictures.strength_chart(report.snapshots)
    yield '<ul class="legend">'
    for team in report.snapshots[-1].ranking:
        points = "fallen" if team.disbanded else f"{team.points} points"
        name = f"<span>{_coloured(report, team.name)} <small>{points}</small></span>"
        yield f"<li>{pictures.chart_key(team.id)}{name}</li>"
    yield "</ul>\n</figure>"


def _round_maps(report: Report) -> Iterator[tuple[int, str, str, str]]:
    """Yields the number, title, picture and news of the draft and of each round with changes."""
    first = report.snapshots[0]
    for before, after in pairwise([first, *report.snapshots]):
        changes = changed_hands(before, after)
        if changes or after is first:
            news = f"Changed hands: {listing(map(report.names.place, changes))}." if changes else ""
            picture = pictures.city_map(after.campaign, f"{after.title}. {news}", changes)
            yield after.round, after.title, picture, news


def _phase_maps(war: War, names: Names) -> Iterator[tuple[int, str, str, str]]:
    for phase in range(1, max(1, war.phase) + 1):
        news = (
            f"{number}. {war.place(game)}: {names.team(war.won_by(game))}"
            for number, game in enumerate(war.games.values(), 1)
            if game.phase == phase and game.id in war.results
        )
        yield phase, f"Phase {phase}", pictures.war_map(war, phase), "\n".join(news)


def _round_by_round(report: Report, state: Campaign | War) -> Iterator[str]:
    """Shows the city as it changed hands. Each map leads to its part of the story."""
    names = report.names
    yield pictures.shared_land(state.city, any(each.campaign.turf for each in report.snapshots))
    chapter = report.story.chapter_word
    yield f'<nav class="wide">\n<h2>The city, {chapter} by {chapter}</h2>'
    teams = (f'<span class="{colour(t)}">{escape(names.team(t))}</span>' for t in api.sides(state))
    yield f'<p class="teams">{"".join(teams)}</p>\n<ol class="maps">'
    maps = _phase_maps(state, names) if isinstance(state, War) else _round_maps(report)
    for number, title, picture, news in maps:
        link = f'<a href="#round-{number}">{picture}<strong>{escape(title)}</strong></a>'
        yield f"<li>{link}{_coloured(report, news)}</li>"
    yield "</ol>\n</nav>"


def _story(report: Report) -> Iterator[str]:
    """A battle's turns fold away under its account. Its notes follow, and so stay in sight."""
    yield "<article>"
    passages = report.passages(turns=True)
    for battle, lines in groupby(passages, lambda line: line.battle):
        if report.is_battle or not battle:
            yield from (_passage(report, line) for line in lines)
            continue
        heading, *rest = lines
        yield f'<section class="{"minor" if heading.minor else "battle"} {colour(heading.team)}">'
        yield f"<h3>{_coloured(report, heading.text)}</h3>{_quoted(heading.says)}"
        yield from (f"<p>{escape(part)}</p>" for part in heading.detail.splitlines())
        if folded := [_passage(report, line) for line in rest if not line.note]:
            yield from ("<details><summary>Step by step</summary>", *folded, "</details>")
        yield from (_passage(report, line) for line in rest if line.note)
        yield "</section>"
    yield "</article>"


def _careers(report: Report) -> Iterator[str]:
    """Gives each of the player's supers its page, folded under its name."""
    own = [each for each in report.careers if each.team in report.story.timeline.players]
    if report.is_battle or not own:
        return
    yield "<section><h2>The player's figures</h2>"
    for career in (each for each in own if each.battles and not each.figure.staff):
        summary, entries = career_page(career, report.story)
        yield f'<details class="career"><summary>{escape(career.figure.label)}</summary>'
        yield f"<p>{escape(summary)}</p>"
        yield from (f"<p><small>{when}</small> {escape(text)}</p>" for when, text in entries)
        yield "</details>"
    yield "</section>"


def _situation(report: Report) -> Iterator[str]:
    if facts := [f"<p>{_coloured(report, fact)}</p>" for fact in report.situation]:
        yield from ("<section><h2>Where things stand</h2>", *facts, "</section>")


def _passage(report: Report, line: Passage) -> str:
    text, detail = report.words(line)
    kind = f'class="{line.role} {colour(line.team)}"'
    match line.role:
        case "round":
            anchor = f"round-{line.round}" if line.kind == "round" else line.kind
            summary = f'<p class="{line.kind}">{_coloured(report, detail)}</p>' if detail else ""
            return f'<h2 id="{anchor}">{escape(text)}</h2>{summary}'
        case "honour":
            title, _, holder = map(escape, text.partition(": "))
            return f"<p {kind}><small>{title}</small><b>{holder}</b>{escape(detail)}</p>"
        case "note":
            return _quoted(detail)
        case "turn":
            return f"<p {kind}><strong>{_coloured(report, text)}</strong> {escape(detail)}</p>"
    return f"<p {kind}>{_coloured(report, text)}{detail and f' <q>{escape(detail)}</q>'}</p>"


def _table(report: Report, table: ReportTable) -> Iterator[str]:
    classes = [' class="n"' if table.is_numeric(at) else "" for at in range(len(table.headers))]

    def row(tag: str, cells: Sequence[str | int]) -> str:
        texts = (_coloured(report, cell) if isinstance(cell, str) else cell for cell in cells)
        tags = (f"<{tag}{kind}>{text}</{tag}>" for kind, text in zip(classes, texts, strict=True))
        return f"<tr>{''.join(tags)}</tr>"

    folded = len(table.rows) >= FOLDED_FROM
    title = f"<h2>{table.title}</h2>"
    yield f'<details class="table"><summary>{title}</summary>' if folded else f"<section>{title}"
    yield '<div class="scroll" tabindex="0"><table>'
    yield row("th", table.headers)
    yield from (row("td", cells) for cells in table.rows)
    yield f"</table></div>{'</details>' if folded else '</section>'}"
