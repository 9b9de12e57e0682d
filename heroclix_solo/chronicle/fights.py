"""The facts of each battle, in the same shape for a quick battle, a campaign and a war."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from attrs import define

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.events.deeds import ObjectiveScored
from heroclix_solo.engine.battle.events.losses import KnockedOut, MarkLifted, Retreated
from heroclix_solo.engine.battle.events.turns import (
    BattleBegan,
    BattleEnded,
    GaveUp,
    Mark,
    TurnBegan,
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
from heroclix_solo.engine.campaign.events.rounds import RoundBegan
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import Noted
from heroclix_solo.engine.text import listing, possessive
from heroclix_solo.engine.war.events import GameEnded, GameJoined, GameOpened, WarPhaseBegan

E = TypeVar("E", bound=Event)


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
    def result(self) -> str:
        """This says who won what or, until the battle is over, who is fighting."""
        won, lost = self.called(self.winners), self.called(self.losers)
        prize = self.names.place(self.prize)
        at = f" at {self.where}" if self.where else ""
        if not self.outcome:
            return f"{self.called(self.teams)} meet{at}"
        if not self.winners:
            return f"{self.called(self.teams)} tied{at}"
        # A Headquarters goes by its team's name, which need not be said twice.
        if self.prize and self.teams[0] in self.winners:
            if prize.startswith(possessive(lost)):
                return f"{won} took {prize}"
            return f"{won} took {prize} from {lost}"
        if self.prize and self.teams[1] in self.winners:
            return f"{won} held {prize.replace(possessive(won), 'their')} against {lost}"
        return f"{won} beat {lost}{at}"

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
    def is_players(self) -> bool:
        """One of the player's teams fought in it, or the player took it to the table."""
        return self.setup is not None or any(team in self.timeline.players for team in self.teams)

    @property
    def own_line(self) -> Noted | None:
        """This is the player's first note that is tied to the battle, and to no moment of it."""
        notes = (note for note in self.timeline.history.notes.values() if note.text)
        return next((note for note in notes if (note.battle, note.step) == (self.key, None)), None)

    @property
    def name(self) -> str:
        """This is the scenario, or a mission that is not named by its location."""
        if self.chosen and self.chosen.mission == SHOWDOWN:
            return "The showdown"
        if self.scenario:
            return self.scenario.name
        return self.chosen.name if self.chosen and not self.chosen.location else ""

    @property
    def where(self) -> str:
        """This is the location, or else the part of the city. A quick battle may have neither."""
        if self.chosen and self.chosen.location:
            return self.names.place(self.chosen.location)
        source = self.chosen or self.setup
        return in_prose(source.place) if source else ""

    @property
    def scenario(self) -> Scenario | None:
        if self.chosen and self.names.rules:
            known = self.names.rules.charts.scenarios
            return next((each for each in known if each.key == self.chosen.scenario), None)
        return self.setup.scenario if self.setup and self.setup.terms.key else None

    def at_the_table(self) -> list[tuple[int, Event]]:
        """Returns what happened in the turns, with their numbers, less what was taken back."""
        turn, standing = 0, list[tuple[int, Event]]()
        for at, event in enumerate(self.events, self.start):
            if isinstance(event, TurnBegan):
                turn = self.timeline.turn_at(at)
            if slips := [each for each in standing if _takes_back(event, each[1])]:
                standing.remove(slips[-1])
            elif turn and isinstance(event, Mark | GaveUp):
                standing.append((turn, event))
        return standing

    def victims(self, figure: str) -> list[str]:
        strikes = self.outcome.strikes if self.outcome else ()
        return list(dict.fromkeys(each.figure for each in strikes if each.striker == figure))

    def strikers(self, figure: str) -> list[str]:
        return [each for each in self.fielded(self.teams) if figure in self.victims(each)]


def _takes_back(event: Event, earlier: Event) -> bool:
    match event, earlier:
        case MarkLifted() as lifted, KnockedOut() | Retreated() as mark:
            return lifted.figure == mark.figure
        case ObjectiveScored(amount=-1) as retracted, ObjectiveScored() as report:
            return retracted.force == report.force
    return False


def fights(timeline: Timeline) -> list[Fight]:
    return [*_quick_battle(timeline), *missions(timeline), *_games(timeline)]


def _quick_battle(timeline: Timeline) -> Iterator[Fight]:
    for _, began in timeline.each(BattleBegan):
        teams = tuple(force.id for force in began.setup.forces)
        yield Fight(timeline, "", 0, 0, timeline.history.events, teams)


def missions(timeline: Timeline, since: int = 0) -> Iterator[Fight]:
    """Yield a campaign's battles, from this offset on."""
    for start, chosen in timeline.each(MissionChosen, since):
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
