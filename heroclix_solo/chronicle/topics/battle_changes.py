"""Changes in mid-battle, and what a scenario brings about."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.wording import GAME, OURS, PLAYER, YOURS, Reasons, Scene, word
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import objectives
from heroclix_solo.engine.battle.victory import MISSION_POINTS
from heroclix_solo.engine.text import counted

_KEPT_FOR_REMATCH: Reasons = (["You corrected the list. A rematch keeps the correction."], PLAYER)

word(
    ev.BroughtIn,
    lambda e, n: f"{n.label(e.figure)} is brought in for {n.team(e.force)}",
    (["You brought it in, with no card. The force's actions stay as they were."], PLAYER),
    deed=lambda e, n: ("brought in", e.figure.label),
    names=lambda e, n: n.add_figure(e.force, e.figure),
)
word(
    ev.Swapped,
    lambda e, n: f"{e.was} gives way to {e.figure.label}",
    (["The newcomer keeps the tokens, and its KO scores the higher of the two costs."], GAME),
    deed=lambda e, n: ("swapped in", e.figure.label),
)
word(
    ev.Returned,
    lambda e, n: f"{n.member(e.figure)} is back in the fight",
    (["It came back by its own power, so whoever scored it keeps the points."], OURS),
    kind="losses",
    deed=lambda e, n: ("return of", n.figure(e.figure)),
    news=lambda e, n: f"{n.figure(e.figure)} got back up",
)


def _points(e: ev.PointsScored, n: Names) -> str:
    points = counted(abs(e.amount), "mission point" if e.mission else "victory point")
    return f"{points} {'off' if e.amount < 0 else 'for'} {n.team(e.force)}"


def _why_points(e: ev.PointsScored, s: Scene) -> Reasons:
    if e.mission:
        return [f"You added these. {MISSION_POINTS} mission points win."], GAME
    return ["You added these. Victory points decide when time is up."], PLAYER


word(ev.PointsScored, _points, _why_points, deed=lambda e, n: ("scored", f"{e.amount} by hand"))
word(
    ev.CostCorrected,
    lambda e, n: f"{n.figure(e.figure)} costs {e.points}",
    _KEPT_FOR_REMATCH,
    kind="corrections",
)
word(
    ev.LeadershipCorrected,
    lambda e, n: f"{n.figure(e.figure)} has {'' if e.leadership else 'no '}Leadership",
    _KEPT_FOR_REMATCH,
    kind="corrections",
)
word(
    ev.BuildCorrected,
    lambda e, n: f"{n.whose(e.force)} build total is {e.build}",
    _KEPT_FOR_REMATCH,
    kind="corrections",
)
word(
    ev.RoleSet,
    lambda e, n: f"{n.figure(e.figure)} {f'fights as a {e.role}' if e.role else 'has no role'}",
    YOURS,
    kind="corrections",
)

_MARKINGS = {
    "leader": "The scenario marks each such side's leader, or else its costliest figure.",
    "costliest": "The scenario marks the side's costliest figure.",
    "cheap": "The scenario marks one of the side's cheaper half, drawn by lot.",
}
_OUT = "If the marked figure is KO'd or retreats, its side is out."

word(
    ev.FigureMarked,
    lambda e, n: f"{n.member(e.figure)} is marked",
    lambda e, s: ([_MARKINGS.get(s.battle.setup.part(e.force).marked or "", ""), _OUT], OURS),
)
word(
    ev.EdgeNamed,
    lambda e, n: f"{n.figure(e.figure)} comes from the {e.edge} edge",
    (["The scenario draws an edge for each of this side's figures, each equally likely."], OURS),
)
word(
    ev.CardReturned,
    lambda e, n: f"The card of {n.figure(e.figure)} goes back in the deck",
    (["In this scenario the cheaper half come back, once each. The KO still scores."], OURS),
    kind="losses",
)


def _objective(e: ev.ObjectiveScored, n: Names) -> str:
    score = f": {e.count} of {e.needed}" if e.needed > 1 else ""
    if e.amount < 0:
        return f"A report for {n.team(e.force)} is taken back{score}"
    return f"{n.team(e.force)} {e.deed}{score}"  # the past tense agrees with any name


word(
    ev.ObjectiveScored,
    _objective,
    lambda e, s: ([f"To win: {objectives.to_win(s.battle, e.force)}"], OURS),
    deed=lambda e, n: (e.deed if e.amount > 0 else "", ""),
    news=lambda e, n: f"{n.team(e.force)} {e.deed}" if e.amount > 0 else "",
)

_SECRET = "It follows from the seed, so undo never changes it."
_SEARCH: Reasons = (["One marker is the real one, each as likely as the others.", _SECRET], OURS)

word(ev.SearchBegan, "", _SEARCH, undo=lambda e, n: f"the search of marker {e.marker}")
word(
    ev.MarkerSearched,
    lambda e, n: (
        f"{n.team(e.force)} searched marker {e.marker}: "
        + ("it is the real one!" if e.real else "a decoy")
    ),
    _SEARCH,
    undo=lambda e, n: f"the search of marker {e.marker}",
    deed=lambda e, n: ("found the real one at" if e.real else "searched", f"marker {e.marker}"),
    news=lambda e, n: f"{n.team(e.force)} found the real marker" if e.real else "",
)


def _clock(e: ev.ClockChecked, n: Names) -> str:
    after = f"After {counted(e.turns, 'turn')} for {n.team(e.force)}"
    return f"{after}, {e.alarm or 'the clock is still ticking'}"


def _why_clock(e: ev.ClockChecked, s: Scene) -> Reasons:
    part = s.battle.setup.part(e.force)
    rule = (
        f"This side wins after a secret number of its turns, {part.wins_after} to {part.wins_by}."
    )
    return [rule, _SECRET], OURS


word(
    ev.ClockChecked,
    _clock,
    _why_clock,
    undo="",
    news=lambda e, n: "The clock ran out" if e.alarm else "",
)
word(
    ev.ForceRouted,
    lambda e, n: f"With the marked figure down, {n.whose(e.force)} fight is over",
    ([_OUT, "Its other figures retreat, and the rest fight on."], OURS),
    kind="losses",
)
