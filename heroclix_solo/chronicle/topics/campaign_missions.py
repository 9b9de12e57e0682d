"""A campaign's course: its rounds, and each mission from its choice to the end of its aftermath."""

from collections.abc import Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import FATES, agreeing, dice_sum, reward, rounds, span, spelled
from heroclix_solo.chronicle.topics.battle_marks import why_ended
from heroclix_solo.chronicle.topics.campaign_teams import befalls
from heroclix_solo.chronicle.wording import (
    HOUSE,
    KEPT,
    OURS,
    YOURS,
    Reasons,
    Scene,
    fill,
    warren,
    word,
)
from heroclix_solo.engine.campaign import aftermath, ending, forces, showdown
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign.rules import Mission
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Side
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.dice import look_up
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, listing

_DRAFT = "The highest 2d6 picks a leader first. Staff are picked in reverse order."
_ORDER = "The team with the fewest roster points takes its mission first, and 2d6 breaks ties."
_EACH_ROUND = "In a round, each team has its Upkeep, one benefit and one mission."
_ROUND = [_EACH_ROUND], warren("3.12 and 3.13", "the Upkeep")
_CHANGED = ["The rules change from this point on. What has happened stands."], HOUSE


def _founded(e: ev.CampaignBegan, n: Names) -> None:
    n.sites, n.rules = [site.name for site in e.city.sites], e.rules
    n.teams |= {seat.id: seat.name for seat in e.seats}
    n.places |= {location.id: location for location in e.locations}


word(
    ev.CampaignBegan,
    lambda e, n: f"War comes to {e.city.name}, with {spelled(len(e.seats), 'team')} in the field",
    (["A campaign begins with its name, its teams and its locations."], warren("2.1 and 2.2")),
    names=_founded,
)
word(
    ev.Sized,
    "A Street Corner is fought at {size} points a side",
    (["A usual figure costs {usual_cost}, and a usual win pays as much."], OURS),
)


def _phase(e: ev.PhaseBegan, n: Names) -> str:
    if e.phase == "missions" and e.order:
        return f"The order of missions is {n.in_order(e.order)}"
    drafting = e.phase == "leaders" and e.order[1:]
    return f"The order of the draft is {n.in_order(e.order)}" if drafting else ""


def _why_phase(e: ev.PhaseBegan, s: Scene) -> Reasons:
    if e.phase in ("leaders", "staff"):
        return [_DRAFT], warren("2.4 and 2.6")
    if e.phase == "missions":
        points = (f"{s.names.team(t)} {s.campaign.teams[t].points}" for t in e.order)
        return [_ORDER, f"Points: {', '.join(points)}."], warren("3.13", "the tie-break")
    return _ROUND


def _why_order_rolled(e: ev.OrderRolled, s: Scene) -> Reasons:
    source = warren("2.4 and 2.6") if e.draft else warren("3.13", "the tie-break")
    return [f"Dice: {dice_sum(e.dice)}.", _DRAFT if e.draft else _ORDER], source


word(ev.PhaseBegan, _phase, _why_phase)
word(
    ev.OrderRolled,
    "{team:whose} {draft:draft roll|tie-break roll for the order of missions} is {total}",
    _why_order_rolled,
)
word(ev.TeamFinished, "", _ROUND, undo="the end of {team:whose} go", idle="That is all from {team}")
word(ev.RoundBegan, "Round {round} begins", _ROUND, names=lambda e, n: setattr(n, "round", e.round))
word(ev.RoundEnded, "Round {round} is over", _ROUND)
word(
    ev.MissionPassed,
    "No mission for {team} this round",
    (["Each team may take one mission a round, and need not."], warren("3.13")),
    undo="{team:whose} pass",
)


def _chosen(e: ev.MissionChosen, n: Names) -> str:
    whose, enemy, place = n.whose(e.team), n.team(e.defender), in_prose(e.place)
    if e.peacekeeper:
        return f"{whose} challenge to {enemy} calls on {n.team(e.peacekeeper)} to keep the peace"
    if e.mission == SHOWDOWN:
        teams = listing(map(n.team, (e.team, e.defender, *e.others)))
        return f"The last battle is at {place}, between {teams}"
    if e.location is None and e.neighbourhood:
        return f"{whose} target is {place}, held by {enemy}"
    if e.location is None:
        return f"{whose} mission: {e.name}, against {enemy}"
    known = n.places.get(e.location)
    held = f", held by {enemy}" if known is None or known.name else ""
    at = f" at {place}" if e.neighbourhood else ""
    return f"{whose} target is {n.place(e.location)}{at}{held}"


def _limits(mission: Mission, side: Side) -> str:
    rules = forces.side_rules(mission, side.role)
    size = f"up to {side.ceiling or rules.points}" if rules.points else f"at least {rules.at_least}"
    leader = {"required": ", with the leader", "barred": ", without the leader", "optional": ""}
    return f"The {side.role} fields {size} points{leader[rules.leader]}."


def _why_chosen(e: ev.MissionChosen, s: Scene) -> Reasons:
    mission = s.campaign.mission(e.mission)
    lines = [_limits(mission, side) for side in e.apply(s.campaign).engaged.sides]
    if objective := mission.scenario.attacker.objective:
        lines.append(f"Another way to win: {objective}")
    return lines, s.mission(e.mission)


def _attack(e: ev.MissionChosen, n: Names) -> str:
    target = n.place(e.location) if e.location else in_prose(e.place) or n.team(e.defender)
    return "the call for Peacekeeping" if e.peacekeeper else f"the attack on {target}"


word(ev.MissionChosen, _chosen, _why_chosen, undo=_attack)
word(
    ev.CallAnswered,
    "{team:whose} answer to the call is {accepted:yes|no}",
    (["The other two teams must both agree, and either may refuse."], OURS),
)


def _fielded(e: ev.ForceFielded, n: Names) -> str:
    take, points = agreeing(len(e.figures), "takes", "take"), counted(e.points, "point")
    return f"{n.force(e.figures)} {take} the field for {n.team(e.team)}, at {points}"


def _why_fielded(e: ev.ForceFielded, s: Scene) -> Reasons:
    side, mission = s.campaign.engaged.side(e.team), s.campaign.mission(s.campaign.engaged.mission)
    rulings = forces.rulings(s.campaign, evolve(side, figures=e.figures))
    return [_limits(mission, side), *(f"Our ruling: {line}" for line in rulings)], s.mission()


word(ev.ForceFielded, _fielded, _why_fielded, undo="{team:whose} choice of force")
word(ev.ForcesMatched, "", KEPT)
word(
    ev.BattleJoined,
    "{setup:Battle is joined|}",
    lambda e, s: (
        [s.campaign.mission(s.campaign.engaged.mission).scenario.deployment],
        s.mission(),
    ),
    undo="{setup:Battle is joined|dicing the battle out}",
)
word(
    ev.BattleSettled,
    "{outcome:verdict}{chance:, with a chance of {chance}%|}",
    lambda e, s: why_ended(e.outcome.how, s),
)


def _fate(e: ev.FateRolled, later: Sequence[Event], n: Names) -> str:
    """With its effect, if that is known."""
    roll = f"{n.member(e.figure)} rolls {e.total} and"
    match later:
        case [*_, ev.PointsChanged(amount=amount)]:
            return f"{roll} is fit at once, an inspiration worth {amount} RP"
        case [*_, ev.ConditionChanged(sits_out=out)] if out:
            return f"{roll} sits out {rounds(out)}, wounded"
        case [*_, ev.ConditionChanged(frozen_at=place)] if place:
            return f"{roll} is saved from death, frozen in {n.place(place)}"
    fates = {"quits": "quits the team", "inspires": "is fit at once", "fit": "is fit at once"}
    return f"{roll} {fates.get(e.fate, f'is {e.fate}')}"


def _why_fate(e: ev.FateRolled, s: Scene) -> Reasons:
    row, outcome = look_up(s.campaign.rules.fates, e.total), s.campaign.engaged.outcome
    lines = [f"Dice: {dice_sum(e.dice)}.", f"KO table, {span(row)}: {FATES[e.row]}."]
    if e.row == "wavers" and e.fate == "wounded":
        lines.append("The team did not lose, and its leader was on the map throughout.")
    elif e.row == "wavers":
        lost = outcome and aftermath.lost(outcome, e.team)
        lines.append("The team lost." if lost else "Its leader was not on the map throughout.")
    if e.fate == "frozen":
        lines.append("Our ruling: freezing is automatic, where section 4.03 makes it a choice.")
    return lines, s.table("fates", "3.6")


word(
    ev.FateRolled,
    lambda e, n: _fate(e, (), n),
    _why_fate,
    "losses",
    undo="the KO roll for {figure}",
    absorbs=befalls,
    merged=_fate,
)


def _result(e: ev.ResultRolled, n: Names) -> str:
    brings = "is a backlash: each loser gains" if e.result.to == "losers" else "brings"
    return f"{n.whose(e.team)} Standard Result roll of {e.total} {brings} {reward(e.result)}"


def _why_result(e: ev.ResultRolled, s: Scene) -> Reasons:
    who = "the winner gains" if e.result.to == "winner" else "each loser gains"
    row = f"Standard Results, {span(e.result)}: {who} {reward(e.result)}."
    return [f"Dice: {dice_sum(e.dice)}.", row], s.table("results", "3.9")


def _is_prize(e: ev.ResultRolled, later: Event) -> bool:
    paid = isinstance(later, ev.PointsChanged) and later.why == "result"
    return paid or isinstance(later, ev.PermitGranted)


word(ev.ResultRolled, _result, _why_result, undo="{team:whose} Standard Result", absorbs=_is_prize)
word(ev.MissionEnded, "", KEPT, undo="closing the aftermath")


def _why_called(e: ev.ShowdownCalled, s: Scene) -> Reasons:
    ceilings = (f"{s.names.team(t)} {most}" for t, most in showdown.ceilings(s.campaign).items())
    return [
        f"It comes after round {s.campaign.house.showdown}, or after round {showdown.EARLIEST} "
        "once a team holds two thirds of the city. Its winner wins the campaign.",
        f"A ceiling is {showdown.STEP}% lower for each holding behind: {', '.join(ceilings)}.",
    ], OURS


word(
    ev.ShowdownCalled,
    {
        "dominance": "With two thirds of the city in {team:whose} hands, it comes to a showdown",
        "time": "The time has come for the showdown",
    },
    _why_called,
    "battles",
    news={
        "dominance": "With two thirds of the city in {team:whose} hands, it came to a showdown",
        "time": "It came to a showdown, with {team} ahead",
    },
)


def _ended(e: ev.CampaignEnded, n: Names) -> str:
    if e.winner is None:
        return "The campaign ends in a draw"
    how = {
        "last_standing": ", the last team standing",
        "standings": ", first in the standings",
        "showdown": ", at the showdown",
    }
    return f"The campaign is won by {n.team(e.winner)}{how.get(e.how, '')}"


def _why_ended(e: ev.CampaignEnded, s: Scene) -> Reasons:
    if e.how == "last_standing":
        return ["The last team standing wins."], warren("1.6", "this way to end it")
    if e.how == "showdown":
        return ["The winner of the showdown wins the campaign."], OURS
    totals = (f"{s.names.team(t.id)} {ending.score(s.campaign, t)[0]}" for t in s.campaign.standing)
    rule = "The most roster points plus RP wins, and then the most locations."
    return [rule, f"Totals: {', '.join(totals)}."], OURS


_STOPPED = "There the fighting stopped, and the standings decided it"
word(
    ev.CampaignEnded, _ended, _why_ended, news=lambda e, n: _STOPPED if e.how == "standings" else ""
)

_REASON = "{team:whose} reason: {reason}"


def _decided(e: ev.Decided, n: Names) -> str:
    if e.says:
        return f"The word from {n.team(e.team)}: “{e.says}”"
    return "" if e.routine else fill(_REASON, e, n)


word(ev.Decided, _decided, ([_REASON], OURS), undo="")
word(ev.Overruled, "The player overrules a decision by {team}", YOURS, "corrections")
word(ev.Corrected, "The referee steps in", YOURS, undo="")
word(
    ev.FigureAdded,
    "{entry.name} joins the collection",
    (["A team may field only figures that the player owns."], warren("1.2")),
)
word(ev.HouseRuleChanged, "The house rule “{setting}” changes to {value}", _CHANGED)
word(
    ev.RulesReplaced,
    "The campaign now follows the rules in {source}",
    _CHANGED,
    names=lambda e, n: setattr(n, "rules", e.rules),
)
