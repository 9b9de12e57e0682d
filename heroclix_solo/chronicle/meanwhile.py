"""What the rivals have done, with one line for each battle."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import evolve

from heroclix_solo.chronicle.fights import Fight, missions
from heroclix_solo.chronicle.phrases import prose
from heroclix_solo.chronicle.sentences import Sentence, sentences
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.campaign.events.histories import Captured, Freed
from heroclix_solo.engine.campaign.events.missions import MissionChosen, MissionPassed
from heroclix_solo.engine.campaign.events.places import (
    BenefitRolled,
    LocationDestroyed,
    LocationTaken,
)
from heroclix_solo.engine.campaign.events.rounds import RoundBegan
from heroclix_solo.engine.campaign.events.teams import TeamDisbanded, TeamRestarted
from heroclix_solo.engine.campaign.events.turf import ShowdownCalled, TurfTaken

# Outside a finished battle, each of these has a line to itself. All else is folded away.
HEADLINES = (
    RoundBegan, MissionChosen, MissionPassed, TurfTaken, LocationTaken, LocationDestroyed, Freed,
    TeamDisbanded, TeamRestarted, ShowdownCalled, BenefitRolled,
)  # fmt: skip


class Report(NamedTuple):
    line: Sentence
    details: Sequence[Sentence] = ()  # the rolls and the choices behind the line


def battle_line(fight: Fight) -> str:
    """Say who won a finished battle, and what that changed."""
    names = fight.names
    captured = [f"{names.figure(each.figure)} was captured" for each in fight.all(Captured)]
    fallen = [f"That ended {names.team(each.team)}" for each in fight.all(TeamDisbanded)]
    return prose([fight.result, *captured, *fallen])


def reports(timeline: Timeline, start: int) -> list[Report]:
    """Report the events from this offset on, in order. The sentences' indexes are offsets too."""
    timeline.sync()
    events, names = timeline.history.events, timeline.names
    finished = [fight for fight in missions(timeline, start) if fight.outcome]

    def part_of(told: Sentence) -> Fight | Sentence | None:
        """Return the sentence's battle, or itself if it is a headline, or else None."""
        for fight in finished:
            if fight.start <= told.index < fight.start + len(fight.events):
                return fight
        return told if isinstance(events[told.index], HEADLINES) else None

    found: list[Report] = []
    business: list[Sentence] = []
    for part, run in groupby(sentences(events[start:], names, start), part_of):
        details = list(run)
        first = details[0]
        if isinstance(part, Fight):
            winner = next(iter(part.winners), None)
            line = Sentence(battle_line(part), winner, index=first.index, decision=first.decision)
            found.append(Report(line, details))
        elif part:
            found.append(Report(first))
        else:
            business += details
    if news := [told for told in business if told.reason or not events[told.index].is_routine]:
        # The latest of the teams' own business stands for all of it.
        more = f" ({len(news) - 1} more)" if len(news) > 1 else ""
        found.append(Report(evolve(news[-1], text=news[-1].text + more, says=""), business))
    return sorted(found, key=lambda report: report.line.index)
