"""Who is beaten, who has won, and the summary."""

from collections.abc import Callable, Iterable
from functools import reduce

from heroclix_solo.engine.battle import credit, length, prizes
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle.scenarios import owed_cards
from heroclix_solo.engine.battle.setup import BattleOutcome, How, Verdict
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Prompt, auto, choosing, gives
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import listing

MISSION_POINTS = 20  # So many win a battle [Game].

# Each follows "Hydra wins" or "A tie".
HOW: dict[How, str] = {
    "last_standing": "as the last force standing",
    "together": "as the last forces fell together",
    "points": "on victory points",
    "time": "as time ran out",
    "lasted": "by holding out",
    "objective": "by taking the objective",
    "stalemate": "after a second stalemate",
    "entered": "as entered",
    "diced": "on the dice",
    "walkover": "unopposed",
    "marked": "with the enemy's marked figure gone",
    "mission_points": "on mission points",
    "rout": "by a rout",
    "objectives": "on objectives",
}


def contenders(battle: Battle) -> list[str]:
    """Return the forces that are not yet beaten, leaving out a peacekeeper."""
    return [f.id for f in battle.forces.values() if not f.bystander and f.id not in battle.beaten]


def sides_among(battle: Battle, forces: Iterable[str]) -> list[str]:
    """Return the sides of these forces. A side is named by its first force, beaten or not."""
    return list(dict.fromkeys(battle.setup.side(force) for force in forces))


def _lost_its_marked(battle: Battle, force: str) -> bool:
    marked = battle.marked(force)
    return marked is not None and marked.state in ("ko", "retreated")


def _fleeing(battle: Battle) -> list[str]:
    """Return the unbeaten forces that are routed, or whose side has lost its marked figure."""
    fleeing = [force for force in contenders(battle) if _lost_its_marked(battle, force)]
    # Nobody is routed by a foe that is itself out.
    foes = sides_among(battle, (force for force in contenders(battle) if force not in fleeing))
    if len(foes) > 1:
        fleeing += [force for force in length.routed(battle) if force not in fleeing]
    return fleeing


def _fallen(battle: Battle) -> list[ev.ForceBeaten]:
    """Beat each force that has nobody on the map, and no card in the deck or due back in it."""
    present = {f.force for f in (*battle.of(None, "map", "deck"), *owed_cards(battle))}
    return [ev.ForceBeaten(each) for each in battle.forces if each not in present | battle.beaten]


def beaten_prompt(battle: Battle) -> Prompt | None:
    """Between turns, take out the forces that have nobody left, or flee as others fight on."""
    if battle.declared:
        return None
    if fallen := _fallen(battle):
        return auto(*fallen)
    fleeing = _fleeing(battle)
    if not fleeing or verdict(battle):
        return None
    return auto(*(ev.ForceRouted(f, by_losses=not _lost_its_marked(battle, f)) for f in fleeing))


def verdict(battle: Battle) -> Verdict | None:
    """Return how the battle has ended, or None if it goes on. It is judged between turns."""
    if battle.turn:
        return None
    if battle.outcome:
        return Verdict(battle.outcome.winner, battle.outcome.how)
    if declared := battle.declared:
        return evolve(declared, winner=declared.winner and battle.setup.side(declared.winner))
    if scored := _by_score(battle):
        return scored
    fleeing = _fleeing(battle)
    left = [force for force in contenders(battle) if force not in fleeing]
    sides = sides_among(battle, left)
    if not sides:
        return _fallen_together(battle)
    if len(sides) == 1:
        return Verdict(sides[0], _how_the_rest_left(battle, fleeing))
    for force in battle.forces:
        out = force in battle.beaten or _lost_its_marked(battle, force)
        if not out and _has_held_out(battle, force):
            return Verdict(battle.setup.side(force), "lasted")
    if battle.time_called or all(length.spent(battle, force) for force in left):
        return _on_time(battle, sides)
    return None


def _how_the_rest_left(battle: Battle, fleeing: list[str]) -> How:
    if not fleeing:
        return "last_standing"
    return "marked" if any(_lost_its_marked(battle, force) for force in fleeing) else "rout"


def ends_with_turn(battle: Battle) -> bool:
    """Return whether the battle would be over, if the turn in hand ended as things stand."""
    for event in (ev.TurnEnded(battle.current.force), *_fallen(battle)):
        battle = event.apply(battle)
    return verdict(battle) is not None


def _by_score(battle: Battle) -> Verdict | None:
    """Return the win of a side that has its objectives or its mission points, if one has."""
    scorers = (force for force, each in battle.tallies.items() if each.objectives or each.mission)
    for force in sides_among(battle, scorers):
        if battle.side_total(force, battle.objectives) >= battle.setup.part(force).objective_count:
            return Verdict(force, "objective")
        if battle.side_total(force, battle.mission_points) >= MISSION_POINTS:
            return Verdict(force, "mission_points")
    return None


def ending_at_once(battle: Battle, scored: ev.InBattle) -> list[Event]:
    """Return the event that scores, and the end of the turn too if that score wins."""
    if battle.turn and _by_score(scored.apply(battle)):
        return [scored, ev.TurnEnded(battle.turn.force)]
    return [scored]


def _has_held_out(battle: Battle, force: str) -> bool:
    part = battle.setup.part(force)
    if part.wins_by:
        return battle.tallies[battle.setup.side(force)].lasted
    return part.wins_after is not None and battle.lasted(force) >= part.wins_after


def _on_time(battle: Battle, sides: list[str]) -> Verdict:
    """In an evening, objectives come before points. A mission's own limit may name the winner."""
    setup = battle.setup
    if setup.wins_on_time and not length.has_evening_clock(setup):
        return Verdict(setup.wins_on_time, "time")
    if setup.is_evening:
        sides = _leaders(battle, sides, battle.objectives)
        if len(sides) == 1:
            return Verdict(sides[0], "objectives")
    ahead = _ahead_on_points(battle, sides)
    if ahead is None and setup.wins_on_time:
        return Verdict(setup.wins_on_time, "time")
    return Verdict(ahead, "points")


def _fallen_together(battle: Battle) -> Verdict:
    """Unless the mission names a winner, points decide among those that fell in the last turn."""
    last = [force for force in battle.forces if force not in battle.beaten_earlier]
    ahead = _ahead_on_points(battle, sides_among(battle, last))
    return Verdict(battle.setup.wins_together or ahead, "together")


def _leaders(battle: Battle, sides: list[str], count: Callable[[str], int]) -> list[str]:
    totals = {side: battle.side_total(side, count) for side in sides}
    return [side for side in sides if totals[side] == max(totals.values())]


def _ahead_on_points(battle: Battle, sides: list[str]) -> str | None:
    """Return the side with the most victory points, or None if the lead is shared."""
    leaders = _leaders(battle, sides, battle.victory_points)
    return leaders[0] if len(leaders) == 1 else None


def winners(battle: Battle, result: Verdict) -> list[str]:
    return battle.allies(result.winner) if result.winner else []


def _entered_losers(battle: Battle) -> list[Fighter]:
    """Return the losers of a result that was entered with no turn played."""
    result = battle.declared
    if battle.setup.quick or battle.has_begun or not result or result.how != "entered":
        return []
    won = winners(battle, result)
    return [fighter for fighter in battle.of() if won and fighter.force not in won]


def pending_kos(battle: Battle) -> list[ev.KnockedOut]:
    """Return the KOs that confirming an entered result brings: one for each unmarked loser."""
    winner = battle.declared.winner if battle.declared else None
    return [
        ev.KnockedOut(fighter.figure.id, winner, fighter.worth)
        for fighter in _entered_losers(battle)
        if fighter.state == "map" and not fighter.spared
    ]


def lifting(battle: Battle, figure: str) -> list[Event]:
    """Lift a KO or a retreat. A prize that it dropped is its own again, if one is still loose.

    A loser of an entered result is KO'd by default [3.5]. With that KO lifted it stands, if the
    battle can be lost by a side that still has figures on the map. Otherwise it has retreated.
    """
    fighter, setup = battle.fighters[figure], battle.setup
    if fighter.dropped and len(prizes.carriers(battle)) < prizes.in_play(battle):
        return [ev.MarkLifted(figure), ev.PrizeGrabbed(figure)]
    if fighter.state == "retreated" or fighter not in _entered_losers(battle):
        return [ev.MarkLifted(figure)]
    if not setup.terms.is_plain or length.turn_limit(battle) or setup.may_call_time:
        return [ev.MarkLifted(figure, spared=True)]
    return [ev.MarkLifted(figure), ev.Retreated(figure)]


def _confirming(battle: Battle) -> list[ev.InBattle]:
    """Return what confirming the result brings about. Until then, a lifted KO can undo a rout."""
    result = verdict(battle)
    if result and result.how == "rout":
        return [ev.ForceRouted(force, by_losses=True) for force in length.routed(battle)]
    return [*pending_kos(battle)]


def once_confirmed(battle: Battle) -> Battle:
    """Return the battle as it will stand when its result is confirmed."""
    return reduce(lambda now, event: event.apply(now), _confirming(battle), battle)


def outcome(battle: Battle, result: Verdict) -> BattleOutcome:
    """Sum up the battle. In a campaign or a war, a guest leaves with it and is not named."""
    everyone = [fighter for fighter in battle.of() if battle.setup.quick or not fighter.guest]
    won = winners(battle, result)
    ended = BattleOutcome(
        won[0] if won else None,
        result.how,
        ko=tuple(fighter.figure.id for fighter in everyone if fighter.state == "ko"),
        retreated=tuple(fighter.figure.id for fighter in everyone if fighter.state == "retreated"),
        rescued=tuple(
            fighter.figure.id for fighter in everyone if fighter.rescued or fighter.falls
        ),
        arrived=tuple(fighter.figure.id for fighter in everyone if not fighter.starter),
        turns=sum(battle.turns.values()),
        allies=tuple(won[1:]),
    )
    return credit.credited(battle, ended)


def verdict_text(battle: Battle, result: Verdict) -> str:
    names = [battle.name(force) for force in winners(battle, result)]
    how = HOW[result.how]
    if len(names) > 1:
        how = how.replace("last force ", "last side ")
    return f"Victory for {listing(names)}, {how}." if names else f"A tie, {how}."


def summary_prompt(battle: Battle) -> Prompt | None:
    result = verdict(battle)
    if result is None:
        return None
    ended = ev.BattleEnded(outcome(once_confirmed(battle), result))
    confirm = Choice("confirm", "Confirm the result", gives(*_confirming(battle), ended))
    text = f"{verdict_text(battle, result)} Correct anything that is wrong, then confirm."
    if pending_kos(battle):
        text += " Each loser whom you have not marked otherwise is then KO'd."
    return choosing("summary", text, confirm)
