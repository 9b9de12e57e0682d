"""What happens to a team as a whole: its RP, its permits, its leader, its fall and its return."""

from functools import partial

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import spelled
from heroclix_solo.chronicle.topics.campaign_histories import TREATMENT
from heroclix_solo.chronicle.wording import (
    HOUSE,
    OURS,
    PLAYER,
    YOUR_CHANGE,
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
    StaffChosen,
    TeamDisbanded,
    TeamNamed,
)
from heroclix_solo.engine.campaign.events.turf import StaffPermitSold
from heroclix_solo.engine.campaign.state import SIDEKICK
from heroclix_solo.engine.text import counted, possessive

BUYING = "A recruit costs its points in RP, and must be owned and free."
TRAINING = "Training raises a member by one rank, and costs the difference in points."
TRAINING_SOURCE = warren("4.05", "the price, like training without ranks,")
_SOLD = "A staff permit that a team cannot use becomes RP."


def posting_words(event: PointsChanged, names: Names) -> tuple[str, str]:
    """Returns what the ledger calls a change of RP, and the sentence that tells it."""
    team, whose, rp = names.team(event.team), names.whose(event.team), f"{abs(event.amount)} RP"
    figure = names.figure(event.subject)
    place = names.place(event.subject)
    moves = "falls" if event.amount < 0 else "rises"
    return {
        "start": ("Starting RP", f"{whose} war chest opens with {rp}"),
        "income": ("Income", f"Income brings {team} {rp}"),
        "recruit": (f"Recruited {figure}", f"Recruiting {figure} costs {team} {rp}"),
        "upgrade": (f"Trained {figure}", f"Training {figure} costs {team} {rp}"),
        "result": ("Standard Result", f"The Standard Result brings {team} {rp}"),
        "inspiration": (f"Inspired by {figure}", f"The example set by {figure} brings {team} {rp}"),
        "benefit": (f"Benefit of {place}", f"Holding {place} brings {team} {rp}"),
        "disbanded": ("Lost on disbanding", f"Disbanding costs {team} their last {rp}"),
        "turf": ("Turf", f"{whose} turf pays {rp}"),
        "underdog": ("Underdog", f"Old friends stake {team} {rp}"),
        "plunder": ("Plunder", f"Plunder brings {team} {rp}"),
        "permit": ("Staff permit sold", f"A staff permit of no use to {team} fetches {rp}"),
        "treatment": (f"Treated {figure}", f"Treating {figure} costs {team} {rp}"),
        "correction": ("Correction", f"{whose} balance {moves} by {rp}"),
    }[event.why]


def _rule_of_posting(event: PointsChanged, scene: Scene) -> tuple[str, str]:
    if event.why == "benefit":
        return "This is the location's benefit.", scene.location_source(event.subject)
    start = scene.house_source("starting_rp", warren("2.3"))
    return {
        "start": ("Every team starts with the same RP.", start),
        "income": ("Every team draws an income as a round begins.", HOUSE),
        "recruit": (BUYING, warren("1.7 and 3.7")),
        "upgrade": (TRAINING, TRAINING_SOURCE),
        "result": ("The Standard Result pays this.", scene.table_source("results", "3.9")),
        "inspiration": ("The KO roll pays the figure's cost.", scene.ko_table_source),
        "disbanded": ("A team that disbands loses its RP.", OURS),
        "turf": ("Each neighbourhood pays every round, and a whole borough pays double.", OURS),
        "underdog": ("The team with the least turf gets a win's RP as a round begins.", OURS),
        "plunder": ("The conqueror of a Headquarters takes half the loser's RP.", OURS),
        "permit": (_SOLD, OURS),
        "treatment": (TREATMENT, OURS),
        "correction": (YOUR_CHANGE, PLAYER),
    }[event.why]


@tells
def _points_changed(event: PointsChanged, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        rule, source = _rule_of_posting(event, scene)
        rp, sign = scene.campaign.teams[event.team].rp, "−" if event.amount < 0 else "+"
        return [rule, f"RP: {rp} {sign} {abs(event.amount)} = {rp + event.amount}."], source

    _, sentence = posting_words(event, names)
    return Wording(sentence, why, "rp")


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
def _permit_sold(event: StaffPermitSold, names: Names) -> Wording:
    return Wording("", ([_SOLD], OURS))


@tells
def _staff_chosen(event: StaffChosen, names: Names) -> Wording:
    if event.staff == SIDEKICK:
        sentence = f"A sidekick takes the place of staff for {names.team(event.team)}"
        why = ["A team may buy one more super at once, and never have staff."], warren("2.66")
    elif event.staff is None:
        sentence = f"{names.whose(event.team)} choice of staff can wait"
        why = ["A team may choose its staff option later."], warren("1.6", "doing so at Upkeep")
    else:
        sentence = f"{names.whose(event.team)} choice of staff is {event.staff}"
        why = ["A staff option is free, exclusive and for good."], warren("2.6")
    return Wording(sentence, why, "recruits")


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
