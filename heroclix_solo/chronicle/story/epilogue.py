"""How a campaign or a war is summed up once it is over, and who is honoured."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from heroclix_solo.chronicle.careers import Career, careers
from heroclix_solo.chronicle.fights import Fight
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import capital, cast, prose, spelled
from heroclix_solo.chronicle.story.headings import holdings, war_score
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine import api
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war.state import War

MOST_MOURNED = 10
LEAST_FOR_A_FEUD = 3  # Two teams must have met this often.


class Honour(NamedTuple):
    title: str
    holder: str
    team: str | None  # This id gives it its colour.
    why: str


class Epilogue(NamedTuple):
    title: str
    paragraphs: list[str]
    honours: list[Honour]


def epilogue(timeline: Timeline, fights: Sequence[Fight]) -> Epilogue | None:
    state = timeline.history.state
    if isinstance(state, Battle) or not state.over:
        return None
    names = timeline.prose_names(api.game_kind(state).chapter(state))
    fights = [fight for fight in fights if fight.outcome]
    supers = [career for career in careers(timeline) if not career.figure.staff]
    if isinstance(state, War):
        paragraphs = [prose(_last_game(state, fights, names))]
    else:
        paragraphs = [prose(_victors(state, fights, names)), prose(_beaten(state, fights, names))]
    if dead := [career.ids[-1] for career in supers if career.fallen]:
        paragraphs.append(f"{cast(dead, names, MOST_MOURNED)} did not live to see it.")
    city = state.city.name
    title = (
        f"{city} belongs to {names.team(state.winner)}" if state.winner else f"{city} has no master"
    )
    honours = [*_figure_honours(supers, fights, state.winner), *_battle_honours(fights, names)]
    return Epilogue(title, list(filter(None, paragraphs)), honours)


def _record(team: str, fights: Sequence[Fight]) -> str:
    own = [fight for fight in fights if team in fight.teams]
    wins = sum(team in fight.winners for fight in own)
    return f"{spelled(wins, 'win')} in {spelled(len(own), 'battle')}" if own else "no battle fought"


def _victors(campaign: Campaign, fights: Sequence[Fight], names: Names) -> Iterator[str]:
    length = f"{spelled(campaign.round, 'round')} and {spelled(len(fights), 'battle')}"
    if campaign.winner is None:
        yield f"After {length}, nobody could claim the city"
        return
    team = campaign.teams[campaign.winner]
    yield f"It took {length}"
    yield f"{names.team(team.id)} came through with {_record(team.id, fights)}"
    if campaign.turf:
        yield f"They held {holdings(campaign, team.id)}"
    if team.leader:
        others = [each.figure.id for each in team.active if each.figure.id != team.leader]
        alongside = f", with {cast(others, names)} alongside" if others else ""
        yield f"{names.figure(team.leader)} led them at the end{alongside}"


def _beaten(campaign: Campaign, fights: Sequence[Fight], names: Names) -> Iterator[str]:
    for team in campaign.teams.values():
        if team.id != campaign.winner:
            fate = "had fallen" if team.disbanded else "lived to fight again"
            yield f"{names.team(team.id)} {fate}, with {_record(team.id, fights)}"


def _last_game(war: War, fights: Sequence[Fight], names: Names) -> Iterator[str]:
    *earlier, last = fights
    ahead, score = war_score(earlier)
    if ahead:
        yield f"{names.team(ahead)} came to {last.site} leading by {score}"
    else:
        yield f"The sides came to {last.site} level"
    if war.winner is None:
        yield "The last battle settled nothing, and the war was drawn"
    elif war.ending != "last_battle":
        yield "The last battle settled nothing, so that lead won the war"
    else:
        yield f"There {names.team(war.winner)} won the war"
        if standing := [figure.id for figure in war.survivors(war.games[last.key], war.winner)]:
            yield f"{cast(standing, names)} came through it"


def _battles_unhurt(career: Career) -> int:
    return 0 if career.kos else career.battles


def _battles_if_fallen(career: Career) -> int:
    return career.battles if career.fallen else 0


def _figure_honours(
    supers: Sequence[Career], fights: Sequence[Fight], winner: str | None
) -> Iterator[Honour]:
    """Nobody gets two honours, and nobody gets one that another has earned better."""
    winning_forces = [
        set(fight.fielded([winner])) for fight in fights if winner and winner in fight.winners
    ]

    def wins_for_the_victors(career: Career) -> int:
        """Only a figure that stayed with the victors, to the end or to its death, has any."""
        if career.team != winner or (career.fate and not career.fallen):
            return 0
        return sum(not force.isdisjoint(career.ids) for force in winning_forces)

    # Each award has its title, what it counts, the least that earns it, the unit, and its reason.
    awards: list[tuple[str, Callable[[Career], int], int, str, str]] = [
        ("Champion", wins_for_the_victors, 1, "win", "had a hand in {} for the victors"),
        ("Untouchable", _battles_unhurt, 2, "battle", "{}, and never KO'd"),
        ("Always in the thick of it", lambda each: each.battles, 3, "battle", "fought in {}"),
        ("Glutton for punishment", lambda each: each.kos, 2, "time", "KO'd {}"),
        ("Turncoat", lambda each: len(set(each.teams)), 2, "team", "served {}"),
        ("Most mourned", _battles_if_fallen, 1, "battle", "lost after {}"),
    ]  # fmt: skip
    honoured: list[Career] = []
    for title, merit, least, unit, reason in awards:
        most = max(map(merit, supers), default=0)
        best = [career for career in supers if merit(career) == most and career not in honoured]
        if best and most >= least:
            career = max(best, key=lambda each: (not each.fallen, each.wins, each.figure.cost))
            honoured.append(career)
            yield Honour(
                title, career.figure.label, career.team, reason.format(spelled(most, unit))
            )


def _battle_honours(fights: Sequence[Fight], names: Names) -> Iterator[Honour]:
    pairs = Counter(frozenset(fight.teams) for fight in fights if len(fight.teams) == 2)
    for pair, count in pairs.most_common(1):
        if count >= LEAST_FOR_A_FEUD and len(pairs) > 1:
            rivals = capital(listing(map(names.team, sorted(pair))))
            yield Honour("Bitterest feud", rivals, None, f"met {spelled(count, 'time')}")
    for prize, count in Counter(fight.prize for fight in fights if fight.prize).most_common(1):
        if count > 1:
            place = capital(names.place(prize))
            yield Honour("Bloodiest ground", place, None, f"fought over {spelled(count, 'time')}")
