"""A battle's headline, and its account in the past tense.

An account is a list of facts, in the order of `account`. Each fact has one wording, and is left
out if there is nothing to say. It rests only on the battle's own events and those before them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from heroclix_solo.chronicle.fights import Fight
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import capital, cast, prose, spelled
from heroclix_solo.chronicle.sentences import figure_of
from heroclix_solo.chronicle.topics import wording_of
from heroclix_solo.engine.battle.events.changes import FigureMarked, Swapped
from heroclix_solo.engine.battle.events.deeds import (
    FOUND,
    MarkerSearched,
    ObjectiveScored,
    PrizeDropped,
    PrizeGrabbed,
)
from heroclix_solo.engine.battle.events.losses import KnockedOut
from heroclix_solo.engine.battle.events.turns import GaveUp, InBattle
from heroclix_solo.engine.campaign.events.histories import Captured, Freed, GrudgeSettled, Scarred
from heroclix_solo.engine.campaign.events.members import MemberLeft, Recruited
from heroclix_solo.engine.campaign.events.teams import LeaderNamed, TeamDisbanded
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import listing

MOST_IN_A_FORCE = 3  # A force is named by its costliest figures, and the rest are counted.
MOST_FOUNDERS = 8
_MARKS_OF_BATTLE = (MemberLeft, Captured, Freed, Scarred, GrudgeSettled)


def headline(fight: Fight) -> str:
    """Says what was played, where, and who won."""
    return f"{fight.name}: {fight.result}" if fight.name else capital(fight.result)


def account(fight: Fight) -> str:
    """Gives a paragraph on the battle, and one on what came of it.

    A battle between rivals has no account, unless it did more than its headline says.
    """
    players = fight.timeline.players
    if not fight.is_players:
        grave = [event for event in fight.events if _is_grave(event, fight.names, players)]
        return prose(happenings(grave, fight.names, players))
    if not fight.outcome:
        return prose([*_forces(fight), "The battle is under way"])
    names = fight.names.after(*fight.all(Swapped))  # These hold only while the battle lasts.
    best, returned = fight.outcome.best, fight.outcome.rescued
    teams = sorted(fight.teams, key=lambda team: team not in players)
    battle = prose([
        *(() if fight.outcome.strikes else _forces(fight)),  # The blows say who was there.
        *_contest(fight, names),
        _ending(fight, names),
        *(_blows(fight, team, names) for team in teams),
        f"{cast(returned, names)} came back from a KO" if returned else "",
        f"The best figure was {names.figure(best)}" if best else "",
    ])  # fmt: skip
    aftermath = prose(happenings(fight.events, fight.names, players))
    return f"{battle}\n{aftermath}".strip()


def _forces(fight: Fight) -> Iterator[str]:
    for team in fight.teams:
        if figures := fight.starters([team]):
            yield f"{fight.names.team(team)} fielded {cast(figures, fight.names, MOST_IN_A_FORCE)}"


class _Act(NamedTuple):
    doer: str
    text: str
    turn: int


def _acts(fight: Fight, names: Names) -> Iterator[_Act]:
    """Yields what was done for the objective, and each fall of whoever had the prize."""
    assert fight.outcome
    strikers = {(each.figure, each.turn): each.striker for each in fight.outcome.strikes}
    prize = "the prize"
    if fight.scenario and fight.scenario.markers:
        prize = "the marker" if fight.scenario.decoys else "a marker"
    carriers: set[str | None] = set()
    for turn, event in fight.at_the_table():
        figure = names.figure(figure_of(event))
        match event:
            case MarkerSearched(real=True):
                carriers.add(event.figure)
                yield _Act(figure if event.figure else names.team(event.force), FOUND, turn)
            case PrizeGrabbed(taken_from=None):
                carriers.add(event.figure)
                yield _Act(figure, f"picked up {prize}", turn)
            case PrizeGrabbed(taken_from=str(loser)):
                carriers = carriers - {loser} | {event.figure}
                yield _Act(figure, f"took {prize} from {names.figure(loser)}", turn)
            case PrizeDropped():
                carriers.discard(event.figure)
            case KnockedOut() if event.figure in carriers:
                carriers.remove(event.figure)
                striker = strikers.get((event.figure, turn))
                by = f" by {names.figure(striker)}" if striker else ""
                yield _Act(figure, f"was stopped{by}", turn)
            case ObjectiveScored():
                carriers.discard(event.figure)
                # A deed may name the figure itself, as in "got Robin away".
                by_figure = event.figure and figure not in event.deed
                yield _Act(figure if by_figure else names.team(event.force), event.deed, turn)
            case GaveUp():
                yield _Act(names.team(event.force), "gave up", turn)


def _contest(fight: Fight, names: Names) -> Iterator[str]:
    """Tells the acts in order. One doer's run of them shares a sentence."""
    acts = list(_acts(fight, names))
    if len({act.text for act in acts}) == 1:
        # One deed was done over and over, so each doer is told once, and the latest comes last.
        last_turns = {act.doer: act.turn for act in acts}
        acts.sort(key=lambda act: (last_turns[act.doer], act.doer))
    for doer, run in groupby(acts, lambda act: act.doer):
        clauses = []
        for text, repeats in groupby(run, lambda act: act.text):
            turns = [str(act.turn) for act in repeats]
            clauses.append(f"{text} on turn{'s' if len(turns) > 1 else ''} {listing(turns)}")
        yield f"{doer} {listing(clauses)}"


def _ending(fight: Fight, names: Names) -> str:
    """Says how the battle was decided. A result that was only entered does not say."""
    assert fight.outcome
    won, turns = fight.called(fight.winners), spelled(fight.outcome.turns, "turn")
    marked = [each.figure for each in fight.all(FigureMarked)]
    fled = [figure for figure in marked if figure in fight.outcome.retreated]
    targets = names.group(fled or [figure for figure in marked if figure in fight.ko])
    lead = f"{won} led on points" if fight.winners else "the scores were level"
    endings = {
        "last_standing": f"After {turns} in all, nobody was left to face {won}",
        "together": "The last fighters of every side went down together",
        "points": f"When time was called, {lead}",
        "time": "Time ran out with the feud unsettled",
        "lasted": f"{won} won by holding out",
        "objective": f"That won it for {won}" if fight.all(ObjectiveScored) else "",
        "marked": f"It ended when the target, {targets}, {'fled' if fled else 'fell'}",
        "rout": f"{won} won by a rout, after {turns} in all",
        "objectives": f"When time was called, {won} led on objectives",
        "mission_points": f"{won} won on mission points",
        "stalemate": "Twice the fighting ground to a halt, and there it ended",
        "walkover": f"{won} found nobody there to stop them",
        "diced": "The battle was diced out",
    }
    return endings.get(fight.outcome.how, "")


def _blows(fight: Fight, team: str, names: Names) -> str:
    """Says whom the team's figures KO'd, which of them fell to no known striker, and which fled."""
    assert fight.outcome
    fielded = fight.fielded([team])
    facts = [
        f"{names.figure(figure)} KO'd {cast(victims, names)}"
        for figure in fielded
        if (victims := fight.victims(figure))
    ]
    if down := [each for each in fielded if each in fight.ko and not fight.strikers(each)]:
        facts.append(f"{cast(down, names)} {'was' if len(down) == 1 else 'were'} KO'd")
    if fled := [each for each in fielded if each in fight.outcome.retreated]:
        facts.append(f"{cast(fled, names)} fled")
    return f"For {names.team(team)}, {'; '.join(facts)}" if facts else ""


def _is_grave(event: Event, names: Names, players: Sequence[str]) -> bool:
    """The player cares about the end of a team, a death, and anything that befalls its own."""
    is_death = isinstance(event, MemberLeft) and event.why == "eliminated"
    is_own = names.team_of.get(figure_of(event)) in players
    return is_death or is_own or isinstance(event, TeamDisbanded)


def happenings(events: Sequence[Event], names: Names, players: Sequence[str]) -> Iterator[str]:
    """Tells what mattered away from the table, in a battle's aftermath or between battles.

    Figures that have the same news in a row share a sentence: "Ace and two Thugs joined Red".
    """
    told = [(figure_of(event), _news(event, events, names, players)) for event in events]

    def predicate(item: tuple[str, str]) -> str:
        figure, news = item
        return news.removeprefix(f"{names.figure(figure)} ")

    for shared, run in groupby((item for item in told if item[1]), predicate):
        figures, sentences = zip(*run, strict=True)
        if len(set(sentences)) == 1:
            yield sentences[0]
        else:
            yield f"{cast(figures, names)} {re.sub('^was ', 'were ', shared)}"


def _news(event: Event, run: Sequence[Event], names: Names, players: Sequence[str]) -> str:
    """A rival's figure is news only for what a battle did to it, and a rival's staff never are."""
    if isinstance(event, InBattle):
        return ""  # The account tells what happened at the table.
    if isinstance(event, LeaderNamed) and event.why == "first":
        return _founding(event, run, names)
    if isinstance(event, Recruited) and _is_founded(event.team, run):
        return ""  # The founding names it.
    figure = names.figures.get(figure_of(event))
    is_a_rivals = figure and names.team_of[figure.id] not in players
    if figure and is_a_rivals and (figure.staff or not isinstance(event, _MARKS_OF_BATTLE)):
        return ""
    return wording_of(event, names).news


def _is_founded(team: str, events: Sequence[Event]) -> bool:
    return any(
        isinstance(event, LeaderNamed) and (event.team, event.why) == (team, "first")
        for event in events
    )


def _founding(leader: LeaderNamed, events: Sequence[Event], names: Names) -> str:
    recruits = (each for each in events if isinstance(each, Recruited) and each.team == leader.team)
    others = [each.figure.id for each in recruits if each.figure.id != leader.figure]
    founded = f"{names.figure(leader.figure)} founded {names.team(leader.team)}"
    return f"{founded}, with {cast(others, names, MOST_FOUNDERS)}" if others else founded
