"""How the city pushes back: each player's Threat, and the price of not fighting. It is ours."""

from collections.abc import Sequence

from heroclix_solo.engine.battle import threat
from heroclix_solo.engine.battle.charts import DIFFICULTIES
from heroclix_solo.engine.battle.setup import BattleOutcome, Threat
from heroclix_solo.engine.campaign import turf
from heroclix_solo.engine.campaign.events.turf import Forfeit, Forfeited, ThreatMoved
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Campaign, Neighbourhood, Team
from heroclix_solo.engine.events import Event

FOR_EACH_WIN = 5  # The showdown's Threat is at least the starting one, plus this for each win.
MOST_FORFEITS = 3  # With this many, a team has given up its claim to the city.


def is_rising(campaign: Campaign) -> bool:
    return campaign.house.opponent and campaign.house.difficulty == "rising"


def threat_of(campaign: Campaign, team: Team, final: bool = False) -> int | None:
    """Return the size of a rival's force against the team, in percent, or None if none is set.

    With hired help, a fixed difficulty is a Threat that never moves. The `final` Threat is the
    showdown's, which no loss lowers. It counts wins too, since losing every other battle on
    purpose would keep the highest Threat low.
    """
    house = campaign.house
    if team.runner:
        return None
    if is_rising(campaign):
        by_wins = min(threat.MOST, threat.START + FOR_EACH_WIN * team.wins)
        return max(team.highest_threat, by_wins) if final else team.threat
    return DIFFICULTIES[house.difficulty] if house.opponent and house.hired_help else None


def facing_the_app(teams: Sequence[Team], foes: Sequence[Team]) -> Team | None:
    """Return the first of the player's teams that has only the app against it, on either side."""
    for side, enemy in ((teams, foes), (foes, teams)):
        if all(team.runner for team in enemy):
            return next((team for team in side if team.runner is None), None)
    return None


def in_battle(campaign: Campaign) -> Threat | None:
    """Return the rising Threat of the mission under way, if it has one."""
    engaged = campaign.engaged
    players = [team for team in engaged.teams if campaign.teams[team].runner is None]
    if not (engaged.threat and players and is_rising(campaign)):
        return None
    return Threat(engaged.threat, players[0], counts=engaged.mission != SHOWDOWN)


def has_claim(team: Team) -> bool:
    return team.forfeits < MOST_FORFEITS


def _at_risk(campaign: Campaign, team: str) -> Neighbourhood | None:
    """Return the neighbourhood that a forfeit would cost: a street on the border, if it can be."""
    own = campaign.turf_of(team)
    own_ids = {area.id for area in own}

    def worth_keeping(area: Neighbourhood) -> tuple[bool, bool]:
        has_location = bool(campaign.locations_in(area))
        is_inland = own_ids.issuperset(area.neighbours)
        return has_location, is_inland

    losable = [area for area in own if not turf.is_home(campaign, area)]
    return min(losable, key=worth_keeping, default=None)


def forfeit_warning(campaign: Campaign, team: Team) -> str:
    """Say what it would cost the team to pass, or to give up an attack before any KO."""
    costs = []
    if area := _at_risk(campaign, team.id):
        costs.append(f"{team.name} would lose {area.name}, which would stand empty.")
    if campaign.turf and campaign.house.showdown and has_claim(team):
        left = MOST_FORFEITS - team.forfeits
        when = "This time" if left == 1 else f"If it backs down {MOST_FORFEITS} times,"
        costs.append(f"{when} it gives up its claim to the city.")
    return " ".join(costs)


def forfeiting(campaign: Campaign, team: str, how: Forfeit) -> list[Event]:
    """Return what follows when a team backs down. It costs nothing where there is no turf."""
    if not campaign.turf:
        return []
    area = _at_risk(campaign, team)
    lost = turf.taking(campaign, area, None, "forfeited") if area else []
    return [Forfeited(team, how), *lost]


def after_battle(campaign: Campaign, outcome: BattleOutcome) -> list[Event]:
    """Move the player's Threat, or make an attacker that gave up before any KO pay for it."""
    engaged = campaign.engaged
    if engaged.mission == SHOWDOWN:
        return []
    if threat.was_given_up(outcome) and outcome.winner == engaged.defender:
        return forfeiting(campaign, engaged.attacker, "gave_up")
    if at_stake := in_battle(campaign):
        team = campaign.teams[at_stake.player]
        percent = threat.moved(team.threat, threat.result_for(team.id, outcome))
        if percent != team.threat:
            return [ThreatMoved(team.id, team.threat, percent)]
    return []
