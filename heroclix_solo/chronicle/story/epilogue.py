"""How a campaign or a war is summed up once it is over, and who is honoured."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from heroclix_solo.chronicle.careers import Career, careers
from heroclix_solo.chronicle.fights import Fight
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import cast, prose, spelled
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine import api
from heroclix_solo.engine.battle.state import Battle

MOST_MOURNED = 10

# Each honour has its reason, the unit that it counts, and the least that earns it.
_HONOURS = {
    "Champion": ("had a hand in {} for the victors", "win", 1),
    "Hero of the hour": ("was the best figure in {}", "battle", 2),
    "Hardest hitter": ("struck {}", "KO", 2),
    "Prize winner": ("did {} for an objective", "deed", 2),
    "Nemesis": ("struck {} against the player's team", "KO", 2),
}


class Honour(NamedTuple):
    title: str
    holder: str
    team: str  # This id gives it its colour.
    why: str


class Epilogue(NamedTuple):
    title: str
    text: str
    honours: list[Honour]


def epilogue(timeline: Timeline, fights: Sequence[Fight]) -> Epilogue | None:
    state = timeline.history.state
    if isinstance(state, Battle) or not state.over:
        return None
    names = timeline.prose_names(api.game_kind(state).chapter(state))
    fights = [fight for fight in fights if fight.outcome]
    everyone, players = careers(timeline), timeline.players
    teams = sorted(api.sides(state), key=lambda team: team not in players)
    facts = [_record(team, fights, names) for team in teams]
    own = (each for each in everyone if each.team in players and not each.figure.staff)
    if dead := [career.ids[-1] for career in own if career.fallen]:
        facts.append(f"{cast(dead, names, MOST_MOURNED)} fell along the way")
    title = f"{state.city.name} has no master"
    if state.winner:
        title = f"{state.city.name} belongs to {names.team(state.winner)}"
    # A figure that left the victors, other than by its death, is no champion of theirs.
    loyal = [
        each for each in everyone if each.team == state.winner and not each.has_left(each.team)
    ]
    honours = [
        honour
        for name, merits in _merits(fights, players, state.winner).items()
        for honour in _honour(name, merits, loyal if name == "Champion" else everyone)
    ]
    return Epilogue(title, prose(facts), honours)


def _record(team: str, fights: Sequence[Fight], names: Names) -> str:
    own = [fight for fight in fights if team in fight.teams]
    wins = sum(team in fight.winners for fight in own)
    if not own:
        return ""
    return f"{names.team(team)} had {spelled(wins, 'win')} in {spelled(len(own), 'battle')}"


def _merits(
    fights: Sequence[Fight], players: Sequence[str], winner: str | None
) -> dict[str, Counter[str | None]]:
    """Counts what each figure did towards each honour. Three are for the player's figures alone."""
    merits: dict[str, Counter[str | None]] = {title: Counter() for title in _HONOURS}
    for fight in fights:
        assert fight.outcome
        own = fight.fielded(players)
        if winner in fight.winners:
            merits["Champion"].update(fight.fielded([winner]))
        if fight.outcome.best in own:
            merits["Hero of the hour"][fight.outcome.best] += 1
        merits["Prize winner"].update(d.figure for d in fight.outcome.deeds if d.figure in own)
        for strike in fight.outcome.strikes:
            if strike.striker in own:
                merits["Hardest hitter"][strike.striker] += 1
            elif strike.figure in own:
                merits["Nemesis"][strike.striker] += 1
    return merits


def _honour(title: str, merits: Counter[str | None], among: Sequence[Career]) -> Iterator[Honour]:
    """Yields the honour, if anyone has earned it. A tie goes to whoever did more besides."""
    reason, unit, least = _HONOURS[title]

    def merit(career: Career) -> int:
        return sum(merits[figure] for figure in career.ids)

    if earners := [career for career in among if merit(career) >= least]:
        best = max(
            earners, key=lambda each: (merit(each), each.best, each.struck, each.figure.cost)
        )
        yield Honour(title, best.figure.label, best.team, reason.format(spelled(merit(best), unit)))
