"""What happens to the members of a campaign's teams, and to their hired help."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import FATES, dice_sum, ranked, span
from heroclix_solo.chronicle.topics.campaign_teams import BUYING
from heroclix_solo.chronicle.wording import (
    OURS,
    WHY,
    YOURS,
    Reasons,
    Scene,
    Wording,
    explains,
    tells,
    warren,
)
from heroclix_solo.engine.campaign import matching
from heroclix_solo.engine.campaign.events.members import (
    ConditionChanged,
    MemberChanged,
    MemberLeft,
    Recruited,
)
from heroclix_solo.engine.campaign.events.missions import FateRolled
from heroclix_solo.engine.campaign.events.turf import (
    CeilingLowered,
    HelpHired,
)
from heroclix_solo.engine.campaign.fates import lost
from heroclix_solo.engine.dice import look_up
from heroclix_solo.engine.figures import RANKS
from heroclix_solo.engine.text import counted, listing

_HELP = (
    f"A force with under three figures, or under {matching.PARITY:.0%} of its due, is made up with "
    "free figures, and a rival that faces you fills its ceiling. They make no KO roll."
)


@tells
def _recruited(event: Recruited, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        if event.traveller:
            return ["A traveller needs no permit, and costs its full points."], OURS
        rp = scene.campaign.teams[event.team].rp
        price = f"The team had {rp} RP, and the figure costs {event.figure.cost}."
        used = f"It uses a {event.permit} permit." if event.permit else ""
        return [BUYING, price, used], warren("3.7" if scene.campaign.round else "2.4 to 2.9")

    origin = f" from {event.traveller.origin}" if event.traveller else ""
    sentence = f"{ranked(event.figure, names)} joins {names.team(event.team)}{origin}"
    news = f"{names.figure(event.figure)} joined {names.team(event.team)}{origin}"
    return Wording(sentence, why, "recruits", undo=f"recruiting {event.figure.label}", news=news)


@explains
def _why_eliminated(event: MemberLeft, scene: Scene) -> Reasons:
    if scene.campaign.member(event.figure).frozen:
        return ["The frozen are eliminated when their team disbands."], OURS
    return ["An eliminated super never serves again, at any rank."], warren("1.5 and 3.6")


@explains
def _why_fate_rolled(event: FateRolled, scene: Scene) -> Reasons:
    row = look_up(scene.campaign.rules.ko_table, event.total)
    lines = [f"Dice: {dice_sum(event.dice)}.", f"KO table, {span(row)}: {FATES[event.row]}."]
    if event.row == "wavers" and event.fate == "wounded":
        lines.append("The team did not lose, and its leader was on the map throughout.")
    elif event.row == "wavers":
        outcome = scene.campaign.engaged.outcome
        beaten = outcome and lost(outcome, event.team)
        unled = "Its leader was not on the map throughout."
        lines.append("The team lost." if beaten else unled)
    elif event.row == "quits" and event.fate != "quits":
        lines.append("A leader takes a scar instead.")
    if event.row in ("quits", "scarred") and event.fate == "wounded":
        lines.append("A figure has one scar at most.")
    if event.fate == "frozen":
        lines.append("Our ruling: freezing is automatic, where section 4.03 makes it a choice.")
    return lines, scene.ko_table_source


@explains
def _why_condition_changed(event: ConditionChanged, scene: Scene) -> Reasons:
    if event.sits_out:
        return ["The wounded sit out."], scene.house_source("wounded_sit_out", warren("3.6"))
    if event.frozen_at or scene.campaign.member(event.figure).frozen:
        rule = "The holder's eliminated members are frozen instead, and may be revived."
        return [rule], warren("4.03", "freezing without being asked")
    return ["The KO roll heals the figure at once."], scene.ko_table_source


@tells
def _changed(event: MemberChanged, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        if event.why != "upgrade":
            return YOURS
        was = scene.campaign.member(event.figure.id).figure.cost
        rules, source = WHY["upgrade"]
        return [*rules, f"Points: {was} to {event.figure.cost}."], source

    figure, name = event.figure, names.figure(event.figure)
    points = counted(figure.cost, "point")
    level = RANKS[figure.rank] if figure.rank else points
    changes = {
        "upgrade": f"is trained up to {level}",
        "cost": f"now costs {points}",
        "leadership": f"{'now has' if figure.leadership else 'no longer has'} Leadership",
        "identity": "now counts as a different person",
        "tag": f"is now marked as {listing(figure.tags or ['neither fire nor cold'])}",
    }
    sentence = f"{name} of {names.team(event.team)} {changes[event.why]}"
    news = f"{name} trained up to {level}" if event.why == "upgrade" else ""
    return Wording(sentence, why, "recruits", news=news)


@tells
def _help_hired(event: HelpHired, names: Names) -> Wording:
    hired = names.force(member.figure.id for member in event.help)
    verb = "is" if len(event.help) == 1 else "are"
    sentence = f"{hired} {verb} hired by {names.team(event.team)} for the battle"
    return Wording(sentence, ([_HELP], OURS), "recruits")


@tells
def _ceiling_lowered(event: CeilingLowered, names: Names) -> Wording:
    why = [_HELP, "The enemy could not be made up, so the larger force comes down instead."], OURS
    return Wording(f"{names.whose(event.team)} force is held to {event.points} points", why)
