"""A campaign's course, from its founding through its rounds to its end, and who decided what."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum, spelled
from heroclix_solo.chronicle.wording import (
    HOUSE,
    OURS,
    YOURS,
    Reasons,
    Scene,
    Wording,
    tells,
    warren,
)
from heroclix_solo.engine.campaign import ending, showdown
from heroclix_solo.engine.campaign.events.base import CampaignBegan
from heroclix_solo.engine.campaign.events.rounds import (
    CampaignEnded,
    Corrected,
    Decided,
    FigureAdded,
    HouseRuleChanged,
    OrderRolled,
    Overruled,
    PhaseBegan,
    RoundBegan,
    RoundEnded,
    RulesReplaced,
    TeamFinished,
)
from heroclix_solo.engine.campaign.events.turf import ShowdownCalled, ShowdownDrawn, Sized

_DRAFT = "The highest 2d6 picks a leader first. Staff are picked in reverse order."
_ORDER = "The team with the fewest roster points takes its mission first, and 2d6 breaks ties."
_EACH_ROUND = "In a round, each team has its Upkeep, one benefit and one mission."
_ROUND = [_EACH_ROUND], warren("3.12 and 3.13", "the Upkeep")
_CHANGED = ["The rules change from this point on. What has happened stands."], HOUSE


@tells
def _began(event: CampaignBegan, names: Names) -> Wording:
    return Wording(
        f"War comes to {event.city.name}, with {spelled(len(event.seats), 'team')} in the field",
        (["A campaign begins with its name, its teams and its locations."], warren("2.1 and 2.2")),
    )


@tells
def _sized(event: Sized, names: Names) -> Wording:
    why = [f"A usual figure costs {event.usual_cost}, and a usual win pays as much."], OURS
    return Wording(f"A Street Corner is fought at {event.size} points a side", why)


@tells
def _phase_began(event: PhaseBegan, names: Names) -> Wording:
    def why_this_order(scene: Scene) -> Reasons:
        points = (f"{names.team(team)} {scene.campaign.teams[team].points}" for team in event.order)
        return [_ORDER, f"Points: {', '.join(points)}."], warren("3.13", "the tie-break")

    order = names.in_order(event.order)
    if event.phase == "missions":
        return Wording(f"The order of missions is {order}" if order else "", why_this_order)
    if event.phase in ("leaders", "staff"):
        drafting = event.phase == "leaders" and len(event.order) > 1
        sentence = f"The order of the draft is {order}" if drafting else ""
        return Wording(sentence, ([_DRAFT], warren("2.4 and 2.6")))
    return Wording("", _ROUND)


@tells
def _order_rolled(event: OrderRolled, names: Names) -> Wording:
    whose, dice = names.whose(event.team), f"Dice: {dice_sum(event.dice)}."
    if event.draft:
        return Wording(
            f"{whose} draft roll is {event.total}", ([dice, _DRAFT], warren("2.4 and 2.6"))
        )
    sentence = f"{whose} tie-break roll for the order of missions is {event.total}"
    return Wording(sentence, ([dice, _ORDER], warren("3.13", "the tie-break")))


@tells
def _team_finished(event: TeamFinished, names: Names) -> Wording:
    undo = f"the end of {names.whose(event.team)} go"
    return Wording("", _ROUND, undo=undo, if_silent=f"That is all from {names.team(event.team)}")


@tells
def _round_began(event: RoundBegan, names: Names) -> Wording:
    return Wording(f"Round {event.round} begins", _ROUND)


@tells
def _round_ended(event: RoundEnded, names: Names) -> Wording:
    return Wording(f"Round {event.round} is over", _ROUND)


@tells
def _showdown_drawn(event: ShowdownDrawn, names: Names) -> Wording:
    return Wording("", (["The showdown's scenario is drawn from those that suit it."], OURS))


@tells
def _showdown_called(event: ShowdownCalled, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        campaign, agreed = scene.campaign, showdown.terms(scene.campaign)
        return [
            f"It comes after round {campaign.house.showdown}, or after round {showdown.EARLIEST} "
            "once a team holds two thirds of the city. The team with most turf faces all the rest.",
            *(showdown.explained(campaign, agreed) if agreed else ()),
        ], OURS

    if event.why == "time":
        news = f"It came to a showdown, with {names.team(event.team)} ahead"
        return Wording("The time has come for the showdown", why, "battles", news=news)
    cause = f"With two thirds of the city in {names.whose(event.team)} hands"
    news = f"{cause}, it came to a showdown"
    return Wording(f"{cause}, it comes to a showdown", why, "battles", news=news)


@tells
def _ended(event: CampaignEnded, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        if event.how == "last_standing":
            return ["The last team standing wins."], warren("1.6", "this way to end it")
        if event.how == "showdown":
            return [
                "The leader has the city if it wins. If not, the ally with most turf has."
            ], OURS
        campaign = scene.campaign
        totals = (f"{team.name} {ending.score(campaign, team)[0]}" for team in campaign.standing)
        rule = "The most roster points plus RP wins, and then the most locations."
        return [rule, f"Totals: {', '.join(totals)}."], OURS

    ways = {
        "last_standing": "the last team standing",
        "standings": "first in the standings",
        "showdown": "at the showdown",
    }
    sentence = f"The campaign is won by {names.team(event.winner)}, {ways[event.how]}"
    stopped = "There the fighting stopped, and the standings decided it"
    news = stopped if event.how == "standings" else ""
    return Wording(sentence if event.winner else "The campaign ends in a draw", why, news=news)


@tells
def _decided(event: Decided, names: Names) -> Wording:
    reason = f"{names.whose(event.team)} reason: {event.reason}"
    sentence = "" if event.routine else reason
    if event.says:
        sentence = f"The word from {names.team(event.team)}: “{event.says}”"
    return Wording(sentence, ([reason], OURS), undo="")


@tells
def _overruled(event: Overruled, names: Names) -> Wording:
    sentence = f"The player overrules a decision by {names.team(event.team)}"
    return Wording(sentence, YOURS, "corrections")


@tells
def _corrected(event: Corrected, names: Names) -> Wording:
    return Wording("The referee steps in", YOURS, undo="")


@tells
def _figure_added(event: FigureAdded, names: Names) -> Wording:
    why = ["A team may field only figures that the player owns."], warren("1.2")
    return Wording(f"{event.entry.name} joins the collection", why)


@tells
def _house_rule_changed(event: HouseRuleChanged, names: Names) -> Wording:
    return Wording(f"The house rule “{event.setting}” changes to {event.value}", _CHANGED)


@tells
def _rules_replaced(event: RulesReplaced, names: Names) -> Wording:
    return Wording(f"The campaign now follows the rules in {event.source}", _CHANGED)
