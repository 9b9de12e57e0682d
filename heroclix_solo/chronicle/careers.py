"""Each figure's career, and the roll of the fallen, for the screen and the exports."""

from collections.abc import Iterable
from typing import Any

from attrs import Factory, define, evolve

from heroclix_solo.chronicle.fights import Fight, fights
from heroclix_solo.chronicle.phrases import capital
from heroclix_solo.chronicle.sentences import figure_of
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.battle.events.turns import FigureRescued
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.events.base import InCampaign
from heroclix_solo.engine.campaign.events.members import (
    MemberChanged,
    MemberLeft,
    Pardoned,
    Recruited,
)
from heroclix_solo.engine.campaign.events.missions import FateRolled
from heroclix_solo.engine.campaign.events.rounds import RoundBegan
from heroclix_solo.engine.campaign.events.teams import TeamDisbanded
from heroclix_solo.engine.campaign.events.turf import HelpHired, HelpKept
from heroclix_solo.engine.campaign.state import Campaign, Member
from heroclix_solo.engine.catalogue import Traveller
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.history import History
from heroclix_solo.engine.war.state import War

_FATES = {"destroyed": "destroyed while frozen", "travelled": "left for another world"}
_DEATHS = ("eliminated", "destroyed")
_IN_BATTLE = {"deck": "in the deck", "map": "standing", "ko": "KO'd", "retreated": "retreated"}
_COUNTS = ("battles", "wins", "kos", "rescues", "upgrades")  # A traveller takes these along.


@define
class Career:
    """A super keeps one career from team to team. Each hiring of staff is someone new."""

    figure: Figure  # This is the figure as it last stood.
    team: str  # The id of its latest team.
    ids: list[str] = Factory(list)  # A figure gets a new id each time that it joins a team.
    teams: list[str] = Factory(list)  # Their names, with those of earlier campaigns.
    battles: int = 0
    wins: int = 0
    kos: int = 0
    struck: int = 0  # The KOs that it dealt, where `kos` are those that it suffered.
    best: int = 0  # The battles in which it was the best figure.
    rescues: int = 0
    upgrades: int = 0
    condition: str = "standing"  # How it is, while it serves.
    fate: str = ""  # Why it no longer serves.
    left: int = 0  # The round, or a war's phase, in which it met that fate.
    when: str = ""  # The same in words, as in "round 3".
    fallen: bool = False
    where: str = ""  # The battle in which it fell.
    # These are its battles and the events about it, by their offsets, each with its chapter.
    moments: dict[int, tuple[int, Fight | Event]] = Factory(dict)

    def has_left(self, team: str) -> bool:
        """Says whether it ever left this team, other than by its death."""
        leavings = (each for _, each in self.moments.values() if isinstance(each, MemberLeft))
        return any(each.team == team and each.why not in _DEATHS for each in leavings)

    @property
    def counts(self) -> dict[str, Any]:
        return {count: getattr(self, count) for count in _COUNTS}

    @property
    def standing(self) -> str:
        return f"{self.fate}, {self.when}" if self.fate else self.condition

    def cells(self, columns: Iterable[str]) -> list[str | int]:
        """Returns its row of a table that has these columns."""
        cells: dict[str, str | int] = {
            "Figure": self.figure.label,
            "Team": self.teams[-1],
            "Teams": ", ".join(self.teams),
            "Points": self.figure.cost or "?",
            "Battles": self.battles,
            "Wins": self.wins,
            "KO'd": self.kos,
            "KOs": self.struck,
            "Best": self.best,
            "Rescues": self.rescues,
            "Fate": self.standing,
            "Status": self.fate or self.condition,  # This is the fate, for a narrow table.
            "Round": self.left,
            "Phase": self.left,
            "Where or how": self.where or self.fate.capitalize(),
        }
        return [cells[column] for column in columns]


def careers(timeline: Timeline) -> list[Career]:
    """Returns every career, in the order in which they began."""
    state, tally = timeline.history.state, _Tally(timeline)
    if isinstance(state, Battle):
        for fighter in state.fighters.values():
            career = tally.join(fighter.figure, fighter.force)
            career.condition = _IN_BATTLE[fighter.state]
            if fighter.state == "ko" and not state.over:  # Later, the outcome counts it.
                career.kos += 1
    elif isinstance(state, Campaign):
        tally.follow(state)
    for fight in fights(timeline):
        tally.count(fight, in_war=isinstance(state, War))
    return tally.careers


def traveller_career(history: History, traveller: Traveller) -> Traveller:
    """Returns the traveller with the career that it has had in this campaign."""
    own = next(each for each in careers(Timeline(history)) if traveller.figure.id in each.ids)
    return evolve(traveller, teams=tuple(own.teams), **own.counts)


def fallen(everyone: Iterable[Career]) -> list[Career]:
    """Returns the dead, in the order of the rounds in which they fell."""
    return sorted((career for career in everyone if career.fallen), key=lambda career: career.left)


def fallen_columns(chapter_word: str) -> list[str]:
    return ["Figure", "Team", chapter_word.capitalize(), "Battles", "Where or how"]


class _Tally:
    """It builds the careers up, as it goes through the history."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.names = timeline.log_names()
        self.careers: list[Career] = []
        self.by_id: dict[str, Career] = {}
        self.supers: dict[str, Career] = {}  # These are by identity.
        self.hired: dict[str, Member] = {}  # Being hired for a battle begins no career.
        self.round = 0

    def join(self, figure: Figure, team: str, identity: str = "") -> Career:
        """Begins a career, or takes up that of a super who has left another team."""
        career = None if figure.staff else self.supers.get(identity)
        if career is None or not career.fate:
            career = Career(figure, team)
            self.careers.append(career)
        if identity and not figure.staff:
            self.supers[identity] = career
        career.team, career.fate, career.fallen = team, "", False
        career.ids.append(figure.id)
        name = self.names.in_round(self.round).team(team)
        if not career.teams or career.teams[-1] != name:
            career.teams.append(name)
        self.by_id[figure.id] = career
        return career

    def follow(self, campaign: Campaign) -> None:
        """Follows the members of a campaign from team to team, up to the present."""
        for at, event in enumerate(self.timeline.history.events):
            if isinstance(event, InCampaign):
                self._read(event)
                if career := self.by_id.get(figure_of(event)):
                    career.moments[at] = self.round, event
        for career in self.careers:
            latest = career.ids[-1]
            career.figure = self.names.figures[latest]
            if not career.fate:
                team = campaign.teams[career.team]
                career.figure = team.members[latest].figure
                career.condition = team.members[latest].condition(campaign.round)
                career.condition += ", leader" if team.leader == latest else ""
        # A super who has a career has it for the battles that it fought as hired help too.
        for figure, member in self.hired.items():
            if figure not in self.by_id and member.identity in self.supers:
                self.by_id[figure] = self.supers[member.identity]
                self.by_id[figure].ids.insert(0, figure)

    def _read(self, event: Event) -> None:
        match event:
            case RoundBegan():
                self.round = event.round
            case Recruited():
                career = self.join(event.figure, event.team, event.identity)
                if event.traveller:
                    *before, new_team = career.teams
                    career.teams = [*before, *event.traveller.teams, new_team]
                    for count, own in career.counts.items():
                        setattr(career, count, own + getattr(event.traveller, count))
            case MemberLeft() if event.figure in self.by_id:
                career = self.by_id[event.figure]
                self._end(career, _FATES.get(event.why, event.why))
                career.fallen = event.why in _DEATHS
            case MemberChanged() if event.figure.id in self.by_id:
                career = self.by_id[event.figure.id]
                career.upgrades += event.why == "upgrade"
                if event.why == "identity":
                    self.supers = {
                        who: own for who, own in self.supers.items() if own is not career
                    }
                    self.supers[event.identity] = career
            case TeamDisbanded():
                for career in self.careers:
                    if career.team == event.team and not career.fate:
                        self._end(career, "team disbanded")
            case Pardoned() if event.identity in self.supers:
                career = self.supers[event.identity]
                career.fate, career.fallen = "pardoned", False
            case HelpHired():
                self.hired |= {member.figure.id: member for member in event.help}
            case HelpKept():
                member = self.hired[event.figure]
                self.join(member.figure, event.team, member.identity)

    def _end(self, career: Career, fate: str) -> None:
        career.fate, career.left = fate, self.round
        career.when = f"round {self.round}" if self.round else "in the draft"

    def count(self, fight: Fight, in_war: bool) -> None:
        """Adds a battle to the careers of those who fought in it."""
        rescued = [rescue.figure for rescue in fight.all(FigureRescued)]
        strikes = fight.outcome.strikes if fight.outcome else ()
        killed = [roll.figure for roll in fight.all(FateRolled) if roll.fate == "eliminated"]
        for figure in fight.fielded(fight.teams):
            team = self.names.team_of[figure]
            if in_war and figure not in self.by_id:
                self.join(self.names.figures[figure], team)
            career = self.by_id.get(figure)
            if career is None:
                continue  # It is hired help, and never joined a team.
            career.moments[fight.start] = fight.round, fight
            career.struck += sum(strike.striker == figure for strike in strikes)
            if fight.outcome:
                career.battles += 1
            if fight.outcome and fight.outcome.best == figure:
                career.best += 1
            if team in fight.winners:
                career.wins += 1
            career.rescues += rescued.count(figure)
            # Whoever is rescued was KO'd first, which the outcome no longer shows.
            career.kos += rescued.count(figure) + (figure in fight.ko)
            if in_war and figure in fight.ko:  # In a war, nobody comes back from a KO.
                career.fate, career.fallen = "fallen", True
                career.left, career.when = fight.round, f"phase {fight.round}"
                killed.append(figure)
            if figure in killed:
                career.where = capital(fight.where)
