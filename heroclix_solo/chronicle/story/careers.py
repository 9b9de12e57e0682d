"""A figure's page: what it has come to, and then its career, battle by battle."""

from collections.abc import Iterator
from typing import NamedTuple

from heroclix_solo.chronicle.careers import Career
from heroclix_solo.chronicle.fights import Fight
from heroclix_solo.chronicle.phrases import as_sentence, cast, prose, spelled
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.topics import wording_of


class CareerPage(NamedTuple):
    summary: str
    entries: list[tuple[str, str]]  # Each has its round or phase, and what happened.


def career_page(career: Career, story: Story) -> CareerPage:
    entries = []
    for number, moment in (career.moments[at] for at in sorted(career.moments)):
        if isinstance(moment, Fight):
            text = _part_in(moment, career)
        else:
            text = wording_of(moment, story.timeline.prose_names(number)).news
        if text:
            entries.append((story.title(number), as_sentence(text)))
    return CareerPage(prose(_summary(career)), entries)


def _summary(career: Career) -> Iterator[str]:
    figure, history = career.figure, career.figure.history
    yield f"{figure.cost_text} points, of {', then '.join(career.teams)}: {career.standing}"
    yield f"{spelled(career.wins, 'win')} in {spelled(career.battles, 'battle')}"
    yield f"Experience: {history.experience}" if history.experience else ""
    yield from (f"{trait.name} – {trait.rule}" for trait in history.traits)
    yield f"A grudge against {history.grudge}" if history.grudge else ""


def _part_in(fight: Fight, career: Career) -> str:
    """Says how a battle went for the figure's team, and what the figure did in it."""
    outcome, names = fight.outcome, fight.names
    if outcome is None:
        return ""
    figure = next(each for each in fight.fielded(fight.teams) if each in career.ids)
    acts = list(dict.fromkeys(deed.text for deed in outcome.deeds if deed.figure == figure))
    if victims := fight.victims(figure):
        acts.append(f"KO'd {cast(victims, names)}")
    if strikers := fight.strikers(figure):
        acts.append(f"was KO'd by {cast(strikers, names)}")
    elif figure in outcome.ko:
        acts.append("was KO'd")
    if figure in outcome.retreated:
        acts.append("fled")
    if figure == outcome.best:
        acts.append("was the best figure")
    result = "won" if names.team_of[figure] in fight.winners else "lost"
    battle = " at ".join(filter(None, (fight.name or "A battle", fight.where)))
    battle += f", {result if fight.winners else 'tied'}"
    return f"{battle}: {'; '.join(acts)}" if acts else battle
