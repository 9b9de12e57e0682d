"""A chapter's heading: its title, and a line on how the round or the phase left things."""

from collections import Counter
from collections.abc import Mapping, Sequence

from heroclix_solo.chronicle.fights import Fight
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import capital, in_words, prose, spelled
from heroclix_solo.engine.campaign.events.missions import FateRolled
from heroclix_solo.engine.campaign.events.teams import TeamDisbanded
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war.state import SIDES, War


def round_heading(
    number: int, fights: Sequence[Fight], ends: Mapping[int, Campaign], names: Names
) -> tuple[str, str]:
    """`fights` are the round's own, and `ends` has the campaign as each round ended."""
    if number == 0:
        return "The draft", ""
    title = _round_title([fight for fight in fights if fight.outcome], names)
    if not title and number in ends:
        title = "An uneasy quiet"
    heading = f"Round {number} · {capital(title)}" if title else f"Round {number}"
    return heading, _new_lead(ends.get(number - 1), ends.get(number), names)


def _round_title(fights: Sequence[Fight], names: Names) -> str:
    """Names the weightiest thing that the round's battles brought."""
    for fight in fights:
        if fight.is_showdown:
            return f"Showdown at {fight.site}"
    if fallen := [each.team for fight in fights for each in fight.all(TeamDisbanded)]:
        return f"The fall of {listing(map(names.team, fallen))}"
    rolls = (roll for fight in fights for roll in fight.all(FateRolled))
    dead = (names.figures[roll.figure] for roll in rolls if roll.fate == "eliminated")
    if supers := [figure.label for figure in dead if not figure.staff]:
        return f"The death of {listing(supers)}"
    for fight in fights:
        if fight.prize_taken:
            return f"{names.place(fight.prize)} changes hands"
    for fight in fights:
        if fight.prize and fight.winners:
            return f"The stand at {names.place(fight.prize)}"
    wins = Counter(team for fight in fights for team in fight.winners)
    if best := _sole_leader(wins):
        return f"{spelled(wins[best], 'win')} for {names.team(best)}"
    return "Honours even" if fights else ""


def _sole_leader(scores: Mapping[str, int]) -> str | None:
    best = [team for team, score in scores.items() if score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def _front_runner(campaign: Campaign | None) -> str | None:
    """Returns the team that alone leads by turf or, with no turf, by roster points."""
    if campaign is None or campaign.over:
        return None
    return _sole_leader({
        team.id: len(campaign.turf_of(team.id)) if campaign.turf else team.points
        for team in campaign.standing
    })  # fmt: skip


def holdings(campaign: Campaign, team: str) -> str:
    held = len(campaign.turf_of(team))
    return f"{in_words(held)} of the {in_words(len(campaign.turf))} neighbourhoods"


def _new_lead(before: Campaign | None, after: Campaign | None, names: Names) -> str:
    leader = _front_runner(after)
    if after is None or leader is None or leader == _front_runner(before):
        return ""
    if after.turf:
        return f"By its end {names.team(leader)} had the lead, with {holdings(after, leader)}."
    return f"By its end no team was as strong as {names.team(leader)}."


def war_score(fights: Sequence[Fight]) -> tuple[str | None, str]:
    """Returns the side that has won more games, and the score, as in "three games to one"."""
    winners = [side for fight in fights for side in fight.winners]
    fewest, most = sorted(map(winners.count, SIDES))
    if most == fewest:
        return None, f"{spelled(most, 'game')} each"
    score = f"{spelled(most, 'game')} to {in_words(fewest) if fewest else 'none'}"
    return max(SIDES, key=winners.count), score


def phase_heading(war: War, number: int, fights: Sequence[Fight], names: Names) -> tuple[str, str]:
    """`fights` are those of the whole war."""
    if number == 0:
        return "The plan", _plan(war)
    if number == war.phases:
        return f"Phase {number} · The last battle", ""
    if any(game.phase == number and game.id not in war.results for game in war.games.values()):
        return f"Phase {number}", ""
    best, _ = war_score([fight for fight in fights if fight.round == number])
    title = f"The upper hand for {names.team(best)}" if best else "Honours even"
    leader, score = war_score([fight for fight in fights if fight.round <= number])
    standing = f"{names.team(leader)} led by {score}" if leader else f"the sides had won {score}"
    return f"Phase {number} · {title}", f"By its end {standing}."


def _plan(war: War) -> str:
    """Says where the survivors of each game are bound."""
    ties = []
    for game in war.games.values():
        if earlier := [in_prose(war.place(feeder)) for feeder in war.feeders(game)]:
            place = in_prose(war.place(game))
            ties.append(f"Whoever survived {listing(earlier)} would fight again at {place}")
    return prose([*ties, "There the war would be won or lost"])
