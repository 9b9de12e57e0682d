"""The facts of each battle, in the same shape for a quick battle, a campaign and a war."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

from attrs import define

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.events.losses import KnockedOut
from heroclix_solo.engine.battle.events.turns import (
    BattleBegan,
    BattleEnded,
    DicingAsked,
    TurnBegan,
    WinnerDeclared,
)
from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup
from heroclix_solo.engine.campaign.events.missions import (
    BattleJoined,
    BattleSettled,
    CallAnswered,
    ForceFielded,
    MissionChosen,
    MissionEnded,
)
from heroclix_solo.engine.campaign.events.rounds import Decided, RoundBegan
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war.events import GameEnded, GameJoined, GameOpened, WarPhaseBegan

E = TypeVar("E", bound=Event)


class Fall(NamedTuple):
    """A KO at the table that stood to the end of the battle."""

    turn: int
    figure: str
    team: str


@define(slots=False, eq=False)
class Fight:
    """A battle from its choice to the end of its aftermath, or as far as it has got."""

    timeline: Timeline
    key: str  # Notes and exports know the battle by this.
    round: int  # In a war, this is the phase.
    start: int  # The offset of its first event.
    events: Sequence[Event]
    teams: tuple[str, ...]  # The attacker comes first.
    chosen: MissionChosen | None = None  # Only a campaign's battles have one.
    previous: "Fight | None" = None

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if type(event) is kind]

    @cached_property
    def names(self) -> Names:
        return self.timeline.prose_names(self.round)

    @cached_property
    def outcome(self) -> BattleOutcome | None:
        """It is None while the battle is under way."""
        # A campaign or a war may still correct the battle's own result, so it has the last word.
        ends = (BattleSettled, GameEnded) if self.key else (BattleEnded,)
        return next((event.outcome for event in self.events if isinstance(event, ends)), None)

    @cached_property
    def setup(self) -> BattleSetup | None:
        """It is None if the battle never came to the table."""
        starts = (BattleJoined, GameJoined, BattleBegan)
        return next((event.setup for event in self.events if isinstance(event, starts)), None)

    @property
    def winners(self) -> tuple[str, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def losers(self) -> tuple[str, ...]:
        """A tie has none."""
        return tuple(team for team in self.teams if self.winners and team not in self.winners)

    @property
    def ko(self) -> tuple[str, ...]:
        return self.outcome.ko if self.outcome else ()

    def called(self, teams: Sequence[str]) -> str:
        return listing(map(self.names.team, teams))

    @property
    def sides(self) -> list[list[str]]:
        """Allies stand together in one list."""
        if self.chosen and self.chosen.allied:
            return [[self.chosen.team, *self.chosen.others], [self.chosen.defender]]
        if self.setup is None:
            return [[team] for team in self.teams]
        return [[force.id for force in side] for side in self.setup.sides.values()]

    @cached_property
    def forces(self) -> dict[str, Sequence[str]]:
        """These are each team's starting figures."""
        if self.setup and not self.chosen:
            return {force.id: [each.id for each in force.figures] for force in self.setup.forces}
        return {fielded.team: fielded.figures for fielded in self.all(ForceFielded)}

    def starters(self, teams: Sequence[str]) -> list[str]:
        return [figure for team in teams for figure in self.forces.get(team, ())]

    def fielded(self, teams: Sequence[str]) -> list[str]:
        """Returns the teams' starters, and their figures that arrived later."""
        arrived = self.outcome.arrived if self.outcome else ()
        return self.starters(teams) + [
            each for each in arrived if self.names.team_of[each] in teams
        ]

    @property
    def prize(self) -> str | None:
        """This is the id of the location or neighbourhood that was fought for."""
        return (self.chosen.location or self.chosen.neighbourhood) if self.chosen else None

    @property
    def prize_taken(self) -> bool:
        return bool(self.prize) and self.teams[0] in self.winners

    @property
    def is_showdown(self) -> bool:
        return self.chosen is not None and self.chosen.mission == SHOWDOWN

    @property
    def challenge(self) -> str:
        """This is what a rival said as it chose the battle."""
        cause = self.timeline.history.events[self.start - 1] if self.chosen else None
        return cause.says if isinstance(cause, Decided) else ""

    @property
    def site(self) -> str:
        """This is the part of the city. A quick battle may have none."""
        if self.chosen and self.chosen.location:
            return self.names.site(self.names.places[self.chosen.location].site)
        source = self.chosen or self.setup
        return in_prose(source.place) if source else ""

    @property
    def where(self) -> str:
        """This names the location if there was one, or else the site or the mission."""
        if self.chosen and self.chosen.location:
            return self.names.place(self.chosen.location)
        return self.site or (self.chosen.name if self.chosen else "")

    @property
    def scenario(self) -> Scenario | None:
        if self.chosen and self.names.rules:
            known = self.names.rules.charts.scenarios
            return next((each for each in known if each.key == self.chosen.scenario), None)
        return self.setup.scenario if self.setup and self.setup.terms.key else None

    def in_turns(self) -> Iterator[tuple[int, Event]]:
        """Yields what happened at the table, with the number of its turn."""
        turn = 0
        for at, event in enumerate(self.events, self.start):
            if isinstance(event, (WinnerDeclared, DicingAsked, BattleEnded)):
                return
            if isinstance(event, TurnBegan):
                turn = self.timeline.turn_at(at)
            if turn:
                yield turn, event

    @property
    def falls(self) -> list[Fall]:
        """These are in the order of their turns. A figure that fell twice has its last fall."""
        falls = {
            event.figure: Fall(turn, event.figure, self.names.team_of[event.figure])
            for turn, event in self.in_turns()
            if isinstance(event, KnockedOut) and event.figure in self.ko
        }
        return sorted(falls.values(), key=lambda fall: fall.turn)

    def earlier(self) -> Iterator["Fight"]:
        """Yields the battles before it, the latest first, back to a restart by one of its teams."""
        restarts = (at for team in self.teams for at, _ in self.names.former.get(team, ()))
        since = max((at for at in restarts if at <= self.round), default=0)
        fight = self.previous
        while fight and fight.round >= since:
            yield fight
            fight = fight.previous


def fights(timeline: Timeline) -> list[Fight]:
    found = [*_quick_battle(timeline), *_missions(timeline), *_games(timeline)]
    for previous, fight in pairwise(found):
        fight.previous = previous
    return found


def _quick_battle(timeline: Timeline) -> Iterator[Fight]:
    for _, began in timeline.each(BattleBegan):
        teams = tuple(force.id for force in began.setup.forces)
        yield Fight(timeline, "", 0, 0, timeline.history.events, teams)


def _missions(timeline: Timeline) -> Iterator[Fight]:
    for start, chosen in timeline.each(MissionChosen):
        end = timeline.next_of(MissionEnded, start)
        if timeline.next_of(MissionChosen, start + 1) < end:
            continue  # It was called off, and another was chosen.
        number = timeline.count_before(RoundBegan, start)
        key = f"{number}/{SHOWDOWN if chosen.mission == SHOWDOWN else chosen.team}"
        teams = (chosen.team, chosen.defender, *filter(None, (chosen.peacekeeper, *chosen.others)))
        fight = Fight(
            timeline, key, number, start, timeline.history.events[start:end], teams, chosen
        )
        if not chosen.peacekeeper or all(answer.accepted for answer in fight.all(CallAnswered)):
            yield fight


def _games(timeline: Timeline) -> Iterator[Fight]:
    for at, joined in timeline.each(GameJoined):
        start, end = timeline.last_of(GameOpened, at), timeline.next_of(GameEnded, at) + 1
        teams = tuple(force.id for force in joined.setup.forces)
        phase = timeline.count_before(WarPhaseBegan, at)
        yield Fight(timeline, joined.game, phase, start, timeline.history.events[start:end], teams)
