"""A battle's headline, and its account in the past tense.

An account is a list of facts, in the order of `account`. Each fact is a function that takes the
`Fight`, and returns one sentence, or "" if it has nothing to say. Each has one wording.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from heroclix_solo.chronicle.fights import Fall, Fight
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import capital, cast, in_words, prose
from heroclix_solo.chronicle.sentences import figure_of
from heroclix_solo.chronicle.topics import wording_of
from heroclix_solo.engine.battle.events.changes import FigureMarked, Swapped
from heroclix_solo.engine.battle.events.turns import InBattle
from heroclix_solo.engine.campaign.events.members import Recruited
from heroclix_solo.engine.campaign.events.places import LocationTaken
from heroclix_solo.engine.campaign.events.teams import LeaderNamed
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import listing

STREAK = 3  # This many defeats in a row are worth a word.
MOST_IN_A_FORCE = 3  # A force is named by its costliest figures, and the rest are counted.
MOST_FOUNDERS = 8


def headline(fight: Fight) -> str:
    """Says what was played, where, and who won."""
    won, lost = fight.called(fight.winners), fight.called(fight.losers)
    scenario = fight.scenario.name if fight.scenario else ""
    if fight.prize and fight.winners:
        prize = fight.names.place(fight.prize)
        if fight.prize_taken:
            result = f"{prize} falls to {won}, taken from {lost}"
        else:
            result = f"{prize} holds for {won} against {lost}"
        return f"{scenario}: {result}" if scenario else capital(result)
    if fight.winners:
        result = f"victory for {won} over {lost}"
    elif fight.outcome:
        result = f"deadlock between {fight.called(fight.teams)}"
    else:
        result = " against ".join(map(fight.called, fight.sides))
    mission = fight.chosen.name if fight.chosen else ""
    title = "The showdown" if fight.is_showdown else scenario or mission
    label = " at ".join(filter(None, (title, fight.site)))
    return capital(f"{label}: {result}" if label else result)


def account(fight: Fight) -> str:
    opening = [_meeting(fight), _challenge(fight), _lost_ground(fight)]
    if not fight.outcome:
        return prose([*opening, "The battle is under way"])
    names = fight.names.after(*fight.all(Swapped))  # These hold only while the battle lasts.
    aftermath = [event for event in fight.events if not isinstance(event, InBattle)]
    return prose([
        *opening,
        _turning_point(fight, names),
        _casualties(fight, names),
        _winners_casualties(fight, names),
        _last_deed(fight, names),
        _ending(fight, names),
        _streak_or_revenge(fight),
        *happenings(aftermath, fight.names),
    ])  # fmt: skip


def _meeting(fight: Fight) -> str:
    attackers, *opponents = fight.sides
    at = f" at {fight.site}" if fight.site else ""
    if fight.chosen and fight.chosen.peacekeeper:
        *feuding, keeper = map(fight.names.team, fight.teams)
        return f"{keeper} came out to keep the peace between {listing(feuding)}{at}"
    if len(opponents) > 1:
        return f"It was a battle of {in_words(len(fight.sides))} sides{at}"
    own, theirs = fight.starters(attackers), fight.starters(opponents[0])
    if not (own and theirs):
        return ""
    force, enemy = (cast(each, fight.names, MOST_IN_A_FORCE) for each in (own, theirs))
    return f"{fight.called(attackers)} sent {force} against {enemy}{at}"


def _challenge(fight: Fight) -> str:
    """A rival's line is quoted only the first time that it is spoken."""
    words = fight.challenge
    if not words or any(words == earlier.challenge for earlier in fight.earlier()):
        return ""
    return f"The word from the attackers: “{words}”"


def _lost_ground(fight: Fight) -> str:
    """The attacker once lost this very place to the defender."""
    if not fight.prize:
        return ""
    attacker, defender, *_ = fight.teams
    takings = (each for each in fight.earlier() if each.prize == fight.prize and each.prize_taken)
    last = next(takings, None)
    if last and last.teams == (defender, attacker):
        return f"The attackers had lost the place in round {last.round}, and wanted it back"
    return ""


def _turning_fall(fight: Fight, names: Names) -> Fall | None:
    """Returns the KO after which the winners had always lost fewer points than their enemies."""
    lead, turning = 0, None
    for fall in fight.falls:
        cost = names.figures[fall.figure].cost or 1
        lead += -cost if fall.team in fight.winners else cost
        if lead <= 0:
            turning = None
        elif turning is None:
            turning = fall
    return turning if fight.winners else None


def _turning_point(fight: Fight, names: Names) -> str:
    fall = _turning_fall(fight, names)
    if fall is None:
        return ""
    return f"The turning point came on turn {fall.turn}, when {_knocked_out([fall.figure], names)}"


def _knocked_out(figures: Sequence[str], names: Names) -> str:
    verb = "was" if len(figures) == 1 else "were"
    return f"{cast(figures, names)} {verb} KO'd" if figures else ""


def _casualties(fight: Fight, names: Names) -> str:
    """These are the losers' or, after a tie, everyone's."""
    assert fight.outcome
    fielded = fight.fielded(fight.losers or fight.teams)
    down = [figure for figure in fielded if figure in fight.ko]
    fled = [figure for figure in fielded if figure in fight.outcome.retreated]
    if fight.outcome.how == "marked":  # The ending tells of the marked figure's flight.
        marked = [each.figure for each in fight.all(FigureMarked)]
        fled = [figure for figure in fled if figure not in marked]
    if fight.losers and len(down) == len(fielded) > 2:
        return f"All {in_words(len(down))} on the losing side were KO'd"
    if told := _turning_fall(fight, names):
        down = [figure for figure in down if figure != told.figure]
    fates = [_knocked_out(down, names), f"{cast(fled, names)} fled" if fled else ""]
    return "; ".join(filter(None, fates))


def _winners_casualties(fight: Fight, names: Names) -> str:
    down = [figure for figure in fight.fielded(fight.winners) if figure in fight.ko]
    return f"On the winning side, {_knocked_out(down, names)}" if down else ""


def _last_deed(fight: Fight, names: Names) -> str:
    """This is the last thing at the table whose `Wording` has news, such as an objective."""
    deeds = [(turn, wording_of(event, names).news) for turn, event in fight.in_turns()]
    return next((f"{news} on turn {turn}" for turn, news in reversed(deeds) if news), "")


def _ending(fight: Fight, names: Names) -> str:
    """Says how the battle was decided, unless the casualties have made that plain."""
    assert fight.outcome
    won = fight.called(fight.winners)
    marked = [each.figure for each in fight.all(FigureMarked)]
    fled = [figure for figure in marked if figure in fight.outcome.retreated]
    targets = names.group(fled or [figure for figure in marked if figure in fight.ko])
    lead = f"{won} led on points" if fight.winners else "the scores were level"
    endings = {
        "together": "The last fighters of every side went down together",
        "points": f"When time was called, {lead}",
        "time": "Time ran out with the feud unsettled",
        "lasted": f"{won} held on to the end",
        "objective": f"{won} won by the objective",
        "marked": f"The target, {targets}, {'fled the field' if fled else 'fell'}",
        "rout": f"{won} won by a rout",
        "objectives": f"{won} won on objectives",
        "mission_points": f"{won} won on mission points",
        "stalemate": "Twice the fighting ground to a halt, and there it ended",
        "walkover": f"{won} found nobody at {fight.site} to stop them",
    }
    return endings.get(fight.outcome.how, "")


def _streak_or_revenge(fight: Fight) -> str:
    if not fight.chosen or len(fight.teams) != 2 or not fight.winners:
        return ""
    (winner,), won = fight.winners, fight.called(fight.winners)
    own = [each for each in fight.earlier() if winner in each.teams]
    defeats = len([*takewhile(lambda each: winner in each.losers, own)])
    if defeats >= STREAK:
        return f"After {in_words(defeats)} defeats in a row, {won} had a win at last"
    # It is revenge when a team seeks out the one that beat it in its last battle.
    if defeats and not fight.prize and winner == fight.teams[0] and own[0].winners == fight.losers:
        return f"That avenged the defeat of round {own[0].round}"
    return ""


def happenings(events: Sequence[Event], names: Names) -> Iterator[str]:
    """Tells what mattered away from the table, in a battle's aftermath or between battles.

    A team's recruits share one sentence, and so do a conqueror's spoils. Staff are no news.
    """
    spoils = [each for each in events if isinstance(each, LocationTaken) and each.why == "spoils"]
    recruiters = set()
    for event in events:
        figure = names.figures.get(figure_of(event))
        if figure and figure.staff:
            continue
        if isinstance(event, Recruited) and event.team not in recruiters:
            recruiters.add(event.team)
            yield _recruits(event.team, events, names)
        elif spoils and event is spoils[0]:
            places = listing(names.place(taken.location) for taken in spoils)
            yield f"{names.team(spoils[0].team)} also seized {places}"
        else:
            yield wording_of(event, names).news


def _recruits(team: str, events: Sequence[Event], names: Names) -> str:
    recruits = [each.figure for each in events if isinstance(each, Recruited) and each.team == team]
    for event in events:
        if isinstance(event, LeaderNamed) and event.team == team and event.why == "first":
            founded = f"{names.figure(event.figure)} founded {names.team(team)}"
            others = [figure.id for figure in recruits if figure.id != event.figure]
            return f"{founded}, with {cast(others, names, MOST_FOUNDERS)}" if others else founded
    supers = [figure.id for figure in recruits if not figure.staff]
    return f"{cast(supers, names)} joined {names.team(team)}"
