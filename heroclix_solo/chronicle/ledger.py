"""Every RP gained or spent, with each team's running balance, for the screen and the exports."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.chronicle.topics import wording_of
from heroclix_solo.engine.campaign.events.rounds import RoundBegan
from heroclix_solo.engine.campaign.events.teams import PointsChanged

LEDGER_COLUMNS = ("Round", "Team", "For", "RP", "Balance")


class Posting(NamedTuple):
    round: int
    team: str
    name: str  # The team's name at the time.
    what: str
    amount: int
    balance: int
    at: int  # The offset of its event.

    @property
    def cells(self) -> tuple[int, str, str, int, int]:
        """This is its row under `LEDGER_COLUMNS`."""
        return self.round, self.name, self.what, self.amount, self.balance


def ledger(timeline: Timeline, team: str | None = None) -> list[Posting]:
    balances = Counter[str]()
    postings = []
    names_in = cache(timeline.names.in_round)
    for at, change in timeline.each(PointsChanged):
        if team in (None, change.team):
            number = timeline.count_before(RoundBegan, at)
            names = names_in(number)
            what = wording_of(change, names).ledger
            balances[change.team] += change.amount
            name, balance = names.team(change.team), balances[change.team]
            postings.append(Posting(number, change.team, name, what, change.amount, balance, at))
    return postings


def totals(postings: Iterable[Posting], team: str) -> tuple[int, int, int]:
    """Returns the RP that a team has gained, has spent or lost, and has in hand."""
    amounts = [posting.amount for posting in postings if posting.team == team]
    gained = sum(amount for amount in amounts if amount > 0)
    return gained, gained - sum(amounts), sum(amounts)
