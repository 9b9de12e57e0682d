"""What is said of a war's phase beside its battles: its title, and how it left the score."""

from collections.abc import Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import capital, in_words, spelled
from heroclix_solo.chronicle.story.fights import Fight
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war.state import SIDES, War


def _wins(fights: Sequence[Fight]) -> list[tuple[str, int]]:
    """Both sides, the one that has won more games first."""
    won = [side for fight in fights for side in fight.winners]
    return sorted(((side, won.count(side)) for side in SIDES), key=lambda each: -each[1])


def front_side(fights: Sequence[Fight]) -> str | None:
    (side, most), (_, fewest) = _wins(fights)
    return side if most > fewest else None


def score(fights: Sequence[Fight]) -> str:
    """As in "three games to one"."""
    (_, most), (_, fewest) = _wins(fights)
    return f"{spelled(most, 'game')} to {in_words(fewest) if fewest else 'none'}"


def phase_heading(war: War, number: int, fights: Sequence[Fight], n: Names) -> tuple[str, str]:
    games = [game for game in war.games.values() if game.phase == number]
    if not number:
        last = war.place(list(war.games.values())[-1])
        plan = f"{spelled(len(war.games), 'battle')} in {spelled(war.phases, 'phase')}"
        sides = listing(n.teams.values())
        return "The plan", capital(f"{sides} would fight {plan}, and every road led to {last}.")
    if number == war.phases:
        return f"Phase {number} · The last battle, at {war.place(games[0])}", ""
    if any(game.id not in war.results for game in games):
        return f"Phase {number}", ""
    own = [fight for fight in fights if fight.round == number]
    before, so_far = ([f for f in fights if f.round <= last] for last in (number - 1, number))
    best, leader = front_side(own), front_side(so_far)
    if best is None:
        title = "Honours even"
    elif front_side(before) not in (None, best):
        title = f"A fightback by {n.team(best)}"
    elif own[1:] and all(best in fight.winners for fight in own):
        title = f"A clean sweep for {n.team(best)}"
    else:
        title = f"The upper hand for {n.team(best)}" if before else f"First blood to {n.team(best)}"
    standing = f"{n.team(leader)} led by {score(so_far)}" if leader else "the sides were level"
    return f"Phase {number} · {capital(title)}", f"By its end {standing}."
