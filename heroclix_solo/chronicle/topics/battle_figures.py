"""Who comes into a battle and who leaves it, and what the player corrects at the table."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum
from heroclix_solo.chronicle.topics.battle_endings import STALEMATE
from heroclix_solo.chronicle.wording import (
    GAME,
    OURS,
    PLAYER,
    SOLO,
    YOURS,
    Reasons,
    Scene,
    Wording,
    tells,
    warren,
)
from heroclix_solo.engine.battle.combat_events import reinforce_limit
from heroclix_solo.engine.battle.events.changes import (
    BroughtIn,
    BuildCorrected,
    CardReturned,
    CostCorrected,
    EdgeNamed,
    LeadershipCorrected,
    PowersSet,
    Renamed,
    Returned,
    RoleSet,
    Swapped,
)
from heroclix_solo.engine.battle.events.losses import KnockedOut, MarkLifted, Retreated, ScoreMoved
from heroclix_solo.engine.battle.events.turns import (
    FigureArrived,
    FigureRescued,
    LeadershipSwitched,
    NobodyCame,
    ReinforcementRolled,
    ReinforcementsCalled,
    RotationChanged,
)
from heroclix_solo.engine.powers import names_of

_RESCUE = [
    "Rescue returns the force's costliest KO'd figure to its starting area.",
    "Whoever scored it loses those points.",
]
_CAPPED = [
    "In an evening's battle, Reinforce and Rescue each bring a force one figure at most.",
    "After that, or with nobody to bring, the doubles are a Rally.",
]
_NOBODY = {
    "declined": "No reinforcement comes in for {}",
    "denied": "The mission allows no reinforcements for {}",
    "nobody": "Nobody within the limit is free to reinforce {}",
    "nobody_ko": "There is nobody to rescue for {}",
    "spent": "That help has come once already for {}",
}
_MENDED = ["You corrected this at the table. The turns since then stand."], PLAYER
_RELISTED = ["You corrected the list. A rematch keeps the correction."], PLAYER


@tells
def _reinforcements_called(event: ReinforcementsCalled, names: Names) -> Wording:
    rule = "The mission lets this side roll for absent members now."
    return Wording(
        f"A call for help goes out from {names.team(event.force)} to {names.force(event.figures)}",
        lambda scene: ([rule], scene.mission_source()),
    )


@tells
def _reinforcement_rolled(event: ReinforcementRolled, names: Names) -> Wording:
    result = "hears the call" if event.succeeded else "stays away"
    rule = f"An absent member may enter on any edge on {event.needed} or more."
    return Wording(
        f"{names.member(event.figure)} rolls {event.total}, needing {event.needed}, and {result}",
        lambda scene: ([f"Dice: {dice_sum(event.dice)}.", rule], scene.mission_source()),
    )


def _why_reinforced(cause: str, force: str, scene: Scene) -> Reasons:
    if cause == "roll":
        rule = "A member who makes the roll may enter on any edge, or stay away."
        return [rule], scene.mission_source()
    if cause == "stalemate":
        return STALEMATE
    if cause == "correction":
        return ["You entered this reinforcement with the result."], PLAYER
    limit = f"{reinforce_limit(scene.battle, force)} points, a quarter of the build total"
    lines = [f"Reinforce brings one new figure of up to {limit}."]
    if scene.in_campaign:
        lines.append("In a campaign it must be an absent member, by our ruling.")
    return lines, SOLO


@tells
def _arrived(event: FigureArrived, names: Names) -> Wording:
    figure = names.figure(event.figure)
    return Wording(
        f"{figure} arrives to reinforce {names.team(event.force)}",
        lambda scene: _why_reinforced(event.cause, event.force, scene),
        deed=("brought in", figure),
    )


@tells
def _nobody_came(event: NobodyCame, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        if event.rally or event.why == "spent":
            return _CAPPED, OURS
        if event.why == "nobody_ko":
            return _RESCUE, SOLO
        if event.why == "denied":
            return ["Reinforce does nothing for a side that the mission denies help."], OURS
        return _why_reinforced(event.cause, event.force, scene)

    sentence = _NOBODY[event.why].format(names.team(event.force))
    if event.rally:
        sentence += ", so it is a Rally: each of its figures loses a token"
    return Wording(sentence, why)


@tells
def _rescued(event: FigureRescued, names: Names) -> Wording:
    return Wording(
        f"{names.member(event.figure)} is rescued, and returns where it started, on a fresh dial",
        (_RESCUE, SOLO),
        "losses",
        deed=("rescued", names.figure(event.figure)),
    )


@tells
def _brought_in(event: BroughtIn, names: Names) -> Wording:
    figure = names.figure(event.figure)
    return Wording(
        f"{figure} is brought in for {names.team(event.force)}",
        (["You brought it in, with no card. The force's actions stay as they were."], PLAYER),
        deed=("brought in", figure),
    )


@tells
def _swapped(event: Swapped, names: Names) -> Wording:
    return Wording(
        f"{event.was} gives way to {event.figure.label}",
        (["The newcomer keeps the tokens, and its KO scores the higher of the two costs."], GAME),
        deed=("swapped in", event.figure.label),
    )


@tells
def _returned(event: Returned, names: Names) -> Wording:
    return Wording(
        f"{names.member(event.figure)} is back in the fight",
        (["It came back by its own power, so whoever scored it keeps the points."], OURS),
        "losses",
        deed=("return of", names.figure(event.figure)),
    )


@tells
def _knocked_out(event: KnockedOut, names: Names) -> Wording:
    figure = names.figure(event.figure)
    sentence = f"{names.member(event.figure)} is KO'd"
    if event.struck_by:
        sentence += f" by {names.figure(event.struck_by)}"
    if event.scored_by and event.points:
        sentence += f", scoring {event.points} for {names.team(event.scored_by)}"
    rules = [
        "A KO scores the figure's cost for its striker's force, or else for the moving force.",
        "A figure that falls in its own turn scores for the last other force to move.",
    ]
    why = rules, f"{GAME}; who scores a fall in the figure's own turn is ours"
    return Wording(sentence, why, "losses", undo=f"the KO of {figure}", deed=("KO'd", figure))


@tells
def _retreated(event: Retreated, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        rule = "A figure that leaves the map by any edge has retreated, and does not return."
        source = warren("3.2 and 3.51", "the scoring") if scene.in_campaign else OURS
        if scene.battle.setup.is_evening:
            return [rule, "In an evening's battle it scores as if KO'd."], OURS
        return [rule, "It scores nothing."], source

    figure, sentence = names.figure(event.figure), f"{names.member(event.figure)} retreats"
    if event.scored_by:
        sentence += f", which scores for {names.team(event.scored_by)}"
    return Wording(
        sentence,
        why,
        "losses",
        undo=f"the retreat of {figure}",
        deed=("retreat by", figure),
    )


@tells
def _edge_named(event: EdgeNamed, names: Names) -> Wording:
    rule = "The scenario draws an edge for each of this side's figures, each equally likely."
    return Wording(f"{names.figure(event.figure)} comes from the {event.edge} edge", ([rule], OURS))


@tells
def _card_returned(event: CardReturned, names: Names) -> Wording:
    return Wording(
        f"The card of {names.figure(event.figure)} goes back in the deck",
        (["In this scenario the cheaper half come back, once each. The KO still scores."], OURS),
        "losses",
    )


@tells
def _leadership_switched(event: LeadershipSwitched, names: Names) -> Wording:
    return Wording(
        f"{names.figure(event.figure)} {'now' if event.showing else 'no longer'} shows Leadership",
        (["The app cannot see dials, so you say who shows Leadership."], PLAYER),
    )


@tells
def _cost_corrected(event: CostCorrected, names: Names) -> Wording:
    return Wording(f"{names.figure(event.figure)} costs {event.points}", _RELISTED, "corrections")


@tells
def _leadership_corrected(event: LeadershipCorrected, names: Names) -> Wording:
    sentence = f"{names.figure(event.figure)} has {'' if event.leadership else 'no '}Leadership"
    return Wording(sentence, _RELISTED, "corrections")


@tells
def _build_corrected(event: BuildCorrected, names: Names) -> Wording:
    sentence = f"{names.whose(event.force)} build total is {event.build}"
    return Wording(sentence, _RELISTED, "corrections")


@tells
def _powers_set(event: PowersSet, names: Names) -> Wording:
    powers = names_of(event.powers) or "no powers"
    return Wording(f"{names.figure(event.figure)} starts with {powers}", YOURS, "corrections")


@tells
def _role_set(event: RoleSet, names: Names) -> Wording:
    role = f"fights as a {event.role}" if event.role else "has no role"
    return Wording(f"{names.figure(event.figure)} {role}", YOURS, "corrections")


@tells
def _score_moved(event: ScoreMoved, names: Names) -> Wording:
    sentence = (
        f"The KO of {names.figure(event.figure)} now scores for {names.team(event.scored_by)}"
    )
    return Wording(sentence, _MENDED, "corrections")


@tells
def _rotation_changed(event: RotationChanged, names: Names) -> Wording:
    return Wording(f"The order of turns is now {names.in_order(event.rotation)}", _MENDED)


@tells
def _mark_lifted(event: MarkLifted, names: Names) -> Wording:
    sentence = f"The mark on {names.member(event.figure)} is lifted, as it was a mistake"
    return Wording(sentence, _MENDED, "corrections", deed=("put back", names.figure(event.figure)))


@tells
def _renamed(event: Renamed, names: Names) -> Wording:
    why = ["A name is only a label. The log uses the latest one throughout."], PLAYER
    return Wording(f"The new name for {event.was} is {event.name}", why, "corrections")
