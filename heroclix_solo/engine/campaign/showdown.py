"""The last battle: the team with most turf against all the others, as allies. It is ours."""

from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.campaign import ending, forces, pressure
from heroclix_solo.engine.campaign.events.missions import MissionChosen
from heroclix_solo.engine.campaign.events.rounds import CampaignEnded
from heroclix_solo.engine.campaign.events.teams import PermitGranted, RecruitingBegan
from heroclix_solo.engine.campaign.events.turf import ShowdownCalled, ShowdownDrawn
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Prompt, auto, by_lot
from heroclix_solo.engine.records import record
from heroclix_solo.engine.text import counted, listing, possessive

DOMINANCE = 2 / 3  # A team that holds this share of the city brings the showdown early,
EARLIEST = 4  # but not before this many rounds are played.
LEAD_WORTH = 5  # percent, for each neighbourhood by which the leader is ahead of the second team
WIDEST = 3 / 2  # One side has this many times the other's points at most.
LAST_RECRUITS = 3  # supers, for which each team is given a permit


@record
class Terms:
    """The showdown as it would be if it were fought now."""

    leader: str
    allies: tuple[str, ...]  # If they win, the first of them has the city.
    ceilings: dict[str, int]  # by team
    lead: int  # the leader's neighbourhoods beyond the second team's
    threat: int | None  # the percentage that scales the side against the player
    scenario: Scenario | None


def holdings(campaign: Campaign) -> dict[str, int]:
    """Count each team's neighbourhoods, or with no turf its locations."""
    held = campaign.turf_of if campaign.turf else campaign.held_by
    return {team.id: len(held(team.id)) for team in campaign.standing}


def ranking(campaign: Campaign) -> list[Team]:
    """List the teams by turf, and then by battles won.

    A team comes last if it has given up its claim, or has nobody left to fight for it.
    """
    held = holdings(campaign)

    def rank(team: Team) -> tuple[bool, bool, int, int, int]:
        return bool(team.active), pressure.has_claim(team), held[team.id], team.wins, team.points

    return sorted(campaign.standing, key=rank, reverse=True)


def terms(campaign: Campaign) -> Terms | None:
    """Return the showdown's terms as things stand, or None if two teams could not meet in one."""
    teams = [team for team in ranking(campaign) if team.active]
    if not campaign.house.showdown or len(teams) < 2:
        return None
    leader, *allies = teams
    held = holdings(campaign)
    lead = max(0, held[leader.id] - held[allies[0].id])
    player = pressure.facing_the_app([leader], allies)
    threat = pressure.threat_of(campaign, player, final=True) if player else None
    # This is the leader's points divided by the allies'.
    ratio = 1 + LEAD_WORTH * lead / 100
    if threat and player is leader:
        ratio *= 100 / threat
    elif threat:
        ratio *= threat / 100
    ratio = min(WIDEST, max(1 / WIDEST, ratio))
    most = forces.build_total(campaign.mission(SHOWDOWN))  # The larger side has this many points.
    shares = _shared(round(most * min(1, 1 / ratio)), allies, held)
    ceilings = {leader.id: round(most * min(1, ratio))} | shares
    scenario = campaign.scenario(campaign.showdown_scenario)
    return Terms(leader.id, tuple(shares), ceilings, lead, threat, scenario)


def _shared(points: int, allies: list[Team], held: dict[str, int]) -> dict[str, int]:
    """Share the allies' points by turf. Each has enough for its leader, or else stays away."""

    def least(team: Team) -> int:
        leader = team.members.get(team.leader or "")
        return max(1, leader.figure.cost if leader else min(f.cost for f in team.figures))

    first, *others = allies
    shares, turf = {first.id: points}, max(1, sum(held[team.id] for team in allies))
    for team in others:
        share = max(least(team), round(points * held[team.id] / turf))
        if shares[first.id] - share >= least(first):
            shares[first.id] -= share
            shares[team.id] = share
    return shares


def in_words(campaign: Campaign, agreed: Terms) -> str:
    """Give the scenario, the sides and their sizes in one sentence."""
    leader, *allies = (f"{campaign.teams[t].name} {most}" for t, most in agreed.ceilings.items())
    scenario = f"{agreed.scenario.name}, " if agreed.scenario else ""
    return f"{scenario}{leader} against {listing(allies)}."


def explained(campaign: Campaign, agreed: Terms) -> list[str]:
    """Say how the terms come about, and who would have the city."""
    leader, heir = (campaign.teams[each].name for each in (agreed.leader, agreed.allies[0]))
    lines = [f"{leader} has the city if it wins, and {heir} has it if not."]
    if agreed.lead:
        worth = LEAD_WORTH * agreed.lead
        lines.append(f"{possessive(leader)} lead of {agreed.lead} adds {worth}%.")
    if agreed.threat:
        lines.append(f"Your Threat and your wins scale the other side to {agreed.threat}%.")
    return lines


def why_out_of_reach(campaign: Campaign, team: Team) -> str | None:
    """Say why the team could not take the city as things stand, and what would change that."""
    ranked = ranking(campaign)
    if not pressure.has_claim(team) and pressure.has_claim(ranked[0]):
        return f"{team.name} has backed down too often, and cannot take the city."
    if team.id in [each.id for each in ranked[:2]]:
        return None
    second, held = ranked[1], holdings(campaign)
    has = counted(held[second.id], "neighbourhood" if campaign.turf else "location")
    return (
        f"{team.name} cannot take the city unless it overtakes {second.name}, which has {has} to "
        f"its {held[team.id]}. Battles won settle a tie ({second.wins} to {team.wins})."
    )


def _most_turf(campaign: Campaign) -> int:
    return max(len(campaign.turf_of(team.id)) for team in campaign.standing)


def is_near(campaign: Campaign) -> bool:
    """Say whether the showdown follows this round, or would if the leader took one more street."""
    if not campaign.house.showdown or not campaign.standing:
        return False
    close = bool(campaign.turf) and _most_turf(campaign) + 1 >= DOMINANCE * len(campaign.turf)
    return campaign.round >= campaign.house.showdown or (close and campaign.round >= EARLIEST)


def outlook(campaign: Campaign, team: Team) -> str:
    """Tell a team when the showdown comes. Once it is near, add its terms and any warning."""
    last = campaign.house.showdown
    if not last:
        return ""
    when = f"The showdown follows {'this round' if campaign.round >= last else f'round {last}'}"
    agreed = terms(campaign) if is_near(campaign) else None
    if agreed is None:
        return f"{when}."
    if campaign.round < last:
        when = "The showdown may follow this round"
    return f"{when}: {in_words(campaign, agreed)} {why_out_of_reach(campaign, team) or ''}".strip()


def drawing_prompt(campaign: Campaign) -> Prompt | None:
    """Draw the showdown's scenario from those that suit it, as soon as the rounds begin."""
    if not (campaign.house.showdown and campaign.round):
        return None
    suited = [s.key for s in campaign.rules.charts.scenarios if s.showdown and s.treats_all_alike]
    if not suited or campaign.showdown_scenario in suited:
        return None

    def drawn(luck: int) -> list[Event]:
        return [ShowdownDrawn(suited[luck % len(suited)])]

    return by_lot("scenario", "Draw the showdown's scenario.", SHOWDOWN, drawn)


def call_prompt(campaign: Campaign) -> Prompt | None:
    """Call the showdown as a round begins, if it is due. Each team may first recruit."""
    last, played = campaign.house.showdown, campaign.round - 1
    if not last or not campaign.standing:
        return None
    dominant = campaign.turf and _most_turf(campaign) >= DOMINANCE * len(campaign.turf)
    ranked = [team.id for team in ranking(campaign)]
    if played >= last:
        called = ShowdownCalled("time", ranked[0])
    elif dominant and played >= EARLIEST:
        called = ShowdownCalled("dominance", max(ranked, key=holdings(campaign).__getitem__))
    else:
        return None
    permits = (PermitGranted(team, "super", LAST_RECRUITS) for team in ranked)
    return auto(called, *permits, RecruitingBegan(tuple(reversed(ranked))))


def meeting_prompt(campaign: Campaign) -> Prompt:
    agreed = terms(campaign)
    if agreed is None:
        return auto(ending.by_standings(campaign))
    leader, (heir, *others) = agreed.leader, agreed.allies
    if pressure.has_claim(campaign.teams[leader]) and not pressure.has_claim(campaign.teams[heir]):
        return auto(CampaignEnded("last_standing", leader))
    mission = campaign.mission(SHOWDOWN)
    chosen = MissionChosen(
        heir,
        SHOWDOWN,
        mission.name,
        mission.rule,
        leader,
        scenario=agreed.scenario.key if agreed.scenario else "",
        place=campaign.city.sites[campaign.home_of(leader).site].name,
        others=tuple(others),
        allied=True,
        ceilings=tuple(agreed.ceilings[team] for team in (heir, leader, *others)),
        threat=agreed.threat,
    )
    return auto(chosen)
