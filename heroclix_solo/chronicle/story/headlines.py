"""A battle in a headline: who, where, who won and who fell."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import (
    agreeing,
    battleground,
    in_words,
    spelled,
    stop,
)
from heroclix_solo.chronicle.wording import sentence
from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import counted, listing

UPSET = 0.8  # the winner's points against the strongest loser's
MOST_NAMED = 5
_LASTING = {
    "eliminated": ("is eliminated", "are eliminated"),
    "frozen": ("is frozen", "are frozen"),
    "quits": ("falls and quits", "fall and quit"),
}


class Headline(NamedTuple):
    text: str
    detail: str
    winner: str | None


def mission_headline(chosen: ev.MissionChosen, events: Sequence[Event], n: Names) -> Headline:
    """`events` run from the choice of the mission to its end, or as far as it has got."""
    forces = {e.team: e for e in events if isinstance(e, ev.ForceFielded)}
    outcome = next((e.outcome for e in events if isinstance(e, ev.BattleSettled)), None)
    where = battleground(chosen, n)
    teams = [team for team in (chosen.team, chosen.defender, chosen.peacekeeper) if team]
    if outcome is None:
        return Headline(f"{where}: {' against '.join(map(n.team, teams))}", "Under way.", None)
    first = sorted(forces.values(), key=lambda force: force.team != outcome.winner)
    facts = [_odds([force.points for force in first], outcome)] if forces else []
    lost = {e.figure for e in events if isinstance(e, ev.FateRolled) and e.fate in _LASTING}
    facts += [_knocked_out([f for f in outcome.ko if f not in lost], n), *_consequences(events, n)]
    text = _result(chosen, outcome, where, _manner(outcome, forces), teams, n)
    return Headline(text, " ".join(filter(None, facts)), outcome.winner)


def battle_headline(battle: Battle, n: Names) -> Headline:
    """Of a quick battle."""
    outcome = battle.outcome
    ko = _knocked_out([fighter.figure.id for fighter in battle.of(None, "ko")], n)
    first = sorted(battle.forces, key=lambda force: not outcome or force != outcome.winner)
    if outcome is None:
        return Headline(" against ".join(map(n.team, first)), f"Under way. {ko}".strip(), None)
    text = f"A tie between {listing(map(n.team, first))}"
    if outcome.winner:
        text = f"Victory for {n.team(first[0])} over {listing(map(n.team, first[1:]))}"
    odds = _odds([battle.forces[force].points for force in first], outcome)
    return Headline(text, f"{odds} {ko}".strip(), outcome.winner)


def _result(
    chosen: ev.MissionChosen,
    outcome: BattleOutcome,
    where: str,
    manner: str,
    teams: list[str],
    n: Names,
) -> str:
    winner = n.team(outcome.winner)
    losers = listing(n.team(team) for team in teams if team != outcome.winner)
    if outcome.winner is None:
        return f"{where}: deadlock between {losers}"
    if outcome.winner == chosen.peacekeeper:
        return f"{where}: order is imposed on {losers} by {winner}"
    if chosen.location is None:
        return f"{where}: {manner} for {winner} over {losers}"
    place = n.places.get(chosen.location)
    home = place is not None and not place.name  # its label says whose it is
    if outcome.winner != chosen.team:
        return f"{where} holds {'' if home else f'for {winner} '}against {losers}"
    how = " without a fight" if outcome.how == "walkover" else ""
    return f"{where} falls to {winner}{how}{'' if home else f', taken from {losers}'}"


def _manner(outcome: BattleOutcome, forces: dict[str, ev.ForceFielded]) -> str:
    own = forces.get(outcome.winner or "")
    others = [force for force in forces.values() if force is not own]
    if own is None or not others:
        return "victory"
    lost = sum(figure in outcome.ko for figure in own.figures)
    theirs = [figure for force in others for figure in force.figures]
    if own.points < UPSET * max(force.points for force in others):
        return "an upset win"
    if not lost and len(theirs) > 1 and all(figure in outcome.ko for figure in theirs):
        return "a crushing win"
    return "a costly win" if 2 * lost > len(own.figures) else "victory"


def _odds(points: list[int], outcome: BattleOutcome) -> str:
    own, *others = points
    how = [f"{counted(own, 'point')} against {listing(map(str, others))}"] * all(points)
    how += [counted(outcome.turns, "turn")] * bool(outcome.turns)
    how += ["diced out"] * (outcome.how == "diced")
    text = ", ".join(how)
    return stop(text[:1].upper() + text[1:])


def few(figures: Iterable[str], n: Names) -> str:
    """The first few by name. Staff are only counted, if there are several."""
    known = list(filter(None, map(n.figures.get, figures)))
    staff = sum(bool(figure.staff) for figure in known)
    names = [figure.label for figure in known if staff < 2 or not figure.staff]
    if len(names) > MOST_NAMED:
        return listing([*names[: MOST_NAMED - 1], f"{in_words(len(known) - MOST_NAMED + 1)} more"])
    if staff > 1:
        number = spelled(staff, "staff", "staff")
        names.append(number if names else number.capitalize())
    return listing(names)


def _knocked_out(figures: Sequence[str], n: Names) -> str:
    return f"{few(figures, n)} {agreeing(len(figures), 'is', 'are')} KO'd." if figures else ""


def _consequences(events: Sequence[Event], n: Names) -> Iterable[str]:
    fates = [e for e in events if isinstance(e, ev.FateRolled)]
    for fate, (one, several) in _LASTING.items():
        if who := [e.figure for e in fates if e.fate == fate]:
            yield f"{few(who, n)} {agreeing(len(who), one, several)}."
    recruits = [e for e in events if isinstance(e, ev.Recruited)]
    for team in dict.fromkeys(e.team for e in recruits):
        who = [e.figure.id for e in recruits if e.team == team]
        yield stop(f"{few(who, n)} {agreeing(len(who), 'joins', 'join')} {n.team(team)}")
    yield from (sentence(e, n) for e in events if isinstance(e, ev.TeamDisbanded))
