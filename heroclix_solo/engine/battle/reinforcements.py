"""A mission's reinforcement rolls, and the members added after a stalemate [3.51]."""

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.budget import Budget, Candidate
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.prompts import (
    Choice,
    Move,
    Prompt,
    Roll,
    auto,
    choosing,
    gives,
    rolling,
    several,
)
from heroclix_solo.engine.text import counted

STALEMATE_MEMBERS = 2


def reinforcement_prompt(battle: Battle) -> Prompt | None:
    """Before the Deployment Dice, name the absent members to call, and roll for each in turn."""
    turn = battle.current
    force, schedule = turn.force, battle.forces[turn.force].reinforcements
    if schedule is None or turn.dice:
        return None
    absent = {figure.id: figure for figure in battle.absent(force)}
    if turn.arriving in absent:
        return _arrival(battle, force, absent[turn.arriving])
    if not absent or (schedule.turns and battle.turns[force] + 1 not in schedule.turns):
        return None
    if turn.called is None:
        if schedule.most is None or len(absent) <= schedule.most:
            return auto(ev.ReinforcementsCalled(force, tuple(absent)))
        text = f"{battle.name(force)} may call {counted(schedule.most, 'absent member')}. Which?"
        budget = _absentees(battle, force, schedule.most)
        return several(
            "call", text, "call", budget, lambda ids: [ev.ReinforcementsCalled(force, ids)], force
        )
    figure = next((absent[each] for each in turn.called if each in absent), None)
    if figure is None:
        return None
    return rolling(
        "reinforcement",
        f"Roll for {figure.label} to arrive, on {schedule.roll} or more.",
        Roll(battle.place(f"reinforcement/{figure.id}", force)),
        lambda dice: [ev.ReinforcementRolled(dice, force, figure.id, schedule.roll)],
        pause=turn.mustering,
    )


def _arrival(battle: Battle, force: str, figure: Figure) -> Prompt:
    come = gives(ev.FigureArrived(force, figure, "roll"))
    enter = Choice("enter", f"Bring {figure.label} in, on any edge", come, subject=figure.id)
    stay = Choice("decline", "Stay away", gives(ev.NobodyCame(force, "roll", "declined")))
    text = f"{figure.label} can join {battle.name(force)}."
    return choosing("arrival", text, enter, stay, team=force)


def stalemate_prompt(battle: Battle) -> Prompt | None:
    if not battle.may_add:
        return None
    force = battle.may_add[0]

    def added(ids: Move) -> list[Event]:
        arrivals = (f for f in battle.absent(force) if f.id in ids)
        return [
            *(ev.FigureArrived(force, f, "stalemate") for f in arrivals),
            ev.StalemateAnswered(force),
        ]

    text = f"Stalemate: {battle.name(force)} may add up to two absent members."
    budget = _absentees(battle, force, STALEMATE_MEMBERS)
    return several("stalemate", text, "call", budget, added, force)


def _absentees(battle: Battle, force: str, most: int) -> Budget:
    picks = tuple(Candidate(f.id, f.label, f.cost, f.cost) for f in battle.absent(force))
    return Budget(picks, fewest=0, most=most)
