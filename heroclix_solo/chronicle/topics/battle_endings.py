"""What a battle is fought for, and how it ends."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.wording import (
    GAME,
    OURS,
    PLAYER,
    Reasons,
    Scene,
    Wording,
    tells,
    warren,
)
from heroclix_solo.engine.api import battle_of
from heroclix_solo.engine.battle.events.changes import (
    ClockChecked,
    FigureMarked,
    ForceRouted,
    PointsScored,
)
from heroclix_solo.engine.battle.events.turns import (
    BattleEnded,
    DicedOut,
    DicingAsked,
    ForceBeaten,
    GaveUp,
    StalemateAnswered,
    StalemateDeclared,
    TimeCalled,
    WinnerDeclared,
)
from heroclix_solo.engine.battle.setup import How
from heroclix_solo.engine.battle.victory import MISSION_POINTS
from heroclix_solo.engine.text import counted

_STALEMATE = "At a stalemate each side may add two absent members. A second stalemate is a tie."
STALEMATE = [_STALEMATE], warren("3.51")
_DICING = [
    "A force's chance goes by the cube of its points, so twice the points wins eight times in "
    "nine.",
    "Each loser is KO'd two times in three, and otherwise retreats. Each winner is KO'd four "
    "times in ten against equal points, and one always stays standing.",
    "Each KO's striker is drawn from the other side, and the costlier are the likelier.",
]
_MARKINGS = {
    "leader": "The scenario marks each such side's leader, or else its costliest figure.",
    "costliest": "The scenario marks the side's costliest figure.",
    "cheap": "The scenario marks one of the side's cheaper half, drawn by lot.",
}
_MARKED_OUT = "If the marked figure is KO'd or retreats, its side is out."
SECRET = "It follows from the seed, so undo never changes it."
_ROUT = [
    "In an evening's battle, once the deck is empty, a side is routed if it ends its turn with "
    "under a third of its points and under half of the strongest enemy's.",
    "It fights on if its part is to last, if it is a step from winning, or at its Headquarters.",
]


@tells
def _points_scored(event: PointsScored, names: Names) -> Wording:
    points = counted(abs(event.amount), "mission point" if event.mission else "victory point")
    why = ["You added these. Victory points decide when time is up."], PLAYER
    if event.mission:
        why = [f"You added these. {MISSION_POINTS} mission points win."], GAME
    sentence = f"{points} {'off' if event.amount < 0 else 'for'} {names.team(event.force)}"
    return Wording(sentence, why, deed=("scored", f"{event.amount} by hand"))


@tells
def _marked(event: FigureMarked, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        marking = scene.battle.setup.part(event.force).marked
        return [_MARKINGS[marking] if marking else "", _MARKED_OUT], OURS

    return Wording(f"{names.member(event.figure)} is marked", why)


@tells
def _routed(event: ForceRouted, names: Names) -> Wording:
    if event.by_losses:
        sentence = f"{names.whose(event.force)} losses end in a rout"
        return Wording(sentence, (_ROUT, OURS), "losses")
    return Wording(
        f"With the marked figure down, {names.whose(event.force)} fight is over",
        ([_MARKED_OUT, "Its other figures retreat, and the rest fight on."], OURS),
        "losses",
    )


@tells
def _clock_checked(event: ClockChecked, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        part = scene.battle.setup.part(event.force)
        turns = f"{part.wins_after} to {part.wins_by}"
        return [f"This side wins after a secret number of its turns, {turns}.", SECRET], OURS

    clock = event.alarm or "the clock is still ticking"
    sentence = f"After {counted(event.turns, 'turn')} for {names.team(event.force)}, {clock}"
    return Wording(sentence, why, undo="")


def why_ended(how: How, scene: Scene) -> Reasons:
    standing = "A force is beaten with nobody on the map and no card in the deck."
    deck = f"{GAME}; counting the deck is ours"
    together = "The last forces fell in one turn. Victory points decide, unless the mission does."
    points = "When time is up, victory points decide. Equal points are a tie."
    battle, mission = battle_of(scene.state), scene.mission_source()
    rules = "scenario" if battle and battle.setup.terms.key else "mission"
    reasons: dict[str, Reasons] = {
        "last_standing": (
            [standing, "The last force left wins."],
            warren("3.5", "counting the deck") if scene.in_campaign else deck,
        ),
        "together": ([together], mission if scene.in_campaign else GAME),
        "points": ([points], f"{GAME}; the tie is ours"),
        "time": (["Time ran out undecided, and the mission then names the winner."], mission),
        "lasted": ([f"The {rules} lets this side win by lasting enough turns."], mission),
        "objective": ([f"The {rules}'s objective was declared taken."], mission),
        "rout": (_ROUT, OURS),
        "objectives": (["When an evening's time is up, the most objectives win."], OURS),
        "marked": ([_MARKED_OUT], OURS),
        "mission_points": ([f"{MISSION_POINTS} mission points win."], GAME),
        "stalemate": ([_STALEMATE, "The defender keeps the location."], warren("3.51")),
        "entered": (["You entered this result."], PLAYER),
        "diced": (_DICING, OURS),
        "walkover": (["A location with nobody to defend it falls without a battle."], OURS),
    }
    return reasons[how]


@tells
def _gave_up(event: GaveUp, names: Names) -> Wording:
    return Wording(
        f"{names.whose(event.force)} fight ends in surrender",
        (
            ["Giving up retreats the force and takes its cards out of the deck. Its KOs stand."],
            OURS,
        ),
        deed=("given up by", names.team(event.force)),
    )


@tells
def _beaten(event: ForceBeaten, names: Names) -> Wording:
    sentence = f"Nobody is left to fight for {names.team(event.force)}"
    return Wording(sentence, lambda scene: why_ended("last_standing", scene))


@tells
def _stalemate_declared(event: StalemateDeclared, names: Names) -> Wording:
    return Wording("The battle reaches a stalemate", STALEMATE, deed=("stalemate", ""))


@tells
def _stalemate_answered(event: StalemateAnswered, names: Names) -> Wording:
    return Wording("", STALEMATE, if_silent=f"Nobody is added for {names.team(event.force)}")


@tells
def _time_called(event: TimeCalled, names: Names) -> Wording:
    return Wording(
        "Time is called", lambda scene: why_ended("points", scene), deed=("time called", "")
    )


@tells
def _winner_declared(event: WinnerDeclared, names: Names) -> Wording:
    if event.how == "objective":
        sentence = f"The objective falls to {names.team(event.winner)}"
    elif event.how == "stalemate":
        sentence = "A second stalemate ends the fighting"
    elif event.winner:
        sentence = f"The result is entered as a win for {names.team(event.winner)}"
    else:
        sentence = "The result is entered as a tie"
    return Wording(sentence, lambda scene: why_ended(event.how, scene))


@tells
def _dicing_asked(event: DicingAsked, names: Names) -> Wording:
    return Wording("The rest of the battle is left to the dice", (_DICING, OURS))


@tells
def _diced_out(event: DicedOut, names: Names) -> Wording:
    sentence = f"The dice favour {names.team(event.winner)}, whose chance was {event.chance}%"
    return Wording(sentence, (_DICING, OURS))


@tells
def _ended(event: BattleEnded, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        lines, source = why_ended(event.outcome.how, scene)
        battle = scene.battle
        scores = (f"{names.team(force)} {battle.victory_points(force)}" for force in battle.forces)
        return [*lines, f"Victory points: {', '.join(scores)}."], source

    sentence = names.verdict(event.outcome)
    if event.outcome.turns:
        sentence += f", after {counted(event.outcome.turns, 'turn')}"
    return Wording(sentence, why, undo="confirming the result")
