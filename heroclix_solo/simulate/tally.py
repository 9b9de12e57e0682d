"""The counts of one campaign, which are small enough to send between processes."""

from collections import Counter

from attrs import Factory, define

from heroclix_solo.engine.campaign.events.members import MemberLeft, Recruited
from heroclix_solo.engine.campaign.events.missions import (
    BattleSettled,
    ForceFielded,
    MissionChosen,
    MissionPassed,
)
from heroclix_solo.engine.campaign.events.places import BenefitUsed, LocationTaken
from heroclix_solo.engine.campaign.events.rounds import CampaignEnded, RoundBegan
from heroclix_solo.engine.campaign.events.teams import TeamDisbanded
from heroclix_solo.engine.campaign.events.turf import HelpHired, HelpKept
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.events import Event
from heroclix_solo.simulate.playing import Played

# A battle is worth setting up with this many figures a side, and sides no further apart than this.
FEWEST_FIGURES = 3
WIDEST_RATIO = 1.5


@define
class Fought:
    """One battle, as its sides took the field."""

    kind: str  # the scenario's key, or else the mission's
    figures: tuple[int, ...]
    points: tuple[int, ...]
    hired: bool  # Some of the figures were hired help.

    @property
    def worth_setting_up(self) -> bool:
        is_even = max(self.points) <= WIDEST_RATIO * min(self.points)
        return is_even and min(self.figures) >= FEWEST_FIGURES


@define
class Tally:
    rounds: int
    events: int
    ending: str  # "last_standing", "standings", "showdown", "draw" or "unfinished"
    stuck: str | None
    broken: str | None
    strength: list[tuple[int, int, int]]  # after each round, from 0: teams, their points, their RP
    falls: list[int] = Factory(list)  # the round in which each team fell
    counts: Counter[tuple[str, str]] = Factory(Counter)  # as in ("won", "raider")
    battles: list[Fought] = Factory(list)


def tally(played: Played) -> Tally:
    last = played.states[-1] if played.states else played.beginning.begin()
    events = [event for step in played.steps for event in step.events]
    endings = (e.how if e.winner else "draw" for e in events if isinstance(e, CampaignEnded))
    result = Tally(
        last.round,
        1 + len(events),
        next(endings, "unfinished"),
        played.stuck,
        played.broken,
        list(map(_strength, played.states)),
    )
    _count_events(result, events, last)
    result.counts.update(("seated", team.runner or "") for team in last.teams.values())
    result.counts.update(("standing", team.runner or "") for team in last.standing)
    if last.winner:
        result.counts["won", last.teams[last.winner].runner or ""] += 1
        dealt = played.states[0].held_by(last.winner)
        result.counts.update(("dealt_to_winner", location.kind) for location in dealt)
    return result


def _strength(campaign: Campaign) -> tuple[int, int, int]:
    teams = campaign.standing
    return len(teams), sum(team.points for team in teams), sum(team.rp for team in teams)


def _sides(forces: dict[str, ForceFielded], chosen: MissionChosen) -> list[list[ForceFielded]]:
    """Group the forces by side. Only at a showdown does a side have more than one."""
    sides: dict[str, list[ForceFielded]] = {}
    for team, force in forces.items():
        side = chosen.team if team in chosen.others else team
        sides.setdefault(side, []).append(force)
    return list(sides.values())


def _count_events(result: Tally, events: list[Event], last: Campaign) -> None:
    counts, round_number, hired = result.counts, 0, False
    kinds = {location.id: location.kind for location in last.locations.values()}
    forces: dict[str, ForceFielded] = {}
    for event in events:
        match event:
            case RoundBegan():
                round_number = event.round
            case MissionChosen():
                chosen, forces, hired = event, {}, False
            case HelpHired():
                hired |= bool(event.help)
            case ForceFielded():
                forces[event.team] = event
            case BattleSettled() if event.outcome.how == "walkover":
                counts["walkovers", chosen.mission] += 1
            case BattleSettled():
                counts["battles", chosen.mission] += 1
                counts["attacker_won", chosen.mission] += event.outcome.winner == chosen.team
                kind = (chosen.neighbourhood and chosen.scenario) or chosen.mission
                sides = _sides(forces, chosen)
                figures = tuple(sum(len(force.figures) for force in side) for side in sides)
                points = tuple(sum(force.points for force in side) for side in sides)
                result.battles.append(Fought(kind, figures, points, hired))
            case MissionPassed():
                counts["passes", ""] += 1
            case LocationTaken() if event.why != "dealt" and event.team:
                counts["changed_hands", kinds.get(event.location, "")] += 1
            case BenefitUsed():
                counts["used", kinds.get(event.location, "")] += 1
            case Recruited() | HelpKept():
                counts["figures", "recruited"] += 1
            case MemberLeft():
                counts["figures", "quit" if event.why == "quit" else "eliminated"] += 1
            case TeamDisbanded():
                counts["falls", event.why] += 1
                result.falls.append(round_number)
