"""A round's title and its summary."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import agreeing, in_words, spelled, stop
from heroclix_solo.chronicle.story.headlines import few
from heroclix_solo.chronicle.wording import sentence
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import counted, listing

ByType = dict[type[Event], list[Any]]


def round_heading(
    number: int, events: Sequence[Event], n: Names, before: Campaign | None, after: Campaign | None
) -> tuple[str, str]:
    """`before` and `after` are the ends of the last round and this one, where there are such."""
    found: ByType = defaultdict(list)
    for event in events:
        found[type(event)].append(event)
    if not number:
        return "The draft", " ".join(map(stop, _founders(found, n)))
    title = next(_titles(found, n), "An uneasy quiet" if after else "")
    facts = [*_facts(found, n), *(_lead(before, after, n) if after else ())]
    return f"Round {number}" + f" · {title}" * bool(title), " ".join(map(stop, facts))


def _founders(found: ByType, n: Names) -> Iterator[str]:
    leaders = {e.team: e.figure for e in found[ev.LeaderNamed]}
    if leaders:
        yield listing(f"{n.figure(each)} leads {n.team(team)}" for team, each in leaders.items())


def _dead(found: ByType) -> list[str]:
    return [e.figure for e in found[ev.MemberLeft] if e.why in ("eliminated", "destroyed")]


def _titles(found: ByType, n: Names) -> Iterator[str]:
    """The weightiest first."""
    supers = {each: f for each in _dead(found) if (f := n.figures.get(each)) and not f.staff}
    taken = [e for e in found[ev.LocationTaken] if e.why in ("won", "claimed")]
    hired = [e.figure for e in found[ev.Recruited] if not e.figure.staff]
    for ended in found[ev.CampaignEnded]:
        yield f"The triumph of {n.team(ended.winner)}" if ended.winner else "The last of the war"
    if fallen := [n.team(e.team) for e in found[ev.TeamDisbanded]]:
        yield f"The fall of {listing(fallen)}"
    if supers:
        yield f"The death of {max(supers.values(), key=lambda figure: figure.cost).label}"
    yield from (f"The taking of {n.place(e.location)}" for e in taken)
    yield from (f"The rise of {n.team(e.team)}" for e in found[ev.TeamRestarted])
    if hired:
        yield f"Enter {n.label(max(hired, key=lambda figure: figure.cost))}"
    if found[ev.BattleSettled]:
        sieges = (e.location for e in found[ev.MissionChosen] if e.location)
        yield from (f"The fight for {n.place(location)}" for location in sieges)
        yield "Fighting in the streets"


def _facts(found: ByType, n: Names) -> Iterator[str]:
    if battles := found[ev.BattleSettled]:
        wins = Counter(e.outcome.winner for e in battles)
        ties = [spelled(wins.pop(None), "tie")] if None in wins else []
        tally = [
            f"{spelled(count, 'win') if not at else in_words(count)} for {n.team(team)}"
            for at, (team, count) in enumerate(wins.most_common())
        ]
        text = listing(tally + ties)
        yield text[0].upper() + text[1:]
    owners = {e.location: e.team for e in found[ev.LocationTaken] if e.team}
    for team in dict.fromkeys(owners.values()):
        places = [n.place(location) for location, owner in owners.items() if owner == team]
        yield f"{listing(places)} {agreeing(len(places), 'passes', 'pass')} to {n.team(team)}"
    if dead := _dead(found):
        yield f"{few(dead, n)} {agreeing(len(dead), 'is', 'are')} lost for good"
    if fallen := [n.team(e.team) for e in found[ev.TeamDisbanded]]:
        yield f"It is the end of {listing(fallen)}"
    yield from (sentence(e, n) for e in found[ev.CampaignEnded])


def _lead(before: Campaign | None, after: Campaign, n: Names) -> Iterator[str]:
    leaders = _strongest(after)
    if len(leaders) == 1 and len(after.standing) > 1:
        verb = "stays with" if before and _strongest(before) == leaders else "passes to"
        points = counted(after.teams[leaders[0]].points, "point")
        yield f"The lead {verb if before else 'goes to'} {n.team(leaders[0])}, at {points}"


def _strongest(campaign: Campaign) -> list[str]:
    most = max((team.points for team in campaign.standing), default=0)
    return [team.id for team in campaign.standing if team.points == most]
