"""What is said of a round beside its battles: its title, how it left things, and its news."""

from collections.abc import Iterator, Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import capital, few, in_words, prose
from heroclix_solo.chronicle.story import feuds
from heroclix_solo.chronicle.story.fights import Fight
from heroclix_solo.chronicle.wording import news
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import listing, possessive


def round_title(number: int, events: Sequence[Event], fights: Sequence[Fight], n: Names) -> str:
    if not number:
        return "The draft"
    ended = any(isinstance(event, ev.RoundEnded) for event in events)
    titles = _titles(number, events, [fight for fight in fights if fight.outcome], n)
    quiet = ("An uneasy quiet", "The city holds its breath")[number % 2]
    title = next(titles, quiet if ended else "")
    return f"Round {number} · {capital(title)}" if title else f"Round {number}"


def _titles(number: int, events: Sequence[Event], fights: list[Fight], n: Names) -> Iterator[str]:
    """The weightiest first. The wordings take turns, so that one round is not like the last."""

    def one_of(*ways: str) -> str:
        return ways[number % len(ways)]

    def greatest_loss(*whys: str) -> str:
        left = (n.figures[e.figure] for e in events if type(e) is ev.MemberLeft and e.why in whys)
        supers = [figure for figure in left if not figure.staff]
        return max(supers, key=lambda figure: figure.cost).label if supers else ""

    yield from (f"Showdown at {fight.site}" for fight in fights if fight.is_showdown)
    for event in events:
        if isinstance(event, ev.CampaignEnded):
            yield (
                f"The triumph of {n.team(event.winner)}" if event.winner else "The last of the war"
            )
    if fallen := [n.team(e.team) for e in events if isinstance(e, ev.TeamDisbanded)]:
        yield one_of("The end of ", "The fall of ") + listing(fallen)
    if who := greatest_loss("eliminated", "destroyed"):
        yield one_of(f"{possessive(who)} last fight", f"The death of {who}", f"Farewell to {who}")
    yield from (f"The return of {n.team(e.team)}" for e in events if type(e) is ev.TeamRestarted)
    for fight in fights:
        if fight.is_siege:
            yield one_of(f"The siege of {fight.site}", f"At the gates of {fight.site}")
    for fight in fights:
        if changed := feuds.turncoat(fight):
            yield f"{n.figure(changed[0])} changes sides"
    # A location counts for more than a neighbourhood, and the player's battles for more than those
    # that were diced.
    fights.sort(key=lambda f: (not (f.chosen and f.chosen.location), not f.setup))
    won = [fight for fight in fights if fight.winners]
    for fight in (fight for fight in won if fight.prize and fight.teams[0] in fight.winners):
        place = n.place(fight.prize)
        if feuds.lost_here(fight):
            yield one_of(f"{place} retaken", f"Back to {place}")
        yield one_of(f"{place} changes hands", f"The taking of {place}", f"New masters for {place}")
    for fight in won:
        winner = n.team(fight.winners[0])
        if feuds.run_of(fight.winners[0], fight, won=False) >= feuds.STREAK:
            yield f"A win at last for {winner}"
        if feuds.run_of(fight.losers[0], fight, won=True) >= feuds.STREAK:
            yield f"{n.whose(fight.losers[0])} luck runs out"
        if feuds.is_upset(fight):
            yield one_of(f"{winner} against the odds", f"An upset by {winner}")
    for fight in (fight for fight in won if fight.prize):
        place = n.place(fight.prize)
        yield one_of(f"The stand at {place}", f"{place} holds", f"No way into {place}")
    if who := greatest_loss("quit"):
        yield one_of(f"{who} walks out", f"Too much for {who}")
    winners = [fight.winners[0] for fight in won]
    for fight in sorted(won, key=lambda fight: -winners.count(fight.winners[0])):
        team, loser = fight.winners[0], n.team(fight.losers[0])
        if winners.count(team) > 1:
            yield one_of(
                f"{n.whose(team)} day",
                f"The streets belong to {n.team(team)}",
                f"No stopping {n.team(team)}",
            )
        if feuds.avenged(fight):
            yield one_of(f"{n.whose(team)} revenge", f"A score settled with {loser}")
        if fight.previous is None:
            yield f"First blood to {n.team(team)}"
        if (leader := fight.leader(fight.losers[0])) in fight.ko and number % 2:
            yield f"{n.figure(leader or '')} goes down"
        yield one_of(
            f"A bad night for {loser}",
            f"One for {n.team(team)}",
            f"Hard times for {loser}",
            f"Bruises for {loser}",
            f"Advantage {n.team(team)}",
        )
    if fights:
        yield "Nothing settled"


def front_runner(campaign: Campaign) -> Team | None:
    """By turf if there is any, or else by roster. None if two are level."""

    def score(team: Team) -> int:
        return len(campaign.turf_of(team.id)) if campaign.turf else team.points

    ranked = sorted(campaign.standing, key=score, reverse=True)
    return ranked[0] if ranked[1:] and score(ranked[0]) > score(ranked[1]) else None


def holdings(campaign: Campaign, team: str) -> str:
    held = len(campaign.turf_of(team))
    return f"{in_words(held)} of the {in_words(len(campaign.turf))} neighbourhoods"


def round_summary(before: Campaign | None, after: Campaign | None, n: Names) -> str:
    """Who leads as it ends, if that is news."""
    leader = after and not after.over and front_runner(after)
    if not (after and leader):
        return ""
    was = before and front_runner(before)
    name, changed = n.team(leader.id), not was or was.id != leader.id
    if after.turf:
        held = holdings(after, leader.id)
        if changed:
            return f"By its end {name} had the lead, with {held}."
        gain = len(after.turf_of(leader.id)) - (len(before.turf_of(leader.id)) if before else 0)
        trend = "stayed in front, and grew to" if gain > 0 else "slipped, but still led with"
        return f"{name} {trend} {held}." if gain else ""
    if was and changed and not after.teams[was.id].disbanded:
        return f"By its end {name} had overtaken {n.team(was.id)} as the strongest team."
    return f"By its end no team was as strong as {name}." if changed else ""


def meanwhile(events: Sequence[Event], n: Names) -> str:
    """What mattered in a stretch between battles."""
    told, leaders = [], {e.figure: e for e in events if isinstance(e, ev.LeaderNamed)}
    recruits = [e for e in events if isinstance(e, ev.Recruited)]
    for at, team in enumerate(dict.fromkeys(e.team for e in recruits)):
        figures = [e.figure for e in recruits if e.team == team]
        founder = next(
            (f for f in figures if f.id in leaders and leaders[f.id].why == "first"), None
        )
        others = [figure.id for figure in figures if figure is not founder]
        if founder:
            del leaders[founder.id]
            told.append(_founding(at, founder.id, others, team, n))
        elif not all(figure.staff for figure in figures):
            told.append(f"{few(others, n)} joined {n.team(team)}")
    told += (news(e, n) for e in events if not isinstance(e, ev.LeaderNamed) or e.figure in leaders)
    return prose(told)


def _founding(at: int, leader: str, others: list[str], team: str, n: Names) -> str:
    who, name, where = n.figure(leader), n.team(team), n.home(team)
    ways = (
        f"At {where}, {who} founded {name}",
        f"{who} raised {name} at {where}",
        f"{name} gathered round {who} at {where}",
        f"{where} became the home of {who} and {name}",
    )
    return ways[at % len(ways)] + (f", with {few(others, n)}" if others else "")
