"""A campaign's course, from its founding through its rounds to its end, and who decided what."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum, spelled
from heroclix_solo.chronicle.wording import (
    OURS,
    WHY,
    Reasons,
    Scene,
    Wording,
    explains,
    tells,
    warren,
)
from heroclix_solo.engine.campaign import ending, showdown
from heroclix_solo.engine.campaign.events.base import CampaignBegan
from heroclix_solo.engine.campaign.events.rounds import (
    CampaignEnded,
    OrderRolled,
    PhaseBegan,
)
from heroclix_solo.engine.campaign.events.turf import ShowdownCalled

_DRAFT = "The highest 2d6 picks a leader first. Staff are picked in reverse order."
_ORDER = "The team with the fewest roster points takes its mission first, and 2d6 breaks ties."


@tells
def _began(event: CampaignBegan, names: Names) -> Wording:
    return Wording(
        f"War comes to {event.city.name}, with {spelled(len(event.seats), 'team')} in the field",
        (["A campaign begins with its name, its teams and its locations."], warren("2.1 and 2.2")),
    )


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
    return Wording("", WHY["round"])


@tells
def _order_rolled(event: OrderRolled, names: Names) -> Wording:
    whose, dice = names.whose(event.team), f"Dice: {dice_sum(event.dice)}."
    if event.draft:
        return Wording(
            f"{whose} draft roll is {event.total}", ([dice, _DRAFT], warren("2.4 and 2.6"))
        )
    sentence = f"{whose} tie-break roll for the order of missions is {event.total}"
    return Wording(sentence, ([dice, _ORDER], warren("3.13", "the tie-break")))


@explains
def _why_showdown_called(event: ShowdownCalled, scene: Scene) -> Reasons:
    campaign, agreed = scene.campaign, showdown.terms(scene.campaign)
    return [
        f"It comes after round {campaign.house.showdown}, or after round {showdown.EARLIEST} "
        "once a team holds two thirds of the city. The team with most turf faces all the rest.",
        *(showdown.explained(campaign, agreed) if agreed else ()),
    ], OURS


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
