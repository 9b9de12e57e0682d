"""The facts of each battle, the same in shape for a quick battle, a campaign and a war."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from attrs import define

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.battle import events as b
from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup
from heroclix_solo.engine.builder.themes import team_in_prose
from heroclix_solo.engine.campaign import events as c
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war import events as w
from heroclix_solo.engine.war.state import War

E = TypeVar("E", bound=Event)


class Fall(NamedTuple):
    """A KO at the table that stood to the end."""

    turn: int
    figure: str
    team: str


@define(slots=False, eq=False)
class Fight:
    """A battle from its choice to the end of its aftermath, or as far as it has got."""

    timeline: Timeline
    key: str  # as notes and exports name it
    round: int
    start: int  # the offset of its first event
    events: Sequence[Event]
    teams: tuple[str, ...]  # the attacker first
    outcome: BattleOutcome | None
    chosen: c.MissionChosen | None = None
    previous: "Fight | None" = None

    def all(self, kind: type[E]) -> list[E]:
        return self._by_type.get(kind, [])

    @cached_property
    def _by_type(self) -> dict[type[Event], list[Any]]:
        found = defaultdict(list)
        for event in self.events:
            found[type(event)].append(event)
        return found

    @cached_property
    def names(self) -> Names:
        return self.timeline.names_in(self.round)

    @property
    def winners(self) -> tuple[str, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def losers(self) -> tuple[str, ...]:
        return tuple(team for team in self.teams if self.winners and team not in self.winners)

    @property
    def ko(self) -> tuple[str, ...]:
        return self.outcome.ko if self.outcome else ()

    @property
    def fled(self) -> tuple[str, ...]:
        return self.outcome.retreated if self.outcome else ()

    def called(self, teams: Sequence[str]) -> str:
        return listing(map(self.names.team, teams))

    def force_name(self, teams: Sequence[str]) -> str:
        """In a war, a side's force may have a name of its own."""
        sides = self.timeline.names_in().teams
        forces = (force for joined in self.all(w.GameJoined) for force in joined.setup.forces)
        own = {f.id: team_in_prose(f.name) for f in forces if f.name != sides[f.id]}
        return listing(own.get(team) or self.names.team(team) for team in teams)

    @cached_property
    def sides(self) -> list[list[str]]:
        if self.setup is None:
            return [[team] for team in self.teams]
        return [[force.id for force in side] for side in self.setup.sides.values()]

    @cached_property
    def setup(self) -> BattleSetup | None:
        """None if it never came to the table."""
        return next(filter(None, (getattr(event, "setup", None) for event in self.events)), None)

    @cached_property
    def forces(self) -> dict[str, tuple[str, ...]]:
        """Each team's starting figures."""
        if self.setup and not self.chosen:
            return {f.id: tuple(figure.id for figure in f.figures) for f in self.setup.forces}
        return {e.team: e.figures for e in self.all(c.ForceFielded)}

    @cached_property
    def points(self) -> dict[str, int]:
        if self.chosen:
            return {e.team: e.points for e in self.all(c.ForceFielded)}
        return {force.id: force.points for force in self.setup.forces} if self.setup else {}

    def starters(self, teams: Sequence[str]) -> list[str]:
        return [figure for team in teams for figure in self.forces.get(team, ())]

    def fielded(self, teams: Sequence[str]) -> list[str]:
        """With those who arrived later."""
        arrived = self.outcome.arrived if self.outcome else ()
        return self.starters(teams) + [f for f in arrived if self.names.served.get(f) in teams]

    def captain(self, teams: Sequence[str]) -> str:
        """The leader's name if it took the field, or else that of the foremost super, if any."""
        named = self.timeline.before(c.LeaderNamed, self.start)
        leader = next((e.figure for e in named if e.team in teams), None)
        supers = [
            f for f in map(self.names.figures.__getitem__, self.starters(teams)) if not f.staff
        ]
        if not supers:
            return ""
        chief = max(supers, key=lambda f: (f.id == leader, not f.hired, f.leadership, f.cost))
        return f"the hired {chief.label.removeprefix('The ')}" if chief.hired else chief.label

    @property
    def prize(self) -> str | None:
        """The id of the location or neighbourhood that was fought for."""
        return self.chosen.location or self.chosen.neighbourhood if self.chosen else None

    @property
    def taken(self) -> bool:
        return bool(self.prize) and self.teams[0] in self.winners

    @property
    def is_siege(self) -> bool:
        """Of a Headquarters."""
        rules = self.names.rules
        mission = rules.missions.get(self.chosen.mission) if rules and self.chosen else None
        return mission is not None and mission.place == "headquarters"

    @property
    def is_showdown(self) -> bool:
        return self.chosen is not None and self.chosen.mission == SHOWDOWN

    @property
    def is_final(self) -> bool:
        """It settles a campaign or a war."""
        state = self.timeline.history.state
        return not state.games[self.key].tied_to if isinstance(state, War) else self.is_showdown

    @property
    def says(self) -> str:
        """What a rival said as it chose this battle."""
        cause = self.timeline.history.events[self.start - 1] if self.chosen else None
        return cause.says if isinstance(cause, c.Decided) else ""

    @property
    def site(self) -> str:
        if self.chosen and self.chosen.location:
            return self.names.site(self.names.places[self.chosen.location].site)
        return in_prose(
            self.chosen.place if self.chosen else self.setup.place if self.setup else ""
        )

    @property
    def where(self) -> str:
        """The location if there was one, or else the site or the mission."""
        if self.chosen and self.chosen.location:
            return self.names.place(self.chosen.location)
        return self.site or (self.chosen.name if self.chosen else "")

    @property
    def scenario(self) -> Scenario | None:
        """Also of a battle that was diced out."""
        if self.chosen and self.names.rules and not self.setup:
            known = self.names.rules.charts.scenarios
            return next((each for each in known if each.key == self.chosen.scenario), None)
        return self.setup.scenario if self.setup and self.setup.terms.key else None

    def in_turns(self) -> Iterator[tuple[int, Event]]:
        """What happened at the table, each with its turn."""
        turn = 0
        for at, event in enumerate(self.events, self.start):
            if isinstance(event, (b.WinnerDeclared, b.DicingAsked, b.BattleEnded)):
                return
            if isinstance(event, b.TurnBegan):
                turn = self.timeline.turn_at(at)
            if turn:
                yield turn, event

    @cached_property
    def falls(self) -> list[Fall]:
        turns = {e.figure: turn for turn, e in self.in_turns() if isinstance(e, b.KnockedOut)}
        stood = sorted((each for each in turns if each in self.ko), key=turns.__getitem__)
        return [Fall(turns[each], each, self.names.served[each]) for each in stood]

    def since(self, earlier: "Fight") -> str:
        return "earlier that round" if earlier.round == self.round else f"in round {earlier.round}"

    def earlier(self) -> Iterator["Fight"]:
        """The latest first, since any of its teams last started again."""
        eras = (at for team in self.teams for at, _ in self.names.former.get(team, ()))
        since = max((at for at in eras if at <= self.round), default=0)
        fight = self.previous
        while fight and fight.round >= since:
            yield fight
            fight = fight.previous


def fights(timeline: Timeline) -> list[Fight]:
    found = [*_quick(timeline), *_missions(timeline), *_games(timeline)]
    for previous, fight in pairwise(found):
        fight.previous = previous
    return found


def _quick(timeline: Timeline) -> Iterator[Fight]:
    events = timeline.history.events
    for _, began in timeline.each(b.BattleBegan):
        ended = next(timeline.before(b.BattleEnded, len(events)), None)
        teams = tuple(force.id for force in began.setup.forces)
        yield Fight(timeline, "", 0, 0, events, teams, ended.outcome if ended else None)


def _missions(timeline: Timeline) -> Iterator[Fight]:
    events = timeline.history.events
    for start, chosen in timeline.each(c.MissionChosen):
        end = timeline.next_of(c.MissionEnded, start)
        answers = events[start:end] if chosen.peacekeeper else ()
        refused = any(isinstance(e, c.CallAnswered) and not e.accepted for e in answers[:6])
        if refused or timeline.next_of(c.MissionChosen, start + 1) < end:
            continue  # it was called off
        at = timeline.next_of(c.BattleSettled, start)
        settled = events[at] if at < end else None
        outcome = settled.outcome if isinstance(settled, c.BattleSettled) else None
        number = timeline.count_before(c.RoundBegan, start)
        others = (chosen.peacekeeper, *chosen.others)
        teams = (chosen.team, chosen.defender, *filter(None, others))
        key = f"{number}/{SHOWDOWN if chosen.mission == SHOWDOWN else chosen.team}"
        yield Fight(timeline, key, number, start, events[start:end], teams, outcome, chosen)


def _games(timeline: Timeline) -> Iterator[Fight]:
    events = timeline.history.events
    for at, joined in timeline.each(w.GameJoined):
        start = timeline.offsets[w.GameOpened][timeline.count_before(w.GameOpened, at) - 1]
        own = events[start : timeline.next_of(w.GameEnded, at) + 1]
        outcome = own[-1].outcome if isinstance(own[-1], w.GameEnded) else None
        teams = tuple(force.id for force in joined.setup.forces)
        phase = timeline.count_before(w.WarPhaseBegan, at)
        yield Fight(timeline, joined.game, phase, start, own, teams, outcome)
