"""What the player reports of a scenario's objective: searches, carriers and scores.

A report names the figure that did it, so that no one key can give the wrong side a win.
"""

from collections.abc import Iterator
from functools import partial

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import prizes, scenarios, tokens, victory
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Move, Prompt, auto, choosing, gives, one_of


def menus(battle: Battle) -> list[Menu]:
    if battle.declared or not any(part.objective for part in battle.setup.terms.parts):
        return []
    carrying = {each.figure.id: each.figure.label for each in prizes.carriers(battle)}
    reported = {force: name for force, name in battle.names.items() if battle.objectives(force)}
    retracted = partial(_scored, battle, amount=-1)
    return [
        Menu("objective", "Report an objective", partial(_listed, battle), partial(_typed, battle)),
        Menu("carry", "Grab the prize", partial(_grabs, battle)),
        one_of("drop", "Drop the prize", carrying, ev.PrizeDropped, "{} dropped it"),
        one_of("objective-off", "Take a report back", reported, retracted, listed=False),
    ]


def _with_objective(battle: Battle) -> list[str]:
    return [force for force in victory.contenders(battle) if battle.setup.part(force).objective]


def _listed(battle: Battle) -> Iterator[Choice]:
    """Offer each figure's reports. An objective that names the marked figure is for it alone."""
    for force in _with_objective(battle):
        marked_only = scenarios.MARKED in battle.setup.part(force).objective
        for fighter in battle.of(force):
            if fighter.marked if marked_only else fighter.state == "map":
                yield from _reports(battle, force, fighter)


def _typed(battle: Battle, move: Move) -> Iterator[Choice]:
    """A typed report may name a force instead, and a search with no marker is of the first left."""
    choices = list(_listed(battle))
    for force in _with_objective(battle):
        choices += _reports(battle, force, None)
    for choice in choices:
        if choice.move[:2] == move:
            choice.id = " ".join(move)
        yield choice


def _reports(battle: Battle, force: str, fighter: Fighter | None) -> Iterator[Choice]:
    """Yield what this figure could report now, or the force if no figure is named."""
    figure = fighter.figure.id if fighter else None
    name = fighter.figure.label if fighter else battle.name(force)
    move, barred = f"objective {figure or force}", _why_not(battle, force)
    part = battle.setup.part(force)
    if fighter and part.once_a_turn and prizes.has_reported(battle, force):
        barred = barred or "only one report a turn counts"
    acted = tokens.acting(battle, figure) if figure else []
    if markers := prizes.unsearched(battle):
        for marker in markers:
            act = gives(*acted, ev.SearchBegan(force, marker, figure))
            yield Choice(f"{move} {marker}", f"{name} searched marker {marker}", act, barred=barred)
        return
    own_carriers = [each.figure.id for each in prizes.carriers(battle) if each.force == force]
    scored = _scored(battle, force, figure or next(iter(own_carriers), None))
    events = victory.ending_at_once(battle, scored)
    if part.task == "work":
        events = [*acted, *events]
    events = [*_handed_over(battle, scored), *events]
    if fighter and fighter.marked and name in scored.deed:
        name = battle.name(force)  # The deed names the figure already, as in "got Robin away".
    warning = _doubt(battle, force, fighter)
    yield Choice(move, f"{name} {scored.deed}", gives(*events), barred=barred, warning=warning)


def _handed_over(battle: Battle, scored: ev.ObjectiveScored) -> list[Event]:
    """If no prize was loose, one that a figure was not shown to carry came from another carrier."""
    carriers = prizes.carriers(battle)
    all_carried = carriers and len(carriers) >= prizes.in_play(battle)
    if not all_carried or any(each.figure.id == scored.figure for each in carriers):
        return []
    friends = [each for each in carriers if each.force in battle.allies(scored.force)]
    return [ev.PrizeDropped((friends or carriers)[0].figure.id)]


def _why_not(battle: Battle, force: str) -> str | None:
    part, marked = battle.setup.part(force), battle.marked(force)
    if prizes.reports_needed(battle, force) <= 0:
        return "it has all that it needs"
    if battle.turns[force] < part.objective_turns:
        return f"it takes {part.objective_turns} turns"
    result = victory.verdict(battle)
    if result and result.how == "objective":
        return "another side has won by its objective. Take that report back first"
    if 0 < battle.setup.terms.markers <= sum(map(battle.objectives, battle.forces)):
        return "no marker is left"
    if marked and marked.state in ("deck", "ko") and scenarios.MARKED in part.objective:
        return f"{marked.figure.label} is not on the map"
    return None


def _doubt(battle: Battle, force: str, fighter: Fighter | None) -> str:
    """Say why a report looks like a slip, if it does."""
    part = battle.setup.part(force)
    if (part.once_a_turn or part.task == "hold") and prizes.has_reported(battle, force):
        return "This turn has been counted. Go on only for one that you forgot."
    if part.task == "fetch" and fighter and not fighter.carrying:
        return f"{fighter.figure.label} is not shown as carrying. Go on only if it was."
    return ""


def deed_of(battle: Battle, force: str) -> str:
    """Return what the force has done when it makes one report, such as "got Thug away"."""
    deed, marked = battle.setup.part(force).deed or "took an objective", battle.marked(force)
    return deed.replace(scenarios.MARKED, marked.figure.label) if marked else deed


def _scored(
    battle: Battle, force: str, figure: str | None = None, amount: int = 1
) -> ev.ObjectiveScored:
    part, deed = battle.setup.part(force), deed_of(battle, force)
    count = battle.side_total(force, battle.objectives) + amount
    return ev.ObjectiveScored(force, deed, count, part.objective_count, amount, figure)


def _grabs(battle: Battle) -> Iterator[Choice]:
    """Offer the prize to anyone on the map. If there is only one, its last carrier loses it."""
    in_play, carriers = prizes.in_play(battle), prizes.carriers(battle)
    if in_play == 0:
        return
    loser, barred = None, None
    if in_play == 1 and carriers:
        loser = carriers[0].figure.id
    elif len(carriers) >= in_play:
        barred = "every prize is being carried. Say first who dropped one"
    for fighter in battle.of(None, "map"):
        if not fighter.carrying:
            figure, label = fighter.figure.id, f"{fighter.figure.label} grabbed it"
            act = gives(ev.PrizeGrabbed(figure, loser))
            yield Choice(f"carry {figure}", label, act, barred=barred)


def _could_score_by_ending(battle: Battle) -> bool:
    force = battle.current.force
    return (
        battle.setup.part(force).task == "hold"
        and force in _with_objective(battle)
        and bool(battle.of(force, "map"))
        and not prizes.has_reported(battle, force)
        and _why_not(battle, force) is None
    )


def _turn_ended(battle: Battle) -> list[Event]:
    return [*tokens.taken(battle), ev.TurnEnded(battle.current.force)]


def ending_the_turn(battle: Battle) -> list[Event]:
    """Return the events that end the turn, or that first lead to asking whether it scored."""
    if _could_score_by_ending(battle):
        return [ev.TurnEnding(battle.current.force)]
    return _turn_ended(battle)


def scoring_prompt(battle: Battle) -> Prompt | None:
    """Ask whether the turn that the player has just ended scores. The default is no."""
    if not battle.current.ending:
        return None
    force, ended = battle.current.force, _turn_ended(battle)
    if not _could_score_by_ending(battle):
        return auto(*ended)
    scored = _scored(battle, force)
    return choosing(
        "scored",
        f"Has {battle.name(force)} {scored.deed} this turn?",
        Choice("end-turn", "No", gives(*ended)),
        Choice("yes", f"Yes: {scored.count} of {scored.needed}", gives(scored, *ended)),
    )
