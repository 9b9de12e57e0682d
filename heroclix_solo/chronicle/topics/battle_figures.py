"""Who comes into a battle and who leaves it, and what the player corrects at the table."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum
from heroclix_solo.chronicle.wording import (
    GAME,
    OURS,
    PLAYER,
    SOLO,
    WHY,
    YOURS,
    Reasons,
    Scene,
    Wording,
    explains,
    tells,
    warren,
)
from heroclix_solo.engine.battle.combat_events import reinforce_limit
from heroclix_solo.engine.battle.events.changes import (
    PowersSet,
)
from heroclix_solo.engine.battle.events.losses import KnockedOut, Retreated
from heroclix_solo.engine.battle.events.turns import (
    FigureArrived,
    NobodyCame,
    ReinforcementRolled,
    ReinforcementsCalled,
)
from heroclix_solo.engine.powers import names_of

_NOBODY = {
    "declined": "No reinforcement comes in for {}",
    "denied": "The mission allows no reinforcements for {}",
    "nobody": "Nobody within the limit is free to reinforce {}",
    "nobody_ko": "There is nobody to rescue for {}",
    "spent": "That help has come once already for {}",
}


@explains
def _why_reinforcements_called(event: ReinforcementsCalled, scene: Scene) -> Reasons:
    return ["The mission lets this side roll for absent members now."], scene.mission_source()


@explains
def _why_reinforcement_rolled(event: ReinforcementRolled, scene: Scene) -> Reasons:
    rule = f"An absent member may enter on any edge on {event.needed} or more."
    return [f"Dice: {dice_sum(event.dice)}.", rule], scene.mission_source()


@explains
def _why_reinforced(event: FigureArrived | NobodyCame, scene: Scene) -> Reasons:
    if event.cause == "roll":
        rule = "A member who makes the roll may enter on any edge, or stay away."
        return [rule], scene.mission_source()
    if event.cause == "stalemate":
        return WHY["stalemate"]
    if event.cause == "correction":
        return ["You entered this reinforcement with the result."], PLAYER
    limit = f"{reinforce_limit(scene.battle, event.force)} points, a quarter of the build total"
    lines = [f"Reinforce brings one new figure of up to {limit}."]
    if scene.in_campaign:
        lines.append("In a campaign it must be an absent member, by our ruling.")
    return lines, SOLO


@tells
def _nobody_came(event: NobodyCame, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        if event.rally or event.why == "spent":
            return WHY["capped"]
        if event.why == "nobody_ko":
            return WHY["rescue"]
        if event.why == "denied":
            return ["Reinforce does nothing for a side that the mission denies help."], OURS
        return _why_reinforced(event, scene)

    sentence = _NOBODY[event.why].format(names.team(event.force))
    if event.rally:
        sentence += ", so it is a Rally: each of its figures loses a token"
    return Wording(sentence, why)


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


@explains
def _why_retreated(event: Retreated, scene: Scene) -> Reasons:
    rule = "A figure that leaves the map by any edge has retreated, and does not return."
    source = warren("3.2 and 3.51", "the scoring") if scene.in_campaign else OURS
    if scene.battle.setup.is_evening:
        return [rule, "In an evening's battle it scores as if KO'd."], OURS
    return [rule, "It scores nothing."], source


@tells
def _powers_set(event: PowersSet, names: Names) -> Wording:
    powers = names_of(event.powers) or "no powers"
    return Wording(f"{names.figure(event.figure)} starts with {powers}", YOURS, "corrections")
