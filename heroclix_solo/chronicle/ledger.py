"""Every RP gained or spent, with each team's running balance."""

from typing import NamedTuple

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.chronicle.topics.campaign_teams import ACCOUNTS
from heroclix_solo.engine.campaign.events import PointsChanged, RoundBegan


class Posting(NamedTuple):
    round: int
    team: str
    name: str  # the team's, at the time
    amount: int
    balance: int
    what: str
    at: int  # the event's offset


def ledger(annals: Timeline, team: str | None = None) -> list[Posting]:
    balances: dict[str, int] = {}
    postings = []
    names: dict[int, Names] = {}
    for at, change in annals.each(PointsChanged):
        if team in (None, change.team):
            number = annals.count_before(RoundBegan, at)
            n = names[number] = names.get(number) or annals.names.in_round(number)
            balance = balances[change.team] = balances.get(change.team, 0) + change.amount
            what = ACCOUNTS[change.why][0]
            if change.subject:
                what = what.format(figure=n.figure(change.subject), place=n.place(change.subject))
            name = n.team(change.team)
            postings.append(Posting(number, change.team, name, change.amount, balance, what, at))
    return postings
