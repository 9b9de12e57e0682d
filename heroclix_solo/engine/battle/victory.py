"""Who is beaten, who has won, and the summary."""

from heroclix_solo.engine.battle.events import BattleEnded, ForceBeaten
from heroclix_solo.engine.battle.muster import spent
from heroclix_solo.engine.battle.setup import BattleOutcome, How, Verdict
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.prompts import Choice, Prompt, auto, gives, single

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
    "marked": "by bringing down the marked figure",
    "mission_points": "on mission points",
}


def contenders(battle: Battle) -> list[str]:
    return [f.id for f in battle.forces.values() if not f.bystander and f.id not in battle.beaten]


def beaten_prompt(battle: Battle) -> Prompt | None:
    """A force is beaten with nobody on the map and no card in the deck."""
    present = {fighter.force for fighter in battle.of(None, "map", "deck")}
    fallen = [force for force in battle.forces if force not in present | battle.beaten]
    return auto(*map(ForceBeaten, fallen)) if fallen and not battle.declared else None


def verdict(battle: Battle) -> Verdict | None:
    """How the battle has ended, if it has. It is judged between turns."""
    if battle.turn:
        return None
    left = contenders(battle)
    if battle.declared:
        return battle.declared
    if not left:
        return Verdict(battle.setup.wins_together, "together")
    if len(left) == 1:
        return Verdict(left[0], "last_standing")
    for force in (each for each in battle.forces if each not in battle.beaten):
        turns = battle.forces[force].wins_after
        if turns is not None and battle.turns[force] >= turns:
            return Verdict(force, "lasted")
    if battle.time_called or all(spent(battle, force) for force in left):
        return _on_time(battle, left)
    return None


def _on_time(battle: Battle, left: list[str]) -> Verdict:
    if battle.setup.wins_on_time:
        return Verdict(battle.setup.wins_on_time, "time")
    most = max(map(battle.victory_points, left))
    leaders = [force for force in left if battle.victory_points(force) == most]
    return Verdict(leaders[0] if len(leaders) == 1 else None, "points")


def outcome(battle: Battle, result: Verdict) -> BattleOutcome:
    everyone = battle.fighters.items()
    return BattleOutcome(
        result.winner,
        result.how,
        ko=tuple(each for each, fighter in everyone if fighter.state == "ko"),
        retreated=tuple(each for each, fighter in everyone if fighter.state == "retreated"),
        rescued=tuple(each for each, fighter in everyone if fighter.rescued),
        arrived=tuple(each for each, fighter in everyone if not fighter.starter),
        turns=sum(battle.turns.values()),
    )


def verdict_text(battle: Battle, result: Verdict) -> str:
    who = f"Victory for {battle.name(result.winner)}" if result.winner else "A tie"
    return f"{who}, {HOW[result.how]}."


def summary_prompt(battle: Battle) -> Prompt | None:
    result = verdict(battle)
    if result is None:
        return None
    confirm = Choice("confirm", "Confirm the result", gives(BattleEnded(outcome(battle, result))))
    text = f"{verdict_text(battle, result)} Correct anything that is wrong, then confirm."
    return Prompt("summary", "one", text, (single(confirm),), confirm.move)
