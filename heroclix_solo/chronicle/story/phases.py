"""What is said of a war's phase beside its battles: its title, and how it left the score."""

from collections.abc import Sequence

from heroclix_solo.chronicle.fights import Fight
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import in_words, prose, spelled
from heroclix_solo.chronicle.story.pen import Pen
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war.state import SIDES, War


def score(fights: Sequence[Fight]) -> tuple[str | None, str]:
    """The side that has won more games, and as in "three games to one"."""
    won = [side for fight in fights for side in fight.winners]
    fewest, most = sorted(map(won.count, SIDES))
    if most == fewest:
        return None, f"{spelled(most, 'game')} each"
    margin = f"{spelled(most, 'game')} to {in_words(fewest) if fewest else 'none'}"
    return max(SIDES, key=won.count), margin


def _plan(war: War, pen: Pen) -> str:
    """Where each battle's survivors are bound."""
    places = {game.id: in_prose(war.place(game)) for game in war.games.values()}
    ties = [
        pen.say(
            "Whoever survived {these} would fight again at {next}",
            "{these} led to {next}",
            "From {these} the road ran to {next}",
            these=listing(places[each.id] for each in war.feeders(game)),
            next=places[game.id],
        )
        for game in war.games.values()
        if war.feeders(game)
    ]
    return prose([*ties, "There the war would be won or lost"])


def phase_heading(
    war: War, number: int, fights: Sequence[Fight], n: Names, pen: Pen
) -> tuple[str, str]:
    games = [game for game in war.games.values() if game.phase == number]
    if not number:
        return "The plan", _plan(war, pen)
    if number == war.phases:
        return f"Phase {number} · The last battle", ""
    if any(game.id not in war.results for game in games):
        return f"Phase {number}", ""
    own, before = [f for f in fights if f.round == number], [f for f in fights if f.round < number]
    best, (leader, margin) = score(own)[0], score(before + own)
    if best is None:
        title = pen.say("Honours even", "Blow for blow")
    elif score(before)[0] not in (None, best):
        title = f"A fightback by {n.team(best)}"
    elif own[1:] and all(best in fight.winners for fight in own):
        title = f"A clean sweep for {n.team(best)}"
    else:
        title = f"The upper hand for {n.team(best)}" if before else f"First blood to {n.team(best)}"
    standing = f"{n.team(leader)} led by {margin}" if leader else f"the sides had won {margin}"
    summary = pen.say(
        "By its end {standing}.", "When the dust settled, {standing}.", standing=standing
    )
    return f"Phase {number} · {title}", summary
