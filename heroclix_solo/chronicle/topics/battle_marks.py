"""Who comes into a battle and who leaves it, its scenario, its corrections, and how it ends."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.wording import (
    GAME,
    OURS,
    PLAYER,
    SOLO,
    YOURS,
    Reasons,
    Scene,
    warren,
    word,
)
from heroclix_solo.engine.api import battle_of
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import objectives
from heroclix_solo.engine.battle.combat_events import reinforce_limit
from heroclix_solo.engine.battle.setup import How
from heroclix_solo.engine.battle.victory import MISSION_POINTS
from heroclix_solo.engine.campaign.events import BattleSettled
from heroclix_solo.engine.text import counted

_STALEMATE = "At a stalemate each side may add two absent members. A second stalemate is a tie."
_STALLED = [_STALEMATE], warren("3.51")
_RESCUE = [
    "Rescue returns the force's costliest KO'd figure to its starting area.",
    "Whoever scored it loses those points.",
]
_DICING = [
    "A force's chance goes by the cube of its points, so twice the points wins eight times in "
    "nine.",
    "Each loser is KO'd two times in three, and otherwise retreats. Each winner is KO'd four "
    "times in ten against equal points, and one always stays standing.",
]
_NOBODY = {
    "declined": "No reinforcement comes in for {force}",
    "denied": "The mission allows no reinforcements for {force}",
    "nobody": "Nobody within the limit is free to reinforce {force}",
    "nobody_ko": "There is nobody to rescue for {force}",
}

word(
    ev.ReinforcementsCalled,
    "A call for help goes out from {force} to {figures}",
    (["The mission lets this side roll for absent members now."], Scene.mission),
    leads_to=(ev.ReinforcementRolled,),
)
word(
    ev.ReinforcementRolled,
    "{figure:member} rolls {total}, needing {needed}, and {succeeded:hears the call|stays away}",
    (
        ["Dice: {dice:sum}.", "An absent member may enter on any edge on {needed} or more."],
        Scene.mission,
    ),
)


def _why_arrived(e: ev.FigureArrived | ev.NobodyCame, s: Scene) -> Reasons:
    match e:
        case ev.FigureArrived(cause="roll") | ev.NobodyCame(cause="roll"):
            return ["A member who makes the roll may enter on any edge, or stay away."], s.mission()
        case ev.FigureArrived(cause="stalemate"):
            return _STALLED
        case ev.FigureArrived(cause="correction"):
            return ["You entered this reinforcement with the result."], PLAYER
        case ev.NobodyCame(why="denied"):
            return ["Reinforce does nothing for a side that the mission denies help."], OURS
        case ev.NobodyCame(why="nobody_ko"):
            return _RESCUE, SOLO
    limit = f"{reinforce_limit(s.battle, e.force)} points, a quarter of the build total"
    absent = "In a campaign it must be an absent member, by our ruling." if s.in_campaign else ""
    return [f"Reinforce brings one new figure of up to {limit}.", absent], SOLO


word(
    ev.FigureArrived,
    "{figure} arrives to reinforce {force}",
    _why_arrived,
    deed=("brought in", "{figure}"),
    names=lambda e, n: n.add_figure(e.force, n.figures.get(e.figure.id, e.figure)),
)
word(ev.NobodyCame, _NOBODY, _why_arrived)
word(
    ev.FigureRescued,
    "{figure:member} is rescued, and returns where it started, on a fresh dial",
    (_RESCUE, SOLO),
    "losses",
    deed=("rescued", "{figure}"),
)
word(
    ev.BroughtIn,
    "{figure} is brought in for {force}",
    (["You brought it in, with no card. The force's actions stay as they were."], PLAYER),
    deed=("brought in", "{figure}"),
    names=lambda e, n: n.add_figure(e.force, e.figure),
)
word(
    ev.Swapped,
    "{was} gives way to {figure.label}",
    (["The newcomer keeps the tokens, and its KO scores the higher of the two costs."], GAME),
    deed=("swapped in", "{figure.label}"),
)
word(
    ev.Returned,
    "{figure:member} is back in the fight",
    (["It came back by its own power, so whoever scored it keeps the points."], OURS),
    "losses",
    deed=("return of", "{figure}"),
    news="{figure} got back up",
)


def _knocked_out(e: ev.KnockedOut, n: Names) -> str:
    score = f", scoring {e.points} for {n.team(e.scored_by)}" if e.scored_by and e.points else ""
    return f"{n.member(e.figure)} is KO'd{score}"


_SCORING = [
    "A KO scores the figure's cost for the force whose turn it is.",
    "A figure that falls in its own turn scores for the last other force to move.",
]
word(
    ev.KnockedOut,
    _knocked_out,
    (_SCORING, f"{GAME}; who scores a fall in the figure's own turn is ours"),
    "losses",
    undo="the KO of {figure}",
    deed=("KO'd", "{figure}"),
)

_RETREAT = "A figure that leaves the map by any edge has retreated, and does not return."
word(
    ev.Retreated,
    "{figure:member} retreats",
    (
        [_RETREAT, "It scores nothing."],
        lambda s: warren("3.2 and 3.51", "the scoring") if s.in_campaign else OURS,
    ),
    "losses",
    undo="the retreat of {figure}",
    deed=("retreat by", "{figure}"),
)
word(
    ev.LeadershipSwitched,
    "{figure} {showing:now|no longer} shows Leadership",
    (["The app cannot see dials, so you say who shows Leadership."], PLAYER),
)

_MENDED = ["You corrected this at the table. The turns since then stand."], PLAYER
_RELISTED = ["You corrected the list. A rematch keeps the correction."], PLAYER
word(ev.CostCorrected, "{figure} costs {points}", _RELISTED, "corrections")
word(ev.LeadershipCorrected, "{figure} has {leadership:|no }Leadership", _RELISTED, "corrections")
word(ev.BuildCorrected, "{force:whose} build total is {build}", _RELISTED, "corrections")
word(ev.RoleSet, "{figure} {role:fights as a {role}|has no role}", YOURS, "corrections")
word(ev.ScoreMoved, "The KO of {figure} now scores for {scored_by}", _MENDED, "corrections")
word(ev.RotationChanged, "The order of turns is now {rotation:in_order}", _MENDED)
word(
    ev.MarkLifted,
    "The mark on {figure:member} is lifted, as it was a mistake",
    _MENDED,
    "corrections",
    deed=("put back", "{figure}"),
)
word(
    ev.Renamed,
    "The new name for {was} is {name}",
    (["A name is only a label. The log uses the latest one throughout."], PLAYER),
    "corrections",
    names=lambda e, n: n.rename(e.subject, e.name),
)


def _points(e: ev.PointsScored, n: Names) -> str:
    points = counted(abs(e.amount), "mission point" if e.mission else "victory point")
    return f"{points} {'off' if e.amount < 0 else 'for'} {n.team(e.force)}"


def _why_points(e: ev.PointsScored, s: Scene) -> Reasons:
    if e.mission:
        return [f"You added these. {MISSION_POINTS} mission points win."], GAME
    return ["You added these. Victory points decide when time is up."], PLAYER


word(ev.PointsScored, _points, _why_points, deed=("scored", "{amount} by hand"))

_MARKINGS = {
    "leader": "The scenario marks each such side's leader, or else its costliest figure.",
    "costliest": "The scenario marks the side's costliest figure.",
    "cheap": "The scenario marks one of the side's cheaper half, drawn by lot.",
}
_OUT = "If the marked figure is KO'd or retreats, its side is out."
word(
    ev.FigureMarked,
    "{figure:member} is marked",
    lambda e, s: ([_MARKINGS.get(s.battle.setup.part(e.force).marked or "", ""), _OUT], OURS),
)
word(
    ev.ForceRouted,
    "With the marked figure down, {force:whose} fight is over",
    ([_OUT, "Its other figures retreat, and the rest fight on."], OURS),
    "losses",
)
word(
    ev.EdgeNamed,
    "{figure} comes from the {edge} edge",
    (["The scenario draws an edge for each of this side's figures, each equally likely."], OURS),
)


word(
    ev.CardReturned,
    "The card of {figure} goes back in the deck",
    (["In this scenario the cheaper half come back, once each. The KO still scores."], OURS),
    "losses",
    absorbs=(ev.CardReturned,),
    merged="The cards of {all} go back in the deck",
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
    deed=(lambda e, n: e.deed if e.amount > 0 else "", ""),
    news=lambda e, n: f"{n.team(e.force)} {e.deed}" if e.amount > 0 else "",
)

_SECRET = "It follows from the seed, so undo never changes it."
_SEARCH = ["One marker is the real one, each as likely as the others.", _SECRET], OURS
word(ev.SearchBegan, "", _SEARCH, undo="the search of marker {marker}")
word(
    ev.MarkerSearched,
    "{force} searched marker {marker}: {real:it is the real one!|a decoy}",
    _SEARCH,
    undo="the search of marker {marker}",
    deed=("{real:found the real one at|searched}", "marker {marker}"),
    news="{real:{force} found the real marker|}",
)


def _why_clock(e: ev.ClockChecked, s: Scene) -> Reasons:
    part = s.battle.setup.part(e.force)
    turns = f"{part.wins_after} to {part.wins_by}"
    return [f"This side wins after a secret number of its turns, {turns}.", _SECRET], OURS


word(
    ev.ClockChecked,
    "After {turns:turn} for {force}, {alarm:{alarm}|the clock is still ticking}",
    _why_clock,
    undo="",
    news="{alarm:The clock ran out|}",
)


def why_ended(how: How, s: Scene) -> Reasons:
    standing = "A force is beaten with nobody on the map and no card in the deck."
    deck = f"{GAME}; counting the deck is ours"
    together = "The last forces fell in one turn. Victory points decide, unless the mission does."
    points = "When time is up, victory points decide. Equal points are a tie."
    battle = battle_of(s.state)
    rules = "scenario" if battle and battle.setup.terms.key else "mission"
    reasons: dict[str, Reasons] = {
        "last_standing": (
            [standing, "The last force left wins."],
            warren("3.5", "counting the deck") if s.in_campaign else deck,
        ),
        "together": ([together], s.mission() if s.in_campaign else GAME),
        "points": ([points], f"{GAME}; the tie is ours"),
        "time": (["The turn limit came with neither antagonist beaten."], s.mission()),
        "lasted": ([f"The {rules} lets this side win by lasting enough turns."], s.mission()),
        "objective": ([f"The {rules}'s objective was declared taken."], s.mission()),
        "marked": ([_OUT], OURS),
        "mission_points": ([f"{MISSION_POINTS} mission points win."], GAME),
        "stalemate": ([_STALEMATE, "The defender keeps the location."], warren("3.51")),
        "entered": (["You entered this result."], PLAYER),
        "diced": (_DICING, OURS),
        "walkover": (["A location with nobody to defend it falls without a battle."], OURS),
    }
    return reasons[how]


word(
    ev.GaveUp,
    "{force:whose} fight ends in surrender",
    (["Giving up retreats the force and takes its cards out of the deck. Its KOs stand."], OURS),
    deed=("given up by", "{force}"),
)
word(
    ev.ForceBeaten,
    "Nobody is left to fight for {force}",
    lambda e, s: why_ended("last_standing", s),
)
word(ev.StalemateDeclared, "The battle reaches a stalemate", _STALLED, deed=("stalemate", ""))
word(ev.StalemateAnswered, "", _STALLED, idle="Nobody is added for {team}")
word(ev.TimeCalled, "Time is called", lambda e, s: why_ended("points", s), deed=("time called", ""))


def _declared(e: ev.WinnerDeclared, n: Names) -> str:
    if e.how == "objective":
        return f"The objective falls to {n.team(e.winner)}"
    if e.how == "stalemate":
        return "A second stalemate ends the fighting"
    return f"The result is entered as {f'a win for {n.team(e.winner)}' if e.winner else 'a tie'}"


word(ev.WinnerDeclared, _declared, lambda e, s: why_ended(e.how, s))
word(
    ev.DicingAsked,
    "The rest of the battle is left to the dice",
    (_DICING, OURS),
    leads_to=(ev.DicedOut,),
)
word(ev.DicedOut, "The dice favour {winner}, whose chance was {chance}%", (_DICING, OURS))


def _why_ended(e: ev.BattleEnded, s: Scene) -> Reasons:
    lines, source = why_ended(e.outcome.how, s)
    scores = (f"{s.names.team(each)} {s.battle.victory_points(each)}" for each in s.battle.forces)
    return [*lines, f"Victory points: {', '.join(scores)}."], source


word(
    ev.BattleEnded,
    "{outcome:verdict}{outcome.turns:, after {outcome.turns:turn}|}",
    _why_ended,
    undo="confirming the result",
    absorbs=(BattleSettled,),
)
