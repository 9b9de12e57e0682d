"""Experience, edges, scars, grudges, captives and favours."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.wording import OURS, YOURS, Wording, tells
from heroclix_solo.engine.campaign.events.histories import (
    EdgeEarned,
    EdgesOffered,
    ExperienceEarned,
    FavoursDealt,
    FavourTaken,
    HistoryCorrected,
    Scarred,
    Treated,
)
from heroclix_solo.engine.campaign.histories import EDGES_AT
from heroclix_solo.engine.text import listing

TREATMENT = "Treatment ends a wound or a scar, for half the figure's cost in RP."
_EDGES = f"At {listing(map(str, EDGES_AT))} experience, a figure picks one of two edges."
_FAVOUR = "Each neighbourhood has a favour, and a team takes one of its own into each battle."


@tells
def _experience_earned(event: ExperienceEarned, names: Names) -> Wording:
    by_gain: dict[int, list[str]] = {}
    for figure, gain in event.gains.items():
        by_gain.setdefault(gain, []).append(figure)
    gains = [f"{gain} for {names.group(by_gain[gain])}" for gain in sorted(by_gain, reverse=True)]
    rule = "A figure earns 1 for taking part, 1 for a win, and 1 as the battle's best."
    return Wording(f"Experience: {'; '.join(gains)}" if gains else "", ([rule, _EDGES], OURS))


@tells
def _edges_offered(event: EdgesOffered, names: Names) -> Wording:
    return Wording("", ([_EDGES], OURS))


@tells
def _edge_earned(event: EdgeEarned, names: Names) -> Wording:
    figure, edge = names.figure(event.figure), event.edge
    return Wording(
        f"{names.member(event.figure)} earns an edge: {edge.name}",
        ([_EDGES, edge.rule], OURS),
        "recruits",
        news=f"{figure} earned an edge: {edge.name}",
    )


@tells
def _scarred(event: Scarred, names: Names) -> Wording:
    figure, scar = names.figure(event.figure), event.scar
    news = f"{figure} was left with a scar: {scar.name}"
    if event.striker:
        news = f"{names.figure(event.striker)} left {figure} with a scar: {scar.name}"
    why = ["The KO roll deals a scar, which is drawn by lot.", scar.rule, TREATMENT], OURS
    return Wording(f"{figure} has a scar: {scar.name}", why, "losses", news=news)


@tells
def _treated(event: Treated, names: Names) -> Wording:
    ailment = f"a scar, {event.scar.name}" if event.scar else "a wound"
    sentence = f"{names.member(event.figure)} is cured of {ailment}"
    news = f"{names.figure(event.figure)} was cured of {ailment}" if event.scar else ""
    return Wording(sentence, ([TREATMENT], OURS), "recruits", news=news)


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
        return Wording(f"There is a new favour: {dealt[0]}", ([_FAVOUR], OURS), "places")
    return Wording("", ([_FAVOUR, f"{listing(dealt)}."], OURS))


@tells
def _favour_taken(event: FavourTaken, names: Names) -> Wording:
    favour, place = event.favour, names.place(event.neighbourhood)
    sentence = f"{names.whose(event.team)} favour is {favour.name}, from {place}"
    return Wording(sentence, ([_FAVOUR, favour.rule], OURS))
