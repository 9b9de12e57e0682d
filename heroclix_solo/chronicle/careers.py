"""Each figure's career, and the roll of the fallen."""

from attrs import Factory, define

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import battleground
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.battle import events as b
from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.campaign import events as c
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Traveller
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.history import History
from heroclix_solo.engine.records import evolve

_FATES = {
    "eliminated": "eliminated",
    "destroyed": "destroyed while frozen",
    "travelled": "left for another world",
    "quit": "quit",
    "dismissed": "dismissed",
}
_IN_BATTLE = {"deck": "in the deck", "map": "standing", "ko": "KO'd", "retreated": "retreated"}
_TELLING = frozenset({
    b.BattleBegan, b.BattleEnded, b.FigureArrived, b.FigureRescued, c.RoundBegan, c.Recruited,
    c.MemberLeft, c.MemberChanged, c.MissionChosen, c.MissionEnded, c.ForceFielded, c.Pardoned,
    c.BattleSettled, c.TeamDisbanded, c.FateRolled,
})  # fmt: skip


@define
class Career:
    """A super keeps one career from team to team. Each hiring of staff is someone new."""

    figure: Figure  # as it last stood
    team: str  # the id of its latest
    ids: list[str] = Factory(list)
    teams: list[str] = Factory(list)  # by name, with those of earlier campaigns
    battles: int = 0
    wins: int = 0
    kos: int = 0
    rescues: int = 0
    upgrades: int = 0
    fate: str = ""  # empty while it serves
    left: int | None = None  # the round
    where: str = ""  # the battle in which it fell
    fallen: bool = False
    condition: str = ""  # while it serves

    @property
    def standing(self) -> str:
        if self.left is None:
            return self.fate or self.condition
        return f"{self.fate}, {f'round {self.left}' if self.left else 'in the draft'}"


def careers(history: History, names: Names) -> list[Career]:
    """In order of first joining."""
    tally = _Tally(names)
    for event in history.events:
        if type(event) in _TELLING:
            tally.count(event)
    state = history.state
    for career in tally.careers:
        latest = career.ids[-1]
        career.figure = names.figures.get(latest, career.figure)
        if not isinstance(state, Campaign):
            where = state.fighters[latest].state
            career.condition = _IN_BATTLE[where]
            career.kos += where == "ko" and not state.over
        elif not career.fate:
            team = state.teams[career.team]
            condition = team.members[latest].condition(state.round)
            career.condition = f"{condition}, leader" if team.leader == latest else condition
    return tally.careers


def traveller_career(history: History, traveller: Traveller) -> Traveller:
    everyone = careers(history, Timeline(history).names)
    own = next((career for career in everyone if traveller.figure.id in career.ids), None)
    if own is None:
        return traveller
    return evolve(
        traveller,
        teams=tuple(own.teams),
        battles=own.battles,
        wins=own.wins,
        kos=own.kos,
        rescues=own.rescues,
        upgrades=own.upgrades,
    )


def fallen(everyone: list[Career]) -> list[Career]:
    """In the order of their falling, by round."""
    return sorted((career for career in everyone if career.fallen), key=lambda c: c.left or 0)


class _Tally:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.careers: list[Career] = []
        self.by_id: dict[str, Career] = {}
        self.supers: dict[str, Career] = {}  # by identity
        self.serving: dict[str, Career] = {}
        self.fighting: list[str] = []
        self.round, self.where, self.quick = 0, "", False
        self.rolled = ""  # the figure of the latest KO roll

    def count(self, e: Event) -> None:
        match e:
            case c.ForceFielded():
                self.fighting += e.figures
            case c.FateRolled():
                self.rolled = e.figure
            case c.MissionChosen():
                self.fighting, self.where = [], battleground(e, self.names.in_round(self.round))
            case c.MissionEnded():
                self.rolled = ""
            case c.BattleSettled():
                self._settle(e.outcome)
            case c.RoundBegan():
                self.round = e.round
            case c.Recruited():
                self._recruit(e)
            case c.MemberLeft():
                career = self._leave(e.figure, _FATES[e.why])
                career.fallen = e.why in ("eliminated", "destroyed")
                career.where = self.where if self.rolled == e.figure else ""
            case c.MemberChanged():
                career = self.by_id[e.figure.id]
                career.upgrades += e.why == "upgrade"
                if e.why == "identity":
                    self.supers = {k: v for k, v in self.supers.items() if v is not career}
                    self.supers[e.identity] = career
            case c.TeamDisbanded():
                for each in [each for each, own in self.serving.items() if own.team == e.team]:
                    self._leave(each, "team disbanded")
            case c.Pardoned() if pardoned := self.supers.get(e.identity):
                pardoned.fallen, pardoned.fate = False, "pardoned"
            case b.FigureRescued():
                # Whoever is rescued was KO'd first, which the outcome no longer shows.
                self.by_id[e.figure].rescues += 1
                self.by_id[e.figure].kos += 1
            case b.BattleBegan():
                self.quick = True
                for force in e.setup.forces:
                    self.fighting += (self._join(f, force.id).ids[-1] for f in force.figures)
            case b.FigureArrived() if self.quick:
                self._join(e.figure, e.force)
            case b.BattleEnded() if self.quick:
                self._settle(e.outcome)

    def _recruit(self, e: c.Recruited) -> None:
        career = self._join(e.figure, e.team, None if e.figure.staff else e.identity)
        if earlier := e.traveller:
            career.teams[-1:-1] = earlier.teams
            career.battles += earlier.battles
            career.wins += earlier.wins
            career.kos += earlier.kos
            career.rescues += earlier.rescues
            career.upgrades += earlier.upgrades

    def _join(self, figure: Figure, team: str, identity: str | None = None) -> Career:
        career = self.supers.get(identity) if identity else None
        if career is None or not career.fate:
            career = Career(figure, team)
            self.careers.append(career)
        if identity:
            self.supers[identity] = career
        career.team, career.fate, career.left, career.fallen = team, "", None, False
        career.ids.append(figure.id)
        if (name := self.names.in_round(self.round).team(team)) not in career.teams[-1:]:
            career.teams.append(name)
        self.by_id[figure.id] = self.serving[figure.id] = career
        return career

    def _leave(self, figure: str, fate: str) -> Career:
        career = self.serving.pop(figure)
        career.fate, career.left = fate, self.round
        return career

    def _settle(self, outcome: BattleOutcome) -> None:
        for figure in (*self.fighting, *outcome.arrived):
            career = self.by_id[figure]
            career.battles += 1
            career.wins += career.team in outcome.winners
            career.kos += figure in outcome.ko
