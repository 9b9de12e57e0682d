"""Who comes into a battle and who leaves it, the player's corrections, and how it ends."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum, verdict
from heroclix_solo.chronicle.wording import GAME, OURS, PLAYER, SOLO, Reasons, Scene, warren, word
from heroclix_solo.engine.api import battle_of
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle.combat_events import reinforce_limit
from heroclix_solo.engine.battle.setup import How
from heroclix_solo.engine.battle.victory import MISSION_POINTS
from heroclix_solo.engine.campaign.events import BattleSettled
from heroclix_solo.engine.text import counted

_CORRECTED: Reasons = (["You corrected this at the table. The turns since then stand."], PLAYER)
_STALEMATE = "At a stalemate each side may add two absent members. A second stalemate is a tie."
_RESCUE: Reasons = ([
    "Rescue returns the force's costliest KO'd figure to its starting area.",
    "Whoever scored it loses those points.",
], SOLO)  # fmt: skip
_DICING: Reasons = ([
    "A force's chance goes by the cube of its points, so twice the points wins eight times in "
    "nine.",
    "Each loser is KO'd two times in three, and otherwise retreats. Each winner is KO'd four "
    "times in ten against equal points, and one always stays standing.",
], OURS)  # fmt: skip
_NOBODY = {
    "declined": "No reinforcement comes in for {}",
    "denied": "The mission allows no reinforcements for {}",
    "nobody": "Nobody is free to reinforce {}",
    "nobody_ko": "There is nobody to rescue for {}",
}

word(
    ev.ReinforcementsCalled,
    lambda e, n: f"A call for help goes out from {n.team(e.force)} to {n.force(e.figures)}",
    lambda e, s: (["The mission lets this side roll for absent members now."], s.mission()),
    leads_to=(ev.ReinforcementRolled,),
)


def _called(e: ev.ReinforcementRolled, n: Names) -> str:
    end = "hears the call" if e.succeeded else "stays away"
    return f"{n.member(e.figure)} rolls {e.total}, needing {e.needed}, and {end}"


def _why_called(e: ev.ReinforcementRolled, s: Scene) -> Reasons:
    rule = f"An absent member may enter on any edge on {e.needed} or more."
    return [dice_sum(e.dice), rule], s.mission()


word(ev.ReinforcementRolled, _called, _why_called)


def _why_arrived(e: ev.FigureArrived | ev.NobodyCame, s: Scene) -> Reasons:
    match e:
        case ev.FigureArrived(cause="roll") | ev.NobodyCame(cause="roll"):
            return ["A member who makes the roll may enter on any edge, or stay away."], s.mission()
        case ev.FigureArrived(cause="stalemate"):
            return [_STALEMATE], warren("3.51")
        case ev.FigureArrived(cause="correction"):
            return ["You entered this reinforcement with the result."], PLAYER
        case ev.NobodyCame(why="denied"):
            return ["Reinforce does nothing for a side that the mission denies help."], OURS
        case ev.NobodyCame(why="nobody_ko"):
            return _RESCUE
    limit = f"{reinforce_limit(s.battle, e.force)} points, a quarter of the build total"
    absent = "In a campaign it must be an absent member, by our ruling." if s.in_campaign else ""
    return [f"Reinforce brings one new figure of up to {limit}.", absent], SOLO


word(
    ev.FigureArrived,
    lambda e, n: f"{n.label(e.figure)} arrives to reinforce {n.team(e.force)}",
    _why_arrived,
    deed=lambda e, n: ("brought in", e.figure.label),
    names=lambda e, n: n.add_figure(e.force, n.figures.get(e.figure.id, e.figure)),
)
word(ev.NobodyCame, lambda e, n: _NOBODY[e.why].format(n.team(e.force)), _why_arrived)
word(
    ev.FigureRescued,
    lambda e, n: f"{n.member(e.figure)} is rescued, and returns on a fresh dial",
    _RESCUE,
    kind="losses",
    deed=lambda e, n: ("rescued", n.figure(e.figure)),
)


def _knocked_out(e: ev.KnockedOut, n: Names) -> str:
    score = f", scoring {e.points} for {n.team(e.scored_by)}" if e.scored_by and e.points else ""
    return f"{n.member(e.figure)} is KO'd{score}"


word(
    ev.KnockedOut,
    _knocked_out,
    (
        [
            "A KO scores the figure's cost for the force whose turn it is.",
            "A figure that falls in its own turn scores for the last other force to move.",
        ],
        f"{GAME}; who scores a fall in the figure's own turn is ours",
    ),
    kind="losses",
    undo=lambda e, n: f"the KO of {n.figure(e.figure)}",
    deed=lambda e, n: ("KO'd", n.figure(e.figure)),
)


def _why_retreated(e: ev.Retreated, s: Scene) -> Reasons:
    rule = "A figure that leaves the map by any edge has retreated, and does not return."
    source = warren("3.2 and 3.51", "the scoring") if s.in_campaign else OURS
    return [rule, "It scores nothing."], source


word(
    ev.Retreated,
    lambda e, n: f"{n.member(e.figure)} retreats",
    _why_retreated,
    kind="losses",
    undo=lambda e, n: f"the retreat of {n.figure(e.figure)}",
    deed=lambda e, n: ("retreat by", n.figure(e.figure)),
)
word(
    ev.LeadershipSwitched,
    lambda e, n: f"{n.figure(e.figure)} {'now' if e.showing else 'no longer'} shows Leadership",
    (["The app cannot see dials, so you say who shows Leadership."], PLAYER),
)
word(
    ev.ScoreMoved,
    lambda e, n: f"The KO of {n.figure(e.figure)} now scores for {n.team(e.scored_by)}",
    _CORRECTED,
    kind="corrections",
)
word(
    ev.MarkLifted,
    lambda e, n: f"{n.member(e.figure)} is back on the map, as the mark was a mistake",
    _CORRECTED,
    kind="corrections",
    deed=lambda e, n: ("put back", n.figure(e.figure)),
)
word(
    ev.RotationChanged,
    lambda e, n: f"The order of turns is now {', then '.join(map(n.team, e.rotation))}",
    _CORRECTED,
)
word(
    ev.Renamed,
    lambda e, n: f"The new name for {e.was} is {e.name}",
    (["A name is only a label. The log uses the latest one throughout."], PLAYER),
    kind="corrections",
    names=lambda e, n: n.rename(e.subject, e.name),
)


def why_ended(how: How, s: Scene) -> Reasons:
    standing = "A force is beaten with nobody on the map and no card in the deck."
    deck = f"{GAME}; counting the deck is ours"
    battle = battle_of(s.state)
    rules = "scenario" if battle and battle.setup.scenario else "mission"
    reasons: dict[str, Reasons] = {
        "last_standing": (
            [standing, "The last force left wins."],
            warren("3.5", "counting the deck") if s.in_campaign else deck,
        ),
        "together": (
            ["The last forces fell in one turn. That is a tie, unless the mission names a winner."],
            s.mission(),
        ),
        "points": (
            ["When time is up, victory points decide. Equal points are a tie."],
            f"{GAME}; the tie is ours",
        ),
        "time": (["The turn limit came with neither antagonist beaten."], s.mission()),
        "lasted": ([f"The {rules} lets this side win by lasting enough turns."], s.mission()),
        "objective": ([f"The {rules}'s objective was declared taken."], s.mission()),
        "marked": (["In this scenario a side is out when its marked figure falls."], OURS),
        "mission_points": ([f"{MISSION_POINTS} mission points win."], GAME),
        "stalemate": ([_STALEMATE, "The defender keeps the location."], warren("3.51")),
        "entered": (["You entered this result."], PLAYER),
        "diced": _DICING,
        "walkover": (["A location with nobody to defend it falls without a battle."], OURS),
    }
    return reasons[how]


_GIVING_UP = "Giving up retreats the force and takes its cards out of the deck."
word(
    ev.GaveUp,
    lambda e, n: f"{n.whose(e.force)} fight ends in surrender",
    ([_GIVING_UP, "Its KOs stand."], OURS),
    deed=lambda e, n: ("given up by", n.team(e.force)),
)
word(
    ev.ForceBeaten,
    lambda e, n: f"Nobody is left to fight for {n.team(e.force)}",
    lambda e, s: why_ended("last_standing", s),
)
word(
    ev.StalemateDeclared,
    "The battle reaches a stalemate",
    ([_STALEMATE], warren("3.51")),
    deed=lambda e, n: ("stalemate", ""),
)
word(ev.StalemateAnswered, "", ([_STALEMATE], warren("3.51")), idle="Nobody is added for {}")
word(
    ev.TimeCalled,
    "Time is called",
    lambda e, s: why_ended("points", s),
    deed=lambda e, n: ("time called", ""),
)


def _declared(e: ev.WinnerDeclared, n: Names) -> str:
    if e.how == "objective":
        return f"The objective falls to {n.team(e.winner)}"
    if e.how == "stalemate":
        return "A second stalemate ends the fighting"
    return f"The result is entered as {f'a win for {n.team(e.winner)}' if e.winner else 'a tie'}"


word(ev.WinnerDeclared, _declared, lambda e, s: why_ended(e.how, s))
word(ev.DicingAsked, "The rest of the battle is left to the dice", _DICING, leads_to=(ev.DicedOut,))
word(
    ev.DicedOut,
    lambda e, n: f"The dice favour {n.team(e.winner)}, whose chance was {e.chance}%",
    _DICING,
)


def _ended(e: ev.BattleEnded, n: Names) -> str:
    turns = f", after {counted(e.outcome.turns, 'turn')}" if e.outcome.turns else ""
    return verdict(e.outcome, n) + turns


def _why_ended(e: ev.BattleEnded, s: Scene) -> Reasons:
    lines, source = why_ended(e.outcome.how, s)
    scores = (f"{s.names.team(each)} {s.battle.victory_points(each)}" for each in s.battle.forces)
    return [*lines, f"Victory points: {', '.join(scores)}."], source


word(
    ev.BattleEnded,
    _ended,
    _why_ended,
    undo="confirming the result",
    absorbs=lambda e, later: isinstance(later, BattleSettled),
)
