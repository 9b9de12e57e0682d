"""Experience, edges, scars, grudges, captives and favours."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.wording import (
    OURS,
    WHY,
    YOURS,
    Reasons,
    Scene,
    Wording,
    explains,
    tells,
)
from heroclix_solo.engine.campaign.events.histories import (
    EdgeEarned,
    EdgesOffered,
    ExperienceEarned,
    FavoursDealt,
    HistoryCorrected,
)
from heroclix_solo.engine.campaign.histories import EDGES_AT
from heroclix_solo.engine.text import listing

_EDGES = f"At {listing(map(str, EDGES_AT))} experience, a figure picks one of two edges."


@tells
def _experience_earned(event: ExperienceEarned, names: Names) -> Wording:
    by_gain: dict[int, list[str]] = {}
    for figure, gain in event.gains.items():
        by_gain.setdefault(gain, []).append(figure)
    gains = [f"{gain} for {names.group(by_gain[gain])}" for gain in sorted(by_gain, reverse=True)]
    rule = "A figure earns 1 for taking part, 1 for a win, and 1 as the battle's best."
    return Wording(f"Experience: {'; '.join(gains)}" if gains else "", ([rule, _EDGES], OURS))


@explains
def _why_edge(event: EdgesOffered | EdgeEarned, scene: Scene) -> Reasons:
    rule = [event.edge.rule] if isinstance(event, EdgeEarned) else []
    return [_EDGES, *rule], OURS


@tells
def _history_corrected(event: HistoryCorrected, names: Names) -> Wording:
    history = event.history
    facts = [f"{history.experience} experience", *(trait.name for trait in history.traits)]
    if history.grudge:
        facts.append(f"a grudge against {history.grudge}")
    return Wording(f"{names.member(event.figure)} now has {listing(facts)}", YOURS)


@tells
def _favours_dealt(event: FavoursDealt, names: Names) -> Wording:
    dealt = [f"{favour.name} in {names.place(area)}" for area, favour in event.favours.items()]
    if len(dealt) == 1:
        return Wording(f"There is a new favour: {dealt[0]}", WHY["favour"], "places")
    rules, source = WHY["favour"]
    return Wording("", ([*rules, f"{listing(dealt)}."], source))
