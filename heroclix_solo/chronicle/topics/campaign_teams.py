"""What happens to a team as a whole: its RP, its permits, its leader, its fall and its return."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import spelled
from heroclix_solo.chronicle.topics.campaign_histories import TREATMENT
from heroclix_solo.chronicle.wording import (
    HOUSE,
    OURS,
    PLAYER,
    YOUR_CHANGE,
    YOURS,
    Reasons,
    Scene,
    Wording,
    tells,
    warren,
)
from heroclix_solo.engine.campaign.events.teams import (
    FallAnswered,
    LeaderNamed,
    PermitGranted,
    PermitsLapsed,
    PointsChanged,
    RecruitingBegan,
    RecruitingEnded,
    RunnerChanged,
    StaffChosen,
    TeamDisbanded,
    TeamDropped,
    TeamNamed,
    TeamRestarted,
)
from heroclix_solo.engine.campaign.events.turf import DraftLeft, SideTaken, StaffPermitSold
from heroclix_solo.engine.campaign.state import SIDEKICK
from heroclix_solo.engine.text import counted, possessive

BUYING = "A recruit costs its points in RP, and must be owned and free."
TRAINING = "Training raises a member by one rank, and costs the difference in points."
TRAINING_SOURCE = warren("4.05", "the price, like training without ranks,")
_SOLD = "A staff permit that a team cannot use becomes RP."
_AGAIN = "A fallen team may start again from the draft, safe at home for two rounds."
_RESTART = [_AGAIN], warren("1.6", "the safe Headquarters")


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


def _why_permit(scene: Scene) -> Reasons:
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
    return Wording(sentence, _why_permit, "rp")


@tells
def _permits_lapsed(event: PermitsLapsed, names: Names) -> Wording:
    return Wording(f"{names.whose(event.team)} unused permits lapse", _why_permit, "rp")


@tells
def _permit_sold(event: StaffPermitSold, names: Names) -> Wording:
    return Wording("", ([_SOLD], OURS))


@tells
def _recruiting_began(event: RecruitingBegan, names: Names) -> Wording:
    return Wording("", _why_permit)


@tells
def _recruiting_ended(event: RecruitingEnded, names: Names) -> Wording:
    return Wording(
        "",
        _why_permit,
        undo=f"the end of {names.whose(event.team)} recruiting",
        if_silent=f"No more recruits join {names.team(event.team)}",
    )


@tells
def _draft_left(event: DraftLeft, names: Names) -> Wording:
    return Wording(
        "",
        (["Teams buy one super each, there and back, until all have done."], OURS),
        undo=f"the end of {names.whose(event.team)} draft",
        if_silent=f"No more supers join {names.team(event.team)}",
    )


@tells
def _side_taken(event: SideTaken, names: Names) -> Wording:
    welcome = {"hero": "heroes only", "villain": "villains only", None: "heroes or villains"}
    sentence = f"There is room in {names.team(event.team)} for {welcome[event.side]}"
    return Wording(sentence, YOURS, "recruits")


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


@tells
def _leader_named(event: LeaderNamed, names: Names) -> Wording:
    figure, team = names.figure(event.figure), names.team(event.team)
    news = f"{figure} took command of {team}"
    if event.why == "first":
        sentence, news = f"{figure} leads {team}", ""
        why = ["A leader is a figure with Leadership, paid for in RP."], warren("2.4")
    elif event.why == "chosen":
        sentence = f"{figure} is made leader of {team}"
        why = ["The title may pass once a round."], warren("2.44", "a round in place of a day")
    elif event.why == "succession":
        sentence = f"{figure} takes over as leader of {team}"
        why = ["When a leader is lost, a member with Leadership takes over."], OURS
    else:
        sentence = f"{figure} becomes honorary leader of {team}"
        why = ["With no leader to be had, any super may lead, with no Order bonus."], OURS
    return Wording(sentence, why, "leaders", news=news)


@tells
def _runner_changed(event: RunnerChanged, names: Names) -> Wording:
    team = names.team(event.team)
    if event.runner:
        return Wording(f"The app takes over {team}, in the {event.runner}'s manner", YOURS)
    return Wording(f"The player takes over {team}", YOURS)


@tells
def _disbanded(event: TeamDisbanded, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        if event.why == "conquered":
            rule = "A team that loses its Headquarters disbands."
            source = warren("4.01", "what becomes of its members and RP")
            return [f"{rule} Its members are free, and its RP are lost."], source
        if event.why == "gave_up":
            return ["A team with no way back may start again at once."], OURS
        grace = counted(scene.campaign.house.leaderless_rounds, "full round")
        source = scene.house_source("leaderless_rounds", warren("2.43", "the number of rounds"))
        return [f"A team disbands after {grace} with no leader."], source

    causes = {
        "conquered": f"conquered by {names.team(event.conqueror)}",
        "leaderless": "too long without a leader",
        "gave_up": "with no way back",
    }
    end = f"the end of {names.team(event.team)}, {causes[event.why]}"
    return Wording(f"It is {end}", why, "losses", news=f"That was {end}")


@tells
def _dropped(event: TeamDropped, names: Names) -> Wording:
    return Wording(
        f"There is no leader for {names.team(event.team)}, and so no place in the campaign",
        (["With too few leaders to go round, the campaign may have fewer teams."], OURS),
    )


@tells
def _fall_answered(event: FallAnswered, names: Names) -> Wording:
    if event.returning:
        return Wording(f"A fresh start awaits {names.team(event.team)} next round", _RESTART)
    return Wording(f"The war goes on without {names.team(event.team)}", _RESTART)


@tells
def _restarted(event: TeamRestarted, names: Names) -> Wording:
    team, safe = names.team(event.team), f"safe through round {event.safe_until}"
    sentence = f"A fresh start begins for {team}, with a Headquarters that is {safe}"
    return Wording(sentence, _RESTART, news=f"{team} began again from nothing")
