"""What a battle is fought for, and how it ends."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.wording import (
    GAME,
    OURS,
    PLAYER,
    WHY,
    Reasons,
    Scene,
    Wording,
    explains,
    tells,
    warren,
)
from heroclix_solo.engine.api import battle_of
from heroclix_solo.engine.battle.events.changes import (
    ClockChecked,
    FigureMarked,
    PointsScored,
)
from heroclix_solo.engine.battle.events.turns import (
    BattleEnded,
    ForceBeaten,
    TimeCalled,
    WinnerDeclared,
)
from heroclix_solo.engine.battle.setup import How
from heroclix_solo.engine.battle.victory import MISSION_POINTS
from heroclix_solo.engine.text import counted

_MARKINGS = {
    "leader": "The scenario marks each such side's leader, or else its costliest figure.",
    "costliest": "The scenario marks the side's costliest figure.",
    "cheap": "The scenario marks one of the side's cheaper half, drawn by lot.",
}


@tells
def _points_scored(event: PointsScored, names: Names) -> Wording:
    points = counted(abs(event.amount), "mission point" if event.mission else "victory point")
    why = ["You added these. Victory points decide when time is up."], PLAYER
    if event.mission:
        why = [f"You added these. {MISSION_POINTS} mission points win."], GAME
    sentence = f"{points} {'off' if event.amount < 0 else 'for'} {names.team(event.force)}"
    return Wording(sentence, why, deed=("scored", f"{event.amount} by hand"))


@explains
def _why_marked(event: FigureMarked, scene: Scene) -> Reasons:
    marking = scene.battle.setup.part(event.force).marked
    rules, source = WHY["marked"]
    return [_MARKINGS[marking] if marking else "", *rules], source


@explains
def _why_clock_checked(event: ClockChecked, scene: Scene) -> Reasons:
    part = scene.battle.setup.part(event.force)
    turns = f"{part.wins_after} to {part.wins_by}"
    rule = f"This side wins after a secret number of its turns, {turns}."
    return [rule, "It follows from the seed, so undo never changes it."], OURS


def why_ended(how: How, scene: Scene) -> Reasons:
    standing = "A force is beaten with nobody on the map and no card in the deck."
    deck = f"{GAME}; counting the deck is ours"
    together = "The last forces fell in one turn. Victory points decide, unless the mission does."
    points = "When time is up, victory points decide. Equal points are a tie."
    battle, mission = battle_of(scene.state), scene.mission_source()
    rules = "scenario" if battle and battle.setup.terms.key else "mission"
    stalemate, section = WHY["stalemate"]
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
        "mission_points": ([f"{MISSION_POINTS} mission points win."], GAME),
        "stalemate": ([*stalemate, "The defender keeps the location."], section),
    }
    return reasons.get(how) or WHY[how]


@explains
def _why_beaten(event: ForceBeaten, scene: Scene) -> Reasons:
    return why_ended("last_standing", scene)


@explains
def _why_time_called(event: TimeCalled, scene: Scene) -> Reasons:
    return why_ended("points", scene)


@explains
def _why_declared(event: WinnerDeclared, scene: Scene) -> Reasons:
    return why_ended(event.how, scene)


@tells
def _ended(event: BattleEnded, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        lines, source = why_ended(event.outcome.how, scene)
        battle = scene.battle
        scores = (f"{names.team(force)} {battle.victory_points(force)}" for force in battle.forces)
        return [*lines, f"Victory points: {', '.join(scores)}."], source

    sentence = names.verdict(event.outcome)
    if event.outcome.turns:
        sentence += f", after {counted(event.outcome.turns, 'turn')} in all"
    return Wording(sentence, why, undo="confirming the result")
