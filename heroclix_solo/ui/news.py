"""The latest events as lines, for the draft, the aftermath and the recap of the rivals' moves."""

from collections.abc import Iterable, Iterator

from textual.content import Content

from heroclix_solo.chronicle.narrator import Told
from heroclix_solo.chronicle.phrases import stop
from heroclix_solo.engine.battle.events import BattleEnded
from heroclix_solo.engine.campaign import events as c
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import listing
from heroclix_solo.game.session import Game
from heroclix_solo.ui.theme import MUTED, side_style
from heroclix_solo.ui.widgets.fitted import Note
from heroclix_solo.ui.widgets.text import joined, styled

LATELY = 240  # events that are searched for news
SPEECH = f"italic {MUTED}"
_RESULTS = (c.MissionChosen, BattleEnded, c.BattleSettled, c.TurfTaken, c.LocationTaken)


def told_from(game: Game, start: int) -> Iterator[Told]:
    """Yield the lines for the events from `start` on, with indexes into the whole history."""
    start = max(0, start)
    for told in game.narrator.told(game.history.events[start:]):
        decision = None if told.decision is None else start + told.decision
        yield told._replace(index=start + told.index, decision=decision, end=start + told.end)


def rivals_moves(game: Game, start: int) -> list[Told]:
    """Return the news since `start` if rivals decided anything, unless another screen shows it."""
    campaign, events = game.campaign, game.history.events
    if not campaign or not campaign.round or campaign.battle:
        return []
    if campaign.engagement and campaign.engagement.outcome:
        return []
    for at, event in enumerate(events[start:], start):
        decided = isinstance(event, c.Decided) and not event.routine
        if decided and not isinstance(events[at + 1], c.ForceFielded):  # the briefing shows that
            return [told for told in told_from(game, start) if _is_news(events[told.index])]
    return []


def lately(game: Game, team: str | None = None) -> list[Note]:
    """Return the latest news, or one team's own, with the results of its battles."""
    events, notes, fighting = game.history.events, [], False
    for told in told_from(game, len(events) - LATELY):
        event = events[told.index]
        if isinstance(event, c.MissionChosen):
            fighting = team in (event.team, event.defender, event.peacekeeper, *event.others)
        own = team in (None, told.team) or (fighting and isinstance(event, _RESULTS))
        if own and _is_news(event):
            notes.append((styled("▪ ", side_style(told.team)), styled(told.text, MUTED)))
    return notes


def wounded_together(game: Game, lines: list[Told]) -> list[Told]:
    """Merge the lines about wounds, to save room. The newest stays, since its dice are on show."""
    wounds = {}
    for told in lines[:-1]:
        event = game.history.events[told.index]
        if isinstance(event, c.FateRolled) and event.fate == "wounded":
            wounds[told] = game.narrator.names.figure(event.figure)
    if len(wounds) < 2:
        return lines
    first, *others = wounds
    merged = first._replace(text=stop(f"Wounded: {listing(wounds.values())}"), team=None)
    return [merged if told is first else told for told in lines if told not in others]


def _is_news(event: Event) -> bool:
    """Say whether an event is worth a line outside the log."""
    healing = isinstance(event, c.FateRolled) and event.fate in ("wounded", "fit")
    slight = event.is_routine or healing or isinstance(event, c.ForceFielded)
    return isinstance(event, c.InCampaign | BattleEnded) and not slight


def line_of(told: Told, style: str = "") -> Content:
    """Return the line, followed by whatever a rival said of it."""
    return joined(" ", [styled(told.text, style), told.says and styled(f"“{told.says}”", SPEECH)])


def notes_of(lines: Iterable[Told]) -> list[Note]:
    """Return the lines as notes, of which the newest stands out."""
    lines = list(lines)
    earlier = [(styled("▪ ", side_style(told.team)), line_of(told)) for told in lines[:-1]]
    return earlier + [(styled("▸ ", side_style(t.team)), line_of(t, "bold")) for t in lines[-1:]]
