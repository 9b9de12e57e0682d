"""What figures do for a scenario's prize, and who is credited with a KO."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.wording import OURS, WHY, Reasons, Scene, Wording, explains, tells
from heroclix_solo.engine.battle import objectives
from heroclix_solo.engine.battle.events.deeds import (
    MarkerSearched,
    ObjectiveScored,
    PrizeDropped,
    PrizeGrabbed,
    TraitUsed,
)


def _doer(event: ObjectiveScored | MarkerSearched, names: Names) -> str:
    return names.figure(event.figure) if event.figure else names.team(event.force)


@explains
def _why_carried(event: PrizeGrabbed | PrizeDropped, scene: Scene) -> Reasons:
    return [scene.battle.setup.terms.contest, "A KO or a retreat drops the prize."], OURS


@tells
def _objective_scored(event: ObjectiveScored, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        return [f"To win: {objectives.to_win(scene.battle, event.force)}"], OURS

    force, doer = names.team(event.force), _doer(event, names)
    score = f": {event.count} of {event.needed}" if event.needed > 1 else ""
    if event.amount < 0:
        return Wording(f"A report for {force} is taken back{score}", why)
    # A deed is in the past tense, which agrees with any name. It may name the figure itself.
    deed = f"{force if doer in event.deed else doer} {event.deed}"
    return Wording(deed + score, why, deed=(event.deed, ""))


@tells
def _marker_searched(event: MarkerSearched, names: Names) -> Wording:
    doer, marker = _doer(event, names), f"marker {event.marker}"
    return Wording(
        f"{doer} searched {marker}: {'it is the real one!' if event.real else 'a decoy'}",
        WHY["search"],
        undo=f"the search of {marker}",
        deed=("found the real one at" if event.real else "searched", marker),
    )


@tells
def _trait_used(event: TraitUsed, names: Names) -> Wording:
    owner = names.team(event.owner) if event.owner in names.teams else names.figure(event.owner)
    sentence = f"{event.trait.name} is used by {owner}"
    return Wording(sentence, ([event.trait.rule], OURS), deed=("used", event.trait.name))
