"""How a battle's account begins: its headline, who met where, and what lay between them."""

from collections.abc import Iterator, Sequence

from heroclix_solo.chronicle.phrases import few, in_words, spelled, times
from heroclix_solo.chronicle.story import feuds
from heroclix_solo.chronicle.story.fights import Fight
from heroclix_solo.engine.battle import events as b
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war import events as w

# When an account has too many words, the sentences of the last rank go first.
NEEDED, WANTED, SPARE = range(3)
Sentence = tuple[int, str]


def _result(fight: Fight) -> str:
    """As in "Hydra routed the Avengers"."""
    won, lost = fight.won, fight.lost
    own, theirs = fight.fielded(fight.winners), fight.fielded(fight.losers)
    ko = set(fight.ko)
    if feuds.is_upset(fight):
        return f"an upset win for {won} over {lost}"
    if feuds.avenged(fight):
        return f"revenge for {won} over {lost}"
    if theirs[2:] and ko.isdisjoint(own) and ko.issuperset(theirs):
        return f"a rout of {lost} by {won}"
    if 2 * len(ko.intersection(own)) > len(own):
        return f"a costly win for {won} over {lost}"
    if fight.chosen and fight.chosen.team in fight.losers and not fight.losers[1:]:
        return f"an attack by {lost} is beaten off by {won}"
    return f"victory for {won} over {lost}"


def headline(fight: Fight) -> str:
    n = fight.names
    prize, (attacker, *others) = fight.prize, fight.teams
    label = fight.scenario or (fight.chosen.name if fight.chosen else "")
    if fight.is_showdown:
        label = f"The showdown at {fight.site}: "
    elif prize:
        label = f"{fight.scenario}: " if fight.scenario else ""
    elif fight.site:
        label = f"{label or 'Battle'} at {fight.site}: "
    elif label:
        label += ": "
    if fight.outcome is None:
        where = f"{label}the fight for {n.place(prize)}, " if prize else label
        return where + " against ".join(map(fight.called, fight.sides))
    if not fight.winners:
        where = f"at {n.place(prize)} " if prize else ""
        return f"{label}deadlock {where}between {fight.called(fight.teams)}"
    if fight.chosen and fight.chosen.peacekeeper in fight.winners:
        return f"{label}order is imposed on {fight.lost} by {fight.won}"
    if not prize:
        return label + _result(fight)
    named = fight.lost in n.place(prize) or fight.won in n.place(prize)
    if attacker not in fight.winners:
        holder = "" if named else f"for {fight.won} "
        return f"{label}{n.place(prize)} holds {holder}against {fight.lost}"
    how = " without a fight" if fight.outcome.how == "walkover" else ""
    source = "" if named else f", taken from {fight.called(others)}"
    return f"{label}{n.place(prize)} falls to {fight.won}{how}{source}"


def _band(fight: Fight, teams: Sequence[str]) -> str:
    """Their starting figures, under the name of the leader or else of the costliest."""
    n, force = fight.names, [each for team in teams for each in fight.forces.get(team, ())]
    supers = [n.figures[each] for each in force if not n.figures[each].staff]
    if len(supers) + (len(supers) < len(force)) <= 2:
        return few(force, fight.names)
    first = fight.leader(teams[0]) or max(supers, key=lambda figure: figure.cost).id
    return f"{n.figure(first)} and {in_words(len(force) - 1)} more"


def opening(fight: Fight) -> Iterator[Sentence]:
    chosen = fight.chosen
    if fight.is_showdown:
        yield NEEDED, "One battle would settle the whole war"
    if chosen and chosen.peacekeeper:
        feud, keeper = fight.called(fight.teams[:2]), fight.names.team(chosen.peacekeeper)
        yield NEEDED, f"{feud} squared up, and {keeper} stepped between them"
    elif fight.sides[2:]:
        bands = (f"{_band(fight, side)} for {fight.called(side)}" for side in fight.sides)
        count = in_words(len(fight.sides))
        yield WANTED, f"{count} sides took the field: {'; '.join(bands)}"
    elif len(fight.forces) == len(fight.teams):
        yield NEEDED, _meeting(fight, *fight.sides)
    if fight.says and all(each.says != fight.says for each in fight.earlier()):
        team, quote = fight.names.team(fight.teams[0]), f"“{fight.says}”"
        ways = (f"The word from {team}: {quote}", quote, f"{team} put it plainly: {quote}", quote)
        yield WANTED, fight.one_of(*ways)


def _way(fight: Fight) -> str:
    """Where the attackers went, or with no place on record, where they came from."""
    n = fight.names
    if fight.is_siege:
        return f"to the gates at {fight.site}"
    if fight.site:
        return f"{fight.one_of('to', 'into') if fight.prize else 'to'} {fight.site}"
    home = n.home(fight.teams[0])
    return f"out of {home}" if home else "into battle"


def _forces(fight: Fight, teams: Sequence[str]) -> str:
    """In a war, a side's force may have a name of its own."""
    joined = fight.all(w.GameJoined)
    sides = fight.timeline.names_in().teams
    own = {f.id: f.name for each in joined for f in each.setup.forces if f.name != sides[f.id]}
    return listing(own.get(team) or fight.names.team(team) for team in teams)


def _meeting(fight: Fight, attackers: list[str], defenders: list[str]) -> str:
    ours, theirs = _forces(fight, attackers), _forces(fight, defenders)
    band, guard, way = _band(fight, attackers), _band(fight, defenders), _way(fight)
    leader = fight.leader(attackers[0])
    sent = f"{ours} sent {band} {way}, and {theirs} answered with {guard}"
    led = f"{band} came {way} for {ours}"
    if leader and fight.forces[attackers[0]][1:]:
        led = f"{fight.names.figure(leader)} led {ours} {way}"
    return fight.one_of(
        f"{led}, and found {guard} waiting",
        f"When {ours} came {way} with {band}, {guard} turned out to meet them",
        sent if not leader else f"{led}; {theirs} answered with {guard}",
        f"{theirs} had {guard} in the way when {ours} came {way} with {band}",
        f"It was {band} against {guard} when {ours} came {way}",
    )


def old_scores(fight: Fight) -> Iterator[Sentence]:
    n = fight.names
    if loss := feuds.lost_here(fight):
        when = "that same round" if loss.round == fight.round else f"in round {loss.round}"
        team, tries = n.team(fight.teams[0]), feuds.tries_since(loss, fight)
        if tries:
            yield SPARE, f"{team} had already tried {times(tries)} to take it back"
        else:
            yield (
                WANTED,
                fight.one_of(
                    f"{team} had lost the place {when}, and wanted it back",
                    f"It had been {n.whose(fight.teams[0])} ground until they lost it {when}",
                    f"{team} had not forgotten losing it {when}",
                ),
            )
    if changed := feuds.turncoat(fight):
        who, old = changed
        yield WANTED, f"{n.figure(who)}, once of {n.team(old)}, now stood on the other side"
    for side in fight.teams:
        came = feuds.veterans(fight, side)
        fled = [f for f, last in came.items() if last.outcome and f in last.outcome.retreated]
        if fled and side in fight.winners:
            who, whence = few(fled, fight.names), listing(dict.fromkeys(came[f].site for f in fled))
            yield WANTED, f"{who} had pulled out of {whence}, and lived to share this win"
        elif came:
            whence = listing(dict.fromkeys(last.site for last in came.values()))
            count = spelled(len(came), "survivor")
            yield WANTED, f"{n.team(side)} fielded {count} of {whence}"
    for team, force in fight.forces.items():
        hired = [each for each in force if n.figures[each].hired]
        if 2 * len(hired) > len(force):
            who, name = few(hired, fight.names), n.team(team)
            yield (
                SPARE,
                fight.one_of(
                    f"{name}, short-handed, had hired {who}",
                    f"{who} fought for {name} as hired help",
                    f"{name} had to lean on hired hands",
                ),
            )
    for roll in fight.all(b.WeatherRolled) if fight.number % 2 or not fight.key else ():
        if weather := [name.lower() for name in dict.fromkeys(roll.names) if name != "Clear"]:
            yield SPARE, f"The forecast: {listing(weather)}"
