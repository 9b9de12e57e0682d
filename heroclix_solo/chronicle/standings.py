"""The campaign as it stood after each round."""

from typing import NamedTuple

from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.campaign.events.rounds import RoundBegan
from heroclix_solo.engine.campaign.state import Campaign, Team


class Snapshot(NamedTuple):
    title: str
    campaign: Campaign

    @property
    def round(self) -> int:
        return self.campaign.round

    def strength(self, team: str) -> int:
        """Returns the team's roster points. A fallen team has none."""
        return self.campaign.teams[team].points if team in self.campaign.teams else 0

    @property
    def ranking(self) -> list[Team]:
        """The winner comes first and the fallen last. The rest go by turf, and then by points."""

        def rank(team: Team) -> tuple[bool, bool, int, int]:
            turf = len(self.campaign.turf_of(team.id))
            return team.id != self.campaign.winner, team.disbanded, -turf, -team.points

        return sorted(self.campaign.teams.values(), key=rank)


def snapshots(timeline: Timeline) -> list[Snapshot]:
    """Returns a campaign after its draft, after each round, and now if a round is under way."""
    history, now = timeline.history, timeline.history.state
    if not isinstance(now, Campaign):
        return []
    if now.round == 0:
        return [Snapshot("Now, in the draft", now)]
    first_round = history.spot(timeline.offsets[RoundBegan][0])
    drafted = history.state_before(first_round.node, first_round.index)
    assert isinstance(drafted, Campaign)
    found = {0: Snapshot("After the draft", drafted)}
    for number, end in history.round_ends().items():
        found[number] = Snapshot(f"After round {number}", end)
    if now.over or now.round not in found:
        found[now.round] = Snapshot("At the end" if now.over else f"Now, in round {now.round}", now)
    return list(found.values())


def changed_hands(before: Snapshot, after: Snapshot) -> list[str]:
    """Returns the ids of the neighbourhoods and locations that have changed hands."""
    old, new = _owners(before.campaign), _owners(after.campaign)
    return [place for place in new if place in old and old[place] != new[place]]


def _owners(campaign: Campaign) -> dict[str, str | None]:
    turf = {area.id: area.holder for area in campaign.turf}
    return turf | {location.id: location.owner for location in campaign.locations.values()}
