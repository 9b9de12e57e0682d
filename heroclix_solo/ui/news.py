"""The latest events as lines, for the draft, the aftermath and the map."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from attrs import evolve
from textual.content import Content

from heroclix_solo.chronicle.meanwhile import HEADLINES, reports
from heroclix_solo.chronicle.phrases import as_sentence
from heroclix_solo.chronicle.sentences import Sentence, sentences
from heroclix_solo.engine.campaign.events.missions import (
    FateRolled,
)
from heroclix_solo.engine.campaign.events.rounds import Decided
from heroclix_solo.engine.campaign.events.turf import ShowdownCalled
from heroclix_solo.game.session import Game
from heroclix_solo.ui.theme import MUTED, side_style
from heroclix_solo.ui.widgets.fitted import Note
from heroclix_solo.ui.widgets.text import styled

LATELY = 240  # So many of the latest events are searched for news.


def told_from(game: Game, start: int) -> Iterator[Sentence]:
    """Tells the events from this offset on. The sentences' indexes are offsets in the history."""
    start = max(0, start)
    return sentences(game.history.events[start:], game.narrator.names, start)


def rivals_have_moved(game: Game, start: int) -> bool:
    """Says whether the rivals have done something worth a recap, since this offset."""
    campaign, events = game.campaign, game.history.events
    if not campaign or not campaign.round:
        return False
    if campaign.battle or (campaign.engagement and campaign.engagement.outcome):
        return False  # The battle and its aftermath have screens of their own.
    # A rival's move comes straight after its decision. Its shopping alone is worth no screen.
    return any(isinstance(event, ShowdownCalled) for event in events[start:]) or any(
        isinstance(cause, Decided) and not cause.routine and isinstance(move, HEADLINES)
        for cause, move in pairwise(events[start:])
    )


def lately(game: Game, team: str | None = None) -> list[Note]:
    """Returns the latest news, with a line for each battle, or only the news of one team."""
    start = max(0, len(game.history.events) - LATELY)
    return [
        (styled("▪ ", side_style(line.team)), styled(line.text, MUTED))
        for line, details in reports(game.narrator.timeline, start)
        if team in (None, line.team, *(told.team for told in details))
    ]


def wounded_together(game: Game, lines: list[Sentence]) -> list[Sentence]:
    """Put the rivals' wounded on one line. The newest line stays as it is."""
    assert game.campaign
    wounded, teams = {}, game.campaign.teams
    for sentence in lines[:-1]:
        event = game.history.events[sentence.index]
        if isinstance(event, FateRolled) and event.fate == "wounded" and teams[event.team].runner:
            wounded[sentence] = event.figure
    if len(wounded) < 2:
        return lines
    first, *rest = wounded
    text = as_sentence(f"Wounded: {game.narrator.names.group(wounded.values())}")
    together = evolve(first, text=text, team=None)
    return [together if line is first else line for line in lines if line not in rest]


def line_of(sentence: Sentence, style: str = "") -> Content:
    quote = f" “{sentence.says}”" if sentence.says else ""
    return Content.assemble((sentence.text, style), (quote, f"italic {MUTED}"))


def notes_of(news: Iterable[Sentence]) -> list[Note]:
    """The newest line stands out."""
    lines, notes = list(news), []
    for line in lines:
        bullet, style = ("▸ ", "bold") if line is lines[-1] else ("▪ ", "")
        notes.append((styled(bullet, side_style(line.team)), line_of(line, style)))
    return notes
