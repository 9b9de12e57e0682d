"""What befalls a team, and its members."""

from collections.abc import Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import agreeing, permit, ranked, rounds
from heroclix_solo.chronicle.wording import (
    HOUSE,
    OURS,
    PLAYER,
    YOURS,
    Reasons,
    Scene,
    fill,
    warren,
    word,
)
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign import hiring
from heroclix_solo.engine.campaign.state import SIDEKICK
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import RANKS, Figure
from heroclix_solo.engine.text import counted, listing, possessive

_BUYING = "A recruit costs its points in RP, and must be owned and free."
_TRAINING = "Training raises a member by one rank, and costs the difference in points."
_SOLD = "A staff permit that a team cannot use becomes RP."

# Each account: its name in the ledger, and its sentence.
ACCOUNTS = {
    "start": ("Starting RP", "{team:whose} war chest opens with {rp}"),
    "income": ("Income", "Income brings {team} {rp}"),
    "recruit": ("Recruited {subject:figure}", "Recruiting {subject:figure} costs {team} {rp}"),
    "upgrade": ("Trained {subject:figure}", "Training {subject:figure} costs {team} {rp}"),
    "result": ("Standard Result", "The Standard Result brings {team} {rp}"),
    "inspiration": (
        "Inspired by {subject:figure}",
        "The example set by {subject:figure} brings {team} {rp}",
    ),
    "benefit": ("Benefit of {subject:place}", "Holding {subject:place} brings {team} {rp}"),
    "disbanded": ("Lost on disbanding", "Disbanding costs {team} their last {rp}"),
    "turf": ("Turf", "{team:whose} turf pays {rp}"),
    "plunder": ("Plunder", "Plunder brings {team} {rp}"),
    "permit": ("Staff permit sold", "A staff permit of no use to {team} fetches {rp}"),
    "correction": ("Correction", "{team:whose} balance {moves} by {rp}"),
}


def _points(e: ev.PointsChanged, n: Names) -> str:
    moves = "falls" if e.amount < 0 else "rises"
    return fill(ACCOUNTS[e.why][1], e, n, rp=f"{abs(e.amount)} RP", moves=moves)


def _why_points(e: ev.PointsChanged, s: Scene) -> Reasons:
    reasons: dict[str, tuple[str, str]] = {
        "start": ("Every team starts with the same RP.", s.house("starting_rp", warren("2.3"))),
        "income": ("Every team draws an income as a round begins.", HOUSE),
        "recruit": (_BUYING, warren("1.7 and 3.7")),
        "upgrade": (_TRAINING, warren("4.05", "the price, like training without ranks,")),
        "result": ("The Standard Result pays this.", s.table("results", "3.9")),
        "inspiration": ("The KO roll pays the figure's cost.", s.table("fates", "3.6")),
        "benefit": ("This is the location's benefit.", s.place(e.subject)),
        "disbanded": ("A team that disbands loses its RP.", OURS),
        "turf": ("Each neighbourhood pays every round, and a whole borough pays double.", OURS),
        "plunder": ("The conqueror of a Headquarters takes half the loser's RP.", OURS),
        "permit": (_SOLD, OURS),
        "correction": (YOURS[0][0], PLAYER),
    }
    (rule, source), rp = reasons[e.why], s.campaign.teams[e.team].rp
    sign = "−" if e.amount < 0 else "+"
    return [rule, f"RP: {rp} {sign} {abs(e.amount)} = {rp + e.amount}."], source


def _paid_alike(e: ev.PointsChanged, later: Event) -> bool:
    same = isinstance(later, ev.PointsChanged) and (e.why, e.amount) == (later.why, later.amount)
    return same and e.why in ("start", "income")


def _all_paid(e: ev.PointsChanged, later: Sequence[Event], n: Names) -> str:
    return f"Each team {'starts with' if e.why == 'start' else 'draws an income of'} {e.amount} RP"


word(ev.PointsChanged, _points, _why_points, "rp", absorbs=_paid_alike, merged=_all_paid)


def _granted(e: ev.PermitGranted, n: Names) -> str:
    until = f", good through round {e.until}" if e.until else ""
    return f"{permit(e.permit, e.count)} goes to {n.team(e.team)}{until}"


def _why_permit(e: Event, s: Scene) -> Reasons:
    if s.campaign.phase == "showdown":
        return ["Each team may spend what it has before the showdown.", _BUYING], OURS
    if s.campaign.phase == "restarts":
        return ["The team with the least turf gets a permit as a round begins.", _BUYING], OURS
    brief = s.campaign.house.permits_last == "aftermath"
    lasts = "for this aftermath only" if brief else "to the end of the next round"
    source = s.house("permits_last", warren("3.7 and 3.9", "how long a permit lasts"))
    return [f"Recruiting takes a permit, which lasts {lasts}.", _BUYING], source


word(ev.PermitGranted, _granted, _why_permit, "rp")
word(ev.PermitsLapsed, "{team:whose} unused permits lapse", _why_permit, "rp")
word(ev.StaffPermitSold, "", ([_SOLD], OURS))
word(ev.RecruitingBegan, "", _why_permit)
word(
    ev.RecruitingEnded,
    "",
    _why_permit,
    undo="the end of {team:whose} recruiting",
    idle="No more recruits join {team}",
)
word(
    ev.DraftLeft,
    "",
    (["Teams buy one super each, there and back, until all have done."], OURS),
    undo="the end of {team:whose} draft",
    idle="No more supers join {team}",
)

_SIDES = {"hero": "heroes only", "villain": "villains only", None: "heroes or villains"}
word(
    ev.SideTaken,
    lambda e, n: f"There is room in {n.team(e.team)} for {_SIDES[e.side]}",
    YOURS,
    "recruits",
)


def _staff(e: ev.StaffChosen, n: Names) -> str:
    if e.staff == SIDEKICK:
        return f"A sidekick takes the place of staff for {n.team(e.team)}"
    return f"{n.whose(e.team)} choice of staff {f'is {e.staff}' if e.staff else 'can wait'}"


def _why_staff(e: ev.StaffChosen, s: Scene) -> Reasons:
    if e.staff == SIDEKICK:
        return ["A team may buy one more super at once, and never have staff."], warren("2.66")
    if e.staff is None:
        return ["A team may choose its staff option later."], warren("1.6", "doing so at Upkeep")
    return ["A staff option is free, exclusive and for good."], warren("2.6")


def _team_named(e: ev.TeamNamed, n: Names) -> str:
    """A team that starts again has lost its first member."""
    first = next((figure for figure, team in n.served.items() if team == e.team), None)
    whose = possessive(n.figure(first)) if first and e.team not in n.former else "A"
    return f"{whose} team takes the name {e.name}"


word(ev.StaffChosen, _staff, _why_staff, "recruits")
word(
    ev.TeamNamed,
    _team_named,
    (["Each team is named once it has its leader and staff option."], warren("2.8")),
    undo="the name {name}",
    names=lambda e, n: n.rename(e.team, e.name),
)
word(
    ev.LeaderNamed,
    {
        "first": "{figure} leads {team}",
        "chosen": "{figure} is made leader of {team}",
        "succession": "{figure} takes over as leader of {team}",
        "honorary": "{figure} becomes honorary leader of {team}",
    },
    {
        "first": (["A leader is a figure with Leadership, paid for in RP."], warren("2.4")),
        "chosen": (
            ["The title may pass once a round."],
            warren("2.44", "a round in place of a day"),
        ),
        "succession": (["When a leader is lost, a member with Leadership takes over."], OURS),
        "honorary": (["With no leader to be had, any super may lead, with no Order bonus."], OURS),
    },
    "leaders",
)
word(
    ev.RunnerChanged,
    "The {runner:app|player} takes over {team}{runner:, in the {runner}'s manner|}",
    YOURS,
)


def _why_disbanded(e: ev.TeamDisbanded, s: Scene) -> Reasons:
    if e.why == "conquered":
        rule = "A team that loses its Headquarters disbands."
        source = warren("4.01", "what becomes of its members and RP")
        return [f"{rule} Its members are free, and its RP are lost."], source
    if e.why == "gave_up":
        return ["A team with no way back may start again at once."], OURS
    grace = counted(s.campaign.house.leaderless_rounds, "full round")
    source = s.house("leaderless_rounds", warren("2.43", "the number of rounds"))
    return [f"A team disbands after {grace} with no leader."], source


word(
    ev.TeamDisbanded,
    {
        "conquered": "It is the end of {team}, conquered by {conqueror}",
        "leaderless": "It is the end of {team}, too long without a leader",
        "gave_up": "It is the end of {team}, with no way back",
    },
    _why_disbanded,
    "losses",
    news={
        "conquered": "That was the end of {team}",
        "leaderless": "Too long without a leader, {team} broke up",
        "gave_up": "With no way back, {team} broke up",
    },
)
word(
    ev.TeamDropped,
    "There is no leader for {team}, and so no place in the campaign",
    (["With too few leaders to go round, the campaign may have fewer teams."], OURS),
)

_AGAIN = "A fallen team may start again from the draft, safe at home for two rounds."
_RESTART = [_AGAIN], warren("1.6", "the safe Headquarters")
word(
    ev.FallAnswered,
    "{returning:A fresh start awaits {team} next round|The war goes on without {team}}",
    _RESTART,
)
word(
    ev.TeamRestarted,
    "A fresh start begins for {team}, with a Headquarters that is safe through round {safe_until}",
    _RESTART,
    news="{team} began again from nothing",
    names=lambda e, n: n.restart(e.team),
)


def befalls(e: ev.Recruited | ev.MemberChanged | ev.HelpKept | ev.FateRolled, later: Event) -> bool:
    """Whether the later event follows from this one for the same figure, as its price does."""
    figure = e.figure if isinstance(e.figure, str) else e.figure.id
    if isinstance(later, (ev.LeaderNamed, ev.ConditionChanged, ev.MemberLeft)):
        return later.figure == figure
    return isinstance(later, ev.PointsChanged) and later.subject == figure


def _terms(later: Sequence[Event]) -> str:
    text = ""
    if isinstance(last := later[-1], ev.LeaderNamed):
        text = " as honorary leader" if last.why == "honorary" else " as leader"
    return text + "".join(f", for {-e.amount} RP" for e in later if isinstance(e, ev.PointsChanged))


def _recruited(e: ev.Recruited, n: Names) -> str:
    origin = f" from {e.traveller.origin}" if e.traveller else ""
    return f"{ranked(e.figure, n)} joins {n.team(e.team)}{origin}"


def _why_recruited(e: ev.Recruited, s: Scene) -> Reasons:
    if e.traveller:
        return ["A traveller needs no permit, and costs its full points."], OURS
    price = f"The team had {s.campaign.teams[e.team].rp} RP, and the figure costs {e.figure.cost}."
    permit = f"It uses a {e.permit} permit." if e.permit else ""
    return [_BUYING, price, permit], warren("3.7" if s.campaign.round else "2.4 to 2.9")


word(
    ev.Recruited,
    _recruited,
    _why_recruited,
    "recruits",
    undo="recruiting {figure.label}",
    names=lambda e, n: n.enlist(e.team, e.figure, e.identity),
    absorbs=befalls,
    merged=lambda e, later, n: _recruited(e, n) + _terms(later),
)


def _why_left(e: ev.MemberLeft, s: Scene) -> Reasons:
    if e.why == "eliminated" and s.campaign.member(e.figure).frozen_at:
        return ["The frozen are eliminated when their team disbands."], OURS
    quitting = "Rivals may recruit a quitter at once, and its old team after the next round."
    return {
        "eliminated": (
            ["An eliminated super never serves again, at any rank."],
            warren("1.5 and 3.6"),
        ),
        "destroyed": (["The holder may destroy anyone frozen there, at any time."], warren("4.03")),
        "travelled": (["A member sent through the Door leaves for good, with its career."], OURS),
        "quit": ([quitting], warren("3.6", "who may recruit it")),
        "dismissed": (["A team may dismiss a member at Upkeep, with no refund."], OURS),
    }[e.why]


word(
    ev.MemberLeft,
    {
        "eliminated": "{figure} of {team} is eliminated",
        "destroyed": "{figure} of {team} is destroyed while frozen",
        "travelled": "{figure} leaves {team} for another world",
        "quit": "{figure} quits {team}",
        "dismissed": "{figure} is dismissed from {team}",
    },
    _why_left,
    "losses",
    news={
        "dismissed": "{team} let {figure} go",
        "travelled": "{figure} left {team} for another world",
        "destroyed": "{figure} was destroyed in the ice",
    },
)


def _condition(e: ev.ConditionChanged, n: Names) -> str:
    if e.frozen_at:
        return f"{n.member(e.figure)} is frozen in {n.place(e.frozen_at)}"
    return (
        f"{n.member(e.figure)} {f'sits out {rounds(e.sits_out)}' if e.sits_out else 'is fit again'}"
    )


def _why_condition(e: ev.ConditionChanged, s: Scene) -> Reasons:
    if e.sits_out:
        return ["The wounded sit out."], s.house("wounded_sit_out", warren("3.6"))
    if e.frozen_at or s.campaign.member(e.figure).frozen_at:
        rule = "The holder's eliminated members are frozen instead, and may be revived."
        return [rule], warren("4.03", "freezing without being asked")
    return ["The KO roll heals the figure at once."], s.table("fates", "3.6")


word(ev.ConditionChanged, _condition, _why_condition)


def _step(figure: Figure) -> str:
    return RANKS[figure.rank] if figure.rank else counted(figure.cost, "point")


def _changed(e: ev.MemberChanged, n: Names) -> str:
    figure = e.figure
    change = {
        "upgrade": f"is trained up to {_step(figure)}",
        "cost": f"now costs {counted(figure.cost, 'point')}",
        "leadership": f"{'now has' if figure.leadership else 'no longer has'} Leadership",
        "identity": "now counts as a different person",
        "tag": f"is now marked as {listing(figure.tags or ['neither fire nor cold'])}",
    }
    return f"{n.figure(figure)} of {n.team(e.team)} {change[e.why]}"


def _why_changed(e: ev.MemberChanged, s: Scene) -> Reasons:
    if e.why != "upgrade":
        return YOURS
    was = s.campaign.member(e.figure.id).figure.cost
    return [_TRAINING, f"Points: {was} to {e.figure.cost}."], warren(
        "4.05", "the price, like training without ranks,"
    )


word(
    ev.MemberChanged,
    _changed,
    _why_changed,
    "recruits",
    news={"upgrade": lambda e, n: f"{n.figure(e.figure)} trained up to {_step(e.figure)}"},
    names=lambda e, n: n.add_figure(e.team, e.figure),
    absorbs=befalls,
    merged=lambda e, later, n: _changed(e, n) + _terms(later),
)
word(ev.Pardoned, "{name} may be recruited again", YOURS)


def _hired(e: ev.HelpHired, n: Names) -> str:
    hired = n.force(member.figure.id for member in e.help)
    return f"{hired} {agreeing(len(e.help), 'is', 'are')} hired by {n.team(e.team)} for the battle"


_HELP = (
    f"A force with under three figures, or under {hiring.PARITY:.0%} of its enemy's points, is "
    "made up with free figures. They make no KO roll."
)
word(
    ev.HelpHired,
    _hired,
    ([_HELP], OURS),
    "recruits",
    names=lambda e, n: n.hire(e.team, e.help),
)
word(
    ev.CeilingLowered,
    "{team:whose} force is held to {points} points",
    ([_HELP, "Too few were free, so the larger force comes down instead."], OURS),
)
word(
    ev.HelpKept,
    "{figure}, hired for one battle, stays on with {team}",
    (["After a win, a team may buy one hired figure who survived, with no permit."], OURS),
    "recruits",
    news="{figure}, hired for the battle, stayed on with {team}",
    absorbs=befalls,
)
