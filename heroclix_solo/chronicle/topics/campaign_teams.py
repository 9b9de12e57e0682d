"""What happens to a team as a whole: its RP, its permits, its leader, its fall and its return."""

from functools import partial

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import spelled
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
from heroclix_solo.engine.campaign.events.teams import (
    PermitGranted,
    PermitsLapsed,
    PointsChanged,
    RecruitingBegan,
    RecruitingEnded,
    TeamDisbanded,
    TeamNamed,
)
from heroclix_solo.engine.text import counted, possessive

BUYING = "A recruit costs its points in RP, and must be owned and free."


def _why_posted(event: PointsChanged, scene: Scene) -> Reasons:
    """An account that is not named here has a shared explanation of its own name."""
    match event.why:
        case "start":
            source = scene.house_source("starting_rp", warren("2.3"))
            return ["Every team starts with the same RP."], source
        case "recruit":
            return [BUYING], warren("1.7 and 3.7")
        case "result":
            return ["The Standard Result pays this."], scene.table_source("results", "3.9")
        case "inspiration":
            return ["The KO roll pays the figure's cost."], scene.ko_table_source
        case "benefit":
            return ["This is the location's benefit."], scene.location_source(event.subject)
        case "correction":
            return YOURS
    return WHY[event.why]


@explains
def _why_points_changed(event: PointsChanged, scene: Scene) -> Reasons:
    rules, source = _why_posted(event, scene)
    rp, sign = scene.campaign.teams[event.team].rp, "−" if event.amount < 0 else "+"
    return [*rules, f"RP: {rp} {sign} {abs(event.amount)} = {rp + event.amount}."], source


@explains
def _why_permit(
    event: PermitGranted | PermitsLapsed | RecruitingBegan | RecruitingEnded, scene: Scene
) -> Reasons:
    if scene.campaign.phase == "showdown":
        return ["Each team may spend what it has before the showdown.", BUYING], OURS
    if scene.campaign.phase == "restarts":
        return ["The team with the least turf gets a permit as a round begins.", BUYING], OURS
    brief = scene.campaign.house.permits_last == "aftermath"
    lasts = "for this aftermath only" if brief else "to the end of the next round"
    source = scene.house_source("permits_last", warren("3.7 and 3.9", "how long a permit lasts"))
    return [f"Recruiting takes a permit, which lasts {lasts}.", BUYING], source


@tells
def _permit_granted(event: PermitGranted, names: Names) -> Wording:
    until = f", good through round {event.until}" if event.until else ""
    figures = spelled(
        event.count, event.permit, "supers" if event.permit == "super" else event.permit
    )
    sentence = f"A permit for {figures} goes to {names.team(event.team)}{until}"
    return Wording(sentence, partial(_why_permit, event), "rp")


@tells
def _named(event: TeamNamed, names: Names) -> Wording:
    members = names.serving(event.team, names.figures)
    # A team is known by its first member, unless it has started again without that member.
    known = members and event.team not in names.former
    whose = possessive(names.figure(members[0])) if known else "A"
    why = ["Each team is named once it has its leader and staff option."], warren("2.8")
    return Wording(f"{whose} team takes the name {event.name}", why, undo=f"the name {event.name}")


@explains
def _why_disbanded(event: TeamDisbanded, scene: Scene) -> Reasons:
    if event.why == "conquered":
        rule = "A team that loses its Headquarters disbands."
        source = warren("4.01", "what becomes of its members and RP")
        return [f"{rule} Its members are free, and its RP are lost."], source
    if event.why == "gave_up":
        return ["A team with no way back may start again at once."], OURS
    grace = counted(scene.campaign.house.leaderless_rounds, "full round")
    source = scene.house_source("leaderless_rounds", warren("2.43", "the number of rounds"))
    return [f"A team disbands after {grace} with no leader."], source
