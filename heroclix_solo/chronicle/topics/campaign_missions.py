"""A campaign's mission, from its choice to the end of its aftermath."""

from attrs import evolve

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum, reward, span
from heroclix_solo.chronicle.topics.battle_endings import why_ended
from heroclix_solo.chronicle.wording import (
    Reasons,
    Scene,
    Wording,
    explains,
    tells,
)
from heroclix_solo.engine.campaign import forces
from heroclix_solo.engine.campaign.events.missions import (
    BattleJoined,
    BattleSettled,
    ForceFielded,
    MissionChosen,
    ResultRolled,
)
from heroclix_solo.engine.campaign.rules import Mission
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Side
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.text import counted, listing


def _choice(event: MissionChosen, names: Names) -> str:
    whose, enemy, place = names.whose(event.team), names.team(event.defender), in_prose(event.place)
    if event.peacekeeper:
        keeper = names.team(event.peacekeeper)
        return f"{whose} challenge to {enemy} calls on {keeper} to keep the peace"
    if event.allied:
        allies = listing(map(names.team, (event.team, *event.others)))
        return f"The last battle is at {place}, the home of {enemy}, against {allies}"
    if event.mission == SHOWDOWN:
        teams = listing(map(names.team, (event.team, event.defender, *event.others)))
        return f"The last battle is at {place}, between {teams}"
    if event.location is None and event.neighbourhood:
        return f"{whose} target is {place}, held by {enemy}"
    if event.location is None:
        return f"{whose} mission: {event.name}, against {enemy}"
    known = names.places.get(event.location)
    # A Headquarters with no name of its own is already called after its holder.
    held = f", held by {enemy}" if known is None or known.name else ""
    at = f" at {place}" if event.neighbourhood else ""
    return f"{whose} target is {names.place(event.location)}{at}{held}"


def _limits(mission: Mission, side: Side) -> str:
    rules = forces.side_rules(mission, side.role)
    size = f"up to {side.ceiling or rules.points}" if rules.points else f"at least {rules.at_least}"
    leader = {"required": ", with the leader", "barred": ", without the leader", "optional": ""}
    return f"The {side.role} fields {size} points{leader[rules.leader]}."


@tells
def _chosen(event: MissionChosen, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        mission = scene.campaign.mission(event.mission)
        lines = [_limits(mission, side) for side in event.apply(scene.campaign).engaged.sides]
        if event.threat:
            lines.append(f"The side against you is scaled to {event.threat}%.")
        if objective := mission.scenario.attacker.objective:
            lines.append(f"Another way to win: {objective}")
        return lines, scene.mission_source(event.mission)

    if event.peacekeeper:
        undo = "the call for Peacekeeping"
    elif event.location:
        undo = f"the attack on {names.place(event.location)}"
    else:
        undo = f"the attack on {in_prose(event.place) or names.team(event.defender)}"
    return Wording(_choice(event, names), why, undo=undo)


@tells
def _fielded(event: ForceFielded, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        engagement = scene.campaign.engaged
        side, mission = engagement.side(event.team), scene.campaign.mission(engagement.mission)
        rulings = forces.rulings(scene.campaign, evolve(side, figures=event.figures))
        lines = [_limits(mission, side), *(f"Our ruling: {ruling}" for ruling in rulings)]
        return lines, scene.mission_source()

    verb = "takes" if len(event.figures) == 1 else "take"
    team, points = names.team(event.team), counted(event.points, "point")
    sentence = f"{names.force(event.figures)} {verb} the field for {team}, at {points}"
    return Wording(sentence, why, undo=f"{names.whose(event.team)} choice of force")


@tells
def _joined(event: BattleJoined, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        mission = scene.campaign.mission(scene.campaign.engaged.mission)
        return [mission.scenario.deployment], scene.mission_source()

    if event.setup:
        return Wording("Battle is joined", why)
    return Wording("", why, undo="dicing the battle out")


@explains
def _why_settled(event: BattleSettled, scene: Scene) -> Reasons:
    return why_ended(event.outcome.how, scene)


@tells
def _result_rolled(event: ResultRolled, names: Names) -> Wording:
    whose, prize = names.whose(event.team), reward(event.result)
    backlash = event.result.to == "losers"
    gainer = "each loser" if backlash else "the winner"
    row = f"Standard Results, {span(event.result)}: {gainer} gains {prize}."
    brings = "is a backlash: each loser gains" if backlash else "brings"
    return Wording(
        f"{whose} Standard Result roll of {event.total} {brings} {prize}",
        lambda scene: (
            [f"Dice: {dice_sum(event.dice)}.", row],
            scene.table_source("results", "3.9"),
        ),
        undo=f"{whose} Standard Result",
        news="The win backfired, and its reward went to the losers" if backlash else "",
    )
