"""What figures do for a scenario's prize, and who is credited with a KO."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.topics.battle_endings import SECRET
from heroclix_solo.chronicle.wording import OURS, PLAYER, Reasons, Scene, Wording, tells
from heroclix_solo.engine.battle import objectives
from heroclix_solo.engine.battle.events.deeds import (
    BestPicked,
    MarkerSearched,
    ObjectiveScored,
    PrizeDropped,
    PrizeGrabbed,
    SearchBegan,
    StrikerNamed,
    TraitUsed,
    TurnEnding,
)

_SEARCH = ["One marker is the real one, each as likely as the others.", SECRET], OURS


def _doer(event: ObjectiveScored | MarkerSearched, names: Names) -> str:
    return names.figure(event.figure) if event.figure else names.team(event.force)


def _why_carried(scene: Scene) -> Reasons:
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
def _search_began(event: SearchBegan, names: Names) -> Wording:
    return Wording("", _SEARCH, undo=f"the search of marker {event.marker}")


@tells
def _marker_searched(event: MarkerSearched, names: Names) -> Wording:
    doer, marker = _doer(event, names), f"marker {event.marker}"
    return Wording(
        f"{doer} searched {marker}: {'it is the real one!' if event.real else 'a decoy'}",
        _SEARCH,
        undo=f"the search of {marker}",
        deed=("found the real one at" if event.real else "searched", marker),
    )


@tells
def _prize_grabbed(event: PrizeGrabbed, names: Names) -> Wording:
    figure = names.figure(event.figure)
    sentence = f"{figure} grabs the prize"
    if event.taken_from:
        sentence += f" from {names.figure(event.taken_from)}"
    return Wording(sentence, _why_carried, deed=("grab by", figure))


@tells
def _prize_dropped(event: PrizeDropped, names: Names) -> Wording:
    figure = names.figure(event.figure)
    return Wording(f"{figure} drops the prize", _why_carried, deed=("drop by", figure))


@tells
def _turn_ending(event: TurnEnding, names: Names) -> Wording:
    why = ["The end of a turn can score in this scenario, so the app asks."], OURS
    return Wording("", why, undo=f"the end of {names.whose(event.force)} turn")


@tells
def _striker_named(event: StrikerNamed, names: Names) -> Wording:
    striker = names.figure(event.striker) if event.striker else "Nobody"
    why = ["You said who struck the blow. The app credits only what it is told."], PLAYER
    sentence = f"{striker} is credited with the KO of {names.figure(event.figure)}"
    return Wording(sentence, why, "losses")


@tells
def _best_picked(event: BestPicked, names: Names) -> Wording:
    why = ["You picked it. Otherwise it is whoever has the most KOs and deeds."], PLAYER
    return Wording(f"{names.figure(event.figure)} is the battle's best figure", why)


@tells
def _trait_used(event: TraitUsed, names: Names) -> Wording:
    owner = names.team(event.owner) if event.owner in names.teams else names.figure(event.owner)
    sentence = f"{event.trait.name} is used by {owner}"
    return Wording(sentence, ([event.trait.rule], OURS), deed=("used", event.trait.name))
