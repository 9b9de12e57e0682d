"""The end of a round, of a team and of the campaign, and starting again [1.6]."""

from collections.abc import Iterator
from math import inf
from typing import Literal

from heroclix_solo.engine.campaign import leaders, opening, turf
from heroclix_solo.engine.campaign.events.members import MemberLeft
from heroclix_solo.engine.campaign.events.places import LoanEnded, LocationAdded, LocationTaken
from heroclix_solo.engine.campaign.events.rounds import (
    CampaignEnded,
    PhaseBegan,
    RoundBegan,
    RoundEnded,
)
from heroclix_solo.engine.campaign.events.teams import (
    FallAnswered,
    PermitGranted,
    PermitsLapsed,
    PointsChanged,
    RunnerChanged,
    TeamDisbanded,
    TeamRestarted,
)
from heroclix_solo.engine.campaign.events.turf import TurfTaken
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.sizes import BOOK_WIN
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Prompt, auto, choosing, gives, single
from heroclix_solo.engine.records import evolve

RESTART_NEEDS = 3  # A fallen team may start again in a campaign of this many teams.
RESTART_SAFE = 2  # Its new Headquarters is safe for this many rounds.


def disbanding(
    campaign: Campaign, team: Team, conqueror: str | None, gave_up: bool = False
) -> list[Event]:
    """Return all that follows from a team's end: its frozen, RP, turf, loans and locations go."""
    frozen = (each for each, member in team.members.items() if member.frozen)
    events: list[Event] = [MemberLeft(team.id, each, "eliminated") for each in frozen]
    if team.rp:
        events.append(PointsChanged(team.id, -team.rp, "disbanded"))
    if conqueror:
        if campaign.turf and team.rp > 1:
            events.append(PointsChanged(conqueror, team.rp // 2, "plunder", team.id))
        events.append(TeamDisbanded(team.id, "conquered", conqueror))
    else:
        events.append(TeamDisbanded(team.id, "gave_up" if gave_up else "leaderless"))
    why: Literal["spoils", "abandoned"] = "spoils" if conqueror else "abandoned"
    events += [TurfTaken(area.id, why, conqueror, team.id) for area in campaign.turf_of(team.id)]
    for location in campaign.locations.values():
        if location.owner and location.borrower == team.id:
            events.append(LoanEnded(location.id, location.owner))
        elif location.owner == team.id and not campaign.is_headquarters(location):
            events.append(LocationTaken(location.id, why, conqueror, team.id))
    return events


def round_end_prompt(campaign: Campaign) -> Prompt:
    """End the round. Loans come home first, so that a team which disbands has none."""
    if loans := turf.loans_ending(campaign):
        return auto(*loans)
    events: list[Event] = []
    for team in campaign.standing:
        last = leaders.last_round_unled(campaign, team)
        if last is not None and last <= campaign.round:
            events += disbanding(campaign, team, None)
        elif any(permit.until == campaign.round for permit in team.permits):
            events.append(PermitsLapsed(team.id, campaign.round))
    return auto(*events, RoundEnded(campaign.round))


def new_round_prompt(campaign: Campaign) -> Prompt:
    """Begin the next round, with its income, rent and help for the underdogs."""
    house, number = campaign.house, campaign.round + 1
    events: list[Event] = [RoundBegan(number)]
    for team in campaign.standing:
        if house.income:
            events.append(PointsChanged(team.id, house.income, "income"))
        if rent := turf.rent(campaign, team.id):
            events.append(PointsChanged(team.id, rent, "turf"))
    for underdog in turf.underdogs(campaign):
        events.append(PermitGranted(underdog, "super", 1, number))
        events.append(PointsChanged(underdog, campaign.scaled(BOOK_WIN), "underdog"))
    players = (team for team in campaign.teams.values() if team.runner is None)
    if any(team.returning or not team.disbanded for team in players):
        return auto(*events)
    # With every team run by the app, this is where the player catches up.
    text = f"Round {campaign.round} is over." if campaign.round else "The draft is over."
    begin = single(Choice("go", f"Begin round {number}", gives(*events)))
    return Prompt("round", "go_on", text, (begin, restart_menu(campaign)), ("go",))


def restart_prompt(campaign: Campaign) -> Prompt | None:
    """Start again a fallen team that the player has asked for, or a rival if there is no end."""
    endless = campaign.house.end == "never"
    for team in campaign.teams.values():
        if team.disbanded and (team.returning or (endless and team.runner)):
            return auto(*_restarting(campaign, team, turf.new_home(campaign)))
    return None


def _restarting(campaign: Campaign, team: Team, site: int | None) -> list[Event]:
    place = opening.Place(opening.headquarters_kind(campaign.rules), site=site)
    (home,) = opening.additions(campaign, [place], campaign.rules)
    return [
        TeamRestarted(team.id, campaign.round + RESTART_SAFE - 1),
        LocationAdded(evolve(home, owner=team.id)),
        PointsChanged(team.id, campaign.purse, "start"),
        PhaseBegan("leaders", (team.id,)),
    ]


def no_way_back(market: Market) -> bool:
    """Say whether the team could never attack again, or cannot earn a leader before it disbands."""
    campaign, team = market.campaign, market.team
    if team.leader:
        most = max(campaign.mission(key).attacker.points or inf for key in campaign.rules.missions)
        return not team.permits and all(figure.cost > most for figure in team.figures)
    rounds_left = (leaders.last_round_unled(campaign, team) or 0) - campaign.round
    best_purse = team.rp + rounds_left * (campaign.house.income + turf.rent(campaign, team.id))
    if team.active or campaign.house.hired_help:  # It may yet win a battle in every round.
        best_purse += (rounds_left + 1) * campaign.scaled(BOOK_WIN)
    free = list(market.joinable(market.offers))
    heirs = [offer for offer in free if offer.entry.leadership]
    if not heirs or campaign.house.size:  # Any super may be its honorary leader.
        if any(not figure.staff for figure in team.figures):
            return False
        heirs = [offer for offer in free if not offer.staff]
    return all(offer.cost > best_purse for offer in heirs)


def fresh_start_menu(market: Market) -> Menu:
    """Offer a team of the player's that has no way back to start again at once."""
    campaign, team = market.campaign, market.team

    def choices() -> Iterator[Choice]:
        if team.runner is None and no_way_back(market):
            home = campaign.home_of(team.id)
            events = disbanding(campaign, team, None, gave_up=True)
            yield Choice(
                f"restart {team.id}",
                f"Start {team.name} again now",
                gives(*events, *_restarting(campaign, team, home.site)),
                detail=f"It has no way back. A new team gets {campaign.purse} RP.",
                warning="Its members and locations are given up.",
            )

    return Menu("restart", "Start again", choices)


def restart_menu(campaign: Campaign, folded: bool = False) -> Menu:
    def choices() -> Iterator[Choice]:
        allowed = len(campaign.teams) >= RESTART_NEEDS or campaign.house.end == "never"
        for team in campaign.teams.values():
            if team.disbanded and team.runner is None and not team.returning:
                yield Choice(
                    f"restart {team.id}",
                    f"Start {team.name} again next round",
                    gives(FallAnswered(team.id, returning=True)),
                    barred=None if allowed else "that takes a campaign of three teams",
                )

    return Menu("restart", "Start a fallen team again", choices, folded=folded)


def score(campaign: Campaign, team: Team) -> tuple[int, int]:
    """Return the team's standing: its roster points plus RP, and then its locations."""
    return team.points + team.rp, len(campaign.owned_by(team.id))


def by_standings(campaign: Campaign) -> Event:
    best = max((score(campaign, team) for team in campaign.standing), default=None)
    leading = [team.id for team in campaign.standing if score(campaign, team) == best]
    return CampaignEnded("standings", leading[0] if len(leading) == 1 else None)


def finish_menu(campaign: Campaign, listed: bool) -> Menu:
    warning = "The campaign goes to the most roster points plus RP."
    act = gives(by_standings(campaign))
    return single(Choice("finish", "Finish the campaign now", act, warning=warning), listed)


def end_prompt(campaign: Campaign) -> Prompt | None:
    """End the campaign if it is over, or ask what to do when a team of the player's has fallen."""
    house, standing = campaign.house, campaign.standing
    if house.end != "never" and len(standing) < 2:
        return auto(CampaignEnded("last_standing", standing[0].id if standing else None))
    played_out = campaign.phase == "between_rounds" and campaign.round >= house.rounds
    if house.end == "rounds" and played_out:
        return auto(by_standings(campaign))
    fallen = next((t for t in campaign.teams.values() if t.disbanded and not t.mourned), None)
    if fallen is None:
        return None
    answered = FallAnswered(fallen.id)

    def takeovers() -> Iterator[Choice]:
        for team in (team for team in standing if team.runner):
            act = gives(answered, RunnerChanged(team.id))
            yield Choice(f"take-over {team.id}", f"Take over {team.name}", act)

    watch = Choice("watch", f"Go on without {fallen.name}", gives(answered))
    again = house.end == "never" and fallen.runner is None
    return choosing(
        "fallen",
        f"{fallen.name} has disbanded. What now?",
        restart_menu(campaign),
        Menu("take-over", "Take over a team", takeovers),
        watch,
        finish_menu(campaign, listed=True),
        default=("restart", fallen.id) if again else watch.move,
    )
