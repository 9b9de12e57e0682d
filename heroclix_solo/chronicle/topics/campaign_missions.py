"""A mission, from its choice to the end of its aftermath."""

from collections.abc import Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import agreeing, dice_sum, reward, rounds, span, verdict
from heroclix_solo.chronicle.topics.battle_marks import why_ended
from heroclix_solo.chronicle.wording import KEPT, OURS, Reasons, Scene, warren, word
from heroclix_solo.engine.campaign import aftermath, forces
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign.rules import Mission
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Side
from heroclix_solo.engine.dice import look_up
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import counted, listing

_FATES = {
    "eliminated": "is eliminated",
    "frozen": "is frozen at death's door",
    "quits": "quits the team",
    "wounded": "is wounded",
    "inspires": "is fit at once, an inspiration to the team",
    "fit": "is fit at once",
}
_ROWS = {
    "eliminated": "eliminated, or frozen if the team holds a place that freezes",
    "quits": "quits the team",
    "wavers": "quits if the team lost or its leader was not there throughout, or else is wounded",
    "wounded": "wounded, and sits out the next round",
    "inspires": "fit at once, and the team gains the figure's cost in RP",
    "fit": "fit at once",
}

word(
    ev.MissionPassed,
    lambda e, n: f"No mission for {n.team(e.team)} this round",
    (["Each team may take one mission a round, and need not."], warren("3.13")),
    undo=lambda e, n: f"{n.whose(e.team)} pass",
)


def _chosen(e: ev.MissionChosen, n: Names) -> str:
    whose, enemy = n.whose(e.team), n.team(e.defender)
    if e.peacekeeper:
        return f"{whose} challenge to {enemy} calls on {n.team(e.peacekeeper)} to keep the peace"
    if e.mission == SHOWDOWN:
        teams = listing(map(n.team, (e.team, e.defender, *e.others)))
        return f"The last battle is at {e.place}, between {teams}"
    if e.location is None and e.neighbourhood:
        return f"{whose} target is {e.place}, held by {enemy}"
    if e.location is None:
        return f"{whose} mission: {e.name}, against {enemy}"
    known = n.places.get(e.location)
    held = f", held by {enemy}" if known is None or known.name else ""
    at = f" at {e.place}" if e.neighbourhood else ""
    return f"{whose} target is {n.place(e.location)}{at}{held}"


def _limits(mission: Mission, side: Side) -> str:
    rules = forces.side_rules(mission, side.role)
    size = f"up to {side.ceiling or rules.points}" if rules.points else f"at least {rules.at_least}"
    leader = {"required": ", with the leader", "barred": ", without the leader", "optional": ""}
    return f"The {side.role} fields {size} points{leader[rules.leader]}."


def _why_chosen(e: ev.MissionChosen, s: Scene) -> Reasons:
    mission = s.campaign.mission(e.mission)
    lines = [_limits(mission, side) for side in e.apply(s.campaign).engaged.sides]
    objective = mission.objective and f"Another way to win: {mission.objective}"
    return [*lines, objective], s.mission(e.mission)


word(
    ev.MissionChosen,
    _chosen,
    _why_chosen,
    undo=lambda e, n: (
        f"the attack on {n.place(e.location) if e.location else e.place or n.team(e.defender)}"
    ),
)
word(
    ev.CallAnswered,
    lambda e, n: f"{n.whose(e.team)} answer to the call is {'yes' if e.accepted else 'no'}",
    (["The other two teams must both agree, and either may refuse."], OURS),
)


def _fielded(e: ev.ForceFielded, n: Names) -> str:
    take, points = agreeing(len(e.figures), "takes", "take"), counted(e.points, "point")
    return f"{n.force(e.figures)} {take} the field for {n.team(e.team)}, at {points}"


def _engaged(s: Scene) -> Mission:
    return s.campaign.mission(s.campaign.engaged.mission)


def _why_fielded(e: ev.ForceFielded, s: Scene) -> Reasons:
    side = s.campaign.engaged.side(e.team)
    lines = [_limits(_engaged(s), side)]
    if forces.is_defending(_engaged(s), side.role):
        lines.append("By our ruling, a defender that falls short of that fields whom it can.")
    return lines, s.mission()


word(
    ev.ForceFielded, _fielded, _why_fielded, undo=lambda e, n: f"{n.whose(e.team)} choice of force"
)
word(
    ev.BattleJoined,
    lambda e, n: "Battle is joined" if e.setup else "",
    lambda e, s: ([_engaged(s).deployment], s.mission()),
    undo=lambda e, n: "Battle is joined" if e.setup else "dicing the battle out",
)


def _settled(e: ev.BattleSettled, n: Names) -> str:
    chance = f", with a chance of {e.chance}%" if e.chance is not None else ""
    return verdict(e.outcome, n) + chance


word(ev.BattleSettled, _settled, lambda e, s: why_ended(e.outcome.how, s))


def _why_fate(e: ev.FateRolled, s: Scene) -> Reasons:
    row, outcome = look_up(s.campaign.rules.fates, e.total), s.campaign.engaged.outcome
    lines = [dice_sum(e.dice), f"KO table, {span(row)}: {_ROWS[e.row]}."]
    if e.row == "wavers" and e.fate == "wounded":
        lines.append("The team did not lose, and its leader was on the map throughout.")
    elif e.row == "wavers":
        lost = outcome and aftermath.lost(outcome, e.team)
        lines.append("The team lost." if lost else "Its leader was not on the map throughout.")
    return lines, s.table("fates", "3.6")


def _befalls(e: ev.FateRolled, later: Event) -> bool:
    if isinstance(later, ev.PointsChanged):
        return later.subject == e.figure
    return isinstance(later, (ev.ConditionChanged, ev.MemberLeft)) and later.figure == e.figure


def _fate_and_effect(e: ev.FateRolled, later: Sequence[Event], n: Names) -> str:
    roll, last = f"{n.member(e.figure)} rolls {e.total} and", later[-1]
    if isinstance(last, ev.PointsChanged):
        return f"{roll} is fit at once, an inspiration worth {last.amount} RP"
    if isinstance(last, ev.ConditionChanged) and last.sits_out:
        return f"{roll} sits out {rounds(last.sits_out)}, wounded"
    if isinstance(last, ev.ConditionChanged) and last.frozen_at:
        return f"{roll} is saved from death, frozen in {n.place(last.frozen_at)}"
    return ""


word(
    ev.FateRolled,
    lambda e, n: f"{n.member(e.figure)} rolls {e.total} and {_FATES[e.fate]}",
    _why_fate,
    kind="losses",
    undo=lambda e, n: f"the KO roll for {n.figure(e.figure)}",
    absorbs=_befalls,
    merged=_fate_and_effect,
)


def _result(e: ev.ResultRolled, n: Names) -> str:
    roll = f"{n.whose(e.team)} Standard Result roll of {e.total}"
    if e.result.to == "losers":
        return f"{roll} is a backlash: each loser gains {reward(e.result)}"
    return f"{roll} brings {reward(e.result)}"


def _why_result(e: ev.ResultRolled, s: Scene) -> Reasons:
    who = "the winner gains" if e.result.to == "winner" else "each loser gains"
    row = f"Standard Results, {span(e.result)}: {who} {reward(e.result)}."
    return [dice_sum(e.dice), row], s.table("results", "3.9")


def _is_prize(e: ev.ResultRolled, later: Event) -> bool:
    paid = isinstance(later, ev.PointsChanged) and later.why == "result"
    return paid or isinstance(later, ev.PermitGranted)


word(
    ev.ResultRolled,
    _result,
    _why_result,
    undo=lambda e, n: f"{n.whose(e.team)} Standard Result",
    absorbs=_is_prize,
)
word(ev.MissionEnded, "", KEPT, undo="closing the aftermath")
